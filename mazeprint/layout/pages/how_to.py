"""The rules, and a solved example of each sort of puzzle in the book."""

from collections.abc import Sequence

from mazeprint.config.book import Book
from mazeprint.layout.boards.table import BOARDS
from mazeprint.layout.items import DrawnPage
from mazeprint.layout.maze.slot import worked_example
from mazeprint.layout.pages.context import PageContext
from mazeprint.layout.pages.furniture import footer, page_heading
from mazeprint.layout.plan import PagePlan
from mazeprint.layout.slots import slots
from mazeprint.layout.theme import Theme
from mazeprint.puzzles.decorations import Decoration, example
from mazeprint.puzzles.examples import example_orders
from mazeprint.puzzles.puzzle import puzzle_of
from mazeprint.support.geometry import Box

_HEIGHT_FOR_FOUR, _HEIGHT_FOR_MORE = 28, 40  # Ems.


def decorations(page: PagePlan, book: Book) -> list[Decoration]:
    return list(map(example, example_orders(page.orders, book.labels)))


def draw(context: PageContext) -> DrawnPage:
    theme, labels = context.theme, context.book.labels
    items, body = page_heading(theme.say("how_to"), context)
    label = "road_rules" if all(order.has_roads for order in context.page.orders) else "rules"
    if not any(order.has_dead_ends for order in context.page.orders):
        label = "on_roads"
    has_own_rules = all(order.kind in BOARDS for order in context.page.orders)
    text = "" if has_own_rules else theme.say(label)
    rules = theme.pen("rules").fit(text, body.width, 5, "labels")
    items += rules.place(body, "centre" if context.head else "left")
    body = body.inset(top=rules.height + 1.5 * theme.em)
    orders = example_orders(context.page.orders, labels)
    count = len(orders) if body.height > _HEIGHT_FOR_FOUR * theme.em else 1
    if body.height < _HEIGHT_FOR_MORE * theme.em:
        count = min(count, 4)
    boxes, zoomed = _example_slots(body, count, theme)
    for order, slot in zip(orders, boxes, strict=False):
        if scored := context.decorations[example(order)]:
            items += worked_example(puzzle_of(order, scored, labels), slot, zoomed)
    return DrawnPage(items + footer(context), bookmarks=[(0, theme.say("how_to"))])


def _example_slots(body: Box, count: int, theme: Theme) -> tuple[Sequence[Box], Theme]:
    if count == 1 and theme.decor:
        return slots(body.inset_by_share(left=0.08, right=0.08, bottom=0.03), 1, theme)
    if count == 1:
        return slots(body.inset_by_share(left=0.1, top=0.04, right=0.1, bottom=0.16), 1, theme)
    if count % 2:  # The last stands in the middle of its row.
        (*others, last, spare), theme = slots(body, count + 1, theme)
        return [*others, Box(last.left, last.top, spare.right, last.bottom)], theme
    return slots(body, count, theme)
