"""Composes a page from rows and columns of parts that measure themselves.

    maze = Area()
    page = Column(Text(pen, "Title"), Row(Share(0.3, Text(pen, "Hello")), maze), gap=6)
    page.box_of(maze, box)  # Measures, and draws nothing.
    page.draw(box)

In a column, a part gets its own height and the whole width; in a row, its own width and the whole
height. Parts that have no such length share what is left equally. `Fixed`, `Share` and `Rest` give
a part another length than its own. Lengths are in points. Most pages import this module as `rc`.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color
from mazeprint.drawing.items import Drawing, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.typesetting import Align, Block, Pen
from mazeprint.support.geometry import Box, Lines

# For `align` in a row or column: the share of the spare length that comes before its parts.
START = 0.0
MIDDLE = 0.5
END = 1.0

_Placed = tuple["Part", Box]


@dataclass(eq=False)
class Part:
    """Something on a page. It has either items of its own, or other parts inside it."""

    # Parts of one row or column are drawn in their order, but those of a higher layer later.
    layer: int = field(default=0, kw_only=True)

    def width(self) -> float | None:
        return None

    def height(self, width: float) -> float | None:
        return None

    def least_height(self, width: float) -> float:
        """Return the height that the part needs at this width, or 0 if it takes what it gets."""
        return self.height(width) or 0

    def draw(self, box: Box) -> list[Item]:
        return [item for part, own in self._walk(box) for item in part._draw_own_items(own)]

    def box_of(self, inner: "Part", box: Box) -> Box:
        (found,) = (own for part, own in self._walk(box) if part is inner)
        return found

    def boxes_of_all(self, sort: type["Part"], box: Box) -> tuple[Box, ...]:
        """Return the box of each part of this class, in the order of drawing."""
        return tuple(own for part, own in self._walk(box) if isinstance(part, sort))

    def _walk(self, box: Box) -> Iterator[_Placed]:
        """Yield this part and all inside it, each with its box, in the order of drawing."""
        yield self, box
        for part, own in sorted(self._child_boxes(box), key=lambda placed: placed[0].layer):
            yield from part._walk(own)

    def _child_boxes(self, box: Box) -> Iterable[_Placed]:
        return ()

    def _draw_own_items(self, box: Box) -> list[Item]:
        return []


@dataclass(eq=False)
class Area(Part):
    """Takes what is left, and calls a function to draw in it. With none, it only keeps a place."""

    fill: Callable[[Box], list[Item]] | None = None

    def _draw_own_items(self, box: Box) -> list[Item]:
        return self.fill(box) if self.fill else []


@dataclass(eq=False)
class Text(Part):
    """Text that is fitted to the width that it gets, as by `Pen.fit`."""

    pen: Pen
    text: str
    lines: int = 1
    key: str = "page"  # The setting to blame if it does not fit.
    align: Align = "centre"

    def height(self, width: float) -> float:
        return self._fitted_block(width).height

    def _fitted_block(self, width: float) -> Block:
        return self.pen.fit(self.text, width, self.lines, self.key)

    def _draw_own_items(self, box: Box) -> list[Item]:
        return self._fitted_block(box.width).aligned(box.centre, box.width, self.align)


@dataclass(eq=False)
class Label(Part):
    """Text that is already fitted, and so has a width of its own."""

    block: Block
    align: Align = "centre"

    def width(self) -> float:
        return self.block.width

    def height(self, width: float) -> float:
        return self.block.height

    def _draw_own_items(self, box: Box) -> list[Item]:
        return self.block.aligned(box.centre, box.width, self.align)


@dataclass(eq=False)
class Rule(Part):
    """A level line along the bottom of its box. It takes no height."""

    look: Look
    color: Color = BLACK
    weight: float = 0.75

    def height(self, width: float) -> float:
        return 0

    def _draw_own_items(self, box: Box) -> list[Item]:
        ends = [complex(x, box.bottom) for x in (box.left + self.weight, box.right - self.weight)]
        return [Drawing(Lines.of([ends]), stroke=self.color, weight=self.look.line(self.weight))]


class Layers(Part):
    """Parts that lie over each other in one box. It is as high as the highest that has a height."""

    def __init__(self, *parts: Part, layer: int = 0) -> None:
        self.parts, self.layer = parts, layer

    def height(self, width: float) -> float | None:
        """Return the greatest height that any layer needs, or None if none has one."""
        heights = (part.height(width) for part in self.parts)
        return max((height for height in heights if height is not None), default=None)

    def _child_boxes(self, box: Box) -> Iterable[_Placed]:
        return [(part, box) for part in self.parts]


@dataclass(eq=False)
class Padded(Part):
    """A part with blank space at its sides. Below zero, the part reaches out of the box."""

    part: Part
    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0

    @classmethod
    def on_all_sides(cls, part: Part, by: float) -> "Padded":
        return cls(part, by, by, by, by)

    def width(self) -> float | None:
        return _sum_or_none([self.part.width(), self.left + self.right])

    def height(self, width: float) -> float | None:
        inner = self.part.height(width - self.left - self.right)
        return _sum_or_none([inner, self.top + self.bottom])

    def _child_boxes(self, box: Box) -> Iterable[_Placed]:
        return [(self.part, box.inset(self.left, self.top, self.right, self.bottom))]


@dataclass(eq=False)
class Pinned(Part):
    """A part in a box of its own elsewhere, such as a footer. It takes no space where it stands."""

    box: Box
    part: Part

    def width(self) -> float:
        return 0

    def height(self, width: float) -> float:
        return 0

    def _child_boxes(self, box: Box) -> Iterable[_Placed]:
        return [(self.part, self.box)]


@dataclass(eq=False)
class Deferred(Part):
    """Takes what is left, and only then calls a function to choose the part that goes there."""

    choose: Callable[[Box], Part]

    def _child_boxes(self, box: Box) -> Iterable[_Placed]:
        return [(self.choose(box), box)]


class _Sized(Part):
    """Gives a part, or a blank, another length along the row or column that it stands in."""

    part: Part | None

    def length(self, whole: float | None) -> float | None:
        """Return its length in a row or column of this whole length, or None for what is left."""
        return None

    def width(self) -> float | None:
        """Return the inner part's own width, or 0 for a blank."""
        return self.part.width() if self.part else 0

    def height(self, width: float) -> float | None:
        """Return the inner part's own height, or 0 for a blank."""
        return self.part.height(width) if self.part else 0

    def _child_boxes(self, box: Box) -> Iterable[_Placed]:
        return [(self.part, box)] if self.part else []


