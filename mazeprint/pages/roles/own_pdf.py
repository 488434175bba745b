"""Places a page of the user's own PDF, and decides whether it must become a picture."""

import math
from collections.abc import Iterator

from mazeprint.config.book import Book
from mazeprint.config.printer import inches, same_size
from mazeprint.drawing.items import DrawnPage, Frame, PdfPage, Source
from mazeprint.drawing.walls import frame_in
from mazeprint.pages.plan import PagePlan
from mazeprint.pages.roles.context import PageContext
from mazeprint.support.files import Snapshot
from mazeprint.support.geometry import Box
from mazeprint.user_pdfs.page import PICTURE_DPI, SurveyedPage
from mazeprint.user_pdfs.reading import surveyed_pages

_SAME_SIZE = 1.5  # Points. Word processors round to whole ones.
_INK_ERROR = 0.35  # Points: a pixel of the survey.
_WHITE_SLIVER = 0.5  # Points.
_ROUNDING = 0.005  # Points.
_DPI_ROUNDING = 0.5  # Dots to an inch.
_NOTICEABLY_LESS = 0.9  # Of the size of type, or the resolution, that a printer asks for.


def pdf_page_count(page: PagePlan, book: Book, rows: int) -> int:
    return len(surveyed_pages(_pdf_snapshot(page)))


def draw_pdf_page(context: PageContext) -> DrawnPage:
    """Place one page of the user's PDF, noting any reason why it must become a picture."""
    file, index = _pdf_snapshot(context.page), context.page.part
    sheet = surveyed_pages(file)[index]
    frame, shown = _placed(sheet, context)
    reason = sheet.obstacle or _broken_rule(sheet, frame.scale, context.book)
    if sheet.all_ink and not shown.holds(frame.box(Box(*sheet.all_ink)), _SAME_SIZE):
        reason = "has something outside its trim"
    page = PdfPage(file, index, frame, shown, reason)
    return DrawnPage([page], source=Source(file.path, index + 1))


def pdf_warnings(context: PageContext) -> Iterator[str]:
    """Warn if a page of the user's PDF is resized, or may print badly."""
    file, book = _pdf_snapshot(context.page), context.book
    sheet, page = surveyed_pages(file)[context.page.part], f"a page of {file.path.name}"
    (frame, _), printer, trim = _placed(sheet, context), book.printer, Box(*sheet.trim)
    if not (own := _at_its_own_size(sheet, context)):
        export = "To keep its size, export it at that one."
        fix = "Look at the result." if book.second_paper else export
        yield (
            f"{page} is {inches((trim.width, trim.height))}, so it is fitted to the "
            f"book's {inches(context.page.size)}. {fix}"
        )
    elif frame.scale > 1:
        yield (
            f"{page} has no bleed, so it is enlarged to fill the sheet. To keep its size, export "
            f"it at {inches((context.sheet.width, context.sheet.height))}."
        )
    elif frame != own:
        yield (
            f"{page} reaches into the margins that {printer.name} needs, so it is fitted inside "
            "them. To keep it as it is, export it with wider margins, and no header or footer."
        )
    if sheet.shows_a_path:
        yield (
            f"{page} prints where the file was on your computer, as a browser's footer does. "
            'Export it again with "Headers and footers" turned off.'
        )
    # A picture of the page passes the printer's tests, but looks no better for that.
    if (dpi := sheet.measures.lowest_dpi / frame.scale) < _NOTICEABLY_LESS * printer.dpi:
        yield (
            f"{page} has a picture of {dpi:.0f} dpi, which may look blurred. "
            f"Use one with {printer.dpi} or more."
        )
    if (size := sheet.measures.smallest_type * frame.scale) < _NOTICEABLY_LESS * printer.type:
        yield (
            f"{page} has type that prints at {size:.1f}pt, which may be hard to read. "
            f"{printer.name} asks for {printer.type:g}pt."
        )
    if sheet.greys is None and not book.in_color:
        yield (
            f"page {context.page.part + 1} of {file.path.name} has colours that look alike in "
            "grey. Look at the result, and make one of them lighter or darker."
        )


def _pdf_snapshot(page: PagePlan) -> Snapshot:
    assert page.pdf
    return page.pdf


