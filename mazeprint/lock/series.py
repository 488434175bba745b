"""The mazes of a series' earlier volumes, which `avoid` keeps out of a book."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mazeprint.config.book import Book
from mazeprint.lock.likeness import Pattern
from mazeprint.lock.reading import read_lock
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.puzzle import Order
from mazeprint.puzzles.spec import ScoredMaze
from mazeprint.support.errors import MazeprintError, Problem, about
from mazeprint.support.files import Snapshot

_NO_LOCK = (
    'is no lock, or is damaged. Run "mazeprint lock" on that volume\'s config, and give the '
    ".lock.json that it writes."
)

_Patterns = Mapping[tuple[object, ...], list[Pattern]]  # By their sort, and their identity.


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
