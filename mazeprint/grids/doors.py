"""Which walls can open: as a door between two cells, or as a gate in the outline."""

from collections.abc import Iterator
from itertools import compress
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from mazeprint.grids.grid import OUTSIDE, Groups, Opening, Passage, adjacency_list, passage
from mazeprint.grids.mesh import Mesh
from mazeprint.support.geometry import (
    SNAP,
    Box,
    Points,
    line_array,
    point_array,
    polygons_of,
    snapped,
    unit,
)

# Lengths are in cells. The first two are a door's least width, and the least distance from the
# route through it to any other wall.
_WIDE = (0.5, 0.21)
_NARROW = (0.4, 0.17)
_GATE_WIDTH = 0.58, 1.1  # The least and the most.
_LEEWAY = 0.25  # For a gap from the start of its wall, so that it leaves no stub at the far end.
_JUST_OUTSIDE = 0.6  # How far from its gap a gate's line of sight starts...
_CLEAR_VIEW = 0.4  # ...and how far that must stay from the shape.
_CLEAR_OF_INK = 0.5
_OUTLINE_ERROR = 0.1
_STRAIGHT = 0.96  # A gap's width, over its length along the wall.
_LABEL_DISTANCE = 0.09  # A share of the shape's longer side.
_LABEL_RADIUS = 0.055  # Likewise.
_TIP_RADIUS = 0.15  # Likewise. An opening is at a tip unless the shape fills...
_LEAST_FILL = 0.39  # ...this share of a disc of that radius around it.
_ENOUGH_OPENINGS = 0.3  # A share of them all.

_Tables = tuple[list[tuple[int, ...]], NDArray[np.bool_], dict[Passage, complex]]


class Door(NamedTuple):
    """A stretch of wall that is removed when its two cells are joined."""

    cells: Passage
    segments: list[int]
    middle: complex
    width: float


def find_doors(mesh: Mesh) -> tuple[list[Door], list[list[int]]]:
    """Return the doors between cells, and the groups of cells they connect, largest first."""
    candidates = _widest_doors(mesh)
    doors = passable_doors(mesh, candidates, *_WIDE)
    groups = Groups(len(mesh.cells), (door.cells for door in doors))
    if len(parts := groups.members()) == 1:
        return doors, parts
    # A narrower door is better than a part of the shape that is cut off.
    apart = [d for d in candidates if groups.leader(d.cells[0]) != groups.leader(d.cells[1])]
    narrow = sorted(passable_doors(mesh, apart, *_NARROW), key=lambda door: -door.width)
    doors += [door for door in narrow if groups.join(*door.cells)]
    return doors, sorted(groups.members(), key=len, reverse=True)


def _widest_doors(mesh: Mesh) -> list[Door]:
    """Return the widest door in each inner wall. Most are one segment, and are measured at once."""
    middles = np.round(mesh.ends.mean(axis=1), 3).tolist()
    steps = mesh.ends[:, 1] - mesh.ends[:, 0]
    widths = np.hypot(steps.real, steps.imag).tolist()
    return [
        Door(cells, wall, middles[wall[0]], widths[wall[0]])
        if len(wall) == 1
        else widest_door(mesh, cells)
        for cells, wall in mesh.walls.items()
        if cells[1] != OUTSIDE
    ]


def widest_door(mesh: Mesh, cells: Passage) -> Door:
    doors = (_door_along_chain(mesh, cells, chain) for chain in mesh.chains(cells))
    return max(doors, key=lambda door: door.width)


def corridor_doors(mesh: Mesh, cells: Passage, straight: float = _STRAIGHT) -> list[Door]:
    """Return, for each stretch of this wall, its straightest gap that is a corridor wide."""
    centre, best = complex(mesh.inner_circles[0][cells[0]]), []
    for chain in mesh.chains(cells):
        if gaps := list(_gaps_along(mesh, cells, chain, straight)):
            best.append(max(gaps, key=lambda gap: gap.width - abs(gap.middle - centre)))
    return best


def door_tables(mesh: Mesh, doors: list[Door]) -> _Tables:
    """Return the doors as a WalledGrid holds them: its `neighbours`, `in_door` and `doors`."""
    centres = mesh.inner_circles[0].tolist()
    neighbours = adjacency_list(len(centres), (door.cells for door in doors))
    in_door = np.zeros(len(mesh.ends), dtype=bool)
    middles = {}
    for (first, second), segments, middle, _ in doors:
        in_door[segments] = True
        if abs(middle - (centres[first] + centres[second]) / 2) > 0.01:
            middles[passage(first, second)] = middle
    return list(map(tuple, neighbours)), in_door, middles


