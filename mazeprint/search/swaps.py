"""The search's small random changes to a maze, each of which opens a wall and closes a passage."""

from random import Random

from mazeprint.maze.carvers import runs
from mazeprint.maze.forest import ROOT, UNCARVED, Forest

_TRIES = 30
_FIRST_STEPS = 12  # The cells of the solution that a reader takes in beside a gate.
_FEWEST_OPTIONS = 12  # Walls looked at for one `lengthen`.
_MOST_OPTIONS = 150
_CELLS_AN_OPTION = 100
_LARGEST_REGROWTH = 60  # Cells.
# Chances.
_ON_THE_SOLUTION = 0.5  # Most of the score hangs on the solution and its junctions.
_SKIP_WITHIN_A_BRANCH = 0.8  # A swap within one wrong branch hardly moves the score.
_REROUTE = 0.6
_WHOLE_BRANCH = 0.5
_SHIFT = 0.85  # Of shifting a block, and not regrowing a branch.


class Swapper:
    """Changes a forest at random. The caller then keeps or undoes each change."""

    def __init__(self, forest: Forest, rng: Random) -> None:
        self.forest, self.rng = forest, rng
        self.route: list[int] = []
        self._focus: list[int] = []
        self.note_solution()

    def note_solution(self) -> None:
        """Look up the forest's solution again. Call this after each change that is kept."""
        route = self.forest.path_to_root(self.forest.gates.goal)
        if route != self.route:
            self.route, self.on_route = route, {cell: index for index, cell in enumerate(route)}

    def try_a_swap(self) -> bool:
        return any(self._attempt() for _ in range(_TRIES))

    def try_swap_among(self, cells: list[int]) -> bool:
        self._focus = cells
        moved = self.try_a_swap()
        self._focus = []
        return moved

    def lengthen(self, wanted: float) -> bool:
        """Reroute the solution so that it gains about `wanted` cells, or loses them if below 0."""
        # It picks among several swaps by their lengths, which it can tell without slow scoring.
        options = []
        # Rerouting uses up junctions. A reader could see that the true gates had fewer nearby.
        spared = min(_FIRST_STEPS, len(self.route) // 3) if len(self.forest.roots) > 1 else 0
        count = _FEWEST_OPTIONS + len(self.forest.parent) // _CELLS_AN_OPTION
        for _ in range(min(_MOST_OPTIONS, count)):
            sides = self._random_wall()
            if self.forest.has_link(*sides):
                continue  # It would add nothing, and this spares two long walks.
            ways = list(map(self._path_to_solution, sides))
            ends = [self.on_route.get(way[-1], -1) for way in ways]
            added = sum(map(len, ways)) - 1 - abs(ends[0] - ends[1])
            if spared <= min(ends) < max(ends) < len(self.route) - spared and added * wanted > 0:
                if ends[0] > ends[1]:
                    ways.reverse()
                options.append((abs(added - wanted), ways))
        if not options:
            return self.try_a_swap()
        _, (own, others) = min(options, key=lambda option: option[0])
        return self._reattach(self._rerouting(own, others), others[0])

    def _attempt(self) -> bool:
        """Try one swap at a random wall, and return whether it was made."""
        first, second = self._random_wall()
        if self.forest.has_link(first, second):
            return False
        if self.rng.random() < 0.5:
            first, second = second, first
        return self._reattach(self._path_to_cut(first, second), second)

    def _reattach(self, path: list[int], parent: int) -> bool:
        """Attach a path to a new parent, unless that shuts a crossing. Return whether it did."""
        if not path or self.forest.leads_over_a_crossing(path[-1]):
            return False
        self.forest.reattach(path, parent)
        return True

    def _random_wall(self) -> tuple[int, int]:
        """Return two neighbouring cells at random, among the cells in focus if there are any."""
        first = self._random_cell()
        beside = self.forest.neighbours[first]
        if not self._focus:
            return first, self.rng.choice(beside)
        walled = [c for c in self._focus if c in beside and not self.forest.has_link(c, first)]
        return first, self.rng.choice(walled or beside)

    def _random_cell(self) -> int:
        """Return a cell in focus if there are any, or else any cell, favouring the solution."""
        random = self.rng.random
        if self._focus:
            return self.rng.choice(self._focus)
        if random() < _ON_THE_SOLUTION:
            return self.route[int(random() * len(self.route))]
        return int(random() * len(self.forest.parent))

    def _path_to_cut(self, cell: int, other: int) -> list[int]:
        """Return a random path from `cell` toward its root that can hang from `other`, or []."""
        random, on_route = self.rng.random, self.on_route
        own, others = self._path_to_solution(cell), self._path_to_solution(other)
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
        """Return a path that cuts the solution at random between where these two paths meet it."""
        near, far = self.on_route[own[-1]], self.on_route[others[-1]]
        return own[:-1] + self.route[near : near + 1 + int(self.rng.random() * (far - near))]

    def _path_to_solution(self, cell: int) -> list[int]:
        """Return the cells from this one toward its gate, as far as the solution or a root."""
        parent, stops, cells = self.forest.parent, self.on_route, [cell]
        while cell not in stops and (cell := parent[cell]) >= 0:
            cells.append(cell)
        return cells


class BlockSwapper(Swapper):
    """Changes a forest on a blocked grid, where no corridor may come to touch another."""

    def lengthen(self, wanted: float) -> bool:
        """Make any change, ignoring `wanted`: blocks allow too few swaps to choose among."""
        return self.try_a_swap()

    def _attempt(self) -> bool:
        """Try to shift a block or regrow a branch. Return whether it worked, and undo it if not."""
        changed = self._shift_block() if self.rng.random() < _SHIFT else self._regrow()
        changed = changed and self.forest.enters_every_part()
        if not changed:
            self.forest.undo()
        return changed

    def _shift_block(self) -> bool:
        """Take a block from between two ways, and set one elsewhere. Return whether that worked."""
        forest, rng = self.forest, self.rng
        parent = forest.parent
        other = self._random_cell()
        block = rng.choice(forest.neighbours[other]) if forest.neighbours[other] else other
        if parent[other] < ROOT or parent[block] != UNCARVED:
            return False
        opened = [block]
        if len(ways := self._carved_neighbours(opened)) == 1:  # The wall is two blocks thick here.
            opened.append(rng.choice(forest.neighbours[block]))
            ways = self._carved_neighbours(opened) if parent[opened[1]] == UNCARVED else []
        if len(ways) != 2:
            return False
        (cell,) = (way for way in ways if way != other) if ways[0] != ways[1] else (other,)
        if rng.random() < 0.5:
            cell, other, opened = other, cell, opened[::-1]
        path = self._path_to_cut(cell, other)
        while path and (len(forest.children(path[-1])) > 1 or not self._is_straight(path)):
            path.pop()
        if len(path) < 2 or path[-1] in forest.gate_cells:
            return False
        closed = path.pop()
        forest.link(closed, UNCARVED)
        forest.reattach(opened + path, other)
        if (
            not all(map(self._touches_none, opened))
            or forest.path_to_root(forest.gates.goal)[-1] != forest.gates.start
        ):
            return False
        runs(forest, [[*opened, *self._ways_near([closed])]], rng)
        return True

    def _regrow(self) -> bool:
        """Fill in a small wrong branch, and carve there afresh. Return whether one was found."""
        forest = self.forest
        cell = self._random_cell()
        if forest.parent[cell] < 0 or cell in self.on_route:
            return False
        cells = forest.subtree(cell)
        if len(cells) > _LARGEST_REGROWTH or not forest.gate_cells.isdisjoint(cells):
            return False
        for member in cells:
            forest.link(member, UNCARVED)
        stacks = self._ways_near(cells)
        self.rng.shuffle(stacks)
        runs(forest, [stacks], self.rng)
        return True

    def _carved_neighbours(self, blocks: list[int]) -> list[int]:
        forest = self.forest
        return [c for block in blocks for c in forest.neighbours[block] if forest.parent[c] >= ROOT]

    def _ways_near(self, cells: list[int]) -> list[int]:
        """Return the carved cells that may have space to grow, now that these are filled in."""
        forest = self.forest
        freed = {other for cell in cells for other in forest.grid.touching[cell]}.union(cells)
        return sorted(set(self._carved_neighbours(list(freed))))

    def _is_straight(self, path: list[int]) -> bool:
        """Whether a path ends in no bend. A block in one would leave ways touching at a corner."""
        forest = self.forest
        return len(path) > 1 and forest.parent[path[-1]] not in forest.grid.touching[path[-2]]

    def _touches_none(self, cell: int) -> bool:
        """Whether a carved cell touches no corridor but its own, not even at a corner."""
        forest = self.forest
        linked = [other for other in forest.neighbours[cell] if forest.has_link(cell, other)]
        near = {far for other in linked for far in forest.neighbours[other]}.union(linked)
        return all(
            forest.parent[other] < ROOT or other in near for other in forest.grid.touching[cell]
        )
