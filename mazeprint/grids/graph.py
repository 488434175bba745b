"""Graphs of numbered cells: their passages, connected groups and shortest routes."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

Passage = tuple[int, int]  # The two cells that it joins.
Graph = Sequence[Sequence[int]]  # Each cell's neighbours.

UNREACHED = -1


def passage(first: int, second: int) -> Passage:
    """Return two cells with the lower first, so that a passage is the same from either end."""
    return min(first, second), max(first, second)


class Groups:
    """Tracks which cells are connected so far, as disjoint sets (union-find)."""

    def __init__(self, count: int, joined: Iterable[tuple[int, int]] = ()) -> None:
        self._leader = list(range(count))
        for first, second in joined:
            self.join(first, second)

    def find(self, cell: int) -> int:
        """Return the cell that stands for this cell's group."""
        leader = self._leader
        while leader[cell] != cell:
            leader[cell] = leader[leader[cell]]
            cell = leader[cell]
        return cell

    def join(self, first: int, second: int) -> bool:
        """Merge the groups of two cells, and return whether they were apart until now."""
        first, second = self.find(first), self.find(second)
        self._leader[first] = second
        return first != second

    def members(self) -> list[list[int]]:
        """Return the cells of each group."""
        groups = defaultdict(list)
        for cell in range(len(self._leader)):
            groups[self.find(cell)].append(cell)
        return list(groups.values())


def graph_of(count: int, passages: Iterable[Sequence[int]]) -> list[list[int]]:
    """Return, for each of `count` cells, the cells to which it has a passage."""
    graph: list[list[int]] = [[] for _ in range(count)]
    for first, second in passages:
        graph[first].append(second)
        graph[second].append(first)
    return graph


def distances(
    graph: Sequence[Iterable[int]], sources: Iterable[int], most: float = math.inf
) -> list[int]:
    """Return the steps to each cell from the nearest source, or UNREACHED beyond `most`."""
    steps, queue = [UNREACHED] * len(graph), list(sources)
    for source in queue:
        steps[source] = 0
    for cell in queue:
        further = steps[cell] + 1
        if further > most:
            break
        for other in graph[cell]:
            if steps[other] == UNREACHED:
                steps[other] = further
                queue.append(other)
    return steps


def _route_back(graph: Graph, steps: list[int], cell: int) -> list[int]:
    """Return a shortest route from this cell to the source from which `steps` were counted."""
    route = [cell]
    while steps[cell] > 0:
        cell = next(other for other in graph[cell] if steps[other] == steps[cell] - 1)
        route.append(cell)
    return route


def solve(graph: Graph, entrances: Sequence[int], exits: Sequence[int]) -> list[list[int]]:
    """Return shortest routes that between them use every gate that connects, shortest first."""
    to_exit = distances(graph, exits)
    routes = [_route_back(graph, to_exit, cell) for cell in entrances if to_exit[cell] != UNREACHED]
    if unused := [cell for cell in exits if cell not in {route[-1] for route in routes}]:
        back = distances(graph, entrances)
        routes += [
            _route_back(graph, back, cell)[::-1] for cell in unused if back[cell] != UNREACHED
        ]
    return sorted(routes, key=len)
