"""One maze's part of a page: its heading, what it asks, and the maze itself."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from mazeprint.config.design import BLACK
from mazeprint.config.section import CENTER, LEVELS
from mazeprint.errors import Refusal
from mazeprint.geometry import Box
from mazeprint.layout import figure
from mazeprint.layout.items import Disc, Frame, Item, Page, Placement
from mazeprint.layout.look import Look
from mazeprint.layout.markers import Sign, frame_for, inside_markers, markers
from mazeprint.search.orders import Order, Puzzle, gate_labels

_LEAST_AREA = 30  # Points each way.
_ZOOMS = {1: 1.0, 2: 0.9, 4: 0.8, 6: 0.75, 9: 0.68}
_LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3)}


def slots(body: Box, per_page: int, look: Look) -> tuple[list[Box], Look]:
    """The page's parts in reading order, and the look that suits their size."""
    columns, rows = _LAYOUTS[per_page]
    if body.width > body.height:
        columns, rows = rows, columns
    look = look.zoomed(_ZOOMS[per_page])
    gap = min(24, 2 * look.em)
    width, height = (body.width + gap) / columns, (body.height + gap) / rows
    corners = [
        (body.left + x * width, body.top + y * height) for y in range(rows) for x in range(columns)
    ]
    return [Box(x, y, x + width - gap, y + height - gap) for x, y in corners], look


@dataclass(frozen=True)
class Surround:
    """The words around a maze, and the area that they leave for it and its markers."""

    items: list[Item]
    area: Box
    signs: list[Sign]
    look: Look

    @property
    def maze_area(self) -> Box:
        return inside_markers(self.area, self.signs, self.look)


def signs_for(order: Order, counts: tuple[int, int], look: Look) -> list[Sign]:
    entrances, exits = gate_labels(look.book, order, *counts)
    start, finish = order.pictures
    return [Sign(label, True, start) for label in entrances] + [
        Sign(label, False, finish) for label in exits
    ]


def puzzle_surround(
    order: Order,
    counts: tuple[int, int],
    level: str,
    question: str,
    key_page: int | None,
    slot: Box,
    look: Look,
) -> Surround:
    note = look.say("solution_page", page=key_page) if key_page else ""
    items, area = _heading(look.say("maze", number=order.number), level, note, slot, look)
    for text, pen in (order.caption, look.pen(1.2, bold=True)), (question, look.pen()):
        if text:
            block = pen.fit(text, area.width, 2, "caption")
            items += block.place(area.inset(top=0.4 * look.em))
            area = area.inset(top=block.height + 0.4 * look.em)
    return Surround(items, area.inset(top=0.5 * look.em), signs_for(order, counts, look), look)


def question_for(order: Order, counts: tuple[int, int], look: Look) -> str:
    kind = order.kind
    if counts == (1, 1):
        middle = "to_center" if CENTER in kind.exits else "from_center"
        return look.say(middle) if kind.has_room and not order.caption else ""
    if kind.connect_all:
        return look.say("all_connect")
    return look.say(
        "which_pair" if min(counts) > 1 else "which_entrance" if counts[0] > 1 else "which_exit"
    )


def draw_puzzle(page: Page, puzzle: Puzzle, key_page: int | None, slot: Box, look: Look) -> None:
    maze = puzzle.maze
    counts = len(maze.entrances), len(maze.exits)
    # A finished file in which several pairs connect has no one answer to ask for.
    has_answer = len(maze.routes) == 1 or not puzzle.order.file
    question = question_for(puzzle.order, counts, look) if has_answer else ""
    surround = puzzle_surround(puzzle.order, counts, puzzle.level, question, key_page, slot, look)
    _draw(page, puzzle, surround, None)


def draw_key(page: Page, puzzle: Puzzle, puzzle_page: int | None, slot: Box, look: Look) -> None:
    maze = puzzle.maze
    signs = signs_for(puzzle.order, (len(maze.entrances), len(maze.exits)), look)
    back = look.say("puzzle_page", page=puzzle_page) if puzzle_page else ""
    aside = look.pen(0.9, color=look.quiet).fit(back, slot.width * 0.4)
    name = look.say("maze", number=puzzle.order.number)
    title = look.pen(1.25, bold=True).fit(name, slot.width - aside.width - look.em)
    row = slot.inset(bottom=slot.height - max(title.height, aside.height))
    items = [
        *title.beside(row, "left"),
        *aside.beside(row, "right"),
        look.rule(row, row.bottom + 1, look.quiet),
    ]
    area = slot.inset(top=row.height + 0.35 * look.em)
    answer = look.pen().fit(_answer(puzzle, signs, look), area.width)
    items += answer.place(area, "left")
    signs = [replace(sign, picture=None) for sign in signs]  # The key needs the room more.
    surround = Surround(items, area.inset(top=answer.height), signs, look.zoomed(0.85))
    _draw(page, puzzle, surround, look.book.config.solutions.show)


