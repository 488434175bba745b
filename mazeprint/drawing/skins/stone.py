"""Draws walls as the battlements of a castle, with towers, on flagstones."""

import math
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color
from mazeprint.drawing.colors import blend, grey
from mazeprint.drawing.items import WHITE
from mazeprint.drawing.skins.place import Layers, Place
from mazeprint.drawing.skins.wall_brush import Brush, closed, detail, stained, stamped
from mazeprint.drawing.skins.wall_plan import (
    MASONRY,
    Plan,
    Stretches,
    cut_at_corners,
    divided,
    is_within,
)
from mazeprint.drawing.skins.wall_solids import facing, joined, moved, panels, swept
from mazeprint.support.geometry import Lines, multiline, to_xy

_MOST_FLAGSTONES = 1500
_MOST_BLOCKS = 5000
_MOST_BATTLEMENTS = 1000  # Cells of wall, and a third for each corner. More would be slow.
_LEAST_FOR_BATTLEMENTS = 4.6  # Points of the reach of a wall.
_LEAST_FOR_TWO_COURSES = 30  # Points to a cell.
# In cells.
_THINNEST_BATTLEMENTS = 0.16  # The reach of a wall. On less, they look like a chain.
_MERLON_PITCH = 0.5
_CRENEL = 0.22
_BLOCK = 0.2
_LOW_BLOCK = 0.42
_FLAGSTONE = 0.3
_LARGEST_FLAGSTONE = 0.48
_SHADOW = 0.09 + 0.09j
_TOWER = 0.215  # From its middle to the outside of its edge.
_TOP = 0.27  # Of all that a wall covers from side to side, as is the next.
_UPRIGHT = 0.66  # Its height, when it is seen from straight in front.
_MERLON = 0.34  # Of its height.
_LOW_FACE = 0.55 + 0.85j  # Shares of the half width of a wall with no battlements.
_WIDENING = 2.7  # Times the depth of its top, which is foreshortened.

# A tower, seen from the front, in a square from -1 to 1.
_TOWER_SIDE = np.array([-0.22 - 1j, -0.22 - 0.62j, -0.56 - 0.62j, -0.56 - 1j, -1 - 1j, -1 - 0.25j])
_TOWER_FOOT = np.array([-0.8 - 0.05j, -0.86 + 0.9j, -0.4 + 1j])
_TOWER_LEFT = np.append(_TOWER_SIDE, _TOWER_FOOT)
_TOWER_FORM = np.concatenate([_TOWER_LEFT, -_TOWER_LEFT[::-1].conj(), _TOWER_LEFT[:1]])
_TOWER_SHADE = [0.8 - 0.05j, 0.86 + 0.9j, 0.45 + 0.99j, 0.45 + 0.1j, -0.8 + 0.1j, -0.8 - 0.2j]
_TOWER_JOINTS = [
    [-0.95 - 0.2j, 0.95 - 0.2j],
    [-0.82 + 0.22j, 0.82 + 0.22j],
    [-0.84 + 0.6j, 0.84 + 0.6j],
    [-0.5 + 0.22j, -0.5 + 0.6j],
    [0.55 + 0.22j, 0.55 + 0.6j],
]


class _Paints(NamedTuple):
    top: Color
    sill: Color  # The top of a wall between two merlons.
    blocks: tuple[Color, ...]  # In a face, of which the first is the commonest.
    side: Color
    joint: Color
    low_top: Color  # Of a wall with no battlements, as is the next.
    low_face: Color


def _paints(place: Place) -> _Paints:
    if place.look.is_photocopied:
        return _Paints(WHITE, WHITE, (WHITE,), WHITE, BLACK, WHITE, BLACK)
    if not place.in_color:
        blocks = grey(0.12), WHITE, grey(0.28)
        return _Paints(WHITE, grey(0.3), blocks, grey(0.26), grey(0.75), grey(0.24), grey(0.66))
    colors = place.skin.colors
    mixes = (colors.body, 0.4), (colors.body, 0.75), (detail(place, 0), 0.75)
    return _Paints(
        colors.body,
        blend(colors.body, colors.shade, 0.6),
        tuple(blend(colors.shade, *mix) for mix in mixes),
        colors.shade,
        blend(colors.shade, colors.edge, 0.6),
        blend(colors.body, colors.shade, 0.3),
        blend(colors.shade, colors.edge, 0.5),
    )


