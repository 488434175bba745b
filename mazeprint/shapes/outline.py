"""A shape to its outline, measured in cells."""

import math
import re
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import shapely
from PIL import Image, ImageDraw
from shapely import affinity, box
from shapely.geometry.base import BaseGeometry

from mazeprint.config.shape_choice import MAX_TYPED_BYTES, is_typed_shape, mask_rows
from mazeprint.config.values import Size, Vocabulary
from mazeprint.shapes.art.artwork import artwork, plain_outline
from mazeprint.shapes.art.fields import coarsest
from mazeprint.shapes.art.library import art_names
from mazeprint.shapes.figures import figure_in
from mazeprint.shapes.images import open_image
from mazeprint.shapes.letters import letters_of, outline_of_letters
from mazeprint.shapes.shape import RECTANGLE, Shape
from mazeprint.shapes.silhouettes import GEOMETRIC, silhouette, silhouettes
from mazeprint.shapes.tracing import NoOutline, enclosed, trace, without_specks
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.files import read_text
from mazeprint.support.geometry import polygons_of

_LEAST_THICKNESS = 2.3  # Cells.
_SMOOTHING = 3
_LONGEST_SIDE = 800
_LEAST_AREA = 30  # Pixels.
_DUST = 0.0001  # Of the whole area. Larger specks may be pieces of a broken line.
MAX_MASK_RUNS = 5_000


def silhouette_names() -> tuple[str, ...]:
    """The shapes that are not from the library of pictures."""
    return *GEOMETRIC, *silhouettes()


@cache
def shape_names() -> Vocabulary:
    """Where a silhouette and a library picture share a name, it means the silhouette."""
    names = dict.fromkeys([*silhouette_names(), *art_names()])
    return Vocabulary(names, art_names().aliases)


def is_from_library(name: str) -> bool:
    """Of a shape's name: whether it stands for the outline of a library picture."""
    return name not in silhouette_names()


def outline(shape: Shape) -> BaseGeometry:
    found = _outline_or_error(shape)
    if not isinstance(found, MazeprintError):
        return found
    if shape.locked_outline is None:
        raise MazeprintError(*(replace(p, file=str(shape.path)) for p in found.problems))
    return shape.locked_outline


@cache
def _outline_or_error(shape: Shape) -> BaseGeometry | MazeprintError:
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
        return outline_of_letters(_letters(shape))
    if shape.value in GEOMETRIC:
        return GEOMETRIC[shape.value]()
    return (plain_outline if is_from_library(shape.value) else silhouette)(shape.value)


@cache
def _letters(shape: Shape) -> list[BaseGeometry]:
    letters = letters_of(shape.value, with_bars=shape.has_bars)
    return [affinity.scale(letter, 1, shape.stretch, origin=(0, 0)) for letter in letters]


def fitted(shape: Shape, size: Size) -> BaseGeometry:
    """The outline, centred in a box of this size. Only the rectangle changes its proportions."""
    if shape == RECTANGLE:
        return box(0, 0, *size)
    return _fit(outline(shape), shape, size)


def drawn_silhouette(shape: Shape, side: int, color: str = "black") -> Image.Image:
    """On a transparent square of so many pixels."""
    large = side * _SMOOTHING
    mask, image = Image.new("L", (large, large)), Image.new("RGB", (side, side), color)
    for part in polygons_of(fitted(shape, Size(large, large))):
        for ring in part.exterior, *part.interiors:
            ImageDraw.Draw(mask).polygon(list(ring.coords), 255 if ring == part.exterior else 0)
    image.putalpha(mask.reduce(_SMOOTHING))
    return image


def fitted_letters(shape: Shape, size: Size) -> list[BaseGeometry]:
    """The letters of the fitted outline, in reading order. Other shapes have none."""
    return [_fit(letter, shape, size) for letter in _letters(shape)] if shape.form == "text" else []


def _fit(part: BaseGeometry, shape: Shape, size: Size) -> BaseGeometry:
    left, top, right, bottom = outline(shape).bounds
    scale = min(size.columns / (right - left), size.rows / (bottom - top))
    x = (size.columns - scale * (left + right)) / 2
    y = (size.rows - scale * (top + bottom)) / 2
    return affinity.affine_transform(part, [scale, 0, 0, scale, x, y])


def least_area(shape: Shape) -> float:
    """The cells that the shape needs to be a few corridors thick, on average."""
    if shape.is_art and shape.locked_outline is None:
        return area_at(shape, Size(coarsest(shape), coarsest(shape)))
    return (_LEAST_THICKNESS / 2 * outline(shape).length) ** 2 / outline(shape).area


def size_for(shape: Shape, area: float, proportions: float) -> Size:
    """The size at which the shape covers about this many cells. `proportions`, the width over the
    height, are for the rectangle: other shapes have their own."""
    if shape == RECTANGLE:
        columns = max(2, round(math.sqrt(area * proportions)))
        return Size(columns, max(2, round(columns / proportions)))
    left, top, right, bottom = outline(shape).bounds
    columns = max(2, round(math.sqrt(area / outline(shape).area) * (right - left)))
    return Size(columns, max(2, math.ceil(columns * (bottom - top) / (right - left) - 0.01)))


def area_at(shape: Shape, size: Size) -> float:
    return fitted(shape, size).area


def outline_of_picture(path: Path) -> BaseGeometry:
    if is_typed_shape(path):
        return outline_of_mask(path)
    pixels = np.asarray(open_image(path, _LONGEST_SIDE), dtype=np.float32) / 255
    try:
        shape = without_specks(enclosed(without_specks(trace(figure_in(pixels)), _DUST)))
    except NoOutline as cause:
        raise MazeprintError(Problem(str(cause), str(path))) from None
    if shape.area < _LEAST_AREA:
        message = "is blank. Use a picture of a shape that stands out from its background."
        raise MazeprintError(Problem(message, str(path)))
    return shape


def outline_of_mask(path: Path) -> BaseGeometry:
    rows = mask_rows(read_text(path, MAX_TYPED_BYTES))
    width = Counter(map(len, rows)).most_common(1)[0][0]
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            message = f"row {number} has {len(row)} places and most have {width}. Make them equal."
            raise MazeprintError(Problem(message, str(path)))
    runs = [(y, *run.span()) for y, row in enumerate(rows) for run in re.finditer(r"\.+", row)]
    if len(runs) > MAX_MASK_RUNS:
        message = f"is over the limit of {MAX_MASK_RUNS:,} runs of cells. Use a simpler shape."
        raise MazeprintError(Problem(message, str(path)))
    return shapely.union_all([shapely.box(x0, y, x1, y + 1) for y, x0, x1 in runs]).simplify(0)
