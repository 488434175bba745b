"""Measures the space for each maze, and how many solutions fit a page, before any maze is made."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from mazeprint.book.dealing import with_stories
from mazeprint.book.levels import levels_for, on_scale, with_shared_reach
from mazeprint.config.book import Book
from mazeprint.config.design import WALLS
from mazeprint.config.difficulty import LEVELS
from mazeprint.config.pupil import Sheet
from mazeprint.config.values import PAPERS, POINTS_PER
from mazeprint.drawing.look import Look
from mazeprint.drawing.rows_and_columns import Area
from mazeprint.drawing.walls import frame_in
from mazeprint.pages.plan import BookPlan, PagePlan, look_of
from mazeprint.pages.planning import USUAL_KEYS_TO_A_PAGE, plan_pages
from mazeprint.pages.puzzle.fitting import fit, maze_boxes
from mazeprint.pages.puzzle.marker import planned_signs
from mazeprint.pages.puzzle.slot import KEY_MARKERS, least_corridor
from mazeprint.pages.puzzle.surround import surround
from mazeprint.pages.slots import body_box, puzzle_slots, slots
from mazeprint.puzzles.drawer import Board, board_of
from mazeprint.puzzles.estimates import likely_box
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.puzzles.spec import MazeSpec, ScoredMaze, Space
from mazeprint.puzzles.task import Marks
from mazeprint.score.scale import Scale
from mazeprint.shapes.outline import outline
from mazeprint.shapes.shape import RECTANGLE
from mazeprint.support.errors import Refusal, about
from mazeprint.support.geometry import Box

_WIDEST_PAGE_NUMBER = 999
_DECIMALS = 6
_ROUNDING_ERROR = 1e-6
_SAME_PAPER = 0.5  # Points.
_FOR_THE_SIDES = 1.03  # Gates go at the top and the bottom, unless the sides gain this much scale.
_TALLEST_WORDS = 1.9  # Times their own height.
_LEGIBLE = 1.2 * POINTS_PER["mm"]  # A corridor in the key...
_SHARE_OF_CORRIDOR = 0.25  # ...or this share of what the reader needs in a puzzle, if that is more.
_HEADINGS = 4  # Ems of a slot's height that its headings may take, with the page's.
_ANSWER = 1.5  # Ems, for the line that gives a puzzle's answer.
_CHOICES = USUAL_KEYS_TO_A_PAGE, 2, 1
_WORTH_THE_PAPER = 1.15  # Fewer to a page must make the corridors this much wider.

# For each choice of `gates_at_sides`, the width and the height in cells.
_Extents = dict[bool | None, tuple[float, float]]
_Papers = Sequence[tuple[BookPlan, Look]]  # The book on its own paper, and on any second one.


def measure(
    orders: list[Order], book: Book, look: Look, locked_scale: Scale | None = None
) -> tuple[list[Order], BookPlan]:
    """Plan the book's pages, and give each order its space there, its aim and its story."""
    printer, draft, counts = book.printer, plan_pages(book, orders), {}
    papers = [(draft, look)]
    if other := book.on_second_paper():
        papers.append((plan_pages(other, orders), look_of(other)))
    measured = _settled(orders, papers, locked_scale)
    if book.config.solutions.place != "none" and not book.config.solutions.per_page:
        counts = _keys_to_a_page(measured, draft, look)
    longer = plan_pages(book, orders, counts)
    limits = printer.page_limits(book.paper, book.config.page.sides)
    if len(longer.main) >= limits.stop:
        counts = {}  # A small key is better than a book that cannot be printed.
    elif printer.gutter(len(longer.main)) != printer.gutter(len(draft.main)):
        measured = _settled(orders, [(longer, look), *papers[1:]], locked_scale)
    return measured, plan_pages(book, measured, counts)


@contextmanager
def reporting_at_section(book: Book, index: int, sheet: Sheet | None = None) -> Iterator[None]:
    """Report a refusal at this section of the config, and a file's problem at its `shape`."""
    with book.reporting_refusals(index, sheet), about(("sections", index, "shape")):
        yield


def _settled(orders: list[Order], papers: _Papers, locked_scale: Scale | None) -> list[Order]:
    """Return the orders with their spaces, aims and stories. A kind may refuse a small space."""
    (plan, _), *_ = papers
    book, measured = plan.book, dict[int, Order]()
    for run in plan.parts.values():
        with reporting_at_section(book, run[0].section, run[0].sheet):
            measured |= {order.number: order for order in _with_spaces(run, papers)}

    def measured_anew(order: Order) -> Order:
        """Return an order with the space that its new story leaves it."""
        if not _has_its_own_space(order) and not order.has_story_shape:
            return order
        with reporting_at_section(book, order.section, order.sheet):
            return _with_one_space([order], papers)[0]

    orders = [measured[order.number] for order in orders]
    levels = levels_for(orders, locked_scale)
    orders = with_stories([on_scale(order, levels) for order in orders], book, measured_anew)
    for order in orders:
        with reporting_at_section(book, order.section, order.sheet):
            for kind in () if order.is_locked else order.kinds:
                kind.check_size(order.spec)
    return with_shared_reach(orders, book)


