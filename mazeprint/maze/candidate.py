"""Carves one candidate."""

import math
from random import Random

from mazeprint.grids.grid import Grid
from mazeprint.maze.carvers import Carver, Heads
from mazeprint.maze.forest import Forest
from mazeprint.maze.gates import Gates
from mazeprint.maze.skeleton import lay_skeleton


def carve(grid: Grid, gates: Gates, carver: Carver, rng: Random) -> Forest | None:
    """A filled maze, or None if the way to a true gate was cut off."""
    forest = Forest(grid, gates)
    heads = [[gates.start]]
    # Left to grow freely, each gate takes its own corner, and ways among blocks miss the exit.
    if gates.decoys or forest.touching is not None:
        if not lay_skeleton(forest, rng):
            return None
        heads = _heads(forest, rng)
    carver(forest, heads, rng)
    forest.keep()
    return forest


def _heads(forest: Forest, rng: Random) -> Heads:
    """As many growing points for each region, so that each takes a fair share."""
    count = max(3, round(math.sqrt(len(forest.parent) / len(forest.roots)) / 2))
    heads = []
    for root in forest.roots:
        cells = forest.subtree(root)
        rng.shuffle(cells)
        heads += [cells[n::count] for n in range(count)]
    rng.shuffle(heads)
    return heads
