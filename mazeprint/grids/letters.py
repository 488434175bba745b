"""Lets one way run through a word's letters in turn."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.support.geometry import point_array

Letters = Sequence[BaseGeometry]  # In reading order.


def nearest_letters(points: Sequence[complex], letters: Letters) -> list[int]:
    """For each point, the number of its letter. Empty if there are no letters."""
    if not letters:
        return []
    nearest = shapely.STRtree(letters).nearest(point_array(np.array(points, dtype=complex)))
    return list(map(int, np.asarray(nearest)))


def links_in_turn(parts: Sequence[Sequence[complex]], letters: Letters) -> list[tuple[int, int]]:
    """Which parts of a grid to join: each letter's body to the next one's, and a dot or an accent
    to its own letter. A part is the middles of its cells."""
    if not letters:
        return []
    cells = np.array(
        [np.bincount(nearest_letters(part, letters), minlength=len(letters)) for part in parts]
    )
    body_of = cells.argmax(axis=0).tolist()
    bodies = list(dict.fromkeys(body_of[letter] for letter in np.flatnonzero(cells.any(axis=0))))
    dots = [(n, body_of[cells[n].argmax()]) for n in range(len(parts)) if n not in bodies]
    return [*pairwise(bodies), *dots]
