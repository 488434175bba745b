"""A locked puzzle keeps the story that it was given, unless the user changes that on purpose."""

import json
import shutil
from contextlib import chdir
from pathlib import Path

import pytest
import yaml
from PIL import Image

import mazeprint
from mazeprint.cli import main
from mazeprint.lock.order_list import order_list_for
from mazeprint.pipeline import load
from mazeprint.support.files import bundled

SECTIONS = [{"title": "A", "count": 2}, {"title": "B", "count": 3, "size": 6}]
OLD = Path(__file__).with_name("format-2")


def write(sections=SECTIONS, **settings):
    config = {"template": "kids", "theme": "ocean", "sections": sections} | settings
    Path("book.yaml").write_text(json.dumps(config))


def stories():
    """By each maze's seed, which no move changes."""
    orders = order_list_for(mazeprint.load("book.yaml")).orders
    return {o.spec.seed: (o.caption, o.pictures, o.ways, o.spec.shape) for o in orders}


def column(number):
    return [story[number] for story in stories().values()]


@pytest.fixture(scope="module")
def lock(tmp_path_factory):
    with chdir(tmp_path_factory.mktemp("locked")):
        write()
        assert main(["lock", "book.yaml"]) == 0
        return Path("book.lock.json").read_bytes()


@pytest.fixture
def locked(here, lock):
    write()
    (here / "book.lock.json").write_bytes(lock)
    return stories()


@pytest.mark.long
@pytest.mark.parametrize("theme", ["ocean", "none"])
def test_a_move_changes_no_story_no_title_page_and_no_cover(cli, theme):
    def build(sections):
        write(
            sections, theme=theme, cover={"spine": "0.2in"}, output={"formats": ["png"], "dpi": 72}
        )
        assert cli("build", "book.yaml")[0] == cli("lock", "book.yaml")[0] == 0
        with Image.open("output/book/png/cover-001.png") as cover:  # The back shows page numbers.
            front = cover.crop((cover.width // 2, 0, *cover.size)).tobytes()
        return stories(), front, Path("output/book/png/page-001.png").read_bytes()

    assert build(SECTIONS) == build(SECTIONS[::-1]) == build(SECTIONS[::-1])


def test_a_move_changes_no_story_of_a_releases_lock(here):
    shutil.copy(OLD / "themed.lock.json", "book.lock.json")
    config = yaml.safe_load((OLD / "themed.yaml").read_text())
    write(**config)
    before = stories()
    write(**config | {"sections": config["sections"][::-1]})
    assert stories() == before


def test_a_later_release_changes_no_story(locked, monkeypatch):
    def later(*parts):
        document = read(*parts)
        if parts[0] != "themes":
            return document
        stories = [{"shape": "circle", "start": "bee", "caption": "Later"}]
        return type(document)(document.data | {"stories": stories})

    read = load._bundled_document
    monkeypatch.setattr(load, "_bundled_document", later)
    assert stories() == locked
    assert order_list_for(mazeprint.load("book.yaml")).warnings == []
    Path("book.lock.json").unlink()
    assert set(column(0)) == {"Later"}


def test_what_the_user_changes_on_purpose_wins(locked):
    captions, pictures, _, shapes = map(column, range(4))
    write(language="de")
    assert set(column(0)).isdisjoint(captions) and all(column(0)) and column(1) == pictures
    write([section | {"caption": "Go!"} for section in SECTIONS], style={"ways": "paths"})
    assert (set(column(0)), column(1), set(column(2))) == ({"Go!"}, pictures, {"paths"})
    write(theme="space")
    assert set(column(0)).isdisjoint(captions) and column(3) == shapes
    write(theme="none")
    assert set(column(0)) == {""}


def test_new_mazes_get_stories_that_the_book_lacks(locked):
    write(
        [
            {"title": "New", "count": 2, "difficulty": "hard"},
            SECTIONS[0] | {"count": 3},
            SECTIONS[1],
        ]
    )
    assert stories().items() > locked.items()
    own = [story[:2] for seed, story in stories().items() if '"1 B"' not in seed]
    assert len(set(own)) == 5


def test_a_theme_of_ones_own_may_be_reordered_and_corrected(cli, here):
    theme = yaml.safe_load(bundled("themes", "ocean.yaml").read_text("utf-8"))
    (here / "own.yaml").write_text(json.dumps(theme))
    write(theme="own.yaml")
    cli("lock", "book.yaml")
    before, captions = stories(), column(0)
    (here / "own.yaml").write_text(json.dumps(theme | {"stories": theme["stories"][::-1]}))
    assert stories() == before
    (here / "own.yaml").write_text(json.dumps(theme).replace(captions[0], "Corrected"))
    assert column(0) == ["Corrected", *captions[1:]]


@pytest.mark.parametrize("cover", [{}, {"maze": 1}])
def test_the_cover_keeps_its_mazes_among_new_ones_and_other_pupils(cli, cover):
    def on_the_cover(sections, names):
        write(sections, theme="none", cover=cover, names=names)
        cli("lock", "book.yaml")
        return json.loads(Path("book.lock.json").read_bytes())["cover"]["seeds"]

    small, handsome = {"title": "A", "size": 5, "count": 2}, {"size": 12, "shape": "circle"}
    locked = on_the_cover([small], ["Ava", "Bo"])
    assert len(locked) == 4
    assert on_the_cover([handsome, small], ["Bo", "Ava"]) == locked
    Path("book.lock.json").unlink()
    assert on_the_cover([handsome, small], ["Bo", "Ava"])[0] != locked[0]
