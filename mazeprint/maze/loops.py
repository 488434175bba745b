"""Opens a share of the dead ends into loops."""

from random import Random

from mazeprint.grids.grid import Grid
from mazeprint.maze.forest import Forest
from mazeprint.maze.solver import graph_of


class Loops:
    """Chooses which dead ends to open.

    Each cell's place in the queue is drawn once, so a small change to the maze changes few loops.
    """

    def __init__(self, share: float, grid: Grid, rng: Random) -> None:
        self.share = share
        self._turn = [rng.random() for _ in grid.centres] if share else []

    def openings(self, forest: Forest) -> list[tuple[int, int]]:
        """The extra passages. None joins two regions, and each avoids a short cut if it can."""
        if not self.share:
            return []
        tree = graph_of(len(forest.parent), forest.passages())
        route = forest.way_back(forest.gates.goal)
        # Where each cell leaves the solution, or the number of its false region, below 0.
        fork = {cell: index for index, cell in enumerate(route)}
        fork |= {root: -n for n, root in enumerate(forest.roots) if n}
        depth, queue = dict.fromkeys(fork, 0), list(fork)
        for cell in queue:
            for other in tree[cell]:
                if other not in fork:
                    fork[other], depth[other] = fork[cell], depth[cell] + 1
                    queue.append(other)

        ends = {c for c, links in enumerate(tree) if len(links) == 1} - forest.gate_cells
        to_keep = len(ends) - max(1, round(self.share * len(ends)))
        openings = []
        for end in sorted(ends, key=self._turn.__getitem__):
            if len(ends) <= to_keep:
                break
            own = fork[end]
            options = [
                (abs(own - fork[c]) - depth[end] - depth[c] >= 1, own != fork[c], self._turn[c], c)
                for c in forest.neighbours[end]
                if c != tree[end][0] and (own == fork[c] or min(own, fork[c]) >= 0)
            ]
            if end in ends and options:
                other = min(options)[-1]
                openings.append((end, other))
                ends -= {end, other}
        return openings
