"""The files in format-1/ stand for what users have saved with a release. Never regenerate them."""

import json
import shutil
from pathlib import Path

import pytest
from support.locks import assert_same_mazes

import mazeprint
from mazeprint.support.files import bundled_names

STORED = Path(__file__).with_name("format-1")
NAMES = sorted(path.stem for path in STORED.glob("*.yaml"))


def test_there_is_a_stored_lock_for_each_template():
    assert set(bundled_names()) - {"poster"} <= set(NAMES)  # That release had no poster.


@pytest.mark.parametrize("name", NAMES)
def test_a_stored_lock_gives_its_mazes_whole(build, here, name):
    shutil.copytree(STORED, here, dirs_exist_ok=True)
    shutil.copy(STORED / f"{name}.lock.json", here / "book.lock.json")
    stored = json.loads((here / "book.lock.json").read_bytes())
    built = build((STORED / f"{name}.yaml").read_text("utf-8"))
    assert_same_mazes(built.mazes, stored["mazes"])
    assert built.findings == []


@pytest.mark.parametrize("name", NAMES)
def test_locking_again_keeps_every_maze(cli, here, name):
    shutil.copytree(STORED, here, dirs_exist_ok=True)
    stored = json.loads((STORED / f"{name}.lock.json").read_bytes())["mazes"]
    for _ in range(2):
        assert ", 0 of them new" in cli("lock", f"{name}.yaml")[1]
        assert_same_mazes(json.loads((here / f"{name}.lock.json").read_bytes())["mazes"], stored)


def test_locking_again_takes_the_names_out_and_says_where_they_remain(cli, here):
    shutil.copytree(STORED, here, dirs_exist_ok=True)
    assert "warning: worksheet.lock.old-1.json: " in cli("lock", "worksheet.yaml")[2]
    assert "Ava" not in (here / "worksheet.lock.json").read_text("utf-8")
    assert "warning" not in cli("lock", "worksheet.yaml")[2]


@pytest.mark.parametrize("name", NAMES)
def test_the_library_gives_the_stored_mazes_too(name):
    stored = json.loads((STORED / f"{name}.lock.json").read_bytes())["mazes"]
    for maze, old in zip(mazeprint.generate(STORED / f"{name}.yaml"), stored, strict=True):
        old |= {"under": [], "rules": {}}
        assert json.loads(json.dumps(vars(maze))) == {key: old[key] for key in vars(maze)}
