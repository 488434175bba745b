"""Pages of rooms, and fields of signs."""

import json

import pytest
from support.lessons import proved_way, right_doors, routes_through

import mazeprint

SHEET = {"template": "worksheet", "page": "a4"}
LEVELS = "beginner", "easy", "medium", "hard", "expert"


def test_each_level_has_one_way_of_its_length_with_no_question_twice(build):
    sections = ({"forks": {"times": [2, 5, 10]}, "difficulty": level} for level in LEVELS)
    built = build(*sections, **SHEET)
    sheets = [puzzle["rooms"] for puzzle in built.puzzles]
    assert [len(proved_way(rooms)) for rooms in sheets] == [8, 10, 13, 16, 20]
    for rooms in sheets:
        assert len({room["question"] for room in rooms}) == min(30, len(rooms))
        assert sum(door["to"] is None for door in right_doors(rooms)) == 1
    assert (built.report["warnings"], built.findings) == ([], [])


def test_written_questions_keep_their_text_and_their_answers(build):
    answers = {f"<b>{n}</b> & (what)?": f"a\\{n}" for n in range(7)} | {"מה זה?": "כלב"}
    written = [{"question": question, "answer": answer} for question, answer in answers.items()]
    built = build({"forks": written, "difficulty": "easy"}, **SHEET, solutions={"form": "list"})
    assert proved_way(built.puzzles[0]["rooms"], lambda asked, answer: answers[asked] == answer)
    assert built.findings == []


@pytest.mark.parametrize(
    ("rule", "shape", "fits", "others"),
    [
        ({"multiples_of": 7}, "rectangle", lambda sign: int(sign) % 7 == 0, None),
        ("Odd", "heart", lambda sign: int(sign) % 2, None),
        ("letter b", "circle", "b".__eq__, set("dpq")),
        ({"letter": "Ä"}, "rectangle", "Ä".__eq__, set("AHVRN")),
        ({"word": "Said"}, "rectangle", "Said".__eq__, None),
        ({"right": "0,5, 1,5", "wrong": [1, 2]}, "rectangle", lambda sign: "," in sign, {"1", "2"}),
    ],
)
def test_a_field_has_one_route_and_no_diagonal(build, rule, shape, fits, others):
    built = build({"follow": rule, "shape": shape, "difficulty": "easy"}, **SHEET)
    (puzzle,) = built.puzzles
    signs = [sign for row in puzzle["signs"] for sign in row if sign]
    misses = {sign for sign in signs if not fits(sign)}
    assert routes_through(puzzle, fits) == [puzzle["route"]] and len(puzzle["route"]) > 12
    assert sum(map(bool, map(fits, signs))) > len(puzzle["route"]) and len(misses) > 1
    assert misses == (others or misses) and len({sign.istitle() for sign in signs}) == 1
    assert (built.report["warnings"], built.findings) == ([], [])


def test_a_fields_size_counts_its_signs_and_a_word_is_among_real_ones(build):
    (puzzle,) = build({"follow": {"word": "und"}, "size": "7x9"}, language="de").puzzles
    assert [len(row) for row in puzzle["signs"]] == [7] * 9
    assert {sign for row in puzzle["signs"] for sign in row} & {"uns", "hund", "Hund"} == {"uns"}
    assert puzzle["question"] == "Tritt nur auf das Wort „und“."


def test_answers_that_differ_in_a_space_or_a_raised_digit_are_told_apart(build):
    pairs = ("a lot", "alot"), ("22", "2²"), ("its", "it's"), ("Schmetterling", "Schmeterling")
    spellings = [{"answer": right, "wrong": wrong} for right, wrong in pairs]
    built = build({"forks": spellings}, {"follow": {"right": "a lot", "wrong": "alot"}}, **SHEET)
    assert built.puzzles[0]["question"] == "Which is right?" and built.findings == []


