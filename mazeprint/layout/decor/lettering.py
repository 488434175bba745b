"""Large letters with an outline, as on a children's cover. The text stays text underneath."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, groupby

import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.config.values import Color
from mazeprint.layout.decor.forms import placed, together
from mazeprint.layout.items import Drawing, Item, TextLine
from mazeprint.shapes.glyphs import area_of_glyph
from mazeprint.support.geometry import Lines, polygons_of

OUTLINE, SHADOW = 0.075, 0.045  # Ems.
_LEAST_HOLE = 0.012  # Square ems. A smaller one in the outline looks like a fault.


def outlined(
    lines: Sequence[Item], fills: Sequence[Color], outline: Color, *, shadow: float = SHADOW
) -> list[Item]:
    """With several fills, the letters take them in turn."""
    under, over, colors = list[Item](), list[Item](), cycle(fills)
    for line in (line for line in lines if isinstance(line, TextLine)):
        letters = _letters(line)
        grown = together(letters).buffer(OUTLINE * line.size)
        rim = _without_pinholes(grown.union(placed(grown, 1j * shadow * line.size)), line.size)
        under.append(Drawing(Lines.of_area(rim), fill=outline))
        over.append(replace(line, color=fills[0] if len(fills) == 1 else outline))
        if len(fills) > 1:
            over += [Drawing(Lines.of_area(letter), fill=next(colors)) for letter in letters]
    return under + over


def _letters(line: TextLine) -> list[BaseGeometry]:
    clusters = groupby(line.face.shaped(line.text).glyphs, lambda glyph: glyph.cluster)
    areas = (together(area_of_glyph(g, line.size) for g in glyphs) for _, glyphs in clusters)
    return [placed(area, line.at) for area in areas if not area.is_empty]


def _without_pinholes(area: BaseGeometry, size: float) -> BaseGeometry:
    def is_large(hole: shapely.LinearRing) -> bool:
        return shapely.Polygon(hole).area > _LEAST_HOLE * size**2

    parts = polygons_of(area)
    return together(shapely.Polygon(p.exterior, [*filter(is_large, p.interiors)]) for p in parts)
