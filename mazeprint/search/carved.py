"""Finds a carved maze at its given size or one that suits its difficulty, or says why it cannot."""

import math
from dataclasses import replace

from mazeprint.config.values import Size
from mazeprint.grids.grid import TooThin
from mazeprint.puzzles.estimates import cell_limit
from mazeprint.puzzles.reach import area_for, area_of, smallest_area
from mazeprint.puzzles.spec import Aim, GridChange, MazeSpec, ScoredMaze
from mazeprint.score.metrics import effort_for_score, level_of, score_of
from mazeprint.search import sizing
from mazeprint.search.attempts import Search, attempts_for, grid_of, is_jammed, is_unfit, nearest
from mazeprint.search.candidate import ANY_SCORE, Candidate
from mazeprint.search.sizing import Plan, cells_in, rough_size
from mazeprint.support.errors import Fix, Refusal, Remedy

_MAX_MISS = 1.0  # Points by which a score may miss a number that was asked for.
# At a given size.
_LEAST_EFFORT_A_CELL = 1 / 60  # No maze lies outside these two.
_MOST_EFFORT_A_CELL = 1.2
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
    """Search for the spec's maze. Raise a Refusal if it misses a floor or a given score."""
    if spec.fills:
        return _filling_its_page(spec)
    search = Search(spec)
    try:
        best, aim = _at_given_size(search) if spec.has_size else _at_any_size(search)
    except TooThin:
        message = f"at {spec.size}, most of {spec.shape} is too thin for a corridor."
        raise Refusal("size", message, *_MORE_CELLS, Remedy.PLAINER_MAZE) from None
    if best and not spec.allows_short_cuts and _needs_a_short_cut(spec, best):
        return _searched(replace(spec, allows_short_cuts=True))
    if best is None or is_unfit(best):
        raise _refusal_for_floors(spec, best)
    if _misses_its_number(spec, best):
        raise _refusal_for_score(spec, best)
    return search.result(best, aim and max(0.0, aim.score))


def _needs_a_short_cut(spec: MazeSpec, best: Candidate) -> bool:
    """Whether the best candidate fails, and the floors against short cuts may be to blame."""
    if is_unfit(best):
        return not is_jammed(best)
    is_too_hard = best.metrics.score > spec.difficulty.value
    return _misses_its_number(spec, best) and (is_too_hard or bool(best.shortfalls))


def _misses_its_number(spec: MazeSpec, best: Candidate) -> bool:
    """Whether the spec asks for a score by number, and this candidate is too far from it."""
    return spec.difficulty.is_number and abs(best.metrics.score - spec.difficulty.value) > _MAX_MISS


def _filling_its_page(spec: MazeSpec) -> ScoredMaze:
    """Search at the size that fills the page, or at the next that holds a maze at all."""
    unsized = replace(spec, fills=False)
    if spec.space is None:
        return _searched(unsized)
    refusals = []
    for size in sizing.sizes_that_fill(spec):
        try:
            return _searched(replace(unsized, size=size))
        except Refusal as refusal:
            refusals.append(refusal)
            if spec.minimums or spec.difficulty.is_number:  # They are to blame, and not the page.
                break
    raise refusals[0]


def _at_given_size(search: Search) -> tuple[Candidate | None, Aim | None]:
    """Search at the spec's own size, and return the best candidate and its aim. A number is aimed
    at as it is, and the five levels span the scores that the size can give."""
    spec, difficulty = search.spec, search.spec.difficulty
    grid = grid_of(spec, spec.size)
    cells, attempts = len(grid.centres), attempts_for(spec, grid)
    _check_minimums(spec, cells)
    if difficulty.is_open:
        return search.run(grid, ANY_SCORE, attempts), None
    if difficulty.is_number:
        aim = difficulty.aim or Aim.at(difficulty.value, difficulty.step)
        effort = effort_for_score(aim.score) / cells
        if aim.score > 0 and not _LEAST_EFFORT_A_CELL < effort < _MOST_EFFORT_A_CELL:
            raise _refusal_for_score(spec, None)
    else:
        aim = difficulty.aim or difficulty.aim_between(*sizing.reach_of(spec, grid).surely())
        if aim.score <= 0 and not spec.minimums:
            attempts = _ATTEMPTS_BELOW_ZERO
    return search.run(grid, sizing.target_of(aim), attempts), aim


