"""Finds, grows and shrinks the areas in a bitmap."""

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Areas = NDArray[np.int32]


def label(mask: Mask) -> Areas:
    """Number each area of pixels that touch by their sides, from 1. The rest is 0."""
    # It works on the runs of each row, of which there are far fewer than pixels.
    stride = mask.shape[1] + 1
    flat = np.zeros(len(mask) * stride + 1, dtype=bool)  # A gap before each row, and one more.
    flat[1:].reshape(-1, stride)[:, :-1] = mask
    edges = np.flatnonzero(flat[1:] != flat[:-1])
    starts, stops = edges[::2].copy(), edges[1::2].copy()
    first = np.searchsorted(stops, starts + stride, side="right")
    counts = np.searchsorted(starts, stops + stride) - first
    upper = np.repeat(np.arange(len(starts)), counts)
    lower = np.arange(len(upper)) + np.repeat(first - (np.cumsum(counts) - counts), counts)
    numbers = np.zeros(len(edges) + 1, dtype=np.int32)  # For gaps and runs in turn.
    numbers[1::2] = leaders(len(starts), upper, lower) + 1
    lengths = np.diff(np.concatenate([[0], edges - edges // stride, [mask.size]]))
    return np.repeat(numbers, lengths).reshape(mask.shape)


def leaders(count: int, first: NDArray[np.integer], second: NDArray[np.integer]) -> Areas:
    """Return, for each number below `count`, the lowest that these pairs link it with."""
    leader = np.arange(count, dtype=np.int32)
    while (apart := leader[first] != leader[second]).any():
        first, second = first[apart], second[apart]
        a, b = leader[first], leader[second]
        np.minimum.at(leader, np.maximum(a, b), np.minimum(a, b))
        while not np.array_equal(leader, onward := leader[leader]):
            leader = onward
    return leader


def bounds_of(mask: Mask) -> tuple[int, int, int, int] | None:
    """Return the left, top, right and bottom of the set pixels, as for a slice, if any are set."""
    rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    if not len(rows):
        return None
    return int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1


def border_mask(bitmap: np.ndarray) -> Mask:
    """Return a mask of a bitmap's first and last rows and columns."""
    is_border = np.ones(bitmap.shape[:2], dtype=bool)
    is_border[1:-1, 1:-1] = False
    return is_border


def eroded(mask: Mask, steps: int) -> Mask:
    """Peel this many layers of pixels off each area. Beyond the bitmap counts as empty."""
    for _ in range(steps):
        inner = mask[1:-1, 1:-1] & mask[:-2, 1:-1] & mask[2:, 1:-1]
        inner &= mask[1:-1, :-2] & mask[1:-1, 2:]
        mask = np.zeros_like(mask)
        mask[1:-1, 1:-1] = inner
    return mask


def grown(mask: Mask, radius: int) -> Mask:
    """Grow each area by about this many pixels, with a diamond and a square in turn."""
    for step in range(radius):
        edged = np.pad(mask, 1)
        across = edged[:, :-2] | edged[:, 1:-1] | edged[:, 2:]
        rows = across if step % 2 else edged[:, 1:-1]
        mask = across[1:-1] | rows[:-2] | rows[2:]
    return mask


def shrunk(mask: Mask, radius: int) -> Mask:
    """Shrink each area by about this many pixels, but not from the bitmap's own edges."""
    return ~grown(~mask, radius)
