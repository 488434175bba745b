"""Lays the skin's finds in the chambers of dead ends."""

import numpy as np

from mazeprint.drawing.items import Drawing, Item
from mazeprint.drawing.pictures import picture_in
from mazeprint.drawing.skins.paths.brush import Floats
from mazeprint.drawing.skins.paths.site import Site
from mazeprint.support.geometry import Box, Points

_SIDE = 1.3  # Of a chamber's radius.
_LEAST_SIDE = 12  # Points.
_MOST_KINDS = 4  # Each takes time to read.
_MOST_FINDS = 12
_MOST_POINTS = 12_000  # In all their outlines, which weigh on the file.


def draw_finds(site: Site, radii: Floats, share: float = 1) -> tuple[list[Item], Points]:
    """Draw finds in up to this share of the chambers, and return them with where they lie."""
    place = site.brush.place
    names = place.lots.sample(place.finds, min(_MOST_KINDS, len(place.finds)))
    fits = (radii > site.half) & (radii * _SIDE * place.frame.scale >= _LEAST_SIDE)
    chosen = site.dice.permutation(np.flatnonzero(fits))
    chosen = chosen[: min(_MOST_FINDS, int(np.ceil(share * len(chosen)))) if names else 0]
    items: list[Item] = []
    taken = []
    for turn, index in enumerate(chosen.tolist()):
        if (
            sum(len(item.lines.points) for item in items if isinstance(item, Drawing))
            > _MOST_POINTS
        ):
            break
        hub, side = complex(site.ends.hubs[index]), float(radii[index]) * _SIDE
        box = place.frame.box(Box.around(hub, side, side))
        items += picture_in(box, names[turn % len(names)], place.look)
        taken.append(hub)
    return items, np.array(taken, dtype=complex)
