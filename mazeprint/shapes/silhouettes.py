"""The built-in silhouettes, at any scale: shapes from formulas, and icons from bundled fonts."""

import math
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFont
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from mazeprint.config.document import read_document
from mazeprint.shapes.tracing import filled, trace, without_specks
from mazeprint.support.cache import cached
from mazeprint.support.files import bundled
from mazeprint.support.geometry import to_xy

_UPRIGHT = 1.3  # Height over width, as of a page.
_HOLE = 0.38  # Of a ring's radius.
_STAR_WAIST = 0.52  # Of a star's radius.
_SIZE = 400  # Pixels, at which an icon is traced.
_SLIT = 7  # Pixels: half the widest gap in an icon that is closed, unless its entry gives another.
_ICON_ERROR = 0.25  # Pixels by which a traced icon may stray.
_OUTLINE_ERROR = 0.3  # Pixels by which its finished outline may.


def _circle() -> Polygon:
    return shapely.Point(0, 0).buffer(1, quad_segs=64)


def _regular_polygon(sides: int) -> Polygon:
    return Polygon(to_xy(-1j * np.exp(2j * math.pi * np.arange(sides) / sides)))


def _heart() -> Polygon:
    """Return a heart. Its sides bulge a little, which leaves space for cells near the tip."""
    lobe = -0.485 + 0.515 * np.exp(-1j * np.linspace(math.acos(0.485 / 0.515), 1.13 * math.pi, 90))
    t = np.linspace(0, 1, 50)[1:]
    start, tip = lobe[-1], 1.3j
    bulge = start + 0.5 * np.exp(1j * 0.37 * math.pi)
    side = (1 - t) ** 2 * start + 2 * t * (1 - t) * bulge + t**2 * tip
    left = np.concatenate([lobe, side])
    return Polygon(to_xy(np.concatenate([left, -np.conj(left[-2:0:-1])])))


def _star() -> Polygon:
    """Return a five-pointed star, plump enough for corridors to reach into the points."""
    corners = [
        (_STAR_WAIST if n % 2 else 1) * -1j * np.exp(1j * math.pi * n / 5) for n in range(10)
    ]
    return Polygon(to_xy(corners))


GEOMETRIC: dict[str, Callable[[], Polygon]] = {
    "rectangle": lambda: shapely.box(0, 0, 10, 13),
    "circle": _circle,
    "oval": lambda: affinity.scale(_circle(), 1, _UPRIGHT),
    "ring": lambda: Polygon(_circle().exterior, [affinity.scale(_circle(), _HOLE, _HOLE).exterior]),
    "triangle": lambda: _regular_polygon(3),
    "diamond": lambda: affinity.scale(_regular_polygon(4), 1, _UPRIGHT),
    "hexagon": lambda: _regular_polygon(6),
    "heart": _heart,
    "star": _star,
}


@cache
def icon_entries() -> dict[str, str]:
    """Return, by each icon's name, its font, its code and perhaps the width of slit to close."""
    return dict(read_document(bundled("icons", "icons.yaml")).data)


@cached()
def icon_outline(name: str) -> BaseGeometry:
    """Return a built-in icon as a solid area, with its narrow gaps closed and its holes filled."""
    font, code, *own_slit = icon_entries()[name].split()
    glyph = _trace_character(chr(int(code, 16)), bundled("icons", f"{font}.ttf"))
    slit = int(own_slit[0]) if own_slit else _SLIT
    closed = filled(glyph.buffer(slit)).buffer(-slit)
    return without_specks(closed).simplify(_OUTLINE_ERROR)


def _trace_character(character: str, font: Path) -> BaseGeometry:
    """Draw one character and trace it, with the left end of its baseline at the origin."""
    face = ImageFont.truetype(font, _SIZE, layout_engine=ImageFont.Layout.BASIC)
    left, top, right, bottom = map(int, face.getbbox(character, anchor="ls"))
    image = Image.new("L", (right - left + 2, bottom - top + 2))
    ImageDraw.Draw(image).text((-left, -top), character, 255, face, "ls")
    return affinity.translate(trace(np.asarray(image) / 255, _ICON_ERROR, level=0.5), left, top)
