"""Fills one slot with a puzzle or its key."""

from dataclasses import replace

from mazeprint.layout.items import DrawnPage, Frame, Item, Link, Placement
from mazeprint.layout.maze import headings
from mazeprint.layout.maze.cell_signs import blanks, letters
from mazeprint.layout.maze.gate_signs import GateSign, signs_of
from mazeprint.layout.maze.key import draw_solution, key_wall_color
from mazeprint.layout.maze.markers import frame_for, inside_markers, markers
from mazeprint.layout.maze.walls import draw_walls, wall_weight
from mazeprint.layout.theme import Theme
from mazeprint.layout.typesetting import stacked
from mazeprint.puzzles.order import Order, Puzzle
from mazeprint.support.errors import Refusal
from mazeprint.support.geometry import Box

_LEAST_AREA = 30  # Points each way.
_WIDE = 1.6


def counts_of(puzzle: Puzzle) -> tuple[int, int]:
    return len(puzzle.maze.entrances), len(puzzle.maze.exits)


def surround(
    order: Order, level: str, asked: str, key_page: int | None, slot: Box, theme: Theme
) -> tuple[list[Item], Box]:
    """The words around a maze, and the area that they leave for it and its markers."""
    style, caption = theme.style, order.caption
    if style.heading == "book":
        note = theme.say("solution_page", page=key_page) if key_page and style.page_numbers else ""
        level = level if style.levels and not order.pupil else ""
        items, area = headings.book_heading(
            headings.maze_name(order, theme), level, note, slot, theme
        )
    elif style.heading == "card":
        (items, area), asked = headings.card_heading(order, slot, theme), ""
    else:
        facts = [theme.say("maze", number=order.shown)] * (theme.book.mazes_each > 1)
        facts += [theme.say(level)] * (style.levels and not order.pupil)
        block = theme.pen(bold=True).fit(" · ".join(facts), slot.width)
        items, area, asked = block.place(slot, "left"), slot.inset(top=block.height), ""
    question = order.question.text if order.question else ""
    # In a wide, low slot, a question above the maze would take the height that it needs.
    aside = bool(question) and area.width > _WIDE * area.height
    column = area.inset(right=area.width * 0.66) if aside else area
    blocks = [
        theme.pen(1.2, bold=True).fit(caption, column.width, 4 if aside else 2, "caption"),
        theme.pen(1.9, bold=True).fit(question, column.width, 3 if aside else 2, "quiz"),
        theme.pen().fit(asked, column.width, 4 if aside else 2, "labels"),
    ]
    spare = area.height - sum(block.height + 0.4 * theme.em for block in blocks)
    words, below = stacked(
        blocks, column.inset(top=max(0, spare) / 2 if aside else 0.5 * theme.em), 0.4 * theme.em
    )
    beside = replace(
        area, left=column.right, top=slot.top if style.heading == "sheet" else area.top
    )
    area = beside.inset(top=0.4 * theme.em) if aside and spare > 0 else replace(area, top=below.top)
    if order.trail:
        lines, area = blanks(order.trail, area, theme)
        words += lines
    return items + words, area


def draw_puzzle(
    page: DrawnPage, puzzle: Puzzle, key_page: int | None, slot: Box, theme: Theme
) -> None:
    order, maze, signs = puzzle.order, puzzle.maze, signs_of(puzzle, theme.book.labels)
    # A finished file in which several pairs connect has no one answer to ask for.
    has_answer = len(maze.routes) == 1 or not order.file
    asked = headings.instruction(order, counts_of(puzzle), theme) if has_answer else ""
    items, area = surround(order, puzzle.level, asked, key_page, slot, theme)
    frame = _frame(puzzle, signs, area, theme, "")
    page.items += items + _unsolved(puzzle, frame, signs, area, theme)
    page.items += [Link(slot.inset(bottom=area.height), key_page)] if key_page else []
    page.placements.append(Placement(order.number, False, frame))


