"""How large a maze is likely to be, before it is made."""

import math

from mazeprint.config.values import MAX_CELLS
from mazeprint.grids.catalogue import MAX_CUT_CELLS, SQUARE
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.score.metrics import effort_for_score
from mazeprint.shapes.outline import least_area, outline
from mazeprint.shapes.shape import RECTANGLE
from mazeprint.support.geometry import Box

_MAX_RESCORED_CELLS = 20_000  # In a maze with loops, or whose gates all connect.
_CELLS_PER_EFFORT = 2


def cell_limit(spec: MazeSpec) -> int:
    if spec.loops or spec.connect_all:
        return _MAX_RESCORED_CELLS
    is_plain = (spec.shape, spec.grid) == (RECTANGLE, SQUARE) and not spec.has_center_gate
    return MAX_CELLS if is_plain and len(spec.entrances + spec.exits) == 2 else MAX_CUT_CELLS


def _cells_for_score(score: float) -> float:
    return _CELLS_PER_EFFORT * effort_for_score(score)


def rough_cells(spec: MazeSpec) -> float:
    """Estimate a maze's cells for the limits. Unlike `likely_cells`, this traces no picture."""
    if spec.size:
        return spec.size.columns * spec.size.rows
    needed = _cells_for_score(spec.difficulty.score)
    if spec.space is None:
        return needed
    held = spec.space.size.columns * spec.space.size.rows
    if spec.fills:
        return held
    return needed if spec.difficulty.is_number else min(needed, held)


def likely_box(spec: MazeSpec) -> Box:
    """Estimate the box that a maze will have, in cells."""
    if tiles := spec.source.tiles:
        return Box(0, 0, tiles.width, len(tiles.rows))
    if box := spec.maker and spec.maker.likely_box(spec):
        return box
    if spec.size:
        return _largest_box_within(spec, *spec.size)
    box = _unit_box(spec)
    pitch = spec.grid_type.pitch
    side = math.sqrt(_cells_for_score(spec.difficulty.score) * pitch)
    if area := spec.maker and spec.maker.likely_area(spec):
        side = math.sqrt(area)
    if spec.space and (spec.fills or not spec.difficulty.is_number):
        most = _largest_box_within(spec, *spec.space.size)
        if spec.fills:
            return most
        side = min(side, most.width / box.width)
    side = max(side, math.sqrt(least_area(spec.shape) * pitch))
    return Box(0, 0, box.width * side, box.height * side)


def likely_cells(spec: MazeSpec) -> float:
    box = likely_box(spec)
    if spec.source.tiles:
        return box.width * box.height
    unit = _unit_box(spec)
    return box.width * box.height / (unit.width * unit.height)


def _unit_box(spec: MazeSpec) -> Box:
    """Return the bounding box of the spec's shape, scaled so that the shape's area is 1."""
    if spec.shape == RECTANGLE:
        return Box(0, 0, spec.proportions**0.5, spec.proportions**-0.5)
    box, side = Box(*outline(spec.shape).bounds), math.sqrt(outline(spec.shape).area)
    return Box(0, 0, box.width / side, box.height / side)


def _largest_box_within(spec: MazeSpec, columns: int, rows: int) -> Box:
    """Return the bounding box of the spec's shape, scaled to fit these columns and rows."""
    if spec.shape == RECTANGLE:
        return Box(0, 0, columns, rows)
    box = _unit_box(spec)
    scale = min(columns / box.width, rows / box.height)
    return Box(0, 0, box.width * scale, box.height * scale)
