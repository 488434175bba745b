"""The loud covers: an outlined title, a large maze, badges and the theme's characters."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.drawing.colors import tint
from mazeprint.drawing.items import WHITE, Disc, Drawing, Item
from mazeprint.pages.cover import classic
from mazeprint.pages.cover.badges import draw_badge
from mazeprint.pages.cover.context import CoverContext
from mazeprint.pages.cover.figures import card, character, cut_out, hero, tilted
from mazeprint.pages.cover.titles import foot_of, loud_title
from mazeprint.pages.cover.wording import badges
from mazeprint.pages.roles.display import characters_of
from mazeprint.pages.theme.background import edge_layers, painted
from mazeprint.pages.theme.forms import disc, polygon, together
from mazeprint.pages.theme.lettering import outlined
from mazeprint.pages.theme.scenery import scattered
from mazeprint.support.geometry import Box, Lines

_TITLE_HEIGHT, _MIDDLE = 0.3, 0.6  # Of the front's height.
# In units.
_MARGIN, _BADGE, _CHARACTER, _GAP, _RING = 26, 122, 132, 8, 7
_GROUND, _HIGH_GROUND, _EDGE_ZOOM = 34, 150, 1.9
_RAYS, _SPECKS, _SPECK_ZOOM = 14, 70, 1.7
_PALER = 0.86  # The strength of a pattern on the background.
_RED, _BLUE = (0.87, 0.13, 0.24), (0.1, 0.36, 0.75)
_CHARACTER_CORE = 0.36  # A radius, of its width. Its fringes may overlap the maze.
_PAST_THE_DISC = 1.14  # A maze that breaks out of its disc a little looks larger.
_MOST_ACROSS = 1.9  # Radii.
_CARD_SHAPE, _CARD_TILT, _SIDE_CARDS = 0.84, 10, 0.66
# From the middle. Badges take them from the first, and characters from the last.
_CORNERS = -1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j

Middle = Callable[[CoverContext, Box, BaseGeometry], list[Item]]


def rays(context: CoverContext) -> list[Item]:
    sheet, front = context.panels.sheet.shrunk(-1), context.panels.front
    centre = complex(front.centre.real, front.top + _MIDDLE * front.height)
    ends = centre + 3 * sheet.width * np.exp(1j * np.pi * np.arange(2 * _RAYS) / _RAYS)
    beams = together(polygon([centre, *pair]) for pair in ends.reshape(-1, 2))
    pattern = Drawing(Lines.of_area(beams & sheet.polygon()), fill=tint(context.color, _PALER))
    return [*context.plain_background(), pattern, *_specks(context), *_ground(context, _GROUND)]


def landscape(context: CoverContext) -> list[Item]:
    sheet, front = context.panels.sheet.shrunk(-1), context.panels.front
    items = context.plain_background()
    centre = complex(front.centre.real, front.top + _MIDDLE * front.height)
    for radius, strength in (400, 0.88), (330, 0.74), (260, 0.58):
        glow = disc(centre, radius * context.unit) & sheet.polygon()
        items.append(Drawing(Lines.of_area(glow), fill=tint(context.color, strength)))
    return [*items, *_specks(context), *_ground(context, _HIGH_GROUND)]


def maze_pattern(context: CoverContext) -> list[Item]:
    return [*classic.background(context), *_specks(context), *_ground(context, _GROUND)]


def _specks(context: CoverContext) -> list[Item]:
    panels, theme = context.panels, context.look.theme
    free = panels.sheet.polygon() - panels.spine.shrunk(-_GAP * context.unit).polygon()
    names, zoom = theme.scenery.sky if theme else (), _SPECK_ZOOM * context.unit
    specks = scattered(names, free, _SPECKS, zoom, context.chance("specks"))
    color = tint(context.color, 0.6)
    return [Drawing(Lines.of_area(area), fill=color) for _, area in specks]


def _ground(context: CoverContext, height: float) -> list[Item]:
    """It rises this far above the words at the foot."""
    theme, paints, unit = context.look.theme, context.paints, context.unit
    box = _inside(context)
    level = box.bottom - foot_of(context, box.width, WHITE).height - (height - _MARGIN) * unit
    name = theme and theme.frame.bottom
    field, chance = context.panels.sheet.shrunk(-1).polygon(), context.chance("ground")
    layers = edge_layers(name or "hills", field, level, -_EDGE_ZOOM * unit, chance)
    return painted(layers, paints.ground, paints, 0)


def on_a_disc(context: CoverContext, area: Box, keep_clear: BaseGeometry) -> list[Item]:
    unit, maze = context.unit, context.puzzles[0].maze
    radius = min(area.width * 0.44, area.height / 2)
    reach = float(np.abs(maze.silhouette.points - maze.box.centre).max())
    scale = min(
        _PAST_THE_DISC * radius / reach,
        _MOST_ACROSS * radius / maze.box.longer_side,
    )
    box = Box.around(area.centre, maze.box.width * scale, maze.box.height * scale)
    if context.book.config.cover.image:
        box = Box.around(area.centre, 1.4 * radius, 1.4 * radius)
    return [
        Disc(area.centre, radius, context.paints.dark),
        Disc(area.centre, radius - _RING * unit, WHITE),
        *hero(context, box, keep_clear),
    ]


def standing_free(context: CoverContext, area: Box, keep_clear: BaseGeometry) -> list[Item]:
    return hero(context, area.inset_by_share(left=0.04, right=0.04), keep_clear, stands=True)


def on_cards(context: CoverContext, area: Box, keep_clear: BaseGeometry) -> list[Item]:
    height = min(0.92 * area.height, 0.55 * area.width / _CARD_SHAPE)
    middle, items = Box.around(area.centre, _CARD_SHAPE * height, height), list[Item]()
    for puzzle, side in zip(context.puzzles[1:], (-1, 1), strict=False):
        width = _SIDE_CARDS * middle.width
        centre = area.centre + side * min(area.width / 2 - 0.54 * width, 0.9 * width)
        box = Box.around(centre, width, _SIDE_CARDS * height)
        drawn = card(box, context) + cut_out(puzzle, box.shrunk(0.04 * width), context)
        items += tilted(drawn, centre, side * _CARD_TILT)
    inside = middle.shrunk(0.03 * middle.width)
    return [*items, *card(middle, context), *hero(context, inside, keep_clear)]


def nothing(context: CoverContext, area: Box, keep_clear: BaseGeometry) -> list[Item]:
    """Over the user's own art."""
    return []


