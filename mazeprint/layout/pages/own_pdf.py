"""A page of the user's own PDF: as it is, or if it has another size, fitted."""

from collections.abc import Iterator

from mazeprint.config.book import Book
from mazeprint.config.printer import inches, same_size
from mazeprint.layout.items import DrawnPage, Frame, PdfPage, Source
from mazeprint.layout.maze.walls import frame_in
from mazeprint.layout.pages.context import PageContext
from mazeprint.layout.plan import PagePlan
from mazeprint.shapes.pdf_survey import PdfSheet
from mazeprint.shapes.pdfs import sheets_of
from mazeprint.support.files import Snapshot
from mazeprint.support.geometry import Box

_SAME_SIZE = 1.5  # Points. Word processors round to whole ones.


def length(page: PagePlan, book: Book, rows: int) -> int:
    return len(sheets_of(_file(page)))


def draw(context: PageContext) -> DrawnPage:
    file, index = _file(context.page), context.page.part
    sheet = sheets_of(file)[index]
    frame = _as_it_is(sheet, context) or _fitted(sheet, context)
    shown = context.sheet if frame.scale == 1 else frame.box(Box(*sheet.trim))
    return DrawnPage([PdfPage(file, index, frame, shown)], source=Source(file.path, index + 1))


def warnings(context: PageContext) -> Iterator[str]:
    file = _file(context.page)
    sheet, name = sheets_of(file)[context.page.part], file.path.name
    if not _as_it_is(sheet, context):
        trim, is_second = Box(*sheet.trim), context.book.second_paper
        fix = "Look at the result." if is_second else "To keep its size, export it at that one."
        yield (
            f"a page of {name} is {inches((trim.width, trim.height))}, so it is fitted to the "
            f"book's {inches(context.page.size)}. {fix}"
        )
    if sheet.has_notes:
        yield (
            f"{name} has comments or form fields, which are left out. To keep what they show, "
            "print it to a new PDF."
        )


def _file(page: PagePlan) -> Snapshot:
    assert page.pdf
    return page.pdf


def _as_it_is(sheet: PdfSheet, context: PageContext) -> Frame | None:
    """It may have the size of the trim, or of the sheet, or a bleed on all four sides."""
    whole, bleed = Box(0, 0, *sheet.size), context.book.bleed.outer
    for own, wanted in (
        (Box(*sheet.trim), context.trim),
        (whole, context.sheet),
        (whole, context.trim.shrunk(-bleed)),
    ):
        if same_size((own.width, own.height), (wanted.width, wanted.height), _SAME_SIZE):
            return Frame(wanted.centre - own.centre)
    return None


def _fitted(sheet: PdfSheet, context: PageContext) -> Frame:
    """To the whole page, if its own margins are then wide enough."""
    trim = Box(*sheet.trim)
    frame = frame_in(trim, context.trim)
    if sheet.ink is None or context.printable.holds(frame.box(Box(*sheet.ink))):
        return frame
    return frame_in(trim, context.printable)
