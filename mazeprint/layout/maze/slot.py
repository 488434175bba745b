"""Fills one slot with a puzzle, its key or a worked example."""

from dataclasses import replace

from mazeprint.layout.items import DrawnPage, Frame, Item, Link, Placement
from mazeprint.layout.maze.cell_signs import draw_blanks, draw_cell_signs
from mazeprint.layout.maze.gate_signs import GateSign, signs_of
from mazeprint.layout.maze.headings import HEADINGS, key_heading, maze_name
from mazeprint.layout.maze.key import draw_solution, key_wall_color
from mazeprint.layout.maze.marker_placement import draw_markers, frame_for, inside_markers
from mazeprint.layout.maze.walls import draw_walls, wall_weight
from mazeprint.layout.theme import Theme
from mazeprint.layout.typesetting import stacked
from mazeprint.puzzles.order import Order
from mazeprint.puzzles.printed import Question
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.errors import Refusal
from mazeprint.support.geometry import Box

_LEAST_AREA = 30  # Points each way.
_WIDE_SLOT = 1.6  # Width over height. There, a question stands beside the maze...
_MAZE_BESIDE = 0.66  # ...which gets this share of the width.
_GAP = 0.4  # Ems.
_KEY_MARKERS = 0.85  # Of their size on a puzzle page.
_AMPLE_MARGIN = 8  # Ems, in which any marker fits.
_NO_QUESTION = Question("", "")


def surround(order: Order, key_page: int | None, slot: Box, theme: Theme) -> tuple[list[Item], Box]:
    """The words around a maze, and the area that they leave for it and its markers."""
    heading, task = HEADINGS[theme.style.heading], order.task
    items, area = heading.draw(order, key_page, slot, theme)
    question, gap = task.question or _NO_QUESTION, _GAP * theme.em
    instruction = task.instruction if heading.instructs else ""
    aside = bool(question.text) and area.width > _WIDE_SLOT * area.height
    column = area.inset_by_share(right=_MAZE_BESIDE) if aside else area
    blocks = [
        theme.pen("caption").fit(order.caption, column.width, 4 if aside else 2, "caption"),
        theme.pen("question").fit(question.text, column.width, 3 if aside else 2, question.key),
        theme.pen("body").fit(instruction, column.width, 4 if aside else 2, "labels"),
    ]
    spare = area.height - sum(block.height + gap for block in blocks)
    above = max(0, spare) / 2 if aside else 0.5 * theme.em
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


def draw_puzzle(
    page: DrawnPage, puzzle: Puzzle, key_page: int | None, slot: Box, theme: Theme
) -> None:
    items, area = surround(puzzle.order, key_page, slot, theme)
    frame = _frame(puzzle, signs_of(puzzle), area, theme, "Lower it")
    page.items += items + _unsolved(puzzle, frame, area, theme)
    if key_page:
        page.items.append(Link(slot.inset(bottom=area.height), key_page))
    page.placements.append(Placement(puzzle.order.number, False, frame))


def draw_key(page: DrawnPage, puzzle: Puzzle, puzzle_page: int, slot: Box, theme: Theme) -> None:
    maze, solutions = puzzle.maze, theme.book.config.solutions
    signs = [replace(sign, picture=None) for sign in signs_of(puzzle)]
    name = maze_name(puzzle.order, theme, in_key=True)
    reference = theme.say("puzzle_page", page=puzzle_page) if theme.style.page_numbers else ""
    items, area = key_heading(name, reference, _answer(puzzle), slot, theme)
    theme = theme.zoomed(_KEY_MARKERS)
    frame = _frame(puzzle, signs, area, theme, 'Lower it under "solutions"')
    weight = wall_weight(theme, frame.scale, is_key=True)
    page.items += items + draw_solution(maze, frame, theme, solutions.show)
    page.items += draw_walls(maze, frame, theme, weight, key_wall_color(maze, theme))
    page.items += draw_markers(maze, frame, signs, area, theme, inner=False)
    if solutions.place == "appendix":
        page.items.append(Link(slot.inset(bottom=area.height), puzzle_page))
    page.placements.append(Placement(puzzle.order.number, True, frame))


def worked_example(puzzle: Puzzle, slot: Box, theme: Theme) -> list[Item]:
    """A solved maze under what it asks, with its answer."""
    usual = theme.say("on_tiles" if puzzle.maze.is_blocked else "instructions")
    words = theme.pen("body").fit(puzzle.order.task.instruction or usual, slot.width, 3, "labels")
    answer = theme.pen("strong").fit(_answer(puzzle), slot.width, 2)
    items, area = stacked([words, answer], slot, gap=0.2 * theme.em)
    frame = _frame(puzzle, signs_of(puzzle), area, theme, 'Lower it, remove "how-to" from "front"')
    items += draw_solution(puzzle.maze, frame, theme, color=theme.highlight)
    return items + _unsolved(puzzle, frame, area, theme)


def alone(puzzle: Puzzle, corridor: float, theme: Theme) -> tuple[Box, list[Item], list[Item]]:
    """A maze with nothing around it: its box, the puzzle, and the same with its solution."""
    maze, frame = puzzle.maze, Frame(scale=corridor)
    ample = frame.box(maze.box).shrunk(-_AMPLE_MARGIN * theme.em)
    inner = inside_markers(ample, signs_of(puzzle), theme)
    for_markers = max(inner.left - ample.left, inner.top - ample.top)
    box = frame.box(maze.box).shrunk(-theme.em - for_markers)
    items = _unsolved(puzzle, frame, box, theme)
    return box, items, draw_solution(maze, frame, theme, theme.book.config.solutions.show) + items


def _unsolved(puzzle: Puzzle, frame: Frame, area: Box, theme: Theme) -> list[Item]:
    return [
        *draw_walls(puzzle.maze, frame, theme, wall_weight(theme, frame.scale)),
        *draw_markers(puzzle.maze, frame, signs_of(puzzle), area, theme),
        *draw_cell_signs(puzzle, frame, theme),
    ]


def _frame(puzzle: Puzzle, signs: list[GateSign], area: Box, theme: Theme, fix: str) -> Frame:
    """`fix` is the advice about `per_page`, should the maze not fit."""
    inner = inside_markers(area, signs, theme)
    if min(inner.width, inner.height) < _LEAST_AREA:
        message = f"no room is left for the maze. {fix}, or use a larger page or less text."
        raise Refusal("per_page", message)
    return frame_for(puzzle.maze, signs, area, theme)


def _answer(puzzle: Puzzle) -> str:
    return " · ".join(filter(None, [puzzle.marks.gate_answer, *puzzle.marks.answers]))
