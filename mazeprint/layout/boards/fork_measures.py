"""How much space a room needs for its question, and its doors for their answers. All in ems.

A door is an arrow that bears its answer, and spans the gap to the next room. Two that run
opposite ways lie side by side.
"""

import math
from dataclasses import replace
from functools import lru_cache

from mazeprint.layout.theme import Theme
from mazeprint.layout.typesetting import LEADING, Pen
from mazeprint.puzzles.lessons.floor_plan import largest_floor
from mazeprint.puzzles.order import Order
from mazeprint.puzzles.printed import RoomWords
from mazeprint.puzzles.spec import Cell, Room

DOOR_HEIGHT, TIP, SHORT_OF_THE_ROOM, BETWEEN_DOORS = 1.45, 0.7, 0.2, 0.2
AROUND_A_QUESTION, ABOVE_AND_BELOW = 1, 0.7
GAP_DOWN = DOOR_HEIGHT + TIP + SHORT_OF_THE_ROOM
LEAST_HEIGHT = 2 * DOOR_HEIGHT + BETWEEN_DOORS + 0.3  # Of a room.
_LEAST_DOOR, _AROUND_AN_ANSWER = 1.8, 0.55
_PAST_A_DOOR = 1.2  # So that the tips of two wide doors still point into the room.
_WIDTHS = 4.2, 5, 6, 7, 8, 9.5, 11  # Of a room, to try its questions in.
_SHEET_WIDTH, _SHEET_HEIGHT, _ENOUGH_ROOMS = 45, 48, 48  # What Letter and A4 have for rooms.
_SLACK = 1.01


def least_cell(order: Order, theme: Theme) -> Cell:
    assert order.task.room_words
    pens = (replace(theme.pen(name), size=1) for name in ("room_question", "room_answer"))
    return _least_cell(order.task.room_words, *pens)


def door_width(answer: float) -> float:
    """Without its tip."""
    return max(_LEAST_DOOR, answer + _AROUND_AN_ANSWER)


def gap_across(door: float) -> float:
    return door + TIP + SHORT_OF_THE_ROOM


def question_lines(question: str, width: float, pen: Pen) -> list[str]:
    return question.splitlines() if _is_a_sum(question) else pen.wrapped(question, width)


@lru_cache(maxsize=32)
def _least_cell(words: RoomWords, for_questions: Pen, for_answers: Pen) -> Cell:
    """Of the shapes that would do, the one of which a usual sheet holds most."""
    door = _SLACK * door_width(max(map(for_answers.width, words.answers)))
    unbroken = (text.splitlines() if _is_a_sum(text) else text.split() for text in words.questions)
    longest = max(for_questions.width(piece) for pieces in unbroken for piece in pieces)
    least, cells = max(_SLACK * longest + AROUND_A_QUESTION, door + _PAST_A_DOOR), []
    gaps = _SLACK * gap_across(door), _SLACK * GAP_DOWN
    for width in sorted({max(least, width) for width in _WIDTHS}):
        line = (width - AROUND_A_QUESTION) / _SLACK
        lines = max(len(question_lines(text, line, for_questions)) for text in words.questions)
        height = _SLACK * max(LEAST_HEIGHT, LEADING * lines + ABOVE_AND_BELOW)
        overhang = max(0, door + BETWEEN_DOORS - width / 2)
        cells.append(Cell(width + gaps[0], height + gaps[1], *gaps, overhang))
    return min(cells, key=_crowding)


def _crowding(cell: Cell) -> tuple[int, float]:
    sheet = Room(_SHEET_WIDTH / cell.width, _SHEET_HEIGHT / cell.height, cell=cell)
    return -min(_ENOUGH_ROOMS, math.prod(largest_floor(sheet))), cell.width * cell.height


def _is_a_sum(question: str) -> bool:
    """It then stays on one line. An "x" may stand for times."""
    return sum(map(str.isalpha, question)) <= 1
