"""One road with no forks. It is measured like any maze, but it need meet no floor."""

from itertools import pairwise
from random import Random

import numpy as np
import shapely

from mazeprint.grids.grid import Opening
from mazeprint.maze.finished import FinishedMaze, Gate
from mazeprint.maze.gates import Gates
from mazeprint.maze.roads.meander import meander
from mazeprint.puzzles.puzzle import ScoredMaze
from mazeprint.puzzles.road_plan import road_plan
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.score.metrics import Metrics
from mazeprint.score.shortest import bare_grid, measure_shortest
from mazeprint.support.geometry import Lines, pair_array, snapped


def single_road(spec: MazeSpec) -> ScoredMaze:
    (width, height, radius), rng = road_plan(spec), Random(spec.seed)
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


def _gate(cell: int, mouth: complex, outward: complex) -> Gate:
    left, right = (snapped(complex(mouth + side * outward)) for side in (-0.5j, 0.5j))
    return Gate(cell, (left, right), complex(outward), solves=True)


def _metrics(maze: FinishedMaze) -> Metrics:
    count, graph = len(maze.cells), maze.graph()
    gates = Gates.of_one_pair(Opening(0), Opening(count - 1))
    direct = float(abs(maze.cells[-1] - maze.cells[0])) + 1
    return measure_shortest(bare_grid(maze, graph), gates, graph)._replace(detour=count / direct)
