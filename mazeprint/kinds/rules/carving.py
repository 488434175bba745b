"""Carves the plain mazes on which rules are laid, one after another, for one puzzle."""

from contextlib import suppress
from dataclasses import replace

from mazeprint.grids.grid import Grid
from mazeprint.puzzles.difficulty import Aim, Difficulty
from mazeprint.puzzles.estimates import likely_cells
from mazeprint.puzzles.reach import Reach, area_of, smallest_area, usual_score
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.score.metrics import score_of
from mazeprint.search.attempts import Search, is_unfit
from mazeprint.search.candidate import Candidate, Target
from mazeprint.search.carved import search_for
from mazeprint.search.sizing import reach_of, size_with_area
from mazeprint.support.errors import Refusal

_SLACK = 1.5  # Points of score. The rules scatter it anyway.
_MORE_TO_GET_WRONG = 1.6  # Times the floors, since a rule shortens the wrong ways.
_CELLS_TO_SPARE = 100  # A smaller maze cannot have that.
_NEARLY_FULL = 0.93  # Of the page's cells.
_BEYOND_THE_PAGE = 1.35  # Times the cells.


class Carvings:
    """Gives plain mazes of about a score. Once the size can grow no more, it keeps to one grid."""

    def __init__(self, spec: MazeSpec) -> None:
        self._spec, self._turn = replace(spec, maker=None), 0
        self._largest: Candidate | None = None
        self._smallest_area = smallest_area(spec)

    @property
    def reach(self) -> Reach | None:
        """Return the scores that the largest grid can have, once that has been met."""
        return reach_of(self._spec, self._largest.forest.grid) if self._largest else None

    def another(self, score: float) -> Candidate:
        """Return a new maze of about this score, or raise a Refusal."""
        self._turn += 1
        spec, reach = (
            replace(self._spec, seed=f"{self._spec.seed} carving {self._turn}"),
            self.reach,
        )
        if self._largest and reach and (spec.has_size or score >= reach.low):
            target = Target(min(max(score, reach.low), reach.high), _SLACK)
            spec = replace(spec, more_to_get_wrong=self._largest.floors.more_to_get_wrong)
            found = Search(spec).run(self._largest.forest.grid, target, attempts=1)
            return found if found and not is_unfit(found) else self._largest
        if not spec.has_size:  # An easier one would have too few cells for its rules.
            score = max(score, usual_score(spec, self._smallest_area))
        aim = Aim(score, score - _SLACK, score + _SLACK)
        found = _searched(replace(spec, difficulty=Difficulty(max(0, score), False, aim=aim)))
        falls_short = score_of(found.metrics.effort) < aim.lowest - _SLACK
        if falls_short or self._is_largest(found.forest.grid):
            self._largest = found
        return found

    def grow(self) -> None:
        """Leave the page for a larger grid, if the user has set no size and no corridor."""
        spec = self._spec
        if self._largest and spec.space and not (spec.size or spec.space.is_firm):
            area = self._largest.forest.grid.silhouette.area * _BEYOND_THE_PAGE
            size = size_with_area(spec, area)
            self._spec, self._largest = replace(spec, size=size, space=None, fills=False), None

    def _is_largest(self, grid: Grid) -> bool:
        spec = self._spec
        on_the_page = area_of(spec, spec.space.size) if spec.space else float("inf")
        return spec.has_size or grid.silhouette.area > _NEARLY_FULL * on_the_page


def _searched(spec: MazeSpec) -> Candidate:
    """Return a plain maze with more than usual to get wrong, or if it has none, any."""
    if likely_cells(spec) > _CELLS_TO_SPARE:
        with suppress(Refusal):
            return search_for(replace(spec, more_to_get_wrong=_MORE_TO_GET_WRONG)).best
    return search_for(spec).best
