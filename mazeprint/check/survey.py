"""Measures what stands on one page of a PDF: its ink, lines, type, pictures and barcode."""

import ctypes
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
import pypdfium2
from numpy.typing import NDArray
from pypdfium2 import raw

from mazeprint.output.names import BACKGROUND, SCENERY
from mazeprint.proof.claims import Bounds
from mazeprint.proof.scan import WHITE, has_color, lines_darker_than, within_range
from mazeprint.support.bitmaps import Mask

INK_ZOOM = 2  # Pixels to a point.
_LONGEST_SIDE = 4000  # Pixels.
_PAPER = 245  # Of 255. Darker is ink.
_TINT = 8  # Of 255. Channels that lie further apart are a colour.
_LEAST_SLIVER = 0.05  # Of a side. Less comes from a wave that rises as it leaves the page.
_PAST_THE_TRIM = 2  # Pixels.
_NAME_BYTES = 256
_CLEAR = (255, 255, 255, 0)
_COVERED = 64  # The alpha from which a pixel counts.

# The EAN-13 barcode.
_BARCODE_ZOOM = 8  # Pixels to a point.
_DARK = 128  # Of 255.
_MODULES = 95
_STRIPES = 59  # Bars, and the spaces between them.
_QUIET_MODULES = 11  # Of white, on either side.
# The widths of each digit's four stripes. In the left half, a digit may be mirrored.
_DIGITS = "3211", "2221", "2122", "1411", "1132", "1231", "1114", "1312", "1213", "3112"
# The first digit has no stripes. It is told by which of the next six are mirrored.
_FIRST_DIGITS = (
    *("......", "..m.mm", "..mm.m", "..mmm.", ".m..mm"),
    *(".mm..m", ".mmm..", ".m.m.m", ".m.mm.", ".mm.m."),
)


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
    loose_fonts: set[str] = field(default_factory=set)  # Not embedded.
    type_bounds: list[Bounds] = field(default_factory=list)


class Layers(NamedTuple):
    """A page's objects: its content, apart from the background and scenery that a theme adds."""

    page: Any
    background: list[Any]
    scenery: list[Any]
    content: list[Any]

    @property
    def has_theme(self) -> bool:
        return bool(self.background or self.scenery)

    def painted_by(self, objects: list[Any], zoom: float) -> Mask:
        """Return a mask of the pixels that these objects cover, in any colour."""
        everything = self.background + self.scenery + self.content
        _set_visible(everything, False)
        _set_visible(objects, True)
        pixels = self.page.render(zoom, fill_color=_CLEAR).to_numpy()
        _set_visible(everything, True)
        # Alpha is the highest byte of each, and whole pixels are quicker to compare.
        return np.asarray(pixels.view("<u4")[..., 0] >= _COVERED << 24)


def survey(page: Any, *, with_ink: bool = True) -> Survey:
    """Measure a page's objects, and render it to measure its ink if asked or if it has a theme."""
    found = Survey(page.get_size())
    found.has_transparency = bool(raw.FPDFPage_HasTransparency(page))
    for item, outer in _objects(page, None, pypdfium2.PdfMatrix()):
        _measure_object(item, outer, found)
    layers = layers_of(page)
    if with_ink or layers.has_theme:
        _measure_ink(page, layers, found)
    return found


def _measure_ink(page: Any, layers: Layers, found: Survey) -> None:
    """Render the page, and note in `found` where its ink lies and whether it has colour."""
    zoom = min(INK_ZOOM, _LONGEST_SIDE / max(found.size))
    pixels = _edges_if_enough(page, zoom) if layers.background else None
    if pixels is None:
        pixels = page.render(zoom).to_numpy()
    found.ink = found.content = _bounds(lines_darker_than(pixels, _PAPER), zoom, found.size[1])
    found.has_color = has_color(pixels, _TINT)
    if layers.has_theme:
        content = layers.painted_by(layers.content, zoom)
        found.content = _bounds((content.any(axis=1), content.any(axis=0)), zoom, found.size[1])
        touching = content & layers.painted_by(layers.scenery, zoom)
        found.scenery_touches_content = bool(touching.any())
    if layers.has_theme or any(item.type == raw.FPDF_PAGEOBJ_FORM for item in layers.content):
        found.stops_short = _stops_short(pixels, page, zoom)


