"""Which openings suit a gate: none in a hole, in a cleft or against ink."""

from itertools import compress

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.grids.grid import Opening
from mazeprint.support.geometry import Box, Points, line_array, point_array


def facing_out(
    openings: list[Opening], silhouette: BaseGeometry, ink: BaseGeometry
) -> list[Opening]:
    """Those with a clear view out of the shape."""
    middle, outward, extent = _measured(openings, silhouette)
    rays = line_array(np.stack([middle + outward * 0.6, middle + outward * 2 * extent], axis=-1))
    hidden = shapely.dwithin(silhouette, rays, 0.4) | shapely.dwithin(ink, point_array(middle), 0.5)
    return with_room_for_a_label(list(compress(openings, ~np.asarray(hidden))), silhouette)


def with_room_for_a_label(openings: list[Opening], silhouette: BaseGeometry) -> list[Opening]:
    middle, outward, extent = _measured(openings, silhouette)
    labels = point_array(middle + outward * (0.6 + 0.09 * extent))
    return list(
        compress(openings, ~np.asarray(shapely.dwithin(silhouette, labels, 0.055 * extent)))
    )


def _measured(openings: list[Opening], silhouette: BaseGeometry) -> tuple[Points, Points, float]:
    shapely.prepare(silhouette)
    box = Box(*silhouette.bounds)
    middle = np.array([sum(opening.ends or ()) / 2 for opening in openings], dtype=complex)
    outward = np.array([opening.outward for opening in openings], dtype=complex)
    return middle, outward, max(box.width, box.height)
