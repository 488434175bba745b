"""The wrap-around cover: back, spine and front on one sheet."""

import math
from dataclasses import replace

from mazeprint.config.book import Book
from mazeprint.config.design import BLACK
from mazeprint.config.values import Color, luminance
from mazeprint.layout import figure
from mazeprint.layout.items import (
    WHITE,
    Drawing,
    Frame,
    Item,
    Page,
    Picture,
    Text,
    Volume,
)
from mazeprint.layout.look import Look, tint
from mazeprint.layout.type import LEADING, Pen, stacked
from mazeprint.maze.finished import Maze
from mazeprint.puzzles.order import Puzzle
from mazeprint.search.ornament import backdrop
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
    designer = _Designer(Look(book, pages).for_display(front.shrunk(40)), color)
    walled_first = sorted(puzzles, key=_showiness)
    items = designer.background(sheet)
    items += designer.front(front, walled_first[0].maze)
    items += designer.back(back, _varied(walled_first[1:]))
    if pages >= rules.spine_text_from:
        items += designer.spine(trimmed.inset(trim[0], 0, trim[0], 0))
    return Volume(f"{book.stem}-cover.pdf", sheet.width, sheet.height, [Page(items)], is_cover=True)


def _showiness(puzzle: Puzzle) -> float:
    box = puzzle.maze.box
    plain = 2 * bool(puzzle.maze.tiles) + (puzzle.order.kind.shape == RECTANGLE)
    sparse = 2 * (1 - len(puzzle.maze.cells) / max(box.width, box.height) ** 2)
    return plain + sparse + abs(math.log(len(puzzle.maze.cells) / _BEST_CELLS))


def _varied(puzzles: list[Puzzle]) -> list[Maze]:
    by_shape = {puzzle.order.kind.shape: puzzle for puzzle in reversed(puzzles)}
    chosen = [*sorted(by_shape.values(), key=_showiness), *puzzles]
    return list(dict.fromkeys(puzzle.maze for puzzle in chosen))[:3]


class _Designer:
    def __init__(self, look: Look, color: Color) -> None:
        self.look, self.color, self.config = look, color, look.book.config
        self.is_dark = luminance(color) < 0.62
        self.type_color = WHITE if self.is_dark else BLACK
        red, green, blue = (part * 0.3 for part in color)
        self.deep = red, green, blue
        self.safe = look.book.printer.cover.safe + 6

    def background(self, sheet: Box) -> list[Item]:
        cell = sheet.height / 13
        maze = backdrop(int(sheet.width / cell) + 3, 15, self.look.book.seed)
        frame = Frame(sheet.centre - maze.box.centre * cell, cell)
        pattern = Drawing(
            maze.walls,
            frame,
            tint(self.color, 0.94 if self.is_dark else 0.7),
            cell * 0.2,
            rounding=0.4,
        )
        return [Drawing(Lines.of_area(sheet.shrunk(-1).polygon()), fill=self.color), pattern]

    def front(self, panel: Box, maze: Maze) -> list[Item]:
        art, side = art_area(panel), max(self.safe, panel.width * 0.07)
        head = Box(
            panel.left + side,
            panel.top + max(self.safe, panel.height * 0.045),
            panel.right - side,
            art.top - 1.5 * self.look.em,
        )
        foot = Box(head.left, art.bottom + self.look.em, head.right, panel.bottom - self.safe)
        for shrink in (0.9**n for n in range(12)):
            title = self._pen(5.8 * shrink, bold=True).fit(self.look.title, head.width, 2, "title")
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

    def back(self, panel: Box, mazes: list[Maze]) -> list[Item]:
        barcode = barcode_area(self.look.book)
        text = panel.shrunk(max(self.safe, panel.width * 0.11))
        text = replace(text, bottom=min(text.bottom, barcode.top - 2 * self.look.em))
        side = min(text.width / 3, text.height * 0.3) * bool(mazes)
        heading = self._pen(2.8, bold=True).fit(self.look.title, text.width, 2, "title")
        room = text.height - heading.height - side - 3 * self.look.em
        for shrink in (0.92**n for n in range(12)):
            blurb = self._pen(1.6 * shrink).fit(
                self.config.cover.blurb or self.config.subtitle, text.width, 60, "cover"
            )
            if blurb.height <= room:
                break
        else:
            raise Refusal("cover", "the blurb is too long for the back. Shorten it.")
        items, rest = stacked(
            [heading, blurb], text.inset(top=(room - blurb.height) * 0.35), 1.5 * self.look.em
        )
        for n, maze in enumerate(mazes):
            centre = complex(rest.centre.real + (n - (len(mazes) - 1) / 2) * side, rest.centre.imag)
            items += self._maze(maze, Box.around(centre, side * 0.88, side * 0.88))
        clear = Drawing(Lines.of_area(barcode.shrunk(-2).polygon()), fill=WHITE)
        return items + [clear] * (barcode.width > 0)

    def spine(self, panel: Box) -> list[Item]:
        """Reads from top to bottom. Left blank if even the smallest type would not fit."""
        pen, length = self._pen(1, bold=True), panel.height - 2 * self.safe - 36
        across = (panel.width - 2 * self.look.book.printer.cover.spine_clear) / LEADING
        title = " ".join(self.look.title.split())
        for words in (
            f"{title}  ·  {self.config.author}".removesuffix("  ·  ").replace("\n", " "),
            title,
        ):
            size = min(18, across * 1.15, length / pen.face.width(words, 1))
            if size >= self.look.type_size(0):
                start = panel.centre - complex(
                    size * (CAP_HEIGHT - 0.2) / 2, pen.face.width(words, size) / 2
                )
                return [Text(start, words, pen.face, size, pen.color, turned=True)]
        return []

    def _pen(self, times: float, *, bold: bool = False) -> Pen:
        return self.look.pen(times, bold=bold, color=self.type_color)

    def _maze(self, maze: Maze, area: Box, *, begun: bool = False) -> list[Item]:
        """Cut out of white paper; on the front, with a first stretch of its solution drawn in."""
        frame = figure.frame_in(maze.box, area.shrunk(area.width * 0.02))
        weight = self.look.line(0.14 * frame.scale)
        items: list[Item] = [Drawing(maze.silhouette, frame, WHITE, area.width * 0.04, WHITE)]
        if begun:
            line = Lines.of([figure.route_line(maze, maze.solution[: 2 + len(maze.solution) // 4])])
            items.append(
                Drawing(line, frame, _GOLD, self.look.line(0.45 * frame.scale), rounding=0.5)
            )
        return items + figure.walls(maze, frame, self.look, weight, self.deep)
