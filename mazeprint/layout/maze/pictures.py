"""A library picture or the user's own image, fitted into a box."""

from pathlib import Path

from mazeprint.config.design import BLACK
from mazeprint.layout.items import Drawing, Item, Picture
from mazeprint.layout.maze.tints import is_blot
from mazeprint.layout.maze.walls import frame_in
from mazeprint.layout.theme import Theme
from mazeprint.shapes.art.source import gate_artwork
from mazeprint.support.geometry import Box, Lines

_OUTLINE, _INNER_LINE = 0.026, 0.016  # Of the box's side.


def picture_in(box: Box, source: str | Path, theme: Theme) -> list[Item]:
    if isinstance(source, Path):
        return [Picture(box, source, theme.paper)]
    artwork, side = gate_artwork(source), min(box.width, box.height)
    outline = theme.line(_OUTLINE * side)
    frame = frame_in(Box(*artwork.silhouette.bounds), box.shrunk(outline / 2))
    items: list[Item] = []
    for area, color in artwork.regions:
        rings = Lines.of_area(area)
        if theme.art_in_color:
            # The stroke hides the hairline that a viewer leaves between two fills.
            items.append(Drawing(rings, frame, color, theme.line(0), color))
        else:
            fill = BLACK if is_blot(color, area.area * (frame.scale / side) ** 2) else None
            items.append(Drawing(rings, frame, BLACK, theme.line(_INNER_LINE * side), fill))
    return [*items, Drawing(Lines.of_area(artwork.silhouette), frame, BLACK, outline)]
