"""Orders to puzzles, no two alike."""

from dataclasses import replace

from mazeprint.editions.lock import Edition
from mazeprint.puzzles.order import Puzzle
from mazeprint.search.find import find_maze
from mazeprint.support.errors import Refusal
from mazeprint.support.workers import Workers

_REDRAWS = 40


def make_puzzles(edition: Edition, workers: Workers) -> list[Puzzle]:
    orders = [order for order in edition.orders if order.number not in edition.kept]
    puzzles: list[Puzzle] = []
    seen = {puzzle.maze.fingerprint() for puzzle in edition.kept.values()}
    try:
        for puzzle in workers.map("Making mazes", find_maze, orders):
            puzzles.append(_unseen(puzzle, seen))
    except Refusal as refusal:
        raise edition.book.refuse(refusal, orders[len(puzzles)].section) from None
    return sorted([*puzzles, *edition.kept.values()], key=lambda puzzle: puzzle.order.number)


def _unseen(puzzle: Puzzle, seen: set[bytes]) -> Puzzle:
    order = puzzle.order
    for redraw in range(_REDRAWS):
        if (fingerprint := puzzle.maze.fingerprint()) not in seen:
            seen.add(fingerprint)
            return replace(puzzle, order=order)
        if order.file:
            raise Refusal("file", "this maze is in the book already. Remove one of the two.")
        puzzle = find_maze(replace(order, seed=f"{order.seed} redraw {redraw}"))
    raise Refusal(
        "count", "mazes this small repeat themselves. Use a larger size or a lower count."
    )
