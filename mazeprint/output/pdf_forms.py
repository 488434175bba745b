"""Hands the pages of the user's PDFs to reportlab, which cannot read a PDF itself."""

from functools import lru_cache
from typing import Any

from reportlab.pdfbase import pdfdoc

from mazeprint.output.inks import Inks
from mazeprint.output.pdf_extract import Chunks, Extract, extract_pages
from mazeprint.shapes.pdfs import read_pdf
from mazeprint.support.files import Snapshot


class PdfForms:
    """Those of one PDF that is being written. Each is stored once, however often it is drawn."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._objects: dict[tuple[Snapshot, Inks], list[_Verbatim]] = {}

    def name_of(self, file: Snapshot, index: int, inks: Inks) -> str:
        extract = _extract(file, inks)
        if (file, inks) not in self._objects:
            objects = self._objects[file, inks] = []
            objects += [_Verbatim(chunks, objects) for chunks in extract.objects]
        name = f"own{list(self._objects).index((file, inks))}page{index}"
        form = self._objects[file, inks][extract.pages[index]]
        self._document.Reference(form, self._document.getXObjectName(name))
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


@lru_cache(maxsize=4)
def _extract(file: Snapshot, inks: Inks) -> Extract:
    return read_pdf(file, extract_pages, inks)
