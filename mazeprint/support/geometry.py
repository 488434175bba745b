"""Points, boxes and polylines. A point is a complex number, and y grows downward."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, Self

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

Points = NDArray[np.complex128]
Ints = NDArray[np.int64]
Circle = tuple[complex, float]  # A centre and a radius.

SNAP = 0.001  # Of a cell. Stored mazes keep three decimals, so they reload exactly.
CLOCKWISE = -1j, 1, 1j, -1  # A step up, right, down and left.


def to_xy(points: Points | Sequence[complex]) -> NDArray[np.float64]:
    return np.array(points, dtype=complex, order="C")[..., None].view(np.float64)


def to_points(xy: Any) -> Points:
    array = np.asarray(xy, dtype=float).reshape(-1, 2)
    return np.asarray(array[:, 0] + 1j * array[:, 1], dtype=complex)


def points_of(geometry: Any) -> Points:
    """Return every point of a shapely geometry, or of an array of them, in one row."""
    return to_points(shapely.get_coordinates(geometry))


def pair_array(pairs: Iterable[tuple[int, int]]) -> Ints:
    return np.fromiter(chain.from_iterable(pairs), dtype=np.int64).reshape(-1, 2)


def shapely_point(point: complex) -> shapely.Point:
    return shapely.Point(point.real, point.imag)


def point_array(points: Points | Sequence[complex]) -> Any:
    return shapely.points(to_xy(points))


def line_array(rows: Points) -> Any:
    return shapely.linestrings(to_xy(rows))


def multiline(rows: Points) -> BaseGeometry:
    if not len(rows):
        return shapely.MultiLineString()
    joined: BaseGeometry = shapely.multilinestrings(line_array(rows))
    return joined


def snapped(point: complex) -> complex:
    """Round a point to three decimals, as stored mazes are."""
    return complex(round(point.real, 3), round(point.imag, 3))


def distinct_points(points: Points) -> tuple[Points, Ints]:
    """Return each snapped point once, sorted, and the index of each given point among those."""
    # Whole numbers are many times quicker to sort than complex ones.
    x, y = (np.rint(part.ravel() / SNAP).astype(np.int64) for part in (points.real, points.imag))
    keys, places = np.unique((x << 32) + y, return_inverse=True)
    distinct = np.empty(len(keys), dtype=complex)
    distinct[places] = points.ravel()
    return distinct, places.reshape(points.shape)


def unit(vector: complex) -> complex:
    """Return the vector scaled to a length of 1, or 0 if it has none."""
    return vector / abs(vector) if vector else 0j


def polygons_of(geometry: BaseGeometry) -> list[shapely.Polygon]:
    """Return the polygons in a geometry, without its lines, points and empty parts."""
    if isinstance(geometry, shapely.Polygon):
        return [] if geometry.is_empty else [geometry]
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


def largest_inner_circle(area: BaseGeometry, tolerance: float) -> Circle:
    radius = shapely.maximum_inscribed_circle(shapely.MultiPolygon(polygons_of(area)), tolerance)
    return complex(*radius.coords[0]), radius.length


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: complex, width: float, height: float) -> Self:
        x, y = centre.real, centre.imag
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def bounding(cls, points: Points) -> Self:
        x, y = points.real, points.imag
        return cls(float(x.min()), float(y.min()), float(x.max()), float(y.max()))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def longer_side(self) -> float:
        return max(self.width, self.height)

    @property
    def centre(self) -> complex:
        return complex(self.left + self.right, self.top + self.bottom) / 2

    def inset(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Box":
        return Box(self.left + left, self.top + top, self.right - right, self.bottom - bottom)

    def inset_by_share(
        self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0
    ) -> "Box":
        width, height = self.width, self.height
        return self.inset(width * left, height * top, width * right, height * bottom)

    def shrunk(self, by: float) -> "Box":
        return self.inset(by, by, by, by)

    def holds(self, other: "Box", leeway: float = 0) -> bool:
        return (
            min(other.left - self.left, other.top - self.top) >= -leeway
            and min(self.right - other.right, self.bottom - other.bottom) >= -leeway
        )

    def polygon(self) -> shapely.Polygon:
        return shapely.box(self.left, self.top, self.right, self.bottom)


@dataclass(frozen=True, eq=False)
class Lines:
    """Many polylines packed into two arrays, since a book holds millions of points."""

    points: Points
    lengths: Ints

    @classmethod
    def of(cls, lines: Iterable[Sequence[complex] | Points]) -> Self:
        arrays = [np.asarray(line, dtype=complex) for line in lines]
        lengths = np.array([len(line) for line in arrays], dtype=np.int64)
        return cls(np.concatenate([np.empty(0, complex), *arrays]), lengths)

    @classmethod
    def of_strings(cls, strings: Any) -> Self:
        """Pack an array of shapely line strings, rounded to three decimals."""
        points = to_points(np.round(shapely.get_coordinates(strings), 3))
        return cls(points, np.asarray(shapely.get_num_coordinates(strings), dtype=np.int64))

    @classmethod
    def of_area(cls, area: BaseGeometry) -> Self:
        """Pack an area's rings. Each starts in mid-edge, so that every corner can be rounded."""
        rings = shapely.get_rings(np.array(polygons_of(area), dtype=object))
        corners = to_points(np.round(shapely.get_coordinates(rings), 3))
        lengths = np.asarray(shapely.get_num_coordinates(rings), dtype=np.int64)
        stops = np.cumsum(lengths)
        firsts = stops - lengths
        starts = np.round((corners[firsts] + corners[firsts + 1]) / 2, 3)
        corners[firsts] = starts
        return cls(np.insert(corners, stops, starts), lengths + 1)

    def area(self) -> BaseGeometry:
        """Return the area that these rings enclose. A ring within another is a hole."""
        area: BaseGeometry = shapely.Polygon()
        for ring in self:
            area = area.symmetric_difference(shapely.Polygon(to_xy(ring)).buffer(0))
        return area

    def every_nth(self, step: int) -> Iterator[Points]:
        stops = np.cumsum(self.lengths)[::step].tolist()
        for stop, length in zip(stops, self.lengths[::step].tolist(), strict=True):
            yield self.points[stop - length : stop]

    def __iter__(self) -> Iterator[Points]:
        return self.every_nth(1)

    def __len__(self) -> int:
        return len(self.lengths)
