"""Polylines to path text with rounded corners, for PDF and SVG alike."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeprint.support.geometry import Ints, Lines, Points

_HANDLE = 0.55  # Makes a right-angled corner a quarter circle.
_SLIGHT = 0.12  # Radians. A gentler bend is part of a curve already.
_SHARP = 1.8  # Radians.
_SHARP_ROUNDING = 0.6  # The share of the rounding that a sharper point gets.

# What a point is to its path. The three points of a curve follow a line's.
_MOVE = 0
_LINE = 1
_POINTS_A_CURVE = 3

# Python would take longer to format a book's million numbers than to do all the rest of its PDF.
# So text is put together in arrays, from words of up to four characters that are padded with zeros.
_Words = NDArray[np.uint32]
_GROUP = 1000  # A number is spelled three digits to a word.
# Where each sort of group starts in the table of them. A blank comes first.
_POSITIVE = 1
_NEGATIVE = _POSITIVE + _GROUP
_NOT_LEADING = _NEGATIVE + _GROUP


class Syntax(NamedTuple):
    """How a file format writes each step of a path, with "%d %d" for each point. No more than four
    characters may stand before, between or after those."""

    move: str
    line: str
    curve: str


def path_text(lines: Lines, rounding: float, syntax: Syntax, precision: int) -> str:
    """Write lines as a path with rounded corners, in whole multiples of 1 / `precision`."""
    return path_texts([(lines, rounding)], syntax, precision)[0]


def path_texts(paths: Sequence[tuple[Lines, float]], syntax: Syntax, precision: int) -> list[str]:
    """Write several paths, each with its rounding. For small ones, this is far quicker than to
    write them one by one."""
    if not paths:
        return []
    counts = [len(lines.points) for lines, _ in paths]
    points, roles, places = _with_rounded_corners(
        np.concatenate([lines.points for lines, _ in paths]),
        np.concatenate([lines.lengths for lines, _ in paths]),
        np.repeat([rounding for _, rounding in paths], counts),
    )
    assert np.isfinite(points).all()  # Or spelling them would never end.
    x, y = (np.rint(part * precision).astype(np.int64) for part in (points.real, points.imag))
    before, after = _words_around_points(syntax)
    columns = [before[roles], *_spelled(x), _words([" "]), *_spelled(y), after[roles]]
    rows = np.empty((len(points), len(columns)), dtype=np.uint32)
    for index, column in enumerate(columns):
        rows[:, index] = column
    bounds = pairwise(places[[0, *accumulate(counts)]].tolist())
    return [rows[start:stop].tobytes().translate(None, b"\0").decode() for start, stop in bounds]


def _with_rounded_corners(
    points: Points, lengths: Ints, roundings: NDArray[np.float64]
) -> tuple[Points, Ints, Ints]:
    """Replace each corner by the four points of a curve. Return the points, the role of each, and
    how many of them come before each given point, and after the last."""
    firsts = np.cumsum(lengths) - lengths
    may_bend = roundings > 0
    may_bend[firsts] = may_bend[firsts - 1] = False
    inner = np.flatnonzero(may_bend)
    steps = np.diff(points)
    corners = inner[_bends_more_than(_SLIGHT, steps[inner - 1], steps[inner])]
    middles, incoming, outgoing = points[corners], steps[corners - 1], steps[corners]
    before, after = np.maximum(np.abs(incoming), 1e-9), np.maximum(np.abs(outgoing), 1e-9)
    # A sharp point is cut back less, or rounding it would widen the gap beside it.
    is_sharp = _bends_more_than(_SHARP, incoming, outgoing)
    wanted = roundings[corners] * np.where(is_sharp, _SHARP_ROUNDING, 1)
    reach = np.minimum(wanted, np.minimum(before, after) / 2)
    back, ahead = incoming / before * reach, outgoing / after * reach
    handle = 1 - _HANDLE

    sizes = np.ones(len(points) + 1, dtype=np.int64)
    sizes[corners] += _POINTS_A_CURVE
    places = np.cumsum(sizes) - sizes
    rounded, roles = np.empty(places[-1], dtype=complex), np.full(places[-1], _LINE)
    rounded[places[:-1]], roles[places[firsts]] = points, _MOVE
    curves = places[corners]
    for n, offset in enumerate([-back, -back * handle, ahead * handle, ahead]):
        rounded[curves + n], roles[curves + n] = middles + offset, _LINE + n
    return rounded, roles, places


def _bends_more_than(angle: float, incoming: Points, outgoing: Points) -> NDArray[np.bool_]:
    turn = outgoing * incoming.conj()  # To take its angle would be several times as slow.
    return np.asarray(np.abs(turn.imag) * math.cos(angle) > turn.real * math.sin(angle))


def _spelled(numbers: Ints) -> list[_Words]:
    """Return the words that spell each number, as columns from left to right."""
    rest, leading = np.abs(numbers), np.where(numbers < 0, _NEGATIVE, _POSITIVE)
    columns: list[_Words] = []
    while not columns or rest.any():
        higher = rest // _GROUP
        index = rest - higher * _GROUP + np.where(higher, _NOT_LEADING, leading)
        columns.insert(0, _groups_of_digits()[index * (rest > 0) if columns else index])
        rest = higher
    return columns


@cache
def _groups_of_digits() -> _Words:
    return _words(["", *(form % n for form in ("%d", "-%d", "%03d") for n in range(_GROUP))])


@cache
def _words_around_points(syntax: Syntax) -> tuple[_Words, _Words]:
    """Return what stands before a point and what stands after it, by the point's role."""
    before, after = [], []
    for step in syntax:
        start, *rest = step.split("%d %d")
        before += [start] + [""] * (len(rest) - 1)
        after += rest
    return _words(before), _words(after)


def _words(texts: Iterable[str]) -> _Words:
    words = np.array(list(texts), dtype="S")
    assert words.itemsize <= 4
    return words.astype("S4").view(np.uint32)
