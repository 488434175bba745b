"""Where a picture's maze may open: within a field, through a seam, or across a thin detail."""

from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np
import shapely

from mazeprint.grids.bridges import facing_pairs, rim_points
from mazeprint.grids.doors import Door, corridor_doors, find_gaps, passable, widest_door
from mazeprint.grids.grid import OUTSIDE
from mazeprint.grids.groups import Groups
from mazeprint.grids.mesh import Mesh
from mazeprint.shapes.art.fields import Dissection
from mazeprint.support.geometry import Ints, multiline, snapped, to_xy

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
