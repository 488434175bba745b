"""Finds the shape in a picture file."""

from pathlib import Path

import numpy as np
from shapely.geometry.base import BaseGeometry

from mazeprint.config.shape_choice import is_typed_shape
from mazeprint.shapes.figures import figure_in
from mazeprint.shapes.images import open_image
from mazeprint.shapes.line_drawings import NoOutline, enclosed
from mazeprint.shapes.trace import trace, without_specks
from mazeprint.shapes.typed_mask import outline_of_mask
from mazeprint.support.errors import MazeprintError, Problem

_LONGEST_SIDE = 800
_LEAST_AREA = 30  # Pixels.
_DUST = 0.0001  # Of the whole area. Larger specks may be pieces of a broken line.


def outline_of_picture(path: Path) -> BaseGeometry:
    if is_typed_shape(path):
        return outline_of_mask(path)
    pixels = np.asarray(open_image(path, _LONGEST_SIDE), dtype=np.float32) / 255
    try:
        shape = without_specks(enclosed(without_specks(trace(figure_in(pixels)), _DUST)))
    except NoOutline as cause:
        raise MazeprintError(Problem(str(cause), str(path))) from None
    if shape.area < _LEAST_AREA:
        message = "is blank. Use a picture of a shape that stands out from its background."
        raise MazeprintError(Problem(message, str(path)))
    return shape
