"""Measures the work of solving a maze with a pencil, from whichever end is easier.

docs/difficulty.md gives the model. The search changes a few passages at a time, so each cell
keeps the totals of the cells beyond it, and only those above a change are added up again.
Likewise each cell of the route keeps what a solver meets there.
"""

import math
from cmath import phase
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np

from mazeprint.grids.grid import Graph, Grid, distances
from mazeprint.maze.forest import Forest
from mazeprint.maze.gates import Gates
from mazeprint.score.metrics import Metrics

GLANCE = 3  # Cells. A dead end this shallow, or a goal this near, is seen without tracing.
_STEPS_A_TURN = 4  # A right angle takes as long as tracing this many cells.
_STEPS_A_CROSSING = 5  # Over or under: the cell that is crossed, and as much as for a turn.
_STEPS_AN_EFFORT = 3.5  # So that a typical cell, turns and all, costs 1.
STEP_COST = 1 / _STEPS_AN_EFFORT
TURN_COST = _STEPS_A_TURN / (math.pi / 2) / _STEPS_AN_EFFORT  # For each radian.
_CROSSING_COST = _STEPS_A_CROSSING / _STEPS_AN_EFFORT
_LEANING = 2  # How strongly the goal draws the solver at a junction.
SLIGHT_BEND = math.pi / 6  # A bend up to this is not counted among the turns.
_CROSSINGS_TO_PASS = 5  # The solution must pass so many...
_SHARE_TO_PASS = 0.25  # ...or this share of them all, if that is fewer.
_NOTCHES = 50  # The steps in which a false gate's reach is measured.
_NOWHERE = -1  # What lies ahead of the goal, or of a tip.
_SEVERAL = -2  # What lies ahead of a junction.


# Plain tuples: the search makes millions, and a named one takes several times as long.
# A cell with all beyond it: their count, the cost to trace them, tips, depth, and reach marks.
_Branch = tuple[int, float, int, int, int]
# A cell of the route: the next one, and the bend toward it; then of its wrong branches, their
# cells, their tips, the largest, their cost, and the cost likely to be paid forward and backward.
_Stop = tuple[int, float, int, int, int, float, float, float]


