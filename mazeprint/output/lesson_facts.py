"""What report.json says of a page of rooms, and of a field of signs."""

from collections.abc import Callable
from typing import Any

from mazeprint.pages.boards.fork_doors import room_boxes
from mazeprint.puzzles.puzzle import Puzzle

OnThePage = Callable[[complex], list[float]]


def lesson_facts(puzzle: Puzzle, point: OnThePage) -> dict[str, Any]:
    maze = puzzle.maze
    if maze.forks:
        *boxes, finish = (
            point(complex(box.left, box.bottom)) + point(complex(box.right, box.top))
            for box in room_boxes(maze)
        )
        rooms = [_room(puzzle, cell) | {"box": box} for cell, box in enumerate(boxes)]
        return {"rooms": rooms, "finish": finish, "arrows": "solid"}
    if not maze.signs:
        return {}
    route = maze.cells[list(maze.solution)] - complex(maze.box.left, maze.box.top)
    return {
        "signs": list(map(list, maze.signs)),
        "route": [[int(step.imag), int(step.real)] for step in route.tolist()],
    }


def _room(puzzle: Puzzle, cell: int) -> dict[str, Any]:
    forks = puzzle.maze.forks
    return {
        "question": puzzle.marks.room_questions[cell],
        "answer": forks[cell].answer,
        "is_sum": bool(forks[cell].asked.operation),
        "doors": [
            {"answer": door.answer, "to": door.to if door.to < len(forks) else None}
            for door in forks[cell].doors
        ],
    }
