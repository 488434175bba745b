"""The search on one grid: place the gates, pick among candidates, climb, and start again."""

from collections import Counter
from random import Random

from mazeprint.config.values import Size
from mazeprint.grids.catalogue import grid_for, grid_of_file
from mazeprint.grids.grid import Grid
from mazeprint.maze.carvers import CARVERS
from mazeprint.maze.carving import carve
from mazeprint.maze.gates import Gates, choose_openings
from mazeprint.maze.loops import Loops
from mazeprint.puzzles.order import Kind
from mazeprint.score.floors import Flaw, Floors
from mazeprint.search.candidate import SWASTIKA, Candidate, Target

_STEPS = 1200
_LARGE, _FAR = 1500, 5  # Cells, and points of score.
_CUT_OFF = Flaw("a way was cut off")


def grid_of(kind: Kind, size: Size | None) -> Grid:
    if kind.shape.kind == "tiles":
        return grid_of_file(kind.shape.value)
    assert size
    return grid_for(kind.shape, kind.grid, size, kind.needs)


def gate_counts(kind: Kind) -> tuple[int, int]:
    if kind.shape.kind == "tiles":
        grid = grid_of(kind, None)
        return len(grid.entrances), len(grid.exits)
    return len(kind.entrances), len(kind.exits)


def attempts_for(kind: Kind, grid: Grid) -> int:
    """As many fresh starts as take a few seconds."""
    return max(2, 5500 // (_step_cost(kind, grid) + 350))


def _step_cost(kind: Kind, grid: Grid) -> int:
    """In cells. Where there is more than one route, each step scores the whole maze again."""
    return len(grid.centres) * (8 if kind.loops or kind.connect_all else 1)


class Search:
    """The search for one maze. Its true pair is drawn once: to draw again after a failure would
    favour the pairs that are easy to build, and a reader could learn which those are."""

    def __init__(self, kind: Kind, seed: str) -> None:
        self.kind, self.rng = kind, Random(seed)
        entrances, exits = gate_counts(kind)
        self.true_pair = self.rng.randrange(entrances), self.rng.randrange(exits)
        false_entrances = 0 if kind.connect_all else entrances - 1
        self.floors = Floors(false_entrances, kind.grid_type.is_blocked, kind.minimums)
        self.rejected: Counter[Flaw] = Counter()
        self.discarded = 0
        self._starts = 0

    def run(self, grid: Grid, target: Target, attempts: int) -> Candidate | None:
        """The candidate that meets the target; failing that, the nearest, which may be too easy."""
        best = None
        # Missing a target by a little can be borne, but our own floors must be met.
        for attempt in range(attempts * (1 if self.kind.minimums else 5)):
            if attempt >= attempts and best and not best.shortfalls:
                break
            if candidate := self._start(grid, target):
                steps = max(150, min(_STEPS, 2_000_000 // _step_cost(self.kind, grid)))
                if candidate.improve(target, steps, self.rng):
                    self.rejected[SWASTIKA] += 1
                best = nearest([best, candidate] if best else [candidate], target)
                # Starts all end much alike, so a target that is far off after a few is given up.
                tried_enough = attempt >= 2 or _step_cost(self.kind, grid) > _LARGE
                hopeless = tried_enough and target.miss(best.metrics) > _FAR
                if not best.shortfalls and (hopeless or best.penalty(target) == 0):
                    break
        return best

    def _start(self, grid: Grid, target: Target) -> Candidate | None:
        kind, rng = self.kind, self.rng
        self._starts += 1
        openings = choose_openings(grid, kind.entrances, kind.exits, rng, failures=self._starts - 1)
        gates = Gates(*openings, *self.true_pair, kind.connect_all)
        enough = min(10, 1 + 1800 // len(grid.centres))
        candidates: list[Candidate] = []
        for _ in range(10):
            forest = carve(grid, gates, CARVERS[kind.algorithm], rng)
            if forest:
                candidates.append(Candidate(forest, self.floors, Loops(kind.loops, grid, rng)))
            reasons = list(candidates[-1].shortfalls) if forest else [_CUT_OFF]
            self.rejected.update(reasons)
            self.discarded += bool(reasons)
            # A false gate that is shut in is slow to repair, and quick to carve again.
            if len(candidates) >= enough and not all(map(_has_weak_decoy, candidates)):
                break
        return min(candidates, key=lambda c: (_has_weak_decoy(c), c.penalty(target)), default=None)


def nearest(candidates: list[Candidate], target: Target) -> Candidate:
    return min(candidates, key=lambda c: (bool(c.shortfalls), c.penalty(target)))


def _has_weak_decoy(candidate: Candidate) -> bool:
    return any(flaw.of_false_gate for flaw in candidate.shortfalls)
