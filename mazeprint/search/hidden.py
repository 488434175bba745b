"""The search for a maze that hides a picture. No swap may move its solution, so it only redraws."""

from collections import Counter
from dataclasses import replace
from random import Random

from mazeprint.config.values import Size
from mazeprint.grids.grid import Grid, Opening
from mazeprint.grids.rectangle import rectangle_grid
from mazeprint.maze.finishing import finish
from mazeprint.maze.gates import Gates
from mazeprint.maze.hidden_route import HiddenRoute
from mazeprint.maze.solver import graph_of
from mazeprint.maze.stirring import Walks
from mazeprint.maze.wrong_ways import Passage, WrongWays
from mazeprint.puzzles.hidden_picture import hidden_picture
from mazeprint.puzzles.puzzle import ScoredMaze
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.score.floors import Flaw, Floors
from mazeprint.score.shortest import measure_shortest
from mazeprint.score.swastika import find_swastikas
from mazeprint.search.candidate import SWASTIKA
from mazeprint.support.errors import Refusal, Remedy

_ATTEMPTS, _SWASTIKA_ROUNDS = 60, 8
_LEAST_KEPT = 0.97
_PART_LOST = Flaw("a part of the picture is left out")
_FLOORS = Floors(false_entrances=0, is_blocked=False)


def hiding_maze(spec: MazeSpec) -> ScoredMaze:
    picture, rng, rejected = hidden_picture(spec), Random(spec.seed), Counter[str]()
    grid = rectangle_grid(Size(2 * picture.shape[1], 2 * picture.shape[0]))
    for discarded in range(_ATTEMPTS):
        route = HiddenRoute(picture, rng, at_sides=bool(spec.gates_at_sides))
        passages = _passages(route.walks(), grid, rng)
        entrance, exit = (_opening_at(cell, grid) for cell in route.gate_cells)
        gates = Gates((entrance,), (exit,), 0, 0, connect_all=False)
        metrics = measure_shortest(grid, gates, graph_of(len(grid.centres), passages))
        flaws = list(_FLOORS.shortfalls(metrics))
        if find_swastikas(grid, passages):
            flaws.append(SWASTIKA)
        if route.kept < _LEAST_KEPT:
            flaws.append(_PART_LOST)
        if not flaws:
            rows = tuple("".join("#" if shaded else "." for shaded in row) for row in picture)
            maze = replace(finish(grid, gates, passages), picture=rows)
            return ScoredMaze(maze, metrics, None, dict(rejected), discarded)
        rejected.update(flaw.text for flaw in flaws)
    message = f"every maze that hides {spec.reveal} was too easy ({'; '.join(rejected)})."
    raise Refusal("reveal", message, Remedy.AUTO_SIZE, Remedy.LARGER_PAGE)


def _passages(walks: Walks, grid: Grid, rng: Random) -> list[Passage]:
    """To stir a swastika away leaves every cell of the solution on it."""
    walks.stir()
    for _ in range(_SWASTIKA_ROUNDS):
        solution, background = (walks.passages(on_route=side) for side in (True, False))
        if not (found := find_swastikas(grid, sorted(solution | background))):
            break
        for cells in found:
            walks.stir_among(cells)
    for _ in range(_SWASTIKA_ROUNDS):  # Where the wrong ways are cut, a new wall may complete one.
        maze = WrongWays(solution, walks.columns, walks.rows, rng)
        maze.add(background)
        if not find_swastikas(grid, sorted(maze.passages)):
            break
    return sorted(maze.passages)


def _opening_at(cell: int, grid: Grid) -> Opening:
    return next(opening for opening in grid.openings if opening.cell == cell)
