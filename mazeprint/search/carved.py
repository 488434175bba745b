"""Finds a carved maze at its given size or one that suits its difficulty, or says why it cannot."""

import math
from dataclasses import replace
from typing import NamedTuple

from mazeprint.grids.grid import TooThin
from mazeprint.puzzles.difficulty import Aim
from mazeprint.puzzles.estimates import cell_limit
from mazeprint.puzzles.reach import area_for
from mazeprint.puzzles.spec import GridChange, MazeSpec, ScoredMaze
from mazeprint.score.floors import is_nearly_a_short_cut
from mazeprint.score.metrics import effort_for_score, level_of, score_of
from mazeprint.search import sizing
from mazeprint.search.attempts import (
    ATTEMPTS_BELOW_ZERO,
    Search,
    attempts_for,
    grid_of,
    is_jammed,
    is_unfit,
)
from mazeprint.search.candidate import ANY_SCORE, Candidate
from mazeprint.search.resizing import at_any_size, misses_its_number
from mazeprint.search.sizing import rough_size
from mazeprint.support.errors import Fix, Refusal, Remedy

# At a given size.
_LEAST_EFFORT_A_CELL = 1 / 60  # No maze lies outside these two.
_MOST_EFFORT_A_CELL = 1.2
# Refusals.
_COUNTED_IN_CELLS = ("solution_length", "decisions", "turns", "dead_ends")
_QUICK_TO_CUT = 4000  # Cells.
_MORE_CELLS = Remedy.LARGER_SIZE, Remedy.AUTO_SIZE
_NO_MINIMUMS = Fix("require", (None,))


class Found(NamedTuple):
    """The candidate that a search has chosen, before it is made into a finished maze."""

    search: Search
    best: Candidate
    target: float | None


def carved_maze(spec: MazeSpec) -> ScoredMaze:
    """Return a carved maze that meets the spec, or raise a Refusal."""
    search, best, target = search_for(spec)
    return search.result(best, target)


def search_for(spec: MazeSpec) -> Found:
    """Find a candidate that meets the spec, or raise a Refusal. A single pair of gates that is free
    to move gets a second search, with less asked of it."""
    try:
        return _searched(spec)
    except Refusal:
        if not spec.has_free_gates:
            raise
    return _searched(spec.with_any_gates())


def _searched(spec: MazeSpec) -> Found:
    """Search for the spec's maze. Raise a Refusal if it misses a floor or a given score."""
    if spec.fills:
        return _filling_its_page(spec)
    search = Search(spec)
    try:
        best, aim = _at_given_size(search) if spec.has_size else at_any_size(search)
    except TooThin:
        message = f"at {spec.size}, most of {spec.shape} is too thin for a corridor."
        raise Refusal("size", message, *_MORE_CELLS, Remedy.PLAINER_MAZE) from None
    if best and not spec.allows_short_cuts and _needs_a_short_cut(spec, best):
        return _searched(replace(spec, allows_short_cuts=True))
    if best is None or is_unfit(best):
        raise _refusal_for_floors(spec, best)
    if misses_its_number(spec, best):
        raise _refusal_for_score(spec, best)
    return Found(search, best, None if aim is None else max(0.0, aim.score))


def _needs_a_short_cut(spec: MazeSpec, best: Candidate) -> bool:
    """Whether the best candidate fails, and the floors against short cuts may be to blame."""
    if not (is_unfit(best) or misses_its_number(spec, best)) or is_jammed(best):
        return False
    if is_unfit(best) and not spec.minimums:
        return True
    return is_nearly_a_short_cut(best.metrics)


def _filling_its_page(spec: MazeSpec) -> Found:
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
            attempts = ATTEMPTS_BELOW_ZERO
    return search.run(grid, sizing.target_of(aim), attempts), aim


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
