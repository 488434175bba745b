"""A maze in the making: one tree of passages for the true gates, and one for each false gate.

The trees are parent pointers, so no swap can seal a cell or join a false pair of gates.
"""

import numpy as np

from mazeprint.grids.grid import Grid
from mazeprint.maze.gates import Gates
from mazeprint.support.geometry import Ints

# In place of a cell's parent.
ROOT = -1
UNCARVED = -2
BARRED = -3  # It may never be carved, since it would touch a gate.


class Forest:
    """Trees in which each carved cell points to the next toward its gate. Changes can be undone."""

    def __init__(self, grid: Grid, gates: Gates) -> None:
        self.grid, self.gates = grid, gates
        self.neighbours = grid.neighbours
        self.gate_cells = {gate.cell for gate in gates.entrances + gates.exits}
        self.roots = [gates.start, *(cell for cell, _ in gates.false_gates)]
        self.parent = [UNCARVED] * len(grid.centres)
        self.touched: list[int] = []  # Cells whose subtrees changed; the scorer empties this.
        self._journal: list[tuple[int, int]] = []
        for gate in gates.entrances + gates.exits:
            for cell in gate.barred:
                self.parent[cell] = BARRED
        for root in self.roots:
            self.parent[root] = ROOT

    def link(self, cell: int, parent: int) -> None:
        """Set a cell's parent, and note the change so that it can be scored and undone."""
        before = self.parent[cell]
        self._journal.append((cell, before))
        self.touched += cell, before, parent
        self.parent[cell] = parent

    def keep_changes(self) -> None:
        self._journal.clear()

    def undo(self) -> None:
        parent, touched = self.parent, self.touched
        for cell, before in reversed(self._journal):
            touched += cell, parent[cell], before
            parent[cell] = before
        self._journal.clear()

    def ways_from(self, cell: int) -> list[int]:
        """Return the cells that can be carved from here without touching another corridor."""
        return [
            way
            for way in self.neighbours[cell]
            if self.parent[way] == UNCARVED and (not self.grid.touching or self.is_clear(cell, way))
        ]

    def is_clear(self, cell: int, way: int) -> bool:
        """Whether, on a blocked grid, a step from `cell` to `way` touches no other corridor."""
        parent, beside = self.parent, self.neighbours[cell]
        for other in self.grid.touching[way]:
            if parent[other] >= ROOT and other != cell and other not in beside:
                return False
        return True

    def enters_every_part(self) -> bool:
        """Whether each separate piece of the shape has a carved cell."""
        return all(any(self.parent[cell] >= ROOT for cell in part) for part in self.grid.parts)

    def has_link(self, first: int, second: int) -> bool:
        return self.parent[first] == second or self.parent[second] == first

    def leads_over_a_crossing(self, cell: int) -> bool:
        """Whether the passage to this cell's parent is part of a crossing, and so must stay."""
        return (cell, self.parent[cell]) in self.grid.crossing_passages

    def children(self, cell: int) -> list[int]:
        return [other for other in self.neighbours[cell] if self.parent[other] == cell]

    def subtree(self, cell: int) -> list[int]:
        cells = [cell]
        for member in cells:
            cells += self.children(member)
        return cells

    def path_to_root(self, cell: int) -> list[int]:
        parent, cells = self.parent, []
        while cell >= 0:
            cells.append(cell)
            cell = parent[cell]
        return cells

    def reattach(self, path: list[int], parent: int) -> None:
        """Cut a path toward the root at its last cell, and attach its first cell to `parent`."""
        for cell in path:
            self.link(cell, parent)
            parent = cell

    def passages(self) -> list[tuple[int, int]]:
        """Return every carved passage, as a pair of parent and child."""
        return [(parent, cell) for cell, parent in enumerate(self.parent) if parent >= 0]

    def passage_array(self) -> Ints:
        """Return the same as `passages`, as an array, which is far quicker to make and to read."""
        parents = np.fromiter(self.parent, np.int64, len(self.parent))
        cells = np.flatnonzero(parents >= 0)
        return np.stack([parents[cells], cells], axis=1)
