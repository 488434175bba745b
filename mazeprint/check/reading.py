"""Reads the text that a page prints, and works the sums in it."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import closing
from typing import Any, NamedTuple

import pypdfium2

from mazeprint.check.claims import Bounds, Point

_TERM = r"(\d+|\?|_+)"
_SUM = re.compile(rf"{_TERM}([-+−–×·⋅*x÷:/]){_TERM}(?:={_TERM}?)?")


class Piece(NamedTuple):
    """A line of text, or the part of it that is in one font."""

    text: str
    middle: Point


def pieces_on(page: Any) -> list[Piece]:
    """In the order of printing."""
    kinds = [pypdfium2.raw.FPDF_PAGEOBJ_TEXT]
    for item in page.get_objects(kinds):  # The proof of another maze may have hidden them.
        pypdfium2.raw.FPDFPageObj_SetIsActive(item, True)
    with closing(page.get_textpage()) as text:
        found = [(i.extract(), i.get_bounds()) for i in page.get_objects(kinds, textpage=text)]
    return [Piece(words, middle_of(bounds)) for words, bounds in found if words.strip()]


def middle_of(box: Bounds) -> Point:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def holds(box: Bounds, point: Point) -> bool:
    return box[0] <= point[0] <= box[2] and box[1] <= point[1] <= box[3]


def text_in(box: Bounds, pieces: Iterable[Piece]) -> str:
    return bare("".join(piece.text for piece in pieces if holds(box, piece.middle)))


def bare(text: str) -> str:
    """With no spaces, and none of the marks that only steer its direction."""
    plain = unicodedata.normalize("NFKC", text)
    return "".join(sign for sign in plain if unicodedata.category(sign)[0] not in "CZ")


def spelling(text: str) -> str:
    """For comparing. A PDF holds right-to-left text in the order in which it is seen."""
    plain = bare(text)
    if any(unicodedata.bidirectional(sign) in ("R", "AL") for sign in plain):
        return "".join(sorted(sign for sign in plain if sign.isalnum()))
    return plain


def is_printed(text: str, pieces: Iterable[Piece]) -> bool:
    """Anywhere on the page. Of right-to-left text, only the letters are sought."""
    page = bare("".join(piece.text for piece in pieces))
    return bare(text) in page if spelling(text) == bare(text) else set(spelling(text)) <= set(page)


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
