"""report.json: what was built, and where it stands on the page."""

from pathlib import Path
from typing import Any

from mazeprint.config.book import Book
from mazeprint.config.document import read_document
from mazeprint.config.values import POINTS_PER
from mazeprint.layout.cover.design import barcode_area
from mazeprint.layout.items import Placement, Volume
from mazeprint.layout.maze.gate_signs import signs_of
from mazeprint.layout.maze.key import line_weight
from mazeprint.layout.theme import Theme
from mazeprint.maze.finished import FinishedMaze, Gate
from mazeprint.maze.solver import distances, graph_of
from mazeprint.output import names
from mazeprint.puzzles.order import Puzzle
from mazeprint.score.metrics import SCALE
from mazeprint.support.errors import Problem

FORMAT = 1


def report(
    book: Book, puzzles: list[Puzzle], volumes: list[Volume], warnings: list[Problem]
) -> dict[str, Any]:
    views = {
        (placement.number, placement.is_key): _View(
            names.pdf(book.stem, volume.role), volume, number, placement
        )
        for volume in volumes
        for number, page in enumerate(volume.pages, 1)
        for placement in page.placements
    }
    return {
        "format": FORMAT,
        "scale": SCALE,
        "seed": book.seed,
        "pages": len(volumes[0].pages),
        "page_size": [round(side, 3) for side in book.config.page.sides],
        "printer": _printer(book),
        "cover": next((_cover(book, volume) for volume in volumes if volume.is_cover), None),
        "warnings": list(map(str, warnings)),
        "candidates_rejected": sum(puzzle.discarded for puzzle in puzzles),
        "puzzles": [
            _puzzle(book, p, views[p.order.number, False], views.get((p.order.number, True)))
            for p in puzzles
        ],
    }


def _printer(book: Book) -> dict[str, Any]:
    name = book.config.printer.name
    if isinstance(name, Path):
        return {"name": name.name, "paper": book.paper.name, "rules": read_document(name).data}
    return {"name": name, "paper": book.paper.name, "rules": None}


def _cover(book: Book, volume: Volume) -> dict[str, Any]:
    box = barcode_area(book)
    return {
        "file": names.pdf(book.stem, volume.role),
        "size": [round(volume.width, 3), round(volume.height, 3)],
        "spine": book.config.cover.spine,
        "barcode": [box.left, volume.height - box.bottom, box.right, volume.height - box.top],
    }


def _key(book: Book, puzzle: Puzzle, view: "_View") -> dict[str, Any]:
    return view.place(puzzle) | {
        "line_color": [round(255 * part) for part in Theme(book).solution_color],
        "line_weight": round(line_weight(puzzle.maze, view.frame, Theme(book)), 2),
    }


def _connects(maze: FinishedMaze) -> list[list[int]]:
    """The pairs of an entrance and an exit that have a way between them."""
    if len(maze.routes) == 1:
        return [list(maze.true_pair)]
    graph = graph_of(len(maze.cells), maze.passages.tolist())
    steps = [distances(graph, [gate.cell]) for gate in maze.entrances]
    return [
        [i, j]
        for i, own in enumerate(steps)
        for j, gate in enumerate(maze.exits)
        if own[gate.cell] >= 0
    ]


class _View:
    """One drawing of a maze, in PDF points from the page's lower left corner."""

    def __init__(self, file: str, volume: Volume, page: int, placement: Placement) -> None:
        self.file, self.volume, self.page, self.frame = file, volume, page, placement.frame

    def point(self, point: complex) -> list[float]:
        placed = self.frame.point(complex(point))
        return [round(placed.real, 2), round(self.volume.height - placed.imag, 2)]

    def place(self, puzzle: Puzzle) -> dict[str, Any]:
        box = puzzle.maze.box
        corners = self.point(complex(box.left, box.bottom)) + self.point(
            complex(box.right, box.top)
        )
        return {"file": self.file, "page": self.page, "box": corners}


def _has_choices(maze: FinishedMaze) -> bool:
    trees = 1 + sum(not gate.solves for gate in maze.entrances + maze.exits)
    return len(maze.routes) > 1 or len(maze.passages) > len(maze.cells) - trees


def _puzzle(book: Book, puzzle: Puzzle, view: _View, key: _View | None) -> dict[str, Any]:
    order, maze = puzzle.order, puzzle.maze

    def gates(members: tuple[Gate, ...], labels: list[str]) -> list[dict[str, Any]]:
        return [
            {
                "label": label,
                "opening": [view.point(end) for end in gate.opening] if gate.opening else None,
                "inside": view.point(maze.cells[gate.cell]),
                "solves": gate.solves,
                **(
                    {}
                    if gate.opening
                    else {
                        "mark_radius": round(maze.clearances([gate.cell])[0] * view.frame.scale, 2)
                    }
                ),
            }
            for gate, label in zip(members, labels, strict=True)
        ]

    labels = [sign.label for sign in signs_of(puzzle, book.labels)]
    return {
        "number": order.number,
        "section": book.config.sections[order.section].title,
        "name": order.pupil.name if order.pupil else None,
        "question": order.question.text if order.question else None,
        "trail": order.trail.signs if order.trail else None,
        "shape": order.file.name if order.file else str(order.kind.shape),
        "grid": "tiles" if maze.is_blocked else order.kind.grid,
        "cells": len(maze.cells),
        "corridor_mm": round(view.frame.scale / POINTS_PER["mm"], 2),
        "level": puzzle.level,
        "score": round(puzzle.metrics.score, 2),
        "target": None if puzzle.target is None else round(puzzle.target, 2),
        "scored_on": "shortest route" if _has_choices(puzzle.maze) else "only route",
        "metrics": puzzle.metrics.published(),
        "rejected": dict(sorted(puzzle.rejected.items())),
        "puzzle": view.place(puzzle),
        "solution": _key(book, puzzle, key) if key else None,
        "outline": [list(map(view.point, ring)) for ring in maze.silhouette],
        "connects": _connects(maze),
        "entrances": gates(maze.entrances, labels[: len(maze.entrances)]),
        "exits": gates(maze.exits, labels[len(maze.entrances) :]),
    }
