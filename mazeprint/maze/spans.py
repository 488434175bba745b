"""Measures how far apart cells are through the shape, with no walls in the way."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mazeprint.grids.grid import Grid
from mazeprint.maze.solver import UNREACHED, distances

_CONVEX = 0.999  # Of its hull's area.
_SWEEPS = 3  # Each from the farthest cell of the one before.
_WORK_ON_STARTS, _MOST_STARTS = 10_000, 6  # Sweeps from one start can miss the longest way.


class _Sweep(NamedTuple):
    """The distances from one cell. Each field has a row for steps and a row for length."""

    to_openings: np.ndarray
    longest: np.ndarray
    farthest: np.ndarray  # The cells that are so far.


class Spans:
    """Steps and length can disagree: on squares, a diagonal takes many steps for its length."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._centres = np.array(grid.centres)
        self._opening_cells = [opening.cell for opening in grid.openings]
        self._is_convex = grid.silhouette.area > _CONVEX * grid.silhouette.convex_hull.area
        self._sweeps: dict[int, _Sweep] = {}
        self._longest = np.array([self._longest_by(measure) for measure in range(2)])

    def shares(self, cell: int) -> np.ndarray:
        """How far each opening is from this cell, as a share of the shape's longest distance:
        by steps or by length, whichever is less."""
        return np.asarray((self._sweep(cell).to_openings / self._longest[:, None]).min(axis=0))

    def _longest_by(self, measure: int) -> float:
        count, longest = len(self._centres), 0.0
        starts = min(_MOST_STARTS, 1 + _WORK_ON_STARTS // count)
        for cell in range(0, count, math.ceil(count / starts)):
            for _ in range(_SWEEPS):
                sweep = self._sweep(cell)
                cell = int(sweep.farthest[measure])
            longest = max(longest, float(sweep.longest[measure]))
        return longest

    def _sweep(self, cell: int) -> _Sweep:
        if cell not in self._sweeps:
            if self._is_convex:
                straight = np.abs(self._centres - self._centres[cell])
                both = np.array([distances(self._grid.neighbours, [cell]), straight])
            else:
                both = np.array(_steps_and_lengths(self._grid, cell))
            self._sweeps[cell] = _Sweep(
                both[:, self._opening_cells], both.max(axis=1), both.argmax(axis=1)
            )
        return self._sweeps[cell]


@lru_cache(maxsize=48)
def spans_of(grid: Grid) -> Spans:
    return Spans(grid)


def _steps_and_lengths(grid: Grid, source: int) -> tuple[list[int], list[float]]:
    """To each cell, in one breadth-first walk. A length cuts corners, two steps at a time."""
    centres, neighbours = grid.centres, grid.neighbours
    steps, lengths = [UNREACHED] * len(centres), [0.0] * len(centres)
    before = [[source]] * len(centres)  # For each cell, its neighbours that are a step nearer.
    steps[source], queue = 0, [source]
    for cell in queue:
        here, step, nearer, shortest = centres[cell], steps[cell], [], math.inf
        for other in neighbours[cell]:
            if steps[other] == UNREACHED:
                steps[other] = step + 1
                queue.append(other)
            elif steps[other] < step:
                nearer.append(other)
                for far in before[other]:
                    if (length := lengths[far] + abs(here - centres[far])) < shortest:
                        shortest = length
        if nearer:
            before[cell], lengths[cell] = nearer, shortest
    return steps, lengths
