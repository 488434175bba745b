"""Gives each maze of a section its shape, caption and pictures.

Its entry under `mazes` comes first, then what the section says, then a story, then the template.
"""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import NamedTuple, TypeVar

from mazeprint.config.book import Book
from mazeprint.config.decor import Story
from mazeprint.config.design import WALLS
from mazeprint.config.section import MazeEntry
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.grids.catalogue import GRID_TYPES, SUITED, TILES
from mazeprint.puzzles.entries import entry_names
from mazeprint.puzzles.order import NO_PICTURES, GatePictures
from mazeprint.puzzles.stories import (
    caption_of,
    first_turn,
    leaves_shapes_open,
    stories_of,
    story_for,
    takes_stories,
    takes_story_shapes,
)
from mazeprint.shapes.shape import Shape
from mazeprint.support.errors import about

T = TypeVar("T")

_NO_ENTRY = MazeEntry.model_construct()


class Setting(NamedTuple):
    """Where a story's maze is set."""

    shape: Shape
    grid: str


class Cast(NamedTuple):
    shape: Shape
    grid: str
    caption: str
    pictures: GatePictures
    ways: str
    has_story_shape: bool


class Casting:
    """A maze's `place` in the section counts from 0."""

    def __init__(self, book: Book, index: int) -> None:
        self.book, self.index, self.section = book, index, book.config.sections[index]
        self.stories = stories_of(book, index)
        self.deals_shapes = takes_story_shapes(book, index)
        self._shape = cache(self._read_shape)  # Once, and not for every maze of every pupil.

    def entry(self, place: int) -> MazeEntry:
        return self.section.mazes[place] if self.section.mazes else _NO_ENTRY

    def name(self, place: int) -> int | str:
        """What stands for the maze in its seed."""
        return self._entry_names[place] if self.section.mazes else place

    def cast(self, place: int) -> Cast:
        if not self.deals_shapes:
            return self.cast_in(place, None)
        story = in_turn(self.stories, self._turn(place))
        return self._cast(place, self._setting_of(story, place), story, has_story_shape=True)

    def cast_in(self, place: int, kept: Setting | None) -> Cast:
        """For a locked maze: in the setting that a story gave it, or else in the section's own."""
        if kept and self.deals_shapes and (usual := self.cast(place))[:2] == kept:
            return usual
        if not leaves_shapes_open(self.book, self.index):
            kept = None
        setting = kept or self._own_setting(place)
        story = story_for(setting.shape, self._turn(place), self.stories, self._shape)
        return self._cast(place, setting, story, has_story_shape=kept is not None)

    def _cast(
        self, place: int, setting: Setting, story: Story | None, *, has_story_shape: bool
    ) -> Cast:
        entry, book = self.entry(place), self.book
        caption = in_turn(self.section.caption, place) if entry.caption is None else entry.caption
        pictures = self._own_pictures(place)
        has_own_pictures = entry.pictures is not None or book.wrote("pictures", self.index)
        stands_alone = entry.caption or not takes_stories(self.section)
        if stands_alone and not has_own_pictures:  # No other pictures would suit it.
            pictures = NO_PICTURES
        elif story and not has_own_pictures:  # A story's caption names its pictures.
            pictures = GatePictures(story.start, story.finish)
            if entry.caption is None and not book.wrote("caption", self.index):
                caption = caption_of(story, book) or ""
        return Cast(*setting, caption, pictures, self._ways(setting, story), has_story_shape)

    def _ways(self, setting: Setting, story: Story | None) -> str:
        book = self.book.in_section(self.index)
        if book.wrote_style("ways"):
            return book.style.ways
        if GRID_TYPES[setting.grid].is_blocked:
            return WALLS
        is_its_own = story and self.deals_shapes and self._shape(story.shape) == setting.shape
        return story.ways if story and is_its_own and story.ways else book.style.ways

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

    def _own_pictures(self, place: int) -> GatePictures:
        """The pairs take turns, and each time a pair comes round, so do the lists within it."""
        if own := self.entry(place).pictures:
            return GatePictures(own.start, own.finish)
        pairs, turn = self.section.pictures, self._first_picture + place
        if not pairs:
            return NO_PICTURES
        pair, round_ = in_turn(pairs, turn), turn // len(pairs)
        return GatePictures(
            in_turn(pair.start, round_) if pair.start else None,
            in_turn(pair.finish, round_) if pair.finish else None,
        )

    def _turn(self, place: int) -> int:
        """Among the stories. An entry keeps its own wherever it is moved."""
        rank = self._entry_ranks[self._entry_names[place]] if self.section.mazes else place
        return self._first_turn + rank

    @cached_property
    def _first_turn(self) -> int:
        return first_turn(self.book, self.index)

    @cached_property
    def _entry_names(self) -> list[str]:
        settings = map(self._own_setting, range(len(self.section.mazes)))
        return entry_names(self.section.mazes, list(settings))

    @cached_property
    def _entry_ranks(self) -> dict[str, int]:
        return {name: rank for rank, name in enumerate(sorted(self._entry_names))}

    @cached_property
    def _first_picture(self) -> int:
        """A template's pictures run on through the book. A section's own may match its captions."""
        book = self.book
        if book.wrote("pictures", self.index):
            return 0
        earlier = enumerate(book.config.sections[: self.index])
        return sum(section.count for n, section in earlier if not book.wrote("pictures", n))

    def _read_shape(self, choice: ShapeChoice) -> Shape:
        with about(("sections", self.index, "shape")):
            return Shape.read(choice)


def in_turn(items: Sequence[T], turn: int) -> T:
    return items[turn % len(items)]
