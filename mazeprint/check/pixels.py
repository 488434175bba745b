"""Connected areas in a bitmap."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Areas = NDArray[np.int32]


def label(mask: Mask) -> Areas:
    """Numbers each area of pixels that touch by their sides, from 1. The rest is 0.

    Works on the runs of each row, of which there are far fewer than pixels.
    """
    stride = mask.shape[1] + 1
    flat = np.pad(mask, ((0, 0), (0, 1))).ravel()
    starts, stops = np.flatnonzero(np.diff(flat, prepend=False)).reshape(-1, 2).T
    first = np.searchsorted(stops, starts + stride, side="right")
    counts = np.searchsorted(starts, stops + stride) - first
    upper = np.repeat(np.arange(len(starts)), counts)
    lower = np.arange(len(upper)) + np.repeat(first - (np.cumsum(counts) - counts), counts)
    leader = np.arange(len(starts), dtype=np.int32)
    while (apart := leader[upper] != leader[lower]).any():
        upper, lower = upper[apart], lower[apart]
        a, b = leader[upper], leader[lower]
        np.minimum.at(leader, np.maximum(a, b), np.minimum(a, b))
        while not np.array_equal(leader, onward := leader[leader]):
            leader = onward
    labels = np.zeros(mask.shape, dtype=np.int32)
    labels[mask] = np.repeat(leader + 1, stops - starts)
    return labels


def eroded(mask: Mask, steps: int) -> Mask:
    for _ in range(steps):
        edged = np.pad(mask, 1)
        mask = mask & edged[:-2, 1:-1] & edged[2:, 1:-1] & edged[1:-1, :-2] & edged[1:-1, 2:]
    return mask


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
