"""The rooms of a `forks` sheet: what each holds, and in how many rows and columns they lie."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple, Self

from pydantic import BaseModel

from mazeprint.kinds.lessons.lesson import Asked
from mazeprint.maze.finished import Extra, FinishedMaze, adapter_for
from mazeprint.puzzles.spec import Cell, MazeSpec, Space
from mazeprint.support.geometry import Box, snapped

FULL_LESSON = 10  # Questions. A page that holds fewer is worth a warning.
_QUESTIONS = 8, 10, 13, 16, 20  # On the way, from beginner to expert.
_ROOMS_A_QUESTION = 2.25  # The others lie behind wrong doors.
_ROOMS_TO_HIDE_IN = 6  # More, where the page holds them. In a tight grid the arrows tell the way.
_MOST_ROOMS = 48
_SMALLEST_GRIDS = (3, 4), (4, 3)  # Columns and rows.
_AMPLE_ACROSS = 4  # Rooms. With fewer, the route has too little choice.
_SPARE_ROOMS = 1.15  # Times the fewest that would do, if the type is then larger.
_MOST_STRETCH = 1.4  # Of a cell, one way, to fill the page.
_JUST_ABOVE_ONE = 1 + 1e-9  # So that a grid that just fits is not lost to rounding.
_NO_PAGE = Space(7, 8)


class AnswerDoor(NamedTuple):
    """A one-way door out of a room, with the answer that it bears."""

    answer: str
    to: int  # The next room's cell.


class Room(NamedTuple):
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

    rooms: tuple[Room, ...]
    questions: tuple[str, ...] = ()  # As they are printed. They are added for drawing.

    def stored(self) -> list[dict[str, Any]]:
        """Return each room's question, answer and doors, to be stored as JSON."""
        stored = []
        for (text, operation, terms), answer, doors in self.rooms:
            asked: dict[str, Any] = {"question": text}
            if operation:
                asked = {"operation": operation, "terms": list(terms)}
            stored.append(asked | {"answer": answer, "doors": [door._asdict() for door in doors]})
        return stored

    @classmethod
    def restored(cls, stored: Any) -> Self:
        """Return the rooms that a stored maze lists. Raise ValueError if they are damaged."""
        rooms = []
        for room in adapter_for(list[_StoredRoom]).validate_python(stored):
            doors = tuple(AnswerDoor(door.answer, door.to) for door in room.doors)
            rooms.append(Room(Asked(room.question, room.operation, room.terms), room.answer, doors))
        return cls(tuple(rooms))

    @property
    def identity(self) -> Hashable:
        """Return the rooms, since sheets with the same doors but other questions are no repeats."""
        return self.rooms


class _StoredDoor(BaseModel, defer_build=True):
    answer: str
    to: int


class _StoredRoom(BaseModel, defer_build=True):
    question: str = ""
    operation: str = ""
    terms: tuple[str, ...] = ()
    answer: str
    doors: list[_StoredDoor]


def room_boxes(maze: FinishedMaze) -> list[Box]:
    """Return the rooms in the order of the maze's cells, so the last is the finish."""
    return [Box.bounding(ring) for ring in maze.walls]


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


def room_cell_of(space: Space | None) -> RoomCell:
    """Return the cell that a page's space was measured in, or else a usual one."""
    return space.cell if space and isinstance(space.cell, RoomCell) else RoomCell()


def questions_wanted(spec: MazeSpec) -> int:
    """Return how many questions the way through a sheet of this difficulty should ask."""
    return round(spec.difficulty.among(_QUESTIONS))


class RoomLayout(NamedTuple):
    """The grid of rooms on one sheet. Its lengths are in cells: one is from a row to the next."""

    columns: int
    rows: int
    questions: int
    pitch: float  # From a column to the next.
    room_size: complex  # The width and the height of one room.
    overhang: float  # Of a wide door, beyond the side of its room.

    @property
    def box(self) -> Box:
        """Return the box around all the rooms and their doors, in cells."""
        width = (self.columns - 1) * self.pitch + self.room_size.real + 2 * self.overhang
        return Box(0, 0, round(width, 3), round(self.rows - 1 + self.room_size.imag, 3))


