"""The work of solving a maze with a pencil, from whichever end is easier.

docs/difficulty.md gives the model. The search changes a few passages at a time, so each cell
keeps the totals of the cells beyond it, and only those above a change are added up again.
"""

import math
from cmath import phase
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mazeprint.grids.grid import Grid
from mazeprint.maze.forest import Forest
from mazeprint.maze.gates import Gates
from mazeprint.maze.solver import Graph, distances
from mazeprint.score.decoys import closed_share, reach_marks
from mazeprint.score.seams import seam_disguise

SCALE = 1  # Names this formula in the report.
GLANCE = 3  # A dead end this shallow, or a goal this near, is seen without tracing.

_STEPS_A_TURN = 4  # A right angle takes as long as tracing this many cells.
_STEPS_AN_EFFORT = 3.5  # So that a typical cell, turns and all, costs 1.
_STEP_COST = 1 / _STEPS_AN_EFFORT
_TURN_COST = _STEPS_A_TURN / (math.pi / 2) / _STEPS_AN_EFFORT  # For each radian.
_EFFORT_AT_ZERO, _DOUBLINGS_TO_100 = 20, 7
_LEANING = 2  # How strongly the goal draws the solver at a fork.
_SLIGHT_BEND = math.pi / 6  # Is not counted among the turns.


class Metrics(NamedTuple):
    cells: int
    solution_length: int
    solution_share: float
    decisions: int
    turns: int
    dead_ends: int
    detour: float
    effort: float
    effort_ratio: float
    misdirection: float
    largest_branch: float
    decoy_share: float  # Both are 1 with no false gates.
    decoy_reach: float
    regions: tuple[tuple[float, float], ...] = ()  # Each false gate's share and reach.
    seam_disguise: float = 1  # Less where the gaps in a picture's bold lines show the way.

    @property
    def score(self) -> float:
        return max(0.0, score_of(self.effort))

    def published(self) -> dict[str, float]:
        return {name: round(getattr(self, name), PUBLISHED_DECIMALS) for name in PUBLISHED}


_UNPUBLISHED = "cells", "regions", "seam_disguise"
# The metrics in the report and the lock, on which a user may set minimums.
PUBLISHED = tuple(name for name in Metrics._fields if name not in _UNPUBLISHED)
PUBLISHED_DECIMALS = 3


def score_of(effort: float) -> float:
    """Goes below 0, which lets the search tell the smallest mazes apart."""
    return 100 / _DOUBLINGS_TO_100 * math.log2(effort / _EFFORT_AT_ZERO)


def effort_of(score: float) -> float:
    return _EFFORT_AT_ZERO * math.pow(2, score * _DOUBLINGS_TO_100 / 100)


