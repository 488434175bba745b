"""mazes.json: each maze, with all that it takes to draw it again."""

from typing import Any

from mazeprint.geometry import Lines, to_xy
from mazeprint.maze.finished import Gate
from mazeprint.render.report import metrics_json
from mazeprint.score.metrics import SCALE
from mazeprint.search.orders import Puzzle

FORMAT = 1


def mazes_json(puzzles: list[Puzzle]) -> dict[str, Any]:
    return {"format": FORMAT, "scale": SCALE, "mazes": list(map(maze_json, puzzles))}


def maze_json(puzzle: Puzzle) -> dict[str, Any]:
    maze = puzzle.maze
    return {
        "number": puzzle.order.number,
        "level": puzzle.level,
        "score": round(puzzle.metrics.score, 2),
        "metrics": metrics_json(puzzle.metrics),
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
