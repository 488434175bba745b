"""Fills one slot with a puzzle, its key or a worked example."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mazeprint.config.book import Book
from mazeprint.drawing.items import WHITE, Drawing, DrawnPage, Frame, Item, Link, Placement
from mazeprint.drawing.look import Look
from mazeprint.drawing.rows_and_columns import Area, Column, Text
from mazeprint.pages.plan import BookPlan
from mazeprint.pages.puzzle.cell_signs import corridor_for_signs, draw_cell_signs
from mazeprint.pages.puzzle.fitting import Fitted, fit, fit_markers
from mazeprint.pages.puzzle.legend import Legend, LegendSign
from mazeprint.pages.puzzle.marker import Marker, signs_of
from mazeprint.pages.puzzle.names import name_over_a_key
from mazeprint.pages.puzzle.surround import key_heading, surround
from mazeprint.puzzles.drawer import board_of, least_type
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.support.errors import Remedy
from mazeprint.support.geometry import Box

KEY_MARKERS = 0.85  # Of their size on a puzzle page.
_AMPLE_MARGIN = 8  # Ems, in which any marker fits.
_LEAST_FOR_A_SKIN = 16  # Points to a cell. In smaller ones, its texture would be lost.
MORE_AREA = Remedy.FEWER_TO_A_PAGE, Remedy.LARGER_PAGE
_MORE_KEY_AREA = Remedy.FEWER_KEYS_TO_A_PAGE, Remedy.LARGER_PAGE


def least_corridor(order: Order, book: Book, look: Look) -> float:
    """Return the narrowest corridor that suits the maze's reader, its kind and its cells' words."""
    for_words = _corridor_for_words(order, book, look)
    for_a_skin = _LEAST_FOR_A_SKIN if order.skin else 0
    return max(
        book.corridor(order.section) * order.pitch, order.least_corridor, for_words, for_a_skin
    )


def _corridor_for_words(order: Order, book: Book, look: Look) -> float:
    """Return the corridor that the words or signs in the maze's cells need, or 0 with none."""
    if board := board_of(order):
        return least_type(look) * board.least_cell(order, look).height
    if share := order.drawer.letter_size(order):
        return look.easy_type / share
    return corridor_for_signs(order, book, look) / order.narrowing


def draw_puzzle(
    page: DrawnPage,
    puzzle: Puzzle,
    plan: BookPlan,
    slot: Box,
    look: Look,
    head: Box | None,
    *,
    is_instructed: bool,
) -> None:
    """Add a puzzle to the page: its words, its maze, and a link to its solution."""
    order, maze = puzzle.order, Area()
    book, key_page = plan.book, plan.key_pages.get(order.number)
    words = surround(maze, order, book, key_page, slot, look, head, is_instructed=is_instructed)
    items, area = words.draw(slot), words.box_of(maze, slot)
    corridor = least_corridor(order, book, look)
    fitted = fit(puzzle, signs_of(puzzle), area, look, corridor=corridor, remedies=MORE_AREA)
    page.items += items + _drawn(puzzle, fitted, look)
    if key_page:
        page.items.append(Link(head or slot.inset(bottom=area.height), key_page))
    legend = words.boxes_of_all(LegendSign, slot) if order.task.legend else ()
    page.placements.append(Placement(order.number, False, fitted.frame, legend))


def draw_key(page: DrawnPage, puzzle: Puzzle, plan: BookPlan, slot: Box, look: Look) -> None:
    """Add a solved maze to a page of the key, with its heading and a link to its puzzle."""
    signs = [replace(sign, picture=None) for sign in signs_of(puzzle)]
    name = name_over_a_key(puzzle.order, plan.book, look)
    puzzle_page = plan.page_of_maze[puzzle.order.number]
    reference = look.say("puzzle_page", page=puzzle_page) if look.style.page_numbers else ""
    maze = Area()
    words = key_heading(name, reference, puzzle.marks.answer, slot, look, maze)
    items, area = words.draw(slot), words.box_of(maze, slot)
    look = look.zoomed(KEY_MARKERS)
    frame, markers, *_ = fit(puzzle, signs, area, look, remedies=_MORE_KEY_AREA)
    page.items += items + puzzle.order.drawer.draw_key(puzzle, frame, look)
    page.items += markers  # A gate at the center is left bare: the line ends there.
    if plan.book.config.solutions.place == "appendix":
        page.items.append(Link(slot.inset(bottom=area.height), puzzle_page))
    page.placements.append(Placement(puzzle.order.number, True, frame))


