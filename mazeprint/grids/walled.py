"""A grid in which every cell is open, and lines stand between the cells."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from mazeprint.grids.grid import Grid
from mazeprint.support.geometry import Ints, Points


@dataclass(frozen=True, eq=False, kw_only=True)
class WalledGrid(Grid):
    ends: Points  # Of each straight segment of wall.
    sides: Ints  # The cells on either side of it; only the second can be OUTSIDE.
    in_door: NDArray[np.bool_]  # Whether it goes when these two cells are joined.
    doors: dict[tuple[int, int], complex]  # A door's middle, if not halfway between the centres.
    ink: BaseGeometry  # The parts too thin for a corridor.

    def possible_walls(self) -> Points:
        return self.ends

    def standing_walls(self, passages: Ints) -> NDArray[np.bool_]:
        walls, opened = self._pair_numbers(self.sides), np.sort(self._pair_numbers(passages))
        nearest = opened[np.minimum(np.searchsorted(opened, walls), len(opened) - 1)]
        return np.asarray(~self.in_door | (nearest != walls))

    def _pair_numbers(self, pairs: Ints) -> Ints:
        """One number for each pair of cells, the same in either order."""
        return np.asarray(np.minimum(*pairs.T) * len(self.centres) + np.maximum(*pairs.T))
