"""A process that a confined one starts is confined too."""

import multiprocessing
import ntpath
from pathlib import PureWindowsPath
from types import SimpleNamespace

import pytest

from mazeprint.support import files
from mazeprint.support.files import is_off_limits, lies_in
from mazeprint.support.processes import contained
from mazeprint.support.workers import Workers


@pytest.fixture
def paths(here, monkeypatch):
    """Confine this process, and give a path inside its folder and one outside."""
    monkeypatch.setattr(files, "_folder", here / "studio")
    return [here / "studio/in.png", here / "out.png"]


@pytest.mark.long
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_workers_are_confined_however_they_start(paths, monkeypatch, method):
    monkeypatch.setattr(multiprocessing, "Process", multiprocessing.get_context(method).Process)
    with Workers(2) as workers:
        assert list(workers.map(None, is_off_limits, paths * 2)) == [False, True] * 2


def test_so_is_a_library_that_runs_by_itself(paths):
    assert [contained(is_off_limits, path, seconds=10) for path in paths] == [False, True]


@pytest.mark.parametrize(
    ("path", "inside"),
    [
        (r"c:\books\cat.png", True),
        (r"C:\BOOKS\cat.png", True),
        (r"c:\other\cat.png", False),
        (r"D:\Books\cat.png", False),
    ],
)
def test_a_drive_on_windows_may_be_written_in_either_case(monkeypatch, path, inside):
    class WindowsPath(PureWindowsPath):
        def absolute(self):
            return self

    monkeypatch.setattr(files, "os", SimpleNamespace(path=ntpath))
    monkeypatch.setattr(files, "Path", WindowsPath)
    assert lies_in(WindowsPath(path), WindowsPath(r"C:\Books")) == inside
