"""Draws walls as a leafy hedge in blossom, on gravel."""

import math
from typing import NamedTuple

import numpy as np

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color
from mazeprint.drawing.colors import blend, grey
from mazeprint.drawing.items import WHITE
from mazeprint.drawing.skins.place import Layers, Place
from mazeprint.drawing.skins.wall_brush import Brush, detail, stained, stamped
from mazeprint.drawing.skins.wall_plan import Plan, divided
from mazeprint.drawing.skins.wall_solids import moved
from mazeprint.support.geometry import Lines, Points

_MOST_CLUMPS = 4400
_MOST_LEAVES = 1500
_MOST_FLECKS = 3000
_MOST_BLOSSOMS = 140
_MOST_GRAINS = 2400
# In cells.
_CLUMP_PITCH = 0.12  # They stand to the left and the right in turn.
_LEAF_PITCH = 0.1
_DRAWN_LEAF_PITCH = 0.2
_BLOSSOM_PITCH = 1.4
_GRAIN_PITCH = 0.17
_SHADOW = 0.06 + 0.09j
_ROUGH = 0.025  # By which a shadow may stray.
# Shares of a wall's half width.
_CORE = 0.8
_CLUMP = 0.48
_LARGEST_CLUMP = 0.72
_LARGEST_CROWN = 0.58
_FACE = 0.78
_RISE = 0.36  # Of the middle of its top.
_LEAF = 0.36
_LEAF_ASIDE = 0.34  # Any further, and a pale leaf would cut the edge.
_FLECK = 0.24
_BLOSSOM = 0.46
_LEAST_CLUMP_PITCH = 2.2  # Points.
_LEAST_FOR_GRAVEL = 19  # Points to a cell.
# Walls whose half width is fewer points than these have no leaves, or no petals.
_LEAST_FOR_LEAVES = 3.2
_LEAST_FOR_DRAWN_LEAVES = 5
_LEAST_FOR_PETALS = 4.5

_HALF_A_LEAF = np.array([-1, -0.68 + 0.4j, -0.2 + 0.56j, 0.4 + 0.42j])
_LEAF_FORM = np.concatenate([_HALF_A_LEAF, [1.1], _HALF_A_LEAF[::-1].conj()])
_AROUND = np.exp(2j * np.pi * np.arange(3) / 3)
_PETALS = 0.6 * np.exp(2j * np.pi * np.arange(5) / 5)


class _Paints(NamedTuple):
    floor: Color
    shadow: Color | None
    grains: tuple[Color, ...]
    face: Color
    top: Color
    leaves: tuple[Color, ...]
    line: Color | None  # Around leaves, where there is no tone to tell them apart.
    petals: tuple[Color, ...]  # None in black, where a flower would look like a gap.
    eye: Color


def _paints(place: Place) -> _Paints:
    if place.look.is_photocopied:
        grains = (BLACK,) if place.takes_fine_lines and not place.has_signs else ()
        return _Paints(WHITE, None, grains, BLACK, WHITE, (WHITE,), BLACK, (), BLACK)
    if not place.in_color:
        face, top, leaves = grey(0.6), grey(0.26), (grey(0.68), grey(0.5), grey(0.1))
        return _Paints(WHITE, grey(0.1), (grey(0.2),), face, top, leaves, None, (), BLACK)
    colors = place.skin.colors
    light, gravel, eye = (detail(place, n) for n in range(3))
    dark = blend(colors.body, colors.shade, 0.45)
    return _Paints(
        colors.floor,
        stained(colors.floor, gravel, 0.3),
        (stained(colors.floor, gravel, 0.45), stained(colors.floor, WHITE, 0.75)),
        colors.shade,
        colors.body,
        (dark, blend(colors.body, light, 0.5), light),
        None,
        tuple(colors.details[3:]) or (eye,),
        eye,
    )


def draw(place: Place) -> Layers:
    plan, paints = Plan(place), _paints(place)
    ground, hedge = Brush(place), Brush(place)
    _lay_gravel(ground, plan, paints)
    _grow_clumps(hedge, plan, paints)
    if plan.half > hedge.fine:
        _add_leaves(hedge, plan, paints)
        _add_blossoms(hedge, plan, paints)
    return Layers(ground.items, hedge.items)


