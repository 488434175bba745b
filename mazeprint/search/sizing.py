"""What scores a size can give, and what size a score needs. Both are found by trial."""

from functools import lru_cache
from statistics import median
from typing import NamedTuple

from mazeprint.config.values import Size
from mazeprint.grids.catalogue import workable_size
from mazeprint.maze.gates import gates_fit
from mazeprint.puzzles.order import Kind
from mazeprint.score.metrics import effort_of, score_of
from mazeprint.search.attempts import Search, attempts_for, gate_counts, grid_of
from mazeprint.search.candidate import ANY_SCORE, Target
from mazeprint.shapes.outline import least_area, size_for
from mazeprint.support.errors import Refusal

_STEPS_DOWN, _STEPS_UP = 110, 220  # Far fewer than a search has, so that it can always get there.
_TRIAL_AREA = 300
_LARGEST_TRIAL = 12_000  # Cells. Beyond this, a smaller trial is scaled up.
_COMFORT = 0.86  # Where in its size's reach a target is put: high enough to be a good puzzle.
_LEAST_AREA_A_GATE = 11


class ScoreRange(NamedTuple):
    low: float
    high: float

    def at(self, share: float) -> float:
        return self.low + share * (self.high - self.low)


@lru_cache(maxsize=256)
def score_range(kind: Kind, size: Size | None) -> ScoreRange | None:
    """None if no maze of this size was found that meets the floors."""
    grid = grid_of(kind, size)
    if size and len(grid.centres) > _LARGEST_TRIAL:
        smaller = size_with_area(kind, _LARGEST_TRIAL / 4)
        ratio = len(grid.centres) / len(grid_of(kind, smaller).centres)
        reach = score_range(kind.unconstrained(), smaller) if ratio > 1 else None
        if reach:
            return ScoreRange(*(score_of(effort_of(end) * ratio) for end in reach))
    samples = (
        3
        if sum(gate_counts(kind)) > 2 or len(grid.centres) < 150
        else 1 + (len(grid.centres) < 1000)
    )
    lows, highs = [], []
    for sample in range(samples):
        search = Search(kind, f"reach {sample}")
        easy = search.run(grid, ANY_SCORE, attempts_for(kind, grid))
        if easy is None or easy.shortfalls:
            break
        hard = easy.copy()
        easy.swap_toward(Target(-100, 0), _STEPS_DOWN, search.rng)
        hard.swap_toward(Target(300, 0), _STEPS_UP, search.rng)
        lows.append(score_of(easy.metrics.effort))
        highs.append(score_of(hard.metrics.effort))
    return ScoreRange(median(lows), median(highs)) if lows else None


def area_for(kind: Kind, score: float) -> float:
    """Effort grows in step with area, so one trial size gives all the others."""
    plain = kind.unconstrained()
    area: float = max(_TRIAL_AREA, 40 * sum(gate_counts(kind))) * kind.grid_type.pitch
    for _ in range(2):
        size = size_with_area(plain, area)
        if reach := score_range(plain, size):
            return (
                len(grid_of(plain, size).centres) * effort_of(score) / effort_of(reach.at(_COMFORT))
            )
        area *= 2.5
    raise Refusal(
        "shape",
        f"no good maze was found in {kind.shape} with these gates. Use fewer, or set no places.",
    )


def size_with_area(kind: Kind, area: float) -> Size:
    """The size with about this many cells, or the least that holds the shape and its gates."""
    least = max(_LEAST_AREA_A_GATE * sum(gate_counts(kind)), least_area(kind.shape))
    area = max(area, least * kind.grid_type.pitch)
    for _ in range(12):
        size = workable_size(kind.shape, kind.grid, rough_size(kind, area), kind.needs)
        if gates_fit(grid_of(kind, size), sum(gate_counts(kind))):
            break
        area *= 1.4
    return size


def rough_size(kind: Kind, area: float) -> Size:
    return Size(*(side + kind.grid_type.border for side in size_for(kind.shape, area)))
