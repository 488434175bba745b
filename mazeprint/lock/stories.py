"""Stores what a theme and a template picked for a maze, and keeps that whatever they now pick."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from mazeprint.book.seeds import theme_name
from mazeprint.book.skins import SectionSkins
from mazeprint.book.stories import leaves_kinds_open, printed_story, stories_of, takes_story_shapes
from mazeprint.config.book import Book
from mazeprint.config.theme import StoryKind
from mazeprint.lock.lock_file import StoredPuzzle, StoredShape, StoredStory
from mazeprint.puzzles.puzzle import (
    GatePictures,
    Order,
    PickedSign,
    Picks,
    PrintedStory,
    ShapeAndGrid,
)
from mazeprint.shapes.shape import Shape
from mazeprint.support.errors import Problem, plural

_FORMS_WITH_NO_FILE = "name", "text", "art"


def stored_picks(picks: Picks, theme: str | Path, template: str | Path) -> dict[str, Any]:
    """Return the shape, story and gate pictures that were picked for a maze, as a lock has them."""
    (shape_and_grid, story, pictures, signs, kind), keys = picks, dict[str, Any]()
    if shape_and_grid:
        keys["story"] = _shape_as_json(*shape_and_grid)
    if kind:
        keys["story_kind"] = kind._asdict()
    if story:
        words: dict[str, Any] = {"captions": dict(story.captions), "ways": story.ways}
        words |= {"skin": _without_folder(story.skin)} if story.skin else {}
        keys["theme"] = _stored_pictures(story.pictures, theme) | words
    if pictures:
        keys["template"] = _stored_pictures(pictures, template)
    name = theme if isinstance(theme, str) else ""
    if picked := [
        sign for sign in signs if isinstance(sign.picture, str) and not sign.is_the_users
    ]:
        keys["sign_pictures"] = {
            key: {"name": name, "picture": picture, "captions": dict(captions)}
            for key, picture, captions, _ in picked
        }
    return keys


class KeptStories:
    """What one section's locked mazes keep of their stories.

    A bundled theme or template may change with any release, so the lock's word stands. A file of
    the user's changes on purpose, so its story stands only while the file still has it.
    """

    def __init__(self, book: Book, index: int) -> None:
        self.theme, self.template = theme_name(book, index), book.config.template
        self.stories = stories_of(book, index)
        self.shapes = [Shape.read(story.shape) for story in self.stories]

    def picks_of(self, maze: StoredPuzzle) -> Picks | None:
        """Return the picks that a locked maze keeps, or None if its shape's file is gone."""
        shape = maze.story and self._shape(maze.story)
        if maze.story and not shape:
            return None
        template = maze.template
        return Picks(
            ShapeAndGrid(shape, maze.story.grid) if maze.story and shape else None,
            self._story(maze.theme, has_its_shape=bool(shape)) if maze.theme else None,
            template.pictures if template and template.name == self.template else None,
            tuple(
                PickedSign(key, sign.picture, tuple(sorted(sign.captions.items())))
                for key, sign in maze.sign_pictures.items()
                if sign.name == self.theme
            ),
            StoryKind(**dict(maze.story_kind)) if maze.story_kind else None,
        )

    def _shape(self, stored: StoredShape) -> Shape | None:
        """Return a stored story's shape, or None if it is a file that the theme no longer has."""
        if stored.form in _FORMS_WITH_NO_FILE:
            return Shape(stored.form, stored.shape)
        own = (s for s in self.shapes if (s.form, s.value) == (stored.form, stored.shape))
        return next(own, None)

    def _story(self, stored: StoredStory, *, has_its_shape: bool) -> PrintedStory | None:
        """Return a locked story, if it is from this bundled theme or the theme still has it."""
        captions = tuple(sorted(stored.captions.items()))
        kept = PrintedStory(captions, stored.pictures, stored.ways, stored.skin)
        if stored.name == self.theme:
            return kept
        for story in map(printed_story, self.stories):
            story = story if has_its_shape else story._replace(ways=None)
            pictures, skin = _without_folders(story.pictures), _without_folder(story.skin)
            if story._replace(pictures=pictures, skin=skin) == kept:
                return story
        return None


def has_stored_shape(order: Order, stored: StoredShape | None) -> bool:
    """Whether the theme picked this stored shape and grid for the order, or neither has any."""
    shape_and_grid = order.picks.shape_and_grid
    return (shape_and_grid and _shape_as_json(*shape_and_grid)) == (stored and dict(stored))


def other_theme_warnings(
    book: Book, orders: Sequence[Order], kept: Mapping[int, StoredPuzzle], lock_name: str
) -> Iterator[Problem]:
    """Warn of each section whose locked mazes are not its theme's."""
    for index in book.maze_section_indices:
        theme, is_shaped = KeptStories(book, index), takes_story_shapes(book, index)
        others = [
            order
            for order in orders
            if order.section == index and order.number in kept
            if not ((story := kept[order.number].theme) and story.name == theme.theme)
            if (own.shape not in theme.shapes if (own := order.picks.shape_and_grid) else is_shaped)
        ]
        if others:
            message = (
                f"this section has {plural(len(others), 'maze')} locked under another theme, or "
                f"none. To change their shapes too, delete {lock_name}."
            )
            yield book.document.problem(("sections", index), message)


def kept_look_warnings(book: Book, orders: Sequence[Order]) -> Iterator[Problem]:
    """Warn of each section whose locked stories cannot be drawn as its config now says."""
    for index in book.maze_section_indices:
        skins, takes_kinds = SectionSkins(book, index), leaves_kinds_open(book, index)
        has_a_skin = skins.named and not skins.objection(skins.named)
        numbers = [
            order.index_in_section + 1
            for order in orders
            if order.section == index and order.has_story_shape
            if (not takes_kinds if order.picks.kind else has_a_skin and not order.skin)
        ]
        if numbers := sorted(set(numbers)):
            message = (
                f"the theme gave {plural(len(numbers), 'locked maze')} here a look that your "
                f'settings cannot change. For new ones, add "reroll: {numbers}" here.'
            )
            yield book.document.problem(("sections", index), message)


def _shape_as_json(shape: Shape, grid: str) -> dict[str, str]:
    return {"form": shape.form, "shape": shape.value, "grid": grid}


def _stored_pictures(pictures: GatePictures, source: str | Path) -> dict[str, Any]:
    """Return gate pictures as a lock stores them, with the theme or template that picked them."""
    name = source if isinstance(source, str) else ""
    return {"name": name, **_without_folders(pictures)._asdict()}


def _without_folders(pictures: GatePictures) -> GatePictures:
    """Return the pictures by name. Folders say who the user is, and differ between computers."""
    return GatePictures(*map(_without_folder, pictures))


def _without_folder(name: str | Path | None) -> str | None:
    return name.name if isinstance(name, Path) else name
