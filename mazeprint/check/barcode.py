"""Reads an EAN-13 barcode from a cover's pixels, as a scanner would."""

from itertools import groupby
from typing import Any

from mazeprint.proof.claims import Bounds

_ZOOM = 8  # Pixels to a point.
_DARK = 128  # Of 255.
_MODULES = 95
_STRIPES = 59  # Bars, and the spaces between them.
_QUIET_MODULES = 11  # Of white, on either side.
# The widths of each digit's four stripes. In the left half, a digit may be mirrored.
_DIGITS = "3211", "2221", "2122", "1411", "1132", "1231", "1114", "1312", "1213", "3112"
# The first digit has no stripes. It is told by which of the next six are mirrored.
_FIRST_DIGITS = (
    *("......", "..m.mm", "..mm.m", "..mmm.", ".m..mm"),
    *(".mm..m", ".mmm..", ".m.m.m", ".m.mm.", ".mm.m."),
)


def scanned(page: Any, bounds: Bounds) -> str | None:
    """Return the 13 digits across the middle of this area, or None if they do not scan."""
    (width, height), (left, bottom, right, top) = page.get_size(), bounds
    middle = (bottom + top) / 2
    crop = left, middle - 1, width - right, height - middle - 1
    if min(crop) < 0 or left >= right:
        return None
    row = page.render(_ZOOM, crop=crop, grayscale=True).to_numpy()[_ZOOM].ravel() < _DARK
    runs = [len(list(run)) for _, run in groupby(row)]
    if row[0] or len(runs) != _STRIPES + 2:
        return None
    before, *stripes, after = runs
    module = sum(stripes) / _MODULES
    if min(before, after) < _QUIET_MODULES * module:
        return None
    return _decoded("".join(str(round(stripe / module)) for stripe in stripes))


def _decoded(widths: str) -> str | None:
    left = [widths[at : at + 4] for at in range(3, 27, 4)]
    right = [widths[at : at + 4] for at in range(32, 56, 4)]
    mirrored = "".join("." if code in _DIGITS else "m" for code in left)
    codes = [code if code in _DIGITS else code[::-1] for code in left] + right
    guards = widths[:3] + widths[27:32] + widths[56:]
    if set(guards) != {"1"} or mirrored not in _FIRST_DIGITS or not set(codes) <= set(_DIGITS):
        return None
    digits = [_FIRST_DIGITS.index(mirrored), *map(_DIGITS.index, codes)]
    is_sound = (sum(digits[::2]) + 3 * sum(digits[1::2])) % 10 == 0
    return "".join(map(str, digits)) if is_sound else None
