"""Draws a maze's walls."""

import numpy as np

from mazeprint.config.values import Color
from mazeprint.layout.items import Drawing, Frame, Item
from mazeprint.layout.theme import Theme
from mazeprint.maze.finished import FinishedMaze
from mazeprint.support.geometry import Box, Lines

HEAVIEST_WALL = 4.5  # Unless the style sets one.
_WALL_ROUNDING, _BLOCK_ROUNDING = 0.3, 0.28


def frame_in(maze: Box, area: Box) -> Frame:
    scale = min(area.width / maze.width, area.height / maze.height)
    return Frame(area.centre - maze.centre * scale, scale)


def wall_weight(theme: Theme, corridor: float, *, is_key: bool = False) -> float:
    weight = theme.style.wall or min(HEAVIEST_WALL, 0.105 * corridor)
    return theme.line(min(weight, corridor * (0.12 if is_key else 0.28)))


def draw_walls(
    maze: FinishedMaze, frame: Frame, theme: Theme, weight: float, color: Color | None = None
) -> list[Item]:
    color, rounded = color or theme.style.color, theme.style.corners == "rounded"
    if maze.is_blocked:
        return [Drawing(maze.ink, frame, fill=color, rounding=_BLOCK_ROUNDING * rounded)]
    # Square ends would stick out of a junction that is not at right angles.
    sharp = not rounded and _is_rectilinear(maze.walls)
    outline = theme.line(min(weight * theme.style.outline, max(weight, 0.3 * frame.scale)))
    drawings = [
        Drawing(maze.walls, frame, color, weight, rounding=_WALL_ROUNDING * rounded, sharp=sharp),
        Drawing(maze.ink, frame, color, outline, fill=color),
        Drawing(maze.outline, frame, color, outline, sharp=sharp),
    ]
    return [drawing for drawing in drawings if len(drawing.lines)]


def _is_rectilinear(lines: Lines) -> bool:
    steps = np.delete(np.diff(lines.points), np.cumsum(lines.lengths)[:-1] - 1)
    return bool((np.abs(steps.real * steps.imag) < 1e-3).all())
