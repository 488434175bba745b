"""Thins the outlines of clip art to nothing, so that the colours meet where the outlines were."""

from collections.abc import Iterator

import numpy as np

from mazeprint.shapes.art.patchwork import LUMA, UNSET, Patchwork
from mazeprint.support.bitmaps import Mask, grown, label, shrunk

_DARK_SHADES = 0.17, 0.33  # Luminance. Areas of one such shade that touch are one line.
# Of the picture's side. Shorter lines are features, such as a mouth.
_LEAST_SPAN, _LEAST_RIM = 0.33, 0.22
_MOSTLY_THIN = 0.5
_ON_OTHER_SIDE = 0.25  # Of what lies along a line: the share that is not its main neighbour.
_RIM = 0.33  # Of what lies along a line: the share that is the background.
_WIDEST = 1.7  # Times the usual width. A wider part is a blot.
_LONGEST_TIP, _AROUND_A_TIP = 7, 4  # Half widths of a line.
_AT_A_CORNER = 0.3  # Of a disc around a stub's foot: the most that is figure. A leg has more.
_LONGER_THAN_AN_EYE = 4.2  # A mark's length, over its width.
_SAME_INK = 0.12  # In any channel.
_SOFT_EDGE = 3  # Pixels.
_FINEST = 3  # Pixels each way, that a line within one area keeps.


def thin_outlines(patchwork: Patchwork, widest: float) -> bool:
    """Whether there were any. `widest` is a share of the picture's side."""
    radius = round(widest / 2 * max(patchwork.areas.shape))
    if not radius:
        return False
    outlines = np.zeros(patchwork.areas.shape, dtype=bool)
    for line in _outlines(patchwork, radius):
        outlines |= line
    if not outlines.any():
        return False
    half_width = min(radius, round(np.count_nonzero(outlines) / _length(outlines) / 2))
    for line in _by_the_same_pen(patchwork, outlines, half_width):
        outlines = outlines | line
    _thin(patchwork, outlines, half_width)
    return True


def _outlines(patchwork: Patchwork, radius: int) -> Iterator[Mask]:
    """Long thin areas that run between others. A pale one must be a rim."""
    areas = patchwork.areas
    lines, shades = areas, np.digitize(patchwork.colors() @ LUMA, _DARK_SHADES)[areas]
    for shade in range(len(_DARK_SHADES)):
        dark = (shades == shade) & (areas != areas[0, 0])
        lines = np.where(dark, label(dark) + lines.max(), lines)
    inner = shrunk(~borders_of(lines), radius - 1)
    sizes = np.bincount(lines.ravel())
    deep = np.bincount(lines[inner], minlength=len(sizes))
    side = max(areas.shape)
    for number in np.flatnonzero((sizes > _LEAST_RIM * side) & (deep < _MOSTLY_THIN / 2 * sizes)):
        line = lines == number
        span = max(line.any(axis=0).sum(), line.any(axis=1).sum()) / side
        if span < _LEAST_RIM or line[0, 0]:
            continue
        if np.count_nonzero(grown(line & inner, radius)) > _MOSTLY_THIN * sizes[number]:
            continue
        along = np.bincount(areas[grown(line, 1) & ~line])
        if along.max() > (1 - _ON_OTHER_SIDE) * along.sum():
            continue
        is_rim = areas[0, 0] < len(along) and along[areas[0, 0]] > _RIM * along.sum()
        if is_rim or (span > _LEAST_SPAN and (number > areas.max() or _encloses_much(line))):
            yield line


def _encloses_much(line: Mask) -> bool:
    around = label(~line)
    return bool((~line & (around != around[0, 0])).sum() > line.sum())


def _by_the_same_pen(patchwork: Patchwork, outlines: Mask, half_width: int) -> Iterator[Mask]:
    """Short lines, such as a window's frame. Beside thinned outlines they would look heavy."""
    ink = np.median(patchwork.pure[outlines], axis=0)
    if ink @ LUMA > _DARK_SHADES[0]:
        return
    is_inked = np.abs(patchwork.colors() - ink).max(axis=1) < _SAME_INK
    is_inked[patchwork.areas[0, 0]] = False
    marks = label(is_inked[patchwork.areas] & ~outlines)
    is_blot = np.bincount(marks[shrunk(marks > 0, _reach(half_width))], minlength=marks.max() + 1)
    for number in np.flatnonzero(is_blot[1:] == 0) + 1:
        if _length(mark := marks == number) ** 2 > _LONGER_THAN_AN_EYE * mark.sum():
            yield mark


def _reach(half_width: int) -> int:
    return round(_WIDEST * half_width) + 1


def _length(lines: Mask) -> float:
    """Half the way around them."""
    return float(np.count_nonzero(lines & ~shrunk(lines, 1)) / 2)


def _thin(patchwork: Patchwork, outlines: Mask, half_width: int) -> None:
    """Blots stay, and a stretch with the same area on both sides stays as a finer line."""
    reach = _reach(half_width)
    blots = outlines & grown(shrunk(outlines, reach), reach + 1)
    strokes = outlines & ~blots
    color = np.median(patchwork.pure[outlines], axis=0)
    # A line's soft edge may have joined some grey area, which would spread from there.
    soft_edge = grown(strokes, _SOFT_EDGE) & ~patchwork.is_even & ~blots
    patchwork.areas[strokes | soft_edge] = UNSET
    patchwork.fill((np.inf,))
    finer = _middle_of(outlines, half_width, reach)
    loose = finer & strokes & ~grown(borders_of(patchwork.areas), reach)
    loose = finer & strokes & grown(loose, reach)
    patchwork.add(loose & ~_tips(patchwork, loose, half_width), color)
    redrawn = grown(strokes, 2)
    patchwork.pixels[redrawn] = patchwork.pure[redrawn]
    patchwork.drop_specks()


def _middle_of(outlines: Mask, half_width: int, reach: int) -> Mask:
    """A line of even width along them, also where two run together as a wedge."""
    peeled = max(0, min(half_width // 2, half_width - _FINEST))
    kept, layer = half_width - peeled + 1, shrunk(outlines, peeled)
    middle = np.zeros_like(outlines)
    for _ in range(peeled, reach):
        middle |= layer & ~grown(shrunk(layer, kept), 2 * kept)
        layer = shrunk(layer, 1)
    return middle


def _tips(patchwork: Patchwork, loose: Mask, half_width: int) -> Mask:
    """The stubs that two outlines leave in the background, where they meet at a sharp corner."""
    stubs, tips = label(loose), np.zeros_like(loose)
    is_outside = patchwork.areas == patchwork.areas[0, 0]
    around = _AROUND_A_TIP * half_width
    for number in np.unique(stubs[loose & is_outside]):
        stub = stubs == number
        if np.hypot(stub.any(axis=0).sum(), stub.any(axis=1).sum()) < _LONGEST_TIP * half_width:
            beside = np.count_nonzero(grown(stub & is_outside, around) & ~is_outside)
            if beside < _AT_A_CORNER * np.pi * around**2:
                tips |= stub
    return tips


def borders_of(areas: np.ndarray) -> Mask:
    """The pixels that lie beside another area."""
    borders = np.zeros(areas.shape, dtype=bool)
    down, across = areas[1:] != areas[:-1], areas[:, 1:] != areas[:, :-1]
    borders[1:] |= down
    borders[:-1] |= down
    borders[:, 1:] |= across
    borders[:, :-1] |= across
    return borders
