"""Cuts the walks around a hidden picture into long dead ends, and hangs them on its solution.

The picture's edge is a wall, which would show if it ran on unbroken. So the pieces beside it are
short, and each has its door where that wall is longest.
"""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from mazeprint.grids.graph import Passage, graph_of, passage

_LENGTHS = 20, 40  # Cells. Shorter ones would have more tips, and the picture has none.
_SHORTEST, _MOST_ALONG_THE_EDGE = 9, 5
_LONG_ENOUGH = 4  # Cells of wall on either side of a door.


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
