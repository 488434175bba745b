from statistics import mode

import numpy as np
import pytest

from mazeprint.config.values import Size
from mazeprint.grids.catalogue import grid_for
from mazeprint.grids.grid import OUTSIDE, GridNeeds
from mazeprint.shapes.shape import CIRCLE, RECTANGLE, Shape


@pytest.mark.parametrize(
    ("name", "neighbours"),
    [("square", {4}), ("hex", {6}), ("triangle", {3}), ("contour", {4}), ("organic", {4, 5, 6})],
)
def test_cells_have_an_area_of_about_one_and_their_tilings_neighbours(name, neighbours):
    grid = grid_for(CIRCLE, name, Size(18, 18), GridNeeds())
    assert len(grid.centres) == pytest.approx(grid.silhouette.area, rel=0.1)
    assert mode(map(len, grid.neighbours)) in neighbours
    for opening in grid.openings:
        away = grid.position(opening) - grid.box.centre
        assert opening.outward == pytest.approx(away / abs(away), abs=0.05)
        assert (
            opening.cell in grid.boundary_cells
            and 0.58 <= abs(opening.ends[0] - opening.ends[1]) <= 1.35
        )


@pytest.mark.parametrize("name", ["square", "hex", "tiles"])
def test_a_rectangle_has_its_columns_and_rows(name):
    box = grid_for(RECTANGLE, name, Size(15, 9), GridNeeds()).box
    assert (box.width, box.height) == pytest.approx((15, 9))


def test_a_gate_at_the_center_gets_a_larger_cell():
    plain, roomy = (
        grid_for(RECTANGLE, "square", Size(16, 16), GridNeeds(r)) for r in (False, True)
    )
    assert 2 <= len(plain.centres) - len(roomy.centres) <= 5
    assert len(roomy.neighbours[roomy.middle]) > 4


def test_the_middle_of_a_ring_is_in_the_ring():
    grid = grid_for(Shape("name", "ring"), "square", Size(20, 20), GridNeeds())
    assert abs(grid.centres[grid.middle] - grid.box.centre) == pytest.approx(6.9, abs=1)


@pytest.mark.parametrize("shape", [RECTANGLE, CIRCLE, Shape("name", "heart")])
@pytest.mark.parametrize("side", [9, 14, 20])
def test_triangles_leave_no_stubs_at_the_border(shape, side):
    grid = grid_for(shape, "triangle", Size(side, side), GridNeeds())
    inner = grid.ends[grid.sides[:, 1] != OUTSIDE]
    assert np.abs(inner[:, 1] - inner[:, 0]).min() > 0.4


def test_a_rectangles_contours_have_no_kinks():
    ends = grid_for(RECTANGLE, "contour", Size(15, 9), GridNeeds()).ends
    steps = ends[:, 1] - ends[:, 0]
    assert np.minimum(np.abs(steps.real), np.abs(steps.imag)).max() < 1e-6
