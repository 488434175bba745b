"""Writes the pages of a user's PDF anew, as objects for ours. Call it through `contained`.

Only plain steps, fonts and pixels are taken, so whatever else the file holds stays behind.
"""

import math
import zlib
from collections.abc import Callable, Iterator
from ctypes import c_float, c_uint
from dataclasses import replace
from functools import cache, partial
from io import BytesIO
from operator import mul
from typing import Any, NamedTuple

import numpy as np
import pypdfium2
from PIL import Image
from pypdf.generic import IndirectObject, NameObject, StreamObject
from pypdfium2 import raw

from mazeprint.config.values import USUAL_GREYS
from mazeprint.output.inks import ROWS_AT_ONCE, Inks
from mazeprint.user_pdfs.page import PICTURE_DPI, Edges, SurveyedPage
from mazeprint.user_pdfs.proof import Trial
from mazeprint.user_pdfs.steps import code_of, plain_page
from mazeprint.user_pdfs.viewer import entry, open_in_pdfium, opened_pdf, upright

Chunks = list[bytes | int]  # An object as it is written. A number refers to another object.

# All that a font may keep, at any depth.
_FONT_KEYS = {
    *("/Type", "/Subtype", "/BaseFont", "/FirstChar", "/LastChar", "/Widths", "/ToUnicode"),
    *("/Encoding", "/BaseEncoding", "/Differences", "/CMapName", "/WMode", "/UseCMap"),
    *("/DescendantFonts", "/CIDSystemInfo", "/Registry", "/Ordering", "/Supplement"),
    *("/DW", "/W", "/DW2", "/W2", "/CIDToGIDMap", "/FontDescriptor", "/FontName", "/Flags"),
    *("/FontBBox", "/ItalicAngle", "/Ascent", "/Descent", "/CapHeight", "/XHeight", "/StemV"),
    *("/MissingWidth", "/FontFile", "/FontFile2", "/FontFile3", "/Length1", "/Length2", "/Length3"),
}
_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}
_JPEG_QUALITY = 92
_MOST_PIXELS = 72_000_000  # A3 at 600 dpi.
_MOST_LOSSLESS_BYTES = 2_000_000  # A page of text takes half of that, and a photograph far more.
_THINNEST_LINE = 0.3  # Points. A hairline would be one pixel, which a press may drop.
_EVEN_PATCH = 3  # Pixels.
_LIGHTEST_BLACK = 64  # Out of 255, as are the next two.
_MOST_CAST = 8  # Between the channels of a grey. PDFium shows black ink as slightly warm.
_PALEST_SEEN = 249  # To darken a paler tone would bring out what a viewer hides.
_TEXT = raw.FPDF_PAGEOBJ_TEXT
_PATH = raw.FPDF_PAGEOBJ_PATH
_DEEPEST_FORM = 64


class Extract(NamedTuple):
    objects: list[Chunks]
    pages: dict[int, int]  # By its index: each as a form, upright, with its lower left corner at 0.


def extract_vectors(data: bytes, surveys: list[SurveyedPage], inks: Inks) -> Extract:
    """Copy every page of a PDF that can stay text and vectors, as a form in these inks."""
    with opened_pdf(data) as reader:
        writer = _Writer()
        pages = {
            index: writer.add_page(reader.pages[index], surveyed, _inks_for(surveyed, inks))
            for index, surveyed in enumerate(surveys)
            if not surveyed.obstacle
        }
        return Extract(writer.objects, pages)


def extract_picture(
    data: bytes, index: int, surveyed: SurveyedPage, part: Edges, scale: float, inks: Inks
) -> Extract:
    """Copy a part of one page as a form that holds a picture, to be printed at this scale."""
    writer, (left, top, right, bottom) = _Writer(), part
    inks = _inks_for(surveyed, inks)
    picture = _page_as_picture(open_in_pdfium(data)[index], surveyed, part, scale, inks)
    place = right - left, 0, 0, bottom - top, left, surveyed.size[1] - bottom
    entries: Chunks = [
        b"/BBox [%b] /Resources << /XObject << /P" % _numbers_as_bytes((0, 0, *surveyed.size)),
        writer.add(picture),
        b">> >>",
    ]
    form = writer.add_form(entries, b"%b cm /P Do" % _numbers_as_bytes(place))
    return Extract(writer.objects, {index: form})


