"""Print-ready maze books and worksheets. `__all__` is the whole API."""

import sys
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from mazeprint.errors import MazeprintError

if TYPE_CHECKING:
    from mazeprint.build import BuildResult, build
    from mazeprint.config.book import Book
    from mazeprint.generating import Maze, generate
    from mazeprint.loading import load

__all__ = ["Book", "BuildResult", "Maze", "MazeprintError", "build", "generate", "load"]

_HOMES = {
    "Book": "config.book",
    "BuildResult": "build",
    "build": "build",
    "load": "loading",
    "Maze": "generating",
    "generate": "generating",
}


class _Package(ModuleType):
    """Imports the API on first use, so that `mazeprint --help` need not wait for numpy."""

    def __getattr__(self, name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'mazeprint' has no attribute {name!r}")
        return getattr(import_module(f"mazeprint.{_HOMES[name]}"), name)

    def __setattr__(self, name: str, value: object) -> None:
        # Importing the module `build` must not hide the function `build`.
        if not (name in _HOMES and isinstance(value, ModuleType)):
            super().__setattr__(name, value)


sys.modules[__name__].__class__ = _Package
