"""A grid is a graph of cells with positions. A typical cell has an area of 1."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from mazeprint.shapes.tiles import Spot, Tiles
from mazeprint.support.geometry import Box, Ints, Points, deepest_circle

OUTSIDE = -1


class GridNeeds(NamedTuple):
    """What a maze's gates ask of its grid."""

    room: bool = False  # One larger cell in the middle, for a gate there.
    second_bridges: bool = False  # So that a false way can pass between parts beside the true one.


@dataclass(frozen=True)
class Opening:
    """A place where a gate can go."""

    cell: int
    ends: tuple[complex, complex] | None = None  # None inside the maze.
    outward: complex = 0j
    segments: tuple[int, ...] = ()  # Walled: the pieces of outline that it removes.
    tile: Spot | None = None  # Blocked: the tile that becomes the gate...
    barred: tuple[int, ...] = ()  # ...and the cells that would touch it if they were carved.


@dataclass(frozen=True, eq=False)
class Grid:
    centres: list[complex]
    neighbours: list[tuple[int, ...]]
    openings: list[Opening]
    rim: frozenset[int]
    silhouette: BaseGeometry

    @cached_property
    def middle(self) -> int:
        """The cell for a gate at the center."""
        point, cells = middle_of(self.silhouette), range(len(self.centres))
        # A gate's tile beside the border would be read as a gap in it.
        barred = self.rim if isinstance(self, BlockedGrid) else frozenset()
        return min(cells, key=lambda cell: (cell in barred, abs(self.centres[cell] - point)))

    def middle_opening(self) -> Opening:
        return Opening(self.middle)

    @property
    def box(self) -> Box:
        return Box(*self.silhouette.bounds)

    def position(self, opening: Opening) -> complex:
        return sum(opening.ends) / 2 if opening.ends else self.centres[opening.cell]


@dataclass(frozen=True, eq=False)
class WalledGrid(Grid):
    """Every cell is open, and lines stand between cells."""

    ends: Points  # Of each straight segment of wall.
    sides: Ints  # The cells on either side of it; only the second can be OUTSIDE.
    in_door: NDArray[np.bool_]  # Whether it goes when these two cells are joined.
    doors: dict[tuple[int, int], complex]  # A door's middle, if not halfway between the centres.
    ink: BaseGeometry  # The parts too thin for a corridor.


@dataclass(frozen=True, eq=False)
class BlockedGrid(Grid):
    """A cell is either a way or a block."""

    touching: list[tuple[int, ...]]  # Sideways or diagonally.
    tiles: Tiles
    spots: list[Spot]
    entrances: tuple[Opening, ...]  # Those that a tile file sets.
    exits: tuple[Opening, ...]
    parts: list[list[int]]  # Of a shape in several pieces: each needs a way carved into it.

    def middle_opening(self) -> Opening:
        return Opening(self.middle, tile=self.spots[self.middle])


def middle_of(area: BaseGeometry) -> complex:
    """The centroid if it lies well inside, else the point that lies deepest."""
    (deepest, depth), centroid = deepest_circle(area, 0.1), area.centroid
    if area.contains(centroid) and area.boundary.distance(centroid) > 0.6 * depth:
        return complex(centroid.x, centroid.y)
    return deepest
