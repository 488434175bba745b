"""Puts one entrance and one exit far apart through the shape, so that all of it counts."""

from functools import lru_cache
from random import Random

import numpy as np

from mazeprint.grids.grid import Opening
from mazeprint.maze.gate_sites import GateSites
from mazeprint.support.bitmaps import Mask

_FAR = 0.8  # A share of the shape's longest distance, like the next four.
_FAR_ENOUGH = 0.69
_NEAREST = 0.2
_NEARER_A_FAILURE = 0.1
_FAR_IN_A_LETTER = 0.1  # A gate may be so much short of the word's end.
_LEEWAY = 0.9  # Of the best that a shape allows: insisting on the best would leave no variety.
_BESIDE = 0.2  # Of the shape's longer side.
_WELL_AHEAD = 0.3  # Of the shape's height or width: an exit so far on reads as the end.
_SLENDER = 0.3  # An opening's `filled_share` near a tip...
_CUT_OFF = 0.22  # ...and where it takes the point off.

# A failure may be no more than a missed score, so the first few cost little distance.
_FAILURES_TO_EASE = 2
_FAILURES_TO_CLOSE_IN = 6
_FAILURES_TO_SKIP_WORD = 9
_FAILURES_TO_STICK_OUT = 30

_WORK_ON_SAMPLES = 20_000  # Cells.
_FEWEST_SAMPLES = 3
_MOST_SAMPLES = 12


def far_pair(
    sites: GateSites, at_sides: bool, rng: Random, failures: int
) -> tuple[Opening, Opening] | None:
    """Return an entrance and an exit far apart, in reading order, or None if no two suit."""
    if failures < _FAILURES_TO_SKIP_WORD and (pair := _word_pair(sites, at_sides, rng, failures)):
        return pair
    usable, reach = _best_openings(sites, at_sides, failures >= _FAILURES_TO_STICK_OUT)
    least, most = _wanted_distance(failures, reach.max())
    first = _random_index_in(usable & (reach >= least), rng)
    opening = sites.grid.openings[first]
    partners = usable & sites.far_enough_from(opening)
    if not partners.any():
        return None
    if failures < _FAILURES_TO_CLOSE_IN:  # Two may be far apart by the way, yet side by side.
        apart = np.abs(sites.points - sites.points[first])
        partners = _narrowed_if_any(partners, apart > _BESIDE * sites.grid.box.longer_side)
    partners = _within(sites.distances.shares(opening.cell), partners, least, most)
    progress = sites.progress(at_sides)
    well_ahead = np.abs(progress - progress[first]) > _WELL_AHEAD
    second = _random_index_in(_narrowed_if_any(partners, well_ahead), rng)
    # Of two that are level, the one nearer the other start of reading is the entrance.
    entrance, exit = sorted(
        (first, second), key=lambda n: (round(progress[n], 3), sites.progress(not at_sides)[n])
    )
    return sites.grid.openings[entrance], sites.grid.openings[exit]


def far_from(
    sites: GateSites, placed: Opening, at_sides: bool, rng: Random, failures: int
) -> Opening | None:
    """Return an opening far from a gate that is already placed, or None if none suits."""
    partners = sites.far_enough_from(placed)
    if not partners.any():
        return None
    if failures < _FAILURES_TO_STICK_OUT:
        partners = _narrowed_if_any(partners, sites.has_arrow_space(at_sides))
    partners = _narrowed_if_any(partners, sites.filled_share > _SLENDER)
    shares = sites.distances.shares(placed.cell)
    # From a side or the center, nothing is as far as the longest distance.
    shares = shares / shares[partners].max()
    partners = _within(shares, partners, *_wanted_distance(failures, 1))
    return sites.grid.openings[_random_index_in(_narrowed_if_any(partners, ~sites.at_tip), rng)]


