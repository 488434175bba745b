"""Puts a theme behind a page: its paper, band, ground and border, and scenery where it is free."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import cycle
from random import Random

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color, luminance
from mazeprint.drawing.colors import blend, tint
from mazeprint.drawing.items import WHITE, Disc, Drawing, DrawnPage, Frame, Item, Picture, TextLine
from mazeprint.drawing.look import Look
from mazeprint.drawing.pictures import rings_of_regions
from mazeprint.pages.plan import BookPlan, PagePlan
from mazeprint.pages.theme.forms import SPECKS, Layer, Speck, disc, placed
from mazeprint.pages.theme.frames import BORDERS, EDGES, Strip
from mazeprint.pages.theme.paints import Paints, paints_of
from mazeprint.pages.theme.zones import Zones, zones_of
from mazeprint.shapes.art.artwork import gate_artwork
from mazeprint.support.geometry import Box, Circle, Lines, to_xy

_PAST_THE_SHEET = 3  # Points, so that no outline shows at its edge.
_CORNER = 16  # Units.
_FRAME_LINE = 1.8  # Units.
_EDGE_LINE = 1.1  # Units.
_CURVE_ERROR = 0.03  # Points by which a curve may stray.
_OFF_CONTENT = 14  # Units.
_BESIDE_CONTENT = 42  # Units.
_OFF_WORDS_IN_THE_BAND = 7  # Units.
_ASCENT = 0.95  # Ems above a baseline that count as taken.
_DESCENT = 0.3  # Ems below it.
# The pictures on the ground.
_MOST_PICTURES = 4
_PLACES = 14  # Tried at random, after the two corners.
_PICTURE_SIDES = 56, 48, 41, 35  # Units.
_BETWEEN_PICTURES = 26  # Units.
_SUNK = 2  # Units into the ground.
_FADED = 0.42  # The share of paper in their colours.
_DARKEST_GREY = 0.3  # A tint of black, as are the next two.
_LIGHTEST_GREY = 0.04
_GREY_LINE = 0.38
_GREY_WEIGHT = 0.75  # Points.
# The specks.
_MOST_SPECKS = 14
_MOST_IN_THE_BAND = 7
_TRIES_EACH = 9
_SPECK_RADII = 5, 10  # Units: the least and the most.
_BETWEEN_SPECKS = 30  # Units.
_SPECK_LINE = 0.8  # Units.
_PALE_SPECK = 0.3  # The strength of its colour, as are the rest.
_BRIGHT_SPECK = 0.65
_GREY_SPECK = 0.24
_SPECK_IN_THE_BAND = 0.25


def add_theme(drawn: DrawnPage, page: PagePlan, plan: BookPlan, look: Look) -> None:
    zones, chance = zones_of(page, plan, look), Random(f"{page.print_file} {page.number}")
    orders = page.orders if drawn.placements else ()
    in_use = {name for order in orders for name in (*order.pictures, order.spec.shape.value)}
    drawn.background = _draw_background(page, plan, zones, look, chance)
    drawn.scenery = draw_scenery(drawn.items, zones, look, chance, in_use)


def _draw_background(
    page: PagePlan, plan: BookPlan, zones: Zones, look: Look, chance: Random
) -> list[Item]:
    """Draw a themed page's tinted paper, its band, its ground and its border."""
    assert look.theme
    parts, paints, unit = look.theme.frame, paints_of(look), zones.unit
    has_edges, frame_line = bool(parts.top or parts.bottom), look.line(_FRAME_LINE * unit)
    # A photocopier cannot reach the paper's edge.
    runs_off = plan.book.config.page.bleed and not look.is_photocopied
    if runs_off:
        field = Box(0, 0, *page.size).shrunk(-plan.book.bleed.outer - _PAST_THE_SHEET).polygon()
    else:
        corner = _CORNER * unit if has_edges else 0
        field = zones.frame.shrunk(corner + frame_line / 2).polygon().buffer(corner)
    # Inside a border alone, a patch of tinted paper would show its own edge.
    is_tinted = look.paper != WHITE and (runs_off or has_edges)
    items: list[Item] = [Drawing(Lines.of_area(field), fill=look.paper)] if is_tinted else []
    for name, level, down, body in (
        (parts.top, zones.band_ends, 1, paints.band),
        (parts.bottom, zones.ground_starts, -1, paints.ground),
    ):
        if name:
            layers = edge_layers(name, field, level, down * unit, chance)
            items += draw_layers(layers, body, paints, look.line(_EDGE_LINE * unit))
    if has_edges and not runs_off:
        items.append(Drawing(Lines.of_area(field), stroke=look.style.accent, weight=frame_line))
    if parts.border:
        items += draw_border(parts.border, zones.frame, unit, look.style.accent, paints)
    return items


