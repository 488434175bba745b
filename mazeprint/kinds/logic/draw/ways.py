"""Draws the streets of `no-left-turn` through a town, and the paths of `sequence` over a lawn."""

from collections.abc import Sequence
from functools import cached_property
from itertools import product
from random import Random
from typing import ClassVar

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.config.design import BLACK
from mazeprint.config.values import POINTS_PER, Color
from mazeprint.drawing.colors import grey
from mazeprint.drawing.items import WHITE, Drawing, Item
from mazeprint.drawing.walls import in_finer_units
from mazeprint.kinds.logic.draw.line import RightHandLine, lanes_of
from mazeprint.kinds.logic.draw.scenery import draw_grass, draw_town
from mazeprint.kinds.logic.draw.signs import draw_signs
from mazeprint.kinds.logic.draw.sketch import Sketch
from mazeprint.kinds.logic.rules import SignSequence
from mazeprint.support.geometry import Lines, multiline, unit

LINE = RightHandLine(head_at=0.5)
_LINE_UNDER_SIGNS = RightHandLine(head_at=0.8)

# In cells.
_GROUND_CORNER = 0.25
_WIDTH = 0.44
_KERB = 0.028
_FINE_LINE = 0.013
_DASHES = (0.2, 0.34), (0.43, 0.57), (0.66, 0.8)  # Where each begins and ends along a block.
_DASH = 0.024
_BUILDING = 0.185  # Half its width.
_TUFT = 0.085
_SIGN = 0.172
_SIGN_EDGE = 0.018
_WRONG_MOVE = 0.025
_SPLIT = 0.06
_TRAIL = 0.05
_HATCH = 0.075
_FINEST_HATCH = 3.5  # Points from line to line.
_HATCH_LINE = 0.5  # Points.
_CURVE_STEPS = 6  # To a quarter of a circle.


class _Ways(Sketch):
    """Draws ways with kerbs on a tinted ground. They are open at the two gates."""

    corner: ClassVar[float]  # The radius of a block's corners, in cells.
    line_in_the_puzzle: ClassVar[RightHandLine] = LINE

    def key(self, wrong_moves: Sequence[tuple[int, int]], splits: Sequence[int]) -> list[Item]:
        line = self._drawn(LINE, self.maze.solution, self.look.solution_color)
        marked = [*self.wrong_moves(wrong_moves), *line, *self.splits(splits)]
        return [*self.paved(self.paints.ground, WHITE), *self.signs(), *marked]

    def solution(self, walk: Sequence[int], color: Color) -> list[Item]:
        return self._drawn(self.line_in_the_puzzle, walk, color)

    def _drawn(self, line: RightHandLine, walk: Sequence[int], color: Color) -> list[Item]:
        weight = line.weight(self.maze, self.frame, self.look)
        return line.draw(self.maze, [walk], self.frame, color, weight)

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

    @cached_property
    def surface(self) -> BaseGeometry:
        """Return the area of the ways, which run on beyond the maze at its gates."""
        maze = self.maze
        gates = [[maze.cells[g.cell], g.mouth + g.outward] for g in maze.entrances + maze.exits]
        middles = multiline(np.concatenate([maze.cells[maze.passages], gates]))
        wider = shapely.line_merge(middles).buffer(_WIDTH / 2 + self.corner, _CURVE_STEPS)
        return wider.buffer(-self.corner, _CURVE_STEPS)

    def paved(self, ground: Color, color: Color) -> list[Item]:
        """Draw the ground, and on it the ways, in these two colours."""
        box, frame, surface = self.maze.box, self.frame, self.surface
        kerbs = shapely.get_parts(shapely.line_merge(surface.boundary & box.polygon()))
        drawings = (
            Drawing(Lines.of_area(box.polygon()), frame, fill=ground, rounding=_GROUND_CORNER),
            Drawing(Lines.of_area(surface & box.polygon()), frame, fill=color),
            Drawing(Lines.of_strings(kerbs), frame, self.paints.ink, self.weight(_KERB)),
        )
        return list(map(in_finer_units, drawings))

    def hatching(self) -> list[Item]:
        """Shade the ground with fine lines, where there can be no tint."""
        box, pitch = self.maze.box, max(_HATCH, _FINEST_HATCH / self.frame.scale)
        tops = np.arange(0, box.width + box.height, pitch)
        lines = multiline(np.column_stack([tops, tops + box.height * (1j - 1)]))
        ground = box.shrunk(_GROUND_CORNER).polygon().buffer(_GROUND_CORNER) - self.surface
        pieces = [part for part in shapely.get_parts(lines & ground) if part.length]
        weight = self.look.line(_HATCH_LINE)
        return [in_finer_units(Drawing(Lines.of_strings(pieces), self.frame, BLACK, weight))]

    def plots(self) -> list[complex]:
        """Return each point that lies amid four places for a crossing."""
        columns, rows = round(self.maze.box.width), round(self.maze.box.height)
        return [complex(x, y) for x, y in product(range(1, columns), range(1, rows))]

    def lots(self) -> Random:
        """Return lots for the scenery, which are the same wherever this maze is drawn."""
        return Random(str(self.maze.solution))


class Streets(_Ways):
    least_cell = 8 * POINTS_PER["mm"]
    corner = 0.07

    def puzzle(self, line: Sequence[Item]) -> list[Item]:
        paints, frame, fine = self.paints, self.frame, self.weight(_FINE_LINE)
        weight = fine if paints.street == WHITE else self.weight(_DASH)
        dashes = in_finer_units(Drawing(self._dashes(), frame, paints.dashes, weight))
        town = draw_town(self.plots(), _BUILDING, frame, paints, fine, self.lots())
        ground = self.hatching() if self.look.is_photocopied else []
        return [*self.paved(paints.ground, paints.street), *ground, dashes, *town, *line]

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
    corner = 0.2
    line_in_the_puzzle = _LINE_UNDER_SIGNS

    def puzzle(self, line: Sequence[Item]) -> list[Item]:
        paints, frame = self.paints, self.frame
        if self.look.is_photocopied:
            cover = self.hatching()
        else:
            weight = self.weight(_DASH)
            cover = draw_grass(self.plots(), _TUFT, frame, paints.grass, weight, self.lots())
            cover.append(self._trail())
        return [*self.paved(paints.garden, WHITE), *cover, *line, *self.signs()]

    def _trail(self) -> Item:
        """Draw a line along the middle of each path, which leads the eye from sign to sign."""
        maze = self.maze
        gates = [[maze.cells[gate.cell], gate.mouth] for gate in maze.entrances + maze.exits]
        lines = Lines.of([*maze.cells[maze.passages], *gates])
        return Drawing(lines, self.frame, self.paints.trail, self.weight(_TRAIL))

    def signs(self) -> list[Item]:
        middles = self.maze.cells[self.maze.passages].mean(axis=1).tolist()
        placed = zip(SignSequence.of(self.maze).signs, middles, strict=True)
        return draw_signs(placed, _SIGN, self.frame, self.paints, self.weight(_SIGN_EDGE))
