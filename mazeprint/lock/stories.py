"""Stores what a theme and a template dealt a maze, and gives it back whatever they now deal."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from mazeprint.book.appearance import stories_of, takes_story_shapes, telling_of
from mazeprint.config.book import Book
from mazeprint.lock.lock_file import StoredPictures, StoredPuzzle, StoredSetting, StoredStory
from mazeprint.puzzles.puzzle import Dealt, GatePictures, Order, Setting, Telling
from mazeprint.shapes.shape import Shape
from mazeprint.support.errors import Problem, plural

_FORMS_WITH_NO_FILE = "name", "text", "art"


def stored_story(order: Order, book: Book) -> dict[str, Any]:
    """Return the keys of a stored puzzle that say what it was dealt."""
    (setting, story, pictures), keys = order.dealt, dict[str, Any]()
    if setting:
        keys["story"] = _stored_setting(setting)
    if story:
        words = {"captions": dict(story.captions), "ways": story.ways}
        keys["theme"] = _stored_pictures(story.pictures, _theme_of(book, order.section)) | words
    if pictures:
        keys["template"] = _stored_pictures(pictures, book.config.template)
    return keys


class KeptStories:
    """What one section's locked mazes keep of their stories.

    A bundled theme or template may change with any release, so the lock's word stands. A file of
    the user's changes on purpose, so its story stands only while the file still has it.
    """

    def __init__(self, book: Book, index: int) -> None:
        self.theme, self.template = _theme_of(book, index), book.config.template
        self.stories = stories_of(book, index)
        self.shapes = [Shape.read(story.shape) for story in self.stories]

    def of(self, maze: StoredPuzzle) -> Dealt | None:
        """Return None if its shape came from a file that the theme no longer has."""
        shape = maze.story and self._shape(maze.story)
        if maze.story and not shape:
            return None
        return Dealt(
            Setting(shape, maze.story.grid) if maze.story and shape else None,
            self._story(maze.theme, has_its_shape=bool(shape)) if maze.theme else None,
            _pictures(own) if (own := maze.template) and own.name == self.template else None,
        )

    def _shape(self, stored: StoredSetting) -> Shape | None:
        if stored.form in _FORMS_WITH_NO_FILE:
            return Shape(stored.form, stored.shape)
        own = (s for s in self.shapes if (s.form, s.value) == (stored.form, stored.shape))
        return next(own, None)

    def _story(self, stored: StoredStory, *, has_its_shape: bool) -> Telling | None:
        kept = Telling(tuple(sorted(stored.captions.items())), _pictures(stored), stored.ways)
        if stored.name == self.theme:
            return kept
        for story in map(telling_of, self.stories):
            story = story if has_its_shape else story._replace(ways=None)
            if story._replace(pictures=GatePictures(*map(_name, story.pictures))) == kept:
                return story
        return None


def is_set_alike(order: Order, stored: StoredSetting | None) -> bool:
    setting = order.dealt.setting
    return (setting and _stored_setting(setting)) == (stored and dict(stored))


def other_shapes(
    book: Book, orders: Sequence[Order], kept: Mapping[int, StoredPuzzle], lock_name: str
) -> Iterator[Problem]:
    """Warn of each section whose locked mazes are not its theme's."""
    for index in book.maze_sections:
        theme, deals = KeptStories(book, index), takes_story_shapes(book, index)
        others = [
            order
            for order in orders
            if order.section == index and order.number in kept
            if not ((story := kept[order.number].theme) and story.name == theme.theme)
            if (own.shape not in theme.shapes if (own := order.dealt.setting) else deals)
        ]
        if others:
            message = (
                f"this section has {plural(len(others), 'maze')} locked under another theme, or "
                f"none. To change their shapes too, delete {lock_name}."
            )
            yield book.document.problem(("sections", index), message)


def _theme_of(book: Book, index: int) -> str | Path:
    return book.in_section(index).config.theme


def _stored_setting(setting: Setting) -> dict[str, str]:
    return {"form": setting.shape.form, "shape": setting.shape.value, "grid": setting.grid}


def _stored_pictures(pictures: GatePictures, dealer: str | Path) -> dict[str, Any]:
    name = dealer if isinstance(dealer, str) else ""
    return {"name": name, "start": _name(pictures.start), "finish": _name(pictures.finish)}


def _pictures(stored: StoredPictures) -> GatePictures:
    return GatePictures(stored.start, stored.finish)


def _name(picture: str | Path | None) -> str | None:
    """A file's folders say who the user is, and differ between computers."""
    return picture.name if isinstance(picture, Path) else picture
