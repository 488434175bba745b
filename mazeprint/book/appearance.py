"""Gives each maze of a section its shape, caption and pictures.

Its entry under `mazes` comes first, then what the section says, then a story, then the template.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple, TypeVar

from mazeprint.book.seeds import entry_names
from mazeprint.config.book import Book
from mazeprint.config.design import WALLS
from mazeprint.config.difficulty import SizeRamp
from mazeprint.config.gates import CENTER
from mazeprint.config.section import MazeEntry, Section
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.config.theme import ANY_LANGUAGE, Story, Theme
from mazeprint.config.top_level import Config
from mazeprint.config.values import Size
from mazeprint.grids.catalogue import GRID_TYPES, SUITED, TILES
from mazeprint.kinds.table import kinds_in
from mazeprint.puzzles.places import Place, first_turns, places_from
from mazeprint.puzzles.puzzle import NO_PICTURES, Dealt, GatePictures, Setting, Telling
from mazeprint.shapes.art.fields import KIDS_SIDE
from mazeprint.shapes.outline import is_from_library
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
                caption = caption_of(story.captions, book.config.language) or ""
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


# A story in one of these says nothing of its shape, so it suits any maze.
_PLAIN_SHAPES = {ShapeChoice("name", name) for name in ("rectangle", "circle", "oval", "hexagon")}
_LEAST_ACROSS = 9  # Cells of a template's corridor, which may give way to a picture.
_BEST_STORIES = 5
_KEYS_THAT_SETTLE_A_SHAPE = "shape", "mazes", "file"


def stories_of(book: Book, index: int) -> tuple[Story, ...]:
    theme, section = book.in_section(index).theme, book.config.sections[index]
    if not (theme and section.count and takes_stories(section)):
        return ()
    return theme.stories if book.volume == 1 else _for_volume(theme.stories, book.volume)


def _for_volume(stories: tuple[Story, ...], volume: int) -> tuple[Story, ...]:
    """Each volume starts halfway between two earlier starts: at 1/2, 1/4, 3/4, 1/8 and so on.
    A theme's best pictures come first in its file, and the first maze is the cover's, so each
    opens with the next of those."""
    earlier = volume - 1
    digits = f"{earlier:b}"
    start = len(stories) * int(digits[::-1], 2) // 2 ** len(digits)
    best = [story for story in stories if story.shape.is_art][:_BEST_STORIES]
    opening = [best[earlier % len(best)]] if best else []
    return (
        *opening,
        *(story for story in stories[start:] + stories[:start] if story not in opening),
    )


def takes_stories(section: Section) -> bool:
    return all(kind.takes_stories for kind in kinds_in(section))


def leaves_shapes_open(book: Book, index: int) -> bool:
    return not any(book.wrote(key, index) for key in _KEYS_THAT_SETTLE_A_SHAPE)


def takes_story_shapes(book: Book, index: int) -> bool:
    """A section that asks much of its mazes keeps its rectangles, in which anything works."""
    section = book.config.sections[index]
    if not (stories_of(book, index) and leaves_shapes_open(book, index)):
        return False
    return not _is_demanding(section) and _holds_a_picture(book, index)


def story_for(
    shape: Shape, turn: int, stories: tuple[Story, ...], read: Callable[[ShapeChoice], Shape]
) -> Story | None:
    """One about this shape, if the theme has any; or else one that suits any shape."""
    plain = [story for story in stories if story.shape in _PLAIN_SHAPES]
    own = [s for s in stories if s.shape not in _PLAIN_SHAPES and read(s.shape) == shape]
    choices = own or plain
    return choices[turn % len(choices)] if choices else None


def telling_of(story: Story) -> Telling:
    captions = tuple(sorted(story.caption.items()))
    return Telling(captions, GatePictures(story.start, story.finish), story.ways)


def caption_of(captions: Iterable[tuple[str, str]], language: str | Path) -> str | None:
    """Return a story's caption in the book's language, or None if it has one only in others."""
    code = language.stem.lower() if isinstance(language, Path) else language
    by_code = dict(captions)
    return by_code.get(code, by_code.get(ANY_LANGUAGE)) if by_code else ""


def _is_demanding(section: Section) -> bool:
    places = [place.at for place in section.entrances + section.exits]
    return (
        len(places) > 2
        or CENTER in places
        or any(kind.key for kind in kinds_in(section))
        or any(least for _, least in section.require)
        or any(GRID_TYPES[grid].is_blocked for grid in section.grid)
    )


def _holds_a_picture(book: Book, index: int) -> bool:
    section, page = book.config.sections[index], book.config.page
    sizes = section.size if isinstance(section.size, SizeRamp) else [section.size]
    if any(isinstance(size, Size) and min(size) < KIDS_SIDE for size in sizes):
        return False
    width = (min(page.sides) - 2 * page.margin) / math.sqrt(section.per_page)
    least = KIDS_SIDE if book.insists_on_corridor(index) else _LEAST_ACROSS
    return width / book.corridor(index) >= least


def uses_library(config: Config, themes: Iterable[Theme]) -> bool:
    shapes, pictures = list[ShapeChoice](), list[object]()
    for section in config.sections:
        shapes += section.shapes
        shapes += [shape for kind in kinds_in(section) for shape in kind.shapes(section)]
        pictures += [picture for pair in section.pictures for picture in pair.start + pair.finish]
        pairs = [entry.pictures for entry in section.mazes if entry.pictures]
        pictures += [picture for pair in pairs for picture in (pair.start, pair.finish)]
    for theme in themes:
        shapes += [story.shape for story in theme.stories]
        pictures += [picture for story in theme.stories for picture in (story.start, story.finish)]
        pictures += [*theme.scenery.ground, *theme.cover.characters]
    return any(map(_is_ours, shapes)) or any(isinstance(name, str) for name in pictures)


def _is_ours(shape: ShapeChoice) -> bool:
    return shape.form == "art" or (shape.form == "name" and is_from_library(shape.value))
