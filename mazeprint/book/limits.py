"""How many cells can be made in reasonable time and memory."""

from mazeprint.book.ways_rules import check_ways
from mazeprint.config.book import Book
from mazeprint.puzzles.estimates import cell_limit, rough_cells
from mazeprint.puzzles.puzzle import Order
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.support.errors import Fix, Refusal

MAX_BOOK_CELLS, MAX_STORED_CELLS = 6_000_000, 1_000_000


def check_limits(book: Book, orders: list[Order], *, stored: bool = False) -> None:
    """`stored` says that the mazes will go into a lock."""
    check_ways(book, orders)
    total = 0.0
    for order in orders:
        cells, most = rough_cells(order.spec), cell_limit(order.spec)
        if cells > most:
            raise book.error_for(_over_the_limit(order.spec, most), order.section, order.sheet)
        total += cells
    stored = stored or "json" in book.config.output.formats
    most = MAX_STORED_CELLS if stored else MAX_BOOK_CELLS
    if total > most:
        what = "stored as JSON or in a lock" if stored else "in one book"
        message = f"about {total:,.0f} cells are over the limit of {most:,} {what}. Split the book."
        raise book.error_for(Refusal("sections", message))


def _over_the_limit(spec: MazeSpec, most: int) -> Refusal:
    over = f"is over the limit of {most:,} cells for this kind of maze."
    if spec.size:
        return Refusal("size", f"{spec.size} {over} Lower it.")
    if spec.fills and spec.space:
        message = f"at this corridor the page holds {spec.space.size}, which {over}"
        return Refusal("size", message, Fix("size", ("auto",)))
    return Refusal("difficulty", f"{spec.difficulty.value:g} {over} Lower it.")
