"""Grids, which are graphs of cells of about area 1, and the groups and routes in such graphs."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from mazeprint.shapes.tiles import Spot
from mazeprint.shapes.tracing import without_holes
from mazeprint.support.geometry import Box, Ints, Points, largest_inner_circle, polygons_of

OUTSIDE = -1  # Stands for the cell on the far side of the outline.
_WELL_INSIDE = 0.6  # A share of the depth of the deepest point.
_LEAST_HOLE = 0.5  # Cells: the radius that a gate at the center needs.
Passage = tuple[int, int]  # The two cells that it joins.
Graph = Sequence[Sequence[int]]  # Each cell's neighbours.
UNREACHED = -1


class TooThin(Exception):
    """Too little of the shape is wide enough for corridors at this size."""


class GridNeeds(NamedTuple):
    """What a maze's gates ask of its grid."""

    center_gate: bool = False  # One larger cell in the middle, for a gate there.
    second_connectors: bool = False  # So that a false route can pass from part to part too.
    letters_in_order: bool = False  # So that the solution passes every letter of a word.


class Crossing(NamedTuple):
    """Two passages, one over the other. Each is a pair of cells, the lower number first."""

    over: tuple[int, int]
    under: tuple[int, int]


@dataclass(frozen=True)
class Opening:
    """A place where a gate can go."""

    cell: int
    ends: tuple[complex, complex] | None = None  # None inside the maze.
    outward: complex = 0j
    segments: tuple[int, ...] = ()  # In a walled grid: the pieces of outline that it removes.
    tile: Spot | None = None  # In a blocked grid: the tile that becomes the gate...
    barred: tuple[int, ...] = ()  # ...and the cells that would touch it if they were carved.


@dataclass(frozen=True, eq=False, kw_only=True)
class Grid:
    """What all grids share. WalledGrid and BlockedGrid add where their walls can stand."""

    is_blocked: ClassVar[bool] = False  # Whether walls are whole cells, and not lines between them.
    pitch: ClassVar[int] = 1  # Cells from the middle of one corridor to the middle of the next.

    centres: list[complex]
    neighbours: list[tuple[int, ...]]
    openings: list[Opening]
    boundary_cells: frozenset[int]  # Those that touch the outline or a hole.
    silhouette: BaseGeometry
    # In a blocked grid: for each cell, those whose corridors it must keep clear of.
    touching: Sequence[tuple[int, ...]] = ()
    # The gates, where a tile file has set them.
    entrances: tuple[Opening, ...] = ()
    exits: tuple[Opening, ...] = ()
    # The separate pieces of a shape, if carving could leave one of them without a way.
    parts: Sequence[list[int]] = ()
    # For each cell of a word whose letters are passed in order, the number of its letter.
    letters: Sequence[int] = ()
    # Where a gate at the center goes, if the shape has a hole there.
    goal: complex | None = None
    # In a picture, the pairs of cells whose passage would be a gap in one of its bold lines.
    bold_doors: Sequence[tuple[int, int]] = ()
    crossings: Sequence[Crossing] = ()

    @cached_property
    def crossing_passages(self) -> frozenset[tuple[int, int]]:
        """Return the passages that lead over or under a crossing, each in both directions."""
        pairs = [pair for crossing in self.crossings for pair in crossing]
        return frozenset(pairs + [(second, first) for first, second in pairs])

    @cached_property
    def middle(self) -> int:
        """Return the cell for a gate at the center."""
        point = middle_of(self.silhouette) if self.goal is None else self.goal
        cells = range(len(self.centres))
        # A gate's tile beside the border would be read as a gap in it.
        barred = self.boundary_cells if self.is_blocked else frozenset()
        return min(cells, key=lambda cell: (cell in barred, abs(self.centres[cell] - point)))

    def opening_at_center(self) -> Opening:
        return Opening(self.middle)

    @property
    def box(self) -> Box:
        return Box(*self.silhouette.bounds)

    @cached_property
    def choices(self) -> float:
        """Return about how many walls a maze can choose: the corridors' independent cycles."""
        cycles = sum(map(len, self.neighbours)) // 2 - len(self.centres) + 1
        return cycles / self.pitch**2

    def position(self, opening: Opening) -> complex:
        """Return the middle of an opening's gap, or of its cell if it is inside the maze."""
        return sum(opening.ends) / 2 if opening.ends else self.centres[opening.cell]

    def possible_walls(self) -> Points:
        """Return the two ends of every straight piece of wall that a maze here could have."""
        raise NotImplementedError

    def standing_walls(self, passages: Ints) -> NDArray[np.bool_]:
        raise NotImplementedError


