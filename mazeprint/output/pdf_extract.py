"""Writes the pages of the user's PDF anew, as objects for ours. Call it through `contained`."""

import zlib
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from io import BytesIO
from typing import Any, NamedTuple

from pypdf.generic import IndirectObject, NameObject, StreamObject

from mazeprint.output.inks import Inks
from mazeprint.output.pdf_pictures import Encoded, page_as_picture, redrawn
from mazeprint.shapes.pdf_plain import code_of, plain_page
from mazeprint.shapes.pdf_sheet import USUAL_GREYS, Edges, PdfSheet
from mazeprint.shapes.pdf_viewer import opened_pdf, upright, viewer_of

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


class Extract(NamedTuple):
    objects: list[Chunks]
    pages: dict[int, int]  # By its index: each as a form, upright, with its lower left corner at 0.


def extract_vectors(data: bytes, sheets: list[PdfSheet], inks: Inks) -> Extract:
    """Take the plain steps of every page that has no obstacle."""
    with opened_pdf(data) as reader:
        writer = _Writer()
        pages = {
            index: writer.vectors(reader.pages[index], sheet, _inks_for(sheet, inks))
            for index, sheet in enumerate(sheets)
            if not sheet.obstacle
        }
        return Extract(writer.objects, pages)


def extract_picture(
    data: bytes, index: int, sheet: PdfSheet, part: Edges, scale: float, inks: Inks
) -> Extract:
    """Take a part of one page as a picture, to be printed at this scale."""
    writer, (left, top, right, bottom) = _Writer(), part
    picture = page_as_picture(viewer_of(data)[index], sheet, part, scale, _inks_for(sheet, inks))
    place = right - left, 0, 0, bottom - top, left, sheet.size[1] - bottom
    entries: Chunks = [
        b"/BBox [%b] /Resources << /XObject << /P" % _numbers((0, 0, *sheet.size)),
        writer.picture(picture),
        b">> >>",
    ]
    form = writer.form(entries, b"%b cm /P Do" % _numbers(place))
    return Extract(writer.objects, {index: form})


def _inks_for(sheet: PdfSheet, inks: Inks) -> Inks:
    return replace(inks, greys=sheet.greys or USUAL_GREYS)


class _Writer:
    """Collects objects. Each method that adds one returns its number."""

    def __init__(self) -> None:
        self.objects: list[Chunks] = []
        self._numbers: dict[object, int] = {}  # Of what several pages may share.

    def vectors(self, page: Any, sheet: PdfSheet, inks: Inks) -> int:
        plain, (box, matrix) = plain_page(page), upright(page)
        entries: Chunks = [b"/BBox [%b] /Matrix [%b]" % (_numbers(box), _numbers(matrix))]
        entries.append(b"/Resources << /Font <<")
        for name, font in plain.fonts.items():
            entries += [name.encode(), self._copied(font)]
        entries.append(b">> /XObject <<")
        for name, picture in plain.pictures.items():
            entries += [name.encode(), self._redrawn(picture, plain.picture_sides[name], inks)]
        steps = (step for place, step in enumerate(plain.steps) if place not in sheet.unseen)
        return self.form([*entries, b">> >>"], code_of(steps, cache(inks.remix)))

    def form(self, entries: Chunks, code: bytes) -> int:
        return self._add(_deflated([b"/Subtype /Form", *entries], code))

    def picture(self, picture: Encoded) -> int:
        return self._add(_image(picture))

    def _add(self, chunks: Chunks) -> int:
        self.objects.append(chunks)
        return len(self.objects) - 1

    def _once(self, key: object, make: Callable[[], Chunks]) -> int:
        if key not in self._numbers:
            self._numbers[key] = self._add([])  # It may refer to itself.
            self.objects[self._numbers[key]] = make()
        return self._numbers[key]

    def _redrawn(self, picture: Any, side: float, inks: Inks) -> int:
        return self._once((id(picture), side, inks), lambda: _image(redrawn(picture, side, inks)))

    def _copied(self, part: Any) -> int:
        return self._once(id(part), lambda: self._font_part(part))

    def _font_part(self, value: Any) -> Chunks:
        if isinstance(value, IndirectObject):
            return [self._copied(value.get_object())]
        if isinstance(value, list):
            return [b"[", *(chunk for item in value for chunk in self._font_part(item)), b"]"]
        if not isinstance(value, dict):
            return [b"null" if value is None else _written(value)]
        entries: Chunks = []
        for key, item in value.items():
            if key in _FONT_KEYS:
                entries += [_written(NameObject(key)), *self._font_part(item)]
        if isinstance(value, StreamObject):
            return _deflated(entries, value.get_data())
        return [b"<<", *entries, b">>"]


def _image(picture: Encoded) -> Chunks:
    return _stream([picture.entries.encode()], picture.data)


def _deflated(entries: Chunks, data: bytes) -> Chunks:
    return _stream([*entries, b"/Filter /FlateDecode"], zlib.compress(data))


def _stream(entries: Chunks, data: bytes) -> Chunks:
    return [b"<<", *entries, b"/Length %d >>\nstream\n%b\nendstream" % (len(data), data)]


def _numbers(numbers: tuple[float, ...]) -> bytes:
    return b" ".join(b"%.6f" % number for number in numbers)


def _written(value: Any) -> bytes:
    value.write_to_stream(stream := BytesIO())
    return stream.getvalue()
