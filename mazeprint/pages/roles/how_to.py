"""The how-to page: the rules, and a solved example of each sort of puzzle in the book."""

import math
from collections.abc import Sequence
from functools import partial

from mazeprint.book.decorations import Decoration, example, example_orders
from mazeprint.config.book import Book
from mazeprint.drawing import rows_and_columns as rc
from mazeprint.drawing.items import DrawnPage, Item
from mazeprint.drawing.look import Look
from mazeprint.pages.plan import PagePlan
from mazeprint.pages.puzzle.slot import worked_example
from mazeprint.pages.roles import context as parts
from mazeprint.pages.roles.context import PageContext
from mazeprint.pages.slots import slots
from mazeprint.puzzles.puzzle import Order, puzzle_of
from mazeprint.support.geometry import Box

_HEIGHT_FOR_FOUR_EXAMPLES = 28  # Ems.
_HEIGHT_FOR_MORE_EXAMPLES = 40  # Ems.
_LEFT_BY_A_THEME = 0.82  # Of the page's height.
# Examples with rules to a page, by the least side in ems of a square that is as large as it.
_WITH_RULES = {4: 33, 2: 24, 1: 0}


def how_to_decorations(page: PagePlan, book: Book) -> list[Decoration]:
    """Ask for an example maze of each sort of puzzle in the book."""
    return list(map(example, _examples_on(page, book)))


def how_to_page_count(page: PagePlan, book: Book, rows: int) -> int:
    """Return how many pages the examples take. Only a book with rules gets more than one."""
    if not any(order.has_a_rule for order in page.orders):
        return 1
    return math.ceil(len(example_orders(page.orders, book.labels)) / _most_with_rules(book))


def _most_with_rules(book: Book) -> int:
    """Return how many examples with rules a page holds, by a guess at its space."""
    page, style = book.config.page, book.style
    width, height = (side - 2 * max(page.margin, book.printer.margin) for side in page.sides)
    height *= _LEFT_BY_A_THEME if book.theme else 1
    side = math.sqrt(max(0, width * height)) / max(style.text_size, style.smallest_text)
    return next(count for count, least in _WITH_RULES.items() if side >= least)


def _examples_on(page: PagePlan, book: Book) -> list[Order]:
    """Return the orders for this page's share of the examples. Later pages have any extra ones."""
    orders, pages = example_orders(page.orders, book.labels), how_to_page_count(page, book, 0)
    first, last = (len(orders) * part // pages for part in (page.part, page.part + 1))
    return orders[first:last]


def draw_how_to(context: PageContext) -> DrawnPage:
    look, title = context.look, context.look.say("how_to")
    is_first = context.page.part == 0
    words = _how_to_rules(context) if is_first else ""
    rules = rc.Text(look.pen("rules"), words, 5, "labels", context.text_align)
    page = rc.Column(
        parts.page_heading(title, context),
        rc.Padded(rules, bottom=1.5 * look.em * is_first),
        rc.Area(partial(_draw_examples, context)),
        parts.footer(context),
    )
    return DrawnPage(page.draw(context.body), bookmarks=[(0, title)] if is_first else [])


def _how_to_rules(context: PageContext) -> str:
    """Return the rules that suit the book's mazes, or "" if each example states its own."""
    label = "road_rules" if all(order.has_roads for order in context.page.orders) else "rules"
    if not any(order.has_dead_ends for order in context.page.orders):
        label = "on_roads"
    has_own_rules = not any(order.drawer.has_walls for order in context.page.orders)
    return "" if has_own_rules else context.look.say(label)


def _draw_examples(context: PageContext, area: Box) -> list[Item]:
    """Draw the solved examples: all in a book with rules, and else as many as fit."""
    look, labels, items = context.look, context.book.labels, list[Item]()
    orders = _examples_on(context.page, context.book)
    count = len(orders)
    if not any(order.has_a_rule for order in context.page.orders):
        count = count if area.height > _HEIGHT_FOR_FOUR_EXAMPLES * look.em else 1
        count = count if area.height >= _HEIGHT_FOR_MORE_EXAMPLES * look.em else min(count, 4)
    elif count == 2:  # Side by side, or their rules would leave the mazes little height.
        spare = max(0, area.height - area.width + 1)
        area = area.inset(top=spare / 3, bottom=2 * spare / 3)
    boxes, zoomed = _example_slots(area, count, look)
    for order, slot in zip(orders, boxes, strict=False):
        if scored := context.decorations[example(order)]:
            items += worked_example(puzzle_of(order, scored, labels), slot, context.book, zoomed)
    return items


def _example_slots(area: Box, count: int, look: Look) -> tuple[Sequence[Box], Look]:
    """Return a box for each of so many examples, and the look zoomed to suit their size."""
    if count == 1 and look.theme:
        return slots(area.inset_by_share(left=0.08, right=0.08, bottom=0.03), 1, look)
    if count == 1:
        return slots(area.inset_by_share(left=0.1, top=0.04, right=0.1, bottom=0.16), 1, look)
    if count % 2:  # The last stands in the middle of its row.
        (*others, last, spare), look = slots(area, count + 1, look)
        return [*others, Box(last.left, last.top, spare.right, last.bottom)], look
    return slots(area, count, look)
