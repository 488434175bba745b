"""Fills a grid with passages between its gates."""

import math
from collections.abc import Collection
from heapq import heappop, heappush
from random import Random

import numpy as np

from mazeprint.grids.graph import UNREACHED, distances
from mazeprint.grids.grid import Grid, Opening
from mazeprint.maze.carvers import Carver, Heads, persistence, straight_on
from mazeprint.maze.forest import ROOT, UNCARVED, Forest
from mazeprint.maze.gates import Gates
from mazeprint.support.geometry import unit

_FEWEST_HEADS, _HEADS_AT_A_GATE = 3, 2
_NEAR_A_GATE = 0.7  # Of the maze's side.


def carve(grid: Grid, gates: Gates, carver: Carver, rng: Random) -> Forest | None:
    """A filled maze, or None if the way to a true gate or to a part of the shape was cut off."""
    forest = Forest(grid, gates)
    heads = [[gates.start]]
    # Left to grow freely, each gate takes its own corner, and ways among blocks miss the exit.
    if gates.decoys or grid.is_blocked:
        if not lay_skeleton(forest, rng):
            return None
        heads = _heads(forest, rng)
    carver(forest, heads, rng)
    is_whole = open_overpasses(forest, rng) and forest.enters_every_part()
    forest.keep()
    return forest if is_whole else None


def _heads(forest: Forest, rng: Random) -> Heads:
    """Divides the skeleton's cells into the stacks from which the carver grows.

    Every region gets the same number, so that each takes a fair share of the maze. So do the first
    steps from every gate, so that true and false gates look alike.
    """
    count = max(_FEWEST_HEADS, round(math.sqrt(len(forest.parent) / len(forest.roots)) / 2))
    lines = [forest.subtree(root) for root in forest.roots]
    first = round(_NEAR_A_GATE * math.sqrt(len(forest.parent)))
    starts = [line[:first] for line in lines] + [forest.way_back(forest.gates.goal)[:first]]
    near_gate = {cell for start in starts for cell in start}
    rests = [[cell for cell in line if cell not in near_gate] for line in lines]
    heads = []
    for parts, number in (starts, _HEADS_AT_A_GATE), (rests, count - 1):
        for cells in parts:
            rng.shuffle(cells)
            heads += [cells[n::number] for n in range(number)]
    rng.shuffle(heads)
    return heads


_SPINE_REACH = 0.76  # The share of its gap to an opposite gate that a spine closes.
_CROWDING = 8  # How much dearer a step is beside an obstacle.
_BAND = 1.6  # A line strays from its draft by at most the clearance over this.
_SIDE_BY_SIDE = 0.8  # Of the maze's side: gates nearer than this get a detour...
_INTO_THE_MIDDLE = 0.3, 0.55  # ...that goes this far in.
_NEAR_ENOUGH = 0.4  # Of the gap. Among spines that leave no more, the longest is best.
_GAP_NOISE = 0.6, 1
_BESIDE_A_GATE = -0.5  # A clearance that makes a step there dearest of all.
_LEAST_TOLL, _LEAST_CLEARANCE = 0.3, 0.7
_LEANING = 0.1, 0.5  # How often a line heads straight for its goal.
_HOME_STRETCH = 3  # Steps, on which it always does.


def lay_skeleton(forest: Forest, rng: Random) -> bool:
    """Whether the solution could be laid. A spine that cannot is left to repair."""
    gates = forest.gates
    tip = _lay_into_middle(forest, rng) if gates.decoys else gates.start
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
    for root, opposite in rng.sample(gates.decoys, len(gates.decoys)):
        _lay_spine(forest, root, opposite, rng)
    return True


def _lay_into_middle(forest: Forest, rng: Random) -> int:
    """If the true gates lie side by side, first carves toward the middle, since a short way round
    would give them away. Returns the cell from which the solution goes on."""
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


def _lay_spine(forest: Forest, root: int, opposite: tuple[Opening, ...], rng: Random) -> None:
    centres = forest.grid.centres
    draft = _Draft(forest, [root], root, rng)
    cells, costs = list(draft.costs), np.array(list(draft.costs.values()))
    points, options = np.array([centres[cell] for cell in cells]), []
    for gate in opposite:
        aim = centres[gate.cell]
        gap = abs(aim - centres[root])
        left = np.hypot(points.real - aim.real, points.imag - aim.imag) / gap
        enough = max(1 - _SPINE_REACH, float(left.min()))
        tip = cells[np.where(left <= enough, costs, np.inf).argmin()]
        # A far gate makes a long spine, and so a large region.
        options.append((max(enough, _NEAR_ENOUGH), -gap * rng.uniform(*_GAP_NOISE), tip))
    draft.carve(min(options)[2])


