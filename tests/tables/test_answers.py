"""No written sum is printed with a wrong answer."""

import pytest
from support.locks import resigned

import mazeprint
from mazeprint.tables.answers import Written, is_right


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        ("2+2", "4", "2"),
        ("7 x 8 =", "56", "54"),
        ("What is 12 ÷ 4?", "3", "4"),
        ("3) Berechne: 12 : 4 = ___", "3", "8"),
        ("¿Cuánto es 9 − 4?", "5", "13"),
        ("7 + ___ = 15", "8", "22"),
        ("? × 3 = 12", "4", "36"),
        ("10 = 6 + □", "4", "16"),
        ("2 + 3 × 4", "14", "20"),
        ("(2 + 3) · 4", "20", "14"),
        ("3 - 5", "−2", "2"),
        ("6²", "36", "12"),
        ("√49", "7", "49"),
        ("½ + ¼", "3/4", "2/6"),
        ("1 1/2 + 1½", "3", "2"),
        ("1/2 ÷ 1/4", "2", "1/8"),
        ("12/4", "3", "4"),
        ("0,5 + 0,25", "0,75", "0,3"),
        ("1,000 + 250", "1,250", "251.5"),
        ("25% of 80", "20", "25"),
        ("2/3 =", "0.67", "0.66"),
        ("1 ÷ 8", "0.13", "0.1"),
        ("1/3 =", "33%", "30%"),
        ("1/2 = ___%", "50%", "5%"),
        ("7 + 5 is", "12", "13"),
        ("Q1: 2 + 2", "4", "5"),
        ("What does 2 + 2 equal?", "4", "5"),
        ("2(3+4)", "14", "10"),
        ("10 ÷ 3", "3.33", "3"),
        ("17 ÷ 5", "3 r 2", "2 r 7"),
        ("17 : 5", "3 Rest 2", "3"),
    ],
)
def test_a_plain_sum_is_worked(question, right, wrong):
    assert (is_right(question, right), is_right(question, wrong)) == (True, False)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Estimate 48 + 31", "80"),
        ("2 + 2", "four"),
        ("2 + 2 = 5", "false"),
        ("1914-1918", "4"),
        ("3:15", "15"),
        ("2026-01-05", "7"),
        ("20/07/1969", "1"),
        ("3:30 + 0:45 =", "4:15"),
        ("Simplify 2x + 3", "5"),
        ("3/4", "4/3"),
        ("47", "50"),
        ("-3", "3"),
        ("x + 3 = 7", "4"),
        ("2, 4, 6, ?", "8"),
        ("3 ? 5", "<"),
        ("9^9^9^9", "1"),
    ],
)
def test_other_questions_are_the_teachers_to_judge(question, answer):
    assert is_right(question, answer) is None


@pytest.mark.parametrize("kind", ["forks", "quiz"])
def test_a_false_sum_in_a_config_is_refused_at_its_line(refusal, kind):
    text = f"sections:\n  - {kind}:\n      - {{question: 2 + 2, answer: 2, wrong: 4}}"
    assert "book.yaml:3: " in refusal(text) and '"2" is not the answer to "2 + 2"' in refusal(text)


@pytest.mark.parametrize("kind", ["forks", "quiz"])
@pytest.mark.parametrize(
    ("question", "answer", "wrong"), [("What is 2 + 2?", 2, 4), ("6²", 12, 36), ("½ + ½", 1, "2/2")]
)
def test_check_works_a_written_sum_again(build, monkeypatch, kind, question, answer, wrong):
    monkeypatch.setattr(
        Written, "mistake", lambda *_: None
    )  # As in a book that an older one built.
    built = build({kind: {"question": question, "answer": answer, "wrong": wrong}}, front=[])
    assert {finding.name for finding in built.findings} == {"wrong answer"}


def test_the_books_language_says_what_a_comma_means(refusal):
    quiz = {"quiz": {"question": "2,500 + 1,500", "answer": 4, "wrong": 5}}
    assert "is not the answer" in refusal(quiz)
    assert mazeprint.load({"language": "de", "sections": [quiz]})


def test_a_fraction_that_is_not_simplified_may_be_a_wrong_answer(build):
    quiz = {"question": "Simplify 2/4", "answer": "1/2", "wrong": "2/4"}
    assert build({"quiz": quiz, "size": 6}, front=[]).findings == []


def test_one_questions_right_answer_is_never_wrong_for_the_same_question(refusal):
    twice = [
        {"question": "big", "answer": "large"},
        {"question": "big", "answer": "huge", "wrong": "large"},
    ]
    assert '"large" is both right and wrong for "big"' in refusal({"forks": twice})


def test_a_sum_borrows_no_answer_of_the_same_value(build):
    sums = [("1/4 + 1/4", "1/2"), ("1 ÷ 2", "0.5"), ("1 + 2", "3")]
    built = build({"forks": [{"question": q, "answer": a} for q, a in sums]}, front=[])
    doors = {frozenset(d["answer"] for d in room["doors"]) for room in built.puzzles[0]["rooms"]}
    assert frozenset(["1/2", "0.5"]) not in doors and built.findings == []


def test_a_locked_false_sum_is_not_printed_again(build, cli, here, monkeypatch):
    """An earlier release took the place of each answer for the answer."""
    (here / "a.csv").write_text("Question,A,B,C,Correct\n2 + 2,2,4,3,2\n1 + 1,3,2,1,2")
    sums = (
        "[{question: 2 + 2, answer: 2, wrong: [4, 3]}, {question: 1 + 1, answer: 2, wrong: [3, 1]}]"
    )
    (here / "book.yaml").write_text(f"sections: [{{forks: {sums}}}]")
    with monkeypatch.context() as patch:
        patch.setattr(Written, "mistake", lambda *_: None)
        assert cli("lock", "book.yaml")[0] == 0
    path = here / "book.lock.json"
    path.write_text(resigned(lambda lock: lock.update(format=2))(path.read_text("utf-8")))
    built = build("sections: [{forks: a.csv}]")
    answers = {room["question"]: room["answer"] for room in built.puzzles[0]["rooms"]}
    assert answers == {"2 + 2": "4", "1 + 1": "2"}
