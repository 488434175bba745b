"""Whatever a swap does, the forest stays a sound maze and its running score stays right."""

from random import Random
from statistics import mean, median

import pytest
from support.rules import assert_corridors_apart

from mazeprint.config.values import Size
from mazeprint.grids.catalogue import grid_for
from mazeprint.grids.grid import GridNeeds
from mazeprint.maze.carvers import CARVERS
from mazeprint.maze.carving import carve
from mazeprint.maze.forest import ROOT
from mazeprint.maze.gates import Gates, choose_openings
from mazeprint.maze.tiles import finish_tile_maze
from mazeprint.score.scorer import Scorer
from mazeprint.search.swaps import BlockSwapper, Swapper
from mazeprint.shapes.shape import Shape


def carved(name, side, gates, rng, places=(None, None)):
    grid = grid_for(Shape("name", "rectangle"), name, Size(side, side), GridNeeds())
    openings = choose_openings(grid, [places[0]] * gates, [places[1]] * gates, rng)
    return carve(grid, Gates(*openings, 0, 0, False), CARVERS["runs"], rng)


def passages(forest):
    return set(map(frozenset, forest.passages()))


def assert_is_a_maze(forest):
    reached = [cell for root in forest.roots for cell in forest.subtree(root)]
    assert sorted(reached) == [cell for cell, up in enumerate(forest.parent) if up >= ROOT]
    assert all(forest.parent[root] == ROOT for root in forest.roots)
    assert forest.path_to_root(forest.gates.goal)[-1] == forest.gates.start


@pytest.mark.parametrize("gates", [1, 2])
@pytest.mark.parametrize("grid", ["square", "hex"])
def test_a_swap_opens_one_wall_and_closes_one_passage(grid, gates):
    rng = Random(1)
    forest = carved(grid, 9, gates, rng)
    swapper, routes = Swapper(forest, rng), set()
    for step in range(200):
        before = passages(forest)
        moved = swapper.lengthen(5) if step % 4 == 0 else swapper.try_a_swap()
        assert len(before - passages(forest)) == len(passages(forest) - before) == int(moved)
        assert_is_a_maze(forest)
        forest.keep_changes()
        swapper.note_solution()
        routes.add(tuple(forest.path_to_root(forest.gates.goal)))
    assert len(routes) > 20


@pytest.mark.parametrize("wanted", [-8, 8])
def test_lengthen_moves_the_solution_by_about_what_is_wanted(wanted):
    rng, changes = Random(2), []
    for _ in range(200):
        forest = carved("square", 14, 1, rng, ("top", "bottom"))
        before = len(forest.path_to_root(forest.gates.goal))
        Swapper(forest, rng).lengthen(wanted)
        changes.append(len(forest.path_to_root(forest.gates.goal)) - before)
    assert mean(change * wanted > 0 for change in changes) > 0.7
    assert 0.5 <= median(changes) / wanted <= 2


def test_a_swap_among_given_cells_opens_a_wall_there():
    rng = Random(3)
    forest, cells = carved("square", 10, 1, rng), [44, 45, 54, 55]
    before = passages(forest)
    assert Swapper(forest, rng).try_swap_among(cells)
    (opened,) = passages(forest) - before
    assert opened & set(cells)


@pytest.mark.parametrize("gates", [1, 2])
def test_moving_blocks_never_lets_corridors_touch(gates):
    rng = Random(4)
    forest = carved("tiles", 19, gates, rng)
    swapper, seen = BlockSwapper(forest, rng), set()
    for _ in range(60):
        before = forest.parent.copy()
        if not swapper.try_a_swap():
            assert forest.parent == before
        assert_is_a_maze(forest)
        forest.keep_changes()
        swapper.note_solution()
        seen.add(rows := finish_tile_maze(forest.grid, forest.gates, forest.passages()).tiles)
        assert_corridors_apart(rows)
    assert len(seen) > 20


@pytest.mark.parametrize(("grid", "mover"), [("square", Swapper), ("tiles", BlockSwapper)])
def test_the_running_score_equals_a_fresh_one(grid, mover):
    rng = Random(5)
    forest = carved(grid, 15, 2, rng)
    swapper, scorer = mover(forest, rng), Scorer(forest)
    for step in range(120):
        swapper.try_a_swap()
        scorer.measure()
        if step % 3 == 1:
            forest.undo()
        elif step % 3 == 2:
            scorer.undo()
        forest.keep_changes()
        swapper.note_solution()
        assert scorer.measure() == Scorer(forest).measure()
