"""A worksheet and its key name each other by title, and by number only where they must."""

import pytest

KEY = "mazes-solutions.pdf"
LONG = "The last day of the week before the long summer holidays"


def day(title, **settings):
    return {"title": title, "trail": "CAT", "size": 6, **settings}


@pytest.mark.parametrize("form", ["list", "drawn"])
@pytest.mark.parametrize(("names", "pupil"), [(None, ""), (["Ava"], "Ava · ")])
def test_a_days_only_sheet_has_no_number_and_the_key_names_each_day(build, form, names, pupil):
    settings = {"solutions": {"form": "list"}} if form == "list" else {}
    settings |= {"names": names} if names else {}
    days = day("Monday"), day("Tuesday", count=2), day(LONG)
    built = build(*days, template="worksheet", **settings)
    assert ["Maze" in built.text(page) for page in range(1, 5)] == [False, True, True, False]
    key = built.text(1, KEY)
    for name in "Monday CAT", "Tuesday · Maze 2 CAT", "Tuesday · Maze 3 CAT":
        assert pupil + name in key
    assert pupil + (LONG if form == "list" else LONG[:30]) in key and "Maze 4" not in key
    assert built.findings == []


@pytest.mark.parametrize("titles", [("", ""), ("Sums", "sums"), (f"{LONG} 1", f"{LONG} 2")])
def test_sheets_that_no_title_tells_apart_keep_their_numbers(build, titles):
    built = build(*map(day, titles), template="worksheet")
    for number in 1, 2:
        assert f"Maze {number}" in built.text(number) and f"Maze {number}" in built.text(1, KEY)


def test_a_books_list_gives_the_title_beside_the_number_that_its_page_has(build):
    built = build(day("Monday"), day("Tuesday"), solutions={"form": "list"})
    assert "Monday · Maze 1 CAT Tuesday · Maze 2" in built.text(built.puzzles[0]["listed"]["page"])


def test_a_whole_class_with_long_titles_fits_the_pages_of_its_list(build):
    names = [f"Pupil number {n}" for n in range(12)]
    days = day(f"{LONG}, {LONG}"), day(LONG, count=2)
    built = build(*days, template="worksheet", names=names, page="a5", solutions={"form": "list"})
    assert all(puzzle["listed"] for puzzle in built.puzzles)
