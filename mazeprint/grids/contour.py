"""Bands that follow the outline, cut crosswise. On a circle this is the polar maze."""

import math
from collections import defaultdict
from itertools import product
from typing import Any

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.grids.voronoi import voronoi_edges
from mazeprint.support.geometry import Points, deepest_circle, point_array, polygons_of, to_points

_SHORTEST, _FRESH, _LONGEST = 0.82, 1.12, 1.55  # A cell's length along its band.
_THINNEST_BAND = 0.36  # Half its width. Anything thinner joins the band around it.
_THIN_BAND_DEPTH, _THIN_BAND_STEP = 0.28, 0.25  # Where seeds are tried in a band that thins out.
_SEEDS_APART, _SEEDS_APART_WHERE_THIN = 0.62, 0.95
_NEXT_BAND = 1.3  # Bands' widths, within which a seed belongs to the band outside.
_LINE_ERROR = 0.008


def contour(body: BaseGeometry) -> BaseGeometry:
    _, deepest = deepest_circle(body, 0.02)
    pitch = deepest / max(1, round(deepest))
    lines, outer, depth, seeds = [], body, 0.0, np.empty(0, complex)
    while not outer.is_empty:
        seeds = _seeds(body, depth, pitch, seeds)
        depth += pitch
        inner: BaseGeometry = body.buffer(-depth - _THINNEST_BAND, quad_segs=8)
        inner = inner.buffer(_THINNEST_BAND, join_style="mitre", mitre_limit=1.5).simplify(
            _LINE_ERROR
        )
        if len(seeds) > 1:
            band = outer.difference(inner).buffer(0.01, quad_segs=1)
            lines.append(voronoi_edges(seeds, body).intersection(band))
        if not inner.is_empty:
            lines.append(inner.boundary)
        outer = inner
    return shapely.GeometryCollection(lines)


def _seeds(body: BaseGeometry, depth: float, pitch: float, outer: Points) -> Points:
    """The middles of one band's cells; where the band thins out, as near its middle as there is."""
    taken: dict[tuple[int, int], list[complex]] = defaultdict(list)

    def sow(ring: Any, stations: np.ndarray, apart: float) -> None:
        points = _points_along(ring, stations % ring.length)
        if sown := [point for square in taken.values() for point in square]:
            # Most of a thin band's points are near an earlier seed. Those go at one stroke.
            index = shapely.STRtree(point_array(sown))
            near, _ = index.query(point_array(points), predicate="dwithin", distance=apart)
            points = np.delete(points, near)
        for point in points.tolist():
            x, y = math.floor(point.real), math.floor(point.imag)
            squares = product(range(x - 1, x + 2), range(y - 1, y + 2))
            if all(abs(point - other) > apart for key in squares for other in taken.get(key, ())):
                taken[x, y].append(point)

    for ring in _rings(body, depth + pitch / 2):
        sow(ring, _stations(ring, outer, pitch), _SEEDS_APART)
    for ring in _rings(body, depth + _THIN_BAND_DEPTH):
        sow(ring, np.arange(0, ring.length, _THIN_BAND_STEP), _SEEDS_APART_WHERE_THIN)
    return np.array([point for points in taken.values() for point in points], dtype=complex)


def _points_along(ring: Any, stations: np.ndarray) -> Points:
    """shapely would walk the whole ring again for each."""
    corners = to_points(shapely.get_coordinates(ring))
    return np.asarray(np.interp(stations, np.r_[0, np.abs(np.diff(corners)).cumsum()], corners))


def _stations(ring: Any, outer: Points, pitch: float) -> np.ndarray:
    """Distances along a ring: in line with the band outside, so that cross walls run straight
    on, until that would make the cells too short."""
    points = point_array(outer)
    along = np.sort(
        shapely.line_locate_point(ring, points[shapely.dwithin(ring, points, _NEXT_BAND * pitch)])
    )
    if len(along) < 3 or ring.length / len(along) < _SHORTEST:
        return np.linspace(0, ring.length, max(3, round(ring.length / _FRESH)), endpoint=False)
    gaps = np.diff(along, append=along[0] + ring.length)
    counts = np.where(gaps > _LONGEST, np.round(gaps + 0.1), 1).astype(int)
    steps = np.repeat(gaps / counts, counts)
    return np.asarray(along[0] + np.cumsum(steps) - steps)


def _rings(body: BaseGeometry, depth: float) -> Any:
    return shapely.get_rings(np.array(polygons_of(body.buffer(-depth)), dtype=object))
