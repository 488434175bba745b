"""A motif is a small picture of a few flat parts, of which many are drawn at once."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from mazeprint.config.values import Color
from mazeprint.drawing.items import Drawing
from mazeprint.drawing.skins.paths.brush import Brush
from mazeprint.drawing.skins.paths.land import Spots
from mazeprint.support.geometry import Lines, Points, to_xy

_ERROR = 0.09  # Points.
# Radii, in widths of an outline.
_LEAST_WITH_DETAILS = 6.5
_LEAST_WITH_OUTLINES = 4.5  # In colour, a smaller motif has none.
_LEAST_IN_BLACK = 2.6
_LEAST_IN_COLOR = 1.6  # Points.


class Style(Enum):
    BODY = auto()  # Outlined.
    DETAIL = auto()  # Outlined, and left out when small.
    PATCH = auto()  # Flat, and left out when small.
    MARK = auto()  # Flat.
    LINE = auto()
    FINE_LINE = auto()  # Left out when small.


class Part(NamedTuple):
    """One part of a motif, which spans from -1 to 1 with y downward."""

    shape: BaseGeometry
    paint: str = "line"
    style: Style = Style.BODY


Motif = Sequence[Part]
Paints = Mapping[str, Color]


def least_radius(brush: Brush) -> float:
    """Return the radius, in cells, below which a motif would print as a blot."""
    return _LEAST_IN_COLOR * brush.point if brush.place.in_color else _LEAST_IN_BLACK * brush.fine


def stamp(brush: Brush, motif: Motif, spots: Spots, paints: Paints) -> list[Drawing]:
    """Draw a motif in each of these places, which must not overlap, with one drawing to a part."""
    is_large = np.abs(spots.sizes) >= _LEAST_WITH_DETAILS * brush.fine
    drawings = []
    for shape, paint, style in motif:
        own = spots if style in (Style.BODY, Style.MARK, Style.LINE) else spots.only(is_large)
        if not len(own.at):
            continue
        radius = float(np.abs(own.sizes).mean())
        plain = shape.simplify(_ERROR * brush.point / radius)
        color = brush.quiet(paints.get(paint, brush.place.edge_color))
        is_line = style in (Style.LINE, Style.FINE_LINE)
        one = Lines.of_strings(shapely.get_parts(plain if is_line else plain.boundary))
        points = own.at[:, None] + own.sizes[:, None] * one.points
        lines = Lines(points.ravel(), np.tile(one.lengths, len(own.at)))
        if is_line:
            drawings.append(brush.stroke(lines, color, brush.fine))
            continue
        is_tiny = brush.place.in_color and radius < _LEAST_WITH_OUTLINES * brush.fine
        is_flat = style in (Style.PATCH, Style.MARK) or is_tiny
        outline = brush.stroke(lines, brush.quiet(brush.place.edge_color), brush.fine)
        drawings.append(brush.fill(lines, color) if is_flat else replace(outline, fill=color))
    return drawings


def stamp_in_turn(
    brush: Brush, choices: Sequence[tuple[Motif, Paints]], spots: Spots
) -> list[Drawing]:
    """Share the places among several motifs."""
    return [
        drawing
        for turn, (motif, paints) in enumerate(choices)
        for drawing in stamp(brush, motif, spots.only(slice(turn, None, len(choices))), paints)
    ]


def polygon(*corners: complex) -> BaseGeometry:
    return shapely.Polygon(to_xy(corners))


def oval(middle: complex, across: float, down: float = 0, degrees: float = 0) -> BaseGeometry:
    """Return an ellipse with these two radii, or a circle with the first."""
    shape = affinity.scale(shapely.Point(0, 0).buffer(1), across, down or across)
    return affinity.translate(affinity.rotate(shape, degrees), middle.real, middle.imag)


def strokes(*lines: Sequence[complex]) -> BaseGeometry:
    return shapely.MultiLineString([to_xy(line) for line in lines])


def curve(*controls: complex) -> list[complex]:
    """Return points along the Bezier curve that has these control points."""
    along, points = np.linspace(0, 1, 17), np.array(controls, dtype=complex)[:, None]
    while len(points) > 1:
        points = points[:-1] * (1 - along) + points[1:] * along
    return list(points[0].tolist())


def tapered(line: Sequence[complex] | Points, first: float, last: float = 0) -> BaseGeometry:
    """Return the area along a line, whose half width passes from `first` to `last`."""
    points = np.array(line)
    ahead = np.gradient(points)
    aside = 1j * ahead / np.abs(ahead) * np.linspace(first, last, len(points))
    return polygon(*(points + aside), *(points - aside)[::-1]).buffer(0)


def joined(*shapes: BaseGeometry) -> BaseGeometry:
    return shapely.union_all(shapes)


def softened(shape: BaseGeometry, radius: float) -> BaseGeometry:
    """Return the shape with its corners rounded."""
    return shape.buffer(-radius).buffer(radius)
