"""Cuts each field of a picture into cells, and finds where the maze may open between them."""

from collections import Counter, defaultdict
from functools import partial
from itertools import compress
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.grids.connectors import facing_pairs, gap_points
from mazeprint.grids.doors import Door, corridor_doors, find_gaps, passable_doors, widest_door
from mazeprint.grids.grid import OUTSIDE, Groups, Opening, middle_of
from mazeprint.grids.mesh import Mesh, center_merges, faces_between, without_slivers
from mazeprint.grids.tilings import Tiling
from mazeprint.shapes.art.fields import Dissection, Piece
from mazeprint.support import geometry
from mazeprint.support.bitmaps import leaders
from mazeprint.support.geometry import Ints

# Lengths and areas are in cells.
_OVERSHOOT = 0.01  # A line must cross its field's border to be sure of meeting it.
_BESIDE_WIDE = 0.12  # A cell this near to a field's wide part is not in a thin limb.
_INTO_A_LIMB = 1.5  # How much of a thin limb counts when a tiling is fitted to its field.
_LARGEST_NOOK = 0.8  # A thin part of less area is only the corner of a cell.
_HAIR = 0.02
# Bold lines take more of a gap than walls do, so these five are wider than in a plain maze.
_MARGIN = 0.28  # From the way through a door to any other line.
_GATE_WIDTH = 0.72
_DOOR_WIDTH = 0.56
_BOLD_DOOR_WIDTH = 0.75
_BOLD_DOOR_IN_NEED = 0.6  # Will do if nothing else connects two fields.
# Doors in the bold line between two fields.
_USUAL_SPACING = 3.5
_LEAST_SPACING = 1.9
_DOORS_IN_A_LINE = 3
_WITH_A_POST = 1.3  # From door to door, so that a piece of line stands between them.
_FAIRLY_STRAIGHT = 0.82  # A door's width, over the length of line that it takes.
# Corridors across a detail.
_LONGEST_CORRIDOR = 1.9
_CORRIDORS_APART = 2.5
_WORTH_A_CORRIDOR = 0.06  # A share of all cells.
_FEWEST_TO_JOIN = 7  # Cells in a part.
_MOST_CORRIDORS = 2  # Between two parts. Each takes a bite out of the drawing.


class DetailCorridor(NamedTuple):
    """A corridor across a detail. While it is shut, the detail is drawn whole."""

    door: Door  # Its segments are the gaps at its two ends.
    area: shapely.Polygon
    sides: list[list[complex]]


class PictureDoors(NamedTuple):
    """Where a picture's maze may open: within a field, through a bold line, or across a detail."""

    within: list[Door]
    in_bold_lines: list[Door]
    detail_corridors: list[DetailCorridor]
    parts: list[list[int]]  # The cells that they connect, largest first.


def mesh_of_fields(picture: Dissection, tiling: Tiling, *, aligned: bool = False) -> Mesh:
    """Return the cells of all fields, without the parts too thin for a corridor. The tiling is
    fitted to each field, unless all are to be `aligned`, so that cells face each other."""
    fields = picture.fields
    borders = shapely.line_merge(shapely.union_all([piece.area.boundary for piece in fields]))
    if aligned:
        lines = [_pattern_within(picture.largest_part, tiling(picture.largest_part))]
    else:
        lines = [_pattern_within(field.area, tiling(_without_limbs(field))) for field in fields]
    faces = faces_between(borders, shapely.GeometryCollection(lines))
    mesh = Mesh.of(faces[pieces_of(fields, faces) != OUTSIDE])
    mesh = Mesh.of(mesh.cells[~_are_in_thin_parts(mesh, fields)])
    return without_slivers(mesh, partial(pieces_of, fields))


def with_center_cell(mesh: Mesh, picture: Dissection) -> tuple[Mesh, complex]:
    """Return the mesh with one larger cell for a gate at the center, and where that cell is."""
    owners, middle = pieces_of(picture.fields, mesh.cells), picture.silhouette.centroid
    parts = [
        (number, part)
        for number in np.unique(owners)
        for part in geometry.polygons_of(shapely.coverage_union_all(mesh.cells[owners == number]))
    ]

    def depth_and_centrality(part: BaseGeometry) -> float:
        spot = geometry.shapely_point(middle_of(part))
        return float(2 * part.boundary.distance(spot) - middle.distance(spot))

    number, part = max(parts, key=lambda pair: depth_and_centrality(pair[1]))
    return mesh.with_cells_merged(center_merges(mesh, part, owners == number)), middle_of(part)


def pieces_of(pieces: list[Piece], cells: np.ndarray) -> Ints:
    """Return, for each cell, the index of the picture's piece in which it lies, or else OUTSIDE."""
    points, found = shapely.point_on_surface(cells), np.full(len(cells), OUTSIDE)
    piece, point = shapely.STRtree(points).query([p.area for p in pieces], predicate="contains")
    found[point] = piece
    return found


def _without_limbs(field: Piece) -> BaseGeometry:
    near_wide_part = field.wide.buffer(_INTO_A_LIMB, quad_segs=2)
    return shapely.MultiPolygon(geometry.polygons_of(field.area.intersection(near_wide_part)))


def _pattern_within(area: BaseGeometry, pattern: BaseGeometry) -> BaseGeometry:
    return pattern.intersection(area.buffer(_OVERSHOOT, quad_segs=1))


