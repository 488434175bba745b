"""The box that a maze of terraces takes, in corridors, and how roomy its lattice is."""

import math

import numpy as np

from mazeprint.puzzles.spec import MazeSpec
from mazeprint.shapes.outline import outline
from mazeprint.shapes.shape import RECTANGLE
from mazeprint.support.geometry import Box

LEAST_SIDE = 11  # Corridors, like the next two. A smaller box holds hardly a maze.
MOST_SIDE = 250
_AROUND_A_SHAPE = 2 + 5j  # For its walls, its gates and its ground.
_AREAS = 250, 1500  # Of the space that a page has...
_GAPS = 0.58, 0.82  # ...and the gap that suits each. Narrow gaps keep a child's maze a real one.


def most_box(spec: MazeSpec) -> Box:
    """Return the box of the spec's size, or else all that its page has for it."""
    if spec.size:
        return Box(0, 0, *spec.size)
    if spec.space:
        return _within_the_limits(spec.space.columns, spec.space.rows)
    return Box(0, 0, MOST_SIDE, MOST_SIDE)


def box_with_area(spec: MazeSpec, area: float, most: Box | None) -> Box:
    """Return the box in which the spec's shape covers about this area, but none beyond `most`."""
    if spec.shape == RECTANGLE:
        width, height = math.sqrt(area * spec.proportions), math.sqrt(area / spec.proportions)
    else:
        own = Box(*outline(spec.shape).bounds)
        scale = math.sqrt(area / outline(spec.shape).area)
        width = scale * own.width + _AROUND_A_SHAPE.real
        height = scale * own.height + _AROUND_A_SHAPE.imag
    if most:
        width, height = min(width, most.width), min(height, most.height)
    return _within_the_limits(width, height)


def gap_for(spec: MazeSpec) -> float:
    """Return the gap between walkways that suits the space. It is narrow where that is small."""
    most = most_box(spec)
    return float(np.interp(most.width * most.height, _AREAS, _GAPS))


def _within_the_limits(width: float, height: float) -> Box:
    width, height = (min(MOST_SIDE, max(LEAST_SIDE, side)) for side in (width, height))
    return Box(0, 0, width, height)
