"""Deals a theme's stories to a book's mazes, so that each shape goes where it suits the level.

Every maze has its own fixed order of preference among the stories, and a fixed turn at which it
chooses. So a maze that is added or removed disturbs only a few others.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from random import Random
from statistics import median_low
from typing import NamedTuple

from mazeprint.book.appearance import Appearance, Appearances, item_for_turn
from mazeprint.book.levels import Levels, score_on
from mazeprint.book.ordering import with_story_kind
from mazeprint.book.stories import BEST_PICTURES, is_plain
from mazeprint.config.book import Book
from mazeprint.config.pupil import filler
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.config.theme import Story
from mazeprint.config.values import Size
from mazeprint.puzzles.difficulty import Difficulty
from mazeprint.puzzles.puzzle import Order, Position
from mazeprint.puzzles.reach import area_of, cells_in_area, reach, smallest_area
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.shapes.shape import RECTANGLE
from mazeprint.support.direction import bidi_isolated

Measure = Callable[[Order], Order]  # Gives an order its space on its page.

_UNWEAKENED = 0.5  # Of the reach at a shape's least size. A lower score needs a shorter solution.
_PICTURES_FALL_SHORT = 1.5  # Points of score by which the formula may overrate one.
_NEAR_ENOUGH = 1  # Points of score by which a story's best may miss an aim.
_AMPLY_ABOVE = 5  # Points of score.
_TOO_SMALL = 1000  # As its lowest score, this makes a shape that does not fit the last choice.
_TO_SPARE = 1.06  # Times a picture's least size.
_CELLS_FOR_A_RULE = 85  # In a figure. With fewer, its details may leave no place for a short cut.
_TOO_NEAR = 2  # Mazes, within which a story should not come again.
_PLAIN_ONE_IN = 3  # Mazes, where pictures suit too.
_SECOND_VOLUME = 0.5  # The share of the theme's stories after which the next volume's begin.
_SHUFFLE = 1.5  # How much chance counts in a maze's preference, against the theme's own order.


class _Choice(NamedTuple):
    """A story that a section can take, and the scores that its shape suits there."""

    story: Story
    rank: float  # From 0, for the first in the theme, to 1.
    in_rectangle: bool = False  # In place of its own shape.
    low: float = -math.inf
    high: float = math.inf
    identity: Hashable = None  # Two choices with the same would repeat each other.
    look: Hashable = None  # Neighbours should differ in it.

    @property
    def is_rectangle(self) -> bool:
        return self.in_rectangle or self.story.shape == ShapeChoice("name", RECTANGLE.value)

    def miss(self, score: float) -> float:
        """Return the points by which a score lies outside those that the story suits."""
        return max(0, self.low - score, score - self.high - _NEAR_ENOUGH)


_Place = tuple[Order, list[_Choice]]  # A maze, and the choices that suit it.


def with_stories(
    orders: Sequence[Order], book: Book, levels: Levels, measure: Measure
) -> list[Order]:
    """Return the orders with a story dealt to each that is unlocked and prints one, measured anew.
    Their spaces and aims must be settled."""
    dealer, by_pupil = _Dealer(book, orders, levels, measure), defaultdict[int, list[Order]](list)
    for order in filter(_prints_its_story, orders):
        by_pupil[order.pupil.place if order.pupil else 0].append(order)
    dealt = {order.number: order for own in by_pupil.values() for order in dealer.deal(own)}
    return [dealt.get(order.number, order) for order in orders]


class _Dealt:
    """What one reader's mazes have so far, by their printed numbers."""

    def __init__(self) -> None:
        self.told = defaultdict[Hashable, list[int]](list)  # The mazes that have each story.
        self.looks: dict[int, Hashable] = {}

    def add(self, order: Order) -> None:
        self.told[_identity(order)].append(order.shown)
        self.looks[order.shown] = _look_of(order)


