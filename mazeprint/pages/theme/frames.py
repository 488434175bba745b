"""A theme's frame, in a page's units: the edges of its band and its ground, and its borders.

An edge is drawn along the x axis. Its body lies below y = 0, and it reaches up to its depth towards
the middle of the page. So the same edge hangs at the top and stands at the foot. A border is given
the frame's width and height, and stays within its depth of the frame's sides.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from mazeprint.pages.theme.forms import (
    Layer,
    disc,
    leaf,
    oval,
    placed,
    polygon,
    rounded,
    stroke,
    union_of,
    vein,
)

_BEYOND = 90  # Units at both ends, so that no end shows.
_BODY = 2000  # Units: deeper than any band.
_GEMS = (0, 1), (22, 0.5)  # In the deco border: each one's distance from the middle, and its size.


class Strip(NamedTuple):
    """The length along which an edge is drawn, with its source of random numbers."""

    width: float
    chance: Random

    def every(self, step: float) -> list[float]:
        """Return places along the strip that are `step` apart, from a random start."""
        start = -_BEYOND - self.chance.uniform(0, step)
        return list(np.arange(start, self.width + _BEYOND + step, step).tolist())

    def body(self, up_to: float = 0) -> BaseGeometry:
        """Return the solid part of the band or ground, with a straight edge at this level."""
        return shapely.box(-_BEYOND, -_BODY, self.width + _BEYOND, up_to)

    def swell(self, length: float, low: float, high: float) -> BaseGeometry:
        """Return a body whose edge rises and falls in waves of this length."""
        x = np.array(self.every(length / 40))
        rise = (1 + np.sin(2 * np.pi * (x / length + self.chance.random()))) / 2
        corners = [x[-1] - 1j * _BODY, x[0] - 1j * _BODY]
        return polygon(np.concatenate([x + 1j * (low + (high - low) * rise), corners]))

    def random(self, low: float, high: float) -> float:
        return self.chance.uniform(low, high)


def _straight_edge(strip: Strip) -> list[Layer]:
    """Return a straight edge with a stripe of the accent."""
    return [Layer(strip.body(5), "accent"), Layer(strip.body(1))]


def _waves_edge(strip: Strip) -> list[Layer]:
    return [Layer(strip.swell(96, 7, 16), "echo"), Layer(strip.swell(96, 0, 9))]


def _hills_edge(strip: Strip) -> list[Layer]:
    return [Layer(strip.swell(310, 3, 20), "echo"), Layer(strip.swell(430, 0, 10))]


def _dunes_edge(strip: Strip) -> list[Layer]:
    return [Layer(strip.swell(190, 7, 20), "echo"), Layer(strip.swell(260, 1, 12))]


def _clouds_edge(strip: Strip) -> list[Layer]:
    """Return an edge of two banks of cloud."""

    def bank(reach: float) -> BaseGeometry:
        """Return a row of round puffs that reaches this level."""
        radii = ((x, strip.random(19, 29)) for x in strip.every(36))
        puffs = (disc(complex(x, reach - r - strip.random(0, 3)), r) for x, r in radii)
        return union_of([strip.body(reach - 11), *puffs])

    return [Layer(bank(18), "echo"), Layer(bank(10))]


def _scallops_edge(strip: Strip) -> list[Layer]:
    """Return a scalloped edge with a pearl in each scallop."""
    places = strip.every(30)
    frill = union_of([strip.body(), *(disc(complex(x, -1), 17) for x in places)])
    body = union_of([strip.body(), *(disc(complex(x, -5.5), 16) for x in places)])
    pearls = union_of(disc(complex(x, 4.5), 2) for x in places)
    return [Layer(frill, "echo"), Layer(body), Layer(pearls, "accent")]


def _bunting_edge(strip: Strip) -> list[Layer]:
    """Return an edge of bright triangular flags."""
    flag = rounded(polygon([-12.5 - 3j, 12.5 - 3j, 21j]), 1)
    places = enumerate(strip.every(28))
    return [*(Layer(placed(flag, x), "bright", n) for n, x in places), Layer(strip.body(1))]


def _drips_edge(strip: Strip) -> list[Layer]:
    """Return an edge that drips like slime."""
    places = (x + strip.random(-6, 6) for x in strip.every(33))
    drips = (stroke([x, complex(x, strip.random(2, 14))], strip.random(9, 12)) for x in places)
    return [Layer(union_of([strip.swell(140, 0, 3), *drips]).buffer(5).buffer(-5))]


def _leaves_edge(strip: Strip) -> list[Layer]:

    def row(step: float, length: float) -> tuple[BaseGeometry, BaseGeometry]:
        """Return a row of leaves in random sizes and directions, and their veins."""
        poses = [
            (complex(x, -10), length * strip.random(0.85, 1), strip.random(58, 122))
            for x in strip.every(step)
        ]
        blades, veins = ([placed(form, *pose) for pose in poses] for form in (leaf(0.27), vein()))
        return union_of(blades), union_of(veins)

    (behind, _), (blades, veins) = row(19, 32), row(24, 27)
    return [
        Layer(behind, "echo"),
        Layer(blades.union(strip.body())),
        Layer(veins.difference(strip.body()), "light"),
    ]


def _checks_edge(strip: Strip) -> list[Layer]:
    """Return an edge like a chequered flag."""
    places = enumerate(strip.every(7))
    squares = union_of(shapely.box(x, n % 2 * 7, x + 7, n % 2 * 7 + 7) for n, x in places)
    return [Layer(strip.body(14), "light"), Layer(squares, "dark"), Layer(strip.body())]


def _lights_edge(strip: Strip) -> list[Layer]:
    """Return an edge hung with a string of coloured bulbs."""
    places, along = strip.every(38), np.linspace(0, 1, 13)
    wire = union_of(stroke(x + 38 * along + 6.5j * np.sin(np.pi * along), 1.2) for x in places)
    caps = union_of(shapely.box(x + 17, 6, x + 21, 10) for x in places)
    bulb = union_of([disc(13.4j, 4.4), disc(19.6j, 1.4)]).convex_hull
    bulbs = [Layer(placed(bulb, x + 19), "bright", n) for n, x in enumerate(places)]
    return [*bulbs, Layer(wire.union(caps), "dark"), Layer(strip.body(1))]


def _orbit_edge(strip: Strip) -> list[Layer]:
    """Return an edge of three long curves that cross."""
    return [
        Layer(strip.swell(520, 9, 17), "accent"),
        Layer(strip.swell(380, 4, 13), "echo"),
        Layer(strip.swell(640, 0, 9)),
    ]


def _spikes_edge(strip: Strip) -> list[Layer]:
    """Return an edge of plates, as on a dinosaur's back."""
    plate = rounded(polygon([-19 - 8j, 19 - 8j, 21j]), 3)
    sizes = enumerate(strip.every(27))
    plates = union_of(placed(plate, x, 0.72 if n % 2 else 1) for n, x in sizes)
    return [Layer(plates, "accent"), Layer(strip.swell(300, 0, 3))]


