"""Words as an outline: fat letters, set apart, one word a line."""

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from mazeprint.shapes.trace import trace_text, without_specks
from mazeprint.support.errors import Refusal
from mazeprint.support.fonts import Typeface, typeface

_SIZE, _BOLDER, _LETTER_GAP, _LINE_GAP, _BAR = 300, 9, 22, 26, 44  # Pixels.
_SPECK = 0.0003  # Of the whole area: less than the dot of an i in a long text.


def letters_of(text: str, *, with_bars: bool) -> list[BaseGeometry]:
    """Each letter in its place, in reading order. A bar leads from one line's last letter back to
    the next line's first, and counts as a letter."""
    face = typeface(bold=True)
    if objection := face.objection(text):
        raise Refusal("shape", objection)
    letters: list[BaseGeometry] = []
    bottom = 0.0
    for line in filter(None, (_line(word, face) for word in text.split())):
        left, top, right, foot = shapely.total_bounds(line)
        line = [affinity.translate(letter, -(left + right) / 2, -top) for letter in line]
        if with_bars and letters:
            letters.append(_bar(line[0].bounds[0], letters[-1].bounds[2], bottom))
            bottom += _BAR + _LINE_GAP
        letters += [affinity.translate(letter, 0, bottom) for letter in line]
        bottom += foot - top + _LINE_GAP
    if not letters:
        raise Refusal("shape", "the text has no visible letters. Give a word.")
    return letters


def outline_of_letters(letters: list[BaseGeometry]) -> BaseGeometry:
    return without_specks(shapely.union_all(letters), _SPECK)


def _line(word: str, face: Typeface) -> list[BaseGeometry]:
    letters, right = [], 0.0
    for font, run in face.runs(word):
        for character in run:
            letter = trace_text(character, font.path, _SIZE, _BOLDER)
            if not letter.is_empty:
                letters.append(affinity.translate(letter, right - letter.bounds[0]))
                right = letters[-1].bounds[2] + _LETTER_GAP
    return letters


def _bar(left: float, right: float, top: float) -> BaseGeometry:
    radius = _BAR / 2
    middle = shapely.LineString([(left + radius, top + radius), (right - radius, top + radius)])
    return middle.buffer(radius)
