"""Proves that a printed road has no branch, and is wide enough all along."""

import numpy as np
from PIL import Image, ImageDraw
from pydantic import Field

from mazeprint.config.values import POINTS_PER
from mazeprint.proof.claims import ClaimedPuzzle, ClaimedRoads, Point
from mazeprint.proof.proof import Faults
from mazeprint.proof.walls import WallProof
from mazeprint.support.bitmaps import grown

_LEAST_OF_A_ROAD = 0.6  # Of its claimed width.
_BESIDE_A_ROAD = 1.5  # Of its claimed width. Any way beyond this is a branch.


class _ClaimedRoad(ClaimedRoads):
    middle: list[Point] = Field(default_factory=list)


class _Claims(ClaimedPuzzle):
    roads: _ClaimedRoad | None = None


class RoadProof(WallProof):
    """Holds the printed road against the middle line and the width in the report."""

    claims = _Claims
    puzzle: _Claims

    def own_faults(self) -> Faults:
        """Yield a fault if a way branches off the printed road, or if the road narrows."""
        roads = self.puzzle.roads
        width = (roads.width_mm if roads else 0) * POINTS_PER["mm"] * self.zoom
        image = Image.new("1", self.size)
        ImageDraw.Draw(image).line(list(map(self.pixel, roads.middle if roads else [])), 1)
        if (self.ways & ~grown(np.asarray(image), round(_BESIDE_A_ROAD * width / 2))).any():
            yield "fork", "a way branches off the road. Build again."
        if not self.lets_a_pen_through(_LEAST_OF_A_ROAD * width / 2):
            yield "narrow road", "it is not its full width everywhere. Build again."