def middle_of(area: BaseGeometry) -> complex:
    """Return the area's centroid if it lies well inside, or else the point that lies deepest."""
    (deepest, depth), centroid = largest_inner_circle(area, 0.1), area.centroid
    if area.contains(centroid) and area.boundary.distance(centroid) > _WELL_INSIDE * depth:
        return complex(centroid.x, centroid.y)
    return deepest


def central_hole(area: BaseGeometry) -> shapely.Polygon | None:
    parts, middle = polygons_of(area), without_holes(area).centroid
    for hole in (shapely.Polygon(ring) for part in parts for ring in part.interiors):
        is_empty = not any(hole.contains(part) for part in parts)
        if hole.contains(middle) and is_empty and largest_inner_circle(hole, 0.1)[1] > _LEAST_HOLE:
            return hole
    return None


@dataclass(frozen=True, eq=False, kw_only=True)
class WalledGrid(Grid):
    """A grid in which every cell is open, and lines stand between the cells."""

    ends: Points  # Of each straight segment of wall.
    sides: Ints  # The cells on either side of it; only the second can be OUTSIDE.
    in_door: NDArray[np.bool_]  # Whether it is removed when these two cells are joined.
    doors: dict[tuple[int, int], complex]  # A door's middle, if not halfway between the centres.
    ink: BaseGeometry  # The parts too thin for a corridor.

    def possible_walls(self) -> Points:
        return self.ends

    def standing_walls(self, passages: Ints) -> NDArray[np.bool_]:
        walls, opened = self._pair_numbers(self.sides), np.sort(self._pair_numbers(passages))
        nearest = opened[np.minimum(np.searchsorted(opened, walls), len(opened) - 1)]
        return np.asarray(~self.in_door | (nearest != walls))

    def _pair_numbers(self, pairs: Ints) -> Ints:
        """Return one number for each pair of cells, the same in either order."""
        return np.asarray(np.minimum(*pairs.T) * len(self.centres) + np.maximum(*pairs.T))


def passage(first: int, second: int) -> Passage:
    """Return the two cells with the lower first, which is how a passage is stored."""
    return min(first, second), max(first, second)


class Groups:
    """Tracks which cells are connected so far, as disjoint sets (union-find)."""

    def __init__(self, count: int, joined: Iterable[tuple[int, int]] = ()) -> None:
        self._leader = list(range(count))
        for first, second in joined:
            self.join(first, second)

    def leader(self, cell: int) -> int:
        leader = self._leader
        while leader[cell] != cell:
            leader[cell] = leader[leader[cell]]
            cell = leader[cell]
        return cell

    def join(self, first: int, second: int) -> bool:
        first, second = self.leader(first), self.leader(second)
        self._leader[first] = second
        return first != second

    def members(self) -> list[list[int]]:
        groups = defaultdict(list)
        for cell in range(len(self._leader)):
            groups[self.leader(cell)].append(cell)
        return list(groups.values())


def adjacency_list(count: int, passages: Iterable[Sequence[int]]) -> list[list[int]]:
    graph: list[list[int]] = [[] for _ in range(count)]
    for first, second in passages:
        graph[first].append(second)
        graph[second].append(first)
    return graph


def distances(
    graph: Sequence[Iterable[int]], sources: Iterable[int], most: float = math.inf
) -> list[int]:
    """Return the steps to each cell from the nearest source, or UNREACHED beyond `most`."""
    steps, queue = [UNREACHED] * len(graph), list(sources)
    for source in queue:
        steps[source] = 0
    for cell in queue:
        further = steps[cell] + 1
        if further > most:
            break
        for other in graph[cell]:
            if steps[other] == UNREACHED:
                steps[other] = further
                queue.append(other)
    return steps


def _route_back(graph: Graph, steps: list[int], cell: int) -> list[int]:
    route = [cell]
    while steps[cell] > 0:
        cell = next(other for other in graph[cell] if steps[other] == steps[cell] - 1)
        route.append(cell)
    return route


def solve(graph: Graph, entrances: Sequence[int], exits: Sequence[int]) -> list[list[int]]:
    """Return shortest routes that between them use every gate that connects, shortest first."""
    to_exit = distances(graph, exits)
    routes = [_route_back(graph, to_exit, cell) for cell in entrances if to_exit[cell] != UNREACHED]
    if unused := [cell for cell in exits if cell not in {route[-1] for route in routes}]:
        back = distances(graph, entrances)
        routes += [
            _route_back(graph, back, cell)[::-1] for cell in unused if back[cell] != UNREACHED
        ]
    return sorted(routes, key=len)
