"""Draws planned pages with their mazes, and finishes them for the printer."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain, groupby

import numpy as np

from mazeprint.book.decorations import Decoration, Decorations
from mazeprint.config.book import Book
from mazeprint.config.design import BLACK
from mazeprint.config.printer import Bleed
from mazeprint.config.values import Color
from mazeprint.drawing.colors import contrast
from mazeprint.drawing.items import WHITE, Disc, Drawing, DrawnPage, Item, PrintFile, TextLine
from mazeprint.drawing.look import Look
from mazeprint.pages.plan import BookPlan, PagePlan
from mazeprint.pages.planning import reporting_at_entry
from mazeprint.pages.roles.context import PageContext
from mazeprint.pages.roles.table import ROLES
from mazeprint.pages.theme.background import add_theme
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.support.geometry import Box

_LEAST_FOR_WHITE = 2  # A ratio of contrast with the background.
_DECIMALS = 2  # Of a size. A PDF rounds it, so one a hair over the limit counts as on it.


def orders_drawn_on(page: PagePlan) -> tuple[Order, ...]:
    """Return the orders whose mazes must be made before this page can be drawn."""
    return page.orders if ROLES[page.role].draws_puzzles else ()


def orders_named_on(page: PagePlan, plan: BookPlan) -> list[Order]:
    """Return the orders whose levels this page prints, and which only their mazes can settle."""
    if not (ROLES[page.role].names_levels and plan.book.in_section(page.section).style.levels):
        return []
    orders = page.orders if page.section is not None else chain(*plan.parts.values())
    return [order for order in orders if order.scale and not (order.is_locked or order.pupil)]


def decorations_on(pages: Iterable[PagePlan], book: Book) -> list[Decoration]:
    """Return the mazes that these pages need as ornaments or examples, each once."""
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
    """Draw these pages of the plan, grouped by PDF. None depends on which others are drawn."""
    book = plan.book

    def bleed_of(print_file: str) -> Bleed:
        """Return the bleed to add around this PDF's pages. A cover's size already includes it."""
        return Bleed() if print_file == "cover" else book.bleed

    def draw(page: PagePlan) -> DrawnPage:
        """Draw one page by its role, and add its bookmark, its theme and its trim."""
        looks = list(map(look.for_section, page.styled_by))
        role, context = ROLES[page.role], PageContext(page, plan, looks[0], puzzles, decorations)
        with book.reporting_refusals(page.section), reporting_at_entry(page, book):
            drawn = role.draw(context)
        if page.title and not page.part:
            drawn.bookmarks.append((0, page.title))
        if looks[0].theme and role.shows_theme(context):
            add_theme(drawn, page, plan, looks[0])
        drawn.in_color = page.print_file == "cover" or any(each.styling.in_color for each in looks)
        if (bleed := bleed_of(page.print_file)).outer:
            (width, height), (left, _) = page.size, bleed.left_and_right(page.number)
            drawn.trim = Box(left, bleed.outer, left + width, bleed.outer + height)
        return with_black_type(drawn, book.printer.black_type)

    by_print_file = groupby(pages, lambda page: (page.print_file, page.size))
    return [
        PrintFile(name, *bleed_of(name).added_to_trim(size), list(map(draw, own)))
        for (name, size), own in by_print_file
    ]


def with_black_type(page: DrawnPage, largest: float) -> DrawnPage:
    """Return the page with its coloured type up to this size in black, since a press may blur it.
    Type that was paler than its background turns white, so that none loses contrast."""
    if not (largest and page.in_color):
        return page
    items: list[Item] = []
    for item in page.items:
        if isinstance(item, TextLine) and _is_small_and_colored(item, largest):
            behind = _color_at(_middle_of_text(item), [*page.background, *page.scenery, *items])
            is_paler = contrast(item.color, BLACK) > contrast(behind, BLACK)
            # On nearly white paper a yellow may be the paler, and white would vanish.
            shows_in_white = contrast(WHITE, behind) >= _LEAST_FOR_WHITE
            item = replace(item, color=WHITE if is_paler and shows_in_white else BLACK)
        items.append(item)
    return replace(page, items=items)


def _is_small_and_colored(line: TextLine, largest: float) -> bool:
    return round(line.size, _DECIMALS) <= largest and len(set(line.color)) > 1


def _middle_of_text(line: TextLine) -> complex:
    half = complex(line.face.width(line.text, 1), -line.face.metrics.cap_height) * line.size / 2
    return line.at + (half * 1j if line.turned else half)


def _color_at(point: complex, items: list[Item]) -> Color:
    """Return the topmost fill at this point, or the paper's white."""
    for item in reversed(items):
        if isinstance(item, Disc) and item.fill and abs(point - item.centre) <= item.radius:
            return item.fill
        if isinstance(item, Drawing) and item.fill and _covers(item, point):
            return item.fill
    return WHITE


def _covers(drawing: Drawing, point: complex) -> bool:
    """Whether an odd number of its rings go round the point, since one in another is a hole."""
    own = (point - drawing.frame.origin) / drawing.frame.scale
    around = (ring - own for ring in drawing.lines)
    turns = (np.angle(np.roll(ring, -1) * ring.conj()).sum() for ring in around)
    return sum(bool(abs(turn) > np.pi) for turn in turns) % 2 == 1
