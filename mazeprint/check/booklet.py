"""Holds a booklet against the book that it folds into."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from mazeprint.check.rules import Fault

_PAGE_PIXELS = 400  # Across.
_OTHER_TONE, _STRAY_PIXELS = 128, 10


def booklet_faults(booklet: Any, book: Any) -> Iterator[Fault]:
    sides = 2 * -(-len(book) // 4)
    if len(booklet) != sides:
        cause = f"it should have {sides} pages, not {len(booklet)}."
        yield Fault(None, "booklet", cause, "Build again.")
        return
    zoom = _PAGE_PIXELS / book[0].get_width() * (1 - 1e-7)  # Or the size would be rounded up.
    blank = np.full_like(_tones(book[0], zoom), 255)
    for side in range(sides):
        # A folded stack has odd pages on the right. Each faces the one as far from the other end.
        left, right = sorted((side + 1, 2 * sides - side), key=lambda number: number % 2)
        halves = [_tones(book[n - 1], zoom) if n <= len(book) else blank for n in (left, right)]
        if not _shows(booklet[side], halves, zoom, book[0].get_size()):
            cause = f"it does not show pages {left} and {right}."
            yield Fault(side + 1, "booklet", cause, "Build again.")


def _shows(side: Any, halves: list[np.ndarray], zoom: float, size: tuple[float, float]) -> bool:
    if not np.allclose(side.get_size(), (2 * size[0], size[1]), atol=0.1):
        return False
    tones = _tones(side, zoom)
    if {half.shape for half in halves} != {(tones.shape[0], tones.shape[1] // 2)}:
        return False
    return int((np.abs(tones - np.hstack(halves)) > _OTHER_TONE).sum()) <= _STRAY_PIXELS


def _tones(page: Any, zoom: float) -> np.ndarray:
    return np.array(page.render(zoom, grayscale=True).to_pil(), dtype=int)
