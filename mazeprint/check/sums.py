"""Works a printed sum, with none of the code that set it."""

import re

from mazeprint.check.reading import bare

_TERM = r"(\d+|\?|_+)"
_SUM = re.compile(rf"{_TERM}([-+−–×·⋅*x÷:/]){_TERM}(?:={_TERM}?)?")


def is_readable_sum(question: str) -> bool:
    """A user's own wording, such as "7 lots of 8", is not."""
    return bool(_SUM.fullmatch(bare(question)))


def solves(question: str, answer: str) -> bool:
    """Whether the sum comes out, with this in its gap."""
    found = _SUM.fullmatch(bare(question))
    if not found or not re.fullmatch(r"\d{1,9}", answer):
        return False
    terms = found[1], found[3], found[4] or "?"
    first, second, result = (int(term if term.isdecimal() else answer) for term in terms)
    if found[2] == "+":
        return first + second == result
    if found[2] in "-−–":
        return first - second == result
    if found[2] in "÷:/":
        return second > 0 and second * result == first
    return first * second == result
