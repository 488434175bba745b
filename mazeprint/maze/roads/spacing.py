"""Moves apart the roads that come too near each other, and pushes them off the outline."""

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from mazeprint.maze.roads.network import Network, directions
from mazeprint.support.geometry import Ints, Points, line_array, point_array, points_of

# Lengths are in cells. A square grid meets the first three as it is, and so stays straight.
PITCH = 0.92  # From the middle of one road to the middle of the next.
_OFF_THE_OUTLINE = 0.48
_BEHIND_A_MOUTH = 0.5
_OUTLINE_STEP = 0.2
_LONGEST_MOVE = 0.04
_SETTLED = 0.001  # When no move is longer, the work is done.
_DRIFT = 0.25  # How much nearer two things may come within a round.
_ON_THE_LATTICE = 0.01
_SAME_STRETCH = 5  # Steps between probes, four to a passage. Nearer ones are one stretch of road.
_SAME_HALVES = 7  # Likewise, for whole halves.
_MOVES_A_ROUND = 16
_GAIN = 0.09  # The share of a push by which a cell moves.
_DOOR_GAIN = 0.1
_GATE_GAIN = 0.3
_SMOOTHING = 0.11
_STIFFENING = 8  # The tightest place sets the width of all roads, so it pushes hardest.
_STRENGTHS = 0.8, 0.8, 0.6, 0.35, 0.2  # Of the outline's push, by round. In the end it gives way.
_DOOR_KEEPS = 0.9  # Of its distance from halfway between its cells, at each move.


