"""Sets text so that it stays inside its box."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Literal

from mazeprint.config.values import Color
from mazeprint.drawing.items import Item, TextLine
from mazeprint.support.direction import continuation_mark
from mazeprint.support.errors import Refusal, Remedy, quoted
from mazeprint.support.geometry import Box
from mazeprint.support.typeface import Typeface, letters_in

Align = Literal["left", "centre", "right"]
LEADING = 1.28  # Ems.
_LARGE_TYPE = 36  # Points.
_TIGHT_LEADING = 1.14  # Ems. Large type looks adrift unless it is set tight.
_SHRINK_STEP = 0.93
_NARROWING_STEP = 0.94
_SHORT_PASSAGE = 3  # Lines.
_MORE_LINES = 2  # That text may take, to stay at its easy size.


@dataclass(frozen=True)
class Block:
    """Lines of text, measured and ready to place."""

    lines: tuple[str, ...]
    pen: "Pen"

    @cached_property
    def width(self) -> float:
        return max(map(self.pen.width, self.lines), default=0.0)

    @property
    def leading(self) -> float:
        """Return the distance from line to line, in ems."""
        usual = _TIGHT_LEADING if self.pen.size > _LARGE_TYPE else LEADING
        return max(usual, self.pen.face.metrics.line_height)

    @cached_property
    def height(self) -> float:
        return len(self.lines) * self.pen.size * self.leading

    def centred(self, point: complex) -> list[Item]:
        return self.aligned(point, self.width, "centre")

    def aligned(self, centre: complex, width: float, align: Align) -> list[Item]:
        """Draw the lines in a box of this width, with its middle on `centre`."""
        box = Box.around(centre, width, self.height)
        pen, share = self.pen, {"left": 0, "centre": 0.5, "right": 1}[align]
        items: list[Item] = []
        for row, line in enumerate(self.lines):
            x = box.left + share * (box.width - pen.width(line))
            y = box.top + pen.size * ((row + 0.5) * self.leading + pen.face.metrics.cap_height / 2)
            items.append(TextLine(complex(x, y), line, pen.face, pen.size, pen.color))
        return items


@dataclass(frozen=True)
class Pen:
    """A typeface in one size and colour, which may shrink to `smallest` to make text fit."""

    face: Typeface
    size: float
    color: Color
    smallest: float
    easy: float = 0  # A line or two more are better than going below this size.

    def width(self, text: str) -> float:
        return self.face.width(text, self.size)

    def fit(self, text: str, width: float, lines: int = 1, key: str = "page") -> Block:
        """Shrink the text until it fits in this many lines. At the smallest size, take more.

        `key` is the setting to blame when even that is too much.
        """
        return _fitted(self, text, width, lines, key)

    def _fit(self, text: str, width: float, lines: int, key: str) -> Block:
        """Fit text to a width as `fit` does, without the cache."""
        pen = self
        if self.easy > self.smallest:
            with suppress(Refusal):
                easy = replace(self, smallest=self.easy)._fit(text, width, lines, key).pen
                wrapped = easy.wrapped(text, width)
                is_whole = all(easy.width(line) <= width for line in wrapped)
                if is_whole and len(wrapped) <= lines + _MORE_LINES + text.count("\n"):
                    return Block(tuple(wrapped), easy)
        while True:
            wrapped = pen._wrap(text, width)
            whole = all(pen.width(line) <= width for line in wrapped)
            if whole and len(wrapped) <= lines + text.count("\n"):
                return Block(tuple(pen._balanced(text, width, len(wrapped))), pen)
            if pen.size <= self.smallest:
                break
            pen = replace(pen, size=max(self.smallest, pen.size * _SHRINK_STEP))
        wrapped = [piece for line in wrapped for piece in pen._break(line, width)]
        if len(wrapped) > 3 * lines + 1 + text.count("\n"):
            message = f"{quoted(text)} is too long for the room that it has."
            raise Refusal(key, message, Remedy.FEWER_TO_A_PAGE, Remedy.LARGER_PAGE)
        return Block(tuple(wrapped), pen)

    def cut_with_ellipsis(self, text: str, width: float) -> Block:
        line = " ".join(text.split())
        letters = letters_in(line)
        while self.width(line) > width and letters:
            letters.pop()
            line = "".join(letters).rstrip() + "…"
        return Block((line,), self)

    def wrapped(self, text: str, width: float) -> list[str]:
        """Break text into lines of like length, at the pen's size. A wider word stays whole."""
        return self._balanced(text, width, len(self._wrap(text, width)))

    def flowed(self, text: str, width: float) -> Block:
        """Set text at the pen's size in as many lines as it takes, breaking words if need be."""
        lines = (piece for line in self._wrap(text, width) for piece in self._break(line, width))
        return Block(tuple(lines), self)

    def _wrap(self, text: str, width: float) -> list[str]:
        """Break text at its spaces, filling each line as far as the width allows."""
        lines = []
        for paragraph in text.splitlines():
            line, *words = paragraph.split(" ")
            for word in words:
                if self.width(f"{line} {word}") <= width:
                    line += f" {word}"
                else:
                    lines.append(line)
                    line = continuation_mark(paragraph) + word
            lines.append(line)
        return lines

    def _balanced(self, text: str, width: float, count: int) -> list[str]:
        """Wrap text in `count` lines, evening them out if they are few so that no word is alone."""
        while 1 < count <= _SHORT_PASSAGE and width > self.size:
            if len(self._wrap(text, width * _NARROWING_STEP)) != count:
                break
            width *= _NARROWING_STEP
        return self._wrap(text, width)

    def _break(self, line: str, width: float) -> list[str]:
        """Break a line between its letters, into pieces that fit the width."""
        pieces = [""]
        for letter in letters_in(line):
            if pieces[-1] and self.width(pieces[-1] + letter) > width:
                pieces.append(continuation_mark(line))
            pieces[-1] += letter
        return pieces


_fitted = lru_cache(maxsize=4096)(Pen._fit)  # Most words of a page are those of the one before.
