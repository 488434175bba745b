"""The rooms of a `forks` sheet, as a finished maze holds them."""

from typing import NamedTuple

UNKNOWN = "?"


class Asked(NamedTuple):
    """A written question; or a sum, in no language, with UNKNOWN as one of its three terms."""

    text: str = ""
    operation: str = ""
    terms: tuple[str, ...] = ()


class AnswerDoor(NamedTuple):
    """It leads one way only."""

    answer: str
    to: int  # The next room's cell.


class Fork(NamedTuple):
    """One room."""

    asked: Asked
    answer: str
    doors: tuple[AnswerDoor, ...]
