"""Scores a maze that may have several routes: by the shortest, and the breadth-first tree on it."""

from bisect import insort
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

import shapely

from mazeprint.grids.grid import Graph, Grid, Opening, Passage, adjacency_list
from mazeprint.maze.finished import FinishedMaze, Gate
from mazeprint.maze.forest import ROOT, UNCARVED, Forest
from mazeprint.maze.gates import Gates
from mazeprint.maze.loops import LoopOpener, Loops
from mazeprint.maze.tiles import tile_maze
from mazeprint.score.metrics import Metrics
from mazeprint.score.scorer import Scorer, count_dead_ends
from mazeprint.shapes.tiles import Tiles


def measure_own(maze: FinishedMaze) -> Metrics:
    """Measure a kind's own maze, with one pair of gates, as if its passages were corridors."""
    graph, route = maze.graph(), list[int]()
    for cell in maze.solution:  # The scorer needs a tree, so a walk's detours are cut out.
        route = route[: route.index(cell) + 1] if cell in route else [*route, cell]
    gates = Gates.of_one_pair(Opening(route[0]), Opening(route[-1]))
    metrics = Scorer(breadth_first(_bare_grid(maze, graph), gates, graph, route)).measure()
    return metrics._replace(solution_length=len(maze.solution))


@lru_cache(maxsize=8)
def solve_and_measure(tiles: Tiles) -> tuple[FinishedMaze, Metrics]:
    maze = tile_maze(tiles)
    route = list(maze.solution)
    graph = maze.graph()
    grid = _bare_grid(maze, graph)
    entrances = _true_and_false_gates(route[0], maze.entrances)
    exits = _true_and_false_gates(route[-1], maze.exits)
    forest = breadth_first(grid, Gates(entrances, exits, 0, 0, connect_all=False), graph, route)
    across = grid.centres[route[-1]] - grid.centres[route[0]]
    metrics = Scorer(forest, direct=round(abs(across.real) + abs(across.imag)) + 1).measure()
    return maze, metrics._replace(dead_ends=int((maze.degrees() == 1).sum()))


def _true_and_false_gates(true_cell: int, gates: tuple[Gate, ...]) -> tuple[Opening, ...]:
    """Return openings for the true gate and then the false ones, omitting others that solve."""
    false_cells = [gate.cell for gate in gates if not gate.solves]
    return tuple(map(Opening, dict.fromkeys([true_cell, *false_cells])))


def _bare_grid(maze: FinishedMaze, graph: Graph) -> Grid:
    """Return a grid of just a maze's cells and passages, to score a maze that had no grid."""
    return Grid(
        centres=maze.cells.tolist(),
        neighbours=list(map(tuple, graph)),
        openings=[],
        boundary_cells=frozenset(),
        silhouette=shapely.Polygon(),
    )


def breadth_first(grid: Grid, gates: Gates, graph: Graph, route: list[int]) -> Forest:
    """Return the graph's breadth-first trees from its gates, with `route` as the solution."""
    forest = Forest(grid, gates)
    _relink_breadth_first(forest, graph)
    for before, cell in pairwise(route):  # Of two equally short routes, the one in the key.
        forest.parent[cell] = before
    return forest


def _relink_breadth_first(tree: Forest, graph: Graph) -> None:
    """Make `tree` the graph's breadth-first tree from its gates, relinking only what differs."""
    parent, queue = tree.parent, tree.roots.copy()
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
    tree.keep_changes()


class RoutesScorer:
    """Scores a forest with several routes as it changes, just as `measure_shortest` would."""

    def __init__(self, forest: Forest, loops: Loops) -> None:
        self.forest = forest
        self._opener = LoopOpener(loops, forest) if loops.share else None
        self._parent = forest.parent.copy()  # As it is in the graph.
        self._openings = self._openings_after(set(range(len(forest.parent))))
        self._graph = adjacency_list(len(forest.parent), [*forest.passages(), *self._openings])
        for links in self._graph:
            links.sort()  # Between routes of equal length, the lower cell always wins.
        self._scorers: dict[tuple[int, int], Scorer] = {}  # One for each pair that was nearest.
        forest.touched.clear()

    def measure(self) -> Metrics:
        """Return the maze's metrics as it is now, scored on its shortest route."""
        self._update_graph()
        pair = self._nearest_pair()
        if pair not in self._scorers:
            gates = replace(self.forest.gates, true_entrance=pair[0], true_exit=pair[1])
            self._scorers[pair] = Scorer(Forest(self.forest.grid, gates))
        scorer = self._scorers[pair]
        # The tree is kept, so that only the cells whose parents changed are scored again.
        _relink_breadth_first(scorer.forest, self._graph)
        return scorer.measure()._replace(dead_ends=count_dead_ends(self._graph, self.forest.gates))

    def undo(self) -> None:
        """Take back the forest's changes since they were last kept."""
        self.forest.undo()

    def passages(self) -> list[Passage]:
        """Return all passages, loops included, in an order that gives the route that was scored."""
        self._update_graph()
        return [(a, b) for a, links in enumerate(self._graph) for b in links if a < b]

    def _openings_after(self, touched: set[int]) -> set[Passage]:
        """Return the passages that make loops, now that these cells have changed."""
        return set(self._opener.openings(touched)) if self._opener else set()

    def _update_graph(self) -> None:
        """Apply the forest's changes, and the loops that follow from them, to the kept graph."""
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
        """Return the indices of the entrance and the exit of the shortest route."""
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
