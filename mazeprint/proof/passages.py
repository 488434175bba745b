"""Reads a printed maze as a graph of cells, for a puzzle that asks more than a way through."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from PIL import Image, ImageDraw

from mazeprint.proof.claims import ClaimedPuzzle, Point
from mazeprint.proof.proof import Faults
from mazeprint.proof.scan import around, commonest
from mazeprint.proof.walls import WallProof
from mazeprint.support.bitmaps import Mask, label, leaders

Doors = Mapping[tuple[int, int], Point]  # The middle of each, by the two cells that it joins.

_SAMPLES = 32  # Along half a passage: more than it has pixels.
# In cells.
_BESIDE_A_PASSAGE = 0.3
_IN_A_CELL = 0.2
_ANY_LANE = 0.33
_MIDDLE_OF_A_DOOR = 0.05


class PassageProof(WallProof):
    """Finds which of the claimed passages are open, and proves that there are no others."""

    def __init__(
        self,
        puzzle: ClaimedPuzzle,
        page: Any,
        cells: Sequence[Point],
        doors: Doors,
        other_starts: Sequence[Point],
    ) -> None:
        """Read the page. `other_starts` are places that are reached other than by a gate."""
        super().__init__(puzzle, page, other_starts)
        self.cells, self.doors = cells, doors
        self.open = [pair for pair in doors if self._is_open_between(*self._line_of(pair))]
        self.graph: dict[int, list[int]] = {cell: [] for cell in range(len(cells))}
        for first, second in self.open:
            self.graph[first].append(second)
            self.graph[second].append(first)

    def cell_at(self, point: Point) -> int:
        return int(np.hypot(*(np.array(self.cells) - point).T).argmin())

    def _line_of(self, pair: tuple[int, int]) -> list[Point]:
        """Return the pixels at a passage's first cell, its door and its second cell."""
        return list(map(self.pixel, (self.cells[pair[0]], self.doors[pair], self.cells[pair[1]])))

    def _is_open_between(self, *line: Point) -> bool:
        """Whether bare paper leads from one end of this line to the other, near it all the way."""
        points = np.array(line)
        if (points < 0).any() or (points > np.array(self.size) - 1).any():
            return False
        shares = np.linspace(0, 1, _SAMPLES)[:, None, None]
        x, y = np.rint(points[:-1] + shares * np.diff(points, axis=0)).astype(int).T
        if self.ways[y, x].all() and self.ways[np.minimum(y + 1, self.size[1] - 1), x].all():
            return True
        # In a crooked cell, the way bends round a corner that the line cuts.
        reach = _BESIDE_A_PASSAGE * self.cell
        left, top = np.maximum(0, points.min(axis=0) - reach).astype(int)
        right, bottom = (points.max(axis=0) + reach + 1).astype(int)
        ways, points = self.ways[top:bottom, left:right], points - (left, top)
        band = Image.new("1", ways.shape[::-1])
        ImageDraw.Draw(band).line(points.ravel().tolist(), 1, round(2 * reach), "curve")
        areas = label(ways & np.asarray(band))
        first, last = (commonest(areas[around(at, _IN_A_CELL * self.cell)]) for at in points[::2])
        return first == last != 0

    def gate_pair_faults(self) -> Faults:
        """Yield nothing: whether the gates connect is for the rules to say."""
        yield from ()

    def has_a_second_way(self) -> bool:
        """Whether a gap that is no claimed passage joins two pieces, or makes one more loop."""
        pairs = np.array(self.open, dtype=int).reshape(-1, 2)
        pieces = leaders(len(self.cells), pairs[:, 0], pairs[:, 1])
        pieces_in = Counter(self.label_at(self.regions, self.cells[cell]) for cell in set(pieces))
        if any(count > 1 for region, count in pieces_in.items() if region):
            return True
        image = Image.new("1", self.size, 1)
        for pair in self.open:
            ImageDraw.Draw(image).line(self._line_of(pair), 0, 2)
        # Each loop of passages goes round one island of walls. Any other gap frees another.
        faces = label(np.asarray(image))
        islands_in = Counter(commonest(faces[island]) for island in self.free_walls())
        return islands_in[int(faces[0, 0])] > 0 or max(islands_in.values(), default=0) > 1

    def line_faults(self, page: Any, way: Sequence[int], hidden: Collection[int]) -> Faults:
        """Yield a fault unless the key's line is in the doors of this way, and no others. In the
        `hidden` cells, a sign may be taken for it."""
        colors, line = self.key_line(page)
        taken = {frozenset(pair) for pair in pairwise(way)}
        for pair, door in self.doors.items():
            if frozenset(pair) in taken:
                is_right = self._is_in_door(line & self.ways, door, _ANY_LANE)
            else:
                is_hidden = pair[0] in hidden or pair[1] in hidden
                is_right = is_hidden or not self._is_in_door(line, door, _MIDDLE_OF_A_DOOR)
            if not is_right:
                yield "broken key", "its line does not follow the way that was found. Build again."
                return
        yield from self.faint_key_faults(colors, line)

    def _is_in_door(self, line: Mask, door: Point, reach: float) -> bool:
        return bool(line[self.near(door, reach)].any())