def _word_pair(
    sites: GateSites, at_sides: bool, rng: Random, failures: int
) -> tuple[Opening, Opening] | None:
    """Return an entrance in a word's first letter and an exit in its last, or else None."""
    grid = sites.grid
    if not grid.letters or (last := max(grid.letters)) == (first := min(grid.letters)):
        return None
    letters = np.array([grid.letters[opening.cell] for opening in grid.openings])
    gates: list[Opening] = []
    for letter, other in (first, last), (last, first):
        choice = letters == letter
        if gates:
            choice &= sites.far_enough_from(gates[0])
        if not choice.any():
            return None
        choice = _narrowed_if_any(choice, sites.has_arrow_space(at_sides))
        choice = _narrowed_if_any(choice, sites.filled_share > _CUT_OFF)
        if failures < _FAILURES_TO_EASE:
            shares = sites.distances.shares(grid.letters.index(other))
            choice &= shares >= shares[choice].max() - _FAR_IN_A_LETTER
        gates.append(grid.openings[_random_index_in(choice, rng)])
    return gates[0], gates[1]


def _wanted_distance(failures: int, best: float) -> tuple[float, float]:
    """Return the least and most distance between the gates, which shrink with each failure: a thin
    shape has no space for a detour between far gates."""
    if failures < _FAILURES_TO_EASE:
        return min(_FAR, best, max(_FAR_ENOUGH, _LEEWAY * best)), np.inf
    if failures < _FAILURES_TO_CLOSE_IN:
        return min(_FAR_ENOUGH, best), _FAR
    least = min(_FAR_ENOUGH, best) - _NEARER_A_FAILURE * (1 + failures - _FAILURES_TO_CLOSE_IN)
    if least < _NEAREST:
        return 0, np.inf
    return least, least + _NEARER_A_FAILURE


@lru_cache(maxsize=48)
def _best_openings(sites: GateSites, at_sides: bool, sticks_out: bool) -> tuple[Mask, np.ndarray]:
    """Return a mask of the openings away from tips and limbs, or of more if those lie too close
    together, and their `_reach`."""
    usable = np.ones(len(sites.points), dtype=bool)
    if not sticks_out:
        usable = _narrowed(sites, usable, sites.has_arrow_space(at_sides))
    whole = _narrowed(sites, usable, sites.filled_share > _CUT_OFF)
    stout = _narrowed(sites, whole, sites.filled_share > _SLENDER)
    neat = _narrowed(sites, stout, ~sites.at_tip)
    if _LEEWAY * (reach := _reach(sites, neat)).max() >= _FAR_ENOUGH:
        return neat, reach
    reach = _reach(sites, stout)
    return (stout, reach) if reach.max() >= _FAR_ENOUGH else (whole, _reach(sites, whole))


def _reach(sites: GateSites, usable: Mask) -> np.ndarray:
    """Return how far from each usable opening another is known to lie, and 0 for the rest. It
    measures from a few samples only, each the usable opening farthest from those before it."""
    grid, distances = sites.grid, sites.distances
    reach, nearest = np.zeros(len(usable)), np.full(len(usable), np.inf)
    apart = distances.shares(0)
    for _ in range(min(_MOST_SAMPLES, max(_FEWEST_SAMPLES, _WORK_ON_SAMPLES // len(grid.centres)))):
        sample = int(np.argmax(np.where(usable, apart, -1)))
        shares = distances.shares(grid.openings[sample].cell)
        reach = np.maximum(reach, shares)
        apart = nearest = np.minimum(nearest, shares)
    return np.asarray(reach * usable)


def _narrowed(sites: GateSites, usable: Mask, better: Mask) -> Mask:
    """Return the mask `usable & better` if two gates fit among those, or else `usable`."""
    both, openings = usable & better, sites.grid.openings
    has_pair = any((both & sites.far_enough_from(openings[n])).any() for n in np.flatnonzero(both))
    return both if has_pair else usable


def _within(shares: np.ndarray, among: Mask, least: float, most: float) -> Mask:
    """Return a mask of those at a distance in range; else beyond it; else the farthest."""
    return _narrowed_if_any(among & (shares >= min(least, shares[among].max())), shares <= most)


def _narrowed_if_any(among: Mask, better: Mask) -> Mask:
    return among & better if (among & better).any() else among


def _random_index_in(among: Mask, rng: Random) -> int:
    return int(rng.choice(np.flatnonzero(among).tolist()))
