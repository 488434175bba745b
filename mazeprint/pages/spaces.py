"""Measures the space that a page leaves for one maze, in cells of its least corridor."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from mazeprint.config.design import WALLS
from mazeprint.config.difficulty import LEVELS
from mazeprint.config.values import PAPERS
from mazeprint.drawing.look import Look
from mazeprint.drawing.rows_and_columns import Area
from mazeprint.drawing.walls import frame_in
from mazeprint.pages.plan import BookPlan, PagePlan
from mazeprint.pages.puzzle.fitting import fit, maze_boxes
from mazeprint.pages.puzzle.marker import planned_signs
from mazeprint.pages.puzzle.slot import least_corridor
from mazeprint.pages.puzzle.surround import surround
from mazeprint.pages.slots import puzzle_slots
from mazeprint.puzzles.drawer import Board, board_of
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.puzzles.spec import MazeSpec, ScoredMaze, Space
from mazeprint.puzzles.task import Marks
from mazeprint.shapes.outline import outline
from mazeprint.shapes.shape import RECTANGLE
from mazeprint.support.errors import Refusal
from mazeprint.support.geometry import Box

_WIDEST_PAGE_NUMBER = 999
_DECIMALS = 6
_ROUNDING_ERROR = 1e-6
_SAME_PAPER = 0.5  # Points.
_FOR_THE_SIDES = 1.03  # Gates go at the top and the bottom, unless the sides gain this much scale.
_TALLEST_WORDS = 1.9  # Times their own height.
# For each choice of `gates_at_sides`, the width and the height in cells.
_Extents = dict[bool | None, tuple[float, float]]
Papers = Sequence[tuple[BookPlan, Look]]  # The book on its own paper, and on any second one.


def with_spaces(run: Sequence[Order], papers: Papers) -> list[Order]:
    """Return some orders, each with its space in its spec."""
    sharing = defaultdict[Hashable, list[Order]](list)
    for order in run:  # The cells of two groups' boards may differ.
        sharing[order.number if has_its_own_space(order) else order.group].append(order)
    return [order for alike in sharing.values() for order in with_one_space(alike, papers)]


def has_its_own_space(order: Order) -> bool:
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


def with_one_space(run: Sequence[Order], papers: Papers) -> list[Order]:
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
            rim = 2 * order.overhang
            sizes = ((sides, box.width / wide, box.height / high) for box, sides in boxes)
            measured.append({sides: (across - rim, down - rim) for sides, across, down in sizes})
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
    if not (space and order.suits_a_scale and space.holds(box)):
        return False
    if order.skin:  # It is not paved, which would be slow.
        scored = replace(scored, maze=replace(scored.maze, overhang=order.overhang))
    puzzle = Puzzle(replace(order, ways=WALLS, skin=None), scored, Marks(order.task.exit_labels))
    with suppress(Refusal):  # Drawing the page will say what is wrong.
        for area, zoomed in _areas(order, plan, look):
            signs, corridor = planned_signs(order), least_corridor(order, plan.book, zoomed)
            all_round = maze_boxes(order.spec, signs, area, zoomed)[-1].box
            if frame_in(puzzle.maze.box, all_round).scale < corridor:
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
