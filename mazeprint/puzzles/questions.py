"""The questions of a quiz, with wrong answers that a pupil might really give."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from mazeprint.config.labels import fill_in
from mazeprint.config.lessons import Quiz
from mazeprint.config.section import Section


class Question(NamedTuple):
    text: str
    answer: str
    wrong: tuple[str, ...]


def questions_for(section: Section, labels: Mapping[str, str], seed: str) -> list[Question]:
    """One for each maze. Written ones keep their order; arithmetic is shuffled."""
    rng = Random(seed)
    if not section.quiz[0].operation:
        return [
            Question(q.question, q.answer, tuple(rng.sample(q.wrong, len(q.wrong))))
            for q in section.quiz
        ]
    sums = section.sums
    rng.shuffle(sums)
    wrong = len(section.exits) - 1
    return [_sum(quiz, number, wrong, labels, rng) for quiz, number in sums[: section.count]]


def _sum(quiz: Quiz, number: int, count: int, labels: Mapping[str, str], rng: Random) -> Question:
    assert quiz.operation
    operand: int = getattr(quiz, quiz.operation)
    first, second, answer, slips = {
        "times": (operand, number, operand * number, [operand, number, 2 * operand]),
        "plus": (number, operand, number + operand, [1, 2, 10 if number + operand > 20 else 3]),
        "minus": (number + operand, operand, number, [1, 2, 10 if number > 20 else 3]),
        "divided_by": (number * operand, operand, number, [1, 2, 3]),
    }[quiz.operation]
    likely = [answer + sign * slip for slip in slips for sign in (-1, 1)]
    rng.shuffle(likely)
    spare = [answer + sign * slip for slip in range(1, 2 * count + 2) for sign in (-1, 1)]
    wrong = [str(n) for n in dict.fromkeys(likely + spare) if n >= 0 and n != answer]
    text = fill_in(labels[quiz.operation], first=first, second=second)
    return Question(text, str(answer), tuple(wrong[:count]))
