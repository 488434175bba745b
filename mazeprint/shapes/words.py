"""Words as an outline: fat letters, set apart, one word a line."""

from itertools import groupby

import regex
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from mazeprint.shapes.glyphs import area_of_glyph
from mazeprint.shapes.trace import without_specks
from mazeprint.support.direction import runs_right_to_left
from mazeprint.support.errors import Refusal, quoted
from mazeprint.support.typeface import Typeface, typeface

_SIZE = 300  # Of the type. The next lengths are in the same unit.
_BOLDER, _LETTER_GAP, _LINE_GAP, _BAR = 9, 22, 26, 44
_OUTLINE_ERROR = 0.25
_JOINED_SCRIPTS = regex.compile(r"[\p{Arabic}\p{Devanagari}]")
_SPECK = 0.0003  # Of the whole area: less than the dot of an i in a long text.


def letters_of(text: str, *, with_bars: bool) -> list[BaseGeometry]:
    """Each letter in its place, in reading order. A bar leads from one line's last letter back to
    the next line's first, and counts as a letter."""
    face = typeface(bold=True)
    if missing := face.missing(text):
        message = f"the bundled fonts have no {quoted(missing)}. Give the shape as a picture."
        raise Refusal("shape", message)
    letters: list[BaseGeometry] = []
    bottom = 0.0
    for line in filter(None, (_line(word, face) for word in text.split())):
        left, top, right, foot = shapely.total_bounds(line)
        line = [affinity.translate(letter, -(left + right) / 2, -top) for letter in line]
        if with_bars and letters:
            letters.append(_bar(letters[-1], line[0], bottom))
            bottom += _BAR + _LINE_GAP
        letters += [affinity.translate(letter, 0, bottom) for letter in line]
        bottom += foot - top + _LINE_GAP
    if not letters:
        raise Refusal("shape", "the text has no visible letters. Give a word.")
    return letters


def outline_of_letters(letters: list[BaseGeometry]) -> BaseGeometry:
    return without_specks(shapely.union_all(letters), _SPECK)


def _line(word: str, face: Typeface) -> list[BaseGeometry]:
    """The letters as type sets them, but evenly apart where they do not join."""
    letters: list[BaseGeometry] = []
    pushed, before = 0.0, None
    for _, group in groupby(face.shaped(word).glyphs, lambda glyph: glyph.cluster):
        glyphs = list(group)
        ink = shapely.union_all([area_of_glyph(glyph, _SIZE) for glyph in glyphs])
        if ink.is_empty:
            continue
        letter = ink.buffer(_BOLDER).simplify(_OUTLINE_ERROR)
        may_join = _JOINED_SCRIPTS.match("".join(glyph.text for glyph in glyphs))
        if letters and not (may_join and ink.distance(before) < 1):
            pushed = _spaced(letter, letters[-1], kerned=pushed)
        letters.append(affinity.translate(letter, pushed))
        before = ink
    return letters[::-1] if runs_right_to_left(word) else letters


def _spaced(letter: BaseGeometry, before: BaseGeometry, kerned: float) -> float:
    """How far to move a letter: a gap clear of the one before, or tucked in as the V of AV is."""
    tucked = clear = before.bounds[2] + _LETTER_GAP - letter.bounds[0]
    while (
        tucked > kerned and affinity.translate(letter, tucked - 1).distance(before) >= _LETTER_GAP
    ):
        tucked -= 1
    return float(tucked if clear - tucked > _LETTER_GAP else clear)


def _bar(last: BaseGeometry, first: BaseGeometry, top: float) -> BaseGeometry:
    left, _, right, _ = shapely.total_bounds([last, first])
    radius = _BAR / 2
    middle = shapely.LineString([(left + radius, top + radius), (right - radius, top + radius)])
    return middle.buffer(radius)
