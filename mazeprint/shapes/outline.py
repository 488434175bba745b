"""A shape to its outline, measured in cells."""

import math
from functools import cache

from shapely import affinity, box
from shapely.geometry.base import BaseGeometry

from mazeprint.config.section import Shape
from mazeprint.config.values import Size
from mazeprint.shapes.geometric import GEOMETRIC

RECTANGLE = Shape("name", "rectangle")
SHAPE_NAMES = tuple(GEOMETRIC)


@cache
def outline(shape: Shape) -> BaseGeometry:
    return GEOMETRIC[shape.value]()


def fitted(shape: Shape, size: Size) -> BaseGeometry:
    """The outline, centred in a box of this size. Only the rectangle changes its proportions."""
    if shape == RECTANGLE:
        return box(0, 0, *size)
    left, top, right, bottom = outline(shape).bounds
    scale = min(size.columns / (right - left), size.rows / (bottom - top))
    x = (size.columns - scale * (left + right)) / 2
    y = (size.rows - scale * (top + bottom)) / 2
    return affinity.affine_transform(outline(shape), [scale, 0, 0, scale, x, y])


def size_for(shape: Shape, area: float) -> Size:
    """The size at which the shape covers about this many cells."""
    left, top, right, bottom = outline(shape).bounds
    scale = math.sqrt(area / outline(shape).area)
    columns = max(2, round(scale * (right - left)))
    if shape == RECTANGLE:
        return Size(columns, max(2, round(area / columns)))
    return Size(columns, max(2, math.ceil(columns * (bottom - top) / (right - left) - 0.01)))
