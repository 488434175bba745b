"""Cuts each field of a picture into cells of its own."""

from collections import Counter, defaultdict
from functools import partial
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.grids.connectors import facing_pairs, rim_points
from mazeprint.grids.doors import Door, corridor_doors, find_gaps, passable, widest_door
from mazeprint.grids.graph import Groups
from mazeprint.grids.grid import OUTSIDE, middle_of
from mazeprint.grids.mesh import Mesh, faces_between, into_a_plaza, without_slivers
from mazeprint.grids.tilings import Tiling
from mazeprint.shapes.art.fields import Dissection, Piece
from mazeprint.support.bitmaps import leaders
from mazeprint.support.geometry import Ints, as_shapely, multiline, polygons_of, snapped, to_xy

_OVERSHOOT = 0.01  # Cells. A line must cross its field's border to be sure of meeting it.
_BESIDE_WIDE, _INTO_A_LIMB = 0.12, 1.5  # Cells.
_LARGEST_NOOK = 0.8  # A thin part of less area is only the corner of a cell.


class Crossing(NamedTuple):
    """A corridor across a detail. While it is shut, the detail is drawn whole."""

    door: Door  # Its segments are the gaps at its two ends.
    area: shapely.Polygon
    sides: list[list[complex]]


class Ways(NamedTuple):
    within: list[Door]
    through_seams: list[Door]
    crossings: list[Crossing]
    parts: list[list[int]]  # The cells that they connect, largest first.


def cells_of(picture: Dissection, tiling: Tiling, *, in_step: bool = False) -> Mesh:
    """The cells of all fields, without the parts that are too thin for a corridor. Each field's
    pattern is fitted to it, unless all are to be `in_step`, so that cells face each other."""
    fields = picture.fields
    borders = shapely.line_merge(shapely.union_all([piece.area.boundary for piece in fields]))
    if in_step:
        lines = [_lines_in(picture.largest_part, tiling(picture.largest_part))]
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


# Bold lines take more of a gap than walls do, so all of these are wider than in a plain maze.
MARGIN = 0.28  # From the way through a door to any other line.
GATE_WIDTH = 0.72
_DOOR_WIDTH, _SEAM_DOOR_WIDTH, _SEAM_DOOR_IN_NEED = 0.56, 0.75, 0.6
_USUAL_SPACING, _LEAST_SPACING, _DOORS_IN_A_SEAM = 3.5, 1.9, 3
_WITH_A_POST = 1.3  # From door to door, so that a piece of line stands between them.
_LONGEST_CROSSING, _CROSSINGS_APART = 1.9, 2.5
_WORTH_CROSSING_TO, _FEWEST_TO_CROSS_TO = 0.06, 7  # A share of all cells, and a count.
_MOST_CROSSINGS = 2  # Between two parts. Each takes a bite out of the drawing.
_FAIRLY_STRAIGHT = 0.82  # A door's width, over the length of seam that it takes.
_HAIR = 0.02


def find_ways(mesh: Mesh, owners: Ints, picture: Dissection) -> Ways:
    """`owners` numbers each cell's field."""
    pairs = [cells for cells in mesh.walls if cells[1] != OUTSIDE]
    inner = [widest_door(mesh, (a, b)) for a, b in pairs if owners[a] == owners[b]]
    within, groups = passable(mesh, inner, _DOOR_WIDTH, MARGIN), Groups(len(mesh.cells))
    for door in within:
        groups.join(*door.cells)
    seams = [(a, b) for a, b in pairs if owners[a] != owners[b]]
    through_seams = _seam_doors(mesh, seams, groups)
    crossings = _crossings(mesh, groups, picture)
    return Ways(within, through_seams, crossings, sorted(groups.members(), key=len, reverse=True))


def _seam_doors(mesh: Mesh, seams: list[tuple[int, int]], groups: Groups) -> list[Door]:
    """One every few cells, so that the line survives; and any other that is needed to connect."""
    gaps = [gap for cells in seams for gap in corridor_doors(mesh, cells, _FAIRLY_STRAIGHT)]
    by_seam = defaultdict(list)
    for door in sorted(passable(mesh, gaps, _SEAM_DOOR_IN_NEED, MARGIN), key=_oddness):
        by_seam[frozenset(map(groups.find, door.cells))].append(door)
    chosen: dict[tuple[int, int], Door] = {}
    for doors in by_seam.values():
        length = np.abs(np.subtract.outer(*[[door.middle for door in doors]] * 2)).max() + 1
        spacing = min(_USUAL_SPACING, max(_LEAST_SPACING, length / _DOORS_IN_A_SEAM))
        own: list[Door] = []
        for door in doors:
            is_apart = all(abs(door.middle - other.middle) > spacing for other in own)
            has_a_post = all(abs(door.middle - d.middle) > _WITH_A_POST for d in chosen.values())
            if groups.join(*door.cells) or (
                is_apart and has_a_post and door.width > _SEAM_DOOR_WIDTH
            ):
                own.append(door)
                chosen[door.cells] = door
    return list(chosen.values())


def _oddness(door: Door) -> float:
    return abs(door.width - 1)


def _crossings(mesh: Mesh, groups: Groups, picture: Dissection) -> list[Crossing]:
    """Between the parts that a stripe, a scarf or a body keeps apart."""
    least = max(_FEWEST_TO_CROSS_TO, _WORTH_CROSSING_TO * len(mesh.cells))
    parts = [part for part in groups.members() if len(part) >= least]
    if len(parts) < 2:
        return []
    part_of = {cell: n for n, part in enumerate(parts) for cell in part}
    gaps = [gap for gap in find_gaps(mesh, GATE_WIDTH, MARGIN) if gap.cell in part_of]
    cells, within = shapely.STRtree(mesh.cells), picture.silhouette.buffer(_HAIR)
    shapely.prepare(within)
    crossings, between = list[Crossing](), Counter[tuple[int, int]]()
    for first, second, length in facing_pairs(gaps, [part_of[gap.cell] for gap in gaps]):
        ends = part_of[first.cell], part_of[second.cell]
        if length > _LONGEST_CROSSING or between[ends] >= _MOST_CROSSINGS:
            continue
        near, far = rim_points(mesh, first), rim_points(mesh, second)
        area = shapely.Polygon(to_xy(near + far))
        if not area.is_valid or not within.contains(area):
            continue
        if any(area.distance(other.area) < _CROSSINGS_APART - 1 for other in crossings):
            continue
        sides, middle = [[near[-1], far[0]], [far[-1], near[0]]], complex(*area.centroid.coords[0])
        way = [mesh.circles[0][first.cell], middle, mesh.circles[0][second.cell]]
        segments = [*first.segments, *second.segments]
        clearance = shapely.LineString(to_xy(way)).distance(multiline(np.array(sides)))
        if clearance < MARGIN + _HAIR or not mesh.clear([way], [segments], MARGIN)[0]:
            continue
        if len(cells.query(area.buffer(-_HAIR), predicate="intersects")):
            continue
        door = Door((first.cell, second.cell), segments, snapped(middle), length)
        crossings.append(Crossing(door, area, sides))
        between[ends] += 1
        groups.join(*door.cells)
    return crossings
