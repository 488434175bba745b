"""Places the doors on a finished page of rooms, in the largest type at which none touch."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from mazeprint.drawing.items import Frame
from mazeprint.drawing.look import Look
from mazeprint.kinds.forks.draw import measures
from mazeprint.kinds.forks.draw.measures import ANSWER_STYLE, QUESTION_STYLE, Label, labels_for
from mazeprint.kinds.forks.rooms import Rooms, room_boxes
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.drawer import least_type
from mazeprint.support.geometry import CLOCKWISE, Box, Points

HEAD_WIDTH = 0.92  # Ems across the head of an arrow.
_AMPLE_ARROW = 1.75  # Ems.
_AMPLE_TYPE = 13  # Points. Above this size, longer arrows help more than larger type.
_TAIL_SHARE = 0.5  # Of the length that an arrow has beyond the shortest.
_LEAST_ASIDE = 0.72  # Ems from the middle of a wall to an arrow in a pair.
_FROM_A_CORNER = 0.75  # Ems from the side of a room to an arrow in a pair.
_LEAST_ROOM = 2.4  # Ems each way.
_LEEWAY = 0.15  # Ems by which a label may pass the edge of the maze's box.
_LEAST_CLEARANCE = 0.1  # Ems between any two labels.
_LARGER_QUESTIONS = 1.35  # Times the answers' size, at most.
_STEP = 0.1  # Points of type.
_ROUNDING_ERROR = 1e-6  # Points.


class Door(NamedTuple):
    """A door as it is drawn, in points."""

    room: int
    to: int
    answer: str
    lines: tuple[str, ...]
    label: Box
    ahead: complex  # Its direction, as a step of length 1.
    aside: complex  # From the line between the middles of its two rooms to its arrow.


class Arrangement(NamedTuple):
    """The doors of a sheet, and the sizes of its type, in points."""

    doors: list[Door]
    answer_size: float
    question_size: float


class _Link(NamedTuple):
    """A door before it is placed."""

    room: int
    to: int
    answer: str


@dataclass(frozen=True)
class _Sheet:
    """All that decides where a sheet's doors go, in points."""

    box: Box
    rooms: tuple[Box, ...]
    links: tuple[_Link, ...]
    questions: frozenset[str]


def arrange_doors(maze: FinishedMaze, frame: Frame, look: Look) -> Arrangement:
    """Place a sheet's doors between its stored rooms, and choose the sizes of its type."""
    links = tuple(
        _Link(cell, door.to, door.answer)
        for cell, room in enumerate(Rooms.of(maze).rooms)
        for door in room.doors
    )
    # The rooms may be those of an old lock, so nothing is assumed of their size.
    rooms = tuple(map(frame.box, room_boxes(maze)))
    questions = frozenset(filter(None, Rooms.of(maze).questions))
    return _best_arrangement(_Sheet(frame.box(maze.box), rooms, links, questions), look)


@lru_cache(maxsize=8)
def _best_arrangement(sheet: _Sheet, look: Look) -> Arrangement:
    """Try each way to break the answers into lines, and place the doors for the best one."""
    face, answers = look.pen(ANSWER_STYLE).face, {link.answer for link in sheet.links}
    labels = {n: labels_for(answers, n, face) for n in measures.useful_line_counts(answers, face)}
    sizes = {
        (across, down): _largest_answer_size(sheet, labels[across], labels[down], look)
        for across, down in product(labels, labels)
    }

    def merit(counts: tuple[int, int]) -> tuple[float, float]:
        """Rank these numbers of lines by legibility, and then by type size less a cost a line."""
        size = sizes[counts]
        return min(size, least_type(look)), size / measures.FOR_A_FURTHER_LINE ** sum(counts)

    across, down = max(sizes, key=merit)
    em = sizes[across, down]
    larger = _sizes_down(_LARGER_QUESTIONS * em, em)
    asking = next((size for size in larger if _questions_fit(sheet, size, em, look)), em)
    return Arrangement(list(_placed_doors(sheet, labels[across], labels[down], em)), em, asking)


def _largest_answer_size(
    sheet: _Sheet, across: dict[str, Label], down: dict[str, Label], look: Look
) -> float:
    """Return the largest size at which the rooms hold their questions, and these labels fit."""
    least = least_type(look)

    def fits(em: float) -> bool:
        """Whether the rooms, arrows, labels and questions all have space at this type size."""
        arrow = measures.SHORT_ARROW if em <= least else measures.USUAL_ARROW
        arrow = _AMPLE_ARROW if em > max(least, _AMPLE_TYPE) else arrow
        doors = list(_placed_doors(sheet, across, down, em))
        return (
            min(sheet.rooms[0].width, sheet.rooms[0].height) >= _LEAST_ROOM * em
            and all(_free_length(sheet, door) >= arrow * em for door in doors)
            and all(sheet.box.holds(door.label, _LEEWAY * em) for door in doors)
            and _are_apart(sheet, doors, em)
            and _questions_fit(sheet, em, em, look)
        )

    sizes = sorted({*_sizes_down(look.pen(ANSWER_STYLE).size, 1), least}, reverse=True)
    return sizes[bisect_left(sizes, True, hi=len(sizes) - 1, key=fits)]


