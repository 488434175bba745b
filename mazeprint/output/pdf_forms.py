"""Hands the pages of the user's PDFs to reportlab, which cannot read a PDF itself."""

from functools import lru_cache
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfdoc

from mazeprint.drawing.items import PdfPage
from mazeprint.output.inks import Inks
from mazeprint.output.pdf_extract import Chunks, Extract, extract_picture, extract_vectors
from mazeprint.shapes.pdf_sheet import Edges
from mazeprint.shapes.pdfs import read_pdf, sheets_of
from mazeprint.support.files import Snapshot


class _Part(NamedTuple):
    """What is to be shown of one page, as a picture."""

    page: int
    edges: Edges
    scale: float


class PdfForms:
    """Those of one PDF that is being written. Each is stored once, however often it is drawn."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._forms: dict[tuple[Snapshot, Inks, _Part | None], dict[int, _Verbatim]] = {}

    def name_of(self, page: PdfPage, inks: Inks) -> str:
        key = page.file, inks, _shown_part(page) if page.as_picture else None
        if key not in self._forms:
            extract, objects = _extract(*key), list[_Verbatim]()
            objects += [_Verbatim(chunks, objects) for chunks in extract.objects]
            self._forms[key] = {index: objects[form] for index, form in extract.pages.items()}
        name = f"own{list(self._forms).index(key)}page{page.index}"
        self._document.Reference(self._forms[key][page.index], self._document.getXObjectName(name))
        return name


class _Verbatim(pdfdoc.PDFObject):
    def __init__(self, chunks: Chunks, others: list["_Verbatim"]) -> None:
        self.chunks, self.others = chunks, others

    def format(self, document: Any) -> bytes:
        """To refer to another object is what gets that written too."""
        return b" ".join(
            document.Reference(self.others[chunk]).format(document)
            if isinstance(chunk, int)
            else chunk
            for chunk in self.chunks
        )


def _shown_part(page: PdfPage) -> _Part:
    (width, height), clip = sheets_of(page.file)[page.index].size, page.clip
    start, end = (
        (corner - page.frame.origin) / page.frame.scale
        for corner in (complex(clip.left, clip.top), complex(clip.right, clip.bottom))
    )
    edges = max(0, start.real), max(0, start.imag), min(width, end.real), min(height, end.imag)
    left, top, right, bottom = (round(edge, 3) for edge in edges)
    return _Part(page.index, (left, top, right, bottom), round(page.frame.scale, 6))


@lru_cache(maxsize=16)
def _extract(file: Snapshot, inks: Inks, part: _Part | None) -> Extract:
    sheets = sheets_of(file)
    if part is None:
        return read_pdf(file, extract_vectors, sheets, inks)
    index, edges, scale = part
    return read_pdf(file, extract_picture, index, sheets[index], edges, scale, inks)
