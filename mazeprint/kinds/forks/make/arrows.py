"""Many drafts of one sheet's arrows, held as arrays so that they can be judged together.

Here a room is its number in reading order, and a set of rooms is a mask with a bit for each.
"""

import math
from collections.abc import Callable
from itertools import combinations
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeprint.kinds.forks.make.routes import RoomGrid

Ints = NDArray[np.int64]
Masks = NDArray[Any]

_WORD = 64  # Bits. A floor with more rooms uses Python's own integers, which are slower.
_LOTS = 12  # Divisible by any room's number of neighbours, and by its number of pairs of them.
_GO_ON_LOTS = 9  # Of those, how many carry a change on to a neighbouring room.
_MOST_CHANGES = 5  # Rooms.


class Drafts(NamedTuple):
    """Arrows with no answers yet. The first axis of each array is the draft."""

    doors: Ints  # By draft, room and door: the next room. The finish leads only to itself.
    start: Ints
    finish: Ints

    def take(self, which: Ints) -> "Drafts":
        """Return copies of the drafts with these numbers."""
        return Drafts(*(each[which] for each in self))

    def joined(self, others: "Drafts") -> "Drafts":
        """Return these drafts, followed by the others."""
        return Drafts(*map(np.concatenate, zip(self, others, strict=True)))

    @property
    def targets(self) -> Ints:
        """The doors, with the rooms of all drafts numbered in one run."""
        count, size, _ = self.doors.shape
        return np.asarray(self.doors + size * np.arange(count)[:, None, None])


class Floor:
    """Tables of a grid's rooms, by number."""

    def __init__(self, grid: RoomGrid) -> None:
        self.grid = grid
        self.places = list(grid.beside)
        self.size = len(self.places)
        self.rooms = np.arange(self.size)
        self.beside = [list(map(self.places.index, near)) for near in grid.beside.values()]
        kind = np.uint64 if self.size <= _WORD else object
        self.bit: Masks = np.array([1 << room for room in range(self.size)], kind)
        self.everywhere = self.bit.sum()
        self._steps = np.array([-grid.columns, -1, 1, grid.columns])
        # Shifting a mask by both moves each of its rooms one step.
        self._up = self._steps.clip(0).astype(kind)[:, None]
        self._down = (-self._steps).clip(0).astype(kind)[:, None]
        pairs = [list(combinations(sorted(near), 2)) for near in self.beside]
        self._pair_lots = np.array([each * (_LOTS // len(each)) for each in pairs])
        self._side_lots = np.array([each * (_LOTS // len(each)) for each in self.beside])

    def members(self, masks: Masks) -> NDArray[np.bool_]:
        """Spread each mask along a new last axis of rooms."""
        return np.asarray(masks[..., None] & self.bit != 0)

    def sides(self, drafts: Drafts) -> Masks:
        """By door, side and draft: the rooms that have this door on this side."""
        steps = drafts.doors.transpose(2, 0, 1) - self.rooms
        return np.asarray((steps[:, None] == self._steps[:, None, None]) @ self.bit)

    def before(self, rooms: Masks, sides: Masks) -> Masks:
        """Return the rooms from which one of these doors leads into `rooms`."""
        return np.asarray(np.bitwise_or.reduce((rooms >> self._up << self._down) & sides))

    def after(self, rooms: Masks, sides: Masks) -> Masks:
        """Return the rooms into which one of these doors leads from `rooms`."""
        return np.asarray(np.bitwise_or.reduce((rooms & sides) << self._up >> self._down))

    def redraw_doors(self, drafts: Drafts, rng: Random) -> None:
        """Give new doors to a few neighbouring rooms of each draft, in place."""
        each = np.arange(len(drafts.start))
        room = lots(rng, self.size, len(each))
        for _ in range(_MOST_CHANGES):
            pair, side, go_on = lots(rng, _LOTS, 3, len(each))
            drafts.doors[each, room] = self._pair_lots[room, pair]
            goes_on = go_on < _GO_ON_LOTS
            each, room = each[goes_on], self._side_lots[room, side][goes_on]
        drafts.doors[np.arange(len(drafts.start)), drafts.finish] = drafts.finish[:, None]


def lots(rng: Random, below: int, *shape: int) -> Ints:
    """Draw whole numbers from Python's generator, since NumPy's may change between releases."""
    drawn = np.frombuffer(rng.randbytes(4 * math.prod(shape)), "<u4")
    return drawn.astype(np.int64).reshape(shape) % below


def settled(masks: Masks, step: Callable[[Masks], Masks]) -> Masks:
    """Repeat a step until it changes nothing."""
    while ((changed := step(masks)) != masks).any():
        masks = changed
    return masks
