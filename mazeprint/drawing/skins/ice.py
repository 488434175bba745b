"""Draws walls as blocks of ice, with snow and icicles on them and crystals at their corners."""

import math
from typing import NamedTuple

import numpy as np
from shapely.geometry.base import BaseGeometry

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color
from mazeprint.drawing.colors import blend, grey
from mazeprint.drawing.items import WHITE
from mazeprint.drawing.skins.place import Layers, Place
from mazeprint.drawing.skins.wall_brush import Brush, closed, detail, stained, stamped
from mazeprint.drawing.skins.wall_plan import MASONRY, Plan, Stretches, divided, is_within
from mazeprint.drawing.skins.wall_solids import facing, joined, moved, panels

_MOST_BLOCKS = 3200
_MOST_ICICLES = 1950
_MOST_FLAKES = 110
_LEAST_FOR_DETAIL = 3.2  # Points of the reach of a wall.
_LEAST_FOR_FLAKES = 13  # Points to a cell.
_STEEPEST_SNOW = 0.45  # The cosine of a slope.
_LEAST_ICICLE_PITCH = 3.6  # Points.
_LINES_TO_AN_ICICLE = 6.5  # Widths of a fine line.
# In cells.
_BLOCK = 0.5
_ICICLE_PITCH = 0.125
_FLAKE = 0.16
_FLAKE_PITCH = 0.8
_CRYSTALS = 0.24  # From their middle to the outside of their edge.
_SHADOW = 0.08 + 0.1j
# Shares of a wall's half width.
_SNOW = 0.34
_SIDE = 0.55
_DARK_FACE = 0.7 + 0.7j

_SIXFOLD = np.exp(1j * np.pi * (np.arange(6) / 3 + 0.5))[:, None]
_FLAKE_FORM = np.concatenate([_SIXFOLD * [0, 0.5, 1], _SIXFOLD * [0.8 + 0.24j, 0.55, 0.8 - 0.24j]])
_GLINTS = np.array([[-0.55 + 0.1j, 0.2 - 0.6j], [-0.4 + 0.6j, 0.1 + 0.13j]])
_HEXAGON = closed(_SIXFOLD.T)
_BESIDE_CRYSTALS = np.array([-1j, 0.93 - 0.5j, 0.93 + 0.5j, 0.4 + 0.95j, 1j])
_AROUND_CRYSTALS = np.append(_BESIDE_CRYSTALS, -_BESIDE_CRYSTALS[::-1].conj())
# One crystal that grows from 0 to 1, and its shaded half.
_PRISM = np.array([-0.17j, 0.76 - 0.19j, 1, 0.76 + 0.19j, 0.17j, -0.17j])
_PRISM_SHADE = np.array([0.02j, 0.7 + 0.02j, 1, 0.76 + 0.19j, 0.17j, 0.02j])
_CLUSTER = (0.85j, -1.85j), (-0.25 + 0.8j, -0.65 - 1.3j), (0.25 + 0.8j, 0.68 - 1.0j)


class _Paints(NamedTuple):
    floor: Color
    shadow: Color | None
    flake: Color | None
    ice: Color
    facets: tuple[Color, Color] | None  # A light one and a dark one.
    side: Color
    joint: Color
    snow: Color
    snow_line: Color
    crystal: tuple[Color, Color]


def _paints(place: Place) -> _Paints:
    if place.look.is_photocopied:
        return _Paints(WHITE, None, None, WHITE, None, WHITE, BLACK, WHITE, BLACK, (WHITE, WHITE))
    if not place.in_color:
        ice, facets, side = grey(0.36), (grey(0.24), grey(0.46)), grey(0.5)
        line, crystal = grey(0.8), (WHITE, grey(0.28))
        return _Paints(WHITE, grey(0.1), None, ice, facets, side, line, WHITE, line, crystal)
    colors, snow, gem = place.skin.colors, detail(place, 0), detail(place, 1)
    return _Paints(
        colors.floor,
        stained(colors.floor, colors.body, 0.3),
        stained(colors.floor, colors.body, 0.6),
        colors.body,
        (blend(colors.body, snow, 0.5), blend(colors.body, colors.shade, 0.5)),
        colors.shade,
        blend(colors.shade, colors.edge, 0.5),
        snow,
        blend(colors.shade, colors.edge, 0.15),
        (blend(gem, snow, 0.7), gem),
    )


def draw(place: Place) -> Layers:
    plan, paints = Plan(place, MASONRY), _paints(place)
    ground, walls = Brush(place), Brush(place)
    body = plan.body(plan.half + walls.edge / 2)
    is_detailed = plan.reach * place.frame.scale >= _LEAST_FOR_DETAIL
    ground.fill(plan.floor, paints.floor)
    if is_detailed and paints.shadow:
        ground.fill(moved(body, _SHADOW).intersection(plan.floor), paints.shadow)
    if paints.flake and place.frame.scale >= _LEAST_FOR_FLAKES and not place.has_signs:
        _drop_flakes(ground, plan, paints)
    _cut_blocks(walls, plan, paints, body, is_detailed=is_detailed)
    if is_detailed or place.in_color:
        _add_snow(walls, plan, paints, body, is_detailed=is_detailed)
    if not paints.facets:  # With no grey, only a dark face tells a wall from a way.
        walls.fill(body.difference(moved(body, -plan.half * _DARK_FACE)), BLACK)
    walls.stroke(body, place.edge_color, walls.edge)
    if is_detailed and not place.has_signs:  # Crystals might be taken for gems to collect.
        _grow_crystals(walls, plan, paints)
    return Layers(ground.items, walls.items)


