"""Chooses greys for a page in which colours that meet stay apart, such as green type on red."""

import numpy as np

from mazeprint.shapes.pdf_sheet import USUAL_GREYS, Weights

# Tones are out of 255.
_OTHER_COLOR = 100  # In one of red, green and blue.
_HARD_TO_TELL = 40
_EASY_TO_TELL = 80
_APART = 3  # Pixels, to step over a smoothed edge.
_SHORTEST_BORDER = 30  # Pixels. No two exact colours meet this often in a photograph.
_STEPS = 20


def greys_for(pixels: np.ndarray) -> Weights | None:
    """Return the usual weights if they serve, or else the nearest that do, or None if none do."""
    gaps = _gaps_at_borders(pixels)
    if not len(gaps) or np.abs(gaps @ USUAL_GREYS).min() >= _HARD_TO_TELL:
        return USUAL_GREYS
    steps = range(_STEPS + 1)
    choices = np.array([(r, g, _STEPS - r - g) for r in steps for g in steps[: len(steps) - r]])
    choices = choices[np.argsort(((choices / _STEPS - USUAL_GREYS) ** 2).sum(1), kind="stable")]
    least = np.minimum(np.abs(gaps @ choices.T).min(axis=0) / _STEPS, _EASY_TO_TELL)
    red, green, blue = (choices[least.argmax()] / _STEPS).tolist()
    return (red, green, blue) if least.max() >= _HARD_TO_TELL else None


def _gaps_at_borders(pixels: np.ndarray) -> np.ndarray:
    """Return the difference in red, green and blue of each two clearly unlike colours that meet."""
    colors, pairs = pixels.view(np.uint32)[..., 0], []
    for rows in colors, colors.T:
        # Each colour must hold for two pixels, or it is only that of a smoothed edge.
        is_flat, step = rows[:, 1:] == rows[:, :-1], _APART + 1
        one, other = rows[:, 1:-step], rows[:, step:-1]
        border = (one != other) & is_flat[:, :-step] & is_flat[:, step:]
        pairs.append(one[border].astype(np.uint64) << 32 | other[border])
    found, counts = np.unique(np.concatenate(pairs), return_counts=True)
    both = found[counts >= _SHORTEST_BORDER].view(np.uint8).reshape(-1, 2, 4).astype(int)
    gaps = (both[:, 0] - both[:, 1])[:, :3]
    return np.asarray(gaps[np.abs(gaps).max(axis=1) >= _OTHER_COLOR])
