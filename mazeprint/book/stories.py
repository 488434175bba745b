"""Which of a theme's stories a maze tells."""

import math
from collections.abc import Callable, Iterable
from pathlib import Path

from mazeprint.config.book import Book
from mazeprint.config.difficulty import SizeRamp
from mazeprint.config.gates import CENTER
from mazeprint.config.section import Section
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.config.theme import ANY_LANGUAGE, Story
from mazeprint.config.values import Size
from mazeprint.grids.catalogue import GRID_TYPES
from mazeprint.kinds.table import kinds_in
from mazeprint.puzzles.puzzle import GatePictures, Telling
from mazeprint.shapes.art.fields import KIDS_SIDE
from mazeprint.shapes.shape import Shape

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


def caption_of(captions: Iterable[tuple[str, str]], book: Book) -> str | None:
    """Return a story's caption in the book's language, or None if it has one only in others."""
    language = book.config.language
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
