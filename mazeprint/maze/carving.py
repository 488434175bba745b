"""Fills a grid with passages between its gates.

With false gates or on tiles, the main routes are laid first: the solution, and a false route from
each false gate to just short of an opposite one. Each is drafted down the middle of the free space,
so that it shuts no gate in, and then carved in wandering runs that stay near the draft.
"""

import math
from collections.abc import Collection
from heapq import heappop, heappush
from random import Random

import numpy as np

from mazeprint.grids.grid import UNREACHED, Grid, Opening, distances
from mazeprint.maze.carvers import Carver, Stacks, chance_to_go_straight, way_straight_ahead
from mazeprint.maze.forest import ROOT, UNCARVED, Forest
from mazeprint.maze.gates import Gates
from mazeprint.support.geometry import unit

_FEWEST_STACKS = 3
_STACKS_AT_A_GATE = 2
_NEAR_A_GATE = 0.7  # A share of the maze's side.
_SIDE_BY_SIDE = 0.8  # Likewise. Gates nearer than this get a detour...
_INTO_THE_MIDDLE = 0.3, 0.55  # ...that goes this far in.
_FALSE_REACH = 0.76  # The share of its gap to an opposite gate that a false route closes.
_NEAR_ENOUGH = 0.4  # Of that gap. Among false routes that leave no more, the longest is best.
_GAP_NOISE = 0.6, 1  # The range of a random factor on that gap.
_CROWDING = 8  # How much more a step costs beside an obstacle.
_LEAST_STEP_COST = 0.3
_LEAST_CLEARANCE = 0.7  # Steps.
_BESIDE_A_GATE = -0.5  # A clearance that makes a step there cost most of all.
_BAND = 1.6  # A route strays from its draft by at most the clearance over this.
_LEANING = 0.1, 0.5  # The range of the chance that a route heads straight for its goal...
_HOME_STRETCH = 3  # ...and the last steps, on which it always does.


def carve(grid: Grid, gates: Gates, carver: Carver, rng: Random) -> Forest | None:
    """Return a filled maze, or None if a true gate or a part of the shape was cut off."""
    forest = Forest(grid, gates)
    stacks = [[gates.start]]
    # Left to grow freely, each gate takes its own corner, and ways among blocks miss the exit.
    if gates.false_gates or grid.is_blocked:
        if not _lay_main_routes(forest, rng):
            return None
        stacks = _starting_stacks(forest, rng)
    carver(forest, stacks, rng)
    is_whole = _open_crossings(forest, rng) and forest.enters_every_part()
    forest.keep_changes()
    return forest if is_whole else None


def _starting_stacks(forest: Forest, rng: Random) -> Stacks:
    """Divide the cells of the main routes into the stacks from which the carver grows."""
    # Every region gets the same number, so that each takes a fair share of the maze. So do the
    # first steps from every gate, so that true and false gates look alike.
    count = max(_FEWEST_STACKS, round(math.sqrt(len(forest.parent) / len(forest.roots)) / 2))
    lines = [forest.subtree(root) for root in forest.roots]
    first = round(_NEAR_A_GATE * math.sqrt(len(forest.parent)))
    starts = [line[:first] for line in lines] + [forest.path_to_root(forest.gates.goal)[:first]]
    near_gate = {cell for start in starts for cell in start}
    rests = [[cell for cell in line if cell not in near_gate] for line in lines]
    stacks = []
    for parts, number in (starts, _STACKS_AT_A_GATE), (rests, count - 1):
        for cells in parts:
            rng.shuffle(cells)
            stacks += [cells[n::number] for n in range(number)]
    rng.shuffle(stacks)
    return stacks