def _craters_edge(strip: Strip) -> list[Layer]:
    """Return an edge like the moon's surface."""
    rims = [(complex(x, strip.random(1, 3)), strip.random(20, 38)) for x in strip.every(88)]
    craters = union_of(oval(at, width, width / 5.5) for at, width in rims)
    return [
        Layer(strip.swell(170, 11, 20), "echo"),
        Layer(strip.swell(420, 9, 13)),
        Layer(craters, "shade"),
    ]


def _mountains_edge(strip: Strip) -> list[Layer]:
    """Return an edge with peaks behind it."""
    peak = rounded(polygon([-62 - 10j, 62 - 10j, 26j]), 4)
    peaks = (placed(peak, x, strip.random(0.6, 1)) for x in strip.every(58))
    return [Layer(union_of(peaks), "echo"), Layer(strip.swell(360, 0, 7))]


def _grass_edge(strip: Strip) -> list[Layer]:

    def row(height: float) -> BaseGeometry:
        """Return a body with a row of blades of grass, up to this high."""
        blades = []
        for x in strip.every(7):
            length, angle = height * strip.random(0.7, 1), strip.random(68, 112)
            blades.append(placed(leaf(0.17), complex(x, -7), length, angle))
        return union_of([strip.body(), *blades]).buffer(0.6).buffer(-0.6)

    return [Layer(row(27), "echo"), Layer(row(17))]


