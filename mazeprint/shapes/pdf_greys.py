"""Chooses greys for a page in which colours that meet stay apart, such as green type on red."""

import numpy as np

from mazeprint.shapes.pdf_sheet import USUAL_GREYS, Weights

# Tones are out of 255.
_OTHER_COLOR = 100  # In one of red, green and blue.
_HARD_TO_TELL = 35
_CAN_BE_TOLD = 50
_EASY_TO_TELL = 110
_INK_SPREAD = 1.5  # A power. Dark greys run together on paper.
_PALE = 200
_PALE_GAPS_COUNT = 4  # Times as much. Yellow on white is faint in colour too.
_APART = 3  # Pixels, to step over a smoothed edge.
_SHORTEST_BORDER = 30  # Pixels. No two exact colours meet this often in a photograph.
_STEPS = 20


def greys_for(pixels: np.ndarray) -> Weights | None:
    """Return the usual weights if they serve, or else the nearest that do, or None if none do."""
    pairs = _colors_that_meet(pixels)
    if not len(pairs) or _least_gaps(pairs, np.array([USUAL_GREYS]))[0] >= _HARD_TO_TELL:
        return USUAL_GREYS
    steps = range(_STEPS + 1)
    shares = [(r, g, _STEPS - r - g) for r in steps for g in steps[: len(steps) - r]]
    choices = np.array(shares) / _STEPS
    choices = choices[np.argsort(((choices - USUAL_GREYS) ** 2).sum(axis=1), kind="stable")]
    least = np.minimum(_least_gaps(pairs, choices), _EASY_TO_TELL)
    red, green, blue = choices[least.argmax()].tolist()
    return (red, green, blue) if least.max() >= _CAN_BE_TOLD else None


def _least_gaps(pairs: np.ndarray, choices: np.ndarray) -> np.ndarray:
    """Return, for each choice of weights, how far apart the closest pair's printed greys are."""
    tones = 255 * (pairs @ choices.T / 255) ** _INK_SPREAD
    is_pale = (pairs @ USUAL_GREYS).min(axis=1, keepdims=True) > _PALE
    gaps = np.abs(tones[:, 0] - tones[:, 1]) * np.where(is_pale, _PALE_GAPS_COUNT, 1)
    return np.asarray(gaps.min(axis=0))


def _colors_that_meet(pixels: np.ndarray) -> np.ndarray:
    """Return the red, green and blue of each two clearly unlike colours that share a border."""
    colors, pairs = pixels.view(np.uint32)[..., 0], []
    for rows in colors, colors.T:
        # Each colour must hold for two pixels, or it is only that of a smoothed edge.
        is_flat, step = rows[:, 1:] == rows[:, :-1], _APART + 1
        one, other = rows[:, 1:-step], rows[:, step:-1]
        border = (one != other) & is_flat[:, :-step] & is_flat[:, step:]
        pairs.append(one[border].astype(np.uint64) << 32 | other[border])
    found, counts = np.unique(np.concatenate(pairs), return_counts=True)
    both = found[counts >= _SHORTEST_BORDER].view(np.uint8).reshape(-1, 2, 4).astype(int)
    is_unlike = np.abs(both[:, 0] - both[:, 1]).max(axis=1) >= _OTHER_COLOR
    return np.asarray(both[is_unlike, :, :3])
