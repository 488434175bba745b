"""Fills the areas of a maze: the parts of its picture, and the ground beside its roads."""

import cmath
import math

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color, luminance
from mazeprint.drawing.colors import blend, dark_shade_of, field_tint, tint
from mazeprint.drawing.items import WHITE, Disc, Drawing, Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.walls import in_finer_units
from mazeprint.maze.finished import FinishedMaze, Illustration, Patch
from mazeprint.shapes.art.fields import DARK
from mazeprint.support.geometry import (
    Box,
    Circle,
    Lines,
    largest_inner_circle,
    line_array,
    polygons_of,
    to_xy,
)

_IN_A_KEY = 0.45  # The strength of every colour, so that the solution stands out.
_ROADS_IN_A_KEY = 0.5  # The same, under roads.
_ON_A_COVER = 0.65  # The share of its own colour that a field gets back...
_VIVID = 0.62  # ...if its luminance is this or more.
_PALE = 0.42  # In every channel. A stronger colour is plainly no field.
# Luminances. Against a darker ground a road's edges are lost, and against a paler one the road.
_DARKEST_GROUND = 0.8
_GREY = 0.84
_PALEST_GROUND = 0.93
_DARKEST_FIELD = 0.6
_PALEST_FIELD = 0.88
_GREY_FIELDS = 0.68, 0.88  # For a black field and a white one.
# In cells.
_DOT_PITCH = 0.36
_DOT_RADIUS = 0.04
_DOTS_OFF_THE_LINE = 0.19
_BARE_ARM = 1.25  # Around it. So no part of a lane is a whole cell from a dot.
_HATCH_PITCH = 0.2
_FINE_LINE = 0.035
# In points.
_LEAST_HATCH_PITCH = 4
_HATCH_LINE = 0.45
_HEAVIEST_FINE_LINE = 1.2
_HATCH_ANGLE = 0.66  # Radians: along no grid's roads, where one line would fill a whole verge.
# The details that line art fills with ink.
_BRIGHTEST_SOLID = 0.55  # In any channel.
_ALMOST_INK = 0.245  # Luminance.
_SMALL_DETAIL = 0.018  # Of the picture's box, as are the next two.
_LARGEST_SOLID = 0.11
_EYE_SHARES = 0.0004, 0.012  # The least and the most.
_ROUND_DETAIL = 0.85  # Of the circle around it.
_ROUND_EYE = 0.5  # The share of it that its largest circle covers.
_HIGHLIGHT_RADIUS = 0.36  # Of that circle's radius, as is the next.
_HIGHLIGHT_AT = 0.25 - 0.36j
_EYES_AND_A_NOSE = 3


def draw_fills(
    maze: FinishedMaze, frame: Frame, look: Look, ink: Color, *, is_key: bool = False
) -> list[Item]:
    """Draw the picture or the ground under a maze's lines, if any. `ink` is the walls' colour."""
    if maze.roads:
        return _draw_under_roads(maze, frame, look, ink, is_key=is_key)
    if maze.art is None:
        return []

    def patch_fill(patch: Patch) -> Color:
        if not look.art_in_color:
            return ink if _is_solid(patch, maze.box) else WHITE
        color = field_tint(patch.color) if patch.is_field else patch.color
        if look.is_cover and look.theme:  # No pencil goes there.
            color = blend(color, patch.color, _ON_A_COVER * min(1, luminance(patch.color) / _VIVID))
        return tint(color, _IN_A_KEY) if is_key else color

    items: list[Item] = [
        Drawing(patch.rings, frame, fill=patch_fill(patch)) for patch in maze.art.patches
    ]
    if is_key:
        return items
    for lane in maze.art.lanes:
        if not look.art_in_color:
            items += _draw_dots(lane, frame, look, ink)
        elif min(patch_fill(lane)) > _PALE:
            items += _draw_dots(lane, frame, look, dark_shade_of(patch_fill(lane)))
    return items


def _draw_dots(lane: Patch, frame: Frame, look: Look, color: Color) -> list[Item]:
    """Dot a shut lane, to show that it is no corridor. It can still be coloured over."""
    points = dots_in(lane.rings.area().buffer(-_DOTS_OFF_THE_LINE))
    radius = look.line(2 * _DOT_RADIUS * frame.scale) / 2
    return [Disc(frame.point(point), radius, color) for point in points]