def draw(place: Place) -> Layers:
    plan, paints = Plan(place, MASONRY), _paints(place)
    ground, walls = Brush(place), Brush(place)
    ground.fill(plan.floor, place.skin.colors.floor if place.in_color else WHITE)
    work = plan.length + len(plan.lines.points) / 3
    is_stout = plan.reach >= max(_THINNEST_BATTLEMENTS, _LEAST_FOR_BATTLEMENTS / place.frame.scale)
    if is_stout and work <= _MOST_BATTLEMENTS:
        if place.in_color:
            _lay_flagstones(ground, plan)
        body = _build_battlements(walls, plan, paints)
        if not place.look.is_photocopied:
            colors = place.skin.colors
            tone = stained(colors.floor, colors.shade, 0.3) if place.in_color else grey(0.13)
            ground.fill(moved(body, _SHADOW).intersection(plan.floor), tone)
        if not place.has_signs:  # Towers would draw the eye from them.
            _build_towers(walls, plan, paints)
    else:
        _build_low_walls(walls, plan, paints)
    return Layers(ground.items, walls.items)


def _lay_flagstones(brush: Brush, plan: Plan) -> None:
    """Pave the floor, in faint tones and with no joints, which would seem to cross the ways."""
    place, lots, floor = plan.place, plan.lots, plan.floor
    height = max(_FLAGSTONE, math.sqrt(floor.area / _MOST_FLAGSTONES / 1.4))
    if height > _LARGEST_FLAGSTONE:
        return
    left, top, right, bottom = floor.bounds
    y = np.arange(top, bottom, height)[:, None]
    widths = lots.uniform(1, 1.9, (len(y), int((right - left) / height) + 3)) * height
    x = left - 2 * height + np.cumsum(widths, axis=1)
    a, b = (x[:, :-1] + 1j * y).ravel(), (x[:, 1:] + 1j * y).ravel()
    rings = closed(np.stack([a, b, b + 1j * height, a + 1j * height], axis=1))
    corners_in = is_within(floor, rings)
    rings, is_cut = rings[corners_in.any(axis=1)], ~corners_in.all(axis=1)[corners_in.any(axis=1)]
    stones = np.asarray(shapely.polygons(to_xy(rings)))
    stones[is_cut] = shapely.intersection(stones[is_cut], floor)
    base = place.skin.colors.floor
    tones = stained(base, detail(place, 0), 0.09), stained(base, WHITE, 0.35)
    kinds = lots.integers(len(tones) + 1, size=len(stones))
    for kind, tone in enumerate(tones):
        brush.fill(shapely.GeometryCollection(list(stones[kinds == kind])), tone)


def _build_battlements(brush: Brush, plan: Plan, paints: _Paints) -> BaseGeometry:
    """Draw walls of laid blocks with merlons on top, and return what they cover."""
    if plan.is_rectilinear:  # Seen from the right, so that upright walls show a face too.
        down, widening = 2 * plan.half * (1 - _TOP) * (1 + 1j), 1.0
    else:  # From there, a slanting wall would show its top alone, and be thin.
        down, widening = 2j * plan.half * _UPRIGHT, _WIDENING
    tops = moved(plan.body(plan.half * _TOP, widening), -down / 2)
    bays = divided(plan.runs, _MERLON_PITCH)
    bays = bays.only(bays.lengths > 1.5 * _CRENEL)
    cuts = stamped([-1, 1], bays.middles - down / 2, bays.headings * _CRENEL / 2)
    crenels = multiline(cuts).buffer(plan.half * _TOP * widening * 1.2, cap_style="flat")
    merlons = tops.difference(crenels)
    rise, drop = down * _MERLON, down * (1 - _MERLON)
    sills = moved(tops, rise)
    wall, teeth = swept(sills, drop), swept(merlons, rise)

    for part in wall, teeth:
        brush.stroke(part, plan.place.edge_color, 2 * brush.edge)
    brush.fill(wall, paints.blocks[0])
    _lay_courses(brush, plan, paints, facing(sills, drop), drop)
    brush.fill(sills, paints.sill, paints.joint, brush.fine)
    brush.fill(teeth, paints.blocks[0], paints.joint, brush.fine)
    # Without tones to tell its top from its face, a merlon is clearer as one block.
    if paints.top != paints.blocks[0]:
        brush.fill(merlons, paints.top, None if plan.is_rectilinear else paints.joint, brush.fine)
    if not plan.ink.is_empty:
        _pave_roofs(brush, plan, paints, moved(plan.ink, -down / 2))
    return wall


