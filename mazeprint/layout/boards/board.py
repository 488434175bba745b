"""What each such drawing fills in, and what they share."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mazeprint.layout.items import Frame, Item
from mazeprint.layout.theme import Theme
from mazeprint.puzzles.order import Order
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.puzzles.spec import Cell
from mazeprint.support.errors import Refusal, Remedy

_LEAST_TYPE, _LEAST_OF_ALL, _LEAST_IN_A_KEY, _UNSEEN = 11, 7, 6, 0.005  # Points.
SOLVED = 0.55  # The strength of the colour that marks an example's way.


class Board(NamedTuple):
    least_cell: Callable[[Order, Theme], Cell]
    type_size: Callable[[Puzzle, float, Theme], float]  # With cells so many points high.
    draw: Callable[[Puzzle, Frame, Theme, Sequence[Item]], list[Item]]  # Over a solution's line.
    draw_key: Callable[[Puzzle, Frame, Theme], list[Item]]
    # For a board with no corridors: the words that set its size, as a warning calls them.
    sized_by: str = ""
    # For a board whose cells may have several shapes: the best for a space of so many ems.
    best_cell: Callable[[Order, complex, Theme], Cell] | None = None


def least_type(theme: Theme) -> float:
    """A board is all reading, so its cells are sized for this on any page."""
    return max(theme.smallest_type, min(_LEAST_TYPE, theme.em))


def is_legible_in_a_key(size: float, theme: Theme) -> bool:
    """A key leaves out the words that are not."""
    return size >= max(_LEAST_IN_A_KEY, theme.smallest_type)


def require_legible(puzzle: Puzzle, size: float, theme: Theme) -> None:
    """Between this and `least_type`, there is a warning."""
    least = max(min(_LEAST_OF_ALL, theme.smallest_type), theme.book.printer.type)
    if theme.book.wrote_style("smallest_text"):
        least = theme.smallest_type
    if size < least - _UNSEEN:
        message = f"there is only room for type of {size:.1f}pt, not {least:g}pt."
        fixes = Remedy.SMALLER_SIZE, Remedy.FEWER_TO_A_PAGE, Remedy.PLAINER_MAZE, Remedy.LARGER_PAGE
        raise Refusal(puzzle.order.kind, message, *fixes)
