"""What a trail and a quiz put in a maze."""

from functools import cache

import pytest

import mazeprint
from mazeprint.book.ordering import orders_for
from mazeprint.config.labels import ENGLISH
from mazeprint.pipeline.cache import find_maze
from mazeprint.puzzles.puzzle import puzzle_of


def orders(section, **settings):
    return orders_for(mazeprint.load({"sections": [section], **settings}))


def facts(order):
    """Return what a trail or a quiz adds to the report. Neither looks at the maze."""
    return order.kinds[-1].facts({}, None, None, ENGLISH)


@cache
def a_maze():
    return find_maze(orders({"size": 16})[0].spec)


@pytest.mark.parametrize(
    ("trail", "signs", "others"),
    [
        ({"from": 3}, "3 4 5 6 7 8 9 10 11 12", None),
        ({"from": 4, "step": -1, "to": 1}, "4 3 2 1", None),
        ({"from": 2, "step": 2, "to": 7}, "2 4 6", {"3", "5", "7"}),
        ({"from": 3, "step": -3, "to": -3}, "3 0 -3", {"-4", "-2", "-1", "1", "2", "4"}),
        ("öl, n\u0308u!", "ö l n\u0308 u", None),
        ("GO ON", "G O O N", set("ABCDEFGHIJKLNOPRSTUVYZ")),
        ("go on", "g o o n", set("abcdefghijklnoprstuvyz")),
    ],
)
def test_a_trails_signs_are_spread_along_the_way_and_others_as_thickly_off_it(trail, signs, others):
    (order,), route = orders({"trail": trail}), a_maze().maze.solution
    marks = puzzle_of(order, a_maze(), ENGLISH).marks
    placed, signs = marks.signs.by_cell, signs.split()
    steps = [step for step, cell in enumerate(route) if cell in placed]
    assert [placed[route[step]] for step in steps] == signs == list(order.task.blanks.answers)
    evenly = [(n + 0.5) * len(route) / len(signs) for n in range(len(signs))]
    assert steps == pytest.approx(evenly, abs=2)
    assert {sign for cell, sign in placed.items() if cell not in route} <= (others or set(signs))
    assert len(placed) / 256 == pytest.approx(len(signs) / len(route), rel=0.15)
    assert marks.answers == (trail if isinstance(trail, str) else ", ".join(signs),)


@pytest.mark.parametrize(
    ("quiz", "questions"),
    [
        ({"times": 7, "range": "2-3"}, {"7 × 2 = ?": "14", "7 × 3 = ?": "21"}),
        ({"plus": 7, "range": "0-1"}, {"0 + 7 = ?": "7", "1 + 7 = ?": "8"}),
        ({"minus": 7, "range": "0-1"}, {"7 − 7 = ?": "0", "8 − 7 = ?": "1"}),
        ({"divided_by": 7, "range": "2-3"}, {"14 ÷ 7 = ?": "2", "21 ÷ 7 = ?": "3"}),
        (
            [{"times": 2, "range": "1-2"}, {"times": 2, "range": "2-2"}],
            {"2 × 1 = ?": "2", "2 × 2 = ?": "4"},
        ),
    ],
)
def test_the_sums_of_a_range(quiz, questions):
    found = orders({"quiz": quiz, "count": 2, "exits": 9})
    tasks = [order.task for order in found]
    assert {facts(order)["question"]: order.task.exit_labels[0] for order in found} == questions
    assert all(len(set(t.exit_labels)) == 9 and min(map(int, t.exit_labels)) >= 0 for t in tasks)


def test_each_pupil_gets_the_ten_sums_in_an_order_of_their_own():
    found = orders({"quiz": {"times": 1}, "count": 10}, names=["A", "B"])
    answers = [int(order.task.exit_labels[0]) for order in found]
    assert sorted(answers[:10]) == sorted(answers[10:]) == list(range(1, 11))
    assert answers[:10] != answers[10:]


def test_written_questions_keep_their_order_and_shuffle_their_wrong_answers():
    quiz = [{"question": q, "answer": "a", "wrong": list("bcdef")} for q in "XYZ"]
    found = orders({"quiz": quiz})
    assert [facts(order)["question"] for order in found] == list("XYZ")
    assert len({order.task.exit_labels for order in found}) > 1


def test_one_sum_each_is_not_enough_for_a_second(refusal):
    twice = [{"times": 2, "range": "2-2"}] * 2
    assert "the quiz has 1 question." in refusal({"quiz": twice, "count": 2})


def answers(quiz, count, exits=3):
    """For each of many pupils' questions, the right answer and then the wrong ones."""
    found = orders({"quiz": quiz, "count": count, "exits": exits}, names=list(map(str, range(100))))
    return [list(map(int, order.task.exit_labels)) for order in found]


@pytest.mark.parametrize("exits", [2, 3, 4])
@pytest.mark.parametrize(
    "quiz", [{"times": 7}, {"times": 5}, {"plus": 8}, {"minus": 3}, {"divided_by": 4}], ids=str
)
def test_no_rule_by_size_or_digits_finds_the_answer(quiz, exits):
    choices = answers(quiz, 10, exits)
    for key in int, (lambda n: n % 10), (lambda n: n % 2), (lambda n: len(str(n))):
        for rank in range(exits):
            hits = 0
            for right, *wrong in choices:
                keys = sorted(map(key, [right, *wrong]))
                hits += (keys[rank] == key(right)) / keys.count(keys[rank])
            assert hits / len(choices) == pytest.approx(1 / exits, abs=0.05)


