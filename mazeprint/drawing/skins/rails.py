"""Draws paths as a railway. Its two rails are the edges of the way, and a pencil runs between."""

import numpy as np
import shapely

from mazeprint.drawing.items import WHITE, Drawing
from mazeprint.drawing.skins.paths import nature
from mazeprint.drawing.skins.paths.bridges import draw_parapets, draw_shadows
from mazeprint.drawing.skins.paths.brush import Brush, blocks, layers, rows
from mazeprint.drawing.skins.paths.land import Land
from mazeprint.drawing.skins.paths.meadow import draw_grass, draw_ground, plant_paints
from mazeprint.drawing.skins.paths.motif import least_radius, stamp_in_turn
from mazeprint.drawing.skins.paths.runs import Runs
from mazeprint.drawing.skins.paths.site import Site
from mazeprint.drawing.skins.place import Layers, Place
from mazeprint.support.geometry import Lines, Points, line_array, point_array

_WOOD, _STEEL, _STOP, _LEAF = range(4)  # Among the details.
_GROUND_GREY = 0.25  # Of black, as are the next three.
_SLEEPER_GREY = 0.19
_END_GREY = 0.62
_SMALL_STOP_GREY = 0.8
# In cells.
_BALLAST = 0.125  # Beyond a rail's middle, as is the next.
_SLEEPER_END = 0.1
_SLEEPER = 0.1
_SLEEPER_OUTLINE = 0.011
_SLEEPER_PITCH = 0.25
_SHORT_OF_A_JUNCTION = 0.33
_CORE = 0.17  # Each way from a sleeper's middle: the part that must keep clear of the next.
_SLEEPERS_APART = 0.135
_SIGN = 0.24  # A radius.
_RAIL = 0.074
_RAIL_TOP = 0.022
_GRAVEL = 0.034
_GRAVEL_PITCH = 0.04
_BEAM = 0.14
_BUFFER = 0.085
_SHANK = 0.05
_HEAD = 0.13
_SMALL_STOP = 0.16
_TREE = 0.13, 0.36  # The least and the most of a radius.
_LEAST_SLEEPER_PITCH = 4.2  # Points.
_LEAST_CELL_FOR_OUTLINES = 44  # Points. In a photocopy, a smaller cell's sleepers are lines.
_MOST_GRAVEL = 3500
_MOST_TREES = 260


def draw(place: Place) -> Layers:
    brush = Brush(place)
    site = Site.of(brush).with_square_ends()
    ends, sleepers = _draw_sleepers(site)
    under = [
        draw_ground(site, _GROUND_GREY),
        *(site.draw_band(place.skin.colors.shade, _BALLAST) if place.in_color else []),
        *_draw_country(site),
        *ends,
        site.draw_floor(),
        *sleepers,
        *draw_shadows(site),
    ]
    girder = brush.tone(brush.detail(_STEEL), 0)
    return layers(under, [*_draw_rails(site), *_draw_stops(site), *draw_parapets(site, girder)])


def _draw_rails(site: Site) -> list[Drawing]:
    brush = site.brush
    if not (brush.place.takes_fine_lines and brush.has_tones and site.is_roomy):
        return [site.draw_edges()]
    edges, steel = site.edges(), brush.tone(brush.detail(_STEEL), _GROUND_GREY)
    return [
        brush.stroke(edges, brush.place.edge_color, _RAIL),
        brush.stroke(edges, steel, _RAIL_TOP),
    ]


def _draw_sleepers(site: Site) -> tuple[list[Drawing], list[Drawing]]:
    """Draw the sleepers twice: dark for their ends, and pale for where a pencil passes."""
    brush, place = site.brush, site.brush.place
    runs = site.runs(_SHORT_OF_A_JUNCTION)
    along = runs.every(max(_SLEEPER_PITCH, _LEAST_SLEEPER_PITCH * brush.point))
    at, across = _apart(runs.at(along), 1j * runs.heading(along))

    def ties(reach: float, width: float = _SLEEPER) -> Lines:
        """Return lines whose square ends reach so far from the middle of the way."""
        return rows(at[:, None] + across[:, None] * np.array([-1, 1]) * (reach - width / 2))

    wood, reach = brush.detail(_WOOD), site.half + _SLEEPER_END
    if not brush.has_tones and (place.has_signs or place.frame.scale < _LEAST_CELL_FOR_OUTLINES):
        stubs = brush.stroke(ties(reach, brush.edge), place.edge_color, brush.edge, sharp=True)
        lines = ties(site.half, 0).points.reshape(-1, 2)
        if place.has_signs:  # A black line would change a letter.
            cells = shapely.STRtree(point_array(site.maze.cells))
            lines = np.delete(lines, cells.query(point_array(at), "dwithin", _SIGN)[0], axis=0)
        return [stubs], brush.hairlines(lines)
    if not brush.has_tones:
        fine = place.look.line(_SLEEPER_OUTLINE / brush.point) * brush.point
        wide = _SLEEPER + 2 * fine
        outlined = [
            brush.stroke(ties(reach), place.edge_color, wide, sharp=True),
            brush.stroke(ties(reach), WHITE, _SLEEPER, sharp=True),
        ]
        return [], outlined
    ends = [brush.stroke(ties(reach), brush.tone(wood, _END_GREY), _SLEEPER, sharp=True)]
    if place.takes_fine_lines and site.is_roomy:
        ends.insert(
            0, brush.stroke(ties(reach), place.edge_color, _SLEEPER + 2 * brush.fine, sharp=True)
        )
    pale = brush.tone(brush.pale(wood), _SLEEPER_GREY)
    return ends, [
        *_draw_gravel(site, runs),
        brush.stroke(ties(site.half), pale, _SLEEPER, sharp=True),
    ]


