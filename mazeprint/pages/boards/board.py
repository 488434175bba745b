"""What each such drawing fills in, and what they share."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mazeprint.drawing.items import Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.puzzles.order import Order
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.puzzles.spec import Cell
from mazeprint.support.errors import Refusal, Remedy

_LEAST_TYPE, _LEAST_OF_ALL, _LEAST_IN_A_KEY, _UNSEEN = 11, 7, 6, 0.005  # Points.
SOLVED = 0.55  # The strength of the colour that marks an example's way.


class Board(NamedTuple):
    least_cell: Callable[[Order, Look], Cell]
    type_size: Callable[[Puzzle, float, Look], float]  # With cells so many points high.
    draw: Callable[[Puzzle, Frame, Look, Sequence[Item]], list[Item]]  # Over a solution's line.
    draw_key: Callable[[Puzzle, Frame, Look], list[Item]]
    # For a board with no corridors: the words that set its size, as a warning calls them.
    sized_by: str = ""
    # For a board whose cells may have several shapes: the best for a space of so many ems.
    best_cell: Callable[[Order, complex, Look], Cell] | None = None


def least_type(look: Look) -> float:
    """A board is all reading, so its cells are sized for this on any page."""
    return max(look.smallest_type, min(_LEAST_TYPE, look.em))


def is_legible_in_a_key(size: float, look: Look) -> bool:
    """A key leaves out the words that are not."""
    return size >= max(_LEAST_IN_A_KEY, look.smallest_type)


def require_legible(puzzle: Puzzle, size: float, look: Look) -> None:
    """Between this and `least_type`, there is a warning."""
    least = max(min(_LEAST_OF_ALL, look.smallest_type), look.book.printer.type)
    if look.book.wrote_style("smallest_text"):
        least = look.smallest_type
    if size < least - _UNSEEN:
        message = f"there is only room for type of {size:.1f}pt, not {least:g}pt."
        fixes = Remedy.SMALLER_SIZE, Remedy.FEWER_TO_A_PAGE, Remedy.PLAINER_MAZE, Remedy.LARGER_PAGE
        raise Refusal(puzzle.order.kind, message, *fixes)
