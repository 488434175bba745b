"""The words around a maze: heading, caption, question, instruction, and blanks to write on."""

from functools import partial

from mazeprint.drawing.look import Look
from mazeprint.drawing.rows_and_columns import (
    END,
    MIDDLE,
    Column,
    Deferred,
    Fixed,
    Gap,
    Label,
    Layers,
    Padded,
    Part,
    Pinned,
    Rest,
    Row,
    Rule,
    Share,
    Text,
)
from mazeprint.pages.puzzle.headings import HEADINGS, band_heading
from mazeprint.pages.puzzle.names import Names
from mazeprint.puzzles.puzzle import Order
from mazeprint.puzzles.task import Blanks, Question
from mazeprint.support.direction import runs_right_to_left
from mazeprint.support.geometry import Box

_WIDE_SLOT = 1.6  # Width over height. There, a question stands beside the maze...
_MAZE_BESIDE = 0.66  # ...which gets this share of the width.
_GAP = 0.4  # Ems.
_NO_QUESTION = Question("", "")

# The blanks.
_LETTER_PITCH = 2.4  # Ems from blank to blank.
_NUMBER_PITCH = 3.2  # Ems.
_A_WRITTEN_LETTER = 1.35  # Ems. Every line is as long as the longest word needs.
_LONGEST_NON_WORD = 2  # Characters.
_BETWEEN_WORDS = 0.6  # Of the pitch.
_BETWEEN_NUMBERS = 0.15  # Of the pitch.
_ROW = 2.8  # Ems.
_SIGN_HEIGHT = 1.6  # Ems.
_UNDER_THE_ROWS = 0.4  # Ems.
_MOST_FOR_BLANKS = 0.25  # Of the area. If they would take more, they are set closer...
_CLOSER = 0.85, 0.72, 0.6  # ...by these shares.


def surround(
    maze: Part,
    order: Order,
    names: Names,
    slot: Box,
    look: Look,
    head: Box | None,
    *,
    is_instructed: bool,
) -> Part:
    """Return a maze's whole slot: the part for the maze and its markers, amid all its words.

    `head` is a theme's band, if that takes the heading. A page that `is_instructed` has given the
    instruction already.
    """
    heading, task = HEADINGS[look.style.heading], order.task
    in_the_band, caption = (
        band_heading(order, names.maze, head, look) if head else (None, order.caption)
    )
    question, gap = task.question or _NO_QUESTION, _GAP * look.em
    instruction = task.instruction if heading.instructs and not is_instructed else ""
    if task.blanks:
        maze = Deferred(partial(_above_blanks, maze, task.blanks, look))

    def words(*, is_narrow: bool) -> list[Text]:
        """Return the caption, the question and the instruction, with more lines if narrow."""
        return [
            Text(look.pen("caption"), caption, 4 if is_narrow else 2, "caption"),
            Text(look.pen("question"), question.text, 3 if is_narrow else 2, question.key),
            Text(look.pen("body"), instruction, 4 if is_narrow else 2, "labels"),
        ]

    def words_and_maze(area: Box) -> Part:
        """Put the words above the maze, or in a wide area a question to its left."""
        is_wide = area.width > _WIDE_SLOT * area.height and not order.drawer.fills_any_area
        if not (question.text and is_wide):
            above = 0 if head else 0.5 * look.em
            return Padded(Column(*words(is_narrow=False), maze, gap=gap), top=above)
        left = [Row(text, Share(_MAZE_BESIDE)) for text in words(is_narrow=True)]
        spare = area.height - sum(row.least_height(area.width) + gap for row in left)
        if spare <= 0:
            return Column(*left, maze, gap=gap)
        right = Row(Rest(), Share(_MAZE_BESIDE, Padded(maze, top=gap)))
        return Layers(
            Padded(Column(*left, gap=gap), top=spare / 2),
            Pinned(slot, right) if heading.is_slight else right,
        )

    if in_the_band:
        return Column(in_the_band, Deferred(words_and_maze))
    return heading.above(order, names, slot, look, Deferred(words_and_maze))


def _above_blanks(maze: Part, blanks: Blanks, look: Look, area: Box) -> Part:
    """Put a maze above centred rows of blanks, into which the reader copies its signs."""
    ems = _NUMBER_PITCH if blanks.for_numbers else _LETTER_PITCH
    if any(len(sign) > _LONGEST_NON_WORD and sign[:2].isalpha() for sign in blanks.answers):
        ems = _A_WRITTEN_LETTER * (1 + max(map(len, blanks.answers)))
    pitch, height = min(ems * look.em, area.width / max(map(len, blanks.groups))), _ROW * look.em
    rows = _in_rows(blanks, pitch, area.width)
    for closer in _CLOSER:
        if len(rows) * height > _MOST_FOR_BLANKS * area.height:
            pitch, height = min(pitch, closer * ems * look.em), closer * _ROW * look.em
            rows = _in_rows(blanks, pitch, area.width)
    is_mirrored = runs_right_to_left("".join(sign for group in blanks.groups for sign in group))

    def cell(sign: str | float) -> Part:
        """Return a line to write a sign on, or a sign such as "!" printed, or a gap."""
        if not isinstance(sign, str):
            return Gap(sign)
        if sign in blanks.answers:
            return Fixed(pitch, Padded(Rule(look, weight=1), left=0.1 * pitch, right=0.1 * pitch))
        return Fixed(pitch, Label(look.pen("among_blanks").fit(sign, pitch)))

    lines = (Row(*map(cell, row), align=MIDDLE).mirrored(is_mirrored) for row in rows)
    spaced = (Fixed(height, Column(Fixed(_SIGN_HEIGHT * look.em, x), align=END)) for x in lines)
    return Column(maze, Fixed(len(rows) * height + _UNDER_THE_ROWS * look.em, Column(*spaced)))


def _in_rows(blanks: Blanks, pitch: float, width: float) -> list[list[str | float]]:
    """Wrap the blanks' words into rows of signs, with the width of a gap between two words."""
    space = pitch * (_BETWEEN_NUMBERS if blanks.for_numbers else _BETWEEN_WORDS)
    rows, taken = list[list[str | float]](), 0.0
    for group in blanks.groups:
        taken += space + len(group) * pitch
        if rows and taken <= width + 0.01:
            rows[-1] += [space, *group]
        else:
            rows.append([*group])
            taken = len(group) * pitch
    return rows
