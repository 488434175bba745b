"""Disguises a hidden picture: reshuffles the walks, and cuts the background into dead ends."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from mazeprint.grids.grid import Passage, adjacency_list, passage

_ROUNDS = 8
_TRIED = 0.1  # The share of the cells at which a move is tried, in each round.
_LONGEST_RING = 120  # Cells.
_BLUR = np.array([1, 3, 5, 6, 5, 3, 1]) / 24

_Square = tuple[int, int, int, int]  # Passages join the first two, and the last two beside them.

_LENGTHS = 20, 40  # Cells in a dead end. Shorter ones give more tips, and the picture has none.
_SHORTEST = 9  # Cells in a dead end.
_MOST_ALONG_THE_EDGE = 5  # Cells of one dead end that lie beside the solution.
_LONG_ENOUGH = 4  # Cells of wall on either side of a door.


class Walks:
    """The solution and the background's rings, in a rectangle of cells numbered row by row.

    A *flip* turns two passages side by side into the other two sides of their square. That splits a
    ring off a walk, and a second flip joins it on again elsewhere, so the walk keeps all its cells.
    """

    def __init__(
        self, solution: set[Passage], background: set[Passage], columns: int, rows: int, rng: Random
    ) -> None:
        self.columns, self.rows, self.rng = columns, rows, rng
        self._links = adjacency_list(columns * rows, sorted(solution | background))
        self._on_route = {cell for pair in solution for cell in pair}
        self._excess = [0.0] * len(self._links)  # By how much too many ways run across there.

    def passages(self, *, on_route: bool) -> set[Passage]:
        """Return the passages of the cells that are on the solution, or of those that are not."""
        cells = (c for c in range(len(self._links)) if (c in self._on_route) == on_route)
        return {passage(cell, other) for cell in cells for other in self._links[cell]}

    def reshuffle(self) -> None:
        """Rearrange the passages, until their direction no longer follows the picture's edges."""
        bias = self._direction_bias()
        shift = self.rng.randrange(self.rows), self.rng.randrange(self.columns)
        wanted = -np.roll(bias[::-1], shift, axis=(0, 1))
        for _ in range(_ROUNDS):
            self._excess = (self._direction_bias() - wanted).ravel().tolist()
            for cell in self.rng.sample(range(bias.size), round(_TRIED * bias.size)):
                if squares := [s for s in self._squares_at(cell) if self._gain(s) > 0]:
                    self._move_ring(self.rng.choice(squares))

    def reshuffle_at(self, cells: list[int]) -> bool:
        """Make one random change at or beside these cells, and return whether one could be made."""
        near = [*cells, *(other for cell in cells for other in self._links[cell])]
        squares = [square for cell in near for square in self._squares_at(cell)]
        return any(map(self._move_ring, self.rng.sample(squares, len(squares))))

    def _direction_bias(self) -> np.ndarray:
        """Return how many more passages run across than down, around each cell."""
        own = [sum(1 if abs(o - c) == 1 else -1 for o in to) for c, to in enumerate(self._links)]
        padded = np.pad(np.reshape(own, (self.rows, self.columns)), len(_BLUR) // 2, "reflect")
        return np.asarray(sliding_window_view(padded, (len(_BLUR),) * 2) @ _BLUR @ _BLUR)

    def _gain(self, square: _Square) -> float:
        """Return how much flipping this square would move the passages' direction as is wanted."""
        return self._excess[square[0]] * (1 if abs(square[0] - square[1]) == 1 else -1)

    def _squares_at(self, cell: int) -> Iterator[_Square]:
        """Yield the squares that can be flipped and include one of this cell's passages."""
        for other in self._links[cell]:
            yield from self._squares_on(cell, other)

    def _squares_on(self, a: int, b: int) -> Iterator[_Square]:
        """Yield the squares that can be flipped and include the passage from `a` to `b`."""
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

    def _move_ring(self, square: _Square) -> bool:
        """Split a ring off at this square and join it on elsewhere. Return whether that worked."""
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
        """Replace a square's two parallel passages with its other two sides."""
        a, b, c, d = square
        for cell, old, new in (a, b, c), (b, a, d), (c, d, a), (d, c, b):
            self._links[cell][self._links[cell].index(old)] = new

    def _ring_from(self, first: int, second: int) -> list[int]:
        """Follow a walk until it is back at `first`. Return [] if it is no ring, or a long one."""
        ring = [first, second]
        while ring[-1] != first:
            if len(onward := self._links[ring[-1]]) < 2 or len(ring) > _LONGEST_RING:
                return []
            ring.append(onward[0] + onward[1] - ring[-2])
        return ring


class DeadEnds:
    """Cuts the background's walks into long dead ends, and hangs them on the solution.

    The picture's edge is a wall, which would show if it ran on unbroken. So the pieces beside it
    are short, and each has its door where that wall is longest.
    """

    def __init__(self, solution: set[Passage], columns: int, rows: int, rng: Random) -> None:
        """Begin a maze with only the solution's passages. Cells are numbered row by row."""
        self.passages, self.columns, self.rows, self.rng = set(solution), columns, rows, rng
        self.reached = {cell for pair in solution for cell in pair}

    def add(self, walks: set[Passage]) -> None:
        """Cut these walks into pieces, and join each to the maze by one door."""
        graph = adjacency_list(self.columns * self.rows, sorted(walks))
        waiting = [
            piece
            for walk in _lines_and_rings(graph, self.reached)
            for piece in self._cut_into_pieces(walk)
        ]
        self.passages |= {passage(*step) for piece in waiting for step in pairwise(piece)}
        # In rounds, so that all that can hang on the solution itself does, and makes a fork there.
        while waiting:
            options = [(piece, self._doors_to_reached_cells(piece)) for piece in waiting]
            for piece, doors in options:
                if doors:
                    self.passages.add(passage(*self._best_door(doors, piece)))
            self.reached.update(cell for piece, doors in options if doors for cell in piece)
            waiting = [piece for piece, doors in options if not doors]

    def _cut_into_pieces(self, walk: list[int]) -> Iterator[list[int]]:
        """Yield a walk in pieces of random length, which are shorter beside the solution."""
        first, along_the_edge, length = 0, 0, self.rng.randint(*_LENGTHS)
        for end, cell in enumerate(walk[:-_SHORTEST], 1):
            along_the_edge += bool(self._doors_to_reached_cells([cell]))
            has_followed_it = along_the_edge >= _MOST_ALONG_THE_EDGE and end - first >= _SHORTEST
            if has_followed_it or end - first >= length:
                yield walk[first:end]
                first, along_the_edge, length = end, 0, self.rng.randint(*_LENGTHS)
        yield walk[first:]

    def _doors_to_reached_cells(self, cells: list[int]) -> list[Passage]:
        columns = self.columns
        return [
            (cell, other)
            for cell in cells
            for other in (cell - columns, cell - 1, cell + 1, cell + columns)
            if other in self.reached and abs(cell % columns - other % columns) <= 1
        ]

    def _best_door(self, doors: list[Passage], piece: list[int]) -> Passage:
        """Choose the door that breaks the longest wall, preferring one at an end of the piece."""

        def worth(door: Passage) -> float:
            """Score a door by the wall that it breaks, its being at an end, and chance."""
            # A piece that is joined at its end has one tip, and not two.
            is_at_an_end = door[0] in (piece[0], piece[-1])
            return sum(self._wall_beside(door)) + _LONG_ENOUGH * is_at_an_end + self.rng.random()

        return max(doors, key=worth)

    def _wall_beside(self, door: Passage) -> Iterator[int]:
        """Yield how many cells the wall runs straight on from a door, for each direction."""
        first, second = passage(*door)
        along = self.columns if second - first == 1 else 1
        for step in -along, along:
            near = range(1, _LONG_ENOUGH + 1)
            gaps = (n for n in near if (first + n * step, second + n * step) in self.passages)
            yield next(gaps, _LONG_ENOUGH + 1) - 1


def _lines_and_rings(graph: list[list[int]], taken: set[int]) -> Iterator[list[int]]:
    """Yield the cells of each open line in the graph, and then of each ring, apart from `taken`."""
    seen = set(taken)
    for first in sorted(range(len(graph)), key=lambda cell: len(graph[cell])):
        walk, cell = list[int](), None if first in seen else first
        while cell is not None:
            seen.add(cell)
            walk.append(cell)
            cell = next((other for other in graph[cell] if other not in seen), None)
        if walk:
            yield walk