def _fence_edge(strip: Strip) -> list[Layer]:
    picket = polygon([-3.5 - 2j, 3.5 - 2j, 3.5 + 18j, 23j, -3.5 + 18j])
    rails = (strip.body(top).difference(strip.body(top - 3)) for top in (9, 16))
    fence = union_of([*rails, *(placed(picket, x) for x in strip.every(15))])
    return [Layer(fence.buffer(0.7), "shade"), Layer(fence, "light"), Layer(strip.swell(260, 0, 4))]


def _road_edge(strip: Strip) -> list[Layer]:
    """Return an edge with a road and its dashed line."""
    dashes = union_of(shapely.box(x, 7, x + 18, 9) for x in strip.every(34))
    return [Layer(strip.body(16), "dark"), Layer(dashes, "light"), Layer(strip.body())]


def _battlements_edge(strip: Strip) -> list[Layer]:
    places = strip.every(40)
    merlons = (shapely.box(x, 0, x + 24, 15) for x in places)
    stones = union_of(rounded(shapely.box(x + 6, 1, x + 18, 6), 1.5) for x in places)
    return [Layer(rounded(union_of([strip.body(5), *merlons]), 1.5)), Layer(stones, "shade")]


class Edge(NamedTuple):
    """A function that gives an edge's layers, and how many units it reaches into the page."""

    draw: Callable[[Strip], list[Layer]]
    depth: float
    scenery_level: float = 0  # The level at which pictures stand on it.


EDGES = {
    "straight": Edge(_straight_edge, 5),
    "waves": Edge(_waves_edge, 16),
    "hills": Edge(_hills_edge, 20),
    "dunes": Edge(_dunes_edge, 20),
    "clouds": Edge(_clouds_edge, 18),
    "scallops": Edge(_scallops_edge, 16),
    "bunting": Edge(_bunting_edge, 20),
    "drips": Edge(_drips_edge, 20),
    "leaves": Edge(_leaves_edge, 22),
    "checks": Edge(_checks_edge, 14),
    "lights": Edge(_lights_edge, 21),
    "orbit": Edge(_orbit_edge, 17),
    "spikes": Edge(_spikes_edge, 19),
    "craters": Edge(_craters_edge, 20, scenery_level=9),
    "mountains": Edge(_mountains_edge, 26),
    "grass": Edge(_grass_edge, 20),
    "fence": Edge(_fence_edge, 24),
    "road": Edge(_road_edge, 16, scenery_level=18),
    "battlements": Edge(_battlements_edge, 15),
}


def _in_each_corner(area: BaseGeometry, width: float, height: float) -> BaseGeometry:
    """Mirror an area at the top left into all four corners of the frame."""
    middle = width / 2, height / 2
    return union_of(affinity.scale(area, x, y, origin=middle) for x in (1, -1) for y in (1, -1))


def _both_ways(area: BaseGeometry) -> BaseGeometry:
    """Join what runs along the top from a corner with its mirror image down the side."""
    return area.union(affinity.affine_transform(area, [0, 1, 1, 0, 0, 0]))


def _ring(area: BaseGeometry, weight: float) -> BaseGeometry:
    """Return a line of this weight just inside the area's outline."""
    return area.difference(area.buffer(-weight, join_style="mitre"))


def _inset_rectangle(width: float, height: float, by: float) -> BaseGeometry:
    return shapely.box(by, by, width - by, height - by)


