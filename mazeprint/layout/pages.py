"""A plan and its puzzles to pages."""

from mazeprint.config.book import Book
from mazeprint.layout import display, front
from mazeprint.layout.cover import cover, spine_width
from mazeprint.layout.headings import maze_name
from mazeprint.layout.items import Item, Page, Volume
from mazeprint.layout.look import Look
from mazeprint.layout.plan import Leaf, Plan
from mazeprint.layout.puzzle import counts_of, draw_key, draw_puzzle
from mazeprint.layout.slots import body_box, content_box, puzzle_slots, slots
from mazeprint.puzzles.order import Puzzle
from mazeprint.search.ornament import ornament

_TITLE_ORNAMENT, _OPENER_ORNAMENT = 190, 90  # Cells.


def lay_out(book: Book, plan: Plan, puzzles: list[Puzzle]) -> list[Volume]:
    setter, volumes = _Setter(book, plan, puzzles), []
    for ending, leaves in ("", plan.main), ("-solutions", plan.separate):
        if leaves:
            pages = [setter.page(leaf, number) for number, leaf in enumerate(leaves, 1)]
            volumes.append(Volume(f"{book.stem}{ending}.pdf", *book.config.page.sides, pages))
    if book.wants_cover and (spine := spine_width(book, len(plan.main))) is not None:
        with book.blaming(None):
            volumes.append(cover(book, puzzles, len(plan.main), spine))
    return volumes


class _Setter:
    def __init__(self, book: Book, plan: Plan, puzzles: list[Puzzle]) -> None:
        self.book, self.plan, self.puzzles = book, plan, puzzles
        self.look = Look(book, len(plan.main))
        self.puzzle_pages, self.key_pages = plan.pages("puzzles"), plan.pages("keys")
        self.openers = [leaf.orders[0].section for leaf in plan.main if leaf.role == "opener"]
        self.first_pages = {page for page, _ in plan.parts}

    def page(self, leaf: Leaf, number: int) -> Page:
        page, look = Page(), self.look
        content, body = content_box(look, number), body_box(look, number)
        section = leaf.orders[0].section if leaf.role in ("opener", "puzzles") else None
        title = "" if section is None else self.book.config.sections[section].title
        if title and number in self.first_pages:
            page.bookmarks.append((0, title))
        with self.book.blaming(section):
            match leaf.role:
                case "title":
                    page.items = display.title_page(
                        content, ornament(leaf.orders[0], _TITLE_ORNAMENT), look
                    )
                case "copyright":
                    page.items = front.copyright_page(content, look)
                case "belongs-to":
                    page.items = front.belongs_to(content, look)
                case "how-to":
                    page.items = front.how_to(leaf, body, look) + self._footer("", number)
                    page.bookmarks.append((0, look.say("how_to")))
                case "contents":
                    page.items = front.contents(
                        leaf, self.plan, self.puzzles, body, look
                    ) + self._footer("", number)
                    page.bookmarks += [(0, look.say("contents"))] * (leaf.first == 0)
                case "opener":
                    part, maze = (
                        self.openers.index(leaf.orders[0].section) + 1,
                        ornament(leaf.orders[0], _OPENER_ORNAMENT),
                    )
                    page.items = display.opener(
                        part, title, self._puzzles_on(leaf), content, maze, look
                    )
                case "puzzles":
                    self._puzzles(page, leaf, number, title)
                case "keys":
                    self._keys(page, leaf, number)
        return page

    def _puzzles_on(self, leaf: Leaf) -> list[Puzzle]:
        return [self.puzzles[order.number - 1] for order in leaf.orders]

    def _puzzles(self, page: Page, leaf: Leaf, number: int, title: str) -> None:
        puzzles = self._puzzles_on(leaf)
        page.items, boxes, look = puzzle_slots(leaf, number, counts_of(puzzles[0]), self.look)
        for puzzle, slot in zip(puzzles, boxes, strict=False):
            draw_puzzle(page, puzzle, self.key_pages.get(puzzle.order.number), slot, look)
            page.bookmarks.append((1 if title else 0, maze_name(puzzle.order, look)))
        page.items += self._footer(title or self.book.config.title, number)

    def _keys(self, page: Page, leaf: Leaf, number: int) -> None:
        body, name = body_box(self.look, number), self.look.say("solutions")
        if leaf.orders[0].number == 1:
            page.items, body = front.page_heading("solutions", body, self.look)
            page.bookmarks.append((0, name))
        boxes, look = slots(body, leaf.per_page, self.look)
        for puzzle, slot in zip(self._puzzles_on(leaf), boxes, strict=False):
            with self.book.blaming(puzzle.order.section):
                draw_key(page, puzzle, self.puzzle_pages[puzzle.order.number], slot, look)
        page.items += self._footer(name, number)

    def _footer(self, name: str, number: int) -> list[Item]:
        """The page number at the outer edge, with the name of this part of the book."""
        if not self.look.style.page_numbers:
            return []
        box, look = content_box(self.look, number), self.look
        folio = look.pen(0.8, bold=True).fit(str(number), box.width)
        row = box.inset(top=box.height - folio.height)
        step = folio.width + look.em
        pen, name = look.pen(0.8, color=look.quiet), name.replace("\n", " ")
        block = pen.fit(name if pen.width(name) <= box.width - step else "", box.width)
        if number % 2:
            return folio.place(row, "right") + block.place(row.inset(right=step), "right")
        return folio.place(row, "left") + block.place(row.inset(left=step), "left")
