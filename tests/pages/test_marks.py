"""What a reader sees beside the walls, read from the pixels."""

import numpy as np
import pytest
from scipy import ndimage
from support import cell_positions, pixels_of, type_on
from support.rules import graph

from mazeprint.drawing.solution import route_line
from mazeprint.maze.finished import FinishedMaze
from mazeprint.support.geometry import Lines

ZOOM = 4
LETTER_WIDTH, LETTER_HEIGHT = 612, 792
LEVELS = ["beginner", "easy", "medium", "hard", "expert"]


def colour_at(pixels, point):
    return tuple(pixels[round((LETTER_HEIGHT - point[1]) * ZOOM), round(point[0] * ZOOM)])


@pytest.mark.parametrize(("entrance", "exit"), [("top", "bottom"), ("right", "left")])
def test_arrows_point_into_an_entrance_and_out_of_an_exit(build, entrance, exit):
    built = build({"size": 6, "entrances": entrance, "exits": exit}, front="none")
    (puzzle,), pixels = built.puzzles, pixels_of(built.pdf, 1, ZOOM)
    blots, _ = ndimage.label(pixels.max(axis=2) < 128)
    for gate, points_out in (puzzle["entrances"][0], False), (puzzle["exits"][0], True):
        mouth = np.mean(gate["opening"], axis=0)
        outward = (mouth - gate["inside"]) / np.hypot(*(mouth - gate["inside"]))
        (arrow,) = colour_at(blots[..., None], mouth + 12 * outward)
        assert arrow
        rows, columns = np.nonzero(blots == arrow)
        along = columns * outward[0] - rows * outward[1]
        # Along an arrow's length, the widest place is the base of its head, which then tapers.
        widths = np.bincount(np.round(along - along.min()).astype(int))
        third = len(widths) // 3
        assert (widths[-2 * third :].sum() > widths[: 2 * third].sum()) == points_out


def test_one_more_dot_is_filled_for_each_level_from_the_left(build):
    built = build(*({"size": 6, "difficulty": level} for level in LEVELS), front="none")
    for page, level in enumerate(LEVELS, 1):
        (box,) = (box for text, _, box in type_on(built.pdf, page) if text == level.title())
        top = round((LETTER_HEIGHT - box[3] - 1) * ZOOM)
        row = pixels_of(built.pdf, page, ZOOM)[top : top + 11 * ZOOM, round((box[2] + 2) * ZOOM) :]
        ink = row.max(axis=2) < 128
        dots = sorted(ndimage.find_objects(ndimage.label(ink)[0]), key=lambda dot: dot[1].start)
        assert [ink[dot].mean() > 0.6 for dot in dots] == [True] * page + [False] * (5 - page)


def test_page_numbers_stand_at_the_outer_edge(build):
    built = build({"size": 5, "count": 2}, front="none", title="Name")
    for page, is_right_hand in (1, True), (2, False), (3, True):
        footer = {text: box for text, _, box in type_on(built.pdf, page) if box[3] < 60}
        left, _, right, _ = footer.pop(str(page))
        assert (LETTER_WIDTH - right if is_right_hand else left) == pytest.approx(43.2, abs=2)
        assert list(footer) == ["Solutions" if page == 3 else "Name"]


@pytest.mark.parametrize("show", [["path"], ["splits"], ["dead-ends"], ["splits", "dead-ends"]])
def test_the_key_marks_just_what_show_asks_for(build, show):
    solutions = {"show": show, "per_page": 1}
    built = build({"size": 11}, solutions=solutions, style={"solution_color": "blue"}, front="none")
    (puzzle,), (maze,) = built.puzzles, built.mazes
    pixels, links = pixels_of(built.pdf, 2, ZOOM), graph(maze)
    seen = [colour_at(pixels, point) for point in cell_positions(puzzle, maze, "solution")]
    white, blue, grey = (255, 255, 255), (0, 0, 255), (82, 82, 82)
    route = maze["solution"]
    splits = {seen[cell] for cell in route[1:-1] if len(links[cell]) > 2}
    tips = {seen[cell] for cell, near in enumerate(links) if len(near) == 1 and cell not in route}
    assert splits == {white} if "splits" in show else blue in splits
    assert tips == {grey if "dead-ends" in show else white}
    assert blue in {seen[cell] for cell in route}


def test_the_keys_line_bends_where_a_door_has_its_middle_at_a_cells_own():
    none = Lines.of([])
    cells, passages = np.array([2j, 0, 1 + 0j, 2 + 0j]), np.array([(0, 1), (1, 2), (2, 3)])
    maze = FinishedMaze(cells, passages, (), (), ((0, 1, 2, 3),), none, none, doors={(1, 2): 0j})
    assert route_line(maze, maze.solution) == [2j, 0, 2]
