"""Draws paths as a river between grassy banks, with a pond at each dead end."""

import numpy as np

from mazeprint.config.values import luminance
from mazeprint.drawing.colors import blend
from mazeprint.drawing.items import WHITE, Drawing
from mazeprint.drawing.skins.paths import nature
from mazeprint.drawing.skins.paths.bridges import draw_parapets, draw_shadows
from mazeprint.drawing.skins.paths.brush import Brush, Floats, layers, rows
from mazeprint.drawing.skins.paths.finds import draw_finds
from mazeprint.drawing.skins.paths.land import Land, Spots
from mazeprint.drawing.skins.paths.meadow import draw_grass, draw_ground, plant_paints, varied
from mazeprint.drawing.skins.paths.motif import least_radius, stamp, stamp_in_turn
from mazeprint.drawing.skins.paths.site import Site
from mazeprint.drawing.skins.place import Layers, Place
from mazeprint.support.geometry import Points

_RIPPLE, _LEAF, _CATTAIL, _STONE, _PETAL = range(5)  # Among the details.
_GROUND_GREY = 0.2  # Of black, as are the next two.
_BANK_GREY = 0.36
_RIPPLE_GREYS = 0.32, 0.52  # The least and the most.
# In cells.
_BANK = 0.075
_OFF_THE_EDGE = 0.012
_SHALLOWS = 0.075
_RIPPLE_PITCH = 0.5
_RIPPLE_REACH = 0.135  # Each way.
_RIPPLE_HEIGHT = 0.05
_RIPPLE_ASIDE = 0.065
_RIPPLE_WIDTH = 0.024
_RIPPLE_INK = 0.015  # A black line of this width is as dark as a ripple may be.
_SMALL_WAVE = np.array(
    [-0.16 - 0.04j, -0.11 + 0.03j, -0.05 + 0.03j, -0.04j, 0.05 + 0.03j, 0.11 + 0.03j, 0.16 - 0.04j]
)
_CLEAR_OF_A_FIND = 0.45
_REEDS = 0.15, 0.3  # The least and the most of a radius, as are the next three.
_BUSH = 0.17, 0.32
_STONES = 0.1, 0.16
_FLOWER = 0.06, 0.075
_LILY_PAD = 0.6  # Of its pond's radius.
_LEAST_RIPPLE_PITCH = 10  # Points.
# Radii in black, in widths of an outline. Smaller petals clog into a blot.
_LEAST_LILY = 20
_LEAST_FLOWER = 5.5
_PONDS_WITH_FINDS = 0.35  # A share.
_MOST_OF_A_KIND = 105


def draw(place: Place) -> Layers:
    brush, colors = Brush(place), place.skin.colors
    site = Site.of(brush)
    radii = site.chambers()
    site = site.with_chambers(radii).wobbled()
    finds, taken = draw_finds(site, radii, _PONDS_WITH_FINDS)
    pads = _lily_pads(site, radii, taken)
    under = [
        draw_ground(site, _GROUND_GREY),
        *(site.draw_band(brush.tone(colors.shade, _BANK_GREY), _BANK) if brush.has_tones else []),
        *_draw_banks(site),
        site.draw_floor(),
        *_draw_shallows(site),
        *draw_shadows(site),
        *_draw_ripples(site, np.append(taken, pads.at)),
        *_draw_lilies(brush, pads),
        *finds,
    ]
    stone = brush.tone(brush.detail(_STONE), 0)
    return layers(under, [site.draw_edges(), *draw_parapets(site, stone)])


def _draw_shallows(site: Site) -> list[Drawing]:
    """Draw the water a little darker under its banks."""
    brush = site.brush
    if not (brush.place.in_color and site.takes_finery):
        return []
    color = brush.pale(blend(brush.floor, brush.detail(_RIPPLE), 0.4))
    # A band along the edge would also lie on the land, so this one is an area.
    rough = site.ways.simplify(brush.edge / 4, preserve_topology=False)
    deep = rough.union(site.beyond_the_gates()).buffer(-_SHALLOWS, quad_segs=3)
    return [site.draw_floor(color), brush.fill(deep.intersection(rough), brush.floor)]


