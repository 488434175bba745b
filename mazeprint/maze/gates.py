"""Chooses where the entrances and exits go."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

import numpy as np

from mazeprint.config.gates import CENTER
from mazeprint.grids.grid import Grid, Opening
from mazeprint.maze.far_gates import far_from, far_pair
from mazeprint.maze.gate_sites import GateSites, bars, is_wide, sites_of
from mazeprint.support.errors import Refusal, Remedy, plural

Places = Sequence[str | None]  # For each gate, its named place, or None for anywhere.

_TRIES = 12
_SPACE_TO_SPARE = 1.5  # Times the gates.
_FAILURES_TO_MINGLE = 3
_FAILURES_TO_SCATTER = 6
# Distances around the outline, which is 1 long. Play is how far a gate may stray from its aim.
_FIRST_AIM = -0.07, 0.05
_MOST_PLAY = 0.035
_ANYWHERE = 0.5
_TOO_NEAR_A_PLACED_GATE = 0.05
# Shares of the distance between evenly spread gates.
_PLAY = 0.15
_MINGLED_PLAY = 0.4
_TOO_NEAR = 0.4
# Costs. The opening with the lowest is chosen.
_OFF_AIM = 10
_CROWDED = 20
_CROWDED_WHEN_PLACED = 4
_FOR_DISTANCE = 3
_AT_A_TIP = 0.6
_AT_A_TIP_WHEN_PLACED = 0.05
_JITTER = 0.06


@dataclass(frozen=True)
class Gates:
    """A maze's entrances and exits. One of each is true, and the rest false unless all connect."""

    entrances: tuple[Opening, ...]
    exits: tuple[Opening, ...]
    true_entrance: int
    true_exit: int
    connect_all: bool

    @classmethod
    def of_one_pair(cls, entrance: Opening, exit: Opening) -> Self:
        return cls((entrance,), (exit,), true_entrance=0, true_exit=0, connect_all=False)

    @property
    def start(self) -> int:
        return self.entrances[self.true_entrance].cell

    @property
    def goal(self) -> int:
        return self.exits[self.true_exit].cell

    @property
    def entrance_and_exit_cells(self) -> tuple[list[int], list[int]]:
        return [gate.cell for gate in self.entrances], [gate.cell for gate in self.exits]

    @property
    def false_gates(self) -> list[tuple[int, tuple[Opening, ...]]]:
        """Return each false gate's cell, with the gates that it pretends to lead to."""
        if self.connect_all:
            return []
        pairs = [(gate.cell, self.exits) for gate in self.entrances if gate.cell != self.start]
        return pairs + [(g.cell, self.entrances) for g in self.exits if g.cell != self.goal]


def choose_openings(
    grid: Grid,
    entrances: Places,
    exits: Places,
    rng: Random,
    *,
    failures: int = 0,
    at_sides: bool | None = None,
    far_apart: bool = True,
) -> tuple[tuple[Opening, ...], tuple[Opening, ...]]:
    """Return the entrances and the exits, which face each other across the shape.

    `failures` counts the earlier attempts at this maze. After some, entrances and exits mingle, and
    later go anywhere: in a narrow shape, a false gate needs an opposite one on its side of a neck.
    A single pair comes nearer instead. `at_sides` says where the arrows of such a pair have space:
    beside the shape, or else above and below it. None leaves that to the shape's proportions.
    """
    if grid.entrances:
        return grid.entrances, grid.exits
    places = [*entrances, *exits]
    sites = sites_of(grid)
    if at_sides is None:
        at_sides = is_wide(grid.box)
    if far_apart and len(places) == 2 and None in places:
        for _ in range(_TRIES):
            if pair := _single_pair(sites, places, at_sides, rng, failures):
                return (pair[0],), (pair[1],)
    reading_start = sites.around_to_left if at_sides else 0.0
    for _ in range(_TRIES):
        aims = _aims(len(entrances), len(exits), reading_start, rng, failures)
        if chosen := _choose(sites, places, aims, rng):
            return tuple(chosen[: len(entrances)]), tuple(chosen[len(entrances) :])
    key = "entrances" if len(entrances) >= len(exits) else "exits"
    raise Refusal(
        key,
        f"the outline has room for about {plural(min(sites.max_gates(), len(places) - 1), 'gate')} "
        f"at this size, not {len(places)}.",
        Remedy.FEWER_GATES,
        Remedy.LARGER_SIZE,
        Remedy.AUTO_SIZE,
    )


