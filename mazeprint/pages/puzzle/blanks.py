"""Draws the blanks under a maze, into which the reader copies its signs."""

from mazeprint.drawing.items import Item
from mazeprint.drawing.look import Look
from mazeprint.puzzles.task import Blanks
from mazeprint.support.direction import runs_right_to_left
from mazeprint.support.geometry import Box

_LETTER_PITCH, _NUMBER_PITCH = 2.4, 3.2  # Ems from blank to blank.
_A_WRITTEN_LETTER = 1.35  # Ems. Every line is as long as the longest word needs.
_BETWEEN_WORDS, _BETWEEN_NUMBERS = 0.6, 0.15  # Of that pitch.
_ROW, _SIGN_HEIGHT, _UNDER_ROW = 2.8, 1.6, 0.4  # Ems.
_MOST_FOR_BLANKS = 0.25  # Of the area. If they would take more, they are set closer...
_CLOSER = 0.85, 0.72, 0.6  # ...by these shares.
_LONGEST_NON_WORD = 2  # Characters.


def draw_blanks(blanks: Blanks, area: Box, look: Look) -> tuple[list[Item], Box]:
    """In centred rows at the foot of the area. Also returns what is left."""
    longest = max(map(len, blanks.groups))
    ems = _NUMBER_PITCH if blanks.for_numbers else _LETTER_PITCH
    if any(len(sign) > _LONGEST_NON_WORD and sign[:2].isalpha() for sign in blanks.answers):
        ems = _A_WRITTEN_LETTER * (1 + max(map(len, blanks.answers)))
    pitch = min(ems * look.em, area.width / longest)
    rows, height, items = _rows(blanks, pitch, area.width), _ROW * look.em, list[Item]()
    for closer in _CLOSER:
        if len(rows) * height > _MOST_FOR_BLANKS * area.height:
            pitch, height = min(pitch, closer * ems * look.em), closer * _ROW * look.em
            rows = _rows(blanks, pitch, area.width)
    is_mirrored = runs_right_to_left("".join(sign for group in blanks.groups for sign in group))
    for n, row in enumerate(rows):
        left = area.centre.real - (row[-1][0] + pitch) / 2
        base = area.bottom - (len(rows) - 1 - n) * height - _UNDER_ROW * look.em
        for along, sign in row:
            x = row[-1][0] - along if is_mirrored else along
            top = base - _SIGN_HEIGHT * look.em
            box = Box(left + x + 0.1 * pitch, top, left + x + 0.9 * pitch, base)
            if sign in blanks.answers:
                items.append(look.rule(box, base, weight=1))
            else:
                items += look.pen("among_blanks").fit(sign, pitch).beside(box, "centre")
    return items, area.inset(bottom=len(rows) * height + _UNDER_ROW * look.em)


def _rows(blanks: Blanks, pitch: float, width: float) -> list[list[tuple[float, str]]]:
    """Each sign, with how far along its row it starts."""
    space = pitch * (_BETWEEN_NUMBERS if blanks.for_numbers else _BETWEEN_WORDS)
    rows: list[list[tuple[float, str]]] = [[]]
    for group in blanks.groups:
        x = rows[-1][-1][0] + pitch + space if rows[-1] else 0
        if x + len(group) * pitch > width + 0.01:
            rows.append([])
            x = 0
        rows[-1] += [(x + n * pitch, sign) for n, sign in enumerate(group)]
    return rows
