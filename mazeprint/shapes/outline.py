"""Finds the outline of a built-in shape or the user's own, and fits it to a size in cells."""

import math
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import shapely
from PIL import Image, ImageDraw
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from mazeprint.config.document import read_document
from mazeprint.config.shape_choice import MAX_TYPED_BYTES, is_typed_shape, mask_rows
from mazeprint.config.values import Size, Vocabulary
from mazeprint.shapes.art.artwork import artwork
from mazeprint.shapes.art.fields import coarsest
from mazeprint.shapes.art.library import art_names
from mazeprint.shapes.art.traces import icon_trace, maze_trace
from mazeprint.shapes.figures import figure_in
from mazeprint.shapes.images import open_image
from mazeprint.shapes.letters import letters_of, outline_of_letters
from mazeprint.shapes.shape import RECTANGLE, Shape
from mazeprint.shapes.tracing import NoOutline, enclosed, trace, without_specks
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.files import bundled, read_text
from mazeprint.support.geometry import polygons_of, to_xy

_UPRIGHT = 1.3  # Height over width, as of a page.
_HOLE = 0.38  # Of a ring's radius.
_STAR_WAIST = 0.52  # Of a star's radius. It is plump, so that corridors reach into the points.
_LEAST_THICKNESS = 2.3  # Cells.
_OVERSAMPLING = 3  # A silhouette is drawn this much larger, to smooth its edge.
_LONGEST_SIDE = 800  # Pixels, at which a picture is traced.
_LEAST_AREA = 30  # Pixels.
_DUST = 0.0001  # Of the whole area. Larger specks may be pieces of a broken line.
_MOST_TYPED_RUNS = 5_000


def _circle() -> Polygon:
    return shapely.Point(0, 0).buffer(1, quad_segs=64)


def _regular_polygon(sides: int) -> Polygon:
    return Polygon(to_xy(-1j * np.exp(2j * math.pi * np.arange(sides) / sides)))


def star(points: int, inner: float) -> Polygon:
    """Return a star of radius 1 with a point at the top. `inner` is its notches' radius."""
    steps = np.arange(2 * points)
    return Polygon(to_xy(-1j * np.where(steps % 2, inner, 1) * np.exp(1j * np.pi * steps / points)))


def _heart() -> Polygon:
    """Return a heart. Its sides bulge a little, which leaves space for cells near the tip."""
    lobe = -0.485 + 0.515 * np.exp(-1j * np.linspace(math.acos(0.485 / 0.515), 1.13 * math.pi, 90))
    t = np.linspace(0, 1, 50)[1:]
    start, tip = lobe[-1], 1.3j
    bulge = start + 0.5 * np.exp(1j * 0.37 * math.pi)
    side = (1 - t) ** 2 * start + 2 * t * (1 - t) * bulge + t**2 * tip
    left = np.concatenate([lobe, side])
    return Polygon(to_xy(np.concatenate([left, -np.conj(left[-2:0:-1])])))


GEOMETRIC: dict[str, Callable[[], Polygon]] = {
    "rectangle": lambda: shapely.box(0, 0, 10, 13),
    "circle": _circle,
    "oval": lambda: affinity.scale(_circle(), 1, _UPRIGHT),
    "ring": lambda: Polygon(_circle().exterior, [affinity.scale(_circle(), _HOLE, _HOLE).exterior]),
    "triangle": lambda: _regular_polygon(3),
    "diamond": lambda: affinity.scale(_regular_polygon(4), 1, _UPRIGHT),
    "hexagon": lambda: _regular_polygon(6),
    "heart": _heart,
    "star": lambda: star(5, _STAR_WAIST),
}


@cache
def icon_entries() -> dict[str, str]:
    """Return, by each icon's name, its font, its code and perhaps the width of slit to close."""
    return dict(read_document(bundled("icons", "icons.yaml")).data)


def silhouette_names() -> tuple[str, ...]:
    """Return the names of the built-in shapes that are not from the library of pictures."""
    return *GEOMETRIC, *icon_entries()


@cache
def shape_names() -> Vocabulary:
    """Return every built-in shape's name. A silhouette wins over a library picture of its name."""
    names = dict.fromkeys([*silhouette_names(), *art_names()])
    return Vocabulary(names, art_names().aliases)


def is_from_library(name: str) -> bool:
    """Whether a built-in shape's name stands for the outline of a library picture."""
    return name not in silhouette_names()


def outline(shape: Shape) -> BaseGeometry:
    """Return a shape's area at any scale, or its locked one if its picture no longer gives one."""
    found = _outline_or_error(shape)
    if not isinstance(found, MazeprintError):
        return found
    if shape.locked_outline is None:
        raise MazeprintError(*(replace(p, file=str(shape.path)) for p in found.problems))
    return shape.locked_outline