def _answer(puzzle: Puzzle, signs: list[Sign], look: Look) -> str:
    maze = puzzle.maze
    if len(maze.routes) > 1 or len(signs) == 2:
        return ""
    gates = maze.entrances + maze.exits
    entrance, exit, *_ = (
        sign.label for sign, gate in zip(signs, gates, strict=True) if gate.solves
    )
    which = "entrance" if len(maze.exits) == 1 else "exit" if len(maze.entrances) == 1 else "pair"
    return look.say(f"answer_{which}", entrance=entrance, exit=exit)


def _heading(name: str, level: str, note: str, slot: Box, look: Look) -> tuple[list[Item], Box]:
    """The name on the left; on the right, the level above a note. Also returns what is left."""
    pitch = 0.8 * look.em
    dots = (len(LEVELS) + 0.5) * pitch * look.style.levels
    word = look.pen(bold=True).fit(
        look.say(level) if dots else "", max(slot.width * 0.55 - dots, 3 * look.em)
    )
    aside = look.pen(0.75, color=look.quiet).fit(note, slot.width * 0.55)
    taken = max(word.width + dots, aside.width)
    title = look.pen(1.9, bold=True).fit(name, max(slot.width - taken - look.em, 2 * look.em))
    row = slot.inset(bottom=slot.height - max(title.height, word.height + aside.height))
    items = [*title.beside(row, "left"), look.rule(row, row.bottom + 3, weight=1.2 * look.zoom)]
    right = Box.around(row.centre, row.width, word.height + aside.height)
    items += word.place(right.inset(right=dots), "right")
    items += aside.place(right.inset(top=word.height), "right")
    for step in range(len(LEVELS) if dots else 0):
        centre = complex(
            row.right - (len(LEVELS) - step - 0.6) * pitch, right.top + word.height / 2
        )
        fill = BLACK if step <= LEVELS.index(level) else None
        items.append(Disc(centre, 0.26 * look.em, fill, BLACK, look.line(0.07 * look.em)))
    return items, slot.inset(top=row.height + 5)


def _draw(page: Page, puzzle: Puzzle, surround: Surround, show: Sequence[str] | None) -> None:
    maze, look, area, is_key = puzzle.maze, surround.look, surround.maze_area, show is not None
    if min(area.width, area.height) < _LEAST_AREA:
        where = ' under "solutions"' if is_key else ""
        message = f"no room is left for the maze. Lower it{where}, or use a larger page."
        raise Refusal("per_page", message)
    frame = frame_for(maze, surround.signs, surround.area, look)
    weight = figure.wall_weight(look, frame.scale, is_key=is_key)
    page.items += surround.items
    if show is not None:
        page.items += figure.key(maze, frame, look, show)
    page.items += figure.walls(
        maze, frame, look, weight, figure.key_wall_color(maze) if is_key else None
    )
    page.items += markers(maze, frame, surround.signs, surround.area, look)
    page.placements.append(Placement(puzzle.order.number, is_key, frame, weight))


def alone(puzzle: Puzzle, corridor: float, look: Look) -> tuple[Box, list[Item], list[Item]]:
    """A maze with nothing around it: its box, the puzzle, and the same with its solution."""
    maze, frame = puzzle.maze, Frame(scale=corridor)
    signs = signs_for(puzzle.order, (len(maze.entrances), len(maze.exits)), look)
    box = frame.box(maze.box).shrunk(-8 * look.em)
    inner = inside_markers(box, signs, look)
    box = frame.box(maze.box).shrunk(-look.em - max(inner.left - box.left, inner.top - box.top))
    weight = figure.wall_weight(look, corridor)
    items = figure.walls(maze, frame, look, weight) + markers(maze, frame, signs, box, look)
    return box, items, figure.key(maze, frame, look, look.book.config.solutions.show) + items
