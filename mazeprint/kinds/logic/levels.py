"""The five levels of each logic maze, and the grid and the answer that a level gets on a page."""

import math
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from mazeprint.config.difficulty import LEVELS
from mazeprint.config.values import Size
from mazeprint.puzzles.spec import MazeSpec

JUMPS = "jumps"
NO_LEFT_TURN = "no-left-turn"
SEQUENCE = "sequence"

LEAST_SIDE = 3  # Squares or crossings, as are the next two.
MOST_SIDE = 10
LEAST_CELLS = 12
_LONGEST = 2  # One side of a chosen grid over the other, at the most.
_AREA_OVER_SHAPE = 2.5  # How much more it matters to have the right cells than to fill the page.


class Demands(NamedTuple):
    """What one puzzle must have. The last two hold from either end."""

    moves: int  # In its answer, exactly.
    choices: int
    wrong_states: int  # Off the answer, and met before its other end is.


class Levels(NamedTuple):
    """One rule's figures, from beginner to expert. A level begins halfway from the one before."""

    moves: tuple[int, ...]
    choices: tuple[int, ...]
    wrong_states: tuple[int, ...]
    cells: tuple[int, ...]  # Where the page has space for them.
    least_cells: tuple[int, ...]  # In fewer, so long an answer takes too long to find.
    moves_a_row: float  # The fewest that it takes to cross a grid, if the rule is to matter.

    def level_of(self, moves: int) -> str:
        """Return the level of a puzzle whose answer has so many moves."""
        return LEVELS[sum(2 * moves > low + high for low, high in pairwise(self.moves))]

    def size_for(self, spec: MazeSpec) -> Size:
        """Return the spec's own size, or else the grid that best suits its level and its page."""
        if spec.size:
            return spec.size
        sides = range(LEAST_SIDE, MOST_SIDE + 1)
        sizes = [Size(*size) for size in product(sides, sides) if math.prod(size) >= LEAST_CELLS]
        sizes = [size for size in sizes if max(size) <= _LONGEST * min(size)]
        cells = MOST_SIDE**2 if spec.fills else spec.difficulty.among(self.cells)
        moves = self._moves_asked(spec)

        def drawbacks(size: Size) -> tuple[float, ...]:
            """Return what speaks against a size, the weightiest first."""
            space = spec.space
            squeeze = max(1, size.columns / space.columns, size.rows / space.rows) if space else 1
            lacking = 0 if spec.fills else abs(moves - self._moves_held(moves, size, spec))
            area = abs(math.log(math.prod(size) / cells))
            shape = abs(math.log(size.columns / size.rows / spec.proportions))
            return squeeze, lacking, _AREA_OVER_SHAPE * area + shape

        return min(sizes, key=drawbacks)

    def moves_for(self, spec: MazeSpec) -> int:
        """Return the moves that the spec's level asks for, or the nearest that its grid holds."""
        return self._moves_held(self._moves_asked(spec), self.size_for(spec), spec)

    def demands(self, moves: int) -> Demands:
        """Return all that is asked of a puzzle whose answer has so many moves."""
        choices, wrong_states = (
            math.ceil(np.interp(moves, self.moves, figures))
            for figures in (self.choices, self.wrong_states)
        )
        return Demands(moves, choices, wrong_states)

    def _moves_asked(self, spec: MazeSpec) -> int:
        return math.floor(spec.difficulty.among(self.moves) + 0.5)

    def _moves_held(self, moves: int, size: Size, spec: MazeSpec) -> int:
        """Return the number of moves nearest to this one that a grid of this size can have."""
        fewest = math.ceil(self.moves_a_row * (size.columns if spec.gates_at_sides else size.rows))
        most = int(np.interp(math.prod(size), self.least_cells, self.moves))
        return max(fewest, min(moves, most))


LEVELS_OF = {
    JUMPS: Levels(
        moves=(4, 9, 14, 21, 28),
        choices=(2, 4, 7, 10, 15),
        wrong_states=(3, 7, 12, 17, 28),
        cells=(16, 25, 36, 49, 72),
        least_cells=(12, 20, 30, 42, 63),
        moves_a_row=0.5,
    ),
    NO_LEFT_TURN: Levels(
        moves=(10, 19, 30, 41, 60),
        choices=(2, 5, 9, 14, 22),
        wrong_states=(3, 12, 28, 52, 100),
        cells=(16, 30, 42, 56, 80),
        least_cells=(12, 21, 32, 45, 70),
        moves_a_row=2,
    ),
    SEQUENCE: Levels(
        moves=(6, 11, 18, 27, 42),
        choices=(1, 3, 6, 10, 16),
        wrong_states=(1, 6, 14, 28, 55),
        cells=(12, 20, 30, 42, 72),
        least_cells=(12, 16, 25, 36, 63),
        moves_a_row=1.5,
    ),
}
