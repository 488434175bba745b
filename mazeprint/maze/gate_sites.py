"""Measures the places where a gate can go: how well each suits, and how far apart they are."""

import cmath
import math
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
import shapely

from mazeprint.config.gates import PLACES
from mazeprint.grids.grid import UNREACHED, Grid, Opening, distances
from mazeprint.support.geometry import Box, point_array, points_of, to_xy

_BETWEEN_GAPS = 1.4  # Cells.
_BETWEEN_WAYS = 1.9  # Cells. Ways on a blocked grid need a block between them...
_TINY = 9  # ...unless it has no more cells than this.
_SAME_CELL = 0.01  # Cells.
_HULL_ERROR = 0.4  # Cells.
_NEAR_A_TIP = 1.3  # Cells.
_TIP_BEND = 1  # Radians.
_WIDE = 1.45  # Width over height.
_FACING_BONUS = 0.15  # How much nearer an opening counts for facing the way that was asked.
_ARROW = 0.13  # The share of the shape's width or height that an arrow and its label take...
_OVERHANG = 0.005  # ...and by which they may stick out.
_DISC_RADIUS = 1.3  # Cells.
_DISC_POINTS = 120
_GOLDEN_ANGLE = 2.39996  # Radians. Spreads points evenly over a disc.
_CONVEX = 0.999  # The share of its hull that a convex shape fills.
_SWEEPS = 3  # Each from the farthest cell of the one before.
_WORK_ON_STARTS = 10_000  # Cells.
_MOST_STARTS = 6  # Sweeps from one start can miss the longest way.


class GateSites:
    """A grid's openings as arrays. `around` runs from 0 to 1, clockwise from the shape's top."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        # The least distance between two gates' cells.
        self.apart = _BETWEEN_WAYS if grid.is_blocked and len(grid.centres) > _TINY else _SAME_CELL
        self.points = np.array([grid.position(opening) for opening in grid.openings])
        self.cells = np.array([grid.centres[opening.cell] for opening in grid.openings])
        self.outward = np.array([opening.outward for opening in grid.openings])
        hull: Any = shapely.orient_polygons(grid.silhouette.convex_hull).boundary
        top = shapely.Point(grid.box.centre.real, grid.box.top)
        along = shapely.line_locate_point(hull, point_array(self.points), normalized=True)
        start = hull.project(top, normalized=True)
        self.around = np.asarray(along - start) % 1
        left = shapely.Point(grid.box.left, grid.box.centre.imag)
        self.around_to_left = float(hull.project(left, normalized=True) - start)
        # A gap at the very tip of a star, or of an ear or a tail, spoils the shape.
        corners = points_of(hull.simplify(_HULL_ERROR))[1:]
        bends = np.angle((np.roll(corners, -1) - corners) / (corners - np.roll(corners, 1)))
        tips = corners[np.abs(bends) > _TIP_BEND]
        self.at_tip = (np.abs(self.points - tips[:, None]) < _NEAR_A_TIP).any(axis=0)
        self.at_tip |= np.array([_is_in_a_limb(grid, o.cell) for o in grid.openings], bool)

    @cached_property
    def distances(self) -> "Distances":
        return Distances(self.grid)

    @cached_property
    def filled_share(self) -> np.ndarray:
        """Return the share of a small disc around each opening that lies inside the shape: a half
        on a straight outline, and far less at a tip."""
        turns = np.arange(_DISC_POINTS) + 0.5
        disc = _DISC_RADIUS * np.sqrt(turns / _DISC_POINTS) * np.exp(1j * _GOLDEN_ANGLE * turns)
        samples = to_xy(self.points[:, None] + self.outward[:, None] * disc)
        inside = np.asarray(shapely.contains_xy(self.grid.silhouette, samples))
        return np.asarray(inside.mean(axis=1))

    def has_arrow_space(self, at_sides: bool) -> np.ndarray:
        """Return a mask of the openings whose arrow needs space only beside the shape if
        `at_sides`, or else only above and below it."""
        across = self.outward.imag if at_sides else self.outward.real
        tail = self.progress(not at_sides) + _ARROW * across
        return np.asarray((tail >= -_OVERHANG) & (tail <= 1 + _OVERHANG))

    def progress(self, at_sides: bool) -> np.ndarray:
        """Return how far each opening lies from 0 to 1: rightward if `at_sides`, else downward."""
        box = self.grid.box
        if at_sides:
            return np.asarray((self.points.real - box.left) / box.width)
        return np.asarray((self.points.imag - box.top) / box.height)

    def too_close_to(self, index: int) -> np.ndarray:
        near_gate = np.abs(self.points - self.points[index]) < _BETWEEN_GAPS
        return np.asarray(near_gate | (np.abs(self.cells - self.cells[index]) < self.apart))

    def far_enough_from(self, gate: Opening) -> np.ndarray:
        clear = np.abs(self.cells - self.grid.centres[gate.cell]) >= self.apart
        if gate.ends:
            clear &= np.abs(self.points - self.grid.position(gate)) >= _BETWEEN_GAPS
        return np.asarray(clear & [not bars(gate, other) for other in self.grid.openings])

    def max_gates(self) -> int:
        taken, count = np.zeros(len(self.points), dtype=bool), 0
        for index in np.argsort(self.around):
            if not taken[index]:
                taken |= self.too_close_to(index)
                count += 1
        return count

    def distance_from(self, place: str) -> np.ndarray:
        """Return how far each opening is from a named place, as a share of the shape's size."""
        box = self.grid.box
        offset = self.points - box.centre
        scaled = offset.real / box.width + 1j * offset.imag / box.height
        direction = -1j * cmath.exp(1j * cmath.pi * PLACES.index(place) / 4)
        aim = complex(round(direction.real), round(direction.imag)) / 2
        return np.asarray(np.abs(scaled - aim) - _FACING_BONUS * (self.outward / direction).real)


