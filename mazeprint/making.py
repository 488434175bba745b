"""Orders to puzzles, no two alike."""

from dataclasses import replace

from mazeprint.config.book import Book
from mazeprint.errors import Refusal
from mazeprint.search.fulfil import fulfil
from mazeprint.search.orders import Order, Puzzle
from mazeprint.workers import Workers

_REDRAWS = 40


def make_puzzles(book: Book, orders: list[Order], workers: Workers) -> list[Puzzle]:
    puzzles: list[Puzzle] = []
    seen: set[bytes] = set()
    try:
        for puzzle in workers.map("Making mazes", fulfil, orders):
            puzzles.append(_unseen(puzzle, seen))
    except Refusal as refusal:
        raise book.refuse(refusal, orders[len(puzzles)].section) from None
    return puzzles


def _unseen(puzzle: Puzzle, seen: set[bytes]) -> Puzzle:
    order = puzzle.order
    for redraw in range(_REDRAWS):
        if (fingerprint := puzzle.maze.fingerprint()) not in seen:
            seen.add(fingerprint)
            return puzzle
        if order.file:
            raise Refusal("file", "this maze is in the book already. Remove one of the two.")
        puzzle = fulfil(replace(order, seed=f"{order.seed} redraw {redraw}"))
    raise Refusal(
        "count", "mazes this small repeat themselves. Use a larger size or a lower count."
    )
