"""Draws paths as pipes on a tiled wall."""

import numpy as np
import shapely

from mazeprint.drawing.colors import blend
from mazeprint.drawing.items import WHITE, Drawing
from mazeprint.drawing.skins.paths import built
from mazeprint.drawing.skins.paths.bridges import draw_parapets, draw_shadows
from mazeprint.drawing.skins.paths.brush import Brush, blocks, layers, rows
from mazeprint.drawing.skins.paths.land import Land, Spots
from mazeprint.drawing.skins.paths.motif import least_radius, stamp_in_turn
from mazeprint.drawing.skins.paths.site import Site
from mazeprint.drawing.skins.place import Layers, Place
from mazeprint.maze.roads.network import directions
from mazeprint.support.geometry import Box, Lines, Points, line_array, shapely_point

_GROUT, _BRASS, _WHEEL, _DIAL = range(4)  # Among the details.
_WALL_GREY = 0.24  # Of black, as are the next three.
_SIDE_GREY = 0.11
_METAL_GREY = 0.42
_WHEEL_GREY = 0.55
# In cells.
_TILE = 0.42
_LUG = 0.095  # How far a flange stands out from its pipe.
_PLATE = 0.07  # The thickness of each of a flange's two plates.
_BOLT = 0.035  # How far it stands out from them.
_CAP = 0.135
_CAP_RIM = 0.06
_NUT = 0.22
_JOINTS_APART = 0.95
_CLEAR_OF_A_BRIDGE = 0.8
_SHORT_OF_A_JUNCTION = 0.01
_STEM = 0.085
_FITTING = 0.15, 0.3  # The least and the most of a radius.
_FITTINGS_APART = 1.25
_LONGEST_STEM = 0.3
_LEAST_TILE = 8  # Points.
_SIDE = 0.19  # Of a pipe's width, as is the next.
_GLEAM = 0.24
_STRAIGHT = 0.995  # The cosine of the bend along a passage that counts as straight.
_MOST_JOINTS = 520
_MOST_FITTINGS = 60


def draw(place: Place) -> Layers:
    brush = Brush(place)
    site = Site.of(brush).with_square_ends()
    joints = _joints(site)
    mouths, outward = site.gates
    at, ahead = np.append(joints[0], mouths - outward * _PLATE), np.append(joints[1], outward)
    under = [
        *_draw_wall(site),
        *_draw_fittings(site, at),
        *_draw_bore(site),
        *draw_shadows(site),
    ]
    parapet = brush.tone(place.skin.colors.shade, 0)  # A grey one would look like a cap.
    over = [site.draw_edges(), *_draw_flanges(site, at, ahead), *draw_parapets(site, parapet)]
    return layers(under, over)


