"""Small changes that leave every cell reachable from exactly one gate's tree."""

from collections.abc import Collection
from random import Random

from mazeprint.maze.carvers import runs
from mazeprint.maze.forest import ROOT, UNCARVED, Forest

_TRIES = 30
_LARGEST_REGROWTH = 60


class Mover:
    def __init__(self, forest: Forest, rng: Random) -> None:
        self.forest, self.rng = forest, rng
        self._focus: list[int] = []
        self.kept()

    def kept(self) -> None:
        """Takes note of the solution, after a change that stays."""
        self.route = self.forest.way_back(self.forest.gates.goal)
        self.on_route = set(self.route)

    def move(self) -> bool:
        """Makes one change, if it finds one."""
        attempt = self._swap if self.forest.touching is None else self._move_blocks
        return any(attempt() for _ in range(_TRIES))

    def move_among(self, cells: list[int]) -> bool:
        self._focus = cells
        moved = self.move()
        self._focus = []
        return moved

    def _pick(self) -> int:
        """Most of the score hangs on the solution and its forks, so look there half the time."""
        random = self.rng.random
        if self._focus:
            return self.rng.choice(self._focus)
        if random() < 0.5:
            return self.route[int(random() * len(self.route))]
        return int(random() * len(self.forest.parent))

    def _swap(self) -> bool:
        """Opens a wall, and closes a passage on the cycle that this makes."""
        first = self._pick()
        beside = self.forest.neighbours[first]
        walled = [c for c in self._focus if c in beside and not self.forest.joined(c, first)]
        second = self.rng.choice(walled or beside)
        if self.forest.joined(first, second):
            return False
        if self.rng.random() < 0.5:
            first, second = second, first
        if stem := self._stem(first, second):
            self.forest.rehang(stem, second)
        return bool(stem)

    def _stem(self, cell: int, other: int) -> list[int]:
        """A stretch of this cell's way back that can be cut off and hung from the other cell."""
        forest, random = self.forest, self.rng.random
        parent, on_route = forest.parent, self.on_route
        own, others = _until(parent, cell, on_route), _until(parent, other, on_route)
        branch = own[:-1]
        if own[-1] == others[-1]:
            shared = set(others)
            apart = [member for member in branch if member not in shared]
            # A swap within one wrong branch hardly moves the score.
            if len(apart) < len(branch) and random() < 0.8 and not self._focus:
                return []
            branch = apart
        elif own[-1] in on_route and others[-1] in on_route:
            near, far = self.route.index(own[-1]), self.route.index(others[-1])
            if near < far and (not branch or random() < 0.6):
                return branch + self.route[near : near + 1 + int(random() * (far - near))]
        return branch if random() < 0.5 else branch[: 1 + int(random() * len(branch))]

    def _move_blocks(self) -> bool:
        changed = self._shift_block() if self.rng.random() < 0.85 else self._regrow()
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
        assert forest.touching
        freed = {other for cell in cells for other in forest.touching[cell]}.union(cells)
        return sorted(set(self._ways_beside(list(freed))))

    def _is_straight(self, stem: list[int]) -> bool:
        """Blocking a bend would leave its two sides touching at a corner."""
        forest = self.forest
        assert forest.touching
        return len(stem) > 1 and forest.parent[stem[-1]] not in forest.touching[stem[-2]]

    def _touches_none(self, cell: int) -> bool:
        forest = self.forest
        assert forest.touching
        linked = [other for other in forest.neighbours[cell] if forest.joined(cell, other)]
        near = {far for other in linked for far in forest.neighbours[other]}.union(linked)
        return all(forest.parent[other] < ROOT or other in near for other in forest.touching[cell])


def _until(parent: list[int], cell: int, stops: Collection[int]) -> list[int]:
    """The way back from a cell, as far as the solution or a root."""
    cells = [cell]
    while cell not in stops and parent[cell] >= 0:
        cell = parent[cell]
        cells.append(cell)
    return cells
