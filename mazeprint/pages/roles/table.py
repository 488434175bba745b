"""The table of the roles that a page can have."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from mazeprint.book.decorations import Decoration
from mazeprint.config.book import Book
from mazeprint.drawing.items import DrawnPage
from mazeprint.pages.cover.design import cover_decorations, draw_cover
from mazeprint.pages.plan import PagePlan
from mazeprint.pages.roles import (
    front_matter,
    how_to,
    mazes,
    own_pdf,
    own_picture,
    own_text,
    rewards,
)
from mazeprint.pages.roles.context import PageContext


@dataclass(frozen=True)
class Role:
    draw: Callable[[PageContext], DrawnPage]
    # The decorative mazes that `draw` will look up. They are made beforehand.
    decorations: Callable[[PagePlan, Book], Sequence[Decoration]] = lambda page, book: ()
    draws_puzzles: bool = False  # Whether it needs the mazes of its orders.
    names_levels: bool = False  # Whether it needs them for their levels alone.
    shows_theme: Callable[[PageContext], bool] = lambda context: True  # Frame and scenery.
    # The rest are for `front`, `back` and `insert`.
    faces_right: bool = False  # In a bound book.
    # How many pages it takes, given the first of them and the number of rows in the contents.
    length: Callable[[PagePlan, Book, int], int] = lambda page, book, rows: 1
    warnings: Callable[[PageContext], Iterable[str]] = lambda context: ()  # Of the user's files.
    is_personal: bool = False  # Each pupil gets one. Its label is its title.
    comes_once: bool = True  # However often one list names it.


def _only_turns_a_page(context: PageContext) -> bool:
    """Whether a blank page only fills a spread, and is not one for markers or the printer."""
    is_last = context.page.number >= len(context.plan.main) - 1
    book = context.book
    return not (book.config.blank_backs or (is_last and book.printer.last_page_blank))


ROLES = {
    "title": Role(front_matter.draw_title_page, front_matter.ornaments, faces_right=True),
    "copyright": Role(front_matter.draw_copyright_page),
    "belongs-to": Role(front_matter.draw_bookplate, faces_right=True),
    "how-to": Role(how_to.draw_how_to, how_to.how_to_decorations, length=how_to.how_to_page_count),
    "contents": Role(
        front_matter.draw_contents, length=front_matter.contents_page_count, names_levels=True
    ),
    "progress": Role(
        rewards.draw_progress, length=rewards.progress_length, is_personal=True, comes_once=False
    ),
    "certificate": Role(
        rewards.draw_certificate, faces_right=True, is_personal=True, comes_once=False
    ),
    "dedication": Role(own_text.draw_dedication, faces_right=True),
    "text": Role(own_text.draw_text_page, length=own_text.text_page_count),
    "picture": Role(
        own_picture.draw_picture_page,
        shows_theme=own_picture.is_illustration,
        warnings=own_picture.picture_warnings,
    ),
    "pdf": Role(
        own_pdf.draw_pdf_page,
        length=own_pdf.pdf_page_count,
        warnings=own_pdf.pdf_warnings,
        shows_theme=lambda context: False,
    ),
    "opener": Role(front_matter.draw_opener, front_matter.ornaments, names_levels=True),
    "puzzles": Role(mazes.draw_puzzle_page, draws_puzzles=True),
    "answers": Role(mazes.draw_answer_list, draws_puzzles=True),
    "keys": Role(mazes.draw_key_page, draws_puzzles=True),
    "blank": Role(lambda context: DrawnPage(), shows_theme=_only_turns_a_page, comes_once=False),
    "cover": Role(
        draw_cover, cover_decorations, draws_puzzles=True, shows_theme=lambda context: False
    ),
}
