"""Proves a page of rooms from its print: reads each question and each arrow, and walks them."""

from collections import defaultdict
from typing import Any, NamedTuple

from mazeprint.check.arrows import PixelBox, label_box, rooms_joined_by, rooms_joined_by_outline
from mazeprint.check.board import BoardProof, Faults
from mazeprint.config.values import POINTS_PER
from mazeprint.proof.claims import Bounds, ClaimedPuzzle, ClaimedRoom
from mazeprint.proof.pixels import lightness_of
from mazeprint.proof.reading import holds
from mazeprint.support.bitmaps import label
from mazeprint.tables.answers import is_also_right, is_right

_LEAST_CELL_PIXELS = 130  # A label's outline is thin.
_PIXELS_TO_A_POINT = 2  # At least, so that an arrow's head is seen to taper.
_PAPER = 190  # A lightness, of 255.


class _Door(NamedTuple):
    answer: str
    to: int | None


class RoomsProof(BoardProof):
    def __init__(self, puzzle: ClaimedPuzzle, page: Any) -> None:
        pixels = round(_PIXELS_TO_A_POINT * puzzle.corridor_mm * POINTS_PER["mm"])
        super().__init__(puzzle, page, max(_LEAST_CELL_PIXELS, pixels))
        self.rooms = puzzle.rooms or []
        self.boxes = [*(room.box for room in self.rooms), *filter(None, [puzzle.finish])]

    def faults(self) -> Faults:
        doors, onward = self._doors(), dict[int, _Door]()
        if not all(room.question for room in self.rooms):
            above = self.puzzle.question
            if not (above and self.text.has(above)):
                yield "wrong text", "the question above its rooms is not printed. Build again."
        for number, room in enumerate(self.rooms):
            question = self.text.recognised(self.text.within(room.box), [room.question])
            own, claimed = doors[number], {_Door(d.answer, d.to) for d in room.doors}
            right = [door for door in own if _is_right(door.answer, question, room)]
            name = (
                f'the room "{room.question}"' if room.question else f'the room of "{room.answer}"'
            )
            if question != room.question:
                fault = f'does not read "{room.question}"' if room.question else "is not empty"
                yield "wrong text", f"a room {fault}. Build again."
            elif len(right) != 1 or len(own) < 2:
                found = f"{len(own)} doors, of which {len(right)} are right"
                yield "wrong answer", f"{name} has {found}. Build again."
            elif set(own) != claimed:
                yield "wrong door", f"one in {name} is changed. Build again."
            else:
                onward[number] = right[0]
        if len(onward) == len(self.rooms):
            yield from self._route_faults(doors, onward)

    def _route_faults(self, doors: dict[int, list[_Door]], onward: dict[int, _Door]) -> Faults:
        route = _walk(0, onward) if onward else []
        if not route or not holds(self.boxes[0], self.puzzle.entrances[0].inside):
            yield "unsolvable", "the right answers do not lead to the finish. Build again."
            return
        astray = [door.to for room in route for door in doors[room] if door != onward[room]]
        if any(room is None or _walk(room, onward) for room in astray):
            yield "second way", "a wrong answer still leads to the finish. Build again."
        self.answer = ", ".join(onward[room].answer for room in route)
        for number, (left, bottom, right, top) in enumerate(self.boxes):
            is_on_the_way = number in route or number == len(self.rooms)
            self.in_the_key[0.85 * left + 0.15 * right, 0.3 * bottom + 0.7 * top] = is_on_the_way

    def _doors(self) -> dict[int, list[_Door]]:
        """Read the doors, by the room that each leads from."""
        is_paper = lightness_of(self.colors) > _PAPER
        regions, labels = label(is_paper), defaultdict(list)
        for snippet in self.text.snippets:
            is_in_a_room = any(holds(box, snippet.middle) for box in self.boxes)
            if holds(self.puzzle.puzzle.box, snippet.middle) and not is_in_a_room:
                labels[self.label_at(regions, snippet.middle, 0.02)].append(snippet)
        doors, rooms, ink = defaultdict(list), list(map(self._in_pixels, self.boxes)), ~is_paper
        for region, snippets in labels.items():
            box = label_box(regions, region, self.pixel(snippets[0].middle))
            joined = rooms_joined_by(box, rooms, ink) if box else None
            if self.puzzle.arrows == "outlined" and region != regions[0, 0]:
                joined = rooms_joined_by_outline(regions == region, rooms)
            if joined:
                behind, ahead = joined
                choices = (door.answer for room in self.rooms[behind:][:1] for door in room.doors)
                answer = self.text.recognised(" ".join(each.text for each in snippets), choices)
                doors[behind].append(_Door(answer, ahead if ahead < len(self.rooms) else None))
        return doors

    def _in_pixels(self, box: Bounds) -> PixelBox:
        corners = *self.pixel((box[0], box[3])), *self.pixel((box[2], box[1]))
        return PixelBox(*(max(0, round(each)) for each in corners))


def _is_right(answer: str, question: str, room: ClaimedRoom) -> bool:
    """Work any question that is a plain sum. Only the teacher knows the answer to another."""
    if answer == room.answer:
        return is_right(question, answer) is not False
    return is_also_right(question, room.answer, answer)


def _walk(room: int, onward: dict[int, _Door]) -> list[int]:
    """The rooms from this one to the finish, by right answers. Empty if they go in a circle."""
    route = [room]
    while (ahead := onward[route[-1]].to) is not None:
        if ahead in route:
            return []
        route.append(ahead)
    return route
