"""Reads from a page's pixels which two rooms a door joins, and which way its arrow points."""

from typing import NamedTuple

import numpy as np

from mazeprint.proof.claims import Point
from mazeprint.support.bitmaps import Areas, Mask

_LEAST_TAPER = 4  # Pixels of a head's length over which it must narrow.
_PLAINLY_MORE = 2  # Times as many as on the other side of the label.
_LEAST_FILLED = 0.85  # Of the box around a label's paper.
_END = 0.1  # Of an outlined arrow's length.


class PixelBox(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def mirrored(self) -> "PixelBox":
        """The same box in a picture whose rows and columns have changed places."""
        return PixelBox(self.top, self.left, self.bottom, self.right)


def rooms_joined_by_outline(paper: Mask, rooms: list[PixelBox]) -> tuple[int, int] | None:
    """Read a door whose label is itself the arrow, as in the files of the first releases."""
    for own, boxes in (paper, rooms), (paper.T, [room.mirrored for room in rooms]):
        columns, rows = np.flatnonzero(own.any(axis=0)), np.flatnonzero(own.any(axis=1))
        box = PixelBox(*map(int, (columns[0], rows[0], columns[-1], rows[-1])))
        end = max(1, round(_END * min(len(columns), len(rows))))
        left, right = own[:, columns[:end]].sum(), own[:, columns[-end:]].sum()
        if (sides := _rooms_beside(box, boxes)) and max(left, right) > _PLAINLY_MORE * min(
            left, right
        ):
            return sides if left > right else (sides[1], sides[0])
    return None


def label_box(regions: Areas, region: int, at: Point) -> PixelBox | None:
    """Return the box of the paper around an answer, or None if no label encloses it."""
    x, y = map(round, at)
    columns, rows = np.flatnonzero(regions[y] == region), np.flatnonzero(regions[:, x] == region)
    if not (len(columns) and len(rows)) or region == regions[0, 0]:
        return None
    box = PixelBox(int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1)
    filled = np.mean(regions[box.top : box.bottom, box.left : box.right] == region)
    return box if filled >= _LEAST_FILLED else None


def rooms_joined_by(label: PixelBox, rooms: list[PixelBox], ink: Mask) -> tuple[int, int] | None:
    """Return the room that this label's arrow leaves and the one that it points at, if any."""
    mirrored = [room.mirrored for room in rooms]
    return _joined_across(label, rooms, ink) or _joined_across(label.mirrored, mirrored, ink.T)


def _joined_across(label: PixelBox, rooms: list[PixelBox], ink: Mask) -> tuple[int, int] | None:
    """Read an arrow that runs left or right. Its head is the end at which the ink tapers."""
    if not (sides := _rooms_beside(label, rooms)):
        return None
    before, after = sides
    lane = ink[max(label.top, rooms[before].top) : min(label.bottom, rooms[before].bottom)]
    to_the_left = _taper(lane[:, rooms[before].right : label.left][:, ::-1])
    to_the_right = _taper(lane[:, label.right : rooms[after].left])
    if to_the_right >= max(_LEAST_TAPER, _PLAINLY_MORE * to_the_left):
        return before, after
    if to_the_left >= max(_LEAST_TAPER, _PLAINLY_MORE * to_the_right):
        return after, before
    return None


def _rooms_beside(label: PixelBox, rooms: list[PixelBox]) -> tuple[int, int] | None:
    """Return the nearest room to the left of a label, and the nearest to its right."""
    middle = (label.left + label.right) / 2
    level = [
        n for n, room in enumerate(rooms) if room.top < label.bottom and label.top < room.bottom
    ]
    before = max((n for n in level if rooms[n].right < middle), key=rooms.__getitem__, default=None)
    after = min((n for n in level if rooms[n].left > middle), key=rooms.__getitem__, default=None)
    return None if before is None or after is None else (before, after)


def _taper(ink: Mask) -> int:
    """Count the columns that have less ink than the one before."""
    return int(np.count_nonzero(np.diff(ink.sum(axis=0)) < 0))
