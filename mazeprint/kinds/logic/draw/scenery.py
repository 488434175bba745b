"""Draws the houses and trees between streets, so that nobody takes a block for a street."""

from collections.abc import Sequence
from random import Random

import numpy as np

from mazeprint.config.values import Color
from mazeprint.drawing.items import WHITE, Drawing, Frame, Item
from mazeprint.drawing.walls import in_finer_units
from mazeprint.kinds.logic.draw.paints import Paints
from mazeprint.support.geometry import Lines, Points


def _block(left: float, top: float, right: float, bottom: float) -> Points:
    corners = (left, top), (right, top), (right, bottom), (left, bottom), (left, top)
    return np.array([complex(*corner) for corner in corners])


def _crown() -> Points:
    """Return the ring around a tree's leaves, which has seven lobes."""
    angles = np.linspace(0, 2 * np.pi, 43)
    return np.asarray(-0.22j - 1j * np.exp(1j * angles) * (0.6 + 0.16 * abs(np.cos(3.5 * angles))))


# The parts of each, back to front, within a square from -1 to 1.
_TREE = (_block(-0.11, 0.3, 0.11, 0.95), "wall"), (_crown(), "leaves")
_HOUSE = (
    (_block(-0.72, -0.1, 0.72, 0.85), "wall"),
    (np.array([-0.95 - 0.05j, -0.9j, 0.95 - 0.05j, -0.95 - 0.05j]), "roof"),
    (_block(-0.46, 0.25, -0.08, 0.85), "roof"),
    (_block(0.14, 0.22, 0.48, 0.54), "wall"),
)
_SHOP = (
    (_block(-0.7, -0.6, 0.7, 0.85), "wall"),
    (_block(-0.82, -0.85, 0.82, -0.55), "roof"),
    (_block(-0.46, -0.33, -0.12, 0.02), "wall"),
    (_block(0.12, -0.33, 0.46, 0.02), "wall"),
    (_block(-0.2, 0.28, 0.2, 0.85), "roof"),
)
_TOWN = _HOUSE, _HOUSE, _SHOP, _TREE, _TREE
_TUFT = np.array([[-0.25 + 0.4j, -0.7 - 0.25j], [0.4j, -0.6j], [0.25 + 0.4j, 0.7 - 0.25j]])
_FINER_THAN_A_CELL = 4  # Their units, or small curves would be rounded to corners in a file.


def draw_town(
    plots: Sequence[complex], radius: float, frame: Frame, paints: Paints, edge: float, rng: Random
) -> list[Item]:
    """Draw a house, a shop or a tree on each of these plots."""
    layers: dict[tuple[int, Color], list[Points]] = {}
    for plot in plots:
        fills = {"wall": WHITE, "leaves": paints.leaves, "roof": rng.choice(paints.roofs)}
        for depth, (ring, part) in enumerate(rng.choice(_TOWN)):
            placed = _FINER_THAN_A_CELL * (plot + radius * ring)
            layers.setdefault((depth, fills[part]), []).append(placed)
    fine = Frame(frame.origin, frame.scale / _FINER_THAN_A_CELL)
    return [
        in_finer_units(Drawing(Lines.of(rings), fine, paints.ink, edge, fill))
        for (_, fill), rings in sorted(layers.items(), key=lambda layer: layer[0])
    ]


def draw_grass(
    plots: Sequence[complex], radius: float, frame: Frame, color: Color, weight: float, rng: Random
) -> list[Item]:
    """Draw two tufts of grass near each of these points. Nothing there may look like a sign."""
    blades = []
    for plot in plots:
        apart = radius * complex(rng.choice((-1.1, 1.1)), rng.uniform(0.4, 1))
        blades += [*(plot + apart + radius * _TUFT), *(plot - apart + radius * _TUFT)]
    return [in_finer_units(Drawing(Lines.of(blades), frame, color, weight))]
