"""Draws the bridges of a woven maze."""

from collections.abc import Iterable

from mazeprint.config.values import Color
from mazeprint.drawing.items import WHITE, Drawing, Frame, Item
from mazeprint.maze.finished import Bridge, Roads
from mazeprint.support.geometry import Lines

_PARAPET = 2.1  # Times the weight of a road's edge.
_MOST_FOR_A_PARAPET = 0.13  # Cells.
_PAST_THE_LOWER_ROAD = 0.12  # Cells that a parapet runs on, at either end.


def draw_parapets(roads: Roads, frame: Frame, color: Color, edge: float) -> list[Drawing]:
    """Bolder than any edge, so that nobody takes one for the end of the lower road."""
    if not roads.bridges:
        return []
    weight = max(edge, min(_PARAPET * edge, _MOST_FOR_A_PARAPET * frame.scale))
    along = roads.width / 2 + _PAST_THE_LOWER_ROAD
    aside = roads.width / 2 + (weight - edge) / 2 / frame.scale  # The upper road keeps its width.
    lines = Lines.of(
        [bridge.point(-along, side), bridge.point(along, side)]
        for bridge in roads.bridges
        for side in (-aside, aside)
    )
    return [Drawing(lines, frame, color, weight)]


def draw_decks(roads: Roads, frame: Frame) -> list[Item]:
    """They hide a line that has been drawn along the lower road."""
    half = roads.width / 2
    corners = (-half, -half), (half, -half), (half, half), (-half, half), (-half, -half)
    decks = Lines.of([bridge.point(*corner) for corner in corners] for bridge in roads.bridges)
    return [Drawing(decks, frame, fill=WHITE)] if roads.bridges else []


def lines_over(bridges: Iterable[Bridge], roads: Roads) -> Lines:
    """To draw again, along the upper road, what the decks have hidden."""
    along = roads.width / 2 + _PAST_THE_LOWER_ROAD
    return Lines.of([bridge.point(-along, 0), bridge.point(along, 0)] for bridge in bridges)
