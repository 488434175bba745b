"""Fills a grid with passages between its gates."""

import math
from random import Random

from mazeprint.grids.grid import Grid
from mazeprint.maze.carvers import Carver, Heads
from mazeprint.maze.forest import Forest
from mazeprint.maze.gates import Gates
from mazeprint.maze.skeleton import lay_skeleton
from mazeprint.maze.weaving import open_overpasses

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
