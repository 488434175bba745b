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
    largest_inner_circle,
    multiline,
    point_array,
    points_of,
    polygons_of,
    to_xy,
)

Tiling = Callable[[BaseGeometry], BaseGeometry]

_ROW = math.sqrt(3) / 2  # The height of a row of triangles with sides of 1.
_RECTANGULAR = 0.999  # The share of its bounding box that a rectangle fills.
_NEXT_BAND = 1.3  # Widths of a band, within which a seed belongs to the band outside.
# The rest are in cells.
_HEXAGON_PITCH = _ROW**-0.5
_TRIANGLE_SIDE = (2 / _ROW) ** 0.5
_SHAKE = 0.33  # The standard deviation by which organic cells leave their lattice.
_STUB = 0.5  # A shorter wall at the outline is only a stub.
_BEYOND = 0.01  # How far past the outline the corner of such a stub is moved.
_SHORTEST_CELL = 0.82  # Along its band.
_USUAL_CELL = 1.12
_LONGEST_CELL = 1.55
_THINNEST_BAND = 0.36  # Half its width. Anything thinner joins the band around it.
_THIN_BAND_DEPTH = 0.28  # Where seeds are tried in a band that thins out...
_THIN_BAND_STEP = 0.25  # ...and how often.
_SEEDS_APART = 0.62
_SEEDS_APART_WHERE_THIN = 0.95
_LINE_ERROR = 0.008


def _square_lines(body: BaseGeometry) -> BaseGeometry:
    box = Box(*body.bounds)
    xs = box.centre.real + _line_offsets(box.width, 1)
    ys = box.centre.imag + _line_offsets(box.height, 1)
    upright, level = xs[:, None] + 1j * ys[[0, -1]], xs[[0, -1]] + 1j * ys[:, None]
    return multiline(np.concatenate([upright, level]))


def _hexagon_lines(body: BaseGeometry) -> BaseGeometry:
    corners = _HEXAGON_PITCH / math.sqrt(3) * 1j * np.exp(1j * math.pi / 3 * np.arange(4))
    return multiline(_edges_at_each_origin(_lattice(body, _HEXAGON_PITCH), corners))


def _triangle_lines(body: BaseGeometry) -> BaseGeometry:
    """Return the lines of a tiling of triangles over the body, with no stubs at its outline."""
    return multiline(_without_stubs(_triangle_edges(body), body))


def _organic_lines(body: BaseGeometry) -> BaseGeometry:
    """Return the edges of Voronoi cells around shaken points, evened out by two Lloyd steps."""
    rng = Random(0)
    seeds = _lattice(body, _HEXAGON_PITCH)
    seeds = seeds + np.array([complex(rng.gauss(0, _SHAKE), rng.gauss(0, _SHAKE)) for _ in seeds])
    shapely.prepare(body)
    seeds = seeds[shapely.contains_xy(body, to_xy(seeds))]
    if len(seeds) < 3:
        return _square_lines(body)
    for _ in range(2):
        cells = shapely.get_parts(shapely.voronoi_polygons(_multipoint(seeds), extend_to=body))
        on_outline = ~shapely.contains(body, cells)
        cells[on_outline] = shapely.intersection(cells[on_outline], body)
        seeds = points_of(shapely.centroid(cells))
    return _voronoi_edges(seeds, body)


def _line_offsets(extent: float, step: float) -> np.ndarray:
    """Return evenly spaced offsets from the middle that leave the outermost rows most whole."""
    count = round(extent / step) + 2
    return (np.arange(count + 1) - count / 2) * step


def _lattice(body: BaseGeometry, pitch: float) -> Points:
    """Return the corners of equilateral triangles, in and just around the body."""
    box = Box(*body.bounds)
    xs = _line_offsets(box.width + 2 * pitch, pitch)
    ys = _line_offsets(box.height + 2 * pitch * _ROW, pitch * _ROW)
    points = (box.centre + xs + (1j * ys + np.arange(len(ys)) % 2 * pitch / 2)[:, None]).ravel()
    shapely.prepare(body)
    return np.asarray(points[shapely.dwithin(body, point_array(points), 1.1 * pitch)])


def _triangle_edges(body: BaseGeometry) -> Points:
    corners = _TRIANGLE_SIDE * np.array([0, 1, 0.5 + _ROW * 1j, 0])
    return _edges_at_each_origin(_lattice(body, _TRIANGLE_SIDE), corners)


def _edges_at_each_origin(origins: Points, corners: Points) -> Points:
    paths = origins[:, None] + corners
    # The nudge keeps a corner that several cells share from being rounded two ways.
    ends = np.round(np.stack([paths[:, :-1], paths[:, 1:]], axis=-1) + 1.3e-7 * (1 + 1j), 3)
    return ends.reshape(-1, 2)


def _without_stubs(ends: Points, body: BaseGeometry) -> Points:
    """Return the segments with the corners that lie just inside the outline moved onto it."""
    points, outline = point_array(ends.ravel()), body.boundary
    shapely.prepare(outline)
    near = np.asarray(shapely.dwithin(outline, points, _STUB)) & shapely.contains(body, points)
    ways_out = points_of(shapely.shortest_line(points[near], outline))
    inside, on_outline = ways_out.reshape(-1, 2).T
    moved = ends.ravel().copy()
    moved[near] = np.round(on_outline + _BEYOND * np.exp(1j * np.angle(on_outline - inside)), 3)
    return moved.reshape(-1, 2)


