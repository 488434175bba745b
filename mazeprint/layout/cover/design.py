"""Draws the cover: a pattern of walls, and on it the back, the spine and the front."""

from dataclasses import replace

from mazeprint.config.book import Book
from mazeprint.config.design import BLACK
from mazeprint.config.values import Size, luminance
from mazeprint.layout.cover.choice import mazes_for_cover
from mazeprint.layout.cover.sheet import art_area, barcode_area, spine_width
from mazeprint.layout.items import WHITE, Drawing, DrawnPage, Frame, Item, Picture, TextLine
from mazeprint.layout.maze.ground import draw_ground
from mazeprint.layout.maze.key import ROUTE_ROUNDING, route_line
from mazeprint.layout.maze.walls import draw_walls, frame_in
from mazeprint.layout.pages.context import PageContext
from mazeprint.layout.plan import PagePlan
from mazeprint.layout.theme import Theme, tint
from mazeprint.layout.typesetting import LEADING, Block, Pen, stacked
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.decorations import Decoration, backdrop
from mazeprint.support.direction import set_apart
from mazeprint.support.errors import Refusal
from mazeprint.support.geometry import Box, Lines

_NAVY, _GOLD = (0.09, 0.2, 0.38), (1.0, 0.76, 0.16)
_DARK = 0.62  # The luminance below which type is white.
_WALL_SHADE = 0.3  # Of the background's brightness.
_DISPLAY_MARGIN, _SAFER = 40, 6  # Points. The second is kept beyond the printer's safe margin.

_PATTERN_ROWS = 13  # That show. The maze is larger, so that its outline does not.
_PATTERN_ON_DARK, _PATTERN_ON_LIGHT = 0.94, 0.7  # Tints of the background.
_PATTERN_WALL, _PATTERN_ROUNDING = 0.2, 0.4  # Of a cell.

_FRONT_SIDES, _FRONT_TOP, _BACK_MARGIN = 0.07, 0.045, 0.11  # Of the panel.
_SHRINK_STEPS, _TITLE_SHRINKS, _BLURB_SHRINKS = 12, 0.9, 0.92
_BLURB_LINES = 60
_ABOVE_BLURB = 0.35  # Of the room that it leaves.
_THUMBNAIL_HEIGHT, _THUMBNAIL_FILL = 0.3, 0.88  # Of the back's text, and of a thumbnail's square.

_SPINE_ENDS, _LARGEST_SPINE_TYPE = 36, 18  # Points.
_SPINE_FILL = 1.15  # A single line needs less than its leading.
_DESCENT = 0.2  # Of the type size.

_PAPER_EDGE = 0.02  # The white around a maze, as a share of its area's width.
_WALL, _GOLD_LINE = 0.14, 0.45  # Of a corridor.


def decorations(page: PagePlan, book: Book) -> list[Decoration]:
    width, height = page.size
    columns = int(width / (height / _PATTERN_ROWS))
    return [backdrop(Size(columns + 3, _PATTERN_ROWS + 2), book.seed)]


def draw(context: PageContext) -> DrawnPage:
    book, pages = context.book, len(context.plan.main)
    width, spine = book.config.page.sides[0], spine_width(book, pages)
    (wanted,) = decorations(context.page, book)
    pattern = context.decorations[wanted]
    assert spine is not None and pattern
    sheet = Box(0, 0, *context.page.size)
    trimmed = sheet.shrunk(book.printer.cover.bleed)
    back, front = trimmed.inset(right=width + spine), trimmed.inset(left=width + spine)
    theme = context.theme.for_display(front.shrunk(_DISPLAY_MARGIN))
    designer = _Designer(replace(theme, is_cover=True))
    best, others = mazes_for_cover(context.puzzles)
    items = designer.background(sheet, pattern.maze)
    items += designer.front(front, best)
    items += designer.back(back, others)
    if pages >= book.printer.cover.spine_text_from:
        items += designer.spine(trimmed.inset(left=width, right=width))
    return DrawnPage(items)


