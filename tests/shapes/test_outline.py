import math

import pytest

from mazeprint.config.values import Size
from mazeprint.shapes.outline import area_at_size, fitted, outline, size_for
from mazeprint.shapes.shape import Shape


@pytest.mark.parametrize(
    ("name", "height_over_width", "share_of_box"),
    [
        ("rectangle", 1.3, 1),
        ("circle", 1, math.pi / 4),
        ("oval", 1.3, math.pi / 4),
        ("ring", 1, math.pi / 4 * (1 - 0.38**2)),
        ("triangle", math.sqrt(3) / 2, 0.5),
        ("diamond", 1.3, 0.5),
        ("hexagon", 2 / math.sqrt(3), 0.75),
    ],
)
def test_the_geometric_shapes(name, height_over_width, share_of_box):
    shape = outline(Shape("name", name))
    left, top, right, bottom = shape.bounds
    assert (bottom - top) / (right - left) == pytest.approx(height_over_width, abs=0.001)
    assert shape.area / shape.envelope.area == pytest.approx(share_of_box, abs=0.001)


@pytest.mark.parametrize(("name", "tip_is_down"), [("triangle", False), ("heart", True)])
def test_shapes_stand_the_right_way_up(name, tip_is_down):
    shape = outline(Shape("name", name))
    assert (shape.centroid.y < shape.envelope.centroid.y) == tip_is_down


def test_a_shape_is_centred_and_keeps_its_proportions():
    circle = Shape("name", "circle")
    assert fitted(circle, Size(20, 10)).bounds == pytest.approx((5, 0, 15, 10))
    assert fitted(circle, Size(10, 20)).bounds == pytest.approx((0, 5, 10, 15))


@pytest.mark.parametrize("name", ["rectangle", "cat", "star"])
def test_the_size_for_an_area_gives_that_area(name):
    shape = Shape("name", name)
    assert area_at_size(shape, size_for(shape, 900, 0.8)) == pytest.approx(900, rel=0.05)


def test_words_read_from_left_to_right_and_one_under_another():
    letters = outline(Shape("text", "IO L")).geoms
    ring = next(letter for letter in letters if letter.interiors)
    stem, below = sorted((x for x in letters if not x.interiors), key=lambda x: x.bounds[1])
    assert stem.bounds[2] < ring.bounds[0] and ring.bounds[3] < below.bounds[1]


@pytest.mark.parametrize(
    ("text", "words"), [("迷", "the bundled fonts have no"), ("\u2009\u200d", "shape: ")]
)
def test_words_that_cannot_be_drawn_are_refused(refusal, text, words):
    assert words in refusal({"shape": {"text": text}})
