"""What the rooms of `forks` ask: spellings, carrying, remainders, and doors that tell nothing."""

import json
from collections import Counter, defaultdict

import pytest
from support.lessons import is_right, proved_way

import mazeprint
from mazeprint.config.labels import ENGLISH
from mazeprint.config.values import Size
from mazeprint.kinds.forks.make import ForksMaker, exercises_for_rooms
from mazeprint.kinds.lessons.settings import lesson_of
from mazeprint.pipeline.cache import find_maze
from mazeprint.puzzles.spec import MazeSpec

SHEET = {"template": "worksheet", "page": "a4"}
ANIMALS = [
    *("dog", "cat", "mouse", "horse", "cow", "bird", "fish", "duck"),
    *("goat", "sheep", "hare", "fox", "wolf", "owl", "bee"),
]
WORDS = [{"question": f"Tier {n}", "answer": word} for n, word in enumerate(ANIMALS)]


def lesson(setting):
    return lesson_of(mazeprint.load({"sections": [{"forks": setting}]}).config.sections[0].forks)


def sheets(setting, count=1, way=8, rooms=19):
    """Each room is its question, its right answer and its wrong one."""
    own = lesson(setting)
    for seed in range(count):
        chosen = exercises_for_rooms(own, way, rooms, str(seed))
        yield [
            (asked.worded_for_a_room(ENGLISH), right, wrong) for asked, right, (wrong,) in chosen
        ]


def ways(built):
    for puzzle in built.puzzles:
        answers = {room["question"]: room["answer"] for room in puzzle["rooms"]}
        way = proved_way(puzzle["rooms"], lambda asked, text, own=answers: own[asked] == text)
        yield [puzzle["rooms"][room]["answer"] for room in way]


@pytest.mark.parametrize(
    "setting", [WORDS[:13], {"times": 7}, {"divided_by": 4, "remainders": True}]
)
def test_on_one_sheet_a_question_always_has_the_same_doors(setting):
    for rooms in sheets(setting, 20, rooms=47):
        doors = {question: (right, wrong) for question, right, wrong in rooms}
        assert len(doors) == len(set(rooms)) < len(rooms)
        # No answer stands on more doors for being right, or for being wrong.
        rights, wrongs = zip(*doors.values(), strict=True)
        assert Counter(rights) == Counter(wrongs)


def test_a_question_that_comes_twice_is_no_likelier_to_be_on_the_way():
    on_the_way = defaultdict(list)
    for rooms in sheets(WORDS[:13], 300):
        assert len(set(rooms[:8])) == 8
        for place, room in enumerate(rooms):
            on_the_way[rooms.count(room)].append(place < 8)
    shares = [sum(each) / len(each) for each in on_the_way.values()]
    assert shares == pytest.approx([8 / 19] * 2, abs=0.03)


def test_of_a_teachers_wrong_answers_the_longer_come_as_often_as_the_shorter():
    written = [each | {"wrong": ["a", "b", "c", "a long one"]} for each in WORDS[:14]]
    for rooms in sheets(written, 10):
        assert sum(wrong == "a long one" for _, _, wrong in set(rooms)) == 7


def test_right_answers_that_are_always_the_longer_are_warned_of(build):
    written = [each | {"wrong": "a"} for each in WORDS]
    (warning,) = build({"forks": written}, **SHEET).report["warnings"]
    assert "the right answer is the longer or larger one in 15 of 15" in warning


def test_the_summary_names_what_no_way_asks_and_its_count_asks_all(build):
    built = build({"forks": WORDS, "difficulty": "easy"}, **SHEET)
    ((asked,), (line,)) = ways(built), built.report["unasked"]
    for each in WORDS:
        assert (f'"{each["question"]}"' in line) == (each["answer"] not in asked)
    assert "5 of the questions" in line and '"count: 2"' in line
    built = build({"forks": WORDS, "difficulty": "easy", "count": 2}, names=["A", "B"], **SHEET)
    first, second, third, fourth = ways(built)
    assert {*first, *second} == {*third, *fourth} == set(ANIMALS)
    assert built.report["unasked"] == []


def test_among_sums_too_the_suggested_count_asks_every_written_question(build):
    section = {"forks": [*WORDS, {"times": 7}], "difficulty": "beginner"}
    (line,) = build(section, **SHEET).report["unasked"]
    assert '"count: 4"' in line
    assert {answer for way in ways(build(section | {"count": 4}, **SHEET)) for answer in way} > set(
        ANIMALS
    )


def test_sheets_that_join_the_same_rooms_are_no_repeats():
    first, second = [
        find_maze(MazeSpec(maker=ForksMaker(lesson({"times": table})), size=Size(3, 3))).maze
        for table in (2, 3)
    ]
    assert first.passages.tolist() == second.passages.tolist()
    assert first.fingerprint() != second.fingerprint()


def test_one_long_meaning_does_not_turn_the_sheet_round(build, here):
    rows = [f"{each['question']},{each['answer']}" for each in WORDS]
    (here / "a.csv").write_text("\n".join(["Word,Meaning", *rows, "Welpe,a very young dog"]))
    built = build({"forks": "a.csv", "difficulty": "beginner"}, **SHEET)
    assert all(room["question"].startswith(("Tier", "Welpe")) for room in built.puzzles[0]["rooms"])
    assert built.findings == []


