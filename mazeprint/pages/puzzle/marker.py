"""Sizes, places and draws the marker at each gate: an arrow, a label, and perhaps a picture."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import shapely

from mazeprint.config.design import BLACK
from mazeprint.drawing.items import WHITE, Disc, Drawing, Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.pictures import picture_in, star_in_box
from mazeprint.drawing.walls import HEAVIEST_WALL
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.support.geometry import Box, Lines, point_array, to_xy

_BADGE_DIGITS = 3  # The most that a badge holds, as is the next.
_BADGE_LETTERS = 2
# In ems.
_GAP = 0.35
_ARROW = 1.35
_LEAST_LABEL_WIDTH = 4
_BADGE = 1.05
_BADGE_A_CHARACTER = 0.5
_BADGE_PADDING = 0.5
_BADGE_LINE = 0.09
_LARGEST_PICTURE = 5
_LARGEST_STAR = 2.5
# In gaps.
_AROUND_ARROW = 1.6
_AROUND_WORD = 2.2
_PAST_ARROW = 0.5
_STEP_OUTWARD = 1.2
_OFF_ARROW = 1.2
# In points.
_LONGEST_ARROW = 21
_LEAST_RADIUS_FOR_A_PICTURE = 6  # That is clear at the center.
_APART = 0.5  # Between two markers.
_OFF_THE_INK = 1.5
_ROUNDING_ERROR = 0.01

_LABEL_WIDTH = 0.2  # Of the maze's area, as is the next.
_PICTURE = 0.15
_PICTURE_WITH_GAP = 1.04  # Of the picture.
_PICTURE_INSIDE = 1.4  # Of the radius that is clear, as is the next.
_STAR_INSIDE = 1.3
_HALF_AN_OUTLINE = 0.11  # Of a corridor.
_HALF_ARROW = (0.07j, 0.52 + 0.07j, 0.5 + 0.25j)  # Its tail is at 0, and its tip at 1.
_TURNS = (1, 0.87 - 0.5j, 0.87 + 0.5j, 0.5 - 0.87j, 0.5 + 0.87j)  # 0, 30 and 60 degrees.
_STEPS_NEARBY = 5
_STEPS_OUTWARD = 16
_SIDEWAYS = 0.5  # A cosine.


@dataclass(frozen=True)
class GateSign:
    label: str
    is_entrance: bool
    badge: int  # The characters that its badge is sized for; 0 for no badge.
    picture: str | Path | None = None


def signs_of(puzzle: Puzzle) -> list[GateSign]:
    """Return the label and picture for each of the puzzle's entrances, and then its exits."""
    return _signs(puzzle.order, puzzle.marks.exit_labels)


def planned_signs(order: Order) -> list[GateSign]:
    """Return the gates' signs before the maze is made, when the exits' may yet change places."""
    return _signs(order, order.task.exit_labels)


def _signs(order: Order, exits: Sequence[str]) -> list[GateSign]:
    """Return a sign for each entrance and each of these exits. Answers get badges of one size."""
    task, (start, finish) = order.task, order.pictures
    signs = [GateSign(label, True, _badge_length(label), start) for label in task.entrance_labels]
    for label in exits:
        sized_for = max(exits, key=len) if task.exits_are_answers else label
        signs.append(GateSign(label, False, _badge_length(sized_for), finish))
    return signs


def _badge_length(label: str) -> int:
    """Return the label's length if it is short enough for a round badge, or else 0."""
    most = _BADGE_DIGITS if label.isdecimal() else _BADGE_LETTERS
    return len(label) if len(label) <= most else 0


class Spot(NamedTuple):
    """A place for a marker's label and picture."""

    box: Box
    picture_side: int = 0  # -1 with the picture left of the label, 1 right of it, and 0 above it.


