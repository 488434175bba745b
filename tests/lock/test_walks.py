"""A solution is a walk, which may pass a cell twice. No key, report or lock may assume a tree."""

import json

import numpy as np
import pytest
from support import cell_positions, pixels_of
from support.locks import resigned

import mazeprint

ZOOM = 3


def with_a_detour(maze):
    """Return the solution, led down its longest wrong turning and back; and the far end."""
    way, beside = maze["solution"], {}
    for first, second in maze["passages"]:
        beside.setdefault(first, []).append(second)
        beside.setdefault(second, []).append(first)
    paths = [[cell] for cell in way[1:-1]]
    for path in paths:
        paths += [[*path, cell] for cell in beside[path[-1]] if cell not in way + path]
    there, at = paths[-1], way.index(paths[-1][0])
    return way[:at] + there + there[-2::-1] + way[at + 1 :], there[-1]


def is_on_the_line(built, cell):
    (puzzle,), (maze,) = built.puzzles, built.mazes
    pixels = pixels_of(built.pdf, puzzle["solution"]["page"], ZOOM).astype(int)
    x, y = ZOOM * cell_positions(puzzle, maze, "solution")[cell]
    reach = round(0.3 * ZOOM * puzzle["corridor_mm"] * 72 / 25.4)
    row, column = round(len(pixels) - y), round(x)
    near = pixels[row - reach : row + reach, column - reach : column + reach]
    return (np.abs(near - puzzle["solution"]["line_color"]).max(axis=2) < 20).any()


@pytest.mark.parametrize(
    "section", ["{size: 8}", "{size: 11, grid: tiles}", "{size: 8, weave: 0.6}"]
)
def test_a_solution_that_doubles_back_is_drawn_reported_stored_and_proved(
    build, cli, here, section
):
    config = f"""
        sections: [{section}]
        front: none
        solutions: {{per_page: 1}}
        output: {{formats: [pdf, json, svg]}}
    """
    direct = build(config)
    walk, far_end = with_a_detour(direct.mazes[0])
    assert len(walk) > len(set(walk)) and not is_on_the_line(direct, far_end)
    assert cli("lock", "book.yaml")[0] == 0
    lock = here / "book.lock.json"
    lock.write_text(resigned(lambda own: own["mazes"][0].update(solution=walk))(lock.read_text()))

    built = build(config)
    assert is_on_the_line(built, far_end) and built.findings == []
    assert built.puzzles[0]["metrics"]["solution_length"] == len(walk)
    assert built.mazes[0]["solution"] == list(mazeprint.generate("book.yaml")[0].solution) == walk
    assert cli("lock", "book.yaml")[0] == 0
    assert json.loads(lock.read_text())["mazes"][0]["solution"] == walk
