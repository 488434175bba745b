"""Plans a book around its mazes' likely sizes, and the mazes around the room in that plan."""

from dataclasses import replace
from typing import NamedTuple

from mazeprint.layout.key_density import keys_to_a_page
from mazeprint.layout.plan import BookPlan
from mazeprint.layout.planning import plan_pages
from mazeprint.layout.rooms import with_rooms
from mazeprint.layout.theme import Theme
from mazeprint.puzzles.order import Order


class Measured(NamedTuple):
    orders: list[Order]  # With their rooms.
    plan: BookPlan


def measure(orders: list[Order], theme: Theme) -> Measured:
    book, printer = theme.book, theme.book.printer
    draft = plan_pages(book, orders)
    roomed, counts = with_rooms(draft, theme), {}
    if book.config.solutions.place != "none" and not book.config.solutions.per_page:
        counts = keys_to_a_page(roomed, draft, theme)
    longer = plan_pages(book, orders, counts)
    limits = printer.page_limits(book.paper, book.config.page.sides)
    if len(longer.main) >= limits.stop:
        counts = {}  # A small key is better than a book that cannot be printed.
    elif printer.gutter(len(longer.main)) != printer.gutter(len(draft.main)):
        roomed = with_rooms(longer, theme)
    if other := book.on_second_paper():
        roomed = list(
            map(_for_both, roomed, with_rooms(plan_pages(other, orders), Theme.of(other)))
        )
    return Measured(roomed, plan_pages(book, roomed, counts))


def _for_both(order: Order, on_other_paper: Order) -> Order:
    own, other = order.spec.room, on_other_paper.spec.room
    if not (own and other):
        return order
    room = replace(own, columns=min(own.columns, other.columns), rows=min(own.rows, other.rows))
    return replace(order, spec=replace(order.spec, room=room))
