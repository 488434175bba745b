"""Draws paths as a burrow."""

from mazeprint.drawing.items import WHITE
from mazeprint.drawing.skins.place import Layers, Place
from mazeprint.drawing.walls import draw_walls


def draw(place: Place) -> Layers:
    roads, colors = place.maze.roads, place.skin.colors
    assert roads
    floor, ground = (colors.floor, colors.body) if place.in_color else (WHITE, WHITE)
    under = [place.area(roads.ground.area(), ground), place.area(roads.surface.area(), floor)]
    edges = draw_walls(place.maze, place.frame, place.look, place.edge_weight, place.edge_color)
    return Layers([*under], edges)
