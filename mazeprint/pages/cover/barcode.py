"""The white box on the back, and in it the ISBN as an EAN-13 barcode if the printer adds none."""

import re
from typing import Any

from mazeprint.config.book import Book
from mazeprint.config.design import BLACK
from mazeprint.config.printer import BARCODE_SIZE
from mazeprint.drawing.items import WHITE, Drawing, Frame, Item, TextLine
from mazeprint.pages.cover.context import filled
from mazeprint.pages.cover.sheet import barcode_area
from mazeprint.support.geometry import Box, Lines
from mazeprint.support.typeface import typeface

_BEYOND_THE_AREA = 2  # Points of white.
_MODULE = 0.96  # Points: the thinnest bar. It is four dots at 300 dpi, and 103 % of the standard's.
_TYPE_SIZE = 9  # Points.
_ISBN_SIZE = 8  # Points.
# The rest are in modules, from the top left corner of the bars.
_WIDTH = 95
_BAR_HEIGHT = 60
_GUARD_HEIGHT = 65
_GUARDS = 0, 2, 46, 48, 92, 94
_ISBN_BASELINE = -3
_DIGITS_BASELINE = 68.5
_DIGIT_CENTRES = -5, *range(7, 46, 7), *range(53, 92, 7)
_ABOVE_THE_BARS = 12  # With the line of the ISBN, and some white.


def has_barcode(book: Book) -> bool:
    """Whether mazeprint draws the barcode, where otherwise the printer would add it."""
    return bool(book.printer.cover.own_barcode and book.config.isbn and book.config.cover.barcode)


def draw_barcode_box(book: Book) -> list[Item]:
    area = barcode_area(book)
    if area.width <= 0:
        return []
    box = filled(area.shrunk(-_BEYOND_THE_AREA), WHITE)
    safe = area.inset(bottom=book.printer.cover.unsafe_in_barcode)
    return [box, *_barcode(isbn_13(book.config.isbn), safe)] if has_barcode(book) else [box]


def isbn_13(isbn: str) -> str:
    """Return the ISBN with 13 digits, as a barcode needs it. Its hyphens are kept."""
    if len(digits := re.sub("[- ]", "", isbn)) == 13:
        return isbn
    total = sum(int(digit) * (3 if n % 2 else 1) for n, digit in enumerate(f"978{digits[:9]}"))
    hyphen = next((sign for sign in isbn if sign in "- "), "")
    return f"978{hyphen}{isbn.rstrip('- ')[:-1]}{-total % 10}"


def _barcode(isbn: str, area: Box) -> list[Item]:
    top = area.centre.imag - BARCODE_SIZE[1] / 2 + _ABOVE_THE_BARS * _MODULE
    frame = Frame(complex(area.centre.real - _WIDTH * _MODULE / 2, top), _MODULE)
    face, digits = typeface(bold=False), re.sub("[- ]", "", isbn)

    def centred(text: str, x: float, y: float, size: float) -> TextLine:
        at = frame.point(complex(x, y)) - face.width(text, size) / 2
        return TextLine(at, text, face, size, BLACK)

    return [
        Drawing(_bars(digits), frame, fill=BLACK),
        centred(f"ISBN {isbn}", _WIDTH / 2, _ISBN_BASELINE, _ISBN_SIZE),
        *(
            centred(digit, x, _DIGITS_BASELINE, _TYPE_SIZE)
            for digit, x in zip(digits, _DIGIT_CENTRES, strict=True)
        ),
    ]


def _bars(digits: str) -> Lines:
    from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget  # Slow to import.

    widget: Any = Ean13BarcodeWidget(digits, barWidth=1, quiet=False, humanReadable=False)
    rings = []
    for bar in (shape for shape in widget.draw().contents if shape.fillColor is not None):
        down = 1j * (_GUARD_HEIGHT if bar.x in _GUARDS else _BAR_HEIGHT)
        left, right = bar.x, bar.x + bar.width
        rings.append([left, right, right + down, left + down, left])
    return Lines.of(rings)
