"""Whether two mazes are one, mirrored or turned. Gates do not count: a reader knows the walls."""

from collections import Counter
from typing import NamedTuple, Self

import numpy as np
import shapely

from mazeprint.support.geometry import Ints, Points, point_array

_SAME_PLACE = 0.25  # Cells. Those that an outline cuts are not quite alike on its two sides.


class Pattern(NamedTuple):
    """A maze's passages."""

    sort: tuple[object, ...]  # Quick to compare, and equal for all mazes that can be alike.
    middles: Points  # Around their own centre.

    @classmethod
    def of(cls, cells: Points, passages: Ints) -> Self:
        degrees = np.bincount(passages.ravel(), minlength=len(cells))
        joins = Counter(map(tuple, np.sort(degrees[passages]).tolist()))
        middles = cells[passages].mean(axis=1)
        return cls(tuple(sorted(joins.items())), middles - middles.mean())

    def is_like(self, other: Self) -> bool:
        if self.sort != other.sort:
            return False
        reaches = np.abs(other.middles)
        if np.abs(np.sort(np.abs(self.middles)) - np.sort(reaches)).max() > _SAME_PLACE:
            return False
        farthest = np.abs(self.middles).argmax()
        # Any turn that fits takes the farthest passage to one that is as far out.
        targets = other.middles[np.abs(reaches - abs(self.middles[farthest])) <= _SAME_PLACE]
        places = shapely.STRtree(point_array(other.middles))
        for own in self.middles, self.middles.conj():
            for angle in np.angle(targets) - np.angle(own[farthest]):
                turned = point_array(own * np.exp(1j * angle))
                matched, _ = places.query(turned, "dwithin", _SAME_PLACE)
                if len(set(matched.tolist())) == len(own):
                    return True
        return False