def front(middle: Middle, characters: int, context: CoverContext) -> list[Item]:
    """With this many of the theme's characters, at most."""
    box, unit, paints = _inside(context), context.unit, context.paints
    head = box.inset(bottom=box.height - _TITLE_HEIGHT * context.panels.front.height)
    foot = foot_of(context, 0.9 * box.width, WHITE)
    area = replace(
        box, top=head.bottom + _GAP * unit, bottom=box.bottom - foot.height - _GAP * unit
    )
    corners, things, taken = list(_CORNERS), list[Item](), list[BaseGeometry]()
    colors = sorted([_RED, _BLUE], key=lambda color: -math.dist(color, context.color))
    for text, color in zip(badges(context), [colors[0], paints.accent, colors[1]], strict=False):
        place = _at_corner(area, corners.pop(0), _BADGE * unit)
        things += draw_badge(text, place, color, context)
        taken.append(disc(place.centre, place.width / 2))
    shown = context.puzzles[0].order.spec.shape.value
    names = [name for name in characters_of(context.look) if name != shown][:characters]
    for name, corner in zip(names, reversed(corners), strict=False):
        place = _at_corner(area, corner, _CHARACTER * unit)
        things += character(name, place, context)
        taken.append(disc(place.centre, _CHARACTER_CORE * place.width))
    return [
        *middle(context, area, shapely.union_all(taken)),
        *things,
        *loud_title(context, head),
        *outlined(foot.place(box), (WHITE,), paints.dark, weight=0.13),
    ]


def _inside(context: CoverContext) -> Box:
    return context.panels.front.shrunk(max(context.safe, _MARGIN * context.unit))


def _at_corner(area: Box, corner: complex, side: float) -> Box:
    reach = complex(corner.real * (area.width - side), corner.imag * (area.height - side)) / 2
    return Box.around(area.centre + reach, side, side)
