"""What is printed at each gate."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase

from mazeprint.puzzles.order import Order, Puzzle

_LETTERS = [first + second for first in ("", *ascii_uppercase) for second in ascii_uppercase]


@dataclass(frozen=True)
class GateSign:
    label: str
    is_entrance: bool
    badge: int  # The characters that its badge has room for; 0 for no badge.
    picture: str | Path | None = None


def signs_of(puzzle: Puzzle, words: Mapping[str, str]) -> list[GateSign]:
    """For the entrances, then the exits."""
    maze = puzzle.maze
    _, true_exit = maze.true_pair
    return signs_for(puzzle.order, (len(maze.entrances), len(maze.exits)), words, true_exit)


def signs_for(
    order: Order, counts: tuple[int, int], words: Mapping[str, str], true_exit: int = 0
) -> list[GateSign]:
    """Letters for entrances and numbers for exits, or a word where there is only one."""
    entrances = _filled(order.entrance_labels, counts[0], words["start"], _LETTERS)
    if order.question:
        exits = list(order.question.wrong)
        exits.insert(true_exit, order.question.answer)
    else:
        numbers = [str(n + 1) for n in range(2 * counts[1])]
        exits = _filled(order.exit_labels, counts[1], words["finish"], numbers)
    start, finish = order.pictures
    # A quiz's answers must all look alike, or the odd one out would be a hint.
    longest = max(exits, key=len) if order.question else None
    return [GateSign(label, True, _badge(label), start) for label in entrances] + [
        GateSign(label, False, _badge(longest or label), finish) for label in exits
    ]


def _filled(given: Sequence[str | None], count: int, word: str, series: list[str]) -> list[str]:
    unused = (label for label in [word] * (count == 1) + series if label not in given)
    return [label or next(unused) for label in given or [None] * count]


def _badge(label: str) -> int:
    return len(label) if len(label) <= (3 if label.isdecimal() else 2) else 0
