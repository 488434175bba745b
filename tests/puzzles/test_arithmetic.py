"""The sums that a setting gives, their wrong answers, and files of questions."""

from collections import Counter
from random import Random

import pytest
from support.lessons import is_right

import mazeprint
from mazeprint.config.labels import ENGLISH
from mazeprint.puzzles.lessons.setting import lesson_of
from mazeprint.puzzles.lessons.slips import varied_groups
from mazeprint.puzzles.lessons.wording import in_short


def lesson(setting):
    return lesson_of(mazeprint.load({"sections": [{"forks": setting}]}).config.sections[0].forks)


def exercises(setting, count, seed=0):
    """Each is its question, its answer and its wrong answer."""
    own, rng = lesson(setting), Random(seed)
    dealt = (own.exercise(item, 1, rng, varied_groups) for item in own.different(count, rng))
    return [(in_short(asked, ENGLISH), answer, wrong) for asked, answer, (wrong,) in dealt]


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
def test_each_answer_is_right_each_slip_wrong_and_none_too_long(operation, bound, missing):
    setting = {operation: bound, "missing": missing}
    asked, answers = lesson(setting).samples()
    longest = max(len(in_short(each, ENGLISH)) for each in asked)
    for question, answer, wrong in exercises(setting, 40):
        assert is_right(question, answer) and not is_right(question, wrong) and wrong.isdecimal()
        assert len(question) <= longest and max(len(answer), len(wrong)) <= max(map(len, answers))
        numbers = [int(part) for part in (*question.split(), answer) if part.isdecimal()]
        assert "within" not in bound or max(numbers) <= int(bound.split()[1])


@pytest.mark.parametrize(
    ("setting", "slips"),
    [
        ({"times": 7}, {7, 14}),
        ({"plus": "within 20"}, {1, 2}),
        ({"plus": "3 digits"}, {10, 20, 100, 200}),
    ],
)
def test_slips_are_a_step_or_two_off_and_as_often_above_as_below(setting, slips):
    dealt = [each for seed in range(80) for each in exercises(setting, 10, seed)]
    gaps = [int(wrong) - int(answer) for _, answer, wrong in dealt]
    assert set(map(abs, gaps)) == slips
    assert sum(gap > 0 for gap in gaps) / len(gaps) == pytest.approx(0.5, abs=0.05)


def test_a_large_family_does_not_crowd_out_a_table():
    dealt = exercises({"times": 2, "plus": "4 digits"}, 20)
    assert Counter(question.split()[1] for question, _, _ in dealt) == {"×": 10, "+": 10}


def test_a_question_borrows_no_answer_that_is_right_for_it():
    pairs = ("big", "large"), ("big", "huge"), ("small", "tiny")
    written = [{"question": question, "answer": answer} for question, answer in pairs]
    dealt = (each for seed in range(20) for each in exercises(written, 3, seed))
    assert {wrong for question, _, wrong in dealt if question == "big"} == {"tiny"}


CLEAN = [("Best ___, for ever", "friend", ("freind", "frend")), ("Hund", "dog", ())]


