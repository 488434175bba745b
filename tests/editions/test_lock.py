import json
import shutil
from pathlib import Path

import pytest

CONFIG = """\
title: First
style: {levels: false}
sections:
  - {title: One, count: 3, size: 8}
  - {title: Two, shape: heart, grid: hex, size: 10, exits: 2}
  - {grid: tiles, size: 13}
"""


def passages(built):
    return [maze["passages"] for maze in built.mazes]


@pytest.fixture
def locked(build, cli):
    before = build(CONFIG)
    assert cli("lock", "book.yaml")[0] == 0
    return before


def test_reroll_replaces_one_maze_and_nothing_else(build):
    first, second, third = (
        passages(build({"count": 3, "size": 8, "reroll": r})) for r in ([], [2], [2, 2])
    )
    assert first[::2] == second[::2] == third[::2]
    assert first[1] != second[1] != third[1] != first[1]


def test_a_locked_book_is_the_same_bytes_with_no_search(build, locked, here, monkeypatch):
    monkeypatch.setattr("mazeprint.making.fulfil", None)
    again = build(CONFIG)
    for name in "book.pdf", "report.json", "mazes.json":
        assert (again.folder / name).read_bytes() == (locked.folder / name).read_bytes()
    assert (here / "book.lock.json").read_bytes() == (locked.folder / "mazes.json").read_bytes()


def test_a_lock_outlives_new_titles_and_pages(build, locked):
    built = build(CONFIG.replace("First", "Second").replace("One", "Uno") + "page: a5")
    assert (passages(built), built.report["warnings"]) == (passages(locked), [])


def test_only_what_changed_is_made_afresh(build, cli, locked):
    changed = CONFIG.replace("size: 10", "size: 11").replace("count: 3", "count: 4, reroll: 1")
    built = build(changed)
    assert [maze in passages(locked) for maze in passages(built)] == [
        False,
        True,
        True,
        False,
        False,
        True,
    ]
    assert [w.split(".yaml:")[1][:28] for w in built.report["warnings"]] == [
        "4: this section has 2 mazes ",
        "5: this section has 1 maze w",
    ]
    assert "3 of them new" in cli("lock", "book.yaml")[1]
    assert passages(build(changed)) == passages(built)


def test_a_new_seed_is_warned_of_and_changes_nothing(build, locked):
    built = build(CONFIG + "seed: other")
    assert passages(built) == passages(locked)
    assert 'keeps the seed "First"' in built.report["warnings"][0]


def test_a_lock_may_be_reformatted(build, locked, here):
    path = here / "book.lock.json"
    text = json.dumps(json.loads(path.read_bytes()), indent=1, sort_keys=True)
    path.write_bytes(("\ufeff" + text.replace(".0,", ",").replace("\n", "\r\n")).encode())
    assert passages(build(CONFIG)) == passages(locked)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: text[:-200], "is damaged"),
        (lambda text: text.replace('"passages":[[', '"passages":[[1', 1), "is damaged"),
        (lambda text: "[]", "is damaged"),
        (lambda text: text.replace('"format":1', '"format":2'), "newer mazeprint"),
    ],
)
def test_a_damaged_or_newer_lock_is_refused_and_kept(cli, locked, here, spoil, words):
    path = here / "book.lock.json"
    path.write_text(text := spoil(path.read_text()))
    for command in "build", "lock":
        code, _, err = cli(command, "book.yaml")
        assert (code, path.read_text()) == (2, text)
        assert words in err


def test_a_stored_lock_of_format_1_still_prints(build, here):
    """These two files stand for what users have saved. Never regenerate them."""
    stored = Path(__file__).with_name("format-1.lock.json")
    shutil.copy(stored, here / "book.lock.json")
    built = build(stored.with_name("format-1.yaml").read_text())
    assert not any("afresh" in warning for warning in built.report["warnings"])
    assert passages(built) == [
        maze["passages"] for maze in json.loads(stored.read_bytes())["mazes"]
    ]
    assert built.findings == []
