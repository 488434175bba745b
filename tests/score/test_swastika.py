from random import Random

import numpy as np
import pytest
from scipy.ndimage import binary_erosion

from mazeprint.config.values import Size
from mazeprint.grids.cut import rectangle_grid
from mazeprint.maze.carvers import CARVERS
from mazeprint.maze.carving import carve
from mazeprint.maze.gates import Gates, choose_openings
from mazeprint.score.swastika import find_swastikas


def stencils():
    """On a bitmap with two pixels to a cell: arms of one to three cells, in either hand."""
    for arm in 2, 4, 6:
        quarter = np.zeros((2 * arm + 1,) * 2, dtype=bool)
        quarter[: arm + 1, arm] = quarter[0, arm : arm + 3] = True
        whole = sum(np.rot90(quarter, turn) for turn in range(4)) > 0
        yield from (whole, np.fliplr(whole))


def count_in_walled(cells, passages):
    spots = (2 * np.array(cells)).astype(int)
    ways = np.zeros(spots.max(axis=0) + 2, dtype=bool)
    ways[tuple(spots.T)] = ways[tuple((spots[np.array(passages)].sum(axis=1) // 2).T)] = True
    return sum(
        binary_erosion(ink, stencil).sum() for ink in (ways, ~ways) for stencil in stencils()
    )


def test_the_detector_finds_all_that_a_stencil_does():
    grid, rng, marked = rectangle_grid(Size(16, 16)), Random(0), 0
    for _ in range(150):
        gates = Gates(*choose_openings(grid, [None], [None], rng), 0, 0, False)
        passages = carve(grid, gates, CARVERS["kruskal"], rng).passages()
        if count_in_walled([(cell.real, cell.imag) for cell in grid.centres], passages):
            marked += 1
            assert find_swastikas(grid, passages)
    assert marked >= 10


@pytest.mark.parametrize("algorithm", ["kruskal", "prim", "wilson"])
def test_no_shipped_maze_has_one(build, algorithm):
    built = build({"size": 30, "count": 10, "algorithm": algorithm}, solutions="none")
    assert any("forms a swastika" in puzzle["rejected"] for puzzle in built.puzzles)
    assert not any(count_in_walled(maze["cells"], maze["passages"]) for maze in built.mazes)


def test_none_among_tiles(build):
    built = build({"size": 61, "grid": "tiles", "count": 8}, solutions="none")
    for maze in built.mazes:
        ways = np.array([[tile == "." for tile in row] for row in maze["tiles"]])
        for ink in ways, ~ways:
            standing_clear = binary_erosion(~ink, np.array([[1, 0, 1], [0, 0, 0], [1, 0, 1]]))
            assert not any((binary_erosion(ink, s) & standing_clear).any() for s in stencils())
