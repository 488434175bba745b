"""Scatters scraps of a hidden picture's own edge over its maze, so that the true one is lost."""

from random import Random

import numpy as np

from mazeprint.support.bitmaps import Mask

_SCRAPS = 22
_SHORT_SIDE, _LONG_SIDE = (0.12, 0.25), (0.35, 0.8)  # Of a scrap, as shares of the maze's side.


def false_edges(picture: Mask, rng: Random) -> set[tuple[int, int]]:
    """Pairs of blocks side by side, numbered row by row, between which a wall should stand.

    A later scrap replaces what lay there, as edges that overlapped would no longer look like any.
    """
    below, beside = (np.zeros(picture.shape, dtype=bool) for _ in range(2))
    for _ in range(_SCRAPS):
        scrap = _scrap(picture, rng)[: picture.shape[0], : picture.shape[1]]
        top, left = (rng.randint(0, a - b) for a, b in zip(picture.shape, scrap.shape, strict=True))
        bottom, right = top + scrap.shape[0], left + scrap.shape[1]
        below[top : bottom - 1, left:right] = scrap[1:] != scrap[:-1]
        beside[top:bottom, left : right - 1] = scrap[:, 1:] != scrap[:, :-1]
    steps = (below, picture.shape[1]), (beside, 1)
    return {(n, n + step) for edges, step in steps for n in np.flatnonzero(edges).tolist()}


def _scrap(picture: Mask, rng: Random) -> Mask:
    """A strip with much edge in it, turned any way."""
    turned = np.rot90(picture, rng.randrange(4))
    height, width = (
        round(n * rng.uniform(*s))
        for n, s in zip(turned.shape, (_SHORT_SIDE, _LONG_SIDE), strict=True)
    )
    strips = []
    for _ in range(3):
        top, left = (
            rng.randint(0, turned.shape[0] - height),
            rng.randint(0, turned.shape[1] - width),
        )
        strips.append(turned[top : top + height, left : left + width])
    richest = max(strips, key=lambda strip: np.diff(strip, axis=0).sum() + np.diff(strip).sum())
    return np.rot90(richest, rng.randrange(4))