class _Draft:
    """The cheapest ways from some carved cells, where it is dear to come near anything."""

    def __init__(self, forest: Forest, sources: list[int], goal: int, rng: Random) -> None:
        self.forest, self.rng = forest, rng
        parent, grid = forest.parent, forest.grid
        near = grid.touching if grid.is_blocked else grid.neighbours
        own = {*sources, *(parent[cell] for cell in sources), goal}
        taken = [
            c
            for c, p in enumerate(parent)
            if c not in own and (p >= ROOT or c in forest.gate_cells)
        ]
        self.free = [state == UNCARVED for state in parent]
        for cell in taken:
            for other in (cell, *(near[cell] if grid.is_blocked else ())):
                self.free[other] = False
        # The rim is as good as an obstacle: false gates need a lane along it.
        rim = forest.grid.rim if len(forest.gate_cells) > 2 else ()
        walls = {*rim, *(other for cell in taken for other in near[cell]), *taken}
        clearance = distances(near, walls) if walls else [len(parent)] * len(parent)
        self.clearance: list[float] = list(clearance)
        for cell in {c for gate in forest.gate_cells - own for c in near[gate]}:
            self.clearance[cell] = _BESIDE_A_GATE
        self.costs, self._previous = self._explore(sources)

    def _explore(self, sources: list[int]) -> tuple[dict[int, float], dict[int, int]]:
        neighbours, clearance, random = self.forest.neighbours, self.clearance, self.rng.random
        dearness = {c: 1 + _CROWDING / (c + _LEAST_CLEARANCE) ** 2 for c in set(clearance)}
        unseen = self.free.copy()
        for cell in sources:
            unseen[cell] = False
        costs, previous = dict.fromkeys(sources, 0.0), {}
        queue = [(0.0, cell) for cell in sorted(sources)]
        while queue:
            cost, cell = heappop(queue)
            for other in neighbours[cell]:
                if unseen[other]:
                    total = cost + (_LEAST_TOLL + random()) * dearness[clearance[other]]
                    unseen[other], costs[other], previous[other] = False, total, cell
                    heappush(queue, (total, other))
        return costs, previous

    def carve(self, goal: int) -> bool:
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
    """Carves runs that lean toward the goal, and fills in again those that come to nothing."""
    within: list[Collection[int]] = [()] * len(forest.parent)
    for cell in band:
        within[cell] = band.intersection(forest.neighbours[cell])
    steps = distances(within, [goal])
    lean, persist = rng.uniform(*_LEANING), persistence(forest)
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
            way = straight_on(forest, stack[-2], cell, ways)
        way = rng.choice(ways) if way is None else way
        forest.link(way, cell)
        band.remove(way)
        stack.append(way)
    return False


def open_overpasses(forest: Forest, rng: Random) -> bool:
    """Opens each passage that the carver left shut, and shuts a plain one in its place.

    Returns whether all could be opened.
    """
    for overpass in forest.grid.overpasses:
        for first, second in overpass:
            if not forest.joined(first, second) and not _open(forest, first, second, rng):
                return False
    return True


def _open(forest: Forest, first: int, second: int, rng: Random) -> bool:
    options = [
        (stem, other)
        for cell, other in ((first, second), (second, first))
        if (stem := _shortest_stem(forest, cell, other))
    ]
    if options:
        # The one that moves fewer cells leaves the carver's lines, and the false ways, more whole.
        forest.rehang(*min(options, key=lambda option: (_moved(forest, option[0]), rng.random())))
    return bool(options)


def _shortest_stem(forest: Forest, cell: int, other: int) -> list[int]:
    """The stretch of its way back that can be hung from the other cell, if there is one."""
    stem = [cell]
    while forest.hangs_across(stem[-1]):
        stem.append(forest.parent[stem[-1]])
    others = forest.way_back(other)
    if forest.parent[stem[-1]] < 0 or stem[-1] in others:
        return []
    if others[-1] != forest.gates.start and _leads_to_a_true_gate(forest, stem[-1]):
        return []
    return stem


def _leads_to_a_true_gate(forest: Forest, cell: int) -> bool:
    return cell in forest.way_back(forest.gates.goal)


def _moved(forest: Forest, stem: list[int]) -> int:
    """Only counted where it matters: between the regions of different gates."""
    return len(forest.subtree(stem[-1])) if len(forest.roots) > 1 else 0
