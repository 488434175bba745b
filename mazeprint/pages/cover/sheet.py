"""Where things lie on the cover's sheet."""

import math
from typing import NamedTuple

from mazeprint.config.book import Book
from mazeprint.support.geometry import Box

_USUAL_DPI = 300


class Panels(NamedTuple):
    sheet: Box
    back: Box  # These three as trimmed.
    spine: Box
    front: Box

    @property
    def own_art(self) -> dict[str, Box]:
        """What the user's `front` and `wrap` must fill."""
        return {"front": self.sheet.inset(left=self.front.left), "wrap": self.sheet}


def panels_of(book: Book, size: tuple[float, float]) -> Panels:
    sheet, width = Box(0, 0, *size), book.config.page.sides[0]
    trimmed = sheet.shrunk(book.printer.cover.bleed)
    rest = trimmed.width - width
    spine = trimmed.inset(left=width, right=width)
    return Panels(sheet, trimmed.inset(right=rest), spine, trimmed.inset(left=rest))


def pixels_for(box: Box, book: Book) -> tuple[int, int]:
    """The size of a picture that fills it sharply."""
    dpi = book.printer.dpi or _USUAL_DPI
    width, height = (math.ceil(round(side / 72 * dpi, 3)) for side in (box.width, box.height))
    return width, height


def spine_width(book: Book, pages: int) -> float | None:
    """None if neither the user nor the printer's rules give one."""
    given = book.config.cover.spine
    return book.printer.spine(book.paper, pages) if given is None else given


def art_area(front: Box) -> Box:
    """The part of the front that holds a maze, or the user's picture."""
    return front.inset_by_share(left=0.11, top=0.335, right=0.11, bottom=0.135)


def barcode_area(book: Book) -> Box:
    rules, (width, height) = book.printer.cover, book.config.page.sides
    right, bottom = (rules.bleed + side - rules.barcode_inset for side in (width, height))
    return Box(right - rules.barcode_width, bottom - rules.barcode_height, right, bottom)
