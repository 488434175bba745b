"""Proves a page of rooms from its print: reads each question and each arrow, and walks them."""

from collections import defaultdict
from typing import Annotated, Any, Literal, NamedTuple

import numpy as np
from pydantic import BaseModel, Field

from mazeprint.config.values import POINTS_PER
from mazeprint.proof.claims import Bounds, ClaimedPuzzle, Point
from mazeprint.proof.proof import BoardProof, Faults, encloses
from mazeprint.proof.scan import lightness_of
from mazeprint.support.bitmaps import Areas, Mask, label
from mazeprint.tables.answers import is_also_right, is_right

_LEAST_CELL_PIXELS = 130  # A label's outline is thin.
_PIXELS_TO_A_POINT = 2  # At least, so that an arrow's head is seen to taper.
_PAPER = 190  # A lightness, of 255.
_LEAST_TAPER = 4  # Pixels of a head's length over which it must narrow.
_PLAINLY_MORE = 2  # Times as many as on the other side of the label.
_LEAST_FILLED = 0.85  # Of the box around a label's paper.
_END = 0.1  # Of an outlined arrow's length.


class _PixelBox(NamedTuple):
    """A box in the rendered page, in pixels from the top left."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def mirrored(self) -> "_PixelBox":
        """Return the same box in a picture whose rows and columns have changed places."""
        return _PixelBox(self.top, self.left, self.bottom, self.right)


class Door(BaseModel, frozen=True, defer_build=True):
    """A door as it is reported, or as it was read from the page."""

    answer: str
    to: int | None  # The next room's number, or None for the finish.


class ClaimedRoom(BaseModel, defer_build=True):
    question: str
    answer: str
    box: Bounds
    doors: list[Door]


class _Claims(ClaimedPuzzle):
    rooms: Annotated[list[ClaimedRoom], Field(min_length=1)] | None = None
    finish: Bounds | None = None
    arrows: Literal["solid", "outlined"] = "outlined"  # A report that does not say has those.


class RoomsProof(BoardProof):
    """Solves a printed sheet of rooms, and holds the result against the report."""

    claims = _Claims
    puzzle: _Claims

    def __init__(self, puzzle: _Claims, page: Any) -> None:
        pixels = round(_PIXELS_TO_A_POINT * puzzle.corridor_mm * POINTS_PER["mm"])
        super().__init__(puzzle, page, max(_LEAST_CELL_PIXELS, pixels))
        self.rooms = puzzle.rooms or []
        self.boxes = [*(room.box for room in self.rooms), *filter(None, [puzzle.finish])]

    def faults(self) -> Faults:
        """Yield a fault unless each room is printed as reported, and right answers lead through."""
        doors, onward = self._read_doors(), dict[int, Door]()
        if not all(room.question for room in self.rooms):
            above = self.puzzle.question
            if not (above and self.text.has(above)):
                yield "wrong text", "the question above its rooms is not printed. Build again."
        for number, room in enumerate(self.rooms):
            question = self.text.recognised(self.text.within(room.box), [room.question])
            own = doors[number]
            right = [door for door in own if _is_right(door.answer, question, room)]
            name = f'"{room.question}"' if room.question else f'of "{room.answer}"'
            if question != room.question:
                fault = f'does not read "{room.question}"' if room.question else "is not empty"
                yield "wrong text", f"a room {fault}. Build again."
            elif len(right) != 1 or len(own) < 2:
                found = f"{len(own)} doors, of which {len(right)} are right"
                yield "wrong answer", f"the room {name} has {found}. Build again."
            elif set(own) != set(room.doors):
                yield "wrong door", f"one in the room {name} is changed. Build again."
            else:
                onward[number] = right[0]
        if len(onward) == len(self.rooms):
            yield from self._route_faults(doors, onward)

    def _route_faults(self, doors: dict[int, list[Door]], onward: dict[int, Door]) -> Faults:
        """Yield a fault if right answers miss the finish, or if a wrong door still reaches it.

        It also notes the answers and the rooms that the key must show.
        """
        route = _route_from(0, onward) if onward else []
        if not route or not encloses(self.boxes[0], self.puzzle.entrances[0].inside):
            yield "unsolvable", "the right answers do not lead to the finish. Build again."
            return
        astray = [door.to for room in route for door in doors[room] if door != onward[room]]
        if any(room is None or _route_from(room, onward) for room in astray):
            yield "second way", "a wrong answer still leads to the finish. Build again."
        self.answer = ", ".join(onward[room].answer for room in route)
        for number, (left, bottom, right, top) in enumerate(self.boxes):
            is_on_the_way = number in route or number == len(self.rooms)
            self.in_the_key[0.85 * left + 0.15 * right, 0.3 * bottom + 0.7 * top] = is_on_the_way

    def _read_doors(self) -> dict[int, list[Door]]:
        """Read the printed doors' answers and arrows, by the room that each leads from."""
        is_paper = lightness_of(self.colors) > _PAPER
        regions, labels = label(is_paper), defaultdict(list)
        for snippet in self.text.snippets:
            is_in_a_room = any(encloses(box, snippet.middle) for box in self.boxes)
            if encloses(self.puzzle.puzzle.box, snippet.middle) and not is_in_a_room:
                labels[self.label_at(regions, snippet.middle, 0.02)].append(snippet)
        doors, rooms, ink = defaultdict(list), list(map(self._box_in_pixels, self.boxes)), ~is_paper
        for region, snippets in labels.items():
            box = _label_box(regions, region, self.pixel(snippets[0].middle))
            joined = _rooms_joined_by(box, rooms, ink) if box else None
            if self.puzzle.arrows == "outlined" and region != regions[0, 0]:
                joined = _rooms_joined_by_outline(regions == region, rooms)
            if joined:
                behind, ahead = joined
                choices = (door.answer for room in self.rooms[behind:][:1] for door in room.doors)
                answer = self.text.recognised(" ".join(each.text for each in snippets), choices)
                to = ahead if ahead < len(self.rooms) else None
                doors[behind].append(Door(answer=answer, to=to))
        return doors

    def _box_in_pixels(self, box: Bounds) -> _PixelBox:
        corners = *self.pixel((box[0], box[3])), *self.pixel((box[2], box[1]))
        return _PixelBox(*(max(0, round(each)) for each in corners))


