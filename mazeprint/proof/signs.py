"""Finds the signs that are printed in a maze, and knows each by its likeness to the legend."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

import numpy as np
import pypdfium2
from numpy.typing import NDArray
from PIL import Image

from mazeprint.config.values import POINTS_PER
from mazeprint.proof.claims import Bounds, ClaimedPuzzle, Point
from mazeprint.proof.proof import PageText, encloses
from mazeprint.proof.scan import hidden
from mazeprint.support.bitmaps import Mask, bounds_of

_Pixels = NDArray[np.int16]

_PIXELS = 48  # Along the side of a sign.
_COARSE = 12  # Pixels, at which two signs are compared.
_WHITE = 255
_SHOWS = 24  # Of 255 in any channel.
_LEAST_INK = 0.04  # Of a sign's pixels, like the next.
_LEAST_LETTER = 0.015
_LIKENESS = 0.55  # A correlation.
_END_OF_AN_ARROW = 0.14  # Of its length.
_BLUNTER = 1.4  # Its tail has so many times the ink of its tip.
_WITH_ITS_STROKE = 1.3  # Times its box, as PDFium measures a sign.
# In cells.
_AROUND_A_PLACE = 0.5
_OFF_CENTRE = 0.14
_SMALLEST_SIGN = 0.3


class PrintedSign(NamedTuple):
    """What shows of a sign, in a square of pixels around it."""

    colors: _Pixels  # White where it has no ink. Its letter is left out.
    ink: Mask
    letter: str

    def points_along(self, heading: complex) -> int:
        """Return 1 if this is an arrow with this heading on the page, -1 if against it, or 0."""
        rows, columns = np.nonzero(self.ink)
        along = ((columns - 1j * rows) / heading).real
        end = _END_OF_AN_ARROW * np.ptp(along)
        behind, ahead = np.sum(along < along.min() + end), np.sum(along > along.max() - end)
        return int(behind > _BLUNTER * ahead) - int(ahead > _BLUNTER * behind)


class PrintedSigns:
    """The signs at a maze's places and in its legend. A sign is any small thing that shows."""

    def __init__(
        self, puzzle: ClaimedPuzzle, page: Any, places: Sequence[Point], text: PageText
    ) -> None:
        raw, self._page, self._text = pypdfium2.raw, page, text
        self._texts = list(page.get_objects([raw.FPDF_PAGEOBJ_TEXT]))
        drawn = list(page.get_objects([raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE]))
        bounds = np.array([item.get_bounds() for item in drawn]).reshape(-1, 4)
        at_places = _at_places(bounds, places, puzzle)
        in_legend = [_within(bounds, box) for box in puzzle.legend]
        groups = [*at_places.values(), *in_legend]
        self._items = [drawn[index] for group in at_places.values() for index in group]
        with hidden(drawn[index] for group in groups for index in group), hidden(self._texts):
            grounds = [self._render(bounds[group]) for group in groups]
        others = sorted(set(range(len(drawn))).difference(*groups))
        with hidden(drawn[index] for index in others), hidden(self._texts):
            alone = [self._render(bounds[group]) for group in groups]
        signs = list(map(self._sign, (bounds[group] for group in groups), grounds, alone))
        self.by_place = {at: sign for at, sign in zip(at_places, signs, strict=False) if sign}
        self.legend = signs[len(at_places) :]

    def left_out(self) -> AbstractContextManager[None]:
        """Return a context in which the page is rendered without the signs in its maze."""
        return hidden(self._items)

    def in_the_legend(self, sign: PrintedSign) -> int | None:
        """Return the index of the legend's sign that looks most like this, or None if none does."""
        own = _looks(sign, is_lettered=bool(sign.letter))
        likenesses = {
            index: float(own @ _looks(known, is_lettered=bool(sign.letter)))
            for index, known in enumerate(self.legend)
            if known
        }
        best = max(likenesses, key=likenesses.__getitem__, default=None)
        return best if best is not None and likenesses[best] > _LIKENESS else None

    def _sign(
        self, bounds: NDArray[np.float64], ground: _Pixels, alone: _Pixels
    ) -> PrintedSign | None:
        """Return the sign that some items make, given their square without them and with nothing
        else. Return None if nothing shows."""
        with hidden(self._texts):
            colors = self._render(bounds)
        ink = _differs(colors, ground) & _differs(alone, _WHITE)  # It may stand on a white spot.
        if ink.mean() < _LEAST_INK:
            return None
        box = _square_around(bounds)
        letter = "".join(own.text for own in self._text.snippets if encloses(box, own.middle))
        if letter and _differs(self._render(bounds), colors).mean() < _LEAST_LETTER:
            letter = ""  # It is in the file, but something covers it.
        return PrintedSign(np.where(ink[..., None], colors, _WHITE), ink, letter.strip())

    def _render(self, bounds: NDArray[np.float64]) -> _Pixels:
        """Render the square around these items as the page now has it."""
        raw, page = pypdfium2.raw, self._page
        left, _, right, top = _square_around(bounds)
        zoom = _PIXELS / (right - left)
        bitmap = pypdfium2.PdfBitmap.new_native(_PIXELS, _PIXELS, raw.FPDFBitmap_BGR)
        pixels = bitmap.to_numpy()
        pixels.fill(255)
        matrix = raw.FS_MATRIX(zoom, 0, 0, zoom, -left * zoom, (top - page.get_height()) * zoom)
        clip = raw.FS_RECTF(0, 0, _PIXELS, _PIXELS)
        raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix, clip, 0)
        return np.array(pixels, dtype=np.int16)


