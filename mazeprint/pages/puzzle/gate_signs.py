"""What stands at each gate: a label, perhaps in a badge, and perhaps a picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mazeprint.puzzles.puzzle import Order, Puzzle

_BADGE_DIGITS, _BADGE_LETTERS = 3, 2  # The most that a badge holds.


@dataclass(frozen=True)
class GateSign:
    label: str
    is_entrance: bool
    badge: int  # The characters that its badge has room for; 0 for no badge.
    picture: str | Path | None = None


def signs_of(puzzle: Puzzle) -> list[GateSign]:
    """For the entrances, then the exits."""
    return _signs(puzzle.order, puzzle.marks.exit_labels)


def planned_signs(order: Order) -> list[GateSign]:
    """Before the maze is made, so the exits' labels may yet change places."""
    return _signs(order, order.task.exit_labels)


def _signs(order: Order, exits: Sequence[str]) -> list[GateSign]:
    task, (start, finish) = order.task, order.pictures
    signs = [GateSign(label, True, _badge(label), start) for label in task.entrance_labels]
    for label in exits:
        sized_for = max(exits, key=len) if task.exits_are_answers else label
        signs.append(GateSign(label, False, _badge(sized_for), finish))
    return signs


def _badge(label: str) -> int:
    most = _BADGE_DIGITS if label.isdecimal() else _BADGE_LETTERS
    return len(label) if len(label) <= most else 0