def _inks_for(surveyed: SurveyedPage, inks: Inks) -> Inks:
    """Return the inks with the weights for grey that keep this page's colours apart."""
    return replace(inks, greys=surveyed.greys or USUAL_GREYS)


class _Writer:
    """Collects objects. Each method that adds one returns its number."""

    def __init__(self) -> None:
        self.objects: list[Chunks] = []
        self._numbers: dict[object, int] = {}  # Of what several pages may share.

    def add_page(self, page: Any, surveyed: SurveyedPage, inks: Inks) -> int:
        """Add a page's visible steps, fonts and pictures as a form, and return its number."""
        plain, (box, matrix) = plain_page(page), upright(page)
        place = b"/BBox [%b] /Matrix [%b]" % (_numbers_as_bytes(box), _numbers_as_bytes(matrix))
        entries: Chunks = [place, b"/Resources << /Font <<"]
        for name, font in plain.fonts.items():
            entries += [name.encode(), self._add_font_part(font)]
        entries.append(b">> /XObject <<")
        for name, picture in plain.pictures.items():
            side = plain.picture_sides[name]
            number = self._once((id(picture), side, inks), partial(_redrawn, picture, side, inks))
            entries += [name.encode(), number]
        steps = (step for place, step in enumerate(plain.steps) if place not in surveyed.unseen)
        return self.add_form([*entries, b">> >>"], code_of(steps, cache(inks.remix)))

    def add_form(self, entries: Chunks, code: bytes) -> int:
        return self.add(_compressed_stream([b"/Subtype /Form", *entries], code))

    def add(self, chunks: Chunks) -> int:
        self.objects.append(chunks)
        return len(self.objects) - 1

    def _once(self, key: object, make: Callable[[], Chunks]) -> int:
        """Return the number of the object for this key, which is made and added only once."""
        if key not in self._numbers:
            self._numbers[key] = self.add([])  # It may refer to itself.
            self.objects[self._numbers[key]] = make()
        return self._numbers[key]

    def _add_font_part(self, part: Any) -> int:
        """Add a copy of a font or a part of one, if it is new, and return its number."""
        return self._once(id(part), lambda: self._font_part(part))

    def _font_part(self, value: Any) -> Chunks:
        """Write out a value from a font, with only the keys that a font may keep."""
        if isinstance(value, IndirectObject):
            return [self._add_font_part(value.get_object())]
        if isinstance(value, list):
            return [b"[", *(chunk for item in value for chunk in self._font_part(item)), b"]"]
        if not isinstance(value, dict):
            return [b"null" if value is None else _pypdf_value_as_bytes(value)]
        entries: Chunks = []
        for key, item in value.items():
            if key in _FONT_KEYS:
                entries += [_pypdf_value_as_bytes(NameObject(key)), *self._font_part(item)]
        if isinstance(value, StreamObject):
            return _compressed_stream(entries, value.get_data())
        return [b"<<", *entries, b">>"]


def _compressed_stream(entries: Chunks, data: bytes) -> Chunks:
    return _stream_object([*entries, b"/Filter /FlateDecode"], zlib.compress(data))


def _stream_object(entries: Chunks, data: bytes) -> Chunks:
    return [b"<<", *entries, b"/Length %d >>\nstream\n%b\nendstream" % (len(data), data)]


def _numbers_as_bytes(numbers: tuple[float, ...]) -> bytes:
    return b" ".join(b"%.6f" % number for number in numbers)


def _pypdf_value_as_bytes(value: Any) -> bytes:
    value.write_to_stream(stream := BytesIO())
    return stream.getvalue()


