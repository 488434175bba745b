"""Fills one slot with a puzzle, its key or a worked example."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mazeprint.layout.boards.board import least_type, require_legible
from mazeprint.layout.boards.table import BOARDS
from mazeprint.layout.items import WHITE, Drawing, DrawnPage, Frame, Item, Link, Placement
from mazeprint.layout.maze.blanks import draw_blanks
from mazeprint.layout.maze.cell_signs import corridor_for_signs, draw_cell_signs
from mazeprint.layout.maze.fitting import Fitted, fit, fit_markers
from mazeprint.layout.maze.floor import draw_floor, floor_color
from mazeprint.layout.maze.gate_signs import signs_of
from mazeprint.layout.maze.glints import draw_glints
from mazeprint.layout.maze.ground import draw_ground
from mazeprint.layout.maze.headings import HEADINGS, band_heading, key_heading
from mazeprint.layout.maze.key import draw_solution, key_wall_color
from mazeprint.layout.maze.margins import ample_margin
from mazeprint.layout.maze.names import name_over_a_key
from mazeprint.layout.maze.roadside import draw_roadside
from mazeprint.layout.maze.walls import draw_walls, wall_weight
from mazeprint.layout.theme import Theme
from mazeprint.layout.typesetting import stacked
from mazeprint.puzzles.order import Order
from mazeprint.puzzles.printed import Question
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.errors import Remedy
from mazeprint.support.geometry import Box

_WIDE_SLOT = 1.6  # Width over height. There, a question stands beside the maze...
_MAZE_BESIDE = 0.66  # ...which gets this share of the width.
_GAP = 0.4  # Ems.
KEY_MARKERS = 0.85  # Of their size on a puzzle page.
_AMPLE_MARGIN = 8  # Ems, in which any marker fits.
_NO_QUESTION = Question("", "")
MORE_AREA = Remedy.FEWER_TO_A_PAGE, Remedy.LARGER_PAGE
_MORE_KEY_AREA = Remedy.FEWER_KEYS_TO_A_PAGE, Remedy.LARGER_PAGE


def surround(
    order: Order,
    key_page: int | None,
    slot: Box,
    theme: Theme,
    head: Box | None,
    *,
    is_instructed: bool,
) -> tuple[list[Item], Box]:
    """The words around a maze, and the area that they leave for it and its markers."""
    heading, task = HEADINGS[theme.style.heading], order.task
    if head:
        (items, caption), area = band_heading(order, head, theme), slot
    else:
        (items, area), caption = heading.draw(order, key_page, slot, theme), order.caption
    question, gap = task.question or _NO_QUESTION, _GAP * theme.em
    instruction = task.instruction if heading.instructs and not is_instructed else ""
    # Rooms fill an area of any shape, so a question beside them would only take their space.
    is_wide = area.width > _WIDE_SLOT * area.height and not task.room_words
    aside = bool(question.text) and is_wide
    column = area.inset_by_share(right=_MAZE_BESIDE) if aside else area
    blocks = [
        theme.pen("caption").fit(caption, column.width, 4 if aside else 2, "caption"),
        theme.pen("question").fit(question.text, column.width, 3 if aside else 2, question.key),
        theme.pen("body").fit(instruction, column.width, 4 if aside else 2, "labels"),
    ]
    spare = area.height - sum(block.height + gap for block in blocks)
    above = max(0, spare) / 2 if aside else 0 if head else 0.5 * theme.em
    words, below = stacked(blocks, column.inset(top=above), gap)
    if aside and spare > 0:
        top = slot.top if heading.is_slight else area.top
        area = replace(area, left=column.right, top=top + gap)
    else:
        area = replace(area, top=below.top)
    if task.blanks:
        lines, area = draw_blanks(task.blanks, area, theme)
        words += lines
    return items + words, area


def least_corridor(order: Order, theme: Theme) -> float:
    """What its reader needs, and the signs in its cells."""
    for_words = _corridor_for_words(order, theme)
    return max(theme.book.corridor(order.section), order.task.least_corridor, for_words)


def _corridor_for_words(order: Order, theme: Theme) -> float:
    if board := BOARDS.get(order.kind):
        return least_type(theme) * board.least_cell(order, theme).height
    return corridor_for_signs(order, theme)


def draw_puzzle(
    page: DrawnPage,
    puzzle: Puzzle,
    key_page: int | None,
    slot: Box,
    theme: Theme,
    head: Box | None,
    *,
    is_instructed: bool,
) -> None:
    items, area = surround(puzzle.order, key_page, slot, theme, head, is_instructed=is_instructed)
    corridor = least_corridor(puzzle.order, theme)
    fitted = fit(puzzle, signs_of(puzzle), area, theme, corridor=corridor, remedies=MORE_AREA)
    page.items += items + _drawn(puzzle, fitted, theme)
    if key_page:
        page.items.append(Link(head or slot.inset(bottom=area.height), key_page))
    page.placements.append(Placement(puzzle.order.number, False, fitted.frame))


def draw_key(page: DrawnPage, puzzle: Puzzle, puzzle_page: int, slot: Box, theme: Theme) -> None:
    signs = [replace(sign, picture=None) for sign in signs_of(puzzle)]
    name = name_over_a_key(puzzle.order, theme)
    reference = theme.say("puzzle_page", page=puzzle_page) if theme.style.page_numbers else ""
    items, area = key_heading(name, reference, puzzle.marks.answer, slot, theme)
    theme = theme.zoomed(KEY_MARKERS)
    frame, markers, _ = fit(puzzle, signs, area, theme, remedies=_MORE_KEY_AREA)
    page.items += items + _drawn_as_key(puzzle, frame, theme)
    page.items += markers  # A gate at the center is left bare: the line ends there.
    if theme.book.config.solutions.place == "appendix":
        page.items.append(Link(slot.inset(bottom=area.height), puzzle_page))
    page.placements.append(Placement(puzzle.order.number, True, frame))


def worked_example(puzzle: Puzzle, slot: Box, theme: Theme) -> list[Item]:
    """A solved maze under what it asks, with its answer."""
    usual = theme.say("on_tiles" if puzzle.maze.is_blocked else "instructions")
    if puzzle.maze.roads:
        usual = theme.say("on_roads")
    elif theme.decor and not puzzle.maze.is_blocked:
        usual = ""  # The rules above have said it.
    task = puzzle.order.task
    rule = f"{task.question.text} " if task.question and puzzle.order.kind in BOARDS else ""
    words = theme.pen("body").fit(rule + (task.instruction or usual), slot.width, 3, "labels")
    answer = theme.pen("strong").fit(puzzle.marks.answer, slot.width, 2)
    items, area = stacked([words, answer], slot, gap=0.2 * theme.em)
    corridor = _corridor_for_words(puzzle.order, theme)
    remedies = (Remedy.LARGER_PAGE,)
    fitted = fit(puzzle, signs_of(puzzle), area, theme, corridor=corridor, remedies=remedies)
    line = draw_solution(puzzle.maze, fitted.frame, theme, color=theme.highlight)
    return items + _drawn(puzzle, fitted, theme, line)


class Alone(NamedTuple):
    """A maze with nothing around it."""

    box: Box
    unsolved: list[Item]
    solved: list[Item]
    paper: Drawing  # Its outline, filled. Neither of those has it.
    markers: list[Item]  # Both have these.


def alone(puzzle: Puzzle, corridor: float, theme: Theme) -> Alone:
    maze, frame = puzzle.maze, Frame(scale=corridor)
    ample = frame.box(maze.box).shrunk(-_AMPLE_MARGIN * theme.em)
    box = frame.box(maze.box).shrunk(-theme.em - ample_margin(signs_of(puzzle), ample, theme))
    fitted = fit_markers(maze, frame, signs_of(puzzle), box, theme)
    line = draw_solution(maze, frame, theme, theme.book.config.solutions.show)
    unsolved, solved = _drawn(puzzle, fitted, theme), _drawn(puzzle, fitted, theme, line)
    return Alone(box, unsolved, solved, Drawing(maze.silhouette, frame, fill=WHITE), fitted.markers)


def _drawn(puzzle: Puzzle, fitted: Fitted, theme: Theme, line: Sequence[Item] = ()) -> list[Item]:
    frame = fitted.frame
    if board := BOARDS.get(puzzle.order.kind):
        require_legible(puzzle, board.type_size(puzzle, frame.scale, theme), theme)
        return board.draw(puzzle, frame, theme, line) + fitted.markers
    return [
        *draw_floor(puzzle.maze, frame, theme, floor_color(puzzle, theme)),
        *draw_ground(puzzle.maze, frame, theme, theme.style.color),
        *draw_roadside(puzzle, frame, theme),
        *line,
        *draw_walls(puzzle.maze, frame, theme, wall_weight(theme, frame.scale)),
        *draw_glints(puzzle.maze, frame, theme),
        *fitted.markers,
        *fitted.center,
        *draw_cell_signs(puzzle, frame, theme),
    ]


def _drawn_as_key(puzzle: Puzzle, frame: Frame, theme: Theme) -> list[Item]:
    if board := BOARDS.get(puzzle.order.kind):
        return board.draw_key(puzzle, frame, theme)
    maze = replace(puzzle.maze, shading=None)
    weight, color = wall_weight(theme, frame.scale, is_key=True), key_wall_color(maze, theme)
    return [
        *draw_floor(maze, frame, theme),
        *draw_ground(maze, frame, theme, color, is_key=True),
        *draw_solution(maze, frame, theme, theme.book.config.solutions.show),
        *draw_walls(maze, frame, theme, weight, color),
    ]
