"""Writes pages as a vector PDF, with a screen's bookmarks and links or a press's PDF/X label."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from mazeprint.config.book import Book
from mazeprint.config.printer import Printer
from mazeprint.drawing.items import DrawnPage, Link, PrintFile
from mazeprint.output.inks import PRESS_PROFILE
from mazeprint.output.painter import Painter

_DATE = "D:20000101000000+00'00'"  # PDF/X asks for dates. A true one would change every build.


@contextmanager
def _without_ascii85() -> Iterator[None]:
    before, rl_config.useA85 = rl_config.useA85, 0
    try:
        yield
    finally:
        rl_config.useA85 = before


@_without_ascii85()
def write_pdf(print_file: PrintFile, path: Path, book: Book | None = None) -> None:
    """Write the pages to a PDF file, with the metadata and links that the book's printer allows."""
    size = print_file.width, print_file.height
    painter = Painter(size, book.printer if book else None, print_file.is_cover)
    canvas = painter.canvas
    # Bookmarks, links and metadata are for a screen; commercial printers refuse them.
    on_screen = book is not None and not book.printer.commercial and not print_file.is_cover
    if book and on_screen:
        canvas.setTitle(book.full_title)
        canvas.setAuthor(book.config.author)
        canvas.setSubject(book.config.subtitle)
        canvas.setCreator("mazeprint")
    if book and book.printer.pdf_x:
        _declare_pdf_x(canvas, painter.document, book.full_title, size)
    for number, page in enumerate(print_file.pages, 1):
        painter.paint(page)
        if on_screen:
            _add_bookmarks_and_links(canvas, page, number, print_file.height)
        painter.end_page()
    path.write_bytes(painter.finish())


@_without_ascii85()
def pdf_bytes(print_file: PrintFile, printer: Printer | None) -> bytes:
    """Return pages as a PDF with no bookmarks or links, so they may be just part of a book."""
    painter = Painter((print_file.width, print_file.height), printer, print_file.is_cover)
    for page in print_file.pages:
        painter.paint(page)
        painter.end_page()
    return painter.finish()


@_without_ascii85()
def write_booklet(print_file: PrintFile, path: Path, printer: Printer) -> None:
    pages = print_file.pages + [DrawnPage()] * (-len(print_file.pages) % 4)
    painter = Painter((2 * print_file.width, print_file.height), printer, False)
    for side in range(len(pages) // 2):
        early, late = pages[side], pages[-1 - side]
        for page in (early, late) if side % 2 else (late, early):
            painter.paint(page)
            painter.canvas.translate(print_file.width, 0)
        painter.end_page()
    path.write_bytes(painter.finish())


def _add_bookmarks_and_links(canvas: Canvas, page: DrawnPage, number: int, height: float) -> None:
    canvas.bookmarkPage(f"page {number}")
    for n, (depth, title) in enumerate(page.bookmarks):
        # reportlab keeps one title for each destination.
        canvas.bookmarkPage(f"page {number} {n}")
        canvas.addOutlineEntry(title.replace("\n", " "), f"page {number} {n}", depth, closed=True)
    x, y = page.corner.real, height - page.corner.imag
    for link in page.items:
        if isinstance(link, Link):
            box = link.box
            edges = x + box.left, y - box.bottom, x + box.right, y - box.top
            canvas.linkAbsolute("", f"page {link.page}", edges)


def _declare_pdf_x(canvas: Canvas, document: Any, title: str, sheet: tuple[float, float]) -> None:
    """Label a PDF as PDF/X-1a:2001, and name the press that it is for. Call it before any page."""
    canvas.setBleedBox((0, 0, *sheet))
    document.info = _PdfXInfo(title)
    catalog = document.Catalog
    catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]
    catalog.OutputIntents = pdfdoc.PDFArray([_output_intent(document)])


class _PdfXInfo(pdfdoc.PDFInfo):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.title = " ".join(title.split())

    def format(self, document: Any) -> Any:
        """Return the document's information dictionary, with the keys that PDF/X asks for."""
        date = pdfdoc.PDFString(_DATE)
        entries = {
            "Title": pdfdoc.PDFString(self.title),
            "Creator": pdfdoc.PDFString("mazeprint"),
            "CreationDate": date,
            "ModDate": date,
            "Trapped": "/False",
            "GTS_PDFXVersion": pdfdoc.PDFString("PDF/X-1:2001"),
            "GTS_PDFXConformance": pdfdoc.PDFString("PDF/X-1a:2001"),
        }
        return pdfdoc.PDFDictionary(entries).format(document)


def _output_intent(document: Any) -> pdfdoc.PDFDictionary:
    """Return the PDF entry that names the press's conditions, and embeds its colour profile."""
    profile = pdfdoc.PDFStream(
        pdfdoc.PDFDictionary({"N": 4}), PRESS_PROFILE.read_bytes(), [pdfdoc.PDFZCompress]
    )
    entries = {
        "Type": "/OutputIntent",
        "S": "/GTS_PDFX",
        "OutputConditionIdentifier": pdfdoc.PDFString("FOGRA39"),
        "RegistryName": pdfdoc.PDFString("http://www.color.org"),
        "Info": pdfdoc.PDFString("FOGRA39L Coated"),
        "DestOutputProfile": document.Reference(profile),
    }
    return pdfdoc.PDFDictionary(entries)
