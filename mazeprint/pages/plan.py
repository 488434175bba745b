"""What goes on which page, and how the pages look. Both are known before any maze is made."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from mazeprint.config.book import Book
from mazeprint.config.design import OwnPage
from mazeprint.config.pupil import Pupil
from mazeprint.drawing.look import Look, Styling
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.support.errors import KeyPath, about
from mazeprint.support.files import Snapshot


@dataclass(frozen=True)
class PagePlan:
    role: str  # A name from the table in roles/table.py.
    print_file: str  # Which PDF: main, solutions or cover.
    number: int  # From 1, within that PDF.
    size: tuple[float, float]
    # Those on the page; or, for an opener or front matter, those that it is about.
    orders: tuple[Order, ...] = ()
    section: int | None = None  # If it belongs to one.
    per_page: int = 1
    # The rest are for an entry of `front`, `back` or `insert`.
    part: int = 0  # Which of the entry's pages it is.
    own: OwnPage | None = None
    pdf: Snapshot | None = None  # Taken once, since a long file is slow to read for each page.
    keys: KeyPath = ()
    pupil: Pupil | None = None  # If each gets a copy.
    title: str = ""  # For its heading, the contents and a bookmark.

    def is_at(self, other: "PagePlan | None") -> bool:
        """Whether the other page has the same number in the same PDF."""
        place = self.print_file, self.number
        return other is not None and place == (other.print_file, other.number)

    @property
    def is_right_hand(self) -> bool:
        return self.number % 2 == 1

    @property
    def styled_by(self) -> list[int | None]:
        """Return the sections whose styles show on the page. The first gives it its theme."""
        return [order.section for order in self.orders] if self.role == "keys" else [self.section]


@dataclass(frozen=True)
class BookPlan:
    book: Book
    print_files: dict[str, list[PagePlan]]
    # Each section's orders (for one pupil), by the number of their first page.
    parts: dict[int, tuple[Order, ...]]
    keys_to_a_page: Mapping[int, int]  # By section, where the config sets no number.
    # By the maze's number, once it is made. It may have earned another level than its order has.
    levels: Mapping[int, str] = field(default_factory=dict)

    @property
    def main(self) -> list[PagePlan]:
        return self.print_files["main"]

    @property
    def pages(self) -> list[PagePlan]:
        return [page for print_file in self.print_files.values() for page in print_file]

    @cached_property
    def page_of_maze(self) -> dict[int, int]:
        return self._page_numbers_by_maze("puzzles")

    @cached_property
    def key_pages(self) -> dict[int, int]:
        """Return the page number of each maze's solution, if the key is in the main PDF."""
        return self._page_numbers_by_maze("answers") | self._page_numbers_by_maze("keys")

    @cached_property
    def first_key_page(self) -> PagePlan | None:
        return next((page for page in self.pages if page.role in ("answers", "keys")), None)

    @cached_property
    def titled_pages(self) -> list[PagePlan]:
        """Return the first page of each entry that the contents list. They leave out a pupil's own,
        and what stands before them at the front."""
        listed, has_contents = list[PagePlan](), False
        for page in self.main:
            has_contents |= page.role == "contents"
            is_later = has_contents or page.keys[:1] != ("front",)
            if is_later and page.title and not (page.part or page.pupil):
                listed.append(page)
        return listed if has_contents else []

    def with_levels_of(self, puzzles: Mapping[int, Puzzle]) -> "BookPlan":
        """Return the plan with the levels that these puzzles print, for the pages naming them."""
        return replace(self, levels={n: puzzle.order.task.level for n, puzzle in puzzles.items()})

    def _page_numbers_by_maze(self, role: str) -> dict[int, int]:
        pages = (page for page in self.main if page.role == role)
        return {order.number: page.number for page in pages for order in page.orders}


def look_of(book: Book) -> Look:
    """Return the look of a whole book, with the user's font files read."""
    fonts, stylings = {}, {}
    for keys, path in book.font_files:
        with about(keys):
            fonts[path] = Snapshot.of(path)
    for index in None, *range(len(book.config.sections)):
        own = book.in_section(index)
        written = own.written.style.model_fields_set
        stylings[index] = Styling(own.style, written, own.theme, own.in_color, own.art_in_color)
    key_shows = book.config.solutions.show
    return Look(stylings[None], stylings, book.labels, book.printer, key_shows, fonts)
