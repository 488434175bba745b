"""Holds printed corridors to the width that was asked for, and warns of narrow ones."""

from collections.abc import Mapping
from dataclasses import replace

from mazeprint.config.book import Book
from mazeprint.config.values import POINTS_PER
from mazeprint.drawing.items import PrintFile
from mazeprint.drawing.look import Look
from mazeprint.drawing.walls import frame_in
from mazeprint.pages.measuring import legible_in_key, reporting_at_section
from mazeprint.pages.plan import BookPlan
from mazeprint.pages.puzzle.cell_signs import sign_size
from mazeprint.pages.puzzle.fitting import boxes_with_space, with_no_margin
from mazeprint.pages.puzzle.marker import planned_signs
from mazeprint.pages.puzzle.slot import MORE_AREA
from mazeprint.pages.spaces import maze_area
from mazeprint.puzzles.difficulty import Difficulty
from mazeprint.puzzles.drawer import board_of, least_type
from mazeprint.puzzles.estimates import likely_box
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.support.errors import Fix, MazeprintError, Problem, Refusal, Remedy
from mazeprint.support.geometry import Box

_MM = POINTS_PER["mm"]
_NARROW = 3 * _MM
_ROUNDING_ERROR = 1e-6
_UNSEEN = 0.05 * _MM  # A shortfall that a warning's one decimal would not show.
_UNSEEN_IN_TYPE = 0.05
_EASIEST = Difficulty(0, is_number=False)
_SURELY_SHORT = 0.75  # Of the least corridor. A shape may work in fewer cells than is likely.
_THE_KEY = -1  # In place of a section's index, so that its warning comes first.


def check_corridors_can_fit(plan: BookPlan, look: Look) -> None:
    """Refuse a maze that could not fit its page wherever its gates fell, before any is made."""
    seen = set()
    for page in (page for page in plan.main if page.role == "puzzles"):
        for order in page.orders:
            if (alike := (order.section, order.spec.at_size(order.spec.size))) not in seen:
                seen.add(alike)
                with reporting_at_section(plan.book, order.section):
                    _check_can_fit(order, plan.book, *maze_area(order, page, plan, look))


def _check_can_fit(order: Order, book: Book, area: Box, look: Look) -> None:
    """Raise if the area leaves no space for the maze, or it would need too fine corridors."""
    boxes_with_space(order.spec, planned_signs(order), area, look, MORE_AREA)
    if order.spec.size and (least := _required_corridor(order, book)):
        box = likely_box(order.spec)
        if (width := frame_in(box, with_no_margin(area, look)).scale) < least - _ROUNDING_ERROR:
            raise _too_narrow(order, box, width, book)
    elif order.has_a_rule and (least := _required_corridor(order, book)):
        box = likely_box(replace(order.spec, difficulty=_EASIEST, fills=False))
        if (width := frame_in(box, with_no_margin(area, look)).scale) < _SURELY_SHORT * least:
            raise _too_narrow(order, box, width, book)


def check_corridors(
    print_files: list[PrintFile], puzzles: Mapping[int, Puzzle], book: Book, look: Look
) -> list[Problem]:
    """Refuse drawn corridors that are too narrow, and warn of narrow ones: once for the key, and
    once for each section."""
    warnings = dict[int, Problem]()
    placements = [p for file in print_files for page in file.pages for p in page.placements]
    for placement in sorted(placements, key=lambda p: p.frame.scale):
        puzzle, width = puzzles[placement.number], placement.frame.scale
        order = puzzle.order
        clear = width if placement.is_key else width / order.pitch
        found = f"{order.sheet} has corridors of {clear / _MM:.1f}mm"
        if placement.is_key:
            if width < legible_in_key(order):
                message = f"in the key, {found}. {_advice_for_key(book.config.solutions.per_page)}"
                warnings.setdefault(_THE_KEY, book.document.problem(("solutions",), message))
        elif width < _required_corridor(order, book) - _ROUNDING_ERROR:
            raise _too_narrow(order, puzzle.maze.box, width, book)
        elif fault := _shortfall(puzzle, width, book, look.for_section(order.section)):
            key, advice = _cause_and_advice(order, book)
            if _words_that_size(order):
                found = f"{order.sheet} has little room"
            problem = book.problem(order.section, key, f"{found}, {fault}. {advice}")
            warnings.setdefault(order.section, problem)
    return [warnings[section] for section in sorted(warnings)]


def _required_corridor(order: Order, book: Book) -> float:
    """Return the corridor below which the book is refused. A template's holds only with a size."""
    is_sized = order.spec.size and not order.is_locked
    of_its_kind = 0 if order.is_locked else order.least_corridor
    corridor = book.config.sections[order.section].corridor
    if book.insists_on_corridor(order.section):
        return max(corridor * order.pitch, of_its_kind)
    return max(corridor, of_its_kind) if is_sized else of_its_kind