def _lay_main_routes(forest: Forest, rng: Random) -> bool:
    """Carve the solution and a route from each false gate, and return whether all true gates were
    reached. A false route that falls short is left for the search to repair."""
    gates = forest.gates
    tip = _lay_into_middle(forest, rng) if gates.false_gates else gates.start
    for source in dict.fromkeys((tip, gates.start)):
        if _Draft(forest, [source], gates.goal, rng).carve(gates.goal):
            break
    else:
        return False
    for cell in sorted(forest.gate_cells):  # Any still uncarved, when all gates connect.
        if forest.parent[cell] < ROOT:
            draft = _Draft(forest, forest.subtree(gates.start), cell, rng)
            if not draft.carve(cell):
                return False
    for root, opposite in rng.sample(gates.false_gates, len(gates.false_gates)):
        _lay_false_route(forest, root, opposite, rng)
    return True


def _lay_into_middle(forest: Forest, rng: Random) -> int:
    """Carve toward the middle if the true gates lie side by side, since a short way round would
    give them away. Return the cell from which the solution goes on."""
    gates, centres = forest.gates, forest.grid.centres
    start, goal = centres[gates.start], centres[gates.goal]
    across = math.sqrt(len(centres))
    if abs(goal - start) > _SIDE_BY_SIDE * across:
        return gates.start
    between = (start + goal) / 2
    aim = between + unit(forest.grid.box.centre - between) * across * rng.uniform(*_INTO_THE_MIDDLE)
    draft = _Draft(forest, [gates.start], gates.start, rng)
    turn = min(draft.costs, key=lambda cell: abs(centres[cell] - aim) - draft.clearance[cell] / 2)
    return turn if draft.carve(turn) else gates.start


def _lay_false_route(forest: Forest, root: int, opposite: tuple[Opening, ...], rng: Random) -> None:
    """Carve a route from a false gate's cell to just short of one of the opposite gates."""
    centres = forest.grid.centres
    draft = _Draft(forest, [root], root, rng)
    cells, costs = list(draft.costs), np.array(list(draft.costs.values()))
    points, options = np.array([centres[cell] for cell in cells]), []
    for gate in opposite:
        aim = centres[gate.cell]
        gap = abs(aim - centres[root])
        left = np.hypot(points.real - aim.real, points.imag - aim.imag) / gap
        enough = max(1 - _FALSE_REACH, float(left.min()))
        tip = cells[np.where(left <= enough, costs, np.inf).argmin()]
        # A far gate makes a long route, and so a large region.
        options.append((max(enough, _NEAR_ENOUGH), -gap * rng.uniform(*_GAP_NOISE), tip))
    draft.carve(min(options)[2])


class _Draft:
    """The cheapest ways from some carved cells, where it costs more to come near any obstacle."""

    def __init__(self, forest: Forest, sources: list[int], goal: int, rng: Random) -> None:
        self.forest, self.rng = forest, rng
        parent, grid = forest.parent, forest.grid
        near = grid.touching if grid.is_blocked else grid.neighbours
        own = {*sources, *(parent[cell] for cell in sources), goal}
        gates = forest.gate_cells
        taken = [c for c, p in enumerate(parent) if c not in own and (p >= ROOT or c in gates)]
        self.free = [state == UNCARVED for state in parent]
        for cell in taken:
            for other in (cell, *(near[cell] if grid.is_blocked else ())):
                self.free[other] = False
        # The outline is as good as an obstacle: false routes need space along it.
        boundary = forest.grid.boundary_cells if len(gates) > 2 else ()
        walls = {*boundary, *(other for cell in taken for other in near[cell]), *taken}
        clearance = distances(near, walls) if walls else [len(parent)] * len(parent)
        self.clearance: list[float] = list(clearance)
        for cell in {c for gate in gates - own for c in near[gate]}:
            self.clearance[cell] = _BESIDE_A_GATE
        self.costs, self._previous = self._explore(sources)

    def _explore(self, sources: list[int]) -> tuple[dict[int, float], dict[int, int]]:
        """Return the cost of reaching each free cell from the sources, and the cell before it."""
        neighbours, clearance, random = self.forest.neighbours, self.clearance, self.rng.random
        step_cost = {c: 1 + _CROWDING / (c + _LEAST_CLEARANCE) ** 2 for c in set(clearance)}
        unseen = self.free.copy()
        for cell in sources:
            unseen[cell] = False
        costs, previous = dict.fromkeys(sources, 0.0), {}
        queue = [(0.0, cell) for cell in sorted(sources)]
        while queue:
            cost, cell = heappop(queue)
            for other in neighbours[cell]:
                if unseen[other]:
                    total = cost + (_LEAST_STEP_COST + random()) * step_cost[clearance[other]]
                    unseen[other], costs[other], previous[other] = False, total, cell
                    heappush(queue, (total, other))
        return costs, previous

    def carve(self, goal: int) -> bool:
        """Carve a wandering route near the cheapest way to `goal`. Return whether it got there."""
        if goal not in self.costs:
            return False
        line = [goal]
        while line[-1] in self._previous:
            line.append(self._previous[line[-1]])
        clearance = self.clearance
        off = distances(self.forest.neighbours, line, most=max(clearance) / _BAND + 1)
        band = {c for c in self.costs if off[c] == 0 or 0 < off[c] * _BAND <= clearance[c]}
        return _wander(self.forest, line[-1], goal, band, self.rng)


