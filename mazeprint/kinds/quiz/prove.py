"""Holds the sum of a quiz, and the answers at its exits, against what is printed."""

import math
import re
import unicodedata
from itertools import accumulate
from typing import Any

from mazeprint.proof.claims import ClaimedPuzzle
from mazeprint.proof.proof import Faults, PageText, bare
from mazeprint.proof.walls import WallProof
from mazeprint.tables.answers import is_also_right, is_arithmetic, is_right

_NEAR_ITS_EXIT = 220  # Points.
_HALF_A_CELL = 1.5  # Points to a millimetre of corridor.


class QuizProof(WallProof):
    """Proves by the walls that only the true exit can be reached, and works the sum again."""

    def __init__(self, puzzle: ClaimedPuzzle, page: Any) -> None:
        """Check the sum in the page's text, and then render the page to prove its walls."""
        self._wrong_sum = list(_sum_faults(puzzle, page))
        super().__init__(puzzle, page)

    def faults(self) -> Faults:
        """Yield the faults in the printed sum and its answers, and then those in the walls."""
        yield from self._wrong_sum
        yield from super().faults()


def _sum_faults(puzzle: ClaimedPuzzle, page: Any) -> Faults:
    """Yield a fault if a sum or an answer is not printed, or the true exit has a wrong one."""
    question = puzzle.question or ""
    if not is_arithmetic(question):
        return
    text, answer = PageText(page), next((g.label for g in puzzle.exits if g.solves), "")
    signs = (r"(_+|\?)" if sign == "?" else re.escape(sign) for sign in bare(question))
    if not re.search(r"(?<!\d)" + r"\s*".join(signs), unicodedata.normalize("NFKC", text.whole)):
        yield "wrong text", f'the sum "{question}" is not printed. Build again.'
    reach = _NEAR_ITS_EXIT + _HALF_A_CELL * puzzle.corridor_mm
    for gate in puzzle.exits:
        near = (each for each in text.snippets if math.dist(each.middle, gate.inside) < reach)
        is_false = is_right(question, gate.label) is False
        if not _is_among(bare(gate.label), [bare(each.text) for each in near]):
            yield "wrong text", f'the answer "{gate.label}" is not at its exit. Build again.'
        elif is_false if gate.solves else is_also_right(question, answer, gate.label):
            yield "wrong answer", f'"{question}" is not answered at the true exit. Build again.'


def _is_among(label: str, pieces: list[str]) -> bool:
    """Whether these pieces of text hold a label, which a line or a font may have cut in parts."""
    starts = range(len(pieces))
    return any(label in accumulate(pieces[start : start + len(label)]) for start in starts)
