"""The further tests that an illustrated maze must pass, judged from its pixels."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeprint.proof.scan import (
    CELL_MIDDLE,
    around,
    commonest,
    extent_of,
    has_another_piece_over,
    lightness_of,
    pieces_over,
)
from mazeprint.support.bitmaps import Mask, grown, label, shrunk

_LEAST_COVER = 0.5  # Of the picture.
_LEAST_CONTRAST = 70  # Of 255.
_DARKER_TINTS = 25  # A percentile.
_OTHER_PICTURE = 'Build again; if it stays, use a larger "size" or another picture.'
# In cells.
_HALF_A_WALL = 0.1
_HALF_A_PENCIL = 0.1
_CUT_OFF = 0.6  # An area. A smaller one behind a narrow neck is only a nook.
_HALF_A_LANE = 0.24
_LONG_LANE = 3.3
_HALF_AN_OPEN_AREA = 0.9
_BESIDE = 0.27


class ArtPixels(NamedTuple):
    ways: Mask  # The paper that a gate leads to.
    shut_off: Mask  # Any other paper in the picture, if it is as pale as a field.
    picture: Mask
    starts: list[tuple[float, float]]  # Just inside each gate.
    cell: float  # Its width.

    def pixels(self, cells: float) -> int:
        """Convert a length in cells to whole pixels."""
        return round(cells * self.cell)


def art_faults(art: ArtPixels) -> Iterator[tuple[str, str]]:
    """Yield a fault if the maze covers too little, or has an unclear gap or a false corridor."""
    covered = grown(art.ways, art.pixels(_HALF_A_WALL)) & art.picture
    if (share := covered.sum() / max(1, art.picture.sum())) < _LEAST_COVER:
        yield "small maze", f"it covers {share:.0%} of its picture, not half. {_OTHER_PICTURE}"
    if _has_a_narrow_gap(art):
        yield "narrow gap", "a gap is neither plainly open nor shut. Use thinner walls."
    if _has_a_false_corridor(art):
        yield "false corridor", f"a shut part of the picture looks like a way. {_OTHER_PICTURE}"


def lines_show_the_way(taken: int, gaps: int, possible: int) -> bool:
    """Whether the gaps in a picture's bold lines give the solution away. For every two that the key
    takes, a third must lead astray, as far as half of the other possible places allow. The scorer
    has its own copy: a check shares no code with what it checks."""
    return gaps - taken < min((taken + 1) // 2, (possible - taken) // 2)


def is_faint(colors: NDArray[np.uint8], line: Mask, under: Mask) -> bool:
    """Whether the key's line is hardly darker than the darker of the tints that it runs over."""
    lightness = lightness_of(colors)
    if not (line.any() and under.any()):
        return False
    tints = np.percentile(lightness[under], _DARKER_TINTS)
    return bool(tints - np.median(lightness[line]) < _LEAST_CONTRAST)


def _has_a_narrow_gap(art: ArtPixels) -> bool:
    """Whether a pencil, too broad for a crack, is kept from some part of the ways."""
    cores = label(shrunk(art.ways, art.pixels(_HALF_A_PENCIL)))
    reached = [commonest(cores[around(at, CELL_MIDDLE * art.cell)]) for at in art.starts]
    return has_another_piece_over(cores, reached, _CUT_OFF * art.cell**2)


def _has_a_false_corridor(art: ArtPixels) -> bool:
    """Whether shut paper beside the ways is long and about as wide as one, so looks like one."""
    beside = grown(art.ways, art.pixels(_BESIDE))
    for part in pieces_over(label(art.shut_off), art.cell**2):
        if not (part & beside).any():
            continue
        part = np.pad(part[np.ix_(part.any(axis=1), part.any(axis=0))], 1)
        if not shrunk(part, art.pixels(_HALF_AN_OPEN_AREA)).any():
            lanes = pieces_over(label(shrunk(part, art.pixels(_HALF_A_LANE))), art.cell)
            if any(extent_of(lane) > _LONG_LANE * art.cell for lane in lanes):
                return True
    return False
