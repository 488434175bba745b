"""Patterns of lines that cover an outline. The cells between them have an area of about 1."""

from collections.abc import Callable

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.geometry import Box, Points, to_xy

Tiling = Callable[[BaseGeometry], BaseGeometry]


def square(body: BaseGeometry) -> BaseGeometry:
    box = Box(*body.bounds)
    xs = box.centre.real + _ticks(box.width, 1)
    ys = box.centre.imag + _ticks(box.height, 1)
    uprights = xs[:, None] + 1j * ys[[0, -1]]
    levels = xs[[0, -1]] + 1j * ys[:, None]
    return _lines(np.concatenate([uprights, levels]))


def _ticks(extent: float, step: float) -> np.ndarray:
    """Offsets from the middle, set so that the outermost rows are as whole as they can be."""
    count = round(extent / step) + 2
    return (np.arange(count + 1) - count / 2) * step


def _lines(ends: Points) -> BaseGeometry:
    return shapely.MultiLineString(to_xy(ends).tolist())


TILINGS: dict[str, Tiling] = {"square": square}
