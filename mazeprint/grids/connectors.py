"""Joins the separate parts of a shape by short corridors, and a word's letters in reading order."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.grids.doors import find_gaps
from mazeprint.grids.grid import Groups, Opening
from mazeprint.grids.mesh import Mesh
from mazeprint.support.geometry import point_array, to_xy

Letters = Sequence[BaseGeometry]  # In reading order.

# All are in cells.
_OWN_CELL = 0.9  # A shorter connector is only the extension of a cell.
_LEAST_WIDTH = 0.55
_CLEARANCES = 0.3, 1.5  # From other connectors: for the first set, and for the second.
_SLANT_COST = 3
_ODD_WIDTH_COST = 2
_NOT_LEVEL_COST = 2


def with_connectors(
    mesh: Mesh, parts: list[list[int]], sets: int, letters: Letters
) -> tuple[Mesh, BaseGeometry]:
    """Return the mesh with one or two sets of corridors between its parts, and their area."""
    part_of = {cell: n for n, part in enumerate(parts) for cell in part}
    gaps = [gap for gap in find_gaps(mesh) if gap.cell in part_of]
    body = shapely.coverage_union_all(mesh.cells).buffer(-0.01)
    shapely.prepare(body)
    cells, connectors = list(mesh.cells), list[BaseGeometry]()
    pairs = facing_pairs(gaps, [part_of[gap.cell] for gap in gaps])
    centres = [mesh.inner_circles[0][part].tolist() for part in parts]
    links = set(map(frozenset, links_in_reading_order(centres, letters)))
    pairs.sort(key=lambda pair: {part_of[pair[0].cell], part_of[pair[1].cell]} not in links)
    longest = math.inf
    for clearance in _CLEARANCES[:sets]:
        groups, lengths = Groups(len(parts)), list[float]()
        for first, second, length in pairs:
            ends = part_of[first.cell], part_of[second.cell]
            if length > longest or groups.leader(ends[0]) == groups.leader(ends[1]):
                continue
            connector = shapely.Polygon(to_xy(gap_points(mesh, first) + gap_points(mesh, second)))
            crowded = shapely.dwithin(connectors, connector, clearance).any()
            if crowded or not connector.is_valid or body.intersects(connector):
                continue
            connectors.append(connector)
            lengths.append(length)
            if length < _OWN_CELL:
                cells[first.cell] = cells[first.cell].union(connector)
            else:
                cells.append(connector)
            groups.join(*ends)
            if len(lengths) == len(parts) - 1:
                break
        longest = 2 * max(lengths, default=0) + 1  # A second set must not be much longer.
    return Mesh.of(cells), shapely.union_all(connectors)


def facing_pairs(gaps: list[Opening], parts: list[int]) -> list[tuple[Opening, Opening, float]]:
    """Return the pairs of gaps in different parts that a straight corridor could join, each with
    its length. Short, wide and level ones come first."""
    if not gaps:
        return []
    ends = np.array([gap.ends for gap in gaps])
    middle, outward = ends.mean(axis=1), np.array([gap.outward for gap in gaps])
    first, second = np.nonzero(np.less.outer(parts, parts))
    across = middle[second] - middle[first]
    length = np.maximum(np.abs(across), 1e-6)
    facing = np.stack([(across / outward[first]).real, (-across / outward[second]).real]) / length
    width = (facing * np.abs(ends[:, 1] - ends[:, 0])[[first, second]]).min(axis=0)
    cost = length + _SLANT_COST * (2 - facing.sum(axis=0)) + _ODD_WIDTH_COST * np.abs(1 - width)
    cost += _NOT_LEVEL_COST * np.minimum(np.abs(across.real), np.abs(across.imag))
    usable = np.flatnonzero(width > _LEAST_WIDTH)
    order = usable[np.argsort(cost[usable], kind="stable")]
    return [(gaps[first[n]], gaps[second[n]], float(length[n])) for n in order]


def gap_points(mesh: Mesh, gap: Opening) -> list[complex]:
    """Return the points of the outline from one end of this gap to the other."""
    return [mesh.end_list[gap.segments[0]][0], *(mesh.end_list[s][1] for s in gap.segments)]


def nearest_letters(points: Sequence[complex], letters: Letters) -> list[int]:
    """Return the index of the letter nearest to each point, or [] if there are no letters."""
    if not letters:
        return []
    nearest = shapely.STRtree(letters).nearest(point_array(np.array(points, dtype=complex)))
    return list(map(int, np.asarray(nearest)))


def links_in_reading_order(
    parts: Sequence[Sequence[complex]], letters: Letters
) -> list[tuple[int, int]]:
    """Return the pairs of parts to join: each letter's body to the next one's, and a dot or an
    accent to its own letter. A part is given as the middles of its cells."""
    if not letters:
        return []
    cells = np.array(
        [np.bincount(nearest_letters(part, letters), minlength=len(letters)) for part in parts]
    )
    body_of = cells.argmax(axis=0).tolist()
    bodies = list(dict.fromkeys(body_of[letter] for letter in np.flatnonzero(cells.any(axis=0))))
    dots = [(n, body_of[cells[n].argmax()]) for n in range(len(parts)) if n not in bodies]
    return [*pairwise(bodies), *dots]
