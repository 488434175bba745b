"""Draws the field of `follow`: a stepping stone for each sign, all alike."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color
from mazeprint.drawing.colors import readable_on, tint
from mazeprint.drawing.items import WHITE, Drawing, Frame, Item
from mazeprint.drawing.look import Look, TextStyle
from mazeprint.drawing.typesetting import Block
from mazeprint.kinds.follow.make import SignField
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.drawer import SOLVED, Board, is_legible_in_a_key, least_type
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.puzzles.spec import Cell
from mazeprint.support.geometry import Box, Lines

_STONE = 0.92  # Cells.
_CORNER = 0.22  # Cells.
_LINE = 0.025  # Cells.
_WIDEST_SIGN = 0.8  # Cells.
_WIDE_SIGN = 0.66  # Cells. A sign is only wider to stay legible.
_LARGEST_TYPE = 0.52  # Cells.
_LEAST_LINE = 0.75  # Points.
_LINE_IN_A_KEY = tint(BLACK, 0.45)
_DEAD_END = tint(BLACK, 0.18)
_SIGN = TextStyle(2.6, bold=True)  # At most: it shrinks to fit its stone.


class FieldBoard(Board):
    def least_cell(self, order: Order, look: Look) -> Cell:
        """Return the smallest square cell, in ems, that holds the widest sign."""
        assert order.spec.maker
        right, wrong = order.spec.maker.value
        widest = _widest_in_ems(right + wrong, look)
        side = max(widest / _WIDEST_SIGN, 1 / _LARGEST_TYPE)
        return Cell(side, side)

    def type_size(self, puzzle: Puzzle, scale: float, look: Look) -> float:
        """Return a size that keeps the signs well inside their stones, unless that is too small."""
        widest = _widest_in_ems(_signs_by_point(puzzle.maze).values(), look)
        size = max(
            scale * _WIDE_SIGN / widest, min(least_type(look), scale * _WIDEST_SIGN / widest)
        )
        return min(size, scale * _LARGEST_TYPE, look.pen(_SIGN).size)

    def draw(self, puzzle: Puzzle, frame: Frame, look: Look, line: Sequence[Item]) -> list[Item]:
        """Draw every sign on its stone. Given a solution, colour its stones as a reader would."""
        maze, marked = puzzle.maze, tint(look.highlight, SOLVED)
        route = _stones_on_solution(maze) if line else set()
        fills = {middle: marked if middle in route else WHITE for middle in _signs_by_point(maze)}
        pen = replace(look.pen(_SIGN), size=self.type_size(puzzle, frame.scale, look))
        items = _draw_stones(fills, frame, look.style.color, look)
        for middle, sign in _signs_by_point(maze).items():
            items += Block((sign,), pen).centred(frame.point(middle))
        return items

    def draw_key(self, puzzle: Puzzle, frame: Frame, look: Look) -> list[Item]:
        """Draw the field with the solution's stones filled, and its signs if they can be read."""
        maze, route = puzzle.maze, _stones_on_solution(puzzle.maze)
        ways = set(maze.cells.tolist()) if "dead-ends" in look.key_shows else set()
        fills = {middle: _DEAD_END if middle in ways else WHITE for middle in _signs_by_point(maze)}
        fills |= {middle: look.solution_color for middle in fills if middle in route}
        items = _draw_stones(fills, frame, _LINE_IN_A_KEY, look)
        size = self.type_size(puzzle, frame.scale, look)
        if not is_legible_in_a_key(size, look):
            return items
        for middle, sign in _signs_by_point(maze).items():
            pen = replace(look.pen(_SIGN), size=size, color=readable_on(fills[middle]))
            items += Block((sign,), pen).centred(frame.point(middle))
        return items


def _signs_by_point(maze: FinishedMaze) -> dict[complex, str]:
    corner = complex(maze.box.left, maze.box.top) + 0.5 + 0.5j
    rows = enumerate(SignField.of(maze).rows)
    return {corner + complex(x, y): sign for y, row in rows for x, sign in enumerate(row) if sign}


def _draw_stones(fills: dict[complex, Color], frame: Frame, ink: Color, look: Look) -> list[Item]:
    """Draw a rounded square at each of these points, with one drawing for each fill colour."""
    weight, items = look.line(max(_LEAST_LINE, _LINE * frame.scale)), list[Item]()
    for fill in dict.fromkeys(fills.values()):
        boxes = (Box.around(middle, _STONE, _STONE) for middle in fills if fills[middle] == fill)
        rings = Lines.of(ring for box in boxes for ring in Lines.of_area(box.polygon()))
        items.append(Drawing(rings, frame, ink, weight, fill, _CORNER))
    return items


def _stones_on_solution(maze: FinishedMaze) -> set[complex]:
    return set(maze.cells[list(maze.solution)].tolist())


def _widest_in_ems(signs: Iterable[str], look: Look) -> float:
    face = look.pen(_SIGN).face
    return max(face.width(sign, 1) for sign in set(signs))
