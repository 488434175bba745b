"""The rooms of a `forks` sheet: what each holds, and in how many rows and columns they lie."""

import math
from collections.abc import Hashable
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, NamedTuple, Self

from pydantic import BaseModel

from mazeprint.kinds.lessons.lesson import Asked
from mazeprint.maze.finished import Extra, adapter_for
from mazeprint.puzzles.spec import Cell, MazeSpec, Space
from mazeprint.support.geometry import Box, snapped

_QUESTIONS = 8, 10, 13, 16, 20  # From beginner to expert.
_ROOMS_A_QUESTION = 2.25  # The others lie behind wrong doors.
_ROOMS_TO_HIDE_IN = 6  # More, where the page holds them. On a tight floor the arrows tell the way.
_MOST_ROOMS = 48
_SMALLEST_FLOORS = (3, 4), (4, 3)
_AMPLE_ACROSS = 4  # With fewer, the route has too little choice.
_SPARE_ROOMS = 1.15  # Times the fewest that would do, if the type is then larger.
_MOST_STRETCH = 1.4  # Of a cell, one way, to fill the page.
_JUST_ABOVE_ONE = 1 + 1e-9  # So that a floor that just fits is not lost to rounding.
_NO_PAGE = Space(7, 8)


class AnswerDoor(NamedTuple):
    """It leads one way only."""

    answer: str
    to: int  # The next room's cell.


class Fork(NamedTuple):
    """One room."""

    asked: Asked
    answer: str
    doors: tuple[AnswerDoor, ...]


class RoomWords(NamedTuple):
    """Questions and answers, among which are the longest that a page of rooms may get."""

    questions: tuple[str, ...]
    answers: tuple[str, ...]


@dataclass(frozen=True)
class Rooms(Extra):
    """A room for each cell of the maze but the last, which is the finish."""

    key = "rooms"

    forks: tuple[Fork, ...]
    questions: tuple[str, ...] = ()  # As they are printed. They are added for drawing.

    def stored(self) -> list[dict[str, Any]]:
        return list(map(_stored_room, self.forks))

    @classmethod
    def restored(cls, stored: Any) -> Self:
        rooms = adapter_for(list[_StoredRoom]).validate_python(stored)
        return cls(tuple(room.restored() for room in rooms))

    @property
    def identity(self) -> Hashable:
        return self.forks


class _StoredDoor(BaseModel, defer_build=True):
    answer: str
    to: int


class _StoredRoom(BaseModel, defer_build=True):
    question: str = ""
    operation: str = ""
    terms: tuple[str, ...] = ()
    answer: str
    doors: list[_StoredDoor]

    def restored(self) -> Fork:
        asked = Asked(self.question, self.operation, self.terms)
        return Fork(asked, self.answer, tuple(AnswerDoor(d.answer, d.to) for d in self.doors))


def _stored_room(fork: Fork) -> dict[str, Any]:
    text, operation, terms = fork.asked
    asked = {"operation": operation, "terms": list(terms)} if operation else {"question": text}
    return asked | {"answer": fork.answer, "doors": [door._asdict() for door in fork.doors]}


@dataclass(frozen=True)
class RoomCell(Cell):
    """The least that a room takes with its doors, in ems of the answers' type."""

    width: float = 7.2
    height: float = 5.8
    # Of that, what lies between one room and the next.
    gap_across: float = 3
    gap_down: float = 2.4
    overhang: float = 0  # Of a wide door, beyond the side of its room.
    is_round: bool = False  # Whether the rooms hold no questions, and are drawn as small circles.


def cell_in(space: Space | None) -> RoomCell:
    """Return the cell that a page's space was measured in, or else a usual one."""
    return space.cell if space and isinstance(space.cell, RoomCell) else RoomCell()


def questions_wanted(spec: MazeSpec) -> int:
    """Return how many questions the way through a sheet of this difficulty should ask."""
    return round(spec.difficulty.among(_QUESTIONS))