@dataclass(eq=False)
class Fixed(_Sized):
    """Takes so many points of its row or column."""

    points: float
    part: Part | None = None

    def length(self, whole: float | None) -> float:
        return self.points


class Gap(Fixed):
    """A blank of so many points."""


@dataclass(eq=False)
class Share(_Sized):
    """Takes this share of the whole length of its row or column."""

    share: float
    part: Part | None = None

    def length(self, whole: float | None) -> float | None:
        """Return this share of the whole length, or None if that is not known."""
        return None if whole is None else self.share * whole


@dataclass(eq=False)
class Rest(_Sized):
    """Takes what is left of its row or column, even if its part needs less."""

    part: Part | None = None


class _Stack(Part):
    """What a row and a column have in common. A part of no length, like empty text, gets no gap."""

    def __init__(self, *parts: Part, gap: float = 0, align: float = START, layer: int = 0) -> None:
        self.parts, self.gap, self.align, self.layer = parts, gap, align, layer

    def _lengths(
        self, whole: float | None, own: Callable[[Part], float | None]
    ) -> list[float | None]:
        """Return each part's length, or None for one that takes what is left."""
        return [p.length(whole) if isinstance(p, _Sized) else own(p) for p in self.parts]

    def _total_gap_length(self, lengths: Sequence[float | None]) -> float:
        return self.gap * max(0, sum(length != 0 for length in lengths) - 1)

    def _spans(
        self, lengths: Sequence[float | None], start: float, end: float
    ) -> list[tuple[float, float]]:
        """Return where each part begins and ends, in a stack that runs from `start` to `end`."""
        spare = end - start - sum(filter(None, lengths)) - self._total_gap_length(lengths)
        stretched = [n for n, length in enumerate(lengths) if length is None]
        each = spare / len(stretched) if stretched else 0
        known = [each if length is None else length for length in lengths]
        steps = [0 if lengths[n] == 0 else size + self.gap for n, size in enumerate(known)]
        last = stretched[-1] if stretched else len(lengths)
        start += 0 if stretched else self.align * spare
        # Work inward from both ends, so that rounding moves no part off the edge that it is at.
        before, after = [], []
        for n in range(last):
            before.append((start, start + known[n]))
            start += steps[n]
        for n in reversed(range(last + 1, len(lengths))):
            after.append((end - known[n], end))
            end -= steps[n]
        return [*before, (start, end), *reversed(after)] if stretched else before