def _page_as_picture(
    page: Any, surveyed: SurveyedPage, part: Edges, scale: float, inks: Inks
) -> Chunks:
    """Render a part of PDFium's page, as sharp as it must be when it is printed at this scale."""
    left, top, right, bottom = part
    most = math.sqrt(_MOST_PIXELS / (right - left) / (bottom - top))
    unit = page.get_width() / surveyed.size[0]  # A file may have a unit of its own.
    _thicken_hairlines(page, None, pypdfium2.PdfMatrix(), _THINNEST_LINE / scale * unit)
    # PDFium cannot tell which shapes have such a pattern, and a new colour would replace it.
    _repaint(page, [_TEXT] if surveyed.has_stencil_pattern else [_TEXT, _PATH], inks)
    crop = left, surveyed.size[1] - bottom, surveyed.size[0] - right, top
    bitmap = page.render(
        min(most, scale * PICTURE_DPI / 72) / unit * (1 - 1e-7),  # Or the size is rounded up.
        crop=[max(0, side * unit) for side in crop],
        rev_byteorder=True,
    )
    return _image_object(_in_inks(bitmap.to_numpy(), inks), was_jpeg=False)


def _redrawn(picture: Any, longer_side: float, inks: Inks) -> Chunks:
    """Render a picture with a pixel for each of its own, or fewer if print could not show them."""
    width, height = int(picture["/Width"]), int(picture["/Height"])
    shrink = min(
        1,
        longer_side / 72 * PICTURE_DPI / min(width, height),
        math.sqrt(_MOST_PIXELS / width / height),
    )
    width, height = math.ceil(shrink * width), math.ceil(shrink * height)
    trial = Trial((0, 0, width, height), 0, {}, {"/P": picture})
    page = trial.page([f"{width} 0 0 {height} 0 0 cm /P Do"])
    pixels = page.render(fill_color=(255, 255, 255, 0), rev_byteorder=True).to_numpy()
    if not pixels[..., 3].any():
        raise ValueError("a picture cannot be drawn")
    was_jpeg = "/DCTDecode" in str(entry(picture, "/Filter"))
    return _image_object(_in_inks(pixels[..., :3], inks), was_jpeg=was_jpeg)


def _thicken_hairlines(page: Any, form: Any, outer: Any, least: float) -> None:
    for item in page.get_objects([raw.FPDF_PAGEOBJ_FORM, raw.FPDF_PAGEOBJ_PATH], 1, form):
        matrix = item.get_matrix().multiply(outer)
        if item.type == raw.FPDF_PAGEOBJ_FORM:
            _thicken_hairlines(page, item, matrix, least)
            continue
        scale = max(math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d))
        raw.FPDFPageObj_GetStrokeWidth(item, weight := c_float())
        if scale and weight.value * scale < least:
            raw.FPDFPageObj_SetStrokeWidth(item, least / scale)


def _repaint(page: Any, kinds: list[int], inks: Inks) -> None:
    """Give text and shapes the tones that they should print in. Photographs keep their own."""
    for item in page.get_objects(kinds, _DEEPEST_FORM):
        for get, set_ in (
            (raw.FPDFPageObj_GetFillColor, raw.FPDFPageObj_SetFillColor),
            (raw.FPDFPageObj_GetStrokeColor, raw.FPDFPageObj_SetStrokeColor),
        ):
            if get(item, *(parts := [c_uint() for _ in "rgba"])):
                red, green, blue, alpha = (part.value for part in parts)
                if (tones := _printed_tones((red, green, blue), inks)) != (red, green, blue):
                    set_(item, *tones, alpha)


