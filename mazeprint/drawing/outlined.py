"""Text as a drawing, which needs no font."""

from functools import lru_cache

import shapely

from mazeprint.drawing.items import Drawing, Frame, TextLine
from mazeprint.shapes.letters import area_of_glyph
from mazeprint.support.geometry import Lines
from mazeprint.support.typeface import Typeface

_GLYPH_SIZE = 200  # Pixels.


def outlined(line: TextLine) -> Drawing:
    frame = Frame(line.at, line.size / _GLYPH_SIZE)
    return Drawing(_letters(line.text, line.face), frame, fill=line.color)


@lru_cache(maxsize=256)
def _letters(text: str, face: Typeface) -> Lines:
    areas = [area_of_glyph(glyph, _GLYPH_SIZE) for glyph in face.shaped(text).glyphs]
    return Lines.of_area(shapely.union_all(areas))
