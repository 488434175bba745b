"""Patterns of lines that cover an outline. The cells between them have an area of about 1."""

import math
from collections import defaultdict
from collections.abc import Callable
from itertools import product
from random import Random
from typing import Any

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.support.geometry import (
    Box,
    Points,
    deepest_circle,
    multiline,
    point_array,
    polygons_of,
    to_points,
    to_xy,
)

Tiling = Callable[[BaseGeometry], BaseGeometry]

_ROW = math.sqrt(3) / 2  # The height of a row of triangles with sides of 1.
_HEXAGON_PITCH, _TRIANGLE_SIDE = _ROW**-0.5, (2 / _ROW) ** 0.5
_SHAKE = 0.33  # Cells, as a standard deviation.
_STUB, _BEYOND = 0.5, 0.01  # Cells.
_WHOLE = 0.999


def square(body: BaseGeometry) -> BaseGeometry:
    box = Box(*body.bounds)
    xs, ys = box.centre.real + _ticks(box.width, 1), box.centre.imag + _ticks(box.height, 1)
    return multiline(
        np.concatenate([xs[:, None] + 1j * ys[[0, -1]], xs[[0, -1]] + 1j * ys[:, None]])
    )


def hexagonal(body: BaseGeometry) -> BaseGeometry:
    corners = _HEXAGON_PITCH / math.sqrt(3) * 1j * np.exp(1j * math.pi / 3 * np.arange(4))
    return multiline(_edges(_lattice(body, _HEXAGON_PITCH), corners))


def triangular(body: BaseGeometry) -> BaseGeometry:
    return multiline(_onto_outline(_triangles(body), body))


def triangular_with_stubs(body: BaseGeometry) -> BaseGeometry:
    return multiline(_triangles(body))


def banded(body: BaseGeometry) -> BaseGeometry:
    """A rectangle's bands, cut straight across, are squares."""
    return square(body) if body.area > _WHOLE * body.envelope.area else contour(body)


def organic(body: BaseGeometry) -> BaseGeometry:
    """Voronoi cells of well-shaken points, evened out by two Lloyd steps."""
    rng = Random(0)
    seeds = _lattice(body, _HEXAGON_PITCH)
    seeds = seeds + np.array([complex(rng.gauss(0, _SHAKE), rng.gauss(0, _SHAKE)) for _ in seeds])
    shapely.prepare(body)
    seeds = seeds[shapely.contains_xy(body, to_xy(seeds))]
    if len(seeds) < 3:
        return square(body)
    for _ in range(2):
        cells = shapely.get_parts(shapely.voronoi_polygons(cloud(seeds), extend_to=body))
        on_rim = ~shapely.contains(body, cells)
        cells[on_rim] = shapely.intersection(cells[on_rim], body)
        seeds = to_points(shapely.get_coordinates(shapely.centroid(cells)))
    return voronoi_edges(seeds, body)


def _ticks(extent: float, step: float) -> np.ndarray:
    """Offsets from the middle, set so that the outermost rows are as whole as they can be."""
    count = round(extent / step) + 2
    return (np.arange(count + 1) - count / 2) * step


def _lattice(body: BaseGeometry, pitch: float) -> Points:
    """The corners of equilateral triangles, in and just around the body."""
    box = Box(*body.bounds)
    xs, ys = (
        _ticks(box.width + 2 * pitch, pitch),
        _ticks(box.height + 2 * pitch * _ROW, pitch * _ROW),
    )
    points = (box.centre + xs + (1j * ys + np.arange(len(ys)) % 2 * pitch / 2)[:, None]).ravel()
    shapely.prepare(body)
    return np.asarray(points[shapely.dwithin(body, point_array(points), 1.1 * pitch)])


def _triangles(body: BaseGeometry) -> Points:
    corners = _TRIANGLE_SIDE * np.array([0, 1, 0.5 + _ROW * 1j, 0])
    return _edges(_lattice(body, _TRIANGLE_SIDE), corners)


def _edges(origins: Points, corners: Points) -> Points:
    paths = origins[:, None] + corners
    # The nudge keeps a corner that several cells share from being rounded two ways.
    ends = np.round(np.stack([paths[:, :-1], paths[:, 1:]], axis=-1) + 1.3e-7 * (1 + 1j), 3)
    return ends.reshape(-1, 2)


def _onto_outline(ends: Points, body: BaseGeometry) -> Points:
    """Moves corners that lie just inside onto the outline, since their walls would be stubs."""
    points, rim = point_array(ends.ravel()), body.boundary
    shapely.prepare(rim)
    near = np.asarray(shapely.dwithin(rim, points, _STUB)) & shapely.contains(body, points)
    ways_out = to_points(shapely.get_coordinates(shapely.shortest_line(points[near], rim)))
    inside, on_rim = ways_out.reshape(-1, 2).T
    moved = ends.ravel().copy()
    moved[near] = np.round(on_rim + _BEYOND * np.exp(1j * np.angle(on_rim - inside)), 3)
    return moved.reshape(-1, 2)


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


def cloud(points: Points) -> BaseGeometry:
    return shapely.MultiPoint(to_xy(np.unique(np.round(points, 4))))


def voronoi_edges(seeds: Points, body: BaseGeometry) -> BaseGeometry:
    return shapely.voronoi_polygons(
        cloud(seeds), extend_to=body.envelope.buffer(2), only_edges=True
    )


TILINGS: dict[str, Tiling] = {
    "square": square,
    "hex": hexagonal,
    "triangle": triangular,
    "contour": banded,
    "organic": organic,
}
# For a shape so small that tidying its border leaves no maze in it.
UNTIDY_TILINGS: dict[str, Tiling] = {"triangle": triangular_with_stubs}
