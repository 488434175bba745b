"""Turns a photograph into a map of darkness, and draws walls whose weight shows that."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image, ImageFilter, ImageOps

from mazeprint.config.values import POINTS_PER, Color
from mazeprint.drawing.items import Drawing, Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.walls import draw_walls
from mazeprint.maze.finished import Extra, FinishedMaze
from mazeprint.puzzles.drawer import Drawer
from mazeprint.shapes.figures import Pixels
from mazeprint.shapes.images import on_white, open_image
from mazeprint.shapes.outline import drawn_silhouette
from mazeprint.shapes.shape import Shape
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.geometry import Box, Lines, Points, line_array, multiline, to_xy

_PEN = 1.1 * POINTS_PER["mm"]  # What the darkest corridor leaves clear.
_LIGHTEST = 0.05  # Of a corridor.
_HEAVIEST = 0.62  # Of a corridor.
_AT_THE_OUTLINE = 0.22  # Cells. A heavier wall would stick out beyond it.
_WEIGHTS = 12
_GAMMA = 1.2  # Ink spreads, and the eye takes a middling wall for a heavy one.
_PIECE = 0.5  # Cells. Each has a weight of its own.
_MOST_CORRECTION = 1.2  # The factor by which a weight makes up for few walls nearby, or many.

_SAMPLES = 2  # Along a cell.
_PHOTO_PIXELS = 1200
_INTEREST_PIXELS = 96  # Each way, in the copy on which the crop is chosen.
_LEAST_RANGE = 12  # Of 255, between its dark and its light parts.
_CLIPPED = 1  # Percent, at either end of the tones.
_EQUALISED = 0.45  # The share of the way to an even spread of tones.
_SHARPENING = (1.2, 70), (5, 30)  # Radii in cells, and percents: for edges, and for features.
_ZOOMS = 0.7, 0.8, 0.9  # Of the widest crop's sides.
_INTEREST_KEPT = 0.96  # The share of its detail that a closer crop must keep.
_OFF_CENTRE = 0.25  # What a crop at the very edge loses, of its worth.
_EYE_LEVEL = 0.3  # Where a crop is expected, from top to bottom. Heads are high in a photo.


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
        """Draw the outline as usual, and the inner walls in weights that show the photograph."""
        inner = _weighted_walls(maze, frame, look, ink or look.style.color)
        return draw_walls(maze, frame, look, weight, ink, inner)


def _weighted_walls(maze: FinishedMaze, frame: Frame, look: Look, color: Color) -> list[Drawing]:
    """Draw the inner walls as heavy as the photograph is dark, with one drawing a weight."""
    shading = Shading.of(maze)
    pieces, pen = _wall_pieces(maze.walls), _PEN / frame.scale
    if look.is_cover or shading.is_for_show:
        pen = 1 - _HEAVIEST
    middles, box = pieces.mean(axis=1), maze.box
    rows, columns = shading.darkness.shape
    row = np.clip((middles.imag - box.top) / box.height * rows, 0, rows - 1).astype(int)
    column = np.clip((middles.real - box.left) / box.width * columns, 0, columns - 1).astype(int)
    lightest = look.line(_LIGHTEST * frame.scale) / frame.scale
    weights = np.linspace(lightest, max(lightest, min(_HEAVIEST, 1 - pen)), _WEIGHTS)
    wanted = lightest + (weights[-1] - lightest) * shading.darkness[row, column] ** _GAMMA
    wanted *= _density_correction(row, column, shading.darkness.shape)
    nearest = np.abs(wanted[:, None] - weights).argmin(axis=1)
    to_the_rim = shapely.distance(maze.silhouette.area().boundary, line_array(pieces))
    # At a shape's rim, some corridors are narrow.
    most = np.minimum(2 * _distances_to_ways(pieces, maze) - pen, 2 * to_the_rim + _AT_THE_OUTLINE)
    allowed = np.searchsorted(weights, most + 1e-6) - 1
    chosen = np.clip(allowed, 0, nearest)
    return [
        Drawing(_joined(pieces[chosen == n]), frame, color, float(weights[n]) * frame.scale)
        for n in np.unique(chosen).tolist()
    ]


def _wall_pieces(walls: Lines) -> Points:
    """Cut the walls into short straight pieces, and return the two ends of each."""
    lines = shapely.MultiLineString([to_xy(line) for line in walls])
    cut = Lines.of_strings(shapely.get_parts(shapely.segmentize(lines, _PIECE + 1e-3)))
    steps = np.column_stack([cut.points[:-1], cut.points[1:]])
    return np.delete(steps, np.cumsum(cut.lengths)[:-1] - 1, axis=0)


def _density_correction(
    row: NDArray[np.int64], column: NDArray[np.int64], shape: tuple[int, ...]
) -> NDArray[np.float64]:
    """Return a factor for each piece's weight, which is lower where walls are crowded."""
    # Walls stand closer in some places than in others, which would print as blotches.
    counts = np.zeros(shape)
    np.add.at(counts, (row, column), 1)
    kernel = np.outer([1, 2, 2, 2, 1], [1, 2, 2, 2, 1])
    near = (sliding_window_view(np.pad(counts, 2, "reflect"), (5, 5)) * kernel).sum(axis=(2, 3))
    own = near[row, column]
    return np.asarray(np.clip(np.median(own) / own, 1 / _MOST_CORRECTION, _MOST_CORRECTION))