class FloorPlan(NamedTuple):
    """Its lengths are in cells: one is from a row to the next."""

    columns: int
    rows: int
    questions: int
    pitch: float  # From a column to the next.
    room_size: complex  # The width and the height of one room.
    overhang: float  # Of a wide door, beyond the side of its room.

    @property
    def box(self) -> Box:
        width = (self.columns - 1) * self.pitch + self.room_size.real + 2 * self.overhang
        return Box(0, 0, round(width, 3), round(self.rows - 1 + self.room_size.imag, 3))


def floor_plan(spec: MazeSpec) -> FloorPlan:
    """As many rooms as the level needs, if the page holds them, and then as large as they go."""
    space, wanted = spec.space or _NO_PAGE, questions_wanted(spec)
    columns, rows = spec.size or _floor_for(space, _rooms_wanted(wanted))
    cell, spare = cell_in(space), _spare(space, columns, rows)
    wider, taller = (min(_MOST_STRETCH, each / min(spare)) for each in spare)
    across, down = wider / (taller * cell.height), 1 / cell.height  # Cells to an em.
    size = complex(across * (cell.width - cell.gap_across), down * (cell.height - cell.gap_down))
    overhang = across * cell.overhang
    if cell.is_round:  # Only the doors stretch, so that the rooms stay circles.
        side = min(size.real, size.imag)
        overhang, size = overhang + (size.real - side) / 2, complex(side, side)
    questions = min(wanted, int(columns * rows / _ROOMS_A_QUESTION))
    pitch, overhang = round(across * cell.width, 3), round(overhang, 3)
    return FloorPlan(columns, rows, questions, pitch, snapped(size), overhang)


class FloorMerit(NamedTuple):
    """How well a page serves a level, with one shape of cell."""

    type_share: float
    rooms: int  # As far as they are wanted.
    has_every_question: bool
    breadth: int  # In rooms, as far as that helps.
    type_size: float  # Times the least.


def floor_merit(space: Space, questions: int) -> FloorMerit:
    wanted = _rooms_wanted(questions)
    floor = _floor_for(space, wanted)
    rooms, breadth = min(wanted, math.prod(floor)), min(_AMPLE_ACROSS, *floor)
    is_enough = rooms >= questions * _ROOMS_A_QUESTION
    return FloorMerit(type_share(space), rooms, is_enough, breadth, min(_spare(space, *floor)))


def _rooms_wanted(questions: int) -> int:
    least = math.ceil(questions * _ROOMS_A_QUESTION)
    return max(least, min(_MOST_ROOMS, least + _ROOMS_TO_HIDE_IN))


def type_share(space: Space) -> float:
    """Under 1 where the smallest floor only fits with smaller type."""
    return min(1, max(min(_spare(space, *floor)) for floor in _SMALLEST_FLOORS))


def _largest_floor(space: Space) -> tuple[int, int]:
    """The last column and the last row need no gap after them."""
    cell = cell_in(space)
    columns = space.columns + (cell.gap_across - 2 * cell.overhang) / cell.width
    return int(columns), int(space.rows + cell.gap_down / cell.height)


def _floor_for(space: Space, needed: int) -> tuple[int, int]:
    """The columns and rows for this many rooms; or all that the page holds, if that is fewer."""
    more = _JUST_ABOVE_ONE / type_share(space)
    roomier = replace(space, columns=more * space.columns, rows=more * space.rows)
    columns, rows = _largest_floor(roomier)
    across, down = (range(min(_AMPLE_ACROSS, n), min(n, needed) + 1) for n in (columns, rows))
    enough = [floor for floor in product(across, down) if math.prod(floor) >= needed]
    fewest = min(map(math.prod, enough), default=0)
    choices = (floor for floor in enough if math.prod(floor) <= _SPARE_ROOMS * fewest)
    return max(choices, key=lambda floor: min(_spare(space, *floor)), default=(columns, rows))


def _spare(space: Space, columns: int, rows: int) -> tuple[float, float]:
    """How many times the page holds the least width of such a floor, and its least height."""
    cell = cell_in(space)
    across = columns - (cell.gap_across - 2 * cell.overhang) / cell.width
    return space.columns / across, space.rows / (rows - cell.gap_down / cell.height)
