"""Patterns of lines that cover an outline. The cells between them have an area of about 1."""

import math
from collections.abc import Callable
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.grids.contour import contour
from mazeprint.grids.voronoi import cloud, voronoi_edges
from mazeprint.support.geometry import Box, Points, multiline, point_array, to_points, to_xy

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


TILINGS: dict[str, Tiling] = {
    "square": square,
    "hex": hexagonal,
    "triangle": triangular,
    "contour": banded,
    "organic": organic,
}
# For a shape so small that tidying its border leaves no maze in it.
UNTIDY_TILINGS: dict[str, Tiling] = {"triangle": triangular_with_stubs}
