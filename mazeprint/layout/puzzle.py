"""Fills one slot with a puzzle or its key."""

from dataclasses import replace

from mazeprint.layout import figure, headings
from mazeprint.layout.items import Frame, Item, Link, Page, Placement
from mazeprint.layout.look import Look
from mazeprint.layout.markers import frame_for, inside_markers, markers
from mazeprint.layout.signs import Sign, signs_of
from mazeprint.layout.trail import blanks, letters
from mazeprint.layout.type import stacked
from mazeprint.puzzles.order import Order, Puzzle
from mazeprint.support.errors import Refusal
from mazeprint.support.geometry import Box

_LEAST_AREA = 30  # Points each way.
_WIDE = 1.6


def counts_of(puzzle: Puzzle) -> tuple[int, int]:
    return len(puzzle.maze.entrances), len(puzzle.maze.exits)


def surround(
    order: Order, level: str, asked: str, key_page: int | None, slot: Box, look: Look
) -> tuple[list[Item], Box]:
    """The words around a maze, and the area that they leave for it and its markers."""
    style, caption = look.style, order.caption
    if style.heading == "book":
        note = look.say("solution_page", page=key_page) if key_page and style.page_numbers else ""
        level = level if style.levels and not order.pupil else ""
        items, area = headings.book_heading(
            headings.maze_name(order, look), level, note, slot, look
        )
    elif style.heading == "card":
        (items, area), asked = headings.card_heading(order, slot, look), ""
    else:
        facts = [look.say("maze", number=order.shown)] * (look.book.mazes_each > 1)
        facts += [look.say(level)] * (style.levels and not order.pupil)
        block = look.pen(bold=True).fit(" · ".join(facts), slot.width)
        items, area, asked = block.place(slot, "left"), slot.inset(top=block.height), ""
    question = order.question.text if order.question else ""
    # In a wide, low slot, a question above the maze would take the height that it needs.
    aside = bool(question) and area.width > _WIDE * area.height
    column = area.inset(right=area.width * 0.66) if aside else area
    blocks = [
        look.pen(1.2, bold=True).fit(caption, column.width, 4 if aside else 2, "caption"),
        look.pen(1.9, bold=True).fit(question, column.width, 3 if aside else 2, "quiz"),
        look.pen().fit(asked, column.width, 4 if aside else 2, "labels"),
    ]
    spare = area.height - sum(block.height + 0.4 * look.em for block in blocks)
    words, below = stacked(
        blocks, column.inset(top=max(0, spare) / 2 if aside else 0.5 * look.em), 0.4 * look.em
    )
    beside = replace(
        area, left=column.right, top=slot.top if style.heading == "sheet" else area.top
    )
    area = beside.inset(top=0.4 * look.em) if aside and spare > 0 else replace(area, top=below.top)
    if order.trail:
        lines, area = blanks(order.trail, area, look)
        words += lines
    return items + words, area


def draw_puzzle(page: Page, puzzle: Puzzle, key_page: int | None, slot: Box, look: Look) -> None:
    order, maze, signs = puzzle.order, puzzle.maze, signs_of(puzzle, look.book.labels)
    # A finished file in which several pairs connect has no one answer to ask for.
    has_answer = len(maze.routes) == 1 or not order.file
    asked = headings.instruction(order, counts_of(puzzle), look) if has_answer else ""
    items, area = surround(order, puzzle.level, asked, key_page, slot, look)
    frame = _frame(puzzle, signs, area, look, "")
    page.items += items + _unsolved(puzzle, frame, signs, area, look)
    page.items += [Link(slot.inset(bottom=area.height), key_page)] if key_page else []
    page.placements.append(Placement(order.number, False, frame))


