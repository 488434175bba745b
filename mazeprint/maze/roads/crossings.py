"""Where one road passes over another."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.maze.finished import Bridge, FinishedMaze
from mazeprint.maze.passages import passage
from mazeprint.maze.roads.network import Network
from mazeprint.support.geometry import Ints, Points, line_array, point_array, to_points, unit

_PAST_A_CORNER = 0.2  # Cells, within which its rounding lies.
_HAIR = 0.002


def with_cells_at_crossings(maze: FinishedMaze) -> tuple[FinishedMaze, Ints]:
    """Each crossing gets two cells in one place, so that both roads run straight through it.

    Also returns these cells: for each crossing, the upper one and the lower.
    """
    if not len(maze.under):
        return maze, np.empty((0, 2), dtype=np.int64)
    passages = [(a, b) for a, b in maze.passages.tolist()]
    lower = [(a, b) for a, b in maze.under.tolist()]
    upper_at = {maze.door(*pair): pair for pair in set(passages) - set(lower)}
    long = [pair for under in lower for pair in (upper_at[maze.door(*under)], under)]
    between = {pair: len(maze.cells) + n for n, pair in enumerate(long)}

    def through(cells: tuple[int, ...]) -> tuple[int, ...]:
        passed = [cells[0]]
        for step in pairwise(cells):
            added = between.get(passage(*step))
            passed += [step[1]] if added is None else [added, step[1]]
        return tuple(passed)

    filled = replace(
        maze,
        cells=np.append(maze.cells, [maze.door(*pair) for pair in long]),
        passages=np.array([step for pair in passages for step in pairwise(through(pair))]),
        routes=tuple(map(through, maze.routes)),
    )
    return filled, np.array(list(between.values())).reshape(-1, 2)


def with_square_corners(
    surface: BaseGeometry, network: Network, curves: Points, twins: Ints, width: float
) -> BaseGeometry:
    """A fork has round corners, so a crossing must not."""
    if not len(twins):
        return surface
    halves = np.flatnonzero(np.isin(network.cell_of, twins))
    own = np.append(halves, halves ^ 1)
    roads = shapely.union_all(shapely.buffer(line_array(curves[own]), width / 2))
    # A diamond takes in the four corners, and stops short of the forks next door.
    middles = point_array(curves[halves, -1])
    around = shapely.union_all(shapely.buffer(middles, width + _PAST_A_CORNER, quad_segs=1))
    return surface.difference(around.difference(roads.buffer(_HAIR)))


def bridges_of(network: Network, curves: Points, twins: Ints) -> tuple[Bridge, ...]:
    def line_through(cell: int) -> Points:
        before, after = curves[network.cell_of == cell]
        return np.append(before, after[-2::-1])

    bridges = []
    for upper, lower in twins.tolist():
        over, under = line_through(upper), line_through(lower)
        meeting = shapely.shortest_line(*line_array(np.array([over, under])))
        middle = complex(to_points(shapely.get_coordinates(meeting))[0])
        bridges.append(Bridge(upper, middle, _heading(over), _heading(under)))
    return tuple(bridges)


def _heading(line: Points) -> complex:
    return complex(unit(line[-1] - line[0]))
