"""Draws the answer along streets or paths, as a line that keeps to the right."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np

from mazeprint.config.values import Color
from mazeprint.drawing.items import Drawing, Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.solution import Walks, way_out
from mazeprint.drawing.walks import WalkLine
from mazeprint.drawing.walls import in_finer_units
from mazeprint.maze.finished import FinishedMaze
from mazeprint.support.geometry import Lines, snapped, unit

# In cells.
_LANE = 0.1  # To the right of a way's middle.
_WEIGHT = 0.085
_ROUNDING = 0.13
_HEAD = np.array([0.16, -0.11 + 0.145j, -0.11 - 0.145j, 0.16])  # It points along the x axis.
_MOVES_TO_A_HEAD = 2


class RightHandLine(WalkLine):
    """A shortest answer never takes a passage twice in one direction, so two lanes are enough."""

    def __init__(self, head_at: float) -> None:
        """Make a line whose arrowheads stand so many cells past a crossing."""
        self.head_at = head_at

    def weight(self, maze: FinishedMaze, frame: Frame, look: Look) -> float:
        return look.line(_WEIGHT * frame.scale)

    def draw(
        self, maze: FinishedMaze, walks: Walks, frame: Frame, color: Color, weight: float
    ) -> list[Item]:
        """Draw each walk from its gate, with an arrowhead on every other move."""
        lines, heads = [], []
        for walk in walks:
            points = maze.cells[list(walk)].tolist()
            ends = way_out(maze.entrances, walk[0])[:1], way_out(maze.exits, walk[-1])[:1]
            lines.append(_on_the_right([*ends[0], *points, *ends[1]]))
            moves = [(here, there) for here, there in pairwise(points) if abs(there - here) >= 1]
            for here, there in moves[::_MOVES_TO_A_HEAD]:
                heads.append(here + unit(there - here) * (self.head_at + 1j * _LANE + _HEAD))
        drawings = (
            Drawing(Lines.of(lines), frame, color, weight, rounding=_ROUNDING),
            Drawing(Lines.of(heads), frame, fill=color),
        )
        return [in_finer_units(drawing) for drawing in drawings if len(drawing.lines)]


def lanes_of(moves: Iterable[tuple[complex, complex]]) -> Lines:
    """Return the right-hand lane of each of these moves."""
    return Lines.of(map(_on_the_right, moves))


def _on_the_right(points: Sequence[complex]) -> list[complex]:
    """Return the line beside these points, which only go straight on or turn a right angle."""
    rights = [1j * _LANE * snapped(unit(end - start)) for start, end in pairwise(points)]
    turns = zip(points[1:], pairwise(rights), strict=False)
    corners = [point + before + after for point, (before, after) in turns if before != after]
    return [points[0] + rights[0], *corners, points[-1] + rights[-1]]