class Marker:
    """A sign at one size. A short label gets a badge: dark for an entrance, light for an exit."""

    def __init__(self, sign: GateSign, look: Look, area: Box, pictures: float = 1) -> None:
        """Measure the marker. `pictures` is the share of their full size that pictures get."""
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
        self.picture = pictures * marker_picture_size(look, area) if sign.picture else 0
        self.width = max(width, self.picture)
        self.height = height + self.picture * _PICTURE_WITH_GAP

    @property
    def space(self) -> tuple[float, float]:
        """Return the margins, at the side and above, that let the marker stand past its arrow."""
        past_arrow = self.gap * _AROUND_ARROW + self.arrow + 1
        if self.is_round:
            return past_arrow + self.width, past_arrow + self.height
        return max(past_arrow, self.width + _AROUND_WORD * self.gap), past_arrow + self.height

    @property
    def least_space(self) -> tuple[float, float]:
        """Return the least margins, at the side and above, with the marker beside its arrow."""
        arrow, off_wall = self.gap + self.arrow + 1, _AROUND_WORD * self.gap
        return max(arrow, self.width + off_wall), max(arrow, self._row.height + off_wall)

    @property
    def _row(self) -> Box:
        """Return the marker's extent when its picture stands beside its label."""
        width = self.label.width + (self.picture + self.gap if self.picture else 0)
        return Box(0, 0, width, max(self.label.height, self.picture))

    def spots(self, mouth: complex, outward: complex, *, far: bool = False) -> Iterator[Spot]:
        """Yield places for the label, best first: past the arrow, beside it, then further out."""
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
        """Return the marker's box when it stands a gap away from the point, in this direction."""
        half = self.width / 2
        if not self.is_round:
            sides = (self.width, direction.real), (self.height, direction.imag)
            half = min(side / 2 / abs(part) for side, part in sides if part)
        return Box.around(point + direction * (half + gap), self.width, self.height)

    def _over_and_under(self, mouth: complex, end: complex, gap: float) -> Iterator[Spot]:
        """Yield the places above and below an arrow that points sideways."""
        x = mouth.real + math.copysign(self.width / 2 + gap, end.real - mouth.real)
        rise = self.height / 2 + _OFF_ARROW * self.gap
        for y in min(end.imag, mouth.imag) - rise, max(end.imag, mouth.imag) + rise:
            yield Spot(Box.around(complex(x, y), self.width, self.height))

    def _left_and_right(self, mouth: complex, end: complex, gap: float) -> Iterator[Spot]:
        """Yield the places to the right and the left of an arrow that points up or down."""
        row = self._row
        y = mouth.imag + math.copysign(row.height / 2 + gap, end.imag - mouth.imag)
        reach = row.width / 2 + (_OFF_ARROW + _PAST_ARROW) * self.gap
        for side, x in (1, max(end.real, mouth.real)), (-1, min(end.real, mouth.real)):
            box = Box.around(complex(x + side * reach, y), row.width, row.height)
            yield Spot(box, side if self.in_badge else -side)

    def arrow_outline(self, mouth: complex, outward: complex) -> list[complex]:
        """Return the corners of the arrow, which points in at an entrance and out at an exit."""
        near, far = mouth + outward * self.gap, mouth + outward * (self.gap + self.arrow)
        tail, tip = (far, near) if self.sign.is_entrance else (near, far)
        other_half = (point.conjugate() for point in reversed(_HALF_ARROW))
        corners = [*_HALF_ARROW, 1, *other_half, _HALF_ARROW[0]]
        return [tail + (tip - tail) * corner for corner in corners]

    def draw(self, spot: Spot) -> list[Item]:
        """Draw the label, with any badge and picture, at this place."""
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
        """Draw a gate at the center: its picture or label if that fits, or else a star."""
        if self.sign.picture and radius > _LEAST_RADIUS_FOR_A_PICTURE:
            side = min(_PICTURE_INSIDE * radius, self.picture)
            return picture_in(Box.around(point, side, side), self.sign.picture, self.look)
        is_word = not self.sign.picture and not self.in_badge
        if is_word and math.hypot(self.width, self.height) < 2 * radius:
            return self.text.centred(point)
        side = min(_STAR_INSIDE * radius, _LARGEST_STAR * self.look.em)
        return [star_in_box(Box.around(point, side, side), BLACK)]


def marker_picture_size(look: Look, area: Box) -> float:
    return min(_LARGEST_PICTURE * look.em, _PICTURE * min(area.width, area.height))


