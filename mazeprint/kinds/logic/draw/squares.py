"""Draws the numbered squares of `jumps`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from mazeprint.config.values import POINTS_PER, Color
from mazeprint.drawing.colors import grey, readable_on
from mazeprint.drawing.items import WHITE, Disc, Drawing, Item
from mazeprint.drawing.look import TextStyle
from mazeprint.drawing.pictures import star_in_box
from mazeprint.drawing.typesetting import Block
from mazeprint.drawing.walls import in_finer_units
from mazeprint.kinds.logic.draw.sketch import Sketch
from mazeprint.kinds.logic.rules import Jumps
from mazeprint.support.geometry import Box, Lines, unit

_NUMBER = TextStyle(1, bold=True)  # Its square sets its size.
_LARGE_TYPE = 40  # Points. Beyond this, numbers grow more slowly than their squares.
_MOST_ARCS = 6  # A longer answer's would be a tangle, so its landings are numbered.
# In cells.
_SQUARE = 0.9
_CORNER = 0.16
_EDGE = 0.022
_HEAVY_EDGE = 0.06
_SMALLEST_NUMBER = 0.48
_STAR = 0.62
_LANDING = 0.76  # A square in the key, which leaves space for its pointer.
_LANDING_NUMBER = 0.44, 0.56  # Its usual size, and its largest.
_POINTER = np.array([0.56, 0.36 + 0.17j, 0.36 - 0.17j, 0.56]) + 0.08j  # Two may face each other.
_BADGE = 0.17
_BADGE_AT = -0.28 - 0.28j
_SPLIT = 0.08
_SPLIT_AT = 0.36 - 0.36j
_WRONG_DOT = 0.06
_ARC = 0.06
_ARC_BOW = 0.36  # To the left of the straight line, and so clear of the numbers between.
_ARC_ENDS = 0.26  # From the middle of a square.
_ARC_HEAD = np.array([0.08, -0.14 + 0.12j, -0.14 - 0.12j, 0.08])


class Squares(Sketch):
    least_cell = 7 * POINTS_PER["mm"]
    letter_size = 0.55
    is_begun_on_a_cover = False

    def puzzle(self, line: Sequence[Item]) -> list[Item]:
        """Draw the squares as a chessboard, which helps in counting, with the two ends marked."""
        maze, paints, scale = self.maze, self.paints, self.frame.scale
        points, ends = maze.cells.tolist(), (maze.solution[0], maze.solution[-1])
        fills = {
            cell: paints.square if round(point.real + point.imag) % 2 else WHITE
            for cell, point in enumerate(points)
            if cell not in ends
        }
        items = self._squares(fills, _SQUARE, paints.ink, _EDGE)
        items += self._squares(dict.fromkeys(ends, paints.ends), _SQUARE, paints.ink, _HEAVY_EDGE)
        star = self.frame.box(Box.around(points[ends[1]], _STAR, _STAR))
        items += [star_in_box(star, paints.ink), *line]
        size = max(min(self.letter_size * scale, _LARGE_TYPE), _SMALLEST_NUMBER * scale)
        for point, number in zip(points, Jumps.of(maze).numbers, strict=True):
            items += self._number(number, point, size, self.look.ink) if number else []
        return items

    def key(self, wrong_moves: Sequence[tuple[int, int]], splits: Sequence[int]) -> list[Item]:
        """Fill and number the landings, each with a pointer to the next."""
        walk, points, color = self.maze.solution, self.maze.cells.tolist(), self.look.solution_color
        others = {cell: WHITE for cell in range(len(points)) if cell not in walk}
        items = self._squares(others, _LANDING, self.paints.ink, _EDGE)
        items += self._squares({walk[0]: WHITE}, _LANDING, color, _HEAVY_EDGE)
        items += self._squares(dict.fromkeys(walk[1:], color), _LANDING, color, _EDGE)
        pointers = Lines.of(
            points[a] + unit(points[b] - points[a]) * _POINTER for a, b in pairwise(walk)
        )
        items.append(in_finer_units(Drawing(pointers, self.frame, fill=color)))
        usual, largest = (share * self.frame.scale for share in _LANDING_NUMBER)
        size = min(largest, max(usual, self.look.smallest_type))
        for count, cell in enumerate(walk):
            ink = readable_on(color if count else WHITE)
            items += self._number(count, points[cell], size, ink)
        return [*items, *self.wrong_moves(wrong_moves), *self.splits(splits)]

    def solution(self, walk: Sequence[int], color: Color) -> list[Item]:
        """Draw an arrow for each jump, or if there are many, a numbered badge on each landing."""
        points = self.maze.cells[list(walk)].tolist()
        if len(walk) - 1 <= _MOST_ARCS:
            return self._arcs(pairwise(points), color)
        items, radius = list[Item](), _BADGE * self.frame.scale
        for count, point in enumerate(points[1:], 1):
            items.append(Disc(self.frame.point(point + _BADGE_AT), radius, color))
            items += self._number(count, point + _BADGE_AT, 1.2 * radius, readable_on(color))
        return items

    def wrong_moves(self, moves: Sequence[tuple[int, int]]) -> list[Item]:
        """Put a dot in a corner of each square off the answer on which one can land."""
        cells = sorted({there for _, there in moves} - {*self.maze.solution})
        points = (self.frame.point(self.maze.cells[cell] + _BADGE_AT * -0.8) for cell in cells)
        return [Disc(point, _WRONG_DOT * self.frame.scale, grey(0.6)) for point in points]

    def splits(self, cells: Sequence[int]) -> list[Item]:
        return [self.ring(self.maze.cells[cell] + _SPLIT_AT, _SPLIT) for cell in cells]

    def _squares(
        self, fills: Mapping[int, Color], side: float, ink: Color, edge: float
    ) -> list[Item]:
        """Draw these cells as rounded squares, with one drawing for each colour."""
        (ring,), items = Lines.of_area(Box.around(0j, side, side).polygon()), list[Drawing]()
        for fill in dict.fromkeys(fills.values()):
            rings = Lines.of(self.maze.cells[cell] + ring for cell in fills if fills[cell] == fill)
            items.append(Drawing(rings, self.frame, ink, self.weight(edge), fill, _CORNER))
        return list(map(in_finer_units, items))

    def _number(self, number: int, point: complex, size: float, color: Color) -> list[Item]:
        pen = replace(self.look.pen(_NUMBER), size=max(size, self.look.printer.type), color=color)
        return Block((str(number),), pen).centred(self.frame.point(point))

    def _arcs(self, jumps: Iterable[tuple[complex, complex]], color: Color) -> list[Item]:
        """Draw each jump as a bowed arrow."""
        along, arcs, heads = np.linspace(0, 1, 25), [], []
        for here, there in jumps:
            heading, length = unit(there - here), abs(there - here) - 2 * _ARC_ENDS
            bow = _ARC_BOW * min(1, length**2) * np.sin(np.pi * along) + _ARC_ENDS / 2
            arc = here + heading * (_ARC_ENDS + length * along - 1j * bow)
            arcs.append(arc)
            heads.append(arc[-1] + unit(arc[-1] - arc[-4]) * _ARC_HEAD)
        drawings = (
            Drawing(Lines.of(arcs), self.frame, color, self.weight(_ARC)),
            Drawing(Lines.of(heads), self.frame, fill=color),
        )
        return list(map(in_finer_units, drawings))
