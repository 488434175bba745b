"""The solver over states, which serves every puzzle with a rule."""

import pytest

from mazeprint.config.values import Size
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.score.states import States, choices, explored, measure, solve
from mazeprint.search.carved import carved_maze


def puzzle_of(*moves, finishes=None):
    return States(moves, range(len(moves)), 0, finishes or [len(moves) - 1])


@pytest.mark.parametrize("grid", ["square", "hex", "organic"])
def test_with_no_rule_a_maze_has_the_plain_score(grid):
    scored = carved_maze(MazeSpec(grid=grid, size=Size(11, 9), seed=grid))
    maze, plain = scored.maze, scored.metrics
    puzzle = States(maze.graph(), range(len(maze.cells)), maze.solution[0], maze.solution[-1:])
    answer = solve(puzzle)
    assert (tuple(answer.states), answer.ways) == (maze.solution, 1)
    metrics = measure(puzzle, answer.states, maze.cells.tolist())
    for name in "effort", "misdirection", "decisions", "turns", "largest_branch":
        assert getattr(metrics, name) == pytest.approx(getattr(plain, name))


def test_only_the_shortest_ways_are_counted():
    assert solve(puzzle_of([1, 2], [3], [3], [])).ways == 2
    assert solve(puzzle_of([1, 2], [4], [3], [4], []))[:2] == ([0, 1, 4], 1)
    assert solve(puzzle_of([1, 2], [], [], finishes=[1, 2])).ways == 2
    assert solve(puzzle_of([1], [0], [])) == ([], 0, 2)


def test_choices_are_counted_from_either_end():
    # Two moves lead off the answer, and only one leads onto it.
    puzzle = puzzle_of([1, 2], [3, 5], [], [], [1], [])
    assert choices(puzzle, solve(puzzle).states) == (2, 1)


def test_a_cell_is_as_many_states_as_there_is_to_remember_in_it():
    def moves_from(state):
        cell, has_key = state
        onward = {0: [1], 1: [0, 2, 3], 2: [1], 3: []}[cell]
        return [(to, has_key or to == 2) for to in onward if to != 3 or has_key]

    puzzle = explored((0, False), moves_from, lambda state: state[0], lambda state: state[0] == 3)
    assert [puzzle.cells[state] for state in solve(puzzle).states] == [0, 1, 2, 1, 3]
