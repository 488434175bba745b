"""A finished maze: its graph and all that it takes to draw it, with no tie to a grid."""

import hashlib
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, ClassVar, Self

import numpy as np
import shapely
from pydantic import TypeAdapter
from pydantic_core import ArgsKwargs

from mazeprint.config.values import Color
from mazeprint.grids.grid import adjacency_list, passage
from mazeprint.support.geometry import Box, Ints, Lines, Points, pair_array, point_array, to_xy

# Cells of ink beyond a line's middle, at most.
_HALF_A_WALL = 0.18
_HALF_AN_EDGE = 0.06  # Of a road.
_BLOCK_OVERHANG = 0.04

_STEPS_A_CELL = 100  # To which a fingerprint rounds positions.

# Gives pydantic's reader and writer of a type. Each is slow to make, so it is kept.
adapter_for: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


@dataclass(frozen=True)
class Gate:
    """An entrance or an exit."""

    cell: int
    opening: tuple[complex, complex] | None  # The ends of the gap in the outline.
    outward: complex  # One long. With the opening, it places the gate's arrow and label.
    solves: bool

    @property
    def mouth(self) -> complex:
        """Return the middle of the gate's opening. A gate at the center has none."""
        assert self.opening
        return sum(self.opening) / 2


@dataclass(frozen=True, eq=False)
class Patch:
    """One flat colour of a maze's picture."""

    rings: Lines
    color: Color  # As in the picture.
    is_field: bool  # Whether it is printed as a tint, which a pencil shows on.


@dataclass(frozen=True, eq=False)
class Illustration:
    """The picture through which a maze runs. Its bold lines are the maze's `outline`."""

    grid: str
    patches: tuple[Patch, ...]  # In the order of painting.
    lines: Lines  # The finer ones, around details.
    lanes: tuple[Patch, ...]  # Outside the maze, but they could be taken for corridors.
    body: Lines  # Rings around what the maze covers.
    seam_doors: Points  # The middles of the gaps in bold lines, other than gates.
    possible_doors: int  # How many such gaps there could have been.


@dataclass(frozen=True)
class Bridge:
    """Where one road passes over another."""

    upper: int  # The cell that the upper road has there.
    middle: complex
    over: complex  # The direction of each road.
    under: complex

    def point(self, along_upper: float, along_lower: float) -> complex:
        """Return the point at these distances from the bridge's middle along its two roads."""
        return self.middle + along_upper * self.over + along_lower * self.under


@dataclass(frozen=True, eq=False)
class Roads:
    """The passages, drawn in place of walls. Their edges are the maze's `walls`."""

    width: float  # From the middle of one edge to the middle of the other.
    surface: Lines  # Rings around the roads...
    ground: Lines  # ...and around what they lie on.
    # Rows of points from a door to a cell: two for each passage, then one for each outer gate.
    halves: Points
    bridges: tuple[Bridge, ...]


class Extra:
    """What one kind of puzzle adds to a maze. Only that kind looks inside.

    A frozen dataclass of JSON's types and tuples needs nothing but its `key` to be stored.
    """

    key: ClassVar[str]  # Its key in a stored maze.
    absent: ClassVar[object] = None  # What other mazes store under that key. None is left out.
    is_bare: ClassVar[bool] = False  # Whether its one field is stored without its name.

    @classmethod
    def of(cls, maze: "FinishedMaze") -> Self:
        """Return the extra of a maze that is known to have one of this class."""
        assert isinstance(maze.extra, cls)
        return maze.extra

    def stored(self) -> Any:
        """Return this as the JSON data that a stored maze keeps."""
        by_field = adapter_for(type(self)).dump_python(self, mode="json")
        return by_field.popitem()[1] if self.is_bare else by_field

    @classmethod
    def restored(cls, stored: Any) -> Self:
        """Return the extra for which `stored` gave this. Raise ValueError if it is damaged."""
        by_field = ArgsKwargs((stored,)) if cls.is_bare else stored
        extra: Self = adapter_for(cls).validate_python(by_field)
        return extra

    def rules(self) -> dict[str, Any]:
        """Return, as JSON data, any rules that a program needs to solve the maze."""
        return {}

    @property
    def identity(self) -> Hashable:
        """Return the part that makes two mazes with the same passages different puzzles."""
        return None