class _Designer:
    def __init__(self, theme: Theme) -> None:
        self.theme, self.book, self.config = theme, theme.book, theme.book.config
        accent = theme.style.accent
        self.color = self.config.cover.color or (accent if accent != BLACK else _NAVY)
        self.is_dark = luminance(self.color) < _DARK
        self.safe = self.book.printer.cover.safe + _SAFER

    def background(self, sheet: Box, maze: FinishedMaze) -> list[Item]:
        cell = sheet.height / _PATTERN_ROWS
        frame = Frame(sheet.centre - maze.box.centre * cell, cell)
        color = tint(self.color, _PATTERN_ON_DARK if self.is_dark else _PATTERN_ON_LIGHT)
        return [
            Drawing(Lines.of_area(sheet.shrunk(-1).polygon()), fill=self.color),
            Drawing(maze.walls, frame, color, cell * _PATTERN_WALL, rounding=_PATTERN_ROUNDING),
        ]

    def front(self, panel: Box, maze: FinishedMaze) -> list[Item]:
        art, em = art_area(panel), self.theme.em
        side = max(self.safe, panel.width * _FRONT_SIDES)
        top = panel.top + max(self.safe, panel.height * _FRONT_TOP)
        head = Box(panel.left + side, top, panel.right - side, art.top - 1.5 * em)
        foot = Box(head.left, art.bottom + em, head.right, panel.bottom - self.safe)
        items = self._titles(head)
        author = self._pen("cover_author").fit(self.config.author, foot.width, 1, "author")
        items += author.beside(foot, "centre")
        if self.config.cover.image:
            return [*items, Picture(art, self.config.cover.image, self.color)]
        return items + self._maze(maze, art, begun=True)

    def _titles(self, box: Box) -> list[Item]:
        """As large as fits. The subtitle is small already, so it gives way more slowly."""
        for scale in (_TITLE_SHRINKS**n for n in range(_SHRINK_STEPS)):
            title = self._pen("cover_title", scale).fit(self.book.title, box.width, 2, "title")
            pen = self._pen("cover_subtitle", scale**0.5)
            subtitle = pen.fit(self.config.subtitle, box.width, 2, "subtitle")
            if (spare := box.height - title.height - subtitle.height) >= 0:
                items, _ = stacked([title, subtitle], box.inset(top=spare / 2), gap=0)
                return items
        raise Refusal("title", "with its subtitle, it is too long for the cover. Shorten one.")

    def back(self, panel: Box, mazes: list[FinishedMaze]) -> list[Item]:
        barcode, em = barcode_area(self.book), self.theme.em
        text = panel.shrunk(max(self.safe, panel.width * _BACK_MARGIN))
        text = replace(text, bottom=min(text.bottom, barcode.top - 2 * em))
        side = min(text.width / 3, text.height * _THUMBNAIL_HEIGHT) if mazes else 0
        heading = self._pen("back_title").fit(self.book.title, text.width, 2, "title")
        room = text.height - heading.height - side - 3 * em
        blurb = self._blurb(text.width, room)
        below = text.inset(top=(room - blurb.height) * _ABOVE_BLURB)
        items, rest = stacked([heading, blurb], below, gap=1.5 * em)
        for n, maze in enumerate(mazes):
            centre = rest.centre + (n - (len(mazes) - 1) / 2) * side
            filled = side * _THUMBNAIL_FILL
            items += self._maze(maze, Box.around(centre, filled, filled))
        if barcode.width > 0:
            items.append(Drawing(Lines.of_area(barcode.shrunk(-2).polygon()), fill=WHITE))
        return items

    def _blurb(self, width: float, height: float) -> Block:
        words = self.config.cover.blurb or self.config.subtitle
        for scale in (_BLURB_SHRINKS**n for n in range(_SHRINK_STEPS)):
            blurb = self._pen("blurb", scale).fit(words, width, _BLURB_LINES, "cover")
            if blurb.height <= height:
                return blurb
        raise Refusal("cover", "the blurb is too long for the back. Shorten it.")

    def spine(self, panel: Box) -> list[Item]:
        """Reads from top to bottom. Left blank if even the smallest type would not fit."""
        pen, length = self._pen("spine"), panel.height - 2 * self.safe - _SPINE_ENDS
        across = (panel.width - 2 * self.book.printer.cover.spine_clear) / LEADING
        title, author = " ".join(self.book.title.split()), self.config.author.replace("\n", " ")
        for words in f"{set_apart(title)}  ·  {set_apart(author)}" if author else title, title:
            size = min(_LARGEST_SPINE_TYPE, across * _SPINE_FILL, length / pen.face.width(words, 1))
            if size >= self.theme.smallest_type:
                half = complex(
                    size * (pen.face.metrics.cap_height - _DESCENT) / 2,
                    pen.face.width(words, size) / 2,
                )
                return [
                    TextLine(panel.centre - half, words, pen.face, size, pen.color, turned=True)
                ]
        return []

    def _pen(self, style: str, scale: float = 1) -> Pen:
        return self.theme.pen(style, scale=scale, color=WHITE if self.is_dark else BLACK)

    def _maze(self, maze: FinishedMaze, area: Box, *, begun: bool = False) -> list[Item]:
        """Cut out of white paper. If `begun`, the first quarter of its solution is drawn in."""
        theme, edge = self.theme, area.width * _PAPER_EDGE
        frame = frame_in(maze.box, area.shrunk(edge))
        items: list[Item] = [Drawing(maze.silhouette, frame, WHITE, 2 * edge, WHITE)]
        red, green, blue = (part * _WALL_SHADE for part in self.color)
        items += draw_ground(maze, frame, theme, (red, green, blue))
        if begun:
            line = Lines.of([route_line(maze, maze.solution[: 2 + len(maze.solution) // 4])])
            weight = theme.line(_GOLD_LINE * frame.scale)
            items.append(Drawing(line, frame, _GOLD, weight, rounding=ROUTE_ROUNDING))
        weight = theme.line(_WALL * frame.scale)
        return items + draw_walls(maze, frame, theme, weight, (red, green, blue))