class Scorer:
    """Measures one forest, again and again as it changes."""

    def __init__(self, forest: Forest, direct: int | None = None) -> None:
        """Prepare to score. `direct` is the route's length with no walls, if the grid lacks it."""
        self.forest = forest
        count, gates = len(forest.parent), forest.gates
        self._direct = direct or _steps_from(forest.grid, gates.start)[gates.goal] + 1
        self._entrances = [forest.grid.centres[gate.cell] for gate in gates.entrances]
        self._exits = [forest.grid.centres[gate.cell] for gate in gates.exits]
        self._false_entrances = {gate.cell for gate in gates.entrances} - {gates.start}
        self._own_reach = _reach_marks(forest.grid, gates) if gates.false_gates else None
        share = math.ceil(_SHARE_TO_PASS * len(forest.grid.crossings))
        self._crossings_to_pass = min(_CROSSINGS_TO_PASS, share)
        self._rim = rim_of(forest.grid)
        self._has_one_way = not (gates.connect_all and len(forest.gate_cells) > 2)
        # None where it must be worked out again. Above such a branch, every branch is None too.
        self._branches: list[_Branch | None] = [None] * count
        self._stops: list[_Stop | None] = [None] * count
        self._earlier = self._branches, self._stops  # As they were before the last measuring.
        forest.touched.clear()

    def measure(self) -> Metrics:
        """Return the forest's metrics, working out again only what has changed."""
        forest, known = self.forest, self._stops
        self._earlier = self._branches.copy(), known.copy()
        self._forget_what_changed()
        route = forest.path_to_root(forest.gates.goal)
        route.reverse()
        stops = [
            stop if (stop := known[cell]) and stop[0] == ahead else self._stop_at(cell, ahead)
            for cell, ahead in zip(route, [*route[1:], _NOWHERE], strict=True)
        ]
        _, bends, sizes, ends, largest, costs, forward, backward = zip(*stops, strict=True)
        cells, tips = len(route) + sum(sizes), sum(ends)
        reached = cells if self._has_one_way else 0
        # Forward and backward. Nothing is wasted once the far gate is in sight.
        wasted = [sum(forward[: -GLANCE - 1]), sum(backward[GLANCE + 1 :])]
        coin = [sum(costs[: -GLANCE - 1]) / 2, sum(costs[GLANCE + 1 :]) / 2]

        trees = {root: self._branches[root] or self._add_up(root) for root in forest.roots[1:]}
        for root, (size, cost, ends_here, _, _) in trees.items():
            cells += size
            tips += ends_here
            side = 0 if root in self._false_entrances else 1
            wasted[side] += cost / 2
            coin[side] += cost / 2
        regions = tuple(
            (size * len(forest.roots) / cells, _reach_in(reach, n))
            for n, (size, _, _, _, reach) in enumerate(trees.values())
        )

        over_or_under = forest.grid.crossing_passages
        crossings = len(over_or_under.intersection(pairwise(route))) if over_or_under else 0
        tracing = len(route) * STEP_COST + sum(bends) * TURN_COST + crossings * _CROSSING_COST
        effort = tracing + (min(wasted) + min(coin)) / 2
        return Metrics(
            cells=cells,
            solution_length=len(route),
            solution_share=len(route) / cells,
            decisions=len(costs) - costs.count(0.0),
            turns=len([bend for bend in bends if bend > SLIGHT_BEND]),
            dead_ends=tips,
            detour=len(route) / self._direct,
            effort=effort,
            effort_ratio=effort / tracing,
            misdirection=min(wasted) / tracing,
            largest_branch=max(largest) / cells,
            decoy_share=min((share for share, _ in regions), default=1.0),
            decoy_reach=min((reach for _, reach in regions), default=1.0),
            regions=regions,
            false_gaps=_false_gaps(forest, route) if forest.grid.bold_doors else 1,
            crossings_passed=crossings / self._crossings_to_pass if over_or_under else 1,
            reached=reached,
            rim_stretch=longest_stretch(route, self._rim) / len(route) if self._rim else 0,
        )

    def undo(self) -> None:
        """Undo the forest's change that was measured last, and take back the totals from before."""
        self.forest.undo()
        self.forest.touched.clear()
        self._branches, self._stops = self._earlier

    def _forget_what_changed(self) -> None:
        """Drop the stored totals of each cell that was touched, and of the cells above it."""
        parent, branches, stops = self.forest.parent, self._branches, self._stops
        for cell in self.forest.touched:
            while cell >= 0:
                stops[cell] = None
                if branches[cell] is None:
                    break
                branches[cell], cell = None, parent[cell]
        self.forest.touched.clear()

    def _stop_at(self, cell: int, ahead: int) -> _Stop:
        """Work out and store the bend and the wrong branches at this cell of the solution."""
        forest, branches = self.forest, self._branches
        parent, centres = forest.parent, forest.grid.centres
        behind, here = parent[cell], centres[cell]
        cells = tips = largest = 0
        bend = costs = forward = backward = 0.0
        if behind >= 0 and ahead >= 0:
            bend = abs(phase((centres[ahead] - here) / (here - centres[behind])))
        for other in forest.neighbours[cell]:
            if parent[other] != cell or other == ahead:
                continue
            size, cost, ends, _, _ = branches[other] or self._add_up(other)
            cells += size
            tips += ends
            if size > largest:
                largest = size
            if cost:
                costs += cost
                if ahead >= 0:
                    forward += cost * risk(here, centres[ahead], centres[other], self._exits)
                if behind >= 0:
                    backward += cost * risk(here, centres[behind], centres[other], self._entrances)
        self._stops[cell] = stop = ahead, bend, cells, tips, largest, costs, forward, backward
        return stop

    def _add_up(self, top: int) -> _Branch:
        """Bring the totals of the wrong branch at `top` up to date, and return them."""
        forest = self.forest
        parent, neighbours, centres = forest.parent, forest.neighbours, forest.grid.centres
        branches: list[Any] = self._branches  # From the tips up, no child is None.
        own_reach, over_or_under = self._own_reach, forest.grid.crossing_passages
        order, aheads = [top], []
        for cell in order:
            ahead = _NOWHERE
            for child in neighbours[cell]:
                if parent[child] == cell:
                    ahead = child if ahead == _NOWHERE else _SEVERAL
                    if branches[child] is None:
                        order.append(child)
            aheads.append(ahead)
        for cell, deepest in zip(reversed(order), reversed(aheads), strict=True):
            if deepest >= 0:  # Most cells lie along a corridor, and have nothing to add up.
                size, cost, tips, below, marks = branches[deepest]
            elif deepest == _NOWHERE:
                size, cost, below, marks = 0, 0.0, 0, 0
                tips = 0 if cell in forest.gate_cells else 1
            else:
                size, cost, tips, below, marks = 0, 0.0, 0, 0, 0
                for child in neighbours[cell]:
                    if parent[child] == cell:
                        its_size, its_cost, its_tips, depth, its_marks = branches[child]
                        size += its_size
                        cost += its_cost
                        tips += its_tips
                        marks |= its_marks
                        if depth > below or (depth == below and child > deepest):
                            below, deepest = depth, child
            if below >= GLANCE:
                cost += STEP_COST
                if (behind := parent[cell]) >= 0:
                    here = centres[cell]
                    turn = (centres[deepest] - here) / (here - centres[behind])
                    cost += abs(phase(turn)) * TURN_COST
                    if over_or_under and (cell, behind) in over_or_under:
                        cost += _CROSSING_COST
            if own_reach:
                marks |= own_reach[cell]
            branches[cell] = totals = size + 1, cost, tips, below + 1, marks
        return totals