def dots_in(area: BaseGeometry) -> list[complex]:
    """Return points that cover the area evenly, with more in any thin arm that they missed."""
    if area.is_empty:
        return []
    points = _lattice_in(area, through=complex(*area.bounds[:2]))
    while more := _dots_in_bare_arms(area, points):  # In a bent arm, a leg may be missed again.
        points += more
    return points


def _dots_in_bare_arms(area: BaseGeometry, points: list[complex]) -> list[complex]:
    """Return new points for each long part of the area that has none of these near it."""
    dotted = shapely.MultiPoint(to_xy(points)).buffer(_DOT_PITCH, quad_segs=2)
    arms = (arm for arm in polygons_of(area.difference(dotted)) if arm.length > _BARE_ARM)
    middles = ((arm, largest_inner_circle(arm, _DOT_RADIUS / 2)[0]) for arm in arms)
    return [point for arm, middle in middles for point in _lattice_in(arm, through=middle)]


def _lattice_in(area: BaseGeometry, through: complex) -> list[complex]:
    """Return the points within the area of a triangular lattice that passes through a point."""
    box = Box(*area.bounds)
    reach = math.ceil(math.hypot(box.width, box.height) / (_DOT_PITCH * math.sqrt(3) / 2))
    steps = np.arange(-reach, reach + 1) * _DOT_PITCH
    points = (through + steps + steps[:, None] * cmath.rect(1, math.pi / 3)).ravel()
    return list(map(complex, points[shapely.contains_xy(area, to_xy(points))]))


def _draw_under_roads(
    maze: FinishedMaze, frame: Frame, look: Look, ink: Color, *, is_key: bool
) -> list[Item]:
    """Draw the ground or the picture under a maze of roads, and the white roads on it."""
    assert maze.roads
    strength, ground = _ROADS_IN_A_KEY if is_key else 1, maze.roads.ground
    items: list[Item]
    if maze.art:
        items = _draw_picture_under_roads(maze.art, maze.box, frame, look, ink, is_key=is_key)
    elif look.is_photocopied:
        items = [in_finer_units(Drawing(ground, frame, ink, look.line(_HATCH_LINE), WHITE))]
        items += [] if is_key else _draw_hatching(ground.area(), frame, look, ink)
    else:
        items = [in_finer_units(Drawing(ground, frame, fill=tint(_ground_color(look), strength)))]
    return [*items, Drawing(maze.roads.surface, frame, fill=WHITE)]


def _ground_color(look: Look) -> Color:
    """Return the colour beside the roads: a pale one from the theme or accent, or else grey."""
    color = look.theme.palette.ground if look.theme else look.style.accent
    if look.theme and luminance(color) > _PALEST_GROUND:  # Snow.
        color = look.theme.cover.color or look.theme.palette.main
    if not look.art_in_color or min(color) == max(color) or luminance(color) > _PALEST_GROUND:
        return tint(BLACK, 1 - _GREY)
    return _lightened_to_luminance(color, _DARKEST_GROUND)


def _lightened_to_luminance(color: Color, least: float) -> Color:
    return color if luminance(color) >= least else tint(color, (1 - least) / (1 - luminance(color)))


def _draw_picture_under_roads(
    art: Illustration, box: Box, frame: Frame, look: Look, ink: Color, *, is_key: bool
) -> list[Item]:
    """Draw the picture under roads. No pencil goes there, so it is stronger than among walls."""

    def patch_fill(patch: Patch) -> Color:
        if look.art_in_color:
            color = _field_color_under_roads(patch.color) if patch.is_field else patch.color
        elif _is_solid(patch, box):
            return ink
        elif look.is_photocopied or (not patch.is_field and luminance(patch.color) > _PALEST_FIELD):
            return WHITE  # Only white details, such as an eye. More could be taken for road.
        else:
            darkest, palest = _GREY_FIELDS
            color = tint(BLACK, 1 - darkest - (palest - darkest) * luminance(patch.color))
        return tint(color, _ROADS_IN_A_KEY) if is_key else color

    line = None if look.art_in_color else ink
    weight = look.line(min(_FINE_LINE * frame.scale, _HEAVIEST_FINE_LINE))
    items: list[Item] = [Drawing(p.rings, frame, line, weight, patch_fill(p)) for p in art.patches]
    if look.is_photocopied and not is_key:
        shut = shapely.union_all([art.body.area(), *(lane.rings.area() for lane in art.lanes)])
        items += _draw_hatching(shut, frame, look, ink)
    return items


