"""The search on one grid: place the gates, pick among candidates, improve one, and start again."""

from collections import Counter
from random import Random

from mazeprint.config.values import Size
from mazeprint.grids.catalogue import grid_for, grid_of_tiles
from mazeprint.grids.grid import Grid
from mazeprint.maze.carvers import CARVERS
from mazeprint.maze.carving import carve
from mazeprint.maze.gates import Gates, choose_openings
from mazeprint.maze.loops import Loops
from mazeprint.puzzles.spec import GridChange, MazeSpec, ScoredMaze
from mazeprint.score.floors import Flaw, Floors, short_cuts
from mazeprint.search.candidate import SWASTIKA, Candidate, Target

# Work is counted in cells scored, and never in seconds, so that a seed always gives the same maze.
_RESCORING_COST = 3  # With several routes, each swap also walks the whole maze once.
_WORK_ON_ATTEMPTS = 5500
_WORK_TO_START = 350
_FEWEST_ATTEMPTS = 2
ATTEMPTS_BELOW_ZERO = 3  # For a target that is reported as 0, however near the maze comes.
_WORK_ON_SWAPS = 2_000_000  # In one attempt, like the next four.
_FEWEST_SWAPS = 150
_MOST_SWAPS = 1200
_WORK_ON_CARVING = 1800
_MOST_CARVINGS = 10
_MORE_FOR_FLOORS = 5  # Times the attempts: a missed target can be borne, a missed floor cannot.
_NEARLY = 0.25  # Of a minimum.
# Attempts all end much alike, so a target that is still far off is given up.
_FAR_OFF = 5  # Points of score.
_ATTEMPTS_TO_TELL = 3
_COST_THAT_TELLS_AT_ONCE = 1500
# Swaps mend a false gate that is a little short, but not several that are shut in.
_BEYOND_REPAIR = 4  # Whole floors missed, over all false gates.
_JAMS_TO_TELL = 4  # Attempts, so that every way to place the gates has had its turn.
_FAILURES_A_JAM = 3

_ENDLESS_CHOICES = 60  # On such a grid, no two seeds will ever give the same maze.
_CUT_OFF = Flaw("a way was cut off")


def grid_of(spec: MazeSpec, size: Size | None) -> Grid:
    """Return the grid for a spec at this size, or that of its tile file if it has one."""
    if spec.source.tiles:
        return grid_of_tiles(spec.source.tiles)
    assert size
    return grid_for(spec.shape, spec.grid, size, spec.grid_needs)


