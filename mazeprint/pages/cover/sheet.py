"""The cover's sheet as the printer asks for it: panels, spine and barcode, and what fits them."""

import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from mazeprint.config.book import Book
from mazeprint.config.design import BLACK
from mazeprint.config.printer import BARCODE_SIZE
from mazeprint.config.values import Color
from mazeprint.drawing.items import WHITE, Drawing, Frame, Item, TextLine
from mazeprint.pages.plan import BookPlan
from mazeprint.shapes.images import is_svg, open_image
from mazeprint.support.errors import MazeprintError, Problem, about, plural, quoted
from mazeprint.support.geometry import Box, Lines
from mazeprint.support.typeface import typeface

_USUAL_DPI = 300
# The margins of the front's picture, as shares of the front.
ABOVE_THE_ART = 0.335
BELOW_THE_ART = 0.135
BESIDE_THE_ART = 0.11

# The barcode.
_BEYOND_THE_AREA = 2  # Points of white.
_MODULE = 0.96  # Points: the thinnest bar. It is four dots at 300 dpi, and 103 % of the standard's.
_DIGIT_SIZE = 9  # Points.
_ISBN_SIZE = 8  # Points.
# The rest are in modules, from the top left corner of the bars.
_BARS_WIDTH = 95
_BAR_HEIGHT = 60
_GUARD_HEIGHT = 65
_GUARDS = 0, 2, 46, 48, 92, 94
_ISBN_BASELINE = -3
_DIGITS_BASELINE = 68.5
_DIGIT_CENTRES = -5, *range(7, 46, 7), *range(53, 92, 7)
_ABOVE_THE_BARS = 12  # With the line of the ISBN, and some white.
_SVG_TRIAL_PIXELS = 400
_UNSEEN_CROP = 0.03  # Of the picture.


class Panels(NamedTuple):
    sheet: Box
    back: Box  # These three as trimmed.
    spine: Box
    front: Box

    @property
    def own_art(self) -> dict[str, Box]:
        """Return the boxes that the user's `front` and `wrap` pictures must fill."""
        return {"front": self.sheet.inset(left=self.front.left), "wrap": self.sheet}


def cover_panels(book: Book, size: tuple[float, float]) -> Panels:
    sheet, width = Box(0, 0, *size), book.config.page.sides[0]
    trimmed = sheet.shrunk(book.printer.cover.bleed)
    rest = trimmed.width - width
    spine = trimmed.inset(left=width, right=width)
    return Panels(sheet, trimmed.inset(right=rest), spine, trimmed.inset(left=rest))


def art_pixels(box: Box, book: Book) -> tuple[int, int]:
    dpi = book.printer.dpi or _USUAL_DPI
    width, height = (math.ceil(round(side / 72 * dpi, 3)) for side in (box.width, box.height))
    return width, height


def spine_width(book: Book, pages: int) -> float | None:
    """Return the spine's width in points, or None if neither user nor printer gives one."""
    given = book.config.cover.spine
    return book.printer.spine(book.paper, pages) if given is None else given


def art_area(front: Box) -> Box:
    """Return the part of the front that holds a maze, or the user's picture."""
    return front.inset_by_share(BESIDE_THE_ART, ABOVE_THE_ART, BESIDE_THE_ART, BELOW_THE_ART)


def barcode_area(book: Book) -> Box:
    rules, (width, height) = book.printer.cover, book.config.page.sides
    right, bottom = (rules.bleed + side - rules.barcode_inset for side in (width, height))
    return Box(right - rules.barcode_width, bottom - rules.barcode_height, right, bottom)


def fill_box(box: Box, color: Color, rounding: float = 0) -> Drawing:
    return Drawing(Lines.of_area(box.polygon()), fill=color, rounding=rounding)


def has_barcode(book: Book) -> bool:
    """Whether mazeprint draws the barcode, where otherwise the printer would add it."""
    return bool(book.printer.cover.own_barcode and book.config.isbn and book.config.cover.barcode)