class Spacer:
    """Spaces roads out. It measures them at *probes*: each hub, each door, and mid-way between."""

    def __init__(self, network: Network, cell_count: int, stacked: Ints) -> None:
        """Lay out the probes. `stacked` has the pairs of cells that lie one above the other."""
        self.network, halves = network, np.arange(len(network.cell_of))
        passages, first_gate = len(network.passages), network.first_gate
        door_of = np.where(halves < first_gate, halves // 2, halves - passages)
        self.first_door = cell_count
        self.first_middle = cell_count + passages + len(network.mouths)
        self.count = self.first_middle + len(halves)
        self.probes = np.stack(
            [self.first_door + door_of, self.first_middle + halves, network.cell_of], axis=1
        )
        at_a_crossing = np.isin(network.passages, stacked).any(axis=1)
        self.fixed_doors = np.flatnonzero(at_a_crossing)  # So that the two roads stay square.
        self.fixed_cells = np.unique(network.passages[at_a_crossing])
        hubs = np.arange(cell_count)
        hubs[stacked] = stacked[:, ::-1]
        to_stacked = np.column_stack([self.probes[:, 1], hubs[network.cell_of]])
        to_stacked = to_stacked[np.isin(network.cell_of, stacked)]
        steps = np.concatenate([self.probes[:, :2], self.probes[:, 1:], to_stacked])
        within = _pairs_within(steps, self.count, _SAME_HALVES)
        self.same_stretch, self.same_halves = within[_SAME_STRETCH], within[_SAME_HALVES]

    def spread(
        self, cells: Points, doors: Points, body: BaseGeometry, kept_free: dict[int, float]
    ) -> tuple[Points, Points]:
        """Return new places for the cells and doors, with the roads apart and inside the body.
        `kept_free` has the radius to keep other roads out of, for the cell of a center gate."""
        network = self.network
        outline = points_of(body.boundary.segmentize(_OUTLINE_STEP))
        outline_index = shapely.STRtree(point_array(outline))
        asides = doors - cells[network.passages].mean(axis=1)
        at_a_gate = np.isin(network.cell_of, network.cell_of[network.first_gate :])
        on_the_way_out = np.append(self.probes[at_a_gate, 1:], self.probes[network.first_gate :, 0])
        passing = {cell: self.probes[network.halves_clear_of(cell)].ravel() for cell in kept_free}
        bends = _Bends(network, cells)
        for strength in _STRENGTHS:
            probes = point_array(self._probe_positions(cells, doors))
            a, b = self._near_pairs(probes, PITCH + _DRIFT, 0, self.same_stretch)
            inner, outer = outline_index.query(probes, "dwithin", _OFF_THE_OUTLINE + _DRIFT)
            stays_inside = ~np.isin(inner, on_the_way_out)
            inner, outer = inner[stays_inside], outer[stays_inside]
            for _ in range(_MOVES_A_ROUND):
                places = self._probe_positions(cells, doors)
                apart = _push(places[a] - places[b], PITCH)
                inward = _push(places[inner] - outline[outer], _OFF_THE_OUTLINE) * strength
                pushes = _sum_by_id(a, apart, self.count) - _sum_by_id(b, apart, self.count)
                pushes += _sum_by_id(inner, inward, self.count)
                for cell, own in passing.items():
                    away = _push(places[own] - cells[cell], kept_free[cell]) * strength
                    pushes += _sum_by_id(own, away, self.count)
                moves = self._moves(pushes, cells)
                moves += bends.easing(cells) * strength
                moves[list(kept_free)] = moves[self.fixed_cells] = 0
                on_doors = pushes[self.first_door :][: len(doors)]
                asides = asides * _DOOR_KEEPS + _capped_in_length(on_doors * _DOOR_GAIN)
                asides[self.fixed_doors] = 0
                cells = cells + moves
                doors = cells[network.passages].mean(axis=1) + asides
                if max(np.abs(moves).max(), np.abs(asides).max()) < _SETTLED:
                    return cells, doors
        return cells, doors

    def tightest(self, curves: Points) -> float:
        """Return the least distance between the middles of two stretches of road, up to PITCH."""
        lines = line_array(curves)
        a, b = self._near_pairs(lines, PITCH, self.first_middle, self.same_halves)
        return float(shapely.distance(lines[a], lines[b]).min(initial=PITCH))

    def _probe_positions(self, cells: Points, doors: Points) -> Points:
        places = np.zeros(self.count, dtype=complex)
        places[self.probes] = self.network.curves(cells, doors, 2)
        return places

    def _near_pairs(
        self, shapes: NDArray[np.object_], reach: float, first_probe: int, related: Ints
    ) -> tuple[Ints, Ints]:
        """Return the pairs of shapes that are near on the page, but not along the road."""
        a, b = shapely.STRtree(shapes).query(shapes, "dwithin", reach)
        a, b = a[a < b], b[a < b]
        are_unrelated = ~_are_in_sorted((a + first_probe) * self.count + b + first_probe, related)
        return a[are_unrelated], b[are_unrelated]

    def _moves(self, pushes: Points, cells: Points) -> Points:
        """Return each cell's move, from the pushes on its own roads and half those on its doors."""
        network = self.network
        on_halves = pushes[self.probes[:, 0]] / 2 + pushes[self.probes[:, 1]]
        moves = _GAIN * (pushes[: len(cells)] + _sum_by_id(network.cell_of, on_halves, len(cells)))
        # A gate's cell lines up behind the mouth, so that the road leaves without a kink.
        gates = network.cell_of[network.first_gate :]
        place = (cells[gates] - network.mouths) / network.outward
        fault = np.maximum(0, place.real + _BEHIND_A_MOUTH) + 1j * place.imag / 2
        at_gates = _sum_by_id(gates, _GATE_GAIN * fault * network.outward, len(cells))
        return _capped_in_length(moves - at_gates)


class _Bends:
    """The cells that a road runs through, other than those of a square grid."""

    def __init__(self, network: Network, cells: Points) -> None:
        inner = network.partner[: network.first_gate]
        halves = np.flatnonzero((inner > np.arange(len(inner))) & (inner < len(inner)))
        ends = network.cell_of[halves ^ 1], network.cell_of[inner[halves] ^ 1]
        rows = np.stack([ends[0], network.cell_of[halves], ends[1]])
        is_square = np.abs(np.diff(cells[rows], axis=0) ** 4 - 1).max(axis=0) < _ON_THE_LATTICE
        self.rows = rows[:, ~is_square]
        self.is_free = np.ones(len(cells), dtype=bool)
        self.is_free[rows[1, is_square]] = False

    def easing(self, cells: Points) -> Points:
        """Return the moves that a bent rod would make: zigzags straighten, and long curves stay."""
        before, middle, after = self.rows
        bulge = ((cells[before] + cells[after]) / 2 - cells[middle]) / 2
        pulls = np.concatenate([-bulge / 2, bulge, -bulge / 2])
        moves = _sum_by_id(self.rows.ravel(), pulls, len(cells))
        return _capped_in_length(moves * _SMOOTHING * self.is_free)


def _push(gaps: Points, wanted: float) -> Points:
    """Return a push along each gap that is shorter than `wanted`, harder the more it lacks."""
    lack = np.maximum(0, wanted - np.abs(gaps))
    return np.asarray(directions(gaps) * lack * (1 + _STIFFENING * lack))


def _capped_in_length(moves: Points) -> Points:
    return np.asarray(directions(moves) * np.minimum(np.abs(moves), _LONGEST_MOVE))


def _sum_by_id(owners: Ints, vectors: Points, count: int) -> Points:
    x, y = (np.bincount(owners, part, count) for part in (vectors.real, vectors.imag))
    return np.asarray(x + 1j * y)


def _are_in_sorted(codes: Ints, ordered: Ints) -> NDArray[np.bool_]:
    return np.asarray(ordered[np.searchsorted(ordered, codes) % len(ordered)] == codes)


def _pairs_within(edges: Ints, count: int, most: int) -> list[Ints]:
    """Return, for 0 to `most` steps, the node pairs no further apart, as sorted a * count + b."""
    edges = np.concatenate([edges, edges[:, ::-1]])
    neighbours = edges[np.argsort(edges[:, 0]), 1]
    degrees = np.bincount(edges[:, 0], minlength=count)
    firsts = np.cumsum(degrees) - degrees
    newest = np.arange(count) * (count + 1)
    within = [newest]
    for _ in range(most):
        origins, ends = np.divmod(newest, count)
        fans = degrees[ends]
        turns = np.arange(fans.sum()) - np.repeat(np.cumsum(fans) - fans, fans)
        onward = neighbours[np.repeat(firsts[ends], fans) + turns]
        reached = np.repeat(origins, fans) * count + onward
        reached = np.sort(reached[~_are_in_sorted(reached, within[-1])])
        newest = reached[np.diff(reached, prepend=-1) > 0]
        within.append(np.sort(np.append(within[-1], newest)))
    return within
