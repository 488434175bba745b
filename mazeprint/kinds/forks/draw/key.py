"""Draws the key of a page of rooms: the way through them, with its answers."""

from dataclasses import replace

from mazeprint.drawing.colors import readable_on
from mazeprint.drawing.items import WHITE, Drawing, Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.pictures import star_in
from mazeprint.drawing.solution import key_wall_color
from mazeprint.drawing.typesetting import Pen
from mazeprint.kinds.forks.draw.doors import room_boxes
from mazeprint.kinds.forks.draw.labels import Label, labels_for, useful_line_counts
from mazeprint.kinds.forks.draw.sheet import centred_lines, rounded_box
from mazeprint.kinds.forks.rooms import Rooms
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.drawer import is_legible_in_a_key
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.geometry import Box, Lines

_WALL = 0.02  # Cells.
_CORNER = 0.12  # Cells.
_LINE = 0.16  # Cells.
_AROUND_THE_STAR = 0.12  # Of a room's height.
_LARGEST_TYPE = 1.35  # Times the key's ordinary type.
_WIDEST_ROOM = 0.8  # Of the distance from one column to the next.


def draw_key(puzzle: Puzzle, frame: Frame, look: Look) -> list[Item]:
    """Fill the rooms of the way, and print their answers in them if those can be read."""
    maze, color = puzzle.maze, look.solution_color
    rooms, way = list(map(frame.box, room_boxes(maze))), list(maze.solution)
    answers = {cell: Rooms.of(maze).forks[cell].answer for cell in way[:-1]}
    pen = look.pen("strong", color=readable_on(color))
    space = Box(0, 0, frame.scale * _widest_room(maze), rooms[0].height)
    size, labels = _fitted(set(answers.values()), space, pen)
    if not is_legible_in_a_key(size, look):
        answers = {}

    line = Lines.of([[maze.entrances[0].mouth, *maze.cells[way]]])
    items: list[Item] = [Drawing(line, frame, color, look.line(_LINE * frame.scale))]
    wall = look.line(_WALL * frame.scale)
    corner = _CORNER * frame.scale if any(Rooms.of(puzzle.maze).questions) else space.height / 2
    for cell, room in enumerate(rooms):
        edge, fill = (color, color) if cell in way else (key_wall_color(maze, look), WHITE)
        width = max(room.width, size * labels[answers[cell]].width if cell in answers else 0)
        box = Box.around(room.centre, width, room.height)
        items.append(rounded_box(box, min(corner, width / 2), edge, wall, fill))
    for cell, answer in answers.items():
        items += centred_lines(labels[answer].lines, rooms[cell].centre, replace(pen, size=size))
    return [*items, star_in(rooms[-1].shrunk(_AROUND_THE_STAR * space.height), pen.color)]


def _widest_room(maze: FinishedMaze) -> float:
    """Return the width, in cells, to which a small room may grow to hold its answer."""
    first, second, *_ = sorted(set(maze.cells.real.tolist()))
    within_the_floor = 2 * (first - maze.box.left)
    return max(room_boxes(maze)[0].width, min(within_the_floor, _WIDEST_ROOM * (second - first)))


def _fitted(answers: set[str], space: Box, pen: Pen) -> tuple[float, dict[str, Label]]:
    """Return the largest size at which all answers fit this space, and their lines at that size."""
    choices = []
    for count in useful_line_counts(answers, pen.face):
        labels = labels_for(answers, count, pen.face)
        fits = (min(space.width / n.width, space.height / n.height) for n in labels.values())
        choices.append((min(_LARGEST_TYPE * pen.size, *fits), labels))
    return max(choices, key=lambda choice: choice[0])
