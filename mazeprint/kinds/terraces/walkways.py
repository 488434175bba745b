"""The tops of a maze of terraces as they fall on the page: landings, walkways and stairs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Self

from mazeprint.kinds.terraces.lattice import CORNERS, STEPS, Lattice, Place, row_of
from mazeprint.kinds.terraces.stored import Terraces
from mazeprint.maze.finished import FinishedMaze

_RISERS = {1: 4, 2: 6}  # By the levels that a stair climbs.
_STRAIGHT = 1e-6  # The sine of a bend that is none.

Line = list[complex]


class Walkways:
    """A tree of landings. A landing's sides are numbered by the corners at which they start."""

    def __init__(
        self, lattice: Lattice, levels: Mapping[Place, int], passages: Iterable[Sequence[int]]
    ) -> None:
        self.lattice, self.places, self.levels = lattice, list(levels), list(levels.values())
        self.middles = [lattice.point(place, level) for place, level in levels.items()]
        # For each cell, the cell that each of its open sides leads to.
        self.beyond: list[dict[int, int]] = [{} for _ in levels]
        for first, second in passages:
            side = self._side_toward(first, second)
            self.beyond[first][side], self.beyond[second][(side + 2) % 4] = second, first

    @classmethod
    def of(cls, maze: FinishedMaze) -> Self:
        terraces = Terraces.of(maze)
        return cls(terraces.lattice, terraces.levels, maze.passages.tolist())

    def corner(self, cell: int, number: int) -> complex:
        return self.middles[cell] + CORNERS[number % 4]

    def climb(self, first: int, second: int) -> int:
        """Return the levels by which the second cell is higher than the first."""
        return self.levels[second] - self.levels[first]

    def profile(self, start: complex, end: complex, climb: int) -> Line:
        """Return one edge of a passage between these points: straight, or step by step."""
        if climb <= 0:
            return self.profile(end, start, -climb)[::-1] if climb else [start, end]
        count, height = _RISERS[climb], -1j * climb * self.lattice.rise
        riser, tread = height / count, (end - start - height) / (count - 1)
        return [start + n * (riser + tread) + up * riser for n in range(count) for up in (0, 1)]

    def edge(self, cell: int, side: int) -> Line:
        """Return the right-hand edge of the passage that leaves a cell by this side."""
        other = self.beyond[cell][side]
        ends = self.corner(cell, side), self.corner(other, side + 3)
        return self.profile(*ends, self.climb(cell, other))

    def outline(self) -> Line:
        """Return the one ring around all the tops, found by keeping a hand on their edge."""
        ring, cell, side = list[complex](), 0, 0
        while not ring or (cell, side) != (0, 0):
            if side in self.beyond[cell]:
                ring += self.edge(cell, side)[:-1]
                cell, side = self.beyond[cell][side], (side + 3) % 4
            else:
                ring.append(self.corner(cell, side))
                side = (side + 1) % 4
        trios = zip([ring[-1], *ring[:-1]], ring, [*ring[1:], ring[0]], strict=True)
        bends = [b for a, b, c in trios if abs(((c - b) / (b - a)).imag) > _STRAIGHT]
        return [*bends, bends[0]]

    def risers(self) -> Iterator[Line]:
        """Yield the upright face of every step: two corners at its foot, then two at its top."""
        for cell, sides in enumerate(self.beyond):
            for side, other in sides.items():
                if self.climb(cell, other) > 0:
                    edge, across = self.edge(cell, side), CORNERS[side + 1] - CORNERS[side]
                    for foot, top in zip(edge[::2], edge[1::2], strict=True):
                        yield [foot, foot + across, top + across, top]

    def middle_line(self, way: Sequence[int]) -> Line:
        """Return the line along the middle of a way, with a point at each landing and its edges."""
        line = [self.middles[way[0]]]
        for first, second in pairwise(way):
            side = self._side_toward(first, second)
            half = (CORNERS[side] + CORNERS[(side + 1) % 4]) / 2
            line += [self.middles[first] + half, self.middles[second] - half, self.middles[second]]
        return line

    def rows(self) -> dict[int, list[int]]:
        """Return the cells of each row. Those of one row never overlap on the page."""
        rows: dict[int, list[int]] = {}
        for cell, place in enumerate(self.places):
            rows.setdefault(row_of(place), []).append(cell)
        return rows

    def _side_toward(self, first: int, second: int) -> int:
        (a, b), (c, d) = self.places[first], self.places[second]
        return STEPS.index((c - a, d - b))
