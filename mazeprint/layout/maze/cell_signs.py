"""Draws the signs inside a maze, and the blanks under it that they are copied into."""

from dataclasses import replace

from mazeprint.layout.items import Frame, Item
from mazeprint.layout.theme import Theme
from mazeprint.layout.typesetting import Block
from mazeprint.puzzles.printed import SIGN_SIZE, Blanks
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.errors import Refusal
from mazeprint.support.geometry import Box

_LETTER_PITCH, _NUMBER_PITCH = 2.4, 3.2  # Ems from blank to blank.
_BETWEEN_WORDS, _BETWEEN_NUMBERS = 0.6, 0.15  # Of that pitch.
_ROW, _SIGN_HEIGHT, _UNDER_ROW = 2.8, 1.6, 0.4  # Ems.


def draw_cell_signs(puzzle: Puzzle, frame: Frame, theme: Theme) -> list[Item]:
    """All in one size: the largest at which the widest fits a corridor."""
    signs, pen = puzzle.marks.signs, theme.pen("cell_sign")
    if not signs or not signs.by_cell:
        return []
    widest = max(pen.face.width(sign, 1) for sign in signs.by_cell.values())
    size = min(frame.scale * (SIGN_SIZE / max(1, widest)), pen.size)
    if size < theme.smallest_type:
        raise Refusal(
            signs.key,
            f"the corridors only have room for type of {size:.1f}pt, "
            f"not {theme.smallest_type:g}pt. "
            'Use a smaller size, an easier level, or a lower "per_page".',
        )
    pen, items = replace(pen, size=size), []
    for cell, sign in signs.by_cell.items():
        items += Block((sign,), pen).centred(frame.point(complex(puzzle.maze.cells[cell])))
    return items


def draw_blanks(blanks: Blanks, area: Box, theme: Theme) -> tuple[list[Item], Box]:
    """In centred rows at the foot of the area. Also returns what is left."""
    longest = max(map(len, blanks.groups))
    ems = _NUMBER_PITCH if blanks.for_numbers else _LETTER_PITCH
    pitch = min(ems * theme.em, area.width / longest)
    rows = _rows(blanks, pitch, area.width)
    height, items = _ROW * theme.em, list[Item]()
    for n, row in enumerate(rows):
        left = area.centre.real - (row[-1][0] + pitch) / 2
        base = area.bottom - (len(rows) - 1 - n) * height - _UNDER_ROW * theme.em
        for x, sign in row:
            top = base - _SIGN_HEIGHT * theme.em
            box = Box(left + x + 0.1 * pitch, top, left + x + 0.9 * pitch, base)
            if sign in blanks.answers:
                items.append(theme.rule(box, base, weight=1))
            else:
                items += theme.pen("among_blanks").fit(sign, pitch).beside(box, "centre")
    return items, area.inset(bottom=len(rows) * height + _UNDER_ROW * theme.em)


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
