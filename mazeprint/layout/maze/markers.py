"""The arrow and label at each gate, kept clear of the maze and of each other."""

from collections.abc import Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.config.design import BLACK
from mazeprint.layout.items import WHITE, Disc, Drawing, Frame, Item
from mazeprint.layout.maze.gate_signs import GateSign
from mazeprint.layout.maze.pictures import picture_in
from mazeprint.layout.maze.walls import HEAVIEST_WALL, frame_in
from mazeprint.layout.theme import Theme
from mazeprint.maze.finished import FinishedMaze, Gate
from mazeprint.shapes.outline import outline
from mazeprint.shapes.shape import Shape
from mazeprint.support.errors import Refusal
from mazeprint.support.geometry import Box, Lines, to_xy

_SHRINKS = (1, 0.85, 0.7, 0.55)


class _Mark:
    """A sign at one size. A short label gets a badge: dark for an entrance, light for an exit."""

    def __init__(self, sign: GateSign, theme: Theme, area: Box) -> None:
        self.sign, self.theme = sign, theme
        self.gap, self.arrow = 0.35 * theme.em, min(1.35 * theme.em, 21)
        self.in_badge = sign.badge > 0
        color = WHITE if self.in_badge and sign.is_entrance else BLACK
        widest = max(0.2 * area.width, 4 * theme.em)
        key = "entrances" if sign.is_entrance else "exits"
        self.text = theme.pen("gate_label", color=color).fit(sign.label, widest, 2, key)
        self.width, self.height = self.text.width, self.text.height
        if self.in_badge:
            self.width = self.height = max(
                (1.05 + 0.5 * sign.badge) * theme.em, self.text.width + 0.5 * theme.em
            )
        self.label = Box.around(0j, self.width, self.height)
        self.is_round = self.in_badge and not sign.picture
        self.picture = picture_size(theme, area) if sign.picture else 0
        self.width, self.height = max(self.width, self.picture), self.height + self.picture * 1.04

    @property
    def room(self) -> tuple[float, float]:
        """What it needs beside the maze, and above or below. A word can stand over its arrow."""
        reach = self.gap * 1.6 + self.arrow + 1
        wide = reach + self.width if self.is_round else max(reach, self.width + 2.2 * self.gap)
        return wide, reach + self.height

    def spots(self, mouth: complex, outward: complex) -> Iterator[Box]:
        """Places for the label, best first."""
        end = mouth + outward * (self.gap + self.arrow)
        for step in range(16):
            for turn in (1, 0.87 - 0.5j, 0.87 + 0.5j, 0.5 - 0.87j, 0.5 + 0.87j)[: 1 + 2 * step]:
                yield self._beyond(end, outward * turn, self.gap * (0.5 + 1.2 * max(0, step - 2)))
            if not self.is_round and abs(outward.real) > 0.5:
                x = mouth.real + (self.width / 2 + self.gap * (1.2 + step / 2)) * (
                    1 if outward.real > 0 else -1
                )
                for side in (-1, 1):
                    y = (min if side < 0 else max)(end.imag, mouth.imag) + side * (
                        self.height / 2 + 1.2 * self.gap
                    )
                    yield Box.around(complex(x, y), self.width, self.height)

    def _beyond(self, point: complex, direction: complex, gap: float) -> Box:
        half = self.width / 2
        if not self.is_round:
            sides = (self.width, direction.real), (self.height, direction.imag)
            half = min(side / 2 / abs(part) for side, part in sides if part)
        return Box.around(point + direction * (half + gap), self.width, self.height)

    def shape(self, box: Box) -> BaseGeometry:
        if self.is_round:
            return shapely.Point(box.centre.real, box.centre.imag).buffer(
                box.width / 2, quad_segs=4
            )
        return box.polygon()

    def arrow_outline(self, mouth: complex, outward: complex) -> list[complex]:
        near, far = mouth + outward * self.gap, mouth + outward * (self.gap + self.arrow)
        tail, tip = (far, near) if self.sign.is_entrance else (near, far)
        half = [0.07j, 0.52 + 0.07j, 0.5 + 0.25j]
        corners = [*half, 1, *(point.conjugate() for point in reversed(half)), half[0]]
        return [tail + (tip - tail) * corner for corner in corners]

    def draw(self, box: Box) -> list[Item]:
        weight = self.theme.line(0.09 * self.theme.em)
        fill = BLACK if self.sign.is_entrance else None
        centre = complex(box.centre.real, box.bottom - self.label.height / 2)
        badge = Disc(centre, (self.label.width - weight) / 2, fill, BLACK, weight)
        items = [badge] * self.in_badge + self.text.centred(centre)
        if self.sign.picture:
            items.append(picture_in(box.inset(bottom=box.height - self.picture), self.sign.picture))
        return items

    def draw_inside(self, point: complex, radius: float) -> list[Item]:
        """At the center: the picture or the label, if there is room for it, or else a star."""
        if self.sign.picture and radius > 6:
            side = min(1.4 * radius, self.picture)
            return [picture_in(Box.around(point, side, side), self.sign.picture)]
        if (
            not self.sign.picture
            and not self.in_badge
            and abs(complex(self.width, self.height)) < 2 * radius
        ):
            return self.text.centred(point)
        size = min(1.3 * radius, 2.5 * self.theme.em)
        star = outline(Shape("name", "star"))
        return [
            Drawing(
                Lines.of_area(star),
                frame_in(Box(*star.bounds), Box.around(point, size, size)),
                fill=BLACK,
            )
        ]


