"""Finds the shape in a picture: whatever differs from the background."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from mazeprint.config.masks import is_typed_shape
from mazeprint.shapes.images import open_image
from mazeprint.shapes.trace import filled, trace, without_specks
from mazeprint.shapes.typed_mask import outline_of_mask
from mazeprint.support.errors import MazeprintError, Problem

_LONGEST_SIDE = 800
_LEAST_CONTRAST = 0.1
_LEAST_AREA = 30  # Pixels.
_LINE_DRAWING = 0.3  # Ink that covers less of what it encloses is a line around the shape.
_MOST_CORNERS = 30_000
_CUT_OUT = 0.02  # With this share transparent, the shape is whatever is not.
_PALER_MARKS = 30  # A percentile of contrast.


def outline_of_picture(path: Path) -> BaseGeometry:
    if is_typed_shape(path):
        return outline_of_mask(path)
    coverage = _coverage(np.asarray(open_image(path, _LONGEST_SIDE), dtype=np.float32) / 255)
    edges = np.count_nonzero(np.diff(coverage > 0.5))
    if edges > _MOST_CORNERS:
        message = "has no clear shape. Use a bold shape on a plain background."
        raise MazeprintError(Problem(message, str(path)))
    ink = trace(coverage)
    solid = filled(ink)
    shape = without_specks(solid if ink.area < _LINE_DRAWING * solid.area else ink)
    if shape.area < _LEAST_AREA:
        message = "is blank. Use a picture of a shape that stands out from its background."
        raise MazeprintError(Problem(message, str(path)))
    return shape


def _coverage(pixels: NDArray[np.floating]) -> NDArray[np.floating]:
    """0 on the background, and over a half on the shape."""
    alpha = pixels[..., 3]
    if (alpha < 0.5).mean() > _CUT_OUT:
        return alpha / max(float(alpha.max()), _LEAST_CONTRAST)
    colors = pixels[..., :3]
    # The corners, since a tightly cropped shape may cover most of the edge.
    near = np.r_[0:3, -3:0] if min(alpha.shape) >= 3 else np.r_[0]
    background = np.median(colors[np.ix_(near, near)].reshape(-1, 3), axis=0)
    contrast = np.abs(colors - background).max(axis=2)
    marked = contrast[contrast > _LEAST_CONTRAST]
    if not marked.size:
        return np.zeros_like(alpha)
    # Half of the paler marks' contrast, so that a yellow shape with black eyes is kept whole.
    threshold = max(_LEAST_CONTRAST, float(np.percentile(marked, _PALER_MARKS)) / 2)
    return np.asarray(np.clip(contrast / (2 * threshold), 0, 1), dtype=np.float32)
