"""With several routes, the running score is that of the same passages scored from scratch."""

from collections import Counter
from dataclasses import replace
from itertools import chain
from random import Random

import pytest

import mazeprint
from mazeprint.config.values import Size
from mazeprint.grids.catalogue import grid_for
from mazeprint.grids.grid import GridNeeds, adjacency_list, solve
from mazeprint.maze.carvers import CARVERS
from mazeprint.maze.carving import carve
from mazeprint.maze.gates import Gates, choose_openings
from mazeprint.maze.loops import Loops
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.score.scorer import Scorer, count_dead_ends
from mazeprint.score.shortest import RoutesScorer, breadth_first, measure_own
from mazeprint.search.carved import make_maze
from mazeprint.search.swaps import BlockSwapper, Swapper
from mazeprint.shapes.shape import Shape


def measure_shortest(grid, gates, graph):
    entrances, exits = gates.entrance_and_exit_cells
    route = solve(graph, entrances, exits)[0]
    pair = entrances.index(route[0]), exits.index(route[-1])
    scored = Gates(gates.entrances, gates.exits, *pair, gates.connect_all)
    metrics = Scorer(breadth_first(grid, scored, graph, route)).measure()
    return metrics._replace(dead_ends=count_dead_ends(graph, gates))


@pytest.mark.parametrize(
    ("name", "gates", "share", "connect_all"),
    [
        ("square", 1, 0.1, False),
        ("square", 1, 1, False),
        ("square", 3, 0.5, False),
        ("square", 3, 0, True),
        ("square", 3, 0.6, True),
        ("hex", 2, 0.4, False),
        ("tiles", 2, 0, True),
    ],
)
def test_the_running_score_equals_one_from_scratch(name, gates, share, connect_all):
    rng, side = Random(6), 17 if name == "tiles" else 11
    grid = grid_for(Shape("name", "rectangle"), name, Size(side, side), GridNeeds())
    openings = choose_openings(grid, [None] * gates, [None] * gates, rng)
    forest = carve(grid, Gates(*openings, 0, 0, connect_all), CARVERS["runs"], rng)
    loops = Loops(share, grid, rng)
    swapper = (BlockSwapper if grid.is_blocked else Swapper)(forest, rng)
    scorer, seen = RoutesScorer(forest, loops), set()
    for _ in range(150):
        swapper.try_a_swap()
        seen.add(running := scorer.measure())
        passages = scorer.passages()
        assert passages == RoutesScorer(forest, loops).passages()
        graph = adjacency_list(len(grid.centres), passages)
        assert running == measure_shortest(grid, forest.gates, graph)
        if rng.random() < 0.5:
            forest.undo()
        forest.keep_changes()
        swapper.note_solution()
    assert len(seen) > 30


@pytest.mark.parametrize("section", [{"loops": 1}, {"loops": 0.3}, {"exits": 3, "connect": "all"}])
def test_dead_ends_are_those_of_the_printed_maze(section):
    (maze,) = mazeprint.generate({"seed": "x", "sections": [section | {"size": 12}]})
    sides = Counter([*chain(*maze.passages), *maze.entrances, *maze.exits])
    assert maze.metrics["dead_ends"] == list(sides.values()).count(1)


def test_a_walk_is_measured_as_its_way_with_no_detours_but_for_its_length():
    maze = make_maze(MazeSpec(size=Size(8, 8))).maze
    way = maze.solution
    at, aside = next(
        (n, c) for n, cell in enumerate(way) for c in maze.graph()[cell] if c not in way
    )
    walked = replace(maze, routes=((*way[: at + 1], aside, *way[at:]),))
    assert measure_own(walked) == measure_own(maze)._replace(solution_length=len(way) + 2)
