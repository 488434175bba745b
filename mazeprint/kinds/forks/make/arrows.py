"""Holds many drafts of one sheet's arrows as arrays, and finds every way that each allows.

In a draft, a room is its number in reading order, and a set of rooms is a mask with a bit for each.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeprint.support.geometry import CLOCKWISE, Ints

Masks = NDArray[Any]

_WORD = 64  # Bits. A grid with more rooms uses Python's own integers, which are slower.
_OUTCOMES = 12  # Of a random pick. Any room's neighbours divide it, and so do their pairs.
_OUTCOMES_THAT_SPREAD = 9  # Of those, how many carry a change on to a neighbouring room.
_MOST_CHANGES = 5  # Rooms.


@dataclass(frozen=True)
class RoomGrid:
    """The rooms of a sheet. A room's place is its column plus i times its row."""

    columns: int
    rows: int
    pitch: float  # From a column to the next, if from a row to the next is 1.

    @cached_property
    def beside(self) -> dict[complex, list[complex]]:
        """Return the neighbours of each room, with the rooms in reading order."""
        rooms = [complex(x, y) for y in range(self.rows) for x in range(self.columns)]
        return {room: [room + step for step in CLOCKWISE if room + step in rooms] for room in rooms}


class Drafts(NamedTuple):
    """Arrows with no answers yet. The first axis of each array is the draft."""

    doors: Ints  # By draft, room and door: the next room. The finish leads only to itself.
    start: Ints
    finish: Ints

    def take(self, which: Ints) -> "Drafts":
        """Return copies of the drafts with these numbers."""
        return Drafts(*(each[which] for each in self))

    def concatenated(self, others: "Drafts") -> "Drafts":
        return Drafts(*map(np.concatenate, zip(self, others, strict=True)))

    @property
    def targets(self) -> Ints:
        """Return the room behind each door, with the rooms of all drafts numbered in one run."""
        count, size, _ = self.doors.shape
        return np.asarray(self.doors + size * np.arange(count)[:, None, None])


