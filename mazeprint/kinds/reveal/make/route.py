"""Carves a maze whose solution fills a picture, after Okamoto and Uehara (2009).

A block is two cells by two, and begins as a ring of four passages. Two rings side by side merge
into one, so a tree of blocks becomes one walk through all their cells. The picture's walk is the
solution. The background is carved likewise, so that it looks the same, and cut into wrong ways.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np

from mazeprint.grids.grid import Groups, Passage, passage
from mazeprint.kinds.reveal.make.walks import Walks
from mazeprint.support.bitmaps import Mask, label

_SPINES = 4  # Tries for one that no part of the picture is lost to.
_RUNS = 1, 1, 2, 2, 3, 4  # Blocks that tend to merge in a line, as a thin part of a picture must.
_NEARLY_AS_FAR_OUT = 1  # Blocks.

_SCRAPS = 22
_SHORT_SIDE = 0.12, 0.25  # Of a scrap, as shares of the maze's side.
_LONG_SIDE = 0.35, 0.8  # Of a scrap, as shares of the maze's side.


class _Spine(NamedTuple):
    """A first way through the picture, onto which its other blocks are merged."""

    blocks: list[int]
    passages: set[Passage]
    tails: tuple[list[int], list[int]]  # The cells from each gate to the picture.


class HiddenRoute:
    """One random route through all of a picture. Cells and blocks are numbered row by row."""

    def __init__(self, picture: Mask, rng: Random, *, at_sides: bool) -> None:
        """Plan the route. `picture` has a value for each block, and touches no side of the maze."""
        self.rng, self.rows, self.columns = rng, len(picture), len(picture[0])
        self.shaded = set(np.flatnonzero(_in_one_piece(picture)).tolist())
        self.merge_times: dict[Passage, float] = {}  # For each two blocks side by side.
        self._choose_merge_times()
        for pair in sorted(_false_edges(picture, rng)):
            self.merge_times[pair] += 1  # After all others, so seldom.
        heading = 1 if at_sides else 2 * self.columns  # From cell to cell.
        lost = None
        for _ in range(_SPINES):
            spine = self._lay_spine(heading)
            left_out = self.shaded - self._merged(self.shaded, spine)[1]
            if lost is None or len(left_out) < len(lost):
                self.spine, lost = spine, left_out
            if not lost:
                break
        self._rescue_lost_parts(lost or set())
        self.kept = float(picture.ravel()[sorted(self.shaded)].sum() / picture.sum())  # A share.

    @property
    def gate_cells(self) -> tuple[int, int]:
        return self.spine.tails[0][0], self.spine.tails[1][0]

    def walks(self) -> Walks:
        """Return the solution and the background's rings, with no passage between them yet."""
        solution, _ = self._merged(self.shaded, self.spine)
        rings, _ = self._merged(set(range(self.rows * self.columns)) - self.shaded, None)
        taken = {*self.spine.tails[0], *self.spine.tails[1]}
        background = {pair for pair in rings if taken.isdisjoint(pair)}
        return Walks(solution, background, 2 * self.columns, 2 * self.rows, self.rng)

    def _rescue_lost_parts(self, lost: set[int]) -> None:
        """Shade extra blocks to connect the parts that the route missed, and drop any left."""
        # One side of each block of the spine cannot be merged with. A part that touches only that
        # side gets one more block, to widen its neck.
        tails = set(map(self._block_of, self.spine.tails[0] + self.spine.tails[1]))
        tried = self.shaded | tails
        while necks := (self._beside_any(lost) & self._beside_any(self.shaded - lost)) - tried:
            tried.add(min(necks))
            wider = self.shaded | {min(necks)}
            if (left_out := wider - self._merged(wider, self.spine)[1]) < lost:
                self.shaded, lost = wider, left_out
        self.shaded -= lost

    def _beside_any(self, blocks: set[int]) -> set[int]:
        """Return every block that shares a side with one of these."""
        return {other for block in blocks for other in self._blocks_beside(block)}

    def _choose_merge_times(self) -> None:
        """Give each pair of neighbouring blocks a random time to merge, shared along short runs."""
        for step in 1, self.columns:
            runs: dict[int, tuple[float, int]] = {}  # Each one's time, and its blocks to come.
            for block in range(self.rows * self.columns):
                time, left = runs.get(block - step, (0, 0))
                if left > 1:
                    runs[block] = time, left - 1
                else:
                    runs[block] = self.rng.random(), self.rng.choice(_RUNS)
                if block + step in self._blocks_beside(block):
                    self.merge_times[block, block + step] = runs[block][0]

    def _merged(self, blocks: set[int], spine: _Spine | None) -> tuple[set[Passage], set[int]]:
        """Merge these blocks' rings, and return the passages and the blocks joined to the spine."""
        laid = spine.blocks if spine else []
        passages = {side for block in blocks.difference(laid) for side in self._ring(block)}
        passages |= spine.passages if spine else set()
        groups = Groups(self.rows * self.columns)
        for pair in pairwise(laid):
            groups.join(*pair)
        pairs = (pair for pair in self.merge_times if blocks.issuperset(pair))
        for first, second in sorted(pairs, key=self.merge_times.__getitem__):
            (a, b), (c, d) = self._side_toward(first, second), self._side_toward(second, first)
            if (a, b) in passages and (c, d) in passages and groups.join(first, second):
                passages ^= {(a, b), (c, d), (a, c), (b, d)}
        for a, b in sorted(spine.passages) if spine else ():
            # Where a block of the spine lacks its side, its passage to the next block may serve.
            aside = 2 * self.columns if b - a == 1 else 1
            for c, d in (a - aside, b - aside), (a + aside, b + aside):
                both_stand = (a, b) in passages and (c, d) in passages
                other = self._block_of(c)
                if both_stand and other in blocks and groups.join(laid[0], other):
                    passages ^= {(a, b), (c, d), (a, c), (b, d)}
        return passages, {b for b in blocks if laid and groups.leader(b) == groups.leader(laid[0])}

    def _lay_spine(self, heading: int) -> _Spine:
        """Lay a first way in this direction, from the outline through the picture and out again."""
        first, last = (self._outermost(step) for step in (-heading, heading))
        blocks = self._way_between(first, last)
        cell = self.rng.choice(self._cells_facing(first, -heading))
        way_in = self._cells_to_outline(cell, -heading)
        passages = {passage(*step) for step in pairwise([*way_in, cell])}
        # It passes all four cells of each block, so it leaves a block next to where it entered.
        for block, onward in zip(blocks, [*blocks[1:], None], strict=True):
            step = heading if onward is None else self._step_toward(block, onward)
            ring = self._ring(block)
            leaving = next(c for c in self._cells_facing(block, step) if passage(cell, c) in ring)
            passages |= (ring - {passage(cell, leaving)}) | {passage(leaving, leaving + step)}
            cell = leaving + step
        way_out = self._cells_to_outline(cell - heading, heading)
        passages |= {passage(*step) for step in pairwise(way_out)}
        return _Spine(blocks, passages, (way_in, way_out))

    def _outermost(self, step: int) -> int:
        """Pick a shaded block with a short, clear way to the outline in this direction."""
        lengths = {}
        for block in sorted(self.shaded):
            tail = self._cells_to_outline(self._cells_facing(block, step)[0], step)
            if self.shaded.isdisjoint(map(self._block_of, tail)):
                lengths[block] = len(tail) // 2
        most = min(lengths.values()) + _NEARLY_AS_FAR_OUT
        return self.rng.choice([block for block, length in lengths.items() if length <= most])

    def _cells_to_outline(self, cell: int, step: int) -> list[int]:
        """Return the cells beyond this one in a direction, listed from the outline inward."""
        row, column = divmod(cell, 2 * self.columns)
        place, count = (column, 2 * self.columns) if abs(step) == 1 else (row, 2 * self.rows)
        return [cell + n * step for n in range(place if step < 0 else count - 1 - place, 0, -1)]

    def _way_between(self, first: int, last: int) -> list[int]:
        """Return a random way through shaded blocks, from the first of these to the last."""
        queue, before = [(0.0, last)], {last: last}
        while first not in before:
            cost, block = heappop(queue)
            for other in self._blocks_beside(block):
                if other in self.shaded and other not in before:
                    before[other] = block
                    heappush(queue, (cost + self.rng.random() ** 3, other))
        way = [first]
        while way[-1] != last:
            way.append(before[way[-1]])
        return way

    def _blocks_beside(self, block: int) -> Iterator[int]:
        row, column = divmod(block, self.columns)
        for down, across in (-1, 0), (0, -1), (0, 1), (1, 0):
            if 0 <= row + down < self.rows and 0 <= column + across < self.columns:
                yield block + down * self.columns + across

    def _block_of(self, cell: int) -> int:
        row, column = divmod(cell, 2 * self.columns)
        return row // 2 * self.columns + column // 2

    def _step_toward(self, block: int, onward: int) -> int:
        """Return what to add to a cell's number, to step from this block into its neighbour."""
        return onward - block if abs(onward - block) == 1 else 2 * (onward - block)

    def _side_toward(self, block: int, other: int) -> Passage:
        """Return the two cells of a block that face a neighbouring block."""
        return self._cells_facing(block, self._step_toward(block, other))

    def _cells_facing(self, block: int, step: int) -> Passage:
        """Return the two cells on the side of a block to which this step points."""
        width, (row, column) = 2 * self.columns, divmod(block, self.columns)
        first = 2 * (row * width + column) + max(0, step)
        return first, first + (width if abs(step) == 1 else 1)

    def _ring(self, block: int) -> set[Passage]:
        """Return the four passages that join a block's cells in a ring."""
        width = 2 * self.columns
        return {self._cells_facing(block, step) for step in (-width, -1, 1, width)}