def _is_right(answer: str, question: str, room: ClaimedRoom) -> bool:
    """Whether a door's answer is right. A sum is worked again; for others, the report decides."""
    if answer == room.answer:
        return is_right(question, answer) is not False
    return is_also_right(question, room.answer, answer)


def _route_from(room: int, onward: dict[int, Door]) -> list[int]:
    """Return the rooms from this one to the finish by right answers, or [] if they circle."""
    route = [room]
    while (ahead := onward[route[-1]].to) is not None:
        if ahead in route:
            return []
        route.append(ahead)
    return route


def _rooms_joined_by_outline(paper: Mask, rooms: list[_PixelBox]) -> tuple[int, int] | None:
    """Return the rooms behind and ahead of a label that is itself an arrow, as in old files."""
    for own, boxes in (paper, rooms), (paper.T, [room.mirrored for room in rooms]):
        columns, rows = np.flatnonzero(own.any(axis=0)), np.flatnonzero(own.any(axis=1))
        box = _PixelBox(*map(int, (columns[0], rows[0], columns[-1], rows[-1])))
        end = max(1, round(_END * min(len(columns), len(rows))))
        left, right = own[:, columns[:end]].sum(), own[:, columns[-end:]].sum()
        is_pointed = max(left, right) > _PLAINLY_MORE * min(left, right)
        if is_pointed and (sides := _rooms_beside(box, boxes)):
            return sides if left > right else (sides[1], sides[0])
    return None


def _label_box(regions: Areas, region: int, at: Point) -> _PixelBox | None:
    """Return the box of the paper around an answer, or None if no label encloses it."""
    x, y = map(round, at)
    columns, rows = np.flatnonzero(regions[y] == region), np.flatnonzero(regions[:, x] == region)
    if not (len(columns) and len(rows)) or region == regions[0, 0]:
        return None
    box = _PixelBox(int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1)
    filled = np.mean(regions[box.top : box.bottom, box.left : box.right] == region)
    return box if filled >= _LEAST_FILLED else None


def _rooms_joined_by(label: _PixelBox, rooms: list[_PixelBox], ink: Mask) -> tuple[int, int] | None:
    """Return the room that this label's arrow leaves and the one that it points at, if any."""
    mirrored = [room.mirrored for room in rooms]
    return _joined_across(label, rooms, ink) or _joined_across(label.mirrored, mirrored, ink.T)


def _joined_across(label: _PixelBox, rooms: list[_PixelBox], ink: Mask) -> tuple[int, int] | None:
    """Return the rooms behind and ahead of a label whose arrow runs left or right, if it does."""
    if not (sides := _rooms_beside(label, rooms)):
        return None
    before, after = sides
    lane = ink[max(label.top, rooms[before].top) : min(label.bottom, rooms[before].bottom)]
    # The arrow's head is the end at which the ink tapers.
    to_the_left = _taper(lane[:, rooms[before].right : label.left][:, ::-1])
    to_the_right = _taper(lane[:, label.right : rooms[after].left])
    if to_the_right >= max(_LEAST_TAPER, _PLAINLY_MORE * to_the_left):
        return before, after
    if to_the_left >= max(_LEAST_TAPER, _PLAINLY_MORE * to_the_right):
        return after, before
    return None


def _rooms_beside(label: _PixelBox, rooms: list[_PixelBox]) -> tuple[int, int] | None:
    """Return the nearest room to the left of a label, and the nearest to its right."""
    middle = (label.left + label.right) / 2
    level = [
        n for n, room in enumerate(rooms) if room.top < label.bottom and label.top < room.bottom
    ]
    before = max((n for n in level if rooms[n].right < middle), key=rooms.__getitem__, default=None)
    after = min((n for n in level if rooms[n].left > middle), key=rooms.__getitem__, default=None)
    return None if before is None or after is None else (before, after)


def _taper(ink: Mask) -> int:
    """Count the columns with less ink than the one before, as along an arrow's head."""
    return int(np.count_nonzero(np.diff(ink.sum(axis=0)) < 0))
