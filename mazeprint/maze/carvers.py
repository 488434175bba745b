"""Algorithms that fill a grid, growing from the cells that are already carved."""

from collections import deque
from collections.abc import Callable
from heapq import heappop, heappush
from random import Random

from mazeprint.grids.graph import Groups, graph_of
from mazeprint.maze.forest import UNCARVED, Forest

Heads = list[list[int]]  # Carved cells, in stacks that take turns to grow.
Carver = Callable[[Forest, Heads, Random], None]

_STRAIGHT = 0.45  # The cosine of the sharpest bend in a run; triangles never go straighter.
_GOING_ON_AMONG_WALLS, _GOING_ON_AMONG_BLOCKS = 0.35, 0.65


def runs(forest: Forest, heads: Heads, rng: Random) -> None:
    """A backtracker that tends to go straight on."""
    _grow_in_turn(forest, heads, rng, persistence(forest))


def backtracker(forest: Forest, heads: Heads, rng: Random) -> None:
    _grow_in_turn(forest, heads, rng, 0)


def prim(forest: Forest, heads: Heads, rng: Random) -> None:
    """Grows at a random point of the whole frontier."""
    frontier = [(cell, way) for stack in heads for cell in stack for way in forest.ways_from(cell)]
    while frontier:
        index = int(rng.random() * len(frontier))
        frontier[index], frontier[-1] = frontier[-1], frontier[index]
        cell, way = frontier.pop()
        if forest.parent[way] == UNCARVED:
            forest.link(way, cell)
            frontier += [(way, onward) for onward in forest.ways_from(way)]


def kruskal(forest: Forest, heads: Heads, rng: Random) -> None:
    """Opens walls in random order. All that is carved counts as one, so regions never join."""
    carved = [cell for stack in heads for cell in stack]
    groups = Groups(len(forest.parent))
    for cell in carved:
        groups.join(cell, carved[0])
    walls = [(a, b) for a, beside in enumerate(forest.neighbours) for b in beside if a < b]
    rng.shuffle(walls)
    opened = graph_of(len(forest.parent), (wall for wall in walls if groups.join(*wall)))
    for cell in carved:
        for other in opened[cell]:
            if forest.parent[other] == UNCARVED:
                forest.link(other, cell)
                carved.append(other)


def wilson(forest: Forest, _: Heads, rng: Random) -> None:
    """Walks at random until it meets the maze, and carves the walk without its loops."""
    parent, neighbours, random = forest.parent, forest.neighbours, rng.random
    for first in range(len(parent)):
        cell, left_by = first, {}
        while parent[cell] == UNCARVED:
            beside = neighbours[cell]
            left_by[cell] = beside[int(random() * len(beside))]
            cell = left_by[cell]
        cell = first
        while parent[cell] == UNCARVED:
            forest.link(cell, left_by[cell])
            cell = left_by[cell]


def hunt_and_kill(forest: Forest, heads: Heads, rng: Random) -> None:
    """Walks until it is stuck, then starts again from the first cell that has room."""
    carved = sorted(cell for stack in heads for cell in stack)
    walkers = deque(stack[-1] for stack in heads if stack)
    while walkers:
        cell = walkers.popleft()
        ways = forest.ways_from(cell)
        while not ways and carved:
            cell = carved[0]
            if not (ways := forest.ways_from(cell)):
                heappop(carved)
        if ways:
            way = rng.choice(ways)
            forest.link(way, cell)
            heappush(carved, way)
            walkers.append(way)


def persistence(forest: Forest) -> float:
    """The chance that a run goes on for one more cell. Blocks need longer runs to look alike."""
    return _GOING_ON_AMONG_BLOCKS if forest.grid.is_blocked else _GOING_ON_AMONG_WALLS


def straight_on(forest: Forest, previous: int, cell: int, ways: list[int]) -> int | None:
    """The way that best continues the step from `previous` to `cell`, if any does."""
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
    waiting, random, ways_from = deque(heads), rng.random, forest.ways_from
    while waiting:
        stack = waiting.popleft()
        while stack and not (ways := ways_from(stack[-1])):
            stack.pop()
        if not stack:
            continue
        way: int | None = ways[int(random() * len(ways))]
        while way is not None:
            previous = stack[-1]
            forest.link(way, previous)
            stack.append(way)
            going_on = random() < persist
            way = straight_on(forest, previous, way, ways_from(way)) if going_on else None
        waiting.append(stack)


CARVERS: dict[str, Carver] = {
    "runs": runs,
    "backtracker": backtracker,
    "kruskal": kruskal,
    "prim": prim,
    "wilson": wilson,
    "hunt-and-kill": hunt_and_kill,
}