def attempts_for(spec: MazeSpec, grid: Grid) -> int:
    """Return how many fresh starts on this grid take a few seconds."""
    return max(_FEWEST_ATTEMPTS, _WORK_ON_ATTEMPTS // (_swap_cost(spec, grid) + _WORK_TO_START))


def _swap_cost(spec: MazeSpec, grid: Grid) -> int:
    """Return the work of scoring one swap on this grid, counted in cells."""
    return len(grid.centres) * (_RESCORING_COST if spec.loops or spec.connect_all else 1)


class Search:
    """The search for one maze. Which gates are true is drawn once: to draw again after a failure
    would favour the pairs that are easy to build, and a reader could learn which those are."""

    def __init__(self, spec: MazeSpec) -> None:
        self.spec, self.rng = spec, Random(spec.seed)
        entrances, exits = spec.gate_counts
        self._true_pair = self.rng.randrange(entrances), self.rng.randrange(exits)
        false_entrances = 0 if spec.connect_all else entrances - 1
        is_blocked = spec.grid_type.is_blocked
        self._floors = Floors(
            false_entrances,
            is_blocked,
            spec.minimums,
            spec.allows_short_cuts,
            spec.more_to_get_wrong,
        )
        self._rejected: Counter[Flaw] = Counter()
        self._discarded = 0
        self._failures = 0

    def run(self, grid: Grid, target: Target, attempts: int) -> Candidate | None:
        """Return a candidate that meets the target, or else the nearest, which may be too easy."""
        best, cost = None, _swap_cost(self.spec, grid)
        swaps = max(_FEWEST_SWAPS, min(_MOST_SWAPS, _WORK_ON_SWAPS // cost))
        is_one_pair = sum(self.spec.gate_counts) == 2
        if is_one_pair:
            self._failures = 0  # On a new grid, a single pair starts far apart again.
        for attempt in range(1, attempts * _MORE_FOR_FLOORS + 1):
            if attempt > attempts and not self._is_worth_more(best):
                break
            if is_one_pair and best and not best.shortfalls and not self.spec.difficulty.is_number:
                self._failures -= 1  # A level is not worth nearer gates.
            candidate = self._new_candidate(grid, target)
            self._failures += 1
            if candidate and is_jammed(candidate):
                self._failures += _FAILURES_A_JAM - 1
                best = nearest([best, candidate] if best else [candidate], target)
                if attempt >= _JAMS_TO_TELL and is_jammed(best):
                    break
            elif candidate:
                if candidate.improve(target, swaps, self.rng):
                    self._rejected[SWASTIKA] += 1
                best = nearest([best, candidate] if best else [candidate], target)
                can_tell = attempt >= _ATTEMPTS_TO_TELL or cost > _COST_THAT_TELLS_AT_ONCE
                hopeless = can_tell and target.miss(best.metrics) > _FAR_OFF
                if not best.shortfalls and (hopeless or best.penalty(target) == 0):
                    break
        return best

    def _is_worth_more(self, best: Candidate | None) -> bool:
        """Whether to go on past the usual attempts, because a floor is still missed. A user's
        minimum is only worth it if it is nearly met, and no other size can be tried."""
        if not self.spec.minimums:
            return best is None or bool(best.shortfalls)
        return bool(best and self.spec.has_size and 0 < sum(best.shortfalls.values()) < _NEARLY)

    def result(self, chosen: Candidate, target: float | None = None) -> ScoredMaze:
        """Return the chosen candidate as a finished maze, with counts of what was rejected."""
        rejected = {flaw.text: count for flaw, count in self._rejected.items()}
        could_repeat = chosen.forest.grid.choices < _ENDLESS_CHOICES
        maze, metrics, is_short_cut = chosen.finished(), chosen.metrics, short_cuts(chosen.metrics)
        return ScoredMaze(
            maze, metrics, target, rejected, self._discarded, could_repeat, bool(is_short_cut)
        )

    def _new_candidate(self, grid: Grid, target: Target) -> Candidate | None:
        """Place the gates afresh, carve a few mazes, and return the most promising, if any."""
        spec, rng = self.spec, self.rng
        if isinstance(spec.maker, GridChange):
            if (changed := spec.maker.changed(grid, spec, rng)) is None:
                return None
            grid = changed
        openings = choose_openings(
            grid,
            spec.entrances,
            spec.exits,
            rng,
            failures=self._failures,
            at_sides=spec.gates_at_sides,
            far_apart=spec.gates_far_apart,
        )
        gates = Gates(*openings, *self._true_pair, spec.connect_all)
        enough = min(_MOST_CARVINGS, 1 + _WORK_ON_CARVING // len(grid.centres))
        candidates: list[Candidate] = []
        for _ in range(_MOST_CARVINGS):
            forest = carve(grid, gates, CARVERS[spec.algorithm], rng)
            if forest:
                candidates.append(Candidate(forest, self._floors, Loops(spec.loops, grid, rng)))
            flaws = list(candidates[-1].shortfalls) if forest else [_CUT_OFF]
            if flaws:
                self._rejected.update(flaws)
                self._discarded += 1
            # A false gate that is shut in is slow to repair, and quick to carve again.
            if len(candidates) >= enough and not all(map(_has_weak_gate, candidates)):
                break
            if len(candidates) > 1 and all(map(is_jammed, candidates)):
                break
        return min(candidates, key=lambda c: (_has_weak_gate(c), c.penalty(target)), default=None)


def nearest(candidates: list[Candidate], target: Target) -> Candidate:
    """Return the candidate nearest the target, of those that meet the floors if any does."""
    return min(candidates, key=lambda c: (is_unfit(c), bool(c.shortfalls), c.penalty(target)))


def is_unfit(candidate: Candidate) -> bool:
    """Whether a candidate misses a floor that never gives way."""
    return not all(flaw.is_short_cut for flaw in candidate.shortfalls)


def is_jammed(candidate: Candidate) -> bool:
    """Whether a candidate's false gates leave each other too little space for any repair."""
    missing = (share for flaw, share in candidate.shortfalls.items() if flaw.of_false_gate)
    return sum(missing) > _BEYOND_REPAIR


def _has_weak_gate(candidate: Candidate) -> bool:
    """Whether a candidate misses a floor on one of its false gates."""
    return any(flaw.of_false_gate for flaw in candidate.shortfalls)
