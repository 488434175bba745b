"""The shape of the package, and what it offers."""

import pickle
import tomllib
from pathlib import Path

import pytest

import mazeprint

PACKAGE = Path(mazeprint.__file__).parent


def test_every_module_has_a_folder():
    assert sorted(path.name for path in PACKAGE.glob("*.py")) == ["__init__.py", "__main__.py"]


def test_the_wheel_lists_every_folder():
    project = tomllib.loads((PACKAGE.parent / "pyproject.toml").read_text())
    folders = {path.parent.relative_to(PACKAGE.parent) for path in PACKAGE.rglob("*.py")}
    listed = {".".join(f.parts) for f in folders if "kinds" not in f.parts[:-1]}
    assert listed <= set(project["tool"]["setuptools"]["packages"])
    # A kind's package is not listed. Its files travel as data.
    patterns = project["tool"]["setuptools"]["package-data"]["mazeprint.kinds"]
    shipped = {path for pattern in patterns for path in (PACKAGE / "kinds").glob(pattern)}
    assert {p for p in (PACKAGE / "kinds").rglob("*.*") if "__pycache__" not in p.parts} == shipped


def test_the_api_is_what_was_released():
    released = {"Book", "BuildResult", "Maze", "MazeprintError", "build", "generate", "load"}
    assert set(mazeprint.__all__) == released
    with pytest.raises(AttributeError):
        mazeprint.make  # noqa: B018


def test_a_book_can_be_sent_to_another_process():
    book = mazeprint.load({"sections": [{"size": 6, "trail": "AB"}]})
    assert mazeprint.generate(pickle.loads(pickle.dumps(book))) == mazeprint.generate(book)
