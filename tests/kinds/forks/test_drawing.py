"""How a page of rooms looks: its arrows, its empty rooms and its long answers."""

import re
from itertools import combinations

import pytest
from shapely import LineString, Polygon, box
from support import type_on

from mazeprint.drawing.items import Drawing
from mazeprint.output import formats
from mazeprint.support.geometry import to_xy

LEVELS = "beginner", "easy", "medium", "hard", "expert"
WORDS = ["cat", "said", "friend", "because", "people", "school", "water", "again", "where", "every"]


def spellings(*words):
    return [{"answer": word, "wrong": word[:-2] + word[-1] + word[-2]} for word in words]


def vocabulary(*answers):
    return [{"question": f"word {n}", "answer": answer} for n, answer in enumerate(answers)]


def type_in(built, puzzle):
    """Return the text and size of each line among the rooms."""
    floor, lines = box(*puzzle["puzzle"]["box"]), type_on(built.pdf, puzzle["puzzle"]["page"])
    return [(text, size) for text, size, ink in lines if floor.contains(box(*ink).centroid)]


def smallest_type(built, puzzle):
    return min(size for _, size in type_in(built, puzzle))


def questions_on_the_way(puzzle):
    room, count = 0, 0
    while room is not None:
        own = puzzle["rooms"][room]
        room, count = next(d["to"] for d in own["doors"] if d["answer"] == own["answer"]), count + 1
    return count


@pytest.fixture
def drawn(build, monkeypatch):
    """Builds one sheet, and returns its arrows, its rooms and its labels as polygons."""

    def run(forks):
        items = []

        def kept(print_file, *others, write=formats.write_pdf):
            items.extend(print_file.pages[0].items)
            write(print_file, *others)

        monkeypatch.setattr(formats, "write_pdf", kept)
        built = build({"forks": forks}, template="worksheet", solutions="none")
        doors, rooms = 2 * len(built.puzzles[0]["rooms"]), len(built.puzzles[0]["rooms"]) + 1
        filled = [item for item in items if isinstance(item, Drawing) and item.fill]
        shapes = [Polygon(to_xy(item.lines.points)) for item in filled[: 2 * doors + rooms]]
        return shapes[:doors], shapes[doors:-doors], shapes[-doors:]

    return run


@pytest.mark.parametrize(
    "forks",
    [
        {"times": [2, 5, 10]},
        spellings(*WORDS, "recommendation"),
        vocabulary("temperature", "environment", "thermometer", "mathematics"),
        vocabulary(*WORDS, "a young lion or bear", "the Pacific Ocean"),
    ],
    ids=["sums", "spellings", "long words", "phrases"],
)
def test_an_arrow_leaves_its_room_shows_its_head_and_bears_one_label(drawn, forks):
    arrows, rooms, labels = drawn(forks)
    for arrow, label in zip(arrows, labels, strict=True):
        corners = arrow.exterior.coords
        head, shaft = Polygon(corners[2:5]), LineString([corners[0], corners[6]])
        assert LineString([corners[2], corners[4]]).length > 3 * shaft.length
        assert sum(map(arrow.intersects, rooms)) == 1 and min(map(head.distance, rooms)) < 4
        assert [other for other in labels if other.intersects(arrow)] == [label]
        assert head.intersection(label).area < 0.1 * head.area
    assert min(one.distance(other) for one, other in combinations(labels, 2)) > 1


@pytest.mark.parametrize("page", ["letter", "a4"])
def test_sums_keep_their_levels_questions_in_11_pt_under_a_full_heading(build, page):
    sections = [{"title": n, "forks": {"times": [2, 5, 10]}, "difficulty": n} for n in LEVELS]
    built = build(*sections, template="worksheet", page=page, title="T", subtitle="S", names="Ava")
    assert list(map(questions_on_the_way, built.puzzles)) == [8, 10, 13, 16, 20]
    assert min(smallest_type(built, puzzle) for puzzle in built.puzzles) >= 11


@pytest.mark.parametrize(
    ("forks", "questions"),
    [
        (vocabulary(*WORDS, "temperature"), 10),
        (vocabulary(*WORDS, "a young lion or bear"), 9),
        (spellings(*WORDS, "temperature"), 10),
        (spellings(*WORDS, "recommendation"), 8),
        (spellings(*WORDS[:5]) + vocabulary(*WORDS[5:]), 10),
    ],
    ids=["11 letters", "a phrase", "11 to spell", "14 to spell", "mixed"],
)
def test_long_answers_leave_a_lesson_in_11_pt(build, forks, questions):
    built = build({"forks": forks}, template="worksheet", title="T")
    (puzzle,) = built.puzzles
    assert questions_on_the_way(puzzle) >= questions and smallest_type(built, puzzle) >= 11
    assert built.findings == []


def test_spellings_are_asked_once_and_their_rooms_are_small(build):
    built = build({"forks": spellings(*WORDS), "difficulty": "easy"}, template="worksheet")
    (puzzle,) = built.puzzles
    left, bottom, right, top = puzzle["rooms"][0]["box"]
    size = min(size for text, size in type_in(built, puzzle) if text != "Finish")
    assert built.text(1).count("Which is right?") == 1 and "Finish" in built.text(1)
    assert size >= 13 and right - left == pytest.approx(top - bottom, abs=0.5)
    assert right - left < 3.5 * size


def test_an_answer_breaks_between_words_and_never_beside_a_number(build):
    phrase, whole = "a place to borrow books from", ["3 R 2", "1 1/2", "1 000 000", "a lot"]
    built = build({"forks": vocabulary(phrase, *whole)}, template="worksheet")
    lines = {text for text, _ in type_in(built, built.puzzles[0])}
    pieces = {text for text in lines if not re.fullmatch(r"word|(word )?\d", text)} - {
        "Finish",
        *whole,
    }
    assert pieces and all(piece in phrase and piece != phrase for piece in pieces)
    assert built.findings == []
