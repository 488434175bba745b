"""How near each false gate's region comes to an opposite gate."""

from functools import lru_cache

import numpy as np

from mazeprint.grids.grid import Grid
from mazeprint.maze.gates import Gates

_NOTCHES = 50  # The steps in which a false gate's reach is measured.


@lru_cache(maxsize=4)
def reach_marks(grid: Grid, gates: Gates) -> list[int]:
    """For each cell, a bar of bits for each false gate: the longer, the more of the gap to an
    opposite gate is closed here. OR-ing the cells of a region then gives its best."""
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
    return (marks >> decoy * _NOTCHES & (1 << _NOTCHES) - 1).bit_count() / _NOTCHES
