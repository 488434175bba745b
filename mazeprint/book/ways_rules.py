"""Refuses a `ways` setting that a book's mazes cannot be drawn with."""

from mazeprint.config.book import Book
from mazeprint.config.design import PATHS
from mazeprint.puzzles.estimates import rough_cells
from mazeprint.puzzles.puzzle import Order
from mazeprint.support.errors import MazeprintError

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
