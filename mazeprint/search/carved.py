"""Finds a carved maze at its given size or one that suits its difficulty, or says why it cannot."""

import math
from dataclasses import replace

from mazeprint.config.values import Size
from mazeprint.grids.grid import TooThin
from mazeprint.puzzles.estimates import cell_limit
from mazeprint.puzzles.spec import GridChange, MazeSpec, ScoredMaze
from mazeprint.score.metrics import effort_for_score, level_of, score_of
from mazeprint.search import sizing
from mazeprint.search.attempts import Search, attempts_for, grid_of, is_jammed, nearest
from mazeprint.search.candidate import ANY_SCORE, Candidate, Target
from mazeprint.search.sizing import Aim, ScoreRange, cells_in, rough_size, score_range
from mazeprint.support.errors import Fix, Refusal, Remedy

_MAX_MISS = 1.0  # Points by which a score may miss a number that was asked for.
# At a given size.
_LEAST_EFFORT_A_CELL = 1 / 60  # No maze lies outside these two.
_MOST_EFFORT_A_CELL = 1.2
_LEAST_SHARED_RANGE = 2  # Points of score.
_ATTEMPTS_BELOW_ZERO = 3
# At any size.
_RESIZES = 5
_ATTEMPTS_A_SIZE = 3
_GROWTH_FOR_FLOORS = 1.35  # Times the area, like the next two.
_GROWTH_FOR_SCORE = 1.25
_SHRINKING = 0.8
_OUT_OF_REACH = 5  # Points of score, which more attempts at the same size will not make up.
_HOPELESS_SHORTFALL = 0.75  # The share of a minimum that no nearby size will make up.
# Refusals.
_COUNTED_IN_CELLS = ("solution_length", "decisions", "turns", "dead_ends")
_QUICK_TO_CUT = 4000  # Cells.
_MORE_CELLS = Remedy.LARGER_SIZE, Remedy.AUTO_SIZE
_NO_MINIMUMS = Fix("require", (None,))


def carved_maze(spec: MazeSpec) -> ScoredMaze:
    """Return a carved maze that meets the spec, or raise a Refusal. A single pair of gates that is
    free to move gets a second search, with less asked of it."""
    try:
        return _searched(spec)
    except Refusal:
        if sum(spec.gate_counts) > 2 or None not in spec.entrances + spec.exits:
            raise
    return _searched(spec.with_any_gates())


def _searched(spec: MazeSpec) -> ScoredMaze:
    """Search once for the spec's maze. Raise a Refusal if it misses a floor or a given score."""
    if spec.fills:
        spec = _sized_to_fill(spec)
    search = Search(spec)
    try:
        best, target = (_at_given_size if spec.has_size else _at_any_size)(search)
    except TooThin:
        message = f"at {spec.size}, most of {spec.shape} is too thin for a corridor."
        raise Refusal("size", message, *_MORE_CELLS, Remedy.PLAINER_MAZE) from None
    if best is None or best.shortfalls:
        raise _refusal_for_floors(spec, best)
    if _misses_its_number(spec, best):
        raise _refusal_for_score(spec, best)
    return search.result(best, None if spec.difficulty.is_open else max(0.0, target.score))


def _misses_its_number(spec: MazeSpec, best: Candidate) -> bool:
    """Whether the spec asks for a score by number, and this candidate is too far from it."""
    return spec.difficulty.is_number and abs(best.metrics.score - spec.difficulty.value) > _MAX_MISS


def _sized_to_fill(spec: MazeSpec) -> MazeSpec:
    """Return the spec with the size that fills its page, or with no size if it has no page."""
    if spec.space and spec.difficulty.is_open:  # It has ample cells, and needs no trial.
        return replace(spec, size=spec.space.size, fills=False)
    return replace(spec, size=sizing.largest_size(spec) if spec.space else None, fills=False)


def _at_given_size(search: Search) -> tuple[Candidate | None, Target]:
    """Search at the spec's own size, and return the best candidate and its target. A number is
    aimed at as it is, and the five levels span the scores that the size can give."""
    spec, difficulty = search.spec, search.spec.difficulty
    grid = grid_of(spec, spec.size)
    cells, attempts = len(grid.centres), attempts_for(spec, grid)
    _check_minimums(spec, cells)
    if difficulty.is_number:
        target = Target(difficulty.value, difficulty.tolerance())
        effort = effort_for_score(target.score) / cells
        if target.score > 0 and not _LEAST_EFFORT_A_CELL < effort < _MOST_EFFORT_A_CELL:
            raise _refusal_for_score(spec, None)
    elif difficulty.is_open:
        target = ANY_SCORE
    elif scores := _shared_range(spec):
        target = sizing.word_target(difficulty, scores)
        if target.score <= 0 and not spec.minimums:
            attempts = _ATTEMPTS_BELOW_ZERO
    else:
        target = ANY_SCORE
        if not spec.minimums:
            attempts = 1
    return search.run(grid, target, attempts), target


def _shared_range(spec: MazeSpec) -> ScoreRange | None:
    """Return the scores that all shapes of a ramp can give, or this one's if those are too few."""
    own = score_range(spec, spec.size)
    peers = [_sized_to_fill(peer) if peer.fills else peer for peer in spec.difficulty.peers]
    ranges = [scores for p in peers if p.has_size and (scores := score_range(p, p.size))]
    if own is None or not ranges:
        return own
    shared = ScoreRange(max(low for low, _ in ranges), min(high for _, high in ranges))
    return shared if shared.high - shared.low > _LEAST_SHARED_RANGE else own