def _are_in_thin_parts(mesh: Mesh, fields: list[Piece]) -> np.ndarray:
    """Return a mask of the cells in a thin limb, or in the gap between an eye and the outline."""
    owners, points = pieces_of(fields, mesh.cells), shapely.point_on_surface(mesh.cells)
    wide = np.array([field.wide for field in fields], dtype=object)
    shapely.prepare(wide)
    is_thin = ~np.asarray(shapely.dwithin(wide[owners], points, _BESIDE_WIDE))
    first, second = mesh.sides[mesh.sides[:, 1] != OUTSIDE].T
    together = is_thin[first] & is_thin[second] & (owners[first] == owners[second])
    limbs = leaders(len(owners), first[together], second[together])
    limb_area = np.bincount(limbs, shapely.area(mesh.cells))[limbs]
    return np.asarray(is_thin & (limb_area > _LARGEST_NOOK))


def find_picture_doors(mesh: Mesh, owners: Ints, picture: Dissection) -> PictureDoors:
    """Return all the places where a picture's maze may open. `owners` has each cell's field."""
    pairs = [cells for cells in mesh.walls if cells[1] != OUTSIDE]
    inner = [widest_door(mesh, (a, b)) for a, b in pairs if owners[a] == owners[b]]
    within = passable_doors(mesh, inner, _DOOR_WIDTH, _MARGIN)
    groups = Groups(len(mesh.cells), (door.cells for door in within))
    borders = [(a, b) for a, b in pairs if owners[a] != owners[b]]
    in_bold_lines = _bold_doors(mesh, borders, groups)
    detail_corridors = _detail_corridors(mesh, groups, picture)
    parts = sorted(groups.members(), key=len, reverse=True)
    return PictureDoors(within, in_bold_lines, detail_corridors, parts)


def gaps_in_outline(mesh: Mesh, outline: BaseGeometry) -> list[Opening]:
    """Return the gaps for a gate that lie on the picture's outline, and not against a detail."""
    shapely.prepare(outline)
    gaps = find_gaps(mesh, _GATE_WIDTH, _MARGIN)
    points = (geometry.point_array(mesh.ends[list(gap.segments)].ravel()) for gap in gaps)
    return list(compress(gaps, (np.all(shapely.dwithin(outline, own, 0.01)) for own in points)))


def _bold_doors(mesh: Mesh, borders: list[tuple[int, int]], groups: Groups) -> list[Door]:
    """Choose doors in the bold lines between fields, and join their groups. There is one every few
    cells, so that the line survives, and any other that is needed to connect."""
    gaps = [gap for cells in borders for gap in corridor_doors(mesh, cells, _FAIRLY_STRAIGHT)]
    by_line = defaultdict(list)
    usable = passable_doors(mesh, gaps, _BOLD_DOOR_IN_NEED, _MARGIN)
    for door in sorted(usable, key=lambda door: abs(door.width - 1)):
        by_line[frozenset(map(groups.leader, door.cells))].append(door)
    chosen: dict[tuple[int, int], Door] = {}
    for doors in by_line.values():
        length = np.abs(np.subtract.outer(*[[door.middle for door in doors]] * 2)).max() + 1
        spacing = min(_USUAL_SPACING, max(_LEAST_SPACING, length / _DOORS_IN_A_LINE))
        own: list[Door] = []
        for door in doors:
            is_apart = all(abs(door.middle - other.middle) > spacing for other in own)
            has_a_post = all(abs(door.middle - d.middle) > _WITH_A_POST for d in chosen.values())
            if groups.join(*door.cells) or (
                is_apart and has_a_post and door.width > _BOLD_DOOR_WIDTH
            ):
                own.append(door)
                chosen[door.cells] = door
    return list(chosen.values())


def _detail_corridors(mesh: Mesh, groups: Groups, picture: Dissection) -> list[DetailCorridor]:
    """Choose corridors across a stripe or scarf that keeps parts apart, and join their groups."""
    least = max(_FEWEST_TO_JOIN, _WORTH_A_CORRIDOR * len(mesh.cells))
    parts = [part for part in groups.members() if len(part) >= least]
    if len(parts) < 2:
        return []
    part_of = {cell: n for n, part in enumerate(parts) for cell in part}
    gaps = [gap for gap in find_gaps(mesh, _GATE_WIDTH, _MARGIN) if gap.cell in part_of]
    cells, within = shapely.STRtree(mesh.cells), picture.silhouette.buffer(_HAIR)
    shapely.prepare(within)
    detail_corridors, between = list[DetailCorridor](), Counter[tuple[int, int]]()
    for first, second, length in facing_pairs(gaps, [part_of[gap.cell] for gap in gaps]):
        ends = part_of[first.cell], part_of[second.cell]
        if length > _LONGEST_CORRIDOR or between[ends] >= _MOST_CORRIDORS:
            continue
        near, far = gap_points(mesh, first), gap_points(mesh, second)
        area = shapely.Polygon(geometry.to_xy(near + far))
        if not area.is_valid or not within.contains(area):
            continue
        if any(area.distance(other.area) < _CORRIDORS_APART - 1 for other in detail_corridors):
            continue
        sides, middle = [[near[-1], far[0]], [far[-1], near[0]]], complex(*area.centroid.coords[0])
        way = [mesh.inner_circles[0][first.cell], middle, mesh.inner_circles[0][second.cell]]
        segments = [*first.segments, *second.segments]
        side_lines = geometry.multiline(np.array(sides))
        clearance = shapely.LineString(geometry.to_xy(way)).distance(side_lines)
        if clearance < _MARGIN + _HAIR or not mesh.clear([way], [segments], _MARGIN)[0]:
            continue
        if len(cells.query(area.buffer(-_HAIR), predicate="intersects")):
            continue
        door = Door((first.cell, second.cell), segments, geometry.snapped(middle), length)
        detail_corridors.append(DetailCorridor(door, area, sides))
        between[ends] += 1
        groups.join(*door.cells)
    return detail_corridors
