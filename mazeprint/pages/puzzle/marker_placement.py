"""Places the markers at a maze's gates, clear of the maze and of each other."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

import numpy as np
import shapely

from mazeprint.config.design import BLACK
from mazeprint.drawing.items import Drawing, Frame, Item
from mazeprint.drawing.walls import HEAVIEST_WALL
from mazeprint.maze.finished import FinishedMaze
from mazeprint.pages.puzzle.marker import Marker, Spot
from mazeprint.support.geometry import Box, Lines, point_array, to_xy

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
