"""Paints the picture that lies under an illustrated maze's lines."""

import cmath
import math

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.config.values import Color, luminance
from mazeprint.drawing.blots import is_inked
from mazeprint.drawing.colors import mixed, tint
from mazeprint.drawing.items import WHITE, Disc, Drawing, Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.road_ground import draw_road_ground
from mazeprint.drawing.tints import field_tint, shade_of
from mazeprint.maze.finished import FinishedMaze, Patch
from mazeprint.support.geometry import Box, deepest_circle, polygons_of, to_xy

_IN_A_KEY = 0.45  # The strength of every colour, so that the line stands out.
_ON_A_COVER, _VIVID = 0.65, 0.62  # The share of its own colour, for a field this light or more.
_DOT_PITCH, _DOT_RADIUS, _DOTS_OFF_THE_LINE = 0.36, 0.04, 0.19  # Cells.
_BARE_ARM = 1.25  # Cells, around it. So no part of a lane is a whole cell from a dot.
_PALE = 0.42  # In every channel. A stronger colour is plainly no field.


def draw_ground(
    maze: FinishedMaze, frame: Frame, look: Look, ink: Color, *, is_key: bool = False
) -> list[Item]:
    """`ink` is the colour of the walls. Nothing for a maze with no picture and no roads."""
    if maze.roads:
        return draw_road_ground(maze, frame, look, ink, is_key=is_key)
    if maze.art is None:
        return []

    def paint(patch: Patch) -> Color:
        if not look.art_in_color:
            return ink if is_inked(patch, maze.box) else WHITE
        color = field_tint(patch.color) if patch.is_field else patch.color
        if look.is_cover and look.theme:  # No pencil goes there.
            color = mixed(color, patch.color, _ON_A_COVER * min(1, luminance(patch.color) / _VIVID))
        return tint(color, _IN_A_KEY) if is_key else color

    items: list[Item] = [
        Drawing(patch.rings, frame, fill=paint(patch)) for patch in maze.art.patches
    ]
    if is_key:
        return items
    for lane in maze.art.lanes:
        if not look.art_in_color:
            items += _dots(lane, frame, look, ink)
        elif min(paint(lane)) > _PALE:
            items += _dots(lane, frame, look, shade_of(paint(lane)))
    return items


def _dots(lane: Patch, frame: Frame, look: Look, color: Color) -> list[Item]:
    """They tell a reader that it is no corridor, and can still be coloured over."""
    points = dots_in(lane.rings.area().buffer(-_DOTS_OFF_THE_LINE))
    radius = look.line(2 * _DOT_RADIUS * frame.scale) / 2
    return [Disc(frame.point(point), radius, color) for point in points]


def dots_in(area: BaseGeometry) -> list[complex]:
    """An even lattice. A thin arm can lie between two of its rows, so it gets one of its own."""
    if area.is_empty:
        return []
    points = _lattice_in(area, through=complex(*area.bounds[:2]))
    while more := _dots_in_bare_arms(area, points):  # In a bent arm, a leg may be missed again.
        points += more
    return points


def _dots_in_bare_arms(area: BaseGeometry, points: list[complex]) -> list[complex]:
    dotted = shapely.MultiPoint(to_xy(points)).buffer(_DOT_PITCH, quad_segs=2)
    arms = (arm for arm in polygons_of(area.difference(dotted)) if arm.length > _BARE_ARM)
    middles = ((arm, deepest_circle(arm, _DOT_RADIUS / 2)[0]) for arm in arms)
    return [point for arm, middle in middles for point in _lattice_in(arm, through=middle)]


def _lattice_in(area: BaseGeometry, through: complex) -> list[complex]:
    box = Box(*area.bounds)
    reach = math.ceil(math.hypot(box.width, box.height) / (_DOT_PITCH * math.sqrt(3) / 2))
    steps = np.arange(-reach, reach + 1) * _DOT_PITCH
    points = (through + steps + steps[:, None] * cmath.rect(1, math.pi / 3)).ravel()
    return list(map(complex, points[shapely.contains_xy(area, to_xy(points))]))
