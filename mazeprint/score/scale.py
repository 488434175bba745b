"""A book's scale: the five bands of scores that its printed levels stand for."""

from typing import NamedTuple

from mazeprint.config.difficulty import LEVELS
from mazeprint.score.metrics import BAND

_TOP = BAND * len(LEVELS)


class Scale(NamedTuple):
    """Five equal bands between two scores. The first and the last have no outer end."""

    low: float
    high: float

    def at(self, value: float) -> float:
        """Return the score that lies on this scale where `value` lies on the usual one."""
        return self.low + value / _TOP * (self.high - self.low)

    @property
    def edges(self) -> list[float]:
        """Return the score at which each level but the first begins."""
        return [self.at(BAND * rank) for rank in range(1, len(LEVELS))]

    def level_of(self, score: float) -> str:
        """Return the level in whose band a score falls. The score may be below 0."""
        return LEVELS[sum(edge <= score for edge in self.edges)]

    def with_level(self, score: float) -> str:
        """Return a score as text, such as "79 (hard)". It is never rounded into another level."""
        level = self.level_of(score)
        whole = round(score) if self.level_of(round(score)) == level else int(score)
        return f"{max(0, whole)} ({level})"

    def band_of(self, score: float) -> tuple[float, float]:
        """Return the two ends of the band that a score falls in."""
        ends, rank = [-float("inf"), *self.edges, float("inf")], LEVELS.index(self.level_of(score))
        return ends[rank], ends[rank + 1]


USUAL_SCALE = Scale(0.0, float(_TOP))
