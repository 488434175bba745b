"""The wrap-around cover: back, spine and front on one sheet."""

import math
from dataclasses import replace

from mazeprint.config.book import Book
from mazeprint.config.design import BLACK
from mazeprint.config.values import Color, luminance
from mazeprint.layout.items import (
    WHITE,
    Drawing,
    DrawnPage,
    Frame,
    Item,
    Picture,
    TextLine,
    Volume,
)
from mazeprint.layout.maze.key import route_line
from mazeprint.layout.maze.walls import draw_walls, frame_in
from mazeprint.layout.theme import Theme, tint
from mazeprint.layout.typesetting import LEADING, Pen, stacked
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.order import Puzzle
from mazeprint.search.decorations import backdrop
from mazeprint.shapes.outline import RECTANGLE
from mazeprint.support.errors import Refusal
from mazeprint.support.fonts import CAP_HEIGHT
from mazeprint.support.geometry import Box, Lines

_NAVY, _GOLD = (0.09, 0.2, 0.38), (1.0, 0.76, 0.16)
_BARCODE_INSET = 18  # Points, from the spine and from the trim.
_BEST_CELLS = 330  # Enough to look like a challenge, and few enough to read as a thumbnail.


def spine_width(book: Book, pages: int) -> float | None:
    given = book.config.cover.spine
    return book.printer.spine(book.paper, pages) if given is None else given


def art_area(front: Box) -> Box:
    return front.inset(
        front.width * 0.11, front.height * 0.335, front.width * 0.11, front.height * 0.135
    )


def barcode_area(book: Book) -> Box:
    rules, (width, height) = book.printer.cover, book.config.page.sides
    right, bottom = rules.bleed + width - _BARCODE_INSET, rules.bleed + height - _BARCODE_INSET
    return Box(right - rules.barcode_width, bottom - rules.barcode_height, right, bottom)


def cover(book: Book, puzzles: list[Puzzle], pages: int, spine: float) -> Volume:
    config, rules, trim = book.config, book.printer.cover, book.config.page.sides
    sheet = Box(0, 0, *book.printer.cover_size(trim, spine))
    trimmed = sheet.shrunk(rules.bleed)
    back, front = trimmed.inset(right=trim[0] + spine), trimmed.inset(left=trim[0] + spine)
    color = config.cover.color or (config.style.accent if config.style.accent != BLACK else _NAVY)
    designer = _Designer(Theme(book, pages).for_display(front.shrunk(40)), color)
    walled_first = sorted(puzzles, key=_showiness)
    items = designer.background(sheet)
    items += designer.front(front, walled_first[0].maze)
    items += designer.back(back, _varied(walled_first[1:]))
    if pages >= rules.spine_text_from:
        items += designer.spine(trimmed.inset(trim[0], 0, trim[0], 0))
    return Volume("cover", sheet.width, sheet.height, [DrawnPage(items)])


def _showiness(puzzle: Puzzle) -> float:
    box = puzzle.maze.box
    plain = 2 * bool(puzzle.maze.is_blocked) + (puzzle.order.kind.shape == RECTANGLE)
    sparse = 2 * (1 - len(puzzle.maze.cells) / max(box.width, box.height) ** 2)
    return plain + sparse + abs(math.log(len(puzzle.maze.cells) / _BEST_CELLS))


def _varied(puzzles: list[Puzzle]) -> list[FinishedMaze]:
    by_shape = {puzzle.order.kind.shape: puzzle for puzzle in reversed(puzzles)}
    chosen = [*sorted(by_shape.values(), key=_showiness), *puzzles]
    return list(dict.fromkeys(puzzle.maze for puzzle in chosen))[:3]


