"""A spec to its maze, or to a refusal that says what to change."""

from collections.abc import Callable

from mazeprint.puzzles.puzzle import MAZE_CLASSES, ScoredMaze
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.score.shortest import solve_and_measure
from mazeprint.search.carved import carved_maze
from mazeprint.search.follow import tile_spec, with_signs
from mazeprint.search.forks import forks_maze
from mazeprint.search.hidden import hiding_maze
from mazeprint.search.road import single_road
from mazeprint.support.cached import cached


def find_maze(spec: MazeSpec) -> ScoredMaze:
    return _make(spec) if spec.spells_a_name else find_and_cache(spec)


@cached(*MAZE_CLASSES)
def find_and_cache(spec: MazeSpec) -> ScoredMaze:
    return _make(spec)


def _make(spec: MazeSpec) -> ScoredMaze:
    for key, make in _OWN_MAKERS.items():
        if getattr(spec, key):
            return make(spec)
    return carved_maze(spec)


def _from_its_file(spec: MazeSpec) -> ScoredMaze:
    assert spec.file and spec.file.tiles
    return ScoredMaze(*solve_and_measure(spec.file.tiles))


# By the field of the spec that asks for each.
_OWN_MAKERS: dict[str, Callable[[MazeSpec], ScoredMaze]] = {
    "file": _from_its_file,
    "reveal": hiding_maze,
    "road": single_road,
    "forks": forks_maze,
    "follow": lambda spec: with_signs(find_maze(tile_spec(spec)), spec),
}
