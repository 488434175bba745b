"""Keeps each number under a book's `reroll` to the maze that it meant when the book was locked."""

from collections import Counter
from collections.abc import Sequence

from mazeprint.config.book import Book, Rerolled
from mazeprint.editions.lock_file import Lock
from mazeprint.editions.stored import place_in
from mazeprint.puzzles.order import Order
from mazeprint.support.errors import MazeprintError, Problem


def tied_rerolls(
    book: Book, orders: Sequence[Order], lock: Lock
) -> tuple[tuple[Rerolled, ...], list[Problem]]:
    """Those of the lock that are still listed, and the warnings. `orders` have the lock's keys."""
    places = {order.shown: place_in(order.spec.seed) for order in orders}
    stored = {place_in(maze.seed) for maze in lock.mazes}
    new = [place for place in places.values() if place not in stored]
    listed, tied, warnings = Counter(book.config.reroll), [], []
    for number, key, name in lock.rerolled:
        listed[number] -= 1
        if listed[number] < 0:
            continue
        if (key, name) in places.values():
            tied.append(Rerolled(number, key, name))
        elif places.get(number) not in new:  # To count it afresh would replace a locked maze.
            tied.append(Rerolled(number, key, name))
            message = f"reroll: the maze that was number {number} is gone. Remove that number."
            warnings.append(book.document.problem(("reroll",), message))
    return tuple(tied), warnings


def check_rerolls(book: Book) -> None:
    if (number := max(book.new_rerolls, default=0)) > book.mazes_each:
        message = (
            f"reroll: there is no maze {number}. Give a printed number up to {book.mazes_each}."
        )
        raise MazeprintError(book.document.problem(("reroll",), message))
