"""Turns the user's cache on, so that no maze, grid or trial search is made twice."""

import os
from contextlib import AbstractContextManager
from pathlib import Path

from platformdirs import user_cache_path

from mazeprint.puzzles.puzzle import ScoredMaze
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.search.find import find_and_cache
from mazeprint.support.cache_folder import CacheFolder
from mazeprint.support.cache_keys import code_version
from mazeprint.support.cached import NotCached, look_up, using_cache


def caching(on: bool = True) -> AbstractContextManager[None]:
    """For this process and its workers. Where these are nested, the innermost decides."""
    if not on:
        return using_cache(None)
    code_version()  # Now, while the files are those that were imported, and before workers fork.
    return using_cache(CacheFolder(cache_path()))


def cache_path() -> Path:
    named = os.environ.get("MAZEPRINT_CACHE")
    if named:
        return Path(os.path.expanduser(named)).absolute()
    return user_cache_path("mazeprint", appauthor=False)


def cached_maze(spec: MazeSpec) -> ScoredMaze | None:
    """What `find_maze` would give, if the cache is on and holds it. It never searches."""
    try:
        return look_up(find_and_cache, spec)
    except NotCached:
        return None
