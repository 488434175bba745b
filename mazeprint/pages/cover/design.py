"""Draws the cover: its layout's background, and on it the back, the spine and the front."""

from dataclasses import replace

from mazeprint.book.decorations import Decoration, backdrop
from mazeprint.config.book import Book
from mazeprint.config.values import Size
from mazeprint.drawing.items import DrawnPage, Item, Picture
from mazeprint.pages.cover import back
from mazeprint.pages.cover.barcode import draw_barcode_box, has_barcode
from mazeprint.pages.cover.classic import PATTERN_ROWS
from mazeprint.pages.cover.context import CoverContext, filled
from mazeprint.pages.cover.layouts import Layout, layout_of
from mazeprint.pages.cover.sheet import panels_of
from mazeprint.pages.cover.spine import draw_spine
from mazeprint.pages.plan import PagePlan
from mazeprint.pages.roles.context import PageContext

_DISPLAY_MARGIN = 40  # Points.
_HIGH_GROUND = 0.3  # Of the height.


def decorations(page: PagePlan, book: Book) -> list[Decoration]:
    width, height = page.size
    columns = int(width / (height / PATTERN_ROWS))
    return [backdrop(Size(columns + 3, PATTERN_ROWS + 2), book.volume_seed)]


def cover_context(context: PageContext) -> CoverContext:
    book, layout = context.book, layout_of(context.book)
    (wanted,) = decorations(context.page, book)
    pattern, panels = context.decorations[wanted], panels_of(book, context.page.size)
    assert pattern
    look = context.look.for_display(panels.front.shrunk(_DISPLAY_MARGIN))
    look = replace(look, is_cover=True, cover_font=layout.font)
    return CoverContext(context, look, panels, pattern.maze)


def draw(page_context: PageContext) -> DrawnPage:
    context = cover_context(page_context)
    book, layout = page_context.book, layout_of(page_context.book)
    if book.config.cover.wrap:
        barcode = draw_barcode_box(book) if has_barcode(book) else []
        return DrawnPage(_wrapped(context, layout) + barcode)
    behind = layout.back(context) + draw_barcode_box(book) + _spine(context, layout)
    return DrawnPage(layout.background(context) + _front(context, layout) + behind)


def draw_front(context: CoverContext) -> DrawnPage:
    """In its place on the sheet, with no words on the back."""
    layout = layout_of(context.book)
    if context.book.config.cover.wrap:
        return DrawnPage(_own_art("wrap", context, layout))
    return DrawnPage(layout.background(context) + _front(context, layout))


def _front(context: CoverContext, layout: Layout) -> list[Item]:
    return (
        _own_art("front", context, layout)
        if context.book.config.cover.front
        else layout.front(context)
    )


def _own_art(key: str, context: CoverContext, layout: Layout) -> list[Item]:
    cover = context.book.config.cover
    art = Picture(context.panels.own_art[key], getattr(cover, key), context.color, fills=True)
    return [art, *layout.over_art(context)] if cover.text else [art]


def _wrapped(context: CoverContext, layout: Layout) -> list[Item]:
    items, panels = _own_art("wrap", context, layout), context.panels
    if not context.book.config.cover.text:
        return items
    if words := _spine(context, layout):  # They are too small for an outline, so they get a ground.
        strip = replace(panels.sheet, left=panels.spine.left, right=panels.spine.right)
        items += [filled(strip, context.color), *words]
    return items + back.over_own_art(context)


def _spine(context: CoverContext, layout: Layout) -> list[Item]:
    if len(context.page_context.plan.main) < context.book.printer.cover.spine_text_from:
        return []
    above = layout.ground if layout.ground < _HIGH_GROUND else 0  # So that they are centred.
    panel = context.panels.spine.inset_by_share(top=above, bottom=layout.ground)
    return draw_spine(context, panel, layout.spine_color(context))
