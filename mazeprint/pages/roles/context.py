"""What a role is given to draw its page from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from mazeprint.book.decorations import Decorations
from mazeprint.config.book import Book
from mazeprint.drawing.look import Look
from mazeprint.pages.plan import BookPlan, PagePlan
from mazeprint.pages.slots import body_box, content_box, head_box, stage_box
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
        """For measuring a page before the book's length, and so its gutter, is known."""
        longest = max((row.up_to for row in book.printer.gutters), default=1)
        plan = BookPlan({"main": [page] * longest}, {}, {})
        return cls(page, plan, Look.of(book), {}, {})

    @property
    def book(self) -> Book:
        return self.look.book

    @property
    def puzzles(self) -> list[Puzzle]:
        """Only for a role with `draws_puzzles`."""
        return [self.made[order.number] for order in self.page.orders]

    @property
    def section_title(self) -> str:
        index = self.page.section
        return "" if index is None else self.book.config.sections[index].title

    @property
    def trim(self) -> Box:
        return Box(0, 0, *self.page.size)

    @property
    def sheet(self) -> Box:
        """With the bleed."""
        bleed = self.book.bleed
        left, right = bleed.sides(self.page.number)
        return self.trim.inset(-left, -bleed.outer, -right, -bleed.outer)

    @property
    def printable(self) -> Box:
        """Inside the least margins, for a page that is the user's own design."""
        least = self.book.printer.least_margin(has_bleed=self.book.config.page.bleed)
        return inside_margins(self.page, self.plan, self.look, max(least, _LEAST_MARGIN) + OVERHANG)

    @property
    def content(self) -> Box:
        return content_box(self.page, self.plan, self.look)

    @property
    def body(self) -> Box:
        return body_box(self.page, self.plan, self.look)

    @property
    def head(self) -> Box | None:
        return head_box(self.page, self.plan, self.look)

    @property
    def stage(self) -> Box:
        return stage_box(self.page, self.plan, self.look)
