"""Looks things up in a rendered page."""

import math
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mazeprint.support.bitmaps import Areas, Mask


def around(point: tuple[float, float], reach: float) -> tuple[slice, slice]:
    x, y = point
    return (
        slice(max(0, round(y - reach)), max(0, round(y + reach) + 1)),
        slice(max(0, round(x - reach)), max(0, round(x + reach) + 1)),
    )


def commonest(labels: Areas) -> int:
    found, counts = np.unique(labels[labels > 0], return_counts=True)
    return int(found[counts.argmax()]) if len(found) else 0


def within_range(pixels: NDArray[np.uint8], color: Iterable[int], spread: int) -> Mask:
    """The pixels that are this near the colour in every channel."""
    mask = np.ones(pixels.shape[:2], dtype=bool)
    for channel, value in enumerate(map(int, color)):
        plane = np.ascontiguousarray(pixels[..., channel])
        mask &= (plane > value - spread) & (plane < value + spread)
    return mask


def lightness_of(pixels: NDArray[np.uint8]) -> NDArray[np.uint8]:
    return np.asarray(Image.fromarray(pixels).convert("L"))


def extent_of(mask: Mask) -> float:
    """The diagonal of the box around what is set."""
    rows, columns = (np.flatnonzero(mask.any(axis=axis)) for axis in (1, 0))
    return math.hypot(np.ptp(rows), np.ptp(columns)) if len(rows) else 0


def pieces_over(labels: Areas, least: float) -> Iterator[Mask]:
    """Each area of more than so many pixels."""
    for number in np.flatnonzero(np.bincount(labels.ravel())[1:] > least):
        yield labels == number + 1