def _broken_rule(sheet: SurveyedPage, scale: float, book: Book) -> str:
    """Return what the printer would refuse in the page's vectors, to follow "it"."""
    printer, (line, size, dpi, ink) = book.printer, sheet.measures
    if line * scale < printer.line - _ROUNDING:
        return f"has a line under {printer.line:g}pt"
    if size * scale < printer.type - _ROUNDING:
        return f"has type under {printer.type:g}pt"
    if dpi / scale < printer.dpi - _DPI_ROUNDING:
        return f"has a picture under {printer.dpi} dpi"
    if math.isfinite(dpi) and PICTURE_DPI / scale < printer.dpi:  # A copy keeps no more pixels.
        return "has a picture, and is much enlarged"
    if printer.total_ink and book.in_color and ink > printer.total_ink:
        return f"has a colour with over {printer.total_ink:.0%} ink"
    return ""


def _placed(sheet: SurveyedPage, context: PageContext) -> tuple[Frame, Box]:
    """Return where the page goes, and the part of the book's page in which it shows."""
    trim, whole = Box(*sheet.trim), Box(0, 0, *sheet.size)
    own, printer = _at_its_own_size(sheet, context), context.book.printer
    if own and (not sheet.ink or _margins(context).holds(own.box(Box(*sheet.ink)), _INK_ERROR)):
        return own, context.trim
    if own and context.book.bleed.outer:
        # A page with no bleed of its own may be enlarged to get one.
        scale = max(context.sheet.width / whole.width, context.sheet.height / whole.height, 1)
        for frame in own, Frame(context.sheet.centre - scale * whole.centre, scale):
            if _bleeds_well(sheet, frame, context):
                return frame, context.sheet
    if own and not (printer.commercial or printer.margin):
        return own, context.sheet
    frame = _fitted(sheet, own or frame_in(trim, context.trim), context.printable)
    return frame, _intersection_box(frame.box(trim), context.trim)


def _at_its_own_size(sheet: SurveyedPage, context: PageContext) -> Frame | None:
    """Centre a page that has the size of the trim, or of the sheet, or a bleed on all sides.

    Return None for a page of any other size.
    """
    whole, bleed = Box(0, 0, *sheet.size), context.book.bleed.outer
    for own, wanted in (
        (Box(*sheet.trim), context.trim),
        (whole, context.sheet),
        (whole, context.trim.shrunk(-bleed)),
    ):
        if same_size((own.width, own.height), (wanted.width, wanted.height), _SAME_SIZE):
            return Frame(wanted.centre - own.centre)
    return None


def _bleeds_well(sheet: SurveyedPage, frame: Frame, context: PageContext) -> bool:
    """Whether a page's words keep to the margins, and all at the trim runs off the sheet."""
    assert sheet.all_ink
    if sheet.words and not _margins(context).holds(frame.box(Box(*sheet.words))):
        return False
    gaps = _gaps(frame.box(Box(*sheet.all_ink)), context.sheet)
    return not any(
        bleed > 0 and _WHITE_SLIVER < gap < bleed + _SAME_SIZE
        for gap, bleed in zip(gaps, _gaps(context.trim, context.sheet), strict=True)
    )


def _margins(context: PageContext) -> Box:
    """Return the part of the page that is inside the printer's least margins."""
    printer, trim = context.book.printer, context.trim
    margin = printer.least_margin(has_bleed=context.book.config.page.bleed)
    box, extra = trim.shrunk(margin), printer.gutter(len(context.plan.main)) - margin
    return box.inset(left=extra) if context.page.is_right_hand else box.inset(right=extra)


def _fitted(sheet: SurveyedPage, frame: Frame, area: Box) -> Frame:
    """Shrink and move the frame no more than it takes to bring the page's ink into the area."""
    if sheet.ink is None:
        return frame
    trim, ink = Box(*sheet.trim), Box(*sheet.ink)
    scale = min(frame.scale, frame_in(ink, area).scale)
    frame = Frame(frame.point(trim.centre) - scale * trim.centre, scale)
    left, top, right, bottom = (max(0, -gap) for gap in _gaps(frame.box(ink), area))
    return Frame(frame.origin + complex(left - right, top - bottom), scale)


def _gaps(inner: Box, outer: Box) -> tuple[float, float, float, float]:
    """Return how far one box lies inside another at the left, top, right and bottom."""
    left, top = inner.left - outer.left, inner.top - outer.top
    return left, top, outer.right - inner.right, outer.bottom - inner.bottom


def _intersection_box(one: Box, other: Box) -> Box:
    left, top = max(one.left, other.left), max(one.top, other.top)
    return Box(left, top, min(one.right, other.right), min(one.bottom, other.bottom))
