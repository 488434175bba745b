"""Keeps a maze's corridors white on a theme's tinted paper."""

from mazeprint.layout.items import WHITE, Drawing, Frame, Item
from mazeprint.layout.theme import Theme
from mazeprint.maze.finished import FinishedMaze


def draw_floor(maze: FinishedMaze, frame: Frame, theme: Theme) -> list[Item]:
    if theme.paper == WHITE or maze.art:
        return []
    return [Drawing(maze.silhouette, frame, fill=WHITE)]