def _lay_courses(
    brush: Brush, plan: Plan, paints: _Paints, edges: Stretches, drop: complex
) -> None:
    """Draw the blocks in the faces below these edges, each joint over the middle of a block."""
    is_large = plan.place.frame.scale >= _LEAST_FOR_TWO_COURSES
    courses = 2 if is_large and plan.place.takes_fine_lines else 1
    beds, height = joined(edges), drop / courses
    halves = divided(cut_at_corners(beds), _BLOCK / 2 if courses > 1 else _BLOCK * 0.65)
    headings = halves.headings
    is_first = np.abs(halves.starts - np.roll(halves.stops, 1)) > 1e-6
    is_first |= np.abs(headings - np.roll(headings, 1)) > 0.5
    # Joints stand square to their course. In true perspective they would look like hatching.
    shear = headings * (height * headings.conj()).real / 2 * (drop.real > 0)
    brush.fill(panels(edges.only(np.abs(edges.headings.imag) > 0.8), 0, drop), paints.side)
    for course in range(courses):
        firsts = np.flatnonzero(is_first | (np.arange(len(headings)) % 2 == course))
        lasts = np.append(firsts[1:], len(headings)) - 1
        a, b = halves.starts[firsts] + course * height, halves.stops[lasts] + course * height
        at_a, at_b = shear[firsts] * ~is_first[firsts], shear[lasts] * ~np.roll(is_first, -1)[lasts]
        blocks = np.stack([a + at_a, a + height - at_a, b + height - at_b, b + at_b], axis=1)
        kinds = plan.lots.integers(len(paints.blocks) + 2, size=len(blocks))
        for kind, tone in enumerate(paints.blocks[1:]):
            brush.fill(blocks[kinds == kind], tone)
        brush.stroke(blocks[:, :2], paints.joint)
        if course:
            brush.stroke(Lines(beds.points + height, beds.lengths), paints.joint)


def _pave_roofs(brush: Brush, plan: Plan, paints: _Paints, roofs: BaseGeometry) -> None:
    """Draw the solid parts of a shape as masonry."""
    left, top, right, bottom = roofs.bounds
    x, y = np.meshgrid(np.arange(left, right, _BLOCK), np.arange(top, bottom, _BLOCK / 2))
    x[::2] += _BLOCK / 2
    corners = stamped([0.5j, 0, 1], (x + 1j * y).ravel(), _BLOCK)
    corners = corners[is_within(roofs, corners).all(axis=1)]
    brush.stroke(corners[:_MOST_BLOCKS], paints.joint)


def _build_low_walls(brush: Brush, plan: Plan, paints: _Paints) -> None:
    """Draw walls that are too small for battlements as a light top over a dark face."""
    half = plan.half + brush.edge / 2
    body = plan.body(half)
    brush.fill(body, paints.low_face)
    brush.fill(body.intersection(moved(body, -half * _LOW_FACE)), paints.low_top)
    blocks = divided(plan.runs, max(_LOW_BLOCK, plan.length / _MOST_BLOCKS))
    joints = blocks.only(~plan.is_an_end(blocks.stops))
    brush.stroke(stamped([-1j, 1j], joints.stops, joints.headings * plan.half), paints.low_face)
    brush.stroke(body, plan.place.edge_color, brush.edge)


def _build_towers(brush: Brush, plan: Plan, paints: _Paints) -> None:
    size = _TOWER - brush.edge
    at = plan.sites(_TOWER * np.array([-1 - 1j, 1 - 1j, 0.9 + 1j, -0.9 + 1j, -1 - 1j]))
    towers = stamped(_TOWER_FORM, at, size)
    brush.stroke(towers, plan.place.edge_color, 2 * brush.edge)
    brush.fill(towers, paints.top)
    brush.fill(closed(stamped(_TOWER_SHADE, at, size)), paints.blocks[0])
    brush.stroke(stamped(_TOWER_JOINTS, at, size), paints.joint)
