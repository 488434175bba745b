"""Draws the streets of `no-left-turn` through a town, and the paths of `sequence` over a lawn."""

from collections.abc import Sequence
from itertools import product
from random import Random
from typing import ClassVar

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.config.values import POINTS_PER, Color
from mazeprint.drawing.items import WHITE, Drawing, Item
from mazeprint.drawing.walls import in_finer_units
from mazeprint.kinds.logic.draw.line import RightHandLine, lanes_of
from mazeprint.kinds.logic.draw.paints import grey
from mazeprint.kinds.logic.draw.scenery import draw_grass, draw_town
from mazeprint.kinds.logic.draw.signs import draw_signs
from mazeprint.kinds.logic.draw.sketch import Sketch
from mazeprint.kinds.logic.rules import SignSequence
from mazeprint.support.geometry import Lines, Points, multiline, point_array, unit

LINE = RightHandLine()

# In cells.
_GROUND_CORNER = 0.25
_KERB = 0.028
_KERB_CORNER = 0.07
_FINE_LINE = 0.013
_DASHES = (0.2, 0.34), (0.43, 0.57), (0.66, 0.8)  # Where each begins and ends along a block.
_DASH = 0.024
_BUILDING = 0.185  # Half its width.
_TUFT = 0.075
_STONE = 0.265  # The radius of the round place on which a sign lies.
_SIGN = 0.195
_SIGN_EDGE = 0.018
_WRONG_MOVE = 0.025
_SPLIT = 0.06
_CURVE_STEPS = 6  # To a quarter of a circle.


class _Ways(Sketch):
    """Draws ways with kerbs on a tinted ground. They are open at the two gates."""

    width: ClassVar[float]  # Cells.

    def key(self, wrong_moves: Sequence[tuple[int, int]], splits: Sequence[int]) -> list[Item]:
        line = self.solution(self.maze.solution, self.look.solution_color)
        marked = [*self.wrong_moves(wrong_moves), *line, *self.splits(splits)]
        return [*self.paved(self.paints.street), *self.signs(), *marked]

    def solution(self, walk: Sequence[int], color: Color) -> list[Item]:
        weight = LINE.weight(self.maze, self.frame, self.look)
        return LINE.draw(self.maze, [walk], self.frame, color, weight)

    def wrong_moves(self, moves: Sequence[tuple[int, int]]) -> list[Item]:
        lanes = lanes_of((self.maze.cells[here], self.maze.cells[there]) for here, there in moves)
        drawing = Drawing(
            lanes, self.frame, grey(0.4), self.look.line(_WRONG_MOVE * self.frame.scale)
        )
        return [in_finer_units(drawing)] if moves else []

    def splits(self, cells: Sequence[int]) -> list[Item]:
        return [self.ring(self.maze.cells[cell], _SPLIT) for cell in cells]

    def signs(self) -> list[Item]:
        """Draw what lies on the ways."""
        return []

    def surface(self) -> BaseGeometry:
        """Return the area of the ways, which run on beyond the maze at its gates."""
        maze = self.maze
        gates = [[maze.cells[g.cell], g.mouth + g.outward] for g in maze.entrances + maze.exits]
        middles = multiline(np.concatenate([maze.cells[maze.passages], gates]))
        return shapely.line_merge(middles).buffer(self.width / 2, quad_segs=_CURVE_STEPS)

    def paved(self, color: Color) -> list[Item]:
        """Draw the ground, and on it the ways in this colour."""
        box, frame = self.maze.box, self.frame
        surface = self.surface().buffer(_KERB_CORNER, quad_segs=_CURVE_STEPS).buffer(-_KERB_CORNER)
        kerbs = shapely.get_parts(shapely.line_merge(surface.boundary & box.polygon()))
        ground = Lines.of_area(box.polygon())
        drawings = (
            Drawing(ground, frame, fill=self.paints.ground, rounding=_GROUND_CORNER),
            Drawing(Lines.of_area(surface & box.polygon()), frame, fill=color),
            Drawing(Lines.of_strings(kerbs), frame, self.paints.ink, self.weight(_KERB)),
        )
        return list(map(in_finer_units, drawings))

    def plots(self) -> list[complex]:
        """Return each point that lies amid four places for a crossing."""
        columns, rows = round(self.maze.box.width), round(self.maze.box.height)
        return [complex(x, y) for x, y in product(range(1, columns), range(1, rows))]

    def lots(self) -> Random:
        """Return lots for the scenery, which are the same wherever this maze is drawn."""
        return Random(str(self.maze.solution))


class Streets(_Ways):
    least_cell = 8 * POINTS_PER["mm"]
    width = 0.44

    def puzzle(self, line: Sequence[Item]) -> list[Item]:
        paints, frame, fine = self.paints, self.frame, self.weight(_FINE_LINE)
        weight = fine if paints.street == WHITE else self.weight(_DASH)
        dashes = in_finer_units(Drawing(self._dashes(), frame, paints.dashes, weight))
        town = draw_town(self.plots(), _BUILDING, frame, paints, fine, self.lots())
        return [*self.paved(paints.street), dashes, *town, *line]

    def _dashes(self) -> Lines:
        """Return the broken line along the middle of each street."""
        return Lines.of(
            start + unit(end - start) * (block + np.array(dash))
            for start, end in self.maze.cells[self.maze.passages].tolist()
            for block in range(round(abs(end - start)))
            for dash in _DASHES
        )


class Paths(_Ways):
    least_cell = 10 * POINTS_PER["mm"]
    width = 0.32

    def puzzle(self, line: Sequence[Item]) -> list[Item]:
        color = self.paints.ink if self.paints.leaves == WHITE else self.paints.leaves
        weight = self.weight(_FINE_LINE if color == self.paints.ink else _DASH)
        grass = draw_grass(self.plots(), _TUFT, self.frame, color, weight, self.lots())
        return [*self.paved(WHITE), *grass, *line, *self.signs()]

    def signs(self) -> list[Item]:
        placed = zip(SignSequence.of(self.maze).signs, self._middles().tolist(), strict=True)
        return draw_signs(placed, _SIGN, self.frame, self.paints, self.weight(_SIGN_EDGE))

    def surface(self) -> BaseGeometry:
        """Return the paths, each widened in its middle to hold its sign."""
        stones = shapely.buffer(point_array(self._middles()), _STONE, quad_segs=_CURVE_STEPS)
        return shapely.union_all([super().surface(), *stones])

    def _middles(self) -> Points:
        return np.asarray(self.maze.cells[self.maze.passages].mean(axis=1))
