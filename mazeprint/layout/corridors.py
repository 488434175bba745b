"""Holds printed corridors to the width that was asked for, and warns of narrow ones."""

from collections.abc import Mapping
from dataclasses import replace

from mazeprint.config.values import PAPERS, POINTS_PER, Size
from mazeprint.layout.items import Volume
from mazeprint.layout.maze.gate_signs import planned_signs
from mazeprint.layout.maze.marker_placement import inside_markers
from mazeprint.layout.maze.slot import surround
from mazeprint.layout.maze.walls import frame_in
from mazeprint.layout.plan import BookPlan, PagePlan
from mazeprint.layout.slots import puzzle_slots
from mazeprint.layout.theme import Theme
from mazeprint.puzzles.order import Order
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.shapes.outline import fitted
from mazeprint.shapes.shape import RECTANGLE
from mazeprint.support.errors import MazeprintError, Problem, Refusal, about
from mazeprint.support.geometry import Box

_MM = POINTS_PER["mm"]
_NARROW, _NARROW_IN_KEY = 3 * _MM, 1.2 * _MM
_WIDEST_PAGE_NUMBER = 999
_THE_KEY = -1  # In place of a section's index, so that its warning comes first.


def check_corridors_can_fit(plan: BookPlan, theme: Theme) -> None:
    """Before any maze is made: refuses a size that could not fit, wherever its gates fell."""
    book, seen = theme.book, set()
    for page in (page for page in plan.main if page.role == "puzzles"):
        for order in page.orders:
            spec, least = order.spec, book.config.sections[order.section].corridor
            alike = order.section, spec.for_trial(spec.size)
            if least and spec.size and alike not in seen:
                seen.add(alike)
                with book.blaming(order.section), about(("sections", order.section, "shape")):
                    box = Box(*fitted(spec.shape, spec.size).bounds)
                    most, _ = _areas(order, page, plan, theme)
                if frame_in(box, most).scale < least:
                    raise _too_narrow(order, box, page, plan, theme)


def check_corridors(
    volumes: list[Volume], puzzles: Mapping[int, Puzzle], plan: BookPlan, theme: Theme
) -> list[Problem]:
    """Once the pages are drawn. Warns of the narrowest in the key, and in each section."""
    book, warnings = theme.book, dict[int, Problem]()
    placements = [p for volume in volumes for page in volume.pages for p in page.placements]
    for placement in sorted(placements, key=lambda p: p.frame.scale):
        puzzle, width = puzzles[placement.number], placement.frame.scale
        order = puzzle.order
        found = f"maze {order.number} has corridors of {width / _MM:.1f}mm"
        if placement.is_key:
            if width < _NARROW_IN_KEY:
                message = f"in the key, {found}. Use a smaller size, or fewer solutions to a page."
                warnings.setdefault(_THE_KEY, book.document.problem(("solutions",), message))
        elif width < book.config.sections[order.section].corridor - 1e-6:
            page = plan.main[plan.puzzle_pages[order.number] - 1]
            raise _too_narrow(order, puzzle.maze.box, page, plan, theme)
        elif width < _NARROW:
            message = f"{found}, too narrow for a pencil. Use a smaller size or a larger page."
            keys = "sections", order.section, "size"
            warnings.setdefault(order.section, book.document.problem(keys, message))
    return [warnings[section] for section in sorted(warnings)]


def _areas(order: Order, page: PagePlan, plan: BookPlan, theme: Theme) -> tuple[Box, Box]:
    """The most that the maze could fill, and what it is sure to get."""
    _, boxes, theme = puzzle_slots(page, plan, theme)
    _, area = surround(order, _WIDEST_PAGE_NUMBER if plan.key_pages else None, boxes[0], theme)
    return area, inside_markers(area, planned_signs(order), theme)


def _too_narrow(
    order: Order, box: Box, page: PagePlan, plan: BookPlan, theme: Theme
) -> MazeprintError:
    """Names a size, a count to a page and a paper with which a maze of this box would fit."""
    book, spec = theme.book, order.spec
    least = book.config.sections[order.section].corridor

    def fits(other: PagePlan) -> bool:
        try:
            _, sure = _areas(order, other, plan, theme)
        except Refusal:
            return False
        return frame_in(box, sure).scale >= least

    (_, sure), fixes = _areas(order, page, plan, theme), []
    size = Size(int(sure.width / least), int(sure.height / least))
    if spec.shape == RECTANGLE and spec.size:
        size = Size(*map(min, size, spec.size))
    if min(size) >= 2 and not spec.source.tiles:
        fixes.append(f'"size: {size}"')
    if page.per_page > 1 and fits(replace(page, per_page=1)):
        fixes.append('"per_page: 1"')
    for name, paper in sorted(PAPERS.items(), key=lambda item: item[1][0] * item[1][1]):
        if fits(replace(page, size=book.config.page.turned(paper))):
            fixes.append(f'"page: {name}"')
            break
    message = (
        f"a maze of {round(box.width)}x{round(box.height)} does not fit with corridors of "
        f"{least / _MM:.3g}mm. Use {' or '.join(fixes) or 'a narrower corridor'}."
    )
    return book.refuse(Refusal("corridor", message), order.section)