def bars(first: Opening, second: Opening) -> bool:
    """Whether either gate's first cell would touch the other gate's tile."""
    return first.cell in second.barred or second.cell in first.barred


def is_wide(box: Box) -> bool:
    """Whether a maze of these proportions is so wide that it is entered from the left."""
    return box.width > _WIDE * box.height


@lru_cache(maxsize=48)
def sites_of(grid: Grid) -> GateSites:
    """Return the measurements of a grid's openings, which are kept for the next maze."""
    return GateSites(grid)


def _is_in_a_limb(grid: Grid, cell: int) -> bool:
    """Whether every cell within two steps of this one touches the outline."""
    near = {far for other in grid.neighbours[cell] for far in (other, *grid.neighbours[other])}
    return near <= grid.boundary_cells


class _Sweep(NamedTuple):
    """The distances from one cell. Each field has a row for steps and a row for length."""

    to_openings: np.ndarray
    longest: np.ndarray
    farthest: np.ndarray  # The cells that are so far.


class Distances:
    """How far apart cells are through the shape, with no walls in the way. It measures both steps
    and length, which can disagree: on squares, a diagonal takes many steps for its length."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._centres = np.array(grid.centres)
        self._opening_cells = [opening.cell for opening in grid.openings]
        self._is_convex = grid.silhouette.area > _CONVEX * grid.silhouette.convex_hull.area
        self._sweeps: dict[int, _Sweep] = {}
        self._longest = np.array([self._longest_by(measure) for measure in range(2)])

    def shares(self, cell: int) -> np.ndarray:
        """Return how far each opening is from this cell, as a share of the shape's longest
        distance: by steps or by length, whichever is less."""
        return np.asarray((self._sweep(cell).to_openings / self._longest[:, None]).min(axis=0))

    def _longest_by(self, measure: int) -> float:
        """Estimate the longest distance in the shape: in steps for measure 0, in length for 1."""
        count, longest = len(self._centres), 0.0
        starts = min(_MOST_STARTS, 1 + _WORK_ON_STARTS // count)
        for cell in range(0, count, math.ceil(count / starts)):
            for _ in range(_SWEEPS):
                sweep = self._sweep(cell)
                cell = int(sweep.farthest[measure])
            longest = max(longest, float(sweep.longest[measure]))
        return longest

    def _sweep(self, cell: int) -> _Sweep:
        """Return the distances from a cell to the openings and to the farthest cell, cached."""
        if cell not in self._sweeps:
            if self._is_convex:
                straight = np.abs(self._centres - self._centres[cell])
                both = np.array([distances(self._grid.neighbours, [cell]), straight])
            else:
                both = np.array(_steps_and_lengths(self._grid, cell))
            to_openings = both[:, self._opening_cells]
            self._sweeps[cell] = _Sweep(to_openings, both.max(axis=1), both.argmax(axis=1))
        return self._sweeps[cell]


def _steps_and_lengths(grid: Grid, source: int) -> tuple[list[int], list[float]]:
    """Return the steps and the length from `source` to each cell. A length cuts corners."""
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
            elif steps[other] < step:  # Lengths are measured two steps at a time.
                nearer.append(other)
                for far in before[other]:
                    if (length := lengths[far] + abs(here - centres[far])) < shortest:
                        shortest = length
        if nearer:
            before[cell], lengths[cell] = nearer, shortest
    return steps, lengths