@dataclass(frozen=True, eq=False)
class FinishedMaze:
    """A maze's graph and its drawing. Positions are in cells, from the top left."""

    cells: Points  # Their middles.
    passages: Ints  # Pairs of cells. They have no direction, so one-way moves go in the extra.
    entrances: tuple[Gate, ...]
    exits: tuple[Gate, ...]
    # One, unless several pairs of gates connect. Each is a walk, which may pass a cell twice.
    routes: tuple[tuple[int, ...], ...]
    silhouette: Lines  # Rings around the whole, which set the box that is fitted to the page.
    ink: Lines  # Rings around solid areas.
    walls: Lines = field(default_factory=lambda: Lines.of([]))
    outline: Lines = field(default_factory=lambda: Lines.of([]))
    doors: dict[tuple[int, int], complex] = field(default_factory=dict)
    tiles: tuple[str, ...] = ()
    # The passages that pass beneath another. The two have the same door, where they cross.
    under: Ints = field(default_factory=lambda: pair_array([]))
    art: Illustration | None = None
    extra: Extra | None = None
    roads: Roads | None = None  # Added for drawing, and never stored.
    overhang: float = 0  # Likewise: the cells by which its drawing reaches beyond its silhouette.

    @property
    def is_blocked(self) -> bool:
        """Whether the maze's walls are whole tiles, and not lines between cells."""
        return bool(self.tiles)

    @property
    def solution(self) -> tuple[int, ...]:
        """Return the cells of the first route, from its entrance to its exit."""
        return self.routes[0]

    @property
    def true_pair(self) -> tuple[int, int]:
        """Return the indices of the first entrance and the first exit that solve."""
        entrance, exit = (
            [g.solves for g in gates].index(True) for gates in (self.entrances, self.exits)
        )
        return entrance, exit

    @property
    def box(self) -> Box:
        return Box.bounding(self.silhouette.points).shrunk(-self.overhang)

    def door(self, first: int, second: int) -> complex:
        """Return the point at which the passage between two cells crosses from one to the other."""
        halfway = complex(self.cells[first] + self.cells[second]) / 2
        return self.doors.get(passage(first, second), halfway)

    def clearances(self, cells: Sequence[int]) -> list[float]:
        """Return how far from each cell's middle the paper stays clear, with usual walls."""
        lines = [to_xy(line) for line in (*self.walls, *self.outline, *self.ink)]
        index = shapely.STRtree(shapely.get_parts(shapely.MultiLineString(lines)))
        centres = point_array(self.cells[list(cells)])
        _, distances = index.query_nearest(centres, return_distance=True, all_matches=False)
        half_a_line = _HALF_AN_EDGE if self.roads else _HALF_A_WALL
        ink = _BLOCK_OVERHANG if self.is_blocked else half_a_line
        return list((distances - ink).tolist())

    def graph(self) -> list[list[int]]:
        return adjacency_list(len(self.cells), self.passages.tolist())

    def degrees(self) -> Ints:
        """Count the open sides of each cell, a gate counting as one."""
        gates = [gate.cell for gate in self.entrances + self.exits]
        return np.bincount(np.append(self.passages, gates), minlength=len(self.cells))

    @property
    def identity(self) -> Hashable:
        """Return what tells this puzzle from another with the same passages, or None."""
        return self.extra.identity if self.extra else None

    def fingerprint(self) -> bytes:
        """Return a digest that two mazes share if they have the same passages and identity."""
        sums = self.cells[self.passages[:, 0]] + self.cells[self.passages[:, 1]]
        # Whole numbers are many times quicker to sort than complex ones.
        x, y = (np.rint(part * _STEPS_A_CELL).astype(np.int64) for part in (sums.real, sums.imag))
        middles = np.sort((x << 32) + y)
        return hashlib.sha256(middles.tobytes() + repr(self.identity).encode()).digest()
