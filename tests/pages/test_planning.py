"""What goes on which page, and what is said about that before any maze is made."""

import re

import pytest
from PIL import Image
from support import type_on
from support.single_page import build_page

import mazeprint
from mazeprint.book.ordering import orders_for
from mazeprint.pages.planning import plan_pages
from mazeprint.pipeline.prepare import prepare

SECTIONS = [{"title": "One", "count": 3, "per_page": 2}, {"count": 2}]


def roles(**settings):
    book = mazeprint.load({"sections": SECTIONS, **settings})
    print_files = plan_pages(book, orders_for(book)).print_files.values()
    return " | ".join(" ".join(page.role for page in pages) for pages in print_files)


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, "title opener puzzles puzzles puzzles puzzles keys keys"),
        (
            {"style": {"openers": False}, "solutions": "separate", "front": "none"},
            "puzzles puzzles puzzles puzzles | keys keys",
        ),
        (
            {"blank_backs": True, "solutions": "none"},
            "title blank opener blank" + " puzzles blank" * 4,
        ),
        (
            {"printer": "kdp", "front": ["copyright", "title", "contents", "title"]},
            "copyright blank title contents opener puzzles puzzles blank puzzles puzzles keys keys"
            " | cover",
        ),
        (
            {"printer": "ingramspark", "front": "none"},
            "opener puzzles puzzles blank puzzles puzzles keys keys blank blank",
        ),
        ({"names": ["A"], "solutions": "none", "front": "none"}, "puzzles puzzles puzzles puzzles"),
    ],
)
def test_the_order_of_the_pages(settings, expected):
    assert roles(**settings) == expected


def words_on(config, page):
    return " ".join(text for text, _, _ in type_on(build_page(config, page).pdf, 1))


def test_long_contents_run_on_and_list_every_part_once():
    sections = [{"title": f"Topic {n}"} for n in range(19)]
    config = {"front": "contents", "sections": sections}
    first, second = words_on(config, 1), words_on(config, 2)
    assert re.findall(r"Topic (\d+) Maze \d+ · Medium (\d+)", first) == [
        (str(n), str(3 + 2 * n)) for n in range(19)
    ]
    assert second == "Contents Solutions 41 2"
    assert words_on(config, 7).startswith("Part 3 Topic 2 Maze 3")


def test_what_a_printer_may_dislike_is_warned_of_at_its_key():
    config = {"printer": "ingramspark", "blank_backs": True, "sections": [{"count": 10}]}
    warnings = prepare(mazeprint.load(config | {"isbn": "0306406152", "front": "title"})).warnings
    assert [(warning.keys, warning.message[:23]) for warning in warnings[1:]] == [
        (("blank_backs",), "46% of the pages are bl"),
        (("cover", "spine"), "no cover was made. Get "),
        (("front",), "the ISBN is not printed"),
    ]


def test_a_booklet_is_not_for_a_printer(refusal):
    message = refusal({"count": 30}, printer="kdp", output={"booklet": True})
    assert "a booklet is for printing at home" in message


def test_a_crowded_key_is_warned_of(build):
    built = build({"size": "55x5"}, solutions={"per_page": 9})
    assert [w[:34] for w in built.report["warnings"] if "corridors" in w] == [
        "in the key, maze 1 has corridors o"
    ]


@pytest.mark.parametrize(
    ("section", "settings", "words"),
    [
        ({"per_page": 6}, {"page": "4x4in", "front": "none"}, "no room is left for the maze"),
        ({"caption": "word " * 300}, {}, 'caption: "word word'),
        ({}, {"cover": {"blurb": "word\n" * 150}}, "the blurb is too long"),
    ],
)
def test_what_does_not_fit_is_refused(refusal, section, settings, words):
    assert words in refusal({"size": 5, **section}, **settings)


@pytest.mark.parametrize(
    ("section", "settings", "keys"),
    [
        *(({}, {key: "迷"}, (key,)) for key in ("title", "subtitle", "author", "copyright")),
        ({}, {"cover": {"blurb": "迷"}}, ("cover", "blurb")),
        ({}, {"labels": {"finish": "迷"}}, ("labels", "finish")),
        ({"title": "迷"}, {}, ("sections", 0, "title")),
        ({"caption": ["a", "迷"]}, {}, ("sections", 0, "caption", 1)),
        ({"entrances": {"label": "迷"}}, {}, ("sections", 0, "entrances", 0)),
        ({"exits": {"label": "迷"}}, {}, ("sections", 0, "exits", 0)),
    ],
)
def test_every_printed_text_is_checked_against_the_fonts(section, settings, keys):
    with pytest.raises(mazeprint.MazeprintError, match="no font has") as caught:
        prepare(mazeprint.load({"sections": [section], **settings}))
    assert [problem.keys for problem in caught.value.problems] == [keys]


@pytest.mark.parametrize("use", ["gate", "cover"])
def test_a_coarse_picture_is_told_the_width_that_will_do(here, use):
    def check(width):
        Image.new("L", (width, width // 2)).save(here / "a.png")
        section = {"count": 24, "pictures": {"finish": "a.png"} if use == "gate" else "none"}
        cover = {"image": "a.png"} if use == "cover" else False
        prepare(mazeprint.load({"printer": "kdp", "cover": cover, "sections": [section]}))

    with pytest.raises(mazeprint.MazeprintError) as caught:
        check(100)
    needed = int(re.search(r"(\d+) pixels wide", str(caught.value))[1])
    assert needed == pytest.approx(250 if use == "gate" else 1989, abs=1)
    check(needed)
    with pytest.raises(mazeprint.MazeprintError):
        check(needed - 3)


def test_a_page_too_large_for_a_png_is_told_the_dpi_that_will_do():
    def check(**output):
        prepare(mazeprint.load({"page": "50x60in", "output": output, "sections": [{}]}))

    check(formats="pdf")
    check(dpi=223)
    with pytest.raises(mazeprint.MazeprintError, match="dpi: 223"):
        check(dpi=224)


def test_a_size_that_cannot_keep_its_corridor_is_refused_before_any_maze():
    sections = [{"size": 15, "corridor": "10mm"}, {"size": 20, "corridor": "10mm"}]
    with pytest.raises(mazeprint.MazeprintError, match="a maze of 20x20 does not fit") as caught:
        prepare(mazeprint.load({"sections": sections}))
    assert caught.value.problems[0].keys == ("sections", 1, "corridor")


def test_corridors_are_warned_of_only_under_three_millimetres(build):
    built = build({"size": "54x4"}, {"size": "57x4"}, solutions="none", style={"levels": False})
    assert built.puzzles[0]["corridor_mm"] >= 3 > built.puzzles[1]["corridor_mm"] > 2.5
    assert [warning[:6] for warning in built.report["warnings"]] == ["maze 2"]


@pytest.mark.parametrize(
    ("settings", "rows"),
    [
        ({}, "Mazes 1–2 Beginner – Expert 2"),
        ({"style": {"levels": False}}, "Mazes 1–2 2"),
        ({"names": ["Ava", "Jo"]}, "Ava Mazes 1–2 2 Jo Mazes 1–2 4"),
    ],
)
def test_the_contents_give_the_range_of_levels_where_those_are_printed(settings, rows):
    section = {"count": 2, "difficulty": {"from": "expert", "to": "beginner"}}
    config = {"front": "contents", "solutions": "none", "sections": [section], **settings}
    assert words_on(config, 1) == f"Contents {rows} 1"
