"""Measures the places where a grid's outline can open."""

import cmath
import math
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
import shapely

from mazeprint.config.gates import PLACES
from mazeprint.grids.graph import UNREACHED, distances
from mazeprint.grids.grid import Grid, Opening
from mazeprint.support.geometry import Box, point_array, to_points, to_xy

# In cells.
_BETWEEN_GAPS = 1.4
_BETWEEN_WAYS, _SAME_CELL = 1.9, 0.01  # Ways on a blocked grid need a block between them.
_HULL_ERROR, _NEAR_A_TIP = 0.4, 1.3

_TINY = 9  # Cells. So few cannot keep their ways apart.
_WIDE = 1.45  # Width over height.
_TIP_BEND = 1  # Radians.
_FOR_FACING = 0.15  # How much nearer an opening counts for facing the way that was asked.
# Of the shape's width or height: how far an arrow and its label reach, and may stick out.
_ARROW, _OVERHANG = 0.13, 0.005
_DISC_RADIUS, _DISC_POINTS = 1.3, 120
_GOLDEN_ANGLE = 2.39996  # Radians. Spreads points evenly over a disc.


class Rim:
    """The openings, each with how far round the shape it lies: 0 to 1, clockwise from the top."""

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
        self.around = np.asarray(along - hull.project(top, normalized=True)) % 1
        left = shapely.Point(grid.box.left, grid.box.centre.imag)
        to_left = hull.project(left, normalized=True) - hull.project(top, normalized=True)
        self._left = float(to_left)
        # A gap at the very tip of a star, or of an ear or a tail, spoils the shape.
        corners = to_points(shapely.get_coordinates(hull.simplify(_HULL_ERROR)))[1:]
        bends = np.angle((np.roll(corners, -1) - corners) / (corners - np.roll(corners, 1)))
        tips = corners[np.abs(bends) > _TIP_BEND]
        self.at_tip = (np.abs(self.points - tips[:, None]) < _NEAR_A_TIP).any(axis=0)
        self.at_tip |= np.array(
            [_is_in_a_limb(grid, opening.cell) for opening in grid.openings], bool
        )

    @cached_property
    def bulk(self) -> np.ndarray:
        """The share of a small disc around each opening that lies inside the shape: a half on a
        straight outline, and far less at a tip."""
        turns = np.arange(_DISC_POINTS) + 0.5
        disc = _DISC_RADIUS * np.sqrt(turns / _DISC_POINTS) * np.exp(1j * _GOLDEN_ANGLE * turns)
        samples = to_xy(self.points[:, None] + self.outward[:, None] * disc)
        inside = np.asarray(shapely.contains_xy(self.grid.silhouette, samples))
        return np.asarray(inside.mean(axis=1))

    def has_arrow_space(self, at_sides: bool) -> np.ndarray:
        """Openings whose arrow needs no space but beside the shape, or else above and below it."""
        across = self.outward.imag if at_sides else self.outward.real
        tail = self.progress(not at_sides) + _ARROW * across
        return np.asarray((tail >= -_OVERHANG) & (tail <= 1 + _OVERHANG))

    def progress(self, at_sides: bool) -> np.ndarray:
        """Each opening's place from 0 to 1: from left to right, or else from top to bottom."""
        box = self.grid.box
        if at_sides:
            return np.asarray((self.points.real - box.left) / box.width)
        return np.asarray((self.points.imag - box.top) / box.height)

    def start(self, at_sides: bool) -> float:
        """Entrances go where reading starts: at the top, or at the left."""
        return self._left if at_sides else 0.0

    def crowded_by(self, index: int) -> np.ndarray:
        """Openings too near this one."""
        near_gate = np.abs(self.points - self.points[index]) < _BETWEEN_GAPS
        return np.asarray(near_gate | (np.abs(self.cells - self.cells[index]) < self.apart))

    def clear_of(self, gate: Opening) -> np.ndarray:
        """Openings that can be used together with this gate."""
        clear = np.abs(self.cells - self.grid.centres[gate.cell]) >= self.apart
        if gate.ends:
            clear &= np.abs(self.points - self.grid.position(gate)) >= _BETWEEN_GAPS
        return np.asarray(clear & [not bars(gate, other) for other in self.grid.openings])

    def capacity(self) -> int:
        """How many gates fit, going round once."""
        taken, count = np.zeros(len(self.points), dtype=bool), 0
        for index in np.argsort(self.around):
            if not taken[index]:
                taken |= self.crowded_by(index)
                count += 1
        return count

    def distance_from(self, place: str) -> np.ndarray:
        """How far each opening is from a named place, as a share of the shape's size."""
        box = self.grid.box
        offset = self.points - box.centre
        scaled = offset.real / box.width + 1j * offset.imag / box.height
        direction = -1j * cmath.exp(1j * cmath.pi * PLACES.index(place) / 4)
        aim = complex(round(direction.real), round(direction.imag)) / 2
        return np.asarray(np.abs(scaled - aim) - _FOR_FACING * (self.outward / direction).real)


def bars(first: Opening, second: Opening) -> bool:
    """Whether one gate's way would touch the other's tile."""
    return first.cell in second.barred or second.cell in first.barred


def is_wide(box: Box) -> bool:
    """Whether a maze of these proportions is entered from the left, unless it is told otherwise."""
    return box.width > _WIDE * box.height


@lru_cache(maxsize=48)
def rim_of(grid: Grid) -> Rim:
    return Rim(grid)


def _is_in_a_limb(grid: Grid, cell: int) -> bool:
    near = {far for other in grid.neighbours[cell] for far in (other, *grid.neighbours[other])}
    return near <= grid.rim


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
