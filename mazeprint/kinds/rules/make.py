"""Makes a maze with rules: has a plain one carved, lays the rules in many ways, and keeps the best.

Work is counted in tries, and never in seconds, so that a seed always gives the same maze.
"""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from statistics import median
from typing import ClassVar, NamedTuple

from mazeprint.kinds.rules import IDLE_RULE, NO_ANSWER, SECOND_ANSWER
from mazeprint.kinds.rules.carving import Carvings
from mazeprint.kinds.rules.draft import Draft, Unfit
from mazeprint.kinds.rules.stored import Rules
from mazeprint.maze.finishing import finish
from mazeprint.puzzles.difficulty import Aim
from mazeprint.puzzles.reach import reach_at_size
from mazeprint.puzzles.spec import Maker, MazeSpec, ScoredMaze
from mazeprint.score.floors import Flaw, Floors, short_cuts
from mazeprint.score.metrics import Metrics, level_of, score_of
from mazeprint.score.scorer import count_dead_ends, longest_stretch, rim_of
from mazeprint.score.states import measure, solve
from mazeprint.score.swastika import find_swastikas
from mazeprint.search.candidate import SWASTIKA, Candidate
from mazeprint.search.resizing import MAX_MISS
from mazeprint.support.errors import Fix, Refusal, Remedy

MORE_CELLS = Remedy.LARGER_SIZE, Remedy.AUTO_SIZE, Remedy.FEWER_TO_A_PAGE, Remedy.LARGER_PAGE

_WORK_ON_A_CARVING = 5000  # Cells, over all tries at laying the rules on it.
_FEWEST_TRIES = 3
_MOST_TRIES = 30
_CARVINGS = 4  # That took the rules, like the next.
_MORE_CARVINGS = 10
_TINY = 60  # Cells.
_MOST_CARVINGS = 24
_WORK_ON_CARVINGS = 6000  # Cells, over all that took no rule...
_WORK_ON_A_BETTER_ONE = 600  # ...and the same, once there is a maze that will do.
_FEWEST_FAILURES = 3
_FAILURES_TO_TIGHTEN = 5  # Carvings, like the next two.
_FAILURES_TO_RELAX = 11
_FAILURES_TO_GROW = 17
_LARGER = 2.5  # Points of score.
_TO_SPARE = 0.3, 0.85  # Of a grid's reach. Higher up, the solution takes the cells for the rules.
_AMPLE = 1.5  # Times the fewest cells.


class Wanted(NamedTuple):
    """What a maker is to lay."""

    number: int = 0  # Of padlocks or the like, for a rule that has one.
    is_written: bool = False  # If not, a small maze gets fewer.
    over: "RuleMaker | None" = None  # The maker of another rule, which is laid first.


