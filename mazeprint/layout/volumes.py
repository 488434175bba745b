"""Planned pages and their mazes to drawn pages."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from mazeprint.config.book import Book
from mazeprint.layout.items import DrawnPage, Volume
from mazeprint.layout.pages.context import PageContext
from mazeprint.layout.pages.roles import ROLES
from mazeprint.layout.plan import BookPlan, PagePlan
from mazeprint.layout.theme import Theme
from mazeprint.puzzles.decorations import Decoration, Decorations
from mazeprint.puzzles.order import Order
from mazeprint.puzzles.puzzle import Puzzle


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
        with theme.book.blaming(page.section):
            return ROLES[page.role].draw(PageContext(page, plan, theme, puzzles, decorations))

    by_volume = groupby(pages, lambda page: (page.volume, page.size))
    return [
        Volume(name, width, height, list(map(draw, own)))
        for (name, (width, height)), own in by_volume
    ]
