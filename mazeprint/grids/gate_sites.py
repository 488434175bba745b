"""Which openings suit a gate: none in a hole, in a cleft or against ink."""

from itertools import compress

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.grids.grid import Opening
from mazeprint.support.geometry import Box, Points, line_array, point_array, polygons_of

_OUTSIDE, _CLEAR_VIEW, _CLEAR_OF_INK = 0.6, 0.4, 0.5  # Cells.
_LABEL_DISTANCE, _LABEL_RADIUS = 0.09, 0.055  # Of the shape's longer side.
_TIP, _STOUT = 0.15, 0.39  # A disc's radius, likewise; and its share that the shape must fill.
_ENOUGH, _ROUGHLY = 0.3, 0.1  # A share of the openings; and cells.


def facing_out(
    openings: list[Opening], silhouette: BaseGeometry, ink: BaseGeometry
) -> list[Opening]:
    """Those with a clear view out of the shape."""
    middle, outward, extent = _measured(openings, silhouette)
    rays = line_array(
        np.stack([middle + outward * _OUTSIDE, middle + outward * 2 * extent], axis=-1)
    )
    hidden = shapely.dwithin(silhouette, rays, _CLEAR_VIEW) | shapely.dwithin(
        ink, point_array(middle), _CLEAR_OF_INK
    )
    return with_room_for_a_label(list(compress(openings, ~np.asarray(hidden))), silhouette)


def off_the_tips(openings: list[Opening], silhouette: BaseGeometry) -> list[Opening]:
    """Not on an ear, a horn or a tail, where a gap would spoil a picture; if others are left."""
    middle, _, extent = _measured(openings, silhouette)
    points, rough = point_array(middle), silhouette.simplify(_ROUGHLY)
    stout = []
    for opening, point in zip(openings, points, strict=True):
        disc = point.buffer(_TIP * extent, quad_segs=3)
        own = min(polygons_of(disc.intersection(rough)), key=point.distance)  # Not the other ear.
        if own.area > _STOUT * disc.area:
            stout.append(opening)
    return stout if len(stout) > _ENOUGH * len(openings) else openings


def with_room_for_a_label(openings: list[Opening], silhouette: BaseGeometry) -> list[Opening]:
    middle, outward, extent = _measured(openings, silhouette)
    labels = point_array(middle + outward * (_OUTSIDE + _LABEL_DISTANCE * extent))
    return list(
        compress(openings, ~np.asarray(shapely.dwithin(silhouette, labels, _LABEL_RADIUS * extent)))
    )


def _measured(openings: list[Opening], silhouette: BaseGeometry) -> tuple[Points, Points, float]:
    """The openings' middles and directions, and the shape's longer side."""
    shapely.prepare(silhouette)
    box = Box(*silhouette.bounds)
    middle = np.array([sum(opening.ends or ()) / 2 for opening in openings], dtype=complex)
    outward = np.array([opening.outward for opening in openings], dtype=complex)
    return middle, outward, box.longer_side
