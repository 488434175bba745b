"""Decides what goes on which page."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any

from mazeprint.config.book import Book
from mazeprint.layout.cover.sheet import spine_width
from mazeprint.layout.pages.answers import in_pages
from mazeprint.layout.pages.roles import ROLES
from mazeprint.layout.plan import BookPlan, PagePlan
from mazeprint.puzzles.order import Order

USUAL_KEYS_TO_A_PAGE = 4


def plan_pages(
    book: Book, orders: list[Order], keys_to_a_page: Mapping[int, int] | None = None
) -> BookPlan:
    """`keys_to_a_page` is by section, and counts only where the config sets no number."""
    config, is_bound, everything = book.config, book.printer.commercial, tuple(orders)
    by_section = keys_to_a_page or {}
    main = _VolumePlanner("main", config.page.sides)
    runs = [tuple(run) for _, run in groupby(orders, lambda order: (order.pupil, order.section))]
    for name in dict.fromkeys(config.front):
        main.turn_to_right_hand(is_bound and ROLES[name].faces_right)
        for row in ROLES[name].first_rows(book, len(runs)):
            main.add(name, everything, first_row=row)
    parts = {}
    for run in runs:
        main.turn_to_right_hand(is_bound or config.blank_backs)
        parts[len(main.pages) + 1] = run
        _add_section(main, run, book)
    main.turn_to_right_hand(config.blank_backs)

    volumes = [main]
    if config.solutions.place == "appendix":
        main.turn_to_right_hand(is_bound)
    elif config.solutions.place == "separate":
        volumes.append(_VolumePlanner("solutions", config.page.sides))
    if config.solutions.place != "none":
        _add_keys(volumes[-1], orders, book, by_section)
    if book.printer.last_page_blank and main.pages[-1].role != "blank":
        main.add("blank")
    main.turn_to_right_hand(is_bound)  # A bound book ends on the back of a leaf.

    if book.wants_cover and (spine := spine_width(book, len(main.pages))) is not None:
        volumes.append(_VolumePlanner("cover", book.printer.cover_size(config.page.sides, spine)))
        volumes[-1].add("cover", everything)
    return BookPlan({volume.name: volume.pages for volume in volumes}, parts, by_section)


class _VolumePlanner:
    def __init__(self, name: str, size: tuple[float, float]) -> None:
        self.name, self.size = name, size
        self.pages: list[PagePlan] = []

    def add(self, role: str, orders: tuple[Order, ...] = (), **details: Any) -> None:
        number = len(self.pages) + 1
        self.pages.append(PagePlan(role, self.name, number, self.size, orders, **details))

    def turn_to_right_hand(self, wanted: bool) -> None:
        if wanted and len(self.pages) % 2:
            self.add("blank")


def _add_section(volume: _VolumePlanner, run: tuple[Order, ...], book: Book) -> None:
    config, index = book.config, run[0].section
    section = config.sections[index]
    if section.title and book.in_section(index).style.openers and not book.pupils:
        volume.add("opener", run, section=index)
    for group in _in_groups(run, section.per_page):
        volume.turn_to_right_hand(config.blank_backs)
        volume.add("puzzles", group, section=index, per_page=section.per_page)


def _add_keys(
    volume: _VolumePlanner, orders: list[Order], book: Book, by_section: Mapping[int, int]
) -> None:
    def per_page(order: Order) -> int:
        written = book.config.solutions.per_page
        return written or by_section.get(order.section, USUAL_KEYS_TO_A_PAGE)

    if book.config.solutions.form == "list":
        for listed in in_pages([order for order in orders if order.task.answer_length], book):
            volume.add("answers", listed)
        orders = [order for order in orders if not order.task.answer_length]
    for count, run in groupby(orders, per_page):
        for group in _in_groups(tuple(run), count):
            volume.add("keys", group, per_page=count)


def _in_groups(orders: tuple[Order, ...], size: int) -> list[tuple[Order, ...]]:
    return [orders[start : start + size] for start in range(0, len(orders), size)]
