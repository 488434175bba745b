"""Sets display type: large outlined letters as on a children's cover, and the words in a band."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import cycle, groupby

import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.config.values import Color
from mazeprint.drawing.colors import lightened_for
from mazeprint.drawing.items import Disc, Drawing, Item, TextLine
from mazeprint.drawing.look import Look
from mazeprint.drawing.typesetting import Block, Pen
from mazeprint.pages.theme.forms import placed, union_of
from mazeprint.pages.theme.paints import paints_of
from mazeprint.shapes.letters import area_of_glyph
from mazeprint.support.errors import Refusal
from mazeprint.support.geometry import Box, Lines, polygons_of

_OUTLINE = 0.075  # Ems.
_SHADOW = 0.045  # Ems.
_BETWEEN_LINES = 0.15  # Ems from ink to ink.
_MOST_LINES = 4
_MOST_UNEVEN = 1.45  # A short line's type may be this many times a long one's.
_FOR_EACH_LINE = 0.93  # One more line must make the type this much larger.
_LEAST_HOLE = 0.012  # Square ems. A smaller one in the outline looks like a fault.
# The rest are of the height that a theme's band has for words.
_BAND_TYPE = {1: (0.58, 0.42), 2: (0.38, 0.28)}  # The usual and the least size, by the lines.
_BADGE_TYPE = 0.56
_BADGE_FILL = 0.74


def poster_lines(
    text: str, box: Box, look: Look, *, gap: float = _BETWEEN_LINES, largest: float = math.inf
) -> list[TextLine]:
    """Break a title into lines that are as large as the box holds, spaced by their ink."""
    pen = replace(look.pen("cover_title"), size=box.height, smallest=look.smallest_type)
    text = text.upper() if pen.face.is_in_capitals else text
    choices = []
    for count in range(1, _MOST_LINES + 1):
        with suppress(Refusal):
            broken = pen.fit(text, box.width, count, "title")
            choices.append(_filling(broken.lines, box, pen, gap, largest))

    def merit(lines: list[TextLine]) -> float:
        """Rate a way of breaking the title by its smallest type, less a little for each line."""
        return min((line.size for line in lines), default=0) * _FOR_EACH_LINE ** len(lines)

    best = max(choices, key=merit, default=None)
    if best is None or any(line.size < look.smallest_type for line in best):
        raise Refusal("title", "it is too long for the room that it has. Shorten it.")
    return best


def _filling(rows: Sequence[str], box: Box, pen: Pen, gap: float, largest: float) -> list[TextLine]:
    """Size and centre these lines to fill the box. A short one is set larger, up to a point."""
    lines = [TextLine(0j, row, pen.face, 1, pen.color) for row in rows if row.strip()]
    if not (lines := [line for line in lines if _letter_shapes(line)]):
        return []
    inks = [Box(*union_of(_letter_shapes(line)).bounds).shrunk(-gap / 2) for line in lines]
    widest = [box.width / (ink.width + 2 * _OUTLINE) for ink in inks]
    sizes = [min(size, _MOST_UNEVEN * min(widest), largest) for size in widest]
    height = sum(size * ink.height for size, ink in zip(sizes, inks, strict=True))
    shrink = min(1, box.height / height)
    y, filled = box.centre.imag - shrink * height / 2, []
    for line, ink, size in zip(lines, inks, (shrink * size for size in sizes), strict=True):
        at = complex(box.centre.real - size * ink.centre.real, y - size * ink.top)
        filled.append(replace(line, at=at, size=size))
        y += size * ink.height
    return filled


def outlined(
    lines: Sequence[Item], fills: Sequence[Color], outline: Color, *, weight: float = _OUTLINE
) -> list[Item]:
    """Draw lines of text with a thick outline and a shadow. The text stays text underneath.

    With several fills, the letters take them in turn.
    """
    fills = [lightened_for(fill, outline) for fill in fills]
    under, over, colors = list[Item](), list[Item](), cycle(fills)
    for line in (line for line in lines if isinstance(line, TextLine)):
        letters = _letter_shapes(line)
        grown = union_of(letters).buffer(weight * line.size)
        rim = _without_pinholes(grown.union(placed(grown, 1j * _SHADOW * line.size)), line.size)
        under.append(Drawing(Lines.of_area(rim), fill=outline))
        over.append(replace(line, color=fills[0] if len(fills) == 1 else outline))
        if len(fills) > 1:
            over += [Drawing(Lines.of_area(letter), fill=next(colors)) for letter in letters]
    return under + over


def _letter_shapes(line: TextLine) -> list[BaseGeometry]:
    clusters = groupby(line.face.shaped(line.text).glyphs, lambda glyph: glyph.cluster)
    areas = (union_of(area_of_glyph(g, line.size) for g in glyphs) for _, glyphs in clusters)
    return [placed(area, line.at) for area in areas if not area.is_empty]


def _without_pinholes(area: BaseGeometry, size: float) -> BaseGeometry:
    parts = []
    for part in polygons_of(area):
        holes = [h for h in part.interiors if shapely.Polygon(h).area > _LEAST_HOLE * size**2]
        parts.append(shapely.Polygon(part.exterior, holes))
    return union_of(parts)


def band_words(text: str, box: Box, look: Look) -> Block | None:
    """Fit text on one line or two of a theme's band, or return None if it is too long."""
    for lines, (size, least) in _BAND_TYPE.items():
        pen = _pen_for_text_on_band(look, size * box.height, least * box.height)
        with suppress(Refusal):
            block = pen.fit(text, box.width, lines)
            if len(block.lines) <= lines and block.height <= box.height:
                return block
    return None


def draw_number_badge(number: int, head: Box, look: Look) -> list[Item]:
    """Draw a maze's number on a disc, at the left end of a theme's band."""
    paints, side = paints_of(look), head.height
    centre = complex(head.left + side / 2, head.centre.imag)
    color = paints.on(paints.band) if paints.outline else paints.accent
    pen = _pen_for_text_on_band(look, _BADGE_TYPE * side, 0)
    size = min(pen.size, _BADGE_FILL * side / pen.face.width(str(number), 1))
    pen = replace(pen, size=max(size, pen.smallest), color=paints.on(color))
    return [Disc(centre, side / 2, color), *Block((str(number),), pen).centred(centre)]


def _pen_for_text_on_band(look: Look, size: float, least: float) -> Pen:
    paints, smallest = paints_of(look), look.smallest_type
    pen = look.pen("caption", color=paints.on(paints.band, is_large=True))
    return replace(pen, size=max(size, smallest), smallest=max(least, smallest))
