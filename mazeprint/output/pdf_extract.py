"""Lifts what a PDF's pages draw out of the file, and no more. Call it through `contained`."""

import zlib
from collections import defaultdict
from io import BytesIO
from typing import Any, NamedTuple

from pypdf.generic import (
    ArrayObject,
    ContentStream,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
    StreamObject,
)

from mazeprint.output.inks import Inks
from mazeprint.output.pdf_pictures import (
    INLINE,
    Encoded,
    recolored_inline,
    recolored_picture,
)
from mazeprint.output.pdf_recolor import recolored
from mazeprint.shapes.pdf_survey import opened_pdf, upright

Chunks = list[bytes | int]  # An object as it is written. A number refers to another object.

_MARKS = {b"BMC", b"BDC", b"EMC", b"MP", b"DP"}
_SHOWS_TEXT = {b"Tj", b"TJ", b"'", b'"'}
# For each operator that names a resource: its kind, and which operand has its name.
_NAMES = {
    b"Tf": ("/Font", 0),
    b"Do": ("/XObject", 0),
    b"gs": ("/ExtGState", 0),
    b"sh": ("/Shading", 0),
    **dict.fromkeys((b"cs", b"CS"), ("/ColorSpace", 0)),
    **dict.fromkeys((b"scn", b"SCN"), ("/Pattern", -1)),
}
_NEVER_DRAWN = {"/Catalog", "/Pages", "/Page", "/Annot", "/Action", "/Filespec", "/EmbeddedFile"}
_LEADS_ELSEWHERE = {"/JS", "/URI", "/EF"}
# All that a stream may keep: as a form, a picture, a pattern, a function, a profile or a font.
_STREAM_KEYS = {
    *("/Type", "/Subtype", "/Filter", "/DecodeParms", "/FormType", "/BBox", "/Matrix", "/Group"),
    *("/Width", "/Height", "/ColorSpace", "/BitsPerComponent", "/Decode", "/Interpolate"),
    *("/Intent", "/ImageMask", "/Mask", "/SMask", "/SMaskInData", "/Matte"),
    *("/PatternType", "/PaintType", "/TilingType", "/XStep", "/YStep", "/ShadingType"),
    *("/Background", "/AntiAlias", "/BitsPerCoordinate", "/BitsPerFlag", "/VerticesPerRow"),
    *("/Function", "/FunctionType", "/Domain", "/Range", "/Size", "/BitsPerSample", "/Order"),
    *("/Encode", "/N", "/Alternate", "/Length1", "/Length2", "/Length3"),
    *("/CMapName", "/CIDSystemInfo", "/WMode", "/UseCMap"),
}
_MASKS = {"/Mask", "/SMask"}
_ENCODING_KEYS = {"/Filter", "/DecodeParms"}


class Extract(NamedTuple):
    objects: list[Chunks]
    pages: list[int]  # Each as a form, upright, with its lower left corner at 0.


def extract_pages(data: bytes, inks: Inks) -> Extract:
    with opened_pdf(data) as reader:
        copier = _Copier(reader, inks)
        return Extract(copier.objects, [copier.page(page) for page in reader.pages])


class _Copied(NamedTuple):
    """Refers to an object that is in the extract already."""

    number: int


