"""Renders a printed maze as pixels, and looks things up in them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
import pypdfium2
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from mazeprint.config.values import POINTS_PER
from mazeprint.proof.claims import ClaimedDrawing, ClaimedPuzzle, Point, Ring
from mazeprint.support.bitmaps import Areas, Mask, label, shrunk

WHITE = 255, 255, 255
_CELL_MIDDLE = 0.22  # Cells each way from a point.
CELL_PIXELS = 22
_CELL_PIXELS_IN_A_SKIN = 32
_BLUR = 0.047  # Cells each way.
_FLOOR = 160  # A luminance.
_MOST_PIXELS = 24_000_000
_NEAR_THE_MAZE = 12  # Points.
_PAPER = 200  # Lighter than this in every channel is not ink.
_TINTED_PAPER = 172  # A luminance.
_SAMPLED_ROWS = 64  # One in so many is enough to find the colour on most pages that have any.


class Scan:
    """One printed maze as pixels, with a mask of those that are bare paper."""

    other_starts: Sequence[Point] = ()  # Places that are reached by some other way than a gate.

    def __init__(self, puzzle: ClaimedPuzzle, page: Any, cell_pixels: int = CELL_PIXELS) -> None:
        self.puzzle = puzzle
        left, bottom, right, top = puzzle.puzzle.box
        corridor = puzzle.corridor_mm * POINTS_PER["mm"]
        cell_pixels = _CELL_PIXELS_IN_A_SKIN if puzzle.skin else cell_pixels
        self.corner = left - corridor, top + corridor
        self.extent = abs(right - left) + 2 * corridor, abs(top - bottom) + 2 * corridor
        self.zoom = min(cell_pixels / corridor, math.sqrt(_MOST_PIXELS / math.prod(self.extent)))
        self.cell = corridor * self.zoom
        self.size = round(self.extent[0] * self.zoom), round(self.extent[1] * self.zoom)

        self.colors = self.render(page, puzzle.puzzle)
        if puzzle.skin:  # A floor may have a fine texture, over which a pencil passes.
            blur = ImageFilter.BoxBlur(max(0, _BLUR * self.cell - 0.5))
            self.paper = np.asarray(Image.fromarray(self.colors).convert("L").filter(blur)) > _FLOOR
        elif puzzle.art or puzzle.roads or puzzle.tinted:
            self.paper = lightness_of(self.colors) > _TINTED_PAPER
        else:
            self.paper = within_range(self.colors, WHITE, 255 - _PAPER)
        self.paper[[0, -1]] = self.paper[:, [0, -1]] = True  # The crop may cut a heading's rule.
        # Around a few large cells, the crop takes in a theme's frame, which would shut them in.
        self.paper |= ~self._mask_around_maze()
        for gate in puzzle.gates:
            if gate.opening is None:
                self.paper |= self._disc(gate.inside, gate.mark_radius * self.zoom)
        # A picture's details lie within its outline, and are no part of the maze.
        self.within = self.inside(puzzle.art.body if puzzle.art else puzzle.outline)

    def inside(self, rings: list[Ring]) -> Mask:
        """Return a mask of the pixels within these rings. A ring within another is a hole."""
        inside = np.zeros_like(self.paper)
        for ring in rings:
            image = Image.new("1", self.size)
            ImageDraw.Draw(image).polygon(list(map(self.pixel, ring)), 1)
            inside ^= np.asarray(image)
        return inside

    def render(self, page: Any, drawn: ClaimedDrawing) -> np.ndarray:
        """Render this drawing, without its text, scaled onto the puzzle's grid of pixels."""
        for text in list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])):
            pypdfium2.raw.FPDFPageObj_SetIsActive(text, False)
        return self.render_what_is_active(page, drawn)

    def render_what_is_active(self, page: Any, drawn: ClaimedDrawing) -> np.ndarray:
        """Render this drawing as `render` does, but hide nothing that is not hidden already."""
        raw, ratio = pypdfium2.raw, self.ratio(drawn)
        zoom, margin = self.zoom / ratio, self.cell
        x, y = margin - drawn.box[0] * zoom, margin - (page.get_height() - drawn.box[3]) * zoom
        bitmap = pypdfium2.PdfBitmap.new_native(*self.size, raw.FPDFBitmap_BGR, rev_byteorder=True)
        pixels = bitmap.to_numpy()
        pixels.fill(255)
        matrix, clip = raw.FS_MATRIX(zoom, 0, 0, zoom, x, y), raw.FS_RECTF(0, 0, *self.size)
        raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix, clip, raw.FPDF_REVERSE_BYTE_ORDER)
        return np.asarray(pixels)

    def ratio(self, drawn: ClaimedDrawing) -> float:
        """Return the size of this drawing as a multiple of the puzzle's own."""
        own = self.puzzle.puzzle.box
        return max(drawn.box[2] - drawn.box[0], 0.01) / max(own[2] - own[0], 0.01)

    def pixel(self, point: Point) -> Point:
        """Return where a point of the PDF page falls in the scan, in pixels."""
        x, y = point[0] - self.corner[0], self.corner[1] - point[1]
        return x * self.zoom - 0.5, y * self.zoom - 0.5

    def _mask_around_maze(self) -> Mask:
        box, rings = self.puzzle.puzzle.box, self.puzzle.outline
        points = np.array([box[:2], box[2:], *(point for ring in rings for point in ring)])
        left, bottom = points.min(axis=0) - _NEAR_THE_MAZE
        right, top = points.max(axis=0) + _NEAR_THE_MAZE
        return self.inside([[(left, bottom), (right, bottom), (right, top), (left, top)]])

    def _disc(self, centre: Point, radius: float) -> Mask:
        """Return a mask of a disc around a point of the page. Its radius is in pixels."""
        image = Image.new("1", self.size)
        ImageDraw.Draw(image).circle(self.pixel(centre), max(0, radius - 1), 1)
        return np.asarray(image)

    def near(self, point: Point, reach: float = _CELL_MIDDLE) -> tuple[slice, slice]:
        """Return the rows and the columns of the pixels within `reach` cells of a point."""
        return around(self.pixel(point), reach * self.cell)

    def label_at(self, labels: Areas, point: Point, reach: float = _CELL_MIDDLE) -> int:
        """Return the number of the commonest area within `reach` cells of a point, or 0."""
        return commonest(labels[self.near(point, reach)])

    def reach_of_pen(self, ways: Mask, radius: int) -> tuple[list[int], int]:
        """Return the number of the area that a pen of so many pixels reaches from each gate, or 0,
        and the pixels in the largest area of the ways that it reaches from none."""
        cores = label(shrunk(ways, radius))
        reached = [self.label_at(cores, gate.inside) for gate in self.puzzle.gates]
        areas = np.bincount(cores.ravel())
        areas[[0, *reached, *(self.label_at(cores, at) for at in self.other_starts)]] = 0
        return reached, int(areas.max())


