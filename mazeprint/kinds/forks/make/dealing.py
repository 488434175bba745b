"""Deals a lesson into the rooms of one sheet, so that the doors' looks do not tell which is right.

A question has the same two doors wherever it stands on the sheet. As far as the lesson allows,
each answer is wrong for one question just as it is right for one, so neither its form nor how
often it comes says anything.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from random import Random

from mazeprint.kinds.lessons.arithmetic import Sum
from mazeprint.kinds.lessons.lesson import Asked, Exercise, Lesson, as_asked
from mazeprint.kinds.lessons.slips import slip_on_a_sheet
from mazeprint.tables.answers import Written

_TRIES = 50  # To find a way that has no question twice.


def sheet_of(lesson: Lesson, way: int, rooms: int, seed: str) -> list[Exercise]:
    """Return an exercise for each room: first those on the way, in order, and then the others."""
    rng = Random(f"questions {seed}")
    questions = lesson.different(rooms, rng)
    wrong = _wrong_answers([each for each in questions if isinstance(each, Written)], lesson, rng)

    def exercise(item: Sum | Written) -> Exercise:
        if isinstance(item, Written):
            return Exercise(Asked(item.question), item.answer, (wrong[item],))
        slip = slip_on_a_sheet(item, lesson.families, seed)
        return Exercise(as_asked(item), item.written_answer, (slip.written_answer,))

    exercises = list(map(exercise, questions))
    return [exercises[place] for place in _places(len(questions), way, rooms, rng)]


def longer_or_larger(right: str, wrong: str) -> int:
    """Return 1 if the right answer is the longer or the larger number, -1 if the wrong one is."""
    sizes = [int(text) if text.isdecimal() else 0 for text in (right, wrong)]
    own, other = sizes if right.isdecimal() and wrong.isdecimal() else (len(right), len(wrong))
    return (own > other) - (own < other)


def _places(questions: int, way: int, rooms: int, rng: Random) -> list[int]:
    """Say which question each room gets. The way has the first ones, and none twice if it can.

    A room is as likely to be on the way whether its question comes once or twice on the sheet.
    """
    copies = [rooms // questions + (n < rooms % questions) for n in range(questions)]
    taken = [n % questions for n in range(way)]
    for _ in range(_TRIES if questions > way else 0):
        slots = [n for n in rng.sample(range(questions), questions) for _ in range(copies[n])]
        start = rng.randrange(rooms)
        drawn = [slots[(start + step * rooms) // way] for step in range(way)]
        if len(set(drawn)) == way:
            copies = [copies[n] for n in dict.fromkeys([*drawn, *slots])]
            break
    others = [n for n in range(questions) for _ in range(copies[n] - taken.count(n))]
    return rng.sample(taken, way) + rng.sample(others, len(others))


def _wrong_answers(items: Sequence[Written], lesson: Lesson, rng: Random) -> dict[Written, str]:
    """Choose the one wrong answer that each question has on this sheet."""
    wrong = _borrowed([item for item in items if not item.wrong], lesson, rng)
    # Where there is a choice, the right answer is the longer as often as it is the shorter.
    own, lean = [item for item in items if item.wrong], 0
    rng.shuffle(own)
    for item in sorted(own, key=lambda each: len(_leans(each))):
        choices = rng.sample(item.wrong, len(item.wrong))
        wrong[item] = min(choices, key=lambda text: abs(lean + longer_or_larger(item.answer, text)))
        lean += longer_or_larger(item.answer, wrong[item])
    return wrong


def _leans(item: Written) -> set[int]:
    return {longer_or_larger(item.answer, text) for text in item.wrong}


def _borrowed(items: Sequence[Written], lesson: Lesson, rng: Random) -> dict[Written, str]:
    """Pass the answers round in a ring: one ring of numbers, and one of words."""
    rings = defaultdict[bool, dict[str, list[Written]]](dict)
    for item in rng.sample(items, len(items)):
        rings[bool(re.search(r"\d", item.answer))].setdefault(item.answer, []).append(item)
    wrong = {}
    for by_answer in rings.values():
        ring = [item for alike in by_answer.values() for item in alike]
        step = max(map(len, by_answer.values()))  # Past the questions with the same answer.
        for place, item in enumerate(ring):
            passed = ring[(place + step) % len(ring)].answer
            is_wrong = lesson.may_borrow(item, passed)
            wrong[item] = passed if is_wrong else rng.choice(lesson.borrowed_by(item))
    return wrong
