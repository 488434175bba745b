"""The blurb: paragraphs in the middle, and lists with bullets."""

from dataclasses import dataclass

from mazeprint.config.values import BULLET, Color
from mazeprint.drawing.items import Disc, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.typesetting import Block, Pen
from mazeprint.support.direction import has_right_to_left
from mazeprint.support.errors import Refusal
from mazeprint.support.geometry import Box

_SHRINK_STEPS, _SHRINKS = 16, 0.92
_MOST_LINES = 60
_INDENT, _BULLET_RADIUS, _BETWEEN = 1.1, 0.2, 0.35  # Ems.


@dataclass(frozen=True)
class Passage:
    parts: list[tuple[Block, bool]]  # Each with whether it has a bullet.
    em: float

    @property
    def height(self) -> float:
        return sum(block.height for block, _ in self.parts) + (len(self.parts) - 1) * self._gap

    @property
    def _gap(self) -> float:
        return _BETWEEN * self.em

    def place(self, box: Box, bullet: Color) -> list[Item]:
        listed = [block for block, has_bullet in self.parts if has_bullet]
        indent, items = _INDENT * self.em, list[Item]()
        spare = (box.width - indent - max((block.width for block in listed), default=0)) / 2
        is_mirrored = any(has_right_to_left(line) for block in listed for line in block.lines)
        for block, has_bullet in self.parts:
            if has_bullet:
                column = box.inset(left=spare, right=spare)
                reach = _BULLET_RADIUS * self.em
                x = column.right - reach if is_mirrored else column.left + reach
                y = box.top + block.height / max(1, len(block.lines)) / 2
                items.append(Disc(complex(x, y), reach, bullet))
                if is_mirrored:
                    items += block.place(column.inset(right=indent), "right")
                else:
                    items += block.place(column.inset(left=indent), "left")
            else:
                items += block.place(box)
            box = box.inset(top=block.height + self._gap)
        return items


def passage_in(
    text: str, width: float, height: float, look: Look, color: Color, largest: float = 1
) -> Passage:
    """As large as fits."""
    for step in range(_SHRINK_STEPS):
        pen = look.pen("blurb", scale=largest * _SHRINKS**step, color=color)
        if (passage := _set(text, width, pen)).height <= height:
            return passage
    raise Refusal("cover", "the blurb is too long for the back. Shorten it.")


def _set(text: str, width: float, pen: Pen) -> Passage:
    lines = text.splitlines()
    if sum(bool(BULLET.match(line)) for line in lines) < 2:  # One dash may only name a speaker.
        return Passage([(pen.fit(text, width, _MOST_LINES, "cover"), False)], pen.size)
    parts = []
    for line in lines:
        if bullet := BULLET.match(line):
            narrower = width - _INDENT * pen.size
            parts.append((pen.fit(line[bullet.end() :], narrower, _MOST_LINES, "cover"), True))
        else:
            block = pen.fit(line, width, _MOST_LINES, "cover") if line else Block(("",), pen)
            parts.append((block, False))
    return Passage(parts, pen.size)
