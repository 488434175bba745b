"""Draws walls whose weight shows a photograph."""

from dataclasses import dataclass

import numpy as np
import shapely
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from mazeprint.config.values import POINTS_PER, Color
from mazeprint.drawing.items import Drawing, Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.walls import draw_walls
from mazeprint.maze.finished import Extra, FinishedMaze
from mazeprint.puzzles.drawer import Drawer
from mazeprint.support.geometry import Box, Lines, Points, line_array, multiline, to_xy

_PEN = 1.1 * POINTS_PER["mm"]  # What the darkest corridor leaves clear.
_LIGHTEST, _HEAVIEST = 0.05, 0.62  # Of a corridor.
_AT_THE_OUTLINE = 0.22  # A heavier wall would stick out beyond it.
_WEIGHTS = 12
_GAMMA = 1.2  # Ink spreads, and the eye takes a middling wall for a heavy one.
_PIECE = 0.5  # Cells. Each has a weight of its own.
_MOST_EVENING = 1.2  # The factor by which a weight makes up for few walls nearby, or many.


@dataclass(frozen=True, eq=False)
class Shading(Extra):
    """A photograph, laid over the maze's box."""

    darkness: NDArray[np.floating]  # Rows of values from 0 to 1.
    cut: Box  # The part of the photograph that this is, in shares of its sides.
    is_for_show: bool = False  # No pen need fit between its walls.


class PhotoDrawer(Drawer):
    """Draws a maze's inner walls heavier where its photograph is darker. Its key is plain."""

    shows_a_picture = True
    is_clear_when_small = False

    def draw_walls(
        self, maze: FinishedMaze, frame: Frame, look: Look, weight: float, ink: Color | None = None
    ) -> list[Item]:
        inner = _weighted_walls(maze, Shading.of(maze), frame, look, ink or look.style.color)
        return draw_walls(maze, frame, look, weight, ink, inner)


def _weighted_walls(
    maze: FinishedMaze, shading: Shading, frame: Frame, look: Look, color: Color
) -> list[Drawing]:
    """One drawing for each weight."""
    pieces, pen = _pieces(maze.walls), _PEN / frame.scale
    if look.is_cover or shading.is_for_show:
        pen = 1 - _HEAVIEST
    middles, box = pieces.mean(axis=1), maze.box
    rows, columns = shading.darkness.shape
    row = np.clip((middles.imag - box.top) / box.height * rows, 0, rows - 1).astype(int)
    column = np.clip((middles.real - box.left) / box.width * columns, 0, columns - 1).astype(int)
    lightest = look.line(_LIGHTEST * frame.scale) / frame.scale
    weights = np.linspace(lightest, max(lightest, min(_HEAVIEST, 1 - pen)), _WEIGHTS)
    wanted = lightest + (weights[-1] - lightest) * shading.darkness[row, column] ** _GAMMA
    wanted *= _evening(row, column, shading.darkness.shape)
    nearest = np.abs(wanted[:, None] - weights).argmin(axis=1)
    to_the_rim = shapely.distance(maze.silhouette.area().boundary, line_array(pieces))
    most = np.minimum(2 * _to_the_ways(pieces, maze) - pen, 2 * to_the_rim + _AT_THE_OUTLINE)
    allowed = np.searchsorted(weights, most + 1e-6) - 1
    chosen = np.clip(allowed, 0, nearest)
    return [
        Drawing(_joined(pieces[chosen == n]), frame, color, float(weights[n]) * frame.scale)
        for n in np.unique(chosen).tolist()
    ]


def _pieces(walls: Lines) -> Points:
    lines = shapely.MultiLineString([to_xy(line) for line in walls])
    cut = Lines.of_strings(shapely.get_parts(shapely.segmentize(lines, _PIECE + 1e-3)))
    steps = np.column_stack([cut.points[:-1], cut.points[1:]])
    return np.delete(steps, np.cumsum(cut.lengths)[:-1] - 1, axis=0)


def _evening(
    row: NDArray[np.int64], column: NDArray[np.int64], shape: tuple[int, ...]
) -> NDArray[np.float64]:
    """Walls stand thicker in some places than in others, which would print as blotches."""
    counts = np.zeros(shape)
    np.add.at(counts, (row, column), 1)
    kernel = np.outer([1, 2, 2, 2, 1], [1, 2, 2, 2, 1])
    near = (sliding_window_view(np.pad(counts, 2, "reflect"), (5, 5)) * kernel).sum(axis=(2, 3))
    own = near[row, column]
    return np.asarray(np.clip(np.median(own) / own, 1 / _MOST_EVENING, _MOST_EVENING))


def _to_the_ways(pieces: Points, maze: FinishedMaze) -> NDArray[np.float64]:
    """How far each is from the middle of a corridor. At a shape's rim, some are narrow."""
    ways = [[maze.cells[a], maze.door(a, b), maze.cells[b]] for a, b in maze.passages.tolist()]
    for gate in (gate for gate in maze.entrances + maze.exits if gate.opening):
        ways.append([maze.cells[gate.cell], gate.mouth, gate.mouth])  # Three points, like the rest.
    index = shapely.STRtree(line_array(np.array(ways)))
    _, distances = index.query_nearest(line_array(pieces), return_distance=True, all_matches=False)
    return np.asarray(distances)


def _joined(pieces: Points) -> Lines:
    merged = shapely.line_merge(multiline(pieces))
    return Lines.of_strings(shapely.simplify(shapely.get_parts(merged), 0, preserve_topology=False))
