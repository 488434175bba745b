"""The sums that a setting gives, and their wrong answers."""

from collections import Counter

import pytest
from support.lessons import is_right

import mazeprint
from mazeprint.config.labels import ENGLISH
from mazeprint.kinds.forks.make import exercises_for_rooms
from mazeprint.kinds.lessons.settings import lesson_of


def lesson(setting):
    return lesson_of(mazeprint.load({"sections": [{"forks": setting}]}).config.sections[0].forks)


def exercises(setting, count, seed=0):
    """Each is its question, its answer and its wrong answer."""
    chosen = dict.fromkeys(exercises_for_rooms(lesson(setting), 1, count, str(seed)))
    return [(asked.worded_for_a_room(ENGLISH), answer, wrong) for asked, answer, (wrong,) in chosen]


def table(sign, firsts, seconds):
    return {f"{first} {sign} {second}" for first in firsts for second in seconds}


@pytest.mark.parametrize(
    ("setting", "questions"),
    [
        *(
            ({"times": typed}, table("×", [2, 5, 10], range(1, 11)))
            for typed in ([2, 5, 10], "2,5,10", "2, 5 and 10", "2 5 10", '["2","5","10"]')
        ),
        *(
            ({"times": typed, "range": "2-3"}, table("×", range(2, 6), [2, 3]))
            for typed in ("2-5", "2 to 5", "2–5", ["2-4", 5])
        ),
        ({"plus": "Within 5"}, {f"{a} + {b}" for a in range(1, 5) for b in range(1, 6 - a)}),
        ({"minus": "within 5"}, {f"{a} − {b}" for a in range(2, 6) for b in range(1, a)}),
        ({"plus": "1 digit"}, table("+", range(1, 10), range(1, 10))),
        ({"times": 3, "divided_by": 3, "range": "4-4"}, {"3 × 4", "12 ÷ 3"}),
        ({"times": 3, "minus": 3, "range": "4-4", "missing": True}, {"3 × ? = 12", "? − 3 = 4"}),
    ],
)
def test_a_setting_gives_exactly_these_sums(setting, questions):
    assert sorted(question for question, _, _ in exercises(setting, 1000)) == sorted(questions)


@pytest.mark.parametrize("missing", [False, True])
@pytest.mark.parametrize("operation", ["plus", "minus", "times", "divided_by"])
@pytest.mark.parametrize("bound", ["within 20", "within 100", "within 10000", "4 digits", "2-9"])
def test_each_answer_is_right_each_near_miss_wrong_and_none_too_long(operation, bound, missing):
    setting = {operation: bound, "missing": missing}
    asked, answers = lesson(setting).samples()
    longest = max(len(each.worded_for_a_room(ENGLISH)) for each in asked)
    for question, answer, wrong in exercises(setting, 40):
        assert is_right(question, answer) and not is_right(question, wrong) and wrong.isdecimal()
        assert len(question) <= longest and max(len(answer), len(wrong)) <= max(map(len, answers))
        numbers = [int(part) for part in (*question.split(), answer) if part.isdecimal()]
        assert "within" not in bound or max(numbers) <= int(bound.split()[1])


@pytest.mark.parametrize(
    ("setting", "errors"),
    [
        ({"times": 7}, {7, 14}),
        ({"plus": "within 20"}, {1, 2}),
        ({"plus": "3 digits"}, {10, 20, 100, 200}),
    ],
)
def test_wrong_answers_are_a_step_or_two_off_and_as_often_above_as_below(setting, errors):
    chosen = [each for seed in range(80) for each in exercises(setting, 10, seed)]
    gaps = [int(wrong) - int(answer) for _, answer, wrong in chosen]
    assert set(map(abs, gaps)) == errors
    assert sum(gap > 0 for gap in gaps) / len(gaps) == pytest.approx(0.5, abs=0.05)


def test_a_large_family_does_not_crowd_out_a_table():
    chosen = exercises({"times": 2, "plus": "4 digits"}, 20)
    assert Counter(question.split()[1] for question, _, _ in chosen) == {"×": 10, "+": 10}


def test_a_question_borrows_no_answer_that_is_right_for_it():
    pairs = ("big", "large"), ("big", "huge"), ("small", "tiny")
    written = [{"question": question, "answer": answer} for question, answer in pairs]
    chosen = (each for seed in range(20) for each in exercises(written, 3, seed))
    assert {wrong for question, _, wrong in chosen if question == "big"} == {"tiny"}


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ({"times": "seven"}, "is not understood"),
        ({"times": "0-3"}, "out of range"),
        ({"times": "1,000"}, "can be read two ways"),
        ({"plus": "5 digits"}, "Use 1 to 4"),
        ({"plus": {"within": 20}}, '"within 20"'),
        ({"plus": "within 20", "range": "1-5"}, '"range" is for a table'),
        ({"missing": True}, "any of times, plus"),
        ("times 7", "{times: 7}"),
    ],
    ids=str,
)
def test_a_setting_that_is_not_understood_says_how_to_write_it(refusal, setting, words):
    assert words in refusal({"forks": setting})
