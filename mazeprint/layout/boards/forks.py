"""Draws the rooms of `forks`, with their questions and the answers on their doors."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color
from mazeprint.layout.boards.board import SOLVED, is_legible_in_a_key, least_type
from mazeprint.layout.boards.fork_measures import (
    ABOVE_AND_BELOW,
    AROUND_A_QUESTION,
    BETWEEN_DOORS,
    DOOR_HEIGHT,
    GAP_DOWN,
    LEAST_HEIGHT,
    SHORT_OF_THE_ROOM,
    TIP,
    door_width,
    gap_across,
    question_lines,
)
from mazeprint.layout.colors import readable_on, tint
from mazeprint.layout.items import WHITE, Drawing, Frame, Item
from mazeprint.layout.maze.floor import floor_tints
from mazeprint.layout.maze.key import key_wall_color
from mazeprint.layout.maze.pictures import picture_in, star_in
from mazeprint.layout.theme import Theme
from mazeprint.layout.typesetting import Block, Pen
from mazeprint.maze.finished import FinishedMaze
from mazeprint.maze.forks.rooms import AnswerDoor
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.geometry import Box, Lines, unit

_WALL, _CORNER, _DOOR_LINE, _DOOR_CORNER = 0.17, 0.7, 0.07, 0.15  # Ems.
_SHRINKS = 0.98
_LARGER_QUESTIONS = 1.35  # At most, times the answers.
_PRIZE = 0.95  # Of what its word leaves of the finish.
_FLOOR_STRENGTH, _MOST_COLORS = 0.6, 4
_WALL_IN_A_KEY, _CORNER_IN_A_KEY, _LINE_IN_A_KEY = 0.02, 0.12, 0.16  # Cells.
_ANSWER_IN_A_KEY = 0.85  # Of a room, at most.


def type_size(puzzle: Puzzle, scale: float, theme: Theme) -> float:
    """Of the answers."""
    return _sizes(puzzle, scale, theme)[0]


def draw(puzzle: Puzzle, frame: Frame, theme: Theme, line: Sequence[Item]) -> list[Item]:
    """With a solution to show, its rooms and doors are coloured."""
    maze, (em, larger) = puzzle.maze, _sizes(puzzle, frame.scale, theme)
    rooms, colors = list(map(frame.box, room_boxes(maze))), _floor_colors(theme)
    solved, marked = set(maze.solution if line else ()), tint(theme.highlight, SOLVED)
    answering, items = replace(theme.pen("room_answer"), size=em), list[Item]()
    wall, thin = theme.line(_WALL * em), theme.line(_DOOR_LINE * em)
    for cell, room in enumerate(rooms):
        usual = WHITE if line or cell == len(maze.forks) else colors[cell % len(colors)]
        fill, ring = marked if cell in solved else usual, Lines.of_area(room.polygon())
        items.append(Drawing(ring, Frame(), theme.style.color, wall, fill, _CORNER * em))
        # A door has its room's colour, and breaks its wall, to show whose it is.
        for door in maze.forks[cell].doors if cell < len(maze.forks) else ():
            ring, middle = _door(maze, cell, door, rooms, answering)
            own = fill if door.answer == maze.forks[cell].answer else usual
            items.append(Drawing(ring, Frame(), theme.ink, thin, own, _DOOR_CORNER * em))
            items += Block((door.answer,), answering).centred(middle)
    asking = replace(theme.pen("room_question"), size=larger)
    for room, question in zip(rooms, puzzle.marks.room_questions, strict=False):
        width = room.width - AROUND_A_QUESTION * em
        items += _question(question, width, asking).centred(room.centre)
    return items + _finish(puzzle, rooms[-1], em, theme)


def draw_key(puzzle: Puzzle, frame: Frame, theme: Theme) -> list[Item]:
    """The rooms of the way are filled, and show their answers if those can be read."""
    maze, color = puzzle.maze, theme.solution_color
    rooms, way = room_boxes(maze), list(maze.solution)
    line = Lines.of([[maze.entrances[0].mouth, *maze.cells[way]]])
    items: list[Item] = [Drawing(line, frame, color, theme.line(_LINE_IN_A_KEY * frame.scale))]
    wall = theme.line(_WALL_IN_A_KEY * frame.scale)
    for cell, room in enumerate(rooms):
        edge, fill = (color, color) if cell in way else (key_wall_color(maze, theme), WHITE)
        ring = Lines.of_area(room.polygon())
        items.append(Drawing(ring, frame, edge, wall, fill, _CORNER_IN_A_KEY))
    answers, finish = [maze.forks[cell].answer for cell in way[:-1]], frame.box(rooms[-1])
    pen = theme.pen("strong", color=readable_on(color))
    space = min(finish.width / max(map(pen.width, answers)) * pen.size, finish.height)
    pen = replace(pen, size=min(pen.size * _LARGER_QUESTIONS, _ANSWER_IN_A_KEY * space))
    if is_legible_in_a_key(pen.size, theme):
        for cell, answer in zip(way, answers, strict=False):
            items += Block((answer,), pen).centred(frame.point(rooms[cell].centre))
    return [*items, star_in(finish.shrunk(0.12 * finish.height), pen.color)]


def room_boxes(maze: FinishedMaze) -> list[Box]:
    """In the order of the cells, so the last is the finish."""
    return [
        Box(*map(float, (ring.real.min(), ring.imag.min(), ring.real.max(), ring.imag.max())))
        for ring in maze.walls
    ]


def _floor_colors(theme: Theme) -> list[Color]:
    """For the rooms to take in turn, whatever they hold."""
    return floor_tints(theme, _FLOOR_STRENGTH)[:_MOST_COLORS] or [WHITE]


def _sizes(puzzle: Puzzle, scale: float, theme: Theme) -> tuple[float, float]:
    """Of the answers and of the questions: the largest at which all fit."""
    maze, pen = puzzle.maze, theme.pen("room_answer")
    widest = max((door.answer for fork in maze.forks for door in fork.doors), key=pen.width)
    room = Frame(scale=scale).box(room_boxes(maze)[0])
    first, second, *_ = sorted(set(maze.cells.real.tolist()))
    gaps = scale * (second - first) - room.width, scale - room.height
    return _fitted_sizes(puzzle.marks.room_questions, widest, room, gaps, theme)


@lru_cache(maxsize=8)
def _fitted_sizes(
    questions: tuple[str, ...], answer: str, room: Box, gaps: tuple[float, float], theme: Theme
) -> tuple[float, float]:
    answering, asking = theme.pen("room_answer"), theme.pen("room_question")
    door = door_width(answering.width(answer) / answering.size)

    def fits(em: float, size: float) -> bool:
        width, height = room.width - AROUND_A_QUESTION * em, room.height - ABOVE_AND_BELOW * em
        blocks = (_question(text, width, replace(asking, size=size)) for text in set(questions))
        return all(block.width <= width and block.height <= height for block in blocks)

    bounds = gaps[0] / gap_across(door), gaps[1] / GAP_DOWN, room.height / LEAST_HEIGHT
    em = min(answering.size, *bounds)
    while not fits(em, em) and em > 1:
        em = _smaller(em, least_type(theme))
    larger = _LARGER_QUESTIONS * em
    while larger > em and not fits(em, larger):
        larger = max(em, larger * _SHRINKS)
    return em, larger


def _smaller(size: float, stop: float) -> float:
    """A step down that does not jump over `stop`."""
    return stop if size > stop > size * _SHRINKS else size * _SHRINKS


def _question(text: str, width: float, pen: Pen) -> Block:
    return Block(tuple(question_lines(text, width, pen)), pen)


def _door(
    maze: FinishedMaze, cell: int, door: AnswerDoor, rooms: list[Box], pen: Pen
) -> tuple[Lines, complex]:
    """Its outline, and the middle of its answer. It keeps to the right of one that comes back."""
    em, here, there = pen.size, rooms[cell], rooms[door.to]
    ahead = unit(there.centre - here.centre)
    is_level = abs(ahead.real) > abs(ahead.imag)
    breadth = em * (DOOR_HEIGHT if is_level else door_width(pen.width(door.answer) / em))
    to_the_wall = ahead * (here.width if is_level else here.height) / 2
    tail, tip = here.centre + to_the_wall, there.centre - to_the_wall
    tip -= ahead * SHORT_OF_THE_ROOM * em
    back = maze.forks[door.to].doors if door.to < len(maze.forks) else ()
    if any(other.to == cell for other in back):
        aside = 0.5j * ahead * (breadth + BETWEEN_DOORS * em)
        tail, tip = tail + aside, tip + aside
    # Where there is space to spare, a broad arrow gets a longer tip.
    spare = 0 if is_level else abs(tip - tail) - (DOOR_HEIGHT + TIP) * em
    neck, half = tip - ahead * (TIP * em + max(0, spare) / 2), 0.5j * ahead * breadth
    inside = tail - ahead * _WALL * em / 2
    ring = [inside - half, neck - half, tip, neck + half, inside + half, inside - half]
    return Lines.of([ring]), (tail + neck) / 2 + ahead * 0.1 * em


def _finish(puzzle: Puzzle, room: Box, em: float, theme: Theme) -> list[Item]:
    space, pen = room.shrunk(AROUND_A_QUESTION * em / 3), theme.pen("room_answer")
    size = min(em, max(theme.em, least_type(theme)))
    pen = replace(pen, size=size, smallest=min(size, theme.smallest_type))
    word = pen.fit(puzzle.marks.exit_labels[0], space.width, key="labels")
    side = _PRIZE * min(space.width, space.height - word.height)
    if side < size / 2:
        return word.centred(room.centre)
    prize = Box.around(room.centre - 0.45j * word.height, side, side)
    picture = puzzle.order.pictures.finish
    items = picture_in(prize, picture, theme) if picture else [star_in(prize, BLACK)]
    return items + word.centred(room.centre + 0.55j * side)
