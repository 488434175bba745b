"""The loud covers: an outlined title, a large maze, badges and the theme's characters."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

import numpy as np
from shapely.geometry.base import BaseGeometry

from mazeprint.drawing import rows_and_columns as rc
from mazeprint.drawing.colors import tint
from mazeprint.drawing.items import WHITE, Disc, Drawing, Item
from mazeprint.pages.cover import classic, figures
from mazeprint.pages.cover.context import CoverContext
from mazeprint.pages.cover.text import badges, draw_badges, outlined_title, tagline
from mazeprint.pages.roles.context import characters_of
from mazeprint.pages.theme.background import draw_layers, edge_layers, scattered
from mazeprint.pages.theme.forms import disc, polygon, union_of
from mazeprint.pages.theme.lettering import outlined
from mazeprint.support.geometry import Box, Lines

_TITLE_HEIGHT = 0.3  # Of the front's height.
_MARGIN = 26  # Units.
_GAP = 8  # Units.
_BADGE = 122  # Units.
_CHARACTER = 132  # Units.
_CHARACTER_CORE = 0.36  # A radius, of its width. Its fringes may overlap the maze.
_RED = (0.87, 0.13, 0.24)
_BLUE = (0.1, 0.36, 0.75)

# The backgrounds.
_CENTRE = 0.6  # Of the front's height: where the rays and the glow spread from.
_RAYS = 14
_PALER = 0.86  # The strength of the rays' colour.
_SPECKS = 70
_SPECK_ZOOM = 1.7
_GROUND = 34  # Units.
_HIGH_GROUND = 150  # Units.
_EDGE_ZOOM = 1.9

# The middle of the front.
_RING = 7  # Units.
_PAST_THE_DISC = 1.14  # Radii. A maze that breaks out of its disc a little looks larger.
_MOST_ACROSS = 1.9  # Radii.
_CARD_SHAPE = 0.84  # Width over height.
_CARD_TILT = 10  # Degrees.
_SIDE_CARDS = 0.66  # Of the middle one's size.

# Draws the middle of the front in a box, keeping clear of an area.
Middle = Callable[[CoverContext, Box, BaseGeometry], list[Item]]


def rays(context: CoverContext) -> list[Item]:
    """Draw a background of rays that spread from the front, with specks and a low ground."""
    sheet, front = context.panels.sheet.shrunk(-1), context.panels.front
    centre = complex(front.centre.real, front.top + _CENTRE * front.height)
    ends = centre + 3 * sheet.width * np.exp(1j * np.pi * np.arange(2 * _RAYS) / _RAYS)
    beams = union_of(polygon([centre, *pair]) for pair in ends.reshape(-1, 2))
    pattern = Drawing(Lines.of_area(beams & sheet.polygon()), fill=tint(context.color, _PALER))
    return [*context.plain_background(), pattern, *_sky_specks(context), *_ground(context, _GROUND)]


def landscape(context: CoverContext) -> list[Item]:
    """Draw a background with a round glow behind the front's maze, specks and a high ground."""
    sheet, front = context.panels.sheet.shrunk(-1), context.panels.front
    items = context.plain_background()
    centre = complex(front.centre.real, front.top + _CENTRE * front.height)
    for radius, strength in (400, 0.88), (330, 0.74), (260, 0.58):
        glow = disc(centre, radius * context.unit) & sheet.polygon()
        items.append(Drawing(Lines.of_area(glow), fill=tint(context.color, strength)))
    return [*items, *_sky_specks(context), *_ground(context, _HIGH_GROUND)]


def maze_pattern(context: CoverContext) -> list[Item]:
    """Draw a background of faint walls, with specks and a low ground."""
    return [*classic.background(context), *_sky_specks(context), *_ground(context, _GROUND)]


def _sky_specks(context: CoverContext) -> list[Item]:
    panels, theme = context.panels, context.look.theme
    free = panels.sheet.polygon() - panels.spine.shrunk(-_GAP * context.unit).polygon()
    names, zoom = theme.scenery.sky if theme else (), _SPECK_ZOOM * context.unit
    specks = scattered(names, free, _SPECKS, zoom, Random("cover specks"))
    color = tint(context.color, 0.6)
    return [Drawing(Lines.of_area(area), fill=color) for _, area in specks]


def _ground(context: CoverContext, height: float) -> list[Item]:
    """Draw the ground along the foot of the sheet, `height` units plus the foot's words high."""
    theme, paints, unit = context.look.theme, context.paints, context.unit
    box = context.inside(context.panels.front, _MARGIN)
    foot = _foot(context, box.width).least_height(box.width)
    level = box.bottom - foot - (height - _MARGIN) * unit
    name = theme and theme.frame.bottom
    field, chance = context.panels.sheet.shrunk(-1).polygon(), Random("cover ground")
    layers = edge_layers(name or "hills", field, level, -_EDGE_ZOOM * unit, chance)
    return draw_layers(layers, paints.ground, paints, 0)


