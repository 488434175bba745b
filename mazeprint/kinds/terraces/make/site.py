"""Chooses the landings that fill a box or a shape, by where each falls on the page."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from mazeprint.grids.grid import Groups
from mazeprint.kinds.terraces import lattice as lt
from mazeprint.kinds.terraces.lattice import Lattice, Place, around, beside, column_of, row_of
from mazeprint.kinds.terraces.make.hill import Hill
from mazeprint.shapes.outline import outline
from mazeprint.shapes.shape import RECTANGLE, Shape
from mazeprint.support.geometry import Box, point_array

_SMALL_AND_LARGE = 14, 50  # Corridors along a box's side. Each pair below is for those two.
_VERGE = 0.14, 0.55  # Corridors of ground beside a wall, like the next two.
_PLINTH = 0.3, 1.2
_SKY = 2.3, 4.2
_SHOULDERS = 0.06, 0.24  # The share of the width that each top corner loses...
_FOOTHILLS = 0.0, 0.16  # ...and each bottom corner.
_SLOPE = 0.62  # Of those corners' edges.
_HAIR = 0.05  # Corridors.
_OF_A_SHAPE = 0.8  # The share of its landings that must hang together.
_FEWEST_LANDINGS = 16
_LANDINGS_A_COURT = 40
_FEWEST_FOR_A_COURT = 60  # Landings. A smaller maze needs them all.
_COURTS_APART = 3  # Steps.
_GATE_PLAY = 0.75  # Corridors by which a gate may fall short of the furthest.
_OFF_THE_MIDDLE = 0.3  # Of the width, at which a gate is best.
_UP_A_SIDE = 0.3  # The share of a side's landings among which its gate is drawn.

Levels = dict[Place, int]


class Gate(NamedTuple):
    """A landing at which the way starts or ends."""

    place: Place
    level: int
    leads_to: Place | None  # Its only neighbour, or None if it may have any.
    outward: complex


@dataclass(frozen=True)
class Site:
    """The landings of one maze, before any passage is carved."""

    box: Box
    lattice: Lattice
    hill: Hill
    levels: Levels
    courts: list[Place]  # Left open among the landings.
    start: Gate
    finish: Gate
    verge: float
    plinth: float

    def can_join(self, first: Place, second: Place) -> bool:
        """Whether a walkway or a stair may lead between these two neighbours."""
        pair = {first, second}
        gates = (g for g in (self.start, self.finish) if g.leads_to and g.place in pair)
        return _is_a_step(self.levels, first, second) and all(g.leads_to in pair for g in gates)


def lay_out(box: Box, shape: Shape, gap: float, at_sides: bool, rng: Random) -> Site | None:
    """Return landings that fill the shape in this box, or None if it is too small or too thin."""
    verge, plinth, sky = (by_size(box, pair) for pair in (_VERGE, _PLINTH, _SKY))
    edge = lt.WIDTH + 2 * lt.ACROSS * verge + _HAIR
    columns, gap = _columns_and_gap(box.width - 2 * edge, gap)
    unplaced = Lattice(gap, 0j)
    # A gate's landing lies a row and a stair beyond the others.
    to_a_gate = unplaced.pitch / 2 + lt.WALL * unplaced.rise + lt.SIDE / 2 + _HAIR
    body = box.inset(edge, max(sky, to_a_gate), edge, to_a_gate + verge + plinth)
    left = box.centre.real - (columns - 1) * unplaced.pitch * lt.ACROSS / 2
    lattice = Lattice(gap, complex(round(left, 3), round(body.bottom, 3)))
    rows = int(2 * body.height / lattice.pitch) + 1
    hill = Hill(columns, rows, rng)
    places = [((r + c) // 2, (r - c) // 2) for r in range(rows) for c in range(r % 2, columns, 2)]
    points = point_array([lattice.point(place, hill.level(place)) for place in places])
    is_inside = shapely.dwithin(_region(shape, body, box), points, _HAIR).tolist()
    inside = {p: hill.level(p) for p, is_in in zip(places, is_inside, strict=True) if is_in}
    levels = _largest_piece(inside)
    if len(levels) < max(_FEWEST_LANDINGS, _OF_A_SHAPE * len(inside)):
        return None
    courts = _courts(levels, rng)
    levels = _largest_piece({p: level for p, level in levels.items() if p not in courts})
    if at_sides:
        start, finish = _gate_at_a_side(levels, -1, rng), _gate_at_a_side(levels, 1, rng)
    else:
        side = rng.choice((-1, 1))
        ends = [list(_gates_beyond(levels, climb)) for climb in (-lt.WALL, lt.WALL)]
        if not all(ends):
            return None
        start = _furthest(ends[0], lattice, side, rng)
        finish = _furthest(ends[1], lattice, -side, rng)
    levels |= {start.place: start.level, finish.place: finish.level}
    return Site(box, lattice, hill, levels, courts, start, finish, verge, plinth)


def by_size(box: Box, small_and_large: tuple[float, float]) -> float:
    """Return a measure for this box, given those for a small box and a large one."""
    return float(np.interp(math.sqrt(box.width * box.height), _SMALL_AND_LARGE, small_and_large))


def _columns_and_gap(width: float, gap: float) -> tuple[int, float]:
    """Return the columns that span this width, and the gap near the wanted one that does it."""
    length = width / lt.ACROSS
    steps = min(round(length / (lt.SIDE + gap)), int(length / (lt.SIDE + lt.LEAST_GAP)))
    own = math.floor(1000 * (length / steps - lt.SIDE)) / 1000
    return steps + 1, min(lt.MOST_GAP, max(lt.LEAST_GAP, own))


def _region(shape: Shape, body: Box, box: Box) -> BaseGeometry:
    """Return the area for the landings' middles. A rectangle loses its corners to the scenery."""
    if shape != RECTANGLE:
        own = Box(*outline(shape).bounds)
        scale = min(body.width / own.width, body.height / own.height)
        shift = body.centre - scale * own.centre
        matrix = [scale, 0, 0, scale, shift.real, shift.imag]
        return affinity.affine_transform(outline(shape), matrix)
    side = min(body.width, body.height)
    top, bottom = (side * by_size(box, pair) for pair in (_SHOULDERS, _FOOTHILLS))
    half = [
        (top, body.top),
        (0, body.top + _SLOPE * top),
        (0, body.bottom - _SLOPE * bottom),
        (bottom, body.bottom),
    ]
    right = [(body.right - x, y) for x, y in reversed(half)]
    return shapely.Polygon([(body.left + x, y) for x, y in half] + right)


