"""Builds into one folder wait for each other, and one that is killed holds up no other."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support import contents

from mazeprint import MazeprintError
from mazeprint.output import safe_writing
from mazeprint.output.folder import staged

# It stops after moving one new file into place, while it has the folder locked.
STUCK_BUILD = """
import pathlib, sys
from mazeprint.output import folder, safe_writing

def move_and_stop(source, destination, move=pathlib.Path.replace):
    move(source, destination)
    if destination == pathlib.Path("out/a.pdf"):
        print(flush=True)
        sys.stdin.read()

safe_writing._CAN_LOCK_FOLDERS = sys.argv[1] == "True"
pathlib.Path.replace = move_and_stop
with folder.staged(pathlib.Path("out"), "a") as stage:
    for name in "a.pdf", "report.json":
        (stage / name).write_text("stuck")
"""


@pytest.fixture(autouse=True, params=sorted({safe_writing._CAN_LOCK_FOLDERS, False}))
def can_lock_folders(request, here, monkeypatch):
    """Each test also runs with the lock that Windows uses."""
    monkeypatch.setattr(safe_writing, "_CAN_LOCK_FOLDERS", request.param)
    return request.param


def write(stem):
    with staged(Path("out"), stem) as stage:
        for name in f"{stem}.pdf", "report.json":
            (stage / name).write_text(stem)


def built():
    return {name: data.decode() for name, data in contents(Path("out")).items() if name[0] != "."}


def test_builds_at_once_lose_nothing(monkeypatch):
    move = Path.replace
    monkeypatch.setattr(Path, "replace", lambda *paths: time.sleep(0.005) or move(*paths))
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(write, "abab"))
    last = built()["report.json"]
    other = "ab".replace(last, "")
    reports = {"report.json": last, f"{other}-report.json": other}
    assert built() == {"a.pdf": "a", "b.pdf": "b"} | reports


@pytest.mark.long
def test_a_stuck_build_is_waited_for_and_a_killed_one_is_not(monkeypatch, can_lock_folders):
    monkeypatch.setattr(safe_writing, "_MOST_SECONDS", 0.1)
    write("a")
    command = [sys.executable, "-c", STUCK_BUILD, str(can_lock_folders)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as stuck:
        stuck.stdout.readline()
        with pytest.raises(MazeprintError, match="another build is writing here"):
            write("a")
        stuck.kill()
    assert built() == {"a.pdf": "stuck"}
    write("a")
    assert built() == {"a.pdf": "a", "report.json": "a"}
    assert not list(Path("out").glob(".mazeprint-*/"))
