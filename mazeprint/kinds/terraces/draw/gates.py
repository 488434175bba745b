"""Marks the two gates: a mat and a dot at the start, and a flag and a star at the finish."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely

from mazeprint.drawing.items import Disc, Item
from mazeprint.drawing.pictures import star_in_box
from mazeprint.kinds.terraces.draw.brush import Brush
from mazeprint.kinds.terraces.draw.forms import Ring, closed, ring
from mazeprint.kinds.terraces.draw.paints import Paint
from mazeprint.kinds.terraces.lattice import CORNERS, WIDTH
from mazeprint.kinds.terraces.stored import Terraces
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.geometry import Box, to_xy

_BLUE = (0.08, 0.3, 0.9), (0.05, 0.2, 0.65)  # In the light and in the shade, like the next.
_RED = (0.9, 0.13, 0.18), (0.66, 0.1, 0.16)
_BLACKS = (0.0, 0.0, 0.0), (0.0, 0.0, 0.0)
# In corridors.
_DOT = 0.29  # A radius.
_STAR = 0.6
_HIGHEST_RISE = 2.6  # Of a flag, over the gate's mouth.
_DEEPEST_CLOTH = 2.0
_LOW_CLOTH = 1.1  # The least depth that is tried for one under a label.
_OFF_A_WALKWAY = 0.04
# In ems. They follow the page's markers, whose label stands past the arrow, or else to its right,
# or else to its left.
_UNDER_A_LABEL = 0.3  # From the gate's mouth, like the next.
_ARROWS_TIP = 1.65
_OFF_THE_ARROW = 0.595
_OFF_THE_MOUTH = 0.42, 1.12  # The least and the most.
_AROUND_A_LABEL = 0.34, 0.36, 0.5  # Likewise, and the most with a theme.
_LARGEST_PICTURE = 5.4
_HIGHEST_TIP = 24  # Points.
_CLOTH = 0.8  # Of the pole's height.
_SIZES = 1, 0.85, 0.7, 0.55, 0.4, 0.3  # Of a cloth, which are tried in turn.
_SWALLOWTAIL = ring(
    *(0, 0, 0.25, 0.07, 0.5, 0.08, 0.8, 0.02, 1.1, 0, 1.35, 0.03, 1.6, 0.12, 1.2, 0.5),
    *(1.6, 1, 1.35, 0.92, 1.1, 0.89, 0.8, 0.91, 0.5, 0.97, 0.25, 0.97, 0, 0.9),
)


class Flag(NamedTuple):
    pole: Ring
    cloth: Ring


def in_gate_colors(brush: Brush, is_start: bool) -> Brush:
    """Return a brush whose accents are the start's blue or the finish's red, or else black."""
    lit, shade = (_BLUE if is_start else _RED) if brush.look.art_in_color else _BLACKS
    return replace(brush, palette=brush.palette | {Paint.ACCENT: lit, Paint.ACCENT_SHADE: shade})


def draw_mat(maze: FinishedMaze, brush: Brush) -> list[Item]:
    """Draw a bold border round a start that lies on the ground. It grows as the plinth does."""
    start, size = maze.entrances[0], 1 + Terraces.of(maze).plinth
    mat = closed([complex(maze.cells[start.cell]) + size * corner for corner in CORNERS])
    rings = [mat] if start.outward.imag else []
    return in_gate_colors(brush, True).draw(rings, Paint.ACCENT, Paint.INK)


def draw_dot_and_star(maze: FinishedMaze, brush: Brush) -> list[Item]:
    """Draw a dot on the landing at the start, and a star on that at the finish."""
    frame = brush.frame
    start, finish = (frame.point(complex(maze.cells[maze.solution[end]])) for end in (0, -1))
    blue, red = (in_gate_colors(brush, own).palette[Paint.ACCENT] for own in (True, False))
    side = _STAR * frame.scale
    return [
        Disc(start, _DOT * frame.scale, blue),
        star_in_box(Box.around(finish, side, side), red),
    ]


def draw_flag(flag: Flag, brush: Brush) -> list[Item]:
    cloth = in_gate_colors(brush, False).draw([flag.cloth], Paint.ACCENT, Paint.INK)
    return cloth + brush.draw([flag.pole], None, Paint.INK, 1.5 * brush.edge)


def flag_for(puzzle: Puzzle, outline: Ring, brush: Brush) -> Flag | None:
    """Return the largest flag on the finish that is clear of the tops and of the gate's label."""
    tops, box = shapely.Polygon(to_xy(outline)), puzzle.maze.box
    stances = list(_stances(puzzle, brush))
    for size in _SIZES:
        for foot, top, depth, side in stances:
            cloth = [top + size * depth * complex(side * p.real, p.imag) for p in _SWALLOWTAIL]
            is_inside = all(box.left <= point.real <= box.right for point in cloth)
            if is_inside and not tops.dwithin(shapely.Polygon(to_xy(cloth)), _OFF_A_WALKWAY):
                return Flag([foot, top], cloth)
    return None


