"""Cuts the walks around a hidden picture into long dead ends, and hangs them on its solution."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from mazeprint.maze.solver import graph_of

Passage = tuple[int, int]

_LENGTHS = 18, 36  # Cells. Shorter ones would have more tips, and the picture has none.


def passage(first: int, second: int) -> Passage:
    return min(first, second), max(first, second)


def wrong_ways(
    walks: set[Passage], solution: set[Passage], columns: int, rows: int, rng: Random
) -> set[Passage]:
    """The passages of all the cells that are off the solution, in a rectangle of this size."""
    reached = {cell for pair in solution for cell in pair}
    graph = graph_of(columns * rows, sorted(walks))
    waiting = [piece for walk in _walks(graph, reached) for piece in _pieces(walk, rng)]
    passages = {passage(*step) for piece in waiting for step in pairwise(piece)}

    def doors(cells: list[int]) -> list[Passage]:
        return [
            (cell, other)
            for cell in cells
            for other in (cell - columns, cell - 1, cell + 1, cell + columns)
            if other in reached and abs(cell % columns - other % columns) <= 1
        ]

    # In rounds, so that all that can hang on the solution itself does so, and makes a fork there.
    while waiting:
        options = [(piece, doors([piece[0], piece[-1]]) or doors(piece)) for piece in waiting]
        passages |= {passage(*rng.choice(found)) for _, found in options if found}
        reached.update(cell for piece, found in options if found for cell in piece)
        waiting = [piece for piece, found in options if not found]
    return passages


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


def _pieces(walk: list[int], rng: Random) -> Iterator[list[int]]:
    while len(walk) > (length := rng.randint(*_LENGTHS)) + _LENGTHS[0]:
        yield walk[:length]
        walk = walk[length:]
    yield walk
