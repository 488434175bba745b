"""All that a build settles and checks before it makes any maze."""

from typing import NamedTuple

from mazeprint.config.book import Book
from mazeprint.editions.edition import Edition, edition_of
from mazeprint.layout.corridors import check_corridors_can_fit
from mazeprint.layout.plan import BookPlan
from mazeprint.layout.planning import plan_pages
from mazeprint.layout.preflight import preflight
from mazeprint.layout.text_check import check_text
from mazeprint.layout.theme import Theme
from mazeprint.output.formats import check_formats
from mazeprint.support.errors import Problem


class Prepared(NamedTuple):
    edition: Edition
    plan: BookPlan
    theme: Theme
    warnings: list[Problem]


def prepare(book: Book) -> Prepared:
    edition = edition_of(book)
    plan, theme = plan_pages(edition.book, edition.orders), Theme.of(edition.book)
    check_text(theme)
    check_formats(edition.book, edition.orders)
    warnings = edition.warnings + preflight(plan, edition.orders, theme)
    check_corridors_can_fit(plan, theme)
    return Prepared(edition, plan, theme, warnings)
