"""The further tests that an illustrated maze must pass, judged from its pixels."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from mazeprint.proof.scan import WHITE, Scan, extent_of, lightness_of, within_range
from mazeprint.support.bitmaps import Areas, Mask, grown, label, shrunk

_LEAST_COVER = 0.5  # Of the picture.
_LEAST_CONTRAST = 70  # Of 255.
_PALE = 125  # Of 255: the distance from white within which a colour looks like a field.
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


def art_faults(scan: Scan, ways: Mask, shut: Mask) -> Iterator[tuple[str, str]]:
    """Yield a fault if the maze covers too little, or has an unclear gap or a false corridor.
    `ways` is the paper that a gate leads to, and `shut` any other that is not the outside."""
    picture = scan.inside(scan.puzzle.outline)
    covered = grown(ways, round(_HALF_A_WALL * scan.cell)) & picture
    if (share := covered.sum() / max(1, picture.sum())) < _LEAST_COVER:
        yield "small maze", f"it covers {share:.0%} of its picture, not half. {_OTHER_PICTURE}"
    _, cut_off = scan.reach_of_pen(ways, round(_HALF_A_PENCIL * scan.cell))
    if cut_off > _CUT_OFF * scan.cell**2:  # A pencil is too broad for a crack.
        yield "narrow gap", "a gap is neither plainly open nor shut. Use thinner walls."
    pale = shut & picture & within_range(scan.colors, WHITE, _PALE)
    if _has_a_false_corridor(pale, ways, scan.cell):
        yield "false corridor", f"a shut part of the picture looks like a way. {_OTHER_PICTURE}"


def lines_show_the_way(taken: int, gaps: int, possible: int) -> bool:
    """Whether the gaps in a picture's bold lines give the solution away. For every two that the key
    takes, a third must lead astray, as far as half of the other possible places allow."""
    # The scorer has its own copy: a check shares no code with what it checks.
    return gaps - taken < min((taken + 1) // 2, (possible - taken) // 2)


def is_faint(colors: NDArray[np.uint8], line: Mask, under: Mask) -> bool:
    """Whether the key's line is hardly darker than the darker of the tints that it runs over."""
    lightness = lightness_of(colors)
    if not (line.any() and under.any()):
        return False
    tints = np.percentile(lightness[under], _DARKER_TINTS)
    return bool(tints - np.median(lightness[line]) < _LEAST_CONTRAST)


def _has_a_false_corridor(shut: Mask, ways: Mask, cell: float) -> bool:
    """Whether shut paper beside the ways is long and about as wide as one, so looks like one."""
    beside = grown(ways, round(_BESIDE * cell))
    for part in _pieces_over(label(shut), cell**2):
        if not (part & beside).any():
            continue
        part = np.pad(part[np.ix_(part.any(axis=1), part.any(axis=0))], 1)
        if not shrunk(part, round(_HALF_AN_OPEN_AREA * cell)).any():
            lanes = _pieces_over(label(shrunk(part, round(_HALF_A_LANE * cell))), cell)
            if any(extent_of(lane) > _LONG_LANE * cell for lane in lanes):
                return True
    return False


def _pieces_over(labels: Areas, least: float) -> Iterator[Mask]:
    """Yield a mask of each labelled area that has more than so many pixels."""
    for number in np.flatnonzero(np.bincount(labels.ravel())[1:] > least):
        yield labels == number + 1
