"""Chooses the score to search for, and the size at which to try within the maze's page."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from mazeprint.config.values import Size
from mazeprint.grids.catalogue import workable_size
from mazeprint.grids.grid import Grid, TooThin
from mazeprint.maze.gates import gates_fit
from mazeprint.puzzles.difficulty import Aim
from mazeprint.puzzles.reach import Reach, area_for, area_of, reach, reach_at_size, smallest_area
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.search.attempts import grid_of
from mazeprint.search.candidate import Target
from mazeprint.shapes.outline import fitted, size_for
from mazeprint.support.geometry import Box

# Areas are in cells.
_GROWTH_FOR_GATES = 1.4  # Times the area.
_MOST_GROWTHS_FOR_GATES = 12
_SAFELY_ABOVE = 5  # Points of score by which the formula may be out.
_THINNEST = 0.6  # Of a shape's smallest area. A template's corridor is kept down to this.
_FEWEST_CELLS = 24  # Fewer are hardly more than a corridor.
_GROWTH = 1.25  # Times the area.
_MOST_GROWTHS = 4
_A_LITTLE_BEYOND = 2.5  # Times the cells, so that corridors keep nearly two thirds of their width.


class Plan(NamedTuple):
    """A score to search for, and the sizes at which to try."""

    target: Target
    area: float  # The cells to start with.
    keeps_to_page: bool = False  # If so, only a floor that is missed may take the size beyond it.


def plans_in_turn(spec: MazeSpec) -> Iterator[Plan]:
    """Yield what to try until a maze is found: within the page, just beyond, and without it."""
    difficulty = spec.difficulty
    target = target_of(difficulty.aim or Aim.at(difficulty.value, difficulty.step))
    area = area_for(spec, target.score)
    if spec.space is None:
        yield Plan(target, area)
        return
    on_page = reach_at_size(spec, spec.space.size)
    if not difficulty.is_number or difficulty.value <= on_page.high + _SAFELY_ABOVE:
        yield Plan(target, area, keeps_to_page=True)
    if difficulty.is_number:
        yield Plan(target, area)
        return
    # Only a floor or a minimum is still missed, so the score no longer matters.
    any_score, ample = Target(target.score, math.inf), area_for(spec, difficulty.value)
    beyond = max(area_of(spec, spec.space.size), smallest_area(spec)) * _A_LITTLE_BEYOND
    if beyond < ample:
        yield Plan(any_score, beyond)
    if area_of(spec, spec.space.size) < ample:
        yield Plan(any_score, ample)


def target_of(aim: Aim) -> Target:
    return Target((aim.lowest + aim.highest) / 2, (aim.highest - aim.lowest) / 2)


def reach_of(spec: MazeSpec, grid: Grid) -> Reach:
    """Return the scores that the spec's maze can have on a grid that is cut already."""
    return reach(spec, grid.silhouette.area, len(grid.centres))


def cells_in(grid: Grid, spec: MazeSpec) -> int:
    """Count a grid's cells as sizes do, for which a picture's details take up cells too."""
    return round(grid.silhouette.area) if spec.shape.is_art else len(grid.centres)


def size_with_area(spec: MazeSpec, area: float) -> Size:
    """Return the size with about this many cells, or the least that holds the shape and gates."""
    gates, area = sum(spec.gate_counts), max(area, smallest_area(spec))
    for _ in range(_MOST_GROWTHS_FOR_GATES):
        size = workable_size(spec.shape, spec.grid, rough_size(spec, area), spec.grid_needs)
        if gates_fit(grid_of(spec, size), gates):
            break
        area *= _GROWTH_FOR_GATES
    return size


def rough_size(spec: MazeSpec, area: float) -> Size:
    """Return the size with about this many cells, judged by the outline with no grid cut."""
    size = size_for(spec.shape, area, spec.proportions)
    return Size(*(side + spec.grid_type.border for side in size))


def size_on_page(spec: MazeSpec, area: float) -> Size | None:
    """Return the size with about this many cells, or None if that takes all of the page or more."""
    assert spec.space
    most = area_of(spec, spec.space.size)
    if max(area, smallest_area(spec)) >= most:
        return None
    size = size_with_area(spec, area)
    if area_of(spec, size) >= most:
        return None
    size = Size(*map(min, size, spec.space.size))
    return size if _holds_its_gates(spec, size) else None


def sizes_beside(spec: MazeSpec, side: int) -> Iterator[Size]:
    """Yield the sizes within the page that are a little longer or shorter than this many cells."""
    assert spec.space
    for other in side + 1, side - 1, side + 2:
        size = Size(*(min(other, most) for most in spec.space.size))
        is_another = round(Box(*fitted(spec.shape, size).bounds).longer_side) == other
        is_large_enough = area_of(spec, size) >= smallest_area(spec) - 1
        if is_another and is_large_enough and _holds_its_gates(spec, size):
            yield size


def largest_size(spec: MazeSpec) -> Size:
    """Return the size that fills the maze's space, or if that is too small the least that works."""
    return next(sizes_that_fill(spec))


def sizes_that_fill(spec: MazeSpec) -> Iterator[Size]:
    """Yield the size that fills the maze's space, and then larger ones in case no maze works in it.
    Those that plainly hold none are left out."""
    assert spec.space
    size, thinnest = spec.space.size, smallest_area(spec)
    # Thin letters leave no choice of way, and are hard to read. Art's least area is firm.
    if spec.shape.form != "text" and not spec.shape.is_art:
        thinnest = max(_THINNEST * thinnest, _FEWEST_CELLS * spec.grid_type.pitch)
    if area_of(spec, size) < thinnest:
        if spec.space.is_firm and _holds_its_gates(spec, size):
            yield size
        size = rough_size(spec, thinnest)
    area = area_of(spec, size)
    for _ in range(_MOST_GROWTHS):
        if _holds_its_gates(spec, size):
            yield size
        area *= _GROWTH
        size = rough_size(spec, area)
    yield size_with_area(spec, area)


def _holds_its_gates(spec: MazeSpec, size: Size) -> bool:
    """Whether the shape has a grid at this size, with a place for each gate."""
    try:
        return gates_fit(grid_of(spec, size), sum(spec.gate_counts), to_spare=1)
    except TooThin:
        return False
