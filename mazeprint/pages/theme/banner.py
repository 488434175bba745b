"""The words in the band at the top of a themed page."""

from dataclasses import replace

from mazeprint.drawing.items import Disc, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.typesetting import Block, Pen
from mazeprint.pages.theme.paints import paints_of
from mazeprint.support.errors import Refusal
from mazeprint.support.geometry import Box

# Of the height of the band's words.
_ONE_LINE, _LEAST_ON_ONE_LINE, _TWO_LINES, _LEAST = 0.58, 0.42, 0.38, 0.28
_NUMBER, _BADGE_FILL, BESIDE_THE_BADGE = 0.56, 0.74, 1.25


def band_words(text: str, box: Box, look: Look) -> Block | None:
    """On one line or two. None if they are too long for that."""
    for lines, size, least in (1, _ONE_LINE, _LEAST_ON_ONE_LINE), (2, _TWO_LINES, _LEAST):
        try:
            block = _pen(look, size * box.height, least * box.height).fit(text, box.width, lines)
        except Refusal:
            continue
        if len(block.lines) <= lines and block.height <= box.height:
            return block
    return None


def draw_badge(number: int, head: Box, look: Look) -> list[Item]:
    paints, side = paints_of(look), head.height
    centre, pen = complex(head.left + side / 2, head.centre.imag), _pen(look, _NUMBER * side, 0)
    size = min(pen.size, _BADGE_FILL * side / pen.face.width(str(number), 1))
    pen = replace(pen, size=max(size, pen.smallest), color=paints.on(paints.badge))
    return [Disc(centre, side / 2, paints.badge), *Block((str(number),), pen).centred(centre)]


def _pen(look: Look, size: float, least: float) -> Pen:
    paints, floor = paints_of(look), look.smallest_type
    pen = look.pen("caption", color=paints.on(paints.band, is_large=True))
    return replace(pen, size=max(size, floor), smallest=max(least, floor))
