"""Chooses each maze's shape, grid, caption and pictures.

Its entry under `mazes` comes first, then what the section says, then a story, then the template.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from mazeprint.book.seeds import entry_names, positions_after, theme_name
from mazeprint.book.sign_pictures import pictures_in_mazes
from mazeprint.book.skins import SectionSkins
from mazeprint.book.stories import (
    caption_of,
    is_plain,
    leaves_kinds_open,
    leaves_shapes_open,
    printed_story,
    stories_of,
    takes_stories,
    takes_story_shapes,
)
from mazeprint.config.book import Book
from mazeprint.config.design import WALLS
from mazeprint.config.section import MazeEntry, Section
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.config.skin import Skin
from mazeprint.config.theme import Story, StoryKind, Theme
from mazeprint.config.top_level import Config
from mazeprint.grids.catalogue import GRID_TYPES, SUITED, TILES
from mazeprint.kinds.table import kinds_in
from mazeprint.puzzles.kind import Words
from mazeprint.puzzles.puzzle import (
    NO_PICTURES,
    ChosenSkin,
    GatePictures,
    Picks,
    Position,
    PrintedStory,
    ShapeAndGrid,
)
from mazeprint.shapes.outline import is_from_library
from mazeprint.shapes.shape import RECTANGLE, Shape
from mazeprint.support.errors import about

T = TypeVar("T")

_NO_ENTRY = MazeEntry.model_construct()


class Appearance(NamedTuple):
    """How one maze will look, and what the theme and the template picked towards that."""

    shape: Shape
    grid: str
    caption: str
    pictures: GatePictures
    ways: str
    skin: ChosenSkin | None
    picks: Picks


class SectionShapes:
    """The shapes and grids that a section itself gives its mazes. `n` counts those from 0."""

    def __init__(self, section: Section, index: int) -> None:
        self.section, self.index = section, index
        self.read = cache(self._read)  # Once, and not for every maze of every pupil.

    def entry(self, n: int) -> MazeEntry:
        """Return a maze's entry under `mazes`, or an empty one if the section lists none."""
        return self.section.mazes[n] if self.section.mazes else _NO_ENTRY

    def maze_names(self) -> Sequence[int | str]:
        """Return what stands for each maze in its seed, where no lock says otherwise."""
        indices, entries = range(self.section.count), self.section.mazes
        return entry_names(entries, list(map(self.shape_and_grid, indices))) if entries else indices

    def shape_and_grid(self, n: int) -> ShapeAndGrid:
        """Return the shape and grid that a maze gets from its entry, or else from the section."""
        shape = self.read(self.entry(n).shape or item_for_turn(self.section.shape, n))
        return ShapeAndGrid(shape, self.grid_for(shape, n))

    def grid_for(self, shape: Shape, n: int) -> str:
        if shape.tiles:
            return TILES
        if grid := self.entry(n).grid:
            return grid
        if shape.is_art and "grid" not in self.section.model_fields_set:
            return SUITED
        return item_for_turn(self.section.grid, n)

    def _read(self, choice: ShapeChoice) -> Shape:
        """Read a shape, and report any fault in it at the section's `shape`."""
        with about(("sections", self.index, "shape")):
            return Shape.read(choice)