def _printed_tones(tones: tuple[int, int, int], inks: Inks) -> tuple[int, int, int]:
    """Return the colour to print: near blacks as one black, near greys plain, pale ones darker."""
    is_grey = max(tones) - min(tones) <= _MOST_CAST
    if inks.color and not is_grey:
        return tones
    grey = round(sum(map(mul, inks.greys, tones)))
    palest = int(255 * (1 - inks.faintest))
    if is_grey and max(tones) <= _LIGHTEST_BLACK:
        grey = 0  # So black ink stays black ink, and no black can be told from one behind it.
    elif palest < grey <= _PALEST_SEEN:
        grey = palest
    elif not is_grey or grey > _PALEST_SEEN:
        return tones
    return grey, grey, grey


def _in_inks(pixels: np.ndarray, inks: Inks) -> Image.Image:
    """Convert rows of RGB pixels to a picture in these inks, or in grey if it has no colour."""
    if all(_grey_mask(band).all() for _, band in _bands_of_pixel_rows(pixels)):
        return Image.fromarray(np.ascontiguousarray(pixels[..., 0]))
    whole = Image.new(inks.convert(Image.new("RGB", (1, 1))).mode, pixels.shape[1::-1])
    for top, band in _bands_of_pixel_rows(pixels):
        part = _for_a_press(band, inks) if whole.mode == "CMYK" else _apply_inks(band, inks)
        whole.paste(part, (0, top))
    return whole


def _apply_inks(band: np.ndarray, inks: Inks) -> Image.Image:
    return inks.convert(Image.fromarray(np.ascontiguousarray(band)))


def _for_a_press(band: np.ndarray, inks: Inks) -> Image.Image:
    """Convert RGB pixels to CMYK, but leave black type and grey areas to the black ink alone."""
    is_grey = _grey_mask(band)
    # A stray grey pixel in a photograph must be mixed as its neighbours are.
    beside = (np.roll(is_grey, step, axis=1) for step in range(-_EVEN_PATCH, _EVEN_PATCH + 1))
    is_mixed = ~is_grey | (sum(each.view(np.uint8) for each in beside) < _EVEN_PATCH)
    separated = np.zeros((*is_grey.shape, 4), np.uint8)
    separated[..., 3] = 255 - band[..., 0]
    if is_mixed.any():
        separated[is_mixed] = np.asarray(_apply_inks(band[is_mixed][None], inks))[0]
    return Image.frombytes("CMYK", is_grey.shape[::-1], separated.tobytes())


def _bands_of_pixel_rows(pixels: np.ndarray) -> Iterator[tuple[int, np.ndarray]]:
    for top in range(0, len(pixels), ROWS_AT_ONCE):
        yield top, pixels[top : top + ROWS_AT_ONCE]


def _grey_mask(band: np.ndarray) -> np.ndarray:
    return np.asarray((band[..., 0] == band[..., 1]) & (band[..., 1] == band[..., 2]))


def _image_object(image: Image.Image, *, was_jpeg: bool) -> Chunks:
    """Return a picture as a PDF object: lossless, unless it was a JPEG or would be large."""
    entries = (
        f"/Subtype /Image /Width {image.width} /Height {image.height} /BitsPerComponent 8 "
        f"/ColorSpace {_SPACES[image.mode]}"
    )
    if not was_jpeg and (lossless := _deflated_if_small(image)):
        return _stream_object([f"{entries} /Filter /FlateDecode".encode()], lossless)
    image.save(jpeg := BytesIO(), "JPEG", quality=_JPEG_QUALITY, subsampling=0)
    # Pillow inverts a CMYK file, as Photoshop does.
    decode = " /Decode [1 0 1 0 1 0 1 0]" if image.mode == "CMYK" else ""
    return _stream_object([f"{entries}{decode} /Filter /DCTDecode".encode()], jpeg.getvalue())


def _deflated_if_small(image: Image.Image) -> bytes | None:
    packer, data = zlib.compressobj(), b""
    for top in range(0, image.height, ROWS_AT_ONCE):
        bottom = min(image.height, top + ROWS_AT_ONCE)
        data += packer.compress(image.crop((0, top, image.width, bottom)).tobytes())
        if len(data) > _MOST_LOSSLESS_BYTES:
            return None
    return data + packer.flush()
