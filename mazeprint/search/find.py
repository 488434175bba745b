"""A spec to its maze, or to a refusal that says what to change."""

from mazeprint.grids.cut import TooThin
from mazeprint.puzzles.limits import cell_limit
from mazeprint.puzzles.puzzle import ScoredMaze
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.score.levels import SPAN_OF_WORDS, share_of_words
from mazeprint.score.metrics import effort_of
from mazeprint.score.shortest import solve_and_measure
from mazeprint.search import refusals
from mazeprint.search.attempts import Search, attempts_for, grid_of, nearest
from mazeprint.search.candidate import ANY_SCORE, Candidate, Target
from mazeprint.search.sizing import ScoreRange, area_for, score_range, size_with_area
from mazeprint.support.errors import Refusal

MAX_MISS = 1.0  # How far a score may be from a number that was asked for.

# At a given size.
_LEAST_EFFORT_A_CELL, _MOST_EFFORT_A_CELL = 1 / 60, 1.2  # No maze lies outside these.
_LEAST_SHARED_RANGE = 2  # Points of score.
_ATTEMPTS_BELOW_ZERO = 3

# At any size.
_RESIZES, _ATTEMPTS_A_SIZE = 5, 3
_GROWTH_FOR_FLOORS, _GROWTH_FOR_SCORE, _SHRINKING = 1.35, 1.25, 0.8
_HOPELESS_SHORTFALL = 0.75  # The share of a minimum that no nearby size will make up.


def find_maze(spec: MazeSpec) -> ScoredMaze:
    if spec.file:
        assert spec.file.tiles
        return ScoredMaze(*solve_and_measure(spec.file.tiles))
    search = Search(spec)
    try:
        best, target = (_at_given_size if spec.has_size else _at_any_size)(search)
    except TooThin:
        raise refusals.too_thin(spec) from None
    if best is None or best.shortfalls:
        raise refusals.below_floors(spec, best)
    if spec.difficulty.is_number and abs(best.metrics.score - target.score) > MAX_MISS:
        raise refusals.out_of_reach(spec, best)
    return search.result(best, max(0.0, target.score))


def _at_given_size(search: Search) -> tuple[Candidate | None, Target]:
    """A number is aimed at as it is. The five words span the scores that the size can give."""
    spec, difficulty = search.spec, search.spec.difficulty
    grid = grid_of(spec, spec.size)
    cells, attempts = len(grid.centres), attempts_for(spec, grid)
    refusals.check_minimums(spec, cells)
    if difficulty.is_number:
        target = Target(difficulty.value, difficulty.tolerance())
        effort = effort_of(target.score) / cells
        if target.score > 0 and not _LEAST_EFFORT_A_CELL < effort < _MOST_EFFORT_A_CELL:
            raise refusals.out_of_reach(spec, None)
    elif scores := _shared_range(spec):
        score = scores.at(share_of_words(difficulty.value))
        tolerance = difficulty.tolerance((scores.high - scores.low) / SPAN_OF_WORDS)
        if not difficulty.step:
            # Mazes that score 0 are few and tiny: to be exact about them would only repeat them.
            tolerance = max(tolerance, -score / 2)
        target = Target(score, max(tolerance, 0))
        if score <= 0:
            attempts = _ATTEMPTS_BELOW_ZERO
    else:
        target, attempts = ANY_SCORE, 1
    return search.run(grid, target, attempts), target


def _shared_range(spec: MazeSpec) -> ScoreRange | None:
    """A ramp over several shapes keeps to the scores that all can give, if there are enough."""
    own = score_range(spec, spec.size)
    peers = (peer for peer in spec.difficulty.peers if peer.has_size)
    ranges = [scores for peer in peers if (scores := score_range(peer, peer.size))]
    if own is None or not ranges:
        return own
    shared = ScoreRange(max(low for low, _ in ranges), min(high for _, high in ranges))
    return shared if shared.high - shared.low > _LEAST_SHARED_RANGE else own


def _at_any_size(search: Search) -> tuple[Candidate | None, Target]:
    spec = search.spec
    target = Target(spec.difficulty.value, spec.difficulty.tolerance())
    area = area_for(spec, target.score)
    found: list[Candidate] = []
    for _ in range(_RESIZES):
        if area > cell_limit(spec):
            message = f"{target.score:g} needs too many cells. Use a lower score."
            raise Refusal("difficulty", message)
        grid = grid_of(spec, size_with_area(spec, area))
        candidate = search.run(grid, target, min(_ATTEMPTS_A_SIZE, attempts_for(spec, grid) // 2))
        if candidate:
            found.append(candidate)
        if candidate is None or candidate.shortfalls:
            shortfall = max(candidate.shortfalls.values()) if candidate else 0
            if spec.require and shortfall > _HOPELESS_SHORTFALL:
                break
            if not spec.minimums and len(found) > 1 and found[-2].shortfalls:
                break  # It is the shape, and not its size.
            growth = _GROWTH_FOR_FLOORS
        elif target.miss(candidate.metrics) == 0:
            break
        else:
            growth = _GROWTH_FOR_SCORE if candidate.metrics.score < target.score else _SHRINKING
        area = len(grid.centres) * growth
    return nearest(found, target) if found else None, target