def _drop_flakes(brush: Brush, plan: Plan, paints: _Paints) -> None:
    """Scatter snowflakes over the floor, by lot, so that they tell nothing about the way."""
    pitch = max(_FLAKE_PITCH, math.sqrt(plan.floor.area / _MOST_FLAKES / 4))
    specks = plan.scattered(plan.floor, pitch * 0.6, 0.4)
    brush.dots(specks, paints.flake, 0.015)
    at = plan.in_the_open(plan.scattered(plan.floor, pitch, 0.3), _FLAKE + 0.02)
    is_fine = plan.place.takes_fine_lines  # If not, a flake's twigs would run together.
    turns = plan.turns(len(at)) * _FLAKE * plan.lots.uniform(0.7 if is_fine else 0.9, 1, len(at))
    brush.stroke(stamped(_FLAKE_FORM if is_fine else _SIXFOLD * [0, 1], at, turns), paints.flake)


def _cut_blocks(
    brush: Brush, plan: Plan, paints: _Paints, body: BaseGeometry, *, is_detailed: bool
) -> None:
    """Draw the walls as blocks, each with a light facet, a dark one and a glint."""
    # A thin wall is darker, so that it is never taken for a way.
    brush.fill(body, paints.ice if is_detailed else blend(paints.ice, paints.side, 0.7))
    blocks = divided(plan.runs, max(_BLOCK, plan.length / _MOST_BLOCKS))
    blocks = blocks.only(blocks.lengths > _BLOCK / 2)
    # On a bend, a straight block would stick out of the wall.
    sides = stamped([-1j, 1j], blocks.middles, blocks.headings * plan.half)
    blocks = blocks.only(is_within(body, sides).all(axis=1))
    # All point down or to the right, so that the light falls on them from one side.
    is_back = (blocks.headings * (1 - 0.8j)).real < 0
    blocks = Stretches(np.where(is_back, *blocks[::-1]), np.where(is_back, *blocks))
    (a, b), aside, count = blocks, blocks.headings * 1j * plan.half, len(blocks.starts)
    near, far = (a + (b - a) * plan.lots.uniform(*span, count) for span in [(0.4, 0.8), (0.3, 0.6)])
    if paints.facets:
        light, dark = paints.facets if is_detailed else (paints.ice, paints.side)
        brush.fill(closed(np.stack([a - aside, near - aside, a + aside], axis=1)), light)
        if is_detailed:
            brush.fill(closed(np.stack([b - aside, b + aside, far + aside], axis=1)), dark)
    if not is_detailed:
        if not paints.facets:
            brush.stroke(np.stack([near - aside, far + aside], axis=1), paints.joint)
        return
    depth = plan.half * _SIDE + brush.edge / 2
    if paints.facets:
        right = facing(body, 1 + 0j)
        brush.fill(panels(right.only(np.abs(right.headings.imag) > 0.8), 0, -depth), paints.side)
    upright = np.abs(blocks.headings.real) < _STEEPEST_SNOW
    shiny = np.append(blocks.middles[upright], plan.scattered(plan.ink, _BLOCK * 0.7))
    glint = paints.snow if paints.facets else BLACK
    brush.stroke(stamped(_GLINTS, shiny, plan.half), glint)
    shown = (upright | bool(paints.facets)) & ~plan.is_an_end(b)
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
        _LINES_TO_AN_ICICLE * brush.fine,
        ledges.lengths.sum() / _MOST_ICICLES,
    )
    drips = divided(joined(ledges), pitch)
    count = len(drips.starts)
    lengths = plan.half * np.resize([1.1, 0.3, 0.7, 1.0, 0.25], count)
    lengths *= plan.lots.uniform(0.8, 1, count) / np.maximum(np.abs(drips.headings.real), 0.7)
    (a, b), low = drips, 1j * depth
    tips = drips.middles + low + 1j * lengths
    neck = (b - a) * 0.2 if is_detailed else 0
    hem = np.stack([b + low, b - neck + low * 1.2, tips, a + neck + low * 1.2, a + low], axis=1)
    is_off = ~is_within(body, hem)
    hem = np.where(is_off, drips.middles[:, None] + low, hem)
    is_on = is_within(body, hem).all(axis=1) & is_within(body, drips.middles + 0.5j * brush.edge)
    a, b, hem = a[is_on], b[is_on], hem[is_on]
    if not is_detailed:
        hem = hem[:, ::2]
    else:
        brush.stroke(hem, paints.snow_line, 2 * brush.fine)
    caps = closed(np.concatenate([np.stack([a, b], axis=1), hem], axis=1))
    brush.fill(caps, paints.snow)
    # A screen would show the seams between the pieces as hairs.
    brush.stroke(np.stack([a, a + low], axis=1), paints.snow)


def _grow_crystals(brush: Brush, plan: Plan, paints: _Paints) -> None:
    size = _CRYSTALS - brush.edge
    at = plan.sites(_CRYSTALS * _AROUND_CRYSTALS)
    if not paints.facets and plan.place.takes_fine_lines:  # The floor has no flakes.
        carved, at = at[::2], at[1::2]
        brush.fill(stamped(_HEXAGON, carved, size + brush.edge / 2), WHITE, BLACK, brush.edge)
        brush.stroke(stamped(_FLAKE_FORM, carved, size * 0.82), BLACK)
    for foot, growth in _CLUSTER:
        prisms = stamped(foot + growth * _PRISM, at, size)
        brush.stroke(prisms, plan.place.edge_color, 2 * brush.edge)
    for foot, growth in _CLUSTER:
        prisms = stamped(foot + growth * _PRISM, at, size)
        brush.fill(prisms, paints.crystal[0], paints.joint, brush.fine)
        brush.fill(stamped(foot + growth * _PRISM_SHADE, at, size), paints.crystal[1])