def _with_spaces(run: Sequence[Order], papers: _Papers) -> list[Order]:
    """Return a section's orders, each with its space in its spec."""
    sharing = defaultdict[Hashable, list[Order]](list)
    for order in run:  # The cells of two groups' boards may differ.
        sharing[order.number if _has_its_own_space(order) else order.group].append(order)
    return [order for alike in sharing.values() for order in _with_one_space(alike, papers)]


def _has_its_own_space(order: Order) -> bool:
    """Whether the maze's level goes by its cells, so that no neighbour may take any from it."""
    return order.suits_a_scale


def maze_area(order: Order, page: PagePlan, plan: BookPlan, look: Look) -> tuple[Box, Look]:
    """Return the area that the page's words leave for a maze and its markers, and its look."""
    _, slots, look, instructed, head = puzzle_slots(page, plan, look.for_section(order.section))
    key_page = _WIDEST_PAGE_NUMBER if plan.key_pages else None
    maze, slot = Area(), slots[0]
    words = surround(maze, order, plan.book, key_page, slot, look, head, is_instructed=instructed)
    return words.box_of(maze, slot), look


def space_of(order: Order, plan: BookPlan, look: Look) -> Space | None:
    """Return the space that this maze would have on its page, if it had no set size."""
    spec = replace(order.spec, size=None)
    return _in_space(spec, _extents(order, plan, look), is_firm=False).space


def _with_one_space(run: Sequence[Order], papers: _Papers) -> list[Order]:
    """Give all these orders the least space that any has, so that their mazes look alike."""
    (plan, look), *_ = papers
    unsized = [order for order in run if not (order.spec.size or order.spec.source.tiles)]
    on_each = (_extents(order, *paper) for order in unsized for paper in papers)
    if not (measured := list(filter(None, on_each))):
        return list(run)
    least, is_firm = _least_extents(measured), plan.book.insists_on_corridor(run[0].section)

    def with_space(order: Order) -> MazeSpec:
        """Return the order's spec with the shared space, which a board divides into its cells."""
        spec = _in_space(order.spec, least, is_firm=is_firm)
        if spec.space and (board := board_of(order)):
            space = _in_cells(spec.space, board, order, look.for_section(order.section))
            spec = replace(spec, space=space)
        return spec

    return [replace(order, spec=with_space(order)) for order in run]


def _in_cells(space: Space, board: Board, order: Order, look: Look) -> Space:
    """Divide a space, measured in a board's least cells, into the cells that suit it best."""
    least = board.least_cell(order, look)
    ems = complex(space.columns * least.width, space.rows * least.height)
    if cell := board.best_cell(order, ems, look):
        return Space(ems.real / cell.width, ems.imag / cell.height, space.is_firm, cell)
    return replace(space, cell=least)


def _extents(order: Order, plan: BookPlan, look: Look) -> _Extents:
    """Return the columns and rows that fit the order's page, for each placing of its gates. It is
    empty if the words leave no space; drawing the page will then say so."""
    measured = []
    try:
        for area, zoomed in _areas(order, plan, look):
            boxes = maze_boxes(order.spec, planned_signs(order), area, zoomed)
            wide = high = least_corridor(order, plan.book, zoomed)
            if board := board_of(order):
                cell = board.least_cell(order, look.for_section(order.section))
                wide = high * cell.width / cell.height
            measured.append({sides: (box.width / wide, box.height / high) for box, sides in boxes})
    except Refusal:
        return {}
    return {sides: extent for sides, extent in _least_extents(measured).items() if min(extent) > 0}


def _areas(order: Order, plan: BookPlan, look: Look) -> Iterator[tuple[Box, Look]]:
    """Yield the area for a maze and its markers, and its look, on each paper that counts as its."""
    page = plan.main[plan.page_of_maze[order.number] - 1]
    if order.suits_a_scale:  # Its level is not known yet, so there must be space for any.
        own = look.for_section(order.section)
        widest = max(LEVELS, key=lambda level: own.pen("strong").width(own.say(level)))
        order = replace(order, task=replace(order.task, level=widest))
    for size in _papers_alike(page.size):
        yield maze_area(order, replace(page, size=size), plan, look)


def is_squeezed(plan: BookPlan, look: Look, order: Order, scored: ScoredMaze) -> bool:
    """Whether a maze that was sized for its space would get narrower corridors or tiny pictures,
    because its gates fell where their markers have too little room."""
    space, box = order.spec.space, scored.maze.box
    if not (space and order.suits_a_scale) or box.width > space.columns or box.height > space.rows:
        return False
    puzzle = Puzzle(replace(order, ways=WALLS), scored, Marks(order.task.exit_labels))
    with suppress(Refusal):  # Drawing the page will say what is wrong.
        for area, zoomed in _areas(order, plan, look):
            signs, corridor = planned_signs(order), least_corridor(order, plan.book, zoomed)
            all_round = maze_boxes(order.spec, signs, area, zoomed)[-1].box
            if frame_in(box, all_round).scale < corridor:
                fitted = fit(puzzle, signs, area, zoomed, corridor=corridor)
                if fitted.is_cramped or fitted.frame.scale < corridor - _ROUNDING_ERROR:
                    return True
    return False