@lru_cache(maxsize=16)
def _steps_from(grid: Grid, cell: int) -> list[int]:
    """Return the steps from this cell to every cell of the grid, with no walls in the way."""
    return distances(grid.neighbours, [cell])


@lru_cache(maxsize=16)
def rim_of(grid: Grid) -> bytes:
    """Return a 1 for each cell on the rim and a 0 for the rest, or nothing if most are on it."""
    if not 0 < len(grid.boundary_cells) < len(grid.centres) / 2:
        return b""
    return bytes(map(grid.boundary_cells.__contains__, range(len(grid.centres))))


def longest_stretch(route: list[int], rim: bytes) -> int:
    """Return the most cells that the route passes in a row without leaving the rim."""
    return max(map(len, bytes(map(rim.__getitem__, route)).split(b"\0")))


def risk(here: complex, right: complex, wrong: complex, goals: Sequence[complex]) -> float:
    """Return the chance that a solver who leans toward the goal tries the wrong step first."""
    goal = goals[0] if len(goals) == 1 else min(goals, key=lambda point: abs(point - here))
    if goal == here:
        return 0.5
    right, wrong = (right - here) / (goal - here), (wrong - here) / (goal - here)
    return 1 / (1 + math.exp(_LEANING * (right.real / abs(right) - wrong.real / abs(wrong))))


def count_dead_ends(graph: Graph, gates: Gates) -> int:
    """Count the cells with one passage and no gate. With loops, a tree's tip need not be one."""
    at_gates = {gate.cell for gate in gates.entrances + gates.exits}
    return list(map(len, graph)).count(1) - sum(len(graph[cell]) == 1 for cell in at_gates)


@lru_cache(maxsize=4)
def _reach_marks(grid: Grid, gates: Gates) -> list[int]:
    """Return how much of the way to an opposite gate each cell lies, from each false gate.

    A cell's number holds a run of 1 bits for each false gate: the further along, the longer the
    run. So the bitwise OR of a region's cells gives the furthest that the region gets.
    """
    points = np.array(grid.centres)
    marks = [0] * len(points)
    for n, (root, opposite) in enumerate(gates.false_gates):
        gaps = np.abs(points - points[[gate.cell for gate in opposite], None])
        closed = 1 - (gaps / np.maximum(gaps[:, [root]], 1e-9)).min(axis=0)
        bars = [((1 << length) - 1) << n * _NOTCHES for length in range(_NOTCHES + 1)]
        lengths = np.clip(closed * _NOTCHES + 1e-9, 0, _NOTCHES).astype(int).tolist()
        marks = [mark | bars[length] for mark, length in zip(marks, lengths, strict=True)]
    return marks


def _reach_in(marks: int, false_gate: int) -> float:
    """Return how far one false gate's region reaches, from 0 to 1, read from its marks."""
    return (marks >> false_gate * _NOTCHES & (1 << _NOTCHES) - 1).bit_count() / _NOTCHES


def _false_gaps(forest: Forest, route: Sequence[int]) -> float:
    """Return the gaps in a picture's bold lines that lead astray, as a share of those needed."""
    cells, possible = set(route), forest.grid.bold_doors
    gaps = [(a, b) for a, b in possible if forest.has_link(a, b)]
    on_route = sum(a in cells and b in cells for a, b in gaps)
    # One for every two that the solution takes, as far as half of the other places allow.
    needed = min(-(-on_route // 2), (len(possible) - on_route) // 2)
    return min(1, (len(gaps) - on_route) / needed) if needed else 1