def _sizes_down(largest: float, smallest: float) -> list[float]:
    """Return the type sizes from `largest` down to `smallest`, a tenth of a point apart."""
    steps = range(math.floor(largest / _STEP), math.ceil(smallest / _STEP) - 1, -1)
    return [round(step * _STEP, 2) for step in steps]


def _questions_fit(sheet: _Sheet, size: float, em: float, look: Look) -> bool:
    room, pen = sheet.rooms[0], replace(look.pen(QUESTION_STYLE), size=size)
    width = room.width - measures.BESIDE_A_QUESTION * em
    height = room.height - measures.ABOVE_AND_BELOW_A_QUESTION * em
    blocks = (measures.question_block(text, width, pen) for text in sheet.questions)
    return all(block.width <= width and block.height <= height for block in blocks)


def _placed_doors(
    sheet: _Sheet, across: dict[str, Label], down: dict[str, Label], em: float
) -> Iterator[Door]:
    """Yield each door placed for type of this size. Opposite doors each keep to their right."""
    joined = {(link.room, link.to) for link in sheet.links}
    for room, to, answer in sheet.links:
        here = sheet.rooms[room]
        step = sheet.rooms[to].centre - here.centre
        ahead = min(CLOCKWISE, key=lambda way: abs(way - step / abs(step)))
        label = (across if ahead.real else down)[answer]
        box, right = Box(0, 0, label.width * em, label.height * em), 1j * ahead
        free = abs(step) - length_along(here, ahead) - length_along(box, ahead)
        spare = max(0, free - measures.SHORT_ARROW * em)
        tail = min(measures.LONGEST_TAIL * em, _TAIL_SHARE * spare)
        forward = (length_along(here, ahead) + length_along(box, ahead)) / 2 + tail
        shift = aside = 0.0
        if (to, room) in joined:
            shift = (length_along(box, right) + measures.BETWEEN_LABELS * em) / 2
            on_the_wall = length_along(here, right) / 2 - _FROM_A_CORNER * em
            aside = min(shift, max(_LEAST_ASIDE * em, on_the_wall))
        placed = Box.around(here.centre + ahead * forward + right * shift, box.width, box.height)
        yield Door(room, to, answer, label.lines, placed, ahead, right * aside)


def length_along(box: Box, way: complex) -> float:
    return box.width if way.real else box.height


def _free_length(sheet: _Sheet, door: Door) -> float:
    """Return the length of a door's arrow that its label does not cover."""
    here, there = sheet.rooms[door.room], sheet.rooms[door.to]
    taken = length_along(here, door.ahead) + length_along(door.label, door.ahead)
    return abs(there.centre - here.centre) - taken


def _are_apart(sheet: _Sheet, doors: list[Door], em: float) -> bool:
    """Whether each label is clear of all other doors, and well apart from another column's."""
    labels, least = [door.label for door in doors], _LEAST_CLEARANCE * em
    pairs = np.array([complex(*sorted((door.room, door.to))) for door in doors])
    is_upright = np.array([bool(door.ahead.imag) for door in doors])
    in_two_columns = is_upright[:, None] & is_upright & (pairs[:, None] != pairs)
    sideways = np.where(in_two_columns, measures.BETWEEN_COLUMNS * em - _ROUNDING_ERROR, least)
    gaps = _gaps_between(labels, labels)
    are_clear = (gaps.real >= sideways) | (gaps.imag >= least)
    gaps = _gaps_between(labels, [_arrow_box(sheet, door, em) for door in doors])
    are_clear &= np.maximum(gaps.real, gaps.imag) >= least
    return bool((are_clear | np.eye(len(doors), dtype=bool)).all())


def _arrow_box(sheet: _Sheet, door: Door, em: float) -> Box:
    here, there = sheet.rooms[door.room], sheet.rooms[door.to]
    length = abs(there.centre - here.centre) - length_along(here, door.ahead)
    sides = (length, HEAD_WIDTH * em) if door.ahead.real else (HEAD_WIDTH * em, length)
    return Box.around((here.centre + there.centre) / 2 + door.aside, *sides)


def _gaps_between(boxes: list[Box], others: list[Box]) -> Points:
    """Return the space between each box and each of the others, across and down."""
    apart = np.array([box.centre for box in boxes])[:, None] - [box.centre for box in others]
    sizes = [np.array([complex(b.width, b.height) for b in each]) for each in (boxes, others)]
    gaps: Points = np.abs(apart.real) + 1j * np.abs(apart.imag) - (sizes[0][:, None] + sizes[1]) / 2
    return gaps
