"""Disguises a hidden picture: reshuffles the walks, and cuts the background into dead ends."""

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

_LENGTHS = 20, 40  # Cells. Shorter ones would have more tips, and the picture has none.
_SHORTEST, _MOST_ALONG_THE_EDGE = 9, 5
_LONG_ENOUGH = 4  # Cells of wall on either side of a door.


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


class WrongWays:
    """In a rectangle whose cells are numbered row by row."""

    def __init__(self, solution: set[Passage], columns: int, rows: int, rng: Random) -> None:
        self.passages, self.columns, self.rows, self.rng = set(solution), columns, rows, rng
        self.reached = {cell for pair in solution for cell in pair}

    def add(self, walks: set[Passage]) -> None:
        graph = graph_of(self.columns * self.rows, sorted(walks))
        waiting = [piece for walk in _walks(graph, self.reached) for piece in self._pieces(walk)]
        self.passages |= {passage(*step) for piece in waiting for step in pairwise(piece)}
        # In rounds, so that all that can hang on the solution itself does, and makes a fork there.
        while waiting:
            options = [(piece, self._doors(piece)) for piece in waiting]
            for piece, doors in options:
                if doors:
                    self.passages.add(passage(*self._best(doors, piece)))
            self.reached.update(cell for piece, doors in options if doors for cell in piece)
            waiting = [piece for piece, doors in options if not doors]

    def _pieces(self, walk: list[int]) -> Iterator[list[int]]:
        first, along_the_edge, length = 0, 0, self.rng.randint(*_LENGTHS)
        for end, cell in enumerate(walk[:-_SHORTEST], 1):
            along_the_edge += bool(self._doors([cell]))
            has_followed_it = along_the_edge >= _MOST_ALONG_THE_EDGE and end - first >= _SHORTEST
            if has_followed_it or end - first >= length:
                yield walk[first:end]
                first, along_the_edge, length = end, 0, self.rng.randint(*_LENGTHS)
        yield walk[first:]

    def _doors(self, cells: list[int]) -> list[Passage]:
        """From these cells to those that are reached already."""
        columns = self.columns
        return [
            (cell, other)
            for cell in cells
            for other in (cell - columns, cell - 1, cell + 1, cell + columns)
            if other in self.reached and abs(cell % columns - other % columns) <= 1
        ]

    def _best(self, doors: list[Passage], piece: list[int]) -> Passage:
        """At an end of the piece if that does as well, since it then has one tip and not two."""

        def worth(door: Passage) -> float:
            is_at_an_end = door[0] in (piece[0], piece[-1])
            return sum(self._wall_beside(door)) + _LONG_ENOUGH * is_at_an_end + self.rng.random()

        return max(doors, key=worth)

    def _wall_beside(self, door: Passage) -> Iterator[int]:
        """How far the wall runs straight on, either way."""
        first, second = passage(*door)
        along = self.columns if second - first == 1 else 1
        for step in -along, along:
            gaps = (
                n
                for n in range(1, _LONG_ENOUGH + 1)
                if (first + n * step, second + n * step) in self.passages
            )
            yield next(gaps, _LONG_ENOUGH + 1) - 1


def _walks(graph: list[list[int]], taken: set[int]) -> Iterator[list[int]]:
    """Each line of cells, and then each ring."""
    seen = set(taken)
    for first in sorted(range(len(graph)), key=lambda cell: len(graph[cell])):
        walk, cell = list[int](), None if first in seen else first
        while cell is not None:
            seen.add(cell)
            walk.append(cell)
            cell = next((other for other in graph[cell] if other not in seen), None)
        if walk:
            yield walk
