"""Draws walls as blocks of ice, with snow and icicles on them and crystals at their corners."""

import math
from typing import NamedTuple

import numpy as np
from shapely.geometry.base import BaseGeometry

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color
from mazeprint.drawing.colors import blend
from mazeprint.drawing.items import WHITE
from mazeprint.drawing.skins.place import Layers, Place
from mazeprint.drawing.skins.wall_brush import Brush, closed, detail, grey, stamped
from mazeprint.drawing.skins.wall_plan import Plan, divided, is_within
from mazeprint.drawing.skins.wall_solids import facing, joined, moved, panels

_MOST_BLOCKS = 3200
_MOST_ICICLES = 2600
_MOST_FLAKES = 110
_LEAST_FOR_DETAIL = 19  # Points to a cell.
_STEEPEST_SNOW = 0.45  # The cosine of a slope.
# In cells.
_BLOCK = 0.5
_ICICLE_PITCH = 0.105
_LEAST_ICICLE_PITCH = 3.6  # Points.
_FLAKE = 0.17
_FLAKE_PITCH = 0.8
_CRYSTALS = 0.25  # From their middle to the outside of their edge.
_SHADOW = 0.08 + 0.1j
# Shares of a wall's half width.
_SNOW = 0.62
_SIDE = 0.55

_SIXFOLD = np.exp(1j * np.pi * (np.arange(6) / 3 + 0.5))[:, None]
_FLAKE_ARMS = _SIXFOLD * [0.0, 1]
_FLAKE_TWIGS = _SIXFOLD * [0.8 + 0.24j, 0.55, 0.8 - 0.24j]
# One crystal that grows from 0 to 1, and its shaded half.
_PRISM = np.array([-0.13j, 0.72 - 0.21j, 1, 0.72 + 0.21j, 0.13j, -0.13j])
_PRISM_SHADE = np.array([0.02j, 0.68 + 0.02j, 1, 0.72 + 0.21j, 0.13j, 0.02j])
_CLUSTER = (-0.2 + 0.75j, -0.72 - 1.15j), (0.2 + 0.75j, 0.7 - 1.25j), (0.85j, -1.85j)


class _Paints(NamedTuple):
    floor: Color
    shadow: Color | None
    flake: Color
    ice: Color
    facets: tuple[Color, Color] | None  # A light one and a dark one.
    side: Color
    joint: Color
    snow: Color
    snow_line: Color
    crystal: tuple[Color, Color]


def _paints(place: Place) -> _Paints:
    if place.look.is_photocopied:
        return _Paints(WHITE, None, BLACK, WHITE, None, WHITE, BLACK, WHITE, BLACK, (WHITE, WHITE))
    if not place.in_color:
        ice, facets, side = grey(0.24), (grey(0.1), grey(0.34)), grey(0.45)
        line, crystal = grey(0.8), (WHITE, grey(0.28))
        return _Paints(WHITE, grey(0.1), grey(0.3), ice, facets, side, line, WHITE, line, crystal)
    colors, snow, gem = place.skin.colors, detail(place, 0), detail(place, 1)
    return _Paints(
        colors.floor,
        blend(colors.floor, colors.body, 0.3),
        blend(colors.floor, colors.body, 0.6),
        colors.body,
        (blend(colors.body, snow, 0.5), blend(colors.body, colors.shade, 0.5)),
        colors.shade,
        blend(colors.shade, colors.edge, 0.5),
        snow,
        blend(colors.shade, colors.edge, 0.15),
        (blend(gem, snow, 0.7), gem),
    )


def draw(place: Place) -> Layers:
    plan, paints = Plan(place), _paints(place)
    ground, walls = Brush(place), Brush(place)
    body = plan.body(plan.half + walls.edge / 2)
    is_detailed = place.frame.scale >= _LEAST_FOR_DETAIL
    ground.fill(plan.floor, paints.floor)
    if is_detailed and paints.shadow:
        ground.fill(moved(body, _SHADOW).intersection(plan.floor), paints.shadow)
    if is_detailed and not place.has_signs:
        _drop_flakes(ground, plan, paints)
    _cut_blocks(walls, plan, paints, body, is_detailed=is_detailed)
    if is_detailed or paints.facets:
        _add_snow(walls, plan, paints, body, is_detailed=is_detailed)
    walls.stroke(body, place.edge_color, walls.edge)
    if is_detailed and not place.has_signs:  # Crystals might be taken for gems to collect.
        _grow_crystals(walls, plan, paints)
    return Layers(ground.items, walls.items)


def _drop_flakes(brush: Brush, plan: Plan, paints: _Paints) -> None:
    """Scatter snowflakes over the floor, by lot, so that they tell nothing about the way."""
    if paints.flake == BLACK and not plan.place.takes_fine_lines:
        return
    pitch = max(_FLAKE_PITCH, math.sqrt(plan.floor.area / _MOST_FLAKES / 4))
    at = plan.in_the_open(plan.scattered(plan.floor, pitch, 0.3), _FLAKE + 0.02)
    turns = plan.turns(len(at)) * _FLAKE * plan.lots.uniform(0.65, 1, len(at))
    arms = _FLAKE_ARMS
    if paints.flake == BLACK:  # Where six black lines met, they would make a blot.
        arms = _SIXFOLD * [0.28, 1]
    else:
        brush.dots(plan.scattered(plan.floor, pitch * 0.6, 0.6), paints.flake, 0.015)
    brush.stroke(stamped(arms, at, turns), paints.flake)
    brush.stroke(stamped(_FLAKE_TWIGS, at, turns), paints.flake)