@contextmanager
def hidden(items: Iterable[Any]) -> Iterator[None]:
    """Leave these items of a PDFium page out of whatever is rendered within."""
    own = list(items)
    for item in own:
        pypdfium2.raw.FPDFPageObj_SetIsActive(item, False)
    try:
        yield
    finally:
        for item in own:
            pypdfium2.raw.FPDFPageObj_SetIsActive(item, True)


def around(point: tuple[float, float], reach: float) -> tuple[slice, slice]:
    """Return the rows and the columns of the pixels within `reach` of a position."""
    x, y = point
    return (
        slice(max(0, round(y - reach)), max(0, round(y + reach) + 1)),
        slice(max(0, round(x - reach)), max(0, round(x + reach) + 1)),
    )


def among(labels: Areas, numbers: Iterable[int]) -> Mask:
    """Return a mask of the areas with these numbers. For a few, `np.isin` is much slower."""
    mask = np.zeros(labels.shape, dtype=bool)
    for number in set(numbers):
        mask |= labels == number
    return mask


def commonest(labels: Areas) -> int:
    """Return the commonest label other than 0, or 0 if there is none."""
    found, counts = np.unique(labels[labels > 0], return_counts=True)
    return int(found[counts.argmax()]) if len(found) else 0


def within_range(pixels: NDArray[np.uint8], color: Iterable[int], spread: int) -> Mask:
    """Return a mask of the pixels that are this near the colour in every channel."""
    mask = np.ones(pixels.shape[:2], dtype=bool)
    for channel, value in enumerate(map(int, color)):
        low, high = max(0, value - spread + 1), min(255, value + spread - 1)
        if low > high:  # A report may claim a colour that does not exist.
            return np.zeros_like(mask)
        # Bytes wrap round, so what lies below the range ends up above it.
        mask &= pixels[..., channel] - np.uint8(low) <= high - low
    return mask


def lines_darker_than(pixels: NDArray[np.uint8], tone: int) -> tuple[Mask, Mask]:
    """Return for each row, and for each column, whether some channel in it is darker than this."""
    rows = pixels.reshape(len(pixels), -1)  # numpy is far quicker on bytes that lie side by side.
    in_columns = rows.min(axis=0).reshape(pixels.shape[1:]).min(axis=1)
    return rows.min(axis=1) < tone, in_columns < tone


def has_color(pixels: NDArray[np.uint8], spread: int) -> bool:
    """Whether the channels of some pixel lie further apart than this."""
    return _any_color(pixels[::_SAMPLED_ROWS], spread) or _any_color(pixels, spread)


def _any_color(pixels: NDArray[np.uint8], spread: int) -> bool:
    rows = pixels.reshape(len(pixels), -1)
    # To compare each byte with the next is quick, and on most pages it finds nothing but greys.
    differs = np.append((rows[:, :-1] != rows[:, 1:]).any(axis=0), False)
    columns = np.flatnonzero(differs.reshape(pixels.shape[1:])[:, :2].any(axis=1))
    if not len(columns):
        return False
    a, b, c = (pixels[:, columns[0] : columns[-1] + 1, n] for n in range(3))
    light, dark = np.maximum(np.maximum(a, b), c), np.minimum(np.minimum(a, b), c)
    return bool((light - dark > spread).any())


def lightness_of(pixels: NDArray[np.uint8]) -> NDArray[np.uint8]:
    return np.asarray(Image.fromarray(pixels).convert("L"))


def extent_of(mask: Mask) -> float:
    """Return the diagonal of the box around the mask's set pixels."""
    rows, columns = (np.flatnonzero(mask.any(axis=axis)) for axis in (1, 0))
    return math.hypot(np.ptp(rows), np.ptp(columns)) if len(rows) else 0
