"""Finds by trial what scores a size can give, and what size a score needs within its page."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from statistics import median
from typing import NamedTuple

from mazeprint.config.values import Size
from mazeprint.grids.catalogue import workable_size
from mazeprint.grids.grid import Grid, TooThin
from mazeprint.maze.gates import gates_fit
from mazeprint.puzzles.spec import Difficulty, MazeSpec
from mazeprint.score.metrics import SPAN_OF_WORDS, effort_for_score, score_of, share_of_words
from mazeprint.search.attempts import Search, attempts_for, grid_of
from mazeprint.search.candidate import ANY_SCORE, Target
from mazeprint.shapes.art.fields import no_space_error
from mazeprint.shapes.outline import area_at_size, least_area, size_for
from mazeprint.support.cache import cached
from mazeprint.support.errors import Refusal, Remedy

# Trials. Areas are in cells.
_TRIAL_SEED = "reach"  # The same for every book. Another word would change unlocked mazes.
_SWAPS_DOWN = 110  # These two are far fewer than a search has, so that it can always get there.
_SWAPS_UP = 220
_EASIEST = Target(-100, 0)  # These two are beyond any maze.
_HARDEST = Target(300, 0)
_SMALL = 150  # The smaller the mazes, the more their scores scatter.
_LARGE = 1000
_LARGEST_TRIAL = 12_000  # Past this area...
_STAND_IN_TRIAL = 3000  # ...a trial of this area is scaled up.
_TRIAL_AREA = 300
_TRIAL_AREA_A_GATE = 40
_SECOND_TRIAL_GROWTH = 2.5
_MOST_SIDE_BY_SIDE = 3  # False routes.
_COMFORT = 0.86  # Where in its size's range a target is put: high enough to be a good puzzle.
_LEAST_AREA_A_GATE = 11
_GROWTH_FOR_GATES = 1.4  # Times the area.
_MOST_GROWTHS_FOR_GATES = 12
# The page.
_SAFELY_ABOVE = 5  # Points of score by which a range scaled from a small trial may be out.
_THINNEST = 0.6  # Of a shape's smallest area. A template's corridor is kept down to this.
_FEWEST_CELLS = 24  # Fewer are hardly more than a corridor.
_GROWTH = 1.25  # Times the area.
_MOST_GROWTHS = 4
_A_LITTLE_BEYOND = 2.5  # Times the cells, so that corridors keep nearly two thirds of their width.
_NEAR_THE_BOTTOM = 0.1  # Of a range.
_HELD_BACK_BY = 4  # A ramp keeps to what all but the weakest one in this many shapes can give.


class ScoreRange(NamedTuple):
    low: float
    high: float

    def interpolate(self, share: float) -> float:
        return self.low + share * (self.high - self.low)

    def scaled(self, ratio: float) -> "ScoreRange":
        """Return the range that a maze with `ratio` times the cells would have."""
        return ScoreRange(*(score_of(effort_for_score(end) * ratio) for end in self))


def score_range(spec: MazeSpec, size: Size | None) -> ScoreRange | None:
    """Return the lowest and highest scores at this size, or None if no maze meets the floors."""
    return _tried_range(spec.for_trial(size))


@lru_cache(maxsize=256)
@cached(ScoreRange)
def _tried_range(spec: MazeSpec) -> ScoreRange | None:
    """Find a spec's range of scores, by swapping a few trial mazes toward both extremes."""
    grid = grid_of(spec, spec.size)
    cells = len(grid.centres)
    if spec.size and cells > _LARGEST_TRIAL:
        smaller = size_with_area(spec, _STAND_IN_TRIAL)
        ratio = cells / len(grid_of(spec, smaller).centres)
        if ratio > 1 and (scores := score_range(spec.without_minimums(), smaller)):
            return scores.scaled(ratio)
    lows, highs = [], []
    for sample in range(_sample_count(sum(spec.gate_counts), cells)):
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


def _sample_count(gates: int, cells: int) -> int:
    """Return how many trial mazes to make: more if they are small or have several gates."""
    if gates > 2 or cells < _SMALL:
        return 3
    return 2 if cells < _LARGE else 1


