"""A title as large as its box allows, and the lines that go with it."""

from dataclasses import replace
from typing import NamedTuple

from mazeprint.config.values import Color
from mazeprint.drawing.items import WHITE, Item
from mazeprint.drawing.typesetting import Block, stacked
from mazeprint.pages.cover.context import CoverContext
from mazeprint.pages.cover.wording import tagline
from mazeprint.pages.theme.lettering import outlined, poster_lines
from mazeprint.support.geometry import Box

_TAGLINE, _AUTHOR = 1.5, 0.95  # Times their usual sizes.


class Foot(NamedTuple):
    """The tagline and the author."""

    blocks: list[Block]

    @property
    def height(self) -> float:
        return sum(block.height for block in self.blocks)

    def place(self, box: Box) -> list[Item]:
        """At the bottom of the box."""
        return stacked(self.blocks, box.inset(top=box.height - self.height), gap=0)[0]


def foot_of(context: CoverContext, width: float, color: Color) -> Foot:
    line = context.look.pen("cover_subtitle", scale=_TAGLINE, color=color)
    name = context.look.pen("cover_author", scale=_AUTHOR, color=color)
    author = name.fit(context.book.config.author, width, 1, "author")
    words = replace(line, smallest=max(line.smallest, name.size))
    return Foot([words.fit(tagline(context), width, 1, "subtitle"), author])


def loud_title(context: CoverContext, box: Box) -> list[Item]:
    """Outlined. The largest line is in the bright colours, and the rest in white."""
    lines, paints = poster_lines(context.book.title, box, context.look), context.paints
    loudest = max(reversed(lines), key=lambda line: round(line.size))
    may_be_bright = loudest.size > context.book.printer.black_type
    fills = (paints.bright if line is loudest and may_be_bright else (WHITE,) for line in lines)
    return [
        item
        for line, own in zip(lines, fills, strict=True)
        for item in outlined([line], own, paints.dark)
    ]
