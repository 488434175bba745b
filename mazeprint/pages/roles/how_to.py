"""The rules, and a solved example of each sort of puzzle in the book."""

from collections.abc import Sequence

from mazeprint.book.decorations import Decoration, example
from mazeprint.book.examples import example_orders
from mazeprint.config.book import Book
from mazeprint.drawing.items import DrawnPage
from mazeprint.drawing.look import Look
from mazeprint.pages.plan import PagePlan
from mazeprint.pages.puzzle.slot import worked_example
from mazeprint.pages.roles.context import PageContext
from mazeprint.pages.roles.furniture import footer, page_heading
from mazeprint.pages.slots import slots
from mazeprint.puzzles.drawer import board_of
from mazeprint.puzzles.puzzle import puzzle_of
from mazeprint.support.geometry import Box

_HEIGHT_FOR_FOUR, _HEIGHT_FOR_MORE = 28, 40  # Ems.


def decorations(page: PagePlan, book: Book) -> list[Decoration]:
    return list(map(example, example_orders(page.orders, book.labels)))


def draw(context: PageContext) -> DrawnPage:
    look, labels = context.look, context.book.labels
    items, body = page_heading(look.say("how_to"), context)
    label = "road_rules" if all(order.has_roads for order in context.page.orders) else "rules"
    if not any(order.has_dead_ends for order in context.page.orders):
        label = "on_roads"
    has_own_rules = all(map(board_of, context.page.orders))
    text = "" if has_own_rules else look.say(label)
    rules = look.pen("rules").fit(text, body.width, 5, "labels")
    items += rules.place(body, "centre" if context.head else "left")
    body = body.inset(top=rules.height + 1.5 * look.em)
    orders = example_orders(context.page.orders, labels)
    count = len(orders) if body.height > _HEIGHT_FOR_FOUR * look.em else 1
    if body.height < _HEIGHT_FOR_MORE * look.em:
        count = min(count, 4)
    boxes, zoomed = _example_slots(body, count, look)
    for order, slot in zip(orders, boxes, strict=False):
        if scored := context.decorations[example(order)]:
            items += worked_example(puzzle_of(order, scored, labels), slot, zoomed)
    return DrawnPage(items + footer(context), bookmarks=[(0, look.say("how_to"))])


def _example_slots(body: Box, count: int, look: Look) -> tuple[Sequence[Box], Look]:
    if count == 1 and look.theme:
        return slots(body.inset_by_share(left=0.08, right=0.08, bottom=0.03), 1, look)
    if count == 1:
        return slots(body.inset_by_share(left=0.1, top=0.04, right=0.1, bottom=0.16), 1, look)
    if count % 2:  # The last stands in the middle of its row.
        (*others, last, spare), look = slots(body, count + 1, look)
        return [*others, Box(last.left, last.top, spare.right, last.bottom)], look
    return slots(body, count, look)