def _wander(forest: Forest, start: int, goal: int, band: set[int], rng: Random) -> bool:
    """Carve from `start` to `goal` within `band`, in runs that lean toward the goal, and fill in
    those that come to nothing. Return whether it got there."""
    within: list[Collection[int]] = [()] * len(forest.parent)
    for cell in band:
        within[cell] = band.intersection(forest.neighbours[cell])
    steps = distances(within, [goal])
    lean, persist = rng.uniform(*_LEANING), chance_to_go_straight(forest)
    stack = [start]
    while stack:
        cell = stack[-1]
        if cell == goal:
            return True
        ways = [way for way in forest.ways_from(cell) if steps[way] != UNREACHED and way in band]
        if not ways:
            if stack.pop() != start:
                forest.link(cell, UNCARVED)
            continue
        way = None
        if steps[cell] <= _HOME_STRETCH or rng.random() < lean * (1 - persist):
            way = min(ways, key=steps.__getitem__)
        elif len(stack) > 1 and rng.random() < persist:
            way = way_straight_ahead(forest, stack[-2], cell, ways)
        way = rng.choice(ways) if way is None else way
        forest.link(way, cell)
        band.remove(way)
        stack.append(way)
    return False


def _open_crossings(forest: Forest, rng: Random) -> bool:
    """Open both passages of every crossing, and return whether that could be done."""
    for crossing in forest.grid.crossings:
        for first, second in crossing:
            if not forest.has_link(first, second) and not _open_passage(forest, first, second, rng):
                return False
    return True


def _open_passage(forest: Forest, first: int, second: int, rng: Random) -> bool:
    """Join two cells and shut a plain passage in its place. Return whether that was possible."""
    options = [
        (path, other)
        for cell, other in ((first, second), (second, first))
        if (path := _path_to_reattach(forest, cell, other))
    ]
    if options:
        # The one that moves fewer cells leaves the carver's lines, and the false ways, more whole.
        best = min(options, key=lambda option: (_cells_moved(forest, option[0]), rng.random()))
        forest.reattach(*best)
    return bool(options)


def _path_to_reattach(forest: Forest, cell: int, other: int) -> list[int]:
    """Return the shortest path from `cell` toward its root that can hang from `other`, or []."""
    path = [cell]
    while forest.leads_over_a_crossing(path[-1]):
        path.append(forest.parent[path[-1]])
    others = forest.path_to_root(other)
    if forest.parent[path[-1]] < 0 or path[-1] in others:
        return []
    if others[-1] != forest.gates.start and path[-1] in forest.path_to_root(forest.gates.goal):
        return []
    return path


def _cells_moved(forest: Forest, path: list[int]) -> int:
    """Return how many cells move with this path, or 0 if there are no false gates to matter."""
    return len(forest.subtree(path[-1])) if len(forest.roots) > 1 else 0
