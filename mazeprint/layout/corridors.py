"""Holds printed corridors to the width that was asked for, and warns of narrow ones."""

from collections.abc import Mapping

from mazeprint.config.book import Book
from mazeprint.config.values import POINTS_PER
from mazeprint.layout.boards.board import least_type
from mazeprint.layout.boards.table import BOARDS
from mazeprint.layout.items import Volume
from mazeprint.layout.key_density import legible_in_key
from mazeprint.layout.maze.cell_signs import sign_size
from mazeprint.layout.maze.fitting import boxes_with_room
from mazeprint.layout.maze.gate_signs import planned_signs
from mazeprint.layout.maze.margins import with_no_margin
from mazeprint.layout.maze.slot import MORE_AREA
from mazeprint.layout.maze.walls import frame_in
from mazeprint.layout.plan import BookPlan
from mazeprint.layout.rooms import maze_area
from mazeprint.layout.theme import Theme
from mazeprint.puzzles.estimates import likely_box
from mazeprint.puzzles.order import Order
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.errors import Fix, MazeprintError, Problem, Refusal, Remedy, about
from mazeprint.support.geometry import Box

_MM = POINTS_PER["mm"]
_NARROW = 3 * _MM
_ROUNDING_ERROR = 1e-6
_UNSEEN = 0.05 * _MM  # A shortfall that a warning's one decimal would not show.
_UNSEEN_IN_TYPE = 0.05
_THE_KEY = -1  # In place of a section's index, so that its warning comes first.


def check_corridors_can_fit(plan: BookPlan, theme: Theme) -> None:
    """Before any maze is made: refuses one that could not fit, wherever its gates fell."""
    seen = set()
    for page in (page for page in plan.main if page.role == "puzzles"):
        for order in page.orders:
            if (alike := (order.section, order.spec.for_trial(order.spec.size))) not in seen:
                seen.add(alike)
                with theme.book.blaming(order.section), about(("sections", order.section, "shape")):
                    _check_can_fit(order, *maze_area(order, page, plan, theme))


def _check_can_fit(order: Order, area: Box, theme: Theme) -> None:
    boxes_with_room(order.spec, planned_signs(order), area, theme, MORE_AREA)
    if order.spec.size and (least := _required(order, theme.book)):
        box = likely_box(order.spec)
        if (width := frame_in(box, with_no_margin(area, theme)).scale) < least - _ROUNDING_ERROR:
            raise _too_narrow(order, box, width, theme.book)


def check_corridors(
    volumes: list[Volume], puzzles: Mapping[int, Puzzle], theme: Theme
) -> list[Problem]:
    """Once the pages are drawn. Warns of the narrowest in the key, and in each section."""
    book, warnings = theme.book, dict[int, Problem]()
    placements = [p for volume in volumes for page in volume.pages for p in page.placements]
    for placement in sorted(placements, key=lambda p: p.frame.scale):
        puzzle, width = puzzles[placement.number], placement.frame.scale
        order = puzzle.order
        found = f"{order.sheet} has corridors of {width / _MM:.1f}mm"
        if placement.is_key:
            if width < legible_in_key(order):
                message = f"in the key, {found}. {_advice_for_key(book)}"
                warnings.setdefault(_THE_KEY, book.document.problem(("solutions",), message))
        elif width < _required(order, book) - _ROUNDING_ERROR:
            raise _too_narrow(order, puzzle.maze.box, width, book)
        elif fault := _fault(puzzle, width, theme.for_section(order.section)):
            key, advice = _cause(order, book)
            if _sizing_words(order):
                found = f"{order.sheet} has little room"
            problem = book.problem(order.section, key, f"{found}, {fault}. {advice}")
            warnings.setdefault(order.section, problem)
    return [warnings[section] for section in sorted(warnings)]


def _required(order: Order, book: Book) -> float:
    """The corridor below which the book is refused. A template's gives way to all but a size."""
    is_sized = order.spec.size and not order.is_locked
    of_its_kind = 0 if order.is_locked else order.task.least_corridor
    if is_sized or book.insists_on_corridor(order.section):
        return max(book.config.sections[order.section].corridor, of_its_kind)
    return of_its_kind


