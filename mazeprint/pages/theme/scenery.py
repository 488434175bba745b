"""Fills the free parts of a page with scenery.

A gate's picture is bold and has a black outline. Scenery is paler, has none, and keeps its
distance, so that a child cannot take one for the other.
"""

from collections.abc import Collection, Sequence
from itertools import cycle
from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color, luminance
from mazeprint.drawing.colors import mixed, tint
from mazeprint.drawing.items import Drawing, Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.pages.theme.edges import EDGES
from mazeprint.pages.theme.footprints import footprint
from mazeprint.pages.theme.forms import disc, placed, together
from mazeprint.pages.theme.paints import paints_of
from mazeprint.pages.theme.specks import SPECKS, Speck
from mazeprint.pages.theme.zones import Zones
from mazeprint.shapes.art.artwork import gate_artwork
from mazeprint.support.geometry import Box, Circle, Lines

# In units.
_OFF_CONTENT, _OFF_WORDS_IN_THE_BAND, _BETWEEN_PICTURES, _BETWEEN_SPECKS = 14, 7, 26, 30
_BESIDE_CONTENT = 42
_PICTURE_SIDES, _SUNK = (56, 48, 41, 35), 2
_SPECK_RADII, _SPECK_LINE = (5, 10), 0.8
_MOST_PICTURES, _PLACES = 4, 14
_MOST_SPECKS, _MOST_IN_THE_BAND, _TRIES_EACH = 14, 7, 9
_FADED = 0.42  # The share of paper in a picture's colours.
_DARKEST_GREY, _LIGHTEST_GREY = 0.3, 0.04  # In black ink.
_GREY_LINE, _GREY_WEIGHT = 0.38, 0.75  # The second in points.
_PALE_SPECK, _BRIGHT_SPECK, _GREY_SPECK, _SPECK_IN_THE_BAND = 0.3, 0.65, 0.24, 0.25


def draw_scenery(
    content: Sequence[Item], zones: Zones, look: Look, chance: Random, in_use: Collection[object]
) -> list[Item]:
    """`in_use` has the pictures that the content shows."""
    assert look.theme
    scenery, unit, paints = look.theme.scenery, zones.unit, paints_of(look)
    if not (scenery.ground or scenery.sky):
        return []
    names = [] if look.is_photocopied else [n for n in scenery.ground if n not in in_use]
    words = {word for name in in_use for word in str(name).split("-")}
    sky = [name for name in scenery.sky if SPECKS[name].looks_like not in words]
    taken = footprint(content)
    items = _on_the_ground(chance.sample(names, len(names)), taken, zones, look, chance)
    free = zones.stage.polygon() - (taken | footprint(items)).buffer(_OFF_CONTENT * unit)
    for n, (speck, area) in enumerate(scattered(sky, free, _MOST_SPECKS, unit, chance)):
        items.append(_speck(speck, area, _speck_color(speck, n, look), look, unit))
    if zones.head and not look.is_photocopied:
        free = zones.head.polygon() - taken.buffer(_OFF_WORDS_IN_THE_BAND * unit)
        color = mixed(paints.band, paints.on(paints.band, is_large=True), _SPECK_IN_THE_BAND)
        for speck, area in scattered(sky, free, _MOST_IN_THE_BAND, 0.8 * unit, chance):
            items.append(_speck(speck, area, color, look, unit))
    return items


def scattered(
    names: Sequence[str], free: BaseGeometry, most: int, unit: float, chance: Random
) -> list[tuple[Speck, BaseGeometry]]:
    """Specks of these kinds in turn, well apart."""
    if not names or free.is_empty:
        return []
    shapely.prepare(free)
    box, found, circles = Box(*free.bounds), [], list[Circle]()
    for _, name in zip(range(most), cycle(names)):
        speck = SPECKS[name]
        for _ in range(_TRIES_EACH):
            at = complex(chance.uniform(box.left, box.right), chance.uniform(box.top, box.bottom))
            radius = chance.uniform(*_SPECK_RADII) * speck.size * unit
            gaps = (abs(at - other) - radius - reach for other, reach in circles)
            if all(gap > _BETWEEN_SPECKS * unit for gap in gaps) and free.contains(
                disc(at, radius)
            ):
                tilt = chance.uniform(-speck.tilt, speck.tilt)
                circles.append((at, radius))
                found.append((speck, placed(speck.draw(), at, radius, tilt)))
                break
    return found


def _speck_color(speck: Speck, turn: int, look: Look) -> Color:
    paints = paints_of(look)
    if paints.outline:
        return tint(BLACK, _GREY_SPECK)
    if speck.is_bright:
        return mixed(look.paper, paints.bright[turn % len(paints.bright)], _BRIGHT_SPECK)
    return mixed(look.paper, speck.color or paints.band, _PALE_SPECK)


def _speck(speck: Speck, area: BaseGeometry, color: Color, look: Look, unit: float) -> Drawing:
    rings = Lines.of_area(area)
    if not look.is_photocopied:
        return Drawing(rings, fill=color)
    if speck.is_line:
        return Drawing(rings, fill=BLACK)
    return Drawing(rings, stroke=BLACK, weight=look.line(_SPECK_LINE * unit))


def _on_the_ground(
    names: list[str], taken: BaseGeometry, zones: Zones, look: Look, chance: Random
) -> list[Item]:
    """Each as large as fits. The corners come first, where a picture frames the page."""
    stage, unit, items = zones.stage, zones.unit, list[Item]()
    edge = look.theme and look.theme.frame.bottom
    level = zones.ground_starts + (_SUNK - (EDGES[edge].floor if edge else 0)) * unit
    blocked: BaseGeometry = taken.buffer(_OFF_CONTENT * unit)
    # Small things such as a gate's picture get a wide berth at their sides.
    blocked = together(placed(blocked, side * _BESIDE_CONTENT * unit) for side in (-1, 0, 1))
    shares = [0, 1, *(chance.random() for _ in range(_PLACES))]
    for name in names[:_MOST_PICTURES]:
        own = Box(*gate_artwork(name).silhouette.bounds)
        scales = [side * unit / own.longer_side for side in _PICTURE_SIDES]
        frames = (
            _standing(own, scale, stage, share, level) for share in shares for scale in scales
        )
        if frame := next((f for f in frames if not blocked.intersects(f.box(own).polygon())), None):
            blocked |= frame.box(own).polygon().buffer(_BETWEEN_PICTURES * unit)
            items += _faded(name, frame, look)
    return items


def _standing(own: Box, scale: float, stage: Box, share: float, level: float) -> Frame:
    left = stage.left + share * (stage.width - own.width * scale)
    return Frame(complex(left - own.left * scale, level - own.bottom * scale), scale)


def _faded(name: str, frame: Frame, look: Look) -> list[Item]:
    items: list[Item] = []
    for area, own in gate_artwork(name).regions:
        fill = line = mixed(own, look.paper, _FADED)
        if not look.art_in_color:  # Greys run together without a line between them.
            fill = tint(BLACK, _DARKEST_GREY + (_LIGHTEST_GREY - _DARKEST_GREY) * luminance(own))
            line = tint(BLACK, _GREY_LINE)
        weight = look.line(0 if look.art_in_color else _GREY_WEIGHT)
        items.append(Drawing(Lines.of_area(area), frame, line, weight, fill))
    return items
