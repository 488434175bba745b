"""Grids that run through a picture."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw
from support.clip_art import creature

from mazeprint.config.values import Size
from mazeprint.grids.art_grid import art_grid, suited_tilings
from mazeprint.grids.catalogue import SUITED, grid_for
from mazeprint.grids.cut import rectangle_grid
from mazeprint.grids.grid import GridNeeds, distances
from mazeprint.grids.tilings import TILINGS
from mazeprint.maze.gates import choose_openings
from mazeprint.shapes.art.artwork import artwork_of
from mazeprint.shapes.art.fields import dissect
from mazeprint.shapes.shape import Shape
from mazeprint.support.geometry import point_array


def dissected(image, side=16):
    return dissect(artwork_of(image, 256), side / 256)


@pytest.fixture(scope="module")
def picture():
    return dissected(creature())


@pytest.mark.parametrize("tiling", TILINGS)
def test_the_maze_fills_the_fields_and_leaves_the_eyes(picture, tiling):
    grid = art_grid(picture, tiling, GridNeeds())
    eyes = shapely.union_all([piece.area for piece in picture.pieces if not piece.is_field])
    assert grid.linework.body.intersection(eyes).area < 0.01 < 1 < eyes.area
    assert grid.linework.body.area > 0.95 * picture.silhouette.area
    assert min(distances(grid.neighbours, [0])) == 0


@pytest.mark.parametrize("tiling", TILINGS)
def test_a_bold_line_has_a_few_doors_each_one_corridor_wide(picture, tiling):
    grid = art_grid(picture, tiling, GridNeeds())
    belly = min(picture.fields, key=lambda field: field.area.area).area
    assert 3 <= len(grid.bold_doors) <= belly.length / 3
    for pair in grid.bold_doors:
        door = grid.ends[grid.in_door & (np.sort(grid.sides) == pair).all(axis=1)]
        assert 0.6 < np.abs(np.diff(door)).sum() < 1.4


def test_a_stripe_that_cuts_the_maze_in_two_is_crossed():
    image = Image.new("RGBA", (300, 300))
    ImageDraw.Draw(image).rectangle((10, 10, 290, 290), "yellow")
    ImageDraw.Draw(image).rectangle((140, 10, 160, 290), "blue")
    grid = art_grid(dissected(image), "square", GridNeeds())
    assert len(grid.detail_corridors) == 2 and grid.linework.body.area > 0.9 * grid.silhouette.area


def test_the_center_cell_keeps_within_one_field(picture):
    grid = art_grid(picture, "square", GridNeeds(center_gate=True))
    (centre,) = point_array([grid.centres[grid.middle]])
    assert min(piece.area.boundary.distance(centre) for piece in picture.pieces) > 0.8


def test_no_gate_is_on_the_tip_of_an_ear():
    grid = grid_for(Shape("art", "rabbit-face"), "square", Size(17, 17), GridNeeds())
    highest = min(grid.position(opening).imag for opening in grid.openings)
    assert highest > grid.box.top + 0.12 * grid.box.height


def test_start_and_finish_are_not_neighbours_across_a_line():
    grid = rectangle_grid(Size(20, 20))
    at = grid.centres

    def is_cut(a, b):
        return (at[a].real < 10) != (at[b].real < 10) and at[a].imag < 18

    grid = replace(
        grid,
        neighbours=[[b for b in own if not is_cut(a, b)] for a, own in enumerate(grid.neighbours)],
        openings=[gap for gap in grid.openings if abs(grid.position(gap).real - 10) < 2],
        silhouette=grid.silhouette - shapely.box(9.95, 0, 10.05, 18),
    )
    for seed in range(20):
        (start,), (finish,) = choose_openings(grid, [None], [None], Random(seed))
        assert abs(grid.position(start) - grid.position(finish)) > grid.box.width / 5


def test_round_pictures_get_bands_unless_they_are_coarse_and_upright_ones_squares():
    box = Image.new("RGBA", (99, 99))
    ImageDraw.Draw(box).rectangle((9, 9, 90, 90), "red")
    cases = (creature(), 26), (creature(), 12), (box, 26)
    tilings = [suited_tilings(dissected(*case))[0] for case in cases]
    assert tilings == ["contour", "square", "square"]


def test_a_face_that_straggles_round_its_eyes_gets_squares():
    assert grid_for(Shape("art", "owl"), SUITED, Size(26, 26), GridNeeds()).name == "square"