def _at_any_size(search: Search) -> tuple[Candidate | None, Aim]:
    """Search at the sizes that suit the difficulty, and return the best candidate and its aim.
    It keeps within the page if it can, but a floor or a number matters more."""
    spec = search.spec
    for plan in sizing.plans_in_turn(spec):
        if spec.space and spec.space.is_firm and not plan.keeps_to_page:
            # The space is the least of Letter and A4. The page itself may hold an upright maze.
            return _at_any_size(Search(replace(spec, space=None)))
        best = _best_over_sizes(search, plan)
        if best and not is_unfit(best) and not _misses_its_number(spec, best):
            break
    return best, spec.difficulty.aim or Aim.at(spec.difficulty.value)


def _best_over_sizes(search: Search, plan: Plan) -> Candidate | None:
    """Return the best candidate from several sizes: larger if too easy, smaller if too hard."""
    spec, (target, area, keeps_to_page) = search.spec, plan
    found: list[Candidate] = []
    has_filled_page = False
    for _ in range(_RESIZES):
        size = _next_size(spec, area, keeps_to_page=keeps_to_page and not has_filled_page)
        fills_page = size is None
        size = size or sizing.largest_size(spec)
        grid = grid_of(spec, size)
        attempts = attempts_for(spec, grid)
        if not fills_page:
            attempts = min(_ATTEMPTS_A_SIZE, attempts // 2)
        elif target.score <= 0:
            attempts = _ATTEMPTS_BELOW_ZERO
        if candidate := search.run(grid, target, attempts):
            found.append(candidate)
        if candidate is None or is_unfit(candidate):
            shortfall = max(candidate.shortfalls.values()) if candidate else 0
            if spec.require and shortfall > _HOPELESS_SHORTFALL:
                break
            if not spec.minimums and len(found) > 1 and is_unfit(found[-2]):
                break  # It is the shape, and not its size.
            growth = _GROWTH_FOR_FLOORS
            has_filled_page |= fills_page  # A floor matters more than the page.
        elif candidate.shortfalls:  # It is a short cut, which matters less than the page.
            if fills_page or has_filled_page or (len(found) > 1 and found[-2].shortfalls):
                break
            growth = _GROWTH_FOR_SCORE
        elif target.miss(candidate.metrics) == 0:
            break
        elif candidate.metrics.effort > effort_for_score(target.score):
            growth = _SHRINKING
            is_far_off = target.miss(candidate.metrics) > _OUT_OF_REACH
            if is_far_off and (has_filled_page or cells_in(grid, spec) <= smallest_area(spec)):
                break  # The shape allows no fewer cells.
        elif fills_page or has_filled_page:
            break  # The page has no more to give.
        else:
            growth = _GROWTH_FOR_SCORE
        area = cells_in(grid, spec) * growth
    return nearest(found, target) if found else None


def _next_size(spec: MazeSpec, area: float, *, keeps_to_page: bool) -> Size | None:
    """Return the size to try for this area, or None for the one that fills the page. Raise a
    Refusal if it has too many cells."""
    if keeps_to_page and spec.space and area >= area_of(spec, spec.space.size):
        return None
    if area > cell_limit(spec):
        message = f"a score of {spec.difficulty.value:g} needs too many cells. Use a lower one."
        raise Refusal("difficulty", message)
    return sizing.size_on_page(spec, area) if keeps_to_page else sizing.size_with_area(spec, area)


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
    low, high = sizing.reach_of(spec, grid_of(spec, spec.size))
    if best:  # It came as near as any will, which tells more than the formula.
        end = score_of(best.metrics.effort)
        low, high = (end, max(high, end)) if end > score else (min(low, end), end)
    where = spec.shape if spec.source.tiles else f"size {spec.size}"
    message += f": {where} gives about {max(0, low):.0f} to {max(0, high):.0f}"
    if spec.source.tiles:
        return Refusal("difficulty", f"{message}.", word)
    area = min(area_for(spec, score), cell_limit(spec))
    size = sizing.size_with_area(spec, area) if area < _QUICK_TO_CUT else rough_size(spec, area)
    return Refusal("difficulty", f"{message}.", Fix("size", (str(size),)), word, Remedy.AUTO_SIZE)


def make_maze(spec: MazeSpec) -> ScoredMaze:
    """Make a maze by the maker in its spec, or else by the usual search."""
    return spec.maker.make(spec) if spec.maker else carved_maze(spec)