def on_a_disc(context: CoverContext, area: Box, keep_clear: BaseGeometry) -> list[Item]:
    """Draw the front's maze or picture on a white disc with a dark rim."""
    unit, maze = context.unit, context.puzzles[0].maze
    radius = min(area.width * 0.44, area.height / 2)
    reach = float(np.abs(maze.silhouette.points - maze.box.centre).max())
    scale = min(_PAST_THE_DISC * radius / reach, _MOST_ACROSS * radius / maze.box.longer_side)
    box = Box.around(area.centre, maze.box.width * scale, maze.box.height * scale)
    if context.book.config.cover.image:
        box = Box.around(area.centre, 1.4 * radius, 1.4 * radius)
    return [
        Disc(area.centre, radius, context.paints.dark),
        Disc(area.centre, radius - _RING * unit, WHITE),
        *figures.draw_main_picture(context, box, keep_clear),
    ]


def standing_free(context: CoverContext, area: Box, keep_clear: BaseGeometry) -> list[Item]:
    """Draw the front's maze or picture straight on the background, standing on the ground."""
    narrower = area.inset_by_share(left=0.04, right=0.04)
    return figures.draw_main_picture(context, narrower, keep_clear, stands=True)


def on_cards(context: CoverContext, area: Box, keep_clear: BaseGeometry) -> list[Item]:
    """Draw the front's maze or picture on a card, between two tilted cards with other mazes."""
    height = min(0.92 * area.height, 0.55 * area.width / _CARD_SHAPE)
    middle, items = Box.around(area.centre, _CARD_SHAPE * height, height), list[Item]()
    for puzzle, side in zip(context.puzzles[1:], (-1, 1), strict=False):
        width = _SIDE_CARDS * middle.width
        centre = area.centre + side * min(area.width / 2 - 0.54 * width, 0.9 * width)
        box = Box.around(centre, width, _SIDE_CARDS * height)
        maze = figures.cut_out(puzzle, box.shrunk(0.04 * width), context)
        items += figures.tilted(figures.draw_card(box, context) + maze, centre, side * _CARD_TILT)
    picture = figures.draw_main_picture(context, middle.shrunk(0.03 * middle.width), keep_clear)
    return items + figures.draw_card(middle, context) + picture


def front(middle: Middle | None, characters: int, context: CoverContext) -> list[Item]:
    """Draw a children's front: the title, a middle with at most so many characters, and a foot."""
    box, dark = context.inside(context.panels.front, _MARGIN), context.paints.dark
    foot = _foot(context, 0.9 * box.width)
    outlined_foot = rc.Area(lambda row: outlined(foot.draw(row), (WHITE,), dark, weight=0.13))
    page = rc.Column(
        rc.Fixed(_TITLE_HEIGHT * context.panels.front.height, outlined_title(context)),
        rc.Gap(_GAP * context.unit),
        rc.Area(partial(_draw_middle, middle, characters, context), layer=-1),
        rc.Gap(_GAP * context.unit),
        rc.Fixed(foot.least_height(box.width), outlined_foot),
    )
    return page.draw(box)


def _draw_middle(
    middle: Middle | None, characters: int, context: CoverContext, area: Box
) -> list[Item]:
    """Draw the front's picture, if it has one, with badges and characters in its corners."""
    best, other = sorted([_RED, _BLUE], key=lambda color: -math.dist(color, context.color))
    texts, colors = badges(context), [best, context.paints.accent, other]
    corners = figures.corners_of(area, _BADGE * context.unit)
    things, taken = draw_badges(texts, corners, colors, context)
    shown = context.puzzles[0].order.spec.shape.value
    names = [name for name in characters_of(context.look) if name != shown][:characters]
    free_corners = figures.corners_of(area, _CHARACTER * context.unit)[len(texts) :]
    for name, place in zip(names, reversed(free_corners), strict=False):
        things += figures.draw_sticker(name, place, context)
        taken |= disc(place.centre, _CHARACTER_CORE * place.width)
    return (middle(context, area, taken) if middle else []) + things


def _foot(context: CoverContext, width: float) -> rc.Part:
    """Return the tagline above the author, in white and fitted to the width."""
    line = context.look.pen("cover_subtitle", scale=1.5, color=WHITE)
    name = context.look.pen("cover_author", scale=0.95, color=WHITE)
    author = name.fit(context.book.config.author, width, 1, "author")
    line = replace(line, smallest=max(line.smallest, name.size))
    return rc.Column(rc.Label(line.fit(tagline(context), width, 1, "subtitle")), rc.Label(author))
