"""Finds swastikas among the walls or the corridors. Random right-angled mazes do form them.

One is a cross of four arms of like length, each with a hook to the same side. Other lines
may touch it: the eye can pick it out all the same.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain

import numpy as np

from mazeprint.grids.grid import Grid, Passage, adjacency_list
from mazeprint.support.geometry import Ints, Points, distinct_points, unit

_ALIGNED = 0.9  # The cosine within which a line is straight on, or square.
_SQUARE_CROSS = 2.5  # The fourth powers of four arms at right angles add up to 4.
_SHORTEST_ARM = 0.55  # Corridors, each of which is a cell, or two tiles.
_LONGEST_ARM = 3.4
_SPREAD = 1.2  # Between the longest arm and the shortest.
# How far from the figure's middle the cells lie that can break it up.
_NEAR_LINES = 0.95  # Cells.
_NEAR_BLOCKS = 2.7  # Tiles.
_NEAR_WAYS = 1.3  # Corridors.
_NEAR_A_CROSSING = 2.3  # Cells. Its arms are fixed, so only the hooks can change.
_DIAGONALS = (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)


def find_swastikas(grid: Grid, passages: Sequence[Passage] | Ints) -> list[list[int]]:
    """Return, for each swastika in a maze's walls or corridors, the cells at its middle."""
    ways = np.asarray(passages, dtype=np.int64).reshape(-1, 2)
    cells, corners, edges = _lattice(grid)
    in_walls = _swastikas_in(corners, edges.compress(grid.standing_walls(ways), axis=0), grid.pitch)
    if grid.is_blocked:
        # Amid solid blocks there are arms everywhere, and no figure.
        clear = set(cells[ways.ravel()].tolist())
        standing_clear = (hub for hub in in_walls if all(hub + d in clear for d in _DIAGONALS))
        found = [(hub, _NEAR_BLOCKS) for hub in standing_clear]
    else:
        found = [(hub, _NEAR_LINES) for hub in in_walls]
    found += [(hub, _NEAR_WAYS * grid.pitch) for hub in _swastikas_in(cells, ways, grid.pitch)]
    found += [(hub, _NEAR_A_CROSSING) for hub in _at_crossings(grid, ways)]
    return [np.flatnonzero(np.abs(cells - hub) < near).tolist() for hub, near in found]


def _at_crossings(grid: Grid, ways: Ints) -> Iterator[complex]:
    """Yield the middle of each crossing whose four arms all bend to the same side at once. The
    bridge parts the figure, so the eye sees no other swastika there."""
    if not grid.crossings:
        return
    graph, at = adjacency_list(len(grid.centres), ways.tolist()), grid.centres

    def bend(before: int, cell: int) -> int:
        """Return 1 or -1 for a plain bend to either side in this cell, and 0 for anything else."""
        if len(onward := [other for other in graph[cell] if other != before]) != 1:
            return 0
        return round((unit(at[onward[0]] - at[cell]) / unit(at[cell] - at[before])).imag)

    for (a, b), (c, d) in grid.crossings:
        if abs(bend(a, b) + bend(b, a) + bend(c, d) + bend(d, c)) == 4:
            yield (at[a] + at[b]) / 2


@lru_cache(maxsize=8)
def _lattice(grid: Grid) -> tuple[Points, Points, Ints]:
    """Return the cells' middles, the points where walls meet, and every possible wall."""
    return np.array(grid.centres), *distinct_points(grid.possible_walls())


def _swastikas_in(points: Points, edges: Ints, pitch: int) -> Iterator[complex]:
    """Yield the middle of each swastika that these edges between these points form."""
    degrees = np.bincount(edges.ravel(), minlength=len(points))
    crosses = np.flatnonzero(degrees == 4).tolist()
    if not crosses:
        return
    nodes = edges.ravel().astype(np.min_scalar_type(len(points)))  # Narrow numbers sort quicker.
    # Few of the points are looked at, so to turn these into lists would take longer than the rest.
    others = edges[:, ::-1].ravel()[np.argsort(nodes, kind="stable")].data
    starts, at = np.append(0, np.cumsum(degrees)).data, points.item

    def hooks(before: int, node: int) -> tuple[list[float], list[float]]:
        """Return how far along this straight arm each hook lies, to the right and to the left."""
        right: list[float] = []
        left: list[float] = []
        step, length = at(node) - at(before), 0.0
        while (length := length + abs(step)) <= _LONGEST_ARM * pitch:
            here, heading, onward = at(node), step, -1
            for other in others[starts[node] : starts[node + 1]]:
                if other == before:
                    continue
                turn = (ahead := at(other) - here) / heading
                aligned = _ALIGNED * abs(turn)
                if turn.real > aligned:
                    onward, step = other, ahead
                elif abs(turn.imag) > aligned and length > _SHORTEST_ARM * pitch:
                    (right if turn.imag > 0 else left).append(length)
            if onward < 0:
                break
            before, node = node, onward
        return right, left

    for hub in crosses:
        arms = others[starts[hub] : starts[hub + 1]]
        rights, lefts = [], []
        for arm in arms:
            right, left = hooks(hub, arm)
            rights.append(right)
            lefts.append(left)
            if not (all(rights) or all(lefts)):
                break
        else:
            is_square = abs(sum(unit(at(arm) - at(hub)) ** 4 for arm in arms)) >= _SQUARE_CROSS
            if is_square and any(_are_alike(hand, _SPREAD * pitch) for hand in (rights, lefts)):
                yield at(hub)


def _are_alike(lengths: list[list[float]], spread: float) -> bool:
    """Whether one length can be picked for each arm so that all lie within `spread`."""
    return any(
        all(any(shortest <= length <= shortest + spread for length in arm) for arm in lengths)
        for shortest in chain.from_iterable(lengths)
    )
