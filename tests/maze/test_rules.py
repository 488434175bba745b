"""Seeded property tests, on the graph and on the pixels."""

from random import Random

import pytest
from support import HEART, assert_page_is_true, assert_sound


@pytest.mark.parametrize("seed", range(16))
def test_shapes_grids_and_gates(build, seed):
    rng = Random(seed)
    grid = ["square", "tiles"][seed // 4 % 2]
    section = {
        "shape": ["rectangle", "heart", "circle", "star"][seed % 4],
        "grid": grid,
        "size": rng.randrange(15, 22) + 10 * (grid == "tiles"),
        "entrances": rng.randint(1, 3),
        "exits": rng.randint(1, 3),
        "connect": rng.choice(["one", "one", "all"]),
        "count": 2,
    }
    built = build(section, seed=seed)
    assert [len(p["entrances"]) for p in built.puzzles] == [section["entrances"]] * 2
    assert [len(p["exits"]) for p in built.puzzles] == [section["exits"]] * 2
    assert_sound(built, section["connect"])


@pytest.mark.parametrize("size", ["2x2", "3x3", "2x9", "5x7", "41x3", "3x33", "13x17"])
def test_odd_long_thin_and_tiny_rectangles(build, size):
    built = build({"size": size, "count": 2})
    columns, rows = map(int, size.split("x"))
    assert [puzzle["cells"] for puzzle in built.puzzles] == [columns * rows] * 2
    assert_sound(built)


@pytest.mark.parametrize("size", ["5x5", "8x6", "31x7", "12x12"])
def test_size_counts_tiles(build, size):
    built = build({"size": size, "grid": "tiles", "count": 2})
    assert {f"{len(m['tiles'][0])}x{len(m['tiles'])}" for m in built.mazes} == {size}
    assert_sound(built)


def test_a_tile_file_is_an_outline_with_its_own_gates(build):
    built = build({"shape": HEART, "count": 4})
    outline = HEART.read_text().replace(" ", "").split()
    for maze in built.mazes:
        assert (len(maze["entrances"]), len(maze["exits"])) == (3, 1)
        assert [row.replace(".", "W") for row in maze["tiles"]] == outline
    assert_sound(built)


def test_gates_go_where_they_are_asked(build):
    entrances = ["left", {"at": "Top Right", "label": "Anna"}]
    built = build({"shape": "circle", "size": 16, "entrances": entrances, "exits": "bottom"})
    (puzzle,) = built.puzzles
    left, bottom, right, top = puzzle["puzzle"]["box"]
    shares = [
        ((x - left) / (right - left), (y - bottom) / (top - bottom))
        for x, y in (gate["inside"] for gate in puzzle["entrances"] + puzzle["exits"])
    ]
    for found, wanted in zip(shares, [(0, 0.5), (0.85, 0.85), (0.5, 0)], strict=True):
        assert found == pytest.approx(wanted, abs=0.13)
    assert [gate["label"] for gate in puzzle["entrances"]] == ["A", "Anna"]


def test_gates_spread_around_the_outline(build):
    built = build({"shape": "circle", "size": 20, "entrances": 3, "exits": 3, "count": 3})
    for puzzle in built.puzzles:
        left, _, right, _ = puzzle["puzzle"]["box"]
        points = [complex(*gate["inside"]) for gate in puzzle["entrances"] + puzzle["exits"]]
        nearest = min(abs(a - b) for a in points for b in points if a != b)
        assert nearest > (right - left) / 5


def test_the_pixel_test_sees_a_wrong_claim(build):
    built = build({"size": 10, "entrances": 2})
    (puzzle,) = built.puzzles
    for gate in puzzle["entrances"]:
        gate["solves"] = not gate["solves"]
    with pytest.raises(AssertionError, match="wrong pair"):
        assert_page_is_true(built.folder, puzzle, built.mazes[0])