def draw_key(page: Page, puzzle: Puzzle, puzzle_page: int, slot: Box, look: Look) -> None:
    maze = puzzle.maze
    signs = [replace(sign, picture=None) for sign in signs_of(puzzle, look.book.labels)]
    name = headings.maze_name(puzzle.order, look, in_key=True)
    back = look.say("puzzle_page", page=puzzle_page) if look.style.page_numbers else ""
    items, area = headings.key_heading(name, back, _answer(puzzle, signs, look), slot, look)
    look = look.zoomed(0.85)
    frame = _frame(puzzle, signs, area, look, ' under "solutions"')
    weight = figure.wall_weight(look, frame.scale, is_key=True)
    page.items += items + figure.key(maze, frame, look, look.book.config.solutions.show)
    page.items += figure.walls(maze, frame, look, weight, figure.key_wall_color(maze, look))
    page.items += markers(maze, frame, signs, area, look, inner=False)
    if look.book.config.solutions.place == "appendix":
        page.items.append(Link(slot.inset(bottom=area.height), puzzle_page))
    page.placements.append(Placement(puzzle.order.number, True, frame))


def worked_example(puzzle: Puzzle, slot: Box, look: Look) -> list[Item]:
    """A solved maze under what it asks, with its answer."""
    order, maze, signs = puzzle.order, puzzle.maze, signs_of(puzzle, look.book.labels)
    asked = headings.instruction(order, counts_of(puzzle), look)
    words = look.pen().fit(
        asked or look.say("on_tiles" if maze.tiles else "instructions"), slot.width, 3, "labels"
    )
    answer = look.pen(bold=True).fit(_answer(puzzle, signs, look), slot.width, 2)
    items, area = stacked([words, answer], slot, 0.2 * look.em)
    frame = _frame(puzzle, signs, area, look, ', remove "how-to" from "front"')
    return (
        items
        + figure.key(maze, frame, look, color=look.highlight)
        + _unsolved(puzzle, frame, signs, area, look)
    )


def alone(puzzle: Puzzle, corridor: float, look: Look) -> tuple[Box, list[Item], list[Item]]:
    """A maze with nothing around it: its box, the puzzle, and the same with its solution."""
    maze, frame, signs = puzzle.maze, Frame(scale=corridor), signs_of(puzzle, look.book.labels)
    box = frame.box(maze.box).shrunk(-8 * look.em)
    inner = inside_markers(box, signs, look)
    box = frame.box(maze.box).shrunk(-look.em - max(inner.left - box.left, inner.top - box.top))
    items = _unsolved(puzzle, frame, signs, box, look)
    return box, items, figure.key(maze, frame, look, look.book.config.solutions.show) + items


def _unsolved(puzzle: Puzzle, frame: Frame, signs: list[Sign], area: Box, look: Look) -> list[Item]:
    walls = figure.walls(puzzle.maze, frame, look, figure.wall_weight(look, frame.scale))
    return walls + markers(puzzle.maze, frame, signs, area, look) + letters(puzzle, frame, look)


def _frame(puzzle: Puzzle, signs: list[Sign], area: Box, look: Look, where: str) -> Frame:
    inner = inside_markers(area, signs, look)
    if min(inner.width, inner.height) < _LEAST_AREA:
        message = (
            f"no room is left for the maze. Lower it{where}, or use a larger page or less text."
        )
        raise Refusal("per_page", message)
    return frame_for(puzzle.maze, signs, area, look)


def _answer(puzzle: Puzzle, signs: list[Sign], look: Look) -> str:
    maze, order, parts = puzzle.maze, puzzle.order, []
    gates = maze.entrances + maze.exits
    entrance, exit, *_ = (
        sign.label for sign, gate in zip(signs, gates, strict=True) if gate.solves
    )
    several_exits = len(maze.exits) > 1 and not order.question
    if len(maze.routes) == 1 and (len(maze.entrances) > 1 or several_exits):
        which = "exit" if len(maze.entrances) == 1 else "pair" if several_exits else "entrance"
        parts.append(look.say(f"answer_{which}", entrance=entrance, exit=exit))
    if order.question:
        text, answer, _ = order.question
        parts.append(
            text.replace("= ?", f"= {answer}")
            if text.endswith("= ?")
            else look.say("answer", answer=answer)
        )
    if order.trail:
        parts.append(order.trail.text or ", ".join(order.trail.signs))
    return " · ".join(parts)
