"""The walls halfway between points."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.support.geometry import Points, to_xy


def cloud(points: Points) -> BaseGeometry:
    return shapely.MultiPoint(to_xy(np.unique(np.round(points, 4))))


def voronoi_edges(seeds: Points, body: BaseGeometry) -> BaseGeometry:
    return shapely.voronoi_polygons(
        cloud(seeds), extend_to=body.envelope.buffer(2), only_edges=True
    )
