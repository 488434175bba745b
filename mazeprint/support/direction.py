"""Text that runs right to left, by the Unicode bidirectional algorithm."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

import bidi

T = TypeVar("T")

_ISOLATE = "\u2068"
_END_OF_ISOLATE = "\u2069"
_MARKS = "\u200e", "\u200f"  # Invisible letters that run left to right, and right to left.


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)


def runs_right_to_left(paragraph: str) -> bool:
    return has_right_to_left(paragraph) and bidi.get_base_level(paragraph) == 1


def bidi_isolated(name: str) -> str:
    return f"{_ISOLATE}{name}{_END_OF_ISOLATE}" if has_right_to_left(name) else name


def continuation_mark(paragraph: str) -> str:
    """Return an invisible mark that makes a further line run the same way as its paragraph."""
    return _MARKS[runs_right_to_left(paragraph)] if has_right_to_left(paragraph) else ""


def levels(line: str) -> list[int]:
    """Return how many changes of direction deep each character lies. Odd is right to left."""
    if not has_right_to_left(line):
        return [0] * len(line)
    # The library gives its levels only in this listing, which has one for each byte.
    listing = str(bidi.get_display(line, debug=True)).rpartition("levels: [")[2]
    by_byte, offset, found = re.findall(r"Level\(\s*(\d+)", listing), 0, []
    for character in line:
        found.append(int(by_byte[offset]))
        offset += len(character.encode())
    return found


def runs_in_visual_order(runs: Sequence[T], their_levels: Sequence[int]) -> list[T]:
    pairs = list(zip(their_levels, runs, strict=True))
    for depth in range(max(their_levels, default=0), 0, -1):
        stretches = groupby(pairs, lambda pair, depth=depth: pair[0] >= depth)  # type: ignore[misc]
        pairs = []
        for is_turned, stretch in stretches:
            pairs += reversed(list(stretch)) if is_turned else stretch
    return [run for _, run in pairs]
