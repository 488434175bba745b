"""Puts one entrance and one exit far apart through the shape, so that all of it counts."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from mazeprint.grids.grid import Opening
from mazeprint.maze.gate_sites import Rim, spans_of

# Shares of the shape's longest distance.
_FAR, _FAR_ENOUGH, _NEAREST = 0.8, 0.69, 0.2
_NEARER_A_FAILURE = 0.1
_LEEWAY = 0.9  # Of the best that a shape allows: insisting on the best would leave no variety.

# A failure may be no more than a missed score, so the first few cost little distance.
_FAILURES_TO_EASE, _FAILURES_TO_CLOSE_IN, _FAILURES_TO_STICK_OUT = 2, 6, 30
_FAILURES_TO_LEAVE_LETTERS = 9
_FAR_IN_A_LETTER = 0.1  # Of the longest distance: a gate may be so much short of the word's end.

_WORK_ON_POLES, _FEWEST_POLES, _MOST_POLES = 20_000, 3, 12  # The first is in cells.
_SLENDER, _CUT_OFF = 0.3, 0.22  # An opening's bulk near a tip, and where it takes the point off.
_BESIDE = 0.2  # Of the shape's longer side.
_WELL_AHEAD = 0.3  # Of the shape's height or width: an exit so far on reads as the end.


class _Sites(NamedTuple):
    """Openings to choose from."""

    usable: np.ndarray
    reach: np.ndarray  # For each opening, a distance at which a usable one is known to lie.


def far_pair(
    rim: Rim, at_sides: bool, rng: Random, failures: int
) -> tuple[Opening, Opening] | None:
    """The entrance and the exit, in reading order. None if no two openings suit."""
    if failures < _FAILURES_TO_LEAVE_LETTERS and (pair := _word_pair(rim, at_sides, rng, failures)):
        return pair
    sites = _sites(rim, at_sides, failures >= _FAILURES_TO_STICK_OUT)
    least, most = _wanted(failures, sites.reach.max())
    first = _any_of(sites.usable & (sites.reach >= least), rng)
    opening = rim.grid.openings[first]
    partners = sites.usable & rim.clear_of(opening)
    if not partners.any():
        return None
    if failures < _FAILURES_TO_CLOSE_IN:  # Two may be far apart by the way, yet side by side.
        side = rim.grid.box.longer_side
        partners = _preferring(partners, np.abs(rim.points - rim.points[first]) > _BESIDE * side)
    partners = _within(spans_of(rim.grid).shares(opening.cell), partners, least, most)
    progress = rim.progress(at_sides)
    second = _any_of(_preferring(partners, np.abs(progress - progress[first]) > _WELL_AHEAD), rng)
    # Of two that are level, the one nearer the other start of reading is the entrance.
    entrance, exit = sorted(
        (first, second), key=lambda n: (round(progress[n], 3), rim.progress(not at_sides)[n])
    )
    return rim.grid.openings[entrance], rim.grid.openings[exit]


def far_from(
    rim: Rim, placed: Opening, at_sides: bool, rng: Random, failures: int
) -> Opening | None:
    """The partner of a gate that has its place. None if no opening suits."""
    partners = rim.clear_of(placed)
    if not partners.any():
        return None
    if failures < _FAILURES_TO_STICK_OUT:
        partners = _preferring(partners, rim.has_arrow_space(at_sides))
    partners = _preferring(partners, rim.bulk > _SLENDER)
    shares = spans_of(rim.grid).shares(placed.cell)
    # From a side or the center, nothing is as far as the longest distance.
    shares = shares / shares[partners].max()
    partners = _within(shares, partners, *_wanted(failures, 1))
    return rim.grid.openings[_any_of(_preferring(partners, ~rim.at_tip), rng)]


def _word_pair(
    rim: Rim, at_sides: bool, rng: Random, failures: int
) -> tuple[Opening, Opening] | None:
    """In a word's first letter and its last. None for any other shape, or for a single letter."""
    grid = rim.grid
    if not grid.letters or (last := max(grid.letters)) == (first := min(grid.letters)):
        return None
    letters = np.array([grid.letters[opening.cell] for opening in grid.openings])
    gates: list[Opening] = []
    for letter, other in (first, last), (last, first):
        sites = letters == letter
        if gates:
            sites &= rim.clear_of(gates[0])
        if not sites.any():
            return None
        sites = _preferring(sites, rim.has_arrow_space(at_sides))
        sites = _preferring(sites, rim.bulk > _CUT_OFF)
        if failures < _FAILURES_TO_EASE:
            shares = spans_of(grid).shares(grid.letters.index(other))
            sites &= shares >= shares[sites].max() - _FAR_IN_A_LETTER
        gates.append(grid.openings[_any_of(sites, rng)])
    return gates[0], gates[1]


