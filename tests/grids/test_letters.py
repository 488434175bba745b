"""A word's way runs from its first letter to its last, through every one."""

import pytest
from support.spans import runs_through_every_letter

from mazeprint.pipeline.cache import find_maze
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.search.attempts import grid_of
from mazeprint.search.sizing import size_with_area
from mazeprint.shapes.shape import Shape


@pytest.mark.parametrize("grid", ["square", "hex", "tiles"])
@pytest.mark.parametrize(("text", "letters"), [("Tim", 3), ("Jill", 4), ("Hi Zoë", 6)])
def test_the_way_passes_every_letter_and_the_bar_between_two_lines(text, letters, grid):
    shape = Shape("text", text, has_bars=True)
    size = size_with_area(MazeSpec(shape, grid), 0)
    spec = MazeSpec(shape, grid, size=size, seed="letters")
    assert set(grid_of(spec, size).letters) == set(range(letters))
    assert runs_through_every_letter(grid_of(spec, size), find_maze(spec).maze)


def test_a_score_too_low_for_all_the_letters_is_still_met(build):
    (puzzle,) = build({"shape": {"text": "Happy Birthday"}, "difficulty": 30}).puzzles
    assert puzzle["score"] == pytest.approx(30, abs=1)


def test_in_a_book_two_words_are_read_from_top_left_to_bottom_right(build):
    for maze in build({"shape": {"text": "GO HOME"}, "count": 3}).mazes:
        (x0, y0), (x1, y1) = (maze["cells"][maze["solution"][end]] for end in (0, -1))
        width, height = map(max, zip(*maze["cells"], strict=True))
        assert x0 < 0.5 * width < 0.75 * width < x1
        assert y0 < 0.5 * height < y1
