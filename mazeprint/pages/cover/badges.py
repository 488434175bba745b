"""A few words on a seal, with any figure in them set large."""

import re
from dataclasses import replace

from mazeprint.config.values import Color
from mazeprint.drawing.colors import READABLE_IF_LARGE, readable_on
from mazeprint.drawing.items import WHITE, Disc, Drawing, Item
from mazeprint.drawing.typesetting import Block, Pen
from mazeprint.pages.cover.context import CoverContext
from mazeprint.pages.theme.forms import placed, rosette
from mazeprint.support.direction import has_right_to_left
from mazeprint.support.errors import Refusal, quoted
from mazeprint.support.geometry import Box, Lines

# Of the seal's width.
_FIGURE, _WORDS, _WORDS_ALONE = 0.4, 0.19, 0.23
_FIGURE_WIDTH, _WORDS_WIDTH, _TEXT_HEIGHT = 0.66, 0.58, 0.66
_FACE, _RIM = 0.42, 0.02
_ROW = 0.98  # Ems. The rows stand tight.
_AROUND_A_FIGURE = re.compile(r"(.*?)\s*(\S*\d\S*)\s*(.*)", re.DOTALL)


def draw_badge(text: str, box: Box, color: Color, context: CoverContext) -> list[Item]:
    side, dark = min(box.width, box.height), context.paints.dark
    ink = readable_on(color, WHITE, dark, least=READABLE_IF_LARGE + 1)
    rows = _rows(text, side, context.look.pen("cover_badge", color=ink), context.look.smallest_type)
    seal = placed(rosette(), box.centre, side / 2)
    items: list[Item] = [
        Drawing(
            Lines.of_area(seal), stroke=dark, weight=context.look.line(_RIM * side), fill=WHITE
        ),
        Disc(box.centre, _FACE * side - _RIM * side, color),
    ]
    at = box.centre - 0.5j * _height(rows)
    for row in rows:
        items += row.centred(at + 0.5j * _height([row]))
        at += 1j * _height([row])
    return items


def _rows(text: str, side: float, pen: Pen, smallest: float) -> list[Block]:
    parts = [(text, _WORDS_ALONE, _WORDS_WIDTH, 3)]
    if (found := _AROUND_A_FIGURE.fullmatch(text)) and not has_right_to_left(text):
        before, figure, after = found.groups()
        words = _WORDS, _WORDS_WIDTH, 1
        parts = [(before, *words), (figure, _FIGURE, _FIGURE_WIDTH, 1), (after, *words)]
    for shrink in 1, 0.85, 0.7, 0.55:
        rows = []
        for part, size, width, lines in parts:
            own = replace(pen, size=max(smallest, shrink * size * side), smallest=smallest)
            block = own.fit(part, width * side, lines + len(part) // 14, "cover")
            rows += [Block((line,), block.pen) for line in block.lines]
        if _height(rows) <= _TEXT_HEIGHT * side:
            return rows
    raise Refusal("cover", f"the badge {quoted(text)} is too long. Keep it to a few words.")


def _height(rows: list[Block]) -> float:
    return sum(_ROW * row.pen.size for row in rows)
