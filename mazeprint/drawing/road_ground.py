"""Paints what lies under a road maze's edges: the ground, and the white roads on it."""

import math

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color, luminance
from mazeprint.drawing.blots import is_inked
from mazeprint.drawing.colors import tint
from mazeprint.drawing.items import WHITE, Drawing, Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.walls import finely
from mazeprint.maze.finished import FinishedMaze, Illustration, Patch
from mazeprint.support.geometry import Box, Lines, line_array

# Luminances. Against a darker ground the edges are lost, and against a paler one the roads.
_DARKEST_GROUND, _GREY, _PALEST_GROUND = 0.8, 0.84, 0.93
_DARKEST_FIELD, _PALEST_FIELD = 0.6, 0.88
_GREY_FIELDS = 0.68, 0.88  # For a black field and a white one.
_IN_A_KEY = 0.5  # The strength of every colour, so that the line stands out.
_HATCH_PITCH, _FINE_LINE = 0.2, 0.035  # Cells.
_LEAST_HATCH_PITCH, _HATCH_LINE, _HEAVIEST_FINE_LINE = 4, 0.45, 1.2  # Points.
_HATCH_ANGLE = 0.66  # Radians: along no grid's roads, where one line would fill a whole verge.


def draw_road_ground(
    maze: FinishedMaze, frame: Frame, look: Look, ink: Color, *, is_key: bool
) -> list[Item]:
    assert maze.roads
    strength, ground = _IN_A_KEY if is_key else 1, maze.roads.ground
    items: list[Item]
    if maze.art:
        items = _picture(maze.art, maze.box, frame, look, ink, is_key=is_key)
    elif look.is_photocopied:
        items = [finely(Drawing(ground, frame, ink, look.line(_HATCH_LINE), WHITE))]
        items += [] if is_key else _hatch(ground.area(), frame, look, ink)
    else:
        items = [finely(Drawing(ground, frame, fill=tint(_ground_color(look), strength)))]
    return [*items, Drawing(maze.roads.surface, frame, fill=WHITE)]


def _ground_color(look: Look) -> Color:
    color = look.theme.palette.ground if look.theme else look.style.accent
    if look.theme and luminance(color) > _PALEST_GROUND:  # Snow.
        color = look.theme.cover.color or look.theme.palette.main
    if not look.art_in_color or min(color) == max(color) or luminance(color) > _PALEST_GROUND:
        return tint(BLACK, 1 - _GREY)
    return _no_darker(color, _DARKEST_GROUND)


def _no_darker(color: Color, least: float) -> Color:
    return color if luminance(color) >= least else tint(color, (1 - least) / (1 - luminance(color)))


def _picture(
    art: Illustration, box: Box, frame: Frame, look: Look, ink: Color, *, is_key: bool
) -> list[Item]:
    """No pencil goes on a field, and little of it shows, so it is stronger than among walls."""

    def paint(patch: Patch) -> Color:
        if look.art_in_color:
            color = _field_color(patch.color) if patch.is_field else patch.color
        elif is_inked(patch, box):
            return ink
        elif look.is_photocopied or _stays_white(patch):
            return WHITE
        else:
            darkest, palest = _GREY_FIELDS
            color = tint(BLACK, 1 - darkest - (palest - darkest) * luminance(patch.color))
        return tint(color, _IN_A_KEY) if is_key else color

    line = None if look.art_in_color else ink
    weight = look.line(min(_FINE_LINE * frame.scale, _HEAVIEST_FINE_LINE))
    items: list[Item] = [Drawing(p.rings, frame, line, weight, paint(p)) for p in art.patches]
    if look.is_photocopied and not is_key:
        shut = shapely.union_all([art.body.area(), *(lane.rings.area() for lane in art.lanes)])
        items += _hatch(shut, frame, look, ink)
    return items


def _stays_white(patch: Patch) -> bool:
    """Only what is white in the picture, such as an eye. More could be taken for road."""
    return not patch.is_field and luminance(patch.color) > _PALEST_FIELD


def _field_color(color: Color) -> Color:
    red, green, blue = (
        part * min(1, _PALEST_FIELD / max(luminance(color), 0.01)) for part in color
    )
    return _no_darker((red, green, blue), _DARKEST_FIELD)


def _hatch(area: BaseGeometry, frame: Frame, look: Look, ink: Color) -> list[Item]:
    """Under the roads too, which cover it: whole lines make a far smaller file than their ends."""
    box, pitch = Box(*area.bounds), max(_HATCH_PITCH, _LEAST_HATCH_PITCH / frame.scale)
    reach = math.hypot(box.width, box.height) / 2
    level = np.array([-reach, reach]) + 1j * np.arange(-reach, reach, pitch)[:, None]
    lines = line_array(box.centre + level * np.exp(-1j * _HATCH_ANGLE))
    parts = shapely.get_parts(shapely.intersection(lines, area))
    hatch = Lines.of_strings(parts[shapely.length(parts) > 0])
    return [Drawing(hatch, frame, ink, look.line(_HATCH_LINE))]
