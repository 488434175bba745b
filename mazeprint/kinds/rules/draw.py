"""Draws a maze with signs in its cells, and a key whose way may double back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.config.design import BLACK
from mazeprint.config.values import POINTS_PER, Color
from mazeprint.drawing.items import WHITE, Disc, Drawing, Frame, Item, Picture, TextLine
from mazeprint.drawing.look import Look
from mazeprint.drawing.pictures import picture_in, text_as_outlines
from mazeprint.drawing.solution import draw_solution, for_a_thin_line, key_wall_color
from mazeprint.drawing.typesetting import Block
from mazeprint.drawing.walks import WALK_LINE
from mazeprint.drawing.walls import in_finer_units
from mazeprint.grids.catalogue import SQUARE, SUITED
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.drawer import Drawer, backing_color
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.support.geometry import Box, Lines

RED = (0.84, 0.2, 0.16)  # Of a sign that forbids.
LEAST_PICTURE = 6 * POINTS_PER["mm"]
# A picture's side, as a share of a corridor. It leaves room for a pencil line on either side.
_IN_EVEN_CELLS = 0.6
_IN_OTHER_CELLS = 0.55
_ON_A_ROAD = 0.46
_EVEN_GRIDS = SQUARE, SUITED, "hex"
# Shares of a sign's side.
_LETTER = 0.52
_OUTLINE = 0.055
_DISC = 0.56  # The radius of the white under a picture in a key.
_SPOT = 0.72  # The same, on a picture maze.
_WITH_A_LETTER = 1.18  # Times a picture's side. No line need pass beside these.
_IN_A_KEY = 1.12  # Times their size on the puzzle's page.
_FILLS = (  # Pale, for a black letter. They only help: the letter tells the signs apart.
    (1.0, 0.84, 0.25),
    (0.52, 0.8, 1.0),
    (1.0, 0.62, 0.72),
    (0.58, 0.92, 0.52),
    (0.82, 0.68, 1.0),
    (1.0, 0.7, 0.38),
    (0.45, 0.94, 0.88),
    (0.92, 0.82, 0.68),
    (0.86, 0.88, 0.93),
)


class Sign:
    """Something that stands in a maze with a rule, and in its legend."""

    name: str  # What the report calls it.
    size: ClassVar[float] = 1  # Times a picture's side.
    is_in_a_cell: ClassVar[bool] = True  # If not, it stands in a door.

    def draw(self, box: Box, look: Look, ground: Color) -> list[Item]:
        """Draw the sign as large as fits in a square box, on a ground of this colour."""
        raise NotImplementedError

    def in_a_key(self, box: Box, look: Look, walls: Color) -> tuple[list[Item], list[Item]]:
        """Draw the sign for a key with walls of this colour: under its line, and over it."""
        return [], self.draw(box, look, WHITE)


@dataclass(frozen=True)
class PictureSign(Sign):
    name: str
    source: str | Path

    def draw(self, box: Box, look: Look, ground: Color) -> list[Item]:
        if isinstance(self.source, Path):
            return [Picture(box, self.source, ground)]
        return picture_in(box, self.source, look, is_bold=True)

    def in_a_key(self, box: Box, look: Look, walls: Color) -> tuple[list[Item], list[Item]]:
        """Draw the picture on a white disc, or a line of its own colour would swallow it."""
        return [], [
            Disc(box.centre, box.width * _DISC / self.size, WHITE),
            *self.draw(box, look, WHITE),
        ]


@dataclass(frozen=True)
class LetterSign(Sign):
    """A figure with a letter on it. A subclass gives the figure, in a square of side 1 around 0."""

    size = _WITH_A_LETTER
    letter_at: ClassVar[complex] = 0

    letter: str
    place: int  # Among its fellows, which sets its colour.

    def parts(self) -> Sequence[tuple[BaseGeometry, bool]]:
        """Return the figure's areas from back to front, each with whether it takes the colour."""
        raise NotImplementedError

    def draw(self, box: Box, look: Look, ground: Color) -> list[Item]:
        weight = look.line(_OUTLINE * box.width)
        frame = Frame(box.centre, box.width - weight)
        fill = _FILLS[self.place % len(_FILLS)] if look.art_in_color else WHITE
        items: list[Item] = [
            in_finer_units(
                Drawing(Lines.of_area(area), frame, BLACK, weight, fill if own else WHITE)
            )
            for area, own in self.parts()
        ]
        pen = replace(look.pen("cell_sign", color=BLACK), size=_LETTER * box.width)
        return items + Block((self.letter,), pen).centred(frame.point(self.letter_at))


def disc(centre: complex, radius: float) -> BaseGeometry:
    return shapely.Point(centre.real, centre.imag).buffer(radius, quad_segs=12)


class HasSigns:
    """A kind whose signs `RuleDrawer` draws."""

    has_letters: ClassVar[bool] = False
    least_sign: ClassVar[float] = LEAST_PICTURE  # Points.

    def signs(self, maze: FinishedMaze) -> list[tuple[Sign, complex]]:
        """Return each sign with its point in the maze."""
        raise NotImplementedError