def _draw_wall(site: Site) -> list[Drawing]:
    brush, box, colors = site.brush, Box(*site.ground.bounds), site.brush.place.skin.colors
    pitch = max(_TILE, _LEAST_TILE * brush.point)
    steps = np.arange(-box.longer_side // pitch, box.longer_side // pitch) * pitch
    # The tiles are set on their points, so that no joint runs along a pipe like one more edge.
    level = np.array([-box.longer_side, box.longer_side]) + 1j * steps[:, None]
    both = box.centre + np.concatenate([level, 1j * level]) * np.exp(0.25j * np.pi)
    parts = shapely.get_parts(shapely.intersection(line_array(both), site.ground))
    joints = Lines.of_strings(parts[shapely.length(parts) > 0])
    grout = brush.ink(brush.detail(_GROUT), 0)
    return [
        brush.fill(site.ground, brush.tone(colors.body, _WALL_GREY)),
        brush.stroke(joints, grout, 1.2 * brush.fine if brush.has_tones else brush.fine / 2),
        brush.fill(site.ground, None, brush.fine),
    ]


def _draw_bore(site: Site) -> list[Drawing]:
    """Draw the pipes darker at their sides than along their middles, so that they look round."""
    brush, colors = site.brush, site.brush.place.skin.colors
    if not brush.has_tones:
        return [site.draw_floor()]
    width, side = site.roads.width, brush.pale(blend(colors.floor, colors.shade, 0.55))
    runs = site.runs(_SHORT_OF_A_JUNCTION, site.half / 2)
    strings = [shapely.LineString(np.c_[r.real, r.imag]) for r in runs.lines]
    middles = Lines.of_strings(shapely.simplify(strings, 0.15 * brush.point))
    items = [site.draw_floor(brush.tone(side, _SIDE_GREY))]
    items.append(brush.stroke(middles, brush.floor, (1 - 2 * _SIDE) * width))
    for gate in site.maze.entrances + site.maze.exits:
        if not gate.opening:
            middle = shapely_point(site.maze.cells[gate.cell])
            tank = middle.buffer(site.ways.boundary.distance(middle) - _SIDE * width)
            items.append(brush.fill(tank, brush.floor))
    if brush.place.in_color and site.is_roomy:
        items.append(brush.stroke(middles, blend(colors.floor, WHITE, 0.6), _GLEAM * width))
    return items


def _joints(site: Site) -> tuple[Points, Points]:
    """Return where the pipes are joined, and their directions there: beside bends and branches."""
    maze, halves = site.maze, site.roads.halves[: site.maze.passages.size]
    at, ahead = halves[::2, 0], directions(halves[::2, 1] - halves[1::2, 1])
    onward = directions(halves[:, -1] - halves[:, -2]).reshape(-1, 2)
    is_bent = (np.abs((onward / ahead[:, None]).real) < _STRAIGHT).any(axis=1)
    degrees = maze.degrees()[maze.passages]
    wanted = np.asarray((is_bent | (degrees > 2).any(axis=1)) & (degrees > 1).all(axis=1))
    # A flange needs the pipe's own edge on both sides, and bare wall beyond.
    shapely.prepare(site.ways)
    for offset in (1j, -1j):
        for reach in (site.half + _LUG / 3, site.half + 2.2 * _LUG):
            for step in (-_PLATE, _PLATE):
                beside = at + ahead * (offset * reach + step)
                wanted &= ~shapely.contains_xy(site.ways, beside.real, beside.imag)
    for bridge in site.roads.bridges:
        wanted &= np.abs(at - bridge.middle) > _CLEAR_OF_A_BRIDGE
    kept: list[int] = []
    for index in site.dice.permutation(len(at)).tolist():
        if wanted[index] and len(kept) < _MOST_JOINTS:
            kept.append(index)
            wanted &= np.abs(at - at[index]) > _JOINTS_APART
    return at[kept], ahead[kept]


def _draw_flanges(site: Site, at: Points, ahead: Points) -> list[Drawing]:
    """Draw the bolted plates on both sides of each joint, and a cap on each dead end.

    Only a cap crosses a pipe: a band at a joint would seem to shut it.
    """
    brush, half, dark = site.brush, site.half, site.brush.place.edge_color
    at, ahead, lug = np.tile(at, 2), np.append(ahead, -ahead), (half, half + _LUG)
    brass, line = brush.tone(brush.detail(_BRASS), _METAL_GREY), max(brush.fine, brush.edge / 2)
    hubs, onward, _ = site.ends
    ends, reach = hubs + onward * site.end_length, half + _CAP_RIM
    # Where a sign may stand in a dead end, the cap lies wholly beyond it.
    depth = (0, _CAP - _CAP_RIM / 2) if brush.place.has_signs else (_CAP_RIM - _CAP, _CAP_RIM)
    caps = blocks(ends, onward, depth, (-reach, reach))
    if not site.is_roomy:
        lugs = blocks(at, ahead, (-_PLATE, _PLATE), (half, half + 1.3 * _LUG))
        return [brush.fill(lugs, dark), brush.fill(caps, dark)]
    bolt, bolt_at = _PLATE + _BOLT, half + 0.6 * _LUG
    bolts = blocks(at, ahead, (-bolt, bolt), (bolt_at - _BOLT / 2, bolt_at + _BOLT / 2))
    nuts = blocks(ends, onward, (0, _CAP), (-_NUT / 2, _NUT / 2))
    return [
        brush.fill(bolts, dark),
        brush.fill(blocks(at, ahead, (-_PLATE, 0), lug), brass, line),
        brush.fill(blocks(at, ahead, (0, _PLATE), lug), brass, line),
        brush.fill(nuts, brass, line),
        brush.fill(caps, brass, max(line, 0.8 * brush.edge)),
    ]


def _draw_fittings(site: Site, joints: Points) -> list[Drawing]:
    """Draw valves and gauges, each on a short stem from the nearest pipe."""
    brush = site.brush
    if brush.place.has_signs:
        return []
    land = Land(site, brush.edge / 2 + 1.5 * brush.fine)
    for point in np.append(joints, site.ends.hubs + site.ends.ahead * _LUG).tolist():
        land.take(point, site.half + 1.5 * _LUG)
    least = max(_FITTING[0], 1.6 * least_radius(brush))
    spots = land.spots(least, _FITTING[1], _MOST_FITTINGS, _FITTINGS_APART)
    roots = site.nearest_middles(spots.at)
    # On a bare wall, each moves up to its pipe.
    farthest = site.half + np.abs(spots.sizes) + _LONGEST_STEM
    is_near = np.abs(spots.at - roots) < farthest + 2 * _FITTING[1]
    away = np.minimum(np.abs(spots.at - roots), farthest) * directions(spots.at - roots)
    spots, roots = Spots(roots + away, spots.sizes).only(is_near), roots[is_near]
    stems = rows(np.stack([roots, spots.at], axis=1))
    paints = {
        "brass": brush.tone(brush.detail(_BRASS), _METAL_GREY),
        "wheel": brush.tone(brush.detail(_WHEEL), _WHEEL_GREY),
        "spoke": brush.ink(blend(brush.detail(_WHEEL), brush.place.edge_color, 0.35)),
        "dial": brush.tone(brush.detail(_DIAL), 0),
        "needle": brush.ink(brush.detail(_WHEEL)),
    }
    return [
        brush.stroke(stems, brush.place.edge_color, _STEM + 2 * brush.fine),
        brush.stroke(stems, paints["brass"], _STEM),
        *stamp_in_turn(brush, [(built.VALVE, paints), (built.GAUGE, paints)], spots),
    ]
