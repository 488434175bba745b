"""Draws a maze's walls, or the edges and the bridges of its roads."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from mazeprint.config.values import Color, luminance
from mazeprint.drawing.colors import dark_shade_of
from mazeprint.drawing.items import WHITE, Drawing, Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.maze.finished import Bridge, FinishedMaze, Roads
from mazeprint.support.geometry import Box, Lines

HEAVIEST_WALL = 4.5  # Points, unless the style sets one.
_DETAILS = 0.45  # Of a wall and a bold line together.
_USUAL_EDGE = 0.1  # Of a road's width, as is the next. Less than a wall, as a road has two.
_MOST_FOR_AN_EDGE = 0.17
_PALEST_EDGE = 0.45  # Luminance. A paler one would be lost against the ground.
_PARAPET = 2.1  # Times a road's edge, so that nobody takes it for the end of the lower road.
_FINE_UNITS = 10  # To a cell. A file keeps hundredths of a unit: in cells, a curve would wobble.
# The rest are shares of a corridor.
_USUAL_WALL = 0.105
_MOST_IN_PUZZLE = 0.28
_MOST_IN_KEY = 0.12
_MOST_FOR_OUTLINE = 0.3
_MOST_FROM_A_TEMPLATE = 0.16  # Its walls suit its own corridors, and would choke narrower ones.
_USUAL_IN_ART = 0.075
_MOST_IN_ART = 0.16
_BOLD = 0.24
_IN_A_THEME = 0.11, 0.2  # A wall and a bold line: more alike, as they face pages of heavy walls.
_WALL_ROUNDING = 0.3
_BLOCK_ROUNDING = 0.28
_MOST_FOR_A_PARAPET = 0.13
_PAST_THE_LOWER_ROAD = 0.12  # How far a parapet runs on, at either end.


def frame_in(maze: Box, area: Box) -> Frame:
    """Return the frame that scales the maze's box to fit the area, and centres it there."""
    scale = min(area.width / maze.width, area.height / maze.height)
    return Frame(area.centre - maze.centre * scale, scale)


def wall_weight(look: Look, corridor: float, *, is_key: bool = False) -> float:
    """Return the weight of the walls for corridors of this width, both in points."""
    weight = look.style.wall or min(HEAVIEST_WALL, _USUAL_WALL * corridor)
    most = _MOST_IN_PUZZLE if look.wrote("wall") else _MOST_FROM_A_TEMPLATE
    return look.line(min(weight, corridor * (_MOST_IN_KEY if is_key else most)))


def draw_walls(
    maze: FinishedMaze,
    frame: Frame,
    look: Look,
    weight: float,
    color: Color | None = None,
    inner: Sequence[Drawing] | None = None,
) -> list[Item]:
    """Draw a maze's walls or road edges. `inner` takes the place of those within its outline."""
    if maze.roads:
        most = _MOST_FOR_AN_EDGE if look.wrote("wall") else _USUAL_EDGE
        edge = look.line(min(weight, maze.roads.width * frame.scale * most))
        usual = look.style.color
        color = color or (dark_shade_of(usual) if luminance(usual) > _PALEST_EDGE else usual)
        edges = Drawing(maze.walls, frame, color, edge)
        return list(map(in_finer_units, [edges, *_draw_parapets(maze.roads, frame, color, edge)]))
    color, rounded = color or look.style.color, look.style.corners == "rounded"
    if maze.is_blocked:
        return [Drawing(maze.ink, frame, fill=color, rounding=_BLOCK_ROUNDING if rounded else 0)]
    # Square ends would stick out of a junction that is not at right angles.
    sharp = not rounded and _is_rectilinear(maze.walls)
    heaviest = max(weight, _MOST_FOR_OUTLINE * frame.scale)
    outline = look.line(min(weight * look.style.outline, heaviest))
    rounding, details = _WALL_ROUNDING if rounded else 0, []
    if maze.art:
        weight, fine, outline = _weights_in_art(weight, frame.scale, look)
        details, sharp = [Drawing(maze.art.lines, frame, color, fine)], False
    if inner is None:
        inner = [Drawing(maze.walls, frame, color, weight, rounding=rounding, sharp=sharp)]
    drawings = [
        *details,
        *inner,
        Drawing(maze.ink, frame, color, outline, fill=color),
        Drawing(maze.outline, frame, color, outline, sharp=sharp),
    ]
    return [drawing for drawing in drawings if len(drawing.lines)]


def in_finer_units(drawing: Drawing) -> Drawing:
    """Return the same drawing in a smaller unit, so that its curves stay smooth in a file."""
    lines = Lines(drawing.lines.points * _FINE_UNITS, drawing.lines.lengths)
    frame = replace(drawing.frame, scale=drawing.frame.scale / _FINE_UNITS)
    return replace(drawing, lines=lines, frame=frame, rounding=drawing.rounding * _FINE_UNITS)


def _weights_in_art(wall: float, corridor: float, look: Look) -> tuple[float, float, float]:
    """Return the weights of an illustrated maze's walls, details and bold lines."""
    # The picture shows only if the three differ.
    usual, bold = _IN_A_THEME if look.theme else (_USUAL_IN_ART, _BOLD)
    wall = min(wall, corridor * (_MOST_IN_ART if look.wrote("wall") else usual))
    bold *= corridor
    if look.wrote("outline"):
        bold = min(bold, wall * look.style.outline)
    return look.line(wall), look.line((wall + bold) * _DETAILS), look.line(bold)


def _is_rectilinear(lines: Lines) -> bool:
    steps = np.delete(np.diff(lines.points), np.cumsum(lines.lengths)[:-1] - 1)
    return bool((np.abs(steps.real * steps.imag) < 1e-3).all())


def _draw_parapets(roads: Roads, frame: Frame, color: Color, edge: float) -> list[Drawing]:
    """Draw a bold line along both sides of each bridge."""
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
    """Fill each bridge with white, to hide a line that was drawn along the lower road."""
    half = roads.width / 2
    corners = (-half, -half), (half, -half), (half, half), (-half, half), (-half, -half)
    decks = Lines.of([bridge.point(*corner) for corner in corners] for bridge in roads.bridges)
    return [Drawing(decks, frame, fill=WHITE)] if roads.bridges else []


def lines_over_bridges(bridges: Iterable[Bridge], roads: Roads) -> Lines:
    """Return a short line along the upper road of each bridge, to redraw what its deck hid."""
    along = roads.width / 2 + _PAST_THE_LOWER_ROAD
    return Lines.of([bridge.point(-along, 0), bridge.point(along, 0)] for bridge in bridges)
