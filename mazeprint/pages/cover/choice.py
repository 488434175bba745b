"""Which of a book's mazes its cover shows."""

import math
from collections.abc import Sequence

from mazeprint.config.book import Book, CoverMazes
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.shapes.shape import RECTANGLE

_ON_THE_BACK = 3
_BEST_CELLS = 330  # Enough to look like a challenge, and few enough to read as a thumbnail.
_FOR_BLOCKS, _FOR_A_RECTANGLE, _FOR_EMPTY_SPACE = 2, 1, 2  # Points of dullness.
_FOR_A_FINE_PICTURE = 2
_OFF_FOR_ART = 2


def puzzles_for_cover(puzzles: Sequence[Puzzle], book: Book) -> list[Puzzle]:
    """Return the front's and then the back's: the locked cover's, as far as the book has them."""
    wanted, locked = book.config.cover.maze, book.locked_cover
    by_seed = {puzzle.order.stored_seed: puzzle for puzzle in puzzles}
    seeds = locked.seeds if locked.maze == wanted else ()
    best = _best(puzzles, wanted)
    others = (puzzle for puzzle in best if puzzle.order.stored_seed not in seeds)
    chosen = [by_seed.get(seed) or next(others, None) for seed in seeds]
    return [*filter(None, chosen), *others][: len(best)]


def cover_mazes(puzzles: Sequence[Puzzle], book: Book) -> CoverMazes:
    seeds = (puzzle.order.stored_seed for puzzle in puzzles_for_cover(puzzles, book))
    return CoverMazes(book.config.cover.maze, tuple(seeds))


def _best(puzzles: Sequence[Puzzle], wanted: int | None) -> list[Puzzle]:
    """First the front's: the one with this number, or that of a theme's first story, or the best.
    Then for the back, the next best in as many shapes as there are."""
    puzzles = sorted(puzzles, key=lambda puzzle: puzzle.order.lasting_rank())
    first = puzzles[0]
    if first.order.has_story_shape and first.scored.maze.art:
        wanted = wanted or first.order.number
    best, *others = sorted(puzzles, key=lambda p: (p.order.number != wanted, _dullness(p)))
    best_of_shape = {puzzle.order.spec.shape: puzzle for puzzle in reversed(others)}
    chosen = [*sorted(best_of_shape.values(), key=_dullness), *others]
    if best.order.has_story_shape:  # A theme's pages vary, and its back should show that.
        of_each_sort = {(p.order.ways, bool(p.scored.maze.art)): p for p in reversed(chosen)}
        chosen = [*sorted(of_each_sort.values(), key=_dullness), *chosen]
    return [best, *{puzzle.scored.maze: puzzle for puzzle in chosen}.values()][: 1 + _ON_THE_BACK]


def _dullness(puzzle: Puzzle) -> float:
    maze, cells = puzzle.scored.maze, len(puzzle.scored.maze.cells)
    dullness: float = _FOR_BLOCKS if maze.is_blocked else 0
    if puzzle.order.spec.shape == RECTANGLE:
        dullness += _FOR_A_RECTANGLE * (2 if puzzle.order.has_story_shape else 1)
    if maze.art:
        dullness -= _OFF_FOR_ART
    if not puzzle.order.drawer.is_clear_when_small:
        dullness += _FOR_A_FINE_PICTURE
    dullness += _FOR_EMPTY_SPACE * (1 - cells / maze.box.longer_side**2)
    return dullness + abs(math.log(cells / _BEST_CELLS))
