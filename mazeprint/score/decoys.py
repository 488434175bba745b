"""How near each false gate's region comes to an opposite gate."""

from functools import lru_cache

import numpy as np

from mazeprint.grids.grid import Grid
from mazeprint.maze.gates import Gates

_NOTCHES = 50  # The steps in which a false gate's reach is measured.


@lru_cache(maxsize=4)
def reach_marks(grid: Grid, gates: Gates) -> list[int]:
    """How much of the way to an opposite gate each cell lies, from each false gate.

    A cell's number holds a run of 1 bits for each false gate: the further along, the longer the
    run. So the bitwise OR of a region's cells gives the furthest that the region gets.
    """
    points = np.array(grid.centres)
    marks = [0] * len(points)
    for n, (root, opposite) in enumerate(gates.decoys):
        gaps = np.abs(points - points[[gate.cell for gate in opposite], None])
        closed = 1 - (gaps / np.maximum(gaps[:, [root]], 1e-9)).min(axis=0)
        bars = [((1 << length) - 1) << n * _NOTCHES for length in range(_NOTCHES + 1)]
        lengths = np.clip(closed * _NOTCHES + 1e-9, 0, _NOTCHES).astype(int).tolist()
        marks = [mark | bars[length] for mark, length in zip(marks, lengths, strict=True)]
    return marks


def closed_share(marks: int, decoy: int) -> float:
    """Reads one false gate's run out of the marks, as a share from 0 to 1."""
    return (marks >> decoy * _NOTCHES & (1 << _NOTCHES) - 1).bit_count() / _NOTCHES
