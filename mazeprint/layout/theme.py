"""A book's style, as pens and line weights."""

from dataclasses import dataclass, replace

from mazeprint.config.book import Book
from mazeprint.config.design import BLACK, Style
from mazeprint.config.labels import fill_in
from mazeprint.config.values import Color
from mazeprint.layout.items import Drawing
from mazeprint.layout.typesetting import Pen
from mazeprint.support.fonts import typeface
from mazeprint.support.geometry import Box, Lines

_THINNEST_LINE = 0.25


@dataclass(frozen=True)
class Theme:
    book: Book
    pages: int = 0  # In the book, which sets the gutter.
    zoom: float = 1.0  # Less than 1 where several mazes share a page.

    @property
    def style(self) -> Style:
        return self.book.config.style

    @property
    def em(self) -> float:
        return self.type_size(1)

    @property
    def quiet(self) -> Color:
        """For small print. A photocopier turns grey to speckles, so sheets have none."""
        return BLACK if self.style.heading == "sheet" else (0.35, 0.35, 0.35)

    @property
    def highlight(self) -> Color:
        """For a line among black walls."""
        accent = self.style.accent
        return tint(accent, 0.8) if accent != BLACK and self.book.paper.color else tint(BLACK, 0.35)

    @property
    def solution_color(self) -> Color:
        return self.style.solution_color if self.book.paper.color else BLACK

    def zoomed(self, by: float) -> "Theme":
        return replace(self, zoom=self.zoom * by)

    def for_display(self, box: Box) -> "Theme":
        """Display type follows the size of its box, whatever the size of the text."""
        return replace(
            self, zoom=min(box.width / 520, box.height / 620) * 12 / self.style.text_size
        )

    def type_size(self, times: float) -> float:
        return max(
            self.style.smallest_text,
            self.book.printer.type,
            self.style.text_size * self.zoom * times,
        )

    def pen(self, times: float = 1, *, bold: bool = False, color: Color = BLACK) -> Pen:
        size = self.type_size(times)
        return Pen(
            typeface(*self.style.fonts, bold=bold), size, color, min(size, self.type_size(0.7))
        )

    def line(self, weight: float) -> float:
        return max(_THINNEST_LINE, self.book.printer.line, weight)

    def rule(self, box: Box, y: float, color: Color = BLACK, weight: float = 0.75) -> Drawing:
        ends = [complex(box.left + weight, y), complex(box.right - weight, y)]
        return Drawing(Lines.of([ends]), stroke=color, weight=self.line(weight))

    def say(self, label: str, **fields: object) -> str:
        return fill_in(self.book.labels[label], **fields)

    @property
    def title(self) -> str:
        return self.book.title


def tint(color: Color, strength: float) -> Color:
    red, green, blue = (round(1 - strength * (1 - part), 3) for part in color)
    return red, green, blue
