"""Near misses for a number, a letter or a word."""

import unicodedata
from difflib import SequenceMatcher
from functools import cache
from typing import Any

from mazeprint.config.document import read_document
from mazeprint.support.files import bundled

_WORDS = 6
_FOR_THE_FIRST_LETTER, _FOR_A_LETTER_MORE = 0.25, 0.06  # Beside a likeness from 0 to 1.
_LEAST_LIKENESS = 0.2


def near_multiples(divisor: int, numbers: range) -> list[int]:
    """Those just beside a multiple, and those of the tables next door."""
    neighbours = [table for table in (divisor - 1, divisor + 1) if table > 2]
    return [
        number
        for number in numbers
        if (rest := number % divisor)
        and (min(rest, divisor - rest) <= 2 or any(number % table == 0 for table in neighbours))
    ]


def letters_like(letter: str) -> list[str]:
    """One with an accent is also taken for the bare one. Empty outside the Latin alphabet."""
    bare = unicodedata.normalize("NFD", letter)[0]
    group = next((group for group in _lists()["letters"] if group[0] == bare), "")
    return [other for other in group if other != letter]


def words_like(word: str, language: str) -> list[str]:
    """Real ones, in its letter case. Empty if none is at all like it."""
    sought, lists = word.lower(), _lists()["words"]

    def likeness(other: str) -> float:
        same_start = _FOR_THE_FIRST_LETTER * (other[0] == sought[0])
        longer = _FOR_A_LETTER_MORE * abs(len(other) - len(sought))
        return SequenceMatcher(None, sought, other).ratio() + same_start - longer

    known = lists.get(language, lists["en"]).split()
    # Where nouns have a capital, as in German, they are kept apart from the other words.
    nouns = [other for other in known if other.istitle()] if word.istitle() else []
    others = {other.lower() for other in nouns} or {other for other in known if other.islower()}
    nearest = sorted(sorted(others - {sought}), key=likeness, reverse=True)[:_WORDS]
    if likeness(nearest[0]) < _LEAST_LIKENESS:
        return []
    if word.isupper() and len(word) > 1:
        return [other.upper() for other in nearest]
    return [other.capitalize() if word[0].isupper() else other for other in nearest]


@cache
def _lists() -> Any:
    return read_document(bundled("words", "look-alikes.yaml")).data
