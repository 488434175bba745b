"""What the workers give is what a build gives."""

import json
from base64 import b64decode
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from pydantic import Field, create_model
from support import pixels_of

import mazeprint
from mazeprint.book.with_kinds import ConfigWithKinds
from mazeprint.config.fields import Switch
from mazeprint.studio import ready_pictures
from mazeprint.studio.folder import starter_yaml, starters
from mazeprint.studio.jobs.form import form_of
from mazeprint.studio.jobs.pictures import choices
from mazeprint.studio.kinds import picture_path, tiles

SLOW = "sections: [{size: 600x600}]\npage: 99x99in\noutput: {formats: pdf}"


def pixels_in(url):
    return np.array(Image.open(BytesIO(b64decode(url.partition(",")[2]))).convert("RGB"))


def test_every_page_equals_the_built_one_even_with_a_random_seed(studio, write_book):
    book = write_book(
        "title: Same\nseed: random\ncover: true\nsolutions: separate\noutput: {formats: pdf}\n"
        "sections: [{count: 3, size: 6, per_page: 2}]"
    )
    assert len(studio.job("build", book.name)["built"]["pdfs"]) == 3
    pages = studio.view(book.name)["outline"]["pages"]
    assert {page["printFile"] for page in pages} == {"main", "solutions", "cover"}
    for page in pages:
        at = {"printFile": page["printFile"], "number": page["number"]}
        longest = 1224 if page["printFile"] == "cover" else 792
        shown = pixels_in(studio.view(book.name, at=at, pixels=longest)["page"]["image"])
        ending = "" if page["printFile"] == "main" else f"-{page['printFile']}"
        pdf = studio.folder / "output" / book.stem / f"{book.stem}{ending}.pdf"
        assert np.array_equal(shown, pixels_of(pdf, page["number"], 1)), at


def test_the_survey_gives_the_scores_and_warnings_of_a_build(studio, write_book, monkeypatch):
    book = write_book("output: {formats: pdf}\npage: a6\nsections: [{count: 2, size: 30}]")
    monkeypatch.chdir(studio.folder)
    report, found = mazeprint.build(book.name).report, studio.job("survey", book.name)
    assert len(found["levelEdges"]) == 4
    assert found["scores"] == pytest.approx([p["score"] for p in report["puzzles"]], abs=0.06)
    told = [f"{w['file']}:{w['line']}: {w['message']}" for w in found["warnings"]]
    assert told == report["warnings"] != []


def test_a_book_that_is_too_short_for_its_printer_still_shows(studio, write_book):
    shown = studio.view(write_book("printer: kdp\nsections: [{size: 6}]").name)
    assert "takes 24 to" in shown["outline"]["objections"][0]["message"]
    assert shown["page"]["mazes"][0]["number"] == 1


def test_a_change_to_a_class_list_is_seen(studio, write_book):
    book = write_book("names: watched.csv\nsections: [{size: 6}]")
    for names in ["Ava"], ["Ava", "Ben"]:
        (studio.folder / "watched.csv").write_text("\n".join(["Name", *names]))
        assert [pupil["name"] for pupil in studio.view(book.name)["facts"]["pupils"]] == names


@pytest.mark.parametrize(
    "text",
    [
        "sections: [{count: 1, size: 9}, {count: 3, difficulty: 30, reroll: 1}]",
        "sections: {difficulty: 30, mazes: [{}, {shape: oval}, {shape: circle}, {}]}",
        "names: [Ava, Ben]\nsections: [{count: 2, difficulty: 30}]",
    ],
)
def test_a_wish_changes_that_maze_alone(studio, write_book, text):
    book = write_book(text)
    before = mazeprint.generate(book)
    for wish, gain in ("another", 0), ("harder", 10), ("another", 0), ("easier", -10):
        studio.save(book, **studio.job("nudge", book.name, maze=3, wish=wish)["settings"])
        after = mazeprint.generate(book)
        assert [new.number for old, new in zip(before, after, strict=True) if old != new] == [3]
        assert after[2].score - before[2].score == pytest.approx(gain, abs=2)
        before = after
    assert "harder" not in book.read_text() and "easier" not in book.read_text()