@pytest.mark.parametrize("carrying", [True, False])
@pytest.mark.parametrize(
    "setting",
    [{"plus": "2 digits"}, {"minus": "4 digits"}, {"plus": "within 20"}, {"times": "3 digits"}],
    ids=str,
)
def test_sums_carry_or_do_not(setting, carrying):
    for question, right, wrong in next(sheets(setting | {"carrying": carrying}, rooms=60)):
        first, sign, second = question.split()
        pairs = zip(map(int, first.zfill(4)), map(int, second.zfill(4)), strict=True)
        carries = {
            "+": lambda a, b: a + b > 9,
            "−": lambda a, b: a < b,
            "×": lambda _, b, first=first: int(first) * b > 9,
        }[sign]
        assert any(carries(*pair) for pair in pairs) == carrying
        assert is_right(question, right) and not is_right(question, wrong)


@pytest.mark.parametrize("divisors", ["2-5", 9, "within 100", "4 digits"])
def test_a_wrong_answer_differs_in_the_remainder_or_in_the_quotient(divisors):
    errors = Counter()
    for rooms in sheets({"divided_by": divisors, "remainders": True}, 10):
        for question, right, wrong in rooms:
            dividend, divisor = map(int, question.split(" ÷ "))
            own, other = (tuple(map(int, text.split(" R "))) for text in (right, wrong))
            assert own == divmod(dividend, divisor) and 0 < other[1] < divisor
            errors[own[0] == other[0], own[1] == other[1]] += 1
    assert errors.keys() == {(True, False), (False, True)} and min(errors.values()) > 40


def test_remainders_are_worded_in_the_books_language_even_when_locked(build, cli, here):
    text = "sections: [{forks: &sums {divided_by: 2-5, remainders: true}}, {quiz: *sums, size: 7}]"
    (here / "book.yaml").write_text(text)
    assert cli("lock", "book.yaml")[0] == 0
    built = build(f"language: nl\nsolutions: {{form: list}}\n{text}")
    forks, quiz = built.puzzles
    assert " rest " in forks["listed"]["answer"]
    assert all(" rest " in gate["label"] for gate in quiz["exits"])
    assert built.findings == []
    assert built.mazes == json.loads((here / "book.lock.json").read_bytes())["mazes"]


@pytest.mark.parametrize(
    "setting",
    [
        {"spelling": ["because", "friend", "a lot"]},
        {"spelling": "because, friend; a lot"},
        {"spelling": "words.csv"},
        {"spelling": "typed.txt"},
        "words.txt",
    ],
    ids=str,
)
def test_words_to_spell_get_wrong_spellings(here, setting):
    (here / "words.txt").write_text("Week 3 spellings\n1. because\n2. friend\n3. a lot\n")
    (here / "typed.txt").write_text("because, friend\na lot")
    (here / "words.csv").write_text("Word,Meaning\nbecause,as\nfriend,a pal\na lot,many")
    written = lesson(setting).written
    assert [each[:2] for each in written] == [("", "because"), ("", "friend"), ("", "a lot")]
    assert {"becos", "frend", "alot"} <= {text for each in written for text in each.wrong}


def test_words_of_another_language_than_the_books_are_misspelt_as_in_theirs():
    assert "Hunt" in lesson({"spelling": "Hund, Fahrrad, Wiese, Vogel"}).written[0].wrong


def test_a_spelling_sheet_in_another_language_from_the_command_line(cli):
    words = "Fahrrad, Hund, Fluss, Vogel, Wiese, Zahn, Bäume, Mutter"
    flags = "--spelling", words, "--language", "de", "--difficulty", "beginner", "--key", "list"
    code, _, err = cli("maze", "-o", "a.pdf", *flags)
    assert code == 0 and "warning" not in err


def test_a_lock_knows_a_spelling_list_by_its_words(build, cli, here, monkeypatch):
    text = "sections: [{forks: {spelling: [because, friend, said, people]}, difficulty: beginner}]"
    (here / "book.yaml").write_text(text)
    assert cli("lock", "book.yaml")[0] == 0
    before = build(text)
    monkeypatch.setattr("mazeprint.kinds.lessons.misspellings.misspellings", lambda word, _: ("x",))
    assert build(text).mazes == before.mazes and before.findings == []
    assert build(text.replace("said", "says")).mazes != before.mazes


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ({"times": 7, "carrying": True}, '"carrying" is for plus, minus'),
        ({"plus": "within 9", "carrying": True}, 'no such "plus" sum fits "carrying"'),
        ({"plus": 5, "remainders": True}, '"remainders" is for division'),
        ({"divided_by": "1-5", "remainders": True}, "dividing by 1 leaves no remainder"),
        ({"divided_by": 5, "remainders": True, "missing": True}, "do not work together"),
        ({"spelling": ["cat", "犬"]}, '"犬" has no likely misspelling'),
        ({"spelling": "said went come some"}, "Add commas"),
        ({"spelling": "said", "times": 2}, "To mix them, write a list"),
        ({"times": 2, "columns": {"answer": "B"}}, "or a file"),
    ],
    ids=str,
)
def test_a_lesson_that_cannot_be_is_refused_by_name(refusal, setting, words):
    assert words in refusal({"forks": setting})
