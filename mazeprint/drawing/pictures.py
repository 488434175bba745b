"""A library picture or the user's own image, fitted into a box."""

from functools import lru_cache
from pathlib import Path

import shapely

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color, luminance
from mazeprint.drawing.colors import tint
from mazeprint.drawing.fills import is_blot
from mazeprint.drawing.items import Drawing, Frame, Item, Picture, TextLine
from mazeprint.drawing.look import Look
from mazeprint.drawing.walls import frame_in
from mazeprint.shapes.art.artwork import gate_artwork
from mazeprint.shapes.letters import area_of_glyph
from mazeprint.shapes.outline import outline
from mazeprint.shapes.shape import Shape
from mazeprint.support.geometry import Box, Lines
from mazeprint.support.typeface import Typeface

_OUTLINE, _INNER_LINE, _AMONG_GREYS = 0.026, 0.016, 0.007  # Of the box's side.
_DARKEST_GREY = 0.8


def picture_in(box: Box, source: str | Path, look: Look) -> list[Item]:
    if isinstance(source, Path):
        return [Picture(box, source, look.paper)]
    artwork, side = gate_artwork(source), min(box.width, box.height)
    edge = look.line(_OUTLINE * side)
    frame = frame_in(Box(*artwork.silhouette.bounds), box.shrunk(edge / 2))
    items: list[Item] = []
    for area, color in artwork.regions:
        rings = Lines.of_area(area)
        if look.art_in_color:
            # The stroke hides the hairline that a viewer leaves between two fills.
            items.append(Drawing(rings, frame, color, look.line(0), color))
            continue
        fill, line = None, _INNER_LINE
        if is_blot(color, area.area * (frame.scale / side) ** 2):
            fill = BLACK
        if look.theme and not look.is_photocopied:  # Greys keep a small face from clogging.
            fill = fill or tint(BLACK, _DARKEST_GREY * (1 - luminance(color)) ** 2)
            line = _AMONG_GREYS
        items.append(Drawing(rings, frame, BLACK, look.line(line * side), fill))
    return [*items, Drawing(Lines.of_area(artwork.silhouette), frame, BLACK, edge)]


def star_in(box: Box, color: Color) -> Drawing:
    """For a goal that has no picture."""
    star = outline(Shape("name", "star"))
    return Drawing(Lines.of_area(star), frame_in(Box(*star.bounds), box), fill=color)


_GLYPH_SIZE = 200  # Pixels.


def outlined(line: TextLine) -> Drawing:
    frame = Frame(line.at, line.size / _GLYPH_SIZE)
    return Drawing(_letters(line.text, line.face), frame, fill=line.color)


@lru_cache(maxsize=256)
def _letters(text: str, face: Typeface) -> Lines:
    areas = [area_of_glyph(glyph, _GLYPH_SIZE) for glyph in face.shaped(text).glyphs]
    return Lines.of_area(shapely.union_all(areas))