def find_gaps(mesh: Mesh, width: float = 0, margin: float = _WIDE[1]) -> list[Opening]:
    """Return where the outline can open wider than `width`, with `margin` on the way there."""
    centres = mesh.inner_circles[0].tolist()
    outer = [cells for cells in mesh.walls if cells[1] == OUTSIDE]
    gaps = [gap for cells in outer for gap in corridor_doors(mesh, cells) if gap.width > width]
    paths = [[centres[gap.cells[0]], gap.middle] for gap in gaps]
    openings = []
    for gap in compress(gaps, mesh.clear(paths, [gap.segments for gap in gaps], margin)):
        start, end = mesh.ends_of_chain(gap.segments)
        outward = snapped(unit(end - start) * -1j)
        openings.append(Opening(gap.cells[0], (start, end), outward, tuple(gap.segments)))
    return openings


def _door_along_chain(mesh: Mesh, cells: Passage, chain: list[int]) -> Door:
    start, end = mesh.ends_of_chain(chain)
    return Door(cells, chain, snapped((start + end) / 2), abs(end - start))


def passable_doors(mesh: Mesh, doors: list[Door], width: float, margin: float) -> list[Door]:
    wide = [door for door in doors if door.width > width]
    paths = _paths_through(mesh, wide)
    return list(compress(wide, mesh.clear(paths, [door.segments for door in wide], margin)))


def clear_of_doors(areas: list[BaseGeometry], mesh: Mesh, doors: list[Door]) -> list[BaseGeometry]:
    """Return the areas without the parts that would stand in the way through a door."""
    if not (areas and doors):
        return areas
    paths, margin = line_array(np.array(_paths_through(mesh, doors))), _WIDE[1]
    near = paths[shapely.dwithin(shapely.GeometryCollection(areas), paths, margin)]
    ways = shapely.union_all(shapely.buffer(near, margin))
    return [area.difference(ways) for area in areas] if len(near) else areas


def _paths_through(mesh: Mesh, doors: list[Door]) -> list[list[complex]]:
    """Return, for each door, the line from one cell's middle through it to the other's."""
    centres = mesh.inner_circles[0].tolist()
    return [[centres[door.cells[0]], door.middle, centres[door.cells[1]]] for door in doors]


def _gaps_along(mesh: Mesh, cells: Passage, chain: list[int], straight: float) -> Iterator[Door]:
    """Yield each gap in this chain of segments that is a gate wide and straight enough."""
    least, most = _GATE_WIDTH
    lengths = [abs(mesh.end_list[s][1] - mesh.end_list[s][0]) for s in chain]
    for first in range(len(chain)):
        last, length = first, lengths[first]
        longest = most + _LEEWAY if first == 0 else most
        while last + 1 < len(chain) and length + lengths[last + 1] <= longest:
            last += 1
            length += lengths[last]
        if length < least - SNAP:  # No gap is wider than it is long.
            continue
        gap = _door_along_chain(mesh, cells, chain[first : last + 1])
        if gap.width >= max(least, straight * length):
            yield gap


def facing_out(
    openings: list[Opening], silhouette: BaseGeometry, ink: BaseGeometry
) -> list[Opening]:
    """Return the openings that suit a gate: not in a hole, in a cleft or against ink."""
    middle, outward, extent = _measured(openings, silhouette)
    rays = np.stack([middle + outward * _JUST_OUTSIDE, middle + outward * 2 * extent], axis=-1)
    is_hidden = np.asarray(shapely.dwithin(silhouette, line_array(rays), _CLEAR_VIEW))
    is_hidden |= shapely.dwithin(ink, point_array(middle), _CLEAR_OF_INK)
    return openings_with_label_space(list(compress(openings, ~is_hidden)), silhouette)


def off_the_tips(openings: list[Opening], silhouette: BaseGeometry) -> list[Opening]:
    """Return the openings that are on no ear, horn or tail, where a gap would spoil a picture. If
    too few are left, return them all."""
    middle, _, extent = _measured(openings, silhouette)
    points, rough = point_array(middle), silhouette.simplify(_OUTLINE_ERROR)
    off_tips = []
    for opening, point in zip(openings, points, strict=True):
        disc = point.buffer(_TIP_RADIUS * extent, quad_segs=3)
        own = min(polygons_of(disc.intersection(rough)), key=point.distance)  # Not the other ear.
        if own.area > _LEAST_FILL * disc.area:
            off_tips.append(opening)
    return off_tips if len(off_tips) > _ENOUGH_OPENINGS * len(openings) else openings


def openings_with_label_space(openings: list[Opening], silhouette: BaseGeometry) -> list[Opening]:
    middle, outward, extent = _measured(openings, silhouette)
    labels = point_array(middle + outward * (_JUST_OUTSIDE + _LABEL_DISTANCE * extent))
    is_cramped = np.asarray(shapely.dwithin(silhouette, labels, _LABEL_RADIUS * extent))
    return list(compress(openings, ~is_cramped))


def _measured(openings: list[Opening], silhouette: BaseGeometry) -> tuple[Points, Points, float]:
    """Return the openings' middles, their outward directions, and the shape's longer side."""
    shapely.prepare(silhouette)
    middle = np.array([sum(opening.ends or ()) / 2 for opening in openings], dtype=complex)
    outward = np.array([opening.outward for opening in openings], dtype=complex)
    return middle, outward, Box(*silhouette.bounds).longer_side