def worked_example(puzzle: Puzzle, slot: Box, book: Book, look: Look) -> list[Item]:
    """Draw a solved maze under what it asks and its answer, for the how-to page."""
    usual = look.say("on_tiles" if puzzle.maze.is_blocked else "instructions")
    if puzzle.maze.roads:
        usual = look.say("in_a_skin" if puzzle.order.skin else "on_roads")
    elif look.theme and not puzzle.maze.is_blocked:
        usual = ""  # The rules above have said it.
    order, task = puzzle.order, puzzle.order.task
    pen = look.pen("strong" if order.has_a_rule else "body")
    if any(row.rule for row in task.legend):
        usual = ""
    rule = f"{task.question.text} " if task.question and board_of(puzzle.order) else ""

    def draw_solved(area: Box) -> list[Item]:
        corridor, remedies = _corridor_for_words(puzzle.order, book, look), (Remedy.LARGER_PAGE,)
        fitted = fit(puzzle, signs_of(puzzle), area, look, corridor=corridor, remedies=remedies)
        solution = puzzle.order.drawer.draw_solution(puzzle, fitted.frame, look, (), look.highlight)
        return _drawn(puzzle, fitted, look, solution)

    example = Column(
        Text(pen, rule + (task.instruction or usual), 3 + 2 * order.has_a_rule, "labels"),
        Legend(puzzle.order, look),
        Text(look.pen("body" if order.has_a_rule else "strong"), puzzle.marks.answer, 2),
        Area(draw_solved),
        gap=0.2 * look.em,
    )
    return example.draw(slot)


class Alone(NamedTuple):
    """A maze with nothing around it."""

    box: Box
    unsolved: list[Item]
    solved: list[Item]
    paper: Drawing  # Its outline, filled. Neither of those has it.
    markers: list[Item]  # Both have these.


def alone(puzzle: Puzzle, corridor: float, look: Look) -> Alone:
    """Draw a maze by itself with corridors of this width, in a box that just holds its markers."""
    maze, frame, signs = puzzle.maze, Frame(scale=corridor), signs_of(puzzle)
    ample = frame.box(maze.box).shrunk(-_AMPLE_MARGIN * look.em)
    margin = max(max(Marker(sign, look, ample).space) for sign in signs) + 1  # For full size.
    box = frame.box(maze.box).shrunk(-look.em - margin)
    fitted = fit_markers(maze, frame, signs, box, look)
    drawer = puzzle.order.drawer
    line = drawer.draw_solution(puzzle, frame, look, look.key_shows, look.solution_color)
    unsolved, solved = _drawn(puzzle, fitted, look), _drawn(puzzle, fitted, look, line)
    paper = Drawing(drawer.paper(maze), frame, fill=WHITE)
    return Alone(box, unsolved, solved, paper, fitted.markers)


def _drawn(puzzle: Puzzle, fitted: Fitted, look: Look, line: Sequence[Item] = ()) -> list[Item]:
    """Draw a maze with its markers and its signs, over its solution's line if that is given."""
    drawer, frame = puzzle.order.drawer, fitted.frame
    if board := board_of(puzzle.order):
        board.require_legible(puzzle, frame.scale, look)
    return [
        *drawer.draw(puzzle, frame, look, line),
        *fitted.markers,
        *(fitted.center if drawer.marks_a_center_gate else ()),
        *draw_cell_signs(puzzle, frame, look),
    ]
