"""Changes on a blocked grid, where no corridor may come to touch another."""

from mazeprint.maze.carvers import runs
from mazeprint.maze.forest import ROOT, UNCARVED
from mazeprint.search.swaps import Swapper

_LARGEST_REGROWTH = 60  # Cells.
_SHIFT = 0.85  # The chance of shifting a block, and not regrowing a branch.


class BlockSwapper(Swapper):
    def lengthen(self, wanted: float) -> bool:
        """Too few swaps are possible among blocks to choose between them."""
        return self.move()

    def _attempt(self) -> bool:
        changed = self._shift_block() if self.rng.random() < _SHIFT else self._regrow()
        changed = changed and self.forest.enters_every_part()
        if not changed:
            self.forest.undo()
        return changed

    def _shift_block(self) -> bool:
        """The swap on a blocked grid: takes a block from between two ways, and sets one."""
        forest, rng = self.forest, self.rng
        parent = forest.parent
        other = self._pick()
        block = rng.choice(forest.neighbours[other]) if forest.neighbours[other] else other
        if parent[other] < ROOT or parent[block] != UNCARVED:
            return False
        bridge = [block]
        if len(ways := self._ways_beside(bridge)) == 1:  # The wall is two blocks thick here.
            bridge.append(rng.choice(forest.neighbours[block]))
            ways = self._ways_beside(bridge) if parent[bridge[1]] == UNCARVED else []
        if len(ways) != 2:
            return False
        (cell,) = (way for way in ways if way != other) if ways[0] != ways[1] else (other,)
        if rng.random() < 0.5:
            cell, other, bridge = other, cell, bridge[::-1]
        stem = self._stem(cell, other)
        while stem and (len(forest.children(stem[-1])) > 1 or not self._is_straight(stem)):
            stem.pop()
        if len(stem) < 2 or stem[-1] in forest.gate_cells:
            return False
        closed = stem.pop()
        forest.link(closed, UNCARVED)
        forest.rehang(bridge + stem, other)
        if (
            not all(map(self._touches_none, bridge))
            or forest.way_back(forest.gates.goal)[-1] != forest.gates.start
        ):
            return False
        runs(forest, [[*bridge, *self._ways_near([closed])]], rng)
        return True

    def _regrow(self) -> bool:
        """Fills in the end of a wrong branch, and lets the ways around it grow there."""
        forest = self.forest
        cell = self._pick()
        if forest.parent[cell] < 0 or cell in self.on_route:
            return False
        cells = forest.subtree(cell)
        if len(cells) > _LARGEST_REGROWTH or not forest.gate_cells.isdisjoint(cells):
            return False
        for member in cells:
            forest.link(member, UNCARVED)
        heads = self._ways_near(cells)
        self.rng.shuffle(heads)
        runs(forest, [heads], self.rng)
        return True

    def _ways_beside(self, blocks: list[int]) -> list[int]:
        forest = self.forest
        return [c for block in blocks for c in forest.neighbours[block] if forest.parent[c] >= ROOT]

    def _ways_near(self, cells: list[int]) -> list[int]:
        """The ways that may have room to grow now that these cells are filled in."""
        forest = self.forest
        freed = {other for cell in cells for other in forest.grid.touching[cell]}.union(cells)
        return sorted(set(self._ways_beside(list(freed))))

    def _is_straight(self, stem: list[int]) -> bool:
        """Blocking a bend would leave its two sides touching at a corner."""
        forest = self.forest
        return len(stem) > 1 and forest.parent[stem[-1]] not in forest.grid.touching[stem[-2]]

    def _touches_none(self, cell: int) -> bool:
        forest = self.forest
        linked = [other for other in forest.neighbours[cell] if forest.joined(cell, other)]
        near = {far for other in linked for far in forest.neighbours[other]}.union(linked)
        return all(
            forest.parent[other] < ROOT or other in near for other in forest.grid.touching[cell]
        )