def _fault(puzzle: Puzzle, width: float, theme: Theme) -> str | None:
    order, book = puzzle.order, theme.book
    spec, usual = order.spec, book.config.sections[order.section].corridor
    if sizes := _type_in_cells(puzzle, width, theme):
        size, least = sizes
        if size < least - _UNSEEN_IN_TYPE:
            return f"so its signs are set in {size:.1f}pt, not {least:.3g}pt"
    is_sized_for_it = spec.room and not (spec.difficulty.is_number or order.is_locked)
    if is_sized_for_it or book.written_corridor(order.section):
        usual = book.corridor(order.section)
    if width < order.task.least_corridor - _UNSEEN:
        return f"not the {order.task.least_corridor / _MM:.3g}mm that this kind needs"
    if width < _NARROW - _UNSEEN:
        return "too narrow for a pencil"
    return f"not the usual {usual / _MM:.3g}mm" if width < usual - _UNSEEN else None


def _type_in_cells(puzzle: Puzzle, width: float, theme: Theme) -> tuple[float, float] | None:
    """Its size, and the least that goes without a warning. Only a whole page must be easy."""
    order = puzzle.order
    has_its_page = theme.book.config.sections[order.section].per_page == 1
    if board := BOARDS.get(order.kind):
        least = least_type(theme) if has_its_page else theme.smallest_type
        return board.type_size(puzzle, width, theme), least
    if not puzzle.marks.signs:
        return None
    is_easy = has_its_page and theme.style.heading == "sheet" and not order.spec.size
    return sign_size(puzzle, width, theme), theme.easy_type if is_easy else theme.smallest_type


def _sizing_words(order: Order) -> str:
    """Empty for any puzzle that has corridors."""
    board = BOARDS.get(order.kind)
    return board.sized_by if board else ""


def _cause(order: Order, book: Book) -> tuple[str, str]:
    """The key that makes this maze so fine, and the advice."""
    spec, more_room = order.spec, "a larger page"
    if book.config.sections[order.section].per_page > 1:
        more_room = "fewer mazes to a page"
    if order.is_locked:
        return "", f"It is locked as it is. Use {more_room}."
    if words := _sizing_words(order):
        return order.kind, f"Use shorter {words}, or {more_room}."
    if spec.source.tiles:
        return "file" if spec.file else "shape", f"Use a smaller tile file or {more_room}."
    if spec.size:
        return "size", f"Use a smaller size or {more_room}."
    if spec.difficulty.is_number:
        return "difficulty", f"Use a lower score or {more_room}."
    if spec.fills and book.corridor(order.section) < _NARROW:
        return "corridor", "Use a wider corridor."
    if spec.shape.form == "text" and book.config.page.sides[0] < book.config.page.sides[1]:
        more_room += ', or "page: {orientation: landscape}"'
    return "shape", f"No coarser maze works in {spec.shape} with these settings. Use {more_room}."


def _advice_for_key(book: Book) -> str:
    if (book.config.solutions.per_page or 1) > 1:
        return "Use fewer solutions to a page."
    if book.config.solutions.per_page:
        return "Use a larger page."
    return 'Use "solutions: {per_page: 1}", or a larger page.'


def _too_narrow(order: Order, box: Box, width: float, book: Book) -> MazeprintError:
    least = _required(order, book)
    reason = ", which this kind needs" if least == order.task.least_corridor else ""
    message = (
        f"a maze of {round(box.width)}x{round(box.height)} does not fit with corridors of "
        f"{least / _MM:.3g}mm{reason}."
    )
    # Before the maze is made, the width is only a bound: its markers will take a share.
    narrower = Fix("corridor", tuple(_length(width * share) for share in (1, 0.85, 0.7, 0.5)))
    refusal = Refusal(
        "corridor" if book.insists_on_corridor(order.section) else "size",
        message,
        Remedy.SMALLER_SIZE,
        Remedy.FEWER_TO_A_PAGE,
        Remedy.LARGER_PAGE,
        narrower,
    )
    return book.refuse(refusal, order.section, order.sheet)


def _length(points: float) -> str:
    return f"{max(1, int(10 * points / _MM)) / 10:g}mm"
