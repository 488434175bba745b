"""Finds every way that a draft's arrows allow, and the right doors that each way requires."""

from typing import NamedTuple

import numpy as np

from mazeprint.kinds.forks.make.arrows import Drafts, Floor, Ints, Masks, settled


class Ways(NamedTuple):
    """The possible ways of many drafts, in the order of the drafts."""

    draft: Ints
    rooms: Masks  # With the finish.
    required: Masks  # By door and way: the rooms in which this door must be the right one.


def doors_to_finish(drafts: Drafts, floor: Floor, most: int) -> Ints:
    """By draft and room: the fewest doors to the finish, or `most` + 1 if it takes more."""
    first, second = drafts.targets.reshape(-1, 2).T.copy()
    is_far = (floor.rooms != drafts.finish[:, None]).ravel()
    count = is_far.astype(np.int64)
    for _ in range(most):
        is_far = is_far & is_far[first] & is_far[second]
        count += is_far
    return np.asarray(count.reshape(-1, floor.size))


def unreached(drafts: Drafts, floor: Floor, sides: Masks) -> Ints:
    """Count the rooms of each draft to which no arrows lead from the start."""
    either = sides[0] | sides[1]
    reached = settled(floor.bit[drafts.start], lambda rooms: rooms | floor.after(rooms, either))
    return np.asarray(floor.size - floor.members(reached).sum(axis=1), np.int64)


def possible_ways(drafts: Drafts, floor: Floor, length: int, to_go: Ints, sides: Masks) -> Ways:
    """Return every way of this length that a sheet with these arrows could have.

    After any of its wrong doors, right answers must be able to go round in a circle.
    """
    draft, passed, astray, by_second = _paths(drafts, floor, length, to_go)
    sides = sides[..., draft]
    either = sides[0] | sides[1]
    # From these rooms, right answers can stay off the way for ever.
    safe = settled(floor.everywhere ^ passed, lambda rooms: rooms & floor.before(rooms, either))
    # A child who takes one wrong door may come to these, and must be kept among the safe ones.
    met = settled(astray, lambda rooms: rooms | floor.after(rooms, either) & safe)
    finish = floor.bit[drafts.finish[draft]]
    # Off the way, a door into the finish is always wrong.
    barred = [
        met & ~floor.before(safe, door) | floor.before(finish, door) & ~passed for door in sides
    ]
    by_first = passed ^ finish ^ by_second
    required = np.stack([by_first | barred[1], by_second | barred[0]])
    is_sound = astray & safe == astray
    return Ways(draft[is_sound], passed[is_sound], required[:, is_sound])


def _paths(
    drafts: Drafts, floor: Floor, length: int, to_go: Ints
) -> tuple[Ints, Masks, Masks, Masks]:
    """Find the paths to the finish whose wrong doors all lead off the path.

    Return each one's draft, its rooms, the rooms behind its wrong doors, and the rooms that it
    leaves by their second door.
    """
    offsets = floor.size * np.arange(len(drafts.start))
    onward = drafts.targets.ravel()
    left = to_go.ravel()[onward]
    right = floor.bit[drafts.doors].ravel()
    wrong = floor.bit[drafts.doors[..., ::-1]].ravel()
    at, passed = offsets + drafts.start, floor.bit[drafts.start]
    astray = by_second = np.zeros_like(passed)
    second = np.tile(np.stack([0 * floor.bit, floor.bit], axis=1).ravel(), len(offsets))
    for to_come in reversed(range(length)):
        door = np.repeat(2 * at, 2)
        door[1::2] += 1
        clash = right[door] & np.repeat(passed | astray, 2) | wrong[door] & np.repeat(passed, 2)
        (kept,) = np.nonzero((clash == 0) & (left[door] <= to_come))
        door, path = door[kept], kept >> 1
        at, passed = onward[door], passed[path] | right[door]
        astray, by_second = astray[path] | wrong[door], by_second[path] | second[door]
    return at // floor.size, passed, astray, by_second
