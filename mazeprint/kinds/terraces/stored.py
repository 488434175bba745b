"""What a maze of terraces stores: all of its geometry, and nothing of its look."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated

import numpy as np
from pydantic import Field
from shapely import Polygon

from mazeprint.grids.grid import UNREACHED, distances
from mazeprint.kinds.terraces.lattice import (
    LEAST_GAP,
    MOST_GAP,
    STEEPEST,
    Lattice,
    Place,
    beside,
    row_of,
)
from mazeprint.maze.finished import Extra, FinishedMaze
from mazeprint.support.geometry import to_xy

# What stands on a plot keeps within this outline, which starts at its foot and is 1 high.
_HALF_A_PLOT = 0.2 + 0.13j, 0.36 + 0.03j, 0.36 - 0.74j, 0.21 - 1j
PLOT_OUTLINE = *_HALF_A_PLOT, *(-point.conjugate() for point in reversed(_HALF_A_PLOT))

_ROUNDING_ERROR = 0.01  # Corridors.

_Whole = Annotated[int, Field(ge=-2000, le=2000)]
_Position = Annotated[float, Field(ge=-5000, le=5000)]
_Height = Annotated[float, Field(gt=0, le=50)]
_Point = tuple[_Position, _Position]


@dataclass(frozen=True)
class Plot:
    """A place beside the walkways for a tower or a tree, which the look chooses."""

    row: _Whole
    foot: _Point
    height: _Height
    is_on_the_skyline: bool

    @property
    def area(self) -> Polygon:
        """Return the area that what stands on it keeps within."""
        return Polygon(to_xy(complex(*self.foot) + self.height * np.array(PLOT_OUTLINE)))


@dataclass(frozen=True)
class Terraces(Extra):
    """Where each cell stands and how high, and the ground around them."""

    key = "terraces"

    gap: Annotated[float, Field(ge=LEAST_GAP, le=MOST_GAP)]
    origin: _Point
    landings: tuple[tuple[_Whole, _Whole, _Whole], ...]  # Each cell's place and level.
    ground: Annotated[tuple[_Point, ...], Field(min_length=4)]  # A ring, clockwise on the page.
    plinth: _Height  # Of the rock under the ground.
    plots: tuple[Plot, ...]

    @property
    def lattice(self) -> Lattice:
        return Lattice(self.gap, complex(*self.origin))

    @property
    def levels(self) -> dict[Place, int]:
        """Return the level at each place, in the order of the cells."""
        return {(right, left): level for right, left, level in self.landings}

    def require_fit(self, maze: FinishedMaze) -> None:
        """Raise ValueError unless these terraces carry this maze, and its solution is a way."""
        levels, lattice, graph = self.levels, self.lattice, maze.graph()
        for (place, level), cell in zip(levels.items(), maze.cells.tolist(), strict=True):
            if not abs(lattice.point(place, level) - cell) < _ROUNDING_ERROR:
                raise ValueError("a landing is not at its cell")
        places = list(levels)
        for pair in maze.passages.tolist():
            front, back = sorted((places[cell] for cell in pair), key=row_of)
            if back not in beside(front) or not 0 <= levels[back] - levels[front] <= STEEPEST:
                raise ValueError("no walkway or stair fits a passage")
        if len(maze.passages) != len(places) - 1 or UNREACHED in distances(graph, [0]):
            raise ValueError("the passages are no tree")
        way, gates = maze.solution, maze.entrances + maze.exits
        has_its_gates = [gate.cell for gate in gates if gate.opening] == [way[0], way[-1]]
        if not (has_its_gates and way[1:] and all(b in graph[a] for a, b in pairwise(way))):
            raise ValueError("the solution is no way from gate to gate")
