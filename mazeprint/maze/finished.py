"""A finished maze: its graph and all that it takes to draw it, with no tie to a grid."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import shapely
from numpy.typing import NDArray

from mazeprint.config.values import Color
from mazeprint.grids.graph import graph_of, passage
from mazeprint.maze.forks.rooms import Fork
from mazeprint.support.geometry import Box, Ints, Lines, Points, pair_array, point_array, to_xy

_HALF_A_WALL, _BLOCK_OVERHANG = 0.18, 0.04  # Cells of ink beyond a line's middle, at most.
_HALF_AN_EDGE = 0.06  # Likewise, of a road.


@dataclass(frozen=True)
class Gate:
    cell: int
    opening: tuple[complex, complex] | None  # The ends of the gap in the outline.
    outward: complex
    solves: bool

    @property
    def mouth(self) -> complex:
        """The middle of its opening. A gate at the center has none."""
        assert self.opening
        return sum(self.opening) / 2


@dataclass(frozen=True, eq=False)
class Patch:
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


@dataclass(frozen=True, eq=False)
class Shading:
    """A photograph, laid over the maze's box."""

    darkness: NDArray[np.floating]  # Rows of values from 0 to 1.
    cut: Box  # The part of the photograph that this is, in shares of its sides.
    is_for_show: bool = False  # No pen need fit between its walls.


@dataclass(frozen=True, eq=False)
class FinishedMaze:
    """Positions are in cells, from the top left."""

    cells: Points
    passages: Ints
    entrances: tuple[Gate, ...]
    exits: tuple[Gate, ...]
    routes: tuple[tuple[int, ...], ...]  # One, unless several pairs of gates connect.
    silhouette: Lines
    ink: Lines  # Rings around solid areas.
    walls: Lines = field(default_factory=lambda: Lines.of([]))
    outline: Lines = field(default_factory=lambda: Lines.of([]))
    doors: dict[tuple[int, int], complex] = field(default_factory=dict)
    tiles: tuple[str, ...] = ()
    # The passages that pass beneath another. The two have the same door, where they cross.
    under: Ints = field(default_factory=lambda: pair_array([]))
    picture: tuple[str, ...] = ()  # What the solution draws: rows of "#" and ".", for 2x2 cells.
    art: Illustration | None = None
    forks: tuple[Fork, ...] = ()  # In a page of rooms: one for each cell but the last, the finish.
    signs: tuple[tuple[str | None, ...], ...] = ()  # In a field of signs: its rows.
    # These two are added for drawing, and never stored.
    roads: Roads | None = None
    shading: Shading | None = None

    @property
    def is_blocked(self) -> bool:
        """As for the grid that it was carved on."""
        return bool(self.tiles)

    @property
    def solution(self) -> tuple[int, ...]:
        return self.routes[0]

    @property
    def true_pair(self) -> tuple[int, int]:
        """The indices of the first entrance and the first exit that solve."""
        entrance, exit = (
            [g.solves for g in gates].index(True) for gates in (self.entrances, self.exits)
        )
        return entrance, exit

    @property
    def box(self) -> Box:
        x, y = self.silhouette.points.real, self.silhouette.points.imag
        return Box(float(x.min()), float(y.min()), float(x.max()), float(y.max()))

    def door(self, first: int, second: int) -> complex:
        halfway = complex(self.cells[first] + self.cells[second]) / 2
        return self.doors.get(passage(first, second), halfway)

    def clearances(self, cells: Sequence[int]) -> list[float]:
        """How far from each cell's middle the paper stays clear, with walls of any usual weight."""
        lines = [to_xy(line) for line in (*self.walls, *self.outline, *self.ink)]
        index = shapely.STRtree(shapely.get_parts(shapely.MultiLineString(lines)))
        centres = point_array(self.cells[list(cells)])
        _, distances = index.query_nearest(centres, return_distance=True, all_matches=False)
        half_a_line = _HALF_AN_EDGE if self.roads else _HALF_A_WALL
        ink = _BLOCK_OVERHANG if self.is_blocked else half_a_line
        return list((distances - ink).tolist())

    def graph(self) -> list[list[int]]:
        """For each cell, those to which it has a passage."""
        return graph_of(len(self.cells), self.passages.tolist())

    def degrees(self) -> Ints:
        """The open sides of each cell, a gate counting as one."""
        gates = [gate.cell for gate in self.entrances + self.exits]
        return np.bincount(np.append(self.passages, gates), minlength=len(self.cells))

    def fingerprint(self) -> bytes:
        """Return what is the same for two mazes with the same passages and the same questions."""
        middles = np.sort(np.round(self.cells[self.passages].sum(axis=1), 2))
        return hashlib.sha256(middles.tobytes() + repr(self.forks).encode()).digest()
