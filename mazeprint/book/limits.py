"""Refuses orders that cannot be made in reasonable time and memory, or drawn with their `ways`."""

from mazeprint.book.skins import SectionSkins
from mazeprint.config.book import Book
from mazeprint.config.design import PATHS, Style
from mazeprint.config.document import Document
from mazeprint.puzzles.estimates import cell_limit, rough_cells
from mazeprint.puzzles.puzzle import Order, ShapeAndGrid
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.support.errors import Fix, MazeprintError, Refusal

_MAX_BOOK_CELLS = 6_000_000
_MAX_STORED_CELLS = 1_000_000  # In a lock or in mazes.json.
_MAX_ROAD_CELLS = 20_000


def check_limits(book: Book, orders: list[Order], *, stored: bool = False) -> None:
    """Refuse mazes that have too many cells or the wrong `ways`. `stored` is for a lock."""
    _check_roads_can_be_drawn(book, orders)
    _check_ways_are_heeded(book.written.style, orders, book.document)
    _check_skin_is_heeded(book, orders)
    total = 0.0
    for order in orders:
        cells, most = rough_cells(order.spec), cell_limit(order.spec)
        if cells > most:
            raise book.error_for(_over_the_limit(order.spec, most), order.section, order.sheet)
        total += cells
    stored = stored or "json" in book.config.output.formats
    most = _MAX_STORED_CELLS if stored else _MAX_BOOK_CELLS
    if total > most:
        what = "stored as JSON or in a lock" if stored else "in one book"
        message = f"about {total:,.0f} cells are over the limit of {most:,} {what}. Split the book."
        raise book.error_for(Refusal("sections", message))


def _over_the_limit(spec: MazeSpec, most: int) -> Refusal:
    """Return the refusal of a maze with too many cells, at the key that caused them."""
    over = f"is over the limit of {most:,} cells for this kind of maze."
    if spec.size:
        return Refusal("size", f"{spec.size} {over} Lower it.")
    if spec.fills and spec.space:
        message = f"at this corridor the page holds {spec.space.size}, which {over}"
        return Refusal("size", message, Fix("size", ("auto",)))
    return Refusal("difficulty", f"{spec.difficulty.value:g} {over} Lower it.")


def _check_roads_can_be_drawn(book: Book, orders: list[Order]) -> None:
    """Refuse `ways: paths` for tile mazes, and for mazes with too many cells."""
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
            raise _ways_error(book, index, message)
    for order in walled:
        if order.ways == PATHS and (cells := rough_cells(order.spec)) > _MAX_ROAD_CELLS:
            message = (
                f"a maze of about {cells:,.0f} cells is over the limit of {_MAX_ROAD_CELLS:,} for "
                'paths. Use "ways: walls", or a smaller "size".'
            )
            raise _ways_error(book, order.section, message)


def _check_ways_are_heeded(style: Style, orders: list[Order], document: Document) -> None:
    """Refuse the book's own `ways` if every puzzle's kind is always drawn in the other way."""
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
        raise MazeprintError(document.problem(("style", "ways"), message))


def _check_skin_is_heeded(book: Book, orders: list[Order]) -> None:
    """Refuse the whole book's skin if none of its mazes can take it."""
    if book.user_set_style_key("skin") and not any(order.skin for order in orders):
        for order in orders:
            skins, maze = (
                SectionSkins(book, order.section),
                ShapeAndGrid(order.spec.source, order.spec.grid),
            )
            if skins.named and (objection := skins.objection(skins.named, maze)):
                raise skins.error(objection)


def _ways_error(book: Book, section: int, message: str) -> MazeprintError:
    """Return an error at `ways`, or at the section if a template or a theme set that."""
    is_written = book.in_section(section).user_set_style_key("ways")
    keys = book.style_key_path("ways", section) if is_written else ("sections", section)
    return MazeprintError(book.document.problem(keys, f"ways: {message}"))
