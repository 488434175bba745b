"""Searches for a maze that has no size of its own, at one size after another."""

from dataclasses import replace

from mazeprint.config.values import Size
from mazeprint.puzzles.difficulty import Aim
from mazeprint.puzzles.estimates import cell_limit
from mazeprint.puzzles.reach import area_of
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.score.metrics import effort_for_score
from mazeprint.search import sizing
from mazeprint.search.attempts import (
    ATTEMPTS_BELOW_ZERO,
    Search,
    attempts_for,
    grid_of,
    is_unfit,
    nearest,
)
from mazeprint.search.candidate import Candidate, Target
from mazeprint.search.sizing import Plan
from mazeprint.support.errors import Refusal

MAX_MISS = 1.0  # Points by which a score may miss a number that was asked for.
_RESIZES = 5
_ATTEMPTS_A_SIZE = 3
_GROWTH_FOR_FLOORS = 1.35  # Times the area, like the next two.
_GROWTH_FOR_SCORE = 1.25
_SHRINKING = 0.8
_CLEARLY_OFF = 2  # Points of score, like the next.
_BEYOND_ITS_REACH = 4
_HOPELESS_SHORTFALL = 0.75  # The share of a minimum that no nearby size will make up.
_ERRATIC_BELOW = 400  # Cells. In a smaller picture, a row more or less can open or shut a limb.


def at_any_size(search: Search) -> tuple[Candidate | None, Aim]:
    """Search at the sizes that suit the difficulty, and return the best candidate and its aim.
    It keeps within the page if it can, but a floor or a number matters more."""
    spec = search.spec
    for plan in sizing.plans_in_turn(spec):
        if spec.space and spec.space.is_firm and not plan.keeps_to_page:
            # The space is the least of Letter and A4. The page itself may hold an upright maze.
            return at_any_size(Search(replace(spec, space=None)))
        best = _best_on_page(search, plan) if plan.keeps_to_page else _best_anywhere(search, plan)
        if best and not is_unfit(best) and not misses_its_number(spec, best):
            break
    return best, spec.difficulty.aim or Aim.at(spec.difficulty.value)


def misses_its_number(spec: MazeSpec, best: Candidate) -> bool:
    """Whether the spec asks for a score by number, and this candidate is too far from it."""
    return spec.difficulty.is_number and abs(best.metrics.score - spec.difficulty.value) > MAX_MISS


def _best_on_page(search: Search, plan: Plan) -> Candidate | None:
    """Return the best candidate within the page, or just beyond if none there meets the floors."""
    spec, target = search.spec, plan.target
    found = _over_sizes(search, plan)
    if found and spec.shape.is_art and _is_poor(best := nearest(found, target), target):
        found += _at_sizes_beside(search, target, best)
    best_so_far = nearest(found, target) if found else None
    # Gates far apart matter less than the page or the level, except in a word.
    may_move_gates = spec.has_free_gates and spec.gates_far_apart and spec.shape.form != "text"
    if may_move_gates and not spec.minimums and _needs_nearer_gates(spec, best_so_far, target):
        found += _over_sizes(Search(spec.with_any_gates()), plan)
    if all(map(is_unfit, found)):
        beyond = area_of(spec, sizing.largest_size(spec)) * _GROWTH_FOR_FLOORS
        found += _over_sizes(search, Plan(target, beyond), stops_when_fit=True)
    return nearest(found, target) if found else None


def _best_anywhere(search: Search, plan: Plan) -> Candidate | None:
    found = _over_sizes(search, plan)
    return nearest(found, plan.target) if found else None


def _is_poor(candidate: Candidate, target: Target) -> bool:
    """Whether a candidate misses a floor, or is clearly off its target."""
    return bool(candidate.shortfalls) or target.miss(candidate.metrics) > _CLEARLY_OFF


