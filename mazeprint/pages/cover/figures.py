"""The pictures on a cover: its mazes, and its theme's characters."""

import cmath
import math
from dataclasses import replace

from shapely.geometry.base import BaseGeometry

from mazeprint.drawing.items import WHITE, Disc, Drawing, Frame, Item, Picture
from mazeprint.drawing.pictures import picture_in
from mazeprint.drawing.walls import frame_in
from mazeprint.pages.cover.context import CoverContext
from mazeprint.pages.cover.sheet import art_area, fill_box
from mazeprint.pages.theme.forms import placed
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.shapes.art.artwork import gate_artwork
from mazeprint.shapes.tracing import without_holes
from mazeprint.support.geometry import Box, Lines

_GOLD = (1.0, 0.76, 0.16)
_WALL_SHADE = 0.3  # Of the background's brightness.
_PAPER_EDGE = 0.02  # The white around a maze, of its width.
_STICKER_EDGE = 0.035  # The white around a character, of its width.
_CARD_CORNER = 14  # Units.
_CARD_LINE = 3.5  # Units.
_CARD_SHADOW = 4 + 6j  # Units.
_SHRINK_STEPS = 14
_SHRINKS = 0.97


def cut_out(puzzle: Puzzle, area: Box, context: CoverContext, *, begun: bool = False) -> list[Item]:
    """Draw a maze as if cut out of white paper. If `begun`, add a quarter of its solution."""
    maze, look, edge = puzzle.maze, context.look, area.width * _PAPER_EDGE
    frame = frame_in(maze.box, area.shrunk(edge))
    red, green, blue = (part * _WALL_SHADE for part in context.color)
    ink = context.paints.dark if look.theme else (red, green, blue)
    drawn = puzzle.order.drawer.draw_on_cover(puzzle, frame, look, ink, _GOLD if begun else None)
    return [Drawing(maze.silhouette, frame, WHITE, 2 * edge, WHITE), *drawn]


def draw_main_picture(
    context: CoverContext, area: Box, keep_clear: BaseGeometry, *, stands: bool = False
) -> list[Item]:
    """Draw the front's maze or the user's picture, shrunk until it is off `keep_clear`.

    If it `stands`, its foot stays in place while it shrinks.
    """
    maze, image = context.puzzles[0].maze, context.book.config.cover.image
    if image:  # Its pixels were counted for this size.
        most = art_area(context.panels.front)
        area = Box.around(area.centre, min(area.width, most.width), min(area.height, most.height))
    outline = area.polygon() if image else maze.silhouette.area()
    for _ in range(_SHRINK_STEPS):
        frame = frame_in(Box(*outline.bounds), area)
        if not placed(outline, frame.origin, frame.scale).intersects(keep_clear):
            break
        # It gives way at the top, where the badges are.
        sinks = 0.5j * (1 - _SHRINKS) * area.height if stands else 0
        area = Box.around(area.centre + sinks, area.width * _SHRINKS, area.height * _SHRINKS)
    if image:
        edge = area.width * _PAPER_EDGE
        return [fill_box(area, WHITE, edge), Picture(area.shrunk(edge), image)]
    # On a theme's picture, the line would look like a blemish.
    return cut_out(context.puzzles[0], area, context, begun=not (maze.art and context.look.theme))


def draw_sticker(name: str, box: Box, context: CoverContext) -> list[Item]:
    """Draw a library picture with a white edge, like a sticker."""
    edge, outline = box.width * _STICKER_EDGE, gate_artwork(name).silhouette
    frame = frame_in(Box(*outline.bounds), box.shrunk(edge))
    paper = placed(outline, frame.origin, frame.scale).buffer(2 * edge).buffer(-edge)
    sticker = Drawing(Lines.of_area(without_holes(paper)), fill=WHITE)
    return [sticker, *picture_in(box.shrunk(edge), name, context.look)]


def corners_of(area: Box, side: float) -> list[Box]:
    """Return a square with this side in each corner of the area, clockwise from the top left."""
    x, y = (area.width - side) / 2, 1j * (area.height - side) / 2
    return [Box.around(area.centre + reach, side, side) for reach in (-x - y, x - y, x + y, y - x)]


def draw_card(box: Box, context: CoverContext) -> list[Item]:
    """Draw a white card with round corners and a shadow."""
    unit, dark, corner = context.unit, context.paints.dark, _CARD_CORNER * context.unit
    shadow = Box.around(box.centre + _CARD_SHADOW * unit, box.width, box.height)
    weight = context.look.line(_CARD_LINE * unit)
    face = replace(fill_box(box, WHITE, corner), stroke=dark, weight=weight)
    return [fill_box(shadow, dark, corner), face]


def tilted(items: list[Item], centre: complex, degrees: float) -> list[Item]:
    """Turn drawings and discs clockwise about a centre."""
    turn = cmath.rect(1, math.radians(degrees))

    def moved(item: Item) -> Item:
        """Return one drawing or disc, turned about the centre."""
        if isinstance(item, Disc):
            return replace(item, centre=centre + (item.centre - centre) * turn)
        assert isinstance(item, Drawing)
        frame = Frame(centre + (item.frame.origin - centre) * turn, item.frame.scale)
        return replace(item, lines=Lines(item.lines.points * turn, item.lines.lengths), frame=frame)

    return list(map(moved, items))
