"""The loud covers: an outlined title, a large maze, badges and the theme's characters."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.layout.colors import tint
from mazeprint.layout.cover import classic
from mazeprint.layout.cover.badges import draw_badge
from mazeprint.layout.cover.easel import Easel
from mazeprint.layout.cover.figures import card, character, cut_out, hero, tilted
from mazeprint.layout.cover.titles import foot_of, loud_title
from mazeprint.layout.cover.wording import badges
from mazeprint.layout.decor.background import edge_layers, painted
from mazeprint.layout.decor.forms import disc, polygon, together
from mazeprint.layout.decor.lettering import outlined
from mazeprint.layout.decor.scenery import scattered
from mazeprint.layout.items import WHITE, Disc, Drawing, Item
from mazeprint.layout.pages.display import characters_of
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

Middle = Callable[[Easel, Box, BaseGeometry], list[Item]]


def rays(easel: Easel) -> list[Item]:
    sheet, front = easel.panels.sheet.shrunk(-1), easel.panels.front
    centre = complex(front.centre.real, front.top + _MIDDLE * front.height)
    ends = centre + 3 * sheet.width * np.exp(1j * np.pi * np.arange(2 * _RAYS) / _RAYS)
    beams = together(polygon([centre, *pair]) for pair in ends.reshape(-1, 2))
    pattern = Drawing(Lines.of_area(beams & sheet.polygon()), fill=tint(easel.color, _PALER))
    return [*easel.plain_background(), pattern, *_specks(easel), *_ground(easel, _GROUND)]


def landscape(easel: Easel) -> list[Item]:
    sheet, front = easel.panels.sheet.shrunk(-1), easel.panels.front
    items = easel.plain_background()
    centre = complex(front.centre.real, front.top + _MIDDLE * front.height)
    for radius, strength in (400, 0.88), (330, 0.74), (260, 0.58):
        glow = disc(centre, radius * easel.unit) & sheet.polygon()
        items.append(Drawing(Lines.of_area(glow), fill=tint(easel.color, strength)))
    return [*items, *_specks(easel), *_ground(easel, _HIGH_GROUND)]


def maze_pattern(easel: Easel) -> list[Item]:
    return [*classic.background(easel), *_specks(easel), *_ground(easel, _GROUND)]


def _specks(easel: Easel) -> list[Item]:
    panels, decor = easel.panels, easel.theme.decor
    free = panels.sheet.polygon() - panels.spine.shrunk(-_GAP * easel.unit).polygon()
    names, zoom = decor.scenery.sky if decor else (), _SPECK_ZOOM * easel.unit
    specks = scattered(names, free, _SPECKS, zoom, easel.chance("specks"))
    color = tint(easel.color, 0.6)
    return [Drawing(Lines.of_area(area), fill=color) for _, area in specks]


def _ground(easel: Easel, height: float) -> list[Item]:
    """It rises this far above the words at the foot."""
    decor, paints, unit = easel.theme.decor, easel.paints, easel.unit
    box = _inside(easel)
    level = box.bottom - foot_of(easel, box.width, WHITE).height - (height - _MARGIN) * unit
    name = decor and decor.frame.bottom
    field, chance = easel.panels.sheet.shrunk(-1).polygon(), easel.chance("ground")
    layers = edge_layers(name or "hills", field, level, -_EDGE_ZOOM * unit, chance)
    return painted(layers, paints.ground, paints, 0)


def on_a_disc(easel: Easel, area: Box, keep_clear: BaseGeometry) -> list[Item]:
    unit, maze = easel.unit, easel.puzzles[0].maze
    radius = min(area.width * 0.44, area.height / 2)
    reach = float(np.abs(maze.silhouette.points - maze.box.centre).max())
    scale = min(
        _PAST_THE_DISC * radius / reach,
        _MOST_ACROSS * radius / maze.box.longer_side,
    )
    box = Box.around(area.centre, maze.box.width * scale, maze.box.height * scale)
    if easel.book.config.cover.image:
        box = Box.around(area.centre, 1.4 * radius, 1.4 * radius)
    return [
        Disc(area.centre, radius, easel.paints.dark),
        Disc(area.centre, radius - _RING * unit, WHITE),
        *hero(easel, box, keep_clear),
    ]


def standing_free(easel: Easel, area: Box, keep_clear: BaseGeometry) -> list[Item]:
    return hero(easel, area.inset_by_share(left=0.04, right=0.04), keep_clear, stands=True)


def on_cards(easel: Easel, area: Box, keep_clear: BaseGeometry) -> list[Item]:
    height = min(0.92 * area.height, 0.55 * area.width / _CARD_SHAPE)
    middle, items = Box.around(area.centre, _CARD_SHAPE * height, height), list[Item]()
    for puzzle, side in zip(easel.puzzles[1:], (-1, 1), strict=False):
        width = _SIDE_CARDS * middle.width
        centre = area.centre + side * min(area.width / 2 - 0.54 * width, 0.9 * width)
        box = Box.around(centre, width, _SIDE_CARDS * height)
        drawn = card(box, easel) + cut_out(puzzle, box.shrunk(0.04 * width), easel)
        items += tilted(drawn, centre, side * _CARD_TILT)
    inside = middle.shrunk(0.03 * middle.width)
    return [*items, *card(middle, easel), *hero(easel, inside, keep_clear)]


def nothing(easel: Easel, area: Box, keep_clear: BaseGeometry) -> list[Item]:
    """Over the user's own art."""
    return []


def front(middle: Middle, characters: int, easel: Easel) -> list[Item]:
    """With this many of the theme's characters, at most."""
    box, unit, paints = _inside(easel), easel.unit, easel.paints
    head = box.inset(bottom=box.height - _TITLE_HEIGHT * easel.panels.front.height)
    foot = foot_of(easel, 0.9 * box.width, WHITE)
    area = replace(
        box, top=head.bottom + _GAP * unit, bottom=box.bottom - foot.height - _GAP * unit
    )
    corners, things, taken = list(_CORNERS), list[Item](), list[BaseGeometry]()
    colors = sorted([_RED, _BLUE], key=lambda color: -math.dist(color, easel.color))
    for text, color in zip(badges(easel), [colors[0], paints.accent, colors[1]], strict=False):
        place = _at_corner(area, corners.pop(0), _BADGE * unit)
        things += draw_badge(text, place, color, easel)
        taken.append(disc(place.centre, place.width / 2))
    shown = easel.puzzles[0].order.spec.shape.value
    names = [name for name in characters_of(easel.theme) if name != shown][:characters]
    for name, corner in zip(names, reversed(corners), strict=False):
        place = _at_corner(area, corner, _CHARACTER * unit)
        things += character(name, place, easel)
        taken.append(disc(place.centre, _CHARACTER_CORE * place.width))
    return [
        *middle(easel, area, shapely.union_all(taken)),
        *things,
        *loud_title(easel, head),
        *outlined(foot.place(box), (WHITE,), paints.dark, weight=0.13),
    ]


def _inside(easel: Easel) -> Box:
    return easel.panels.front.shrunk(max(easel.safe, _MARGIN * easel.unit))


def _at_corner(area: Box, corner: complex, side: float) -> Box:
    reach = complex(corner.real * (area.width - side), corner.imag * (area.height - side)) / 2
    return Box.around(area.centre + reach, side, side)