def picture_size(theme: Theme, area: Box) -> float:
    return min(5 * theme.em, 0.15 * min(area.width, area.height))


def inside_markers(area: Box, signs: Sequence[GateSign], theme: Theme) -> Box:
    """The part of the area that the maze may fill, wherever its gates turn out to be."""
    rooms = [_Mark(sign, theme, area).room for sign in signs]
    wide, high = (max(room[axis] for room in rooms) + 1 for axis in (0, 1))
    return area.inset(wide, high, wide, high)


def frame_for(maze: FinishedMaze, signs: Sequence[GateSign], area: Box, theme: Theme) -> Frame:
    """As large as these gates allow, which is never less than the part inside the markers."""
    outline_weight = (theme.style.wall or HEAVIEST_WALL) * theme.style.outline
    box, inner = maze.box, area.shrunk(min(outline_weight * 0.7, area.width / 20, area.height / 20))
    scale = frame_in(box, inner).scale
    for gate, sign in zip(maze.entrances + maze.exits, signs, strict=True):
        if gate.opening:
            spot = next(_Mark(sign, theme, area).spots(0j, gate.outward))
            mouth = sum(gate.opening) / 2 - box.centre
            for offset, half, low, high in (
                (mouth.real, inner.width / 2, spot.left, spot.right),
                (mouth.imag, inner.height / 2, spot.top, spot.bottom),
            ):
                if abs(offset) > 1e-6:
                    scale = min(scale, (half - (high if offset > 0 else -low)) / abs(offset))
    scale = max(scale, frame_in(box, inside_markers(area, signs, theme)).scale)
    return Frame(area.centre - box.centre * scale, scale)


def markers(
    maze: FinishedMaze,
    frame: Frame,
    signs: Sequence[GateSign],
    area: Box,
    theme: Theme,
    *,
    inner: bool = True,
) -> list[Item]:
    """Without `inner`, a gate at the center is left bare: a key's line ends there."""
    rings = [shapely.Polygon(to_xy(frame.origin + frame.scale * ring)) for ring in maze.silhouette]
    for shrink in _SHRINKS:
        marks = [_Mark(sign, theme.zoomed(shrink), area) for sign in signs]
        gates = maze.entrances + maze.exits
        if (items := _place(list(zip(gates, marks, strict=True)), frame, rings, area)) is not None:
            for gate, mark in zip(gates, marks, strict=True):
                if gate.opening is None and inner:
                    point = frame.point(complex(maze.cells[gate.cell]))
                    items += mark.draw_inside(point, maze.clearances([gate.cell])[0] * frame.scale)
            return items
    key = "entrances" if len(maze.entrances) > len(maze.exits) else "exits"
    raise Refusal(
        key,
        "the labels do not fit around the maze. Use fewer gates or shorter labels, "
        'or lower "per_page" here and under "solutions".',
    )


def _place(
    gates: list[tuple[Gate, _Mark]], frame: Frame, rings: list[shapely.Polygon], area: Box
) -> list[Item] | None:
    outer = [(frame.point(sum(g.opening) / 2), g.outward, mark) for g, mark in gates if g.opening]
    arrows = [mark.arrow_outline(mouth, outward) for mouth, outward, mark in outer]
    taken: list[BaseGeometry] = [shapely.Polygon(to_xy(arrow)) for arrow in arrows]
    items: list[Item] = [Drawing(Lines.of([arrow]), fill=BLACK) for arrow in arrows]
    bounds = area.shrunk(-0.01).polygon()
    for mouth, outward, mark in outer:
        for box in mark.spots(mouth, outward):
            shape = mark.shape(box)
            clear = shapely.distance(rings, shape).min() > mark.gap
            if clear and bounds.contains(shape) and not shapely.dwithin(taken, shape, 0.5).any():
                break
        else:
            return None
        taken.append(shape)
        items += mark.draw(box)
    return items