class Column(_Stack):
    """Parts one under another."""

    def width(self) -> float | None:
        """Return the widest part's width, or None if any part takes what it gets."""
        return _largest([part.width() for part in self.parts])

    def height(self, width: float) -> float | None:
        """Add up the heights of the parts and gaps, or return None if any part stretches."""
        heights = self._lengths(None, lambda part: part.height(width))
        return _sum_or_none([*heights, self._total_gap_length(heights)])

    def _child_boxes(self, box: Box) -> Iterable[_Placed]:
        heights = self._lengths(box.height, lambda part: part.height(box.width))
        spans = self._spans(heights, box.top, box.bottom)
        boxes = (Box(box.left, top, box.right, bottom) for top, bottom in spans)
        return zip(self.parts, boxes, strict=True)


class Row(_Stack):
    """Parts side by side, from the left."""

    _is_mirrored = False

    def mirrored(self, wanted: bool = True) -> "Row":
        row = Row(*self.parts, gap=self.gap, align=self.align, layer=self.layer)
        row._is_mirrored = wanted
        return row

    def width(self) -> float | None:
        """Add up the widths of the parts and gaps, or return None if any part stretches."""
        widths = self._lengths(None, lambda part: part.width())
        return _sum_or_none([*widths, self._total_gap_length(widths)])

    def height(self, width: float) -> float | None:
        """Return the highest part's height, or None if any part takes what it gets."""
        placed = self._child_boxes(Box(0, 0, width, 0))
        return _largest([part.height(box.width) for part, box in placed])

    def _child_boxes(self, box: Box) -> Iterable[_Placed]:
        widths = self._lengths(box.width, lambda part: part.width())
        if self._is_mirrored:
            spans = [(-b, -a) for a, b in self._spans(widths, -box.right, -box.left)]
        else:
            spans = self._spans(widths, box.left, box.right)
        boxes = (Box(left, box.top, right, box.bottom) for left, right in spans)
        return zip(self.parts, boxes, strict=True)


def narrowed(share: float, part: Part) -> Row:
    """Centre a part in a share of the width."""
    return Row(Share(share, part), align=MIDDLE)


def grid(box: Box, columns: int, rows: int, gap: float) -> list[Box]:
    """Divide a box into equal cells with gaps between them, in reading order."""
    across, down = (box.width + gap) / columns, (box.height + gap) / rows
    lefts = [box.left + column * across for column in range(columns)]
    tops = [box.top + row * down for row in range(rows)]
    return [Box(x, y, x + across - gap, y + down - gap) for y in tops for x in lefts]


def _sum_or_none(lengths: Sequence[float | None]) -> float | None:
    return None if None in lengths else sum(filter(None, lengths))


def _largest(lengths: Sequence[float | None]) -> float | None:
    """Return the largest of the lengths, or None if any is None."""
    return None if None in lengths else max(filter(None, lengths), default=0)
