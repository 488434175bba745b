"""Turns the user's cache on, so that no maze or grid is made twice."""

import os
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path
from pydantic_core import to_json

from mazeprint.lock.stored_maze import StoredMaze, stored_with_arrays
from mazeprint.maze.finished import adapter_for
from mazeprint.puzzles.spec import MazeSpec, ScoredMaze
from mazeprint.score.metrics import Metrics
from mazeprint.search.carved import make_maze
from mazeprint.support import cache


def caching(on: bool = True) -> AbstractContextManager[None]:
    """Return a context in which this process and its workers use the cache. The innermost wins."""
    if not on:
        return cache.using_cache(None)
    cache.code_version()  # Now, while the files are those imported, and before workers fork.
    return cache.using_cache(cache.CacheFolder(cache_path()))


def cache_path() -> Path:
    """Return the cache's folder: MAZEPRINT_CACHE, or else the system's usual place."""
    named = os.environ.get("MAZEPRINT_CACHE")
    if named:
        return Path(os.path.expanduser(named)).absolute()
    return user_cache_path("mazeprint", appauthor=False)


class _CachedMaze(StoredMaze):
    """A maze as a lock stores it, with the rest of what a newly made one has."""

    could_repeat: bool
    exact_metrics: dict[str, Any]  # A lock rounds them, but the cache may change no result.


def _maze_as_bytes(scored: ScoredMaze | None) -> bytes:
    if scored is None:
        return b"null"
    rest = {"could_repeat": scored.could_repeat, "exact_metrics": scored.metrics._asdict()}
    return to_json(stored_with_arrays(scored) | rest, fallback=lambda array: array.tolist())


def _maze_from_bytes(content: bytes) -> ScoredMaze | None:
    stored: _CachedMaze | None = adapter_for(_CachedMaze | None).validate_json(content)
    if stored is None:
        return None
    metrics = Metrics(**stored.exact_metrics)
    metrics = metrics._replace(regions=tuple((share, reach) for share, reach in metrics.regions))
    return replace(stored.restored(), metrics=metrics, could_repeat=stored.could_repeat)


MAZE_FORM = cache.Form(_maze_as_bytes, _maze_from_bytes)
_make_and_cache = cache.cached(form=MAZE_FORM)(make_maze)


def find_maze(spec: MazeSpec) -> ScoredMaze:
    """Return a spec's maze, from the cache if that is on and the maze holds no name as text."""
    return make_maze(spec) if spec.spells_a_name else _make_and_cache(spec)


def cached_maze(spec: MazeSpec) -> ScoredMaze | None:
    """Return what `find_maze` would, if the cache is on and holds it. This never searches."""
    try:
        return cache.look_up(_make_and_cache, spec)
    except cache.NotCached:
        return None
