"""Draws paths as the streets of a small town."""

import numpy as np

from mazeprint.drawing.colors import blend
from mazeprint.drawing.items import WHITE, Drawing
from mazeprint.drawing.skins.paths import built, nature
from mazeprint.drawing.skins.paths.bridges import draw_parapets, draw_shadows
from mazeprint.drawing.skins.paths.brush import Brush, layers, rows
from mazeprint.drawing.skins.paths.land import Land
from mazeprint.drawing.skins.paths.meadow import draw_grass, draw_ground, plant_paints
from mazeprint.drawing.skins.paths.motif import least_radius, stamp_in_turn
from mazeprint.drawing.skins.paths.site import Site
from mazeprint.drawing.skins.place import Layers, Place

_MIDDLE_LINE, _LEAF, _WOOD, _WALL, _GLASS, _FIRST_ROOF = range(6)  # Among the details.
_ROOFS = 3
_GROUND_GREY = 0.17  # Of black, as are the next two.
_DASH_GREY = 0.33
_ROOF_GREY = 0.42
# In cells.
_KERB = 0.068
_OFF_THE_EDGE = 0.022
_DASH = 0.19
_DASH_PITCH = 0.36
_DASH_WIDTH = 0.045
_SHORT_OF_A_JUNCTION = 0.2
_HOUSE = 0.135, 0.34  # The least and the most of half a side.
_TREE = 0.125, 0.33  # The same, of a radius.
_HOUSES_APART = 0.8
_TREES_APART = 0.46
_LEAST_DASH_PITCH = 6.5  # Points.
_MOST_HOUSES = 260
_MOST_TREES = 300


def draw(place: Place) -> Layers:
    brush = Brush(place)
    site = Site.of(brush)
    kerb = brush.tone(place.skin.colors.shade, 0)
    kerb_line = None if place.in_color else brush.ink(kerb, 0.55)
    has_kerbs = place.in_color or (place.takes_fine_lines and site.takes_finery)
    under = [
        draw_ground(site, _GROUND_GREY),
        *(site.draw_band(kerb, _KERB, kerb_line) if has_kerbs else []),
        *_draw_town(site),
        site.draw_floor(),
        *draw_shadows(site),
        *_draw_dashes(site),
    ]
    return layers(under, [site.draw_edges(), *draw_parapets(site, kerb)])


def _draw_dashes(site: Site) -> list[Drawing]:
    brush = site.brush
    pitch = max(_DASH_PITCH, _LEAST_DASH_PITCH * brush.point)
    runs = site.runs(_SHORT_OF_A_JUNCTION, to_decks=True)
    steps = np.linspace(-0.5, 0.5, 3 if site.is_roomy else 2) * pitch * _DASH / _DASH_PITCH
    dashes = (
        site.doorways() if brush.place.has_signs else runs.at(runs.every(pitch)[:, None] + steps)
    )
    if not brush.has_tones:
        return brush.hairlines(dashes)
    color = brush.tone(brush.pale(brush.detail(_MIDDLE_LINE)), _DASH_GREY)
    return [brush.stroke(rows(dashes), color, _DASH_WIDTH)]


def _draw_town(site: Site) -> list[Drawing]:
    """Draw houses in the widest places, trees between them, and grass on the rest."""
    brush, least = site.brush, least_radius(site.brush)
    land = Land(site, brush.edge / 2 + brush.fine / 2 + _OFF_THE_EDGE)
    plants = plant_paints(brush, brush.detail(_LEAF), brush.detail(_WOOD))
    homes = []
    for turn in range(_ROOFS * _ROOFS):
        roof = brush.detail(_FIRST_ROOF + turn % _ROOFS)
        paints = {
            "wall": brush.tone(blend(brush.detail(_WALL), WHITE, turn % 2 / 2), 0),
            "roof": brush.tone(roof, _ROOF_GREY),
            "door": brush.tone(brush.detail(_WOOD), _ROOF_GREY),
            "glass": brush.tone(brush.detail(_GLASS), 0),
        }
        motifs = built.COTTAGE, built.GABLED_HOUSE, built.TOWN_HOUSE
        homes.append((motifs[turn // _ROOFS], paints))
    plots = land.spots(
        max(least, _HOUSE[0]), _HOUSE[1], _MOST_HOUSES, _HOUSES_APART, is_square=True
    )
    trees = land.spots(max(least, _TREE[0]), _TREE[1], _MOST_TREES, _TREES_APART)
    kinds = nature.TREE, nature.FIR, nature.TREE
    return [
        *stamp_in_turn(brush, homes, plots),
        *stamp_in_turn(brush, [(kind, plants) for kind in kinds], trees),
        *draw_grass(site, land, plants),
    ]
