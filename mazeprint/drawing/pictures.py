"""Draws small pictures: the library's, the user's own, a star, and text as outlines."""

from functools import lru_cache
from pathlib import Path

import shapely

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color, luminance
from mazeprint.drawing.colors import tint
from mazeprint.drawing.fills import prints_solid
from mazeprint.drawing.items import WHITE, Drawing, Frame, Item, Picture, TextLine
from mazeprint.drawing.look import Look
from mazeprint.drawing.walls import frame_in
from mazeprint.shapes.art.artwork import gate_artwork
from mazeprint.shapes.letters import area_of_glyph
from mazeprint.shapes.outline import outline
from mazeprint.shapes.shape import Shape
from mazeprint.support.geometry import Box, Lines
from mazeprint.support.typeface import Typeface

_OUTLINE = 0.026  # Of the box's side, as are the next three.
_BOLD_OUTLINE = 0.042
_INNER_LINE = 0.016
_AMONG_GREYS = 0.007
_DARKEST_GREY = 0.8  # Of black.
_GLYPH_SIZE = 200  # Pixels.


def picture_in(box: Box, source: str | Path, look: Look, *, is_bold: bool = False) -> list[Item]:
    """Draw a library picture, or the user's image file, as large as fits in the box. A bold one
    holds its own among heavy walls, and hides what is under it."""
    if isinstance(source, Path):
        return [Picture(box, source, look.paper)]
    artwork, side = gate_artwork(source), min(box.width, box.height)
    edge = look.line((_BOLD_OUTLINE if is_bold else _OUTLINE) * side)
    frame = frame_in(Box(*artwork.silhouette.bounds), box.shrunk(edge / 2))
    items: list[Item] = []
    for rings, (area, color) in zip(rings_of_regions(source), artwork.regions, strict=True):
        if look.art_in_color:
            # The stroke hides the hairline that a viewer leaves between two fills.
            items.append(Drawing(rings, frame, color, look.line(0), color))
            continue
        fill, line = None, _INNER_LINE
        if prints_solid(color, area.area * (frame.scale / side) ** 2):
            fill = BLACK
        # Greys keep a small face from clogging.
        if (look.theme or is_bold) and not look.is_photocopied:
            fill = fill or tint(BLACK, _DARKEST_GREY * (1 - luminance(color)) ** 2)
            line = _AMONG_GREYS
        items.append(
            Drawing(
                rings, frame, BLACK, look.line(line * side), fill or (WHITE if is_bold else None)
            )
        )
    return [*items, Drawing(Lines.of_area(artwork.silhouette), frame, BLACK, edge)]


@lru_cache(maxsize=256)
def rings_of_regions(name: str) -> tuple[Lines, ...]:
    """Return the rings around each region of a library picture, as it stands at a gate."""
    return tuple(Lines.of_area(region.area) for region in gate_artwork(name).regions)


def star_in_box(box: Box, color: Color) -> Drawing:
    star = outline(Shape("name", "star"))
    return Drawing(Lines.of_area(star), frame_in(Box(*star.bounds), box), fill=color)


def text_as_outlines(line: TextLine) -> Drawing:
    frame = Frame(line.at, line.size / _GLYPH_SIZE)
    return Drawing(_letter_outlines(line.text, line.face), frame, fill=line.color)


@lru_cache(maxsize=256)
def _letter_outlines(text: str, face: Typeface) -> Lines:
    """Return the rings around the letters of this text, at a fixed size."""
    areas = [area_of_glyph(glyph, _GLYPH_SIZE) for glyph in face.shaped(text).glyphs]
    return Lines.of_area(shapely.union_all(areas))