def test_wrong_answers_are_neighbours_in_the_table():
    for quiz, count in ({"times": 7}, 10), ({"times": 7, "range": "5-5"}, 1):
        errors = {each - right for right, *wrong in answers(quiz, count) for each in wrong}
        assert {-14, -7, 7, 14} <= errors <= {-21, -14, -7, 7, 14, 21}


@pytest.mark.parametrize(
    ("trail", "signs"),
    [
        ("5 10 15 20", "5 10 15 20"),
        ([10, 20, 30], "10 20 30"),
        ("5,10,15", "5 10 15"),
        ("1,000, 2,000", "1,000 2,000"),
        ("0.5; 1; 1.5", "0.5 1 1.5"),
        ("1/2 1/4", "1/2 1/4"),
        ("-2 -1 0", "-2 -1 0"),
        ("2+2=4", "2 + 2 = 4"),
        ("12-3=9", "12 - 3 = 9"),
        ("12 - 3 = 9", "12 - 3 = 9"),
        ("2, 4, 6, ...", "2 4 6"),
        ("1-2-3", "1 2 3"),
        ("3 x 4 = 12", "3 x 4 = 12"),
        ("2026", "2 0 2 6"),
        ("I am 10!", "I a m 10"),
        ("I ♥ U", "I ♥ U"),
        ("किरण", "कि र ण"),
        ({"from": 20, "to": 14, "step": 2}, "20 18 16 14"),
        ({"from": 3, "to": 1}, "3 2 1"),
        ({"from": 0, "to": 2, "step": "1/2"}, "0 ½ 1 1½ 2"),
        ({"from": "1½", "to": 0, "step": "½"}, "1½ 1 ½ 0"),
        ({"from": 1, "to": 2, "step": "0,5"}, "1 1,5 2"),
        ({"from": 0, "to": "0.3", "step": "0.1"}, "0 0.1 0.2 0.3"),
        ("1 1½ 2", "1 1½ 2"),
        ({"to": 1, "step": "1/4"}, "¼ ½ ¾ 1"),
        ({"words": "Go home, cat!"}, "Go home, cat!"),
    ],
    ids=str,
)
def test_a_trail_keeps_its_numbers_whole_and_drops_no_sign(trail, signs):
    (order,) = orders({"trail": trail})
    assert facts(order)["trail"] == signs.split()


def test_decoys_are_capitals_as_often_as_the_true_letters():
    (order,), route = orders({"trail": "McDONALD AND I"}), a_maze().maze.solution
    placed = puzzle_of(order, a_maze(), ENGLISH).marks.signs.by_cell
    others = [sign for cell, sign in placed.items() if cell not in route]
    assert sum(map(str.isupper, others)) / len(others) > 0.75


def test_a_long_count_has_no_blanks_and_says_where_it_ends():
    (order,) = orders({"trail": {"from": 100, "to": 0}})
    assert (order.task.blanks, len(facts(order)["trail"])) == (None, 101)
    assert order.task.instruction.startswith("Count from 100 to 0")


@pytest.mark.parametrize(
    ("quiz", "printed"),
    [
        ({"times": 7, "range": "8-8"}, "7 × 8 = ____"),
        ({"times": 7, "range": "8-8", "missing": True}, "7 × ____ = 56"),
        ({"question": "Who?", "answer": "I", "wrong": "Nobody"}, "Who? ________"),
        ({"question": "A ___ day", "answer": "fine", "wrong": "fien"}, "A ___ day"),
    ],
)
def test_a_quiz_has_one_blank_for_its_answer(quiz, printed):
    assert orders({"quiz": quiz})[0].task.question.text == printed


def test_a_list_of_trails_sets_the_count(build):
    words = ["said", "would", "their"]
    built = build({"trail": words, "difficulty": "easy"})
    assert ["".join(puzzle["trail"]) for puzzle in built.puzzles] == words
    assert built.report["warnings"] == []


@pytest.mark.parametrize(
    ("key", "items", "needed"),
    [
        ("trail", ["AB", "CD", "EF"], 3),
        ("shape", ["oval", "circle", "heart"], 3),
        ("grid", ["hex", "square", "organic"], 3),
        ("algorithm", ["prim", "runs", "wilson"], 3),
        ("caption", list("abcd"), 4),
        ("pictures", [{"start": ["bee", "egg"]}, {"finish": "egg"}], 3),
    ],
)
def test_a_list_that_is_partly_unused_is_warned_of(build, key, items, needed):
    (warning,) = build({key: items, "count": 2, "difficulty": "easy"}).report["warnings"]
    assert warning.startswith(f"{key}: ") and f'"count: {needed}"' in warning


@pytest.mark.parametrize(
    ("section", "words"), [({"trail": "HI"}, "write down"), ({"quiz": {"plus": 1}}, "Work out")]
)
def test_a_card_says_what_to_do(build, section, words):
    assert words in build(section | {"size": 8}, template="card").text(1)


def test_whole_numbers_in_narrow_corridors_are_set_small_with_a_warning(build):
    (warning,) = build({"trail": "100 200 300", "size": 30}).report["warnings"]
    assert "its signs are set in" in warning
