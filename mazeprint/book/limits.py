"""How many cells can be made in reasonable time and memory."""

from mazeprint.config.book import Book
from mazeprint.config.design import PATHS
from mazeprint.puzzles.estimates import cell_limit, rough_cells
from mazeprint.puzzles.puzzle import Order
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.support.errors import Fix, MazeprintError, Refusal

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


MAX_ROAD_CELLS = 20_000


def check_ways(book: Book, orders: list[Order]) -> None:
    _check_roads_can_be_drawn(book, orders)
    _check_ways_are_heeded(book, orders)


def _check_roads_can_be_drawn(book: Book, orders: list[Order]) -> None:
    walled = [order for order in orders if not order.spec.grid_type.is_blocked]
    with_walls = {order.section for order in walled}
    for index in sorted({order.section for order in orders} - with_walls):
        own, whole = book.written.sections[index].style, book.written.style
        # The book's own setting is for those of its sections that can take it, if there are any.
        is_asked = "ways" in own.model_fields_set or (
            "ways" in whole.model_fields_set and not with_walls
        )
        if is_asked and book.in_section(index).style.ways == PATHS:
            message = 'tile mazes cannot be drawn as paths. Remove "ways", or use another "grid".'
            raise _refuse_ways(book, index, message)
    for order in walled:
        if order.ways == PATHS and (cells := rough_cells(order.spec)) > MAX_ROAD_CELLS:
            message = (
                f"a maze of about {cells:,.0f} cells is over the limit of {MAX_ROAD_CELLS:,} for "
                'paths. Use "ways: walls", or a smaller "size".'
            )
            raise _refuse_ways(book, order.section, message)


def _check_ways_are_heeded(book: Book, orders: list[Order]) -> None:
    """The book's own setting is for the kinds that leave the choice, so there must be one."""
    style = book.written.style
    if "ways" not in style.model_fields_set:
        return
    fixed: dict[str, str] = {}  # By the key of each kind that has no choice.
    for order in orders:
        key = next((kind.key for kind in order.kinds if kind.ways), None)
        if key is None:
            return
        fixed[key] = order.ways
    if style.ways not in fixed.values():
        key, ways = fixed.popitem()
        message = f'ways: "{key}" is always drawn with {ways}. Remove "ways".'
        raise MazeprintError(book.document.problem(("style", "ways"), message))


def _refuse_ways(book: Book, section: int, message: str) -> MazeprintError:
    """At the setting; or at the section, if it has its paths from a template or a theme."""
    is_written = book.in_section(section).wrote_style("ways")
    keys = book.style_key("ways", section) if is_written else ("sections", section)
    return MazeprintError(book.document.problem(keys, f"ways: {message}"))
