"""An order to a puzzle, or to a refusal that says what to change."""

from mazeprint.config.values import Size
from mazeprint.grids.cut import TooThin
from mazeprint.grids.grid import Grid
from mazeprint.maze.blocks import tile_maze
from mazeprint.puzzles.limits import cell_limit
from mazeprint.puzzles.order import Kind, Order, Puzzle
from mazeprint.score.metrics import effort_of, score_of
from mazeprint.score.shortest import measure_tile_file
from mazeprint.search.attempts import Search, attempts_for, grid_of, nearest
from mazeprint.search.candidate import ANY_SCORE, Candidate, Target
from mazeprint.search.sizing import ScoreRange, area_for, rough_size, score_range, size_with_area
from mazeprint.shapes.outline import area_at
from mazeprint.shapes.tiles import read_tiles
from mazeprint.support.errors import Refusal

MAX_MISS = 1.0  # How far a score may be from a number that was asked for.
_RESIZES = 5
_COUNTED_IN_CELLS = ("solution_length", "decisions", "turns", "dead_ends")


def find_maze(order: Order) -> Puzzle:
    if order.file:
        maze = tile_maze(read_tiles(order.file))
        return Puzzle(order, maze, measure_tile_file(maze), None, {})
    search = Search(order.kind, order.seed)
    fixed = order.size or order.kind.shape.kind == "tiles"
    try:
        best, target = _at_given_size(order, search) if fixed else _at_any_size(order, search)
    except TooThin:
        cause = f"at {order.size}, most of {order.kind.shape} is too thin for a corridor."
        raise Refusal("size", f"{cause} {_larger_size(order)}") from None
    if best is None or best.shortfalls:
        raise _below_floors(order, best)
    if order.difficulty.is_number and abs(best.metrics.score - target.score) > MAX_MISS:
        raise _out_of_reach(order, best)
    aimed = max(0.0, target.score)
    return Puzzle(
        order,
        best.finished(),
        best.metrics,
        aimed,
        {flaw.text: count for flaw, count in search.rejected.items()},
        search.discarded,
    )


def _at_given_size(order: Order, search: Search) -> tuple[Candidate | None, Target]:
    kind, difficulty = order.kind, order.difficulty
    grid = grid_of(kind, order.size)
    _check_minimums(kind, grid)
    attempts = attempts_for(kind, grid)
    if difficulty.is_number:
        target = Target(difficulty.value, difficulty.tolerance())
        cells = len(grid.centres)
        if target.score > 0 and not cells / 60 < effort_of(target.score) < cells * 1.2:
            raise _out_of_reach(order, None)
    elif reach := _shared_range(order):
        score = reach.at((difficulty.value - 10) / 80)
        # Mazes that score 0 are few and tiny: to be exact about them would only repeat them.
        tolerance = difficulty.tolerance((reach.high - reach.low) / 80)
        target = Target(score, max(tolerance, 0 if difficulty.step else -score / 2))
        attempts = attempts if score > 0 else 3
    else:
        target, attempts = ANY_SCORE, 1
    return search.run(grid, target, attempts), target


def _shared_range(order: Order) -> ScoreRange | None:
    """A ramp over several shapes keeps to the scores that all can give, if there are enough."""
    own = score_range(order.kind, order.size)
    reaches = [reach for kind in order.difficulty.kinds if (reach := score_range(kind, order.size))]
    if own is None or not reaches:
        return own
    shared = ScoreRange(max(reach.low for reach in reaches), min(reach.high for reach in reaches))
    return shared if shared.high - shared.low > 2 else own