class NumberedGrid:
    """A grid whose rooms are numbered, with the tables for working on masks of them."""

    def __init__(self, grid: RoomGrid) -> None:
        self.pitch = grid.pitch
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
        self._pair_by_outcome = np.array([each * (_OUTCOMES // len(each)) for each in pairs])
        self._side_by_outcome = np.array([each * (_OUTCOMES // len(each)) for each in self.beside])

    def members(self, masks: Masks) -> NDArray[np.bool_]:
        """Turn each mask into a boolean for each room, along a new last axis."""
        return np.asarray(masks[..., None] & self.bit != 0)

    def sides(self, drafts: Drafts) -> Masks:
        """Return masks of the rooms that have a door on a side, indexed by door, side and draft."""
        steps = drafts.doors.transpose(2, 0, 1) - self.rooms
        return np.asarray((steps[:, None] == self._steps[:, None, None]) @ self.bit)

    def before(self, rooms: Masks, sides: Masks) -> Masks:
        """Return masks of the rooms that have a door into any of these rooms."""
        return np.asarray(np.bitwise_or.reduce((rooms >> self._up << self._down) & sides))

    def after(self, rooms: Masks, sides: Masks) -> Masks:
        """Return masks of the rooms to which the doors of these rooms lead."""
        return np.asarray(np.bitwise_or.reduce((rooms & sides) << self._up >> self._down))

    def change_some_doors(self, drafts: Drafts, rng: Random) -> None:
        """Give new doors to a few neighbouring rooms of each draft, in place."""
        each = np.arange(len(drafts.start))
        room = random_ints(rng, self.size, len(each))
        for _ in range(_MOST_CHANGES):
            pair, side, go_on = random_ints(rng, _OUTCOMES, 3, len(each))
            drafts.doors[each, room] = self._pair_by_outcome[room, pair]
            goes_on = go_on < _OUTCOMES_THAT_SPREAD
            each, room = each[goes_on], self._side_by_outcome[room, side][goes_on]
        drafts.doors[np.arange(len(drafts.start)), drafts.finish] = drafts.finish[:, None]


def random_ints(rng: Random, below: int, *shape: int) -> Ints:
    # From Python's generator, since NumPy's may change between releases.
    drawn = np.frombuffer(rng.randbytes(4 * math.prod(shape)), "<u4")
    return drawn.astype(np.int64).reshape(shape) % below


def _fixpoint(masks: Masks, step: Callable[[Masks], Masks]) -> Masks:
    while ((changed := step(masks)) != masks).any():
        masks = changed
    return masks


class Ways(NamedTuple):
    """The possible ways of many drafts, in the order of the drafts."""

    draft: Ints
    rooms: Masks  # With the finish.
    required: Masks  # By door and way: the rooms in which this door must be the right one.


def doors_to_finish(drafts: Drafts, grid: NumberedGrid, most: int) -> Ints:
    """Return the fewest doors to the finish by draft and room, or `most` + 1 if it takes more."""
    first, second = drafts.targets.reshape(-1, 2).T.copy()
    is_far = (grid.rooms != drafts.finish[:, None]).ravel()
    count = is_far.astype(np.int64)
    for _ in range(most):
        is_far = is_far & is_far[first] & is_far[second]
        count += is_far
    return np.asarray(count.reshape(-1, grid.size))


def count_unreached_rooms(drafts: Drafts, grid: NumberedGrid, sides: Masks) -> Ints:
    either = sides[0] | sides[1]
    reached = _fixpoint(grid.bit[drafts.start], lambda rooms: rooms | grid.after(rooms, either))
    return np.asarray(grid.size - grid.members(reached).sum(axis=1), np.int64)


def possible_ways(
    drafts: Drafts, grid: NumberedGrid, length: int, to_go: Ints, sides: Masks
) -> Ways:
    """Return every way of this length that a sheet with these arrows could have.

    After any of its wrong doors, right answers must be able to go round in a circle.
    """
    draft, passed, astray, by_second = _paths_to_finish(drafts, grid, length, to_go)
    sides = sides[..., draft]
    either = sides[0] | sides[1]
    # From these rooms, right answers can stay off the way for ever.
    safe = _fixpoint(grid.everywhere ^ passed, lambda rooms: rooms & grid.before(rooms, either))
    # A child who takes one wrong door may come to these, and must be kept among the safe ones.
    met = _fixpoint(astray, lambda rooms: rooms | grid.after(rooms, either) & safe)
    finish = grid.bit[drafts.finish[draft]]
    # Off the way, a door into the finish is always wrong.
    barred = [
        met & ~grid.before(safe, door) | grid.before(finish, door) & ~passed for door in sides
    ]
    by_first = passed ^ finish ^ by_second
    required = np.stack([by_first | barred[1], by_second | barred[0]])
    is_sound = astray & safe == astray
    return Ways(draft[is_sound], passed[is_sound], required[:, is_sound])


def _paths_to_finish(
    drafts: Drafts, grid: NumberedGrid, length: int, to_go: Ints
) -> tuple[Ints, Masks, Masks, Masks]:
    """Find the paths to the finish whose wrong doors all lead off the path.

    Return each one's draft, its rooms, the rooms behind its wrong doors, and the rooms that it
    leaves by their second door.
    """
    offsets = grid.size * np.arange(len(drafts.start))
    onward = drafts.targets.ravel()
    left = to_go.ravel()[onward]
    right = grid.bit[drafts.doors].ravel()
    wrong = grid.bit[drafts.doors[..., ::-1]].ravel()
    at, passed = offsets + drafts.start, grid.bit[drafts.start]
    astray = by_second = np.zeros_like(passed)
    second = np.tile(np.stack([0 * grid.bit, grid.bit], axis=1).ravel(), len(offsets))
    for to_come in reversed(range(length)):
        door = np.repeat(2 * at, 2)
        door[1::2] += 1
        clash = right[door] & np.repeat(passed | astray, 2) | wrong[door] & np.repeat(passed, 2)
        (kept,) = np.nonzero((clash == 0) & (left[door] <= to_come))
        door, path = door[kept], kept >> 1
        at, passed = onward[door], passed[path] | right[door]
        astray, by_second = astray[path] | wrong[door], by_second[path] | second[door]
    return at // grid.size, passed, astray, by_second