def test_a_maze_that_cannot_be_harder_says_so(studio, write_book):
    book = write_book("sections: [{size: 2x2, difficulty: expert}]")
    told = studio.job("nudge", book.name, maze=1, wish="harder")
    assert "as hard as it gets" in told["problems"][0]["message"]


@pytest.mark.parametrize(
    ("text", "pupils"),
    [
        ("Ava\r\n\r\nBen Li\r\n", [("Ava", None), ("Ben Li", None)]),
        ("Ava, Ben,Cy", [("Ava", None), ("Ben", None), ("Cy", None)]),
        ("Li, Ava\nNoor, Ben", [("Li, Ava", None), ("Noor, Ben", None)]),
        ("Ava\tBen", [("Ava", None), ("Ben", None)]),
        ("1. Ava\n2. Ben", [("Ava", None), ("Ben", None)]),
        ("Name\tLevel\nAva\teasy\nLi, Ben\t", [("Ava", "easy"), ("Li, Ben", None)]),
    ],
)
def test_names_as_people_paste_them(studio, text, pupils):
    found = studio.job("names", text=text)["understood"]["pupils"]
    assert [(pupil["name"], pupil["level"]) for pupil in found] == pupils


def test_slow_requests_are_overtaken_and_a_cancelled_build_leaves_nothing(studio, write_book):
    slow, quick = write_book(SLOW), write_book()
    for job, arguments in [("view", {"at": {}, "pixels": 99})] * 2 + [("build", {})]:
        connection = studio.connect(f"/api/jobs/{job}", arguments, book=slow.name)
        with connection.getresponse() as response:
            first = json.loads(response.readline())
            while job == "view" and "outline" not in first:
                first = json.loads(response.readline())
        connection.close()
    assert "page" in studio.view(quick.name)
    assert "note" in studio.job("lock", quick.name)  # It waits for the build's worker.
    assert not (studio.folder / "output" / slow.stem).exists()


def test_a_new_key_gets_a_control_by_itself():
    model = create_model(
        "Later", __base__=ConfigWithKinds, glow_in_dark=(Switch, Field(False, description="Why."))
    )
    assert form_of(model)["root"]["fields"][-1] == {
        "kind": "switch",
        "key": "glow_in_dark",
        "label": "Glow in dark",
        "shows": None,
        "help": "Why.",
    }


def test_each_sort_of_choice_has_its_picture(studio):
    tables = studio.job("form")["form"]["tables"]
    assert set(tables) >= {"shapes", "art", "pictures", "grids", "themes", "fonts", "covers"}
    for table in tables.keys() - {"themes", "starts", "covers"}:  # Bundled, or tested below.
        names = tables[table]
        two = [studio.job("pictures", wanted=[[table, n["name"]]]) for n in names[:2]]
        assert len({each["picture"]["image"] for each in two} - {None}) == 2, table


def test_each_cover_is_shown_on_the_users_own_book(studio, write_book):
    books = [write_book(f"title: {title}\nsections: [{{size: 6}}]") for title in "AB"]
    wishes = (books[0], "bold"), (books[0], "classic"), (books[1], "bold")
    shown = [studio.job("covers", book.name, wanted=[["covers", name]]) for book, name in wishes]
    assert len({each["picture"]["image"] for each in shown} - {None}) == 3


@pytest.mark.parametrize("name", starters())
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_each_start_is_a_valid_config(here, name, paper):
    (here / "start.yaml").write_text(starter_yaml(name, paper, "010"), "utf-8")
    book = mazeprint.load("start.yaml")
    assert (book.seed, book.warnings) == ("010", ())


def test_the_slow_pictures_come_with_the_package():
    tables = {table: choices()[table] for table in ready_pictures.TABLES}
    wanted = {ready_pictures.path_of(table, name) for table in tables for name in tables[table]}
    assert set(ready_pictures.FOLDER.iterdir()) == wanted
    assert all(picture_path(kind).exists() for kind in tiles())
