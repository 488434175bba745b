"""Holds printed corridors to the width that was asked for, and warns of narrow ones."""

from dataclasses import replace

from mazeprint.config.book import Book
from mazeprint.config.values import PAPERS, POINTS_PER, Size
from mazeprint.layout.items import Volume
from mazeprint.layout.maze.gate_signs import signs_for
from mazeprint.layout.maze.headings import instruction
from mazeprint.layout.maze.markers import inside_markers
from mazeprint.layout.maze.slot import counts_of, surround
from mazeprint.layout.maze.walls import frame_in
from mazeprint.layout.plan import BookPlan, PagePlan
from mazeprint.layout.slots import puzzle_slots
from mazeprint.layout.theme import Theme
from mazeprint.puzzles.order import Order, Puzzle
from mazeprint.shapes.outline import RECTANGLE, fitted
from mazeprint.support.errors import MazeprintError, Problem, Refusal
from mazeprint.support.geometry import Box

_MM = POINTS_PER["mm"]
_NARROW, _NARROW_IN_KEY = 3 * _MM, 1.2 * _MM


def check_corridors_can_fit(book: Book, plan: BookPlan) -> None:
    """Before any maze is made: refuses a size that could not fit, wherever its gates fell."""
    seen = set()
    for number, planned in enumerate(plan.main, 1):
        for order in planned.orders if planned.role == "puzzles" else ():
            least = book.config.sections[order.section].corridor
            if least and order.size and (order.section, order.kind) not in seen:
                seen.add((order.section, order.kind))
                counts = len(order.kind.entrances), len(order.kind.exits)
                with book.blaming(order.section):
                    box = Box(*fitted(order.kind.shape, order.size).bounds)
                    widest = frame_in(
                        box, _areas(book, plan, planned, number, order, counts)[0]
                    ).scale
                if widest < least:
                    raise _too_narrow(book, plan, planned, number, order, counts, box)


def check_corridors(
    book: Book, plan: BookPlan, puzzles: list[Puzzle], volumes: list[Volume]
) -> list[Problem]:
    """Once the pages are laid out. Returns the warnings."""
    pages, warnings = plan.pages("puzzles"), dict[int, Problem]()
    placements = [p for volume in volumes for page in volume.pages for p in page.placements]
    for placement in sorted(placements, key=lambda p: p.frame.scale):
        puzzle, width = puzzles[placement.number - 1], placement.frame.scale
        order, number = puzzle.order, pages[placement.number]
        found = f"maze {order.number} has corridors of {width / _MM:.1f}mm"
        if placement.is_key:
            if width < _NARROW_IN_KEY:
                message = f"in the key, {found}. Use a smaller size, or fewer solutions to a page."
                warnings.setdefault(-1, book.document.problem(("solutions",), message))
        elif width < book.config.sections[order.section].corridor - 1e-6:
            raise _too_narrow(
                book, plan, plan.main[number - 1], number, order, counts_of(puzzle), puzzle.maze.box
            )
        elif width < _NARROW:
            message = f"{found}, too narrow for a pencil. Use a smaller size or a larger page."
            warnings.setdefault(
                order.section, book.document.problem(("sections", order.section, "size"), message)
            )
    return [warnings[section] for section in sorted(warnings)]


def _areas(
    book: Book,
    plan: BookPlan,
    planned: PagePlan,
    number: int,
    order: Order,
    counts: tuple[int, int],
) -> tuple[Box, Box]:
    """The most that the maze could fill, and what it is sure to get."""
    _, boxes, theme = puzzle_slots(planned, number, counts, Theme(book, len(plan.main)))
    key_page = 999 if book.config.solutions.place == "appendix" else None
    _, area = surround(
        order, order.difficulty.level, instruction(order, counts, theme), key_page, boxes[0], theme
    )
    return area, inside_markers(area, signs_for(order, counts, book.labels), theme)


def _too_narrow(
    book: Book,
    plan: BookPlan,
    planned: PagePlan,
    number: int,
    order: Order,
    counts: tuple[int, int],
    box: Box,
) -> MazeprintError:
    least = book.config.sections[order.section].corridor

    def fits(other: Book, per_page: int) -> bool:
        try:
            sure = _areas(other, plan, replace(planned, per_page=per_page), number, order, counts)[
                1
            ]
        except Refusal:
            return False
        return frame_in(box, sure).scale >= least

    sure, fixes = _areas(book, plan, planned, number, order, counts)[1], []
    size = Size(int(sure.width / least), int(sure.height / least))
    if order.kind.shape == RECTANGLE and order.size:
        size = Size(*map(min, size, order.size))
    if min(size) >= 2 and not order.file and order.kind.shape.kind != "tiles":
        fixes.append(f'"size: {size}"')
    if planned.per_page > 1 and fits(book, 1):
        fixes.append('"per_page: 1"')
    by_area = sorted(PAPERS, key=lambda name: PAPERS[name][0] * PAPERS[name][1])
    papers = (name for name in by_area if fits(book.on_paper(PAPERS[name]), planned.per_page))
    if paper := next(papers, None):
        fixes.append(f'"page: {paper}"')
    message = (
        f"a maze of {round(box.width)}x{round(box.height)} does not fit with corridors of "
        f"{least / _MM:.3g}mm. Use {' or '.join(fixes) or 'a narrower corridor'}."
    )
    return book.refuse(Refusal("corridor", message), order.section)
