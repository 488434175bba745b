"""Stirs the walks of a hidden picture and its background, until their grain tells nothing.

A *flip* turns two passages side by side into the other two sides of their square. That splits a
ring off a walk, and a second flip joins it on again elsewhere, so the walk keeps all its cells.
"""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from mazeprint.grids.graph import Passage, graph_of, passage

_ROUNDS, _TRIED = 8, 0.1  # A share of the cells, in each round.
_LONGEST_RING = 120  # Cells.
_BLUR = np.array([1, 3, 5, 6, 5, 3, 1]) / 24

_Square = tuple[int, int, int, int]  # Passages join the first two, and the last two beside them.


class Walks:
    """In a rectangle whose cells are numbered row by row."""

    def __init__(
        self, solution: set[Passage], background: set[Passage], columns: int, rows: int, rng: Random
    ) -> None:
        self.columns, self.rows, self.rng = columns, rows, rng
        self._links = graph_of(columns * rows, sorted(solution | background))
        self._on_route = {cell for pair in solution for cell in pair}
        self._excess = [0.0] * len(self._links)  # By how much too many ways run across there.

    def passages(self, *, on_route: bool) -> set[Passage]:
        cells = (c for c in range(len(self._links)) if (c in self._on_route) == on_route)
        return {passage(cell, other) for cell in cells for other in self._links[cell]}

    def stir(self) -> None:
        """Ways tend to follow the picture's edges. They are made to follow a grain by chance."""
        grain = self._grain()
        shift = self.rng.randrange(self.rows), self.rng.randrange(self.columns)
        wanted = -np.roll(grain[::-1], shift, axis=(0, 1))
        for _ in range(_ROUNDS):
            self._excess = (self._grain() - wanted).ravel().tolist()
            for cell in self.rng.sample(range(grain.size), round(_TRIED * grain.size)):
                if squares := [s for s in self._squares_at(cell) if self._gain(s) > 0]:
                    self._move(self.rng.choice(squares))

    def stir_among(self, cells: list[int]) -> bool:
        """Makes one move at these cells or the next ones, if it can."""
        near = [*cells, *(other for cell in cells for other in self._links[cell])]
        squares = [square for cell in near for square in self._squares_at(cell)]
        return any(map(self._move, self.rng.sample(squares, len(squares))))

    def _grain(self) -> np.ndarray:
        """Around each cell: how many more passages run across than down."""
        own = [sum(1 if abs(o - c) == 1 else -1 for o in to) for c, to in enumerate(self._links)]
        padded = np.pad(np.reshape(own, (self.rows, self.columns)), len(_BLUR) // 2, "reflect")
        return np.asarray(sliding_window_view(padded, (len(_BLUR),) * 2) @ _BLUR @ _BLUR)

    def _gain(self, square: _Square) -> float:
        return self._excess[square[0]] * (1 if abs(square[0] - square[1]) == 1 else -1)

    def _squares_at(self, cell: int) -> Iterator[_Square]:
        for other in self._links[cell]:
            yield from self._squares_on(cell, other)

    def _squares_on(self, a: int, b: int) -> Iterator[_Square]:
        links, step = self._links, self.columns if abs(a - b) == 1 else 1
        for c, d in (a - step, b - step), (a + step, b + step):
            if (
                0 <= c < len(links)
                and abs(c % self.columns - a % self.columns) <= 1
                and d in links[c]
                and c not in links[a]
                and d not in links[b]
                and (a in self._on_route) == (c in self._on_route)
            ):
                yield a, b, c, d

    def _move(self, square: _Square) -> bool:
        a, b, c, d = square
        self._flip(square)
        ring = self._ring_from(a, c) or self._ring_from(b, d)
        own = set(ring)
        joints = [
            joint
            for step in pairwise(ring)
            for joint in self._squares_on(*step)
            if joint[2] not in own and set(joint) != set(square)
        ]
        if is_moved := bool(joints) and not own.issuperset(square):
            self._flip(max(joints, key=lambda joint: self._gain(joint) + self.rng.random()))
        else:
            self._flip((a, c, b, d))
        return is_moved

    def _flip(self, square: _Square) -> None:
        a, b, c, d = square
        for cell, old, new in (a, b, c), (b, a, d), (c, d, a), (d, c, b):
            self._links[cell][self._links[cell].index(old)] = new

    def _ring_from(self, first: int, second: int) -> list[int]:
        """With its first cell again at the end. Empty if this is no ring, or a long one."""
        ring = [first, second]
        while ring[-1] != first:
            if len(onward := self._links[ring[-1]]) < 2 or len(ring) > _LONGEST_RING:
                return []
            ring.append(onward[0] + onward[1] - ring[-2])
        return ring
