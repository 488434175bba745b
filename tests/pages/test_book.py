import pytest
from pypdf import PdfReader
from support import assert_sound


def test_puzzles_and_solutions_point_at_each_other(build):
    built = build(
        {"title": "First", "count": 3, "size": 6, "difficulty": "easy", "caption": ["One", "Two"]},
        {"title": "Second", "count": 3, "size": 6, "per_page": 2},
        title="A <b>Book</b> & {more}",
        author="No",
    )
    assert built.text(1) == "A <b>Book</b> & {more} No"
    assert "First" in built.text(2)
    assert [p["puzzle"]["page"] for p in built.puzzles] == [3, 4, 5, 7, 7, 8]
    assert [p["solution"]["page"] for p in built.puzzles] == [9, 9, 9, 9, 10, 10]
    for puzzle in built.puzzles:
        page, key = puzzle["puzzle"]["page"], puzzle["solution"]["page"]
        assert (
            f"Maze {puzzle['number']} {puzzle['level'].title()} Solution on page {key}"
            in built.text(page)
        )
        assert f"Maze {puzzle['number']} Page {page}" in built.text(key)
    assert ["One" in built.text(page) for page in (3, 4, 5)] == [True, False, True]


def test_the_page_asks_which_pair_and_the_key_says(build):
    built = build({"size": 14, "entrances": 3, "exits": 2})
    (puzzle,) = built.puzzles
    start, end = (g["label"] for g in puzzle["entrances"] + puzzle["exits"] if g["solves"])
    assert "Which two are they?" in built.text(puzzle["puzzle"]["page"])
    assert f"From {start} to {end}" in built.text(puzzle["solution"]["page"])


@pytest.mark.parametrize(("puzzles", "keys"), [(1, 9), (2, 6), (4, 1), (6, 2)])
@pytest.mark.parametrize("page", ["6x9in", {"size": "A4", "orientation": "landscape"}])
def test_every_count_to_a_page(build, puzzles, keys, page):
    section = {"count": 9, "size": 6, "exits": 2, "per_page": puzzles}
    built = build(section, page=page, solutions={"per_page": keys})
    assert built.report["pages"] == 1 + -(-9 // puzzles) + -(-9 // keys)
    assert_sound(built)


def test_the_key_can_be_apart_or_absent(build):
    apart = build({"size": 6}, solutions="separate")
    assert apart.puzzles[0]["solution"]["file"] == "mazes-solutions.pdf"
    assert "Solution on page" not in apart.text(2)
    absent = build({"size": 6}, solutions="none")
    assert (absent.puzzles[0]["solution"], len(PdfReader(absent.pdf).pages)) == (None, 2)


@pytest.mark.parametrize("color", ["gray", "orange", "navy"])
def test_the_key_stays_readable_in_any_colour(build, color):
    style = {"solution_color": color, "color": "teal", "corners": "sharp", "wall": "3pt"}
    assert build({"size": 12, "shape": "heart", "count": 2}, style=style).findings == []
