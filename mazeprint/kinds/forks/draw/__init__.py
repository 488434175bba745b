"""Draws a page of rooms, with its questions and the arrows that bear the answers, and its key."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice, product

import numpy as np

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color
from mazeprint.drawing.colors import readable_on, tint
from mazeprint.drawing.items import WHITE, Drawing, Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.pictures import picture_in, star_in_box
from mazeprint.drawing.solution import key_wall_color
from mazeprint.drawing.typesetting import Block, Pen
from mazeprint.kinds.forks.draw.doors import HEAD_WIDTH, Door, arrange_doors, length_along
from mazeprint.kinds.forks.draw.measures import (
    ANSWER_STYLE,
    BESIDE_A_QUESTION,
    QUESTION_STYLE,
    Label,
    best_room_cell,
    labels_for,
    leading,
    question_block,
    useful_line_counts,
)
from mazeprint.kinds.forks.rooms import Rooms, RoomWords, questions_wanted, room_boxes, room_cell_of
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.drawer import SOLVED, Board, backing_tints, is_legible_in_a_key, least_type
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.puzzles.spec import Cell
from mazeprint.support.geometry import Box, Lines

_WALL = 0.17  # Ems.
_CORNER = 0.7  # Ems.
_LABEL_LINE = 0.07  # Ems.
_LABEL_CORNER = 0.3  # Ems.
_SHAFT = 0.22  # Ems wide.
_HEAD_LENGTH = 0.78  # Ems.
_SHORT_OF_THE_ROOM = 0.16  # Ems from an arrow's tip to the middle of the next room's wall.
_PRIZE = 0.95  # Of the space that the finish has for its star or picture.
_LEAST_PRIZE = 1.7  # Ems. If the word "Finish" would leave less, it stands outside the room.
_PRIZE_ALONE = 0.72  # Of the height of a finish that holds no word.
_BESIDE_THE_FINISH = 0.25  # Ems.
_PAST_A_CORNER = 0.6, 1, 1.4  # Of the way from the finish's middle to its side.
_FILL_STRENGTH = 0.6  # Of the theme's bright colours.
_MOST_COLORS = 4
_QUARTER_CIRCLE = np.exp(0.5j * np.pi * np.linspace(0, 1, 13))

_KEY_WALL = 0.02  # Cells.
_KEY_CORNER = 0.12  # Cells.
_KEY_LINE = 0.16  # Cells.
_AROUND_THE_STAR = 0.12  # Of a room's height.
_LARGEST_KEY_TYPE = 1.35  # Times the key's ordinary type.
_WIDEST_ROOM = 0.8  # Of the distance from one column to the next.


class RoomsBoard(Board):
    sized_by = "questions and answers"
    fills_any_area = True
    is_clear_when_small = False

    def least_cell(self, order: Order, look: Look) -> Cell:
        """Return the cell, in ems, that the page was measured for, or a usual one if locked."""
        return room_cell_of(None if order.is_locked else order.spec.space)

    def best_cell(self, order: Order, ems: complex, look: Look) -> Cell:
        """Choose the shape of room and doors that suits a space of this width and height."""
        words = order.task.extra
        assert isinstance(words, RoomWords)
        asking, face = replace(look.pen(QUESTION_STYLE), size=1), look.pen(ANSWER_STYLE).face
        return best_room_cell(words, ems, questions_wanted(order.spec), asking, face)

    def type_size(self, puzzle: Puzzle, scale: float, look: Look) -> float:
        """Return the size, in points, at which the answers on the doors are set."""
        return arrange_doors(puzzle.maze, Frame(scale=scale), look).answer_size

    def draw(self, puzzle: Puzzle, frame: Frame, look: Look, line: Sequence[Item]) -> list[Item]:
        """Draw the rooms, doors and finish. Given a solution, colour the rooms and doors on it."""
        maze, rooms = puzzle.maze, list(map(frame.box, room_boxes(puzzle.maze)))
        doors, em, question_size = arrange_doors(maze, frame, look)
        questions, marked = Rooms.of(maze).questions, tint(look.highlight, SOLVED)
        solved = set(maze.solution if line else ())
        tints = [] if line else backing_tints(look, _FILL_STRENGTH)[:_MOST_COLORS]
        fills = [*islice(cycle(tints or [WHITE]), len(rooms) - 1), WHITE]  # The last is the finish.
        is_round = [not question for question in questions] + [not any(questions)]
        radius = min(rooms[0].width, rooms[0].height) / 2
        corners = [radius if each else _CORNER * em for each in is_round]

        items: list[Item] = [_draw_arrow(door, rooms, corners[door.to], em, look) for door in doors]
        wall = look.line(_WALL * em)
        for cell, room in enumerate(rooms):
            fill = marked if cell in solved else fills[cell]
            items.append(_rounded_box(room, corners[cell], look.style.color, wall, fill))
        answering = replace(look.pen(ANSWER_STYLE), size=em)
        for door in doors:  # A label has its room's colour, to show whose it is.
            is_taken = door.room in solved and door.answer == Rooms.of(maze).rooms[door.room].answer
            fill = marked if is_taken else fills[door.room]
            items += _draw_door_label(door, fill, answering, look)
        asking = replace(look.pen(QUESTION_STYLE), size=question_size)
        for room, question in zip(rooms, questions, strict=False):
            width = room.width - BESIDE_A_QUESTION * em
            items += question_block(question, width, asking).centred(room.centre)
        return items + _draw_finish(puzzle, frame, doors, em, look)

    def draw_key(self, puzzle: Puzzle, frame: Frame, look: Look) -> list[Item]:
        """Fill the rooms of the way, and print their answers in them if those can be read."""
        maze, color = puzzle.maze, look.solution_color
        rooms, way = list(map(frame.box, room_boxes(maze))), list(maze.solution)
        answers = {cell: Rooms.of(maze).rooms[cell].answer for cell in way[:-1]}
        pen = look.pen("strong", color=readable_on(color))
        space = Box(0, 0, frame.scale * _widest_room(maze), rooms[0].height)
        size, labels = _fit_answers(set(answers.values()), space, pen)
        pen = replace(pen, size=size)
        if not is_legible_in_a_key(size, look):
            answers = {}

        line = Lines.of([[maze.entrances[0].mouth, *maze.cells[way]]])
        items: list[Item] = [Drawing(line, frame, color, look.line(_KEY_LINE * frame.scale))]
        wall = look.line(_KEY_WALL * frame.scale)
        corner = _KEY_CORNER * frame.scale if any(Rooms.of(maze).questions) else space.height / 2
        for cell, room in enumerate(rooms):
            edge, fill = (color, color) if cell in way else (key_wall_color(maze, look), WHITE)
            width = max(room.width, size * labels[answers[cell]].width if cell in answers else 0)
            box = Box.around(room.centre, width, room.height)
            items.append(_rounded_box(box, min(corner, width / 2), edge, wall, fill))
        for cell, answer in answers.items():
            items += _centred_lines(labels[answer].lines, rooms[cell].centre, pen)
        return [*items, star_in_box(rooms[-1].shrunk(_AROUND_THE_STAR * space.height), pen.color)]


def _rounded_box(box: Box, corner: float, stroke: Color, weight: float, fill: Color) -> Drawing:
    """Draw a box with corners of this radius, which may be as much as half of its height."""
    inner = box.shrunk(corner)
    middles = [complex(inner.right, inner.bottom), complex(inner.left, inner.bottom)]
    middles += [complex(inner.left, inner.top), complex(inner.right, inner.top)]
    arcs = [middle + corner * _QUARTER_CIRCLE * 1j**turn for turn, middle in enumerate(middles)]
    return Drawing(Lines.of([np.concatenate([*arcs, arcs[0][:1]])]), Frame(), stroke, weight, fill)


def _centred_lines(lines: Sequence[str], middle: complex, pen: Pen) -> list[Item]:
    """Set an answer's lines around a point, closer together than those of a passage."""
    step, items = 1j * leading(pen.face) * pen.size, list[Item]()
    for row, text in enumerate(lines):
        items += Block((text,), pen).centred(middle + step * (row - (len(lines) - 1) / 2))
    return items