def _shortfall(puzzle: Puzzle, width: float, book: Book, look: Look) -> str | None:
    """Return a phrase that says how the corridors or their type are too small, or None."""
    order = puzzle.order
    spec, section = order.spec, book.config.sections[order.section]
    if sizes := _type_sizes_in_cells(puzzle, width, section.per_page, look):
        size, least = sizes
        if size < least - _UNSEEN_IN_TYPE:
            return f"so its signs are set in {size:.1f}pt, not {least:.3g}pt"
    is_sized_for_it = spec.space and not (spec.difficulty.is_number or order.is_locked)
    usual = section.corridor
    if is_sized_for_it or book.written_corridor(order.section):
        usual = book.corridor(order.section)
    if width < order.least_corridor - _UNSEEN:
        return f"not the {order.least_corridor / _MM:.3g}mm that this kind needs"
    width /= order.pitch
    if width < _NARROW - _UNSEEN:
        return "too narrow for a pencil"
    return f"not the usual {usual / _MM:.3g}mm" if width < usual - _UNSEEN else None


def _type_sizes_in_cells(
    puzzle: Puzzle, width: float, per_page: int, look: Look
) -> tuple[float, float] | None:
    """Return the size of any type in the cells, and the smallest size that needs no warning. Only a
    maze with a page to itself must be easy to read."""
    order, has_its_page = puzzle.order, per_page == 1
    if board := board_of(order):
        least = least_type(look) if has_its_page else look.smallest_type
        return board.type_size(puzzle, width, look), least
    if share := order.drawer.letter_size(order):
        return share * width, look.smallest_type
    if not puzzle.marks.signs:
        return None
    is_easy = has_its_page and look.style.heading == "sheet" and not order.spec.size
    return sign_size(puzzle, width, look), look.easy_type if is_easy else look.smallest_type


def _words_that_size(order: Order) -> str:
    """Return what a warning calls the words that set a board's size, or nothing for corridors."""
    board = board_of(order)
    return board.sized_by if board else ""


def _cause_and_advice(order: Order, book: Book) -> tuple[str, str]:
    """Return the config's key that makes this maze so fine, and advice on mending it."""
    spec, more_space = order.spec, "a larger page"
    if book.config.sections[order.section].per_page > 1:
        more_space = "fewer mazes to a page"
    if order.is_locked:
        return "", f"It is locked as it is. Use {more_space}."
    if words := _words_that_size(order):
        return order.kind, f"Use shorter {words}, or {more_space}."
    if spec.source.tiles:
        return spec.given_by or "shape", f"Use a smaller tile file or {more_space}."
    if spec.size:
        return "size", f"Use a smaller size or {more_space}."
    if spec.difficulty.is_number:
        return "difficulty", f"Use a lower score or {more_space}."
    if spec.fills and book.corridor(order.section) < _NARROW:
        return "corridor", "Use a wider corridor."
    if spec.shape.form == "text" and book.config.page.sides[0] < book.config.page.sides[1]:
        more_space += ', or "page: {orientation: landscape}"'
    return "shape", f"No coarser maze works in {spec.shape} with these settings. Use {more_space}."


def _advice_for_key(per_page: int | None) -> str:
    """Return advice on making the solutions larger, given how many the config puts on a page."""
    if (per_page or 1) > 1:
        return "Use fewer solutions to a page."
    if per_page:
        return "Use a larger page."
    return 'Use "solutions: {per_page: 1}", or a larger page.'


def _too_narrow(order: Order, box: Box, width: float, book: Book) -> MazeprintError:
    """Return the error for a maze that does not fit with the corridors that it must have."""
    least = _required_corridor(order, book)
    reason = ", which this kind needs" if least == order.least_corridor else ""
    if order.skin and book.insists_on_corridor(order.section) and not reason:
        least, width, reason = least / order.pitch, width / order.pitch, " and its skin"
    message = (
        f"a maze of {round(box.width)}x{round(box.height)} does not fit with corridors of "
        f"{least / _MM:.3g}mm{reason}."
    )
    # Before the maze is made, the width is only a bound: its markers will take a share.
    widths = tuple(_in_millimetres(width * share) for share in (1, 0.85, 0.7, 0.5))
    key = "corridor" if book.insists_on_corridor(order.section) else "size"
    own = order.spec.maker.for_fewer_cells() if order.spec.maker and not order.spec.size else ()
    refusal = Refusal(key, message, *own, Remedy.SMALLER_SIZE, *MORE_AREA, Fix("corridor", widths))
    return book.error_for(refusal, order.section, order.sheet)


def _in_millimetres(points: float) -> str:
    """Write a length as a config would, rounded down to a tenth of a millimetre."""
    return f"{max(1, int(10 * points / _MM)) / 10:g}mm"
