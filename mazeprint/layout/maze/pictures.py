"""A built-in icon or the user's own image, fitted into a box."""

from pathlib import Path

from mazeprint.config.design import BLACK
from mazeprint.layout.items import Drawing, Item, Picture
from mazeprint.layout.maze.walls import frame_in
from mazeprint.shapes.icons import picture as icon
from mazeprint.support.geometry import Box, Lines


def picture_in(box: Box, source: str | Path) -> Item:
    if isinstance(source, Path):
        return Picture(box, source)
    area = icon(source)
    return Drawing(Lines.of_area(area), frame_in(Box(*area.bounds), box), fill=BLACK)
