"""A spec to its maze, or to a refusal that says what to change."""

from mazeprint.puzzles.spec import MazeSpec, ScoredMaze
from mazeprint.search.carved import carved_maze


def make_maze(spec: MazeSpec) -> ScoredMaze:
    """Make a maze by the maker in its spec, or else by the usual search."""
    return spec.maker.make(spec) if spec.maker else carved_maze(spec)
