"""One gate's marker: an arrow, and a label that may have a badge and a picture."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from mazeprint.config.design import BLACK
from mazeprint.drawing.items import WHITE, Disc, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.pictures import picture_in, star_in
from mazeprint.pages.puzzle.gate_signs import GateSign
from mazeprint.support.geometry import Box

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
_STEPS_NEARBY, _STEPS_OUTWARD = 5, 16
_SIDEWAYS = 0.5  # A cosine.


class Spot(NamedTuple):
    """A place for a marker's label and picture."""

    box: Box
    picture_side: int = 0  # -1 with the picture left of the label, 1 right of it, and 0 above it.


class Marker:
    """A sign at one size. A short label gets a badge: dark for an entrance, light for an exit."""

    def __init__(self, sign: GateSign, look: Look, area: Box, pictures: float = 1) -> None:
        """`pictures` is the share of their full size that pictures get."""
        self.sign, self.look, em = sign, look, look.em
        self.gap, self.arrow = _GAP * em, min(_ARROW * em, _LONGEST_ARROW)
        self.in_badge = sign.badge > 0
        color = WHITE if self.in_badge and sign.is_entrance else BLACK
        widest = max(_LABEL_WIDTH * area.width, _LEAST_LABEL_WIDTH * em)
        key = "entrances" if sign.is_entrance else "exits"
        self.text = look.pen("gate_label", color=color).fit(sign.label, widest, 2, key)
        width, height = self.text.width, self.text.height
        if self.in_badge:
            usual = (_BADGE + _BADGE_A_CHARACTER * sign.badge) * em
            width = height = max(usual, self.text.width + _BADGE_PADDING * em)
        self.label = Box.around(0j, width, height)
        self.is_round = self.in_badge and not sign.picture
        self.picture = pictures * picture_size(look, area) if sign.picture else 0
        self.width = max(width, self.picture)
        self.height = height + self.picture * _PICTURE_WITH_GAP

    @property
    def space(self) -> tuple[float, float]:
        """What it would like beside the maze, and above or below: enough to stand past its arrow.
        At the side, a word can stand over its arrow."""
        past_arrow = self.gap * _AROUND_ARROW + self.arrow + 1
        if self.is_round:
            return past_arrow + self.width, past_arrow + self.height
        return max(past_arrow, self.width + _AROUND_WORD * self.gap), past_arrow + self.height

    @property
    def least_space(self) -> tuple[float, float]:
        """The same, where it has the rim to itself and can stand beside its arrow."""
        arrow, off_wall = self.gap + self.arrow + 1, _AROUND_WORD * self.gap
        return max(arrow, self.width + off_wall), max(arrow, self._row.height + off_wall)

    @property
    def _row(self) -> Box:
        """Its extent with the picture beside the label."""
        width = self.label.width + (self.picture + self.gap if self.picture else 0)
        return Box(0, 0, width, max(self.label.height, self.picture))

    def spots(self, mouth: complex, outward: complex, *, far: bool = False) -> Iterator[Spot]:
        """Best first: past the arrow, then turned aside or beside it, then further out."""
        end = mouth + outward * (self.gap + self.arrow)
        for step in range(_STEPS_OUTWARD if far else _STEPS_NEARBY):
            distance = self.gap * (_PAST_ARROW + _STEP_OUTWARD * max(0, step - 2))
            for turn in _TURNS[: 1 + 2 * step]:
                yield Spot(self._beyond(end, outward * turn, distance))
            if step or not self.is_round:
                off_wall = self.gap * (_OFF_ARROW + step / 2)
                if abs(outward.real) > _SIDEWAYS:
                    yield from self._over_and_under(mouth, end, off_wall)
                if abs(outward.imag) > _SIDEWAYS:
                    yield from self._left_and_right(mouth, end, off_wall)

    def _beyond(self, point: complex, direction: complex, gap: float) -> Box:
        half = self.width / 2
        if not self.is_round:
            sides = (self.width, direction.real), (self.height, direction.imag)
            half = min(side / 2 / abs(part) for side, part in sides if part)
        return Box.around(point + direction * (half + gap), self.width, self.height)

    def _over_and_under(self, mouth: complex, end: complex, gap: float) -> Iterator[Spot]:
        """For an arrow that points sideways."""
        x = mouth.real + math.copysign(self.width / 2 + gap, end.real - mouth.real)
        rise = self.height / 2 + _OFF_ARROW * self.gap
        for y in min(end.imag, mouth.imag) - rise, max(end.imag, mouth.imag) + rise:
            yield Spot(Box.around(complex(x, y), self.width, self.height))

    def _left_and_right(self, mouth: complex, end: complex, gap: float) -> Iterator[Spot]:
        """For an arrow that points up or down. Next to it stands the badge, or else the picture."""
        row = self._row
        y = mouth.imag + math.copysign(row.height / 2 + gap, end.imag - mouth.imag)
        reach = row.width / 2 + (_OFF_ARROW + _PAST_ARROW) * self.gap
        for side, x in (1, max(end.real, mouth.real)), (-1, min(end.real, mouth.real)):
            box = Box.around(complex(x + side * reach, y), row.width, row.height)
            yield Spot(box, side if self.in_badge else -side)

    def arrow_outline(self, mouth: complex, outward: complex) -> list[complex]:
        near, far = mouth + outward * self.gap, mouth + outward * (self.gap + self.arrow)
        tail, tip = (far, near) if self.sign.is_entrance else (near, far)
        other_half = (point.conjugate() for point in reversed(_HALF_ARROW))
        corners = [*_HALF_ARROW, 1, *other_half, _HALF_ARROW[0]]
        return [tail + (tip - tail) * corner for corner in corners]

    def draw(self, spot: Spot) -> list[Item]:
        box, side, items = spot.box, spot.picture_side, list[Item]()
        if side:
            centre = box.centre - side * (box.width - self.label.width) / 2
            picture = box.centre + side * (box.width - self.picture) / 2
        else:
            centre = complex(box.centre.real, box.bottom - self.label.height / 2)
            picture = complex(box.centre.real, box.top + self.picture / 2)
        if self.in_badge:
            weight = self.look.line(_BADGE_LINE * self.look.em)
            fill = BLACK if self.sign.is_entrance else None
            items.append(Disc(centre, (self.label.width - weight) / 2, fill, BLACK, weight))
        items += self.text.centred(centre)
        if self.sign.picture:
            frame = Box.around(picture, self.picture, self.picture)
            items += picture_in(frame, self.sign.picture, self.look)
        return items

    def draw_inside(self, point: complex, radius: float) -> list[Item]:
        """At the center: the picture or the label, if there is room for it, or else a star."""
        if self.sign.picture and radius > _LEAST_ROOM_FOR_A_PICTURE:
            side = min(_PICTURE_INSIDE * radius, self.picture)
            return picture_in(Box.around(point, side, side), self.sign.picture, self.look)
        is_word = not self.sign.picture and not self.in_badge
        if is_word and math.hypot(self.width, self.height) < 2 * radius:
            return self.text.centred(point)
        side = min(_STAR_INSIDE * radius, _LARGEST_STAR * self.look.em)
        return [star_in(Box.around(point, side, side), BLACK)]


def picture_size(look: Look, area: Box) -> float:
    return min(_LARGEST_PICTURE * look.em, _PICTURE * min(area.width, area.height))
