"""One gate's marker: an arrow, and a label that may have a badge and a picture."""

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
from mazeprint.drawing.pictures import picture_in, star_in
from mazeprint.drawing.walls import HEAVIEST_WALL
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.support.geometry import Box, Lines, point_array, to_xy

_BADGE_DIGITS, _BADGE_LETTERS = 3, 2  # The most that a badge holds.


@dataclass(frozen=True)
class GateSign:
    label: str
    is_entrance: bool
    badge: int  # The characters that its badge has room for; 0 for no badge.
    picture: str | Path | None = None


def signs_of(puzzle: Puzzle) -> list[GateSign]:
    """For the entrances, then the exits."""
    return _signs(puzzle.order, puzzle.marks.exit_labels)


def planned_signs(order: Order) -> list[GateSign]:
    """Before the maze is made, so the exits' labels may yet change places."""
    return _signs(order, order.task.exit_labels)


def _signs(order: Order, exits: Sequence[str]) -> list[GateSign]:
    task, (start, finish) = order.task, order.pictures
    signs = [GateSign(label, True, _badge(label), start) for label in task.entrance_labels]
    for label in exits:
        sized_for = max(exits, key=len) if task.exits_are_answers else label
        signs.append(GateSign(label, False, _badge(sized_for), finish))
    return signs


def _badge(label: str) -> int:
    most = _BADGE_DIGITS if label.isdecimal() else _BADGE_LETTERS
    return len(label) if len(label) <= most else 0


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


_APART = 0.5  # Points between two markers.
_HALF_AN_OUTLINE, _OFF_THE_INK = 0.11, 1.5  # Of a corridor; and points.
_ROUNDING_ERROR = 0.01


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
    """The arrows and labels at the outline, if all fit. `far` lets a label stray from its arrow."""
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
            shapes = _shapes(marker, batch)
            blocked = _any_within(rings, shapes, clearance) | _any_within(taken, shapes, _APART)
            if not blocked.all():
                break
        else:
            return None
        best = int(np.argmin(blocked))
        taken.append(shapes[best])
        items += marker.draw(batch[best])
    return items


def center_marker(maze: FinishedMaze, frame: Frame, markers: Sequence[Marker]) -> list[Item]:
    items: list[Item] = []
    for gate, marker in zip(maze.entrances + maze.exits, markers, strict=True):
        if gate.opening is None:
            point = frame.point(complex(maze.cells[gate.cell]))
            items += marker.draw_inside(point, maze.clearances([gate.cell])[0] * frame.scale)
    return items


def _at_the_outline(
    maze: FinishedMaze, frame: Frame, markers: Sequence[Marker]
) -> list[tuple[complex, complex, Marker]]:
    """Each such gate's mouth, the way out of it, and its marker."""
    return [
        (frame.point(gate.mouth), gate.outward, marker)
        for gate, marker in zip(maze.entrances + maze.exits, markers, strict=True)
        if gate.opening
    ]


def _first_then_rest(spots: Iterator[Spot]) -> Iterator[list[Spot]]:
    """The best spot is nearly always free, and then the others need not be worked out."""
    for count in 1, None:
        if batch := list(islice(spots, count)):
            yield batch


def _clearance(marker: Marker, maze: FinishedMaze, frame: Frame) -> float:
    """From the middle of the outline. On a theme's pages, that line is often a heavy one."""
    if not marker.look.theme:
        return marker.gap
    overhang = _HALF_AN_OUTLINE * frame.scale
    return max(marker.gap, (overhang if maze.art else min(overhang, HEAVIEST_WALL)) + _OFF_THE_INK)


def _shapes(marker: Marker, spots: list[Spot]) -> Any:
    """What the marker would cover at each spot."""
    boxes = [spot.box for spot in spots]
    if marker.is_round:
        centres = point_array([box.centre for box in boxes])
        return shapely.buffer(centres, marker.width / 2, quad_segs=4)
    return shapely.box(*np.array([(b.left, b.top, b.right, b.bottom) for b in boxes]).T)


def _any_within(obstacles: list[Any], shapes: Any, distance: float) -> np.ndarray:
    near = shapely.dwithin(np.array(obstacles)[:, None], shapes, distance)
    return np.asarray(np.any(near, axis=0))