def _stances(puzzle: Puzzle, brush: Brush) -> Iterator[tuple[complex, complex, float, int]]:
    """Yield a pole's foot and top, and its cloth's depth and side, with the best first."""
    maze, em = puzzle.maze, brush.look.em / brush.frame.scale
    gate = maze.exits[0]
    middle = complex(maze.cells[gate.cell])
    if gate.outward.real:  # The label lies beyond the mouth, so the cloth ends before that.
        foot = middle + CORNERS[2]
        depth = (gate.mouth.real - foot.real) / max(point.real for point in _SWALLOWTAIL)
        yield foot, complex(foot.real, max(maze.box.top, foot.imag - 1.5 * depth)), depth, 1
        return
    rise = min(_ARROWS_TIP * em, _HIGHEST_TIP / brush.frame.scale, _HIGHEST_RISE)
    for free in _sides_without_a_label(puzzle, brush):
        foot = middle + free * WIDTH
        top = complex(foot.real, gate.mouth.imag - rise)
        yield foot, top, min(_DEEPEST_CLOTH, _CLOTH * abs(top - foot)), free
    for side in -1, 1:  # Lower than any label, beside the finish's tower.
        foot = middle + side * (WIDTH + 1.5 * _OFF_A_WALKWAY)
        top = complex(foot.real, gate.mouth.imag - min(_UNDER_A_LABEL * em, rise))
        depth = min(_DEEPEST_CLOTH, max(_LOW_CLOTH, _CLOTH * (abs(top - foot) + rise)))
        yield foot + 1j * depth, top, depth, side


def _sides_without_a_label(puzzle: Puzzle, brush: Brush) -> list[int]:
    """Return the sides of the finish's arrow that its label is sure to leave free. -1 is left."""
    maze, look = puzzle.maze, brush.look
    em, mouth = look.em / brush.frame.scale, maze.exits[0].mouth
    text = look.pen("gate_label").fit(puzzle.marks.exit_labels[0], float("inf"), 1, "exits")
    width, height = text.width / look.em, text.height / look.em
    picture, silhouette = _LARGEST_PICTURE * bool(puzzle.order.pictures[1]), maze.silhouette.area()

    def label(side: int, wide: float, low: float, high: float) -> shapely.Polygon:
        corners = (
            complex(side * _OFF_THE_ARROW, -low),
            complex(side * (_OFF_THE_ARROW + wide), -high),
        )
        return Box.bounding(mouth + em * np.array(corners)).polygon()

    def is_blocked(side: int, low: float) -> bool:
        return bool(silhouette.dwithin(label(side, width, low, low + height), least * em))

    def is_clear(side: int) -> bool:
        low = _OFF_THE_MOUTH[0]
        area = label(side, width + picture, low, low + max(height, picture))
        is_inside = maze.box.left <= area.bounds[0] and area.bounds[2] <= maze.box.right
        return is_inside and not silhouette.dwithin(area, most * em)

    least, most = _AROUND_A_LABEL[0], _AROUND_A_LABEL[2 if look.theme else 1]
    if is_clear(1):
        return [-1]
    if is_blocked(1, _OFF_THE_MOUTH[0]) and is_clear(-1):
        return [1]
    return [side for side in (-1, 1) if all(is_blocked(side, low) for low in _OFF_THE_MOUTH)]
