"""Cells as polygons that share their segments exactly, and the merging of such cells."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from mazeprint.grids.grid import OUTSIDE, Groups, middle_of
from mazeprint.support.bitmaps import Mask
from mazeprint.support.geometry import (
    SNAP,
    Ints,
    Points,
    distinct_points,
    line_array,
    points_of,
    polygons_of,
    shapely_point,
    to_points,
)

_Circles = tuple[Points, NDArray[np.float64]]  # Centres and radii.

SLIVER_RADIUS = 0.3  # Cells. A cell that holds no circle of this radius is a sliver.
_OUTLINE_STEP = 0.2  # Cells. Short segments let a gate take just a cell's width of a long outline.
_MERGE_ROUNDS = 6
_SEALED_NECK = 0.13  # Cells: half its width, which is less than the way to any door has.
_ARC_ERROR = 0.02  # Cells.
# A gate at the center gets one larger cell. Areas are in cells.
_LEAST_MAZE_FOR_A_LARGER_CENTER = 45
_MAZE_TO_CENTER = 70  # A ratio of areas.
_SMALLEST_CENTER = 3.5
_LARGEST_CENTER = 60
_MOST_CELLS_AN_AREA = 1.9  # The most cells to try merging, for each unit of area wanted.
_SIZE_COST = 6  # Weighs the center's size against its roundness.


def faces_between(borders: BaseGeometry, lines: BaseGeometry) -> Any:
    """Return the polygons into which the borders and lines cut the plane."""
    # Noded together, once, so neighbours agree exactly. A tolerance would hide sealed cells.
    noded = shapely.union_all([shapely.segmentize(borders, _OUTLINE_STEP), lines], grid_size=SNAP)
    return shapely.get_parts(shapely.polygonize([noded]))


@dataclass(frozen=True, eq=False)
class Mesh:
    cells: NDArray[Any]  # Polygons.
    ends: Points  # Of each segment, in the order of travel around the cell on its first side.
    sides: Ints  # The cells on either side of each segment. Only the second can be OUTSIDE.
    # Most cells come through a merge as they were. Any other has NaN for its radius.
    known_circles: _Circles | None = None

    @classmethod
    def of(cls, cells: Any) -> "Mesh":
        """Return the mesh of these polygons, finding the segments that they share."""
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
    def cut_by_lines(cls, body: BaseGeometry, lines: BaseGeometry) -> "Mesh":
        faces = faces_between(body.boundary, lines)
        shapely.prepare(body)
        return cls.of(faces[shapely.contains(body, shapely.point_on_surface(faces))])

    @cached_property
    def inner_circles(self) -> _Circles:
        if self.known_circles is None:
            return _inner_circles_of(self.cells)
        centres, radii = self.known_circles[0].copy(), self.known_circles[1].copy()
        is_new = np.isnan(radii)
        centres[is_new], radii[is_new] = _inner_circles_of(self.cells[is_new])
        return centres, radii

    @cached_property
    def walls(self) -> dict[tuple[int, int], list[int]]:
        """Return the segments between each two cells, and between each cell and OUTSIDE."""
        found = defaultdict(list)
        for segment, (first, second) in enumerate(self.sides.tolist()):
            found[first, second].append(segment)
        return dict(found)

    @property
    def boundary_cells(self) -> Ints:
        """Return the cell behind each segment of the boundary, so most come several times."""
        return np.asarray(self.sides[self.sides[:, 1] == OUTSIDE, 0])

    @cached_property
    def end_list(self) -> list[list[complex]]:
        """Return each segment's two ends as plain lists, which are quicker to index."""
        return list(self.ends.tolist())

    def chains(self, cells: tuple[int, int]) -> list[list[int]]:
        """Return the unbroken stretches of the wall between two cells, as segments in order."""
        ends, segments = self.end_list, self.walls[cells]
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

    def ends_of_chain(self, chain: list[int]) -> tuple[complex, complex]:
        return self.end_list[chain[0]][0], self.end_list[chain[-1]][1]

    def clear(self, paths: list[list[complex]], own: list[list[int]], margin: float) -> list[bool]:
        """Return whether each path keeps `margin` away from all segments but its own."""
        if not paths:
            return []
        lines = line_array(np.array(paths))
        path, segment = self._segment_tree.query(lines, predicate="dwithin", distance=margin)
        allowed = [n * len(self.ends) + s for n, segments in enumerate(own) for s in segments]
        blocked = path[~np.isin(path * len(self.ends) + segment, allowed)]
        return list((np.bincount(blocked, minlength=len(paths)) == 0).tolist())

    def with_cells_merged(self, pairs: Iterable[tuple[int, int]]) -> "Mesh":
        members = Groups(len(self.cells), pairs).members()
        cells = [
            self.cells[group[0]] if len(group) == 1 else shapely.union_all(self.cells[group])
            for group in members
        ]
        firsts = [group[0] for group in members]
        centres, radii = self.inner_circles[0][firsts], self.inner_circles[1][firsts]
        radii[[len(group) > 1 for group in members]] = np.nan
        return replace(Mesh.of(cells), known_circles=(centres, radii))

    @cached_property
    def _segment_tree(self) -> shapely.STRtree:
        return shapely.STRtree(line_array(self.ends))


