"""Draws paths as a burrow: tunnels and chambers in the earth, under a strip of grass."""

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from mazeprint.drawing.colors import blend
from mazeprint.drawing.items import WHITE, Drawing
from mazeprint.drawing.skins.paths import nature
from mazeprint.drawing.skins.paths.bridges import draw_parapets, draw_shadows
from mazeprint.drawing.skins.paths.brush import Brush, layers
from mazeprint.drawing.skins.paths.finds import draw_finds
from mazeprint.drawing.skins.paths.land import Land
from mazeprint.drawing.skins.paths.meadow import draw_stipple, varied
from mazeprint.drawing.skins.paths.motif import least_radius, polygon, stamp, stamp_in_turn
from mazeprint.drawing.skins.paths.runs import Runs
from mazeprint.drawing.skins.paths.site import Site
from mazeprint.drawing.skins.place import Layers, Place
from mazeprint.support.geometry import Box, Lines, to_xy

_GRASS, _STONE, _ROOT, _WORM = range(4)  # Among the details.
_EARTH_GREYS = 0.2, 0.34  # Of black, at the top and at the bottom.
_BANK_GREY = 0.48  # Of black, as is the next.
_GRASS_GREY = 0.12
# In cells.
_BLADE = 0.17
_BLADE_PITCH = 0.075
_TURF = 0.13
_BANK = 0.07
_LAYER_SWELL = 0.22
_BOULDER = 0.17, 0.26  # The least and the most of a radius, as is the next.
_PEBBLE = 0.07, 0.12
_ROOT_REACH = 0.6  # Half of its length, as is the next.
_WORM_REACH = 0.36
_GRIT = 0.035
_GRIT_PITCH = 0.2
_LEAST_BLADE_PITCH = 3.2  # Points.
_LEAST_GRIT_PITCH = 5  # Points.
_STEEPEST_TURF = 0.45  # The cosine of the slope on which grass still grows.
_BLADE_SPREAD = 0.62  # Of their pitch, each way, so that their feet overlap.
_LAYERS = 5
_MOST_STONES = 260
_MOST_GRIT = 2000


def draw(place: Place) -> Layers:
    brush, colors = Brush(place), place.skin.colors
    site = Site.of(brush, headroom=_BLADE + brush.fine / 2)
    radii = site.chambers()
    site = site.with_chambers(radii).wobbled()
    bank = brush.tone(colors.shade, _BANK_GREY)
    grass = brush.tone(brush.detail(_GRASS), _GRASS_GREY)
    under = [
        *_draw_earth(site),
        *(site.draw_band(bank, _BANK) if brush.has_tones and site.is_roomy else []),
        *_draw_buried(site),
        brush.fill(_turf(site), grass, max(brush.fine, brush.edge / 3)),
        site.draw_floor(),
        *draw_shadows(site),
        *draw_finds(site, radii)[0],
    ]
    prop = brush.tone(brush.detail(_ROOT), 0)
    return layers(under, [site.draw_edges(), *draw_parapets(site, prop)])


def _draw_earth(site: Site) -> list[Drawing]:
    """Draw the ground in wavy layers, each darker than the one above."""
    brush, box, colors = site.brush, Box(*site.ground.bounds), site.brush.place.skin.colors
    items, (light, dark) = [], _EARTH_GREYS
    x = np.linspace(box.left, box.right, 80)
    for layer in range(_LAYERS if brush.has_tones else 1):
        depth, area = layer / (_LAYERS - 1), site.ground
        if layer:
            a, b = site.dice.random(2) * 2 * np.pi
            swell = np.sin(x * 9 / box.width + a) + np.sin(x * 23 / box.width + b) / 2
            y = box.top + box.height * (layer + swell * _LAYER_SWELL / 2) / _LAYERS
            below = complex(box.right, box.bottom), complex(box.left, box.bottom)
            area = area.intersection(polygon(*(x + 1j * y), *below))
        color = blend(colors.body, colors.shade, 0.7 * depth)
        items.append(brush.fill(area, brush.tone(color, light + (dark - light) * depth)))
    # The tunnels' edge goes on round the ground, so that each gate is plainly a way into the open.
    return [*items, brush.fill(site.ground, None, brush.edge)]


