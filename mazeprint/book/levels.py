"""Finds a book's scale from the boxes on its pages, and the score at which each maze is aimed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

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


def scale_for(orders: Sequence[Order]) -> Scale | None:
    """Return the scale of a book whose orders have their spaces, or None if no maze is on one."""
    specs = [order.spec for order in orders if order.suits_a_scale]
    boxes = {_as_rectangle(order) for order in orders if order.suits_a_scale and order.spec.space}
    if not boxes:
        return USUAL_SCALE if specs else None
    highs = [(_highest(replace(_PLAIN, space=box.space)), _highest(box)) for box in boxes]
    if max(plain for plain, _ in highs) >= USUAL_SCALE.edges[-1] + _INTO_EXPERT:
        return USUAL_SCALE
    # A book of nothing but tiles or false gates has levels of its own, in which all five occur.
    high = max(map(min, highs))
    low = min(usual_score(_PLAIN, _SMALLEST_REAL_MAZE), high - _LEAST_SPAN)
    return Scale(round(low, 1), round(high, 1))


def _as_rectangle(order: Order) -> MazeSpec:
    """Return the spec of a maze that fills the order's box, with the section's grid and gates."""
    spec = order.spec
    grid = _PLAIN.grid if order.has_story_shape or spec.shape.is_art else spec.grid
    return replace(spec.at_size(None), shape=RECTANGLE, grid=grid, demands=())


def _highest(spec: MazeSpec) -> float:
    """Return the highest score in a spec's space, or in the least that its maze must have."""
    assert spec.space
    return reach(spec, max(area_of(spec, spec.space.size), smallest_area(spec))).high


def on_scale(order: Order, scale: Scale | None) -> Order:
    """Return the order with its aim on the book's scale and the level there, if it takes one."""
    if not (scale and order.suits_a_scale):
        return order
    if order.is_locked:
        return replace(order, scale=scale)
    aim = aim_on(scale, order.spec.difficulty)
    spec = replace(order.spec, difficulty=replace(order.spec.difficulty, aim=aim))
    task = replace(order.task, level=scale.level_of(aim.score))
    return replace(order, spec=spec, task=task, scale=scale)


def aim_on(scale: Scale, difficulty: Difficulty) -> Aim:
    """Return a number as it is, or a word's place on the scale. The aim keeps within one band."""
    if difficulty.is_number or scale == USUAL_SCALE:
        aim = Aim.at(difficulty.value, difficulty.step)
    else:
        # A ramp to expert goes on past the middle of that band, to all that the page can give.
        score = min(scale.high, scale.at(difficulty.value + difficulty.to_expert * BAND / 2))
        aim = Aim.at(round(score, 6), scale.at(difficulty.step) - scale.low)
    lowest, highest = scale.band_of(aim.score)
    return aim.within(lowest + _OFF_AN_EDGE, highest - _OFF_AN_EDGE)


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
