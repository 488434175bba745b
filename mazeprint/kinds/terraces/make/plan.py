"""A site seen from straight above, as the square grid on which the usual search carves."""

import numpy as np
import shapely

from mazeprint.grids.grid import OUTSIDE, Opening, WalledGrid
from mazeprint.kinds.terraces.lattice import around, beside
from mazeprint.kinds.terraces.make.site import Site
from mazeprint.support.geometry import Box, pair_array


def grid_of(site: Site) -> WalledGrid:
    """Return a grid with a cell for each landing, in the same order, and with the site's gates."""
    numbers = {place: number for number, place in enumerate(site.levels)}
    ends, sides = [], []
    for place, number in numbers.items():
        for other in beside(place):
            if other not in numbers or number < numbers[other]:
                here, step = complex(*place), complex(*other) - complex(*place)
                ends.append([here + step * (1 + 1j) / 2, here + step * (1 - 1j) / 2])
                sides.append((number, numbers.get(other, OUTSIDE)))
    within = {*numbers, *site.courts}
    start, finish = (Opening(numbers[gate.place]) for gate in (site.start, site.finish))
    return WalledGrid(
        centres=[complex(*place) for place in numbers],
        neighbours=[tuple(numbers[q] for q in beside(p) if site.can_join(p, q)) for p in numbers],
        openings=[start, finish],
        entrances=(start,),
        exits=(finish,),
        boundary_cells=frozenset(n for p, n in numbers.items() if not within.issuperset(around(p))),
        silhouette=Box.bounding(np.array(ends)).polygon(),
        ends=np.array(ends),
        sides=pair_array(sides),
        in_door=np.ones(len(sides), dtype=bool),
        doors={},
        ink=shapely.Polygon(),
    )
