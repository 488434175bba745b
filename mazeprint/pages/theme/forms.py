"""The plain forms that edges, borders and specks are made of."""

import cmath
import math
from collections.abc import Iterable
from typing import Literal, NamedTuple

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from mazeprint.support.geometry import Points, as_shapely, to_xy

# body is the colour of the band or the ground, echo a paler one, and shade a darker one.
Paint = Literal["body", "echo", "shade", "light", "dark", "accent", "bright"]


class Layer(NamedTuple):
    """One flat area of an edge or a border, with the name of its paint."""

    area: BaseGeometry
    paint: Paint = "body"
    turn: int = 0  # Which of the bright colours.


def together(areas: Iterable[BaseGeometry]) -> BaseGeometry:
    """Return the union of the areas."""
    return shapely.union_all(list(areas))


def placed(area: BaseGeometry, at: complex, size: float = 1, angle: float = 0) -> BaseGeometry:
    """Scale an area and turn it by `angle` degrees about the origin, then move that to `at`."""
    turn = cmath.rect(size, math.radians(angle))
    matrix = [turn.real, -turn.imag, turn.imag, turn.real, at.real, at.imag]
    return affinity.affine_transform(area, matrix)


def polygon(corners: Points | list[complex]) -> BaseGeometry:
    return shapely.Polygon(to_xy(corners))


def stroke(points: Points | list[complex], weight: float) -> BaseGeometry:
    """Return the area that a line of this weight covers, drawn through the points."""
    return shapely.LineString(to_xy(points)).buffer(weight / 2, quad_segs=6)


def disc(at: complex, radius: float) -> BaseGeometry:
    """Return the area of a circle."""
    return as_shapely(at).buffer(radius, quad_segs=24)


def oval(at: complex, width: float, height: float) -> BaseGeometry:
    """Return the area of an ellipse."""
    return affinity.scale(disc(at, 0.5), width, height)


def rounded(area: BaseGeometry, radius: float) -> BaseGeometry:
    """Return the area with its outer corners rounded to this radius."""
    return area.buffer(-radius).buffer(radius)


def star(points: int, inner: float) -> BaseGeometry:
    """Return a star of radius 1 with a point at the top. `inner` is its notches' radius."""
    steps = np.arange(2 * points)
    return polygon(-1j * np.where(steps % 2, inner, 1) * np.exp(1j * np.pi * steps / points))


def rosette() -> BaseGeometry:
    """Return a seal of radius 1 with many blunt points."""
    return rounded(star(18, 0.87), 0.04)


def leaf(breadth: float = 0.24) -> BaseGeometry:
    """Return a leaf that runs from its stalk at 0 to its tip at 1."""
    along = np.linspace(0, 1, 17)
    side = along + 1j * breadth * np.sin(np.pi * along**0.85)
    return polygon(np.concatenate([side, side[-2:0:-1].conj()]))


def vein() -> BaseGeometry:
    """Return the thin middle vein that fits `leaf`."""
    return polygon([0.08, 0.3 + 0.022j, 0.85, 0.3 - 0.022j])