def draw_key(page: DrawnPage, puzzle: Puzzle, puzzle_page: int, slot: Box, theme: Theme) -> None:
    maze = puzzle.maze
    signs = [replace(sign, picture=None) for sign in signs_of(puzzle, theme.book.labels)]
    name = headings.maze_name(puzzle.order, theme, in_key=True)
    back = theme.say("puzzle_page", page=puzzle_page) if theme.style.page_numbers else ""
    items, area = headings.key_heading(name, back, _answer(puzzle, signs, theme), slot, theme)
    theme = theme.zoomed(0.85)
    frame = _frame(puzzle, signs, area, theme, ' under "solutions"')
    weight = wall_weight(theme, frame.scale, is_key=True)
    page.items += items + draw_solution(maze, frame, theme, theme.book.config.solutions.show)
    page.items += draw_walls(maze, frame, theme, weight, key_wall_color(maze, theme))
    page.items += markers(maze, frame, signs, area, theme, inner=False)
    if theme.book.config.solutions.place == "appendix":
        page.items.append(Link(slot.inset(bottom=area.height), puzzle_page))
    page.placements.append(Placement(puzzle.order.number, True, frame))


def worked_example(puzzle: Puzzle, slot: Box, theme: Theme) -> list[Item]:
    """A solved maze under what it asks, with its answer."""
    order, maze, signs = puzzle.order, puzzle.maze, signs_of(puzzle, theme.book.labels)
    asked = headings.instruction(order, counts_of(puzzle), theme)
    words = theme.pen().fit(
        asked or theme.say("on_tiles" if maze.is_blocked else "instructions"),
        slot.width,
        3,
        "labels",
    )
    answer = theme.pen(bold=True).fit(_answer(puzzle, signs, theme), slot.width, 2)
    items, area = stacked([words, answer], slot, 0.2 * theme.em)
    frame = _frame(puzzle, signs, area, theme, ', remove "how-to" from "front"')
    return (
        items
        + draw_solution(maze, frame, theme, color=theme.highlight)
        + _unsolved(puzzle, frame, signs, area, theme)
    )


def alone(puzzle: Puzzle, corridor: float, theme: Theme) -> tuple[Box, list[Item], list[Item]]:
    """A maze with nothing around it: its box, the puzzle, and the same with its solution."""
    maze, frame, signs = puzzle.maze, Frame(scale=corridor), signs_of(puzzle, theme.book.labels)
    box = frame.box(maze.box).shrunk(-8 * theme.em)
    inner = inside_markers(box, signs, theme)
    box = frame.box(maze.box).shrunk(-theme.em - max(inner.left - box.left, inner.top - box.top))
    items = _unsolved(puzzle, frame, signs, box, theme)
    return box, items, draw_solution(maze, frame, theme, theme.book.config.solutions.show) + items


def _unsolved(
    puzzle: Puzzle, frame: Frame, signs: list[GateSign], area: Box, theme: Theme
) -> list[Item]:
    walls = draw_walls(puzzle.maze, frame, theme, wall_weight(theme, frame.scale))
    return walls + markers(puzzle.maze, frame, signs, area, theme) + letters(puzzle, frame, theme)


def _frame(puzzle: Puzzle, signs: list[GateSign], area: Box, theme: Theme, where: str) -> Frame:
    inner = inside_markers(area, signs, theme)
    if min(inner.width, inner.height) < _LEAST_AREA:
        message = (
            f"no room is left for the maze. Lower it{where}, or use a larger page or less text."
        )
        raise Refusal("per_page", message)
    return frame_for(puzzle.maze, signs, area, theme)


def _answer(puzzle: Puzzle, signs: list[GateSign], theme: Theme) -> str:
    maze, order, parts = puzzle.maze, puzzle.order, []
    gates = maze.entrances + maze.exits
    entrance, exit, *_ = (
        sign.label for sign, gate in zip(signs, gates, strict=True) if gate.solves
    )
    several_exits = len(maze.exits) > 1 and not order.question
    if len(maze.routes) == 1 and (len(maze.entrances) > 1 or several_exits):
        which = "exit" if len(maze.entrances) == 1 else "pair" if several_exits else "entrance"
        parts.append(theme.say(f"answer_{which}", entrance=entrance, exit=exit))
    if order.question:
        text, answer, _ = order.question
        parts.append(
            text.replace("= ?", f"= {answer}")
            if text.endswith("= ?")
            else theme.say("answer", answer=answer)
        )
    if order.trail:
        parts.append(order.trail.text or ", ".join(order.trail.signs))
    return " · ".join(parts)
