"""The files in format-2/ stand for what users have saved with a release. Never regenerate them.

Beside each lock, NAME.printed.json has the questions, signs and labels that the release printed.
"""

import json
import re
import shutil
from pathlib import Path

import pytest
from support.locks import assert_same_mazes

import mazeprint
from mazeprint.lock.order_list import order_list_for

STORED = Path(__file__).with_name("format-2")
NAMES = sorted(path.stem for path in STORED.glob("*.yaml"))


def stored(name, ending):
    return json.loads((STORED / f"{name}.{ending}.json").read_bytes())


def printed(puzzle):
    keys = ("kind", "level", "trail", "signs", *(["question"] * (puzzle["kind"] != "forks")))
    exits = [gate["label"] for gate in puzzle["exits"]]
    return {key: puzzle[key] for key in keys if puzzle.get(key)} | {"exits": exits}


def test_there_is_a_stored_lock_for_each_kind_that_the_release_had():
    locked = {puzzle["kind"] for puzzle in stored("kinds", "printed")}
    assert locked == {"maze", "file", "trail", "quiz", "reveal", "photo", "road", "forks", "follow"}


@pytest.mark.parametrize("name", NAMES)
def test_a_stored_lock_prints_what_it_did(build, here, name):
    shutil.copytree(STORED, here, dirs_exist_ok=True)
    shutil.copy(STORED / f"{name}.lock.json", here / "book.lock.json")
    built, lock = build((STORED / f"{name}.yaml").read_text("utf-8")), stored(name, "lock")
    assert_same_mazes(built.mazes, lock["mazes"])
    assert list(map(printed, built.puzzles)) == stored(name, "printed")
    decorations = json.loads((built.folder / "mazes.json").read_bytes())["decorations"]
    assert decorations == lock["decorations"]
    assert built.findings == []


@pytest.mark.parametrize("name", NAMES)
def test_locking_again_keeps_every_maze(cli, here, name):
    shutil.copytree(STORED, here, dirs_exist_ok=True)
    assert cli("lock", f"{name}.yaml")[0] == 0
    old = stored(name, "lock")["mazes"]
    assert_same_mazes(json.loads((here / f"{name}.lock.json").read_bytes())["mazes"], old)
    solutions = [list(maze.solution) for maze in mazeprint.generate(f"{name}.yaml")]
    assert solutions == [maze["solution"] for maze in old]


def test_a_lock_of_a_file_that_is_now_read_otherwise_says_so(cli, here):
    shutil.copytree(STORED, here, dirs_exist_ok=True)
    assert cli("lock", "reread-questions.yaml")[2].count("as an earlier mazeprint read") == 4


def test_a_locked_pupil_keeps_the_name_that_the_sheet_may_spell(cli, here):
    shutil.copytree(STORED, here, dirs_exist_ok=True)
    for _ in range(2):
        assert "names: reread-names.lock.json keeps" in cli("lock", "reread-names.yaml")[2]
    puzzles = mazeprint.build("reread-names.yaml").report["puzzles"]
    assert {"BirkeTom1", "Katherine Oak"} < {puzzle["name"] for puzzle in puzzles}
    assert not re.search(
        "Birke|Katherine|Oak", (here / "reread-names.lock.json").read_text("utf-8")
    )


def test_a_pupil_who_joins_such_a_lock_has_their_own_name(cli, here):
    shutil.copytree(STORED, here, dirs_exist_ok=True)
    pupils = (here / "surname-first.csv").read_text("utf-8").replace("FRÊNE Noé", "FRÊNE Noé Luc")
    (here / "surname-first.csv").write_text(f"{pupils.strip()}\nORME Camille", "utf-8")
    for _ in range(2):
        pupils = order_list_for(mazeprint.load("groups.yaml")).book.pupils
        assert [pupil.first_name for pupil in pupils[2:]] == ["TILLEUL", "Noé Luc", "DE", "Camille"]
        assert cli("lock", "groups.yaml")[0] == 0


def test_a_file_that_has_changed_since_such_a_lock_gets_new_sheets(cli, here):
    shutil.copytree(STORED, here, dirs_exist_ok=True)
    for file, old, new in ("markup.txt", "red", "scarlet"), ("preferred.csv", "Katherine", "Kay"):
        (here / file).write_text((here / file).read_text("utf-8").replace(old, new), "utf-8")
    for name in "reread-questions", "reread-names":
        assert ", 1 of them new" in cli("lock", f"{name}.yaml")[1]


def test_a_folder_that_the_release_built_still_passes_its_check(cli):
    assert cli("check", STORED / "built")[:2] == (0, "2 mazes proved from the printed pages.\n")


def test_a_maze_that_is_added_to_such_a_lock_fits_among_its_levels(build, here):
    """The release spread the words over what the page could give, and stored no scale."""
    shutil.copy(STORED.parent / "levels" / "book.lock.json", here)
    config = (STORED.parent / "levels" / "book.yaml").read_text("utf-8")
    built = build(config.replace("output:", "  - {title: New, difficulty: medium}\noutput:"))
    easy, hard, medium = built.puzzles
    assert [p["level"] for p in built.puzzles] == ["easy", "hard", "medium"]
    assert easy["score"] + 3 < medium["score"] < hard["score"] - 3
    assert all(p["on_scale"] for p in built.puzzles) and built.report["levels"]["locked"]
