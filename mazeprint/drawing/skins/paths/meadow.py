"""Draws the grassy ground on which streets, rivers and railways lie."""

import numpy as np

from mazeprint.config.values import Color
from mazeprint.drawing.colors import blend
from mazeprint.drawing.items import WHITE, Drawing
from mazeprint.drawing.skins.paths.brush import Brush
from mazeprint.drawing.skins.paths.land import Land, Spots
from mazeprint.drawing.skins.paths.motif import Paints, stamp
from mazeprint.drawing.skins.paths.nature import TUFT
from mazeprint.drawing.skins.paths.site import Site

_TUFT = 0.062  # Cells: a radius.
_LEAST_TUFT = 2.2  # Widths of its line.
_MOST_TUFTS = 320
_STIPPLE_PITCH = 0.085  # Cells.
_LEAST_STIPPLE_PITCH = 2.6  # Points.
_STIPPLE = 1.0  # Points.
_MOST_STIPPLES = 5000


def plant_paints(brush: Brush, leaf: Color, wood: Color) -> dict[str, Color]:
    """Return the paints of trees, bushes and grass."""
    colors = brush.place.skin.colors
    return {
        "leaf": brush.tone(leaf, 0.38),
        "lit": brush.tone(blend(leaf, WHITE, 0.3), 0.22),
        "sprig": brush.ink(blend(leaf, WHITE, 0.35), 0),
        "shrub": brush.tone(leaf, 0.4),
        "needle": brush.tone(blend(leaf, colors.edge, 0.25), 0.35),
        "wood": brush.tone(wood, 0.45),
        "blade": brush.ink(blend(blend(colors.body, leaf, 0.7), colors.edge, 0.12), 0.6),
    }


def draw_ground(site: Site, grey: float) -> Drawing:
    """Fill the ground. In black it has an outline."""
    brush = site.brush
    color = brush.tone(brush.place.skin.colors.body, grey)
    return brush.fill(site.ground, color, 0 if brush.place.in_color else brush.fine)


def draw_grass(site: Site, land: Land, paints: Paints) -> list[Drawing]:
    """Draw tufts on what is left of the land. A photocopy also has dots, in place of a tone."""
    brush = site.brush
    radius = max(_TUFT, _LEAST_TUFT * brush.fine)
    spots = land.spots(radius, radius, _MOST_TUFTS, apart=6 * radius)
    return [*stamp(brush, TUFT, spots, paints), *draw_stipple(site, land)]


def draw_stipple(site: Site, land: Land) -> list[Drawing]:
    """Dot the land of a photocopy, which would otherwise be as white as the ways."""
    brush = site.brush
    if brush.has_tones:
        return []
    pitch = max(_STIPPLE_PITCH, _LEAST_STIPPLE_PITCH * brush.point)
    points = land.sprinkle(pitch, 0, _MOST_STIPPLES)
    return [brush.dots(points, brush.place.edge_color, _STIPPLE * brush.point)]


def varied(site: Site, spots: Spots, least: float, turn: float = 0) -> Spots:
    """Return the places with each shrunk to no less than this share, and turned by some radians."""
    shares, turns = site.dice.random((2, len(spots.at)))
    change = (least + (1 - least) * shares) * np.exp(1j * turn * (2 * turns - 1))
    return Spots(spots.at, spots.sizes * change)
