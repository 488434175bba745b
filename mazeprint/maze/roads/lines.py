"""Lines along the middle of a maze's roads."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from mazeprint.maze.finished import FinishedMaze
from mazeprint.support.geometry import Lines, Points

_CORNER = 0.6  # Radians.
_CUT_STEPS = 4  # Of a half, before and after a corner at a junction.
_ALONG_A_CUT = np.linspace(0, 1, 9)[1:-1]


def line_along(maze: FinishedMaze, route: Sequence[int]) -> list[complex]:
    """Through these cells, from the mouth of a gate and to one, where its end cells have them."""
    assert maze.roads
    halves, first_gate = maze.roads.halves, maze.passages.size
    numbers = {(a, b): n for n, (a, b) in enumerate(maze.passages.tolist())}
    through: list[Points] = []
    for here, there in pairwise(route):
        half = (
            2 * numbers[here, there] if (here, there) in numbers else 2 * numbers[there, here] + 1
        )
        through += [halves[half, ::-1], halves[half ^ 1]]
    gates = [gate for gate in maze.entrances + maze.exits if gate.opening]
    ways_in = list(zip(gates, halves[first_gate:], strict=True))
    start = [half for gate, half in ways_in if gate.cell == route[0] and gate in maze.entrances]
    finish = [half for gate, half in ways_in if gate.cell == route[-1] and gate in maze.exits]
    hub_at = maze.cells[[route[0]]], maze.cells[[route[-1]]]
    pieces = [start[0] if start else hub_at[0], *through, finish[0][::-1] if finish else hub_at[1]]
    crossings = [_across(*pair) for pair in zip(pieces[::2], pieces[1::2], strict=True)]
    return list(np.concatenate([crossings[0], *(points[1:] for points in crossings[1:])]).tolist())


def lines_of_passages(maze: FinishedMaze, chosen: np.ndarray) -> Lines:
    """From hub to hub, for each passage that the mask has."""
    assert maze.roads
    halves = maze.roads.halves[: maze.passages.size]
    return Lines.of(np.hstack([halves[::2, ::-1], halves[1::2, 1:]])[chosen])


def _across(inward: Points, outward: Points) -> Points:
    """One cell. Where the way turns off at a junction, it takes the corner in a curve."""
    hub = inward[-1]
    is_whole = len(inward) > 1 and len(outward) > 1
    if not is_whole or abs(np.angle((outward[1] - hub) * np.conj(hub - inward[-2]))) < _CORNER:
        return np.append(inward, outward[1:])
    before, after, along = inward[:-_CUT_STEPS], outward[_CUT_STEPS:], _ALONG_A_CUT
    curve = (1 - along) ** 2 * before[-1] + 2 * along * (1 - along) * hub + along**2 * after[0]
    return np.concatenate([before, curve, after])
