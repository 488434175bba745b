"""Opens a share of the dead ends into loops."""

from collections.abc import Iterable
from random import Random

from mazeprint.grids.graph import Passage
from mazeprint.grids.grid import Grid
from mazeprint.maze.forest import Forest


class Loops:
    """The share of dead ends to open, and in which order.

    Each cell's place in the queue is drawn once, so a small change to the maze changes few loops.
    """

    def __init__(self, share: float, grid: Grid, rng: Random) -> None:
        self.share = share
        self.turn = [rng.random() for _ in grid.centres] if share else []


class Opener:
    """Chooses one forest's openings, again and again as it changes.

    They depend on the forest alone. What is kept from call to call only saves work.
    """

    def __init__(self, loops: Loops, forest: Forest) -> None:
        self.loops, self.forest = loops, forest
        self._ends: set[int] = set()
        self._route: list[int] = []
        # Each cell of the solution with its index, and each false gate with a number below 0.
        self._trunk: dict[int, int] = {}
        # Where a cell's way back meets the trunk, and after how many steps. Filled in on demand.
        self._forks: dict[int, tuple[int, int]] = {}
        self._partners: dict[int, int | None] = {}  # The cell into which a dead end would open.

    def openings(self, touched: Iterable[int]) -> list[Passage]:
        """The extra passages. None joins two regions, and each avoids a short cut if it can.

        `touched` holds every cell that has gained or lost a passage since the last call.
        """
        self._note(set(touched))
        ends, partners = self._ends.copy(), self._partners
        to_keep = len(ends) - max(1, round(self.loops.share * len(ends)))
        openings = []
        for end in sorted(ends, key=self.loops.turn.__getitem__):
            if len(ends) <= to_keep:
                break
            if end not in ends:
                continue
            if end not in partners:
                partners[end] = self._partner(end)
            if (other := partners[end]) is not None:
                openings.append((end, other))
                ends.remove(end)
                ends.discard(other)
        return openings

    def _note(self, touched: set[int]) -> None:
        forest = self.forest
        for cell in touched:
            if forest.parent[cell] < 0 or cell in forest.gate_cells or forest.children(cell):
                self._ends.discard(cell)
            else:
                self._ends.add(cell)
        if (route := forest.way_back(forest.gates.goal)) != self._route:
            touched |= set(route).symmetric_difference(self._route)
            self._route, self._trunk = route, {cell: index for index, cell in enumerate(route)}
            self._trunk |= {root: -n for n, root in enumerate(forest.roots) if n}
            self._partners.clear()
        self._forget_beyond(list(touched))

    def _forget_beyond(self, cells: list[int]) -> None:
        """Drops what was known of these cells, and of the wrong branches that hang from them."""
        parent, neighbours = self.forest.parent, self.forest.neighbours
        forks, partners = self._forks, self._partners
        for cell in cells:
            forks.pop(cell, None)
            partners.pop(cell, None)
            for other in neighbours[cell]:
                if other in partners:
                    del partners[other]
                if parent[other] == cell and other in forks:
                    del forks[other]
                    cells.append(other)

    def _partner(self, end: int) -> int | None:
        own, own_depth = self._place(end)
        options = []
        for cell in self.forest.neighbours[end]:
            if cell != self.forest.parent[end]:
                fork, depth = self._place(cell)
                if own == fork or min(own, fork) >= 0:
                    is_short_cut = abs(own - fork) > own_depth + depth
                    options.append((is_short_cut, own != fork, self.loops.turn[cell], cell))
        return min(options)[-1] if options else None

    def _place(self, cell: int) -> tuple[int, int]:
        """The trunk's number where this cell's way back meets it, and the steps to there."""
        parent, trunk, forks = self.forest.parent, self._trunk, self._forks
        way = []
        while cell not in trunk and cell not in forks:
            way.append(cell)
            cell = parent[cell]
        fork, depth = forks.get(cell, (cell, 0))
        for cell in reversed(way):
            depth += 1
            forks[cell] = fork, depth
        return trunk[fork], depth
