"""The small things that drift in the free parts of a page. Each fits a circle of radius 1."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.config.values import Color
from mazeprint.pages.theme.forms import (
    disc,
    leaf,
    oval,
    placed,
    polygon,
    rounded,
    star,
    stroke,
    together,
    vein,
)

_SKY = (0.15, 0.55, 0.9)
_SLATE = (0.0, 0.1, 0.25)


def _arc(centre: complex, radius: float, start: float, end: float, weight: float) -> BaseGeometry:
    """Return the area of a line along a circle, from `start` to `end` in degrees."""
    angles = np.radians(np.linspace(start, end, 13))
    return stroke(list(centre + radius * np.exp(1j * angles)), weight)


def _bubble_shape() -> BaseGeometry:
    return together([disc(0, 1).difference(disc(0, 0.84)), _arc(0, 0.56, 190, 255, 0.16)])


def _sparkle_shape() -> BaseGeometry:
    turns = np.linspace(0, 2 * np.pi, 48, endpoint=False)
    return polygon(0.8 * np.cos(turns) ** 3 + 1j * np.sin(turns) ** 3)


def _streamer_shape() -> BaseGeometry:
    along = np.linspace(-0.8, 0.8, 25)
    return stroke(along + 0.22j * np.sin(6 * along), 0.28)


def _heart_shape() -> BaseGeometry:
    return together(disc(x - 0.3j, 0.46).union(disc(0.78j, 0.06)).convex_hull for x in (-0.4, 0.4))


def _snowflake_shape() -> BaseGeometry:
    arm = together([stroke([0, 0.92], 0.13), stroke([0.78 + 0.24j, 0.54, 0.78 - 0.24j], 0.13)])
    return together(placed(arm, 0, 1, 30 + 60 * n) for n in range(6))


def _bird_shape() -> BaseGeometry:
    return together(
        [_arc(-0.5 + 0.4j, 0.55, 225, 335, 0.14), _arc(0.5 + 0.4j, 0.55, 205, 315, 0.14)]
    )


def _cloud_shape() -> BaseGeometry:
    puffs = disc(-0.3 - 0.05j, 0.33), disc(0.17 - 0.12j, 0.42)
    return together([stroke([-0.68 + 0.18j, 0.68 + 0.18j], 0.5), *puffs])


def _bat_shape() -> BaseGeometry:
    bites = (disc(x + 0.42j, 0.27) for x in (-0.78, -0.3, 0.3, 0.78))
    wings = oval(0.15j, 1.96, 1.05).difference(together([*bites, oval(-0.42j, 0.8, 0.6)]))
    head = polygon([-0.15, -0.16 - 0.44j, -0.27j, 0.16 - 0.44j, 0.15])
    return together([wings.intersection(shapely.box(-1, -1, 1, 0.3)), head, oval(0.1j, 0.3, 0.6)])


def _footprint_shape() -> BaseGeometry:
    toes = (placed(leaf(0.2), 0.55j, 1.35 - abs(a) / 200, a - 90) for a in (-34, 0, 34))
    return together([*toes, disc(0.42j, 0.3)])


class Speck(NamedTuple):
    """One sort of speck: its shape, and how it is sized, tilted and coloured."""

    draw: Callable[[], BaseGeometry]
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
