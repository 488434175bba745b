"""Puts a theme behind a page: paper, band, ground and border, off the page or in a neat frame."""

from random import Random

from shapely import affinity
from shapely.geometry.base import BaseGeometry

from mazeprint.config.values import Color
from mazeprint.drawing.items import WHITE, Drawing, DrawnPage, Item
from mazeprint.drawing.look import Look
from mazeprint.pages.plan import BookPlan, PagePlan
from mazeprint.pages.theme.forms import Layer, placed
from mazeprint.pages.theme.frames import BORDERS, EDGES, Strip
from mazeprint.pages.theme.paints import Paints, paints_of
from mazeprint.pages.theme.scenery import draw_scenery
from mazeprint.pages.theme.zones import Zones, zones_of
from mazeprint.support.geometry import Box, Lines

_PAST_THE_SHEET = 3  # Points, so that no outline shows at its edge.
_CORNER = 16  # Units.
_FRAME_LINE = 1.8  # Units.
_EDGE_LINE = 1.1  # Units.
_CURVE_ERROR = 0.03  # Points by which a curve may stray.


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
