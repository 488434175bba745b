"""Proves printed terraces from their pixels: the light tops, and the stripes of the stairs."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import Any

import numpy as np
from PIL import Image, ImageDraw
from pydantic import BaseModel, Field

from mazeprint.proof.claims import ClaimedPuzzle, Point
from mazeprint.proof.proof import Faults, Proof
from mazeprint.proof.scan import lightness_of, within_range
from mazeprint.support.bitmaps import Mask, grown, label, shrunk

_CELL_PIXELS = 28
_LIGHT = 228  # Of 255. A top is lighter, and a riser or a line is darker.
_SAME_COLOR = 28  # Of 255 in any channel, like the next.
_SHIFTED_COLOR = 70
_FEWEST_RISERS = 3
_STRAY_PIXELS = 4
# In corridors.
_DEEPEST_RISER = 0.36
_BESIDE_THE_MIDDLE = -0.3, 0, 0.3  # Of the way to a stair's edge, where its stripes are read.
_LANE = 0.5
_HALF_A_PENCIL = 0.15
_GATE_MARK = 0.33
_LOOKS_JOINED = 0.08  # Half the gap across which two tops seem to touch.
_STEPS_STICK_OUT = 0.14
_LEAST_ISLAND = 0.05  # An area.

_Passage = tuple[Point, Point, Point, Point]  # A landing's middle and edge; the next's, reversed.


class _ClaimedTerraces(BaseModel, defer_build=True):
    walkways: list[_Passage] = []
    stairs: list[_Passage] = []


class _Claims(ClaimedPuzzle):
    terraces: _ClaimedTerraces = Field(default_factory=_ClaimedTerraces)


class TerracesProof(Proof):
    """Floods the light tops from the start, and climbs each stair whose steps it can read."""

    claims = _Claims
    puzzle: _Claims

    def __init__(self, puzzle: _Claims, page: Any) -> None:
        super().__init__(puzzle, page, _CELL_PIXELS)
        own = puzzle.terraces
        self.passages = own.walkways + own.stairs
        self.start, self.finish = puzzle.entrances[0].inside, puzzle.exits[0].inside
        self.light = lightness_of(self.colors) > _LIGHT
        self.tops = grown(self._claimed_tops(), self._pixels(_STEPS_STICK_OUT))
        image = Image.fromarray(self.light)
        pen = ImageDraw.Draw(image)
        for stair in filter(self._has_its_steps, own.stairs):
            pen.line(list(map(tuple, self._flight(stair))), 1, self._pixels(_LANE))
        for gate in self.start, self.finish:
            pen.circle(self.pixel(gate), _GATE_MARK * self.cell, 1)
        areas = label(np.asarray(image))
        self.ways: Mask = areas == (self.label_at(areas, self.start) or -1)

    def faults(self) -> Faults:
        """Yield a fault if the way is cut, if a part is shut off, or if two walkways meet."""
        cores = label(shrunk(self.ways, self._pixels(_HALF_A_PENCIL)))
        reached = self.label_at(cores, self.start)
        landings = {end for passage in self.passages for end in (passage[0], passage[-1])}
        if not reached or self.label_at(cores, self.finish) != reached:
            yield "unsolvable", "no walkway leads from the start to the finish. Build again."
        elif any(self.label_at(cores, landing) != reached for landing in landings):
            yield "sealed room", "a walkway cannot be reached from the start. Build again."
        if self._has_a_loop():
            yield "second way", "two walkways that should be apart look joined. Build again."
        elif np.count_nonzero(self.ways & ~self.tops) > _STRAY_PIXELS:
            yield "leak", "a walkway's edge has a gap. Build again."

    def key_faults(self, page: Any) -> Faults:
        """Yield a fault unless the key's line takes the one way, and keeps to the walkways."""
        key = self.puzzle.solution
        assert key
        colors = self.render(page, key)
        # The line is looked up where it starts: a conversion to CMYK shifts the colour claimed.
        near = colors[self.near(self.start, 0)].reshape(-1, 3).astype(int)
        is_found = len(near) and np.abs(near[0] - key.line_color).max() < _SHIFTED_COLOR
        pieces = label(within_range(colors, near[0] if is_found else key.line_color, _SAME_COLOR))
        line = pieces == (self.label_at(pieces, self.start) or -1)
        if not line[self.near(self.finish)].any():
            yield "broken key", "its line does not join the start and the finish. Build again."
            return
        # An edge of the line's own colour may touch it, but is too thin to outlast this.
        core = shrunk(line, self._pixels(_LOOKS_JOINED))
        thick = label(core)
        own = thick == (self.label_at(thick, self.start) or -1)
        if np.count_nonzero(own & ~self.tops) > _STRAY_PIXELS:
            yield "key crosses a wall", "the key's line leaves the walkways. Build again."
            return
        taken = (p for p in self.passages if own[self.near(_halfway(p), 0)].any())
        visits = Counter(end for passage in taken for end in (passage[0], passage[-1]))
        if list(visits.values()).count(1) != 2:
            yield "broken key", "its line also takes a wrong turn. Build again."

    def _pixels(self, corridors: float) -> int:
        return max(1, round(corridors * self.cell))

    def _in_pixels(self, passage: Sequence[Point]) -> np.ndarray:
        return np.array(list(map(self.pixel, passage)))

    def _flight(self, stair: _Passage) -> np.ndarray:
        """Return the ends of a line up a stair, from well on one landing to well on the other."""
        first, foot, head, last = self._in_pixels(stair)
        return np.array([(first + foot) / 2, (head + last) / 2])

    def _has_its_steps(self, stair: _Passage) -> bool:
        """Whether light treads and thin risers take turns all the way up a stair."""
        first, foot = self._in_pixels(stair[:2])
        low, high = self._flight(stair)
        if not all(0 <= x < self.size[0] and 0 <= y < self.size[1] for x, y in (low, high)):
            return False
        shares = np.linspace(0, 1, 2 + 2 * int(np.hypot(*(high - low))))[:, None]
        for aside in _BESIDE_THE_MIDDLE:
            along = low + shares * (high - low) + aside * (foot - first) * (-1, 1)
            x, y = np.clip(np.rint(along), 0, np.array(self.size) - 1).astype(int).T
            # There are two samples to a pixel.
            dark = [
                len(list(run)) / 2 for is_light, run in groupby(self.light[y, x]) if not is_light
            ]
            if len(dark) < _FEWEST_RISERS or max(dark) > _DEEPEST_RISER * self.cell:
                return False
        return True

    def _claimed_tops(self) -> Mask:
        """Return a mask of where the report says that the landings and the passages lie."""
        image = Image.new("1", self.size)
        pen = ImageDraw.Draw(image)
        for first, foot, head, last in map(self._in_pixels, self.passages):
            across = (foot - first) * (-1, 1)  # The other axis is this one's mirror image.
            middle = np.array([2 * first - foot, foot, head, 2 * last - head])
            pen.polygon(
                np.concatenate([middle + across, middle[::-1] - across]).ravel().tolist(), 1
            )
        return np.asarray(image)

    def _has_a_loop(self) -> bool:
        """Whether the ways go all round something, or so nearly that they seem to."""
        rest = label(np.pad(~grown(self.ways, self._pixels(_LOOKS_JOINED)), 1, constant_values=1))
        areas = np.bincount(rest.ravel())
        areas[[0, rest[0, 0]]] = 0
        return bool(areas.max() > _LEAST_ISLAND * self.cell**2)


def _halfway(passage: _Passage) -> Point:
    (x0, y0), (x1, y1) = passage[1:3]
    return (x0 + x1) / 2, (y0 + y1) / 2
