"""Holds a quiz's sum, and a row in a list of answers, against what is printed."""

import math
import re
from typing import Any

from mazeprint.check.board import Faults
from mazeprint.check.claims import ClaimedPuzzle
from mazeprint.check.reading import bare, is_readable_sum, pieces_on, solves, spelling, text_in

_NEAR_ITS_EXIT = 220  # Points. A label may have had to make way for others.


def quiz_faults(puzzle: ClaimedPuzzle, page: Any) -> Faults:
    """That only the true exit can be reached is proved with the walls."""
    question = puzzle.question or ""
    if not (puzzle.is_sum and is_readable_sum(question)):
        return
    pieces = pieces_on(page)
    signs = ("_+" if sign == "?" else re.escape(sign) for sign in bare(question))
    if not re.search(r"(?<!\d)" + r"\s*".join(signs), " ".join(piece.text for piece in pieces)):
        yield "wrong text", f'the sum "{question}" is not printed. Build again.'
    for gate in puzzle.exits:
        near = (piece for piece in pieces if math.dist(piece.middle, gate.inside) < _NEAR_ITS_EXIT)
        if gate.label not in (bare(piece.text) for piece in near):
            yield "wrong text", f'the answer "{gate.label}" is not at its exit. Build again.'
        elif solves(question, gate.label) != gate.solves:
            yield "wrong answer", f'"{question}" is not answered at the true exit. Build again.'


def listed_faults(puzzle: ClaimedPuzzle, answer: str, page: Any) -> Faults:
    """`answer` is what the proof found, if it reads the puzzle."""
    assert puzzle.listed
    printed = text_in(puzzle.listed.box, pieces_on(page))
    if not printed or (answer and _in_brief(printed) != _in_brief(answer)):
        yield "broken key", "the list does not give its answer. Build again."


def _in_brief(answers: str) -> str:
    return spelling(answers.replace(";", ","))
