"""What a maze with no size aims at, when its page may hold less than its difficulty needs."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from mazeprint.config.values import Size
from mazeprint.grids.cut import TooThin
from mazeprint.puzzles.spec import Difficulty, MazeSpec
from mazeprint.score.levels import SPAN_OF_WORDS, share_of_words
from mazeprint.score.metrics import effort_of
from mazeprint.search.candidate import Target
from mazeprint.search.sizing import (
    ScoreRange,
    area_for,
    likely_range,
    rough_size,
    score_range,
    size_with_area,
    smallest_area,
)
from mazeprint.shapes.outline import area_at
from mazeprint.support.errors import Refusal

_SAFELY_ABOVE = 5  # Points of score by which `likely_range` may be out.
_THINNEST = 0.6  # Of a shape's smallest area. A template's corridor is kept down to this.
_FEWEST_CELLS = 24  # Fewer are hardly more than a corridor.
_GROWTH, _MOST_GROWTHS = 1.25, 4
_A_LITTLE_BEYOND = 2.5  # Times the cells, so that corridors keep nearly two thirds of their width.
_NEAR_THE_BOTTOM = 0.1  # Of a range.
_HELD_BACK_BY = 4  # A ramp keeps to what all but the weakest one in this many shapes can give.


class Aim(NamedTuple):
    target: Target
    area: float  # The cells to start with.
    largest: Size | None = None  # Only a floor that is missed may take the size beyond this.


def aims_in_turn(spec: MazeSpec) -> Iterator[Aim]:
    """For as long as no maze is found: within the page, a little beyond it, and without it."""
    yield (aim := _aim_on_page(spec))
    free = _free_aim(spec)
    if aim.largest and size_within(spec, free.area, aim.largest) == aim.largest:
        area = _area(spec, aim.largest) * _A_LITTLE_BEYOND
        if area < free.area and not spec.difficulty.is_number:
            yield Aim(Target(aim.target.score, math.inf), area)
        yield free


def _free_aim(spec: MazeSpec) -> Aim:
    """As if the page had no end."""
    target = Target(spec.difficulty.value, spec.difficulty.tolerance())
    return Aim(target, area_for(spec, target.score))


def _aim_on_page(spec: MazeSpec) -> Aim:
    free, difficulty = _free_aim(spec), spec.difficulty
    if spec.space is None:
        return free
    peers = [peer for peer in difficulty.peers if peer.space] or [spec]
    if all(_has_room_for(each, difficulty) for each in (spec, *peers)):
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
        area = _area(spec, largest) * effort_of(target.score) / effort_of(own.at(_NEAR_THE_BOTTOM))
    return Aim(Target(min(target.score, own.high), target.tolerance), area, largest)


def word_target(difficulty: Difficulty, scores: ScoreRange) -> Target:
    """The five words span these scores."""
    score = scores.at(share_of_words(difficulty.value))
    tolerance = difficulty.tolerance((scores.high - scores.low) / SPAN_OF_WORDS)
    if not difficulty.step:
        # Mazes that score 0 are few and tiny: to be exact about them would only repeat them.
        tolerance = max(tolerance, -score / 2)
    return Target(score, max(tolerance, 0))


def largest_size(spec: MazeSpec) -> Size:
    """All that the room holds; or if no maze works there, the least size at which one does."""
    return _largest_size(spec.without_minimums().for_trial(None))


def size_within(spec: MazeSpec, area: float, largest: Size | None) -> Size:
    """About this many cells, but no larger than `largest`."""
    if largest and area >= _area(spec, largest):
        return largest
    size = size_with_area(spec, area)
    if largest and _area(spec, size) > _area(spec, largest):
        return largest
    return Size(*map(min, size, largest)) if largest else size


@lru_cache(maxsize=256)
def _largest_size(spec: MazeSpec) -> Size:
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
    try:
        return score_range(spec, size) is not None
    except (TooThin, Refusal):  # The second, for gates that do not fit.
        return False


def _has_room_for(spec: MazeSpec, difficulty: Difficulty) -> bool:
    """Whether the page is plainly no limit. This spares a slow trial at its full size."""
    assert spec.space
    area = _area(spec, spec.space.size)
    if area < max(smallest_area(spec), area_for(spec, difficulty.value)):
        return False
    score = likely_range(spec, area).at(share_of_words(difficulty.value))
    return difficulty.is_number or score > difficulty.value + _SAFELY_ABOVE


def _page_range(spec: MazeSpec) -> ScoreRange | None:
    return score_range(spec.without_minimums(), largest_size(spec))


def _common_range(ranges: list[ScoreRange]) -> ScoreRange:
    """A ramp over several shapes rises only if all keep to the same scores."""
    rank = (len(ranges) - 1) // _HELD_BACK_BY
    return ScoreRange(*(sorted(ends)[rank] for ends in zip(*ranges, strict=True)))


def _area(spec: MazeSpec, size: Size) -> float:
    border = spec.grid_type.border
    return area_at(spec.shape, Size(*(max(1, side - border) for side in size)))