def _at_any_size(order: Order, search: Search) -> tuple[Candidate | None, Target]:
    kind = order.kind
    target = Target(order.difficulty.value, order.difficulty.tolerance())
    area = area_for(kind, target.score)
    found: list[Candidate] = []
    for _ in range(_RESIZES):
        if area > cell_limit(kind):
            raise Refusal(
                "difficulty", f"{target.score:g} needs too many cells. Use a lower score."
            )
        grid = grid_of(kind, size_with_area(kind, area))
        candidate = search.run(grid, target, min(3, attempts_for(kind, grid) // 2))
        found += [candidate] if candidate else []
        if candidate is None or candidate.shortfalls:
            if candidate and kind.require and max(candidate.shortfalls.values()) > 0.75:
                break  # No nearby size will do.
            if not kind.minimums and len(found) > 1 and found[-2].shortfalls:
                break  # It is the shape, and not its size.
            area = len(grid.centres) * 1.35
        elif target.miss(candidate.metrics) == 0:
            break
        else:
            area = len(grid.centres) * (1.25 if candidate.metrics.score < target.score else 0.8)
    return nearest(found, target) if found else None, target


def _check_minimums(kind: Kind, grid: Grid) -> None:
    for name, least in kind.require:
        if name in _COUNTED_IN_CELLS and least > len(grid.centres):
            raise Refusal(
                "require",
                f"{name} cannot reach {least:g} in a maze of {len(grid.centres)} cells. "
                "Lower it, or use a larger size.",
            )


def _larger_size(order: Order) -> str:
    """Advice that names only a size at which a maze has really been made."""
    if order.size and order.kind.shape.kind != "tiles":
        kind, area = order.kind.unconstrained(), area_at(order.kind.shape, order.size)
        for _ in range(3):
            size = size_with_area(kind, area * 1.3)
            if score_range(kind, size):
                return f'Use {size} or more, or leave "size" out.'
            area = area_at(kind.shape, size)
    return "Use a wider shape, fewer gates, or gates with no set place."


def _below_floors(order: Order, best: Candidate | None) -> Refusal:
    kind = order.kind
    if best is None:
        return Refusal("size", f"no way fits through {kind.shape}. {_larger_size(order)}")
    if best.metrics.solution_length < kind.trail_cells:
        message = f"needs a solution of {kind.trail_cells} cells. Shorten it, or use a larger size."
        return Refusal("trail", message)
    for name, least in kind.require:
        if (reached := getattr(best.metrics, name)) < least:
            message = f"{name} {least:g} was not reached; the best maze had {round(reached, 2):g}."
            return Refusal("require", f"{message} Lower it, or use a larger size.")
    reasons = "; ".join(flaw.text for flaw in best.shortfalls)
    if kind.require:
        return Refusal(
            "require", f"with these minimums every maze was too easy ({reasons}). Lower them."
        )
    return Refusal(
        "size",
        f"every maze found in {kind.shape} was too easy ({reasons}). {_larger_size(order)}",
    )


def _out_of_reach(order: Order, best: Candidate | None) -> Refusal:
    kind, score = order.kind, order.difficulty.value
    message = f"a score of {score:g} is out of reach"
    if order.size is None and kind.shape.kind != "tiles":
        assert best
        nearest_score = f"the nearest maze scored {best.metrics.score:.0f}"
        return Refusal(
            "difficulty",
            f"{message} in {kind.shape} with these settings; {nearest_score}. Use that.",
        )
    if reach := score_range(kind, order.size):
        ends = [*reach, *([score_of(best.metrics.effort)] if best else [])]
        where = kind.shape if kind.shape.kind == "tiles" else f"size {order.size}"
        message += f": {where} gives about {max(0, min(ends)):.0f} to {max(0, max(ends)):.0f}"
    if kind.shape.kind == "tiles":
        return Refusal("difficulty", f"{message}. Use a score in that range, or a word.")
    return Refusal(
        "difficulty", f'{message}. Use size {_size_for(kind, score)}, or leave "size" out.'
    )


def _size_for(kind: Kind, score: float) -> Size:
    area = min(area_for(kind, score), cell_limit(kind))
    return size_with_area(kind, area) if area < 4000 else rough_size(kind, area)
