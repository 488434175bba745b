"""Measures what stands on one page of a PDF."""

import math
from collections.abc import Iterable, Iterator
from ctypes import c_float, c_int, c_size_t, c_uint
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pypdfium2
from pypdfium2 import raw

from mazeprint.check.layers import Layers, layers_of
from mazeprint.proof.pixels import WHITE, has_color, lines_darker_than, within_range
from mazeprint.support.bitmaps import Mask

INK_ZOOM = 2  # Pixels to a point.
_LONGEST_SIDE = 4000  # Pixels.
_PAPER, _TINT = 245, 8  # Of 255: darker is ink, and channels further apart are a colour.
_LEAST_SLIVER = 0.05  # Of a side. Less comes from a wave that rises as it leaves the page.

Bounds = tuple[float, float, float, float]


@dataclass
class Survey:
    size: tuple[float, float]
    ink: Bounds | None = None  # None for a blank page.
    content: Bounds | None = None  # The ink that is no theme's background or scenery.
    scenery_touches_content: bool = False
    stops_short: bool = False  # Whether a background reaches the trim, and not the sheet's edge.
    thinnest_line: float = math.inf
    smallest_type: float = math.inf
    lowest_dpi: float = math.inf
    faintest_grey: float = math.inf
    has_color: bool = False
    has_transparency: bool = False
    loose_fonts: set[str] = field(default_factory=set)
    type_bounds: list[Bounds] = field(default_factory=list)


def survey(page: Any, *, with_ink: bool = True) -> Survey:
    found = Survey(page.get_size())
    found.has_transparency = bool(raw.FPDFPage_HasTransparency(page))
    for item, outer in _objects(page, None, pypdfium2.PdfMatrix()):
        _measure(item, outer, found)
    layers = layers_of(page)
    if with_ink or layers.is_dressed:
        _measure_ink(page, layers, found)
    return found


def _measure_ink(page: Any, layers: Layers, found: Survey) -> None:
    zoom = min(INK_ZOOM, _LONGEST_SIDE / max(found.size))
    pixels = page.render(zoom).to_numpy()
    found.ink = found.content = _bounds(lines_darker_than(pixels, _PAPER), zoom, found.size[1])
    found.has_color = has_color(pixels, _TINT)
    if layers.is_dressed:
        content = layers.painted_by(layers.content, zoom)
        found.content = _bounds((content.any(axis=1), content.any(axis=0)), zoom, found.size[1])
        touching = content & layers.painted_by(layers.scenery, zoom)
        found.scenery_touches_content = bool(touching.any())
    if layers.is_dressed or any(item.type == raw.FPDF_PAGEOBJ_FORM for item in layers.content):
        paper = within_range(pixels, WHITE, 256 - _PAPER)
        found.stops_short = _stops_short(~paper, page, zoom)


def _bounds(inked: Iterable[Any], zoom: float, height: float) -> Bounds | None:
    """`inked` tells of each row, and of each column."""
    rows, columns = map(np.flatnonzero, inked)
    if not len(rows):
        return None
    left, right = columns[0] / zoom, (columns[-1] + 1) / zoom
    return left, height - (rows[-1] + 1) / zoom, right, height - rows[0] / zoom


def _stops_short(ink: Mask, page: Any, zoom: float) -> bool:
    """A blade never cuts quite on the line, so such a background would leave a white sliver."""
    (width, height), (left, bottom, right, top) = page.get_size(), page.get_trimbox()
    sides = (ink, height - top), (ink[::-1], bottom), (ink.T, left), (ink.T[::-1], width - right)
    # The outermost pixel may lie partly off the sheet.
    return any(
        rows[round(bleed * zoom)].mean() - rows[1].mean() > _LEAST_SLIVER
        for rows, bleed in sides
        if bleed * zoom > 1
    )


def is_blank(page: Any, bounds: Bounds) -> bool:
    height, (left, bottom, right, top) = page.get_height(), bounds
    pixels = page.render(1, grayscale=True).to_numpy()
    return bool(
        (
            pixels[round(height - top) : round(height - bottom), round(left) : round(right)]
            > _PAPER
        ).all()
    )


def _objects(page: Any, form: Any, outer: Any) -> Iterator[tuple[Any, Any]]:
    """Each with the matrix of the forms that it lies in."""
    for item in page.get_objects(max_depth=1, form=form):
        if item.type == raw.FPDF_PAGEOBJ_FORM:
            yield from _objects(page, item, item.get_matrix().multiply(outer))
        else:
            yield item, outer


def _measure(item: Any, outer: Any, found: Survey) -> None:
    if item.type == raw.FPDF_PAGEOBJ_SHADING:  # A gradient has no size, and no one colour.
        found.has_transparency |= bool(raw.FPDFPageObj_HasTransparency(item))
        return
    matrix = item.get_matrix().multiply(outer)
    scale = math.sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))
    filled, stroked = c_int(1), c_int(0)
    if item.type == raw.FPDF_PAGEOBJ_IMAGE:
        sides = math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d)
        dpi = min(
            72 * n / max(side, 0.01) for n, side in zip(item.get_px_size(), sides, strict=True)
        )
        found.lowest_dpi, filled = min(found.lowest_dpi, dpi), c_int(0)
    elif item.type == raw.FPDF_PAGEOBJ_TEXT:
        found.type_bounds.append(outer.on_rect(*item.get_bounds()))
        if not raw.FPDFFont_GetIsEmbedded(font := item.get_font()):
            found.loose_fonts.add(font.get_base_name())
        if not _is_type_3(font):
            found.smallest_type = min(found.smallest_type, item.get_font_size() * scale)
    elif item.type == raw.FPDF_PAGEOBJ_PATH:
        raw.FPDFPath_GetDrawMode(item, filled, stroked)
        if stroked.value:
            raw.FPDFPageObj_GetStrokeWidth(item, weight := c_float())
            found.thinnest_line = min(found.thinnest_line, weight.value * scale)
    found.has_transparency |= bool(raw.FPDFPageObj_HasTransparency(item))
    for used, get_color in (
        (filled, raw.FPDFPageObj_GetFillColor),
        (stroked, raw.FPDFPageObj_GetStrokeColor),
    ):
        if used.value and get_color(item, *(parts := [c_uint() for _ in range(4)])):
            red, green, blue = (part.value for part in parts[:3])
            if red == green == blue < 255:
                found.faintest_grey = min(found.faintest_grey, 1 - red / 255)


def _is_type_3(font: Any) -> bool:
    """A Type 3 font has no file, and its glyphs may have any scale, so its size says nothing."""
    raw.FPDFFont_GetFontData(font, None, 0, length := c_size_t())
    return not length.value
