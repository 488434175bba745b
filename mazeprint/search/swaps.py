"""The one change on a walled grid: open a wall, and close a passage on the cycle this makes."""

from random import Random

from mazeprint.maze.forest import Forest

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
