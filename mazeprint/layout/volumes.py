"""A plan and its puzzles to pages."""

from mazeprint.config.book import Book
from mazeprint.layout.cover.design import cover, spine_width
from mazeprint.layout.items import DrawnPage, Item, Volume
from mazeprint.layout.maze.headings import maze_name
from mazeprint.layout.maze.slot import counts_of, draw_key, draw_puzzle
from mazeprint.layout.pages import front
from mazeprint.layout.pages.title import opener, title_page
from mazeprint.layout.plan import BookPlan, PagePlan
from mazeprint.layout.slots import body_box, content_box, puzzle_slots, slots
from mazeprint.layout.theme import Theme
from mazeprint.puzzles.order import Puzzle
from mazeprint.search.decorations import ornament

_TITLE_ORNAMENT, _OPENER_ORNAMENT = 190, 90  # Cells.


def lay_out(book: Book, plan: BookPlan, puzzles: list[Puzzle]) -> list[Volume]:
    setter, volumes = _Setter(book, plan, puzzles), []
    for role, leaves in ("main", plan.main), ("solutions", plan.separate):
        if leaves:
            pages = [setter.page(planned, number) for number, planned in enumerate(leaves, 1)]
            volumes.append(Volume(role, *book.config.page.sides, pages))
    if book.wants_cover and (spine := spine_width(book, len(plan.main))) is not None:
        with book.blaming(None):
            volumes.append(cover(book, puzzles, len(plan.main), spine))
    return volumes


class _Setter:
    def __init__(self, book: Book, plan: BookPlan, puzzles: list[Puzzle]) -> None:
        self.book, self.plan, self.puzzles = book, plan, puzzles
        self.theme = Theme(book, len(plan.main))
        self.puzzle_pages, self.key_pages = plan.pages("puzzles"), plan.pages("keys")
        self.openers = [
            planned.orders[0].section for planned in plan.main if planned.role == "opener"
        ]
        self.first_pages = {page for page, _ in plan.parts}

    def page(self, planned: PagePlan, number: int) -> DrawnPage:
        page, theme = DrawnPage(), self.theme
        content, body = content_box(theme, number), body_box(theme, number)
        section = planned.orders[0].section if planned.role in ("opener", "puzzles") else None
        title = "" if section is None else self.book.config.sections[section].title
        if title and number in self.first_pages:
            page.bookmarks.append((0, title))
        with self.book.blaming(section):
            match planned.role:
                case "title":
                    page.items = title_page(
                        content, ornament(planned.orders[0], _TITLE_ORNAMENT), theme
                    )
                case "copyright":
                    page.items = front.copyright_page(content, theme)
                case "belongs-to":
                    page.items = front.belongs_to(content, theme)
                case "how-to":
                    page.items = front.how_to(planned, body, theme) + self._footer("", number)
                    page.bookmarks.append((0, theme.say("how_to")))
                case "contents":
                    page.items = front.contents(
                        planned, self.plan, self.puzzles, body, theme
                    ) + self._footer("", number)
                    page.bookmarks += [(0, theme.say("contents"))] * (planned.first == 0)
                case "opener":
                    part, maze = (
                        self.openers.index(planned.orders[0].section) + 1,
                        ornament(planned.orders[0], _OPENER_ORNAMENT),
                    )
                    page.items = opener(
                        part, title, self._puzzles_on(planned), content, maze, theme
                    )
                case "puzzles":
                    self._puzzles(page, planned, number, title)
                case "keys":
                    self._keys(page, planned, number)
        return page

    def _puzzles_on(self, planned: PagePlan) -> list[Puzzle]:
        return [self.puzzles[order.number - 1] for order in planned.orders]

    def _puzzles(self, page: DrawnPage, planned: PagePlan, number: int, title: str) -> None:
        puzzles = self._puzzles_on(planned)
        page.items, boxes, theme = puzzle_slots(planned, number, counts_of(puzzles[0]), self.theme)
        for puzzle, slot in zip(puzzles, boxes, strict=False):
            draw_puzzle(page, puzzle, self.key_pages.get(puzzle.order.number), slot, theme)
            page.bookmarks.append((1 if title else 0, maze_name(puzzle.order, theme)))
        page.items += self._footer(title or self.book.config.title, number)

    def _keys(self, page: DrawnPage, planned: PagePlan, number: int) -> None:
        body, name = body_box(self.theme, number), self.theme.say("solutions")
        if planned.orders[0].number == 1:
            page.items, body = front.page_heading("solutions", body, self.theme)
            page.bookmarks.append((0, name))
        boxes, theme = slots(body, planned.per_page, self.theme)
        for puzzle, slot in zip(self._puzzles_on(planned), boxes, strict=False):
            with self.book.blaming(puzzle.order.section):
                draw_key(page, puzzle, self.puzzle_pages[puzzle.order.number], slot, theme)
        page.items += self._footer(name, number)

    def _footer(self, name: str, number: int) -> list[Item]:
        """The page number at the outer edge, with the name of this part of the book."""
        if not self.theme.style.page_numbers:
            return []
        box, theme = content_box(self.theme, number), self.theme
        folio = theme.pen(0.8, bold=True).fit(str(number), box.width)
        row = box.inset(top=box.height - folio.height)
        step = folio.width + theme.em
        pen, name = theme.pen(0.8, color=theme.quiet), name.replace("\n", " ")
        block = pen.fit(name if pen.width(name) <= box.width - step else "", box.width)
        if number % 2:
            return folio.place(row, "right") + block.place(row.inset(right=step), "right")
        return folio.place(row, "left") + block.place(row.inset(left=step), "left")
