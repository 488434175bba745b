"""The isometric lattice on which terraces stand. Lengths on the page are in corridors."""

import math
from collections.abc import Iterator
from typing import NamedTuple

ACROSS = math.sqrt(3) / 2  # How far a step along either axis goes sideways on the page.
RIGHT = complex(ACROSS, -0.5)  # A step back along the first axis...
LEFT = complex(-ACROSS, -0.5)  # ...and along the second.
WIDTH = 0.8  # Corridors across a walkway, between the middles of its edges.
SIDE = WIDTH / ACROSS  # Corridors along one side of a landing.
LEAST_GAP = 0.56  # Corridors between two landings, along an axis, like the next.
MOST_GAP = 1.05
STEEPEST = 2  # Levels that one stair may climb.
WALL = 2  # Levels from a walkway down to its ground.
_RISE = 0.8  # Of the gap: the height of one level.

# A landing's corners from its middle: front, right, back and left.
CORNERS = 0.5j * SIDE, WIDTH + 0j, -0.5j * SIDE, -WIDTH + 0j
# The step to the neighbour beyond the side that starts at each of those corners.
STEPS = (0, -1), (1, 0), (0, 1), (-1, 0)

Place = tuple[int, int]  # Steps back to the right, and back to the left.


class Lattice(NamedTuple):
    """Puts places on the page. A place that is further back or higher lies further up."""

    gap: float
    origin: complex

    @property
    def pitch(self) -> float:
        """Return the distance between neighbours on one level."""
        return SIDE + self.gap

    @property
    def rise(self) -> float:
        """Return the height of one level."""
        return _RISE * self.gap

    def point(self, place: Place, level: float) -> complex:
        """Return the middle of a landing at this place and level."""
        flat = self.pitch * (place[0] * RIGHT + place[1] * LEFT)
        return self.origin + flat - 1j * self.rise * level


def row_of(place: Place) -> int:
    """Return how far back a place lies."""
    return place[0] + place[1]


def column_of(place: Place) -> int:
    """Return how far to the right a place lies."""
    return place[0] - place[1]


def beside(place: Place) -> list[Place]:
    """Return a place's four neighbours, in the order of `STEPS`."""
    return [(place[0] + right, place[1] + left) for right, left in STEPS]


def around(place: Place, reach: int = 1) -> Iterator[Place]:
    """Yield the square of places within so many steps of this one along both axes."""
    steps = range(-reach, reach + 1)
    return ((place[0] + right, place[1] + left) for right in steps for left in steps)
