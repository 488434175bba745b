"""How far apart a maze's gates are with no walls in the way, measured exactly."""

import numpy as np
import shapely
from scipy.sparse import csr_array
from scipy.sparse.csgraph import shortest_path

_SHORTCUT = 3  # Steps that a straight line may replace.


def span_shares(grid, maze):
    """By steps and by length, each as a share of the longest between any two cells."""
    centres = np.array(grid.centres)
    # A finished maze on tiles numbers its cells anew.
    start, goal = (np.abs(centres - maze.cells[maze.solution[end]]).argmin() for end in (0, -1))
    pairs = [(cell, other) for cell, near in enumerate(grid.neighbours) for other in near]
    links = csr_array((np.ones(len(pairs)), tuple(np.array(pairs, dtype=np.int32).T)))
    steps = shortest_path(links, unweighted=True)
    first, second = np.array(np.nonzero((steps > 0) & (steps <= _SHORTCUT)), dtype=np.int32)
    ends = np.stack([centres[first], centres[second]], axis=-1)
    shapely.prepare(grid.silhouette)
    lines = shapely.linestrings(ends.real, ends.imag)
    inside = shapely.contains(grid.silhouette, lines) | (steps[first, second] == 1)
    weights = np.abs(ends[:, 0] - ends[:, 1])
    ways = csr_array((weights[inside], (first[inside], second[inside])))
    lengths = shortest_path(ways, indices=[start, *grid.boundary_cells])
    return steps[start, goal] / steps.max(), lengths[0, goal] / lengths.max()


def runs_through_every_letter(grid, maze):
    """Whether it begins in the first, ends in the last, and leaves none out."""
    centres = np.array(grid.centres)
    passed = [grid.letters[np.abs(centres - maze.cells[c]).argmin()] for c in maze.solution]
    letters = sorted(set(grid.letters))
    return [passed[0], passed[-1]] == [letters[0], letters[-1]] and sorted(set(passed)) == letters


def sticks_out(box, gate, at_sides):
    """Whether the gate's arrow leaves the shape's box on a side where it has no space."""
    mouth = sum(gate.opening) / 2
    if at_sides:
        tail = (mouth.imag - box.top) / box.height + 0.13 * gate.outward.imag
    else:
        tail = (mouth.real - box.left) / box.width + 0.13 * gate.outward.real
    return not -0.01 <= tail <= 1.01