def _field_color_under_roads(color: Color) -> Color:
    """Return the colour made neither too dark for a road's edge nor too pale for the road."""
    dimmed = min(1, _PALEST_FIELD / max(luminance(color), 0.01))
    red, green, blue = (part * dimmed for part in color)
    return _lightened_to_luminance((red, green, blue), _DARKEST_FIELD)


def _draw_hatching(area: BaseGeometry, frame: Frame, look: Look, ink: Color) -> list[Item]:
    box, pitch = Box(*area.bounds), max(_HATCH_PITCH, _LEAST_HATCH_PITCH / frame.scale)
    reach = math.hypot(box.width, box.height) / 2
    level = np.array([-reach, reach]) + 1j * np.arange(-reach, reach, pitch)[:, None]
    # They run under the roads too: whole lines make a far smaller file than their ends.
    lines = line_array(box.centre + level * np.exp(-1j * _HATCH_ANGLE))
    parts = shapely.get_parts(shapely.intersection(lines, area))
    hatch = Lines.of_strings(parts[shapely.length(parts) > 0])
    return [Drawing(hatch, frame, ink, look.line(_HATCH_LINE))]


def _is_solid(patch: Patch, whole: Box) -> bool:
    """Whether line art fills this part of a maze's picture with ink."""
    if patch.is_field or not prints_solid(patch.color, 0):
        return False
    area = patch.rings.area()
    radius = float(shapely.minimum_bounding_radius(area))
    is_disc = area.area > _ROUND_DETAIL * math.pi * radius**2
    return prints_solid(patch.color, area.area / (whole.width * whole.height), is_disc=is_disc)


def prints_solid(color: Color, share: float, *, is_disc: bool = False) -> bool:
    """Whether line art fills a detail with ink, given its share of the picture's box. An eye, which
    is small or a disc, is filled if it is dark, and a tyre if it is nearly black. The rest is left
    for a child to colour."""
    if max(color) > _BRIGHTEST_SOLID or share > _LARGEST_SOLID:
        return False
    return luminance(color) < (DARK if share < _SMALL_DETAIL or is_disc else _ALMOST_INK)


def draw_eye_highlights(maze: FinishedMaze, frame: Frame, look: Look) -> list[Item]:
    if not (look.theme and maze.art):
        return []
    eyes = eyes_among(_solid_round_details(maze.art, maze.box))
    dots = ((centre + _HIGHLIGHT_AT * size, _HIGHLIGHT_RADIUS * size) for centre, size in eyes)
    return [Disc(frame.point(centre), radius * frame.scale, WHITE) for centre, radius in dots]


def eyes_among(discs: list[Circle]) -> list[Circle]:
    """Return the discs that are eyes. Many are seeds or spots, unless the top row is a pair."""
    if len(discs) <= _EYES_AND_A_NOSE:
        return discs
    highest, size = min(discs, key=lambda disc: disc[0].imag)
    row = [(centre, radius) for centre, radius in discs if centre.imag - highest.imag < size / 2]
    return row if len(row) == 2 else []


def _solid_round_details(art: Illustration, box: Box) -> list[Circle]:
    """Return a circle for each solid, round detail of the picture that is the size of an eye."""
    discs = []
    for area in (patch.rings.area() for patch in art.patches if _is_solid(patch, box)):
        if _EYE_SHARES[0] < area.area / (box.width * box.height) < _EYE_SHARES[1]:
            centre, radius = largest_inner_circle(area, 0.01)
            if math.pi * radius**2 > _ROUND_EYE * area.area:
                discs.append((centre, radius))
    return discs
