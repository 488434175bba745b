"""What a difficulty means for a road with no forks: how wide it is, and how tightly it bends."""

import math
from typing import NamedTuple

from mazeprint.puzzles.spec import MazeSpec, Space
from mazeprint.score.metrics import share_of_words
from mazeprint.support.geometry import Box

# In cells, of which the road is 0.7 wide. Each pair runs from beginner to expert.
_ACROSS = 6.8, 13.5  # The side of a square as large as its box.
_RADII = 1.1, 0.55
_WIDEST_BEND = 0.16  # Of the box. In a small one, wider bends would leave only one line to take.
_LEAST_ACROSS, _NARROWEST, _LONGEST = 4.5, 3.2, 2.2  # The last is one side over the other.
_NO_PAGE = Space(_ACROSS[1], _ACROSS[1])


class RoadPlan(NamedTuple):
    width: float
    height: float
    radius: float  # Of the tightest bend.

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)


def road_plan(spec: MazeSpec) -> RoadPlan:
    """The box has the room's proportions. The fewer its cells, the wider the road is printed."""
    space = spec.space or _NO_PAGE
    share = min(1, max(0, share_of_words(spec.difficulty.value)))
    proportions = min(_LONGEST, max(1 / _LONGEST, space.columns / space.rows))
    stretch = math.sqrt(proportions)
    held = min(space.columns / stretch, space.rows * stretch)
    finest = min(held, _ACROSS[1])
    coarsest = min(finest, max(_LEAST_ACROSS, finest * _ACROSS[0] / _ACROSS[1]))
    across = max(_between(coarsest, finest, share), _NARROWEST * max(stretch, 1 / stretch))
    width, height = (math.floor(100 * side) / 100 for side in (across * stretch, across / stretch))
    return RoadPlan(width, height, min(_between(*_RADII, share), _WIDEST_BEND * across))


def _between(first: float, last: float, share: float) -> float:
    return first * math.pow(last / first, share)
