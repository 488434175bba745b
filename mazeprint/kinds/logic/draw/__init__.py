"""Draws a logic maze, by handing it to the sketch of its rule."""

from collections.abc import Sequence
from itertools import pairwise

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color
from mazeprint.drawing.items import Disc, Frame, Item, TextLine
from mazeprint.drawing.look import Look
from mazeprint.drawing.pictures import text_as_outlines
from mazeprint.drawing.solution import for_a_thin_line, key_wall_color
from mazeprint.grids.grid import distances
from mazeprint.kinds.logic.draw.paints import Paints
from mazeprint.kinds.logic.draw.signs import AND_SO_ON, draw_signs
from mazeprint.kinds.logic.draw.sketch import Sketch
from mazeprint.kinds.logic.draw.squares import Squares
from mazeprint.kinds.logic.draw.ways import LINE, Paths, Streets
from mazeprint.kinds.logic.levels import JUMPS, NO_LEFT_TURN, SEQUENCE
from mazeprint.kinds.logic.make import DRAFTS
from mazeprint.kinds.logic.rules import SIGNS
from mazeprint.puzzles.drawer import Drawer, first_quarter
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.score.states import solve
from mazeprint.support.geometry import Box

_SKETCHES: dict[str, type[Sketch]] = {JUMPS: Squares, NO_LEFT_TURN: Streets, SEQUENCE: Paths}

# Shares of a box in the legend.
_SIGN = 0.44
_SIGN_EDGE = 0.045
_DOT = 0.06
_DOT_PITCH = 0.25


class LogicDrawer(Drawer):
    line = LINE
    has_walls = False
    is_clear_when_small = False

    def least_corridor(self, order: Order) -> float:
        return _SKETCHES[order.reported_kind].least_cell

    def letter_size(self, order: Order) -> float:
        return _SKETCHES[order.reported_kind].letter_size

    def draw(self, puzzle: Puzzle, frame: Frame, look: Look, line: Sequence[Item]) -> list[Item]:
        return _sketch_of(puzzle, frame, look, Paints.of_a_puzzle(look)).puzzle(line)

    def draw_key(self, puzzle: Puzzle, frame: Frame, look: Look) -> list[Item]:
        ink = BLACK if look.is_photocopied else key_wall_color(puzzle.maze, look)
        sketch = _sketch_of(puzzle, frame, look, Paints.of_a_key(look, ink))
        return sketch.key(*_marks(puzzle, look.key_shows))

    def draw_solution(
        self, puzzle: Puzzle, frame: Frame, look: Look, show: Sequence[str], color: Color
    ) -> list[Item]:
        sketch = _sketch_of(puzzle, frame, look, Paints.of_a_puzzle(look))
        wrong_moves, splits = _marks(puzzle, show)
        line = sketch.solution(puzzle.maze.solution, for_a_thin_line(color, look))
        return [*sketch.wrong_moves(wrong_moves), *line, *sketch.splits(splits)]

    def draw_on_cover(
        self, puzzle: Puzzle, frame: Frame, look: Look, ink: Color, begun: Color | None
    ) -> list[Item]:
        """Draw the puzzle with its numbers as outlines, which may be small and tilted."""
        sketch = _sketch_of(puzzle, frame, look, Paints.of_a_puzzle(look, ink))
        start = first_quarter(puzzle.maze)
        line = sketch.solution(start, begun) if begun and sketch.is_begun_on_a_cover else ()
        drawn = sketch.puzzle(line)
        return [text_as_outlines(item) if isinstance(item, TextLine) else item for item in drawn]

    def draw_sign(self, sign: str, box: Box, look: Look) -> list[Item]:
        """Draw one of a sequence's signs, or the dots that say that it goes on."""
        paints, side = Paints.of_a_puzzle(look), box.width
        if sign == AND_SO_ON:
            middles = (box.centre + step * _DOT_PITCH * side for step in (-1, 0, 1))
            return [Disc(middle, _DOT * side, paints.ink) for middle in middles]
        placed = [(known, 0j) for known in SIGNS if known == sign]
        return draw_signs(
            placed, 1, Frame(box.centre, _SIGN * side), paints, look.line(_SIGN_EDGE * side)
        )


def _sketch_of(puzzle: Puzzle, frame: Frame, look: Look, paints: Paints) -> Sketch:
    return _SKETCHES[puzzle.order.reported_kind](puzzle.maze, frame, look, paints)


def _marks(puzzle: Puzzle, show: Sequence[str]) -> tuple[list[tuple[int, int]], list[int]]:
    """Return the wrong moves that the rule allows, and the cells where they leave the answer.

    Each list is empty unless `show` asks for it.
    """
    states = DRAFTS[puzzle.order.reported_kind].of(puzzle.maze).states
    answer, cells = solve(states).states, states.cells
    reached = (n for n, steps in enumerate(distances(states.moves, answer[:1])) if steps >= 0)
    moves = {(cells[state], cells[other]) for state in reached for other in states.moves[state]}
    wrong = moves - set(pairwise(puzzle.maze.solution)) if "dead-ends" in show else ()
    splits = {cells[s] for s in answer if len(states.moves[s]) > 1} if "splits" in show else ()
    return sorted(wrong), sorted(splits)
