"""Cells as polygons that share their segments exactly."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from mazeprint.grids.grid import OUTSIDE
from mazeprint.grids.groups import Groups
from mazeprint.support.geometry import SNAP, Ints, Points, distinct_points, line_array, to_points

ROOMY = 0.3  # A cell that holds no circle of this radius is a sliver.
_OUTLINE_STEP = 0.2  # Short segments let a gate take just a cell's width of a long rim.

_Circles = tuple[Points, NDArray[np.float64]]


def faces_between(borders: BaseGeometry, lines: BaseGeometry) -> Any:
    """Noding all lines together, once, is what makes neighbours agree on their segments."""
    noded = shapely.union_all([shapely.segmentize(borders, _OUTLINE_STEP), lines], grid_size=SNAP)
    return shapely.get_parts(shapely.polygonize([noded]))


@dataclass(frozen=True, eq=False)
class Mesh:
    cells: NDArray[Any]  # Polygons.
    ends: Points  # Of each segment, in the order of travel around the cell on its first side.
    sides: Ints
    # Most cells come through a merge as they were. Any other has NaN for its radius.
    known_circles: _Circles | None = None

    @classmethod
    def of(cls, cells: Any) -> "Mesh":
        cells = shapely.orient_polygons(np.array(cells, dtype=object))
        rings, owner = shapely.get_rings(cells, return_index=True)
        xy, ring = shapely.get_coordinates(rings, return_index=True)
        points = to_points(np.round(xy, 3))
        within = (ring[1:] == ring[:-1]) & (points[1:] != points[:-1])
        ends = np.stack([points[:-1], points[1:]], axis=-1)[within]
        cell = owner[ring[:-1]][within]
        _, corner = distinct_points(ends)
        key = corner.min(axis=1) * len(points) + corner.max(axis=1)
        _, first, segment = np.unique(key, return_index=True, return_inverse=True)
        sides = np.full((len(first), 2), OUTSIDE)
        sides[segment, (np.arange(len(key)) != first[segment]).astype(int)] = cell
        return cls(cells, ends[first], sides)

    @classmethod
    def cut(cls, body: BaseGeometry, lines: BaseGeometry) -> "Mesh":
        faces = faces_between(body.boundary, lines)
        shapely.prepare(body)
        return cls.of(faces[shapely.contains(body, shapely.point_on_surface(faces))])

    @cached_property
    def circles(self) -> _Circles:
        """Each cell's middle, and the radius that is clear around it."""
        if self.known_circles is None:
            return _circles_in(self.cells)
        centres, radii = self.known_circles[0].copy(), self.known_circles[1].copy()
        is_new = np.isnan(radii)
        centres[is_new], radii[is_new] = _circles_in(self.cells[is_new])
        return centres, radii

    @cached_property
    def walls(self) -> dict[tuple[int, int], list[int]]:
        """The segments between each two cells, and between each cell and OUTSIDE."""
        found = defaultdict(list)
        for segment, (first, second) in enumerate(self.sides.tolist()):
            found[first, second].append(segment)
        return dict(found)

    @property
    def rim_cells(self) -> Ints:
        """The cell behind each segment of the rim, so most come several times."""
        return np.asarray(self.sides[self.sides[:, 1] == OUTSIDE, 0])

    @cached_property
    def end_list(self) -> list[list[complex]]:
        return list(self.ends.tolist())

    def chains(self, segments: list[int]) -> list[list[int]]:
        """The segments of one wall, as unbroken stretches in order."""
        ends = self.end_list
        following = {ends[segment][0]: segment for segment in segments}
        arrivals = {ends[segment][1] for segment in segments}
        chains = []
        for point in sorted(following, key=arrivals.__contains__):
            chain = []
            while point in following:
                chain.append(following.pop(point))
                point = ends[chain[-1]][1]
            if chain:
                chains.append(chain)
        return chains

    def span(self, chain: list[int]) -> tuple[complex, complex]:
        return self.end_list[chain[0]][0], self.end_list[chain[-1]][1]

    def clear(self, paths: list[list[complex]], own: list[list[int]], margin: float) -> list[bool]:
        """Whether each path keeps this far from all segments but its own."""
        if not paths:
            return []
        lines = line_array(np.array(paths))
        path, segment = self._index.query(lines, predicate="dwithin", distance=margin)
        allowed = [n * len(self.ends) + s for n, segments in enumerate(own) for s in segments]
        blocked = path[~np.isin(path * len(self.ends) + segment, allowed)]
        return list((np.bincount(blocked, minlength=len(paths)) == 0).tolist())

    def merged(self, pairs: Iterable[tuple[int, int]]) -> "Mesh":
        groups = Groups(len(self.cells))
        for pair in pairs:
            groups.join(*pair)
        members = groups.members()
        mesh = Mesh.of(
            [
                self.cells[group[0]] if len(group) == 1 else shapely.union_all(self.cells[group])
                for group in members
            ]
        )
        firsts = [group[0] for group in members]
        centres, radii = self.circles[0][firsts], self.circles[1][firsts]
        radii[[len(group) > 1 for group in members]] = np.nan
        return replace(mesh, known_circles=(centres, radii))

    @cached_property
    def _index(self) -> shapely.STRtree:
        return shapely.STRtree(line_array(self.ends))


def _circles_in(cells: NDArray[Any]) -> _Circles:
    centroids = shapely.centroid(cells)
    radii = shapely.distance(centroids, shapely.boundary(cells))
    radii[~shapely.contains(cells, centroids)] = 0
    centres = to_points(shapely.get_coordinates(centroids))
    doubtful = (radii < ROOMY + 0.03) & (shapely.area(cells) > 3 * ROOMY**2)
    largest = shapely.maximum_inscribed_circle(cells[doubtful], 0.02)
    centres[doubtful] = to_points(shapely.get_coordinates(largest))[::2]
    radii[doubtful] = shapely.length(largest)
    return np.round(centres, 3), radii
