import numpy as np
import pytest
import shapely
from support import assert_sound
from support.configs import with_each_fix

from mazeprint.config.values import Size
from mazeprint.grids.catalogue import grid_for
from mazeprint.grids.grid import GridNeeds
from mazeprint.shapes.outline import fitted
from mazeprint.shapes.shape import Shape
from mazeprint.support.geometry import line_array

WALLED = ["square", "hex", "triangle", "contour", "organic"]
SHAPES = {"convex": "oval", "pointed": "star", "holed": "ring", "many-part": {"text": "Hi"}}
A_SCORE = {"difficulty": 18}  # A word would need slow trials of what the size can give.


def rings(maze):
    return sorted(map(shapely.Polygon, maze["silhouette"]), key=lambda ring: -ring.area)


@pytest.mark.parametrize("grid", [*WALLED, "tiles"])
@pytest.mark.parametrize("kind", SHAPES)
def test_every_grid_on_every_kind_of_shape(build, grid, kind):
    base = {"shape": SHAPES[kind], "grid": grid, "size": 35 if grid == "tiles" else 19}
    assert_sound(build(base | A_SCORE, base | A_SCORE | {"entrances": 2, "exits": 2}))


@pytest.mark.parametrize("grid", [*WALLED, "tiles"])
def test_a_gate_at_the_center(build, grid):
    base = {"shape": "circle", "grid": grid, "size": 25 if grid == "tiles" else 15}
    built = build({**base, "exits": "centre", "entrances": 2}, {**base, "entrances": "center"})
    assert_sound(built)
    for puzzle, kind in zip(built.puzzles, ["exits", "entrances"], strict=True):
        left, bottom, right, top = puzzle["puzzle"]["box"]
        assert puzzle[kind][0]["opening"] is None
        middle = (left + right) / 2, (bottom + top) / 2
        assert puzzle[kind][0]["inside"] == pytest.approx(middle, abs=(right - left) / 14)


@pytest.mark.parametrize("grid", WALLED)
@pytest.mark.parametrize("algorithm", ["kruskal", "wilson", "hunt-and-kill"])
def test_other_algorithms_and_loops(build, grid, algorithm):
    section = {"shape": "fish", "grid": grid, "size": 15, "algorithm": algorithm, "exits": 2}
    assert_sound(build({**section, "loops": 0.2}), loops=True)


@pytest.mark.parametrize("grid", WALLED)
@pytest.mark.parametrize("name", ["heart", "cat"])
def test_the_outline_is_within_a_quarter_cell_of_the_true_one(build, grid, name):
    (maze,) = build({"shape": name, "grid": grid, "size": 25, "difficulty": 30}).mazes
    true = fitted(Shape("name", name), Size(25, 25))
    lines = maze["outline"] + maze["ink"] + [gate["opening"] for gate in maze["gates"]]
    points = shapely.points(shapely.get_coordinates(true.boundary.segmentize(0.1)))
    assert shapely.distance(points, shapely.MultiLineString(lines)).max() < 0.25


@pytest.mark.parametrize("grid", WALLED)
def test_no_corridor_is_pinched_and_no_cell_oversized(build, grid):
    (maze,) = build({"shape": "heart", "grid": grid, "size": 22}).mazes
    walls = shapely.MultiLineString(maze["walls"] + maze["outline"])
    assert shapely.distance(shapely.points(maze["cells"]), walls).min() > 0.25
    free = rings(maze)[0].difference(walls.buffer(0.001))
    assert shapely.maximum_inscribed_circle(free, 0.02).length < 1.15


@pytest.mark.long
def test_a_hole_stays_empty_and_has_no_gate(build):
    (maze,) = build({"shape": "ring", "size": 20, "entrances": 4, "exits": 4}).mazes
    outer, hole = rings(maze)
    assert not shapely.contains_xy(hole, np.array(maze["cells"])).any()
    for gate in maze["gates"]:
        assert outer.exterior.distance(shapely.MultiPoint(gate["opening"])) < 0.05


@pytest.mark.parametrize(("grid", "size"), [("square", 30), ("contour", 30), ("tiles", 50)])
def test_one_maze_runs_through_every_letter_and_the_dot(build, grid, size):
    (maze,) = build({"shape": {"text": "Mia"}, "grid": grid, "size": size}).mazes
    cells = np.array(maze["cells"])
    letters = fitted(Shape("text", "Mia"), Size(size, size))
    cells += letters.envelope.centroid.coords[0] - np.array(
        rings(maze)[0].envelope.centroid.coords[0]
    )
    assert [shapely.contains_xy(part, cells).any() for part in letters.geoms] == [True] * 4


@pytest.mark.parametrize("shape", ["paw", {"text": "OK"}])
def test_false_gates_work_across_separate_parts(build, shape):
    assert_sound(build({"shape": shape, "size": 26, "entrances": 2, "exits": "right"}))


def test_a_center_gate_among_thin_letters_opens_no_gap(build):
    assert_sound(
        build({"shape": {"text": "LOVE"}, "grid": "tiles", "size": 70, "entrances": "center"})
    )


def test_thin_parts_are_kept_as_ink(build):
    (maze,) = build({"shape": "umbrella", "size": 11}).mazes
    handle = shapely.MultiLineString(maze["ink"])
    assert handle.bounds[3] == pytest.approx(rings(maze)[0].bounds[3], abs=0.05)
    assert handle.bounds[3] - handle.bounds[1] > 3


@pytest.mark.parametrize(("shape", "size"), [("unicorn", 30), ("helicopter", 20)])
def test_ink_beside_a_gate_never_shuts_it(build, shape, size):
    assert_sound(build({"shape": shape, "size": size, "count": 2}))


@pytest.mark.parametrize(
    ("shape", "name", "size"), [("cow", "square", 9), ("helicopter", "hex", 7), ("t_rex", "hex", 9)]
)
def test_ink_in_a_narrow_corner_stays_out_of_the_doors(shape, name, size):
    grid = grid_for(Shape("name", shape), name, Size(size, size), GridNeeds())
    ways = [[grid.centres[a], door, grid.centres[b]] for (a, b), door in grid.doors.items()]
    assert shapely.distance(line_array(np.array(ways)), grid.ink).min() > 0.15


def test_a_shape_too_thin_names_a_size_that_works(build, refusal):
    section = {"shape": {"text": "HI"}, "size": 4}
    message = refusal(section)
    mended = list(with_each_fix({"sections": [section]}, message))
    assert "too thin" in message and mended
    for config in mended:
        assert_sound(build(*config["sections"]))