def _needs_nearer_gates(spec: MazeSpec, best: Candidate | None, target: Target) -> bool:
    """Whether the best candidate misses a floor, or is a picture's and clearly too hard."""
    if best is None or best.shortfalls:
        return True
    return spec.shape.is_art and _is_poor(best, target) and _is_harder(best, target)


def _is_harder(candidate: Candidate, target: Target) -> bool:
    return candidate.metrics.effort > effort_for_score(target.score)


def _over_sizes(search: Search, plan: Plan, *, stops_when_fit: bool = False) -> list[Candidate]:
    """Return a candidate from each size that was tried: larger if too easy, smaller if too hard."""
    spec, (target, area, keeps_to_page) = search.spec, plan
    found, tried = list[Candidate](), list[Size]()
    while len(tried) < _RESIZES:
        within = _next_size(spec, area, keeps_to_page=keeps_to_page)
        if (size := within or sizing.largest_size(spec)) in tried[-1:] and len(tried) > 1:
            break  # The shape allows no fewer cells.
        tried.append(size)
        grid = grid_of(spec, size)
        attempts, own_target = attempts_for(spec, grid), target
        if within:
            attempts = min(_ATTEMPTS_A_SIZE, attempts // 2)
        elif len(grid.centres) < _ERRATIC_BELOW and not spec.difficulty.is_number:
            # The search gives up early on a far target, and then a small maze is not all it can be.
            most = sizing.reach_of(spec, grid).high + _BEYOND_ITS_REACH
            own_target = replace(target, score=min(target.score, most))
        if target.score <= 0 and not within:
            attempts = ATTEMPTS_BELOW_ZERO
        if candidate := search.run(grid, own_target, attempts):
            found.append(candidate)
        if candidate is None or candidate.shortfalls:
            if _is_hopeless(spec, found, keeps_to_page=keeps_to_page):
                break
            growth = _GROWTH_FOR_FLOORS
        elif stops_when_fit or target.miss(candidate.metrics) == 0:
            break
        else:
            growth = _SHRINKING if _is_harder(candidate, target) else _GROWTH_FOR_SCORE
        if growth > 1 and not within:
            break  # The page has no more to give.
        area = sizing.cells_in(grid, spec) * growth
    return found


def _is_hopeless(spec: MazeSpec, found: list[Candidate], *, keeps_to_page: bool) -> bool:
    """Whether more cells would not mend the floors that the latest candidates have missed."""
    shortfall = max(found[-1].shortfalls.values(), default=0) if found else 0
    if spec.require and shortfall > _HOPELESS_SHORTFALL:
        return True
    if not (len(found) > 1 and found[-1].shortfalls and found[-2].shortfalls) or spec.minimums:
        return False
    # It is the shape, and not its size. But a page is not left while it may still hold a maze.
    return not (keeps_to_page and is_unfit(found[-1]) and len(found) < _RESIZES - 1)


def _at_sizes_beside(search: Search, target: Target, best: Candidate) -> list[Candidate]:
    """Return candidates from a small picture's sizes near that of the best, until one is good."""
    spec, box, found = search.spec, best.forest.grid.box, []
    if best.metrics.cells < _ERRATIC_BELOW:
        for size in sizing.sizes_beside(spec, round(box.longer_side)):
            if candidate := search.run(grid_of(spec, size), target, _ATTEMPTS_A_SIZE):
                found.append(candidate)
                if not _is_poor(candidate, target):
                    break
    return found


def _next_size(spec: MazeSpec, area: float, *, keeps_to_page: bool) -> Size | None:
    """Return the size to try for this area, or None for the one that fills the page. Raise a
    Refusal if it has too many cells."""
    if keeps_to_page and spec.space and area >= area_of(spec, spec.space.size):
        return None
    if area > cell_limit(spec):
        message = f"a score of {spec.difficulty.value:g} needs too many cells. Use a lower one."
        raise Refusal("difficulty", message)
    return sizing.size_on_page(spec, area) if keeps_to_page else sizing.size_with_area(spec, area)