class RuleMaker(Maker[Wanted]):
    """Lays one rule, over any that another maker has laid. Override `lay` and the figures."""

    extra = Rules
    cells_for_any: ClassVar[int] = 20  # The fewest that take the rule...
    cells_for_each: ClassVar[int] = 0  # ...and so many more for each of its number.

    def lay(self, draft: Draft, number: int) -> None:
        """Add the rule to the draft, or raise Unfit."""
        raise NotImplementedError

    def score_of_its_rule(self) -> float:
        """Return the points that the rule usually adds to the score of the maze under it."""
        return 0

    @property
    def in_turn(self) -> list["RuleMaker"]:
        """Return the makers of all the maze's rules, in the order in which they are laid."""
        return [*self.value.over.in_turn, self] if self.value.over else [self]

    def includes(self, other: object) -> bool:
        return other in self.in_turn

    @property
    def added_score(self) -> float:
        return sum(maker.score_of_its_rule() for maker in self.in_turn)

    @property
    def fewest_cells(self) -> int:
        """Return the cells below which the rules are refused."""
        numbers = (m.value.number if m.value.is_written else 1 for m in self.in_turn)
        more = sum(m.cells_for_each * n for m, n in zip(self.in_turn, numbers, strict=True))
        return sum(maker.cells_for_any for maker in self.in_turn) + more

    @property
    def least_area(self) -> float:
        return _AMPLE * self.fewest_cells

    def number_for(self, cells: int, failures: int) -> int:
        """Return the number to lay in a maze of so many cells, after so many that took none."""
        if self.value.is_written or not self.cells_for_each:
            return self.value.number
        fitting = int(
            (cells / _AMPLE / len(self.in_turn) - self.cells_for_any) / self.cells_for_each
        )
        return max(1, min(self.value.number, fitting) - failures // 2)

    def make(self, spec: MazeSpec) -> ScoredMaze:
        """Return the maze with rules that comes nearest to the spec's difficulty."""
        search = _Search(self, spec)
        if not (best := search.run()):
            raise self._refusal_for_flaws(spec, search.rejected)
        score, wanted = best.metrics.score, spec.difficulty.value
        if spec.difficulty.is_number and abs(score - wanted) > MAX_MISS:
            message = (
                f'a score of {wanted:g} is out of reach with "{self.key}" here; the nearest maze '
                f"scored {score:.0f}."
            )
            raise Refusal(
                "difficulty", message, Fix("difficulty", (round(score), level_of(wanted)))
            )
        return search.result(best)

    def for_fewer_cells(self, cells: float = math.inf) -> Iterator[Fix]:
        """Yield lower numbers that may fit so many cells, for each that the user wrote."""
        for maker in self.in_turn:
            if maker.value.is_written and maker.value.number > 1:
                too_many = math.ceil(max(1, (self.fewest_cells - cells) / maker.cells_for_each))
                most = max(1, maker.value.number - too_many)
                yield Fix(maker.key, tuple(dict.fromkeys([most, (most + 1) // 2, 1])))

    def _refusal_for_flaws(self, spec: MazeSpec, rejected: Counter[Flaw]) -> Refusal:
        ((flaw, _),) = rejected.most_common(1)
        message = f"no maze in {spec.shape} took this rule ({flaw.text})."
        no_minimums = [Fix("require", (None,))] if spec.require else []
        fixes = *no_minimums, *self.for_fewer_cells()
        return Refusal(self.key, message, *fixes, Remedy.PLAINER_MAZE, *MORE_CELLS)


class _Laid(NamedTuple):
    """A draft that has all its rules, and one answer."""

    draft: Draft
    carving: Candidate
    answer: list[int]  # Its cells.
    metrics: Metrics
    is_below_a_floor: bool

    @property
    def score(self) -> float:
        return score_of(self.metrics.effort)


class _Search:
    """The search for one maze with rules."""

    def __init__(self, maker: RuleMaker, spec: MazeSpec) -> None:
        self.maker, self.spec, self.aim = maker, spec, _aim_of(spec)
        self.rng = Random(f"rules {spec.seed}")
        self.rejected = Counter[Flaw]()
        self._failures = 0

    def run(self) -> _Laid | None:
        """Carve maze after maze, each corrected by how far the last one's rules missed the aim."""
        carvings, found, wasted = Carvings(self.spec), list[_Laid](), 0
        wanted = self.aim.score - self.maker.added_score
        for turn in range(_MOST_CARVINGS):
            carving = carvings.another(wanted)
            own, laid = score_of(carving.metrics.effort), self._laid_on(carving)
            found += laid
            if laid:
                is_tiny = carving.metrics.cells < _TINY  # Its scores lie far apart.
                enough = _MORE_CARVINGS if is_tiny or self.spec.difficulty.is_number else _CARVINGS
                if not min(map(self._miss, found)) or turn + 1 - self._failures >= enough:
                    break
                wanted = own + self.aim.score - median(each.score for each in laid)
                continue
            self._failures, wasted = self._failures + 1, wasted + carving.metrics.cells
            patience = _WORK_ON_A_BETTER_ONE if found else _WORK_ON_CARVINGS
            is_enough = self._failures >= (_FEWEST_FAILURES if found else _FAILURES_TO_RELAX + 1)
            if is_enough and wasted > patience:
                break
            # A larger maze takes rules more easily, and so does one with a shorter solution.
            if reach := carvings.reach:
                wanted = reach.interpolate(self.rng.uniform(*_TO_SPARE))
            elif not found and self._failures >= _FEWEST_FAILURES:
                wanted = max(wanted, own) + _LARGER
            if self._failures == _FAILURES_TO_GROW and not found:
                carvings.grow()
        return min(found, key=lambda laid: (laid.is_below_a_floor, self._miss(laid)), default=None)

    def _miss(self, laid: _Laid) -> float:
        return max(0, self.aim.lowest - laid.score, laid.score - self.aim.highest)

    def _laid_on(self, carving: Candidate) -> list[_Laid]:
        """Return the good tries at laying the rules on one maze, up to one that meets the aim."""
        tries = _WORK_ON_A_CARVING // carving.metrics.cells
        found = []
        for _ in range(max(_FEWEST_TRIES, min(_MOST_TRIES, tries))):
            try:
                found.append(self._try(carving))
            except Unfit as unfit:
                self.rejected[unfit.args[0]] += 1
                continue
            if not self._miss(found[-1]):
                break
        return found

    def _try(self, carving: Candidate) -> _Laid:
        """Lay the rules once, at random, and measure the result. Raise Unfit at any flaw."""
        draft = Draft(carving.forest, self.rng, is_tight=self._failures >= _FAILURES_TO_TIGHTEN)
        for maker in self.maker.in_turn:
            maker.lay(draft, maker.number_for(len(draft), self._failures))
        puzzle = draft.states()
        answer = solve(puzzle)
        if answer.ways != 1:
            raise Unfit(SECOND_ANSWER if answer.ways else NO_ANSWER)
        walk, plain = [puzzle.cells[state] for state in answer.states], carving.metrics
        if not draft.is_much_shorter_without_rules(walk):
            raise Unfit(IDLE_RULE)
        rim = rim_of(draft.grid)
        metrics = measure(puzzle, answer.states, draft.grid.centres)._replace(
            dead_ends=count_dead_ends(draft.passages, carving.forest.gates),
            detour=plain.detour * len(walk) / plain.solution_length,
            rim_stretch=longest_stretch(walk, rim) / len(walk) if rim else 0,
        )
        floors = Floors(0, False, self.spec.minimums, bool(short_cuts(plain)))
        flaws = floors.shortfalls(metrics)
        is_as_required = all(getattr(metrics, key) >= n for key, n in self.spec.minimums.items())
        if flaws and not (is_as_required and self._failures >= _FAILURES_TO_RELAX):
            raise Unfit(next(iter(flaws)))
        if find_swastikas(draft.grid, draft.pairs()):
            raise Unfit(SWASTIKA)
        return _Laid(draft, carving, walk, metrics, bool(flaws or short_cuts(metrics)))

    def result(self, best: _Laid) -> ScoredMaze:
        """Return the chosen draft as a finished maze, with counts of what was rejected."""
        maze = finish(best.draft.grid, best.carving.forest.gates, best.draft.pairs(), best.answer)
        return ScoredMaze(
            replace(maze, extra=Rules(tuple(best.draft.rules))),
            best.metrics,
            target=max(0.0, self.aim.score),
            rejected={flaw.text: count for flaw, count in self.rejected.items()},
            discarded=self.rejected.total(),
            is_short_cut=best.is_below_a_floor,
        )


def _aim_of(spec: MazeSpec) -> Aim:
    """Return the score to aim at. With a size, the five words span what that size can give."""
    difficulty, size = spec.difficulty, spec.size or (spec.fills and spec.space and spec.space.size)
    if size and not (difficulty.aim or difficulty.is_number):
        return difficulty.aim_between(*reach_at_size(spec, size).surely())
    return difficulty.aim or Aim.at(difficulty.value, difficulty.step)
