"""The one change on a walled grid: open a wall, and close a passage on the cycle this makes."""

from random import Random

from mazeprint.maze.carvers import runs
from mazeprint.maze.forest import ROOT, UNCARVED, Forest

_TRIES = 30
_FIRST_STEPS = 12  # The cells of the solution that a reader takes in beside a gate.
_FEWEST_OPTIONS, _MOST_OPTIONS, _CELLS_AN_OPTION = 12, 150, 100  # Looked at for one `lengthen`.
# Chances.
_ON_THE_SOLUTION = 0.5  # Most of the score hangs on the solution and its forks.
_SKIP_WITHIN_A_BRANCH = 0.8  # A swap within one wrong branch hardly moves the score.
_REROUTE = 0.6
_WHOLE_BRANCH = 0.5


class Swapper:
    """Changes a forest at random. The caller then keeps or undoes each change."""

    def __init__(self, forest: Forest, rng: Random) -> None:
        self.forest, self.rng = forest, rng
        self.route: list[int] = []
        self._focus: list[int] = []
        self.kept()

    def kept(self) -> None:
        """Takes note of the solution, after a change that stays."""
        route = self.forest.way_back(self.forest.gates.goal)
        if route != self.route:
            self.route, self.on_route = route, {cell: index for index, cell in enumerate(route)}

    def move(self) -> bool:
        """Makes one change at random, if it finds one."""
        return any(self._attempt() for _ in range(_TRIES))

    def move_among(self, cells: list[int]) -> bool:
        self._focus = cells
        moved = self.move()
        self._focus = []
        return moved

    def lengthen(self, wanted: float) -> bool:
        """Reroutes the solution so that it gains about `wanted` cells, or loses them if below 0.

        It picks among several swaps by their lengths, which it can tell without slow scoring.
        """
        options = []
        # Rerouting uses up forks. Beside the true gates, a reader could see that they had fewer.
        spared = min(_FIRST_STEPS, len(self.route) // 3) if len(self.forest.roots) > 1 else 0
        for _ in range(
            min(_MOST_OPTIONS, _FEWEST_OPTIONS + len(self.forest.parent) // _CELLS_AN_OPTION)
        ):
            sides = self._wall()
            if self.forest.joined(*sides):
                continue  # It would add nothing, and this spares two long walks.
            ways = list(map(self._way_to_route, sides))
            forks = [self.on_route.get(way[-1], -1) for way in ways]
            added = sum(map(len, ways)) - 1 - abs(forks[0] - forks[1])
            if spared <= min(forks) < max(forks) < len(self.route) - spared and added * wanted > 0:
                if forks[0] > forks[1]:
                    ways.reverse()
                options.append((abs(added - wanted), ways))
        if not options:
            return self.move()
        _, (own, others) = min(options, key=lambda option: option[0])
        return self._rehang(self._rerouting(own, others), others[0])

    def _attempt(self) -> bool:
        first, second = self._wall()
        if self.forest.joined(first, second):
            return False
        if self.rng.random() < 0.5:
            first, second = second, first
        return self._rehang(self._stem(first, second), second)

    def _rehang(self, stem: list[int], parent: int) -> bool:
        if not stem or self.forest.hangs_across(stem[-1]):
            return False
        self.forest.rehang(stem, parent)
        return True

    def _wall(self) -> tuple[int, int]:
        first = self._pick()
        beside = self.forest.neighbours[first]
        if not self._focus:
            return first, self.rng.choice(beside)
        walled = [c for c in self._focus if c in beside and not self.forest.joined(c, first)]
        return first, self.rng.choice(walled or beside)

    def _pick(self) -> int:
        random = self.rng.random
        if self._focus:
            return self.rng.choice(self._focus)
        if random() < _ON_THE_SOLUTION:
            return self.route[int(random() * len(self.route))]
        return int(random() * len(self.forest.parent))

    def _stem(self, cell: int, other: int) -> list[int]:
        """A stretch of this cell's way back that can be cut off and hung from the other cell."""
        random, on_route = self.rng.random, self.on_route
        own, others = self._way_to_route(cell), self._way_to_route(other)
        branch = own[:-1]
        if own[-1] == others[-1]:
            shared = set(others)
            apart = [member for member in branch if member not in shared]
            if len(apart) < len(branch) and random() < _SKIP_WITHIN_A_BRANCH and not self._focus:
                return []
            branch = apart
        may_reroute = 0 <= on_route.get(own[-1], -1) < on_route.get(others[-1], -1)
        if may_reroute and (not branch or random() < _REROUTE):
            return self._rerouting(own, others)
        return branch if random() < _WHOLE_BRANCH else branch[: 1 + int(random() * len(branch))]

    def _rerouting(self, own: list[int], others: list[int]) -> list[int]:
        """The stem that cuts the solution somewhere between where these two ways meet it."""
        near, far = self.on_route[own[-1]], self.on_route[others[-1]]
        return own[:-1] + self.route[near : near + 1 + int(self.rng.random() * (far - near))]

    def _way_to_route(self, cell: int) -> list[int]:
        """The way back from a cell, as far as the solution or a root."""
        parent, stops, cells = self.forest.parent, self.on_route, [cell]
        while cell not in stops and (cell := parent[cell]) >= 0:
            cells.append(cell)
        return cells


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
