"""Why no maze was found for a spec, and what might mend that."""

import math

from mazeprint.config.values import Size
from mazeprint.puzzles.estimates import cell_limit
from mazeprint.puzzles.spec import GridChange, MazeSpec
from mazeprint.score.metrics import level_of, score_of
from mazeprint.search.attempts import is_jammed
from mazeprint.search.candidate import Candidate
from mazeprint.search.sizing import area_for, rough_size, score_range, size_with_area
from mazeprint.support.errors import Fix, Refusal, Remedy

_COUNTED_IN_CELLS = ("solution_length", "decisions", "turns", "dead_ends")
_QUICK_TO_CUT = 4000  # Cells.
_MORE_CELLS = Remedy.LARGER_SIZE, Remedy.AUTO_SIZE
_NO_MINIMUMS = Fix("require", (None,))


def check_minimums(spec: MazeSpec, cells: int) -> None:
    for name, least in spec.require:
        if name in _COUNTED_IN_CELLS and least > cells:
            message = f"{name} cannot reach {least:g} in a maze of {cells} cells."
            raise Refusal("require", message, _NO_MINIMUMS, Remedy.AUTO_SIZE)


def too_thin(spec: MazeSpec) -> Refusal:
    message = f"at {spec.size}, most of {spec.shape} is too thin for a corridor."
    return Refusal("size", message, *_MORE_CELLS, Remedy.PLAINER_MAZE)


def below_floors(spec: MazeSpec, best: Candidate | None) -> Refusal:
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


def out_of_reach(spec: MazeSpec, best: Candidate | None) -> Refusal:
    score = spec.difficulty.value
    message = f"a score of {score:g} is out of reach"
    word = Fix("difficulty", (level_of(score),))
    if not spec.has_size:
        assert best
        nearest = round(best.metrics.score)
        message += f" in {spec.shape} with these settings; the nearest maze scored {nearest}."
        return Refusal("difficulty", message, Fix("difficulty", (nearest, *word.values)))
    if scores := score_range(spec, spec.size):
        ends = [*scores, score_of(best.metrics.effort)] if best else list(scores)
        where = spec.shape if spec.source.tiles else f"size {spec.size}"
        message += f": {where} gives about {max(0, min(ends)):.0f} to {max(0, max(ends)):.0f}"
    if spec.source.tiles:
        return Refusal("difficulty", f"{message}.", word)
    size = Fix("size", (str(_size_for(spec, score)),))
    return Refusal("difficulty", f"{message}.", size, word, Remedy.AUTO_SIZE)


def _size_for(spec: MazeSpec, score: float) -> Size:
    area = min(area_for(spec, score), cell_limit(spec))
    return size_with_area(spec, area) if area < _QUICK_TO_CUT else rough_size(spec, area)