def _is_a_step(levels: Mapping[Place, int], first: Place, second: Place) -> bool:
    return second in levels and abs(levels[first] - levels[second]) <= lt.STEEPEST


def _largest_piece(levels: Levels) -> Levels:
    """Return the most landings that walkways and stairs could join."""
    places = list(levels)
    numbers = {place: number for number, place in enumerate(places)}
    pairs = ((p, q) for p in places for q in beside(p) if _is_a_step(levels, p, q))
    pieces = Groups(len(places), ((numbers[p], numbers[q]) for p, q in pairs)).members()
    return {places[n]: levels[places[n]] for n in max(pieces, key=len, default=[])}


def _courts(levels: Levels, rng: Random) -> list[Place]:
    """Return a few places well inside and well apart, at which no landing is to stand."""
    if len(levels) < _FEWEST_FOR_A_COURT:
        return []
    inner = [place for place in levels if all(other in levels for other in around(place))]
    courts, taken = list[Place](), set[Place]()
    for place in rng.sample(inner, len(inner)):
        if place not in taken and len(courts) < len(levels) // _LANDINGS_A_COURT:
            courts.append(place)
            taken.update(around(place, _COURTS_APART))
    return courts


def _gate_at_a_side(levels: Levels, side: int, rng: Random) -> Gate:
    """Return a landing low on the left for a `side` of -1, or high on the right for 1."""
    furthest = max(side * column_of(place) for place in levels)
    rim = [place for place in levels if side * column_of(place) == furthest]
    rim.sort(key=lambda place: -side * row_of(place))
    place = rng.choice(rim[: math.ceil(_UP_A_SIDE * len(rim))])
    return Gate(place, levels[place], None, complex(side))


def _furthest(gates: list[Gate], lattice: Lattice, side: int, rng: Random) -> Gate:
    """Return one of the gates that lie furthest out: to the left for a `side` of -1, if it can."""
    points = [lattice.point(gate.place, gate.level) for gate in gates]
    span = Box.bounding(np.array(points))
    aim = span.centre.real + side * span.width * rng.uniform(0, _OFF_THE_MIDDLE)
    furthest = span.top if gates[0].outward.imag < 0 else span.bottom
    far = [n for n, point in enumerate(points) if abs(point.imag - furthest) < _GATE_PLAY]
    return gates[min(far, key=lambda n: abs(points[n].real - aim))]


def _gates_beyond(levels: Levels, climb: int) -> Iterator[Gate]:
    """Yield new landings that neither hide nor are hidden: up a stair of so many levels at the
    back, or if `climb` is negative, down one at the front."""
    back, last = 1 if climb > 0 else -1, dict[int, Place]()
    for place in sorted(levels, key=lambda place: back * row_of(place)):
        last[column_of(place)] = place
    for place in last.values():
        level = levels[place] + climb
        for own in (place[0] + back, place[1]), (place[0], place[1] + back):
            near = (last.get(column_of(own) + aside, place) for aside in (-1, 0, 1))
            if min(last) <= column_of(own) <= max(last) and all(
                back * (row_of(own) - row_of(other)) > 0 and back * (level - levels[other]) >= 0
                for other in near
            ):
                yield Gate(own, level, place, complex(0, -back))
