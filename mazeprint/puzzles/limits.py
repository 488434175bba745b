"""How many cells can be made in reasonable time and memory."""

from mazeprint.config.book import Book
from mazeprint.config.values import MAX_CELLS
from mazeprint.grids.catalogue import MAX_CUT_CELLS
from mazeprint.puzzles.order import Kind, Order
from mazeprint.score.metrics import effort_of
from mazeprint.shapes.outline import RECTANGLE
from mazeprint.support.errors import Refusal

MAX_RESCORED_CELLS = 20_000
MAX_BOOK_CELLS, MAX_STORED_CELLS = 6_000_000, 1_000_000


def cell_limit(kind: Kind) -> int:
    if kind.loops or kind.connect_all:
        return MAX_RESCORED_CELLS
    is_plain = (kind.shape, kind.grid, kind.has_room) == (RECTANGLE, "square", False)
    return MAX_CELLS if is_plain and len(kind.entrances + kind.exits) == 2 else MAX_CUT_CELLS


def check_limits(book: Book, orders: list[Order], *, stored: bool = False) -> None:
    total = 0.0
    for order in orders:
        size, most = order.size, cell_limit(order.kind)
        cells = size.columns * size.rows if size else 2 * effort_of(order.difficulty.value)
        if cells > most:
            key, asked = ("size", size) if size else ("difficulty", f"{order.difficulty.value:g}")
            message = (
                f"{asked} is over the limit of {most:,} cells for this kind of maze. Lower it."
            )
            raise book.refuse(Refusal(key, message), order.section)
        total += cells
    stored = stored or "json" in book.config.output.formats
    most = MAX_STORED_CELLS if stored else MAX_BOOK_CELLS
    if total > most:
        what = "stored as JSON or in a lock" if stored else "in one book"
        message = f"about {total:,.0f} cells are over the limit of {most:,} {what}. Split the book."
        raise book.refuse(Refusal("sections", message))
