"""Measures of a picture's pixels. A figure is 0 on the background, and over a half on itself."""

import math
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from mazeprint.shapes.trace import trace, without_specks
from mazeprint.support.geometry import polygons_of

Pixels = NDArray[np.floating]  # Rows and columns, perhaps with channels, from 0 to 1.

LEAST_CONTRAST = 0.1  # Between two colours that count as different.
CUT_OUT = 0.02  # With this share transparent, the figure is whatever is not.
_PALER_MARKS = 30  # A percentile of contrast.
_MOST_EDGES = 30_000  # Changes from figure to background along the rows. More are a texture.
_MAIN_COLORS = 8
_FLAT = 0.9  # In flat art, the main colours make up this share.
_ACROSS_AN_EDGE = 3  # Pixels each way, within which a sharp edge changes colour.
_MOST_FADING = 0.15  # Of a sharp figure's outline.


def unlike(colors: Pixels, background: Pixels) -> Pixels:
    return marks(np.abs(colors - background).max(axis=2))


def marks(contrast: Pixels) -> Pixels:
    marked = contrast[contrast > LEAST_CONTRAST]
    if not marked.size:
        return np.zeros_like(contrast)
    # Half of the paler marks' contrast, so that a yellow shape with black eyes is kept whole.
    threshold = max(LEAST_CONTRAST, float(np.percentile(marked, _PALER_MARKS)) / 2)
    return np.asarray(np.clip(contrast / (2 * threshold), 0, 1), dtype=np.float32)


def edge_of(pixels: Pixels, where: NDArray[np.bool_] | None = None) -> Pixels:
    on_edge = np.ones(pixels.shape[:2], dtype=bool)
    on_edge[1:-1, 1:-1] = False
    if where is not None and (on_edge & where).any():
        on_edge &= where
    return pixels[on_edge]


def share_like(colors: Pixels, other: Pixels) -> float:
    return float((np.abs(colors - other).max(axis=1) <= LEAST_CONTRAST).mean())


def is_simple(figure: Pixels) -> bool:
    return bool(np.count_nonzero(np.diff(figure > 0.5)) <= _MOST_EDGES)


def is_flat(colors: Pixels) -> bool:
    """As clip art is, and a photograph is not."""
    shades = np.round(colors * 15).astype(int) @ [256, 16, 1]
    return bool(np.sort(np.bincount(shades.ravel()))[-_MAIN_COLORS:].sum() > _FLAT * shades.size)


def is_sharp(colors: Pixels, figure: Pixels) -> bool:
    """A shadow fades away, where a figure ends."""
    rows, columns = np.nonzero(np.diff(figure > 0.5))
    padded = np.pad(colors, [(_ACROSS_AN_EDGE,) * 2] * 2 + [(0, 0)], "edge")
    reach = _ACROSS_AN_EDGE * np.array([(1, 1), (0, 1), (2, 1), (1, 0), (1, 2)])
    around = [padded[rows + down, columns + across] for down, across in reach]
    rises = np.ptp(around, axis=0).max(axis=1)
    return not rises.size or bool((rises < LEAST_CONTRAST).mean() < _MOST_FADING)


def count_pieces(figure: Pixels) -> float:
    """Infinite for a texture, which would take too long to trace."""
    return len(polygons_of(without_specks(trace(figure)))) if is_simple(figure) else math.inf


def extreme(tones: Pixels, share: float, pick: Any, pad: Any = "edge") -> Pixels:
    """The lightest or darkest tone in a square around each pixel."""
    reach = max(1, round(share * max(tones.shape) / 2))
    tones = np.pad(tones, reach, pad)
    for axis in 0, 1:
        tones = pick(sliding_window_view(tones, 2 * reach + 1, axis), axis=-1)
    return tones
