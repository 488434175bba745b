"""Turns rings in corridors into drawings, in the paints and line weights that suit a page."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

import numpy as np

from mazeprint.drawing.items import WHITE, Drawing, Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.kinds.terraces.draw.forms import Ring
from mazeprint.kinds.terraces.draw.paints import Paint, Palette
from mazeprint.support.geometry import Lines

_EDGE = 0.5  # Points, and then...
_EDGE_A_CORRIDOR = 0.04  # ...this share of a corridor.
_HEAVIEST_EDGE = 0.09  # Of a corridor, so that 0.7 of one stays clear.
_FINE = 0.5  # Of an edge's weight.
_UNIT = 10  # Points. A file keeps two decimals of this, and more would only swell it.


@dataclass(frozen=True)
class Brush:
    """The paints and the line weights of one drawing of terraces."""

    frame: Frame
    look: Look
    palette: Palette

    @property
    def is_hatched(self) -> bool:
        """Whether there are no greys to fill with, so that lines must stand for tones."""
        return self.palette[Paint.SHADE] == WHITE

    @property
    def edge(self) -> float:
        """Return the weight of a walkway's edge, in points."""
        corridor = self.frame.scale
        return self.look.line(min(_EDGE + _EDGE_A_CORRIDOR * corridor, _HEAVIEST_EDGE * corridor))

    @property
    def fine(self) -> float:
        """Return the weight of all other lines, in points."""
        return self.look.line(_FINE * self.edge)

    def draw(
        self,
        rings: Iterable[Ring],
        fill: Paint | None = None,
        stroke: Paint | None = None,
        weight: float = 0,
    ) -> list[Item]:
        """Return one drawing of all these rings or lines, or none if there are none."""
        own = list(rings)
        if not own:
            return []
        # Quicker than `Lines.of`, which makes an array of each ring.
        points = np.fromiter(chain.from_iterable(own), complex)
        lengths = np.fromiter(map(len, own), np.int64)
        unit = min(_UNIT, self.frame.scale)
        drawing = Drawing(
            Lines(points * (self.frame.scale / unit), lengths),
            Frame(self.frame.origin, unit),
            self.palette[stroke] if stroke else None,
            (weight or self.fine) if stroke else 0,
            self.palette[fill] if fill else None,
        )
        return [drawing]
