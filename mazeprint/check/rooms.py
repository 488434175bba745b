"""Proves a page of rooms from its print: reads each question and each arrow, and walks them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from mazeprint.check.board import BoardProof, Faults
from mazeprint.check.claims import ClaimedPuzzle, ClaimedRoom, Point
from mazeprint.check.pixels import around, lightness_of
from mazeprint.check.reading import holds, middle_of
from mazeprint.check.sums import is_readable_sum, solves
from mazeprint.support.bitmaps import label

_CELL_PIXELS = 130  # An arrow's line is thin.
_PAPER = 190
_AROUND_AN_ARROW = 1.5  # Cells each way from its answer.
_WAYS = (0, 1), (0, -1), (-1, 0), (1, 0)  # Up, down, left and right, in a PDF.


class _Door(NamedTuple):
    answer: str
    to: int | None


class RoomsProof(BoardProof):
    def __init__(self, puzzle: ClaimedPuzzle, page: Any) -> None:
        super().__init__(puzzle, page, _CELL_PIXELS)
        self.rooms = puzzle.rooms or []
        self.boxes = [*(room.box for room in self.rooms), *filter(None, [puzzle.finish])]

    def faults(self) -> Faults:
        doors, onward = self._doors(), dict[int, _Door]()
        for number, room in enumerate(self.rooms):
            question = self.text.recognised(self.text.within(room.box), [room.question])
            own, claimed = doors[number], {_Door(d.answer, d.to) for d in room.doors}
            right = [door for door in own if _is_right(door.answer, question, room)]
            if question != room.question:
                yield "wrong text", f'a room does not read "{room.question}". Build again.'
            elif len(right) != 1 or len(own) < 2:
                found = f"{len(own)} doors, of which {len(right)} are right"
                yield "wrong answer", f'the room "{room.question}" has {found}. Build again.'
            elif set(own) != claimed:
                yield "wrong door", f'one in the room "{room.question}" is changed. Build again.'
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
        """By the room that each leads from. An arrow is the paper around an answer."""
        regions, arrows = label(lightness_of(self.colors) > _PAPER), defaultdict(list)
        for snippet in self.text.snippets:
            is_in_a_room = any(holds(box, snippet.middle) for box in self.boxes)
            if holds(self.puzzle.puzzle.box, snippet.middle) and not is_in_a_room:
                arrows[self.label_at(regions, snippet.middle, 0.02)].append(snippet)
        doors = defaultdict(list)
        for region, snippets in arrows.items():
            at = snippets[0].middle
            paper = regions[around(self.pixel(at), _AROUND_AN_ARROW * self.cell)] == region
            x, y = _pointing(paper)
            behind, ahead = (next(self._rooms_toward(at, (n * x, n * y)), None) for n in (-1, 1))
            if behind is not None and ahead is not None and region != regions[0, 0]:
                choices = (door.answer for room in self.rooms[behind:][:1] for door in room.doors)
                answer = self.text.recognised("".join(each.text for each in snippets), choices)
                doors[behind].append(_Door(answer, ahead if ahead < len(self.rooms) else None))
        return doors

    def _rooms_toward(self, point: Point, way: tuple[int, int]) -> Iterator[int]:
        """The nearest first."""
        found = []
        for number, box in enumerate(self.boxes):
            x, y = middle_of(box)
            far = (x - point[0]) * way[0] + (y - point[1]) * way[1]
            if far > 0 and holds(box, (point[0] + far * way[0], point[1] + far * way[1])):
                found.append((far, number))
        return (number for _, number in sorted(found))


def _pointing(paper: np.ndarray) -> tuple[int, int]:
    """An arrow's weight lies away from its tip."""
    rows, columns = np.nonzero(paper)
    if not len(rows):
        return _WAYS[0]
    down, across = ((each.min() + each.max()) / 2 - each.mean() for each in (rows, columns))
    return _WAYS[int(np.argmax([-down, down, -across, across]))]


def _is_right(answer: str, question: str, room: ClaimedRoom) -> bool:
    """Only the teacher knows the answer to a written question."""
    if room.is_sum and is_readable_sum(question):
        return solves(question, answer)
    return answer == room.answer


def _walk(room: int, onward: dict[int, _Door]) -> list[int]:
    """The rooms from this one to the finish, by right answers. Empty if they go in a circle."""
    route = [room]
    while (ahead := onward[route[-1]].to) is not None:
        if ahead in route:
            return []
        route.append(ahead)
    return route