def _at_any_size(search: Search) -> tuple[Candidate | None, Target]:
    """Search at the sizes that suit the difficulty, and return the best candidate and its target.
    It keeps within the page if it can, but a floor or a number matters more."""
    spec = search.spec
    for aim in sizing.aims_in_turn(spec):
        if spec.space and spec.space.is_firm and not aim.largest:
            # The space is the least of Letter and A4. The page itself may hold an upright maze.
            return _at_any_size(Search(replace(spec, space=None)))
        best = _best_over_sizes(search, aim)
        if best and not best.shortfalls and not _misses_its_number(spec, best):
            break
    return best, aim.target


def _best_over_sizes(search: Search, aim: Aim) -> Candidate | None:
    """Return the best candidate from several sizes: larger if too easy, smaller if too hard."""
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
        elif candidate.metrics.effort > effort_for_score(target.score):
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
    """Return the size to try for this area. Raise a Refusal if that is too many cells."""
    if area > cell_limit(spec) and not (largest and largest.columns * largest.rows < area):
        message = f"a score of {spec.difficulty.value:g} needs too many cells. Use a lower one."
        raise Refusal("difficulty", message)
    return sizing.size_for_area_up_to(spec, area, largest)


def _check_minimums(spec: MazeSpec, cells: int) -> None:
    """Raise a Refusal if a required count, such as of turns, is more than the maze has cells."""
    for name, least in spec.require:
        if name in _COUNTED_IN_CELLS and least > cells:
            message = f"{name} cannot reach {least:g} in a maze of {cells} cells."
            raise Refusal("require", message, _NO_MINIMUMS, Remedy.AUTO_SIZE)


def _refusal_for_floors(spec: MazeSpec, best: Candidate | None) -> Refusal:
    """Return the error for a search that found no maze, or only ones below a minimum."""
    if best is None and isinstance(spec.maker, GridChange):
        return spec.maker.unfit(spec)
    if best is None:
        message = f"no way fits through {spec.shape}."
        return Refusal("size", message, *_MORE_CELLS, Remedy.FEWER_GATES, Remedy.PLAINER_MAZE)
    for demand in spec.demands:
        if getattr(best.metrics, demand.metric) < demand.least:
            harder = Fix("difficulty", ("hard", "expert"))
            return Refusal(demand.key, demand.advice, *_MORE_CELLS, harder, Remedy.PLAINER_MAZE)
    for name, least in spec.require:
        if (reached := getattr(best.metrics, name)) < least:
            message = f"{name} {least:g} was not reached; the best maze had {round(reached, 2):g}."
            lower = Fix(f"require.{name}", (f"{math.floor(reached * 100) / 100:g}",))
            return Refusal("require", message, lower, _NO_MINIMUMS)
    flaws = "; ".join(flaw.text for flaw in best.shortfalls)
    if spec.require:
        message = f"with these minimums every maze was too easy ({flaws})."
        return Refusal("require", message, _NO_MINIMUMS, Remedy.FEWER_GATES)
    message = f"every maze found in {spec.shape} was too easy ({flaws})."
    if any(flaw.of_false_gate for flaw in best.shortfalls):
        entrances, exits = spec.gate_counts
        key = "entrances" if entrances >= exits else "exits"
        if is_jammed(best):
            return Refusal(key, message, Remedy.FEWER_GATES)
        return Refusal(key, message, Remedy.FEWER_GATES, Remedy.PLAINER_MAZE, *_MORE_CELLS)
    return Refusal("size", message, *_MORE_CELLS, Remedy.FEWER_GATES, Remedy.PLAINER_MAZE)


def _refusal_for_score(spec: MazeSpec, best: Candidate | None) -> Refusal:
    """Return the error for a score that cannot be reached, with a size or level that can."""
    score = spec.difficulty.value
    message = f"a score of {score:g} is out of reach"
    word = Fix("difficulty", (level_of(score),))
    if not spec.has_size:
        assert best
        reached = round(best.metrics.score)
        message += f" in {spec.shape} with these settings; the nearest maze scored {reached}."
        return Refusal("difficulty", message, Fix("difficulty", (reached, *word.values)))
    if scores := score_range(spec, spec.size):
        ends = [*scores, score_of(best.metrics.effort)] if best else list(scores)
        where = spec.shape if spec.source.tiles else f"size {spec.size}"
        message += f": {where} gives about {max(0, min(ends)):.0f} to {max(0, max(ends)):.0f}"
    if spec.source.tiles:
        return Refusal("difficulty", f"{message}.", word)
    area = min(sizing.area_for(spec, score), cell_limit(spec))
    size = sizing.size_with_area(spec, area) if area < _QUICK_TO_CUT else rough_size(spec, area)
    return Refusal("difficulty", f"{message}.", Fix("size", (str(size),)), word, Remedy.AUTO_SIZE)


def make_maze(spec: MazeSpec) -> ScoredMaze:
    """Make a maze by the maker in its spec, or else by the usual search."""
    return spec.maker.make(spec) if spec.maker else carved_maze(spec)
