"""The search for a carved maze: at the size that it has, or at one that suits its difficulty."""

from dataclasses import replace

from mazeprint.config.values import Size
from mazeprint.grids.grid import TooThin
from mazeprint.puzzles.estimates import cell_limit
from mazeprint.puzzles.spec import MazeSpec, ScoredMaze
from mazeprint.score.metrics import effort_of
from mazeprint.search import refusals
from mazeprint.search.attempts import Search, attempts_for, grid_of, nearest
from mazeprint.search.candidate import ANY_SCORE, Candidate, Target
from mazeprint.search.sizing import (
    Aim,
    ScoreRange,
    aims_in_turn,
    cells_in,
    largest_size,
    score_range,
    size_within,
    word_target,
)
from mazeprint.support.errors import Refusal

_MAX_MISS = 1.0  # How far a score may be from a number that was asked for.

# At a given size.
_LEAST_EFFORT_A_CELL, _MOST_EFFORT_A_CELL = 1 / 60, 1.2  # No maze lies outside these.
_LEAST_SHARED_RANGE = 2  # Points of score.
_ATTEMPTS_BELOW_ZERO = 3

# At any size.
_RESIZES, _ATTEMPTS_A_SIZE = 5, 3
_GROWTH_FOR_FLOORS, _GROWTH_FOR_SCORE, _SHRINKING = 1.35, 1.25, 0.8
_OUT_OF_REACH = 5  # Points of score, which more attempts at the same size will not make up.
_HOPELESS_SHORTFALL = 0.75  # The share of a minimum that no nearby size will make up.


def carved_maze(spec: MazeSpec) -> ScoredMaze:
    """A single pair of gates that is free to move gets a second search, with less asked of it."""
    try:
        return _searched(spec)
    except Refusal:
        if sum(spec.gate_counts) > 2 or None not in spec.entrances + spec.exits:
            raise
    return _searched(spec.with_any_gates())


def _searched(spec: MazeSpec) -> ScoredMaze:
    if spec.fills:
        spec = _filled(spec)
    search = Search(spec)
    try:
        best, target = (_at_given_size if spec.has_size else _at_any_size)(search)
    except TooThin:
        raise refusals.too_thin(spec) from None
    if best is None or best.shortfalls:
        raise refusals.below_floors(spec, best)
    if _misses_its_number(spec, best):
        raise refusals.out_of_reach(spec, best)
    return search.result(best, None if spec.difficulty.is_open else max(0.0, target.score))


def _misses_its_number(spec: MazeSpec, best: Candidate) -> bool:
    return spec.difficulty.is_number and abs(best.metrics.score - spec.difficulty.value) > _MAX_MISS


def _filled(spec: MazeSpec) -> MazeSpec:
    """With no page to measure, it is left to the difficulty."""
    if spec.space and spec.difficulty.is_open:  # It has ample cells, and needs no trial.
        return replace(spec, size=spec.space.size, fills=False)
    return replace(spec, size=largest_size(spec) if spec.space else None, fills=False)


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
    elif difficulty.is_open:
        target = ANY_SCORE
    elif scores := _shared_range(spec):
        target = word_target(difficulty, scores)
        if target.score <= 0 and not spec.minimums:
            attempts = _ATTEMPTS_BELOW_ZERO
    else:
        target = ANY_SCORE
        if not spec.minimums:
            attempts = 1
    return search.run(grid, target, attempts), target


def _shared_range(spec: MazeSpec) -> ScoreRange | None:
    """A ramp over several shapes keeps to the scores that all can give, if there are enough."""
    own = score_range(spec, spec.size)
    peers = [_filled(peer) if peer.fills else peer for peer in spec.difficulty.peers]
    ranges = [scores for p in peers if p.has_size and (scores := score_range(p, p.size))]
    if own is None or not ranges:
        return own
    shared = ScoreRange(max(low for low, _ in ranges), min(high for _, high in ranges))
    return shared if shared.high - shared.low > _LEAST_SHARED_RANGE else own


def _at_any_size(search: Search) -> tuple[Candidate | None, Target]:
    """Within the page if it can be done there. A floor or a number matters more than the page."""
    spec = search.spec
    for aim in aims_in_turn(spec):
        if spec.space and spec.space.is_firm and not aim.largest:
            # The room is the least of Letter and A4. The page itself may hold an upright maze.
            return _at_any_size(Search(replace(spec, space=None)))
        best = _best_over_sizes(search, aim)
        if best and not best.shortfalls and not _misses_its_number(spec, best):
            break
    return best, aim.target


def _best_over_sizes(search: Search, aim: Aim) -> Candidate | None:
    """Grows the grid while its mazes are too easy, and shrinks it while they are too hard."""
    spec, (target, area, largest) = search.spec, aim
    found: list[Candidate] = []
    for _ in range(_RESIZES):
        size = _next_size(spec, area, largest)
        grid = grid_of(spec, size)
        attempts = attempts_for(spec, grid)
        if size != largest:
            attempts = min(_ATTEMPTS_A_SIZE, attempts // 2)
        elif target.score <= 0:
            attempts = _ATTEMPTS_BELOW_ZERO
        if candidate := search.run(grid, target, attempts):
            found.append(candidate)
        if candidate is None or candidate.shortfalls:
            shortfall = max(candidate.shortfalls.values()) if candidate else 0
            if spec.require and shortfall > _HOPELESS_SHORTFALL:
                break
            if not spec.minimums and len(found) > 1 and found[-2].shortfalls:
                break  # It is the shape, and not its size.
            growth = _GROWTH_FOR_FLOORS
            if size == largest:  # A floor matters more than the page.
                largest = None
        elif target.miss(candidate.metrics) == 0:
            break
        elif candidate.metrics.effort > effort_of(target.score):
            growth = _SHRINKING
            is_far_off = target.miss(candidate.metrics) > _OUT_OF_REACH
            if is_far_off and _next_size(spec, cells_in(grid, spec) * growth, largest) == size:
                break  # The shape allows no fewer cells.
        elif size == largest or (aim.largest and not largest):
            break  # The page has no more to give.
        else:
            growth = _GROWTH_FOR_SCORE
        area = cells_in(grid, spec) * growth
    return nearest(found, target) if found else None


def _next_size(spec: MazeSpec, area: float, largest: Size | None) -> Size:
    if area > cell_limit(spec) and not (largest and largest.columns * largest.rows < area):
        message = f"a score of {spec.difficulty.value:g} needs too many cells. Use a lower one."
        raise Refusal("difficulty", message)
    return size_within(spec, area, largest)