def edge_layers(
    name: str, field: BaseGeometry, level: float, unit: float, chance: Random
) -> list[Layer]:
    """Return the layers of the named edge at this level, cut to the field.

    With a unit below zero, the edge stands on its level and does not hang from it.
    """
    box = Box(*field.bounds)
    matrix = [abs(unit), 0, 0, unit, box.left, level]
    return [
        layer._replace(area=affinity.affine_transform(layer.area, matrix).intersection(field))
        for layer in EDGES[name].draw(Strip(box.width / abs(unit), chance))
    ]


def draw_layers(layers: list[Layer], body: Color, paints: Paints, line: float) -> list[Item]:
    items: list[Item] = []
    for layer in layers:
        if len(rings := Lines.of_area(layer.area.simplify(_CURVE_ERROR))):
            fill = paints.of(layer, body)
            items.append(Drawing(rings, stroke=paints.outline, weight=line, fill=fill))
    return items


def draw_border(name: str, frame: Box, unit: float, color: Color, paints: Paints) -> list[Item]:
    """Draw the named border just inside the frame."""
    items: list[Item] = []
    for layer in BORDERS[name].draw(frame.width / unit, frame.height / unit):
        area = placed(layer.area, complex(frame.left, frame.top), unit).simplify(_CURVE_ERROR)
        fill = paints.of(layer, color)
        if paints.outline and fill == WHITE:  # It has no outline here, and would not show.
            fill = color if paints.is_line_art else paints.accent
        items.append(Drawing(Lines.of_area(area), fill=fill))
    return items


def draw_scenery(
    content: Sequence[Item], zones: Zones, look: Look, chance: Random, in_use: Collection[object]
) -> list[Item]:
    """Draw faded pictures on the ground and specks above, clear of the page's content.

    `in_use` names the pictures that the content shows, which the scenery must not repeat.
    """
    assert look.theme
    scenery, unit, paints = look.theme.scenery, zones.unit, paints_of(look)
    if not (scenery.ground or scenery.sky):
        return []
    names = [] if look.is_photocopied else [n for n in scenery.ground if n not in in_use]
    words = {word for name in in_use for word in str(name).split("-")}
    sky = [name for name in scenery.sky if SPECKS[name].looks_like not in words]
    taken = _footprint(content)
    items = _on_the_ground(chance.sample(names, len(names)), taken, zones, look, chance)
    free = zones.body.polygon() - (taken | _footprint(items)).buffer(_OFF_CONTENT * unit)
    for n, (speck, area) in enumerate(scattered(sky, free, _MOST_SPECKS, unit, chance)):
        items.append(_draw_speck(speck, area, _speck_color(speck, n, look), look, unit))
    if zones.head and not look.is_photocopied:
        free = zones.head.polygon() - taken.buffer(_OFF_WORDS_IN_THE_BAND * unit)
        color = blend(paints.band, paints.on(paints.band, is_large=True), _SPECK_IN_THE_BAND)
        for speck, area in scattered(sky, free, _MOST_IN_THE_BAND, 0.8 * unit, chance):
            items.append(_draw_speck(speck, area, color, look, unit))
    return items


def scattered(
    names: Sequence[str], free: BaseGeometry, most: int, unit: float, chance: Random
) -> list[tuple[Speck, BaseGeometry]]:
    """Scatter specks of these sorts at random in the free area, well apart, with their shapes."""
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
            is_apart = all(gap > _BETWEEN_SPECKS * unit for gap in gaps)
            # Most tries fail, and a point is far quicker to test than a disc.
            may_fit = is_apart and shapely.contains_xy(free, at.real, at.imag)
            if may_fit and free.contains(disc(at, radius)):
                tilt = chance.uniform(-speck.tilt, speck.tilt)
                circles.append((at, radius))
                found.append((speck, placed(_shape_of(speck), at, radius, tilt)))
                break
    return found


@cache
def _shape_of(speck: Speck) -> BaseGeometry:
    return speck.draw()


def _speck_color(speck: Speck, turn: int, look: Look) -> Color:
    """Return the colour of a speck on the paper. Bright ones take the bright colours in turn."""
    paints = paints_of(look)
    if paints.outline:
        return tint(BLACK, _GREY_SPECK)
    if speck.is_bright:
        return blend(look.paper, paints.bright[turn % len(paints.bright)], _BRIGHT_SPECK)
    return blend(look.paper, speck.color or paints.band, _PALE_SPECK)


def _draw_speck(speck: Speck, area: BaseGeometry, color: Color, look: Look, unit: float) -> Drawing:
    """Draw a speck: filled with its colour, or for a photocopier as line art."""
    rings = Lines.of_area(area)
    if not look.is_photocopied:
        return Drawing(rings, fill=color)
    if speck.is_line:
        return Drawing(rings, fill=BLACK)
    return Drawing(rings, stroke=BLACK, weight=look.line(_SPECK_LINE * unit))


