"""mazes.json and the lock: each maze, with all that it takes to draw it again."""

import hashlib
import json
import re
from typing import Any

import numpy as np

from mazeprint.config.book import Book
from mazeprint.editions.settings import settings_of
from mazeprint.maze.finished import FinishedMaze, Gate
from mazeprint.puzzles.order import Order, Puzzle
from mazeprint.score.metrics import SCALE, Metrics
from mazeprint.support.geometry import Lines, to_points, to_xy

FORMAT = 1


def mazes_json(book: Book, puzzles: list[Puzzle]) -> dict[str, Any]:
    sections = [
        {"title": section.title, "key": key, "settings": settings_of(section)}
        for section, key in zip(book.config.sections, book.section_keys, strict=True)
    ]
    mazes = list(map(maze_json, puzzles))
    content = {
        "format": FORMAT,
        "scale": SCALE,
        "seed": book.seed,
        "sections": sections,
        "mazes": mazes,
    }
    return content | {"checksum": checksum(content)}


def checksum(content: dict[str, Any]) -> str:
    """Of the values, so that it outlasts a change of spacing or line endings, or 1.0 saved as 1."""
    text = json.dumps(content, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(re.sub(r"\.0(?=[],}])", "", text).encode()).hexdigest()


def restore(stored: dict[str, Any], order: Order) -> Puzzle:
    cells = stored["entrances"] + stored["exits"]
    gates = [
        Gate(
            cell,
            gate["opening"] and tuple(to_points(gate["opening"]).tolist()),
            complex(*gate["outward"]),
            gate["solves"],
        )
        for cell, gate in zip(cells, stored["gates"], strict=True)
    ]
    walls, outline, ink, silhouette = (
        Lines.of(map(to_points, stored[name])) for name in ("walls", "outline", "ink", "silhouette")
    )
    maze = FinishedMaze(
        cells=to_points(stored["cells"]),
        passages=np.array(stored["passages"], dtype=np.int64).reshape(-1, 2),
        entrances=tuple(gates[: len(stored["entrances"])]),
        exits=tuple(gates[len(stored["entrances"]) :]),
        routes=tuple(map(tuple, [stored["solution"], *stored["other_routes"]])),
        silhouette=silhouette,
        ink=ink,
        walls=walls,
        outline=outline,
        doors={(first, second): complex(x, y) for first, second, x, y in stored["doors"]},
        tiles=tuple(stored["tiles"]),
    )
    search = stored["search"]
    metrics = Metrics(**stored["metrics"] | {"cells": len(maze.cells), "effort": search["effort"]})
    return Puzzle(order, maze, metrics, search["target"], search["rejected"], search["discarded"])


def maze_json(puzzle: Puzzle) -> dict[str, Any]:
    maze = puzzle.maze
    return {
        "number": puzzle.order.number,
        "level": puzzle.level,
        "score": round(puzzle.metrics.score, 2),
        "metrics": puzzle.metrics.published(),
        "seed": puzzle.order.seed,
        "search": {
            "effort": round(puzzle.metrics.effort, 9),
            "target": puzzle.target,
            "rejected": puzzle.rejected,
            "discarded": puzzle.discarded,
        },
        "cells": to_xy(maze.cells).tolist(),
        "passages": maze.passages.tolist(),
        "entrances": [gate.cell for gate in maze.entrances],
        "exits": [gate.cell for gate in maze.exits],
        "solution": list(maze.solution),
        "other_routes": list(map(list, maze.routes[1:])),
        "gates": list(map(_gate, maze.entrances + maze.exits)),
        "doors": [[*cells, door.real, door.imag] for cells, door in maze.doors.items()],
        "walls": _lines(maze.walls),
        "outline": _lines(maze.outline),
        "ink": _lines(maze.ink),
        "silhouette": _lines(maze.silhouette),
        "tiles": list(maze.tiles),
    }


def _gate(gate: Gate) -> dict[str, Any]:
    return {
        "opening": to_xy(gate.opening).tolist() if gate.opening else None,
        "outward": [gate.outward.real, gate.outward.imag],
        "solves": gate.solves,
    }


def _lines(lines: Lines) -> list[list[list[float]]]:
    return [to_xy(line).tolist() for line in lines]
