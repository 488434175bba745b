"""What goes on which page. This is known before any maze is made."""

from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from mazeprint.config.book import Book
from mazeprint.search.orders import Order


@dataclass(frozen=True)
class Leaf:
    """One page. An opener's orders are those of its section."""

    role: Literal["title", "opener", "puzzles", "keys"]
    orders: tuple[Order, ...] = ()
    per_page: int = 1


@dataclass(frozen=True)
class Plan:
    main: list[Leaf]
    separate: list[Leaf]  # The key, when it has a PDF of its own.

    def pages(self, role: str) -> dict[int, int]:
        """The page of each maze's puzzle or key, within the main PDF."""
        numbered = enumerate(self.main, 1)
        return {
            order.number: n for n, leaf in numbered if leaf.role == role for order in leaf.orders
        }


def plan_pages(book: Book, orders: list[Order]) -> Plan:
    config = book.config
    main = [Leaf("title", tuple(orders))] * ("title" in config.front)
    for (_, index), members in groupby(orders, lambda order: (order.pupil, order.section)):
        section, own = config.sections[index], list(members)
        if section.title and config.style.openers and not book.pupils:
            main.append(Leaf("opener", tuple(own)))
        main += _leaves("puzzles", own, section.per_page)
    keys = _leaves("keys", orders, config.solutions.per_page)
    place = config.solutions.place
    return Plan(main + keys * (place == "appendix"), keys * (place == "separate"))


def _leaves(role: Literal["puzzles", "keys"], orders: list[Order], per_page: int) -> list[Leaf]:
    starts = range(0, len(orders), per_page)
    return [Leaf(role, tuple(orders[start : start + per_page]), per_page) for start in starts]
