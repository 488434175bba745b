"""Points on and beside a maze's roads, at which its print can be checked."""

import numpy as np
import shapely

from mazeprint.maze.finished import FinishedMaze
from mazeprint.maze.roads.network import directions
from mazeprint.support.geometry import Points, to_xy

_MOST_VERGE_POINTS = 200
_OFF_THE_MIDDLE = 0.65  # Of a road's width: halfway across the narrowest verge.


def road_points(maze: FinishedMaze) -> Points:
    """Every dead end, for whatever blocks a road cuts off one of them, or else a gate."""
    gates = [gate.cell for gate in maze.entrances + maze.exits]
    return maze.cells[[*gates, *np.flatnonzero(maze.degrees() == 1).tolist()]]


def verge_points(maze: FinishedMaze) -> Points:
    """A sample, from both sides of the roads."""
    assert maze.roads
    halves = maze.roads.halves[: maze.passages.size : 2]
    halves = halves[:: 1 + 2 * len(halves) // _MOST_VERGE_POINTS]
    aside = 1j * directions(halves[:, 1] - halves[:, 0]) * _OFF_THE_MIDDLE * maze.roads.width
    points = np.append(halves[:, 0] + aside, halves[:, 0] - aside)
    # At a fork or a plaza, what is beside one road is the surface of another.
    return np.asarray(points[~shapely.contains_xy(maze.roads.surface.area(), to_xy(points))])
