"""One road with no forks. It is measured like any maze, but it need meet no floor."""

import math
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np
import shapely

from mazeprint.grids.grid import Opening
from mazeprint.kinds.road.meander import meander
from mazeprint.maze.finished import FinishedMaze, Gate
from mazeprint.maze.gates import Gates
from mazeprint.puzzles.spec import Maker, MazeSpec, ScoredMaze, Space
from mazeprint.score.metrics import Metrics, share_of_words
from mazeprint.score.shortest import bare_grid, measure_shortest
from mazeprint.support.geometry import Box, Lines, pair_array, snapped

# In cells, of which the road is 0.7 wide. Each pair runs from beginner to expert.
_ACROSS = 6.8, 13.5  # The side of a square as large as its box.
_RADII = 1.1, 0.55
_WIDEST_BEND = 0.16  # Of the box. In a small one, wider bends would leave only one line to take.
_LEAST_ACROSS, _NARROWEST, _LONGEST = 4.5, 3.2, 2.2  # The last is one side over the other.
_NO_PAGE = Space(_ACROSS[1], _ACROSS[1])


class _RoadPlan(NamedTuple):
    width: float
    height: float
    radius: float  # Of the tightest bend.

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)


def _road_plan(spec: MazeSpec) -> _RoadPlan:
    """The box has the room's proportions. The fewer its cells, the wider the road is printed."""
    space = spec.space or _NO_PAGE
    share = min(1, max(0, share_of_words(spec.difficulty.value)))
    proportions = min(_LONGEST, max(1 / _LONGEST, space.columns / space.rows))
    stretch = math.sqrt(proportions)
    held = min(space.columns / stretch, space.rows * stretch)
    finest = min(held, _ACROSS[1])
    coarsest = min(finest, max(_LEAST_ACROSS, finest * _ACROSS[0] / _ACROSS[1]))
    across = max(_between(coarsest, finest, share), _NARROWEST * max(stretch, 1 / stretch))
    width, height = (math.floor(100 * side) / 100 for side in (across * stretch, across / stretch))
    return _RoadPlan(width, height, min(_between(*_RADII, share), _WIDEST_BEND * across))


def _between(first: float, last: float, share: float) -> float:
    return first * math.pow(last / first, share)


class RoadMaker(Maker[bool]):
    """Winds one road through a box that suits the page."""

    key = "road"

    def make(self, spec: MazeSpec) -> ScoredMaze:
        (width, height, radius), rng = _road_plan(spec), Random(spec.seed)
        if spec.gates_at_sides:
            line = 1j * meander(height, width, radius, rng).conj()
        else:
            line = meander(width, height, radius, rng)
        ahead, cells = 1 if spec.gates_at_sides else 1j, np.round(line[1:-1], 3)
        maze = FinishedMaze(
            cells=cells,
            passages=pair_array(pairwise(range(len(cells)))),
            entrances=(_gate(0, line[0], -ahead),),
            exits=(_gate(len(cells) - 1, line[-1], ahead),),
            routes=(tuple(range(len(cells))),),
            silhouette=Lines.of_area(shapely.box(0, 0, width, height)),
            ink=Lines.of([]),
        )
        return ScoredMaze(maze, _metrics(maze))

    def likely_box(self, spec: MazeSpec) -> Box:
        return _road_plan(spec).box


def _gate(cell: int, mouth: complex, outward: complex) -> Gate:
    left, right = (snapped(complex(mouth + side * outward)) for side in (-0.5j, 0.5j))
    return Gate(cell, (left, right), complex(outward), solves=True)


def _metrics(maze: FinishedMaze) -> Metrics:
    count, graph = len(maze.cells), maze.graph()
    gates = Gates.of_one_pair(Opening(0), Opening(count - 1))
    direct = float(abs(maze.cells[-1] - maze.cells[0])) + 1
    return measure_shortest(bare_grid(maze, graph), gates, graph)._replace(detour=count / direct)
