"""What each of the three logic mazes must be able to draw."""

from collections.abc import Sequence
from typing import ClassVar

from mazeprint.config.values import Color
from mazeprint.drawing.items import WHITE, Disc, Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.kinds.logic.draw.paints import Paints
from mazeprint.maze.finished import FinishedMaze

_LEAST_LINE = 0.6  # Points.
_RING = 0.3  # Its line, as a share of its radius.


class Sketch:
    """One maze at one place on a page, in one set of paints."""

    least_cell: ClassVar[float]  # Points.
    letter_size: ClassVar[float] = 0  # Cells.
    is_begun_on_a_cover: ClassVar[bool] = True  # Whether the first part of its answer looks well.

    def __init__(self, maze: FinishedMaze, frame: Frame, look: Look, paints: Paints) -> None:
        self.maze, self.frame, self.look, self.paints = maze, frame, look, paints

    def puzzle(self, line: Sequence[Item]) -> list[Item]:
        """Draw the maze for its reader, with the items of any solution at their proper depth."""
        raise NotImplementedError

    def key(self, wrong_moves: Sequence[tuple[int, int]], splits: Sequence[int]) -> list[Item]:
        """Draw the maze with its answer, and with marks on these moves and cells."""
        raise NotImplementedError

    def solution(self, walk: Sequence[int], color: Color) -> list[Item]:
        """Draw a walk that can be laid into the puzzle."""
        raise NotImplementedError

    def wrong_moves(self, moves: Sequence[tuple[int, int]]) -> list[Item]:
        """Mark the moves that the rule allows, but that are no part of the answer."""
        raise NotImplementedError

    def splits(self, cells: Sequence[int]) -> list[Item]:
        """Mark the cells of the answer at which there is a choice."""
        raise NotImplementedError

    def weight(self, cells: float) -> float:
        """Return in points the weight of a line that is so many cells wide, if that prints."""
        return self.look.line(max(_LEAST_LINE, cells * self.frame.scale))

    def ring(self, point: complex, radius: float) -> Disc:
        """Return a ring in the solution's colour, with a white middle."""
        color, weight = self.look.solution_color, self.weight(_RING * radius)
        return Disc(self.frame.point(point), radius * self.frame.scale, WHITE, color, weight)
