"""Paints a place in whichever of its three inks the page has: colour, greys, or black alone."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color, luminance
from mazeprint.drawing.colors import blend, tint
from mazeprint.drawing.items import WHITE, Drawing, Item
from mazeprint.drawing.skins.place import Layers, Place
from mazeprint.maze.roads.network import directions
from mazeprint.support.geometry import Lines, Points

Floats = NDArray[np.float64]
Span = tuple[float, float]

_UNIT = 4  # Points. A file keeps hundredths of a unit, and finer ones only make it larger.
_DOT_LENGTH = 0.06  # Points. Some viewers leave out a line of no length.
_THINNEST_OUTLINE = 0.4  # Points.
_HEAVIEST_OUTLINE = 1.0  # Points.
_WIDEST_HAIRLINE = 0.021  # Cells.
_FADING = 0.45  # The share of the ground's colour.
_DARK = 0.42  # Luminance.
_DARKEST_ON_A_WAY = 0.7  # Luminance.


@dataclass(frozen=True)
class Brush:
    """Makes the drawings of one place. Positions and widths are in cells."""

    place: Place

    @property
    def point(self) -> float:
        """Return the length of a point, in cells."""
        return 1 / self.place.frame.scale

    @property
    def edge(self) -> float:
        """Return the width of the line that bounds a way."""
        return self.place.edge_weight * self.point

    @property
    def fine(self) -> float:
        """Return the width of the line around a piece of scenery."""
        weight = min(max(self.place.fine_weight, _THINNEST_OUTLINE), _HEAVIEST_OUTLINE)
        return self.place.look.line(weight) * self.point

    @property
    def has_tones(self) -> bool:
        return not self.place.look.is_photocopied

    @property
    def takes_hairlines(self) -> bool:
        """Whether the thinnest black line that prints may lie across a way, even at a slant."""
        return self.place.fine_weight * self.point <= _WIDEST_HAIRLINE

    @property
    def floor(self) -> Color:
        return self.tone(self.place.skin.colors.floor, 0)

    def detail(self, index: int) -> Color:
        """Return one of the skin's details. A file that has too few uses them again."""
        details = self.place.skin.colors.details or (self.place.skin.colors.shade,)
        return details[index % len(details)]

    def tone(self, color: Color, grey: float) -> Color:
        """Return an area's paint: this colour, this share of black, or a photocopy's white."""
        if self.place.in_color:
            return color
        return tint(BLACK, grey) if self.has_tones else WHITE

    def ink(self, color: Color, grey: float = 1) -> Color:
        """Return the paint for a line: this colour, this share of black, or a photocopy's black."""
        return self.tone(color, grey) if self.has_tones else BLACK

    def pale(self, color: Color) -> Color:
        """Return the colour, mixed with the floor's until a pencil shows on it."""
        floor, own = self.place.skin.colors.floor, luminance(color)
        if own >= _DARKEST_ON_A_WAY:
            return color
        return blend(color, floor, (_DARKEST_ON_A_WAY - own) / (luminance(floor) - own))

    def quiet(self, color: Color) -> Color:
        """Return a paint for scenery. Among signs it is never dark, so that they stand out."""
        if not (self.place.has_signs and self.has_tones) or luminance(color) > _DARK:
            return color
        return blend(color, self.tone(self.place.skin.colors.body, 0), _FADING)

    def fill(self, area: BaseGeometry | Lines, color: Color | None, outline: float = 0) -> Drawing:
        """Return a filled area, with an outline of this width in the colour of the edges."""
        rings = area if isinstance(area, Lines) else Lines.of_area(area)
        if not outline:
            return self._in_units(Drawing(rings, fill=color))
        return replace(self.stroke(rings, self.place.edge_color, outline), fill=color)

    def stroke(self, lines: Lines, color: Color, width: float, *, sharp: bool = False) -> Drawing:
        weight = self.place.look.line(width / self.point)
        return self._in_units(Drawing(lines, stroke=color, weight=weight, sharp=sharp))

    def hairlines(self, points: Points) -> list[Drawing]:
        """Return a black line along each row of points, if one fine enough for a way can print."""
        if not (self.takes_hairlines and len(points)):
            return []
        # They are areas, since a screen thickens a fine line to a whole pixel.
        aside = 0.5j * directions(np.gradient(points, axis=1)) * self.place.fine_weight * self.point
        return [self.fill(rows(np.hstack([points + aside, (points - aside)[:, ::-1]])), BLACK)]

    def dots(self, points: Points, color: Color, width: float) -> Drawing:
        return self.stroke(rows(points[:, None] + [0, _DOT_LENGTH * self.point]), color, width)

    def _in_units(self, drawing: Drawing) -> Drawing:
        frame, lines = self.place.frame, drawing.lines
        scaled = Lines(lines.points * frame.scale / _UNIT, lines.lengths)
        return replace(drawing, lines=scaled, frame=replace(frame, scale=_UNIT))


def rows(points: Points) -> Lines:
    """Return a line for each row of the array."""
    return Lines(points.ravel(), np.full(len(points), points.shape[1], dtype=np.int64))


def blocks(at: Points, ahead: Points, along: Span, across: Span) -> Lines:
    """Return a rectangle at each place, between two distances ahead and two to the side."""
    corners = np.array(along)[[0, 1, 1, 0, 0]] + 1j * np.array(across)[[0, 0, 1, 1, 0]]
    return rows(at[:, None] + ahead[:, None] * corners)


def layers(under: Iterable[Item], over: Iterable[Item]) -> Layers:
    """Return the two layers without their empty drawings."""

    def kept(items: Iterable[Item]) -> list[Item]:
        return [item for item in items if not isinstance(item, Drawing) or len(item.lines)]

    return Layers(kept(under), kept(over))
