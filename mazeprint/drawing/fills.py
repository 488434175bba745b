"""Paints the picture that lies under an illustrated maze's lines."""

import cmath
import math

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color, luminance
from mazeprint.drawing.colors import field_tint, mixed, shade_of, tint
from mazeprint.drawing.items import WHITE, Disc, Drawing, Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.walls import finely
from mazeprint.maze.finished import FinishedMaze, Illustration, Patch
from mazeprint.shapes.art.fields import DARK
from mazeprint.support.geometry import (
    Box,
    Circle,
    Lines,
    deepest_circle,
    line_array,
    polygons_of,
    to_xy,
)

_IN_A_KEY = 0.45  # The strength of every colour, so that the line stands out.
_ON_A_COVER, _VIVID = 0.65, 0.62  # The share of its own colour, for a field this light or more.
_DOT_PITCH, _DOT_RADIUS, _DOTS_OFF_THE_LINE = 0.36, 0.04, 0.19  # Cells.
_BARE_ARM = 1.25  # Cells, around it. So no part of a lane is a whole cell from a dot.
_PALE = 0.42  # In every channel. A stronger colour is plainly no field.


def draw_fills(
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


# Luminances. Against a darker ground the edges are lost, and against a paler one the roads.
_DARKEST_GROUND, _GREY, _PALEST_GROUND = 0.8, 0.84, 0.93
_DARKEST_FIELD, _PALEST_FIELD = 0.6, 0.88
_GREY_FIELDS = 0.68, 0.88  # For a black field and a white one.
_ROADS_IN_A_KEY = 0.5  # The strength of every colour, so that the line stands out.
_HATCH_PITCH, _FINE_LINE = 0.2, 0.035  # Cells.
_LEAST_HATCH_PITCH, _HATCH_LINE, _HEAVIEST_FINE_LINE = 4, 0.45, 1.2  # Points.
_HATCH_ANGLE = 0.66  # Radians: along no grid's roads, where one line would fill a whole verge.


def draw_road_ground(
    maze: FinishedMaze, frame: Frame, look: Look, ink: Color, *, is_key: bool
) -> list[Item]:
    assert maze.roads
    strength, ground = _ROADS_IN_A_KEY if is_key else 1, maze.roads.ground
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
        return tint(color, _ROADS_IN_A_KEY) if is_key else color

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


_ROUND = 0.85  # Of the circle around it.


def is_inked(patch: Patch, whole: Box) -> bool:
    if patch.is_field or not is_blot(patch.color, 0):
        return False
    area = patch.rings.area()
    is_disc = area.area > _ROUND * math.pi * float(shapely.minimum_bounding_radius(area)) ** 2
    return is_blot(patch.color, area.area / (whole.width * whole.height), is_disc=is_disc)


_BRIGHTEST_SOLID, _ALMOST_INK = 0.55, 0.245  # A channel, and a luminance.
_SMALL_BLOT, _LARGEST_BLOT = 0.018, 0.11


def is_blot(color: Color, share: float, *, is_disc: bool = False) -> bool:
    """Whether line art fills a detail that takes this share of the picture's box. An eye, which is
    small or a disc, is filled if it is dark, and a tyre if it is nearly black. The rest is left for
    a child to colour."""
    if max(color) > _BRIGHTEST_SOLID or share > _LARGEST_BLOT:
        return False
    return luminance(color) < (DARK if share < _SMALL_BLOT or is_disc else _ALMOST_INK)


_EYE_SHARES = 0.0004, 0.012  # Of the picture's box.
_ROUND_EYE = 0.5  # The share of it that its largest circle covers.
_GLINT_RADIUS, _GLINT_AT = 0.36, 0.25 - 0.36j  # Of that circle's radius.
_EYES_AND_A_NOSE = 3


def draw_eye_highlights(maze: FinishedMaze, frame: Frame, look: Look) -> list[Item]:
    """Without one, an eye as large as this is a dead blot."""
    if not (look.theme and maze.art):
        return []
    return [
        Disc(frame.point(centre + _GLINT_AT * radius), _GLINT_RADIUS * radius * frame.scale, WHITE)
        for centre, radius in eyes_among(_round_blots(maze.art, maze.box))
    ]


def eyes_among(blots: list[Circle]) -> list[Circle]:
    """Many blots are seeds or spots, unless the highest row is a pair."""
    if len(blots) <= _EYES_AND_A_NOSE:
        return blots
    highest, size = min(blots, key=lambda blot: blot[0].imag)
    row = [(centre, radius) for centre, radius in blots if centre.imag - highest.imag < size / 2]
    return row if len(row) == 2 else []


def _round_blots(art: Illustration, box: Box) -> list[Circle]:
    blots = []
    for area in (patch.rings.area() for patch in art.patches if is_inked(patch, box)):
        if _is_eye_sized(area.area, box):
            centre, radius = deepest_circle(area, 0.01)
            if math.pi * radius**2 > _ROUND_EYE * area.area:
                blots.append((centre, radius))
    return blots


def _is_eye_sized(area: float, whole: Box) -> bool:
    least, most = _EYE_SHARES
    return least < area / (whole.width * whole.height) < most
