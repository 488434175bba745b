"""With several routes, the running score is that of the same passages scored from scratch."""

from collections import Counter
from itertools import chain
from random import Random

import pytest

import mazeprint
from mazeprint.config.values import Size
from mazeprint.grids.catalogue import grid_for
from mazeprint.grids.grid import GridNeeds, graph_of
from mazeprint.maze.carvers import CARVERS
from mazeprint.maze.carving import carve
from mazeprint.maze.gates import Gates, choose_openings
from mazeprint.maze.loops import Loops
from mazeprint.score.shortest import RoutesScorer, measure_shortest
from mazeprint.search.swaps import BlockSwapper, Swapper
from mazeprint.shapes.shape import Shape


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
        swapper.move()
        seen.add(running := scorer.measure())
        passages = scorer.passages()
        assert passages == RoutesScorer(forest, loops).passages()
        graph = graph_of(len(grid.centres), passages)
        assert running == measure_shortest(grid, forest.gates, graph)
        if rng.random() < 0.5:
            forest.undo()
        forest.keep()
        swapper.note_solution()
    assert len(seen) > 30


@pytest.mark.parametrize("section", [{"loops": 1}, {"loops": 0.3}, {"exits": 3, "connect": "all"}])
def test_dead_ends_are_those_of_the_printed_maze(section):
    (maze,) = mazeprint.generate({"seed": "x", "sections": [section | {"size": 12}]})
    sides = Counter([*chain(*maze.passages), *maze.entrances, *maze.exits])
    assert maze.metrics["dead_ends"] == list(sides.values()).count(1)