@pytest.mark.parametrize(
    "text",
    [
        'Question,Answer,Wrong,Wrong\n"Best ___, for ever",friend,freind,frend\nHund,dog\n',
        "\ufeffWeek 3;;\r\n\r\nFRAGE;Antwort;Falsch;\r\nBest ___, for ever;friend;freind;frend\r\n"
        ";;;\r\nHund;dog;;\r\n",
        "No.\tRight answer\tWord\tWrong answer 1\tWrong answer 2\tNotes\n"
        "1\tfriend\tBest ___, for ever\tfreind\tfrend\thard\n2\t dog \tHund\n",
    ],
    ids=["clean", "from Excel", "other columns"],
)
def test_a_file_of_questions_as_people_save_it(here, text):
    (here / "words.csv").write_bytes(text.encode())
    assert list(lesson("words.csv").written) == CLEAN


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("Question,Answer 1,Answer 2,Correct answer\nq,a,b,b", ("q", "b", ("a",))),
        ("Word,Question,Answer,Wrong\ncat,It meows,puss,dog", ("It meows", "puss", ("dog",))),
        ("Question no.,Question,Word,Wrong\n1,It meows,cat,dog", ("It meows", "cat", ("dog",))),
        ("Word,Meaning\nHund,dog\nKuh,cow", ("Hund", "dog", ())),
        ("Word,Meaning\ncub,a young lion or bear\nkid,goat", ("a young lion or bear", "cub", ())),
        ("Spelling words,,Answer key\nQuestion,Answer,Wrong\nq,a,b", ("q", "a", ("b",))),
        ("Question,Answer\nright,wrong\nup,down", ("right", "wrong", ())),
        ("Sentence,Answer,Wrong\nMe ___!,too,to", ("Me ___!", "too", ("to",))),
        ("Question no.,Sentence,Answer,Wrong\n1,q __,a,b", ("q __", "a", ("b",))),
        ("Word,Meaning,Example sentence\nHund,dog,Er bellt.\nKuh,cow,Muh.", ("Hund", "dog", ())),
        ("Question,Correct answer?,Wrong answer no. 1,Wrong?\nq,a,b,c", ("q", "a", ("b", "c"))),
        ("Question (use ___ for the gap in it),Answer (number)\nq,7\nr,8", ("q", "7", ())),
        ("Question,Answer,Multiple choice\nq,a,yes\nr,b,no", ("q", "a", ())),
        ("German word,English meaning\nHund,dog\nfalsch,right", ("Hund", "dog", ())),
        ("Question,A,B,C,Answer\nq,x,y,z,y", ("q", "y", ("x", "z"))),
        ("Question,Answer,Wrong,Feedback if wrong\nq,a,b,Try again", ("q", "a", ("b",))),
        ("Word,Wrong spelling,Meaning\nfriend,freind,a pal", ("a pal", "friend", ("freind",))),
        ("Word,Misspelling,Meaning\nfriend,freind,a pal", ("a pal", "friend", ("freind",))),
        ("Word,Meaning,Wrong\nHund,dog,cat", ("Hund", "dog", ("cat",))),
        ("Word,Translation,Wrong word\nHund,dog,cat", ("Hund", "dog", ("cat",))),
        ("Answer,Wrong,Write it\nfriend,freind,______", ("", "friend", ("freind",))),
        ("Question,What is the correct answer?,Wrong\nq,a,b", ("q", "a", ("b",))),
        ("Wort;Bedeutung / Erklärung\nHund;dog\nKuh;cow", ("Hund", "dog", ())),
        ("Question #,Question text,Answer\n1.,q,a\n3.,r,b", ("q", "a", ())),
        ("Term,Sentence,Answer,Wrong\nAutumn,Me ___!,too,to", ("Me ___!", "too", ("to",))),
        ("Week,Word,Wrong\n3,friend,freind", ("", "friend", ("freind",))),
        ("Word,Wrong\nfriend,freind", ("", "friend", ("freind",))),
        ("Correct,Incorrect\nfriend,freind", ("", "friend", ("freind",))),
    ],
)
def test_which_column_is_which(here, text, written):
    (here / "words.csv").write_text(text)
    assert lesson("words.csv").written[0] == written


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("English,German\ndog,Hund\n", "words.csv:1: needs headings"),
        ("Question,Answer 1,Answer 2\na,b,c\n", "may each be the one meant"),
        ("Question,Answer 1,Answer 2,Correct\na,b,c,2\n", "none of this row's answers"),
        ("Question,A,B,Answer\nq,x,y,A\n", "none of this row's answers"),
        ("Question,Option 1,Option 2,Correct\nq,x,y,2\n", "none of this row's answers"),
        ("Up?,down\nWhich word is the opposite of left?,right\nHot?,cold\n", "needs headings"),
        ("Spelling,Answer key\nQuestion,Answer\nq,a\n", "line 2 may each be the headings"),
        ("Question text,Answer text\nright,wrong\nup,down\n", "line 2 may each be the headings"),
        ("Rounded,Answer,Wrong\n47,50,40\n42,40,50\n", 'column "Rounded" would be left out'),
        ("Question,(a),(b),Answer\nq,x,y,a\n", "none of this row's answers"),
        ("Questions,Answers\nQuestion,Answer\nq,a\n", "line 2 may each be the headings"),
        ("Question,1,2,3,Answer\nq,x,y,z,2\n", 'answers under "1", "2", "3"'),
        ("Word,Wrong,Sentence\nfriend,freind,My friend.\n", 'column "Sentence" would be left out'),
        ("Question,Answer\n", "has 0 questions"),
        ("Question,Answer\na,b\nc,\n", "words.csv:3: this row has no answer"),
        ("Question,Answer\nBig, or small,big\n", 'words.csv:2: "big" has no heading'),
        ("Question,Answer,Wrong\na,b,b\n", '"b" is both right and wrong'),
        ("Question,Answer\na,b\n", '"a" has no wrong answer'),
    ],
)
def test_a_file_that_is_in_doubt_is_refused_at_its_row(here, refusal, text, words):
    (here / "words.csv").write_text(text)
    assert words in refusal({"forks": "words.csv"})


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
