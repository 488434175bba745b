"""Searches for a maze that hides a picture. Nothing may move its solution off the picture."""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar

from mazeprint.config.values import Size
from mazeprint.grids.cut import rectangle_grid
from mazeprint.grids.grid import Grid, Opening, Passage, adjacency_list
from mazeprint.kinds.reveal.make.picture import BLOCK, hidden_picture
from mazeprint.kinds.reveal.make.route import HiddenRoute
from mazeprint.kinds.reveal.make.walks import DeadEnds, Walks
from mazeprint.maze.finished import Extra
from mazeprint.maze.finishing import finish
from mazeprint.maze.forest import Forest
from mazeprint.maze.gates import Gates
from mazeprint.puzzles.spec import Maker, MazeSpec, ScoredMaze
from mazeprint.score.floors import Flaw, Floors, short_cuts
from mazeprint.score.scorer import Scorer
from mazeprint.score.shortest import breadth_first
from mazeprint.score.swastika import find_swastikas
from mazeprint.search.candidate import SWASTIKA
from mazeprint.search.swaps import Swapper
from mazeprint.shapes.shape import Shape
from mazeprint.support.errors import Refusal, Remedy
from mazeprint.support.geometry import Box

_ATTEMPTS = 30
_SWASTIKA_ROUNDS = 8
_SWAPS_A_SWASTIKA = 10
_LEAST_KEPT = 0.97  # Of the picture.
_PART_LOST = Flaw("a part of the picture is left out")
# The picture decides the solution, so nothing could mend a short cut. The report would say so.
_FLOORS = Floors(false_entrances=0, is_blocked=False, allows_short_cuts=True)


@dataclass(frozen=True)
class HiddenPicture(Extra):
    """What the solution draws: rows of "#" and ".", each for a block of two cells by two."""

    key = "picture"
    is_bare = True
    absent: ClassVar[list[str]] = []  # The format has this key in every maze.

    rows: tuple[str, ...]


class RevealMaker(Maker[Shape]):
    """Carves a rectangle whose solution fills this picture."""

    key = "reveal"
    extra = HiddenPicture

    def make(self, spec: MazeSpec) -> ScoredMaze:
        """Carve mazes whose solution fills the picture, and return the first with no flaw."""
        picture, rng = hidden_picture(self.value, spec), Random(spec.seed)
        rejected = Counter[str]()
        grid = rectangle_grid(Size(BLOCK * picture.shape[1], BLOCK * picture.shape[0]))
        for discarded in range(_ATTEMPTS):
            route = HiddenRoute(picture, rng, at_sides=bool(spec.gates_at_sides))
            entrance, exit = (_opening_at(cell, grid) for cell in route.gate_cells)
            gates = Gates.of_one_pair(entrance, exit)
            graph = adjacency_list(len(grid.centres), _disguised_passages(route.walks(), grid, rng))
            forest = breadth_first(grid, gates, graph, route=[])
            flaws = [] if _remove_swastikas(forest, rng) else [SWASTIKA]
            metrics = Scorer(forest).measure()
            flaws += _FLOORS.shortfalls(metrics)
            if route.kept < _LEAST_KEPT:
                flaws.append(_PART_LOST)
            if not flaws:
                rows = tuple("".join("#" if shaded else "." for shaded in row) for row in picture)
                maze = replace(finish(grid, gates, forest.passages()), extra=HiddenPicture(rows))
                scored = ScoredMaze(maze, metrics, None, dict(rejected), discarded)
                return replace(scored, is_short_cut=bool(short_cuts(metrics)))
            rejected.update(flaw.text for flaw in flaws)
        message = f"every maze that hides {self.value} was too easy ({'; '.join(rejected)})."
        raise Refusal(self.key, message, Remedy.AUTO_SIZE, Remedy.LARGER_PAGE)

    def likely_box(self, spec: MazeSpec) -> Box | None:
        """Return the box, in cells, that the picture needs, or None if the spec sets a size."""
        if spec.size:
            return None
        rows, columns = hidden_picture(self.value, spec).shape
        return Box(0, 0, BLOCK * columns, BLOCK * rows)

    @property
    def picture(self) -> Shape:
        return self.value


def _disguised_passages(walks: Walks, grid: Grid, rng: Random) -> list[Passage]:
    """Reshuffle the walks, join the background on as dead ends, and return all passages."""
    walks.reshuffle()
    # Swastikas are broken up by reshuffling too, which keeps every cell of the solution on it.
    for _ in range(_SWASTIKA_ROUNDS):
        both = walks.passages(on_route=True) | walks.passages(on_route=False)
        if not sum(map(walks.reshuffle_at, find_swastikas(grid, sorted(both)))):
            break
    maze = DeadEnds(walks.passages(on_route=True), walks.columns, walks.rows, rng)
    maze.add(walks.passages(on_route=False))
    return sorted(maze.passages)


def _remove_swastikas(forest: Forest, rng: Random) -> bool:
    """Break up swastikas by swaps that leave the solution alone, and return whether all went."""
    swapper = Swapper(forest, rng)
    for _ in range(_SWASTIKA_ROUNDS):
        if not (found := find_swastikas(forest.grid, forest.passages())):
            return True
        for cells in found:
            for _ in range(_SWAPS_A_SWASTIKA):
                moved = swapper.try_swap_among(cells)
                if moved and forest.path_to_root(forest.gates.goal) == swapper.route:
                    forest.keep_changes()
                    break
                forest.undo()
    return False


def _opening_at(cell: int, grid: Grid) -> Opening:
    return next(opening for opening in grid.openings if opening.cell == cell)