def _distances_to_ways(pieces: Points, maze: FinishedMaze) -> NDArray[np.float64]:
    """Return how far each piece of wall is from the middle of the nearest corridor."""
    ways = [[maze.cells[a], maze.door(a, b), maze.cells[b]] for a, b in maze.passages.tolist()]
    for gate in (gate for gate in maze.entrances + maze.exits if gate.opening):
        ways.append([maze.cells[gate.cell], gate.mouth, gate.mouth])  # Three points, like the rest.
    index = shapely.STRtree(line_array(np.array(ways)))
    _, distances = index.query_nearest(line_array(pieces), return_distance=True, all_matches=False)
    return np.asarray(distances)


def _joined(pieces: Points) -> Lines:
    """Merge pieces of wall that touch end to end into longer lines."""
    merged = shapely.line_merge(multiline(pieces))
    return Lines.of_strings(shapely.simplify(shapely.get_parts(merged), 0, preserve_topology=False))


def aspect_ratio_of(photo: Shape) -> float:
    grey = _in_grey(photo)
    return grey.width / grey.height


def darkness_of(photo: Shape, width: float, height: float) -> tuple[Pixels, Box]:
    """Crop a photograph for a maze of so many cells, and return its darkness and the crop.

    The darkness is rows of values from 0 to 1, with the contrast raised. The crop is in shares of
    the photograph's sides.
    """
    grey = _in_grey(photo)
    cut = _best_crop(grey, width / height)
    across, down = grey.size
    box = cut.left * across, cut.top * down, cut.right * across, cut.bottom * down
    size = round(_SAMPLES * width), round(_SAMPLES * height)
    small = ImageOps.autocontrast(grey.resize(size, Image.Resampling.LANCZOS, box), _CLIPPED)
    small = Image.blend(small, ImageOps.equalize(small), _EQUALISED)
    for radius, percent in _SHARPENING:
        small = small.filter(ImageFilter.UnsharpMask(radius * _SAMPLES, percent, 0))
    return 1 - np.asarray(small, dtype=np.float32) / 255, cut


@lru_cache(maxsize=64)
def _in_grey(photo: Shape) -> Image.Image:
    """Load a photograph in shades of grey. Raise an error if it is nearly all one tone."""
    if photo.picture is None:
        image = drawn_silhouette(photo, _INTEREST_PIXELS)
    else:
        image = open_image(photo.picture.path, _PHOTO_PIXELS)
        photo.picture.require_unchanged()
    grey = on_white(image).convert("L")
    if np.ptp(np.percentile(np.asarray(grey), [_CLIPPED, 100 - _CLIPPED])) < _LEAST_RANGE:
        message = "is nearly all one tone, so no walls can show it. Use another photo."
        raise MazeprintError(Problem(message, str(photo.path)))
    return grey


def _best_crop(grey: Image.Image, proportions: float) -> Box:
    """Return the crop of these proportions with the most detail, zoomed in if little is lost."""
    small = grey.resize((_INTEREST_PIXELS, _INTEREST_PIXELS))
    tones = np.asarray(small, dtype=float)
    detail = np.abs(tones - np.asarray(small.filter(ImageFilter.GaussianBlur(3))))
    ratio = proportions * grey.height / grey.width
    width, height = min(1, ratio), min(1, 1 / ratio)
    widest, kept = _place_crop(detail, width, height)
    closer = (_place_crop(detail, width * zoom, height * zoom) for zoom in _ZOOMS)
    return next((cut for cut, own in closer if own > _INTEREST_KEPT * kept), widest)


def _place_crop(detail: Pixels, width: float, height: float) -> tuple[Box, float]:
    """Return the best place for a crop with these shares of the sides, and the detail in it."""
    rows, columns = detail.shape
    window = max(1, round(height * rows)), max(1, round(width * columns))
    held = sliding_window_view(detail, window).sum(axis=(2, 3))
    down, across = (np.linspace(0, 1, count) for count in held.shape)
    off_centre = (down[:, None] - _EYE_LEVEL) ** 2 + (across - 0.5) ** 2
    row, column = np.unravel_index((held * (1 - 4 * _OFF_CENTRE * off_centre)).argmax(), held.shape)
    left, top = float(across[column] * (1 - width)), float(down[row] * (1 - height))
    return Box(left, top, min(1, left + width), min(1, top + height)), float(held[row, column])
