"""Planned pages and their mazes to drawn pages."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from mazeprint.book.decorations import Decoration, Decorations
from mazeprint.config.book import Book
from mazeprint.config.printer import Bleed
from mazeprint.drawing.items import DrawnPage, PrintFile
from mazeprint.drawing.look import Look
from mazeprint.pages.black_type import with_black_type
from mazeprint.pages.listed_pages import blaming_entry
from mazeprint.pages.plan import BookPlan, PagePlan
from mazeprint.pages.roles.context import PageContext
from mazeprint.pages.roles.table import ROLES
from mazeprint.pages.theme.background import add_theme
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.support.geometry import Box


def orders_drawn_on(page: PagePlan) -> tuple[Order, ...]:
    """The orders whose mazes must be made before this page can be drawn."""
    return page.orders if ROLES[page.role].draws_puzzles else ()


def decorations_on(pages: Iterable[PagePlan], book: Book) -> list[Decoration]:
    wanted: list[Decoration] = []
    for page in pages:
        with book.reporting_refusals(page.section):
            wanted += ROLES[page.role].decorations(page, book)
    return list(dict.fromkeys(wanted))


def lay_out(
    pages: Iterable[PagePlan],
    plan: BookPlan,
    look: Look,
    puzzles: Mapping[int, Puzzle],
    decorations: Decorations,
) -> list[PrintFile]:
    """Draws these pages of the plan. None depends on which others are drawn."""

    def draw(page: PagePlan) -> DrawnPage:
        themes = list(map(look.for_section, page.styled_by))
        role, context = ROLES[page.role], PageContext(page, plan, themes[0], puzzles, decorations)
        with look.book.reporting_refusals(page.section), blaming_entry(page, look.book):
            drawn = role.draw(context)
        if page.title and not page.part:
            drawn.bookmarks.append((0, page.title))
        if themes[0].theme and role.shows_theme(context):
            add_theme(drawn, page, plan, themes[0])
        drawn.in_color = page.print_file == "cover" or any(each.book.in_color for each in themes)
        drawn.trim = _trim(page, look.book)
        return with_black_type(drawn, look.book.printer.black_type)

    by_print_file = groupby(pages, lambda page: (page.print_file, page.size))
    return [
        PrintFile(name, *_bleed(name, look.book).around(size), list(map(draw, own)))
        for (name, size), own in by_print_file
    ]


def _bleed(print_file: str, book: Book) -> Bleed:
    """The cover's is a part of its planned size."""
    return Bleed() if print_file == "cover" else book.bleed


def _trim(page: PagePlan, book: Book) -> Box | None:
    bleed, (width, height) = _bleed(page.print_file, book), page.size
    left, _ = bleed.sides(page.number)
    return Box(left, bleed.outer, left + width, bleed.outer + height) if bleed.outer else None
