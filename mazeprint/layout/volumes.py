"""Planned pages and their mazes to drawn pages."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from mazeprint.config.book import Book
from mazeprint.config.printer import Bleed
from mazeprint.layout.black_type import with_black_type
from mazeprint.layout.decor.dressing import dress
from mazeprint.layout.items import DrawnPage, Volume
from mazeprint.layout.listed_pages import blaming_entry
from mazeprint.layout.pages.context import PageContext
from mazeprint.layout.pages.roles import ROLES
from mazeprint.layout.plan import BookPlan, PagePlan
from mazeprint.layout.theme import Theme
from mazeprint.puzzles.decorations import Decoration, Decorations
from mazeprint.puzzles.order import Order
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.geometry import Box


def orders_drawn_on(page: PagePlan) -> tuple[Order, ...]:
    """The orders whose mazes must be made before this page can be drawn."""
    return page.orders if ROLES[page.role].draws_puzzles else ()


def decorations_on(pages: Iterable[PagePlan], book: Book) -> list[Decoration]:
    wanted: list[Decoration] = []
    for page in pages:
        with book.blaming(page.section):
            wanted += ROLES[page.role].decorations(page, book)
    return list(dict.fromkeys(wanted))


def lay_out(
    pages: Iterable[PagePlan],
    plan: BookPlan,
    theme: Theme,
    puzzles: Mapping[int, Puzzle],
    decorations: Decorations,
) -> list[Volume]:
    """Draws these pages of the plan. None depends on which others are drawn."""

    def draw(page: PagePlan) -> DrawnPage:
        themes = list(map(theme.for_section, page.styled_by))
        role, context = ROLES[page.role], PageContext(page, plan, themes[0], puzzles, decorations)
        with theme.book.blaming(page.section), blaming_entry(page, theme.book):
            drawn = role.draw(context)
        if page.title and not page.part:
            drawn.bookmarks.append((0, page.title))
        if themes[0].decor and role.is_dressed(context):
            dress(drawn, page, plan, themes[0])
        drawn.in_color = page.volume == "cover" or any(each.book.in_color for each in themes)
        drawn.trim = _trim(page, theme.book)
        return with_black_type(drawn, theme.book.printer.black_type)

    by_volume = groupby(pages, lambda page: (page.volume, page.size))
    return [
        Volume(name, *_bleed(name, theme.book).around(size), list(map(draw, own)))
        for (name, size), own in by_volume
    ]


def _bleed(volume: str, book: Book) -> Bleed:
    """The cover's is a part of its planned size."""
    return Bleed() if volume == "cover" else book.bleed


def _trim(page: PagePlan, book: Book) -> Box | None:
    bleed, (width, height) = _bleed(page.volume, book), page.size
    left, _ = bleed.sides(page.number)
    return Box(left, bleed.outer, left + width, bleed.outer + height) if bleed.outer else None
