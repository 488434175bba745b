"""Words in a few whole blocks, for a maze to hide."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.config.values import Size
from mazeprint.shapes.words import letters_of
from mazeprint.support.bitmaps import Mask
from mazeprint.support.geometry import Box

_TALLEST = 1.7  # Times the letters' own height.
_SAMPLES, _COVERED = 6, 0.55  # Along a block; and the share of them that shades it.
_MOST_WITH_NO_RULE = 2  # Letters.
_UNDER_A_WORD = 3  # Blocks: a gap, the rule, and a gap.


def block_letters(text: str, most: Size) -> Mask:
    """One word a line. All must be joined up, so a word stands on a rule: lines from letter to
    letter would read as strokes of their own."""
    words = [letters_of(word, with_bars=False) for word in text.split()]
    has_rules = len(words) > 1 or len(words[0]) > _MOST_WITH_NO_RULE
    across = min((most.columns - len(word) + 1) / sum(map(_width, word)) for word in words)
    free = most.rows - (_UNDER_A_WORD * len(words) - 1 if has_rules else 0)
    down = min(across * _TALLEST, free / sum(Box(*shapely.total_bounds(w)).height for w in words))
    lines = [_word(word, min(across, down), down) for word in words]
    if has_rules:
        lines = [np.vstack([line, _rule(line.shape[1])]) for line in lines]
    widest = max(line.shape[1] for line in lines)
    spares = (widest - line.shape[1] for line in lines)
    centred = [
        np.pad(line, [(0, 0), (spare // 2, spare - spare // 2)])
        for line, spare in zip(lines, spares, strict=True)
    ]
    return np.vstack(centred)[: -1 if has_rules else None]


def _rule(columns: int) -> Mask:
    return np.array([[False], [True], [False]]).repeat(columns, axis=1)


def _word(letters: list[BaseGeometry], across: float, down: float) -> Mask:
    """Each letter has whole blocks of its own, so that its two sides come out alike."""
    line, parts, used, covered = Box(*shapely.total_bounds(letters)), [], 0, 0.0
    rows = max(1, int(line.height * down))
    for letter in sorted(letters, key=lambda letter: letter.bounds[0]):
        covered += _width(letter) * across
        columns = max(1, round(covered) - used)
        used += columns
        box = Box(letter.bounds[0], line.top, letter.bounds[2], line.bottom)
        parts += [_in_blocks(letter, box, columns, rows), np.zeros((rows, 1), dtype=bool)]
    return np.hstack(parts[:-1])


def _in_blocks(letter: BaseGeometry, box: Box, columns: int, rows: int) -> Mask:
    y, x = (np.indices((rows * _SAMPLES, columns * _SAMPLES)) + 0.5) / _SAMPLES
    x, y = box.left + x * box.width / columns, box.top + y * box.height / rows
    inside = shapely.contains_xy(letter, x, y).reshape(rows, _SAMPLES, columns, _SAMPLES)
    return np.asarray(inside.mean(axis=(1, 3)) > _COVERED)


def _width(letter: BaseGeometry) -> float:
    return Box(*letter.bounds).width
