"""The check's quick ways to read pixels, against the plain ones."""

import numpy as np
import pytest

from mazeprint.proof.scan import among, has_color, lines_darker_than, within_range

NOISE = np.random.default_rng(0).integers(0, 256, (60, 70, 3), dtype=np.uint8)


@pytest.mark.parametrize("color", [(255, 255, 255), (0, 9, 128), (300, 0, 0), (999, -999, 0)])
def test_pixels_near_a_colour(color):
    plain = (np.abs(NOISE.astype(int) - color) < 125).all(axis=2)
    assert np.array_equal(within_range(NOISE, color, 125), plain)


@pytest.mark.parametrize("channel", range(3))
@pytest.mark.parametrize("place", [(0, 0), (3, 4), (59, 69)])
def test_one_tinted_pixel_among_greys(place, channel):
    pixels = NOISE[..., [0, 0, 0]].copy()
    assert not has_color(pixels, 8)
    pixels[place] = 100
    pixels[(*place, channel)] = 108
    assert not has_color(pixels, 8)
    pixels[(*place, channel)] = 109
    assert has_color(pixels, 8)


def test_the_rows_and_columns_that_have_ink():
    rows, columns = lines_darker_than(NOISE, 1)
    ink = (NOISE < 1).any(axis=2)
    assert rows.tolist() == ink.any(axis=1).tolist() and not rows.all()
    assert columns.tolist() == ink.any(axis=0).tolist()


def test_the_pixels_of_some_areas():
    assert np.array_equal(among(NOISE, [3, 200, 3]), np.isin(NOISE, [3, 200]))
