"""Finds swastikas among the walls or the corridors. Random right-angled mazes do form them.

One is a crossing of four arms of like length, each with a hook to the same side. Other lines
may touch it: the eye can pick it out all the same.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain

import numpy as np

from mazeprint.grids.blocked import centre, inked
from mazeprint.grids.grid import BlockedGrid, Grid, WalledGrid
from mazeprint.maze.walls import open_segments
from mazeprint.support.geometry import Ints, Points, unit

_ALIGNED = 0.9  # The cosine within which a line is straight on, or square.
_LONGEST_ARM = 3.4  # Cells; a cell with its wall is two tiles.
_SPREAD = 1.2  # Between the longest arm and the shortest.
_DIAGONALS = (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)


def find_swastikas(grid: Grid, passages: Sequence[tuple[int, int]]) -> list[list[int]]:
    """For each one found, the cells at its middle."""
    ways = np.fromiter(chain.from_iterable(passages), dtype=np.int64).reshape(-1, 2)
    cells, corners, edges = _lattice(grid)
    if isinstance(grid, BlockedGrid):
        carved = np.isin(corners, cells[ways.ravel()])
        walls, pitch = edges[~carved[edges].any(axis=1)], 2
        clear = set(corners[carved].tolist())
        # Amid solid blocks there are arms everywhere, and no figure.
        hubs = [
            hub
            for hub in _hubs(corners, walls, pitch)
            if sum(hub + d in clear for d in _DIAGONALS) == 4
        ]
    else:
        assert isinstance(grid, WalledGrid)
        pitch = 1
        hubs = list(_hubs(corners, edges[~open_segments(grid, ways)], pitch))
    reaches = [(hub, 0.95 if pitch == 1 else 2.7) for hub in hubs]
    reaches += [(hub, 1.3 * pitch) for hub in _hubs(cells, ways, pitch)]
    return [np.flatnonzero(np.abs(cells - hub) < reach).tolist() for hub, reach in reaches]


@lru_cache(maxsize=8)
def _lattice(grid: Grid) -> tuple[Points, Points, Ints]:
    """The cells, the points where walls meet, and every wall that could stand between those."""
    if isinstance(grid, BlockedGrid):
        spots = sorted(inked(grid.tiles))
        pairs = [[centre(s), centre(s) + step] for s in spots for step in (1, 1j)]
        ends = np.array(pairs)[np.isin(pairs, list(map(centre, spots))).all(axis=1)]
    else:
        assert isinstance(grid, WalledGrid)
        ends = grid.ends
    corners, edges = np.unique(ends, return_inverse=True)
    return np.array(grid.centres), corners, edges.reshape(-1, 2)


def _hubs(points: Points, edges: Ints, pitch: int) -> Iterator[complex]:
    degrees = np.bincount(edges.ravel(), minlength=len(points))
    crossings = np.flatnonzero(degrees == 4).tolist()
    if not crossings:
        return
    others = edges[:, ::-1].ravel()[np.argsort(edges.ravel(), kind="stable")].tolist()
    starts, at = [0, *np.cumsum(degrees).tolist()], points.tolist()

    def hooks(before: int, node: int, hand: complex) -> list[float]:
        """How far along this arm each hook to that side lies."""
        found, length = [], 0.0
        while node >= 0 and (length := length + abs(at[node] - at[before])) <= _LONGEST_ARM * pitch:
            heading, onward = unit(at[node] - at[before]), -1
            for other in others[starts[node] : starts[node + 1]]:
                turn = unit(at[other] - at[node]) / heading
                if turn.real > _ALIGNED:
                    onward = other
                elif (turn / hand).real > _ALIGNED and length > 0.55 * pitch:
                    found.append(length)
            before, node = node, onward
        return found

    for hub in crossings:
        arms = others[starts[hub] : starts[hub + 1]]
        if abs(sum(unit(at[arm] - at[hub]) ** 4 for arm in arms)) < 2.5:
            continue  # They do not meet at right angles.
        for hand in (1j, -1j):
            lengths: list[list[float]] = []
            for arm in arms:
                if not (found := hooks(hub, arm, hand)):
                    break
                lengths.append(found)
            if len(lengths) == 4 and _alike(lengths, _SPREAD * pitch):
                yield at[hub]
                break


def _alike(lengths: list[list[float]], spread: float) -> bool:
    return any(
        all(any(shortest <= length <= shortest + spread for length in arm) for arm in lengths)
        for shortest in chain.from_iterable(lengths)
    )
