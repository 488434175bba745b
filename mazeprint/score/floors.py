"""What is too easy at any level. docs/difficulty.md has the table."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from mazeprint.score.metrics import Metrics

# The floors, in full.
_WASTE_IN_SMALL = 0.15  # Effort beyond tracing the solution, as a share of that.
_WASTE_IN_LARGE = 0.3
_LARGE_CELLS = 300
_MISDIRECTION = 0.15
_FEWEST_DECISIONS = 2
_DECISIONS_A_SIDE = 0.35  # For each cell of a side, if the maze were square.
_DETOUR = 0.4  # Beyond the route with no walls.
_OUTSIDE_LARGEST_BRANCH = 0.65  # A share of all cells.
_DECOY_SHARE = 0.4
_DECOY_REACH = 0.6

# The floors against short cuts, which hold at any size.
_COVERED_SHARE = 1 / 5  # Of the cells that the entrance reaches...
_COVERED_SIDES = 6  # ...or so many times the root of their number, if that is less.
_MOST_ALONG_THE_RIM = 1 / 4  # Of the solution, in one stretch.
_NEARLY = 1.5  # A factor on either floor.

# A small or crowded maze cannot have all that. Between ample and trivial, the floors sink to 0.
_AMPLE_CELLS = 60
_TRIVIAL_CELLS = 12
_TRIVIAL_TILES = 26  # Ways among blocks have about half as many junctions.
_AMPLE_REGION = 30  # Cells for each tree of passages.
_TRIVIAL_REGION = 6


class Flaw(NamedTuple):
    """A reason to reject a maze. `text` is what the summary and the report call it."""

    text: str
    of_false_gate: bool = False
    is_short_cut: bool = False  # Its floor gives way where what the user wrote leaves no choice.


_LITTLE_WASTE = Flaw("too little to get wrong")
_NO_MISDIRECTION = Flaw("heading for the goal solves it")
_FEW_DECISIONS = Flaw("too few decisions")
_TOO_DIRECT = Flaw("solution too direct")
_ONE_GUESS = Flaw("one guess decides all")
_TELLING_LINES = Flaw("the bold lines show the way")
_FEW_CROSSINGS = Flaw("the solution passes too few crossings")
_COVERS_LITTLE = Flaw("the solution covers too little", is_short_cut=True)
_ALONG_THE_RIM = Flaw("the solution runs along the rim", is_short_cut=True)
_SMALL_REGION = Flaw("a false gate's region is too small", of_false_gate=True)
_SHORT_REGION = Flaw("a false gate fails too soon", of_false_gate=True)


@dataclass(frozen=True)
class Floors:
    """The minimums that one maze must meet: those of every maze, and the user's own."""

    false_entrances: int
    is_blocked: bool
    require: Mapping[str, float] = field(default_factory=dict)
    allows_short_cuts: bool = False
    more_to_get_wrong: float = 1  # A factor on the floors for waste and misdirection.

    def shortfalls(self, metrics: Metrics) -> dict[Flaw, float]:
        """Return each reason to reject the maze, with the share of its floor that is missing."""
        strictness = self._strictness(metrics)
        waste = _WASTE_IN_SMALL if metrics.cells < _LARGE_CELLS else _WASTE_IN_LARGE
        decisions = max(_FEWEST_DECISIONS, _DECISIONS_A_SIDE * math.sqrt(metrics.cells))
        if strictness < 1:
            decisions = round(decisions * strictness)
        astray = strictness * self.more_to_get_wrong
        checks = [
            (_LITTLE_WASTE, metrics.effort_ratio - 1, waste * astray),
            (_NO_MISDIRECTION, metrics.misdirection, _MISDIRECTION * astray),
            (_FEW_DECISIONS, metrics.decisions + self.false_entrances, decisions),
            (_TOO_DIRECT, metrics.detour - 1, _DETOUR * strictness),
            (_ONE_GUESS, 1 - metrics.largest_branch, _OUTSIDE_LARGEST_BRANCH * strictness),
            (_TELLING_LINES, metrics.false_gaps, 1),
            (_FEW_CROSSINGS, metrics.crossings_passed, 1),
        ]
        for share, reach in metrics.regions:
            checks.append((_SMALL_REGION, share, _DECOY_SHARE * strictness))
            checks.append((_SHORT_REGION, reach, _DECOY_REACH * strictness))
        for name, least in self.require.items():
            flaw = Flaw(f"{name} below the required {least:g}")
            checks.append((flaw, getattr(metrics, name), least))
        missing: dict[Flaw, float] = {}
        for flaw, value, floor in checks:
            if value < floor - 1e-9 and floor > 0:
                missing[flaw] = missing.get(flaw, 0) + (floor - value) / floor
        return missing if self.allows_short_cuts else missing | short_cuts(metrics)

    def _strictness(self, metrics: Metrics) -> float:
        """Return the share of each floor that a maze of this size must meet."""
        trivial = _TRIVIAL_TILES if self.is_blocked else _TRIVIAL_CELLS
        region = metrics.cells / (1 + len(metrics.regions))
        strictness = min(
            (metrics.cells - trivial) / (_AMPLE_CELLS - trivial),
            (region - _TRIVIAL_REGION) / (_AMPLE_REGION - _TRIVIAL_REGION),
        )
        return min(1.0, max(0.0, strictness))


def short_cuts(metrics: Metrics) -> dict[Flaw, float]:
    """Return each way in which the solution is a short cut, with the share that it misses by."""
    missing = {}
    if (covered := metrics.solution_length / max(1, least_solution(metrics.reached))) < 1 - 1e-9:
        missing[_COVERS_LITTLE] = 1 - covered
    if metrics.rim_stretch > _MOST_ALONG_THE_RIM:
        missing[_ALONG_THE_RIM] = metrics.rim_stretch - _MOST_ALONG_THE_RIM
    return missing


def is_nearly_a_short_cut(metrics: Metrics) -> bool:
    """Whether a maze is so near the floors against short cuts that they may have held it back."""
    is_short = metrics.solution_length < _NEARLY * least_solution(metrics.reached)
    return is_short or _NEARLY * metrics.rim_stretch > _MOST_ALONG_THE_RIM


def least_solution(cells: float) -> float:
    """Return how many cells the solution must cover, of so many that its entrance reaches."""
    return min(_COVERED_SHARE * cells, _COVERED_SIDES * math.sqrt(cells))
