"""Words for scores."""

from mazeprint.config.difficulty import LEVELS

BAND = 20


def level_of(score: float) -> str:
    return LEVELS[min(len(LEVELS) - 1, int(score // BAND))]


def middle_of(level: str) -> float:
    return (LEVELS.index(level) + 0.5) * BAND