def _apart(at: Points, across: Points) -> tuple[Points, Points]:
    """Leave out each sleeper that would lie on another, where two tracks meet at a slant."""
    cores = line_array(at[:, None] + across[:, None] * [-_CORE, _CORE])
    pairs = shapely.STRtree(cores).query(cores, "dwithin", _SLEEPERS_APART)
    is_kept = np.ones(len(at), dtype=bool)
    for first, second in pairs[:, pairs[0] < pairs[1]].T.tolist():
        is_kept[second] &= not is_kept[first]
    return at[is_kept], across[is_kept]


def _draw_gravel(site: Site, runs: Runs) -> list[Drawing]:
    brush = site.brush
    if not brush.place.takes_fine_lines or not site.takes_finery:
        return []
    along = runs.every(max(_GRAVEL_PITCH, runs.distances[-1] / _MOST_GRAVEL))
    aside = site.dice.uniform(-1, 1, len(along)) * (site.half - _RAIL)
    color = brush.tone(brush.pale(brush.place.skin.colors.shade), _SLEEPER_GREY)
    return [brush.dots(runs.at(along) + 1j * runs.heading(along) * aside, color, _GRAVEL)]


def _draw_stops(site: Site) -> list[Drawing]:
    """Draw a striped beam across each dead end, with two buffers unless a sign may stand there."""
    brush, (hubs, ahead, _) = site.brush, site.ends
    dark, red = brush.place.edge_color, brush.tone(brush.detail(_STOP), _END_GREY)
    at, reach = hubs + ahead * site.end_length, site.half + _SLEEPER_END / 2
    if brush.place.has_signs:
        at += ahead * _BEAM / 3
    if not site.is_roomy:
        back = -_BEAM / 2 if brush.place.has_signs else -_SMALL_STOP
        bars = blocks(at, ahead, (back, _BEAM / 3), (-reach, reach))
        return [brush.fill(bars, brush.ink(red, _SMALL_STOP_GREY))]
    items, depth = [], (-_BEAM / 2, _BEAM / 2)
    face = depth[0] - _BUFFER
    for side in () if brush.place.has_signs else (-site.half / 2, site.half / 2):
        shank = blocks(at, ahead, (face, 0), (side - _SHANK / 2, side + _SHANK / 2))
        head = blocks(at, ahead, (face - _SHANK / 2, face), (side - _HEAD / 2, side + _HEAD / 2))
        items += [brush.fill(shank, dark), brush.fill(head, dark)]
    beam, stripe = blocks(at, ahead, depth, (-reach, reach)), WHITE if brush.has_tones else dark
    fifths = np.linspace(-reach, reach, 6).tolist()
    return [
        *items,
        brush.fill(beam, red),
        *(brush.fill(blocks(at, ahead, depth, (fifths[n], fifths[n + 1])), stripe) for n in (1, 3)),
        brush.fill(beam, None, brush.edge),
    ]


def _draw_country(site: Site) -> list[Drawing]:
    """Draw trees and grass beside the line."""
    brush, least = site.brush, least_radius(site.brush)
    land = Land(site, _SLEEPER_END + brush.fine)
    for hub in (site.ends.hubs + site.ends.ahead * site.end_length / 2).tolist():
        land.take(hub, site.half + _SLEEPER_END)
    paints = plant_paints(brush, brush.detail(_LEAF), brush.detail(_WOOD))
    trees = land.spots(max(least, _TREE[0]), _TREE[1], _MOST_TREES, apart=0.6)
    kinds = nature.FIR, nature.TREE, nature.FIR, nature.BUSH
    items = stamp_in_turn(brush, [(kind, paints) for kind in kinds], trees)
    return items + draw_grass(site, land, paints)
