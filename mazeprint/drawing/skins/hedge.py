"""Draws walls as a leafy hedge in blossom, on gravel."""

import math
from typing import NamedTuple

import numpy as np

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color
from mazeprint.drawing.colors import blend
from mazeprint.drawing.items import WHITE
from mazeprint.drawing.skins.place import Layers, Place
from mazeprint.drawing.skins.wall_brush import Brush, detail, grey, stamped
from mazeprint.drawing.skins.wall_plan import Plan, divided, is_within
from mazeprint.drawing.skins.wall_solids import moved
from mazeprint.support.geometry import Lines, Points

_MOST_CLUMPS = 6000
_MOST_LEAVES = 3000
_MOST_BLOSSOMS = 170
_MOST_GRAINS = 4500
# In cells.
_CLUMP_PITCH = 0.115  # They stand to the left and the right in turn.
_LEAF_PITCH = 0.1
_DRAWN_LEAF_PITCH = 0.17
_BLOSSOM_PITCH = 1.25
_GRAIN_PITCH = 0.17
_SHADOW = 0.06 + 0.09j
# Shares of a wall's half width.
_CORE = 0.52
_CLUMP = 0.68
_CROWN = 0.6
_FACE = 0.62
_LEAF = 0.6
_BLOSSOM = 0.78
# Cells of fewer points than these have no leaves, or no petals.
_LEAST_FOR_LEAVES = 19
_LEAST_FOR_DRAWN_LEAVES = 27
_LEAST_FOR_PETALS = 21

_HALF_A_LEAF = np.array([-1, -0.68 + 0.4j, -0.2 + 0.56j, 0.4 + 0.42j])
_LEAF_FORM = np.concatenate([_HALF_A_LEAF, [1.1], _HALF_A_LEAF[::-1].conj()])
_PETALS = 0.6 * np.exp(2j * np.pi * np.arange(5) / 5)


class _Paints(NamedTuple):
    floor: Color
    shadow: Color | None
    grains: tuple[Color, ...]
    face: Color
    top: Color
    leaves: tuple[Color, ...]
    line: Color | None  # Around leaves and petals, where there is no colour to tell them apart.
    petals: tuple[Color, ...]
    eye: Color


def _paints(place: Place) -> _Paints:
    if place.look.is_photocopied:
        grains = (BLACK,) if place.takes_fine_lines and not place.has_signs else ()
        return _Paints(WHITE, None, grains, WHITE, WHITE, (WHITE,), BLACK, (WHITE,), BLACK)
    if not place.in_color:
        face, top, grains = grey(0.48), grey(0.2), (grey(0.22),)
        return _Paints(WHITE, grey(0.1), grains, face, top, (WHITE,), BLACK, (WHITE,), BLACK)
    colors = place.skin.colors
    light, gravel, eye = (detail(place, n) for n in range(3))
    dark = blend(colors.body, colors.shade, 0.6)
    return _Paints(
        colors.floor,
        blend(colors.floor, gravel, 0.3),
        (blend(colors.floor, gravel, 0.45), blend(colors.floor, WHITE, 0.75)),
        colors.shade,
        colors.body,
        (dark, blend(colors.body, light, 0.5), light),
        None,
        tuple(colors.details[3:]) or (colors.floor,),
        eye,
    )


def draw(place: Place) -> Layers:
    plan, paints = Plan(place), _paints(place)
    ground, hedge = Brush(place), Brush(place)
    _lay_gravel(ground, plan, paints)
    _grow_clumps(hedge, plan, paints)
    blossoms = _spots(plan, max(_BLOSSOM_PITCH, plan.length / _MOST_BLOSSOMS), 0.15, unevenness=0.8)
    _add_leaves(hedge, plan, paints, blossoms)
    _add_blossoms(hedge, plan, paints, blossoms)
    return Layers(ground.items, hedge.items)


def _lay_gravel(brush: Brush, plan: Plan, paints: _Paints) -> None:
    brush.fill(plan.floor, paints.floor)
    if plan.place.frame.scale < _LEAST_FOR_LEAVES:
        return
    if paints.shadow:
        shadow = moved(plan.body(plan.reach * 0.85), _SHADOW)
        brush.fill(shadow.intersection(plan.floor), paints.shadow)
    pitch = max(_GRAIN_PITCH, math.sqrt(plan.floor.area / _MOST_GRAINS))
    if paints.grains == (BLACK,):
        brush.dots(plan.scattered(plan.floor, 2.2 * pitch, 0.5), BLACK, brush.fine / 2)
        return
    for color in paints.grains:
        brush.dots(plan.scattered(plan.floor, 1.3 * pitch, 0.6), color, 0.011)
        brush.dots(plan.scattered(plan.floor, 2.6 * pitch, 0.6), color, 0.02)


