"""Finds swastikas among the walls or the corridors. Random right-angled mazes do form them.

One is a crossing of four arms of like length, each with a hook to the same side. Other lines
may touch it: the eye can pick it out all the same.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain

import numpy as np

from mazeprint.grids.graph import graph_of
from mazeprint.grids.grid import Grid
from mazeprint.support.geometry import Ints, Points, distinct_points, pair_array, unit

_ALIGNED = 0.9  # The cosine within which a line is straight on, or square.
_SQUARE_CROSSING = 2.5  # The fourth powers of four arms at right angles add up to 4.
_SHORTEST_ARM, _LONGEST_ARM = 0.55, 3.4  # Cells; a cell with its wall is two tiles.
_SPREAD = 1.2  # Between the longest arm and the shortest.
# How far from a crossing the cells lie that can break it up.
_NEAR_LINES, _NEAR_BLOCKS = 0.95, 2.7
_NEAR_WAYS = 1.3  # Corridors.
_NEAR_A_BRIDGE = 2.3  # Its arms are fixed, so only the hooks can change.
_DIAGONALS = (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)


def find_swastikas(grid: Grid, passages: Sequence[tuple[int, int]]) -> list[list[int]]:
    """For each one found, the cells at its middle."""
    ways = pair_array(passages)
    cells, corners, edges = _lattice(grid)
    in_walls = _hubs(corners, edges[grid.standing_walls(ways)], grid.pitch)
    if grid.is_blocked:
        # Amid solid blocks there are arms everywhere, and no figure.
        clear = set(cells[ways.ravel()].tolist())
        standing_clear = (hub for hub in in_walls if all(hub + d in clear for d in _DIAGONALS))
        found = [(hub, _NEAR_BLOCKS) for hub in standing_clear]
    else:
        found = [(hub, _NEAR_LINES) for hub in in_walls]
    found += [(hub, _NEAR_WAYS * grid.pitch) for hub in _hubs(cells, ways, grid.pitch)]
    found += [(hub, _NEAR_A_BRIDGE) for hub in _at_crossings(grid, ways)]
    return [np.flatnonzero(np.abs(cells - hub) < near).tolist() for hub, near in found]


def _at_crossings(grid: Grid, ways: Ints) -> Iterator[complex]:
    """A bridge parts the figure, so the eye sees one only if all four arms just bend alike."""
    if not grid.overpasses:
        return
    graph, at = graph_of(len(grid.centres), ways.tolist()), grid.centres

    def bend(before: int, cell: int) -> int:
        """1 or -1 for the two hands, and 0 for anything but a plain bend."""
        if len(onward := [other for other in graph[cell] if other != before]) != 1:
            return 0
        return round((unit(at[onward[0]] - at[cell]) / unit(at[cell] - at[before])).imag)

    for (a, b), (c, d) in grid.overpasses:
        if abs(bend(a, b) + bend(b, a) + bend(c, d) + bend(d, c)) == 4:
            yield (at[a] + at[b]) / 2


@lru_cache(maxsize=8)
def _lattice(grid: Grid) -> tuple[Points, Points, Ints]:
    """The cells, the points where walls meet, and every wall that could stand between those."""
    return np.array(grid.centres), *distinct_points(grid.possible_walls())


def _hubs(points: Points, edges: Ints, pitch: int) -> Iterator[complex]:
    """The middle of each swastika that these lines form."""
    degrees = np.bincount(edges.ravel(), minlength=len(points))
    crossings = np.flatnonzero(degrees == 4).tolist()
    if not crossings:
        return
    nodes = edges.ravel().astype(np.min_scalar_type(len(points)))  # Narrow numbers sort quicker.
    others = edges[:, ::-1].ravel()[np.argsort(nodes, kind="stable")].tolist()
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
                elif (turn / hand).real > _ALIGNED and length > _SHORTEST_ARM * pitch:
                    found.append(length)
            before, node = node, onward
        return found

    for hub in crossings:
        arms = others[starts[hub] : starts[hub + 1]]
        if abs(sum(unit(at[arm] - at[hub]) ** 4 for arm in arms)) < _SQUARE_CROSSING:
            continue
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
