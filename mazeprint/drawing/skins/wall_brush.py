"""Paints the many small marks of a skin on walls, as a few drawings."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from mazeprint.config.values import Color, luminance
from mazeprint.drawing.colors import blend
from mazeprint.drawing.items import Drawing, Frame, Item
from mazeprint.drawing.skins.place import Place
from mazeprint.support.geometry import Lines, Points

Floats = NDArray[np.float64]
Marks = Lines | BaseGeometry | NDArray[Any]  # An array has one row of points for each mark.

_DARKEST_STAIN = 0.74  # Luminance.
_UNIT = 15  # Points. A file keeps hundredths of a unit, and finer ones would only swell it.
_DOT = 0.011j  # Units. Some printers skip a line of no length.


def stained(floor: Color, stain: Color, share: float) -> Color:
    """Return a floor mixed with this share of a colour, or less if a pencil would not show."""
    darkening = max(luminance(floor) - luminance(stain), 1e-6)
    return blend(floor, stain, min(share, (luminance(floor) - _DARKEST_STAIN) / darkening))


def closed(rows: Points) -> Points:
    """Return rows of corners as rings."""
    return np.concatenate([rows, rows[:, :1]], axis=1)


def stamped(form: Any, at: Points, turn: Any = 1) -> Points:
    """Return a form's rows at each point, turned and scaled by that point's complex factor."""
    rows = np.atleast_2d(np.asarray(form, dtype=complex))
    factors = np.broadcast_to(turn, at.shape)
    copies = at[:, None, None] + factors[:, None, None] * rows
    return np.asarray(copies.reshape(-1, rows.shape[1]), dtype=complex)


def detail(place: Place, index: int) -> Color:
    """Return one of the skin's detail colours. A file that lists too few has them in turn."""
    details = place.skin.colors.details
    return details[index % len(details)]


class Brush:
    """Collects drawings in the order of painting. All its measures are in cells."""

    def __init__(self, place: Place) -> None:
        self.items: list[Item] = []
        self._place = place
        self._units = math.ceil(place.frame.scale / _UNIT)
        self.edge = place.edge_weight / place.frame.scale
        self.fine = place.fine_weight / place.frame.scale

    def fill(
        self, marks: Marks, color: Color | None, line: Color | None = None, width: float = 0
    ) -> None:
        """Fill rings, and perhaps outline them. Where two of them overlap, neither is filled."""
        if isinstance(marks, BaseGeometry):
            marks = Lines.of_area(marks)
        elif not isinstance(marks, Lines):
            # In reading order, their numbers are alike and the file is smaller.
            rows = marks[np.lexsort([marks[:, 0].real, np.round(marks[:, 0].imag, 2)])]
            marks = Lines(rows.ravel(), np.full(len(rows), rows.shape[1], dtype=np.int64))
        if len(marks) and (color or line):
            frame = self._place.frame
            weight = self._place.look.line(width * frame.scale) if line else 0
            lines = Lines(marks.points * self._units, marks.lengths)
            finer = Frame(frame.origin, frame.scale / self._units)
            self.items.append(Drawing(lines, finer, line, weight, color))

    def stroke(self, marks: Marks, color: Color | None, width: float = 0) -> None:
        """Draw lines, which are fine unless they have a width."""
        self.fill(marks, None, color, width or self.fine)

    def dots(self, at: Points, color: Color | None, radius: float) -> None:
        """Draw discs, which may overlap. As the round ends of lines, they take two points each."""
        self.stroke(stamped([0, _DOT / self._units], at), color, 2 * radius)
