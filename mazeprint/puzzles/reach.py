"""The formula for the scores that a maze of so many cells can have, and its inverse.

Effort grows almost as the cells do. Each grid and each setting then moves the lowest and the
highest score by some points. tests/bench/reach.py fits these numbers to trial searches.
"""

import math
from typing import NamedTuple

from mazeprint.config.values import Size
from mazeprint.grids.catalogue import SQUARE, SUITED, TILES
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.shapes.art.fields import coverage
from mazeprint.shapes.outline import area_at_size, least_area, outline
from mazeprint.shapes.shape import RECTANGLE


class Reach(NamedTuple):
    """The lowest and the highest score that the search finds without missing a floor."""

    low: float
    high: float

    def interpolate(self, share: float) -> float:
        return self.low + share * (self.high - self.low)

    def surely(self) -> "Reach":
        """Return the part of the reach that a search comes to even where the formula is out."""
        return Reach(self.interpolate(_SURE_FROM), self.interpolate(_SURE_TO))


_FOR_A_DOUBLING = Reach(14.1, 13.7)  # Of the cells.
_CELLS = 100  # In the maze that the next table is for.
_ON_A_GRID = {
    SQUARE: Reach(4.3, 24.3),
    "hex": Reach(5.0, 26.7),
    "triangle": Reach(10.3, 24.9),
    "contour": Reach(3.8, 24.4),
    "organic": Reach(5.4, 25.7),
    TILES: Reach(-7.6, 5.2),
    SUITED: Reach(5.9, 23.6),
}
_FOR_THINNESS = Reach(5.9, -2.8)  # If every cell had one more side on the outline.
_FOR_FALSE_GATES = Reach(-6.1, -5.7)  # For each doubling of the gates but one, like the next.
_FOR_CONNECTED_GATES = Reach(-3.7, -3.2)
_FOR_A_CENTER_GATE = Reach(-2.1, 0)
_FOR_LOOPS = Reach(1.2, -2.8)  # Times the root of their share.
_WINDING = Reach(2.8, 1.1)
_BUSHY = Reach(0.3, -1.2)
_FOR_AN_ALGORITHM = {
    "backtracker": _WINDING,
    "hunt-and-kill": _WINDING,
    "kruskal": _BUSHY,
    "prim": _BUSHY,
    "wilson": _BUSHY,
}

_SURE_FROM = 0.05  # Of a reach, like the next two.
_SURE_TO = 0.95
_COMFORT = 0.78  # Where a target is put: high enough to be a good puzzle.
_CELLS_AN_AREA = 0.98  # Slivers at an outline are merged...
_TILES_AN_AREA = 0.84  # ...or left out.
_LEAST_AREA_A_GATE = 11
_SOLUTION_SHARE = 0.5  # Of the cells, as much as the search readily gives.


def reach(spec: MazeSpec, area: float, cells: float | None = None) -> Reach:
    """Return the scores that a spec's maze can have, if its shape covers this area. Give its
    `cells` too if its grid is cut already."""
    doublings = math.log2(max(1, cells or cells_in_area(spec, area)) / _CELLS)
    per_gate = _FOR_CONNECTED_GATES if spec.connect_all else _FOR_FALSE_GATES
    terms = [
        (1.0, _ON_A_GRID[spec.grid]),
        (doublings, _FOR_A_DOUBLING),
        (1.0, _FOR_AN_ALGORITHM.get(spec.algorithm, Reach(0, 0))),
        (_thinness(spec, area), _FOR_THINNESS),
        (math.log2(max(1, sum(spec.gate_counts) - 1)), per_gate),
        (spec.has_center_gate, _FOR_A_CENTER_GATE),
        (math.sqrt(spec.loops), _FOR_LOOPS),
        (spec.maker.added_score if spec.maker else 0, Reach(1, 1)),
    ]
    low, high = (sum(times * term[end] for times, term in terms) for end in (0, 1))
    return Reach(min(low, high), high)


def reach_at_size(spec: MazeSpec, size: Size) -> Reach:
    return reach(spec, area_of(spec, size))


def usual_score(spec: MazeSpec, area: float) -> float:
    """Return the score that a maze of this area is chosen for."""
    return reach(spec, area).interpolate(_COMFORT)


def area_for(spec: MazeSpec, score: float) -> float:
    """Return the area that suits this score, and any length that the solution must have."""
    area: float = _CELLS
    for _ in range(2):  # The second time, with the shape's thinness at about the right size.
        area *= 2 ** ((score - usual_score(spec, area)) / _FOR_A_DOUBLING.high)
    for_length = spec.minimums.get("solution_length", 0) / _SOLUTION_SHARE * spec.grid_type.pitch
    return max(area, for_length)


def smallest_area(spec: MazeSpec) -> float:
    """Return the least area that the spec's shape and its gates need."""
    least = max(_LEAST_AREA_A_GATE * sum(spec.gate_counts), least_area(spec.shape))
    return max(least, spec.maker.least_area if spec.maker else 0) * spec.grid_type.pitch


def area_of(spec: MazeSpec, size: Size) -> float:
    """Return the area that the spec's shape covers at this size, without the grid's border."""
    border = spec.grid_type.border
    return area_at_size(spec.shape, Size(*(max(1, side - border) for side in size)))


def cells_in_area(spec: MazeSpec, area: float) -> float:
    """Estimate the cells of a grid that is cut to this area. A picture's details hold none."""
    if spec.shape == RECTANGLE:
        return area
    if spec.shape.is_art and spec.shape.locked_outline is None:
        return area * coverage(spec.shape)
    return area * (_TILES_AN_AREA if spec.grid_type.is_blocked else _CELLS_AN_AREA)


def _thinness(spec: MazeSpec, area: float) -> float:
    """Return by how much the shape's outline is longer than a square's, for each corridor cell."""
    if spec.source.tiles:
        return 0
    shape = outline(spec.shape)
    beyond_a_square = shape.length / math.sqrt(shape.area) - 4
    return float(beyond_a_square / math.sqrt(max(1, area)) * spec.grid_type.pitch)
