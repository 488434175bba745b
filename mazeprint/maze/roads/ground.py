"""The area that a maze's roads lie on."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.maze.roads.network import Network, directions
from mazeprint.support.geometry import Lines, Points, line_array

# In cells.
_VERGE = 0.1  # The ground reaches this far past a road, even beyond the silhouette.
_CORNER_CUTS = 0.25, 0.1, 0.04  # One after another, they turn a corner into a curve.
_HAIR, _ERROR = 0.01, 0.002
_MOST_OF_A_SIDE = 0.25


def ground_of(silhouette: Lines, network: Network, curves: Points, width: float) -> Lines:
    """The silhouette, with soft corners, and swollen wherever a road runs too near its rim."""
    area, reach = Lines.of(map(_softened, silhouette)).area(), width / 2 + _VERGE
    rim, halves = area.boundary, line_array(curves)
    shapely.prepare(rim)
    near = halves[shapely.dwithin(rim, halves, reach - _HAIR)]
    swellings = shapely.union_all(shapely.buffer(near, reach))
    ground = area.union(swellings.difference(_past_the_mouths(network, reach + _HAIR)))
    return Lines.of_area(ground.simplify(_ERROR))


def _past_the_mouths(network: Network, reach: float) -> BaseGeometry:
    ways_out = np.stack([network.mouths, network.mouths + network.outward * reach], axis=1)
    return shapely.union_all(shapely.buffer(line_array(ways_out), reach, cap_style="flat"))


def _softened(ring: Points) -> Points:
    corners = ring[1:-1]  # A ring starts and ends in mid-edge.
    for most in _CORNER_CUTS:
        sides = np.roll(corners, -1) - corners
        cuts = directions(sides) * np.minimum(most, _MOST_OF_A_SIDE * np.abs(sides))
        corners = np.stack([corners + cuts, corners + sides - cuts], axis=1).ravel()
    return corners
