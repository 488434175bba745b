"""Draws a page of rooms and its key, and measures them for the page."""

from collections.abc import Sequence

from mazeprint.drawing.items import Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.kinds.forks.draw.doors import arranged
from mazeprint.kinds.forks.draw.key import draw_key
from mazeprint.kinds.forks.draw.measures import best_cell
from mazeprint.kinds.forks.draw.sheet import draw_sheet
from mazeprint.kinds.forks.plan import cell_in
from mazeprint.puzzles.drawer import Board
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.puzzles.spec import Cell


class RoomsBoard(Board):
    """Draws rooms that hold questions, with arrows between them that bear the answers."""

    sized_by = "questions and answers"
    fills_any_area = True
    is_clear_when_small = False

    def least_cell(self, order: Order, look: Look) -> Cell:
        return cell_in(None if order.is_locked else order.spec.space)

    def best_cell(self, order: Order, ems: complex, look: Look) -> Cell:
        return best_cell(order, ems, look)

    def type_size(self, puzzle: Puzzle, scale: float, look: Look) -> float:
        return arranged(puzzle, Frame(scale=scale), look).answer_size

    def draw(self, puzzle: Puzzle, frame: Frame, look: Look, line: Sequence[Item]) -> list[Item]:
        return draw_sheet(puzzle, frame, look, line)

    def draw_key(self, puzzle: Puzzle, frame: Frame, look: Look) -> list[Item]:
        return draw_key(puzzle, frame, look)