def _on_the_ground(
    names: list[str], taken: BaseGeometry, zones: Zones, look: Look, chance: Random
) -> list[Item]:
    """Stand the named pictures on the ground, each as large as fits clear of what is taken."""
    body, unit, items = zones.body, zones.unit, list[Item]()
    edge = look.theme and look.theme.frame.bottom
    level = zones.ground_starts + (_SUNK - (EDGES[edge].scenery_level if edge else 0)) * unit
    near = taken.buffer(_OFF_CONTENT * unit)
    # Small things such as a gate's picture get a wide berth at their sides.
    blocked = [placed(near, side * _BESIDE_CONTENT * unit) for side in (-1, 0, 1)]
    # The corners are tried first, since a picture there frames the page.
    shares = [0, 1, *(chance.random() for _ in range(_PLACES))]
    for name in names[:_MOST_PICTURES]:
        own = Box(*gate_artwork(name).silhouette.bounds)
        scales = [side * unit / own.longer_side for side in _PICTURE_SIDES]
        frames = [_standing(own, scale, body, share, level) for share in shares for scale in scales]
        if frame := _first_clear(frames, own, blocked):
            blocked.append(frame.box(own).polygon().buffer(_BETWEEN_PICTURES * unit))
            items += _faded(name, frame, look)
    return items


def _first_clear(frames: list[Frame], own: Box, blocked: list[BaseGeometry]) -> Frame | None:
    """Return the first frame that puts a picture's box clear of all the blocked areas."""
    origins = np.array([frame.origin for frame in frames])
    scales = np.array([frame.scale for frame in frames])
    starts = origins + scales * complex(own.left, own.top)
    ends = origins + scales * complex(own.right, own.bottom)
    boxes = shapely.box(starts.real, starts.imag, ends.real, ends.imag)
    shapely.prepare(blocked)
    is_blocked = np.any(shapely.intersects(np.array(blocked)[:, None], boxes), axis=0)
    return None if is_blocked.all() else frames[is_blocked.argmin()]


def _standing(own: Box, scale: float, body: Box, share: float, level: float) -> Frame:
    """Return the frame that stands a picture on a level, this share of the way across."""
    left = body.left + share * (body.width - own.width * scale)
    return Frame(complex(left - own.left * scale, level - own.bottom * scale), scale)


def _faded(name: str, frame: Frame, look: Look) -> list[Item]:
    """Draw a library picture in pale colours or greys, with no black outline."""
    items: list[Item] = []
    for rings, (_, own) in zip(rings_of_regions(name), gate_artwork(name).regions, strict=True):
        fill = line = blend(own, look.paper, _FADED)
        if not look.art_in_color:  # Greys run together without a line between them.
            fill = tint(BLACK, _DARKEST_GREY + (_LIGHTEST_GREY - _DARKEST_GREY) * luminance(own))
            line = tint(BLACK, _GREY_LINE)
        weight = look.line(0 if look.art_in_color else _GREY_WEIGHT)
        items.append(Drawing(rings, frame, line, weight, fill))
    return items


def _footprint(items: Sequence[Item]) -> BaseGeometry:
    """Return the area that the items cover. Each counts as convex, so a maze's bays are taken."""
    drawings = [item for item in items if isinstance(item, Drawing) and len(item.lines.points) > 1]
    areas = np.array([*_hulls(drawings), *filter(None, map(_box_around, items))], dtype=object)
    # Most lie within a maze's outline or a picture's, and would only slow the union down.
    _, inner = shapely.STRtree(areas).query(areas, "contains_properly")
    return shapely.union_all(np.delete(areas, inner))


def _hulls(drawings: Sequence[Drawing]) -> Iterable[BaseGeometry]:
    """Return a convex area around each drawing, with its stroke."""
    if not drawings:
        return []
    points = [each.frame.origin + each.frame.scale * each.lines.points for each in drawings]
    owners = np.repeat(np.arange(len(points)), list(map(len, points)))
    hulls = shapely.convex_hull(shapely.linestrings(to_xy(np.concatenate(points)), indices=owners))
    return shapely.buffer(hulls, [each.weight / 2 + 0.1 for each in drawings], quad_segs=2)


def _box_around(item: Item) -> BaseGeometry | None:
    """Return a box that covers a line of text, a disc or a picture."""
    match item:
        case TextLine(at=at, size=size):
            right = at.real + item.face.width(item.text, size)
            return shapely.box(at.real, at.imag - _ASCENT * size, right, at.imag + _DESCENT * size)
        case Disc():
            side = 2 * item.radius + item.weight
            return Box.around(item.centre, side, side).polygon()
        case Picture():
            return item.box.polygon()
    return None
