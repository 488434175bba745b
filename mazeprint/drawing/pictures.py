"""A library picture or the user's own image, fitted into a box."""

from pathlib import Path

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color, luminance
from mazeprint.drawing.colors import tint
from mazeprint.drawing.items import Drawing, Item, Picture
from mazeprint.drawing.look import Look
from mazeprint.drawing.tints import is_blot
from mazeprint.drawing.walls import frame_in
from mazeprint.shapes.art.artwork import gate_artwork
from mazeprint.shapes.outline import outline
from mazeprint.shapes.shape import Shape
from mazeprint.support.geometry import Box, Lines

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
