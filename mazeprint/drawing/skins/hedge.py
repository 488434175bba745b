"""Draws walls as a hedge."""

import shapely

from mazeprint.drawing.items import WHITE
from mazeprint.drawing.skins.place import Layers, Place
from mazeprint.support.geometry import to_xy


def draw(place: Place) -> Layers:
    maze, colors = place.maze, place.skin.colors
    lines = shapely.MultiLineString([to_xy(line) for line in (*maze.walls, *maze.outline)])
    body = lines.union(maze.ink.area()).buffer(0.14)
    floor, top = (colors.floor, colors.body) if place.in_color else (WHITE, WHITE)
    wall = place.area(body, top, place.edge_color, place.edge_weight)
    return Layers([place.area(maze.silhouette.area(), floor)], [wall])
