"""Says which of a theme's stories a section takes, and how much it leaves them to choose."""

import math
from collections.abc import Iterable
from pathlib import Path

from mazeprint.config.book import Book
from mazeprint.config.design import NO_SKIN
from mazeprint.config.difficulty import SizeRamp
from mazeprint.config.gates import CENTER
from mazeprint.config.section import Section
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.config.theme import ANY_LANGUAGE, Story
from mazeprint.config.values import Size
from mazeprint.grids.catalogue import GRID_TYPES
from mazeprint.kinds.table import KINDS, kinds_in
from mazeprint.puzzles.kind import CARVING_KEYS
from mazeprint.puzzles.puzzle import (
    GatePictures,
    PrintedStory,
)
from mazeprint.shapes.art.fields import KIDS_SIDE

_PLAIN_SHAPES = {ShapeChoice("name", name) for name in ("rectangle", "circle", "oval", "hexagon")}
_LEAST_ACROSS = 9  # Cells of a template's corridor, which may give way to a picture.
BEST_PICTURES = 5  # A theme's first, which the volumes of a series take in turn.
_KEYS_THAT_SETTLE_A_SHAPE = "shape", "mazes", "file"


def is_plain(story: Story) -> bool:
    """Whether a story says nothing of its shape, and so suits any maze."""
    return story.shape in _PLAIN_SHAPES


def stories_of(book: Book, index: int) -> tuple[Story, ...]:
    """Return the theme's stories that a section's mazes take in turn, if they take any."""
    theme, section = book.in_section(index).theme, book.config.sections[index]
    if not (theme and section.count and takes_stories(section)):
        return ()
    return theme.stories if book.volume == 1 else _reordered_for_volume(theme.stories, book.volume)


def _reordered_for_volume(stories: tuple[Story, ...], volume: int) -> tuple[Story, ...]:
    """Return the stories in the order for a later volume, with another best picture first."""
    # Each volume starts halfway between two earlier starts: at 1/2, 1/4, 3/4, 1/8 and so on.
    earlier = volume - 1
    digits = f"{earlier:b}"
    start = len(stories) * int(digits[::-1], 2) // 2 ** len(digits)
    # A theme's best pictures come first in its file, and the first of all goes on the cover.
    best = [story for story in stories if story.shape.is_art][:BEST_PICTURES]
    opening = [best[earlier % len(best)]] if best else []
    rest = (story for story in stories[start:] + stories[:start] if story not in opening)
    return (*opening, *rest)


def takes_stories(section: Section) -> bool:
    """Whether a theme's or a template's pictures suit all of the section's kinds."""
    return all(kind.takes_stories for kind in kinds_in(section))


def leaves_shapes_open(book: Book, index: int) -> bool:
    """Whether the config sets no key that settles the shapes of this section's mazes."""
    return not any(book.wrote(key, index) for key in _KEYS_THAT_SETTLE_A_SHAPE)


def leaves_kinds_open(book: Book, index: int) -> bool:
    """Whether a section asks nothing of its mazes that a story's kind of puzzle would ignore."""
    section, own = book.config.sections[index], book.in_section(index)
    return not (
        any(kind.key for kind in kinds_in(section))
        or any(kind.looks and kind.key in section.model_fields_set for kind in KINDS)  # As none.
        or any(book.wrote(key, index) for key in (*CARVING_KEYS, "size"))
        or own.user_set_style_key("ways")
        or own.style.skin
    )


def takes_story_shapes(book: Book, index: int) -> bool:
    section = book.config.sections[index]
    if not (stories_of(book, index) and leaves_shapes_open(book, index)):
        return False
    # A section that asks much of its mazes keeps its rectangles, in which anything works.
    return not _is_demanding(section) and _holds_a_picture(book, index)


def printed_story(story: Story) -> PrintedStory:
    """Return the captions, pictures, ways and skin that a story prints with its maze."""
    captions = tuple(sorted(story.caption.items()))
    skin = None if story.skin == NO_SKIN else story.skin
    return PrintedStory(captions, GatePictures(story.start, story.finish), story.ways, skin)


def caption_of(captions: Iterable[tuple[str, str]], language: str | Path) -> str | None:
    """Return the caption for this language, "" if there are none at all, or else None."""
    code = language.stem.lower() if isinstance(language, Path) else language
    by_code = dict(captions)
    return by_code.get(code, by_code.get(ANY_LANGUAGE)) if by_code else ""


def _is_demanding(section: Section) -> bool:
    """Whether a section asks for special gates, a fussy kind of puzzle, minimums or tiles."""
    gates = [gate.at for gate in section.entrances + section.exits]
    return (
        len(gates) > 2
        or CENTER in gates
        or any(kind.key and not kind.suits_any_shape for kind in kinds_in(section))
        or any(least for _, least in section.require)
        or any(GRID_TYPES[grid].is_blocked for grid in section.grid)
    )


def _holds_a_picture(book: Book, index: int) -> bool:
    """Whether a section's mazes will be enough cells across to show a picture."""
    section, page = book.config.sections[index], book.config.page
    sizes = section.size if isinstance(section.size, SizeRamp) else [section.size]
    if any(isinstance(size, Size) and min(size) < KIDS_SIDE for size in sizes):
        return False
    width = (min(page.sides) - 2 * page.margin) / math.sqrt(section.per_page)
    least = KIDS_SIDE if book.insists_on_corridor(index) else _LEAST_ACROSS
    return width / book.corridor(index) >= least
