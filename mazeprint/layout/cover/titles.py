"""A title as large as its box allows, and the lines that go with it."""

from dataclasses import replace
from typing import NamedTuple

from mazeprint.config.values import Color
from mazeprint.layout.cover.easel import Easel
from mazeprint.layout.cover.wording import tagline
from mazeprint.layout.decor.lettering import outlined, poster_lines
from mazeprint.layout.items import WHITE, Item
from mazeprint.layout.typesetting import Block, stacked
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


def foot_of(easel: Easel, width: float, color: Color) -> Foot:
    line = easel.theme.pen("cover_subtitle", scale=_TAGLINE, color=color)
    name = easel.theme.pen("cover_author", scale=_AUTHOR, color=color)
    author = name.fit(easel.book.config.author, width, 1, "author")
    words = replace(line, smallest=max(line.smallest, name.size))
    return Foot([words.fit(tagline(easel), width, 1, "subtitle"), author])


def loud_title(easel: Easel, box: Box) -> list[Item]:
    """Outlined. The largest line is in the bright colours, and the rest in white."""
    lines, paints = poster_lines(easel.book.title, box, easel.theme), easel.paints
    loudest = max(reversed(lines), key=lambda line: round(line.size))
    may_be_bright = loudest.size > easel.book.printer.black_type
    fills = (paints.bright if line is loudest and may_be_bright else (WHITE,) for line in lines)
    return [
        item
        for line, own in zip(lines, fills, strict=True)
        for item in outlined([line], own, paints.dark)
    ]
