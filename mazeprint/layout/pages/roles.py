"""The table of the roles that a page can have."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mazeprint.config.book import Book
from mazeprint.layout.cover import design as cover
from mazeprint.layout.items import DrawnPage
from mazeprint.layout.pages import (
    answers,
    belongs_to,
    contents,
    copyright,
    how_to,
    keys,
    opener,
    puzzles,
    title,
)
from mazeprint.layout.pages.context import PageContext
from mazeprint.layout.plan import PagePlan
from mazeprint.puzzles.decorations import Decoration


@dataclass(frozen=True)
class Role:
    draw: Callable[[PageContext], DrawnPage]
    # The decorative mazes that `draw` will look up. They are made beforehand.
    decorations: Callable[[PagePlan, Book], Sequence[Decoration]] = lambda page, book: ()
    draws_puzzles: bool = False  # Whether it needs the mazes of its orders.
    is_dressed: Callable[[PageContext], bool] = lambda context: True  # By a theme.
    # For front matter: whether a bound book has it on the right; and, given the number of the
    # book's parts, the row that each of its pages starts at.
    faces_right: bool = False
    first_rows: Callable[[Book, int], Sequence[int]] = lambda book, parts: (0,)


def _only_turns_a_page(context: PageContext) -> bool:
    """As opposed to a blank page that markers or the printer need."""
    is_last = context.page.number >= len(context.plan.main) - 1
    book = context.book
    return not (book.config.blank_backs or (is_last and book.printer.last_page_blank))


ROLES = {
    "title": Role(title.draw, title.decorations, faces_right=True),
    "copyright": Role(copyright.draw),
    "belongs-to": Role(belongs_to.draw, faces_right=True),
    "how-to": Role(how_to.draw, how_to.decorations),
    "contents": Role(contents.draw, first_rows=contents.first_rows),
    "opener": Role(opener.draw, opener.decorations),
    "puzzles": Role(puzzles.draw, draws_puzzles=True),
    "answers": Role(answers.draw, draws_puzzles=True),
    "keys": Role(keys.draw, draws_puzzles=True),
    "blank": Role(lambda context: DrawnPage(), is_dressed=_only_turns_a_page),
    "cover": Role(
        cover.draw, cover.decorations, draws_puzzles=True, is_dressed=lambda context: False
    ),
}
