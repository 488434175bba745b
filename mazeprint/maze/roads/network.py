"""The middle lines of a maze's roads, as curves that follow from where its cells and doors are."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import Self

import numpy as np
import shapely
from numpy.typing import NDArray

from mazeprint.grids.grid import Passage, passage
from mazeprint.maze.finished import FinishedMaze
from mazeprint.support.geometry import Ints, Lines, Points, to_xy, unit

_NO_PARTNER = -1
_LEAST_LENGTH = 1e-9  # Cells.
_CORNER = 0.6  # Radians. A sharper turn at a junction is rounded.
_CUT_STEPS = 4  # The points of a half that this rounding replaces.
_ALONG_A_CUT = np.linspace(0, 1, 9)[1:-1]
_MOST_VERGE_POINTS = 200
_OFF_THE_MIDDLE = 0.65  # Of a road's width: halfway across the narrowest verge.


@dataclass(frozen=True, eq=False)
class Network:
    """A maze's roads, as *halves* from a door to the *hub* of a cell, where its roads meet.

    Passage n is halves 2n and 2n + 1. After them comes one for each gate in the outline.
    """

    passages: Ints
    cell_of: Ints  # For each half.
    partner: Ints  # The half that carries the same curve on through the cell, if any.
    mouths: Points
    outward: Points

    @classmethod
    def of(cls, maze: FinishedMaze, mouths: Points) -> Self:
        """Return the network of a maze's roads, which leave its outline at `mouths`."""
        gates = [gate for gate in maze.entrances + maze.exits if gate.opening]
        cell_of = np.append(maze.passages, [gate.cell for gate in gates]).astype(np.int64)
        outward = np.array([unit(gate.outward) for gate in gates], dtype=complex)
        partner = np.full(len(cell_of), _NO_PARTNER)
        network = cls(maze.passages, cell_of, partner, mouths, outward)
        headings, halves = network._headings(maze.cells).tolist(), defaultdict(list)
        for half, cell in enumerate(cell_of.tolist()):
            halves[cell].append(half)
        center_gates = {gate.cell for gate in maze.entrances + maze.exits if not gate.opening}
        for cell, own in halves.items():
            if len(own) > 1 and cell not in center_gates:
                # At a junction the straightest way runs through, and the others join it.
                a, b = min(combinations(own, 2), key=lambda p: abs(headings[p[0]] + headings[p[1]]))
                partner[a], partner[b] = b, a
        return network

    @property
    def first_gate(self) -> int:
        """Return the index of the first half that leads to a gate."""
        return self.passages.size

    def halves_clear_of(self, cell: int) -> Ints:
        """Return the indices of all halves but those of this cell's own passages."""
        is_own = np.repeat((self.passages == cell).any(axis=1), 2)
        return np.flatnonzero(~np.append(is_own, np.zeros(len(self.mouths), dtype=bool)))

    def curves(self, cells: Points, doors: Points, steps: int) -> Points:
        """Return, for each half, a row of points along its curve from its door to its hub."""
        start, heading = np.append(np.repeat(doors, 2), self.mouths), self._headings(cells)
        runs_through = self.partner != _NO_PARTNER
        hubs, along = cells.copy(), np.linspace(0, 1, steps + 1)
        rows = np.empty((len(start), steps + 1), dtype=complex)

        own, other = np.flatnonzero(runs_through), self.partner[runs_through]
        rows[own] = _arcs(start[own], heading[own], start[other], -heading[other], along / 2)
        hubs[self.cell_of[own]] = rows[own, -1]

        own = np.flatnonzero(~runs_through)
        hub = hubs[self.cell_of[own]]
        rows[own] = _arcs(start[own], heading[own], hub, directions(hub - start[own]), along)
        rows[:, -1] = hubs[self.cell_of]  # To the last bit, so that the halves join up.
        return rows

    def _headings(self, cells: Points) -> Points:
        """Return the direction in which each half leaves its door."""
        ahead = directions(cells[self.passages[:, 0]] - cells[self.passages[:, 1]])
        return np.append(np.stack([ahead, -ahead], axis=1), -self.outward)


def directions(vectors: Points) -> Points:
    """Return the vectors scaled to a length of 1. A zero vector stays zero."""
    return np.asarray(vectors / np.maximum(np.abs(vectors), _LEAST_LENGTH))


