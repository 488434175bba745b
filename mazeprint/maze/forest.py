"""A maze in the making: one tree of passages for the true pair, and one for each false gate."""

from mazeprint.grids.grid import Grid
from mazeprint.maze.gates import Gates

ROOT, UNCARVED, BARRED = -1, -2, -3


class Forest:
    """Each carved cell points to the next one toward its gate. Changes can be undone."""

    def __init__(self, grid: Grid, gates: Gates) -> None:
        self.grid, self.gates = grid, gates
        self.neighbours = grid.neighbours
        self.gate_cells = {gate.cell for gate in gates.entrances + gates.exits}
        self.roots = [gates.start, *(cell for cell, _ in gates.decoys)]
        self.parent = [UNCARVED] * len(grid.centres)
        self.touched: list[int] = []  # Cells whose subtrees changed; the scorer empties this.
        self._journal: list[tuple[int, int]] = []
        for gate in gates.entrances + gates.exits:
            for cell in gate.barred:
                self.parent[cell] = BARRED
        for root in self.roots:
            self.parent[root] = ROOT

    def link(self, cell: int, parent: int) -> None:
        before = self.parent[cell]
        self._journal.append((cell, before))
        self.touched += cell, before, parent
        self.parent[cell] = parent

    def keep(self) -> None:
        self._journal.clear()

    def undo(self) -> None:
        """Goes back to the state last kept."""
        parent, touched = self.parent, self.touched
        for cell, before in reversed(self._journal):
            touched += cell, parent[cell], before
            parent[cell] = before
        self._journal.clear()

    def ways_from(self, cell: int) -> list[int]:
        """The cells that can be carved from here without touching another corridor."""
        parent, beside, touching = self.parent, self.neighbours[cell], self.grid.touching
        # Carving asks twice for each cell, and before Python 3.12 a comprehension is a slow call.
        ways = []
        for way in beside:
            if parent[way] == UNCARVED:
                for other in touching[way] if touching else ():
                    if parent[other] >= ROOT and other != cell and other not in beside:
                        break
                else:
                    ways.append(way)
        return ways

    def enters_every_part(self) -> bool:
        return all(any(self.parent[cell] >= ROOT for cell in part) for part in self.grid.parts)

    def joined(self, first: int, second: int) -> bool:
        return self.parent[first] == second or self.parent[second] == first

    def hangs_across(self, cell: int) -> bool:
        """Whether its passage toward the root leads across a crossing, and so may not be shut."""
        return (cell, self.parent[cell]) in self.grid.long_passages

    def children(self, cell: int) -> list[int]:
        return [other for other in self.neighbours[cell] if self.parent[other] == cell]

    def subtree(self, cell: int) -> list[int]:
        cells = [cell]
        for member in cells:
            cells += self.children(member)
        return cells

    def way_back(self, cell: int) -> list[int]:
        """The cells from here to the root."""
        parent, cells = self.parent, []
        while cell >= 0:
            cells.append(cell)
            cell = parent[cell]
        return cells

    def rehang(self, stem: list[int], parent: int) -> None:
        """Cuts a stretch of a way back at its far end, and hangs it from its near end."""
        for cell in stem:
            self.link(cell, parent)
            parent = cell

    def passages(self) -> list[tuple[int, int]]:
        return [(parent, cell) for cell, parent in enumerate(self.parent) if parent >= 0]