def _cut_blocks(
    brush: Brush, plan: Plan, paints: _Paints, body: BaseGeometry, *, is_detailed: bool
) -> None:
    """Draw the walls as blocks, each with a light facet, a dark one and a glint."""
    brush.fill(body, paints.ice)
    blocks = divided(plan.runs, max(_BLOCK, plan.length / _MOST_BLOCKS))
    blocks = blocks.only(blocks.lengths > _BLOCK / 2)
    # All point down or to the right, so that the light falls on them from one side.
    is_back = (blocks.headings * (1 - 0.8j)).real < 0
    blocks = blocks._make([np.where(is_back, *blocks[::-1]), np.where(is_back, *blocks)])
    (a, b), aside, count = blocks, blocks.headings * 1j * plan.half, len(blocks.starts)
    near, far = (a + (b - a) * plan.lots.uniform(*span, count) for span in [(0.4, 0.8), (0.3, 0.6)])
    if paints.facets:
        light, dark = paints.facets
        brush.fill(closed(np.stack([a - aside, near - aside, a + aside], axis=1)), light)
        if is_detailed:
            brush.fill(closed(np.stack([b - aside, b + aside, far + aside], axis=1)), dark)
    if not is_detailed:
        if not paints.facets:
            brush.stroke(np.stack([near - aside, far + aside], axis=1), paints.joint)
        return
    depth = plan.half * _SIDE + brush.edge / 2
    sides = facing(body, 1 + 0j)
    sides = sides.only(np.abs(sides.headings.imag) > 0.8)
    if paints.facets:
        brush.fill(panels(sides, 0, -depth), paints.side)
    upright = np.abs(blocks.headings.real) < _STEEPEST_SNOW
    glints = np.array([[-0.55 + 0.1j, 0.2 - 0.6j], [-0.4 + 0.6j, 0.1 + 0.13j]])
    glint = paints.snow if paints.facets else BLACK
    brush.stroke(stamped(glints, blocks.middles[upright], plan.half), glint)
    shown = upright if not paints.facets else slice(None)
    brush.stroke(np.stack([b - aside, b + aside], axis=1)[shown], paints.joint)


def _add_snow(
    brush: Brush, plan: Plan, paints: _Paints, body: BaseGeometry, *, is_detailed: bool
) -> None:
    """Lay snow on every wall that is not too steep, and hang icicles from it."""
    ledges = facing(body, -1j)
    ledges = ledges.only(np.abs(ledges.headings.real) > _STEEPEST_SNOW)
    depth = brush.edge / 2 + plan.half * _SNOW
    pitch = max(
        _ICICLE_PITCH,
        _LEAST_ICICLE_PITCH / plan.place.frame.scale,
        ledges.lengths.sum() / _MOST_ICICLES,
    )
    drips = divided(joined(ledges), pitch)
    count = len(drips.starts)
    lengths = plan.half * np.resize([1.15, 0.35, 0.8, 1.0, 0.3], count)
    lengths *= plan.lots.uniform(0.75, 1.1, count) / np.maximum(np.abs(drips.headings.real), 0.7)
    (a, b), low = drips, 1j * depth
    tips = drips.middles + low + 1j * lengths
    neck = (b - a) * 0.2 if is_detailed else 0
    hem = np.stack([b + low, b - neck + low * 1.2, tips, a + neck + low * 1.2, a + low], axis=1)
    is_off = ~is_within(body, hem)
    hem[is_off] = (drips.middles[:, None] + low)[is_off.nonzero()[0], 0]
    if not is_detailed:
        hem = hem[:, ::2]
    else:
        brush.stroke(hem, paints.snow_line, 2 * brush.fine if paints.facets is None else 0.03)
    caps = closed(np.concatenate([np.stack([a, b], axis=1), hem], axis=1))
    brush.fill(caps, paints.snow)
    # A band over the seams between the pieces, which a screen would show as hairs.
    band = joined(ledges)
    brush.stroke(band.__class__(band.points + low / 2, band.lengths), paints.snow, depth * 0.8)


def _grow_crystals(brush: Brush, plan: Plan, paints: _Paints) -> None:
    size = _CRYSTALS - brush.edge
    at = plan.sites(_CRYSTALS * np.array([-1j, 0.95 - 0.5j, 0.5 + 0.9j, -0.5 + 0.9j, -0.95 - 0.5j, -1j]))
    for foot, growth in _CLUSTER:
        prisms = stamped(foot + growth * _PRISM, at, size)
        brush.stroke(prisms, plan.place.edge_color, 2 * brush.edge)
    for foot, growth in _CLUSTER:
        prisms = stamped(foot + growth * _PRISM, at, size)
        brush.fill(prisms, paints.crystal[0], paints.joint, brush.fine)
        brush.fill(stamped(foot + growth * _PRISM_SHADE, at, size), paints.crystal[1])