def _draw_arrow(door: Door, rooms: list[Box], corner: float, em: float, look: Look) -> Drawing:
    """Draw a solid arrow that starts under its own room. The next room has this `corner`."""
    there, ahead, right = rooms[door.to], door.ahead, 1j * door.ahead
    into_the_corner = max(0, abs(door.aside) - (length_along(there, right) / 2 - corner))
    receding = corner - math.sqrt(max(0, corner**2 - into_the_corner**2))
    to_the_tip = length_along(there, ahead) / 2 - receding + _SHORT_OF_THE_ROOM * em
    tail, tip = rooms[door.room].centre + door.aside, there.centre + door.aside - ahead * to_the_tip
    neck = tip - ahead * _HEAD_LENGTH * em
    shaft, head = right * look.line(_SHAFT * em) / 2, right * HEAD_WIDTH * em / 2
    ring = [tail - shaft, neck - shaft, neck - head, tip, neck + head, neck + shaft, tail + shaft]
    return Drawing(Lines.of([[*ring, ring[0]]]), fill=look.ink)


def _draw_door_label(door: Door, fill: Color, pen: Pen, look: Look) -> list[Item]:
    weight = look.line(_LABEL_LINE * pen.size)
    box = _rounded_box(door.label, _LABEL_CORNER * pen.size, look.ink, weight, fill)
    return [box, *_centred_lines(door.lines, door.label.centre, pen)]