def room_layout(spec: MazeSpec) -> RoomLayout:
    """Lay out as many rooms as the level needs and the page holds, as large as they go."""
    space, wanted = spec.space or _NO_PAGE, questions_wanted(spec)
    columns, rows = spec.size or _grid_for(space, _room_count_for_questions(wanted))
    cell, spare = room_cell_of(space), _times_it_fits(space, columns, rows)
    wider, taller = (min(_MOST_STRETCH, each / min(spare)) for each in spare)
    across, down = wider / (taller * cell.height), 1 / cell.height  # Cells to an em.
    size = complex(across * (cell.width - cell.gap_across), down * (cell.height - cell.gap_down))
    overhang = across * cell.overhang
    if cell.is_round:  # Only the doors stretch, so that the rooms stay circles.
        side = min(size.real, size.imag)
        overhang, size = overhang + (size.real - side) / 2, complex(side, side)
    questions = min(wanted, int(columns * rows / _ROOMS_A_QUESTION))
    pitch, overhang = round(across * cell.width, 3), round(overhang, 3)
    return RoomLayout(columns, rows, questions, pitch, snapped(size), overhang)


class LayoutMerit(NamedTuple):
    """How well a page serves a level, with one shape of cell."""

    type_share: float  # Of the least type size, up to 1.
    rooms: int  # As far as they are wanted.
    has_every_question: bool
    breadth: int  # In rooms, as far as that helps.
    type_size: float  # Times the least.


def layout_merit(space: Space, questions: int) -> LayoutMerit:
    """Rate how well this space, with its shape of cell, holds a way of so many questions."""
    wanted = _room_count_for_questions(questions)
    grid = _grid_for(space, wanted)
    rooms, breadth = min(wanted, math.prod(grid)), min(_AMPLE_ACROSS, *grid)
    is_enough = rooms >= rooms_needed(questions)
    type_size = min(_times_it_fits(space, *grid))
    return LayoutMerit(type_share(space), rooms, is_enough, breadth, type_size)


def rooms_needed(questions: int) -> int:
    """Return the fewest rooms that give a way of so many questions."""
    return math.ceil(questions * _ROOMS_A_QUESTION)


def _room_count_for_questions(questions: int) -> int:
    least = rooms_needed(questions)
    return max(least, min(_MOST_ROOMS, least + _ROOMS_TO_HIDE_IN))


def type_share(space: Space) -> float:
    """Return the share, up to 1, of the least type size at which the smallest grid fits."""
    return min(1, max(min(_times_it_fits(space, *grid)) for grid in _SMALLEST_GRIDS))


def _grid_for(space: Space, needed: int) -> tuple[int, int]:
    """Return the columns and rows for this many rooms, or all that fit if that is fewer."""
    more = _JUST_ABOVE_ONE / type_share(space)
    # The most that fit. The last column and the last row need no gap after them.
    cell = room_cell_of(space)
    columns = int(more * space.columns + (cell.gap_across - 2 * cell.overhang) / cell.width)
    rows = int(more * space.rows + cell.gap_down / cell.height)
    across, down = (range(min(_AMPLE_ACROSS, n), min(n, needed) + 1) for n in (columns, rows))
    enough = [grid for grid in product(across, down) if math.prod(grid) >= needed]
    fewest = min(map(math.prod, enough), default=0)
    choices = (grid for grid in enough if math.prod(grid) <= _SPARE_ROOMS * fewest)
    return max(choices, key=lambda grid: min(_times_it_fits(space, *grid)), default=(columns, rows))


def _times_it_fits(space: Space, columns: int, rows: int) -> tuple[float, float]:
    """Return how many times the space holds such a grid's least width, and its least height."""
    cell = room_cell_of(space)
    across = columns - (cell.gap_across - 2 * cell.overhang) / cell.width
    return space.columns / across, space.rows / (rows - cell.gap_down / cell.height)
