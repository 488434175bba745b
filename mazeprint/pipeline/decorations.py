"""Makes the mazes that only decorate a page."""

from collections.abc import Callable

from mazeprint.book.decorations import Decoration
from mazeprint.pipeline.cache import MAZE_FORM, find_maze
from mazeprint.puzzles.spec import ScoredMaze
from mazeprint.search.attempts import Search, grid_of
from mazeprint.search.candidate import ANY_SCORE, Target
from mazeprint.search.sizing import size_with_area
from mazeprint.support.cached import cached

_NOT_TRIVIAL = Target(60, 45)


def make_decoration(decoration: Decoration) -> ScoredMaze | None:
    return _MAKERS[decoration.use](decoration)


@cached(form=MAZE_FORM)
def _ornament(decoration: Decoration) -> ScoredMaze | None:
    """It is no puzzle, so one attempt will do, and a page can go without it."""
    spec, search = decoration.spec, Search(decoration.spec)
    best = search.run(grid_of(spec, size_with_area(spec, decoration.cells)), _NOT_TRIVIAL, 1)
    return search.result(best) if best and not best.has_swastika else None


@cached(form=MAZE_FORM)
def _backdrop(decoration: Decoration) -> ScoredMaze:
    spec, search = decoration.spec, Search(decoration.spec)
    while True:
        best = search.run(grid_of(spec, spec.size), ANY_SCORE, 1)
        if best and not best.has_swastika:
            return search.result(best)


_MAKERS: dict[str, Callable[[Decoration], ScoredMaze | None]] = {
    "ornament": _ornament,
    "backdrop": _backdrop,
    "example": lambda decoration: find_maze(decoration.spec),
}