def area_for(spec: MazeSpec, score: float) -> float:
    """Return the cells that this score needs. Effort grows with area, so one trial tells."""
    cells, scores = _first_trial(spec)
    return cells * effort_for_score(score) / effort_for_score(scores.interpolate(_COMFORT))


def _first_trial(spec: MazeSpec) -> tuple[int, ScoreRange]:
    """Return the cell count and the range of scores of a small maze with these settings."""
    free = spec.without_minimums()
    gates = sum(spec.gate_counts)
    # In a thin shape, false routes need space beside the true one.
    for_false_routes = least_area(spec.shape) * min(gates - 2, _MOST_SIDE_BY_SIDE)
    first = max(_TRIAL_AREA, _TRIAL_AREA_A_GATE * gates, for_false_routes) * spec.grid_type.pitch
    for area in first, first * _SECOND_TRIAL_GROWTH:
        size = size_with_area(free, area)
        if scores := score_range(free, size):
            return cells_in(grid_of(free, size), spec), scores
    if spec.shape.is_art and gates == 2 and not spec.has_center_gate:
        raise no_space_error(spec.shape)
    message = f"no good maze was found in {spec.shape} with these gates."
    raise Refusal("shape", message, Remedy.FEWER_GATES, Remedy.PLAINER_MAZE)


def cells_in(grid: Grid, spec: MazeSpec) -> int:
    """Count a grid's cells as sizes do, for which a picture's details take up cells too."""
    return round(grid.silhouette.area) if spec.shape.is_art else len(grid.centres)


def smallest_area(spec: MazeSpec) -> float:
    """Return the fewest cells that the spec's shape and its gates need."""
    least = max(_LEAST_AREA_A_GATE * sum(spec.gate_counts), least_area(spec.shape))
    return least * spec.grid_type.pitch


def size_with_area(spec: MazeSpec, area: float) -> Size:
    """Return the size with about this many cells, or the least that holds the shape and gates."""
    gates, area = sum(spec.gate_counts), max(area, smallest_area(spec))
    for _ in range(_MOST_GROWTHS_FOR_GATES):
        size = workable_size(spec.shape, spec.grid, rough_size(spec, area), spec.grid_needs)
        if gates_fit(grid_of(spec, size), gates):
            break
        area *= _GROWTH_FOR_GATES
    return size


def rough_size(spec: MazeSpec, area: float) -> Size:
    """Return the size with about this many cells, judged by the outline with no grid cut."""
    size = size_for(spec.shape, area, spec.proportions)
    return Size(*(side + spec.grid_type.border for side in size))


class Aim(NamedTuple):
    """A score to search for, and the sizes at which to try."""

    target: Target
    area: float  # The cells to start with.
    largest: Size | None = None  # Only a floor that is missed may take the size beyond this.


def aims_in_turn(spec: MazeSpec) -> Iterator[Aim]:
    """Yield what to aim at until a maze is found: within the page, just beyond, and without it."""
    yield (aim := _aim_on_page(spec))
    free = _free_aim(spec)
    if aim.largest and size_for_area_up_to(spec, free.area, aim.largest) == aim.largest:
        area = _area(spec, aim.largest) * _A_LITTLE_BEYOND
        if area < free.area and not spec.difficulty.is_number:
            yield Aim(Target(aim.target.score, math.inf), area)
        yield free


def _free_aim(spec: MazeSpec) -> Aim:
    """Return the score and the area that the difficulty asks for, as if the page had no end."""
    target = Target(spec.difficulty.value, spec.difficulty.tolerance())
    return Aim(target, area_for(spec, target.score))