class _Dealer:
    """Deals to one reader's mazes at a time, and remembers what each section can choose from."""

    def __init__(
        self, book: Book, orders: Sequence[Order], levels: Levels, measure: Measure
    ) -> None:
        self.book, self.levels, self.measure = book, levels, measure
        self._positions = defaultdict[int, dict[int, Position]](dict)
        for order in orders:
            self._positions[order.section][order.index_in_section] = order.position
        self._appearances = cache(self._appearances_of)
        self._choices: dict[Hashable, list[_Choice]] = {}

    def deal(self, orders: Sequence[Order]) -> list[Order]:
        """Return those of a reader's orders that are unlocked, each with its story."""
        dealt, done = _Dealt(), dict[int, tuple[Order, _Choice]]()
        for order in orders:
            if order.is_locked:
                dealt.add(order)

        def give(order: Order, choices: list[_Choice]) -> None:
            """Give an order the best of these choices."""
            choice = self._best(order, choices, dealt)
            done[order.number] = self.measure(self._with(order, choice)), choice
            dealt.add(done[order.number][0])

        # At first as if no maze were nudged, so that a nudge changes no other maze.
        places = [(o, self._suitable(o, _without_nudges(o))) for o in orders if not o.is_locked]
        if len(places) == len(orders) and (cover := self._for_the_cover(places)):
            give(replace(cover[0], is_for_cover=True), [cover[1]])
        for order, choices in self._in_turn(places):
            if order.number not in done:
                give(order, choices)
        for order, _ in places:
            if order.spec.difficulty.nudge:
                choices = self._suitable(order, order.spec.difficulty)
                if done[order.number][1] not in choices:
                    give(order, choices)
        return [order for order, _ in done.values()]

    def _in_turn(self, places: Sequence[_Place]) -> list[_Place]:
        """Return the places in the order in which they choose: first those that no picture suits,
        ramps last, and the sections by turns. So a maze that is added takes what is left."""

        def urgency(place: _Place) -> tuple[float, float]:
            """Return a key that puts a section's places with the fewest choices first."""
            order, choices = place
            return len(choices), self._lots(order).random() if _is_on_a_ramp(order) else order.shown

        turns, keys = Counter[int](), {}
        for order, choices in sorted(places, key=urgency):
            turns[order.section] += 1
            has_shapes_to_spare = not all(is_plain(choice.story) for choice in choices)
            keys[order.number] = has_shapes_to_spare, _is_on_a_ramp(order), turns[order.section]
        return sorted(places, key=lambda place: keys[place[0].number])

    def _for_the_cover(self, places: Sequence[_Place]) -> tuple[Order, _Choice] | None:
        """Return the picture for the cover, and the first order that it suits well. It is the first
        in the theme that suits any, or for a later volume, the next."""
        first = next((order for order, _ in places if order.has_story_shape), None)
        theme = first and self.book.in_section(first.section).theme
        if not theme:
            return None
        suited = defaultdict[int, list[tuple[Order, _Choice]]](list)  # By the story's `id()`.
        for order, choices in places:
            if order.has_story_shape and self.book.in_section(order.section).theme is theme:
                for choice in choices:
                    suited[id(choice.story)].append((order, choice))
        first_with_picture: dict[ShapeChoice, Story] = {}
        for story in theme.stories:
            if story.shape.is_art and id(story) in suited:
                first_with_picture.setdefault(story.shape, story)
        if not (best := list(first_with_picture.values())[:BEST_PICTURES]):
            return None
        own = suited[id(item_for_turn(best, self.book.volume - 1))]
        # At its least size a picture is coarse, and may turn out harder than the formula says.
        ample = (
            (order, choice)
            for order, choice in own
            if score_on(self.levels, _without_nudges(order)) > choice.low + _AMPLY_ABOVE
        )
        return next(ample, own[0])

    def _best(self, order: Order, choices: list[_Choice], dealt: _Dealt) -> _Choice:
        """Return the choice that repeats least, and then varies the pages most."""
        lots = self._lots(order)
        beside = {dealt.looks.get(order.shown + step) for step in (-1, 1)}
        stories = self._appearances(order.section, order.group).stories
        luck = {id(story): lots.random() * _SHUFFLE for story in stories}
        is_short = self.book.mazes_per_pupil <= _SECOND_VOLUME * len(stories)
        # Every second maze is a place if one suits it, since at the top of a ramp none does.
        has_a_place = any(choice.story.is_a_place for choice in choices)
        wants_a_place = has_a_place and order.index_in_section % 2 == 1
        wants_plain = wants_a_place or order.index_in_section % _PLAIN_ONE_IN == 1

        def drawbacks(choice: _Choice) -> tuple[float, ...]:
            """Return what speaks against a choice, the weightiest first."""
            others = dealt.told[choice.identity]
            return (
                bool(others) and choice.in_rectangle,
                any(abs(order.shown - other) <= _TOO_NEAR for other in others),
                len(others),
                is_short and choice.rank >= _SECOND_VOLUME,
                choice.look is not None and choice.look in beside,
                has_a_place and is_plain(choice.story) and not choice.story.is_a_place,
                choice.story.is_a_place != wants_a_place,
                choice.in_rectangle,
                is_plain(choice.story) != wants_plain,
                choice.rank + luck[id(choice.story)],
            )

        return min(choices, key=drawbacks)

    def _lots(self, order: Order) -> Random:
        """Return lots that belong to the maze's place, whatever the rest of the book is."""
        section = self.book.section_seeds[order.section]
        return Random(f"story {self.book.volume} {section} {order.position.name}")

    def _suitable(self, order: Order, difficulty: Difficulty) -> list[_Choice]:
        """Return the choices whose scores hold this difficulty, or else those nearest to it."""
        key = order.section, order.group, None if order.has_story_shape else order.spec.shape
        if key not in self._choices:
            self._choices[key] = list(self._choices_for(order))
        choices = self._choices[key]
        if not order.scale:
            return choices
        # Where even the rectangles cannot reach a score, they are all as good as each other.
        low, high = _reach_of_rectangles(choices)
        score = min(max(score_on(self.levels, difficulty), low), high)
        least = min(choice.miss(score) for choice in choices)
        return [c for c in choices if c.miss(score) <= (least and least + _NEAR_ENOUGH)]

    def _choices_for(self, order: Order) -> Iterator[_Choice]:
        """Yield each story that this order's section can take, measured on this order's page."""
        appearances = self._appearances(order.section, order.group)
        if not order.has_story_shape:
            stories = appearances.stories_for(order.spec.shape)
            for n, story in enumerate(stories):
                choice = _Choice(story, n / len(stories))
                yield choice._replace(identity=_identity(self._with(order, choice)))
            return
        stories = list(appearances.stories)
        shapes = [appearances.shapes.read(story.shape) for story in stories]
        for n, (story, shape) in enumerate(zip(stories, shapes, strict=True)):
            yield self._measured(order, _Choice(story, n / len(stories)))
            # Few shapes reach either end of a ramp, and their captions would soon repeat.
            if RECTANGLE in shapes and shape != RECTANGLE and is_plain(story) and story.caption:
                yield self._measured(order, _Choice(story, n / len(stories), in_rectangle=True))

    def _measured(self, order: Order, choice: _Choice) -> _Choice:
        """Return the choice with the scores that its shape suits in the order's place."""
        order = self.measure(self._with(order, choice))
        low, high = _suited_scores(order.spec, choice.story, has_a_rule=order.has_a_rule)
        return choice._replace(low=low, high=high, identity=_identity(order), look=_look_of(order))

    def _with(self, order: Order, choice: _Choice) -> Order:
        """Return the order as it is with this story."""
        appearances = self._appearances(order.section, order.group)
        n, in_rectangle = order.index_in_section, choice.in_rectangle
        appearance = appearances.with_story(n, choice.story, in_rectangle=in_rectangle)
        return with_story_kind(_looking_so(order, appearance), self.book.labels)

    def _appearances_of(self, index: int, group: str | None) -> Appearances:
        positions = [position for _, position in sorted(self._positions[index].items())]
        return Appearances(self.book.for_group(index, group), index, positions)


