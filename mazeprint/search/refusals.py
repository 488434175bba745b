"""Why no maze was found for a spec, and what to change."""

from mazeprint.config.values import Size
from mazeprint.puzzles.limits import cell_limit
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.score.metrics import score_of
from mazeprint.search.candidate import Candidate
from mazeprint.search.sizing import area_for, rough_size, score_range, size_with_area
from mazeprint.shapes.outline import area_at
from mazeprint.support.errors import Refusal

_COUNTED_IN_CELLS = ("solution_length", "decisions", "turns", "dead_ends")
_LARGER_SIZES, _GROWTH = 3, 1.3
_QUICK_TO_CUT = 4000  # Cells.


def check_minimums(spec: MazeSpec, cells: int) -> None:
    for name, least in spec.require:
        if name in _COUNTED_IN_CELLS and least > cells:
            raise Refusal(
                "require",
                f"{name} cannot reach {least:g} in a maze of {cells} cells. "
                "Lower it, or use a larger size.",
            )


def too_thin(spec: MazeSpec) -> Refusal:
    cause = f"at {spec.size}, most of {spec.shape} is too thin for a corridor."
    return Refusal("size", f"{cause} {_larger_size(spec)}")


def below_floors(spec: MazeSpec, best: Candidate | None) -> Refusal:
    if best is None:
        return Refusal("size", f"no way fits through {spec.shape}. {_larger_size(spec)}")
    for demand in spec.demands:
        if getattr(best.metrics, demand.metric) < demand.least:
            return Refusal(demand.key, demand.advice)
    for name, least in spec.require:
        if (reached := getattr(best.metrics, name)) < least:
            message = f"{name} {least:g} was not reached; the best maze had {round(reached, 2):g}."
            return Refusal("require", f"{message} Lower it, or use a larger size.")
    flaws = "; ".join(flaw.text for flaw in best.shortfalls)
    if spec.require:
        message = f"with these minimums every maze was too easy ({flaws}). Lower them."
        return Refusal("require", message)
    message = f"every maze found in {spec.shape} was too easy ({flaws})."
    return Refusal("size", f"{message} {_larger_size(spec)}")


def out_of_reach(spec: MazeSpec, best: Candidate | None) -> Refusal:
    score = spec.difficulty.value
    message = f"a score of {score:g} is out of reach"
    if not spec.has_size:
        assert best
        nearest = f"the nearest maze scored {best.metrics.score:.0f}"
        return Refusal(
            "difficulty", f"{message} in {spec.shape} with these settings; {nearest}. Use that."
        )
    if scores := score_range(spec, spec.size):
        ends = [*scores, score_of(best.metrics.effort)] if best else list(scores)
        where = spec.shape if spec.source.tiles else f"size {spec.size}"
        message += f": {where} gives about {max(0, min(ends)):.0f} to {max(0, max(ends)):.0f}"
    if spec.source.tiles:
        return Refusal("difficulty", f"{message}. Use a score in that range, or a word.")
    size = _size_for(spec, score)
    return Refusal("difficulty", f'{message}. Use size {size}, or leave "size" out.')


def _larger_size(spec: MazeSpec) -> str:
    """Advice that names only a size at which a maze has really been made."""
    if spec.size:
        free, size = spec.without_minimums(), spec.size
        for _ in range(_LARGER_SIZES):
            size = size_with_area(free, area_at(spec.shape, size) * _GROWTH)
            if score_range(free, size):
                return f'Use {size} or more, or leave "size" out.'
    return "Use a wider shape, fewer gates, or gates with no set place."


def _size_for(spec: MazeSpec, score: float) -> Size:
    area = min(area_for(spec, score), cell_limit(spec))
    return size_with_area(spec, area) if area < _QUICK_TO_CUT else rough_size(spec, area)
