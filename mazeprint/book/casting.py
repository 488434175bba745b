"""Gives each maze of a section its shape, caption and pictures.

Its entry under `mazes` comes first, then what the section says, then a story, then the template.
"""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import NamedTuple, TypeVar

from mazeprint.book.entries import entry_names
from mazeprint.book.stories import (
    caption_of,
    leaves_shapes_open,
    stories_of,
    story_for,
    takes_stories,
    takes_story_shapes,
    telling_of,
)
from mazeprint.config.book import Book
from mazeprint.config.design import WALLS
from mazeprint.config.section import MazeEntry
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.config.theme import Story
from mazeprint.grids.catalogue import GRID_TYPES, SUITED, TILES
from mazeprint.puzzles.places import Place, first_turns, places_from
from mazeprint.puzzles.puzzle import NO_PICTURES, Dealt, GatePictures, Setting, Telling
from mazeprint.shapes.shape import Shape
from mazeprint.support.errors import about

T = TypeVar("T")

_NO_ENTRY = MazeEntry.model_construct()


class Cast(NamedTuple):
    shape: Shape
    grid: str
    caption: str
    pictures: GatePictures
    ways: str
    dealt: Dealt


class Casting:
    """A maze's `place` in the section counts from 0. `locked` has the places that a lock gives."""

    def __init__(self, book: Book, index: int, locked: Sequence[Place] = ()) -> None:
        self.book, self.index, self.section = book, index, book.config.sections[index]
        self.stories = stories_of(book, index)
        self.deals_shapes = takes_story_shapes(book, index)
        self._shape = cache(self._read_shape)  # Once, and not for every maze of every pupil.
        self._locked = locked

    def entry(self, place: int) -> MazeEntry:
        return self.section.mazes[place] if self.section.mazes else _NO_ENTRY

    @cached_property
    def names(self) -> Sequence[int | str]:
        """What stands for each maze in its seed, where no lock says otherwise."""
        places = range(self.section.count)
        if not self.section.mazes:
            return places
        return entry_names(self.section.mazes, list(map(self._own_setting, places)))

    @cached_property
    def places(self) -> Sequence[Place]:
        earlier = enumerate(section.count for section in self.book.config.sections[: self.index])
        return self._locked or places_from(first_turns(self.book, self.index, earlier), self.names)

    def cast(self, place: int) -> Cast:
        """Return what a new maze gets."""
        return self._cast(place, self._deal(place))

    def cast_locked(self, place: int, kept: Dealt) -> Cast:
        """Return what a locked maze gets. A story or pictures that `kept` lacks are dealt anew."""
        setting = kept.setting if leaves_shapes_open(self.book, self.index) else None
        anew = self._deal(place)
        if anew.setting != setting:
            anew = self._deal_in(place, setting)
        story = (kept.story if self.stories else None) or anew.story
        return self._cast(place, Dealt(setting, story, kept.pictures or anew.pictures))

    def _deal(self, place: int) -> Dealt:
        if not self.deals_shapes:
            return self._deal_in(place, None)
        story = in_turn(self.stories, self.places[place].turns.theme)
        setting = self._setting_of(story, place)
        return Dealt(setting, telling_of(story), self._template_pictures(place))

    def _deal_in(self, place: int, setting: Setting | None) -> Dealt:
        """Deal a story that suits this setting, or else the section's own."""
        shape, _ = setting or self._own_setting(place)
        story = story_for(shape, self.places[place].turns.theme, self.stories, self._shape)
        telling = telling_of(story) if story else None
        if story and telling and not (self.deals_shapes and self._shape(story.shape) == shape):
            telling = telling._replace(ways=None)  # Its ways were chosen for its own shape.
        return Dealt(setting, telling, self._template_pictures(place))

    def _cast(self, place: int, dealt: Dealt) -> Cast:
        entry, book, story = self.entry(place), self.book, dealt.story
        shape, grid = dealt.setting or self._own_setting(place)
        caption = in_turn(self.section.caption, place) if entry.caption is None else entry.caption
        if entry.pictures is not None:
            pictures = GatePictures(entry.pictures.start, entry.pictures.finish)
        elif book.wrote("pictures", self.index):
            pictures = self._section_pictures(place)
        elif entry.caption or not takes_stories(self.section):  # No other pictures would suit it.
            pictures = NO_PICTURES
        elif story:  # A story's caption names its pictures.
            pictures = story.pictures
            if entry.caption is None and not book.wrote("caption", self.index):
                caption = caption_of(story.captions, book) or ""
        else:
            pictures = dealt.pictures or NO_PICTURES
        return Cast(shape, grid, caption, pictures, self._ways(grid, story), dealt)

    def _ways(self, grid: str, story: Telling | None) -> str:
        book = self.book.in_section(self.index)
        if book.wrote_style("ways"):
            return book.style.ways
        if GRID_TYPES[grid].is_blocked:
            return WALLS
        return story.ways if story and story.ways else book.style.ways

    def _setting_of(self, story: Story, place: int) -> Setting:
        shape = self._shape(story.shape)
        if story.grid and not self.book.wrote("grid", self.index):
            return Setting(shape, story.grid)
        return Setting(shape, self._grid(shape, place))

    def _own_setting(self, place: int) -> Setting:
        shape = self._shape(self.entry(place).shape or in_turn(self.section.shape, place))
        return Setting(shape, self._grid(shape, place))

    def _grid(self, shape: Shape, place: int) -> str:
        if shape.tiles:
            return TILES
        if grid := self.entry(place).grid:
            return grid
        if shape.is_art and "grid" not in self.section.model_fields_set:
            return SUITED
        return in_turn(self.section.grid, place)

    def _template_pictures(self, place: int) -> GatePictures | None:
        """A template's pictures run on through the book. A section's own may match its captions."""
        if self.book.wrote("pictures", self.index) or not self.section.pictures:
            return None
        return self._section_pictures(self.places[place].turns.template)

    def _section_pictures(self, turn: int) -> GatePictures:
        """The pairs take turns, and each time a pair comes round, so do the lists within it."""
        if not (pairs := self.section.pictures):
            return NO_PICTURES
        pair, round_ = in_turn(pairs, turn), turn // len(pairs)
        return GatePictures(
            in_turn(pair.start, round_) if pair.start else None,
            in_turn(pair.finish, round_) if pair.finish else None,
        )

    def _read_shape(self, choice: ShapeChoice) -> Shape:
        with about(("sections", self.index, "shape")):
            return Shape.read(choice)


def in_turn(items: Sequence[T], turn: int) -> T:
    return items[turn % len(items)]
