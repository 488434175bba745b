"""Scores a maze with several routes as it changes, to the same metrics as `measure_shortest`."""

from bisect import insort
from dataclasses import replace

from mazeprint.maze.forest import ROOT, UNCARVED, Forest
from mazeprint.maze.loops import Loops, Opener
from mazeprint.maze.passages import Passage
from mazeprint.maze.solver import graph_of
from mazeprint.score.metrics import Metrics, Scorer, count_dead_ends


class RoutesScorer:
    """Keeps the maze's graph and its breadth-first tree, and mends both after each change.

    One quick walk finds the cells whose parents changed. Only those are scored again.
    """

    def __init__(self, forest: Forest, loops: Loops) -> None:
        self.forest = forest
        self._opener = Opener(loops, forest) if loops.share else None
        self._parent = forest.parent.copy()  # As it is in the graph.
        self._openings = self._openings_after(set(range(len(forest.parent))))
        self._graph = graph_of(len(forest.parent), [*forest.passages(), *self._openings])
        for links in self._graph:
            links.sort()  # Between routes of equal length, the lower cell always wins.
        self._scorers: dict[tuple[int, int], Scorer] = {}  # One for each pair that was nearest.
        forest.touched.clear()

    def measure(self) -> Metrics:
        self._mend_graph()
        pair = self._nearest_pair()
        if pair not in self._scorers:
            gates = replace(self.forest.gates, true_entrance=pair[0], true_exit=pair[1])
            self._scorers[pair] = Scorer(Forest(self.forest.grid, gates))
        scorer = self._scorers[pair]
        self._mend_tree(scorer.forest)
        return scorer.measure()._replace(dead_ends=count_dead_ends(self._graph, self.forest.gates))

    def passages(self) -> list[Passage]:
        """Loops included, and in the order that makes a solver choose the route that was scored."""
        self._mend_graph()
        return [(a, b) for a, links in enumerate(self._graph) for b in links if a < b]

    def _openings_after(self, touched: set[int]) -> set[Passage]:
        return set(self._opener.openings(touched)) if self._opener else set()

    def _mend_graph(self) -> None:
        before, now, graph = self._parent, self.forest.parent, self._graph
        moved = [
            cell for cell in set(self.forest.touched) if cell >= 0 and before[cell] != now[cell]
        ]
        self.forest.touched.clear()
        closed = [(cell, before[cell]) for cell in moved if before[cell] >= 0]
        opened = [(cell, now[cell]) for cell in moved if now[cell] >= 0]
        for cell in moved:
            before[cell] = now[cell]
        openings = self._openings_after({cell for pair in closed + opened for cell in pair})
        for first, second in [*closed, *(self._openings - openings)]:
            graph[first].remove(second)
            graph[second].remove(first)
        for first, second in [*opened, *(openings - self._openings)]:
            insort(graph[first], second)
            insort(graph[second], first)
        self._openings = openings

    def _nearest_pair(self) -> tuple[int, int]:
        """The entrance and the exit of the shortest route."""
        gates, graph = self.forest.gates, self._graph
        if not gates.connect_all:
            return gates.true_entrance, gates.true_exit
        exits = {gate.cell: index for index, gate in enumerate(gates.exits)}
        source = {gate.cell: index for index, gate in enumerate(gates.entrances)}
        queue = list(source)
        for cell in queue:
            if cell in exits:
                break
            for other in graph[cell]:
                if other not in source:
                    source[other] = source[cell]
                    queue.append(other)
        return source[cell], exits[cell]

    def _mend_tree(self, tree: Forest) -> None:
        graph, parent, queue = self._graph, tree.parent, tree.roots.copy()
        unseen = [True] * len(graph)
        for root in queue:
            unseen[root] = False
        for cell in queue:
            for other in graph[cell]:
                if unseen[other]:
                    unseen[other] = False
                    queue.append(other)
                    if parent[other] != cell:
                        tree.link(other, cell)
        if tree.grid.is_blocked:  # Only there can a swap fill a cell in.
            for cell, up in enumerate(parent):
                if up > ROOT and unseen[cell]:
                    tree.link(cell, UNCARVED)
        tree.keep()