def _lines_border(width: float, height: float) -> list[Layer]:
    """Return a border of a thick line and a thin one."""
    outer, inner = _inset_rectangle(width, height, 0), _inset_rectangle(width, height, 5)
    return [Layer(_ring(outer, 2)), Layer(_ring(inner, 0.9), "accent")]


def _dots_border(width: float, height: float) -> list[Layer]:
    """Return a border of dots, with round corners."""
    line = _inset_rectangle(width, height, 16).buffer(14).boundary
    places = np.linspace(0, line.length, int(line.length / 9), endpoint=False)
    return [Layer(union_of(shapely.buffer(shapely.line_interpolate_point(line, places), 1.6)))]


def _deco_border(width: float, height: float) -> list[Layer]:
    """Return an art deco border, with stepped corners and diamonds at the top and the foot."""

    def cut(by: float, corner: BaseGeometry) -> BaseGeometry:
        """Return the frame inset by so much, with this shape cut out of each corner."""
        return _inset_rectangle(width, height, by) - _in_each_corner(corner, width, height)

    outer = cut(0, shapely.box(-1, -1, 15, 15))
    inner = cut(5, _both_ways(shapely.box(0, 0, 52, 10).union(shapely.box(0, 0, 30, 19))))
    block = _ring(shapely.box(0, 0, 11, 11), 1.2).union(shapely.box(3.5, 3.5, 7.5, 7.5))
    gem = polygon([-13, -5.5j, 13, 5.5j])
    gems = union_of(placed(gem, width / 2 + 5.5j + x, size) for x, size in _GEMS)
    gems = _in_each_corner(gems, width, height)
    gap = gems.convex_hull.envelope.buffer(6)
    return [
        Layer(_ring(outer, 1.8).difference(gap)),
        Layer(union_of([_ring(inner, 0.9).difference(gap), gems]), "accent"),
        Layer(_in_each_corner(block, width, height), "accent"),
    ]


def _sprigs_border(width: float, height: float) -> list[Layer]:
    """Return a border with a flower and two leafy sprigs in each corner."""
    length = min(92, min(width, height) / 3)

    def stem_at(x: float) -> complex:
        """Return the point on a sprig's wavy stem at this distance from the corner."""
        return complex(x, 11 + 1.6 * np.sin(x / 17))

    places = np.arange(22, length, 8.5)
    blades = [
        placed(leaf(0.2), stem_at(x), 16.5 - 5 * x / length, 36 if n % 2 else -36)
        for n, x in enumerate(places)
    ]
    stem = stroke([stem_at(x) for x in np.linspace(20, length, 40)], 0.9)
    tip = placed(leaf(0.2), stem_at(length), 12)
    petals = union_of(placed(leaf(0.3), 11 + 11j, 9.5, 45 + 60 * n) for n in range(6))

    def in_corners(area: BaseGeometry) -> BaseGeometry:
        """Repeat an area along both sides of all four corners."""
        return _in_each_corner(_both_ways(area), width, height)

    ends = in_corners(shapely.box(0, 0, length + 20, 22))
    return [
        Layer(_ring(_inset_rectangle(width, height, 10.5), 0.9).difference(ends)),
        Layer(in_corners(union_of(blades[::2])), "echo"),
        Layer(in_corners(union_of([stem, tip, *blades[1::2]]))),
        Layer(in_corners(petals.difference(disc(11 + 11j, 2.6))), "accent"),
        Layer(in_corners(disc(11 + 11j, 1.6))),
    ]


class Border(NamedTuple):
    """A function that gives a border's layers, and how many units it reaches inward."""

    draw: Callable[[float, float], list[Layer]]
    depth: float


BORDERS = {
    "lines": Border(_lines_border, 6),
    "dots": Border(_dots_border, 4),
    "deco": Border(_deco_border, 18),
    "sprigs": Border(_sprigs_border, 20),
}
