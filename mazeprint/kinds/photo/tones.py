"""A photograph as the darkness of each part of a maze: cut to its shape, and made bold."""

from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image, ImageFilter, ImageOps

from mazeprint.shapes.figures import Pixels
from mazeprint.shapes.images import on_white, open_image
from mazeprint.shapes.outline import drawn_silhouette
from mazeprint.shapes.shape import Shape
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.geometry import Box

_SAMPLES = 2  # Along a cell.
_PHOTO_PIXELS, _INTEREST_PIXELS = 1200, 96
_LEAST_RANGE = 12  # Of 255, between its dark and its light parts.
_CLIPPED = 1  # Percent, at either end of the tones.
_EQUALISED = 0.45  # The share of the way to an even spread of tones.
_SHARPENING = (1.2, 70), (5, 30)  # Radii in cells, and percents: for edges, and for features.
_ZOOMS, _INTEREST_KEPT = (0.7, 0.8, 0.9), 0.96
_OFF_CENTRE = 0.25  # What a cut at the very edge loses, of its worth.
_EYE_LEVEL = 0.3  # Where a cut is expected, from top to bottom. Heads are high in a photo.


def proportions_of(photo: Shape) -> float:
    """Its width over its height."""
    grey = _grey(photo)
    return grey.width / grey.height


def darkness_of(photo: Shape, width: float, height: float) -> tuple[Pixels, Box]:
    """For a maze of so many cells: rows of values from 0 to 1, and the part of the photo that they
    show, in shares of its sides."""
    grey = _grey(photo)
    cut = _best_cut(grey, width / height)
    across, down = grey.size
    box = cut.left * across, cut.top * down, cut.right * across, cut.bottom * down
    size = round(_SAMPLES * width), round(_SAMPLES * height)
    small = ImageOps.autocontrast(grey.resize(size, Image.Resampling.LANCZOS, box), _CLIPPED)
    small = Image.blend(small, ImageOps.equalize(small), _EQUALISED)
    for radius, percent in _SHARPENING:
        small = small.filter(ImageFilter.UnsharpMask(radius * _SAMPLES, percent, 0))
    return 1 - np.asarray(small, dtype=np.float32) / 255, cut


@lru_cache(maxsize=64)
def _grey(photo: Shape) -> Image.Image:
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


def _best_cut(grey: Image.Image, proportions: float) -> Box:
    """The one with the most detail. It closes in, as long as little of that is lost."""
    small = grey.resize((_INTEREST_PIXELS, _INTEREST_PIXELS))
    tones = np.asarray(small, dtype=float)
    detail = np.abs(tones - np.asarray(small.filter(ImageFilter.GaussianBlur(3))))
    ratio = proportions * grey.height / grey.width
    width, height = min(1, ratio), min(1, 1 / ratio)
    widest, kept = _richest(detail, width, height)
    closer = (_richest(detail, width * zoom, height * zoom) for zoom in _ZOOMS)
    return next((cut for cut, own in closer if own > _INTEREST_KEPT * kept), widest)


def _richest(detail: Pixels, width: float, height: float) -> tuple[Box, float]:
    """The best place for a cut with these shares of the sides, and the detail that it holds."""
    rows, columns = detail.shape
    window = max(1, round(height * rows)), max(1, round(width * columns))
    held = sliding_window_view(detail, window).sum(axis=(2, 3))
    down, across = (np.linspace(0, 1, count) for count in held.shape)
    off_centre = (down[:, None] - _EYE_LEVEL) ** 2 + (across - 0.5) ** 2
    row, column = np.unravel_index((held * (1 - 4 * _OFF_CENTRE * off_centre)).argmax(), held.shape)
    left, top = float(across[column] * (1 - width)), float(down[row] * (1 - height))
    return Box(left, top, min(1, left + width), min(1, top + height)), float(held[row, column])
