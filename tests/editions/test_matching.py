"""Which of a lock's sections a changed book's sections are."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

import mazeprint
from mazeprint.editions.edition import edition_of
from mazeprint.editions.stored import checksum
from mazeprint.shapes.outline import _outline_or_error


def write(here, sections):
    sections = [{"size": 5} | ({"title": s} if isinstance(s, str) else s) for s in sections]
    (here / "a.yaml").write_text(json.dumps({"front": [], "sections": sections}))


def sources(here):
    """For each maze, its number in the lock or None; and the doubts."""
    edition = edition_of(mazeprint.load("a.yaml"))
    stored = json.loads((here / "a.lock.json").read_bytes())["mazes"]
    numbers = {maze["seed"]: maze["number"] for maze in stored}
    found = [numbers[o.spec.seed] if o.is_locked else None for o in edition.orders]
    assert set(edition.doubts) <= set(edition.warnings)
    return found, edition.doubts


def level(number, size):
    return {"title": f"Level {number}", "size": size}


def week(number, caption):
    return {"title": f"Week {number}", "caption": caption}


CHANGES = {
    "renumbered": (
        [level(1, 6), level(2, 7)],
        [level(1, 5), level(2, 6), level(3, 7)],
        [None, 1, 2],
        False,
    ),
    "shifted": (["Week 1", "Week 2"], ["Week 2", "Week 3"], [1, 2], True),
    "shifted back": (["Tue", "Wed", "Thu"], ["Mon", "Tue", "Wed"], [1, 2, 3], True),
    "shifted, with captions": (
        [week(1, "a"), week(2, "b")],
        [week(2, "a"), week(3, "b")],
        [1, 2],
        True,
    ),
    "one off and one on": (
        [week(1, "a"), week(2, "b")],
        [week(2, "b"), week(3, "c")],
        [2, 1],
        False,
    ),
    "the first deleted": (
        [{"caption": "one"}, {"caption": "two"}],
        [{"caption": "two"}],
        [2],
        False,
    ),
    "told by its trail": ([{"trail": "AB"}, {"trail": "CD"}], [{"trail": "CD"}], [2], False),
    "told by its length": ([{}, {"count": 2}], [{"count": 2}], [2, 3], False),
    "only counts": ([{}, {"count": 2}], [{"count": 2}, {}], [1, None, 2], False),
    "not to be told": ([{}, {}], [{}], [1], True),
    "one added": ([{}], [{}, {}], [1, None], False),
    "one put between": (["A", "B"], ["A", "X", "B"], [1, None, 2], False),
    "moved and renamed": (["A", "B", "C"], ["C", "A", "X"], [3, 1, 2], False),
    "all renamed": (["A", "B"], ["X", "Y"], [1, 2], False),
}


@pytest.mark.parametrize("name", CHANGES)
def test_sections_keep_their_mazes_or_the_doubt_is_said(cli, here, name):
    before, after, expected, is_in_doubt = CHANGES[name]
    write(here, before)
    assert cli("lock", "a.yaml")[0] == 0
    write(here, after)
    found, doubts = sources(here)
    assert (found, bool(doubts)) == (expected, is_in_doubt)


def test_a_lock_that_stores_no_captions_leaves_a_doubt(cli, here):
    write(here, [{"caption": "one"}, {"caption": "two"}])
    cli("lock", "a.yaml")
    lock = json.loads((here / "a.lock.json").read_bytes())
    del lock["checksum"], lock["sections"][0]["printed"], lock["sections"][1]["printed"]
    (here / "a.lock.json").write_text(json.dumps(lock | {"checksum": checksum(lock)}))
    write(here, [{"caption": "two"}])
    assert "could be section 1 or section 2" in cli("lock", "a.yaml")[2]


def test_lock_names_what_it_drops_and_keeps_each_file_that_it_replaces(cli, here):
    locks = []
    for sections in ["A", {"title": "B", "count": 2}], ["A"], ["A"], ["A", "C"]:
        write(here, sections)
        locks.append((cli("lock", "a.yaml")[1], (here / "a.lock.json").read_bytes()))
    assert 'Dropped 2 mazes of section 2 ("B"): no. 2, 3.' in locks[1][0]
    assert "kept as a.lock.old-1.json" in locks[1][0]
    assert [out.count("Dropped") for out, _ in locks] == [0, 1, 0, 0]
    kept = [path.read_bytes() for path in sorted(here.glob("*.old-*"))]
    assert kept == [locks[0][1], locks[1][1]]


def test_a_locked_maze_outlasts_a_picture_that_is_now_refused(build, cli, here, monkeypatch):
    image = Image.new("L", (99, 99), 255)
    image.paste(0, (10, 20, 90, 70))
    image.save("a.png")
    config = "sections: [{shape: a.png, count: 2, difficulty: {from: easy, to: medium}}]"
    before = build(config)
    cli("lock", "book.yaml")

    def refuse(path):
        raise mazeprint.MazeprintError(mazeprint.support.errors.Problem("has no clear shape."))

    monkeypatch.setattr("mazeprint.shapes.outline.outline_of_picture", refuse)
    _outline_or_error.cache_clear()
    assert build(config).mazes == before.mazes
    _outline_or_error.cache_clear()


@pytest.mark.parametrize("name", ["trails", "groups", "sum"])
def test_a_release_lock_outlasts_a_better_reading_of_its_config(build, here, name):
    shutil.copytree(Path(__file__).with_name("reread"), here, dirs_exist_ok=True)
    stored = json.loads(Path(shutil.copy(f"{name}.lock.json", "book.lock.json")).read_bytes())
    built = build(Path(f"{name}.yaml").read_text())
    for old, maze in zip(stored["mazes"], built.mazes, strict=False):
        assert maze["passages"] == old["passages"]
