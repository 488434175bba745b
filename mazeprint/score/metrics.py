"""What is measured of a maze, and how its effort becomes a score and a level."""

import math
from typing import NamedTuple

from mazeprint.config.difficulty import LEVELS

FORMULA = 1  # The version of the score, which the report and the lock call `scale`.
PUBLISHED_DECIMALS = 3
BAND = 20  # Points of score to a level.
SPAN_OF_WORDS = BAND * (len(LEVELS) - 1)  # From the middle of beginner to the middle of expert.
_EFFORT_AT_ZERO = 20
_DOUBLINGS_TO_100 = 7  # Of effort, from a score of 0.


class Metrics(NamedTuple):
    """The measurements of one maze. docs/difficulty.md explains them."""

    cells: int
    solution_length: int
    solution_share: float
    decisions: int
    turns: int
    dead_ends: int
    detour: float
    effort: float
    effort_ratio: float
    misdirection: float
    largest_branch: float
    decoy_share: float  # Both are 1 with no false gates.
    decoy_reach: float
    regions: tuple[tuple[float, float], ...] = ()  # Each false gate's share and reach.
    false_gaps: float = 1  # Less where the gaps in a picture's bold lines show the way.
    crossings_passed: float = 1  # Less where the solution passes too few of the maze's crossings.
    reached: int = 0  # The cells that the entrance leads to, or 0 if the solution need cover none.
    rim_stretch: float = 0  # The share of the solution in its longest stretch along the rim.

    @property
    def score(self) -> float:
        """Return the difficulty score that the maze's effort gives, and at least 0."""
        return max(0.0, score_of(self.effort))

    def published(self) -> dict[str, float]:
        """Return the metrics for the report, without any that a locked maze was stored without."""
        values = {name: getattr(self, name) for name in PUBLISHED}
        return {n: round(v, PUBLISHED_DECIMALS) for n, v in values.items() if not math.isnan(v)}


_UNPUBLISHED = "cells", "regions", "false_gaps", "crossings_passed", "reached", "rim_stretch"
# The metrics in the report and the lock, on which a user may set minimums.
PUBLISHED = tuple(name for name in Metrics._fields if name not in _UNPUBLISHED)


def score_of(effort: float) -> float:
    """Return the score for an effort. It goes below 0, so that the smallest mazes differ too."""
    return 100 / _DOUBLINGS_TO_100 * math.log2(effort / _EFFORT_AT_ZERO)


def effort_for_score(score: float) -> float:
    return _EFFORT_AT_ZERO * math.pow(2, score * _DOUBLINGS_TO_100 / 100)


def level_of(score: float) -> str:
    return LEVELS[min(len(LEVELS) - 1, int(score // BAND))]


def share_of_words(score: float) -> float:
    """Return where a score lies from the middle of the easiest level, 0, to the hardest's, 1."""
    return (score - BAND / 2) / SPAN_OF_WORDS


def level_midpoint(level: str) -> float:
    return (LEVELS.index(level) + 0.5) * BAND
