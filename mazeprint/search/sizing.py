"""What scores a size can give, and what size a score needs. Both are found by trial."""

from dataclasses import replace
from functools import lru_cache
from statistics import median
from typing import NamedTuple

from mazeprint.config.values import Size
from mazeprint.grids.catalogue import workable_size
from mazeprint.grids.grid import Grid
from mazeprint.maze.gates import gates_fit
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.score.metrics import effort_of, score_of
from mazeprint.search.attempts import Search, attempts_for, grid_of
from mazeprint.search.candidate import ANY_SCORE, Target
from mazeprint.shapes.art.source import no_room
from mazeprint.shapes.outline import least_area, size_for
from mazeprint.support.cached import cached
from mazeprint.support.errors import Refusal, Remedy

_TRIAL_SEED = "reach"  # The same for every book. Another word would change unlocked mazes.
_EASIEST, _HARDEST = Target(-100, 0), Target(300, 0)  # Beyond any maze.
_SWAPS_DOWN, _SWAPS_UP = 110, 220  # Far fewer than a search has, so that it can always get there.
_SMALL, _LARGE = 150, 1000  # Cells. The smaller the mazes, the more their scores scatter.
_LARGEST_TRIAL, _STAND_IN_TRIAL = 12_000, 3000  # Cells. Past the first, the second is scaled up.
_TRIAL_AREA, _TRIAL_AREA_A_GATE, _SECOND_TRIAL_GROWTH = 300, 40, 2.5
_MOST_LANES = 3
_COMFORT = 0.86  # Where in its size's range a target is put: high enough to be a good puzzle.
_LEAST_AREA_A_GATE = 11
_GROWTH_FOR_GATES, _MOST_GROWTHS = 1.4, 12


class ScoreRange(NamedTuple):
    low: float
    high: float

    def at(self, share: float) -> float:
        return self.low + share * (self.high - self.low)

    def scaled(self, ratio: float) -> "ScoreRange":
        """For this many times the cells."""
        return ScoreRange(*(score_of(effort_of(end) * ratio) for end in self))


def score_range(spec: MazeSpec, size: Size | None) -> ScoreRange | None:
    """None if no maze of this size was found that meets the floors."""
    return _tried_range(spec.for_trial(size))


@lru_cache(maxsize=256)
@cached(ScoreRange)
def _tried_range(spec: MazeSpec) -> ScoreRange | None:
    grid = grid_of(spec, spec.size)
    cells = len(grid.centres)
    if spec.size and cells > _LARGEST_TRIAL:
        smaller = size_with_area(spec, _STAND_IN_TRIAL)
        ratio = cells / len(grid_of(spec, smaller).centres)
        if ratio > 1 and (scores := score_range(spec.without_minimums(), smaller)):
            return scores.scaled(ratio)
    lows, highs = [], []
    for sample in range(_samples(sum(spec.gate_counts), cells)):
        search = Search(replace(spec, seed=f"{_TRIAL_SEED} {sample}"))
        easy = search.run(grid, ANY_SCORE, attempts_for(spec, grid))
        if easy is None or easy.shortfalls:
            break
        hard = easy.copy()
        easy.swap_toward(_EASIEST, _SWAPS_DOWN, search.rng)
        hard.swap_toward(_HARDEST, _SWAPS_UP, search.rng)
        lows.append(score_of(easy.metrics.effort))
        highs.append(score_of(hard.metrics.effort))
    return ScoreRange(median(lows), median(highs)) if lows else None


def _samples(gates: int, cells: int) -> int:
    if gates > 2 or cells < _SMALL:
        return 3
    return 2 if cells < _LARGE else 1


def area_for(spec: MazeSpec, score: float) -> float:
    """The cells that this score needs. Effort grows in step with area, so one trial tells."""
    cells, scores = _first_trial(spec)
    return cells * effort_of(score) / effort_of(scores.at(_COMFORT))


def likely_range(spec: MazeSpec, area: float) -> ScoreRange:
    """What this many cells would give, with no trial at that size."""
    cells, scores = _first_trial(spec)
    return scores.scaled(area / cells)


def _first_trial(spec: MazeSpec) -> tuple[int, ScoreRange]:
    """The cells of a small maze of these settings, and its scores."""
    free = spec.without_minimums()
    gates = sum(spec.gate_counts)
    # In a thin shape, false ways need lanes beside the true one.
    for_lanes = least_area(spec.shape) * min(gates - 2, _MOST_LANES)
    first = max(_TRIAL_AREA, _TRIAL_AREA_A_GATE * gates, for_lanes) * spec.grid_type.pitch
    for area in first, first * _SECOND_TRIAL_GROWTH:
        size = size_with_area(free, area)
        if scores := score_range(free, size):
            return cells_in(grid_of(free, size), spec), scores
    if spec.shape.is_art and gates == 2 and not spec.has_center_gate:
        raise no_room(spec.shape)
    message = f"no good maze was found in {spec.shape} with these gates."
    raise Refusal("shape", message, Remedy.FEWER_GATES, Remedy.PLAINER_MAZE)


def cells_in(grid: Grid, spec: MazeSpec) -> int:
    """As sizes count them: a picture's details take the room of cells too."""
    return round(grid.silhouette.area) if spec.shape.is_art else len(grid.centres)


def smallest_area(spec: MazeSpec) -> float:
    """The cells that the shape and its gates need."""
    least = max(_LEAST_AREA_A_GATE * sum(spec.gate_counts), least_area(spec.shape))
    return least * spec.grid_type.pitch


def size_with_area(spec: MazeSpec, area: float) -> Size:
    """The size with about this many cells, or the least that holds the shape and its gates."""
    gates, area = sum(spec.gate_counts), max(area, smallest_area(spec))
    for _ in range(_MOST_GROWTHS):
        size = workable_size(spec.shape, spec.grid, rough_size(spec, area), spec.grid_needs)
        if gates_fit(grid_of(spec, size), gates):
            break
        area *= _GROWTH_FOR_GATES
    return size


def rough_size(spec: MazeSpec, area: float) -> Size:
    """By the outline alone, with no grid cut."""
    size = size_for(spec.shape, area, spec.proportions)
    return Size(*(side + spec.grid_type.border for side in size))
