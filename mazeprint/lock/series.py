"""The mazes of a series' earlier volumes, which `avoid` keeps out of a book."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
import shapely

from mazeprint.config.document import Document
from mazeprint.lock.read_write import read_lock
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.puzzle import Order
from mazeprint.puzzles.spec import ScoredMaze
from mazeprint.support.errors import MazeprintError, Problem, about
from mazeprint.support.files import Snapshot
from mazeprint.support.geometry import Ints, Points, point_array

_NO_LOCK = (
    'is no lock, or is damaged. Run "mazeprint lock" on that volume\'s config, and give the '
    ".lock.json that it writes."
)

_SAME_PLACE = 0.25  # Cells. Those that an outline cuts are not quite alike on its two sides.


class Pattern(NamedTuple):
    """A maze's passages, for comparing. Gates do not count, since a reader knows the walls."""

    summary: tuple[object, ...]  # Quick to compare, and equal for all mazes that can be alike.
    middles: Points  # Around their own centre.

    @classmethod
    def of(cls, cells: Points, passages: Ints) -> Self:
        """Return the pattern of the maze that has these cells and passages."""
        degrees = np.bincount(passages.ravel(), minlength=len(cells))
        joins = Counter(map(tuple, np.sort(degrees[passages]).tolist()))
        middles = cells[passages].mean(axis=1) if len(passages) else cells
        return cls(tuple(sorted(joins.items())), middles - middles.mean())

    def is_like(self, other: Self) -> bool:
        """Whether two mazes have the same passages, even if one is mirrored or turned."""
        if self.summary != other.summary:
            return False
        reaches = np.abs(other.middles)
        if np.abs(np.sort(np.abs(self.middles)) - np.sort(reaches)).max() > _SAME_PLACE:
            return False
        farthest = np.abs(self.middles).argmax()
        # Any turn that fits takes the farthest passage to one that is as far out.
        targets = other.middles[np.abs(reaches - abs(self.middles[farthest])) <= _SAME_PLACE]
        places = shapely.STRtree(point_array(other.middles))
        for own in self.middles, self.middles.conj():
            for angle in np.angle(targets) - np.angle(own[farthest]):
                turned = point_array(own * np.exp(1j * angle))
                matched, _ = places.query(turned, "dwithin", _SAME_PLACE)
                if len(set(matched.tolist())) == len(own):
                    return True
        return False


_Patterns = Mapping[tuple[object, ...], list[Pattern]]  # By their summary and the maze's identity.


class EarlierVolume(NamedTuple):
    name: str
    patterns: _Patterns


def earlier_volumes(
    avoid: Sequence[Path], own_lock: Path | None, document: Document
) -> tuple[tuple[EarlierVolume, ...], list[Problem]]:
    """Read the locks under `avoid`, and warn of any that is the book's own."""
    volumes, warnings = [], []
    for n, path in enumerate(avoid):
        if own_lock and own_lock.exists() and path.samefile(own_lock):
            message = f"avoid: {path.name} is this book's own lock, and is passed over. Remove it."
            warnings.append(document.problem(("avoid", n), message))
        else:
            with about(("avoid", n)):
                volumes.append(EarlierVolume(path.name, _patterns_in(Snapshot.of(path))))
    return tuple(volumes), warnings


def volume_with(maze: FinishedMaze, volumes: Sequence[EarlierVolume]) -> str | None:
    """Return the name of the first earlier lock that has this maze, whichever way round."""
    if not volumes:
        return None
    own = Pattern.of(maze.cells, maze.passages)
    key = own.summary, maze.identity
    return next((v.name for v in volumes if any(map(own.is_like, v.patterns.get(key, ())))), None)


def locked_repeats(
    locked: Iterable[tuple[Order, ScoredMaze]], volumes: Sequence[EarlierVolume], document: Document
) -> Iterator[Problem]:
    """Warn of each locked maze that an earlier volume has too. It never changes by itself."""
    for order, scored in locked:
        if name := volume_with(scored.maze, volumes):
            message = (
                f"avoid: {order.sheet} is in {name} too, and stays, since it is locked. "
                f'To replace it, add {order.shown} to "reroll".'
            )
            yield document.problem(("avoid",), message)


@lru_cache(maxsize=64)  # The studio asks at every keystroke.
def _patterns_in(lock: Snapshot) -> _Patterns:
    """Read a lock, and return the patterns of its mazes, grouped for a quick look-up."""
    if lock.path.suffix.lower() != ".json":
        raise MazeprintError(Problem(_NO_LOCK, str(lock.path)))
    patterns = defaultdict[tuple[object, ...], list[Pattern]](list)
    for stored in read_lock(lock.path, None, _NO_LOCK)[0].mazes:
        maze = stored.restored().maze
        pattern = Pattern.of(maze.cells, maze.passages)
        patterns[pattern.summary, maze.identity].append(pattern)
    lock.require_unchanged()
    return dict(patterns)
