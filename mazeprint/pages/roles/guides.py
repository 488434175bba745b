"""The pages that guide the reader: how to play, and the table of contents."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from mazeprint.book.decorations import Decoration, example, example_orders
from mazeprint.config.book import Book
from mazeprint.drawing.items import DrawnPage, Item, Link
from mazeprint.drawing.look import Look
from mazeprint.drawing.rows_and_columns import (
    Area,
    Column,
    Fixed,
    Label,
    Layers,
    Padded,
    Part,
    Rule,
    Text,
)
from mazeprint.pages.plan import PagePlan
from mazeprint.pages.puzzle.slot import worked_example
from mazeprint.pages.roles.context import PageContext
from mazeprint.pages.roles.parts import footer, level_range, maze_range, page_heading
from mazeprint.pages.slots import slots
from mazeprint.puzzles.drawer import board_of
from mazeprint.puzzles.puzzle import puzzle_of
from mazeprint.support.geometry import Box

_HEIGHT_FOR_FOUR_EXAMPLES = 28  # Ems.
_HEIGHT_FOR_MORE_EXAMPLES = 40  # Ems.
# The rest are for the table of contents.
_ROW = 2.5  # Ems.
_NUMBER_COLUMN = 3.2  # Ems.
_ROWS_FOR_HEADING_AND_FOOTER = 4
_LEFT_BY_A_THEME = 0.8  # Of the height.
_RULE_GREY = (0.7, 0.7, 0.7)
_RULE_WEIGHT = 0.5  # Points.


def how_to_decorations(page: PagePlan, book: Book) -> list[Decoration]:
    """Ask for an example maze of each sort of puzzle in the book."""
    return list(map(example, example_orders(page.orders, book.labels)))


def draw_how_to(context: PageContext) -> DrawnPage:
    """Draw the rules, and a solved example of each sort of puzzle in the book."""
    look, title = context.look, context.look.say("how_to")
    rules = Text(look.pen("rules"), _rules(context), 5, "labels", context.text_align)
    page = Column(
        page_heading(title, context),
        Padded(rules, bottom=1.5 * look.em),
        Area(partial(_draw_examples, context)),
        footer(context),
    )
    return DrawnPage(page.draw(context.body), bookmarks=[(0, title)])


def _rules(context: PageContext) -> str:
    """Return the rules that suit the book's mazes, or "" if each example states its own."""
    label = "road_rules" if all(order.has_roads for order in context.page.orders) else "rules"
    if not any(order.has_dead_ends for order in context.page.orders):
        label = "on_roads"
    has_own_rules = all(map(board_of, context.page.orders))
    return "" if has_own_rules else context.look.say(label)


def _draw_examples(context: PageContext, area: Box) -> list[Item]:
    """Draw as many of the solved examples as the area has height for."""
    look, labels, items = context.look, context.book.labels, list[Item]()
    orders = example_orders(context.page.orders, labels)
    count = len(orders) if area.height > _HEIGHT_FOR_FOUR_EXAMPLES * look.em else 1
    if area.height < _HEIGHT_FOR_MORE_EXAMPLES * look.em:
        count = min(count, 4)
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


class _Entry(NamedTuple):
    """One row of the table of contents."""

    title: str
    facts: str
    page: int


def contents_length(page: PagePlan, book: Book, rows: int) -> int:
    """Return how many pages a table of contents of so many rows takes."""
    return math.ceil(rows / _entries_to_a_page(book))


def draw_contents(context: PageContext) -> DrawnPage:
    """Draw one page of the table of contents."""
    look, body, title = context.look, context.body, context.look.say("contents")
    count = _entries_to_a_page(context.book)
    first = context.page.part * count
    page = Column(
        page_heading(title, context),
        *(
            _entry_row(entry, body.width, look)
            for entry in _entries(context)[first : first + count]
        ),
        footer(context),
    )
    return DrawnPage(page.draw(body), bookmarks=[(0, title)] if first == 0 else [])


def _entries_to_a_page(book: Book) -> int:
    """Return how many rows of the table of contents a page holds."""
    page, style = book.config.page, book.style
    height = page.sides[1] - 2 * max(page.margin, book.printer.margin)
    if book.theme:
        height *= _LEFT_BY_A_THEME
    em = max(style.text_size, style.smallest_text)
    return max(1, int(height / em / _ROW) - _ROWS_FOR_HEADING_AND_FOOTER)


def _entries(context: PageContext) -> list[_Entry]:
    """List the book's parts, its key and its pages with titles, in the order of their pages."""
    look, sections, entries = context.look, context.book.config.sections, []
    for page, orders in context.plan.parts.items():
        pupil, section = orders[0].pupil, sections[orders[0].section]
        phrases = [
            look.name_of(pupil) if pupil else section.title,
            maze_range(orders, look),
            level_range(orders, look),
        ]
        title, *facts = [*filter(None, phrases)] or [""]
        entries.append(_Entry(title, " · ".join(facts), page))
    if context.plan.key_pages:
        entries.append(_Entry(look.say("solutions"), "", min(context.plan.key_pages.values())))
    entries += [_Entry(page.title, "", page.number) for page in context.plan.titled_pages]
    return sorted(entries, key=lambda entry: entry.page)


def _entry_row(entry: _Entry, width: float, look: Look) -> Part:
    """Return a row of the contents that links to its page. Facts that do not fit are left out."""
    bold, quiet = look.pen("contents_entry"), look.pen("contents_facts")
    for_number = _NUMBER_COLUMN * look.em
    facts_fit = bold.width(entry.title) + quiet.width(entry.facts) + look.em < width - for_number
    row = Layers(
        Label(bold.clipped(entry.title, width - for_number), "left"),
        Padded(Text(quiet, entry.facts if facts_fit else "", align="right"), right=for_number),
        Text(bold, str(entry.page), align="right"),
        Rule(look, _RULE_GREY, _RULE_WEIGHT),
        Area(lambda box: [Link(box, entry.page)]),
    )
    return Fixed(_ROW * look.em, row)
