"""Builds a book with some settings changed, as far as its drawn pages, to see whether it can be."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from mazeprint.config.book import Book
from mazeprint.config.section import Section
from mazeprint.pages.corridors import check_corridors
from mazeprint.pages.plan import BookPlan, PagePlan
from mazeprint.pages.print_files import lay_out, orders_drawn_on
from mazeprint.pipeline.load import book_of
from mazeprint.pipeline.make import make_decorations, make_mazes, make_puzzles
from mazeprint.pipeline.prepare import prepare
from mazeprint.puzzles.estimates import likely_cells
from mazeprint.support.errors import MazeprintError
from mazeprint.support.workers import Workers

Changes = Mapping[str, str | int | None]  # By the keys of a Fix.

_MOST_CELLS = 20_000  # A few seconds' work. Of a longer section, pages are sampled.
_SHORTHANDS = {"page": "size", "solutions": "place"}


def builds(book: Book, section: int | None, changes: Changes) -> bool:
    """Another section's own fault does not count against the changes: that section is swapped
    for plain mazes, and the trial goes on. One that the changes broke does count."""
    data = _changed(book.document.data, section, changes)
    for _ in book.config.sections:
        try:
            changed = book_of(replace(book.document, data=data))
            _draw(replace(changed, seed=book.seed, seed_is_chosen=book.seed_is_chosen), section)
            return True
        except MazeprintError as error:
            other = error.problems[0].section
            if other is None or section in (None, other):
                return False
            if any(not is_of_section(key) for key in changes) and builds(book, other, {}):
                return False
            data["sections"][other] = {"count": book.config.sections[other].count}
    return False


def is_of_section(key: str) -> bool:
    return key.partition(".")[0] in Section.model_fields


def _draw(book: Book, section: int | None) -> None:
    edition, plan, look, _ = prepare(book)
    pages = _telling_pages(plan, section)
    orders = {order.number: order for page in pages for order in orders_drawn_on(page)}
    in_turn = [orders[number] for number in sorted(orders)]
    with Workers() as workers:
        puzzles = make_puzzles(edition.book, in_turn, make_mazes(edition, in_turn, workers))
        decorations = make_decorations(edition, pages, workers)
    check_corridors(lay_out(pages, plan, look, puzzles, decorations), puzzles, look)


def _telling_pages(plan: BookPlan, section: int | None) -> list[PagePlan]:
    """The pages with no puzzles, and those with this section's puzzles and solutions."""
    orders = [o for run in plan.parts.values() for o in run if section in (None, o.section)]
    step = 1 + int(sum(likely_cells(order.spec) for order in orders) / _MOST_CELLS)
    sample = {order.number for order in (*orders[::step], orders[-1])}

    def tells(page: PagePlan) -> bool:
        drawn = orders_drawn_on(page)
        if page.print_file == "cover":
            return False
        return any(order.number in sample for order in drawn) if drawn else page.section is None

    return list(filter(tells, plan.pages))


def _changed(data: Any, section: int | None, changes: Changes) -> dict[str, Any]:
    """A copy of the config's data. A key with no value counts as left out."""
    sections = data["sections"]
    sections = list(map(dict, sections if isinstance(sections, list | tuple) else [sections]))
    data = {**data, "sections": sections}
    for key, value in changes.items():
        settings = sections[section or 0] if is_of_section(key) else data
        group, _, inner = key.partition(".")
        if inner:
            old = settings.get(group)
            if not isinstance(old, Mapping):
                old = {_SHORTHANDS[group]: old} if group in _SHORTHANDS else {}
            settings[group] = {**old, inner: value}
        else:
            settings[key] = value
    return dict(data)
