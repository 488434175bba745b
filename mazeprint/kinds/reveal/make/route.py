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

from mazeprint.grids.graph import Groups, Passage, passage
from mazeprint.kinds.reveal.make.walks import Walks
from mazeprint.support.bitmaps import Mask, label

_SPINES = 4  # Tries for one that no part of the picture is lost to.
_RUNS = 1, 1, 2, 2, 3, 4  # Blocks that tend to merge in a line, as a thin part of a picture must.
_NEARLY_AS_FAR_OUT = 1  # Blocks.

_SCRAPS = 22
_SHORT_SIDE, _LONG_SIDE = (0.12, 0.25), (0.35, 0.8)  # Of a scrap, as shares of the maze's side.


class _Spine(NamedTuple):
    """A first way through the picture, onto which its other blocks are merged."""

    blocks: list[int]
    passages: set[Passage]
    tails: tuple[list[int], list[int]]  # The cells from each gate to the picture.


class HiddenRoute:
    """Cells and blocks are numbered row by row."""

    def __init__(self, picture: Mask, rng: Random, *, at_sides: bool) -> None:
        """`picture` has a value for each block of the maze, and touches none of its sides."""
        self.rng, self.rows, self.columns = rng, len(picture), len(picture[0])
        self.shaded = set(np.flatnonzero(_in_one_piece(picture)).tolist())
        self.turns: dict[Passage, float] = {}  # For two blocks side by side: when they merge.
        self._draw_turns()
        for pair in sorted(false_edges(picture, rng)):
            self.turns[pair] += 1  # After all others, so seldom.
        heading = 1 if at_sides else 2 * self.columns  # From cell to cell.
        lost = None
        for _ in range(_SPINES):
            spine = self._lay_spine(heading)
            left_out = self.shaded - self._merged(self.shaded, spine)[1]
            if lost is None or len(left_out) < len(lost):
                self.spine, lost = spine, left_out
            if not lost:
                break
        self._take_in(lost or set())
        self.kept = float(picture.ravel()[sorted(self.shaded)].sum() / picture.sum())  # A share.

    @property
    def gate_cells(self) -> tuple[int, int]:
        return self.spine.tails[0][0], self.spine.tails[1][0]

    def walks(self) -> Walks:
        """The solution and the background's rings, with no passage between them yet."""
        solution, _ = self._merged(self.shaded, self.spine)
        rings, _ = self._merged(set(range(self.rows * self.columns)) - self.shaded, None)
        taken = {*self.spine.tails[0], *self.spine.tails[1]}
        background = {pair for pair in rings if taken.isdisjoint(pair)}
        return Walks(solution, background, 2 * self.columns, 2 * self.rows, self.rng)

    def _take_in(self, lost: set[int]) -> None:
        """One side of each block of the spine cannot be merged with. A part that touches only
        that side gets one more block, to widen its neck."""
        tails = set(map(self._block_of, self.spine.tails[0] + self.spine.tails[1]))
        tried = self.shaded | tails
        while necks := [
            block
            for block in sorted({other for part in lost for other in self._beside(part)} - tried)
            if any(other in self.shaded and other not in lost for other in self._beside(block))
        ]:
            tried.add(necks[0])
            wider = self.shaded | {necks[0]}
            if (left_out := wider - self._merged(wider, self.spine)[1]) < lost:
                self.shaded, lost = wider, left_out
        self.shaded -= lost

    def _draw_turns(self) -> None:
        for step in 1, self.columns:
            runs: dict[int, tuple[float, int]] = {}  # The turn of each, and its blocks to come.
            for block in range(self.rows * self.columns):
                turn, left = runs.get(block - step, (0, 0))
                runs[block] = (turn, left - 1) if left > 1 else self._new_run()
                if block + step in self._beside(block):
                    self.turns[block, block + step] = runs[block][0]

    def _new_run(self) -> tuple[float, int]:
        return self.rng.random(), self.rng.choice(_RUNS)

    def _merged(self, blocks: set[int], spine: _Spine | None) -> tuple[set[Passage], set[int]]:
        """The passages of these blocks, and those of the blocks that are merged with the spine."""
        laid = spine.blocks if spine else []
        passages = {side for block in blocks.difference(laid) for side in self._ring(block)}
        passages |= spine.passages if spine else set()
        groups = Groups(self.rows * self.columns)
        for pair in pairwise(laid):
            groups.join(*pair)
        pairs = (pair for pair in self.turns if blocks.issuperset(pair))
        for first, second in sorted(pairs, key=self.turns.__getitem__):
            (a, b), (c, d) = self._side(first, second), self._side(second, first)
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
        return passages, {b for b in blocks if laid and groups.find(b) == groups.find(laid[0])}

    def _lay_spine(self, heading: int) -> _Spine:
        """It passes all four cells of each block, so it leaves one next to where it entered."""
        first, last = (self._outermost(step) for step in (-heading, heading))
        blocks = self._way_between(first, last)
        cell = self.rng.choice(self._facing(first, -heading))
        way_in = self._tail(cell, -heading)
        passages = {passage(*step) for step in pairwise([*way_in, cell])}
        for block, onward in zip(blocks, [*blocks[1:], None], strict=True):
            step = heading if onward is None else self._step(block, onward)
            ring = self._ring(block)
            leaving = next(c for c in self._facing(block, step) if passage(cell, c) in ring)
            passages |= (ring - {passage(cell, leaving)}) | {passage(leaving, leaving + step)}
            cell = leaving + step
        way_out = self._tail(cell - heading, heading)
        passages |= {passage(*step) for step in pairwise(way_out)}
        return _Spine(blocks, passages, (way_in, way_out))

    def _outermost(self, step: int) -> int:
        """A shaded block with a short, clear way to the outline in this direction."""
        lengths = {}
        for block in sorted(self.shaded):
            tail = self._tail(self._facing(block, step)[0], step)
            if self.shaded.isdisjoint(map(self._block_of, tail)):
                lengths[block] = len(tail) // 2
        most = min(lengths.values()) + _NEARLY_AS_FAR_OUT
        return self.rng.choice([block for block, length in lengths.items() if length <= most])

    def _tail(self, cell: int, step: int) -> list[int]:
        """The cells beyond this one, from the outline inward."""
        row, column = divmod(cell, 2 * self.columns)
        place, count = (column, 2 * self.columns) if abs(step) == 1 else (row, 2 * self.rows)
        return [cell + n * step for n in range(place if step < 0 else count - 1 - place, 0, -1)]

    def _way_between(self, first: int, last: int) -> list[int]:
        queue, before = [(0.0, last)], {last: last}
        while first not in before:
            cost, block = heappop(queue)
            for other in self._beside(block):
                if other in self.shaded and other not in before:
                    before[other] = block
                    heappush(queue, (cost + self.rng.random() ** 3, other))
        way = [first]
        while way[-1] != last:
            way.append(before[way[-1]])
        return way

    def _beside(self, block: int) -> Iterator[int]:
        row, column = divmod(block, self.columns)
        for down, across in (-1, 0), (0, -1), (0, 1), (1, 0):
            if 0 <= row + down < self.rows and 0 <= column + across < self.columns:
                yield block + down * self.columns + across

    def _block_of(self, cell: int) -> int:
        row, column = divmod(cell, 2 * self.columns)
        return row // 2 * self.columns + column // 2

    def _step(self, block: int, onward: int) -> int:
        """From a cell of the one to the next cell, in the other."""
        return onward - block if abs(onward - block) == 1 else 2 * (onward - block)

    def _side(self, block: int, other: int) -> Passage:
        return self._facing(block, self._step(block, other))

    def _facing(self, block: int, step: int) -> Passage:
        """Its two cells on this side."""
        width, (row, column) = 2 * self.columns, divmod(block, self.columns)
        first = 2 * (row * width + column) + max(0, step)
        return first, first + (width if abs(step) == 1 else 1)

    def _ring(self, block: int) -> set[Passage]:
        width = 2 * self.columns
        return {self._facing(block, step) for step in (-width, -1, 1, width)}


