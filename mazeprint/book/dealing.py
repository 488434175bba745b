"""Deals a theme's stories to a book's mazes, so that each shape goes where it suits the level.

Every maze has its own fixed order of preference among the stories, and the mazes with the fewest to
choose from take theirs first. So a maze that is added or removed disturbs only a few others.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from random import Random
from statistics import median_low
from typing import NamedTuple

from mazeprint.book.appearance import Appearance, Appearances, is_plain
from mazeprint.config.book import Book
from mazeprint.config.pupil import filler
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.config.theme import Story
from mazeprint.config.values import Size
from mazeprint.puzzles.puzzle import Order, Position
from mazeprint.puzzles.reach import area_of, reach, smallest_area
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.shapes.shape import RECTANGLE
from mazeprint.support.direction import bidi_isolated

Measure = Callable[[Order], Order]  # Gives an order its space on its page.

_UNWEAKENED = 0.5  # Of the reach at a shape's least size. A lower score needs a shorter solution.
_PICTURES_FALL_SHORT = 1.5  # Points of score by which the formula may overrate one.
_NEAR_ENOUGH = 1  # Points of score by which a story's best may miss an aim.
_TOO_SMALL = 1000  # In place of points, for a shape that the page does not hold.
_TO_SPARE = 1.06  # Times a picture's least size.
_TOO_NEAR = 2  # Mazes, within which a story should not come again.
_PLAIN_ONE_IN = 3  # Mazes, where pictures suit too.
_SECOND_VOLUME = 0.5  # The share of the theme's stories after which the next volume's begin.
_SHUFFLE = 0.6  # How far chance may move a story in the theme's order, as a share of that.


class _Choice(NamedTuple):
    """A story that a section can take, and the scores that its shape suits there."""

    story: Story
    rank: float  # From 0, for the first in the theme, to 1.
    in_rectangle: bool = False  # In place of its own shape.
    low: float = -float("inf")
    high: float = float("inf")
    identity: Hashable = None  # Two choices with the same would repeat each other.
    look: Hashable = None  # Neighbours should differ in it.

    @property
    def is_rectangle(self) -> bool:
        return self.in_rectangle or self.story.shape == ShapeChoice("name", RECTANGLE.value)

    def miss(self, score: float) -> float:
        """Return the points by which a score lies outside those that the story suits."""
        return max(0, self.low - score, score - self.high - _NEAR_ENOUGH)


def with_stories(orders: Sequence[Order], book: Book, measure: Measure) -> list[Order]:
    """Return the orders with a story dealt to each that is unlocked and prints one, measured anew.
    Their spaces and aims must be settled."""
    dealer, by_pupil = _Dealer(book, orders, measure), defaultdict[int, list[Order]](list)
    for order in orders:
        if order.picks.story:
            by_pupil[order.pupil.place if order.pupil else 0].append(order)
    dealt = {order.number: order for own in by_pupil.values() for order in dealer.deal(own)}
    return [dealt.get(order.number, order) for order in orders]


class _Dealer:
    """Deals to one reader's mazes at a time, and remembers what each section can choose from."""

    def __init__(self, book: Book, orders: Sequence[Order], measure: Measure) -> None:
        self.book, self.measure = book, measure
        self._positions = defaultdict[int, dict[int, Position]](dict)
        for order in orders:
            self._positions[order.section][order.index_in_section] = order.position
        self._appearances = cache(self._appearances_of)
        self._choices: dict[Hashable, list[_Choice]] = {}

    def deal(self, orders: Sequence[Order]) -> Iterator[Order]:
        """Yield those of a reader's orders that get a story, with it."""
        told = defaultdict[Hashable, list[int]](list)  # The mazes that have each story.
        looks: dict[int, Hashable] = {}
        open_places = []
        for order in filter(_prints_its_story, orders):
            if order.is_locked:
                told[_identity(order)].append(order.shown)
                looks[order.shown] = _look_of(order)
            else:
                open_places.append((order, self._suitable(order)))
        open_places.sort(key=lambda place: (len(place[1]), self._lots(place[0]).random()))
        for order, choices in open_places:
            choice = self._best(order, choices, told, looks)
            order = self.measure(self._with(order, choice))
            told[choice.identity].append(order.shown)
            looks[order.shown] = _look_of(order)
            yield order

    def _best(
        self,
        order: Order,
        choices: list[_Choice],
        told: dict[Hashable, list[int]],
        looks: dict[int, Hashable],
    ) -> _Choice:
        """Return the choice that repeats least, and then varies the pages most."""
        lots, beside = self._lots(order), {looks.get(order.shown + step) for step in (-1, 1)}
        stories = self._appearances(order.section, order.group).stories
        luck = {id(story): lots.random() * _SHUFFLE for story in stories}
        wants_plain = order.index_in_section % _PLAIN_ONE_IN == 1

        def drawbacks(choice: _Choice) -> tuple[float, ...]:
            """Return what speaks against a choice, the weightiest first."""
            others = told[choice.identity]
            return (
                bool(others) and choice.in_rectangle,
                any(abs(order.shown - other) <= _TOO_NEAR for other in others),
                len(others),
                choice.rank >= _SECOND_VOLUME,
                choice.look is not None and choice.look in beside,
                choice.in_rectangle,
                is_plain(choice.story) != wants_plain,
                choice.rank and choice.rank + luck[id(choice.story)],  # The first is the cover's.
            )

        return min(choices, key=drawbacks)

    def _lots(self, order: Order) -> Random:
        """Return lots that belong to the maze's place, whatever the rest of the book is."""
        section = self.book.section_seeds[order.section]
        return Random(f"story {self.book.volume} {section} {order.position.name}")

    def _suitable(self, order: Order) -> list[_Choice]:
        """Return the choices whose scores hold the order's aim, or else those that come nearest."""
        key = order.section, order.group, None if order.has_story_shape else order.spec.shape
        if key not in self._choices:
            self._choices[key] = list(self._choices_for(order))
        choices, aim = self._choices[key], order.spec.difficulty.aim
        if not (aim and order.suits_a_scale):
            return choices
        # Where even the rectangles fall short, they are all as good as each other.
        score = min(aim.score, _median_high_of_rectangles(choices))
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
        low, high = _suited_scores(order.spec)
        return choice._replace(low=low, high=high, identity=_identity(order), look=_look_of(order))

    def _with(self, order: Order, choice: _Choice) -> Order:
        """Return the order as it is with this story."""
        appearances = self._appearances(order.section, order.group)
        n, in_rectangle = order.index_in_section, choice.in_rectangle
        return _looking_so(
            order, appearances.with_story(n, choice.story, in_rectangle=in_rectangle)
        )

    def _appearances_of(self, index: int, group: str | None) -> Appearances:
        positions = [position for _, position in sorted(self._positions[index].items())]
        return Appearances(self.book.for_group(index, group), index, positions)


