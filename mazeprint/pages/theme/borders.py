"""Lines and ornaments that go all round a page.

Each is given the frame's width and height in a page's units, and stays within its depth of them.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from mazeprint.pages.theme.forms import Layer, disc, leaf, placed, polygon, stroke, together

_GEMS = (0, 1), (22, 0.5)  # In the deco border: each one's distance from the middle, and its size.


def _in_each_corner(area: BaseGeometry, width: float, height: float) -> BaseGeometry:
    """Mirror an area at the top left into all four corners of the frame."""
    middle = width / 2, height / 2
    return together(affinity.scale(area, x, y, origin=middle) for x in (1, -1) for y in (1, -1))


def _both_ways(area: BaseGeometry) -> BaseGeometry:
    """Join what runs along the top from a corner with its mirror image down the side."""
    return area.union(affinity.affine_transform(area, [0, 1, 1, 0, 0, 0]))


def _ring(area: BaseGeometry, weight: float) -> BaseGeometry:
    """Return a line of this weight just inside the area's outline."""
    return area.difference(area.buffer(-weight, join_style="mitre"))


def _inset_rectangle(width: float, height: float, by: float) -> BaseGeometry:
    return shapely.box(by, by, width - by, height - by)


def _lines(width: float, height: float) -> list[Layer]:
    """Return a border of a thick line and a thin one."""
    outer, inner = _inset_rectangle(width, height, 0), _inset_rectangle(width, height, 5)
    return [Layer(_ring(outer, 2)), Layer(_ring(inner, 0.9), "accent")]


def _dots(width: float, height: float) -> list[Layer]:
    """Return a border of dots, with round corners."""
    line = _inset_rectangle(width, height, 16).buffer(14).boundary
    places = np.linspace(0, line.length, int(line.length / 9), endpoint=False)
    return [Layer(together(shapely.buffer(shapely.line_interpolate_point(line, places), 1.6)))]


def _deco(width: float, height: float) -> list[Layer]:
    """Return an art deco border, with stepped corners and diamonds at the top and the foot."""

    def cut(by: float, corner: BaseGeometry) -> BaseGeometry:
        """Return the frame inset by so much, with this shape cut out of each corner."""
        return _inset_rectangle(width, height, by).difference(
            _in_each_corner(corner, width, height)
        )

    outer = cut(0, shapely.box(-1, -1, 15, 15))
    inner = cut(5, _both_ways(shapely.box(0, 0, 52, 10).union(shapely.box(0, 0, 30, 19))))
    block = _ring(shapely.box(0, 0, 11, 11), 1.2).union(shapely.box(3.5, 3.5, 7.5, 7.5))
    gem = polygon([-13, -5.5j, 13, 5.5j])
    gems = together(placed(gem, width / 2 + 5.5j + x, size) for x, size in _GEMS)
    gems = _in_each_corner(gems, width, height)
    gap = gems.convex_hull.envelope.buffer(6)
    return [
        Layer(_ring(outer, 1.8).difference(gap)),
        Layer(together([_ring(inner, 0.9).difference(gap), gems]), "accent"),
        Layer(_in_each_corner(block, width, height), "accent"),
    ]


def _sprigs(width: float, height: float) -> list[Layer]:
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
    petals = together(placed(leaf(0.3), 11 + 11j, 9.5, 45 + 60 * n) for n in range(6))

    def in_corners(area: BaseGeometry) -> BaseGeometry:
        """Repeat an area along both sides of all four corners."""
        return _in_each_corner(_both_ways(area), width, height)

    ends = in_corners(shapely.box(0, 0, length + 20, 22))
    return [
        Layer(_ring(_inset_rectangle(width, height, 10.5), 0.9).difference(ends)),
        Layer(in_corners(together(blades[::2])), "echo"),
        Layer(in_corners(together([stem, tip, *blades[1::2]]))),
        Layer(in_corners(petals.difference(disc(11 + 11j, 2.6))), "accent"),
        Layer(in_corners(disc(11 + 11j, 1.6))),
    ]


class Border(NamedTuple):
    """A function that gives a border's layers, and how many units it reaches inward."""

    draw: Callable[[float, float], list[Layer]]
    depth: float


BORDERS = {
    "lines": Border(_lines, 6),
    "dots": Border(_dots, 4),
    "deco": Border(_deco, 18),
    "sprigs": Border(_sprigs, 20),
}