def _contour_lines(body: BaseGeometry) -> BaseGeometry:
    """Return rings that follow the outline, and walls across them. A circle gives a polar maze."""
    if body.area > _RECTANGULAR * body.envelope.area:
        return _square_lines(body)
    _, deepest = largest_inner_circle(body, 0.02)
    pitch = deepest / max(1, round(deepest))
    lines, outer, depth, seeds = [], body, 0.0, np.empty(0, complex)
    while not outer.is_empty:
        seeds = _seeds_of_band(body, depth, pitch, seeds)
        depth += pitch
        inner: BaseGeometry = body.buffer(-depth - _THINNEST_BAND, quad_segs=8)
        inner = inner.buffer(_THINNEST_BAND, join_style="mitre", mitre_limit=1.5)
        inner = inner.simplify(_LINE_ERROR)
        if len(seeds) > 1:
            band = outer.difference(inner).buffer(0.01, quad_segs=1)
            lines.append(_voronoi_edges(seeds, body).intersection(band))
        if not inner.is_empty:
            lines.append(inner.boundary)
        outer = inner
    return shapely.GeometryCollection(lines)


def _seeds_of_band(body: BaseGeometry, depth: float, pitch: float, outer: Points) -> Points:
    """Return the middles of one band's cells, or the nearest thing where the band thins out."""
    taken: dict[tuple[int, int], list[complex]] = defaultdict(list)

    def add_seeds(ring: Any, along: np.ndarray, apart: float) -> None:
        """Add a seed at each of these distances along the ring, unless another is too near."""
        points = _points_along(ring, along % ring.length)
        if earlier := [point for square in taken.values() for point in square]:
            # Most of a thin band's points are near an earlier seed. Those go at one stroke.
            index = shapely.STRtree(point_array(earlier))
            near, _ = index.query(point_array(points), predicate="dwithin", distance=apart)
            points = np.delete(points, near)
        for point in points.tolist():
            x, y = math.floor(point.real), math.floor(point.imag)
            squares = product(range(x - 1, x + 2), range(y - 1, y + 2))
            if all(abs(point - other) > apart for key in squares for other in taken.get(key, ())):
                taken[x, y].append(point)

    for ring in _outlines_inset_by(body, depth + pitch / 2):
        add_seeds(ring, _seed_distances(ring, outer, pitch), _SEEDS_APART)
    for ring in _outlines_inset_by(body, depth + _THIN_BAND_DEPTH):
        add_seeds(ring, np.arange(0, ring.length, _THIN_BAND_STEP), _SEEDS_APART_WHERE_THIN)
    return np.array([point for points in taken.values() for point in points], dtype=complex)


def _points_along(ring: Any, along: np.ndarray) -> Points:
    """Return the points at these distances along a ring. shapely would walk it anew for each."""
    corners = points_of(ring)
    return np.asarray(np.interp(along, np.r_[0, np.abs(np.diff(corners)).cumsum()], corners))


def _seed_distances(ring: Any, outer: Points, pitch: float) -> np.ndarray:
    """Return the distances along a ring at which its cells lie. They line up with the band outside,
    so that cross walls run straight on, until that would make the cells too short."""
    points = point_array(outer)
    near = points[shapely.dwithin(ring, points, _NEXT_BAND * pitch)]
    along = np.sort(shapely.line_locate_point(ring, near))
    if len(along) < 3 or ring.length / len(along) < _SHORTEST_CELL:
        return np.linspace(0, ring.length, max(3, round(ring.length / _USUAL_CELL)), endpoint=False)
    gaps = np.diff(along, append=along[0] + ring.length)
    counts = np.where(gaps > _LONGEST_CELL, np.round(gaps + 0.1), 1).astype(int)
    steps = np.repeat(gaps / counts, counts)
    return np.asarray(along[0] + np.cumsum(steps) - steps)


def _outlines_inset_by(body: BaseGeometry, depth: float) -> Any:
    return shapely.get_rings(np.array(polygons_of(body.buffer(-depth)), dtype=object))


def _multipoint(points: Points) -> BaseGeometry:
    return shapely.MultiPoint(to_xy(np.unique(np.round(points, 4))))


def _voronoi_edges(seeds: Points, body: BaseGeometry) -> BaseGeometry:
    frame = body.envelope.buffer(2)
    return shapely.voronoi_polygons(_multipoint(seeds), extend_to=frame, only_edges=True)


TILINGS: dict[str, Tiling] = {
    "square": _square_lines,
    "hex": _hexagon_lines,
    "triangle": _triangle_lines,
    "contour": _contour_lines,
    "organic": _organic_lines,
}
# For a shape so small that tidying its border leaves no maze in it.
UNTIDY_TILINGS: dict[str, Tiling] = {"triangle": lambda body: multiline(_triangle_edges(body))}
