"""Draws the solution of a hidden picture as a reader shades it."""

from mazeprint.config.values import Color
from mazeprint.drawing.items import Drawing, Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.solution import SolutionLine, Walks
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.drawer import Drawer
from mazeprint.support.geometry import Lines


class _ShadedCells(SolutionLine):
    """A solution that fills its cells from wall to wall."""

    def weight(self, maze: FinishedMaze, frame: Frame, look: Look) -> float:
        """Return the width of a whole cell, as the weight of the solution's line."""
        return frame.scale

    def draw(
        self, maze: FinishedMaze, walks: Walks, frame: Frame, color: Color, weight: float
    ) -> list[Item]:
        """Draw each walk as a line with square corners, so that it fills its cells."""
        cells = Lines.of(maze.cells[list(walk)] for walk in walks)
        return [Drawing(cells, frame, color, weight, sharp=True)]


class RevealDrawer(Drawer):
    line = _ShadedCells()
    shows_a_picture = True
    is_clear_when_small = False