def _aim_on_page(spec: MazeSpec) -> Aim:
    """Return the aim within the page, with a level's score lowered to what the page can give."""
    free, difficulty = _free_aim(spec), spec.difficulty
    if spec.space is None:
        return free
    peers = [peer for peer in difficulty.peers if peer.space] or [spec]
    if all(_has_space_for(each, difficulty) for each in (spec, *peers)):
        return free._replace(largest=spec.space.size)
    largest, own = largest_size(spec), _page_range(spec)
    if own is None or (difficulty.is_number and difficulty.value > own.high + _SAFELY_ABOVE):
        return free
    if difficulty.is_number:
        return free._replace(largest=largest)
    words = _common_range([scores for peer in peers if (scores := _page_range(peer))] or [own])
    if (target := word_target(difficulty, words)).score >= difficulty.value:
        target = free.target
    area = free.area
    if target.score < own.low:
        # It holds more than its peers. It gives up no more cells than it must, to look like them.
        low_effort = effort_for_score(own.interpolate(_NEAR_THE_BOTTOM))
        area = _area(spec, largest) * effort_for_score(target.score) / low_effort
    return Aim(Target(min(target.score, own.high), target.tolerance), area, largest)


def word_target(difficulty: Difficulty, scores: ScoreRange) -> Target:
    """Return the target for a difficulty given as a level, if the five levels span these scores."""
    score = scores.interpolate(share_of_words(difficulty.value))
    tolerance = difficulty.tolerance((scores.high - scores.low) / SPAN_OF_WORDS)
    if not difficulty.step:
        # Mazes that score 0 are few and tiny: to be exact about them would only repeat them.
        tolerance = max(tolerance, -score / 2)
    return Target(score, max(tolerance, 0))


def largest_size(spec: MazeSpec) -> Size:
    """Return the size that fills the maze's space, or if that is too small the least that works."""
    return _largest_size(spec.without_minimums().for_trial(None))


def size_for_area_up_to(spec: MazeSpec, area: float, largest: Size | None) -> Size:
    if largest and area >= _area(spec, largest):
        return largest
    size = size_with_area(spec, area)
    if largest and _area(spec, size) > _area(spec, largest):
        return largest
    return Size(*map(min, size, largest)) if largest else size


@lru_cache(maxsize=256)
def _largest_size(spec: MazeSpec) -> Size:
    """Return the size that fills a trial spec's space, grown if need be until it holds a maze."""
    assert spec.space
    size, thinnest = spec.space.size, smallest_area(spec)
    # Thin letters leave no choice of way, and are hard to read. Art's least area is firm.
    if spec.shape.form != "text" and not spec.shape.is_art:
        thinnest = max(_THINNEST * thinnest, _FEWEST_CELLS * spec.grid_type.pitch)
    if spec.space.is_firm and _holds_a_maze(spec, size):
        return size
    if _area(spec, size) < thinnest:
        size = rough_size(spec, thinnest)
    area = _area(spec, size)
    for _ in range(_MOST_GROWTHS):
        if _holds_a_maze(spec, size):
            return size
        area *= _GROWTH
        size = rough_size(spec, area)
    return size_with_area(spec, area)


def _holds_a_maze(spec: MazeSpec, size: Size) -> bool:
    """Whether a trial at this size finds a maze that meets the floors."""
    try:
        return score_range(spec, size) is not None
    except (TooThin, Refusal):  # The second, for gates that do not fit.
        return False


def _has_space_for(spec: MazeSpec, difficulty: Difficulty) -> bool:
    """Whether the page plainly holds this difficulty. That spares a slow trial at its full size."""
    assert spec.space
    area = _area(spec, spec.space.size)
    if area < max(smallest_area(spec), area_for(spec, difficulty.value)):
        return False
    cells, scores = _first_trial(spec)
    score = scores.scaled(area / cells).interpolate(share_of_words(difficulty.value))
    return difficulty.is_number or score > difficulty.value + _SAFELY_ABOVE


def _page_range(spec: MazeSpec) -> ScoreRange | None:
    """Return the range of scores that the spec's maze can have when it fills its space."""
    return score_range(spec.without_minimums(), largest_size(spec))


def _common_range(ranges: list[ScoreRange]) -> ScoreRange:
    """Return the scores that most of these ranges reach, so that a ramp over shapes can rise."""
    rank = (len(ranges) - 1) // _HELD_BACK_BY
    return ScoreRange(*(sorted(ends)[rank] for ends in zip(*ranges, strict=True)))


def _area(spec: MazeSpec, size: Size) -> float:
    """Return the cells that the spec's shape covers at this size, without the grid's border."""
    border = spec.grid_type.border
    return area_at_size(spec.shape, Size(*(max(1, side - border) for side in size)))