def _in_one_piece(picture: Mask) -> Mask:
    """Return the picture with its separate parts joined by the shortest lines."""
    picture = picture.copy()
    while len(np.unique(parts := label(picture))) > 2:
        sizes = np.bincount(parts[picture])
        smallest = np.where(sizes, sizes, picture.size).argmin()
        # In reverse, since of two lines that are as short, the lower suits letters better.
        own, others = (
            np.argwhere(part)[::-1] for part in (parts == smallest, picture & (parts != smallest))
        )
        gaps = np.abs(own[:, None] - others).sum(axis=2)
        near, far = np.unravel_index(gaps.argmin(), gaps.shape)
        (row, column), (end_row, end_column) = own[near], others[far]
        picture[row, min(column, end_column) : max(column, end_column) + 1] = True
        picture[min(row, end_row) : max(row, end_row) + 1, end_column] = True
    return picture


def _false_edges(picture: Mask, rng: Random) -> set[tuple[int, int]]:
    """Return pairs of blocks to wall apart, in scattered scraps of the picture's own edge.

    The true edge is lost among them. A later scrap replaces what lay there, as edges that
    overlapped would no longer look like any.
    """
    below, beside = (np.zeros(picture.shape, dtype=bool) for _ in range(2))
    for _ in range(_SCRAPS):
        scrap = _random_scrap(picture, rng)[: picture.shape[0], : picture.shape[1]]
        top, left = (rng.randint(0, a - b) for a, b in zip(picture.shape, scrap.shape, strict=True))
        bottom, right = top + scrap.shape[0], left + scrap.shape[1]
        below[top : bottom - 1, left:right] = scrap[1:] != scrap[:-1]
        beside[top:bottom, left : right - 1] = scrap[:, 1:] != scrap[:, :-1]
    steps = (below, picture.shape[1]), (beside, 1)
    return {(n, n + step) for edges, step in steps for n in np.flatnonzero(edges).tolist()}


def _random_scrap(picture: Mask, rng: Random) -> Mask:
    """Return a random strip of the picture that has much edge in it, turned any way."""
    turned = np.rot90(picture, rng.randrange(4))
    rows, columns = turned.shape
    height = round(rows * rng.uniform(*_SHORT_SIDE))
    width = round(columns * rng.uniform(*_LONG_SIDE))
    strips = []
    for _ in range(3):
        top, left = rng.randint(0, rows - height), rng.randint(0, columns - width)
        strips.append(turned[top : top + height, left : left + width])
    richest = max(strips, key=lambda strip: np.diff(strip, axis=0).sum() + np.diff(strip).sum())
    return np.rot90(richest, rng.randrange(4))
