"""Draws the signs of `sequence`. Each has its own shape, so none relies on its colour."""

from collections.abc import Iterable

import numpy as np

from mazeprint.drawing.items import Drawing, Frame, Item
from mazeprint.drawing.walls import in_finer_units
from mazeprint.kinds.logic.draw.paints import Paints
from mazeprint.kinds.logic.rules import SIGNS, Sign
from mazeprint.support.geometry import Lines

AND_SO_ON = "and so on"  # In the legend, three dots.

# They look alike in size, within a square from -1 to 1. Each begins in mid-edge.
_RINGS = {
    "circle": 0.85 * np.exp(1j * np.linspace(0, 2 * np.pi, 41)),
    "triangle": np.array([0.72j, -0.9 + 0.72j, -0.88j, 0.9 + 0.72j, 0.72j]),
    "square": 0.74 * np.array([1j, -1 + 1j, -1 - 1j, 1 - 1j, 1 + 1j, 1j]),
}


def draw_signs(
    signs: Iterable[tuple[Sign, complex]], radius: float, frame: Frame, paints: Paints, edge: float
) -> list[Item]:
    """Draw each sign at its point, with an edge of this weight."""
    placed, items = list(signs), list[Item]()
    for sign, color in zip(SIGNS, paints.signs, strict=True):
        if rings := [point + radius * _RINGS[sign] for own, point in placed if own == sign]:
            items.append(in_finer_units(Drawing(Lines.of(rings), frame, paints.ink, edge, color)))
    return items
