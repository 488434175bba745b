"""The solver, the carvers and the choice of gates, each by itself."""

from random import Random
from statistics import mean

import pytest

from mazeprint.config.values import Size
from mazeprint.grids.cut import rectangle_grid
from mazeprint.grids.grid import UNREACHED, adjacency_list, distances, solve
from mazeprint.maze.carvers import CARVERS
from mazeprint.maze.carving import carve
from mazeprint.maze.finishing import finish
from mazeprint.maze.gates import Gates, choose_openings

GRID = rectangle_grid(Size(21, 21))


def carved(algorithm, seed=0):
    rng = Random(seed)
    gates = Gates(*choose_openings(GRID, [None], [None], rng), 0, 0, False)
    return gates, carve(GRID, gates, CARVERS[algorithm], rng).passages()


def test_the_solver_gives_a_shortest_route_for_every_gate_that_connects():
    graph = adjacency_list(9, [(0, 1), (1, 2), (2, 3), (3, 4), (1, 4), (4, 5), (3, 6), (7, 8)])
    assert distances(graph, [0]) == [0, 1, 2, 3, 2, 3, 4, UNREACHED, UNREACHED]
    assert solve(graph, [0, 7], [6, 5]) == [[0, 1, 4, 5], [0, 1, 2, 3, 6]]


@pytest.mark.parametrize(
    ("algorithm", "dead_ends"),
    [
        ("backtracker", 0.10),
        ("runs", 0.10),
        ("hunt-and-kill", 0.10),
        ("wilson", 0.29),
        ("kruskal", 0.30),
        ("prim", 0.32),
    ],
)
def test_each_carver_has_the_known_share_of_dead_ends(algorithm, dead_ends):
    graphs = (adjacency_list(441, carved(algorithm, seed)[1]) for seed in range(5))
    found = mean(len(links) == 1 for graph in graphs for links in graph)
    assert found == pytest.approx(dead_ends, abs=0.025)


def test_no_two_carvers_are_the_same_and_runs_go_straightest():
    def straight(passages):
        graph = adjacency_list(441, passages)
        return mean(len(links) == 2 and sum(links) == 2 * cell for cell, links in enumerate(graph))

    mazes = {name: carved(name)[1] for name in CARVERS}
    assert len(set(map(frozenset, mazes.values()))) == len(CARVERS)
    assert straight(mazes["runs"]) > 1.2 * straight(mazes["backtracker"])


@pytest.mark.parametrize(
    ("place", "point"),
    [
        ("top", 10.5),
        ("top-right", 21),
        ("right", 21 + 10.5j),
        ("bottom-right", 21 + 21j),
        ("bottom", 10.5 + 21j),
        ("bottom-left", 21j),
        ("left", 10.5j),
        ("top-left", 0),
        ("center", 10.5 + 10.5j),
    ],
)
def test_each_place(place, point):
    for seed in range(3):
        (opening,), _ = choose_openings(GRID, [place], [None], Random(seed))
        assert abs(GRID.position(opening) - point) < 3


@pytest.mark.parametrize(("size", "along"), [(Size(21, 21), 1j), (Size(30, 10), 1)])
def test_a_maze_runs_from_the_top_or_if_wide_from_the_left(size, along):
    grid = rectangle_grid(size)
    for seed in range(8):
        (entrance,), (exit,) = choose_openings(grid, [None], [None], Random(seed))
        across = (grid.position(exit) - grid.position(entrance)) / along
        assert across.real > 0.8 * max(size)


def test_labels_read_from_left_to_right():
    for gates in choose_openings(GRID, [None] * 3, [None] * 3, Random(0)):
        across = [GRID.position(opening).real for opening in gates]
        assert across == sorted(across)


def test_a_finished_maze_knows_its_degrees_and_its_clearances():
    gates, passages = carved("runs")
    maze = finish(GRID, gates, passages)
    assert maze.degrees().sum() == 2 * len(passages) + 2
    assert maze.clearances([gates.start]) == pytest.approx([0.32])
    assert maze.fingerprint() == finish(GRID, gates, passages[::-1]).fingerprint()
    assert maze.fingerprint() != finish(GRID, *carved("runs", seed=1)).fingerprint()
