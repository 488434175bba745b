"""Finds places for scenery on the ground that the ways leave free."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from shapely.geometry.base import BaseGeometry

from mazeprint.drawing.skins.paths.brush import Floats
from mazeprint.drawing.skins.paths.site import Site
from mazeprint.support.geometry import Lines, Points, to_xy

_Field = NDArray[np.float32]

_MOST_PIXELS = 450_000
_MOST_PIXELS_A_CELL = 44
_MOST_TRIES = 9000
_FARTHEST = 0.5  # Cells. Space is measured no further.
_BESIDE_A_BRIDGE = 0.62  # Cells from its middle.
_CHANCE = 0.12  # Of the largest size: by so much a smaller place may come before a larger.
_SQUARE_CLAIM = 1.2  # The radius that a square takes up, in halves of its side.
_SPACING_AMONG_SIGNS = 1.5  # Times the usual.
_HEADINGS = 13  # That are tried for something long.


class Spots(NamedTuple):
    """Places for scenery. A size is a radius, and its angle turns what is drawn there."""

    at: Points
    sizes: Points

    def only(self, chosen: NDArray[np.bool_] | slice) -> "Spots":
        return Spots(self.at[chosen], self.sizes[chosen])


class Land:
    """The free ground as pixels, each with its distance from all that is taken."""

    def __init__(self, site: Site, margin: float, ground: BaseGeometry | None = None) -> None:
        """Measure the site's ground, or this part of it, but for a margin along ways and rim."""
        box = site.maze.box.shrunk(-_FARTHEST / 4)
        self.dice, self.corner = site.dice, complex(box.left, box.top)
        self.zoom = min(_MOST_PIXELS_A_CELL, math.sqrt(_MOST_PIXELS / (box.width * box.height)))
        size = math.ceil(box.width * self.zoom), math.ceil(box.height * self.zoom)
        rings = Lines.of_area(site.ground if ground is None else ground)
        self.margin = margin
        self.spacing = _SPACING_AMONG_SIGNS if site.brush.place.has_signs else 1
        self.is_free = self._within(rings, size) & ~self._within(site.rough, size)
        self.room = self._measured(is_square=False)
        self.taken: list[tuple[complex, float]] = []
        for bridge in site.roads.bridges:
            self.take(bridge.middle, _BESIDE_A_BRIDGE)

    def _within(self, rings: Lines, size: tuple[int, int]) -> NDArray[np.bool_]:
        image = Image.new("1", size)
        pen = ImageDraw.Draw(image)
        # A ring is painted after the larger ones around it, in the opposite of what it lies on.
        for ring in sorted(rings, key=lambda ring: -abs(_area_of(ring))):
            corners = to_xy((ring - self.corner) * self.zoom)
            x, y = np.clip(corners[0].astype(int), 0, np.array(size) - 1).tolist()
            pen.polygon(corners.ravel().tolist(), int(not image.getpixel((x, y))))
        return np.asarray(image)

    def _measured(self, *, is_square: bool) -> _Field:
        """Return the radius of the circle, or half the side of the square, free at each pixel."""
        reach = math.ceil((_FARTHEST + self.margin) * self.zoom)
        lines = np.arange(len(self.is_free), dtype=np.int16)[:, None]
        above = lines - np.maximum.accumulate(np.where(self.is_free, 0, lines))
        below = np.minimum.accumulate(np.where(self.is_free, lines[-1], lines)[::-1])[::-1] - lines
        upright = np.minimum(np.minimum(above, below), reach).astype(np.int16) ** 2
        least = upright.copy()
        for step in range(1, reach):
            aside = np.maximum(upright, step**2) if is_square else upright + step**2
            np.minimum(least[:, step:], aside[:, :-step], out=least[:, step:])
            np.minimum(least[:, :-step], aside[:, step:], out=least[:, :-step])
        pixels = np.sqrt(least.astype(np.float32)) - 0.5
        return np.asarray(pixels / self.zoom - self.margin, dtype=np.float32)

    def take(self, at: complex, radius: float) -> None:
        """Keep all later scenery out of this circle."""
        self.taken.append((at, radius))
        self._cut(self.room, at, radius)

    def _cut(self, room: _Field, at: complex, radius: float) -> None:
        middle, reach = (at - self.corner) * self.zoom, (radius + _FARTHEST) * self.zoom
        top, left = max(0, int(middle.imag - reach)), max(0, int(middle.real - reach))
        window = room[top : int(middle.imag + reach) + 1, left : int(middle.real + reach) + 1]
        down = np.arange(window.shape[0], dtype=np.float32)[:, None] + (top + 0.5 - middle.imag)
        across = np.arange(window.shape[1], dtype=np.float32) + (left + 0.5 - middle.real)
        np.minimum(window, np.sqrt(down**2 + across**2) / self.zoom - radius, out=window)

    def _points(self, pixels: NDArray[np.intp]) -> Points:
        down, across = np.divmod(pixels, self.room.shape[1])
        return np.asarray(self.corner + (across + 0.5 + 1j * (down + 0.5)) / self.zoom)

    def room_at(self, points: Points) -> Floats:
        pixels, (height, width) = (points - self.corner) * self.zoom, self.room.shape
        down = np.clip(pixels.imag.astype(int), 0, height - 1)
        return np.asarray(self.room[down, np.clip(pixels.real.astype(int), 0, width - 1)], float)

    def _some(self, is_fit: NDArray[np.bool_], most: int = _MOST_TRIES) -> NDArray[np.intp]:
        pixels = np.flatnonzero(is_fit)
        return pixels[self.dice.integers(len(pixels), size=most)] if len(pixels) else pixels

    def spots(
        self, least: float, most: float, count: int, apart: float = 0, *, is_square: bool = False
    ) -> Spots:
        """Take places with radii between these two, the largest first, at least `apart`."""
        room = self._measured(is_square=True) if is_square else self.room
        for at, radius in self.taken if is_square else ():
            self._cut(room, at, radius * _SQUARE_CLAIM)
        tries = self._some((room >= least) & (least <= most))
        flat, is_near = room.ravel(), np.zeros(room.shape, dtype=bool)
        worth = np.minimum(flat[tries], most) + self.dice.random(len(tries)) * _CHANCE * most
        tries = tries[np.argsort(-worth, kind="stable")]
        found, reach, crowded = (
            list[tuple[complex, float]](),
            int(apart * self.spacing * self.zoom),
            is_near.ravel(),
        )
        for pixel, at in zip(tries.tolist(), self._points(tries).tolist(), strict=True):
            if len(found) >= count:
                break
            if crowded[pixel] or flat[pixel] < least:
                continue
            radius = min(float(flat[pixel]), most)
            found.append((at, radius))
            self.take(at, radius * (_SQUARE_CLAIM if is_square else 1))
            if is_square:
                self._cut(room, at, radius * _SQUARE_CLAIM)
            y, x = divmod(pixel, room.shape[1])
            is_near[max(0, y - reach) : y + reach + 1, max(0, x - reach) : x + reach + 1] = True
        return Spots(*np.array(found, dtype=complex).reshape(-1, 2).T)

    def long_spots(
        self, reach: float, radius: float, count: int, apart: float, tilt: float = 1
    ) -> Spots:
        """Take places for things that are `reach` long each way. Each points down, or aside by
        up to `tilt` right angles."""
        tries = self._points(self._some(self.room >= radius, _MOST_TRIES // 10))
        headings = 1j ** (1 + np.linspace(-tilt, tilt, _HEADINGS))
        spine = np.linspace(radius - reach, reach - radius, 5)
        room = self.room_at(tries[:, None, None] + headings[:, None] * spine).min(axis=2)
        best = (np.minimum(room, 2 * radius) + self.dice.random(room.shape) / 100).argmax(axis=1)
        found: list[tuple[complex, complex]] = []
        for index in np.flatnonzero(room.max(axis=1) >= radius).tolist():
            at, heading = complex(tries[index]), complex(headings[best[index]])
            if len(found) >= count:
                break
            if any(abs(at - other) < apart for other, _ in found):
                continue
            if self.room_at(at + heading * spine).min() >= radius:
                found.append((at, heading * reach))
                for point in (at + heading * spine).tolist():
                    self.take(point, radius)
        return Spots(*np.array(found, dtype=complex).reshape(-1, 2).T)

    def sprinkle(self, pitch: float, radius: float, most: int) -> Points:
        """Return points about `pitch` apart, wherever there is space. They take none."""
        height, width = np.array(self.room.shape) / self.zoom
        free = np.count_nonzero(self.room >= radius) / self.zoom**2
        pitch = max(pitch, math.sqrt(free / most))
        down, across = np.mgrid[0 : height / pitch, 0 : width / pitch]
        jitter = self.dice.random((2, *down.shape)) * 0.7
        points = self.corner + pitch * (across + down % 2 / 2 + jitter[0] + 1j * (down + jitter[1]))
        return np.asarray(points[self.room_at(points) >= radius])


def _area_of(ring: Points) -> float:
    return float((ring[:-1].conj() * ring[1:]).imag.sum())
