"""A plan and its puzzles to pages."""

from collections.abc import Iterator
from contextlib import contextmanager

from mazeprint.config.book import Book
from mazeprint.errors import Refusal
from mazeprint.layout import display
from mazeprint.layout.items import Item, Page, Volume
from mazeprint.layout.look import Look
from mazeprint.layout.plan import Leaf, Plan
from mazeprint.layout.puzzle import counts_of, draw_key, draw_puzzle
from mazeprint.layout.slots import body_box, content_box, puzzle_slots, slots
from mazeprint.search.orders import Puzzle
from mazeprint.search.ornament import ornament

_TITLE_ORNAMENT, _OPENER_ORNAMENT = 190, 90  # Cells.


def lay_out(book: Book, plan: Plan, puzzles: list[Puzzle]) -> list[Volume]:
    setter = _Setter(book, plan, puzzles)
    volumes = []
    for ending, leaves in ("", plan.main), ("-solutions", plan.separate):
        if leaves:
            pages = [setter.page(leaf, number) for number, leaf in enumerate(leaves, 1)]
            volumes.append(Volume(f"{book.stem}{ending}.pdf", *book.config.page.sides, pages))
    return volumes


@contextmanager
def blaming(book: Book, section: int | None) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise book.refuse(refusal, section) from None


class _Setter:
    def __init__(self, book: Book, plan: Plan, puzzles: list[Puzzle]) -> None:
        self.book, self.look = book, Look(book)
        self.puzzles = {puzzle.order.number: puzzle for puzzle in puzzles}
        self.puzzle_pages, self.key_pages = plan.pages("puzzles"), plan.pages("keys")
        self.parts = [leaf.orders[0].section for leaf in plan.main if leaf.role == "opener"]

    def page(self, leaf: Leaf, number: int) -> Page:
        page = Page()
        section = leaf.orders[0].section if leaf.role in ("opener", "puzzles") else None
        with blaming(self.book, section):
            getattr(self, f"_{leaf.role}")(page, leaf, number)
        return page

    def _title(self, page: Page, leaf: Leaf, number: int) -> None:
        maze = ornament(leaf.orders[0], _TITLE_ORNAMENT)
        page.items += display.title_page(content_box(self.book, number), maze, self.look)

    def _opener(self, page: Page, leaf: Leaf, number: int) -> None:
        section = leaf.orders[0].section
        page.items += display.opener(
            self.parts.index(section) + 1,
            self.book.config.sections[section].title,
            [self.puzzles[order.number] for order in leaf.orders],
            content_box(self.book, number),
            ornament(leaf.orders[0], _OPENER_ORNAMENT),
            self.look,
        )

    def _puzzles(self, page: Page, leaf: Leaf, number: int) -> None:
        first = self.puzzles[leaf.orders[0].number]
        page.items, boxes, look = puzzle_slots(leaf, number, counts_of(first), self.look)
        for order, slot in zip(leaf.orders, boxes, strict=False):
            draw_puzzle(
                page, self.puzzles[order.number], self.key_pages.get(order.number), slot, look
            )
        title = self.book.config.sections[leaf.orders[0].section].title
        page.items += self._footer(title or self.book.config.title, number)

    def _keys(self, page: Page, leaf: Leaf, number: int) -> None:
        body, name = body_box(self.look, number), self.look.say("solutions")
        if leaf.orders[0].number == 1:
            heading = self.look.pen(2.2, bold=True, color=self.look.style.accent).fit(
                name, body.width
            )
            page.items += heading.place(body, "left")
            body = body.inset(top=heading.height + 0.5 * self.look.em)
        boxes, look = slots(body, leaf.per_page, self.look)
        for order, slot in zip(leaf.orders, boxes, strict=False):
            back = self.puzzle_pages[order.number] if self.look.style.page_numbers else None
            with blaming(self.book, order.section):
                draw_key(page, self.puzzles[order.number], back, slot, look)
        page.items += self._footer(name, number)

    def _footer(self, name: str, number: int) -> list[Item]:
        """The page number at the outer edge, with the name of this part of the book."""
        if not self.look.style.page_numbers:
            return []
        box, look = content_box(self.book, number), self.look
        folio = look.pen(0.8, bold=True).fit(str(number), box.width)
        row = box.inset(top=box.height - folio.height)
        step = folio.width + look.em
        pen, name = look.pen(0.8, color=look.quiet), name.replace("\n", " ")
        block = pen.fit(name if pen.width(name) <= box.width - step else "", box.width)
        if number % 2:
            return folio.place(row, "right") + block.place(row.inset(right=step), "right")
        return folio.place(row, "left") + block.place(row.inset(left=step), "left")
