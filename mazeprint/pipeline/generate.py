"""Mazes as data, for programs that want no pages."""

from dataclasses import dataclass

from mazeprint.config.book import Book
from mazeprint.editions.lock import edition_of
from mazeprint.pipeline.load import Source, load
from mazeprint.pipeline.make import make_puzzles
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


def generate(book: Book | Source, *, jobs: int = 1) -> list[Maze]:
    """The mazes that `build` would print, with no file written."""
    book = book if isinstance(book, Book) else load(book)
    with Workers(jobs) as workers:
        puzzles = make_puzzles(edition_of(book), workers)
    return [
        Maze(
            number=puzzle.order.number,
            level=puzzle.level,
            score=round(puzzle.metrics.score, 2),
            metrics=puzzle.metrics.published(),
            cells=[(cell.real, cell.imag) for cell in puzzle.maze.cells.tolist()],
            passages=[(first, second) for first, second in puzzle.maze.passages.tolist()],
            entrances=[gate.cell for gate in puzzle.maze.entrances],
            exits=[gate.cell for gate in puzzle.maze.exits],
            solution=list(puzzle.maze.solution),
        )
        for puzzle in puzzles
    ]