def arrows_fit(maze: FinishedMaze, frame: Frame, markers: Sequence[Marker], area: Box) -> bool:
    corners = (
        corner
        for mouth, outward, marker in _at_the_outline(maze, frame, markers)
        for corner in marker.arrow_outline(mouth, outward)
    )
    return all(area.holds(Box.around(corner, 0, 0), _ROUNDING_ERROR) for corner in corners)


def place_markers(
    maze: FinishedMaze, frame: Frame, markers: Sequence[Marker], area: Box, *, far: bool
) -> list[Item] | None:
    """Draw the markers at the outline, clear of the maze and each other, or return None if they do
    not fit. `far` lets a label stray from its arrow."""
    if not arrows_fit(maze, frame, markers, area):
        return None
    outer = _at_the_outline(maze, frame, markers)
    arrows = [marker.arrow_outline(mouth, outward) for mouth, outward, marker in outer]
    rings = [shapely.Polygon(to_xy(frame.origin + frame.scale * ring)) for ring in maze.silhouette]
    shapely.prepare(rings)
    taken = [shapely.Polygon(to_xy(arrow)) for arrow in arrows]
    items: list[Item] = [Drawing(Lines.of([arrow]), fill=BLACK) for arrow in arrows]
    for mouth, outward, marker in outer:
        spots = marker.spots(mouth, outward, far=far)
        inside = (spot for spot in spots if area.holds(spot.box, _ROUNDING_ERROR))
        clearance = _clearance(marker, maze, frame)
        for batch in _first_then_rest(inside):
            shapes = _covered_shapes(marker, batch)
            blocked = _near_mask(rings, shapes, clearance) | _near_mask(taken, shapes, _APART)
            if not blocked.all():
                break
        else:
            return None
        best = int(np.argmin(blocked))
        taken.append(shapes[best])
        items += marker.draw(batch[best])
    return items


def inner_markers(maze: FinishedMaze, frame: Frame, markers: Sequence[Marker]) -> list[Item]:
    items: list[Item] = []
    for gate, marker in zip(maze.entrances + maze.exits, markers, strict=True):
        if gate.opening is None:
            point = frame.point(complex(maze.cells[gate.cell]))
            items += marker.draw_inside(point, maze.clearances([gate.cell])[0] * frame.scale)
    return items


def _at_the_outline(
    maze: FinishedMaze, frame: Frame, markers: Sequence[Marker]
) -> list[tuple[complex, complex, Marker]]:
    """Return for each gate in the outline its mouth on the page, its way out, and its marker."""
    return [
        (frame.point(gate.mouth + maze.overhang * gate.outward), gate.outward, marker)
        for gate, marker in zip(maze.entrances + maze.exits, markers, strict=True)
        if gate.opening
    ]


def _first_then_rest(spots: Iterator[Spot]) -> Iterator[list[Spot]]:
    """Yield the first spot alone, and then the rest, which seldom need to be worked out."""
    for count in 1, None:
        if batch := list(islice(spots, count)):
            yield batch


def _clearance(marker: Marker, maze: FinishedMaze, frame: Frame) -> float:
    """Return how far a marker keeps from the middle of the outline, which a theme makes heavy."""
    if maze.overhang or not marker.look.theme:
        return marker.gap + maze.overhang * frame.scale
    overhang = _HALF_AN_OUTLINE * frame.scale
    return max(marker.gap, (overhang if maze.art else min(overhang, HEAVIEST_WALL)) + _OFF_THE_INK)


def _covered_shapes(marker: Marker, spots: list[Spot]) -> Any:
    """Return the shape that the marker would cover at each of these spots."""
    boxes = [spot.box for spot in spots]
    if marker.is_round:
        centres = point_array([box.centre for box in boxes])
        return shapely.buffer(centres, marker.width / 2, quad_segs=4)
    return shapely.box(*np.array([(b.left, b.top, b.right, b.bottom) for b in boxes]).T)


def _near_mask(obstacles: list[Any], shapes: Any, distance: float) -> np.ndarray:
    near = shapely.dwithin(np.array(obstacles)[:, None], shapes, distance)
    return np.asarray(np.any(near, axis=0))
