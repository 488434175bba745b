"""One gate's marker: an arrow, and a label that may have a badge and a picture."""

import math
from collections.abc import Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.config.design import BLACK
from mazeprint.layout.items import WHITE, Disc, Drawing, Item
from mazeprint.layout.maze.gate_signs import GateSign
from mazeprint.layout.maze.pictures import picture_in
from mazeprint.layout.maze.walls import frame_in
from mazeprint.layout.theme import Theme
from mazeprint.shapes.outline import outline
from mazeprint.shapes.shape import Shape
from mazeprint.support.geometry import Box, Lines

# In ems.
_GAP, _ARROW = 0.35, 1.35
_LEAST_LABEL_WIDTH = 4
_BADGE, _BADGE_A_CHARACTER, _BADGE_PADDING, _BADGE_LINE = 1.05, 0.5, 0.5, 0.09
_LARGEST_PICTURE, _LARGEST_STAR = 5, 2.5
# In gaps.
_AROUND_ARROW, _AROUND_WORD = 1.6, 2.2
_PAST_ARROW, _STEP_OUTWARD, _OFF_ARROW = 0.5, 1.2, 1.2
# In points.
_LONGEST_ARROW = 21
_LEAST_ROOM_FOR_A_PICTURE = 6  # The radius that is clear at the center.
# As shares of the maze's area.
_LABEL_WIDTH, _PICTURE = 0.2, 0.15

_PICTURE_WITH_GAP = 1.04
_PICTURE_INSIDE, _STAR_INSIDE = 1.4, 1.3  # Of the radius that is clear.
_HALF_ARROW = (0.07j, 0.52 + 0.07j, 0.5 + 0.25j)  # Its tail is at 0, and its tip at 1.
_TURNS = (1, 0.87 - 0.5j, 0.87 + 0.5j, 0.5 - 0.87j, 0.5 + 0.87j)  # 0, 30 and 60 degrees.
_STEPS_OUTWARD = 16
_SIDEWAYS = 0.5  # A cosine.


class Marker:
    """A sign at one size. A short label gets a badge: dark for an entrance, light for an exit."""

    def __init__(self, sign: GateSign, theme: Theme, area: Box) -> None:
        self.sign, self.theme, em = sign, theme, theme.em
        self.gap, self.arrow = _GAP * em, min(_ARROW * em, _LONGEST_ARROW)
        self.in_badge = sign.badge > 0
        color = WHITE if self.in_badge and sign.is_entrance else BLACK
        widest = max(_LABEL_WIDTH * area.width, _LEAST_LABEL_WIDTH * em)
        key = "entrances" if sign.is_entrance else "exits"
        self.text = theme.pen("gate_label", color=color).fit(sign.label, widest, 2, key)
        width, height = self.text.width, self.text.height
        if self.in_badge:
            usual = (_BADGE + _BADGE_A_CHARACTER * sign.badge) * em
            width = height = max(usual, self.text.width + _BADGE_PADDING * em)
        self.label = Box.around(0j, width, height)
        self.is_round = self.in_badge and not sign.picture
        self.picture = picture_size(theme, area) if sign.picture else 0
        self.width, self.height = (
            max(width, self.picture),
            height + self.picture * _PICTURE_WITH_GAP,
        )

    @property
    def room(self) -> tuple[float, float]:
        """What it needs beside the maze, and above or below. A word can stand over its arrow."""
        past_arrow = self.gap * _AROUND_ARROW + self.arrow + 1
        if self.is_round:
            return past_arrow + self.width, past_arrow + self.height
        return max(past_arrow, self.width + _AROUND_WORD * self.gap), past_arrow + self.height

    def spots(self, mouth: complex, outward: complex) -> Iterator[Box]:
        """Places for the label, best first: past the arrow, then turned aside, then further out."""
        end = mouth + outward * (self.gap + self.arrow)
        for step in range(_STEPS_OUTWARD):
            distance = self.gap * (_PAST_ARROW + _STEP_OUTWARD * max(0, step - 2))
            for turn in _TURNS[: 1 + 2 * step]:
                yield self._beyond(end, outward * turn, distance)
            if not self.is_round and abs(outward.real) > _SIDEWAYS:
                yield from self._over_and_under(mouth, end, self.gap * (_OFF_ARROW + step / 2))

    def _beyond(self, point: complex, direction: complex, gap: float) -> Box:
        half = self.width / 2
        if not self.is_round:
            sides = (self.width, direction.real), (self.height, direction.imag)
            half = min(side / 2 / abs(part) for side, part in sides if part)
        return Box.around(point + direction * (half + gap), self.width, self.height)

    def _over_and_under(self, mouth: complex, end: complex, gap: float) -> Iterator[Box]:
        """For an arrow that points sideways."""
        x = mouth.real + math.copysign(self.width / 2 + gap, end.real - mouth.real)
        rise = self.height / 2 + _OFF_ARROW * self.gap
        for y in min(end.imag, mouth.imag) - rise, max(end.imag, mouth.imag) + rise:
            yield Box.around(complex(x, y), self.width, self.height)

    def shape(self, box: Box) -> BaseGeometry:
        """What it covers when its label is in this box."""
        if self.is_round:
            centre = shapely.Point(box.centre.real, box.centre.imag)
            return centre.buffer(box.width / 2, quad_segs=4)
        return box.polygon()

    def arrow_outline(self, mouth: complex, outward: complex) -> list[complex]:
        near, far = mouth + outward * self.gap, mouth + outward * (self.gap + self.arrow)
        tail, tip = (far, near) if self.sign.is_entrance else (near, far)
        other_half = (point.conjugate() for point in reversed(_HALF_ARROW))
        corners = [*_HALF_ARROW, 1, *other_half, _HALF_ARROW[0]]
        return [tail + (tip - tail) * corner for corner in corners]

    def draw(self, box: Box) -> list[Item]:
        centre, items = complex(box.centre.real, box.bottom - self.label.height / 2), list[Item]()
        if self.in_badge:
            weight = self.theme.line(_BADGE_LINE * self.theme.em)
            fill = BLACK if self.sign.is_entrance else None
            items.append(Disc(centre, (self.label.width - weight) / 2, fill, BLACK, weight))
        items += self.text.centred(centre)
        if self.sign.picture:
            items.append(picture_in(box.inset(bottom=box.height - self.picture), self.sign.picture))
        return items

    def draw_inside(self, point: complex, radius: float) -> list[Item]:
        """At the center: the picture or the label, if there is room for it, or else a star."""
        if self.sign.picture and radius > _LEAST_ROOM_FOR_A_PICTURE:
            side = min(_PICTURE_INSIDE * radius, self.picture)
            return [picture_in(Box.around(point, side, side), self.sign.picture)]
        is_word = not self.sign.picture and not self.in_badge
        if is_word and math.hypot(self.width, self.height) < 2 * radius:
            return self.text.centred(point)
        side = min(_STAR_INSIDE * radius, _LARGEST_STAR * self.theme.em)
        star = outline(Shape("name", "star"))
        frame = frame_in(Box(*star.bounds), Box.around(point, side, side))
        return [Drawing(Lines.of_area(star), frame, fill=BLACK)]


def picture_size(theme: Theme, area: Box) -> float:
    return min(_LARGEST_PICTURE * theme.em, _PICTURE * min(area.width, area.height))
