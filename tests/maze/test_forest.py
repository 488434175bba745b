"""On a grid of 3x3 cells, numbered in reading order:  0 1 2 / 3 4 5 / 6 7 8."""

import pytest

from mazeprint.config.values import Size
from mazeprint.grids.blocked import blocked_grid
from mazeprint.grids.cut import rectangle_grid
from mazeprint.grids.grid import Opening
from mazeprint.maze.forest import ROOT, UNCARVED, Forest
from mazeprint.maze.gates import Gates
from mazeprint.shapes.tiles import Tiles

WALLED = rectangle_grid(Size(3, 3))
BLOCKED = blocked_grid(Tiles(("BBBBB", "BWWWB", "BWWWB", "BWWWB", "BBBBB")))


def forest_on(grid, entrances=(0,), exits=(8,), connect_all=False):
    openings = (tuple(map(Opening, cells)) for cells in (entrances, exits))
    return Forest(grid, Gates(*openings, 0, 0, connect_all))


@pytest.fixture
def forest():
    """The solution 0 1 2 5 8, and a wrong branch 3 that splits into 4 and 6."""
    forest = forest_on(WALLED)
    for cell, parent in {1: 0, 2: 1, 5: 2, 8: 5, 3: 0, 4: 3, 6: 3}.items():
        forest.link(cell, parent)
    forest.keep_changes()
    return forest


def test_the_start_and_each_false_gate_is_a_root():
    assert forest_on(WALLED, (0, 2), (8, 6)).roots == [0, 2, 6]
    assert forest_on(WALLED, (0, 2), (8, 6), connect_all=True).roots == [0]
    assert forest_on(WALLED).parent == [ROOT] + [UNCARVED] * 8


def test_a_tree_can_be_walked_both_ways(forest):
    assert forest.path_to_root(8) == [8, 5, 2, 1, 0]
    assert sorted(forest.children(3)) == [4, 6]
    assert sorted(forest.subtree(1)) == [1, 2, 5, 8]
    assert sorted(forest.passages()) == [(0, 1), (0, 3), (1, 2), (2, 5), (3, 4), (3, 6), (5, 8)]
    assert list(map(tuple, forest.passage_array().tolist())) == forest.passages()
    assert forest.has_link(3, 4) and forest.has_link(4, 3) and not forest.has_link(4, 5)
    assert forest.ways_from(4) == [7]


def test_reattaching_turns_a_path_round_and_keeps_every_cell(forest):
    forest.reattach([5, 2], 4)
    assert forest.path_to_root(8) == [8, 5, 4, 3, 0]
    assert forest.path_to_root(2) == [2, 5, 4, 3, 0]
    assert not forest.has_link(1, 2)
    assert len(forest.subtree(0)) == 8


def test_undo_goes_back_to_what_was_last_kept(forest):
    forest.link(7, 4)
    forest.keep_changes()
    kept = forest.parent.copy()
    forest.reattach([5, 2], 4)
    forest.link(5, 2)
    forest.touched.clear()
    forest.undo()
    assert forest.parent == kept
    assert {1, 2, 4, 5} <= set(forest.touched), "the scorer must add these up again"


def test_among_blocks_no_way_may_touch_another():
    forest = forest_on(BLOCKED)
    forest.link(1, 0)
    forest.link(4, 1)
    assert forest.ways_from(0) == []  # Cell 3 would make an open square of four.
    forest.link(5, 4)
    assert forest.ways_from(4) == [7]
    forest.link(7, 4)
    assert forest.ways_from(7) == [6]
    forest.link(3, 4)
    assert forest.ways_from(7) == []
