"""The pieces that several roles share: a heading, the footer, an ornament and a few phrases."""

from collections.abc import Sequence

from mazeprint.config.design import PATHS
from mazeprint.config.difficulty import LEVELS
from mazeprint.layout.decor.banner import band_words
from mazeprint.layout.decor.paints import paints_of
from mazeprint.layout.items import Item
from mazeprint.layout.maze.floor import draw_floor
from mazeprint.layout.maze.glints import draw_glints
from mazeprint.layout.maze.ground import draw_ground
from mazeprint.layout.maze.key import draw_solution
from mazeprint.layout.maze.walls import draw_walls, frame_in
from mazeprint.layout.pages.context import PageContext
from mazeprint.layout.theme import Theme
from mazeprint.layout.typesetting import Align
from mazeprint.maze.roads.paving import paved
from mazeprint.puzzles.order import Order
from mazeprint.puzzles.puzzle import ScoredMaze
from mazeprint.support.direction import has_right_to_left
from mazeprint.support.geometry import Box

_SMALLEST_ORNAMENT = 40  # Points each way.
_ORNAMENT_WALL = 0.13  # Of a corridor.


def band_title(title: str, head: Box, theme: Theme) -> list[Item]:
    """For a text that stands in full elsewhere, so a long one can be left out."""
    block = band_words(title, head, theme)
    return block.beside(head, "centre") if block else []


def page_heading(title: str, context: PageContext) -> tuple[list[Item], Box]:
    """Also returns the part of the body that is left."""
    theme, body = context.theme, context.body
    if context.head and (items := band_title(title, context.head, theme)):
        return items, body.inset(top=0.5 * theme.em)
    block = theme.pen("page_heading").fit(title, body.width)
    items = block.place(body, "right" if has_right_to_left(title) else "left")
    return items, body.inset(top=block.height + 0.5 * theme.em)


def footer(context: PageContext, name: str = "") -> list[Item]:
    """The page number at the outer edge, and beside it, if it fits, the name of this part."""
    theme, box = context.theme, context.content
    if not theme.style.page_numbers:
        return []
    if theme.decor and theme.decor.frame.bottom:
        return _footer_on_the_ground(context, name.replace("\n", " "))
    number = theme.pen("page_number").fit(str(context.page.number), box.width)
    row, taken = box.inset(top=box.height - number.height), number.width + theme.em
    pen, name = theme.pen("running_title"), name.replace("\n", " ")
    words = pen.fit(name if pen.width(name) <= box.width - taken else "", box.width)
    outer: Align = "right" if context.page.is_right_hand else "left"
    return number.place(row, outer) + words.place(row.inset(**{outer: taken}), outer)


def _footer_on_the_ground(context: PageContext, name: str) -> list[Item]:
    """The number in the middle."""
    theme, box, paints = context.theme, context.content, paints_of(context.theme)
    color = paints.on(paints.ground)
    number = theme.pen("page_number", color=color).fit(str(context.page.number), box.width)
    row, pen = box.inset(top=box.height - number.height), theme.pen("maze_reference", color=color)
    fits = pen.width(name) <= (box.width - number.width) / 2 - theme.em
    outer: Align = "right" if context.page.is_right_hand else "left"
    return number.place(row) + pen.fit(name if fits else "", box.width).beside(row, outer)


def draw_ornament(scored: ScoredMaze | None, area: Box, theme: Theme) -> list[Item]:
    if scored is None or min(area.width, area.height) < _SMALLEST_ORNAMENT:
        return []
    has_roads = theme.style.ways == PATHS and not scored.maze.is_blocked
    maze = paved(scored.maze) if has_roads or len(scored.maze.under) else scored.maze
    frame = frame_in(maze.box, area)
    # A line would hide the picture, which is ornament enough.
    under = draw_ground(maze, frame, theme, theme.style.color)
    under = under or draw_solution(maze, frame, theme, color=theme.highlight)
    walls = draw_walls(maze, frame, theme, theme.line(_ORNAMENT_WALL * frame.scale))
    return draw_floor(maze, frame, theme) + under + walls + draw_glints(maze, frame, theme)


def maze_range(orders: Sequence[Order], theme: Theme) -> str:
    first, last = orders[0].shown, orders[-1].shown
    if first == last:
        return theme.say("maze", number=first)
    return theme.say("maze_range", first=first, last=last)


def level_range(orders: Sequence[Order], theme: Theme) -> str:
    """Empty where levels are not printed, or not known before the mazes are made."""
    known = {order.task.level for order in orders if not order.spec.difficulty.is_open}
    if theme.book.pupils or not (theme.style.levels and known):
        return ""
    levels = sorted(known, key=LEVELS.index)
    return " – ".join(map(theme.say, dict.fromkeys([levels[0], levels[-1]])))
