"""How hard one maze should be: what the config says, and the score that this comes to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mazeprint.config.difficulty import LEVELS
from mazeprint.score.metrics import (
    SPAN_OF_WORDS,
    level_midpoint,
    level_of,
    share_of_words,
)

_TOLERANCE = 0.5  # Points of score.
_SHARE_OF_A_STEP = 0.45  # Under a half, so that a ramp never dips.


class Aim(NamedTuple):
    """The score that a maze should have, and the scores that are near enough."""

    score: float
    lowest: float
    highest: float

    @classmethod
    def at(cls, score: float, step: float = 0) -> "Aim":
        """Return the aim at a score, on a ramp that rises by `step` from maze to maze if given."""
        # Mazes that score 0 are few and tiny: to be exact about them would only repeat them.
        slack = min(_TOLERANCE, _SHARE_OF_A_STEP * step) if step else max(_TOLERANCE, -score / 2)
        return cls(score, score - slack, score + slack)

    def within(self, lowest: float, highest: float) -> "Aim":
        """Return this aim, with only scores between these two counted as near enough."""
        return Aim(self.score, max(self.lowest, lowest), min(self.highest, highest))


@dataclass(frozen=True)
class Difficulty:
    """How hard one maze should be."""

    value: float  # A score; for a word, the middle of its band on the usual scale.
    is_number: bool
    step: float = 0  # On a ramp: the rise from maze to maze.
    is_open: bool = False  # Any score will do, and its level is printed. The value is a guess.
    ramp: "OnRamp | None" = None
    nudge: float = 0  # The part of the value that nudges have added.
    aim: Aim | None = None  # What the value comes to in this book. None leaves it to the search.

    @property
    def score(self) -> float:
        """Return the score that the maze is likely to have, if it is free to choose its size."""
        return self.aim.score if self.aim else self.value

    def aim_between(self, low: float, high: float) -> Aim:
        """Return the aim for a word, if beginner stands for one score and expert for another."""
        score = low + share_of_words(self.value) * (high - low)
        return Aim.at(score, self.step * (high - low) / SPAN_OF_WORDS)

    def among(self, by_level: Sequence[float]) -> float:
        """Return the value for this difficulty, given one for each level from beginner up."""
        return float(np.interp(self.value, list(map(level_midpoint, LEVELS)), by_level))

    @property
    def level(self) -> str:
        """Return the word for this difficulty, such as "easy"."""
        return level_of(self.value)


class OnRamp(NamedTuple):
    """Where a maze stands on a ramp. A book's scale may move each end that is a word."""

    first: Difficulty
    last: Difficulty
    share: float  # Of the way from the first to the last.
    steps: int


MEDIUM = Difficulty(level_midpoint("medium"), is_number=False)
OPEN = Difficulty(level_midpoint("expert"), is_number=False, is_open=True)
