"""A single pair of gates lies far apart through the shape, with its arrows where there is space."""

from random import Random

import pytest
from support.spans import span_shares, sticks_out

from mazeprint.config.values import Size
from mazeprint.grids.catalogue import GRID_NAMES, grid_for
from mazeprint.grids.cut import rectangle_grid
from mazeprint.grids.grid import GridNeeds, distances
from mazeprint.maze.gates import choose_openings
from mazeprint.pipeline.cache import find_maze
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.search.attempts import grid_of
from mazeprint.shapes.shape import Shape


def cut(name, side=16):
    return grid_for(Shape("name", name), "square", Size(side, side), GridNeeds())


def pairs(grid, entrance=None, exit=None, **options):
    for seed in range(12):
        (first,), (second,) = choose_openings(grid, [entrance], [exit], Random(seed), **options)
        yield first, second


@pytest.mark.parametrize("grid", GRID_NAMES)
@pytest.mark.parametrize(("name", "at_sides"), [("moon", False), ("circle", False), ("cat", True)])
def test_a_finished_maze_crosses_its_shape(grid, name, at_sides):
    size = Size(24, 24) if grid == "tiles" else Size(15, 15)
    spec = MazeSpec(Shape("name", name), grid, size=size, seed="far", gates_at_sides=at_sides)
    maze = find_maze(spec).maze
    assert min(span_shares(grid_of(spec, size), maze)) >= 0.65
    assert not any(sticks_out(maze.box, gate, at_sides) for gate in maze.entrances + maze.exits)


@pytest.mark.parametrize("failures", [0, 3, 7, 20])
@pytest.mark.parametrize("size", [Size(2, 2), Size(30, 8), Size(8, 30)])
@pytest.mark.parametrize(("at_sides", "axis"), [(False, 1j), (True, 1)])
def test_a_rectangle_opens_only_where_arrows_have_space(failures, size, at_sides, axis):
    grid = rectangle_grid(size)
    for pair in pairs(grid, at_sides=at_sides, failures=failures):
        assert {gate.outward for gate in pair} <= {axis, -axis}
    for _, exit in pairs(grid, "top-left", at_sides=at_sides, failures=failures):
        assert exit.outward in (axis, -axis)


@pytest.mark.parametrize("name", ["rectangle", "moon", "heart", "star"])
def test_gates_vary_and_keep_reading_order(name):
    grid = cut(name)
    assert len(set(pairs(grid))) >= 3
    for entrance, exit in pairs(grid, at_sides=False):
        assert grid.position(entrance).imag < grid.position(exit).imag
    for entrance, exit in pairs(grid, at_sides=True):
        assert grid.position(entrance).real <= grid.position(exit).real


def test_a_star_keeps_its_points():
    grid = cut("star")
    points = [complex(*xy) for xy in grid.silhouette.convex_hull.exterior.coords]
    for pair in pairs(grid):
        assert min(abs(end - point) for gate in pair for end in gate.ends for point in points) > 0.5


@pytest.mark.parametrize("place", ["top", "left", "center"])
def test_a_free_gate_goes_far_from_a_placed_one(place):
    grid = cut("moon", 20)
    for free, placed in pairs(grid, exit=place):
        steps = distances(grid.neighbours, [placed.cell])
        assert steps[free.cell] >= 0.65 * max(steps)


def test_gates_come_nearer_after_many_failures():
    grid = cut("moon", 20)

    def steps(failures):
        found = pairs(grid, failures=failures)
        return [distances(grid.neighbours, [first.cell])[second.cell] for first, second in found]

    assert max(steps(8)) < min(steps(0))
