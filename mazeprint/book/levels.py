"""Finds a book's scale from the boxes on its pages, and the score at which each maze is aimed."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mazeprint.config.book import Book
from mazeprint.config.difficulty import LEVELS, SizeRamp
from mazeprint.puzzles.difficulty import Aim, Difficulty
from mazeprint.puzzles.puzzle import Order
from mazeprint.puzzles.reach import Reach, area_of, reach, reach_at_size, smallest_area, usual_score
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.score.metrics import level_midpoint
from mazeprint.score.scale import USUAL_SCALE, Scale
from mazeprint.shapes.shape import RECTANGLE
from mazeprint.support.errors import about

_PLAIN = MazeSpec()
_SMALLEST_REAL_MAZE = 60  # Cells, from which the floors hold in full.
_TINY_MAZE = 30  # Cells. Fewer are hardly more than a corridor.
_AMPLE_SPAN = 43  # Points, or eight times the effort. For that, a scale starts with a tiny maze.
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
    free = (order for order in orders if order.suits_a_scale and not order.spec.has_size)
    boxes = {_as_rectangle(order) for order in free if order.spec.space}
    if not boxes:
        return Levels(locked or USUAL_SCALE, math.inf)
    highs = [(_highest(_plain_in(box)), _highest(box)) for box in boxes]
    in_all = min(own for _, own in highs)  # Rules can take every maze beyond the plain ones.
    if (top := max(in_all, *(plain for plain, _ in highs))) >= USUAL_SCALE.edges[-1] + _INTO_EXPERT:
        return Levels(locked or USUAL_SCALE, top)
    # A book of nothing but tiles or false gates has levels of its own, in which all five occur.
    top = max(in_all, *map(min, highs))
    tiny, real = (usual_score(_PLAIN, cells) for cells in (_TINY_MAZE, _SMALLEST_REAL_MAZE))
    low = min(real, max(tiny, top - _AMPLE_SPAN), top - _LEAST_SPAN)
    return Levels(locked or Scale(round(low, 1), round(top, 1)), top)


def highest_in_its_box(order: Order) -> float:
    """Return the highest score that the order's maze could have, if it were a rectangle."""
    return _highest(_as_rectangle(order)) if order.spec.space else math.inf


def _as_rectangle(order: Order) -> MazeSpec:
    """Return the spec of a maze that fills the order's box, with the section's grid and gates."""
    spec = order.spec
    grid = _PLAIN.grid if order.has_story_shape or spec.shape.is_art else spec.grid
    return replace(spec.at_size(None), shape=RECTANGLE, grid=grid, demands=())


def _plain_in(box: MazeSpec) -> MazeSpec:
    """Return the spec of the plainest maze in a box. A maker of large cells stays in it."""
    maker = box.maker if box.maker and box.maker.has_large_cells else None
    return replace(_PLAIN, space=box.space, maker=maker)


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
    difficulty = order.spec.difficulty
    # With a size, a score that is mixed from a word and a number stays within that size's reach.
    score, step = difficulty.value, difficulty.step
    if not order.spec.has_size:
        score, step = score_on(levels, difficulty), _step_on(levels, difficulty)
    if difficulty.is_number and not math.isclose(score, difficulty.value, abs_tol=_OFF_AN_EDGE):
        # The scale has moved it, so it is partly a word, and within the page as lenient as one.
        difficulty = replace(difficulty, value=score, is_number=score > levels.top)
    lowest, highest = levels.scale.band_of(score)
    aim = Aim.at(score, step).within(lowest + _OFF_AN_EDGE, highest - _OFF_AN_EDGE)
    spec = replace(order.spec, difficulty=replace(difficulty, aim=aim))
    task = replace(order.task, level=levels.scale.level_of(score))
    return replace(order, spec=spec, task=task, scale=levels.scale)


def score_on(levels: Levels, difficulty: Difficulty) -> float:
    """Return the score that a difficulty comes to in a book with these levels."""
    scale, nudge = levels.scale, difficulty.nudge
    if ramp := difficulty.ramp:
        first, last = (_end_of_ramp(levels, end) for end in (ramp.first, ramp.last))
        score = first + ramp.share * (last - first)
        score += nudge if difficulty.is_number else scale.at(nudge) - scale.low
    else:
        score = difficulty.value if difficulty.is_number else scale.at(difficulty.value)
    return round(score if difficulty.is_number else min(score, _hardest(levels)), 6)


def _step_on(levels: Levels, difficulty: Difficulty) -> float:
    """Return the points by which a maze's ramp rises from one to the next, or 0 with no ramp."""
    if not (ramp := difficulty.ramp):
        return 0
    return abs(_end_of_ramp(levels, ramp.last) - _end_of_ramp(levels, ramp.first)) / ramp.steps


def _end_of_ramp(levels: Levels, end: Difficulty) -> float:
    """Return the score at one end of a ramp. At expert, that is all that the page can give."""
    is_expert = not end.is_number and end.level == LEVELS[-1]
    return _hardest(levels) if is_expert else score_on(levels, end)


def _hardest(levels: Levels) -> float:
    """Return the highest score that a word can come to."""
    scale, top = levels
    if scale != USUAL_SCALE:
        return scale.high
    middle = level_midpoint(LEVELS[-1])
    return min(middle, top) if top > scale.edges[-1] else middle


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
                spec = replace(order.spec, difficulty=difficulty)
                aimed[order.number] = replace(order, spec=spec)
    return [aimed.get(order.number, order) for order in orders]


def _is_on_a_sized_ramp(order: Order, book: Book) -> bool:
    """Whether the maze is on a ramp of words whose mazes all have one size, or fill the page."""
    spec = order.spec
    has_one_size = not isinstance(book.config.sections[order.section].size, SizeRamp)
    is_sized = spec.size or (spec.fills and spec.space)
    is_for_the_search = not spec.maker or all(kind.is_on_the_scale for kind in order.kinds)
    is_on_a_ramp = spec.difficulty.step and not spec.difficulty.is_number
    return bool(has_one_size and is_sized and is_for_the_search and is_on_a_ramp)


def _reach_at_its_size(spec: MazeSpec) -> Reach:
    size = spec.size or (spec.space and spec.space.size)
    assert size
    return reach_at_size(spec, size).surely()
