"""How many cells can be made in reasonable time and memory."""

from mazeprint.config.book import Book
from mazeprint.config.design import PATHS
from mazeprint.config.values import MAX_CELLS
from mazeprint.grids.catalogue import MAX_CUT_CELLS, SQUARE
from mazeprint.puzzles.estimates import cells_for_score
from mazeprint.puzzles.order import Order
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.shapes.shape import RECTANGLE
from mazeprint.support.errors import Fix, MazeprintError, Refusal

MAX_RESCORED_CELLS = 20_000
MAX_ROAD_CELLS = 20_000
MAX_BOOK_CELLS, MAX_STORED_CELLS = 6_000_000, 1_000_000


def cell_limit(spec: MazeSpec) -> int:
    if spec.loops or spec.connect_all:
        return MAX_RESCORED_CELLS
    is_plain = (spec.shape, spec.grid) == (RECTANGLE, SQUARE) and not spec.has_center_gate
    return MAX_CELLS if is_plain and len(spec.entrances + spec.exits) == 2 else MAX_CUT_CELLS


def check_limits(book: Book, orders: list[Order], *, stored: bool = False) -> None:
    """`stored` says that the mazes will go into a lock."""
    _check_roads_can_be_drawn(book, orders)
    _check_ways_are_heeded(book, orders)
    total = 0.0
    for order in orders:
        cells, most = _cells(order.spec), cell_limit(order.spec)
        if cells > most:
            raise book.refuse(_over_the_limit(order.spec, most), order.section, order.sheet)
        total += cells
    stored = stored or "json" in book.config.output.formats
    most = MAX_STORED_CELLS if stored else MAX_BOOK_CELLS
    if total > most:
        what = "stored as JSON or in a lock" if stored else "in one book"
        message = f"about {total:,.0f} cells are over the limit of {most:,} {what}. Split the book."
        raise book.refuse(Refusal("sections", message))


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
        if order.ways == PATHS and (cells := _cells(order.spec)) > MAX_ROAD_CELLS:
            message = (
                f"a maze of about {cells:,.0f} cells is over the limit of {MAX_ROAD_CELLS:,} for "
                'paths. Use "ways: walls", or a smaller "size".'
            )
            raise _refuse_ways(book, order.section, message)


def _check_ways_are_heeded(book: Book, orders: list[Order]) -> None:
    """The book's own setting is for the kinds that leave the choice, so there must be one."""
    style, fixed = book.written.style, {}
    for order in orders:
        fixed[next((kind.key for kind in order.kinds if kind.ways), "")] = order.ways
    if "ways" in style.model_fields_set and "" not in fixed and style.ways not in fixed.values():
        key, ways = fixed.popitem()
        message = f'ways: "{key}" is always drawn with {ways}. Remove "ways".'
        raise MazeprintError(book.document.problem(("style", "ways"), message))


def _refuse_ways(book: Book, section: int, message: str) -> MazeprintError:
    """At the setting; or at the section, if it has its paths from a template or a theme."""
    is_written = "ways" in book.in_section(section).written.style.model_fields_set
    keys = book.style_key("ways", section) if is_written else ("sections", section)
    return MazeprintError(book.document.problem(keys, f"ways: {message}"))


def _cells(spec: MazeSpec) -> float:
    if spec.size:
        return spec.size.columns * spec.size.rows
    needed = cells_for_score(spec.difficulty.value)
    if spec.room is None:
        return needed
    held = spec.room.size.columns * spec.room.size.rows
    if spec.fills:
        return held
    return needed if spec.difficulty.is_number else min(needed, held)


def _over_the_limit(spec: MazeSpec, most: int) -> Refusal:
    over = f"is over the limit of {most:,} cells for this kind of maze."
    if spec.size:
        return Refusal("size", f"{spec.size} {over} Lower it.")
    if spec.fills and spec.room:
        message = f"at this corridor the page holds {spec.room.size}, which {over}"
        return Refusal("size", message, Fix("size", ("auto",)))
    return Refusal("difficulty", f"{spec.difficulty.value:g} {over} Lower it.")
