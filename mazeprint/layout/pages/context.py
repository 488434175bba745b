"""What a role is given to draw its page from."""

from collections.abc import Mapping
from dataclasses import dataclass

from mazeprint.config.book import Book
from mazeprint.layout.plan import BookPlan, PagePlan
from mazeprint.layout.slots import body_box, content_box, head_box, stage_box
from mazeprint.layout.theme import Theme
from mazeprint.puzzles.decorations import Decorations
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.geometry import Box


@dataclass(frozen=True)
class PageContext:
    page: PagePlan
    plan: BookPlan
    theme: Theme
    made: Mapping[int, Puzzle]  # By number. It may hold no more than this page's.
    decorations: Decorations

    @property
    def book(self) -> Book:
        return self.theme.book

    @property
    def puzzles(self) -> list[Puzzle]:
        """Only for a role with `draws_puzzles`."""
        return [self.made[order.number] for order in self.page.orders]

    @property
    def section_title(self) -> str:
        index = self.page.section
        return "" if index is None else self.book.config.sections[index].title

    @property
    def content(self) -> Box:
        return content_box(self.page, self.plan, self.theme)

    @property
    def body(self) -> Box:
        return body_box(self.page, self.plan, self.theme)

    @property
    def head(self) -> Box | None:
        return head_box(self.page, self.plan, self.theme)

    @property
    def stage(self) -> Box:
        return stage_box(self.page, self.plan, self.theme)
