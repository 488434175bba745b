"""Makes pages from plain steps and the user's fonts and pictures, for PDFium to render."""

from collections.abc import Iterable
from io import BytesIO
from typing import Any

import pypdfium2
from pypdf import PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, FloatObject, NameObject, RectangleObject

from mazeprint.shapes.pdf_plain import Step, code_of
from mazeprint.shapes.pdf_sheet import Edges

HALF_OPAQUE = "/Half gs"  # A step that holds for all later ones.
_NOT_CARRIED = "/SMask", "/Mask", "/OC", "/Alternates", "/Metadata"


class Trial:
    def __init__(
        self, box: Edges, rotation: int, fonts: dict[str, Any], pictures: dict[str, Any]
    ) -> None:
        self._writer = PdfWriter()
        self._page = self._writer.add_blank_page(1, 1)
        self._page.mediabox = RectangleObject(box)
        self._page.rotation = rotation
        half = _dictionary({"/ca": FloatObject(0.5), "/CA": FloatObject(0.5)})
        self._page[NameObject("/Resources")] = _dictionary(
            {
                "/Font": self._clones(fonts),
                "/XObject": self._clones(pictures),
                "/ExtGState": _dictionary({"/Half": half}),
            }
        )

    def page(self, steps: Iterable[Step]) -> Any:
        """Return PDFium's page with these steps."""
        content = ContentStream(None, None)
        content.set_data(code_of(steps))
        self._page.replace_contents(content)
        self._writer.write(file := BytesIO())
        return pypdfium2.PdfDocument(file.getvalue())[0]

    def _clones(self, named: dict[str, Any]) -> DictionaryObject:
        clones = {}
        for name, resource in named.items():
            if resource:
                clone = resource.clone(self._writer, ignore_fields=_NOT_CARRIED)
                clones[name] = getattr(clone, "indirect_reference", None) or clone
        return _dictionary(clones)


def _dictionary(entries: dict[str, Any]) -> DictionaryObject:
    return DictionaryObject({NameObject(key): value for key, value in entries.items()})
