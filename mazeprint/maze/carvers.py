"""Algorithms that fill a grid, growing from the cells that are already carved."""

from collections import deque
from collections.abc import Callable
from random import Random

from mazeprint.maze.forest import Forest

Heads = list[list[int]]  # Carved cells, in stacks that take turns to grow.
Carver = Callable[[Forest, Heads, Random], None]

_STRAIGHT = 0.45  # The cosine of the sharpest bend in a run; triangles never go straighter.


def runs(forest: Forest, heads: Heads, rng: Random) -> None:
    _grow_in_turn(forest, heads, rng, persistence(forest))


def persistence(forest: Forest) -> float:
    """The chance that a run goes on for one more cell. Blocks need longer runs to look alike."""
    return 0.35 if forest.touching is None else 0.65


def straight_on(forest: Forest, previous: int, cell: int, ways: list[int]) -> int | None:
    centres = forest.grid.centres
    heading = centres[cell] - centres[previous]
    best, straightest = None, _STRAIGHT
    for way in ways:
        turn = (centres[way] - centres[cell]) / heading
        if (cosine := turn.real / abs(turn)) > straightest:
            best, straightest = way, cosine
    return best


def _grow_in_turn(forest: Forest, heads: Heads, rng: Random, persist: float) -> None:
    """Each head carves one run a turn, and backs out of a step that has no direction left."""
    waiting, random = deque(heads), rng.random
    while waiting:
        stack = waiting.popleft()
        while stack and not (ways := forest.ways_from(stack[-1])):
            stack.pop()
        if not stack:
            continue
        way: int | None = ways[int(random() * len(ways))]
        while way is not None:
            previous = stack[-1]
            forest.link(way, previous)
            stack.append(way)
            going_on = random() < persist
            way = straight_on(forest, previous, way, forest.ways_from(way)) if going_on else None
        waiting.append(stack)


CARVERS: dict[str, Carver] = {"runs": runs}
