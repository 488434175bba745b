"""Which of a book's mazes its cover shows."""

import math

from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.shapes.shape import RECTANGLE

_ON_THE_BACK = 3
_BEST_CELLS = 330  # Enough to look like a challenge, and few enough to read as a thumbnail.
_FOR_BLOCKS, _FOR_A_RECTANGLE, _FOR_EMPTY_SPACE = 2, 1, 2  # Points of dullness.
_OFF_FOR_ART = 2


def mazes_for_cover(puzzles: list[Puzzle]) -> tuple[FinishedMaze, list[FinishedMaze]]:
    """The best for the front; for the back, the next best in as many shapes as there are."""
    best, *others = sorted(puzzles, key=_dullness)
    best_of_shape = {puzzle.order.spec.shape: puzzle for puzzle in reversed(others)}
    chosen = [*sorted(best_of_shape.values(), key=_dullness), *others]
    return best.maze, list(dict.fromkeys(puzzle.maze for puzzle in chosen))[:_ON_THE_BACK]


def _dullness(puzzle: Puzzle) -> float:
    maze, cells = puzzle.maze, len(puzzle.maze.cells)
    dullness: float = _FOR_BLOCKS if maze.is_blocked else 0
    if puzzle.order.spec.shape == RECTANGLE:
        dullness += _FOR_A_RECTANGLE
    if maze.art:
        dullness -= _OFF_FOR_ART
    dullness += _FOR_EMPTY_SPACE * (1 - cells / max(maze.box.width, maze.box.height) ** 2)
    return dullness + abs(math.log(cells / _BEST_CELLS))
