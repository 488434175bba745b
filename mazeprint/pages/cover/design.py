"""Draws the cover in one of its layouts: a background, and on it the back, spine and front."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from mazeprint.book.decorations import Decoration, backdrop
from mazeprint.config.book import Book
from mazeprint.config.values import Color, Size
from mazeprint.drawing.items import DrawnPage, Item, Picture
from mazeprint.pages.cover import back, classic, playful, quiet
from mazeprint.pages.cover.context import CoverContext
from mazeprint.pages.cover.sheet import cover_panels, draw_barcode_box, fill_box, has_barcode
from mazeprint.pages.cover.text import draw_spine
from mazeprint.pages.plan import PagePlan
from mazeprint.pages.roles.context import PageContext

_DISPLAY_MARGIN = 40  # Points.
_HIGH_GROUND = 0.3  # Of the height.

_Painter = Callable[[CoverContext], list[Item]]


class Layout(NamedTuple):
    """One design of cover: the functions that draw its parts."""

    background: _Painter  # Of the whole sheet.
    front: _Painter
    back: _Painter
    font: str | None = None  # For the title, where neither the theme nor the style names one.
    spine_color: Callable[[CoverContext], Color] = lambda context: context.text_color
    over_art: _Painter = quiet.on_plates  # The front's words, where the user's art fills it.
    ground: float = 0  # The share of the height, at the foot, that the spine's words keep off.


def _playful(
    background: _Painter, middle: playful.Middle, characters: int, ground: float
) -> Layout:
    """Return a children's layout with this background and this picture in its middle."""
    front = partial(playful.front, middle, characters)
    words = partial(playful.front, None, 0)
    return Layout(background, front, back.playful, "luckiest-guy", over_art=words, ground=ground)


LAYOUTS = {
    "classic": Layout(classic.background, classic.front, classic.back, None, classic.text_color),
    "burst": _playful(playful.rays, playful.on_a_disc, characters=4, ground=0.25),
    "scene": _playful(playful.landscape, playful.standing_free, characters=4, ground=0.42),
    "cards": _playful(playful.maze_pattern, playful.on_cards, characters=2, ground=0.25),
    "elegant": Layout(quiet.framed, quiet.elegant, back.quiet, "playfair-display"),
    "bold": Layout(CoverContext.plain_background, quiet.bold, back.quiet),
}


def _layout_of(book: Book) -> Layout:
    """Return the layout that the config names, or else the theme's, or else the classic one."""
    usual = book.theme.cover.layout if book.theme else "classic"
    return LAYOUTS[book.config.cover.layout or usual]


def cover_decorations(page: PagePlan, book: Book) -> list[Decoration]:
    """Ask for the maze whose walls make a pattern across the whole sheet."""
    width, height = page.size
    columns = int(width / (height / classic.PATTERN_ROWS))
    return [backdrop(Size(columns + 3, classic.PATTERN_ROWS + 2), book.volume_seed)]


def cover_context(context: PageContext) -> CoverContext:
    book, layout = context.book, _layout_of(context.book)
    (wanted,) = cover_decorations(context.page, book)
    pattern, panels = context.decorations[wanted], cover_panels(book, context.page.size)
    assert pattern
    look = context.look.for_display(panels.front.shrunk(_DISPLAY_MARGIN))
    look = replace(look, is_cover=True, cover_font=layout.font)
    return CoverContext(context, look, panels, pattern.maze)


def draw_cover(page_context: PageContext) -> DrawnPage:
    """Draw the whole cover: back, spine and front on one sheet."""
    context = cover_context(page_context)
    book, layout = page_context.book, _layout_of(page_context.book)
    if book.config.cover.wrap:
        barcode = draw_barcode_box(book) if has_barcode(book) else []
        return DrawnPage(draw_front(context) + _wrap_spine_and_back(context, layout) + barcode)
    behind = layout.back(context) + draw_barcode_box(book) + _spine(context, layout)
    return DrawnPage(draw_front(context) + behind)


def draw_front(context: CoverContext) -> list[Item]:
    """Draw the background and the front: the user's own art if there is any, or the layout's."""
    cover, layout = context.book.config.cover, _layout_of(context.book)
    if cover.wrap:
        return _own_art("wrap", context, layout)
    if cover.front:
        return layout.background(context) + _own_art("front", context, layout)
    return layout.background(context) + layout.front(context)


def _own_art(key: str, context: CoverContext, layout: Layout) -> list[Item]:
    """Draw the user's `front` or `wrap` picture, with the front's words if they are wanted."""
    cover = context.book.config.cover
    art = Picture(context.panels.own_art[key], getattr(cover, key), context.color, fills=True)
    return [art, *layout.over_art(context)] if cover.text else [art]


def _wrap_spine_and_back(context: CoverContext, layout: Layout) -> list[Item]:
    """Draw the spine's and the back's words over the user's picture, if they are wanted."""
    items, panels = list[Item](), context.panels
    if not context.book.config.cover.text:
        return []
    if words := _spine(context, layout):  # They are too small for an outline, so they get a ground.
        strip = replace(panels.sheet, left=panels.spine.left, right=panels.spine.right)
        items += [fill_box(strip, context.color), *words]
    return items + back.over_own_art(context)


def _spine(context: CoverContext, layout: Layout) -> list[Item]:
    """Draw the spine's words, unless the book is too thin for the printer to allow them."""
    if len(context.page_context.plan.main) < context.book.printer.cover.spine_text_from:
        return []
    above = layout.ground if layout.ground < _HIGH_GROUND else 0  # So that they are centred.
    panel = context.panels.spine.inset_by_share(top=above, bottom=layout.ground)
    return draw_spine(context, panel, layout.spine_color(context))
