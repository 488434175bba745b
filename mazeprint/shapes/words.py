"""Words as an outline: fat letters, set apart, one word a line."""

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from mazeprint.shapes.trace import trace_text, without_specks
from mazeprint.support.errors import Refusal
from mazeprint.support.fonts import typeface

_SIZE, _BOLDER, _LETTER_GAP, _LINE_GAP = 300, 9, 22, 26  # Pixels.
_SPECK = 0.0003  # Of the whole area: less than the dot of an i in a long text.


def outline_of_words(text: str) -> BaseGeometry:
    face = typeface(bold=True)
    if objection := face.objection(text):
        raise Refusal("shape", objection)
    lines, bottom = [], 0.0
    for word in text.split():
        letters, right = [], 0.0
        for font, run in face.runs(word):
            for character in run:
                letter = trace_text(character, font.path, _SIZE, _BOLDER)
                if not letter.is_empty:
                    letters.append(affinity.translate(letter, right - letter.bounds[0]))
                    right = letters[-1].bounds[2] + _LETTER_GAP
        if letters:
            line = shapely.union_all(letters)
            lines.append(affinity.translate(line, -right / 2, bottom - line.bounds[1]))
            bottom = lines[-1].bounds[3] + _LINE_GAP
    if not lines:
        raise Refusal("shape", "the text has no visible letters. Give a word.")
    return without_specks(shapely.union_all(lines), _SPECK)
