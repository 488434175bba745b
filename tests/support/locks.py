"""Reads and answers what a lock asks, and changes locks as another release might."""

import json
import re
from functools import reduce
from operator import getitem

import pytest
import yaml

import mazeprint
from mazeprint.lock.order_list import order_list_for
from mazeprint.lock.read_write import checksum


def ids_offered(problem):
    """Those that take locked mazes, and last the one that makes new ones."""
    return re.findall(r'"id: ([^"]+)"', problem.message)


def answered(path, choice):
    """Adds one of the lines that the build asks for first, and returns the order list."""
    with pytest.raises(mazeprint.MazeprintError) as caught:
        order_list_for(mazeprint.load(path))
    question, config = caught.value.problems[0], yaml.safe_load(path.read_text())
    config["sections"] = s if isinstance(s := config["sections"], list) else [s]
    keys = question.keys[: 4 if "mazes" in question.keys else 2]
    reduce(getitem, keys, config)["id"] = ids_offered(question)[choice]
    path.write_text(yaml.safe_dump(config))
    return order_list_for(mazeprint.load(path))


def resigned(change):
    """Returns a function that changes a lock's text, and gives it a checksum to match."""

    def changed(text):
        lock = json.loads(text)
        del lock["checksum"]
        change(lock)
        return json.dumps(lock | {"checksum": checksum(lock)})

    return changed


def assert_same_mazes(mazes, old_mazes):
    """Each has all that it was stored with, but for its pupil's name."""
    for maze, old in zip(mazes, old_mazes, strict=True):
        seed, old_seed = json.loads(maze["seed"]), json.loads(old["seed"])
        assert (seed.pop(2) == old_seed[2]) == (old_seed.pop(2) is None)
        assert {key: maze[key] for key in old} | {"seed": seed} == old | {"seed": old_seed}