def _draw_ripples(site: Site, taken: Points) -> list[Drawing]:
    """Draw small waves, which lie level whichever way the river runs, so as to point nowhere."""
    brush, place = site.brush, site.brush.place
    runs = site.runs(site.half + _RIPPLE_ASIDE)
    along = runs.every(max(_RIPPLE_PITCH, _LEAST_RIPPLE_PITCH * brush.point))
    sides = (-1) ** np.arange(len(along)) * _RIPPLE_ASIDE * site.dice.uniform(0.4, 1, len(along))
    at = runs.at(along) + 1j * runs.heading(along) * sides
    if place.has_signs:
        at = site.doorways().mean(axis=1)
    for point in taken.tolist():
        at = at[np.abs(at - point) > _CLEAR_OF_A_FIND]
    if site.takes_finery:
        x = np.linspace(-1, 1, 13)
        wave = x * _RIPPLE_REACH + 1j * _RIPPLE_HEIGHT * (np.abs(np.sin(np.pi * x)) - 0.5)
    else:
        wave = _SMALL_WAVE
    if not brush.has_tones:
        return brush.hairlines(at[:, None] + wave)
    width = max(_RIPPLE_WIDTH, place.fine_weight * brush.point)
    darkest = min(_RIPPLE_GREYS[1], _RIPPLE_INK / width)
    color = brush.tone(brush.detail(_RIPPLE), max(_RIPPLE_GREYS[0], darkest))
    if place.in_color and luminance(color) < 1 - darkest:
        color = brush.pale(color)
    return [brush.stroke(rows(at[:, None] + wave), color, width)]


def _lily_pads(site: Site, radii: Floats, taken: Points) -> Spots:
    """Return a place in each pond that has no find."""
    hubs = site.ends.hubs
    is_free = (radii > site.half) & ~np.isin(hubs, taken) & (not site.brush.place.has_signs)
    return (
        Spots(hubs, (radii * _LILY_PAD).astype(complex)).only(is_free).only(slice(_MOST_OF_A_KIND))
    )


def _draw_lilies(brush: Brush, pads: Spots) -> list[Drawing]:
    leaf = brush.detail(_LEAF)
    paints = {
        "pad": brush.tone(blend(leaf, brush.place.skin.colors.body, 0.5), _GROUND_GREY),
        "vein": brush.ink(blend(leaf, brush.place.edge_color, 0.4)),
        "petal": brush.tone(brush.detail(_PETAL), 0),
    }
    is_plain = (np.abs(pads.sizes) < _LEAST_LILY * brush.fine) & (not brush.place.in_color)
    kinds = [(nature.WATER_LILY, paints), (nature.LILY_PAD, paints)]
    return [
        *stamp(brush, nature.PLAIN_PAD, pads.only(is_plain), paints),
        *stamp_in_turn(brush, kinds, pads.only(~is_plain)),
    ]


def _draw_banks(site: Site) -> list[Drawing]:
    """Draw reeds, bushes, stones and flowers on the land."""
    brush, least = site.brush, least_radius(site.brush)
    land = Land(site, brush.edge / 2 + _OFF_THE_EDGE)
    stone = brush.detail(_STONE)
    paints = plant_paints(brush, brush.detail(_LEAF), brush.detail(_CATTAIL)) | {
        "reed": brush.ink(blend(brush.detail(_LEAF), brush.place.edge_color, 0.45), 0.7),
        "cattail": brush.ink(brush.detail(_CATTAIL)),
        "stone": brush.tone(stone, 0),
        "shine": brush.tone(blend(stone, WHITE, 0.6), 0),
        "petal": brush.tone(blend(brush.detail(_PETAL), WHITE, 0.7), 0),
        "heart": brush.tone(brush.place.skin.colors.shade, 0),
    }

    def spots(sizes: tuple[float, float], apart: float, times_least: float = 1) -> Spots:
        return land.spots(max(least * times_least, sizes[0]), sizes[1], _MOST_OF_A_KIND, apart)

    items = stamp(brush, nature.REEDS, spots(_REEDS, 1.0, 1.5), paints)
    items += stamp_in_turn(brush, [(nature.BUSH, paints), (nature.TREE, paints)], spots(_BUSH, 1.5))
    items += stamp(brush, nature.STONES, varied(site, spots(_STONES, 1.1), 0.85), paints)
    has_clear_petals = brush.place.in_color or _LEAST_FLOWER * brush.fine <= _FLOWER[1]
    if has_clear_petals and not brush.place.has_signs:
        items += stamp(brush, nature.FLOWER, spots(_FLOWER, 1.1, 1.5), paints)
    return items + draw_grass(site, land, paints)
