"""The forms from which a look builds its scenery and the ornaments on its walls.

Scenery stands at 0, is up to 100 high, and has y growing upward. An ornament is 100 across its
wall, and has y growing downward from the walkway, or with `is_at_the_foot` upward from the ground.
"""

import cmath
import math
from collections.abc import Sequence
from typing import NamedTuple

from mazeprint.kinds.terraces.draw.paints import Paint, Palette

_TILT = 0.42  # The height of a level circle on the page, over its width.
_DEGREES_A_POINT = 15  # Along an arc.
_SHADED_FROM = -65  # Degrees round a drum, where 0 is its right side and -90 its front.

Ring = list[complex]
Tones = tuple[Paint, Paint]  # In the light, and in the shade.
WALL_TONES = Paint.LIT, Paint.SHADE
PALE_TONES = Paint.PALE, Paint.LIT
ACCENT_TONES = Paint.ACCENT, Paint.ACCENT_SHADE
LEAF_TONES = Paint.LEAF, Paint.LEAF_SHADE


class Part(NamedTuple):
    """Rings of one paint that do not overlap, or with no paint, lines."""

    paint: Paint | None
    rings: Sequence[Ring]
    is_outlined: bool = True


Figure = list[Part]


class Ornament(NamedTuple):
    """What one stretch of wall may have. LIT, SHADE and PALE get darker on a shaded wall."""

    parts: Figure
    is_at_the_foot: bool = False


class Architecture(NamedTuple):
    """All that makes one look of terraces itself."""

    palette: Palette
    trim: Figure  # Under the edge of every level walkway.
    ornaments: Sequence[Ornament | None]  # Drawn by lot. None is a bare wall.
    towers: Sequence[Figure]  # On the skyline.
    gardens: Sequence[Figure]  # In front, and in the courts.


def line(*xy: float) -> Ring:
    """Return the points that these numbers give in pairs."""
    return [complex(x, y) for x, y in zip(xy[::2], xy[1::2], strict=True)]


def closed(points: Ring) -> Ring:
    return [*points, points[0]]


def ring(*xy: float) -> Ring:
    return closed(line(*xy))


def oblong(left: float, low: float, right: float, high: float) -> Ring:
    return ring(left, low, right, low, right, high, left, high)


def arc(middle: complex, wide: float, high: float, first: float = 0, last: float = 360) -> Ring:
    """Return points along an ellipse with these two radii, between two angles in degrees."""
    count = max(2, round(abs(last - first) / _DEGREES_A_POINT))
    angles = (math.radians(first + (last - first) * n / count) for n in range(count + 1))
    return [middle + complex(wide * math.cos(a), high * math.sin(a)) for a in angles]


def rim(middle: complex, radius: float, first: float = 0, last: float = 360) -> Ring:
    """Return points along a level circle, which is seen at an angle."""
    return arc(middle, radius, _TILT * radius, first, last)


def arch(middle: float, radius: float, sill: float, spring: float) -> Ring:
    """Return an opening from its sill to where its round head springs, and over that head."""
    head = arc(complex(middle, spring), radius, math.copysign(radius, spring - sill), 0, 180)
    return closed([complex(middle + radius, sill), *head[::2], complex(middle - radius, sill)])


def turned(figure: Figure, degrees: float, to: complex = 0, scale: float = 1) -> Figure:
    """Return a figure that is turned and scaled about 0, and then moved."""
    factor = cmath.rect(scale, math.radians(degrees))
    return [
        part._replace(rings=[[to + factor * point for point in own] for own in part.rings])
        for part in figure
    ]


def shaded(whole: Ring, dark: Ring, tones: Tones) -> Figure:
    """Return an outlined form with a part of it in the shade."""
    fills = Part(tones[0], [closed(whole)], False), Part(tones[1], [closed(dark)], False)
    return [*fills, Part(None, [closed(whole)])]


def drum(radius: float, low: float, high: float, tones: Tones = WALL_TONES) -> Figure:
    """Return an upright cylinder with its lid."""

    def side(first: float) -> Ring:
        return rim(1j * low, radius, first, 0) + rim(1j * high, radius, 0, first)

    return [
        *shaded(side(-180), side(_SHADED_FROM), tones),
        Part(tones[0], [rim(1j * high, radius)]),
    ]


def cone(radius: float, low: float, tip: float, tones: Tones) -> Figure:
    whole, dark = ([*rim(1j * low, radius, first, 0), 1j * tip] for first in (-180, _SHADED_FROM))
    return shaded(whole, dark, tones)


def dome(radius: float, low: float, tones: Tones) -> Figure:
    whole = arc(1j * low, radius, radius, 0, 180) + rim(1j * low, radius, -180, 0)
    lean = math.cos(math.radians(_SHADED_FROM))
    seam = arc(1j * low, radius * lean, radius, 90, 0)
    dark = arc(1j * low, radius, radius, 0, 90) + seam + rim(1j * low, radius, _SHADED_FROM, 0)
    return shaded(whole, dark, tones)


def block(half: float, low: float, high: float, tones: Tones = WALL_TONES) -> Figure:
    """Return a square block that stands corner on, as the terraces do."""
    dip = half / math.sqrt(3)
    left, right = (ring(0, low - dip, x, low, x, high, 0, high - dip) for x in (-half, half))
    lid = ring(0, high - dip, half, high, 0, high + dip, -half, high)
    return [Part(tones[0], [left]), Part(tones[1], [right]), Part(Paint.PALE, [lid])]


def fir(tones: Tones) -> Figure:
    tiers = cone(27, 22, 62, tones) + cone(21, 44, 80, tones) + cone(14, 65, 97, tones)
    return [Part(Paint.OPENING, [oblong(-4, -2, 4, 14)]), *tiers]
