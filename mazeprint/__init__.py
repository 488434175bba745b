"""Print-ready maze books and worksheets. `__all__` is the whole API."""

from importlib import import_module
from typing import TYPE_CHECKING

from mazeprint.support.errors import MazeprintError

if TYPE_CHECKING:
    from mazeprint.config.book import Book
    from mazeprint.pipeline.build import BuildResult, Maze, build, generate
    from mazeprint.pipeline.load import load

__all__ = ["Book", "BuildResult", "Maze", "MazeprintError", "build", "generate", "load"]

_MODULES = {
    "Book": "config.book",
    "BuildResult": "pipeline.build",
    "build": "pipeline.build",
    "load": "pipeline.load",
    "Maze": "pipeline.build",
    "generate": "pipeline.build",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'mazeprint' has no attribute {name!r}")
    return getattr(import_module(f"mazeprint.{_MODULES[name]}"), name)
