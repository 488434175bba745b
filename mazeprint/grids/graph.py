"""A passage is the two cells that it joins."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

Passage = tuple[int, int]


def passage(first: int, second: int) -> Passage:
    """With the lower cell first, so that it is the same from either end."""
    return min(first, second), max(first, second)


class Groups:
    """Disjoint sets of cells."""

    def __init__(self, count: int) -> None:
        self._leader = list(range(count))

    def find(self, cell: int) -> int:
        leader = self._leader
        while leader[cell] != cell:
            leader[cell] = leader[leader[cell]]
            cell = leader[cell]
        return cell

    def join(self, first: int, second: int) -> bool:
        """Whether the two were apart until now."""
        first, second = self.find(first), self.find(second)
        self._leader[first] = second
        return first != second

    def members(self) -> list[list[int]]:
        groups = defaultdict(list)
        for cell in range(len(self._leader)):
            groups[self.find(cell)].append(cell)
        return list(groups.values())


Graph = Sequence[Sequence[int]]
UNREACHED = -1


def graph_of(count: int, passages: Iterable[Sequence[int]]) -> list[list[int]]:
    graph: list[list[int]] = [[] for _ in range(count)]
    for first, second in passages:
        graph[first].append(second)
        graph[second].append(first)
    return graph


def distances(
    graph: Sequence[Iterable[int]], sources: Iterable[int], most: float = math.inf
) -> list[int]:
    """The steps from the nearest source to each cell, as far as `most` of them."""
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


def descend(graph: Graph, steps: list[int], cell: int) -> list[int]:
    """A shortest route from this cell to the source of the distances."""
    route = [cell]
    while steps[cell] > 0:
        cell = next(other for other in graph[cell] if steps[other] == steps[cell] - 1)
        route.append(cell)
    return route


def solve(
    graph: Graph, entrances: Sequence[int], exits: Sequence[int], *, shortest_only: bool = False
) -> list[list[int]]:
    """Shortest routes that between them use every gate that connects, the shortest first."""
    to_exit = distances(graph, exits)
    routes = [descend(graph, to_exit, cell) for cell in entrances if to_exit[cell] != UNREACHED]
    unused = [cell for cell in exits if cell not in {route[-1] for route in routes}]
    if unused and not shortest_only:
        back = distances(graph, entrances)
        routes += [descend(graph, back, cell)[::-1] for cell in unused if back[cell] != UNREACHED]
    return sorted(routes, key=len)
