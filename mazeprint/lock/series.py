"""The mazes of a series' earlier volumes, which `avoid` keeps out of a book."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
import shapely

from mazeprint.config.book import Book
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

_Patterns = Mapping[tuple[object, ...], list["Pattern"]]  # By their sort, and their identity.


class EarlierBook(NamedTuple):
    name: str
    patterns: _Patterns


def earlier_books(
    book: Book, own_lock: Path | None
) -> tuple[tuple[EarlierBook, ...], list[Problem]]:
    """Also returns the warnings."""
    books, warnings = [], []
    for place, path in enumerate(book.config.avoid):
        if own_lock and own_lock.exists() and path.samefile(own_lock):
            message = f"avoid: {path.name} is this book's own lock, and is passed over. Remove it."
            warnings.append(book.document.problem(("avoid", place), message))
        else:
            with about(("avoid", place)):
                books.append(EarlierBook(path.name, _patterns_in(Snapshot.of(path))))
    return tuple(books), warnings


def book_with(maze: FinishedMaze, books: Sequence[EarlierBook]) -> str | None:
    """The name of the first lock that has this maze, whichever way round."""
    if not books:
        return None
    own = Pattern.of(maze.cells, maze.passages)
    sort = own.sort, maze.identity
    return next((b.name for b in books if any(map(own.is_like, b.patterns.get(sort, ())))), None)


def locked_repeats(
    book: Book,
    orders: Sequence[Order],
    kept: Mapping[int, ScoredMaze],
    books: Sequence[EarlierBook],
) -> Iterator[Problem]:
    """A locked maze never changes by itself."""
    for order in (order for order in orders if order.number in kept):
        if name := book_with(kept[order.number].maze, books):
            message = (
                f"avoid: {order.sheet} is in {name} too, and stays, since it is locked. "
                f'To replace it, add {order.shown} to "reroll".'
            )
            yield book.document.problem(("avoid",), message)


@lru_cache(maxsize=64)  # The studio asks at every keystroke.
def _patterns_in(lock: Snapshot) -> _Patterns:
    if lock.path.suffix.lower() != ".json":
        raise MazeprintError(Problem(_NO_LOCK, str(lock.path)))
    patterns = defaultdict[tuple[object, ...], list[Pattern]](list)
    for stored in read_lock(lock.path, None, _NO_LOCK)[0].mazes:
        maze = stored.restored().maze
        pattern = Pattern.of(maze.cells, maze.passages)
        patterns[pattern.sort, maze.identity].append(pattern)
    lock.require_unchanged()
    return dict(patterns)


_SAME_PLACE = 0.25  # Cells. Those that an outline cuts are not quite alike on its two sides.


class Pattern(NamedTuple):
    """A maze's passages."""

    sort: tuple[object, ...]  # Quick to compare, and equal for all mazes that can be alike.
    middles: Points  # Around their own centre.

    @classmethod
    def of(cls, cells: Points, passages: Ints) -> Self:
        degrees = np.bincount(passages.ravel(), minlength=len(cells))
        joins = Counter(map(tuple, np.sort(degrees[passages]).tolist()))
        middles = cells[passages].mean(axis=1)
        return cls(tuple(sorted(joins.items())), middles - middles.mean())

    def is_like(self, other: Self) -> bool:
        if self.sort != other.sort:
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
