"""Words for scores."""

from mazeprint.config.difficulty import LEVELS

BAND = 20  # Points of score to a level.
SPAN_OF_WORDS = BAND * (len(LEVELS) - 1)  # From the middle of beginner to the middle of expert.


def level_of(score: float) -> str:
    return LEVELS[min(len(LEVELS) - 1, int(score // BAND))]


def score_with_level(score: float) -> str:
    """Such as "79 (hard)". It is never rounded up into the next level."""
    whole = round(score) if level_of(round(score)) == level_of(score) else int(score)
    return f"{whole} ({level_of(score)})"


def share_of_words(score: float) -> float:
    """0 in the middle of the easiest level, and 1 in the middle of the hardest."""
    return (score - BAND / 2) / SPAN_OF_WORDS


def middle_of(level: str) -> float:
    return (LEVELS.index(level) + 0.5) * BAND