def _grow_clumps(brush: Brush, plan: Plan, paints: _Paints) -> None:
    """Draw the hedge as round clumps on a core: its edge, its shaded face, and then its top."""
    half, lots, edge = plan.half, plan.lots, plan.place.edge_color
    along = divided(plan.lines, max(_CLUMP_PITCH, plan.length / _MOST_CLUMPS))
    count = len(along.starts)
    sides = 1j * along.headings * np.resize([1, -1], count)
    stops = np.cumsum(plan.lines.lengths)
    ends, _ = np.unique(plan.lines.points[np.append(0, [stops - 1, stops % stops[-1]])]), None
    asides = np.append(sides * lots.uniform(0.6, 1, count), plan.turns(len(ends)) * 0.6)
    feet = np.append(along.middles + along.lengths * along.headings * _wobble(plan, count), ends)
    clumps = feet + asides * half * (1 - _CLUMP)
    # A crown sits high on its clump, and higher still on the near side, where the face shows.
    crowns = clumps - 1j * half * (_CLUMP - _CROWN + _FACE * np.clip(asides.imag * 1.3, 0, 1))
    high_core = Lines(plan.lines.points - 0.2j * half, plan.lines.lengths)
    for color, more in (edge, brush.edge), (paints.face, 0):
        brush.fill(plan.ink, color)
        brush.stroke(plan.lines, color, 2 * (_CORE * half + more))
        brush.dots(clumps, color, _CLUMP * half + more)
    brush.fill(plan.ink, paints.top)
    if paints.face == WHITE and plan.place.frame.scale >= _LEAST_FOR_DRAWN_LEAVES:
        low = clumps[asides.imag > 0.3]
        hatching = np.array([0.1j, 0.66j]) + np.array([[-0.3], [0.3]])
        brush.stroke(stamped(hatching, low, half), edge)
    brush.stroke(high_core, paints.top, 2 * (_CORE - 0.2) * half)
    brush.dots(crowns, paints.top, _CROWN * half)


def _wobble(plan: Plan, count: int) -> np.ndarray:
    return plan.lots.uniform(-0.25, 0.25, count)


def _spots(plan: Plan, pitch: float, aside: float, unevenness: float = 0.3) -> Points:
    """Return places on top of the hedge, to its left and right in turn."""
    along = divided(plan.lines, min(pitch, _LEAF_PITCH))
    step = max(1.0, pitch / _LEAF_PITCH)
    picks = np.arange(0, len(along.starts) - step, step)
    along = along.only((picks + plan.lots.random(len(picks)) * unevenness * step).astype(int))
    sides = 1j * along.headings * np.resize([1, -1], len(picks))
    spots = along.middles + plan.half * (aside * sides - 0.2j * np.abs(sides.imag))
    return np.append(spots, plan.scattered(plan.ink, math.sqrt(pitch * plan.half * 2)))


def _add_leaves(brush: Brush, plan: Plan, paints: _Paints, blossoms: Points) -> None:
    scale = plan.place.frame.scale
    if scale < (_LEAST_FOR_DRAWN_LEAVES if paints.line else _LEAST_FOR_LEAVES):
        spots = _spots(plan, max(3 * _LEAF_PITCH, plan.length / _MOST_LEAVES), 0.3)
        color = BLACK if paints.top == WHITE else paints.leaves[-1]
        if color != BLACK or scale >= _LEAST_FOR_LEAVES:
            brush.dots(spots, color, 0 if color == BLACK else plan.half * 0.32)
        return
    pitch = max(_DRAWN_LEAF_PITCH if paints.line else _LEAF_PITCH, plan.length / _MOST_LEAVES)
    spots = _spots(plan, pitch, 0.25 if paints.line else 0.36)
    count = len(spots)
    # They lean upward, as growing leaves do.
    turns = -1j * np.exp(1j * np.resize([1, -1], count) * plan.lots.uniform(0.4, 1.3, count))
    turns *= plan.half * _LEAF * plan.lots.uniform(0.85, 1.1, count)
    # Neighbours are in different layers, since two in one would cancel where they overlap.
    for layer in range(3):
        at, turn = spots[layer::3], turns[layer::3]
        color = paints.leaves[layer % len(paints.leaves)]
        brush.fill(stamped(_LEAF_FORM, at, turn), color, paints.line, brush.fine)
        if scale >= 2 * _LEAST_FOR_DRAWN_LEAVES:
            brush.stroke(stamped([-1, 0.25], at, turn), paints.line or paints.top)


def _add_blossoms(brush: Brush, plan: Plan, paints: _Paints, spots: Points) -> None:
    radius, kinds = plan.half * _BLOSSOM, len(paints.petals)
    # Among signs, a flower might be taken for something to collect.
    if plan.place.has_signs or plan.place.frame.scale < _LEAST_FOR_PETALS:
        for kind, color in enumerate(paints.petals if plan.place.in_color else ()):
            brush.dots(spots[kind::kinds], color, radius * (0.3 if plan.place.has_signs else 0.7))
        return
    petals = stamped(_PETALS, spots, radius * plan.turns(len(spots)))
    brush.dots(petals.ravel(), paints.line or paints.face, 0.42 * radius + brush.fine)
    for kind, color in enumerate(paints.petals):
        brush.dots(petals[kind::kinds].ravel(), color, 0.42 * radius)
    brush.dots(spots, paints.eye, 0.3 * radius)
