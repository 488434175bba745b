"""Merges cells: slivers into their neighbours, and those in the middle into a plaza."""

import math
from collections import defaultdict
from collections.abc import Callable

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.grids.grid import OUTSIDE, middle_of
from mazeprint.grids.mesh import ROOMY, Mesh
from mazeprint.support.bitmaps import Mask
from mazeprint.support.geometry import Ints, as_shapely, polygons_of

_MERGE_ROUNDS = 6
_SEALED_NECK = 0.13  # Half its width: less than the way to any door has.
_ARC_ERROR = 0.02  # Cells.
# The plaza is the one larger cell for a gate at the center. In cells.
_LEAST_MAZE_FOR_A_PLAZA, _CELLS_TO_ONE_OF_PLAZA = 45, 70
_SMALLEST_PLAZA, _LARGEST_PLAZA, _MOST_CELLS_AN_AREA = 3.5, 60, 1.9
_FOR_WRONG_SIZE = 6  # Weighs a plaza's size against its roundness.


def into_a_plaza(
    mesh: Mesh, outline: BaseGeometry, among: Mask | None = None
) -> list[tuple[int, int]]:
    """The pairs of cells to merge for the neatest plaza of about the right size."""
    wanted = 1.0
    if outline.area > _LEAST_MAZE_FOR_A_PLAZA:
        wanted = max(_SMALLEST_PLAZA, outline.area / _CELLS_TO_ONE_OF_PLAZA)
    near = np.argsort(np.abs(mesh.circles[0] - middle_of(outline)), kind="stable").tolist()
    near = [cell for cell in near if among is None or among[cell]]

    def fault(count: int) -> float:
        plaza = shapely.coverage_union_all(mesh.cells[near[:count]])
        if not isinstance(plaza, shapely.Polygon) or plaza.interiors:
            return math.inf
        return plaza.length**2 / plaza.area + _FOR_WRONG_SIZE * abs(math.log(plaza.area / wanted))

    most = min(len(near), round(min(wanted, _LARGEST_PLAZA) * _MOST_CELLS_AN_AREA))
    return [(near[0], cell) for cell in near[1 : min(range(1, most + 1), key=fault)]]


def without_slivers(mesh: Mesh, fields_of: Callable[[Mesh], Ints] | None = None) -> Mesh:
    """`fields_of` numbers each cell's field, if a sliver must stay within its own."""
    for _ in range(_MERGE_ROUNDS):
        slivers = np.flatnonzero(mesh.circles[1] < ROOMY).tolist()
        pairs = into_neighbours(mesh, slivers, fields_of(mesh) if fields_of else None)
        if not pairs:
            break
        mesh = mesh.merged(pairs)
    return mesh


def into_neighbours(
    mesh: Mesh, cells: list[int], fields: Ints | None = None
) -> list[tuple[int, int]]:
    """For each cell, the neighbour with which it makes the most compact cell."""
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
        # One that has just taken in a smaller sliver may be roomy now: judge it next round.
        if cell in shared and cell not in grown:
            walls = shared[cell]
            other = max(walls, key=lambda n: round(walls[n] / (2 + area[n]), 3))
            area[other] += area[cell]
            grown.add(other)
            pairs.append((cell, other))
    return pairs


def pockets_in(mesh: Mesh) -> list[BaseGeometry]:
    """Parts of cells that lie behind a neck so narrow that the walls' own width could seal it."""
    rim = np.unique(mesh.rim_cells)
    cores = shapely.buffer(mesh.cells[rim], -_SEALED_NECK)
    pockets: list[BaseGeometry] = []
    for n in np.flatnonzero(shapely.get_num_geometries(cores) > 1):
        centre = mesh.circles[0][rim[n]]
        main, *cut_off = sorted(polygons_of(cores[n]), key=as_shapely(centre).distance)
        rest = polygons_of(mesh.cells[rim[n]].difference(main.buffer(_SEALED_NECK + _ARC_ERROR)))
        pockets += [part for part in rest if shapely.intersects(part, cut_off).any()]
    return pockets
