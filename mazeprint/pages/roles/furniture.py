"""The pieces that several roles share: a heading, the footer, an ornament and a few phrases."""

from collections.abc import Sequence

from mazeprint.config.design import PATHS
from mazeprint.config.difficulty import LEVELS
from mazeprint.drawing.glints import draw_glints
from mazeprint.drawing.ground import draw_ground
from mazeprint.drawing.items import Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.solution import draw_solution
from mazeprint.drawing.typesetting import Align
from mazeprint.drawing.walls import draw_walls, frame_in
from mazeprint.maze.roads.paving import paved
from mazeprint.pages.roles.context import PageContext
from mazeprint.pages.theme.banner import band_words
from mazeprint.pages.theme.paints import paints_of
from mazeprint.puzzles.drawer import draw_backing
from mazeprint.puzzles.puzzle import Order
from mazeprint.puzzles.spec import ScoredMaze
from mazeprint.support.direction import has_right_to_left
from mazeprint.support.geometry import Box

_SMALLEST_ORNAMENT = 40  # Points each way.
_ORNAMENT_WALL = 0.13  # Of a corridor.


def band_title(title: str, head: Box, look: Look) -> list[Item]:
    """For a text that stands in full elsewhere, so a long one can be left out."""
    block = band_words(title, head, look)
    return block.beside(head, "centre") if block else []


def page_heading(title: str, context: PageContext) -> tuple[list[Item], Box]:
    """Also returns the part of the body that is left."""
    look, body = context.look, context.body
    if context.head and (items := band_title(title, context.head, look)):
        return items, body.inset(top=0.5 * look.em)
    block = look.pen("page_heading").fit(title, body.width)
    items = block.place(body, "right" if has_right_to_left(title) else "left")
    return items, body.inset(top=block.height + 0.5 * look.em)


def footer(context: PageContext, name: str = "") -> list[Item]:
    """The page number at the outer edge, and beside it, if it fits, the name of this part."""
    look, box = context.look, context.content
    if not look.style.page_numbers:
        return []
    if look.theme and look.theme.frame.bottom:
        return _footer_on_the_ground(context, name.replace("\n", " "))
    number = look.pen("page_number").fit(str(context.page.number), box.width)
    row, taken = box.inset(top=box.height - number.height), number.width + look.em
    pen, name = look.pen("running_title"), name.replace("\n", " ")
    words = pen.fit(name if pen.width(name) <= box.width - taken else "", box.width)
    outer: Align = "right" if context.page.is_right_hand else "left"
    return number.place(row, outer) + words.place(row.inset(**{outer: taken}), outer)


def _footer_on_the_ground(context: PageContext, name: str) -> list[Item]:
    """The number in the middle."""
    look, box, paints = context.look, context.content, paints_of(context.look)
    color = paints.on(paints.ground)
    number = look.pen("page_number", color=color).fit(str(context.page.number), box.width)
    row, pen = box.inset(top=box.height - number.height), look.pen("maze_reference", color=color)
    fits = pen.width(name) <= (box.width - number.width) / 2 - look.em
    outer: Align = "right" if context.page.is_right_hand else "left"
    return number.place(row) + pen.fit(name if fits else "", box.width).beside(row, outer)


def draw_ornament(scored: ScoredMaze | None, area: Box, look: Look) -> list[Item]:
    if scored is None or min(area.width, area.height) < _SMALLEST_ORNAMENT:
        return []
    has_roads = look.style.ways == PATHS and not scored.maze.is_blocked
    maze = paved(scored.maze) if has_roads or len(scored.maze.under) else scored.maze
    frame = frame_in(maze.box, area)
    # A line would hide the picture, which is ornament enough.
    under = draw_ground(maze, frame, look, look.style.color)
    under = under or draw_solution(maze, frame, look, color=look.highlight)
    walls = draw_walls(maze, frame, look, look.line(_ORNAMENT_WALL * frame.scale))
    return draw_backing(maze, frame, look) + under + walls + draw_glints(maze, frame, look)


def maze_range(orders: Sequence[Order], look: Look) -> str:
    first, last = orders[0].shown, orders[-1].shown
    if first == last:
        return look.say("maze", number=first)
    return look.say("maze_range", first=first, last=last)


def level_range(orders: Sequence[Order], look: Look) -> str:
    """Empty where levels are not printed, or not known before the mazes are made."""
    known = {order.task.level for order in orders if not order.spec.difficulty.is_open}
    if look.book.pupils or not (look.style.levels and known):
        return ""
    levels = sorted(known, key=LEVELS.index)
    return " – ".join(map(look.say, dict.fromkeys([levels[0], levels[-1]])))
