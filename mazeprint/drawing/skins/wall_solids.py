"""Gives height to the plan of a wall: its silhouette, the faces that show, and its shadow."""

from typing import Any

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.drawing.skins.wall_plan import Stretches
from mazeprint.support.geometry import Lines, Points, points_of, polygons_of, to_xy


def moved(area: BaseGeometry, by: complex) -> BaseGeometry:
    return shapely.transform(area, lambda xy: xy + np.array([by.real, by.imag]))


def _oriented(area: BaseGeometry) -> np.ndarray:
    """Return an area's polygons, turned so that a heading times -1j points out of them."""
    return np.asarray(shapely.orient_polygons(np.array(polygons_of(area), dtype=object)))


def facing(area: BaseGeometry, toward: complex) -> Stretches:
    """Return the edges of an area that face this way."""
    rings = shapely.get_rings(_oriented(area))
    points = points_of(rings)
    edges = Stretches(points[:-1], points[1:])
    shows = (edges.headings * -1j * toward.conjugate()).real > 1e-6
    shows[np.cumsum(shapely.get_num_coordinates(rings))[:-1] - 1] = False
    return edges.only(shows)


def joined(edges: Stretches) -> Lines:
    """Return edges as lines, each of which goes on for as long as the next edge follows."""
    firsts = np.flatnonzero(edges.starts != np.roll(edges.stops, 1))
    points = np.insert(edges.stops, firsts, edges.starts[firsts])
    return Lines(points, np.diff(firsts, append=len(edges.stops)) + 1)


def panels(edges: Stretches, low: complex | Points, high: complex | Points) -> Points:
    """Return the ring that each edge sweeps between two offsets."""
    a, b = edges
    return np.stack([a + low, b + low, b + high, a + high, a + low], axis=1)


def swept(area: BaseGeometry, by: complex) -> BaseGeometry:
    """Return all that an area covers as it moves so far."""
    # Each ring's leading edges move, and the rest stay. A buffer of 0 undoes the loops that leaves.
    rings, owners = shapely.get_rings(_oriented(area), return_index=True)
    if not len(rings):
        return area
    xy, ring = shapely.get_coordinates(rings, return_index=True)
    points, is_edge = xy[:, 0] + 1j * xy[:, 1], ring[:-1] == ring[1:]
    ends = np.stack([points[:-1], points[1:]], axis=1)[is_edge]
    leads = (np.diff(ends) * -1j * by.conjugate()).real > 0
    loops: Any = shapely.linearrings(
        to_xy((ends + leads * by).ravel()), indices=np.repeat(ring[1:][is_edge], 2)
    )
    return shapely.MultiPolygon(list(shapely.polygons(loops, indices=owners))).buffer(0)
