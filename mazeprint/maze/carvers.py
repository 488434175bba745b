"""Algorithms that fill a grid, growing from the cells that are already carved."""

from collections import deque
from collections.abc import Callable
from heapq import heappop, heappush
from random import Random

from mazeprint.grids.grid import Groups, adjacency_list
from mazeprint.maze.forest import UNCARVED, Forest

Stacks = list[list[int]]  # Carved cells, in stacks that take turns to grow.
Carver = Callable[[Forest, Stacks, Random], None]

_STRAIGHT = 0.45  # The cosine of the sharpest bend in a run; triangles never go straighter.
_GOING_ON_AMONG_WALLS = 0.35  # A chance.
_GOING_ON_AMONG_BLOCKS = 0.65  # Blocks need longer runs to look alike.


def runs(forest: Forest, stacks: Stacks, rng: Random) -> None:
    """Fill the grid by a depth-first walk that tends to go straight on."""
    _grow_in_turn(forest, stacks, rng, chance_to_go_straight(forest))


def backtracker(forest: Forest, stacks: Stacks, rng: Random) -> None:
    _grow_in_turn(forest, stacks, rng, 0)


def prim(forest: Forest, stacks: Stacks, rng: Random) -> None:
    frontier = [(cell, way) for stack in stacks for cell in stack for way in forest.ways_from(cell)]
    while frontier:
        index = int(rng.random() * len(frontier))
        frontier[index], frontier[-1] = frontier[-1], frontier[index]
        cell, way = frontier.pop()
        if forest.parent[way] == UNCARVED:
            forest.link(way, cell)
            frontier += [(way, onward) for onward in forest.ways_from(way)]


def kruskal(forest: Forest, stacks: Stacks, rng: Random) -> None:
    """Fill the grid by opening walls in random order, but never between two gates' trees."""
    carved = [cell for stack in stacks for cell in stack]
    groups = Groups(len(forest.parent), ((cell, carved[0]) for cell in carved))
    walls = [(a, b) for a, beside in enumerate(forest.neighbours) for b in beside if a < b]
    rng.shuffle(walls)
    opened = adjacency_list(len(forest.parent), (wall for wall in walls if groups.join(*wall)))
    for cell in carved:
        for other in opened[cell]:
            if forest.parent[other] == UNCARVED:
                forest.link(other, cell)
                carved.append(other)


def wilson(forest: Forest, _: Stacks, rng: Random) -> None:
    """Fill the grid by random walks that end on the maze, each carved without its loops."""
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


def hunt_and_kill(forest: Forest, stacks: Stacks, rng: Random) -> None:
    """Fill the grid by walking until stuck, and then going on from the first cell that can."""
    carved = sorted(cell for stack in stacks for cell in stack)
    walkers = deque(stack[-1] for stack in stacks if stack)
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


def chance_to_go_straight(forest: Forest) -> float:
    return _GOING_ON_AMONG_BLOCKS if forest.grid.is_blocked else _GOING_ON_AMONG_WALLS


def way_straight_ahead(forest: Forest, previous: int, cell: int, ways: list[int]) -> int | None:
    centres = forest.grid.centres
    heading = centres[cell] - centres[previous]
    best, straightest = None, _STRAIGHT
    for way in ways:
        turn = (centres[way] - centres[cell]) / heading
        if (cosine := turn.real / abs(turn)) > straightest:
            best, straightest = way, cosine
    return best


def _grow_in_turn(forest: Forest, stacks: Stacks, rng: Random, persist: float) -> None:
    """Carve one run from each stack in turn, backtracking at dead ends, until all are spent."""
    # Most mazes are carved here, so `ways_from` is written out: a call costs as much as its work.
    parent, neighbours, is_walled = forest.parent, forest.neighbours, not forest.grid.touching
    waiting, random, link = deque(stacks), rng.random, forest.link
    while waiting:
        stack, going_on = waiting.popleft(), False
        while stack:
            cell, ways = stack[-1], []
            for other in neighbours[cell]:
                if parent[other] == UNCARVED and (is_walled or forest.is_clear(cell, other)):
                    ways.append(other)
            way = way_straight_ahead(forest, stack[-2], cell, ways) if going_on and ways else None
            if way is None:
                if going_on and waiting:
                    break
                going_on = False
                if not ways:
                    stack.pop()
                    continue
                way = ways[int(random() * len(ways))]
            link(way, cell)
            stack.append(way)
            going_on = random() < persist
            if waiting and not going_on:
                break
        if stack:
            waiting.append(stack)


CARVERS: dict[str, Carver] = {
    "runs": runs,
    "backtracker": backtracker,
    "kruskal": kruskal,
    "prim": prim,
    "wilson": wilson,
    "hunt-and-kill": hunt_and_kill,
}
