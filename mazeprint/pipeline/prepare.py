"""All that a build settles and checks before it makes any maze."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from mazeprint.book.feedback import unfilled_names, unused_items
from mazeprint.book.limits import check_limits
from mazeprint.config.book import Book
from mazeprint.drawing.look import Look
from mazeprint.lock.order_list import OrderList, order_list_for
from mazeprint.lock.read_write import drawn_name_warnings
from mazeprint.output.formats import check_formats
from mazeprint.output.names import MAZES
from mazeprint.pages.corridors import check_corridors_can_fit
from mazeprint.pages.measuring import measure
from mazeprint.pages.plan import BookPlan, look_of
from mazeprint.pages.preflight import check_margins, preflight
from mazeprint.pages.spaces import is_squeezed
from mazeprint.pages.text_check import check_text
from mazeprint.pipeline.second_paper import check_second_paper, refuse_needless_paper
from mazeprint.support.errors import Problem


class Prepared(NamedTuple):
    """A book that is ready for its mazes to be made."""

    order_list: OrderList
    plan: BookPlan
    look: Look
    warnings: list[Problem]


def prepare_orders(book: Book) -> Prepared:
    """Settle just what making the mazes needs: the orders, each with its space on the page."""
    check_margins(book)
    refuse_needless_paper(book)
    order_list = order_list_for(book)
    look = look_of(order_list.book)
    orders, plan = measure(order_list.orders, order_list.book, look, order_list.scale)
    check_limits(order_list.book, orders)
    order_list = replace(order_list, orders=orders, is_squeezed=partial(is_squeezed, plan, look))
    return Prepared(order_list, plan, look, order_list.warnings)


def prepare(book: Book) -> Prepared:
    """Settle a book's orders and page plan, and run every check that needs no finished maze."""
    blank_names = check_text(book)
    order_list, plan, look, warnings = prepare_orders(book)
    check_formats(order_list.book, order_list.orders)
    warnings = [*book.warnings, *dict.fromkeys(unused_items(book)), *warnings, *blank_names]
    warnings += unfilled_names(book, order_list.orders)
    if "json" in book.config.output.formats:
        warnings += drawn_name_warnings(order_list.orders, MAZES, book.document)
    warnings += preflight(plan, order_list.orders, look)
    check_corridors_can_fit(plan, look)
    warnings += check_second_paper(order_list, plan, warnings)
    return Prepared(order_list, plan, look, warnings)
