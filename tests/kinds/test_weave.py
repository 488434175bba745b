"""Ways that pass over and under each other."""

import math
from itertools import pairwise

import pytest
from support import assert_rules, assert_sound
from support.overprint import BLACK, WHITE, Overprint

import mazeprint
from mazeprint.maze.carvers import CARVERS


def long_steps(maze, steps):
    return [step for step in steps if math.dist(*(maze.cells[cell] for cell in step)) > 1.5]


def middle(maze, passage):
    return sum(complex(*maze.cells[cell]) for cell in passage) / 2


@pytest.mark.parametrize("algorithm", CARVERS)
def test_a_full_weave_is_dense_and_each_crossing_has_both_its_ways(algorithm):
    section = {"weave": 1, "size": "20x26", "algorithm": algorithm}
    (maze,) = mazeprint.generate({"sections": [section]})
    over = set(long_steps(maze, maze.passages)) - set(maze.under)
    assert {middle(maze, p) for p in over} == {middle(maze, p) for p in maze.under}
    assert len(over) == len(maze.under) == 520 - len(maze.cells) >= 0.15 * 520
    assert len(long_steps(maze, pairwise(maze.solution))) >= 5
    assert_rules(vars(maze) | {"tiles": None})


def test_the_share_sets_the_crossings_and_a_score_is_met():
    sections = [{"weave": share, "size": 16, "difficulty": 42} for share in (0.01, 0.5, 1)]
    mazes = mazeprint.generate({"sections": sections})
    assert [len(maze.under) for maze in mazes] == [1, 22, 44]
    assert all(abs(maze.score - 42) <= 1 for maze in mazes)


def test_a_crossing_on_the_solution_costs_five_steps():
    (maze,) = mazeprint.generate({"sections": [{"weave": 1, "size": 12}]})
    crossings, metrics = len(long_steps(maze, pairwise(maze.solution))), maze.metrics
    steps = metrics["solution_length"] + 4 * metrics["turns"] + 5 * crossings
    assert metrics["effort"] / metrics["effort_ratio"] == pytest.approx(steps / 3.5, rel=0.002)


def test_shapes_gates_and_lessons_are_woven_and_true(build):
    built = build(
        {"weave": 1, "size": 16, "shape": "heart", "trail": "CAT"},
        {"weave": 0.7, "size": 14, "entrances": 3, "exits": 2, "style": {"ink": "black"}},
        {"weave": 0.5, "size": 12, "quiz": {"plus": 2}},
        {"weave": 1, "size": 13, "shape": "circle", "exits": "center"},
    )
    assert_sound(built)
    assert all(maze["under"] for maze in built.mazes)
    assert "straight under" in built.text(built.puzzles[0]["puzzle"]["page"])


def test_several_ways_through_a_weave_pass_the_check(build):
    built = build({"weave": 1, "size": 12, "loops": 0.3, "entrances": 2, "connect": "all"})
    assert built.findings == []
    assert_rules(built.mazes[0], "all", loops=True)


def test_a_locked_weave_on_a_smaller_page_is_printed_with_a_warning(build, cli):
    config = "sections: [{weave: 0.2, size: 30x12}]\nsolutions: none"
    before = build(config)
    assert cli("lock", "book.yaml")[0] == 0
    built = build(config + "\npage: a5")
    assert built.mazes == before.mazes
    assert "not the 4mm that this kind needs" in built.report["warnings"][0]


@pytest.fixture(scope="module")
def woven(tmp_path_factory):
    config = {"front": [], "sections": [{"weave": 1, "size": 10}], "output": {"formats": "pdf"}}
    return mazeprint.build(config, tmp_path_factory.mktemp("woven"))


@pytest.mark.parametrize(
    ("start", "end", "color", "width", "kind"),
    [
        (0, 0, WHITE, 0, None),
        (-0.35j, 0.35j, BLACK, 0.1, "shut bridge"),  # Across the upper way.
        (0.6j - 0.35, 0.6j + 0.35, BLACK, 0.1, "shut bridge"),  # Across the lower.
        (-0.5j, 0.5j, WHITE, 0.5, "crossroads"),
        (0, 0.5j, WHITE, 0.2, "crossroads"),
    ],
)
def test_the_check_catches_a_bridge_that_is_none(woven, tmp_path, start, end, color, width, kind):
    page = Overprint(woven)
    crossing = page.puzzle["roads"]["crossings"][0]
    at = page.in_cells(crossing["middle"])
    along = page.in_cells(crossing["over"][0]) - at
    page.stroke(*(at + point * along / abs(along) for point in (start, end)), color, width)
    assert page.findings(tmp_path) - {"key crosses a wall"} == {kind} - {None}


def test_the_check_catches_a_key_that_does_not_dip(woven, tmp_path):
    page = Overprint(woven)
    color = " ".join(str(part / 255) for part in page.puzzle["solution"]["line_color"])
    for crossing in page.puzzle["roads"]["crossings"]:
        at, end = page.in_cells(crossing["middle"]), page.in_cells(crossing["under"][0])
        page.stroke(at - (end - at) / 2, at + (end - at) / 2, color, 0.3, on="solution")
    assert page.findings(tmp_path) == {"broken key"}


@pytest.mark.parametrize(
    ("section", "words"),
    [
        ({"grid": "hex"}, 'weave: needs the square grid, and not "hex"'),
        ({"mazes": [{"grid": "tiles"}]}, 'not "tiles"'),
        ({"shape": {"art": "owl"}}, 'weave: does not work with "art"'),
        ({"style": {"ways": "walls"}}, '"weave" is always drawn with paths'),
        ({"reveal": "cat"}, '"reveal" and "weave" do not work together'),
        ({"size": 24, "per_page": 6, "count": 1}, "corridors of 4mm"),
        ({"size": "2x9"}, "weave: no crossing fits"),
    ],
)
def test_what_cannot_be_woven_is_refused_by_name(refusal, section, words):
    assert words in refusal({"weave": 1, **section})