def _arcs(
    start: Points, leaving: Points, end: Points, arriving: Points, along: NDArray[np.float64]
) -> Points:
    """Return points along cubic curves, whose handles make a symmetric one a circular arc."""
    turn = np.angle(arriving * leaving.conj())
    handle = np.abs(end - start) / (3 * np.cos(turn / 4) ** 2)
    controls = np.stack([start, start + leaving * handle, end - arriving * handle, end], axis=1)
    left = 1 - along
    weights = np.stack([left**3, 3 * left**2 * along, 3 * left * along**2, along**3])
    return np.asarray(np.einsum("hc,cp->hp", controls, weights))


def line_along(maze: FinishedMaze, route: Sequence[int]) -> list[complex]:
    """Return the middle line of the road through these cells, out to any gate at either end."""
    assert maze.roads
    halves, first_gate = maze.roads.halves, maze.passages.size
    halves_from = {(a, b): 2 * n for n, (a, b) in enumerate(maze.passages.tolist())}
    halves_from = {(b, a): half + 1 for (a, b), half in halves_from.items()} | halves_from
    through: list[Points] = []
    for half in (halves_from[step] for step in pairwise(route)):
        through += [halves[half, ::-1], halves[half ^ 1]]
    gates = [gate for gate in maze.entrances + maze.exits if gate.opening]
    ways_in = list(zip(gates, halves[first_gate:], strict=True))
    start = [half for gate, half in ways_in if gate.cell == route[0] and gate in maze.entrances]
    finish = [half for gate, half in ways_in if gate.cell == route[-1] and gate in maze.exits]
    hub_at = maze.cells[[route[0]]], maze.cells[[route[-1]]]
    pieces = [start[0] if start else hub_at[0], *through, finish[0][::-1] if finish else hub_at[1]]
    by_cell = [_through_cell(*pair) for pair in zip(pieces[::2], pieces[1::2], strict=True)]
    return list(np.concatenate([by_cell[0], *(points[1:] for points in by_cell[1:])]).tolist())


def doors_of(maze: FinishedMaze) -> dict[Passage, complex]:
    """Return the middle of each passage's door, between walls or on its road."""
    pairs = [passage(*pair) for pair in maze.passages.tolist()]
    if maze.roads:
        return dict(
            zip(pairs, maze.roads.halves[: maze.passages.size : 2, 0].tolist(), strict=True)
        )
    return {pair: maze.door(*pair) for pair in pairs}


def lines_of_passages(maze: FinishedMaze, chosen: np.ndarray) -> Lines:
    """Return the middle line, from hub to hub, of each passage that the mask has chosen."""
    assert maze.roads
    halves = maze.roads.halves[: maze.passages.size]
    return Lines.of(np.hstack([halves[::2, ::-1], halves[1::2, 1:]])[chosen])


def _through_cell(inward: Points, outward: Points) -> Points:
    """Join the lines into and out of one cell, in a curve if they turn off at a junction."""
    hub = inward[-1]
    is_whole = len(inward) > 1 and len(outward) > 1
    if not is_whole or abs(np.angle((outward[1] - hub) * np.conj(hub - inward[-2]))) < _CORNER:
        return np.append(inward, outward[1:])
    before, after, along = inward[:-_CUT_STEPS], outward[_CUT_STEPS:], _ALONG_A_CUT
    curve = (1 - along) ** 2 * before[-1] + 2 * along * (1 - along) * hub + along**2 * after[0]
    return np.concatenate([before, curve, after])


def road_points(maze: FinishedMaze) -> Points:
    """Return a point at every gate and dead end, for checking: a blocked road cuts one off."""
    gates = [gate.cell for gate in maze.entrances + maze.exits]
    return maze.cells[[*gates, *np.flatnonzero(maze.degrees() == 1).tolist()]]


def verge_points(maze: FinishedMaze) -> Points:
    """Return a sample of points just off both sides of the roads, for checking the print."""
    assert maze.roads
    halves = maze.roads.halves[: maze.passages.size : 2]
    halves = halves[:: 1 + 2 * len(halves) // _MOST_VERGE_POINTS]
    aside = 1j * directions(halves[:, 1] - halves[:, 0]) * _OFF_THE_MIDDLE * maze.roads.width
    points = np.append(halves[:, 0] + aside, halves[:, 0] - aside)
    # At a junction or a center gate, what is beside one road is the surface of another.
    return np.asarray(points[~shapely.contains_xy(maze.roads.surface.area(), to_xy(points))])
