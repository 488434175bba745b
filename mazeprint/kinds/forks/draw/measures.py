"""Works out how much space the rooms and doors of `forks` need, before a sheet is made.

A door is an arrow from its room to the next, with a label near its tail. Two doors that run
opposite ways lie side by side. All lengths here are in ems of the answers' type.
"""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, pairwise, product
from typing import NamedTuple

from mazeprint.drawing.look import TextStyle
from mazeprint.drawing.typesetting import Block, Pen
from mazeprint.kinds.forks.rooms import FULL_LESSON, RoomCell, RoomWords, layout_merit, rooms_needed
from mazeprint.puzzles.spec import Space
from mazeprint.support.direction import continuation_mark
from mazeprint.support.typeface import Typeface

QUESTION_STYLE = TextStyle(2.2, bold=True)  # Both shrink to fit.
ANSWER_STYLE = TextStyle(1.6, bold=True)
USUAL_ARROW = 1.35  # Ems of a door's length that its label leaves free.
SHORT_ARROW = 0.92  # Ems. It is all head, and is used only where space is short.
LONGEST_TAIL = 0.45  # Ems from a room to the label of its door.
BETWEEN_LABELS = 0.3  # Ems between the labels of two doors that run opposite ways.
BETWEEN_COLUMNS = 0.7  # Ems, sideways, between the labels of doors in two columns.
BESIDE_A_QUESTION = 0.8  # Ems, for both sides together.
ABOVE_AND_BELOW_A_QUESTION = 0.6  # Ems, together.
FOR_A_FURTHER_LINE = 1.04  # Times the type size that breaking the answers must gain.
_EMPTY_ROOM = 2.7  # Ems across.
_PAST_THE_ROOM = 0.1  # Ems by which two labels, one above the other, may pass a room's corner.
_WIDTHS = 4.2, 5, 6, 7, 8, 9.5, 11, 13  # Ems. A room's questions are tried in each.
_ENOUGH_ROOMS = rooms_needed(FULL_LESSON)
_SLACK = 1.005  # Times each length, since a sheet stores them rounded.

_MOST_LINES = 3
_LONGEST_UNBROKEN = 9  # Characters. On two lines, "a lot" could not be told from "alot".
_MOST_BREAKS = 20  # Spaces. A longer text fits on no door, however it is broken.
_LEAST_WIDTH = 1.6  # Ems.
_BESIDE_THE_TEXT = 0.5  # Ems, for both sides together.
_LEAST_LEADING = 1.15  # Ems.
_ABOVE_AND_BELOW_THE_TEXT = 0.18  # Ems, together.


def question_block(question: str, width: float, pen: Pen) -> Block:
    """Break a question into lines of this width. A sum stays on one line."""
    lines = question.splitlines() if _is_a_sum(question) else pen.wrapped(question, width)
    return Block(tuple(lines), pen)


@lru_cache(maxsize=64)
def best_room_cell(
    words: RoomWords, space: complex, wanted: int, asking: Pen, face: Typeface
) -> RoomCell:
    """Choose the shape of room and doors that best holds these words in this space."""
    counts, merits = useful_line_counts(words.answers, face), dict[RoomCell, tuple[float, ...]]()
    sizes, is_round = list(_room_sizes(words.questions, asking)), not any(words.questions)
    arrows = USUAL_ARROW, (USUAL_ARROW + SHORT_ARROW) / 2, SHORT_ARROW
    largest = {count: _largest_label(words.answers, count, face) for count in counts}
    for across, down, size, arrow in product(counts, counts, sizes, arrows):
        for cell in _cells_around(size, largest[across], largest[down], arrow, is_round=is_round):
            sheet = Space(space.real / cell.width, space.imag / cell.height, cell=cell)
            legibility, rooms, has_all, breadth, type_size = layout_merit(sheet, wanted)
            type_size /= FOR_A_FURTHER_LINE ** (across + down)
            # Legible type comes first, then enough questions, a broad grid, long arrows and rooms.
            merit = legibility, min(rooms, _ENOUGH_ROOMS), has_all, breadth, arrow, rooms
            merits.setdefault(cell, (*merit, type_size, -cell.width * cell.height))
    return max(merits, key=merits.__getitem__)


def _largest_label(answers: tuple[str, ...], most_lines: int, face: Typeface) -> complex:
    """Return the greatest width and height of these answers' labels, as one complex number."""
    labels = labels_for(answers, most_lines, face).values()
    return complex(max(each.width for each in labels), max(each.height for each in labels))


