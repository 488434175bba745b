"""Plans a book around its mazes' likely sizes, and the mazes around the room in that plan."""

from dataclasses import replace
from typing import NamedTuple

from mazeprint.drawing.look import Look
from mazeprint.pages.key_density import keys_to_a_page
from mazeprint.pages.plan import BookPlan
from mazeprint.pages.planning import plan_pages
from mazeprint.pages.spaces import with_spaces
from mazeprint.puzzles.puzzle import Order


class Measured(NamedTuple):
    orders: list[Order]  # With their rooms.
    plan: BookPlan


def measure(orders: list[Order], look: Look) -> Measured:
    book, printer = look.book, look.book.printer
    draft = plan_pages(book, orders)
    measured, counts = with_spaces(draft, look), {}
    if book.config.solutions.place != "none" and not book.config.solutions.per_page:
        counts = keys_to_a_page(measured, draft, look)
    longer = plan_pages(book, orders, counts)
    limits = printer.page_limits(book.paper, book.config.page.sides)
    if len(longer.main) >= limits.stop:
        counts = {}  # A small key is better than a book that cannot be printed.
    elif printer.gutter(len(longer.main)) != printer.gutter(len(draft.main)):
        measured = with_spaces(longer, look)
    if other := book.on_second_paper():
        measured = list(
            map(_for_both, measured, with_spaces(plan_pages(other, orders), Look.of(other)))
        )
    return Measured(measured, plan_pages(book, measured, counts))


def _for_both(order: Order, on_other_paper: Order) -> Order:
    own, other = order.spec.space, on_other_paper.spec.space
    if not (own and other):
        return order
    space = replace(own, columns=min(own.columns, other.columns), rows=min(own.rows, other.rows))
    return replace(order, spec=replace(order.spec, space=space))