def _edges_if_enough(page: Any, zoom: float) -> NDArray[np.uint8] | None:
    """Render only the bleed and the trim's own line, on white. Return that if it has colour and its
    ink spans the sheet, since the rest could then change no measure of the ink."""
    bleeds = _bleeds(page)
    if min(bleeds) < 0 or not 0 < max(bleeds) < min(page.get_size()) / 4:
        return None
    width, height = (math.ceil(side * zoom) for side in page.get_size())
    top, bottom, left, right = (round(bleed * zoom) + _PAST_THE_TRIM for bleed in bleeds)
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGR)
    pixels: NDArray[np.uint8] = bitmap.to_numpy()
    pixels.fill(255)
    matrix = raw.FS_MATRIX(width / page.get_width(), 0, 0, height / page.get_height(), 0, 0)
    for edge in (
        (0, 0, width, top),
        (0, height - bottom, width, height),
        (0, top, left, height - bottom),
        (width - right, top, width, height - bottom),
    ):
        raw.FPDF_RenderPageBitmapWithMatrix(
            bitmap, page, matrix, raw.FS_RECTF(*edge), raw.FPDF_ANNOT
        )
    spans_the_sheet = all(inked[0] and inked[-1] for inked in lines_darker_than(pixels, _PAPER))
    return pixels if spans_the_sheet and has_color(pixels, _TINT) else None


def _bleeds(page: Any) -> tuple[float, float, float, float]:
    """Return the points between the trim and the sheet's top, bottom, left and right edges."""
    (width, height), (left, bottom, right, top) = page.get_size(), page.get_trimbox()
    return height - top, bottom, left, width - right


def _bounds(inked: Iterable[Any], zoom: float, height: float) -> Bounds | None:
    """Return the bounds of the ink in points, given which rows and columns have any."""
    rows, columns = map(np.flatnonzero, inked)
    if not len(rows):
        return None
    left, right = columns[0] / zoom, (columns[-1] + 1) / zoom
    return left, height - (rows[-1] + 1) / zoom, right, height - rows[0] / zoom


def _stops_short(pixels: NDArray[np.uint8], page: Any, zoom: float) -> bool:
    """Whether ink reaches the trim but not the sheet's edge, so a cut could leave a sliver."""
    columns = pixels.swapaxes(0, 1)
    sides = zip((pixels, pixels[::-1], columns, columns[::-1]), _bleeds(page), strict=True)
    # The outermost pixel may lie partly off the sheet.
    return any(
        _share_inked(rows[round(bleed * zoom)]) - _share_inked(rows[1]) > _LEAST_SLIVER
        for rows, bleed in sides
        if bleed * zoom > 1
    )


def _share_inked(row: NDArray[np.uint8]) -> float:
    return float((~within_range(row[None], WHITE, 256 - _PAPER)).mean())


def is_blank(page: Any, bounds: Bounds) -> bool:
    height, (left, bottom, right, top) = page.get_height(), bounds
    pixels = page.render(1, grayscale=True).to_numpy()
    area = pixels[round(height - top) : round(height - bottom), round(left) : round(right)]
    return bool((area > _PAPER).all())


def _objects(page: Any, form: Any, outer: Any) -> Iterator[tuple[Any, Any]]:
    """Yield each object, within forms too, with the matrix of the forms that it lies in."""
    for item in page.get_objects(max_depth=1, form=form):
        if item.type == raw.FPDF_PAGEOBJ_FORM:
            yield from _objects(page, item, item.get_matrix().multiply(outer))
        else:
            yield item, outer