class Appearances:
    """Chooses the appearance of each of a section's mazes. `n` counts those from 0."""

    def __init__(self, book: Book, index: int, locked: Sequence[Position]) -> None:
        self.book, self.index, self.section = book, index, book.config.sections[index]
        self.shapes = SectionShapes(self.section, index)
        # A picture that means something inside the maze must mean nothing else on its page.
        self._avoided, stories = pictures_in_mazes(book, index), stories_of(book, index)
        self.skins, self.has_story_shapes = (
            SectionSkins(book, index),
            takes_story_shapes(book, index),
        )
        stories = tuple(filter(self._can_be_drawn, stories))
        self.stories = tuple(filter(self._is_clear, stories)) or stories
        self.has_story_shapes &= bool(self.stories)
        earlier = enumerate(section.count for section in book.config.sections[:index])
        self.positions = locked or positions_after(earlier, book, index, self.shapes.maze_names())

    def of_new_maze(self, n: int) -> Appearance:
        """Return a maze's appearance with the story whose turn it is, until one is dealt to it."""
        return self._under_own_settings(n, self._pick(n))

    def with_story(self, n: int, story: Story, *, in_rectangle: bool = False) -> Appearance:
        """Return a maze's appearance if it is dealt this story: in the story's own shape, or in a
        rectangle, unless the section settles the shape."""
        printed, shape_and_grid = printed_story(story), None
        if not self.has_story_shapes:
            printed = printed._replace(ways=None)  # Its ways were chosen for its own shape.
        elif in_rectangle:
            shape_and_grid = ShapeAndGrid(RECTANGLE, self.shapes.grid_for(RECTANGLE, n))
        else:
            shape_and_grid = self._shape_of(story, n)
        picks = Picks(shape_and_grid, printed, self._template_pictures(n), kind=story.kind)
        return self._under_own_settings(n, picks)

    def stories_for(self, shape: Shape) -> list[Story]:
        """Return the stories that are about this shape, or else those that suit any."""
        stories = [story for story in self.stories if not story.is_a_place]
        own = [s for s in stories if not is_plain(s) and self.shapes.read(s.shape) == shape]
        return own or list(filter(is_plain, stories))

    def of_locked_maze(self, n: int, kept: Picks) -> Appearance:
        """Return a locked maze's appearance. A story or pictures that it lacks are picked anew."""
        shape_and_grid = kept.shape_and_grid if leaves_shapes_open(self.book, self.index) else None
        anew = self._pick(n)
        if anew.shape_and_grid != shape_and_grid:
            anew = self._pick_for_shape(n, shape_and_grid)
        # The user may have put one of its gates' pictures inside the maze since.
        named = {p for kind in kinds_in(self.section) for p in kind.pictures(self.section) if p}
        story, kind = kept.story if self.stories else None, kept.kind
        if kind:
            story, kind = self._story_of_locked_kind(n, story, kind)
        prints_its_caption = not self.book.wrote("caption", self.index)
        if story and story.skin and prints_its_caption and not self.skins.draws(story.skin):
            story = None  # Its caption would name a place that is not there.
        story = story if story and named.isdisjoint(story.pictures) else anew.story
        pictures = kept.pictures if kept.pictures and named.isdisjoint(kept.pictures) else None
        picks = Picks(shape_and_grid, story, pictures or anew.pictures, kind=kind)
        return self._under_own_settings(n, picks)

    def _story_of_locked_kind(
        self, n: int, kept: PrintedStory | None, kind: StoryKind
    ) -> tuple[PrintedStory | None, StoryKind]:
        """Return the story and the look of a maze that is locked as a story's kind of puzzle. They
        are the lock's, unless the theme is another now, or is a file that the user may edit."""
        if kept and isinstance(theme_name(self.book, self.index), str):
            return kept, kind
        told = ((printed_story(story), story.kind) for story in stories_of(self.book, self.index))
        alike = [(story, own) for story, own in told if own and own.key == kind.key]
        alike = [pair for pair in alike if pair[0] == kept] or alike
        if (kept, kind) in alike or not alike:
            return kept, kind
        return item_for_turn(alike, self.positions[n].before.theme)

    def _can_be_drawn(self, story: Story) -> bool:
        """Whether the section's mazes can look as this story says."""
        if story.kind and not leaves_kinds_open(self.book, self.index):
            return False
        return self.skins.suit(story) if self.has_story_shapes else not story.is_a_place

    def _is_clear(self, story: Story) -> bool:
        """Whether a story shows none of the pictures that stand inside the section's mazes."""
        return self._avoided.isdisjoint([story.start, story.finish, story.shape.value])

    def _pick(self, n: int) -> Picks:
        """Pick a maze's story and template pictures, and its shape if the theme may choose it."""
        if not self.has_story_shapes:
            return self._pick_for_shape(n, None)
        # The book's scale is measured on these, and a place holds fewer cells than its page can.
        stories = [story for story in self.stories if not story.is_a_place] or self.stories
        story = item_for_turn(stories, self.positions[n].before.theme)
        return Picks(self._shape_of(story, n), printed_story(story), self._template_pictures(n))

    def _shape_of(self, story: Story, n: int) -> ShapeAndGrid:
        """Return a story's shape, with its grid unless the section names one."""
        shape = self.shapes.read(story.shape)
        own_grid = None if self.book.wrote("grid", self.index) else story.grid
        return ShapeAndGrid(shape, own_grid or self.shapes.grid_for(shape, n))

    def _pick_for_shape(self, n: int, shape_and_grid: ShapeAndGrid | None) -> Picks:
        """Pick template pictures, and a story that suits this shape or else the section's own."""
        shape, _ = shape_and_grid or self.shapes.shape_and_grid(n)
        read, printed = self.shapes.read, None
        if choices := self.stories_for(shape):
            story = item_for_turn(choices, self.positions[n].before.theme)
            printed = printed_story(story)
            if not (self.has_story_shapes and read(story.shape) == shape):
                printed = printed._replace(ways=None)  # Its ways were chosen for its own shape.
        return Picks(shape_and_grid, printed, self._template_pictures(n))

    def _under_own_settings(self, n: int, picks: Picks) -> Appearance:
        """Return a maze's appearance: these picks, with what the config says laid over them."""
        entry, book, story = self.shapes.entry(n), self.book, picks.story
        shape, grid = picks.shape_and_grid or self.shapes.shape_and_grid(n)
        caption = item_for_turn(self.section.caption, n) if entry.caption is None else entry.caption
        takes_a_caption = entry.caption is None and not book.wrote("caption", self.index)
        its_own = story.skin if story else None
        # Only a lock gives a section with a skin a story that cannot take it. That is warned of.
        is_bare = picks.kind or (picks.shape_and_grid and shape.is_art)
        skin = None if is_bare else self.skins.of_maze(ShapeAndGrid(shape, grid), its_own)
        of_skin = GatePictures(skin.skin.start, skin.skin.finish) if skin else NO_PICTURES
        if entry.pictures is not None:
            pictures = GatePictures(entry.pictures.start, entry.pictures.finish)
        elif book.wrote("pictures", self.index):
            pictures = self._section_pictures(n)
        elif entry.caption or not takes_stories(self.section):  # No other pictures would suit it.
            pictures = NO_PICTURES
        elif own := _story_of_a_kind(self.section, n, book.labels):
            pictures, told = own
            caption = told if takes_a_caption and story and story.captions else caption
        elif story:  # A story's caption names its pictures.
            pictures = story.pictures
            if takes_a_caption:
                caption = caption_of(story.captions, book.config.language) or ""
        elif any(of_skin) and self._avoided.isdisjoint(of_skin):
            pictures = of_skin
        else:
            pictures = picks.pictures or NO_PICTURES
        ways = skin.skin.build.ways if skin else self._ways(grid, story)
        return Appearance(shape, grid, caption, pictures, ways, skin, picks)

    def _ways(self, grid: str, story: PrintedStory | None) -> str:
        """Choose walls or paths: by the config, or else the grid, the story or the style."""
        book = self.book.in_section(self.index)
        if book.user_set_style_key("ways"):
            return book.style.ways
        if GRID_TYPES[grid].is_blocked:
            return WALLS
        return story.ways if story and story.ways else book.style.ways

    def _template_pictures(self, n: int) -> GatePictures | None:
        """Return the template's pictures for a maze, unless the section has its own."""
        if self.book.wrote("pictures", self.index) or not self.section.pictures:
            return None
        # These run on through the book. A section's own start afresh, to match its captions.
        first = self.positions[n].before.template
        in_turn = map(self._section_pictures, range(first, first + len(self._avoided) + 1))
        return next(filter(self._avoided.isdisjoint, in_turn), NO_PICTURES)

    def _section_pictures(self, turn: int) -> GatePictures:
        """Return the pictures for this turn. The pairs take turns, and so do the lists in each."""
        if not (pairs := self.section.pictures):
            return NO_PICTURES
        pair, round_ = item_for_turn(pairs, turn), turn // len(pairs)
        return GatePictures(
            item_for_turn(pair.start, round_) if pair.start else None,
            item_for_turn(pair.finish, round_) if pair.finish else None,
        )