def _wanted(failures: int, best: float) -> tuple[float, float]:
    """The least and the most distance. A thin shape has no room for a detour between far gates."""
    if failures < _FAILURES_TO_EASE:
        return min(_FAR, best, max(_FAR_ENOUGH, _LEEWAY * best)), np.inf
    if failures < _FAILURES_TO_CLOSE_IN:
        return min(_FAR_ENOUGH, best), _FAR
    least = min(_FAR_ENOUGH, best) - _NEARER_A_FAILURE * (1 + failures - _FAILURES_TO_CLOSE_IN)
    if least < _NEAREST:
        return 0, np.inf
    return least, least + _NEARER_A_FAILURE


@lru_cache(maxsize=48)
def _sites(rim: Rim, at_sides: bool, may_stick_out: bool) -> _Sites:
    """Openings well away from tips and limbs if those lie far enough apart, or else near them."""
    usable = np.ones(len(rim.points), dtype=bool)
    if not may_stick_out:
        usable = _narrowed(rim, usable, rim.has_arrow_space(at_sides))
    whole = _narrowed(rim, usable, rim.bulk > _CUT_OFF)
    stout = _narrowed(rim, whole, rim.bulk > _SLENDER)
    neat = _with_reach(rim, _narrowed(rim, stout, ~rim.at_tip))
    if _LEEWAY * neat.reach.max() >= _FAR_ENOUGH:
        return neat
    sites = _with_reach(rim, stout)
    return sites if sites.reach.max() >= _FAR_ENOUGH else _with_reach(rim, whole)


def _with_reach(rim: Rim, usable: np.ndarray) -> _Sites:
    """Measures from a few poles only, each the usable opening farthest from those before it."""
    grid, spans = rim.grid, spans_of(rim.grid)
    reach, nearest = np.zeros(len(usable)), np.full(len(usable), np.inf)
    apart = spans.shares(0)
    for _ in range(min(_MOST_POLES, max(_FEWEST_POLES, _WORK_ON_POLES // len(grid.centres)))):
        pole = int(np.argmax(np.where(usable, apart, -1)))
        shares = spans.shares(grid.openings[pole].cell)
        reach = np.maximum(reach, shares)
        apart = nearest = np.minimum(nearest, shares)
    return _Sites(usable, reach * usable)


def _narrowed(rim: Rim, usable: np.ndarray, better: np.ndarray) -> np.ndarray:
    """The better ones, if two gates fit among them."""
    both = usable & better
    has_pair = any((both & rim.clear_of(rim.grid.openings[n])).any() for n in np.flatnonzero(both))
    return both if has_pair else usable


def _within(shares: np.ndarray, among: np.ndarray, least: float, most: float) -> np.ndarray:
    """Those in this range; failing that, beyond it; failing that, the farthest."""
    return _preferring(among & (shares >= min(least, shares[among].max())), shares <= most)


def _preferring(among: np.ndarray, better: np.ndarray) -> np.ndarray:
    return among & better if (among & better).any() else among


def _any_of(among: np.ndarray, rng: Random) -> int:
    return int(rng.choice(np.flatnonzero(among).tolist()))
