"""A locked maze keeps the shape that a story gave it, whatever the theme now deals."""

from collections.abc import Iterator, Mapping, Sequence

from mazeprint.config.book import Book
from mazeprint.editions.lock_file import Lock, StoredSection, StoredStory
from mazeprint.puzzles.casting import Setting
from mazeprint.puzzles.order import Order
from mazeprint.puzzles.ordering import LockedSettings
from mazeprint.puzzles.stories import stories_of, takes_story_shapes
from mazeprint.shapes.shape import Shape
from mazeprint.support.errors import Problem, plural

_FORMS_WITH_NO_FILE = "name", "text", "art"


def locked_settings(book: Book, lock: Lock, matched: Mapping[int, StoredSection]) -> LockedSettings:
    """A maze is left out if its shape came from a file that the theme no longer has."""
    shapes = {section.key: _story_shapes(book, index) for index, section in matched.items()}
    settings: dict[str, Setting | None] = {}
    for maze in (maze for maze in lock.mazes if maze.section_key in shapes):
        if maze.story is None:
            settings[maze.seed] = None
        elif shape := _shape_of(maze.story, shapes[maze.section_key]):
            settings[maze.seed] = Setting(shape, maze.story.grid)
    return settings


def is_set_alike(order: Order, story: StoredStory | None) -> bool:
    if story is None:
        return not order.has_story_shape
    shape = order.spec.shape
    return (shape.form, shape.value, order.spec.grid) == (story.form, story.shape, story.grid)


def other_shapes(book: Book, orders: Sequence[Order], lock_name: str) -> Iterator[Problem]:
    """Warns of each section whose locked mazes are not its theme's."""
    for index in book.maze_sections:
        shapes, deals = _story_shapes(book, index), takes_story_shapes(book, index)
        locked = [order for order in orders if order.section == index and order.is_locked]
        if count := sum(o.spec.shape not in shapes if o.has_story_shape else deals for o in locked):
            message = (
                f"this section has {plural(count, 'maze')} locked under another theme, or none. "
                f"To change their shapes too, delete {lock_name}."
            )
            yield book.document.problem(("sections", index), message)


def _story_shapes(book: Book, index: int) -> list[Shape]:
    return [Shape.read(story.shape) for story in stories_of(book, index)]


def _shape_of(story: StoredStory, known: Sequence[Shape]) -> Shape | None:
    if story.form in _FORMS_WITH_NO_FILE:
        return Shape(story.form, story.shape)
    return next((s for s in known if (s.form, s.value) == (story.form, story.shape)), None)
