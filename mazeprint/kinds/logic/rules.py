"""The rules of the three logic mazes, as they are stored."""

from dataclasses import dataclass
from typing import Literal, get_args

from mazeprint.kinds.rules.stored import Rule

Sign = Literal["circle", "triangle", "square"]
SIGNS: tuple[Sign, ...] = get_args(Sign)


@dataclass(frozen=True)
class Jumps(Rule):
    """The number on each square. The finish has 0."""

    key = "jumps"
    is_bare = True

    numbers: tuple[int, ...]


@dataclass(frozen=True)
class NoLeftTurn(Rule):
    """The streets are all there is to it."""

    key = "no_left_turn"
    is_bare = True

    holds: Literal[True] = True


@dataclass(frozen=True)
class SignSequence(Rule):
    """The order in which signs must be passed, and the sign on each passage."""

    key = "sequence"

    order: tuple[Sign, ...]
    signs: tuple[Sign, ...]
