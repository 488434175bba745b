"""Places the markers at a maze's gates, clear of the maze and of each other."""

from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.config.design import BLACK
from mazeprint.layout.items import Drawing, Frame, Item
from mazeprint.layout.maze.gate_signs import GateSign
from mazeprint.layout.maze.marker import Marker
from mazeprint.layout.maze.walls import HEAVIEST_WALL, frame_in
from mazeprint.layout.theme import Theme
from mazeprint.maze.finished import FinishedMaze, Gate
from mazeprint.support.errors import Refusal
from mazeprint.support.geometry import Box, Lines, to_xy

_ZOOMS = (1, 0.85, 0.7, 0.55)  # Tried in turn, until all the markers fit.
_OUTLINE_OVERHANG = 0.7  # Of its weight: half, and a corner's point.
_MOST_FOR_OVERHANG = 0.05  # Of the area.
_APART = 0.5  # Points between two markers.


def inside_markers(area: Box, signs: Sequence[GateSign], theme: Theme) -> Box:
    """The part of the area that the maze may fill, wherever its gates turn out to be."""
    rooms = [Marker(sign, theme, area).room for sign in signs]
    wide, high = (max(room[axis] for room in rooms) + 1 for axis in (0, 1))
    return area.inset(wide, high, wide, high)


def frame_for(maze: FinishedMaze, signs: Sequence[GateSign], area: Box, theme: Theme) -> Frame:
    """The largest at which these gates' markers fit, and never smaller than `inside_markers`."""
    outline_weight = (theme.style.wall or HEAVIEST_WALL) * theme.style.outline
    most = _MOST_FOR_OVERHANG * min(area.width, area.height)
    box, inner = maze.box, area.shrunk(min(outline_weight * _OUTLINE_OVERHANG, most))
    scale = frame_in(box, inner).scale
    for gate, sign in zip(maze.entrances + maze.exits, signs, strict=True):
        if gate.opening:
            spot = next(Marker(sign, theme, area).spots(0j, gate.outward))
            mouth = sum(gate.opening) / 2 - box.centre
            for offset, half, low, high in (
                (mouth.real, inner.width / 2, spot.left, spot.right),
                (mouth.imag, inner.height / 2, spot.top, spot.bottom),
            ):
                if abs(offset) > 1e-6:
                    scale = min(scale, (half - (high if offset > 0 else -low)) / abs(offset))
    scale = max(scale, frame_in(box, inside_markers(area, signs, theme)).scale)
    return Frame(area.centre - box.centre * scale, scale)


def draw_markers(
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
    for zoom in _ZOOMS:
        markers = [Marker(sign, theme.zoomed(zoom), area) for sign in signs]
        gates = list(zip(maze.entrances + maze.exits, markers, strict=True))
        items = _place(gates, frame, rings, area)
        if items is None:
            continue
        for gate, marker in gates:
            if gate.opening is None and inner:
                point = frame.point(complex(maze.cells[gate.cell]))
                items += marker.draw_inside(point, maze.clearances([gate.cell])[0] * frame.scale)
        return items
    key = "entrances" if len(maze.entrances) > len(maze.exits) else "exits"
    raise Refusal(
        key,
        "the labels do not fit around the maze. Use fewer gates or shorter labels, "
        'or lower "per_page" here and under "solutions".',
    )


def _place(
    gates: list[tuple[Gate, Marker]], frame: Frame, rings: list[shapely.Polygon], area: Box
) -> list[Item] | None:
    outer = [
        (frame.point(sum(g.opening) / 2), g.outward, marker) for g, marker in gates if g.opening
    ]
    arrows = [marker.arrow_outline(mouth, outward) for mouth, outward, marker in outer]
    taken: list[BaseGeometry] = [shapely.Polygon(to_xy(arrow)) for arrow in arrows]
    items: list[Item] = [Drawing(Lines.of([arrow]), fill=BLACK) for arrow in arrows]
    bounds = area.shrunk(-0.01).polygon()
    for mouth, outward, marker in outer:
        for box in marker.spots(mouth, outward):
            shape = marker.shape(box)
            clear = shapely.distance(rings, shape).min() > marker.gap
            if clear and bounds.contains(shape) and not shapely.dwithin(taken, shape, _APART).any():
                break
        else:
            return None
        taken.append(shape)
        items += marker.draw(box)
    return items