class Scorer:
    """Measures one forest, again and again as it changes."""

    def __init__(self, forest: Forest, direct: int | None = None) -> None:
        """`direct` is the length of the route with no walls, if the forest's grid cannot tell."""
        self.forest, self.route = forest, list[int]()
        count, gates = len(forest.parent), forest.gates
        self._direct = direct or steps_from(forest.grid, gates.start)[gates.goal] + 1
        self._entrances = [forest.grid.centres[gate.cell] for gate in gates.entrances]
        self._exits = [forest.grid.centres[gate.cell] for gate in gates.exits]
        self._false_entrances = {gate.cell for gate in gates.entrances} - {gates.start}
        self._own_reach = reach_marks(forest.grid, gates) if gates.decoys else None
        self._stale = [True] * count
        self._depth, self._size, self._tips = [0] * count, [0] * count, [0] * count
        self._deep_cost, self._reach = [0.0] * count, [0] * count
        forest.touched.clear()

    def measure(self) -> Metrics:
        forest = self.forest
        parent, neighbours, centres = forest.parent, forest.neighbours, forest.grid.centres
        stale, size, deep_cost = self._stale, self._size, self._deep_cost
        for cell in forest.touched:
            while cell >= 0 and not stale[cell]:
                stale[cell], cell = True, parent[cell]
        forest.touched.clear()

        self.route = route = forest.way_back(forest.gates.goal)[::-1]
        last = len(route) - 1
        cells, tips, largest, decisions = len(route), 0, 0, 0
        wasted, coin = [0.0, 0.0], [0.0, 0.0]  # Forward and backward.
        for index, (cell, ahead) in enumerate(zip(route, [*route[1:], -1], strict=True)):
            stale[cell], decided = True, False
            for branch in neighbours[cell]:
                if parent[branch] != cell or branch == ahead:
                    continue
                if stale[branch]:
                    self._add_up(branch)
                cells += size[branch]
                tips += self._tips[branch]
                if size[branch] > largest:
                    largest = size[branch]
                if cost := deep_cost[branch]:
                    decided, here, wrong = True, centres[cell], centres[branch]
                    if last - index > GLANCE:
                        wasted[0] += cost * _lure(here, centres[ahead], wrong, self._exits)
                        coin[0] += cost / 2
                    if index > GLANCE:
                        behind = centres[route[index - 1]]
                        wasted[1] += cost * _lure(here, behind, wrong, self._entrances)
                        coin[1] += cost / 2
            if decided:
                decisions += 1

        decoys = forest.roots[1:]
        for root in decoys:
            if stale[root]:
                self._add_up(root)
            cells += size[root]
            tips += self._tips[root]
            side = 0 if root in self._false_entrances else 1
            wasted[side] += deep_cost[root] / 2
            coin[side] += deep_cost[root] / 2
        regions = tuple(
            (size[root] * len(forest.roots) / cells, closed_share(self._reach[root], n))
            for n, root in enumerate(decoys)
        )

        points = np.array([centres[cell] for cell in route])
        steps = points[1:] - points[:-1]
        bends = np.abs(np.angle(steps[1:] / steps[:-1]))
        tracing = len(route) * _STEP_COST + float(bends.sum()) * _TURN_COST
        effort = tracing + (min(wasted) + min(coin)) / 2
        return Metrics(
            cells=cells,
            solution_length=len(route),
            solution_share=len(route) / cells,
            decisions=decisions,
            turns=int(np.count_nonzero(bends > _SLIGHT_BEND)),
            dead_ends=tips,
            detour=len(route) / self._direct,
            effort=effort,
            effort_ratio=effort / tracing,
            misdirection=min(wasted) / tracing,
            largest_branch=largest / cells,
            decoy_share=min((share for share, _ in regions), default=1.0),
            decoy_reach=min((reach for _, reach in regions), default=1.0),
            regions=regions,
            seam_disguise=seam_disguise(forest, route) if forest.grid.seam_doors else 1,
        )

    def _add_up(self, top: int) -> None:
        """Brings the totals of a wrong branch up to date, from its tips."""
        forest = self.forest
        parent, neighbours, centres = forest.parent, forest.neighbours, forest.grid.centres
        stale, depth, size, tips = self._stale, self._depth, self._size, self._tips
        deep_cost, reach, own_reach = self._deep_cost, self._reach, self._own_reach
        order = [top]
        for cell in order:
            for child in neighbours[cell]:
                if parent[child] == cell and stale[child]:
                    order.append(child)
        for cell in reversed(order):
            deepest = below = ends = 0
            cost, count, marks = 0.0, 1, own_reach[cell] if own_reach else 0
            for child in neighbours[cell]:
                if parent[child] == cell:
                    count += size[child]
                    cost += deep_cost[child]
                    ends += tips[child]
                    marks |= reach[child]
                    if depth[child] > below or (depth[child] == below and child > deepest):
                        below, deepest = depth[child], child
            if below >= GLANCE:
                cost += _STEP_COST
                if parent[cell] >= 0:
                    here = centres[cell]
                    turn = (centres[deepest] - here) / (here - centres[parent[cell]])
                    cost += abs(phase(turn)) * _TURN_COST
            elif not below:
                ends = 0 if cell in forest.gate_cells else 1
            stale[cell], depth[cell], size[cell] = False, below + 1, count
            deep_cost[cell], tips[cell], reach[cell] = cost, ends, marks


@lru_cache(maxsize=16)
def steps_from(grid: Grid, cell: int) -> list[int]:
    return distances(grid.neighbours, [cell])


def _lure(here: complex, right: complex, wrong: complex, goals: Sequence[complex]) -> float:
    """The chance that the wrong step is tried first, by someone who leans toward the goal."""
    goal = goals[0] if len(goals) == 1 else min(goals, key=lambda point: abs(point - here))
    if goal == here:
        return 0.5
    right, wrong = (right - here) / (goal - here), (wrong - here) / (goal - here)
    return 1 / (1 + math.exp(_LEANING * (right.real / abs(right) - wrong.real / abs(wrong))))


def count_dead_ends(graph: Graph, gates: Gates) -> int:
    """Where a maze has loops, a tip of the tree that is scored need not be one."""
    at_gates = {gate.cell for gate in gates.entrances + gates.exits}
    return list(map(len, graph)).count(1) - sum(len(graph[cell]) == 1 for cell in at_gates)
