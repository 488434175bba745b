"""Where things lie on the cover's sheet."""

from mazeprint.config.book import Book
from mazeprint.support.geometry import Box

_BARCODE_INSET = 18  # Points, from the spine and from the trim.


def spine_width(book: Book, pages: int) -> float | None:
    """None if neither the user nor the printer's rules give one."""
    given = book.config.cover.spine
    return book.printer.spine(book.paper, pages) if given is None else given


def art_area(front: Box) -> Box:
    """The part of the front that holds a maze, or the user's picture."""
    return front.inset_by_share(left=0.11, top=0.335, right=0.11, bottom=0.135)


def barcode_area(book: Book) -> Box:
    rules, (width, height) = book.printer.cover, book.config.page.sides
    right, bottom = rules.bleed + width - _BARCODE_INSET, rules.bleed + height - _BARCODE_INSET
    return Box(right - rules.barcode_width, bottom - rules.barcode_height, right, bottom)