class RuleDrawer(Drawer):
    """Draws a maze with the signs of all its rules."""

    is_clear_when_small = False
    share_in_a_key = 0.42  # So that four keys fit a page which their puzzles filled.

    def least_corridor(self, order: Order) -> float:
        """Return the corridor at which the signs have their least size."""
        return max(kind.least_sign for kind in _kinds_with_signs(order)) / _sign_share(order)

    def letter_size(self, order: Order) -> float:
        has_letters = any(kind.has_letters for kind in _kinds_with_signs(order))
        return _LETTER * _WITH_A_LETTER * _sign_share(order) * has_letters

    def picture_share(self, order: Order) -> float:
        return _sign_share(order)

    def draw_sign(self, sign: Sign, box: Box, look: Look) -> list[Item]:
        """Draw a sign of the legend. Where that is squeezed, its letter is part of its picture."""
        return _with_small_letters_as_outlines(sign.draw(box, look, look.paper), look)

    def draw(self, puzzle: Puzzle, frame: Frame, look: Look, line: Sequence[Item]) -> list[Item]:
        """Draw the maze with its signs. The letters of an unsolved one are text, for `check`."""
        ground = backing_color(puzzle, look)
        placed = _in_boxes(puzzle, frame)
        signs = [item for sign, box in placed for item in sign.draw(box, look, ground)]
        signs = _with_small_letters_as_outlines(signs, look) if line else signs
        # Under the walls, which the white corners of a picture file would otherwise bite into.
        return super().draw(puzzle, frame, look, [*line, *signs])

    def draw_fills(self, puzzle: Puzzle, frame: Frame, look: Look) -> list[Item]:
        """Draw the fills, with a white spot under each sign that stands on a picture's colours."""
        fills, side = super().draw_fills(puzzle, frame, look), _sign_share(puzzle.order)
        if not (puzzle.maze.art and look.art_in_color) or puzzle.maze.roads:
            return fills
        placed = (box for sign, box in _in_boxes(puzzle, frame) if sign.is_in_a_cell)
        return fills + [Disc(box.centre, _SPOT * side * frame.scale, WHITE) for box in placed]

    def draw_solution_in_key(self, puzzle: Puzzle, frame: Frame, look: Look) -> list[Item]:
        """Draw the solution with the signs, which show why it goes as it does."""
        under, over, walls = list[Item](), list[Item](), key_wall_color(puzzle.maze, look)
        for sign, box in _in_boxes(puzzle, frame, _IN_A_KEY):
            below, above = sign.in_a_key(box, look, walls)
            under, over = under + below, over + above
        line = draw_solution(puzzle.maze, frame, look, look.key_shows, line=self.line)
        return under + line + _with_small_letters_as_outlines(over, look)

    def draw_on_cover(
        self, puzzle: Puzzle, frame: Frame, look: Look, ink: Color, begun: Color | None
    ) -> list[Item]:
        """Draw the maze with its signs, without which it would be another puzzle or none."""
        signs = (i for sign, box in _in_boxes(puzzle, frame) for i in sign.draw(box, look, WHITE))
        outlined = (text_as_outlines(i) if isinstance(i, TextLine) else i for i in signs)
        return [*super().draw_on_cover(puzzle, frame, look, ink, begun), *outlined]


class WalkDrawer(RuleDrawer):
    """Draws a maze whose answer may double back or hop."""

    line = WALK_LINE
    share_in_a_key = 0.52  # Its lanes need more.

    def draw_solution(
        self, puzzle: Puzzle, frame: Frame, look: Look, show: Sequence[str], color: Color
    ) -> list[Item]:
        return super().draw_solution(puzzle, frame, look, show, for_a_thin_line(color, look))


def _kinds_with_signs(order: Order) -> list[HasSigns]:
    return [kind for kind in order.kinds if isinstance(kind, HasSigns)]


def _sign_share(order: Order) -> float:
    """Return a picture's side as a share of the corridor, for the order's grid, ways and skin."""
    in_cells = _IN_EVEN_CELLS if order.spec.grid in _EVEN_GRIDS else _IN_OTHER_CELLS
    return order.narrowing * (_ON_A_ROAD if order.has_roads else in_cells)


def _in_boxes(puzzle: Puzzle, frame: Frame, zoom: float = 1) -> list[tuple[Sign, Box]]:
    """Return each of the puzzle's signs with its box on the page."""
    side = zoom * _sign_share(puzzle.order) * frame.scale
    placed = (each for kind in _kinds_with_signs(puzzle.order) for each in kind.signs(puzzle.maze))
    return [(s, Box.around(frame.point(at), side * s.size, side * s.size)) for s, at in placed]


def _with_small_letters_as_outlines(items: Sequence[Item], look: Look) -> list[Item]:
    """Return the items, with letters that are too small to count as type made part of a picture."""
    return [
        text_as_outlines(item)
        if isinstance(item, TextLine) and item.size < look.smallest_type
        else item
        for item in items
    ]
