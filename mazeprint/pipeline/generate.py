"""Mazes as data, for programs that want no pages."""

from dataclasses import dataclass, field

from mazeprint.config.book import Book
from mazeprint.pipeline.advice import advising
from mazeprint.pipeline.cache import caching
from mazeprint.pipeline.load import Source, as_book
from mazeprint.pipeline.make import make_mazes
from mazeprint.pipeline.prepare import measured
from mazeprint.puzzles.puzzle import Order
from mazeprint.puzzles.spec import ScoredMaze
from mazeprint.support.workers import Workers


@dataclass(frozen=True)
class Maze:
    """One maze. `cells` are centres, with y growing downward; the rest are indices into them."""

    number: int
    level: str
    score: float
    metrics: dict[str, float]
    cells: list[tuple[float, float]]
    passages: list[tuple[int, int]]
    entrances: list[int]
    exits: list[int]
    solution: list[int]
    under: list[tuple[int, int]] = field(default_factory=list)  # Passages beneath a bridge.


def generate(book: Book | Source, *, jobs: int = 1, cache: bool = False) -> list[Maze]:
    """The mazes that `build` would print, with no file written but the cache's, if it is on."""
    book = as_book(book)
    with caching(cache), advising(book), Workers(jobs) as workers:
        edition = measured(book).edition
        mazes = make_mazes(edition, edition.orders, workers)
    return [_as_data(order, mazes[order.number]) for order in edition.orders]


def _as_data(order: Order, scored: ScoredMaze) -> Maze:
    maze = scored.maze
    return Maze(
        number=order.number,
        level=order.level_at(scored.metrics.score),
        score=round(scored.metrics.score, 2),
        metrics=scored.metrics.published(),
        cells=[(cell.real, cell.imag) for cell in maze.cells.tolist()],
        passages=[(first, second) for first, second in maze.passages.tolist()],
        entrances=[gate.cell for gate in maze.entrances],
        exits=[gate.cell for gate in maze.exits],
        solution=list(maze.solution),
        under=[(first, second) for first, second in maze.under.tolist()],
    )
