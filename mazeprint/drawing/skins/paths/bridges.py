"""Draws the bridges of a place, so that nobody takes one for a junction or a dead end."""

import numpy as np

from mazeprint.config.values import Color
from mazeprint.drawing.colors import blend
from mazeprint.drawing.items import Drawing
from mazeprint.drawing.skins.paths.brush import rows
from mazeprint.drawing.skins.paths.site import Site
from mazeprint.support.geometry import Lines, Points

# In cells.
_PAST_THE_LOWER_WAY = 0.1
_COPING = 0.055  # The width of a parapet's top, between its two lines.
_WING = 0.075  # How far each end of a parapet splays.
_SHADOW = 0.185  # From the edge of the deck. The parapet hides more than half of it.
_SOLID_PARAPET = 0.12
_SHADOW_GREY = 0.1  # Of black.
_SHADOW_SHARE = 0.08  # Of the edges' colour.
_HATCHES = 7  # In a photocopy's shadow.


def _on_both_sides(site: Site, shape: Points) -> Lines:
    """Return a shape at each side of each bridge. Its x runs along the deck, and y away from it."""
    frames = [(b.middle, b.over, side * b.under) for b in site.roads.bridges for side in (1, -1)]
    middle, along, away = np.array(frames, dtype=complex).reshape(-1, 3).T[..., None]
    return rows(middle + along * shape.real + away * (site.half + shape.imag))


def draw_shadows(site: Site) -> list[Drawing]:
    """Shade the lower way where it goes under each bridge."""
    brush, half, colors = site.brush, site.half, site.brush.place.skin.colors
    if brush.has_tones:
        color = brush.pale(blend(colors.floor, colors.edge, _SHADOW_SHARE))
        band = np.array([-half, half, half + 1j * _SHADOW, 1j * _SHADOW - half])
        return [brush.fill(_on_both_sides(site, band), brush.tone(color, _SHADOW_GREY))]
    across = np.linspace(-half, half, _HATCHES + 2)[1:-1, None]
    hatches = _on_both_sides(
        site, np.asarray(across + np.array([0, 1j * _SHADOW]), dtype=complex).ravel()
    )
    return brush.hairlines(hatches.points.reshape(-1, 2))


def draw_parapets(site: Site, color: Color) -> list[Drawing]:
    """Draw a wall with splayed ends along both sides of each bridge, with its top in this paint."""
    brush, reach = site.brush, site.half + _PAST_THE_LOWER_WAY
    has_a_top = site.is_roomy
    width = _COPING + 1.6 * brush.edge if has_a_top else max(_SOLID_PARAPET, brush.edge)
    wing = complex(reach + _WING, _WING)
    shape = np.array([-wing.conjugate(), -reach, reach, wing]) + 0.5j * (width - brush.edge)
    lines = _on_both_sides(site, shape)
    top = [brush.stroke(lines, color, _COPING)] if has_a_top else []
    return [brush.stroke(lines, brush.place.edge_color, width), *top]