class _Copier:
    def __init__(self, reader: Any, inks: Inks) -> None:
        self.reader, self.inks = reader, inks
        self.objects: list[Chunks] = []
        self._numbers: dict[int, int] = {}  # By their numbers in the user's file.
        self._resources: Any = {}  # The page's, which a form may use if it has none.

    def page(self, page: Any) -> int:
        box, matrix = upright(page)
        self._resources = _at(page, "/Resources")
        entries = {
            "/Subtype": NameObject("/Form"),
            "/BBox": ArrayObject(map(FloatObject, box)),
            "/Matrix": ArrayObject(FloatObject(round(part, 6)) for part in matrix),
        }
        drawing = self._drawing(page.get_contents(), entries, self._resources)
        self.objects.append(drawing)
        return len(self.objects) - 1

    def _value(self, value: Any) -> Chunks:
        if isinstance(value, _Copied):
            return [value.number]
        if isinstance(value, IndirectObject):
            return [self._number_of(value)]
        if isinstance(value, dict):
            if value.get("/Type") in _NEVER_DRAWN or value.keys() & _LEADS_ELSEWHERE:
                return [b"null"]
            if isinstance(value, StreamObject):
                return self._stream(value)
            pairs = ([_written(NameObject(k)), *self._value(v)] for k, v in value.items())
            return [b"<<", *(chunk for pair in pairs for chunk in pair), b">>"]
        if isinstance(value, list):
            return [b"[", *(chunk for item in value for chunk in self._value(item)), b"]"]
        return [b"null" if value is None else _written(value)]

    def _number_of(self, reference: IndirectObject) -> int:
        if reference.idnum not in self._numbers:
            number = self._numbers[reference.idnum] = len(self.objects)
            self.objects.append([])  # It may refer to itself.
            self.objects[number] = self._value(reference.get_object())
        return self._numbers[reference.idnum]

    def _stream(self, stream: StreamObject) -> Chunks:
        entries = _kept(stream)
        if stream.get("/Subtype") == "/PS" or "/PS" in stream:
            raise ValueError("PostScript is a program")
        if stream.get("/Subtype") == "/Form" or "/PaintType" in stream:  # Or a tiling pattern.
            resources = _at(stream, "/Resources") or self._resources
            return self._drawing(ContentStream(stream, self.reader), entries, resources)
        if stream.get("/Subtype") == "/Image" and (new := recolored_picture(stream, self.inks)):
            return self._picture(new, {key: entries[key] for key in entries if key in _MASKS})
        return self._with_bytes(stream._data, entries)

    def _picture(self, picture: Encoded, masks: dict[str, Any]) -> Chunks:
        if picture.mask:
            key, mask = picture.mask
            self.objects.append(self._picture(mask, {}))
            masks = masks | {key: _Copied(len(self.objects) - 1)}
        return self._with_bytes(picture.data, _kept(picture.entries) | masks)

    def _drawing(self, content: Any, entries: dict[str, Any], resources: Any) -> Chunks:
        steps = [] if content is None else content.operations
        steps = [step for step in steps if step[1] not in _MARKS]
        spaces = _at(resources, "/ColorSpace")
        steps = [
            (
                recolored_inline(operands, spaces, self.inks) if operator == INLINE else operands,
                operator,
            )
            for operands, operator in recolored(steps, spaces, self.inks)
        ]
        if self.inks.total_ink:  # Such a press takes nothing see-through, so a group does nothing.
            entries.pop("/Group", None)
        rewritten = ContentStream(None, self.reader)
        rewritten.operations = steps = _without_idle_fonts(steps, _at(resources, "/Font"))
        return self._deflated(
            rewritten.get_data(), entries | {"/Resources": _used(steps, resources)}
        )

    def _deflated(self, data: bytes, entries: dict[str, Any]) -> Chunks:
        entries = {key: value for key, value in entries.items() if key not in _ENCODING_KEYS}
        return self._with_bytes(
            zlib.compress(data), entries | {"/Filter": NameObject("/FlateDecode")}
        )

    def _with_bytes(self, data: bytes, entries: dict[str, Any]) -> Chunks:
        *opening, _ = self._value(entries)
        return [*opening, b"/Length %d >>\nstream\n%b\nendstream" % (len(data), data)]


def _kept(entries: dict[Any, Any]) -> dict[str, Any]:
    return {key: value for key, value in entries.items() if key in _STREAM_KEYS}


def _at(dictionary: Any, key: str) -> Any:
    found = dictionary[key] if key in dictionary else None  # noqa: SIM401 (get follows no reference.)
    return found if isinstance(found, DictionaryObject) else {}


def _written(value: Any) -> bytes:
    value.write_to_stream(stream := BytesIO())
    return stream.getvalue()


def _used(steps: list[Any], resources: Any) -> dict[str, Any]:
    """Many files give every page the resources of all."""
    used = defaultdict[str, dict[str, Any]](dict)
    for operands, operator in steps:
        if operator == INLINE:
            settings = operands["settings"]
            kind, name = "/ColorSpace", settings.get("/CS", settings.get("/ColorSpace"))
        elif operator in _NAMES and operands:
            kind, name = _NAMES[operator][0], operands[_NAMES[operator][1]]
        else:
            continue
        if isinstance(name, str) and name in (known := _at(resources, kind)):
            used[kind][name] = known.raw_get(name)
    return dict(used)


def _without_idle_fonts(steps: list[Any], fonts: Any) -> list[Any]:
    """Some programs choose Helvetica on every page, and never use it. A printer would object."""
    shown, current, saved = set(), None, list[Any]()
    for operands, operator in steps:
        if operator == b"q":
            saved.append(current)
        elif operator == b"Q" and saved:
            current = saved.pop()
        elif operator == b"Tf":
            current = operands[0]
        elif operator in _SHOWS_TEXT:
            shown.add(current)
    idle = {name for name in fonts.keys() - shown if _at(fonts, name).get("/Subtype") == "/Type1"}
    return [step for step in steps if step[1] != b"Tf" or step[0][0] not in idle]
