"""Divides a bitmap into areas of one colour. It goes by edges, so that shading divides nothing."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mazeprint.config.values import luminance
from mazeprint.shapes.tones import Pixels
from mazeprint.support.bitmaps import Areas, Mask, grown, label, leaders

_PRIMARIES = (1, 0, 0), (0, 1, 0), (0, 0, 1)
# `pixels @ LUMA` is the luminance of each. The fourth channel, alpha, counts for nothing.
LUMA = np.array([*map(luminance, _PRIMARIES), 0], dtype=np.float32)
UNSET = 0

_EDGE = 0.035  # A change of colour across two pixels, in any channel.
_LEAST_CORE, _LEAST_AREA = 5, 24  # Pixels.
_SAME_COLOR = 0.035
_LINE_DARKNESS, _BESIDE_A_LINE = 0.22, 2  # Of luminance; and pixels.
_TOLERANCES = 0.08, 0.25, np.inf  # Pixels join the areas that they are most like first.


@dataclass
class Patchwork:
    """The outermost pixels must be blank, so that every other one has eight neighbours."""

    pixels: Pixels  # Red, green and blue as seen on white, and then alpha.
    areas: Areas  # Each pixel's number, from 1.
    pure: Pixels  # The colour of the nearest pixel of its area that is not on an edge.
    is_even: Mask  # Whether it is inside an area, and not on an edge or in a texture.

    @classmethod
    def of(cls, pixels: Pixels) -> "Patchwork":
        cores = label(_change(pixels) < _EDGE)
        cores[np.bincount(cores.ravel())[cores] < _LEAST_CORE] = UNSET
        patchwork = cls(pixels, cores, pixels.copy(), cores != UNSET)
        patchwork.fill()
        patchwork._add_fine_lines()
        patchwork._join_alike()
        patchwork.drop_specks()
        return patchwork

    def colors(self) -> Pixels:
        """Each area's mean, by its number."""
        numbers = self.areas.ravel()
        sums = [np.bincount(numbers, channel) for channel in self.pure.reshape(-1, 4).T]
        return np.asarray(np.array(sums).T / np.maximum(1, self.sizes())[:, None])

    def sizes(self) -> NDArray[np.intp]:
        return np.bincount(self.areas.ravel())

    def fill(self, tolerances: tuple[float, ...] = _TOLERANCES) -> None:
        """Gives each unset pixel to the area beside it that it is most like."""
        width = self.areas.shape[1]
        areas, pure, seen = self.areas.ravel(), self.pure.reshape(-1, 4), self.pixels.reshape(-1, 4)
        sides = np.array([-1, 1, -width, width])
        corners = np.array([-width - 1, -width + 1, width - 1, width + 1])
        unset, turn = np.flatnonzero(areas == UNSET), 0
        for tolerance in tolerances:
            while len(unset):
                turn += 1  # With corners at every second turn, areas grow evenly all round.
                beside = unset[:, None] + (sides if turn % 2 else np.append(sides, corners))
                is_set = areas[beside] != UNSET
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
        """Makes a new area of each piece of the mask."""
        self.areas[mask] = label(mask)[mask] + self.areas.max()
        self.pure[mask] = color

    def drop_specks(self) -> None:
        """Numbers the areas that are left without gaps."""
        self.areas[(self.sizes() < _LEAST_AREA)[self.areas]] = UNSET
        self.fill()
        self.areas = np.cumsum(self.sizes() > 0, dtype=np.int32)[self.areas]

    def _add_fine_lines(self) -> None:
        """A fine line is all edge, so it has no core. It is darker than any area beside it."""
        lightness = np.pad(self.pure @ LUMA, _BESIDE_A_LINE, "edge")
        for axis in 0, 1:
            for _ in range(_BESIDE_A_LINE):
                rows = np.moveaxis(lightness, axis, 0)
                darkest = np.minimum(np.minimum(rows[:-2], rows[2:]), rows[1:-1])
                lightness = np.moveaxis(darkest, 0, axis)
        lines = self.pixels @ LUMA < lightness - _LINE_DARKNESS
        if lines.any():
            darker_half = np.percentile(self.pixels[lines], 25, axis=0)
            self.add(grown(lines, 1) & ~self.is_even, np.append(darker_half[:3], 1))

    def _join_alike(self) -> None:
        """Noise, or a neck, can split the core of an area."""
        areas, colors = self.areas, self.colors()
        pairs = [(areas[1:], areas[:-1]), (areas[:, 1:], areas[:, :-1])]
        first, second = np.concatenate([np.stack([a[a != b], b[a != b]]) for a, b in pairs], axis=1)
        alike = np.abs(colors[first] - colors[second]).max(axis=1) < _SAME_COLOR
        self.areas = leaders(len(colors), first[alike], second[alike])[areas]


def _change(pixels: Pixels) -> Pixels:
    """The most by which the pixels on either side of each differ."""
    change = np.zeros(pixels.shape[:2], dtype=np.float32)
    for plane in np.ascontiguousarray(np.moveaxis(pixels, 2, 0)):
        middle, inner = plane[1:-1, 1:-1], change[1:-1, 1:-1]
        for a, b in (plane[2:, 1:-1], plane[:-2, 1:-1]), (plane[1:-1, 2:], plane[1:-1, :-2]):
            highest, lowest = np.maximum(a, b), np.minimum(a, b)
            np.maximum(inner, np.maximum(highest, middle) - np.minimum(lowest, middle), out=inner)
    return change
