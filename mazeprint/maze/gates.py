"""Chooses where the entrances and exits go."""

import cmath
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any

import numpy as np
import shapely

from mazeprint.config.gates import CENTER, PLACES
from mazeprint.grids.grid import Grid, Opening
from mazeprint.support.errors import Refusal, plural
from mazeprint.support.geometry import point_array, to_points

Wishes = Sequence[str | None]  # For each gate, its place, or None for anywhere.


@dataclass(frozen=True)
class Gates:
    entrances: tuple[Opening, ...]
    exits: tuple[Opening, ...]
    true_entrance: int
    true_exit: int
    connect_all: bool

    @property
    def start(self) -> int:
        return self.entrances[self.true_entrance].cell

    @property
    def goal(self) -> int:
        return self.exits[self.true_exit].cell

    @property
    def decoys(self) -> list[tuple[int, tuple[Opening, ...]]]:
        """Each false gate's cell, with the gates that it pretends to lead to."""
        if self.connect_all:
            return []
        pairs = [(gate.cell, self.exits) for gate in self.entrances if gate.cell != self.start]
        return pairs + [(g.cell, self.entrances) for g in self.exits if g.cell != self.goal]


def choose_openings(
    grid: Grid, entrances: Wishes, exits: Wishes, rng: Random, *, failures: int = 0
) -> tuple[tuple[Opening, ...], tuple[Opening, ...]]:
    """Entrances face exits across the shape. After failures they mingle, and then go anywhere:
    in a word or a narrow shape, a false gate needs an opposite one on its own side of a neck."""
    if grid.entrances:
        return grid.entrances, grid.exits
    wishes = [*entrances, *exits]
    rim = _rim(grid)
    for _ in range(12):
        aims = _aims(len(entrances), len(exits), rim.start, rng, failures)
        if chosen := _choose(rim, wishes, aims, rng):
            return tuple(chosen[: len(entrances)]), tuple(chosen[len(entrances) :])
    key = "entrances" if len(entrances) >= len(exits) else "exits"
    raise Refusal(
        key,
        f"the outline has room for about {plural(min(rim.capacity(), len(wishes) - 1), 'gate')} "
        f"at this size, not {len(wishes)}. Ask for fewer, or for a larger size.",
    )


def gates_fit(grid: Grid, gates: int) -> bool:
    """Whether this many gates fit with space to spare."""
    return gates <= 2 or _rim(grid).capacity() >= 1.5 * gates


class _Rim:
    """The openings, each with how far round the shape it lies: 0 to 1, clockwise from the top."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        # Between two gates' cells. Ways on a blocked grid need a block between them.
        self.apart = 1.9 if grid.is_blocked and len(grid.centres) > 9 else 0.01
        self.points = np.array([grid.position(opening) for opening in grid.openings])
        self.cells = np.array([grid.centres[opening.cell] for opening in grid.openings])
        hull: Any = shapely.orient_polygons(grid.silhouette.convex_hull).boundary
        top = shapely.Point(grid.box.centre.real, grid.box.top)
        along = shapely.line_locate_point(hull, point_array(self.points), normalized=True)
        self.around = np.asarray(along - hull.project(top, normalized=True)) % 1
        # Entrances go where reading starts: at the top, or at the left of a wide shape.
        left = shapely.Point(grid.box.left, grid.box.centre.imag)
        to_left = hull.project(left, normalized=True) - hull.project(top, normalized=True)
        self.start = float(to_left) if grid.box.width > 1.45 * grid.box.height else 0.0
        # A gap at the very tip of a star, or of an ear or a tail, spoils the shape.
        corners = to_points(shapely.get_coordinates(hull.simplify(0.4)))[1:]
        bends = np.angle((np.roll(corners, -1) - corners) / (corners - np.roll(corners, 1)))
        tips = corners[np.abs(bends) > 1]
        self.at_tip = (np.abs(self.points - tips[:, None]) < 1.3).any(axis=0)
        self.at_tip |= np.array(
            [_is_in_a_limb(grid, opening.cell) for opening in grid.openings], bool
        )

    def crowded_by(self, index: int) -> np.ndarray:
        """Openings too near this one."""
        near_gate = np.abs(self.points - self.points[index]) < 1.4
        return np.asarray(near_gate | (np.abs(self.cells - self.cells[index]) < self.apart))

    def capacity(self) -> int:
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
        outward = np.array([opening.outward for opening in self.grid.openings])
        return np.asarray(np.abs(scaled - aim) - 0.15 * (outward / direction).real)


@lru_cache(maxsize=48)
def _rim(grid: Grid) -> _Rim:
    return _Rim(grid)


def _aims(entrances: int, exits: int, start: float, rng: Random, failures: int) -> list[float]:
    """Evenly spread points on the rim, with the entrances around `start`."""
    count, mingle = entrances + exits, failures >= 3
    first = start + rng.uniform(-0.07, 0.05) - (entrances - 1) / 2 / count + mingle * rng.random()
    play = 0.4 / count if mingle else min(0.035, 0.15 / count)
    play = 0.5 if failures >= 6 else play
    aims = [first + n / count + rng.uniform(-play, play) for n in range(count)]
    if mingle:
        rng.shuffle(aims)
    # Both kinds of label then read from left to right.
    return sorted(aims[:entrances]) + sorted(aims[entrances:], reverse=True)


def _choose(rim: _Rim, wishes: Wishes, aims: list[float], rng: Random) -> list[Opening] | None:
    taken = np.zeros(len(rim.points), dtype=bool)
    spacing = np.full(len(rim.points), 0.5)  # To the nearest gate so far.
    chosen: dict[int, Opening] = {}
    for gate in sorted(range(len(wishes)), key=lambda n: (wishes[n] != CENTER, wishes[n] is None)):
        if (place := wishes[gate]) == CENTER:
            chosen[gate] = rim.grid.middle_opening()
            taken |= np.abs(rim.cells - rim.grid.centres[rim.grid.middle]) < rim.apart
            continue
        if place:
            cost = rim.distance_from(place) + 4 * np.maximum(0, 0.05 - spacing)
        elif set(wishes) - {None, CENTER}:
            cost = -spacing * 3
        else:
            cost = _apart(rim.around, aims[gate]) * 10 + 20 * np.maximum(
                0, 0.4 / len(aims) - spacing
            )
        cost = cost + rim.at_tip * (0.05 if place else 0.6)
        jitter = np.array([rng.random() for _ in cost]) * 0.06
        index = int(np.argmin(np.where(taken, np.inf, cost + jitter)))
        opening = rim.grid.openings[index]
        if taken[index] or any(
            opening.cell in other.barred or other.cell in opening.barred
            for other in chosen.values()
        ):
            return None
        chosen[gate] = opening
        taken |= rim.crowded_by(index)
        spacing = np.minimum(spacing, _apart(rim.around, rim.around[index]))
    return [chosen[gate] for gate in range(len(wishes))]


def _is_in_a_limb(grid: Grid, cell: int) -> bool:
    near = {far for other in grid.neighbours[cell] for far in (other, *grid.neighbours[other])}
    return near <= grid.rim


def _apart(around: np.ndarray, other: float) -> np.ndarray:
    return np.asarray(np.abs((around - other + 0.5) % 1 - 0.5))
