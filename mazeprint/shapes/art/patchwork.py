"""Divides a bitmap into areas of one colour, removes the outlines between them, and traces them."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray

from mazeprint.config.values import USUAL_GREYS
from mazeprint.shapes.figures import Pixels
from mazeprint.support.bitmaps import Areas, Mask, grown, label, leaders, shrunk
from mazeprint.support.geometry import Points, multiline, points_of, to_xy

# `pixels @ _LUMA` is the luminance of each. The fourth channel, alpha, counts for nothing.
_LUMA = np.array([*USUAL_GREYS, 0], dtype=np.float32)
_UNSET = 0  # The number of a pixel that is in no area yet.
_EDGE = 0.035  # A change of colour across two pixels, in any channel.
_LEAST_CORE = 5  # Pixels.
_LEAST_AREA = 24  # Pixels.
_SAME_COLOR = 0.035  # In any channel.
_LINE_DARKNESS = 0.22  # Luminance, below all that lies beside it.
_BESIDE_A_LINE = 2  # Pixels.
_TOLERANCES = 0.08, 0.25, np.inf  # Pixels join the areas that they are most like first.

_DARK_SHADES = 0.17, 0.33  # Luminance. Areas of one such shade that touch are one line.
_LEAST_SPAN = 0.33  # Of the picture's side. A shorter line is a feature, such as a mouth.
_LEAST_RIM = 0.22  # Of the picture's side, for a line along the background.
_MOSTLY_THIN = 0.5  # Of a line's area.
_ON_OTHER_SIDE = 0.25  # Of what lies along a line: the share that is not its main neighbour.
_RIM = 0.33  # Of what lies along a line: the share that is the background.
_WIDEST = 1.7  # Times the usual width. A wider part is a blot.
_LONGEST_TIP = 7  # Half widths of a line.
_AROUND_A_TIP = 4  # Half widths of a line.
_AT_A_CORNER = 0.3  # Of a disc around a stub's foot: the most that is figure. A leg has more.
_LONGER_THAN_AN_EYE = 4.2  # A mark's length, over its width.
_SAME_INK = 0.12  # In any channel.
_SOFT_EDGE = 3  # Pixels.
_FINEST = 3  # Pixels each way, that a line within one area keeps.

_LINE_ERROR = 0.17  # Pixels.
_SNAP = 0.01  # Pixels.
_LEAST_FACE = 1e-6  # Square pixels.


@dataclass
class Patchwork:
    """A bitmap in numbered areas. Its edge must be blank, so that all else has 8 neighbours."""

    pixels: Pixels  # Red, green and blue as seen on white, and then alpha.
    areas: Areas  # Each pixel's number, from 1.
    pure: Pixels  # The colour of the nearest pixel of its area that is not on an edge.
    is_even: Mask  # Whether it is inside an area, and not on an edge or in a texture.

    @classmethod
    def of(cls, pixels: Pixels) -> "Patchwork":
        """Divide a bitmap into areas of one colour by its edges, so shading divides nothing."""
        cores = label(_local_contrast(pixels) < _EDGE)
        cores[np.bincount(cores.ravel())[cores] < _LEAST_CORE] = _UNSET
        patchwork = cls(pixels, cores, pixels.copy(), cores != _UNSET)
        patchwork.fill()
        patchwork._add_fine_lines()
        patchwork._join_alike()
        patchwork.drop_specks()
        return patchwork

    def colors(self) -> Pixels:
        """Return each area's mean colour, by its number."""
        numbers = self.areas.ravel()
        sums = [np.bincount(numbers, channel) for channel in self.pure.reshape(-1, 4).T]
        return np.asarray(np.array(sums).T / np.maximum(1, self.pixel_counts())[:, None])

    def pixel_counts(self) -> NDArray[np.intp]:
        return np.bincount(self.areas.ravel())

    def fill(self, tolerances: tuple[float, ...] = _TOLERANCES) -> None:
        """Give each pixel that has no area to the neighbouring area that it is most like."""
        width = self.areas.shape[1]
        areas, pure, seen = self.areas.ravel(), self.pure.reshape(-1, 4), self.pixels.reshape(-1, 4)
        sides = np.array([-1, 1, -width, width])
        corners = np.array([-width - 1, -width + 1, width - 1, width + 1])
        unset, rounds = np.flatnonzero(areas == _UNSET), 0
        for tolerance in tolerances:
            while len(unset):
                rounds += 1  # With corners at every second round, areas grow evenly all round.
                beside = unset[:, None] + (sides if rounds % 2 else np.append(sides, corners))
                is_set = areas[beside] != _UNSET
                front = np.flatnonzero(is_set.any(axis=1))
                unlike = np.square(pure[beside[front]] - seen[unset[front], None]).sum(axis=2)
                unlike[~is_set[front]] = np.inf
                is_taken = unlike.min(axis=1) < tolerance**2
                if not is_taken.any():
                    break
                taken = front[is_taken]
                source = beside[taken, unlike.argmin(axis=1)[is_taken]]
                areas[unset[taken]], pure[unset[taken]] = areas[source], pure[source]
                unset = np.delete(unset, taken)

    def add(self, mask: Mask, color: Pixels) -> None:
        """Make a new area, in this colour, of each piece of the mask."""
        self.areas[mask] = label(mask)[mask] + self.areas.max()
        self.pure[mask] = color

    def drop_specks(self) -> None:
        """Give the pixels of tiny areas to their neighbours, and number the rest without gaps."""
        self.areas[(self.pixel_counts() < _LEAST_AREA)[self.areas]] = _UNSET
        self.fill()
        self.areas = np.cumsum(self.pixel_counts() > 0, dtype=np.int32)[self.areas]

    def _add_fine_lines(self) -> None:
        """Make areas of fine dark lines, which are all edge and so were missed at first."""
        lightness = np.pad(self.pure @ _LUMA, _BESIDE_A_LINE, "edge")
        for axis in 0, 1:
            for _ in range(_BESIDE_A_LINE):
                rows = np.moveaxis(lightness, axis, 0)
                darkest = np.minimum(np.minimum(rows[:-2], rows[2:]), rows[1:-1])
                lightness = np.moveaxis(darkest, 0, axis)
        lines = self.pixels @ _LUMA < lightness - _LINE_DARKNESS
        if lines.any():
            darker_half = np.percentile(self.pixels[lines], 25, axis=0)
            self.add(grown(lines, 1) & ~self.is_even, np.append(darker_half[:3], 1))

    def _join_alike(self) -> None:
        """Join touching areas of one colour, which noise or a narrow neck has split."""
        areas, colors = self.areas, self.colors()
        pairs = [(areas[1:], areas[:-1]), (areas[:, 1:], areas[:, :-1])]
        first, second = np.concatenate([np.stack([a[a != b], b[a != b]]) for a, b in pairs], axis=1)
        alike = np.abs(colors[first] - colors[second]).max(axis=1) < _SAME_COLOR
        self.areas = leaders(len(colors), first[alike], second[alike])[areas]


