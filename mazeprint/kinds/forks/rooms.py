"""The rooms of a `forks` sheet, as a finished maze holds them and a lock stores them."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from pydantic import BaseModel

from mazeprint.kinds.lessons.lesson import Asked
from mazeprint.maze.finished import Extra, adapter_for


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
