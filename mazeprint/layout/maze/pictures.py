"""A library picture or the user's own image, fitted into a box."""

from pathlib import Path

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color, luminance
from mazeprint.layout.colors import tint
from mazeprint.layout.items import Drawing, Item, Picture
from mazeprint.layout.maze.tints import is_blot
from mazeprint.layout.maze.walls import frame_in
from mazeprint.layout.theme import Theme
from mazeprint.shapes.art.source import gate_artwork
from mazeprint.shapes.outline import outline
from mazeprint.shapes.shape import Shape
from mazeprint.support.geometry import Box, Lines

_OUTLINE, _INNER_LINE, _AMONG_GREYS = 0.026, 0.016, 0.007  # Of the box's side.
_DARKEST_GREY = 0.8


def picture_in(box: Box, source: str | Path, theme: Theme) -> list[Item]:
    if isinstance(source, Path):
        return [Picture(box, source, theme.paper)]
    artwork, side = gate_artwork(source), min(box.width, box.height)
    edge = theme.line(_OUTLINE * side)
    frame = frame_in(Box(*artwork.silhouette.bounds), box.shrunk(edge / 2))
    items: list[Item] = []
    for area, color in artwork.regions:
        rings = Lines.of_area(area)
        if theme.art_in_color:
            # The stroke hides the hairline that a viewer leaves between two fills.
            items.append(Drawing(rings, frame, color, theme.line(0), color))
            continue
        fill, line = None, _INNER_LINE
        if is_blot(color, area.area * (frame.scale / side) ** 2):
            fill = BLACK
        if theme.decor and not theme.is_photocopied:  # Greys keep a small face from clogging.
            fill = fill or tint(BLACK, _DARKEST_GREY * (1 - luminance(color)) ** 2)
            line = _AMONG_GREYS
        items.append(Drawing(rings, frame, BLACK, theme.line(line * side), fill))
    return [*items, Drawing(Lines.of_area(artwork.silhouette), frame, BLACK, edge)]


def star_in(box: Box, color: Color) -> Drawing:
    """For a goal that has no picture."""
    star = outline(Shape("name", "star"))
    return Drawing(Lines.of_area(star), frame_in(Box(*star.bounds), box), fill=color)
