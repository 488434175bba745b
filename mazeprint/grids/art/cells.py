"""Cuts each field of a picture into cells of its own."""

from functools import partial

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.grids.grid import OUTSIDE, middle_of
from mazeprint.grids.merging import into_a_plaza, without_slivers
from mazeprint.grids.mesh import Mesh, faces_between
from mazeprint.grids.tilings import Tiling
from mazeprint.shapes.art.fields import Dissection, Piece
from mazeprint.support.bitmaps import leaders
from mazeprint.support.geometry import Ints, as_shapely, polygons_of

_OVERSHOOT = 0.01  # Cells. A line must cross its field's border to be sure of meeting it.
_BESIDE_WIDE, _INTO_A_LIMB = 0.12, 1.5  # Cells.
_LARGEST_NOOK = 0.8  # A thin part of less area is only the corner of a cell.


def cells_of(picture: Dissection, tiling: Tiling, *, in_step: bool = False) -> Mesh:
    """The cells of all fields, without the parts that are too thin for a corridor. Each field's
    pattern is fitted to it, unless all are to be `in_step`, so that cells face each other."""
    fields = picture.fields
    borders = shapely.line_merge(shapely.union_all([piece.area.boundary for piece in fields]))
    if in_step:
        lines = [_lines_in(picture.mainland, tiling(picture.mainland))]
    else:
        lines = [_lines_in(field.area, tiling(_stout_part(field))) for field in fields]
    faces = faces_between(borders, shapely.GeometryCollection(lines))
    mesh = Mesh.of(faces[pieces_at(fields, shapely.point_on_surface(faces)) != OUTSIDE])
    mesh = Mesh.of(mesh.cells[~_are_offcuts(mesh, fields)])
    return without_slivers(mesh, partial(pieces_of, fields))


def with_plaza(mesh: Mesh, picture: Dissection) -> tuple[Mesh, complex]:
    """With one larger cell for a gate at the center, and where that is."""
    owners, middle = pieces_of(picture.fields, mesh), picture.silhouette.centroid
    parts = [
        (number, part)
        for number in np.unique(owners)
        for part in polygons_of(shapely.coverage_union_all(mesh.cells[owners == number]))
    ]

    def merit(part: BaseGeometry) -> float:
        spot = as_shapely(middle_of(part))
        return float(2 * part.boundary.distance(spot) - middle.distance(spot))

    number, part = max(parts, key=lambda pair: merit(pair[1]))
    return mesh.merged(into_a_plaza(mesh, part, owners == number)), middle_of(part)


def pieces_of(pieces: list[Piece], mesh: Mesh) -> Ints:
    """The index of the piece in which each cell lies."""
    return pieces_at(pieces, shapely.point_on_surface(mesh.cells))


def pieces_at(pieces: list[Piece], points: np.ndarray) -> Ints:
    """OUTSIDE for a point in none."""
    found = np.full(len(points), OUTSIDE)
    piece, point = shapely.STRtree(points).query([p.area for p in pieces], predicate="contains")
    found[point] = piece
    return found


def _stout_part(field: Piece) -> BaseGeometry:
    """Without a tail, which would push the pattern off centre."""
    return shapely.MultiPolygon(
        polygons_of(field.area.intersection(field.wide.buffer(_INTO_A_LIMB, quad_segs=2)))
    )


def _lines_in(area: BaseGeometry, pattern: BaseGeometry) -> BaseGeometry:
    return pattern.intersection(area.buffer(_OVERSHOOT, quad_segs=1))


def _are_offcuts(mesh: Mesh, fields: list[Piece]) -> np.ndarray:
    """Cells in a thin limb, or in the gap between an eye and the outline."""
    owners, points = pieces_of(fields, mesh), shapely.point_on_surface(mesh.cells)
    wide = np.array([field.wide for field in fields], dtype=object)
    shapely.prepare(wide)
    is_thin = ~np.asarray(shapely.dwithin(wide[owners], points, _BESIDE_WIDE))
    first, second = mesh.sides[mesh.sides[:, 1] != OUTSIDE].T
    together = is_thin[first] & is_thin[second] & (owners[first] == owners[second])
    limbs = leaders(len(owners), first[together], second[together])
    return np.asarray(
        is_thin & (np.bincount(limbs, shapely.area(mesh.cells))[limbs] > _LARGEST_NOOK)
    )
