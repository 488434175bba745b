"""Scores a maze that is more than one route in a tree: by its shortest route, and the
breadth-first tree from that route's entrance."""

from functools import lru_cache
from itertools import pairwise

import shapely

from mazeprint.grids.grid import Grid, Opening
from mazeprint.maze.blocks import tile_maze
from mazeprint.maze.finished import FinishedMaze, Gate
from mazeprint.maze.forest import UNCARVED, Forest
from mazeprint.maze.gates import Gates
from mazeprint.maze.solver import Graph, solve
from mazeprint.score.metrics import Metrics, Scorer, count_dead_ends
from mazeprint.shapes.tiles import Tiles


def measure_shortest(grid: Grid, gates: Gates, graph: Graph) -> Metrics:
    entrances, exits = gates.cells
    route = solve(graph, entrances, exits, shortest_only=True)[0]
    pair = entrances.index(route[0]), exits.index(route[-1])
    scored = Gates(gates.entrances, gates.exits, *pair, gates.connect_all)
    metrics = Scorer(breadth_first(grid, scored, graph, route)).measure()
    return metrics._replace(dead_ends=count_dead_ends(graph, gates))


@lru_cache(maxsize=8)
def solve_and_measure(tiles: Tiles) -> tuple[FinishedMaze, Metrics]:
    """Of a tile file that is a finished maze."""
    maze = tile_maze(tiles)
    route = list(maze.solution)
    graph = maze.graph()
    grid = bare_grid(maze, graph)
    entrances = _true_then_false(route[0], maze.entrances)
    exits = _true_then_false(route[-1], maze.exits)
    forest = breadth_first(grid, Gates(entrances, exits, 0, 0, connect_all=False), graph, route)
    across = grid.centres[route[-1]] - grid.centres[route[0]]
    metrics = Scorer(forest, direct=round(abs(across.real) + abs(across.imag)) + 1).measure()
    return maze, metrics._replace(dead_ends=int((maze.degrees() == 1).sum()))


def _true_then_false(true_cell: int, gates: tuple[Gate, ...]) -> tuple[Opening, ...]:
    """Any other gate that solves is left out, since it is no decoy."""
    false_cells = [gate.cell for gate in gates if not gate.solves]
    return tuple(map(Opening, dict.fromkeys([true_cell, *false_cells])))


def bare_grid(maze: FinishedMaze, graph: Graph) -> Grid:
    """For scoring a maze that was carved on none."""
    return Grid(
        centres=maze.cells.tolist(),
        neighbours=list(map(tuple, graph)),
        openings=[],
        rim=frozenset(),
        silhouette=shapely.Polygon(),
    )


def breadth_first(grid: Grid, gates: Gates, graph: Graph, route: list[int]) -> Forest:
    forest = Forest(grid, gates)
    parent, queue = forest.parent, list(forest.roots)
    for cell in queue:
        for other in graph[cell]:
            if parent[other] == UNCARVED:
                parent[other] = cell
                queue.append(other)
    for before, cell in pairwise(route):  # Of two equally short routes, the one in the key.
        parent[cell] = before
    return forest