def _inner_circles_of(cells: NDArray[Any]) -> _Circles:
    centroids = shapely.centroid(cells)
    radii = shapely.distance(centroids, shapely.boundary(cells))
    radii[~shapely.contains(cells, centroids)] = 0
    centres = points_of(centroids)
    doubtful = (radii < SLIVER_RADIUS + 0.03) & (shapely.area(cells) > 3 * SLIVER_RADIUS**2)
    largest = shapely.maximum_inscribed_circle(cells[doubtful], 0.02)
    centres[doubtful] = points_of(largest)[::2]
    radii[doubtful] = shapely.length(largest)
    return np.round(centres, 3), radii


def center_merges(
    mesh: Mesh, outline: BaseGeometry, among: Mask | None = None
) -> list[tuple[int, int]]:
    """Return the pairs of cells to merge into one neat, larger cell for a gate at the center."""
    wanted = 1.0
    if outline.area > _LEAST_MAZE_FOR_A_LARGER_CENTER:
        wanted = max(_SMALLEST_CENTER, outline.area / _MAZE_TO_CENTER)
    near = np.argsort(np.abs(mesh.inner_circles[0] - middle_of(outline)), kind="stable").tolist()
    near = [cell for cell in near if among is None or among[cell]]

    def cost(count: int) -> float:
        """Return how far the `count` nearest cells are from being round and of the right size."""
        center = shapely.coverage_union_all(mesh.cells[near[:count]])
        if not isinstance(center, shapely.Polygon) or center.interiors:
            return math.inf
        return center.length**2 / center.area + _SIZE_COST * abs(math.log(center.area / wanted))

    most = min(len(near), round(min(wanted, _LARGEST_CENTER) * _MOST_CELLS_AN_AREA))
    return [(near[0], cell) for cell in near[1 : min(range(1, most + 1), key=cost)]]


def without_slivers(mesh: Mesh, fields_of: Callable[[NDArray[Any]], Ints] | None = None) -> Mesh:
    """Return the mesh with its thin cells merged into their neighbours. `fields_of` numbers each
    cell's field of a picture, if a sliver must stay within its own."""
    for _ in range(_MERGE_ROUNDS):
        slivers = np.flatnonzero(mesh.inner_circles[1] < SLIVER_RADIUS).tolist()
        pairs = neighbour_merges(mesh, slivers, fields_of(mesh.cells) if fields_of else None)
        if not pairs:
            break
        mesh = mesh.with_cells_merged(pairs)
    return mesh


def neighbour_merges(
    mesh: Mesh, cells: list[int], fields: Ints | None = None
) -> list[tuple[int, int]]:
    """Pair each of these cells with the neighbour with which it makes the most compact cell."""
    shared: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    wanted = np.isin(mesh.sides, cells).any(axis=1) & (mesh.sides[:, 1] != OUTSIDE)
    if fields is not None:
        wanted &= fields[mesh.sides[:, 0]] == fields[mesh.sides[:, 1]]
    lengths = np.abs(mesh.ends[wanted, 1] - mesh.ends[wanted, 0]).tolist()
    for (first, second), length in zip(mesh.sides[wanted].tolist(), lengths, strict=True):
        shared[first][second] += length
        shared[second][first] += length
    area = shapely.area(mesh.cells).tolist()
    pairs, grown = [], set()
    for cell in sorted(cells, key=area.__getitem__):
        # One that has just taken in a smaller sliver may be wide enough now: judge it next round.
        if cell in shared and cell not in grown:
            walls = shared[cell]
            other = max(walls, key=lambda n: round(walls[n] / (2 + area[n]), 3))
            area[other] += area[cell]
            grown.add(other)
            pairs.append((cell, other))
    return pairs


def pockets_in(mesh: Mesh) -> list[BaseGeometry]:
    """Return the parts of cells behind a neck so narrow that the walls' width could seal it."""
    outer = np.unique(mesh.boundary_cells)
    cores = shapely.buffer(mesh.cells[outer], -_SEALED_NECK)
    pockets: list[BaseGeometry] = []
    for n in np.flatnonzero(shapely.get_num_geometries(cores) > 1):
        centre = mesh.inner_circles[0][outer[n]]
        main, *cut_off = sorted(polygons_of(cores[n]), key=shapely_point(centre).distance)
        rest = polygons_of(mesh.cells[outer[n]].difference(main.buffer(_SEALED_NECK + _ARC_ERROR)))
        pockets += [part for part in rest if shapely.intersects(part, cut_off).any()]
    return pockets