def _at_places(
    bounds: NDArray[np.float64], places: Sequence[Point], puzzle: ClaimedPuzzle
) -> dict[int, list[int]]:
    """Return, for each place that has a sign's worth of small items around it, their indices."""
    cell, points = puzzle.corridor_mm * POINTS_PER["mm"], np.array(places)
    groups = defaultdict[int, list[int]](list)
    for index in np.flatnonzero((bounds[:, 2:] - bounds[:, :2]).max(axis=1) < cell).tolist():
        low, high = bounds[index, :2], bounds[index, 2:]
        place = int(np.hypot(*(points - (low + high) / 2).T).argmin())
        if np.abs([low - points[place], high - points[place]]).max() < _AROUND_A_PLACE * cell:
            groups[place].append(index)
    inner_gates = [gate.inside for gate in puzzle.gates if gate.opening is None]

    def is_a_sign(place: int) -> bool:
        """Whether the items are large enough and in the middle, and no marker of a gate."""
        left, bottom, right, top = box = _square_around(bounds[groups[place]])
        off = np.abs(points[place] - ((left + right) / 2, (bottom + top) / 2)).max()
        is_a_gate = any(encloses(box, gate) for gate in inner_gates)
        return right - left > _SMALLEST_SIGN * cell and off < _OFF_CENTRE * cell and not is_a_gate

    return {place: group for place, group in groups.items() if is_a_sign(place)}


def _within(bounds: NDArray[np.float64], box: Bounds) -> list[int]:
    """Return the indices of the items that lie in a box of the legend."""
    low, high = bounds[:, :2], bounds[:, 2:]
    is_in = ((low + high) / 2 > box[:2]) & ((low + high) / 2 < box[2:])
    is_small = high - low < _WITH_ITS_STROKE * (box[2] - box[0])
    return list(np.flatnonzero((is_in & is_small).all(axis=1)).tolist())


def _square_around(bounds: NDArray[np.float64]) -> Bounds:
    """Return the least square around these boxes, or any square if there are none."""
    if not len(bounds):
        return 0, 0, 1, 1
    low, high = bounds[:, :2].min(axis=0), bounds[:, 2:].max(axis=0)
    (x, y), half = (low + high) / 2, max(0.5, (high - low).max() / 2)
    return x - half, y - half, x + half, y + half


def _differs(first: _Pixels, second: _Pixels | int) -> Mask:
    return np.asarray(np.abs(first - second).max(axis=2) > _SHOWS)


def _looks(sign: PrintedSign, *, is_lettered: bool) -> NDArray[np.float64]:
    """Return a blurred sign as a vector of length 1. With a letter, its colour does not count."""
    colors = sign.colors.max(axis=2) if is_lettered else sign.colors
    image = Image.fromarray(colors.astype(np.uint8)).crop(bounds_of(sign.ink))
    tones = np.asarray(image.resize((_COARSE, _COARSE), Image.Resampling.BILINEAR), float).ravel()
    tones -= tones.mean()
    return np.asarray(tones / max(1e-9, float(np.linalg.norm(tones))))