class _Designer:
    def __init__(self, theme: Theme, color: Color) -> None:
        self.theme, self.color, self.config = theme, color, theme.book.config
        self.is_dark = luminance(color) < 0.62
        self.type_color = WHITE if self.is_dark else BLACK
        red, green, blue = (part * 0.3 for part in color)
        self.deep = red, green, blue
        self.safe = theme.book.printer.cover.safe + 6

    def background(self, sheet: Box) -> list[Item]:
        cell = sheet.height / 13
        maze = backdrop(int(sheet.width / cell) + 3, 15, self.theme.book.seed)
        frame = Frame(sheet.centre - maze.box.centre * cell, cell)
        pattern = Drawing(
            maze.walls,
            frame,
            tint(self.color, 0.94 if self.is_dark else 0.7),
            cell * 0.2,
            rounding=0.4,
        )
        return [Drawing(Lines.of_area(sheet.shrunk(-1).polygon()), fill=self.color), pattern]

    def front(self, panel: Box, maze: FinishedMaze) -> list[Item]:
        art, side = art_area(panel), max(self.safe, panel.width * 0.07)
        head = Box(
            panel.left + side,
            panel.top + max(self.safe, panel.height * 0.045),
            panel.right - side,
            art.top - 1.5 * self.theme.em,
        )
        foot = Box(head.left, art.bottom + self.theme.em, head.right, panel.bottom - self.safe)
        for shrink in (0.9**n for n in range(12)):
            title = self._pen(5.8 * shrink, bold=True).fit(self.theme.title, head.width, 2, "title")
            subtitle = self._pen(2 * shrink**0.5, bold=True).fit(
                self.config.subtitle, head.width, 2, "subtitle"
            )
            if (spare := head.height - title.height - subtitle.height) >= 0:
                break
        else:
            raise Refusal("title", "with its subtitle, it is too long for the cover. Shorten one.")
        items = stacked([title, subtitle], head.inset(top=spare / 2), 0)[0]
        items += (
            self._pen(1.9, bold=True)
            .fit(self.config.author, foot.width, 1, "author")
            .beside(foot, "centre")
        )
        image = self.config.cover.image
        return items + (
            [Picture(art, image, self.color)] if image else self._maze(maze, art, begun=True)
        )

    def back(self, panel: Box, mazes: list[FinishedMaze]) -> list[Item]:
        barcode = barcode_area(self.theme.book)
        text = panel.shrunk(max(self.safe, panel.width * 0.11))
        text = replace(text, bottom=min(text.bottom, barcode.top - 2 * self.theme.em))
        side = min(text.width / 3, text.height * 0.3) * bool(mazes)
        heading = self._pen(2.8, bold=True).fit(self.theme.title, text.width, 2, "title")
        room = text.height - heading.height - side - 3 * self.theme.em
        for shrink in (0.92**n for n in range(12)):
            blurb = self._pen(1.6 * shrink).fit(
                self.config.cover.blurb or self.config.subtitle, text.width, 60, "cover"
            )
            if blurb.height <= room:
                break
        else:
            raise Refusal("cover", "the blurb is too long for the back. Shorten it.")
        items, rest = stacked(
            [heading, blurb], text.inset(top=(room - blurb.height) * 0.35), 1.5 * self.theme.em
        )
        for n, maze in enumerate(mazes):
            centre = complex(rest.centre.real + (n - (len(mazes) - 1) / 2) * side, rest.centre.imag)
            items += self._maze(maze, Box.around(centre, side * 0.88, side * 0.88))
        clear = Drawing(Lines.of_area(barcode.shrunk(-2).polygon()), fill=WHITE)
        return items + [clear] * (barcode.width > 0)

    def spine(self, panel: Box) -> list[Item]:
        """Reads from top to bottom. Left blank if even the smallest type would not fit."""
        pen, length = self._pen(1, bold=True), panel.height - 2 * self.safe - 36
        across = (panel.width - 2 * self.theme.book.printer.cover.spine_clear) / LEADING
        title = " ".join(self.theme.title.split())
        for words in (
            f"{title}  ·  {self.config.author}".removesuffix("  ·  ").replace("\n", " "),
            title,
        ):
            size = min(18, across * 1.15, length / pen.face.width(words, 1))
            if size >= self.theme.type_size(0):
                start = panel.centre - complex(
                    size * (CAP_HEIGHT - 0.2) / 2, pen.face.width(words, size) / 2
                )
                return [TextLine(start, words, pen.face, size, pen.color, turned=True)]
        return []

    def _pen(self, times: float, *, bold: bool = False) -> Pen:
        return self.theme.pen(times, bold=bold, color=self.type_color)

    def _maze(self, maze: FinishedMaze, area: Box, *, begun: bool = False) -> list[Item]:
        """Cut out of white paper; on the front, with a first stretch of its solution drawn in."""
        frame = frame_in(maze.box, area.shrunk(area.width * 0.02))
        weight = self.theme.line(0.14 * frame.scale)
        items: list[Item] = [Drawing(maze.silhouette, frame, WHITE, area.width * 0.04, WHITE)]
        if begun:
            line = Lines.of([route_line(maze, maze.solution[: 2 + len(maze.solution) // 4])])
            items.append(
                Drawing(line, frame, _GOLD, self.theme.line(0.45 * frame.scale), rounding=0.5)
            )
        return items + draw_walls(maze, frame, self.theme, weight, self.deep)
