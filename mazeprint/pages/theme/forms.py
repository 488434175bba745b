"""The forms that a theme is drawn with: plain ones, and the specks that drift on a page."""

import cmath
import math
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from mazeprint.config.values import Color
from mazeprint.shapes.outline import star
from mazeprint.support.geometry import Points, shapely_point, to_xy

# body is the colour of the band or the ground, echo a paler one, and shade a darker one.
Paint = Literal["body", "echo", "shade", "light", "dark", "accent", "bright"]

_SKY = (0.15, 0.55, 0.9)
_SLATE = (0.0, 0.1, 0.25)


class Layer(NamedTuple):
    """One flat area of an edge or a border, with the name of its paint."""

    area: BaseGeometry
    paint: Paint = "body"
    turn: int = 0  # Which of the bright colours.


def union_of(areas: Iterable[BaseGeometry]) -> BaseGeometry:
    return shapely.union_all(list(areas))


def placed(area: BaseGeometry, at: complex, size: float = 1, angle: float = 0) -> BaseGeometry:
    """Scale an area and turn it by `angle` degrees about the origin, then move that to `at`."""
    turn = cmath.rect(size, math.radians(angle))
    matrix = [turn.real, -turn.imag, turn.imag, turn.real, at.real, at.imag]
    return affinity.affine_transform(area, matrix)


def polygon(corners: Points | list[complex]) -> BaseGeometry:
    return shapely.Polygon(to_xy(corners))


def stroke(points: Points | list[complex], weight: float) -> BaseGeometry:
    """Return the area that a line of this weight through the points covers."""
    return shapely.LineString(to_xy(points)).buffer(weight / 2, quad_segs=6)


def disc(at: complex, radius: float) -> BaseGeometry:
    return shapely_point(at).buffer(radius, quad_segs=24)


def oval(at: complex, width: float, height: float) -> BaseGeometry:
    return affinity.scale(disc(at, 0.5), width, height)


def rounded(area: BaseGeometry, radius: float) -> BaseGeometry:
    """Return the area with its outer corners rounded to this radius."""
    return area.buffer(-radius).buffer(radius)


def rosette() -> BaseGeometry:
    """Return a seal of radius 1 with many blunt points."""
    return rounded(star(18, 0.87), 0.04)


def leaf(breadth: float = 0.24) -> BaseGeometry:
    """Return a leaf that runs from its stalk at 0 to its tip at 1."""
    along = np.linspace(0, 1, 17)
    side = along + 1j * breadth * np.sin(np.pi * along**0.85)
    return polygon(np.concatenate([side, side[-2:0:-1].conj()]))


def vein() -> BaseGeometry:
    """Return the thin middle vein that fits `leaf`."""
    return polygon([0.08, 0.3 + 0.022j, 0.85, 0.3 - 0.022j])


def _arc(centre: complex, radius: float, start: float, end: float, weight: float) -> BaseGeometry:
    """Return the area of a line along a circle, from `start` to `end` in degrees."""
    angles = np.radians(np.linspace(start, end, 13))
    return stroke(list(centre + radius * np.exp(1j * angles)), weight)


def _bubble_shape() -> BaseGeometry:
    return union_of([disc(0, 1).difference(disc(0, 0.84)), _arc(0, 0.56, 190, 255, 0.16)])


def _sparkle_shape() -> BaseGeometry:
    turns = np.linspace(0, 2 * np.pi, 48, endpoint=False)
    return polygon(0.8 * np.cos(turns) ** 3 + 1j * np.sin(turns) ** 3)


def _streamer_shape() -> BaseGeometry:
    along = np.linspace(-0.8, 0.8, 25)
    return stroke(along + 0.22j * np.sin(6 * along), 0.28)


def _heart_shape() -> BaseGeometry:
    return union_of(disc(x - 0.3j, 0.46).union(disc(0.78j, 0.06)).convex_hull for x in (-0.4, 0.4))


def _snowflake_shape() -> BaseGeometry:
    arm = union_of([stroke([0, 0.92], 0.13), stroke([0.78 + 0.24j, 0.54, 0.78 - 0.24j], 0.13)])
    return union_of(placed(arm, 0, 1, 30 + 60 * n) for n in range(6))


def _bird_shape() -> BaseGeometry:
    wings = _arc(-0.5 + 0.4j, 0.55, 225, 335, 0.14), _arc(0.5 + 0.4j, 0.55, 205, 315, 0.14)
    return union_of(wings)


def _cloud_shape() -> BaseGeometry:
    puffs = disc(-0.3 - 0.05j, 0.33), disc(0.17 - 0.12j, 0.42)
    return union_of([stroke([-0.68 + 0.18j, 0.68 + 0.18j], 0.5), *puffs])


def _bat_shape() -> BaseGeometry:
    bites = (disc(x + 0.42j, 0.27) for x in (-0.78, -0.3, 0.3, 0.78))
    wings = oval(0.15j, 1.96, 1.05).difference(union_of([*bites, oval(-0.42j, 0.8, 0.6)]))
    head = polygon([-0.15, -0.16 - 0.44j, -0.27j, 0.16 - 0.44j, 0.15])
    return union_of([wings.intersection(shapely.box(-1, -1, 1, 0.3)), head, oval(0.1j, 0.3, 0.6)])


def _footprint_shape() -> BaseGeometry:
    toes = (placed(leaf(0.2), 0.55j, 1.35 - abs(a) / 200, a - 90) for a in (-34, 0, 34))
    return union_of([*toes, disc(0.42j, 0.3)])


class Speck(NamedTuple):
    """One sort of speck: its shape, and how it is sized, tilted and coloured."""

    draw: Callable[[], BaseGeometry]  # It fits a circle of radius 1.
    size: float = 1  # Times the usual.
    tilt: float = 25  # Degrees either way.
    is_bright: bool = False  # In the bright colours, and not in the main one.
    color: Color | None = None  # For what has its own in any theme.
    looks_like: str = ""  # A word in the names of library pictures that it could be taken for.
    is_line: bool = False  # So thin that line art fills it.


SPECKS = {
    "bubbles": Speck(_bubble_shape, looks_like="bubbles", is_line=True),
    "stars": Speck(lambda: rounded(star(5, 0.5), 0.08), is_bright=True, looks_like="star"),
    "sparkles": Speck(_sparkle_shape, tilt=0, looks_like="sparkles"),
    "dots": Speck(lambda: disc(0, 1), size=0.35, is_bright=True),
    "confetti": Speck(_streamer_shape, tilt=90, is_bright=True, is_line=True),
    "hearts": Speck(_heart_shape, size=0.9, looks_like="heart", is_bright=True),
    "snowflakes": Speck(
        _snowflake_shape, size=1.2, color=_SKY, looks_like="snowflake", is_line=True
    ),
    "birds": Speck(_bird_shape, size=1.4, tilt=12, color=_SLATE, is_line=True),
    "clouds": Speck(_cloud_shape, size=2.5, tilt=0, color=_SKY, looks_like="cloud"),
    "leaves": Speck(
        lambda: placed(leaf().difference(vein()), -1, 2), size=1.2, tilt=180, looks_like="leaf"
    ),
    "bats": Speck(_bat_shape, size=1.7, looks_like="bat"),
    "footprints": Speck(_footprint_shape, size=1.1, tilt=50, looks_like="footprints"),
}
