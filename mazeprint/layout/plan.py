"""What goes on which page. This is known before any maze is made."""

from dataclasses import dataclass
from itertools import groupby

from mazeprint.config.book import Book
from mazeprint.puzzles.order import Order

CONTENTS_ROW = 2.5  # In units of the type size.


@dataclass(frozen=True)
class PagePlan:
    """One page. An opener's orders are those of its section."""

    role: str  # A page of front matter, or opener, puzzles, keys or blank.
    orders: tuple[Order, ...] = ()
    per_page: int = 1
    first: int = 0  # For the contents: the row that this page starts at.


@dataclass(frozen=True)
class BookPlan:
    main: list[PagePlan]
    separate: list[PagePlan]  # The key, when it has a PDF of its own.
    parts: list[tuple[int, tuple[Order, ...]]]  # Each run of a section, with its first page.

    def pages(self, role: str) -> dict[int, int]:
        """The page of each maze's puzzle or key, within the main PDF."""
        numbered = enumerate(self.main, 1)
        return {
            order.number: n
            for n, planned in numbered
            if planned.role == role
            for order in planned.orders
        }


def plan_pages(book: Book, orders: list[Order]) -> BookPlan:
    config, main, parts = book.config, list[PagePlan](), []
    bound = book.printer.commercial

    def to_right_hand(needed: bool) -> None:
        if needed and len(main) % 2:
            main.append(PagePlan("blank"))

    runs = [tuple(run) for _, run in groupby(orders, lambda order: (order.pupil, order.section))]
    for role in dict.fromkeys(config.front):
        to_right_hand(bound and role in ("title", "belongs-to"))
        rows = contents_rows(book)
        starts = range(0, len(runs) + 1, rows) if role == "contents" else [0]
        main += [PagePlan(role, tuple(orders), rows, start) for start in starts]
    for run in runs:
        section = config.sections[run[0].section]
        to_right_hand(bound or config.blank_backs)
        parts.append((len(main) + 1, run))
        if section.title and config.style.openers and not book.pupils:
            main.append(PagePlan("opener", run))
        for planned in _leaves("puzzles", run, section.per_page):
            to_right_hand(config.blank_backs)
            main.append(planned)
    to_right_hand(config.blank_backs)
    keys, place = _leaves("keys", tuple(orders), config.solutions.per_page), config.solutions.place
    if place == "appendix":
        to_right_hand(bound)
        main += keys
    if book.printer.last_page_blank and main[-1].role != "blank":
        main.append(PagePlan("blank"))
    to_right_hand(bound)
    return BookPlan(main, keys * (place == "separate"), parts)


def contents_rows(book: Book) -> int:
    config = book.config
    height = config.page.sides[1] - 2 * max(config.page.margin, book.printer.margin)
    size = max(config.style.text_size, config.style.smallest_text)
    return max(1, int(height / size / CONTENTS_ROW) - 4)


def _leaves(role: str, orders: tuple[Order, ...], per_page: int) -> list[PagePlan]:
    starts = range(0, len(orders), per_page)
    return [PagePlan(role, orders[start : start + per_page], per_page) for start in starts]
