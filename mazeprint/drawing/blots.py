"""Which parts of a maze's picture are solid in line art."""

import math

import shapely

from mazeprint.drawing.tints import is_blot
from mazeprint.maze.finished import Patch
from mazeprint.support.geometry import Box

_ROUND = 0.85  # Of the circle around it.


def is_inked(patch: Patch, whole: Box) -> bool:
    if patch.is_field or not is_blot(patch.color, 0):
        return False
    area = patch.rings.area()
    is_disc = area.area > _ROUND * math.pi * float(shapely.minimum_bounding_radius(area)) ** 2
    return is_blot(patch.color, area.area / (whole.width * whole.height), is_disc=is_disc)