def draw_barcode_box(book: Book) -> list[Item]:
    """Draw the white box for the barcode, and the barcode too if it is ours to draw."""
    area = barcode_area(book)
    if area.width <= 0:
        return []
    box = fill_box(area.shrunk(-_BEYOND_THE_AREA), WHITE)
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
    """Draw an ISBN's barcode in the middle of the area, with the ISBN above and digits below."""
    top = area.centre.imag - BARCODE_SIZE[1] / 2 + _ABOVE_THE_BARS * _MODULE
    frame = Frame(complex(area.centre.real - _BARS_WIDTH * _MODULE / 2, top), _MODULE)
    face, digits = typeface(bold=False), re.sub("[- ]", "", isbn)

    def centred(text: str, x: float, y: float, size: float) -> TextLine:
        """Return a line of text centred on this point, which is given in modules."""
        at = frame.point(complex(x, y)) - face.width(text, size) / 2
        return TextLine(at, text, face, size, BLACK)

    return [
        Drawing(_bars(digits), frame, fill=BLACK),
        centred(f"ISBN {isbn}", _BARS_WIDTH / 2, _ISBN_BASELINE, _ISBN_SIZE),
        *(
            centred(digit, x, _DIGITS_BASELINE, _DIGIT_SIZE)
            for digit, x in zip(digits, _DIGIT_CENTRES, strict=True)
        ),
    ]


def _bars(digits: str) -> Lines:
    """Return the outlines of the EAN-13 bars for these digits, in modules."""
    from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget  # Slow to import.

    widget: Any = Ean13BarcodeWidget(digits, barWidth=1, quiet=False, humanReadable=False)
    rings = []
    for bar in (shape for shape in widget.draw().contents if shape.fillColor is not None):
        down = 1j * (_GUARD_HEIGHT if bar.x in _GUARDS else _BAR_HEIGHT)
        left, right = bar.x, bar.x + bar.width
        rings.append([left, right, right + down, left + down, left])
    return Lines.of(rings)


def check_cover(plan: BookPlan, book: Book) -> list[Problem]:
    """Refuse cover settings that do not suit the book, and return the warnings."""
    if "cover" not in plan.print_files:
        return []
    (page,) = plan.print_files["cover"]
    count, wanted = len(page.orders), book.config.cover.maze
    if wanted and wanted > count:
        message = f"maze: the book has {plural(count, 'maze')}. Give a number up to {count}."
        raise MazeprintError(book.document.problem(("cover", "maze"), message))
    _check_badges(book, count)
    return [*_check_own_art(book, page.size), *_warn_of_unprinted_volume_name(book)]


def _check_badges(book: Book, count: int) -> None:
    """Refuse a badge that is untrue, such as "100 mazes" on a book of 40."""
    words = "|".join(map(re.escape, ("mazes", "puzzles", book.labels["mazes"])))
    for n, badge in enumerate(book.config.cover.badges):
        claim = re.search(rf"(?<![\d-])(\d{{1,9}})\+?\s+(\w+\s+)?({words})\b", badge, re.IGNORECASE)
        # "5 bonus mazes" and "Over 30 mazes" may be fewer than the whole.
        is_exact = re.fullmatch(rf"\d+\s+({words})\W*", badge, re.IGNORECASE)
        if claim and (int(claim[1]) > count or (is_exact and int(claim[1]) < count)):
            message = (
                f"badges: {quoted(badge)} is untrue, since the book has {count}. "
                'Write "{count}" for the number, with the whole badge in quotes.'
            )
            raise MazeprintError(book.document.problem(("cover", "badges", n), message))


def _warn_of_unprinted_volume_name(book: Book) -> Iterator[Problem]:
    cover = book.config.cover
    if book.volume_name and (cover.front or cover.wrap) and not cover.text:
        message = 'volume: your own art gets no words. See that it has this, or add "text: true".'
        yield book.document.problem(("volume",), message)


def _check_own_art(book: Book, size: tuple[float, float]) -> Iterator[Problem]:
    """Warn if the user's cover art is cropped or coarse. Refuse it if too coarse to print."""
    for key, box in cover_panels(book, size).own_art.items():
        if not (path := getattr(book.config.cover, key)):
            continue
        width, height = art_pixels(box, book)
        with about(("cover", key)):
            image = open_image(path, _SVG_TRIAL_PIXELS if is_svg(path) else 4 * max(width, height))
        needed = f"The {key} needs {width} x {height} pixels, with its bleed."
        least, most = sorted([image.width / width, image.height / height])
        # A design tool may round the other way.
        if (image.width < width - 1 or image.height < height - 1) and not is_svg(path):
            message = f"{path.name} has {image.width} x {image.height} pixels. {needed}"
            problem = book.document.problem(("cover", key), message)
            if book.printer.dpi:
                raise MazeprintError(problem)
            yield problem
        elif (lost := 1 - least / most) > _UNSEEN_CROP:
            message = f"{lost:.0%} of {path.name} is cut off, since its shape differs. {needed}"
            yield book.document.problem(("cover", key), message)
