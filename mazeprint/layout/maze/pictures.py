"""A library picture or the user's own image, fitted into a box."""

from pathlib import Path

from mazeprint.config.design import BLACK
from mazeprint.config.values import luminance
from mazeprint.layout.items import Drawing, Item, Picture
from mazeprint.layout.maze.walls import frame_in
from mazeprint.layout.theme import Theme
from mazeprint.shapes.art.fields import DARK
from mazeprint.shapes.art.source import gate_artwork
from mazeprint.support.geometry import Box, Lines

_OUTLINE, _INNER_LINE = 0.026, 0.016  # Of the box's side.
_LARGEST_BLOT = 0.09  # Of the picture. In black ink, a larger dark region is left white.


def picture_in(box: Box, source: str | Path, theme: Theme) -> list[Item]:
    if isinstance(source, Path):
        return [Picture(box, source)]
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
            is_blot = (
                luminance(color) < DARK and area.area < _LARGEST_BLOT * artwork.silhouette.area
            )
            weight = theme.line(_INNER_LINE * side)
            items.append(Drawing(rings, frame, BLACK, weight, BLACK if is_blot else None))
    return [*items, Drawing(Lines.of_area(artwork.silhouette), frame, BLACK, outline)]
