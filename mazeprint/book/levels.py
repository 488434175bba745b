"""Finds a book's scale from the boxes on its pages, and the score at which each maze is aimed."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mazeprint.config.book import Book
from mazeprint.config.difficulty import SizeRamp
from mazeprint.puzzles.puzzle import Order
from mazeprint.puzzles.reach import Reach, area_of, reach, reach_at_size, smallest_area, usual_score
from mazeprint.puzzles.spec import Aim, Difficulty, MazeSpec
from mazeprint.score.metrics import BAND
from mazeprint.score.scale import USUAL_SCALE, Scale
from mazeprint.shapes.shape import RECTANGLE
from mazeprint.support.errors import about

_PLAIN = MazeSpec()
_SMALLEST_REAL_MAZE = 30  # Cells. Fewer are hardly more than a corridor.
_INTO_EXPERT = 2  # Points by which a box must pass expert's edge, for every such maze to get there.
_LEAST_SPAN = 12  # Points. In the smallest boxes, five levels must still be told apart.
_OFF_AN_EDGE = 0.01  # Points, so that a score that is rounded for the report stays in its band.
_LEAST_SHARED_REACH = 2  # Points.


class Levels(NamedTuple):
    """What the five words come to in one book."""

    scale: Scale
    top: float  # The highest score that any of its pages can hold.


def levels_for(orders: Sequence[Order], locked: Scale | None) -> Levels:
    """Return the levels of a book whose orders have their spaces. A lock's scale stands."""
    boxes = {_as_rectangle(order) for order in orders if order.suits_a_scale and order.spec.space}
    if not boxes:
        return Levels(locked or USUAL_SCALE, math.inf)
    highs = [(_highest(replace(_PLAIN, space=box.space)), _highest(box)) for box in boxes]
    if (top := max(plain for plain, _ in highs)) >= USUAL_SCALE.edges[-1] + _INTO_EXPERT:
        return Levels(locked or USUAL_SCALE, top)
    # A book of nothing but tiles or false gates has levels of its own, in which all five occur.
    top = max(map(min, highs))
    low = min(usual_score(_PLAIN, _SMALLEST_REAL_MAZE), top - _LEAST_SPAN)
    return Levels(locked or Scale(round(low, 1), round(top, 1)), top)


def _as_rectangle(order: Order) -> MazeSpec:
    """Return the spec of a maze that fills the order's box, with the section's grid and gates."""
    spec = order.spec
    grid = _PLAIN.grid if order.has_story_shape or spec.shape.is_art else spec.grid
    return replace(spec.at_size(None), shape=RECTANGLE, grid=grid, demands=())


def _highest(spec: MazeSpec) -> float:
    """Return the highest score in a spec's space, or in the least that its maze must have."""
    assert spec.space
    return reach(spec, max(area_of(spec, spec.space.size), smallest_area(spec))).high


def on_scale(order: Order, levels: Levels) -> Order:
    """Return the order with its aim on the book's scale and the level there, if it takes one."""
    if not order.suits_a_scale:
        return order
    if order.is_locked:
        return replace(order, scale=levels.scale)
    aim = _aim(order.spec.difficulty, levels)
    spec = replace(order.spec, difficulty=replace(order.spec.difficulty, aim=aim))
    task = replace(order.task, level=levels.scale.level_of(aim.score))
    return replace(order, spec=spec, task=task, scale=levels.scale)


def _aim(difficulty: Difficulty, levels: Levels) -> Aim:
    """Return a number as it is, or a word's place on the scale. The aim keeps within one band."""
    (scale, top), score, step = levels, difficulty.value, difficulty.step
    expert = USUAL_SCALE.edges[-1]
    if difficulty.is_number:
        pass
    elif scale != USUAL_SCALE:
        # A ramp to expert goes on past the middle of that band, to all that the page can give.
        score = min(scale.high, scale.at(score + difficulty.to_expert * BAND / 2))
        step = scale.at(step) - scale.low
    elif expert < score and expert < top < expert + BAND / 2:  # The page ends within that band.
        share = (top - expert) / (BAND / 2)
        score, step = expert + (score - expert) * share, step * share
    lowest, highest = scale.band_of(score := round(score, 6))
    return Aim.at(score, step).within(lowest + _OFF_AN_EDGE, highest - _OFF_AN_EDGE)


def with_shared_reach(orders: Sequence[Order], book: Book) -> list[Order]:
    """Aim each ramp of words with a size at the scores that all of its shapes can give."""
    ramps = defaultdict[int, list[Order]](list)
    for order in orders:
        if _is_on_a_sized_ramp(order, book):
            ramps[order.section].append(order)
    aimed = {}
    for index, ramp in ramps.items():
        specs = {order.spec.at_size(order.spec.size) for order in ramp}
        if len(specs) == 1 or all(order.is_locked for order in ramp):
            continue
        with book.reporting_refusals(index), about(("sections", index, "shape")):
            lows, highs = zip(*map(_reach_at_its_size, specs), strict=True)
        if min(highs) - max(lows) > _LEAST_SHARED_REACH:
            for order in ramp:
                own = order.spec.difficulty
                difficulty = replace(own, aim=own.aim_between(max(lows), min(highs)))
                aimed[order.number] = replace(
                    order, spec=replace(order.spec, difficulty=difficulty)
                )
    return [aimed.get(order.number, order) for order in orders]


def _is_on_a_sized_ramp(order: Order, book: Book) -> bool:
    """Whether the maze is on a ramp of words whose mazes all have one size, or fill the page."""
    spec, has_one_size = (
        order.spec,
        not isinstance(book.config.sections[order.section].size, SizeRamp),
    )
    is_sized = spec.size or (spec.fills and spec.space)
    is_for_the_search = not spec.maker or all(kind.is_on_the_scale for kind in order.kinds)
    is_on_a_ramp = spec.difficulty.step and not spec.difficulty.is_number
    return bool(has_one_size and is_sized and is_for_the_search and is_on_a_ramp)


def _reach_at_its_size(spec: MazeSpec) -> Reach:
    size = spec.size or (spec.space and spec.space.size)
    assert size
    return reach_at_size(spec, size).surely()
