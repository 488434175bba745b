"""What a role is given to draw its page from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from mazeprint.book.decorations import Decorations
from mazeprint.config.book import Book
from mazeprint.drawing.look import Look
from mazeprint.drawing.typesetting import Align
from mazeprint.pages.plan import BookPlan, PagePlan, look_of
from mazeprint.pages.slots import body_box, content_box, head_box
from mazeprint.pages.theme.zones import OVERHANG, inside_margins
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.geometry import Box

_LEAST_MARGIN = 18  # Points, which a home printer cannot reach.


@dataclass(frozen=True)
class PageContext:
    page: PagePlan
    plan: BookPlan
    look: Look
    made: Mapping[int, Puzzle]  # By number. It may hold no more than this page's.
    decorations: Decorations

    @classmethod
    def tightest(cls, page: PagePlan, book: Book) -> Self:
        """Return a page's context with the widest gutter that the printer may ask for.

        It is for measuring the page before the book's length, and so its gutter, is known.
        """
        longest = max((row.up_to for row in book.printer.gutters), default=1)
        plan = BookPlan(book, {"main": [page] * longest}, {}, {})
        return cls(page, plan, look_of(book), {}, {})

    @property
    def book(self) -> Book:
        """Return the book with the theme and the style of the page's section."""
        return self.plan.book.in_section(self.page.styled_by[0])

    @property
    def puzzles(self) -> list[Puzzle]:
        """Return the page's finished puzzles. Only a role with `draws_puzzles` has them."""
        return [self.made[order.number] for order in self.page.orders]

    @property
    def trim(self) -> Box:
        return Box(0, 0, *self.page.size)

    @property
    def sheet(self) -> Box:
        """Return the page's box with its bleed."""
        bleed = self.book.bleed
        left, right = bleed.left_and_right(self.page.number)
        return self.trim.inset(-left, -bleed.outer, -right, -bleed.outer)

    @property
    def printable(self) -> Box:
        """Return the box inside the least margins, for a page that is the user's own design."""
        least = self.book.printer.least_margin(has_bleed=self.book.config.page.bleed)
        return inside_margins(self.page, self.plan, max(least, _LEAST_MARGIN) + OVERHANG)

    @property
    def content(self) -> Box:
        """Return the box inside the margins, which includes the footer."""
        return content_box(self.page, self.plan, self.look)

    @property
    def body(self) -> Box:
        """Return the box inside the margins, less the footer and a theme's band and ground."""
        return body_box(self.page, self.plan, self.look)

    @property
    def head(self) -> Box | None:
        """Return the box for a heading in the theme's band, if the page has one."""
        return head_box(self.page, self.plan, self.look)

    @property
    def full_body(self) -> Box:
        """Return the body of a page that has no footer."""
        return self.body if self.look.theme else self.content

    @property
    def text_align(self) -> Align:
        """Return how text under the heading is aligned: centred under a theme's band, else left."""
        return "centre" if self.head else "left"
