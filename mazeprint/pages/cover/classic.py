"""The classic cover: a pattern of walls, a plain title and a maze cut out of paper."""

from dataclasses import replace

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color, luminance
from mazeprint.drawing.colors import READABLE_IF_LARGE, readable_on, tint
from mazeprint.drawing.items import WHITE, Drawing, Frame, Item, Picture
from mazeprint.drawing.typesetting import Pen, stacked
from mazeprint.pages.cover.badges import draw_badge
from mazeprint.pages.cover.context import CoverContext
from mazeprint.pages.cover.figures import cut_out, hero
from mazeprint.pages.cover.passage import passage_in
from mazeprint.pages.cover.sheet import art_area, barcode_area
from mazeprint.pages.cover.wording import badges, subtitle
from mazeprint.pages.theme.forms import disc, together
from mazeprint.support.errors import Refusal
from mazeprint.support.geometry import Box

_DARK = 0.62  # The luminance below which type is white.

PATTERN_ROWS = 13  # That show. The maze is larger, so that its outline does not.
_PATTERN_ON_DARK, _PATTERN_ON_LIGHT = 0.94, 0.7  # Tints of the background.
_PATTERN_WALL, _PATTERN_ROUNDING = 0.2, 0.4  # Of a cell.

_FRONT_SIDES, _FRONT_TOP, _BACK_MARGIN = 0.07, 0.045, 0.11  # Of the panel.
_SHRINK_STEPS, _TITLE_SHRINKS = 12, 0.9
_BADGE = 112  # Units.
_ABOVE_BLURB = 0.35  # Of the room that it leaves.
_THUMBNAIL_HEIGHT, _THUMBNAIL_FILL = 0.3, 0.88  # Of the back's text, and of a thumbnail's square.


def lettering(context: CoverContext) -> Color:
    usual = WHITE if luminance(context.color) < _DARK else BLACK
    return readable_on(context.color, usual, least=READABLE_IF_LARGE)


def background(context: CoverContext) -> list[Item]:
    sheet, maze = context.panels.sheet, context.pattern
    cell = sheet.height / PATTERN_ROWS
    frame = Frame(sheet.centre - maze.box.centre * cell, cell)
    color = tint(
        context.color, _PATTERN_ON_DARK if lettering(context) == WHITE else _PATTERN_ON_LIGHT
    )
    walls = Drawing(maze.walls, frame, color, cell * _PATTERN_WALL, rounding=_PATTERN_ROUNDING)
    return [*context.plain_background(), walls]


def front(context: CoverContext) -> list[Item]:
    panel, config = context.panels.front, context.book.config
    art, em = art_area(panel), context.look.em
    side = max(context.safe, panel.width * _FRONT_SIDES)
    top = panel.top + max(context.safe, panel.height * _FRONT_TOP)
    head = Box(panel.left + side, top, panel.right - side, art.top - 1.5 * em)
    foot = Box(head.left, art.bottom + em, head.right, panel.bottom - context.safe)
    items = _titles(head, context)
    author = _pen("cover_author", context).fit(config.author, foot.width, 1, "author")
    items += author.beside(foot, "centre")
    seals, radius = badges(context, counts_by_itself=False), _BADGE * context.unit / 2
    left, right = head.left + radius, head.right - radius
    upper, lower = 1j * (art.top + radius - em), 1j * (art.bottom - radius + em)
    places = [left + upper, right + upper, right + lower][: len(seals)]
    if config.cover.image:
        items.append(Picture(art, config.cover.image, context.color))
    else:
        items += hero(context, art, together(disc(place, radius) for place in places))
    for text, place in zip(seals, places, strict=True):
        box = Box.around(place, 2 * radius, 2 * radius)
        items += draw_badge(text, box, context.paints.accent, context)
    return items


def _titles(box: Box, context: CoverContext) -> list[Item]:
    """As large as fits. The subtitle is small already, so it gives way more slowly."""
    book = context.book
    for scale in (_TITLE_SHRINKS**n for n in range(_SHRINK_STEPS)):
        title = _pen("cover_title", context, scale).fit(book.title, box.width, 2, "title")
        pen = _pen("cover_subtitle", context, scale**0.5)
        below = pen.fit(subtitle(book), box.width, 2, "subtitle")
        if (spare := box.height - title.height - below.height) >= 0:
            items, _ = stacked([title, below], box.inset(top=spare / 2), gap=0)
            return items
    raise Refusal("title", "with its subtitle, it is too long for the cover. Shorten one.")


def back(context: CoverContext) -> list[Item]:
    panel, book, em, color = context.panels.back, context.book, context.look.em, lettering(context)
    mazes = context.puzzles[1:]
    text = panel.shrunk(max(context.safe, panel.width * _BACK_MARGIN))
    text = replace(text, bottom=min(text.bottom, barcode_area(book).top - 2 * em))
    side = min(text.width / 3, text.height * _THUMBNAIL_HEIGHT) if mazes else 0
    heading = _pen("back_title", context).fit(book.title, text.width, 2, "title")
    space = text.height - heading.height - side - 3 * em
    words = book.config.cover.blurb or book.config.subtitle
    blurb = passage_in(words, text.width, space, context.look, color)
    below = text.inset(top=(space - blurb.height) * _ABOVE_BLURB)
    items, rest = stacked([heading], below, gap=1.5 * em)
    if words:
        items += blurb.place(rest, color)
        rest = rest.inset(top=blurb.height + 1.5 * em)
    for n, puzzle in enumerate(mazes):
        centre, filled = rest.centre + (n - (len(mazes) - 1) / 2) * side, side * _THUMBNAIL_FILL
        items += cut_out(puzzle, Box.around(centre, filled, filled), context)
    return items


def _pen(style: str, context: CoverContext, scale: float = 1) -> Pen:
    return context.look.pen(style, scale=scale, color=lettering(context))
