"""Draws the cover: its layout's background, and on it the back, the spine and the front."""

from dataclasses import replace

from mazeprint.config.book import Book
from mazeprint.config.values import Size
from mazeprint.layout.cover import back
from mazeprint.layout.cover.barcode import draw_barcode_box, has_barcode
from mazeprint.layout.cover.classic import PATTERN_ROWS
from mazeprint.layout.cover.easel import Easel, filled
from mazeprint.layout.cover.layouts import Layout, layout_of
from mazeprint.layout.cover.sheet import panels_of
from mazeprint.layout.cover.spine import draw_spine
from mazeprint.layout.items import DrawnPage, Item, Picture
from mazeprint.layout.pages.context import PageContext
from mazeprint.layout.plan import PagePlan
from mazeprint.puzzles.decorations import Decoration, backdrop

_DISPLAY_MARGIN = 40  # Points.
_HIGH_GROUND = 0.3  # Of the height.


def decorations(page: PagePlan, book: Book) -> list[Decoration]:
    width, height = page.size
    columns = int(width / (height / PATTERN_ROWS))
    return [backdrop(Size(columns + 3, PATTERN_ROWS + 2), book.volume_seed)]


def easel_for(context: PageContext) -> Easel:
    book, layout = context.book, layout_of(context.book)
    (wanted,) = decorations(context.page, book)
    pattern, panels = context.decorations[wanted], panels_of(book, context.page.size)
    assert pattern
    theme = context.theme.for_display(panels.front.shrunk(_DISPLAY_MARGIN))
    theme = replace(theme, is_cover=True, cover_font=layout.font)
    return Easel(context, theme, panels, pattern.maze)


def draw(context: PageContext) -> DrawnPage:
    book, layout, easel = context.book, layout_of(context.book), easel_for(context)
    if book.config.cover.wrap:
        barcode = draw_barcode_box(book) if has_barcode(book) else []
        return DrawnPage(_wrapped(easel, layout) + barcode)
    behind = layout.back(easel) + draw_barcode_box(book) + _spine(easel, layout)
    return DrawnPage(layout.background(easel) + _front(easel, layout) + behind)


def draw_front(easel: Easel) -> DrawnPage:
    """In its place on the sheet, with no words on the back."""
    layout = layout_of(easel.book)
    if easel.book.config.cover.wrap:
        return DrawnPage(_own_art("wrap", easel, layout))
    return DrawnPage(layout.background(easel) + _front(easel, layout))


def _front(easel: Easel, layout: Layout) -> list[Item]:
    return (
        _own_art("front", easel, layout) if easel.book.config.cover.front else layout.front(easel)
    )


def _own_art(key: str, easel: Easel, layout: Layout) -> list[Item]:
    cover = easel.book.config.cover
    art = Picture(easel.panels.own_art[key], getattr(cover, key), easel.color, fills=True)
    return [art, *layout.over_art(easel)] if cover.text else [art]


def _wrapped(easel: Easel, layout: Layout) -> list[Item]:
    items, panels = _own_art("wrap", easel, layout), easel.panels
    if not easel.book.config.cover.text:
        return items
    if words := _spine(easel, layout):  # They are too small for an outline, so they get a ground.
        strip = replace(panels.sheet, left=panels.spine.left, right=panels.spine.right)
        items += [filled(strip, easel.color), *words]
    return items + back.over_own_art(easel)


def _spine(easel: Easel, layout: Layout) -> list[Item]:
    if len(easel.context.plan.main) < easel.book.printer.cover.spine_text_from:
        return []
    above = layout.ground if layout.ground < _HIGH_GROUND else 0  # So that they are centred.
    panel = easel.panels.spine.inset_by_share(top=above, bottom=layout.ground)
    return draw_spine(easel, panel, layout.spine_color(easel))