def _local_contrast(pixels: Pixels) -> Pixels:
    """Return, for each pixel, the widest range of any channel across it and its neighbours."""
    change = np.zeros(pixels.shape[:2], dtype=np.float32)
    for plane in np.ascontiguousarray(np.moveaxis(pixels, 2, 0)):
        middle, inner = plane[1:-1, 1:-1], change[1:-1, 1:-1]
        for a, b in (plane[2:, 1:-1], plane[:-2, 1:-1]), (plane[1:-1, 2:], plane[1:-1, :-2]):
            highest, lowest = np.maximum(a, b), np.minimum(a, b)
            np.maximum(inner, np.maximum(highest, middle) - np.minimum(lowest, middle), out=inner)
    return change


def thin_outlines(patchwork: Patchwork, widest: float) -> bool:
    """Remove clip art's outlines, so that its colours meet, and return whether it had any. `widest`
    is the widest line that counts, as a share of the picture's side."""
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
    """Yield a mask of each outline: a long, thin area between others, dark unless it encloses."""
    areas = patchwork.areas
    lines, shades = areas, np.digitize(patchwork.colors() @ _LUMA, _DARK_SHADES)[areas]
    for shade in range(len(_DARK_SHADES)):
        dark = (shades == shade) & (areas != areas[0, 0])
        lines = np.where(dark, label(dark) + lines.max(), lines)
    inner = shrunk(~_border_pixel_mask(lines), radius - 1)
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
    """Whether a line encloses more pixels than it has itself."""
    around = label(~line)
    return bool((~line & (around != around[0, 0])).sum() > line.sum())


def _by_the_same_pen(patchwork: Patchwork, outlines: Mask, half_width: int) -> Iterator[Mask]:
    """Yield short lines in the outlines' ink, such as a window's frame, which are thinned too."""
    ink = np.median(patchwork.pure[outlines], axis=0)
    if ink @ _LUMA > _DARK_SHADES[0]:
        return
    is_inked = np.abs(patchwork.colors() - ink).max(axis=1) < _SAME_INK
    is_inked[patchwork.areas[0, 0]] = False
    marks = label(is_inked[patchwork.areas] & ~outlines)
    deep = shrunk(marks > 0, _blot_radius(half_width))
    is_blot = np.bincount(marks[deep], minlength=marks.max() + 1)
    for number in np.flatnonzero(is_blot[1:] == 0) + 1:
        if _length(mark := marks == number) ** 2 > _LONGER_THAN_AN_EYE * mark.sum():
            yield mark


def _blot_radius(half_width: int) -> int:
    """Return how deep a part of an outline must be, in pixels, to count as a blot."""
    return round(_WIDEST * half_width) + 1


def _length(lines: Mask) -> float:
    """Estimate the length of thin lines, as half the way around them."""
    return float(np.count_nonzero(lines & ~shrunk(lines, 1)) / 2)


