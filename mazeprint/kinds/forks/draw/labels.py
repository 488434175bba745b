"""Breaks the answers of `forks` into lines, and measures the labels that bear them, in ems."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

from mazeprint.support.direction import continuation_mark
from mazeprint.support.typeface import Typeface

MOST_LINES = 3
_LONGEST_UNBROKEN = 9  # Characters. On two lines, "a lot" could not be told from "alot".
_MOST_BREAKS = 20  # Spaces. A longer text fits on no door, however it is broken.
_LEAST_WIDTH = 1.6  # Ems.
_BESIDE_THE_TEXT = 0.5  # Ems, for both sides together.
_LEAST_LEADING = 1.15  # Ems.
_ABOVE_AND_BELOW = 0.18  # Ems, together.


class Label(NamedTuple):
    """The box on a door's arrow, with its answer."""

    lines: tuple[str, ...]
    width: float
    height: float


def leading(face: Typeface) -> float:
    """Return the distance between a label's lines."""
    return max(_LEAST_LEADING, face.metrics.line_height)


def labels_for(answers: Iterable[str], most_lines: int, face: Typeface) -> dict[str, Label]:
    """Return labels that are as narrow as so many lines allow. Only the widest answers break."""
    forms = {answer: _forms(answer, face)[:most_lines] for answer in answers}
    limit = max(min(label.width for label in labels) for labels in forms.values())
    return {
        answer: next(label for label in labels if label.width <= limit)
        for answer, labels in forms.items()
    }


def useful_line_counts(answers: Iterable[str], face: Typeface) -> list[int]:
    """Return 1, and each higher number of lines that makes the widest label narrower."""
    distinct, counts = set(answers), dict[float, int]()
    for count in range(1, MOST_LINES + 1):
        widest = max(label.width for label in labels_for(distinct, count, face).values())
        counts.setdefault(widest, count)
    return list(counts.values())


@lru_cache(maxsize=4096)
def _forms(answer: str, face: Typeface) -> tuple[Label, ...]:
    """Return the answer's narrowest label of one line, of two, and so on."""
    breaks, forms = _breaks(answer)[:_MOST_BREAKS], []
    for count in range(min(MOST_LINES, len(breaks) + 1)):
        labels = (_label(answer, cuts, face) for cuts in combinations(breaks, count))
        forms.append(min(labels, key=lambda label: label.width))
    return tuple(forms)


def _breaks(answer: str) -> list[int]:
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
    return any(map(str.isalpha, text)) and not any(map(str.isdigit, text))


def _label(answer: str, cuts: tuple[int, ...], face: Typeface) -> Label:
    first, *others = (answer[start + 1 : end] for start, end in pairwise((-1, *cuts, len(answer))))
    lines = (first, *(continuation_mark(answer) + line for line in others))
    width = max(face.width(line, 1) for line in lines) + _BESIDE_THE_TEXT
    return Label(lines, max(_LEAST_WIDTH, width), len(lines) * leading(face) + _ABOVE_AND_BELOW)
