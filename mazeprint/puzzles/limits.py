"""How many cells can be made in reasonable time and memory."""

from mazeprint.config.book import Book
from mazeprint.config.values import MAX_CELLS
from mazeprint.grids.catalogue import MAX_CUT_CELLS, SQUARE
from mazeprint.puzzles.order import Order
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.score.metrics import effort_of
from mazeprint.shapes.shape import RECTANGLE
from mazeprint.support.errors import Refusal

MAX_RESCORED_CELLS = 20_000
MAX_BOOK_CELLS, MAX_STORED_CELLS = 6_000_000, 1_000_000
_CELLS_AN_EFFORT = 2  # A guess at the size that a score will need.


def cell_limit(spec: MazeSpec) -> int:
    if spec.loops or spec.connect_all:
        return MAX_RESCORED_CELLS
    is_plain = (spec.shape, spec.grid) == (RECTANGLE, SQUARE) and not spec.has_center_gate
    return MAX_CELLS if is_plain and len(spec.entrances + spec.exits) == 2 else MAX_CUT_CELLS


def check_limits(book: Book, orders: list[Order], *, stored: bool = False) -> None:
    """`stored` says that the mazes will go into a lock."""
    total = 0.0
    for order in orders:
        size, score, most = order.spec.size, order.spec.difficulty.value, cell_limit(order.spec)
        cells = size.columns * size.rows if size else _CELLS_AN_EFFORT * effort_of(score)
        if cells > most:
            key, asked = ("size", size) if size else ("difficulty", f"{score:g}")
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
