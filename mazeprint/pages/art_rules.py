"""The settings that a picture rules out, or that rule out a picture."""

from mazeprint.config.book import Book
from mazeprint.config.values import POINTS_PER, luminance
from mazeprint.drawing.look import Look
from mazeprint.puzzles.puzzle import Order
from mazeprint.shapes.art.fields import KIDS_SIDE, coarsest
from mazeprint.shapes.outline import area_at, least_area
from mazeprint.support.errors import MazeprintError, Refusal, Remedy

_PALEST_ON_TINTS = 0.5  # Luminance.
_WIDE_CORRIDOR = 9.9 * POINTS_PER["mm"]


def check_art(orders: list[Order], look: Look) -> None:
    book = look.book
    for section in None, *range(len(book.config.sections)):
        _check_ink(look.for_section(section), section)
    for section in sorted({order.section for order in orders if order.spec.shape.is_art}):
        _check_lines(look.for_section(section), section)
    for order in orders:
        if _is_too_fine(order, book):
            corridor = book.corridor(order.section) / POINTS_PER["mm"]
            message = (
                f"{order.spec.shape} is too fine for corridors of {corridor:.3g}mm on this page. "
                '"mazeprint list art kids" names bolder pictures.'
            )
            raise book.error_for(Refusal("shape", message, Remedy.LARGER_PAGE), order.section)


def _check_ink(look: Look, section: int | None) -> None:
    book = look.whole
    if look.style.ink == "color" and not book.paper.color:
        message = f'ink: {book.printer.name} prints {book.paper.name} paper in black. Remove "ink"'
        papers = [f'"paper: {paper.name}"' for paper in book.printer.papers if paper.color]
        message += f', or put {" or ".join(papers)} under "printer".' if papers else "."
        raise MazeprintError(book.document.problem(book.style_key("ink", section), message))


def _check_lines(look: Look, section: int) -> None:
    book = look.whole
    for key, color in ("color", look.style.color), ("solution_color", look.solution_color):
        if luminance(color) > _PALEST_ON_TINTS:
            message = f'{key}: this is too pale for a line through "art". Use a darker one.'
            raise MazeprintError(book.document.problem(book.style_key(key, section), message))


def _is_too_fine(order: Order, book: Book) -> bool:
    """Wide corridors are for readers who need them, so a fine picture may not narrow them."""
    shape, space = order.spec.shape, order.spec.space
    if not (shape.is_art and space) or order.is_locked:
        return False
    if book.corridor(order.section) < _WIDE_CORRIDOR or coarsest(shape) <= KIDS_SIDE:
        return False
    return area_at(shape, space.size) < least_area(shape)