def _papers_alike(size: tuple[float, float]) -> list[tuple[float, float]]:
    """Return both Letter and A4 if the size is either, so that both get the same mazes."""
    upright = [PAPERS["letter"], PAPERS["a4"]]
    for papers in upright, [(height, width) for width, height in upright]:
        if any(math.dist(size, paper) < _SAME_PAPER for paper in papers):
            return papers
    return [size]


def _least_extents(measured: list[_Extents]) -> _Extents:
    """Return the least width and height for each placing of gates that all of these have."""
    return {
        sides: (min(m[sides][0] for m in measured), min(m[sides][1] for m in measured))
        for sides in measured[0]
        if all(sides in extents for extents in measured)
    }


def _in_space(spec: MazeSpec, extents: _Extents, *, is_firm: bool) -> MazeSpec:
    """Return the spec with its space set, and its gates on the sides that leave it largest."""
    if spec.size or spec.source.tiles or not extents:
        return spec
    if spec.runs_through_words:
        spec = replace(spec, shape=replace(spec.shape, has_bars=True))
    own = Box(*outline(spec.shape).bounds)

    def scale(sides: bool | None) -> float:
        """Return how large the shape can be with gates there. The sides count for a bit less."""
        columns, rows = extents[sides]
        fit = min(columns / own.width, rows / own.height)
        if spec.shape == RECTANGLE:
            fit = math.sqrt(columns * rows)
        return fit / _FOR_THE_SIDES if sides else fit

    sides = max(extents, key=scale)
    columns, rows = extents[sides]
    if spec.suited_proportions:
        slimmest, widest = spec.suited_proportions
        columns, rows = min(columns, rows * widest), min(rows, columns / slimmest)
    # Rounded, so that a maze keeps its spec on moving from a left-hand page to a right-hand one.
    space, shape = Space(round(columns, _DECIMALS), round(rows, _DECIMALS), is_firm), spec.shape
    if shape.form == "text":
        to_fill = own.width / own.height * space.rows / space.columns
        shape = replace(shape, stretch=min(_TALLEST_WORDS, max(1, math.floor(10 * to_fill) / 10)))
    return replace(spec, shape=shape, space=space, gates_at_sides=sides)


def _keys_to_a_page(orders: Sequence[Order], plan: BookPlan, look: Look) -> dict[int, int]:
    """Return for each section the most solutions to a page at which all are likely legible."""
    counts: dict[int, int] = {}
    alike = {(o.section, replace(o.spec, seed=""), o.task.exit_labels): o for o in orders}
    for order in alike.values():
        with reporting_at_section(plan.book, order.section):
            count = _most_legible_to_a_page(order, plan, look)
        counts[order.section] = min(count, counts.get(order.section, count))
    # Each pupil's sections take turns in the key, and a change of count starts a new page.
    return dict.fromkeys(counts, min(counts.values())) if plan.book.pupils else counts


def legible_in_key(order: Order) -> float:
    """Return the narrowest corridor, in points, at which this maze's solution can be read."""
    return max(_LEGIBLE, order.task.least_corridor / 2)


def _most_legible_to_a_page(order: Order, plan: BookPlan, look: Look) -> int:
    """Return the most solutions to a page at which this one is legible, or else nearest to it."""
    legible = max(legible_in_key(order), _SHARE_OF_CORRIDOR * plan.book.corridor(order.section))
    best, widest = _CHOICES[0], 0.0
    for count in _CHOICES:
        if (corridor := _corridor_in_key(order, count, plan, look)) > _WORTH_THE_PAPER * widest:
            best, widest = count, corridor
        if widest >= legible:
            break
    return best


def _corridor_in_key(order: Order, count: int, plan: BookPlan, look: Look) -> float:
    """Estimate this maze's corridor in the key, in points, with so many solutions to a page."""
    look = look.for_section(order.section)
    (slot, *_), look = slots(body_box(plan.main[0], plan, look), count, look)
    has_answer = sum(order.spec.gate_counts) > 2 or bool(order.task.blanks)
    area = slot.inset(top=(_HEADINGS + _ANSWER * has_answer) * look.em)
    signs = [replace(sign, picture=None) for sign in planned_signs(order)]
    try:
        boxes = maze_boxes(order.spec, signs, area, look.zoomed(KEY_MARKERS))
    except Refusal:  # A label is too long.
        return 0
    own = [box for box, sides in boxes if sides is bool(order.spec.gates_at_sides)]
    return frame_in(likely_box(order.spec), own[0] if own else boxes[-1].box).scale