def _measure_object(item: Any, outer: Any, found: Survey) -> None:
    """Note in `found` an object's line weight, type size, resolution, grey and transparency."""
    found.has_transparency |= bool(raw.FPDFPageObj_HasTransparency(item))
    if item.type == raw.FPDF_PAGEOBJ_SHADING:  # A gradient has no size, and no one colour.
        return
    matrix = item.get_matrix().multiply(outer)
    scale = math.sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))
    filled, stroked = ctypes.c_int(1), ctypes.c_int(0)
    if item.type == raw.FPDF_PAGEOBJ_IMAGE:
        sides = math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d)
        pixels = item.get_px_size()
        dpi = min(72 * n / max(side, 0.01) for n, side in zip(pixels, sides, strict=True))
        found.lowest_dpi, filled = min(found.lowest_dpi, dpi), ctypes.c_int(0)
    elif item.type == raw.FPDF_PAGEOBJ_TEXT:
        found.type_bounds.append(outer.on_rect(*item.get_bounds()))
        if not raw.FPDFFont_GetIsEmbedded(font := item.get_font()):
            found.loose_fonts.add(font.get_base_name())
        if not _is_type_3(font):
            found.smallest_type = min(found.smallest_type, item.get_font_size() * scale)
    elif item.type == raw.FPDF_PAGEOBJ_PATH:
        raw.FPDFPath_GetDrawMode(item, filled, stroked)
        if stroked.value:
            raw.FPDFPageObj_GetStrokeWidth(item, weight := ctypes.c_float())
            found.thinnest_line = min(found.thinnest_line, weight.value * scale)
    for used, get_color in (
        (filled, raw.FPDFPageObj_GetFillColor),
        (stroked, raw.FPDFPageObj_GetStrokeColor),
    ):
        if used.value and get_color(item, *(parts := [ctypes.c_uint() for _ in range(4)])):
            red, green, blue = (part.value for part in parts[:3])
            if red == green == blue < 255:
                found.faintest_grey = min(found.faintest_grey, 1 - red / 255)


def _is_type_3(font: Any) -> bool:
    """Whether this is a Type 3 font. It has no file, and its size says nothing of its glyphs'."""
    raw.FPDFFont_GetFontData(font, None, 0, length := ctypes.c_size_t())
    return not length.value


def layers_of(page: Any) -> Layers:
    """Sort a page's objects by their marks. Text is content, however it is marked."""
    layers = Layers(page, [], [], [])
    for item in page.get_objects(max_depth=1):
        marks = set() if item.type == raw.FPDF_PAGEOBJ_TEXT else set(_content_mark_names(item))
        if BACKGROUND in marks:
            layers.background.append(item)
        else:
            (layers.scenery if SCENERY in marks else layers.content).append(item)
    return layers


def _content_mark_names(item: Any) -> Iterator[str]:
    for index in range(raw.FPDFPageObj_CountMarks(item)):
        name, mark = ctypes.create_string_buffer(_NAME_BYTES), raw.FPDFPageObj_GetMark(item, index)
        pointer = ctypes.cast(name, ctypes.POINTER(ctypes.c_ushort))
        raw.FPDFPageObjMark_GetName(mark, pointer, _NAME_BYTES, ctypes.c_ulong())
        yield name.raw.decode("utf-16-le").rstrip("\0")


def _set_visible(objects: list[Any], is_shown: bool) -> None:
    for item in objects:
        raw.FPDFPageObj_SetIsActive(item, is_shown)


def scanned(page: Any, bounds: Bounds) -> str | None:
    """Return the 13 digits of the barcode in this area, or None if it does not scan."""
    (width, height), (left, bottom, right, top) = page.get_size(), bounds
    middle = (bottom + top) / 2
    crop = left, middle - 1, width - right, height - middle - 1
    if min(crop) < 0 or left >= right:
        return None
    strip = page.render(_BARCODE_ZOOM, crop=crop, grayscale=True).to_numpy()
    row = strip[_BARCODE_ZOOM].ravel() < _DARK
    runs = [len(list(run)) for _, run in groupby(row)]
    if row[0] or len(runs) != _STRIPES + 2:
        return None
    before, *stripes, after = runs
    module = sum(stripes) / _MODULES
    if min(before, after) < _QUIET_MODULES * module:
        return None
    return _decoded("".join(str(round(stripe / module)) for stripe in stripes))


def _decoded(widths: str) -> str | None:
    """Return the 13 digits that these widths of stripes encode, or None if they are unsound."""
    left = [widths[at : at + 4] for at in range(3, 27, 4)]
    right = [widths[at : at + 4] for at in range(32, 56, 4)]
    mirrored = "".join("." if code in _DIGITS else "m" for code in left)
    codes = [code if code in _DIGITS else code[::-1] for code in left] + right
    guards = widths[:3] + widths[27:32] + widths[56:]
    if set(guards) != {"1"} or mirrored not in _FIRST_DIGITS or not set(codes) <= set(_DIGITS):
        return None
    digits = [_FIRST_DIGITS.index(mirrored), *map(_DIGITS.index, codes)]
    is_sound = (sum(digits[::2]) + 3 * sum(digits[1::2])) % 10 == 0
    return "".join(map(str, digits)) if is_sound else None
