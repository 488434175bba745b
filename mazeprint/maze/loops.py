"""Opens a share of the dead ends into loops."""

from collections.abc import Iterable
from random import Random

from mazeprint.grids.grid import Grid, Passage
from mazeprint.maze.forest import Forest


class Loops:
    """The share of dead ends to open, and in which order."""

    def __init__(self, share: float, grid: Grid, rng: Random) -> None:
        self.share = share
        # Drawn once, so that a small change to the maze changes few loops.
        self.rank = [rng.random() for _ in grid.centres] if share else []


class LoopOpener:
    """Chooses the passages that turn one forest's dead ends into loops, again as it changes."""

    def __init__(self, loops: Loops, forest: Forest) -> None:
        self.loops, self.forest = loops, forest
        # The loops depend on the forest alone. What is kept from call to call only saves work.
        self._ends: set[int] = set()
        self._route: list[int] = []
        # The solution's cells have their index here, and false gates have numbers below 0.
        self._numbers: dict[int, int] = {}
        # Where a cell's path to its root meets one of those, and after how many steps. Lazy.
        self._junctions: dict[int, tuple[int, int]] = {}
        self._partners: dict[int, int | None] = {}  # The cell into which a dead end would open.

    def openings(self, touched: Iterable[int]) -> list[Passage]:
        """Return the extra passages. None joins two trees, and each avoids a short cut if it can.

        `touched` holds every cell that has gained or lost a passage since the last call.
        """
        self._update(set(touched))
        ends, partners = self._ends.copy(), self._partners
        to_keep = len(ends) - max(1, round(self.loops.share * len(ends)))
        openings = []
        for end in sorted(ends, key=self.loops.rank.__getitem__):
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

    def _update(self, touched: set[int]) -> None:
        """Bring the dead ends and the solution up to date, after changes at these cells."""
        forest = self.forest
        for cell in touched:
            if forest.parent[cell] < 0 or cell in forest.gate_cells or forest.children(cell):
                self._ends.discard(cell)
            else:
                self._ends.add(cell)
        if (route := forest.path_to_root(forest.gates.goal)) != self._route:
            touched |= set(route).symmetric_difference(self._route)
            self._route, self._numbers = route, {cell: index for index, cell in enumerate(route)}
            self._numbers |= {root: -n for n, root in enumerate(forest.roots) if n}
            self._partners.clear()
        self._forget_beyond(list(touched))

    def _forget_beyond(self, cells: list[int]) -> None:
        """Drop what was known of these cells, and of the wrong branches that hang from them."""
        parent, neighbours = self.forest.parent, self.forest.neighbours
        junctions, partners = self._junctions, self._partners
        for cell in cells:
            junctions.pop(cell, None)
            partners.pop(cell, None)
            for other in neighbours[cell]:
                if other in partners:
                    del partners[other]
                if parent[other] == cell and other in junctions:
                    del junctions[other]
                    cells.append(other)

    def _partner(self, end: int) -> int | None:
        """Return the best neighbour into which to open this dead end, or None if none will do."""
        own, own_depth = self._junction_of(end)
        options = []
        for cell in self.forest.neighbours[end]:
            if cell != self.forest.parent[end]:
                junction, depth = self._junction_of(cell)
                if own == junction or min(own, junction) >= 0:
                    is_short_cut = abs(own - junction) > own_depth + depth
                    options.append((is_short_cut, own != junction, self.loops.rank[cell], cell))
        return min(options)[-1] if options else None

    def _junction_of(self, cell: int) -> tuple[int, int]:
        """Return where this cell's branch leaves the solution or a false gate, and its depth."""
        parent, numbers, junctions = self.forest.parent, self._numbers, self._junctions
        way = []
        while cell not in numbers and cell not in junctions:
            way.append(cell)
            cell = parent[cell]
        junction, depth = junctions.get(cell, (cell, 0))
        for cell in reversed(way):
            depth += 1
            junctions[cell] = junction, depth
        return numbers[junction], depth