@cache
def _outline_or_error(shape: Shape) -> BaseGeometry | MazeprintError:
    """Make a shape's outline. An error is returned, not raised, so that it is cached too."""
    if shape.is_art:
        try:
            return artwork(shape).silhouette
        except MazeprintError as error:
            return error
    if shape.picture:
        try:
            traced: BaseGeometry | MazeprintError = outline_of_picture(shape.picture.path)
        except MazeprintError as error:
            traced = error
        shape.picture.require_unchanged()
        return traced
    if shape.form == "text":
        return outline_of_letters(_stretched_letters(shape))
    if shape.value in GEOMETRIC:
        return GEOMETRIC[shape.value]()
    return (
        maze_trace(shape.value).outline if is_from_library(shape.value) else icon_trace(shape.value)
    )


@cache
def _stretched_letters(shape: Shape) -> list[BaseGeometry]:
    """Return each letter of a shape of words, stretched in height as the shape asks."""
    letters = letters_of(shape.value, with_bars=shape.has_bars)
    return [affinity.scale(letter, 1, shape.stretch, origin=(0, 0)) for letter in letters]


def outline_of_picture(path: Path) -> BaseGeometry:
    """Trace the shape in a picture file, or read one that is typed in a text file."""
    if is_typed_shape(path):
        return _outline_of_typed_shape(path)
    pixels = np.asarray(open_image(path, _LONGEST_SIDE), dtype=np.float32) / 255
    try:
        shape = without_specks(enclosed(without_specks(trace(figure_in(pixels)), _DUST)))
    except NoOutline as cause:
        raise MazeprintError(Problem(str(cause), str(path))) from None
    if shape.area < _LEAST_AREA:
        message = "is blank. Use a picture of a shape that stands out from its background."
        raise MazeprintError(Problem(message, str(path)))
    return shape


def _outline_of_typed_shape(path: Path) -> BaseGeometry:
    """Read a text file of full stops and X, and return the area that the full stops cover."""
    rows = mask_rows(read_text(path, MAX_TYPED_BYTES))
    width = Counter(map(len, rows)).most_common(1)[0][0]
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            message = f"row {number} has {len(row)} places and most have {width}. Make them equal."
            raise MazeprintError(Problem(message, str(path)))
    runs = [(y, *run.span()) for y, row in enumerate(rows) for run in re.finditer(r"\.+", row)]
    if len(runs) > _MOST_TYPED_RUNS:
        message = f"is over the limit of {_MOST_TYPED_RUNS:,} runs of cells. Use a simpler shape."
        raise MazeprintError(Problem(message, str(path)))
    return shapely.union_all([shapely.box(x0, y, x1, y + 1) for y, x0, x1 in runs]).simplify(0)


def fitted(shape: Shape, size: Size) -> BaseGeometry:
    """Return the outline, fitted and centred in this size. Only the rectangle stretches."""
    if shape == RECTANGLE:
        return shapely.box(0, 0, *size)
    return _fit(outline(shape), shape, size)


def drawn_silhouette(shape: Shape, side: int, color: str = "black") -> Image.Image:
    """Draw a shape in one colour on a transparent square, `side` pixels wide."""
    large = side * _OVERSAMPLING
    mask, image = Image.new("L", (large, large)), Image.new("RGB", (side, side), color)
    for part in polygons_of(fitted(shape, Size(large, large))):
        for ring in part.exterior, *part.interiors:
            ImageDraw.Draw(mask).polygon(list(ring.coords), 255 if ring == part.exterior else 0)
    image.putalpha(mask.reduce(_OVERSAMPLING))
    return image


def fitted_letters(shape: Shape, size: Size) -> list[BaseGeometry]:
    """Return the letters of the fitted outline, in reading order. Only words have any."""
    letters = _stretched_letters(shape) if shape.form == "text" else []
    return [_fit(letter, shape, size) for letter in letters]


def _fit(part: BaseGeometry, shape: Shape, size: Size) -> BaseGeometry:
    """Scale and move a part of a shape as the whole must be, to lie centred in this size."""
    left, top, right, bottom = outline(shape).bounds
    scale = min(size.columns / (right - left), size.rows / (bottom - top))
    x = (size.columns - scale * (left + right)) / 2
    y = (size.rows - scale * (top + bottom)) / 2
    return affinity.affine_transform(part, [scale, 0, 0, scale, x, y])


def least_area(shape: Shape) -> float:
    """Return how many cells the shape must cover to be a few corridors thick, on average."""
    if shape.is_art and shape.locked_outline is None:
        return area_at_size(shape, Size(coarsest(shape), coarsest(shape)))
    return (_LEAST_THICKNESS / 2 * outline(shape).length) ** 2 / outline(shape).area


def size_for(shape: Shape, area: float, proportions: float) -> Size:
    """Return the size at which the shape covers about `area` cells. Only the rectangle takes these
    `proportions` (width over height); other shapes keep their own."""
    if shape == RECTANGLE:
        columns = max(2, round(math.sqrt(area * proportions)))
        return Size(columns, max(2, round(columns / proportions)))
    left, top, right, bottom = outline(shape).bounds
    columns = max(2, round(math.sqrt(area / outline(shape).area) * (right - left)))
    return Size(columns, max(2, math.ceil(columns * (bottom - top) / (right - left) - 0.01)))


def area_at_size(shape: Shape, size: Size) -> float:
    return fitted(shape, size).area
