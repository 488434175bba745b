"""Paints the picture that lies under an illustrated maze's lines."""

import math

import numpy as np
import shapely

from mazeprint.config.values import Color, luminance
from mazeprint.layout.colors import mixed
from mazeprint.layout.items import WHITE, Disc, Drawing, Frame, Item
from mazeprint.layout.maze.blots import is_inked
from mazeprint.layout.maze.road_ground import draw_road_ground
from mazeprint.layout.maze.tints import field_tint, shade_of
from mazeprint.layout.theme import Theme, tint
from mazeprint.maze.finished import FinishedMaze, Patch
from mazeprint.support.geometry import Box, to_xy

_IN_A_KEY = 0.45  # The strength of every colour, so that the line stands out.
_ON_A_COVER, _VIVID = 0.65, 0.62  # The share of its own colour, for a field this light or more.
_DOT_PITCH, _DOT_RADIUS, _DOTS_OFF_THE_LINE = 0.36, 0.04, 0.19  # Cells.
_PALE = 0.42  # In every channel. A stronger colour is plainly no field.


def draw_ground(
    maze: FinishedMaze, frame: Frame, theme: Theme, ink: Color, *, is_key: bool = False
) -> list[Item]:
    """`ink` is the colour of the walls. Nothing for a maze with no picture and no roads."""
    if maze.roads:
        return draw_road_ground(maze, frame, theme, ink, is_key=is_key)
    if maze.art is None:
        return []

    def paint(patch: Patch) -> Color:
        if not theme.art_in_color:
            return ink if is_inked(patch, maze.box) else WHITE
        color = field_tint(patch.color) if patch.is_field else patch.color
        if theme.is_cover and theme.decor:  # No pencil goes there.
            color = mixed(color, patch.color, _ON_A_COVER * min(1, luminance(patch.color) / _VIVID))
        return tint(color, _IN_A_KEY) if is_key else color

    items: list[Item] = [
        Drawing(patch.rings, frame, fill=paint(patch)) for patch in maze.art.patches
    ]
    for lane in () if is_key else maze.art.lanes:
        if not theme.art_in_color:
            items += _dots(lane, frame, theme, ink)
        elif min(paint(lane)) > _PALE:
            items += _dots(lane, frame, theme, shade_of(paint(lane)))
    return items


def _dots(lane: Patch, frame: Frame, theme: Theme, color: Color) -> list[Item]:
    """They tell a reader that it is no corridor, and can still be coloured over."""
    area = lane.rings.area().buffer(-_DOTS_OFF_THE_LINE)
    if area.is_empty:
        return []
    box = Box(*area.bounds)
    rows = np.arange(box.top, box.bottom, _DOT_PITCH * math.sqrt(3) / 2)
    columns = np.arange(box.left, box.right, _DOT_PITCH)
    points = (columns + (1j * rows + np.arange(len(rows)) % 2 * _DOT_PITCH / 2)[:, None]).ravel()
    radius = theme.line(2 * _DOT_RADIUS * frame.scale) / 2
    inside = points[shapely.contains_xy(area, to_xy(points))]
    return [Disc(frame.point(point), radius, color) for point in inside.tolist()]
