"""The table of the roles that a page can have."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from mazeprint.book.decorations import Decoration
from mazeprint.config.book import Book
from mazeprint.drawing.items import DrawnPage
from mazeprint.pages.cover import design as cover
from mazeprint.pages.plan import PagePlan
from mazeprint.pages.roles import (
    answers,
    belongs_to,
    certificate,
    contents,
    copyright,
    how_to,
    keys,
    opener,
    own_pdf,
    own_picture,
    own_text,
    progress,
    puzzles,
    title,
)
from mazeprint.pages.roles.context import PageContext


@dataclass(frozen=True)
class Role:
    draw: Callable[[PageContext], DrawnPage]
    # The decorative mazes that `draw` will look up. They are made beforehand.
    decorations: Callable[[PagePlan, Book], Sequence[Decoration]] = lambda page, book: ()
    draws_puzzles: bool = False  # Whether it needs the mazes of its orders.
    is_dressed: Callable[[PageContext], bool] = lambda context: True  # By a theme.
    # The rest are for `front`, `back` and `insert`.
    faces_right: bool = False  # In a bound book.
    # Its pages, given the first of them and the number of rows in the contents.
    length: Callable[[PagePlan, Book, int], int] = lambda page, book, rows: 1
    warnings: Callable[[PageContext], Iterable[str]] = lambda context: ()  # Of the user's files.
    is_personal: bool = False  # Each pupil gets one. Its label is its title.
    comes_once: bool = True  # However often one list names it.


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
    "contents": Role(contents.draw, length=contents.length),
    "progress": Role(progress.draw, length=progress.length, is_personal=True, comes_once=False),
    "certificate": Role(certificate.draw, faces_right=True, is_personal=True, comes_once=False),
    "dedication": Role(own_text.draw_dedication, faces_right=True),
    "text": Role(own_text.draw, length=own_text.length),
    "picture": Role(
        own_picture.draw, is_dressed=own_picture.is_dressed, warnings=own_picture.warnings
    ),
    "pdf": Role(
        own_pdf.draw,
        length=own_pdf.length,
        warnings=own_pdf.warnings,
        is_dressed=lambda context: False,
    ),
    "opener": Role(opener.draw, opener.decorations),
    "puzzles": Role(puzzles.draw, draws_puzzles=True),
    "answers": Role(answers.draw, draws_puzzles=True),
    "keys": Role(keys.draw, draws_puzzles=True),
    "blank": Role(lambda context: DrawnPage(), is_dressed=_only_turns_a_page, comes_once=False),
    "cover": Role(
        cover.draw, cover.decorations, draws_puzzles=True, is_dressed=lambda context: False
    ),
}