def _in_one_piece(picture: Mask) -> Mask:
    """Joins its parts by the shortest lines. Of two as short, the lower suits letters better."""
    picture = picture.copy()
    while len(np.unique(parts := label(picture))) > 2:
        sizes = np.bincount(parts[picture])
        smallest = np.where(sizes, sizes, picture.size).argmin()
        own, others = (
            np.argwhere(part)[::-1] for part in (parts == smallest, picture & (parts != smallest))
        )
        gaps = np.abs(own[:, None] - others).sum(axis=2)
        near, far = np.unravel_index(gaps.argmin(), gaps.shape)
        (row, column), (end_row, end_column) = own[near], others[far]
        picture[row, min(column, end_column) : max(column, end_column) + 1] = True
        picture[min(row, end_row) : max(row, end_row) + 1, end_column] = True
    return picture


def false_edges(picture: Mask, rng: Random) -> set[tuple[int, int]]:
    """Pairs of blocks side by side, numbered row by row, between which a wall should stand.

    A later scrap replaces what lay there, as edges that overlapped would no longer look like any.
    """
    below, beside = (np.zeros(picture.shape, dtype=bool) for _ in range(2))
    for _ in range(_SCRAPS):
        scrap = _scrap(picture, rng)[: picture.shape[0], : picture.shape[1]]
        top, left = (rng.randint(0, a - b) for a, b in zip(picture.shape, scrap.shape, strict=True))
        bottom, right = top + scrap.shape[0], left + scrap.shape[1]
        below[top : bottom - 1, left:right] = scrap[1:] != scrap[:-1]
        beside[top:bottom, left : right - 1] = scrap[:, 1:] != scrap[:, :-1]
    steps = (below, picture.shape[1]), (beside, 1)
    return {(n, n + step) for edges, step in steps for n in np.flatnonzero(edges).tolist()}


def _scrap(picture: Mask, rng: Random) -> Mask:
    """A strip with much edge in it, turned any way."""
    turned = np.rot90(picture, rng.randrange(4))
    height, width = (
        round(n * rng.uniform(*s))
        for n, s in zip(turned.shape, (_SHORT_SIDE, _LONG_SIDE), strict=True)
    )
    strips = []
    for _ in range(3):
        top, left = (
            rng.randint(0, turned.shape[0] - height),
            rng.randint(0, turned.shape[1] - width),
        )
        strips.append(turned[top : top + height, left : left + width])
    richest = max(strips, key=lambda strip: np.diff(strip, axis=0).sum() + np.diff(strip).sum())
    return np.rot90(richest, rng.randrange(4))
