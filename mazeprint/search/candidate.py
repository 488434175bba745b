"""Repairs one candidate and moves it toward a score, keeping each change that helps."""

from dataclasses import dataclass
from random import Random

from mazeprint.maze.finished import FinishedMaze
from mazeprint.maze.finishing import finish
from mazeprint.maze.forest import Forest
from mazeprint.maze.loops import Loops
from mazeprint.score.floors import Flaw, Floors
from mazeprint.score.metrics import Metrics, effort_for_score, score_of
from mazeprint.score.scorer import Scorer
from mazeprint.score.shortest import RoutesScorer
from mazeprint.score.swastika import find_swastikas
from mazeprint.search.swaps import BlockSwapper, Swapper
from mazeprint.support.geometry import Ints, pair_array

_FLOOR_WEIGHT = 60  # Points of score that a wholly missed floor is worth...
_FAILING = 4  # ...and that missing any is worth.
_LEAST_GAIN = 0.02  # Changes that gain nothing would only wear away the carver's look.
_PATIENCE = 300  # Swaps with no gain, after which it gives up.
_STEERED_TRIES = 20  # Until this many have failed, every second swap aims at the right length.
_CELLS_AN_EFFORT = 2  # A cell moved onto the solution adds about half a cell's effort.
_SWASTIKA_ROUNDS = 5
_SWASTIKA_TRIES = 20
SWASTIKA = Flaw("forms a swastika")


@dataclass(frozen=True)
class Target:
    score: float
    tolerance: float

    def miss(self, metrics: Metrics) -> float:
        """Return the points of score by which these metrics lie outside the tolerance."""
        return max(0.0, abs(score_of(metrics.effort) - self.score) - self.tolerance)


ANY_SCORE = Target(0, float("inf"))


class Candidate:
    """A carved maze with its metrics, which swaps can improve."""

    def __init__(self, forest: Forest, floors: Floors, loops: Loops) -> None:
        self.forest, self.floors, self.loops = forest, floors, loops
        self.has_swastika = False
        gates = forest.gates
        several_routes = loops.share or (gates.connect_all and len(forest.gate_cells) > 2)
        self._scorer = RoutesScorer(forest, loops) if several_routes else Scorer(forest)
        self.metrics = self._scorer.measure()

    @property
    def shortfalls(self) -> dict[Flaw, float]:
        """Return each reason to reject this maze, with the share of its floor that is missing."""
        shortfalls = self.floors.shortfalls(self.metrics)
        if self.has_swastika:
            shortfalls[SWASTIKA] = 1.0
        return shortfalls

    def penalty(self, target: Target, metrics: Metrics | None = None) -> float:
        """Return how far the maze is from its floors and the target: 0 if it meets them all."""
        metrics = metrics or self.metrics
        missing = self.floors.shortfalls(metrics).values()
        return _FLOOR_WEIGHT * sum(missing) + _FAILING * len(missing) + target.miss(metrics)

    def improve(self, target: Target, steps: int, rng: Random) -> bool:
        """Swap toward the target and break up swastikas, in turn. Return whether it found any."""
        broke = self._break_swastikas(rng)
        for _ in range(_SWASTIKA_ROUNDS):
            self.swap_toward(target, steps, rng, steered=True)
            if not self._break_swastikas(rng):
                return broke
            broke, steps = True, steps // 2 + 1
        return broke

    def _break_swastikas(self, rng: Random) -> bool:
        """Make swaps at each swastika until none is left. Return whether there was any."""
        forest, rounds = self.forest, 0
        while (found := find_swastikas(forest.grid, self._passages())) and rounds < _SWASTIKA_TRIES:
            rounds += 1
            swapper = self._new_swapper(rng)
            for cells in found:
                if swapper.try_swap_among(cells):
                    forest.keep_changes()
                    swapper.note_solution()
        self.has_swastika = bool(found)
        if rounds:
            self.metrics = self._scorer.measure()
        return rounds > 0

    def swap_toward(
        self, target: Target, steps: int, rng: Random, *, steered: bool = False
    ) -> None:
        """Try swaps, and keep each that lowers the penalty. If `steered`, some of them are chosen
        to give the solution the length that the target needs."""
        best, idle = self.penalty(target), 0
        swapper = self._new_swapper(rng)
        for _ in range(steps):
            if best == 0 or idle > _PATIENCE:
                return
            idle += 1
            wanted = _CELLS_AN_EFFORT * (effort_for_score(target.score) - self.metrics.effort)
            steers = steered and idle % 2 and idle < _STEERED_TRIES and target.miss(self.metrics)
            if not (swapper.lengthen(wanted) if steers else swapper.try_a_swap()):
                continue
            metrics = self._scorer.measure()
            penalty = self.penalty(target, metrics)
            trades_a_floor = (
                penalty < best and not self.shortfalls and self.floors.shortfalls(metrics)
            )
            if (penalty == 0 or penalty < best - _LEAST_GAIN) and not trades_a_floor:
                best, idle, self.metrics = penalty, 0, metrics
                self.forest.keep_changes()
                swapper.note_solution()
            else:
                self._scorer.undo()

    def finished(self) -> FinishedMaze:
        forest, has_one_route = self.forest, isinstance(self._scorer, Scorer)
        route = forest.path_to_root(forest.gates.goal)[::-1] if has_one_route else ()
        return finish(forest.grid, forest.gates, self._passages(), route)

    def _new_swapper(self, rng: Random) -> Swapper:
        return (BlockSwapper if self.forest.grid.is_blocked else Swapper)(self.forest, rng)

    def _passages(self) -> Ints:
        """Return the maze's passages, with those that make loops."""
        if isinstance(self._scorer, RoutesScorer):
            return pair_array(self._scorer.passages())
        return self.forest.passage_array()