def gates_fit(grid: Grid, gates: int, to_spare: float = _SPACE_TO_SPARE) -> bool:
    """Whether the grid's outline has space for `to_spare` times this many gates."""
    return gates <= 2 or sites_of(grid).max_gates() >= to_spare * gates


def _single_pair(
    sites: GateSites, places: Places, at_sides: bool, rng: Random, failures: int
) -> tuple[Opening, Opening] | None:
    """Return one entrance and one exit far apart, of which one at most has a named place."""
    entrance, exit = places
    if not (entrance or exit):
        return far_pair(sites, at_sides, rng, failures)
    placed = _choose(sites, [entrance or exit], [], rng)
    if placed and (other := far_from(sites, placed[0], at_sides, rng, failures)):
        return (placed[0], other) if entrance else (other, placed[0])
    return None


def _aims(entrances: int, exits: int, start: float, rng: Random, failures: int) -> list[float]:
    """Return a spot around the outline for each gate: evenly spread, entrances around `start`."""
    count, mingle = entrances + exits, failures >= _FAILURES_TO_MINGLE
    first = start + rng.uniform(*_FIRST_AIM) - (entrances - 1) / 2 / count
    turn, play = rng.random(), min(_MOST_PLAY, _PLAY / count)
    if mingle:
        first += turn
        play = _ANYWHERE if failures >= _FAILURES_TO_SCATTER else _MINGLED_PLAY / count
    aims = [first + n / count + rng.uniform(-play, play) for n in range(count)]
    if mingle:
        rng.shuffle(aims)
    # Both kinds of label then read from left to right.
    return sorted(aims[:entrances]) + sorted(aims[entrances:], reverse=True)


def _choose(
    sites: GateSites, places: Places, aims: list[float], rng: Random
) -> list[Opening] | None:
    """Return an opening for each gate, near its place or aim, or None if they do not fit. A gate at
    the center is served first, then those with a place, then the rest."""
    taken = np.zeros(len(sites.points), dtype=bool)
    spacing = np.full(len(sites.points), 0.5)  # To the nearest gate so far.
    chosen: dict[int, Opening] = {}
    for gate in sorted(range(len(places)), key=lambda n: (places[n] != CENTER, places[n] is None)):
        if (place := places[gate]) == CENTER:
            chosen[gate] = sites.grid.opening_at_center()
            taken |= np.abs(sites.cells - sites.grid.centres[sites.grid.middle]) < sites.apart
            continue
        if place:
            too_near = np.maximum(0, _TOO_NEAR_A_PLACED_GATE - spacing)
            cost = sites.distance_from(place) + _CROWDED_WHEN_PLACED * too_near
        elif set(places) - {None, CENTER}:
            cost = -spacing * _FOR_DISTANCE
        else:
            too_near = np.maximum(0, _TOO_NEAR / len(aims) - spacing)
            cost = _distance_around(sites.around, aims[gate]) * _OFF_AIM + _CROWDED * too_near
        cost[sites.at_tip] += _AT_A_TIP_WHEN_PLACED if place else _AT_A_TIP
        jitter = np.array([rng.random() for _ in cost]) * _JITTER
        index = int(np.argmin(np.where(taken, np.inf, cost + jitter)))
        opening = sites.grid.openings[index]
        if taken[index] or any(bars(opening, other) for other in chosen.values()):
            return None
        chosen[gate] = opening
        taken |= sites.too_close_to(index)
        spacing = np.minimum(spacing, _distance_around(sites.around, sites.around[index]))
    return [chosen[gate] for gate in range(len(places))]


def _distance_around(around: np.ndarray, other: float) -> np.ndarray:
    """Return the shorter way round between positions on a loop of length 1."""
    return np.asarray(np.abs((around - other + 0.5) % 1 - 0.5))
