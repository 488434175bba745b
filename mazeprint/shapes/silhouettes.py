"""Shapes drawn from formulas, at any scale."""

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
from mazeprint.support.cached import cached
from mazeprint.support.files import bundled
from mazeprint.support.geometry import to_xy

_UPRIGHT = 1.3  # Height over width, as of a page.
_HOLE, _STAR_WAIST = 0.38, 0.52  # Of the radius.
_SIZE = 400  # Pixels, as are the next two.
_SLIT = 7  # Half the widest gap in a glyph that is closed, unless its entry gives another.
_OUTLINE_ERROR = 0.3
_ICON_ERROR = 0.25


def rectangle() -> Polygon:
    return shapely.box(0, 0, 10, 13)


def circle() -> Polygon:
    return shapely.Point(0, 0).buffer(1, quad_segs=64)


def oval() -> Polygon:
    return affinity.scale(circle(), 1, _UPRIGHT)


def ring() -> Polygon:
    return Polygon(circle().exterior, [affinity.scale(circle(), _HOLE, _HOLE).exterior])


def triangle() -> Polygon:
    return _regular(3)


def diamond() -> Polygon:
    return affinity.scale(_regular(4), 1, _UPRIGHT)


def hexagon() -> Polygon:
    return _regular(6)


def _regular(sides: int) -> Polygon:
    return Polygon(to_xy(-1j * np.exp(2j * math.pi * np.arange(sides) / sides)))


def heart() -> Polygon:
    """Two round lobes on sides that bulge a little, which leaves room for cells near the tip."""
    lobe = -0.485 + 0.515 * np.exp(-1j * np.linspace(math.acos(0.485 / 0.515), 1.13 * math.pi, 90))
    t = np.linspace(0, 1, 50)[1:]
    start, tip = lobe[-1], 1.3j
    bulge = start + 0.5 * np.exp(1j * 0.37 * math.pi)
    side = (1 - t) ** 2 * start + 2 * t * (1 - t) * bulge + t**2 * tip
    left = np.concatenate([lobe, side])
    return Polygon(to_xy(np.concatenate([left, -np.conj(left[-2:0:-1])])))


def star() -> Polygon:
    """Plumper than a pentagram, so that corridors reach into the points."""
    corners = [
        (_STAR_WAIST if n % 2 else 1) * -1j * np.exp(1j * math.pi * n / 5) for n in range(10)
    ]
    return Polygon(to_xy(corners))


GEOMETRIC: dict[str, Callable[[], Polygon]] = {
    "rectangle": rectangle,
    "circle": circle,
    "oval": oval,
    "ring": ring,
    "triangle": triangle,
    "diamond": diamond,
    "hexagon": hexagon,
    "heart": heart,
    "star": star,
}


@cache
def silhouettes() -> dict[str, str]:
    return dict(read_document(bundled("icons", "icons.yaml")).data)


@cached()
def silhouette(name: str) -> BaseGeometry:
    entry = silhouettes()[name]
    _, _, *own_slit = entry.split()
    slit = int(own_slit[0]) if own_slit else _SLIT
    closed = filled(_glyph(entry).buffer(slit)).buffer(-slit)
    return without_specks(closed).simplify(_OUTLINE_ERROR)


def _glyph(entry: str) -> BaseGeometry:
    font, code, *_ = entry.split()
    return trace_icon(chr(int(code, 16)), bundled("icons", f"{font}.ttf"), _SIZE)


def trace_icon(character: str, font: Path, size: int) -> BaseGeometry:
    """With the left end of the baseline at the origin."""
    face = ImageFont.truetype(font, size, layout_engine=ImageFont.Layout.BASIC)
    left, top, right, bottom = map(int, face.getbbox(character, anchor="ls"))
    image = Image.new("L", (right - left + 2, bottom - top + 2))
    ImageDraw.Draw(image).text((-left, -top), character, 255, face, "ls")
    return shapely.transform(
        trace(np.asarray(image) / 255, _ICON_ERROR, level=0.5),
        lambda xy: xy + np.array([left, top]),
    )
