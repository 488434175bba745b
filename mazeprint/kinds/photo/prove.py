"""Proves that the walls of a printed maze show its photograph, and leave space for a pen."""

from typing import Annotated, Any

import numpy as np
from PIL import Image
from pydantic import BaseModel, Field, FiniteFloat

from mazeprint.config.values import POINTS_PER
from mazeprint.proof.claims import ClaimedPuzzle
from mazeprint.proof.proof import Faults
from mazeprint.proof.scan import lightness_of
from mazeprint.proof.walls import WallProof
from mazeprint.support.bitmaps import shrunk

_LEAST_LIKENESS = 0.6  # A correlation.
_COMPARED_AT = 12, 12  # Patches, each of several cells.
_LEAST_OF_A_PATCH = 0.2  # The share of it that must lie within the maze.
_HALF_A_PEN = 0.4 * POINTS_PER["mm"]
_SAMPLES = Field(min_length=24, max_length=24)  # The report has so many each way.


class _ClaimedPhoto(BaseModel, defer_build=True):
    darkness: Annotated[list[Annotated[list[FiniteFloat], _SAMPLES]], _SAMPLES]


class _Claims(ClaimedPuzzle):
    photo: _ClaimedPhoto | None = None


class PhotoProof(WallProof):
    claims = _Claims
    puzzle: _Claims

    def own_faults(self) -> Faults:
        """Yield a fault if a pen does not fit, or the walls do not look like the photograph."""
        if not self.lets_a_pen_through(_HALF_A_PEN * self.zoom):
            yield "narrow corridor", 'a pen does not fit everywhere. Use a wider "corridor".'
        claimed = np.array(self.puzzle.photo.darkness if self.puzzle.photo else [[0]], dtype=float)
        left, bottom, right, top = self.puzzle.puzzle.box
        corners = [*self.pixel((left, top)), *self.pixel((right, bottom))]
        box = tuple(np.clip(corners, 0, self.size * 2))

        inside = shrunk(self.within, round(self.cell / 3))
        shares, light = _patches(inside, box), _patches(lightness_of(self.colors) * inside, box)
        counted = shares > _LEAST_OF_A_PATCH
        printed = -light[counted] / shares[counted]
        if _correlation(printed, _patches(claimed)[counted]) < _LEAST_LIKENESS:
            yield "lost photo", "its walls do not show the photo. Build again."


def _patches(pixels: np.ndarray, box: Any = None) -> np.ndarray:
    """Average an image, or this box of it, down to a coarse grid of patches."""
    image = Image.fromarray(pixels.astype(np.float32))
    return np.asarray(image.resize(_COMPARED_AT, Image.Resampling.BOX, box))


def _correlation(first: np.ndarray, second: np.ndarray) -> float:
    """Return the correlation of two arrays, or 0 if either is empty or constant."""
    both_vary = first.size and np.ptp(first) and np.ptp(second)
    return float(np.corrcoef(first, second)[0, 1]) if both_vary else 0