def _is_on_a_ramp(order: Order) -> bool:
    """Whether a new count in its section would change the order's level, and so its choices."""
    return order.spec.difficulty.ramp is not None


def _without_nudges(order: Order) -> Difficulty:
    own = order.spec.difficulty
    return replace(own, value=own.value - own.nudge, nudge=0)


def _reach_of_rectangles(choices: Sequence[_Choice]) -> tuple[float, float]:
    """Return the lowest and the highest score that the middling rectangle suits."""
    own = [choice for choice in choices if choice.is_rectangle and choice.low < _TOO_SMALL]
    own = [choice for choice in own if not choice.story.is_a_place] or own
    if not own:
        return -math.inf, math.inf
    return median_low(c.low for c in own), median_low(c.high for c in own)


def _looking_so(order: Order, appearance: Appearance) -> Order:
    """Return the order with another caption and pictures, and any shape that goes with them."""
    caption = filler(order.pupil, bidi_isolated)(appearance.caption)
    picks = appearance.picks._replace(signs=order.picks.signs)
    order = replace(order, caption=caption, pictures=appearance.pictures, picks=picks)
    if not order.has_story_shape:
        return order
    shape = appearance.shape.with_pupil_name(filler(order.pupil), "shape")
    spec = replace(order.spec, shape=shape, grid=appearance.grid)
    return replace(order, spec=spec, ways=appearance.ways, skin=appearance.skin)


def _suited_scores(spec: MazeSpec, story: Story, *, has_a_rule: bool) -> tuple[float, float]:
    """Return the lowest and the highest score that a shape suits, within its space on the page."""
    if spec.space is None:
        return -math.inf, math.inf
    least, most = smallest_area(spec), area_of(spec, spec.space.size)
    # A picture that only just fits has no smaller size to go to, if its markers need more room.
    sides = spec.space.columns, spec.space.rows
    surely = area_of(spec, Size(*(int(side / _TO_SPARE) for side in sides)))
    is_detailed = not is_plain(story)
    if has_a_rule and is_detailed and cells_in_area(spec, most) < _CELLS_FOR_A_RULE:
        return _TOO_SMALL, math.inf
    if (surely if spec.shape.is_art else most) < least:
        return _TOO_SMALL * least / most, math.inf
    low = reach(spec, least).interpolate(_UNWEAKENED)
    return low, reach(spec, most).high - (spec.shape.form != "name") * _PICTURES_FALL_SHORT


def _prints_its_story(order: Order) -> bool:
    """Whether any of the order's story shows on its page, and not only what the user wrote."""
    story = order.picks.story
    return bool(story and (order.has_story_shape or order.pictures == story.pictures))


def _identity(order: Order) -> Hashable:
    """Return what tells an order's story from the others. One with no caption is just its look."""
    story = order.picks.story
    assert story
    look = order.picks.shape_and_grid, order.picks.kind, story.ways, story.skin
    return story.captions or (story.pictures, *look)


def _look_of(order: Order) -> Hashable:
    """Return what neighbours should differ in. A story's place outweighs its shape and grid."""
    story = order.picks.story
    place = order.picks.kind or (story and story.skin)
    return place or (order.spec.shape, order.spec.grid, order.ways)
