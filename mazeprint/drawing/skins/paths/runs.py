"""Follows the middle lines of a maze's ways, for marks along them and at their dead ends."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple, Self

import numpy as np
import shapely

from mazeprint.drawing.skins.paths.brush import Floats
from mazeprint.maze.finished import FinishedMaze
from mazeprint.maze.roads.network import directions
from mazeprint.support.geometry import Ints, Lines, Points, multiline, unit

_TANGENT_SPAN = 0.04  # Cells each way.
_GAP_BETWEEN_RUNS = 1.0  # Cells, on the one scale along which all runs are measured.


class DeadEnds(NamedTuple):
    hubs: Points
    ahead: Points  # The direction in which each way would go on.
    halves: Ints  # The index of the half that leads to each.


def cells_of_halves(maze: FinishedMaze) -> Ints:
    """Return the cell to which each of the roads' halves leads."""
    gates = [gate.cell for gate in maze.entrances + maze.exits if gate.opening]
    return np.append(maze.passages, gates).astype(np.int64)


def dead_ends(maze: FinishedMaze) -> DeadEnds:
    assert maze.roads
    own = np.flatnonzero(maze.degrees()[cells_of_halves(maze)] == 1)
    halves = maze.roads.halves[own]
    return DeadEnds(halves[:, -1], directions(halves[:, -1] - halves[:, -2]), own)


@dataclass(frozen=True, eq=False)
class Runs:
    """Long lines, measured end to end on one scale, so that marks are set along all at once."""

    lines: Lines
    distances: Floats  # Of each point.

    @classmethod
    def along(cls, lines: Lines) -> Self:
        steps = np.abs(np.diff(lines.points, prepend=0))
        steps[np.cumsum(lines.lengths) - lines.lengths] = _GAP_BETWEEN_RUNS
        return cls(lines, np.cumsum(steps))

    @classmethod
    def of_ways(
        cls, maze: FinishedMaze, short_by: float, past_gates: float, *, to_decks: bool = False
    ) -> Self:
        """Return the middle lines. The straightest runs through a junction, and the others stop
        short of it. A line also stops on either side of a bridge that it passes under: at
        the door of its cell, or with `to_decks` at the edge of its deck."""
        assert maze.roads
        halves, cell_of = maze.roads.halves, cells_of_halves(maze)
        # The lower road's cell at a crossing follows the upper road's.
        is_whole = ~np.isin(cell_of, [bridge.upper + 1 for bridge in maze.roads.bridges])
        is_whole &= ~np.isin(np.arange(len(halves)) // 2, _passages_to_the_center(maze))
        pieces = []
        for bridge in maze.roads.bridges if to_decks else ():
            for door in halves[cell_of == bridge.upper + 1, 0]:
                deck = bridge.middle + unit(door - bridge.middle) * maze.roads.width / 2
                pieces.append(np.array([door, deck]))
        for half in [half for half in _branches(maze, cell_of) if is_whole[half]]:
            is_whole[half] = False
            pieces.append(halves[half, np.abs(halves[half] - halves[half, -1]) >= short_by])
        gates = [gate for gate in maze.entrances + maze.exits if gate.opening]
        for gate, mouth in zip(gates, halves[maze.passages.size :, 0], strict=True):
            pieces.append(np.array([mouth, mouth + unit(gate.outward) * past_gates]))
        strings = [*shapely.get_parts(multiline(np.round(halves[is_whole], 4)))]
        strings += [
            shapely.LineString(np.round([piece.real, piece.imag], 4).T)
            for piece in pieces
            if len(piece) > 1
        ]
        merged = shapely.get_parts(shapely.line_merge(shapely.multilinestrings(strings)))
        return cls.along(Lines.of_strings(merged))

    def every(self, pitch: float) -> Floats:
        """Return distances about this far apart, with half a step at either end of each run."""
        stops = np.cumsum(self.lines.lengths)
        first, last = self.distances[stops - self.lines.lengths], self.distances[stops - 1]
        counts = np.rint((last - first) / pitch).astype(np.int64)
        run = np.repeat(np.arange(len(counts)), counts)
        turn = np.arange(len(run)) - (np.cumsum(counts) - counts)[run]
        return np.asarray(first[run] + (turn + 0.5) * (last - first)[run] / counts[run])

    def at(self, distances: Floats) -> Points:
        """Return the points at these distances. One just past the end of a run is held there."""
        stops = np.cumsum(self.lines.lengths)
        first, last = self.distances[stops - self.lines.lengths], self.distances[stops - 1]
        run = np.searchsorted(last[:-1] + _GAP_BETWEEN_RUNS / 2, distances)
        held = np.clip(distances, first[run], last[run])
        return np.asarray(np.interp(held, self.distances, self.lines.points))

    def heading(self, distances: Floats) -> Points:
        return directions(self.at(distances + _TANGENT_SPAN) - self.at(distances - _TANGENT_SPAN))


def _passages_to_the_center(maze: FinishedMaze) -> Ints:
    """Return the passages that meet at a gate in the center, whose marker needs a bare floor."""
    centers = [gate.cell for gate in maze.entrances + maze.exits if not gate.opening]
    return np.flatnonzero(np.isin(maze.passages, centers).any(axis=1))


def _branches(maze: FinishedMaze, cell_of: Ints) -> list[int]:
    """Return the halves that join a junction from the side."""
    assert maze.roads
    halves = maze.roads.halves
    headings, at_cell = directions(halves[:, -1] - halves[:, -2]).tolist(), defaultdict(list)
    for half in np.flatnonzero(np.bincount(cell_of)[cell_of] > 2).tolist():
        at_cell[cell_of[half]].append(half)
    branches = []
    for own in at_cell.values():
        through = min(combinations(own, 2), key=lambda p: abs(headings[p[0]] + headings[p[1]]))
        branches += [half for half in own if half not in through]
    return branches
