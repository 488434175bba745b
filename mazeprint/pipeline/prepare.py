"""All that a build settles and checks before it makes any maze."""

from dataclasses import replace
from typing import NamedTuple

from mazeprint.book.feedback import unfilled_names, unused_items
from mazeprint.book.limits import check_limits
from mazeprint.config.book import Book
from mazeprint.drawing.look import Look
from mazeprint.lock.order_list import Edition, edition_of
from mazeprint.lock.read_write import drawn_name_warnings
from mazeprint.output.formats import check_formats
from mazeprint.output.names import MAZES
from mazeprint.pages.corridors import check_corridors_can_fit
from mazeprint.pages.measuring import measure
from mazeprint.pages.plan import BookPlan
from mazeprint.pages.preflight import check_margins, preflight
from mazeprint.pages.text_check import check_text
from mazeprint.pipeline.second_paper import check_second_paper, refuse_needless_paper
from mazeprint.support.errors import Problem


class Prepared(NamedTuple):
    edition: Edition
    plan: BookPlan
    look: Look
    warnings: list[Problem]


def measured(book: Book) -> Prepared:
    """As much as it takes to make the mazes: each order with the room that its page has."""
    check_margins(book)
    refuse_needless_paper(book)
    edition = edition_of(book)
    look = Look.of(edition.book)
    orders, plan = measure(edition.orders, look)
    check_limits(edition.book, orders)
    return Prepared(replace(edition, orders=orders), plan, look, edition.warnings)


def prepare(book: Book) -> Prepared:
    """With the checks that only matter if pages are drawn."""
    blank_names = check_text(Look.of(book))
    edition, plan, look, warnings = measured(book)
    check_formats(edition.book, edition.orders)
    warnings = [*book.warnings, *dict.fromkeys(unused_items(book)), *warnings, *blank_names]
    warnings += unfilled_names(book, edition.orders)
    if "json" in book.config.output.formats:
        warnings += drawn_name_warnings(book, edition.orders, MAZES)
    warnings += preflight(plan, edition.orders, look)
    check_corridors_can_fit(plan, look)
    warnings += check_second_paper(edition, plan, warnings)
    return Prepared(edition, plan, look, warnings)