def _turf(site: Site) -> BaseGeometry:
    """Return the grass, which grows wherever the ground's outline faces the sky."""
    pitch = max(_BLADE_PITCH, _LEAST_BLADE_PITCH * site.brush.point)
    rims = Runs.along(Lines.of_area(site.ground))
    along = rims.every(pitch)
    at, ahead = rims.at(along), rims.heading(along)
    is_top = np.abs(ahead.real) > _STEEPEST_TURF
    is_top &= shapely.contains_xy(site.ground, to_xy(at + 1j * _TURF))
    is_top &= ~shapely.contains_xy(site.ground, to_xy(at - 1j * _TURF))
    at, ahead = at[is_top], ahead[is_top]
    height, lean, depth = site.dice.random((3, len(at)))
    tips = at + (lean - 0.5) * 1.3 * pitch - 1j * _BLADE * (0.55 + 0.45 * height)
    feet, spread = at + 1j * _TURF / 6, ahead * pitch * _BLADE_SPREAD
    blades = shapely.polygons(to_xy(np.stack([feet - spread, tips, feet + spread], axis=1)))
    clods = shapely.buffer(
        shapely.points(to_xy(at + 0.3j * _TURF)),
        np.maximum(_TURF * (0.55 + 0.35 * depth), 0.6 * pitch),
        quad_segs=4,
    )
    sod = shapely.union_all(clods).intersection(site.ground.buffer(site.brush.edge / 2))
    mouths = site.beyond_the_gates().buffer(site.brush.edge)
    return shapely.union_all(blades).union(sod).difference(mouths)


def _draw_buried(site: Site) -> list[Drawing]:
    """Draw the roots, worms, stones and grit in the earth."""
    brush, least, colors = site.brush, least_radius(site.brush), site.brush.place.skin.colors
    soil = site.ground.intersection(affinity.translate(site.ground, 0, _TURF))
    land, count = Land(site, brush.edge / 2 + brush.fine, soil), int(site.ground.area)
    stone, root = brush.detail(_STONE), brush.detail(_ROOT)
    paints = {
        "stone": brush.tone(stone, 0),
        "shine": brush.tone(blend(stone, WHITE, 0.45), 0),
        "root": brush.ink(root, 0.8),
        "worm": brush.tone(brush.detail(_WORM), 0),
    }
    browner = paints | {
        "stone": brush.tone(blend(stone, colors.body, 0.55), 0.12),
        "shine": brush.tone(blend(stone, colors.body, 0.2), 0),
    }
    items = []
    if 4 * least < _ROOT_REACH:
        roots = land.long_spots(_ROOT_REACH, 0.125, min(40, 3 + count // 9), apart=1.6, tilt=0.5)
        items += stamp(brush, nature.ROOT, roots, paints)
    if not brush.place.has_signs and 8 * brush.fine < _WORM_REACH and site.is_roomy:
        worms = land.long_spots(_WORM_REACH, 0.105, min(12, 2 + count // 22), apart=2.5)
        items += stamp(brush, nature.WORM, worms, paints)
    stones = [(nature.PEBBLE, paints), (nature.PEBBLE, browner)]
    for (small, large), apart, share in (_BOULDER, 1.4, 0.8), (_PEBBLE, 0.55, 0.65):
        spots = land.spots(max(least, small), max(large, 1.2 * least), _MOST_STONES, apart)
        items += stamp_in_turn(brush, stones, varied(site, spots, share, turn=0.7))
    if not brush.has_tones:
        return items + draw_stipple(site, land)
    grit = land.sprinkle(max(_GRIT_PITCH, _LEAST_GRIT_PITCH * brush.point), _GRIT, _MOST_GRIT)
    return [
        *items,
        brush.dots(grit[::2], brush.tone(blend(colors.shade, colors.edge, 0.4), 0.6), _GRIT),
        brush.dots(grit[1::2], brush.tone(blend(colors.body, root, 0.5), 0.5), 0.8 * _GRIT),
    ]