def item_for_turn(items: Sequence[T], turn: int) -> T:
    return items[turn % len(items)]


def _story_of_a_kind(section: Section, n: int, labels: Words) -> tuple[GatePictures, str] | None:
    """Return the pictures and the caption that a kind of the section has for this maze, if any."""
    stories = (kind.own_story(section, n, labels) for kind in kinds_in(section))
    return next(filter(None, stories), None)


def uses_library(config: Config, themes: Iterable[Theme], skins: Iterable[Skin]) -> bool:
    """Whether a book uses any of the library's pictures, and so must carry their notice."""
    shapes, pictures = list[ShapeChoice](), list[object]()
    for section in config.sections:
        shapes += section.shapes
        shapes += [shape for kind in kinds_in(section) for shape in kind.shapes(section)]
        pictures += section.gate_pictures
        pictures += [p or "" for kind in kinds_in(section) for p in kind.pictures(section)]
    pictures += [own for skin in skins for own in (skin.start, skin.finish, *skin.finds)]
    for theme in themes:
        shapes += [story.shape for story in theme.stories]
        pictures += [picture for story in theme.stories for picture in (story.start, story.finish)]
        pictures += [*theme.scenery.ground, *theme.cover.characters]
    return any(map(_is_library_shape, shapes)) or any(isinstance(name, str) for name in pictures)


def _is_library_shape(shape: ShapeChoice) -> bool:
    return shape.form == "art" or (shape.form == "name" and is_from_library(shape.value))