@pytest.mark.long
def test_a_themed_book_of_them_passes_its_check_with_examples_and_a_cover(build):
    sections = {"forks": {"minus": "within 10"}}, {"follow": "even"}
    settings = {"template": "kids", "theme": "farm", "front": ["title", "how-to"]}
    built = build(*sections, **settings, cover={"layout": "cards", "spine": "0.2in"})
    assert (built.report["warnings"], built.findings) == ([], [])
    assert "Follow the arrows" in built.text(2) and "dead end" not in built.text(2)


def test_a_lock_holds_the_questions_and_a_language_only_rewords_them(build, cli, here):
    text = """template: worksheet
names: [Ava, {name: Bo, level: hard}]
sections:
  - forks: {times: 2-5}
    groups: {hard: {follow: {word: said}}}
"""
    (here / "book.yaml").write_text(text)
    assert cli("lock", "book.yaml")[0] == 0
    lock = json.loads((here / "book.lock.json").read_bytes())
    first, later = build(text), build(f"language: de\npage: 9x12in\n{text}")
    assert (later.report["warnings"], later.findings) == ([], [])
    assert later.mazes == lock["mazes"] and later.puzzles[1]["signs"] == first.puzzles[1]["signs"]
    ours, theirs = (built.puzzles[0]["rooms"] for built in (first, later))
    assert [r["question"].replace("×", "·") for r in ours] == [r["question"] for r in theirs]
    assert right_doors(ours) == right_doors(theirs)
    for n, change in enumerate([("2-5", "6-9"), ("said", "what")]):
        assert build(text.replace(*change)).mazes[n] != lock["mazes"][n]


def test_the_cache_gives_the_same_sheets(here):
    config = {"sections": [{"forks": {"plus": "within 10"}}, {"follow": "odd"}], "front": []}
    config["output"] = {"formats": ["svg"]}
    cold, warm = (mazeprint.build(config, name, cache=True) for name in ("cold", "warm"))
    assert cold.pdf.read_bytes() == warm.pdf.read_bytes()
    assert "<title>Finish</title>" in (warm.folder / "svg/maze-001.svg").read_text()


@pytest.mark.parametrize(
    ("section", "words"),
    [
        ({"forks": {"times": 2}, "shape": "heart", "size": 5}, 'Remove "shape", "size"'),
        ({"forks": {"times": 2}, "trail": "AB"}, "do not work together"),
        ({"forks": {"times": 2}, "difficulty": 30}, "cannot aim at a score"),
        ({"forks": {"question": "a", "answer": "b" * 40, "wrong": "c"}}, 'Shorten "bbb'),
        ({"follow": "prime"}, '"prime" is no rule'),
        ({"follow": "even", "exits": 2}, 'Remove "exits"'),
        ({"follow": "even", "shape": {"art": "owl"}}, "takes no art"),
        ({"follow": "even", "size": 60}, "over the limit of 2,500"),
        ({"follow": {"letter": "b", "word": "by"}}, "give one rule"),
        ({"follow": {"letter": "ch"}}, "more than one letter"),
        ({"follow": {"letter": "б"}}, 'Add "wrong"'),
        ({"follow": {"right": ["a"]}}, '"right" needs "wrong"'),
        ({"follow": {"right": ["a"], "wrong": ["a"]}}, "both right and wrong"),
        ({"follow": {"right": "1,5", "wrong": "x"}}, "may be one sign or two"),
        ({"follow": {"multiples_of": 7, "range": "1-5"}}, "Widen it"),
    ],
    ids=str,
)
def test_what_a_board_cannot_take_is_refused_by_name(refusal, section, words):
    assert words in refusal(section)


@pytest.mark.parametrize(
    ("section", "words"),
    [
        ({"forks": {"times": 2, "range": "1-3"}}, "only 3 questions"),
        ({"forks": {"times": "2-9"}, "per_page": 4}, "holds a way of only"),
        ({"forks": {"plus": 20}, "difficulty": "easy"}, 'write "within 20"'),
        ({"trail": "1-100", "difficulty": "easy"}, "{from: 1, to: 100}"),
    ],
)
def test_a_thin_lesson_is_warned_of(build, section, words):
    (warning,) = build(section, **SHEET).report["warnings"]
    assert words in warning