def _draw_finish(
    puzzle: Puzzle, frame: Frame, doors: list[Door], em: float, look: Look
) -> list[Item]:
    """Draw the finish's star or picture, with its word below, or outside a room too small."""
    rooms, outline = list(map(frame.box, room_boxes(puzzle.maze))), frame.box(puzzle.maze.box)
    room, text = rooms[-1], puzzle.marks.exit_labels[0]
    size = min(em, max(look.em, least_type(look)))
    pen = replace(look.pen(ANSWER_STYLE), size=size, smallest=min(size, look.smallest_type))
    space, word = room.shrunk(BESIDE_A_QUESTION * em / 3), Block((text,), pen)
    side = _PRIZE * min(space.width, space.height - word.height)
    is_round = not any(Rooms.of(puzzle.maze).questions)
    if is_round or side < _LEAST_PRIZE * size or word.width > space.width:
        places = filter(outline.holds, _places_beside_finish(word, rooms, doors, em))
        if place := next(places, None):
            side = _PRIZE_ALONE * min(room.width, room.height)
            return _draw_prize(puzzle, room.centre, side, look) + word.centred(place.centre)
        word = pen.fit(text, space.width, key="labels")
        side = _PRIZE * min(space.width, space.height - word.height)
    if side < size / 2:
        return word.centred(room.centre)
    prize = _draw_prize(puzzle, room.centre - 0.45j * word.height, side, look)
    return prize + word.centred(room.centre + 0.55j * side)


def _draw_prize(puzzle: Puzzle, middle: complex, side: float, look: Look) -> list[Item]:
    """Draw the puzzle's finish picture, or else a star, in a square around this point."""
    box, picture = Box.around(middle, side, side), puzzle.order.pictures.finish
    return picture_in(box, picture, look) if picture else [star_in_box(box, BLACK)]


def _places_beside_finish(
    word: Block, rooms: list[Box], doors: list[Door], em: float
) -> Iterator[Box]:
    """Yield the boxes beside the finish where its word would touch no room or door."""
    finish, size = rooms[-1], Box(0, 0, word.width, word.height)
    entered_from = {-door.ahead for door in doors if door.to == len(rooms) - 1}
    taken = [box.polygon() for box in (*rooms[:-1], *(door.label for door in doors))]
    for way in 1j, -1j, 1 + 0j, -1 + 0j:
        distance = (length_along(finish, way) + length_along(size, way)) / 2
        middle = finish.centre + way * (distance + _BESIDE_THE_FINISH * em)
        place = Box.around(middle, size.width, size.height)
        if way not in entered_from and not any(map(place.polygon().intersects, taken)):
            yield place
    # Doors may come in from every side. None runs past a corner.
    for reach, down, across in product(_PAST_A_CORNER, (1, -1), (1, -1)):
        x, y = (reach * finish.width + size.width) / 2, (finish.height + size.height) / 2
        place = Box.around(finish.centre + complex(across * x, down * y), size.width, size.height)
        if not any(map(place.polygon().intersects, taken)):
            yield place


def _widest_room(maze: FinishedMaze) -> float:
    """Return the width, in cells, to which a small room may grow to hold its answer."""
    first, second, *_ = sorted(set(maze.cells.real.tolist()))
    within_the_box = 2 * (first - maze.box.left)
    return max(room_boxes(maze)[0].width, min(within_the_box, _WIDEST_ROOM * (second - first)))


def _fit_answers(answers: set[str], space: Box, pen: Pen) -> tuple[float, dict[str, Label]]:
    """Return the largest type size at which each answer fits the space, and their labels."""
    choices = []
    for count in useful_line_counts(answers, pen.face):
        labels = labels_for(answers, count, pen.face)
        fits = (min(space.width / n.width, space.height / n.height) for n in labels.values())
        choices.append((min(_LARGEST_KEY_TYPE * pen.size, *fits), labels))
    return max(choices, key=lambda choice: choice[0])