def _median_high_of_rectangles(choices: Sequence[_Choice]) -> float:
    highs = [choice.high for choice in choices if choice.is_rectangle]
    return median_low(highs) if highs else float("inf")


def _looking_so(order: Order, appearance: Appearance) -> Order:
    """Return the order with another caption and pictures, and any shape that goes with them."""
    caption = filler(order.pupil, bidi_isolated)(appearance.caption)
    order = replace(order, caption=caption, pictures=appearance.pictures, picks=appearance.picks)
    if not order.has_story_shape:
        return order
    shape = appearance.shape.with_pupil_name(filler(order.pupil), "shape")
    spec = replace(order.spec, shape=shape, grid=appearance.grid)
    return replace(order, spec=spec, ways=appearance.ways)


def _suited_scores(spec: MazeSpec) -> tuple[float, float]:
    """Return the lowest and the highest score that a shape suits, within its space on the page."""
    if spec.space is None:
        return -float("inf"), float("inf")
    least, most = smallest_area(spec), area_of(spec, spec.space.size)
    # A picture that only just fits has no smaller size to go to, if its markers need more room.
    sides = spec.space.columns, spec.space.rows
    surely = area_of(spec, Size(*(int(side / _TO_SPARE) for side in sides)))
    if (surely if spec.shape.is_art else most) < least:
        return _TOO_SMALL * least / most, 0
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
    return story.captions or (story.pictures, order.picks.shape_and_grid, story.ways)


def _look_of(order: Order) -> Hashable:
    return order.spec.shape, order.spec.grid, order.ways