def _lay_gravel(brush: Brush, plan: Plan, paints: _Paints) -> None:
    brush.fill(plan.floor, paints.floor)
    if plan.place.frame.scale < _LEAST_FOR_GRAVEL:
        return
    if paints.shadow:
        shadow = moved(plan.body(plan.reach * 0.85).simplify(_ROUGH), _SHADOW)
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
    least = _LEAST_CLUMP_PITCH / plan.place.frame.scale
    pitch = max(_CLUMP_PITCH, least, plan.length / _MOST_CLUMPS)
    size = min(_LARGEST_CLUMP, _CLUMP * pitch / _CLUMP_PITCH)
    core = _CORE * (_CLUMP / size) ** 0.1
    along, ends = divided(plan.lines, pitch), plan.ends
    count = len(along.starts)
    sides = 1j * along.headings * np.resize([1, -1], count) * lots.uniform(0.75, 1, count)
    feet = along.middles + (along.stops - along.starts) * lots.uniform(-0.3, 0.3, count)
    # Small clumps stand all round a wall's end. Large ones leave no room for more.
    around = _AROUND if size < _LARGEST_CLUMP else _AROUND[:0]
    asides = np.append(sides, np.outer(plan.turns(len(ends)), around))
    clumps = np.append(feet, np.repeat(ends, len(around))) + asides * half * (1 - size)
    for color, more in (edge, brush.edge), (paints.face, 0):
        brush.fill(plan.ink, color)
        brush.stroke(plan.lines, color, 2 * (core * half + more))
        brush.dots(clumps, color, size * half + more)
    # On the near side a clump's crown sits higher, so that the face shows below it.
    crown = min(size, _LARGEST_CROWN)
    lift = min(_FACE, max(size, 1 - size + core) - crown)  # Any higher, and it would cut the edge.
    crowns = clumps - 1j * half * lift * np.clip(asides.imag * 1.4, 0, 1)
    brush.fill(plan.ink, paints.top)
    high_core = Lines(plan.lines.points - 1j * _RISE * half, plan.lines.lengths)
    brush.stroke(high_core, paints.top, 2 * (core - _RISE) * half)
    brush.dots(crowns, paints.top, crown * half)


def _spots(plan: Plan, pitch: float, aside: float, unevenness: float = 0.3) -> Points:
    """Return places on top of the hedge, to its left and right in turn."""
    along = divided(plan.lines, min(pitch, _LEAF_PITCH))
    step = max(1.0, pitch / _LEAF_PITCH)
    picks = np.arange(0, len(along.starts) - step, step)
    along = along.only((picks + plan.lots.random(len(picks)) * unevenness * step).astype(int))
    sides = 1j * along.headings * np.resize([1, -1], len(picks))
    spots = along.middles + plan.half * (
        aside * (sides.real + 0.3j * sides.imag) - 1j * _RISE * np.abs(sides.imag)
    )
    return np.append(spots, plan.scattered(plan.ink, math.sqrt(pitch * plan.half * 2)))


def _add_leaves(brush: Brush, plan: Plan, paints: _Paints) -> None:
    points = plan.half * plan.place.frame.scale
    if points < (_LEAST_FOR_DRAWN_LEAVES if paints.line else _LEAST_FOR_LEAVES):
        spots = _spots(plan, max(_DRAWN_LEAF_PITCH, plan.length / _MOST_FLECKS), 0.25)
        if paints.line:  # A fleck stands for a leaf.
            turns = plan.turns(len(spots)) * plan.half * _FLECK
            brush.stroke(stamped([-1, 1], spots, turns), paints.line)
        else:
            brush.dots(spots, paints.leaves[-1], plan.half * _FLECK)
        return
    pitch = max(_DRAWN_LEAF_PITCH if paints.line else _LEAF_PITCH, plan.length / _MOST_LEAVES)
    spots = _spots(plan, pitch, _LEAF_ASIDE)
    count = len(spots)
    # They lean upward, as growing leaves do.
    turns = -1j * np.exp(1j * np.resize([1, -1], count) * plan.lots.uniform(0.4, 1.3, count))
    turns *= plan.half * _LEAF * plan.lots.uniform(0.85, 1.05, count)
    # Neighbours are in different layers, since two in one would cancel where they overlap.
    for layer in range(3):
        at, turn = spots[layer::3], turns[layer::3]
        color = paints.leaves[layer % len(paints.leaves)]
        brush.fill(stamped(_LEAF_FORM, at, turn), color, paints.line, brush.fine)
        if points >= 2 * _LEAST_FOR_DRAWN_LEAVES:
            brush.stroke(stamped([-1, 0.25], at, turn), paints.line or paints.top)


def _add_blossoms(brush: Brush, plan: Plan, paints: _Paints) -> None:
    radius, kinds = plan.half * _BLOSSOM, len(paints.petals)
    if not kinds:
        return
    spots = _spots(plan, max(_BLOSSOM_PITCH, plan.length / _MOST_BLOSSOMS), 0.05, unevenness=0.8)
    # Among signs, a flower might be taken for something to collect.
    if plan.place.has_signs or plan.half * plan.place.frame.scale < _LEAST_FOR_PETALS:
        for kind, color in enumerate(paints.petals):
            brush.dots(spots[kind::kinds], color, radius * (0.5 if plan.place.has_signs else 1))
        return
    petals = stamped(_PETALS, spots, radius * plan.turns(len(spots)))
    for kind, color in enumerate(paints.petals):
        brush.dots(petals[kind::kinds].ravel(), color, 0.42 * radius)
    brush.dots(spots, paints.eye, 0.3 * radius)