def _room_sizes(questions: tuple[str, ...], pen: Pen) -> Iterator[complex]:
    """Yield widths and heights of a room that holds each of these questions."""
    if not any(questions):
        yield complex(_EMPTY_ROOM, _EMPTY_ROOM)
        return
    unbroken = (text.splitlines() if _is_a_sum(text) else text.split() for text in questions)
    longest = max((pen.width(piece) for pieces in unbroken for piece in pieces), default=0)
    for width in sorted({max(longest + BESIDE_A_QUESTION, width) for width in _WIDTHS}):
        line = (width - BESIDE_A_QUESTION) * math.sqrt(_SLACK)
        height = max(question_block(text, line, pen).height for text in questions)
        yield complex(width, max(_EMPTY_ROOM, height + ABOVE_AND_BELOW_A_QUESTION))


def _cells_around(
    room: complex, across: complex, down: complex, arrow: float, *, is_round: bool
) -> Iterator[RoomCell]:
    """Yield the cells that hold such a room, and such labels on doors that run across and down."""
    height = max(room.imag, 2 * across.imag + BETWEEN_LABELS - 2 * _PAST_THE_ROOM)
    width = height if is_round else room.real
    reach = down.real + BETWEEN_LABELS / 2  # Of a label in a pair, from its column's middle.
    level = 2 * reach + BETWEEN_COLUMNS, down.imag + arrow
    # In a taller gap, the labels of doors that run down pass above those of doors that run up.
    staggered = (
        reach + down.real / 2 + BETWEEN_COLUMNS,
        2 * (down.imag + LONGEST_TAIL) + BETWEEN_LABELS,
    )
    for least_pitch, gap_down in level, staggered:
        pitch = max(least_pitch, width + across.real + arrow)
        own_width = width if is_round else pitch - across.real - arrow
        overhang = max(0, reach - own_width / 2)
        lengths = {"width": pitch, "height": height + gap_down, "overhang": overhang}
        lengths |= {"gap_across": pitch - own_width, "gap_down": gap_down}
        yield RoomCell(**{name: _SLACK * ems for name, ems in lengths.items()}, is_round=is_round)


def _is_a_sum(question: str) -> bool:
    """Whether a question has no words. An "x" may stand for times."""
    return sum(map(str.isalpha, question)) <= 1


class Label(NamedTuple):
    """The box on a door's arrow, with its answer."""

    lines: tuple[str, ...]
    width: float
    height: float


def leading(face: Typeface) -> float:
    """Return the distance, in ems, from one line of a label to the next."""
    return max(_LEAST_LEADING, face.metrics.line_height)


def labels_for(answers: Iterable[str], most_lines: int, face: Typeface) -> dict[str, Label]:
    """Return labels that are as narrow as so many lines allow. Only the widest answers break."""
    forms = {answer: _narrowest_labels(answer, face)[:most_lines] for answer in answers}
    limit = max(min(label.width for label in labels) for labels in forms.values())
    return {
        answer: next(label for label in labels if label.width <= limit)
        for answer, labels in forms.items()
    }


def useful_line_counts(answers: Iterable[str], face: Typeface) -> list[int]:
    """Return 1, and each higher number of lines that makes the widest label narrower."""
    distinct, counts = set(answers), dict[float, int]()
    for count in range(1, _MOST_LINES + 1):
        widest = max(label.width for label in labels_for(distinct, count, face).values())
        counts.setdefault(widest, count)
    return list(counts.values())


@lru_cache(maxsize=4096)
def _narrowest_labels(answer: str, face: Typeface) -> tuple[Label, ...]:
    """Return an answer's narrowest label in one line, in two lines, and so on."""
    breaks, forms = _break_points(answer)[:_MOST_BREAKS], []
    for count in range(min(_MOST_LINES, len(breaks) + 1)):
        labels = (_multiline_label(answer, cuts, face) for cuts in combinations(breaks, count))
        forms.append(min(labels, key=lambda label: label.width))
    return tuple(forms)


def _break_points(answer: str) -> list[int]:
    """Return the places of the spaces between two words. A number keeps its neighbours."""
    if len(answer) <= _LONGEST_UNBROKEN:
        return []
    places, place = [], -1
    for before, after in pairwise(answer.split(" ")):
        place += len(before) + 1
        if _is_a_word(before) and _is_a_word(after):
            places.append(place)
    return places


def _is_a_word(text: str) -> bool:
    """Whether a piece of text has letters and no digits."""
    return any(map(str.isalpha, text)) and not any(map(str.isdigit, text))


def _multiline_label(answer: str, cuts: tuple[int, ...], face: Typeface) -> Label:
    first, *others = (answer[start + 1 : end] for start, end in pairwise((-1, *cuts, len(answer))))
    lines = (first, *(continuation_mark(answer) + line for line in others))
    width = max(face.width(line, 1) for line in lines) + _BESIDE_THE_TEXT
    height = len(lines) * leading(face) + _ABOVE_AND_BELOW_THE_TEXT
    return Label(lines, max(_LEAST_WIDTH, width), height)