def _thin(patchwork: Patchwork, outlines: Mask, half_width: int) -> None:
    """Give the outlines' pixels to the areas beside them. Keep blots, and keep a stretch that has
    the same area on both sides as a finer line."""
    reach = _blot_radius(half_width)
    blots = outlines & grown(shrunk(outlines, reach), reach + 1)
    strokes = outlines & ~blots
    color = np.median(patchwork.pure[outlines], axis=0)
    # A line's soft edge may have joined some grey area, which would spread from there.
    soft_edge = grown(strokes, _SOFT_EDGE) & ~patchwork.is_even & ~blots
    patchwork.areas[strokes | soft_edge] = _UNSET
    patchwork.fill((np.inf,))
    finer = _middle_of(outlines, half_width, reach)
    loose = finer & strokes & ~grown(_border_pixel_mask(patchwork.areas), reach)
    loose = finer & strokes & grown(loose, reach)
    patchwork.add(loose & ~_tips(patchwork, loose, half_width), color)
    redrawn = grown(strokes, 2)
    patchwork.pixels[redrawn] = patchwork.pure[redrawn]
    patchwork.drop_specks()


def _middle_of(outlines: Mask, half_width: int, reach: int) -> Mask:
    """Return a finer line of even width along the outlines, also where two meet as a wedge."""
    peeled = max(0, min(half_width // 2, half_width - _FINEST))
    kept, layer = half_width - peeled + 1, shrunk(outlines, peeled)
    middle = np.zeros_like(outlines)
    for _ in range(peeled, reach):
        middle |= layer & ~grown(shrunk(layer, kept), 2 * kept)
        layer = shrunk(layer, 1)
    return middle


def _tips(patchwork: Patchwork, loose: Mask, half_width: int) -> Mask:
    """Return the stubs that two outlines leave in the background, at a sharp corner."""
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


def _border_pixel_mask(areas: np.ndarray) -> Mask:
    borders = np.zeros(areas.shape, dtype=bool)
    down, across = areas[1:] != areas[:-1], areas[:, 1:] != areas[:, :-1]
    borders[1:] |= down
    borders[:-1] |= down
    borders[:, 1:] |= across
    borders[:, :-1] |= across
    return borders


def trace_areas(patchwork: Patchwork, smoothing: int) -> Iterator[tuple[int, shapely.Polygon]]:
    """Yield each area's number and polygon. A border is traced once, so both sides share it."""
    cracks, crossings = map(np.concatenate, zip(*_cracks(patchwork), strict=True))
    corners, index = np.unique(cracks, return_inverse=True)
    index, each_end = index.ravel(), np.repeat(crossings, 2)
    sums = np.bincount(index, each_end.real) + 1j * np.bincount(index, each_end.imag)
    true_places = np.asarray(sums / np.bincount(index), dtype=complex)
    borders = []
    for chain in shapely.get_parts(shapely.line_merge(multiline(cracks))):
        at = np.searchsorted(corners, points_of(chain))
        is_free = at[0] == at[-1] and np.count_nonzero(index == at[0]) == 2
        borders.append(shapely.LineString(to_xy(_smoothed(true_places[at], smoothing, is_free))))
    noded = shapely.union_all(shapely.simplify(borders, _LINE_ERROR), grid_size=_SNAP)
    for face in shapely.get_parts(shapely.polygonize(shapely.get_parts(noded))):
        if face.area > _LEAST_FACE:
            x, y = shapely.maximum_inscribed_circle(face, 1 + face.area**0.5 / 20).coords[0]
            yield int(patchwork.areas[int(y), int(x)]), face


def _cracks(patchwork: Patchwork) -> Iterator[tuple[Points, Points]]:
    """Yield the pixel sides between two areas, and where near each the colours are evenly mixed."""
    areas = patchwork.areas
    for down, across in (0, 1), (1, 0):
        height, width = areas.shape
        y, x = np.nonzero(areas[: height - down, : width - across] != areas[down:, across:])
        here, there = (y, x), (y + down, x + across)
        own, change = patchwork.pure[here], patchwork.pure[there] - patchwork.pure[here]
        contrast = np.maximum(np.square(change).sum(axis=1), 1e-6)
        mix_here, mix_there = (
            ((patchwork.pixels[at] - own) * change).sum(axis=1) / contrast for at in (here, there)
        )
        rise = mix_there - mix_here
        along = np.where(rise > 1e-3, (0.5 - mix_here) / np.maximum(rise, 1e-3), 0.5).clip(0, 1)
        step, start = complex(across, down), x + across + 1j * (y + down)
        ends = np.stack([start, start + complex(down, across)], axis=-1)
        yield ends, ends.mean(axis=1) + (along - 0.5) * step


def _smoothed(points: Points, rounds: int, is_free_ring: bool) -> Points:
    """Smooth a border in place. Its ends stay, where others meet it, unless it is a free ring."""
    for _ in range(rounds):
        before = points.copy()
        points[1:-1] = (before[:-2] + 2 * before[1:-1] + before[2:]) / 4
        if is_free_ring:
            points[[0, -1]] = (before[-2] + 2 * before[0] + before[1]) / 4
    return points
