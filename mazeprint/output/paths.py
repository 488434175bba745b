"""Polylines to path text with rounded corners, for PDF and SVG alike."""

from typing import NamedTuple

import numpy as np

from mazeprint.support.geometry import Lines

_HANDLE = 0.55  # Makes a right-angled corner a quarter circle.
_SLIGHT = 0.12  # Radians. A gentler bend is part of a curve already.
_SHARP = 1.8  # Radians.
_SHARP_ROUNDING = 0.6  # The share of the rounding that a sharper point gets.


class Syntax(NamedTuple):
    """How a file format writes each step of a path, with %d for each coordinate."""

    move: str
    line: str
    curve: str


def path_text(lines: Lines, rounding: float, syntax: Syntax, precision: int) -> str:
    """Write lines as a path with rounded corners, in whole multiples of 1 / `precision`."""
    points = lines.points  # All at once, for speed.
    first = np.zeros(len(points), dtype=bool)
    first[np.cumsum(lines.lengths) - lines.lengths] = True
    last = np.append(first[1:], first[:1])
    steps = np.diff(np.concatenate([points[-1:], points, points[:1]]))
    incoming, outgoing = steps[:-1], steps[1:]
    bend = np.abs(np.angle(outgoing * incoming.conj()))
    corner = ~first & ~last & (bend > _SLIGHT) & (rounding > 0)
    before, after = np.maximum(np.abs(incoming), 1e-9), np.maximum(np.abs(outgoing), 1e-9)
    # A sharp point is cut back less, or rounding it would widen the gap beside it.
    wanted = rounding * np.where(bend > _SHARP, _SHARP_ROUNDING, 1)
    reach = np.where(corner, np.minimum(wanted, np.minimum(before, after) / 2), 0)
    back, ahead = incoming / before * reach, outgoing / after * reach
    handle = 1 - _HANDLE
    rows = np.stack(
        [points - back, points - back * handle, points + ahead * handle, points + ahead], axis=1
    )
    used = np.stack([np.ones_like(corner), corner, corner, corner], axis=1)
    numbers = (
        np.rint(rows.ravel().compress(used.ravel()).view(float) * precision).astype(int).tolist()
    )
    commands = np.array([syntax.line, syntax.move, syntax.line + syntax.curve], dtype=object)
    return "".join(commands[first + 2 * corner].tolist()) % tuple(numbers)
