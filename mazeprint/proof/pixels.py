"""Looks things up in a rendered page."""

import math
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mazeprint.support.bitmaps import Areas, Mask

WHITE = 255, 255, 255


def around(point: tuple[float, float], reach: float) -> tuple[slice, slice]:
    x, y = point
    return (
        slice(max(0, round(y - reach)), max(0, round(y + reach) + 1)),
        slice(max(0, round(x - reach)), max(0, round(x + reach) + 1)),
    )


def among(labels: Areas, numbers: Iterable[int]) -> Mask:
    """Much quicker than `np.isin`, for a few numbers."""
    mask = np.zeros(labels.shape, dtype=bool)
    for number in set(numbers):
        mask |= labels == number
    return mask


def commonest(labels: Areas) -> int:
    found, counts = np.unique(labels[labels > 0], return_counts=True)
    return int(found[counts.argmax()]) if len(found) else 0


def within_range(pixels: NDArray[np.uint8], color: Iterable[int], spread: int) -> Mask:
    """The pixels that are this near the colour in every channel."""
    mask = np.ones(pixels.shape[:2], dtype=bool)
    for channel, value in enumerate(map(int, color)):
        low, high = max(0, value - spread + 1), min(255, value + spread - 1)
        if low > high:  # A report may claim a colour that does not exist.
            return np.zeros_like(mask)
        # Bytes wrap round, so what lies below the range ends up above it.
        mask &= pixels[..., channel] - np.uint8(low) <= high - low
    return mask


def lines_darker_than(pixels: NDArray[np.uint8], tone: int) -> tuple[Mask, Mask]:
    """Of each row and of each column, whether it has a pixel that is darker in some channel."""
    rows = pixels.reshape(len(pixels), -1)  # numpy is far quicker on bytes that lie side by side.
    in_columns = rows.min(axis=0).reshape(pixels.shape[1:]).min(axis=1)
    return rows.min(axis=1) < tone, in_columns < tone


def has_color(pixels: NDArray[np.uint8], spread: int) -> bool:
    """Whether the channels of some pixel lie further apart than this."""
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
    """The diagonal of the box around what is set."""
    rows, columns = (np.flatnonzero(mask.any(axis=axis)) for axis in (1, 0))
    return math.hypot(np.ptp(rows), np.ptp(columns)) if len(rows) else 0


def has_another_piece_over(labels: Areas, known: Iterable[int], least: float) -> bool:
    """Whether some area besides these has more than so many pixels."""
    areas = np.bincount(labels.ravel())
    areas[[0, *known]] = 0
    return bool((areas > least).any())


def pieces_over(labels: Areas, least: float) -> Iterator[Mask]:
    """Each area of more than so many pixels."""
    for number in np.flatnonzero(np.bincount(labels.ravel())[1:] > least):
        yield labels == number + 1
