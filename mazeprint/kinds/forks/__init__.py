"""`forks:` is a page of rooms, each with a question and two doors. Right answers lead through."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Annotated, ClassVar, Self

from pydantic import Field

from mazeprint.config.design import WALLS
from mazeprint.config.fields import OneOrMore
from mazeprint.config.gates import CENTER
from mazeprint.config.pupil import Filler, Pupil
from mazeprint.config.section import Section
from mazeprint.config.values import Size
from mazeprint.kinds.forks.draw import RoomsBoard
from mazeprint.kinds.forks.draw.doors import room_boxes
from mazeprint.kinds.forks.make import ForksMaker, longer_or_larger
from mazeprint.kinds.forks.prove import RoomsProof
from mazeprint.kinds.forks.rooms import (
    Fork,
    Rooms,
    RoomWords,
    floor_plan,
    questions_wanted,
    type_share,
)
from mazeprint.kinds.lessons import AskingKind
from mazeprint.kinds.lessons.arithmetic import within
from mazeprint.kinds.lessons.lesson import Lesson, Turn, in_a_row, in_short, worded_answer
from mazeprint.kinds.lessons.settings import (
    Questions,
    lesson_digest,
    lesson_of,
    require_wrong_answers,
)
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.kind import CARVING_KEYS, Facts, OnThePage, Words
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.puzzles.task import Marks, Question, Task
from mazeprint.support.errors import Refusal, Remedy, plural, quoted

_LEAST_TYPE_SHARE = 0.75
_FULL_LESSON = 10  # Questions. A page that holds fewer is worth a warning.
_TELLING_LEAD = 0.5  # Wins less losses, as a share of the questions, of a rule worth a warning.
_BEYOND_CHANCE = 2.5  # Standard deviations.
_MOST_NAMED = 12  # Of the questions that are left out.


class ForksKind(AskingKind[Lesson]):
    key = "forks"
    sample: ClassVar = {"forks": {"times": "2-5"}, "difficulty": "beginner"}
    setting = (
        Annotated[tuple[Questions, ...], OneOrMore()],
        Field((), description="Rooms with a question each, and answers on their doors."),
    )
    ways = WALLS
    example_size = Size(3, 3)
    mixes_its_entries = True
    has_a_score = False
    maker = ForksMaker
    drawer = RoomsBoard()
    proof = RoomsProof

    @classmethod
    def check(cls, section: Section) -> None:
        reason = "is a page of rooms, as many as its level needs"
        cls.refuse_keys(section, reason, *CARVING_KEYS, "size")
        require_wrong_answers(lesson_of(cls.entries(section)))

    @classmethod
    def deal(cls, section: Section, seed: str, labels: Words) -> Sequence[Self]:
        lesson = lesson_of(cls.entries(section))
        if not lesson.written:
            return [cls(lesson)]
        turns = (Turn(seed, sheet, section.count) for sheet in range(section.count))
        return [cls(replace(lesson, turn=turn)) for turn in turns]

    @classmethod
    def locked_setting(cls, section: Section) -> str:
        return lesson_digest(cls.entries(section))

    @classmethod
    def left_out(cls, puzzles: Sequence[Puzzle], section_name: str) -> str | None:
        """Name the written questions that no way asks, for the pupil who misses most."""
        by_pupil = defaultdict[Pupil | None, list[Puzzle]](list)
        for puzzle in puzzles:
            by_pupil[puzzle.order.pupil].append(puzzle)
        pupil, own = max(by_pupil.items(), key=lambda each: len(_unasked_by_all(each[1])))
        if not (left := _unasked_by_all(own)):
            return None
        named = [*map(quoted, left[:_MOST_NAMED]), *["..."] * (len(left) > _MOST_NAMED)]
        written = (sum(not fork.asked.operation for fork in _on_the_way(p.maze)) for p in own)
        sheets = len(own) + math.ceil(len(left) / max(1, min(written)))
        whose = f"no way of {pupil.unique_name} asks" if pupil else "no way asks"
        return (
            f"In section {section_name}, {whose} {len(left)} of the questions: "
            f'{", ".join(named)}. To ask them all, write "count: {sheets}".'
        )

    def personal(self, fill: Filler) -> Self:
        written = (each._replace(question=fill(each.question)) for each in self.value.written)
        return type(self)(replace(self.value, written=tuple(written)))

    def private_texts(self, fill: Filler) -> Mapping[str, str]:
        questions = (each.question for each in self.value.written)
        return {typed: own for typed in questions if (own := fill(typed)) != typed}

    def spec(self, spec: MazeSpec) -> MazeSpec:
        self.refuse_a_score(spec)
        difficulty = spec.difficulty.with_no_peers()
        rooms = MazeSpec(
            maker=ForksMaker(self.value), size=spec.size, difficulty=difficulty, seed=spec.seed
        )
        return replace(rooms, entrances=("top",), exits=(CENTER,))

    def check_size(self, spec: MazeSpec) -> None:
        if spec.space is None or type_share(spec.space) < _LEAST_TYPE_SHARE:
            longest = self.value.longest_written()
            cause = f" Shorten {quoted(longest)}; a question has more space than an answer."
            message = f"too few rooms fit on the page.{cause if longest else ''}"
            raise Refusal(self.key, message, Remedy.FEWER_TO_A_PAGE, Remedy.LARGER_PAGE)

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        questions, answers = self.value.samples()
        if self.value.families:  # The first question is then a sum.
            answers = tuple(worded_answer(questions[0], answer, labels) for answer in answers)
        words = RoomWords(tuple(in_short(asked, labels) for asked in questions), answers)
        answer_length = questions_wanted(spec) * (max(map(len, answers)) + len(", "))
        return replace(
            task,
            instruction=labels["forks"],
            question=Question(labels["which_is_right"], "labels")
            if "" in words.questions
            else None,
            inner_labels=answers,
            extra=words,
            answer_length=answer_length,
        )

    def marks(
        self, marks: Marks, task: Task, maze: FinishedMaze, seed: str, labels: Words
    ) -> Marks:
        forks = Rooms.of(maze).forks
        questions = tuple(in_short(fork.asked, labels) for fork in forks)
        worded = tuple(_in_words(fork, labels) for fork in forks)
        answers = in_a_row([worded[cell].answer for cell in maze.solution[:-1]])
        return replace(marks, extra=Rooms(worded, questions), answers=(answers,))

    def warning(self, spec: MazeSpec, maze: FinishedMaze, score: float) -> str | None:
        asked = len(maze.solution) - 1
        for family in (each for each in self.value.families if each.looks_like_a_bound):
            operation, (number,) = family.operation, family.operands
            return (
                f'"{operation}: {number}" has {number} in every sum. For sums up to that, write '
                f'"within {number}". If it is meant, add a "range" other than 1-10.'
            )
        if (known := len(self.value.different(asked, Random(0)))) < asked / 2:
            return f"its way has {asked} rooms, and only {plural(known, 'question')}. Add more."
        if floor_plan(spec).questions < min(_FULL_LESSON, questions_wanted(spec)):
            return (
                f"the page holds a way of only {asked} questions. For more, use shorter ones, "
                "fewer mazes to a page or a larger page."
            )
        return _giveaway(self.value, Rooms.of(maze).forks)

    def facts(self, facts: Facts, puzzle: Puzzle, point: OnThePage, labels: Words) -> Facts:
        *boxes, finish = (
            point(complex(box.left, box.bottom)) + point(complex(box.right, box.top))
            for box in room_boxes(puzzle.maze)
        )
        own = Rooms.of(puzzle.maze)
        rooms = [
            {
                "question": question,
                "answer": fork.answer,
                "is_sum": bool(fork.asked.operation),
                "doors": [
                    {"answer": door.answer, "to": door.to if door.to < len(boxes) else None}
                    for door in fork.doors
                ],
                "box": box,
            }
            for fork, question, box in zip(own.forks, own.questions, boxes, strict=True)
        ]
        unscored = {"floors": "exempt", "scored_on": "only route"}
        return facts | unscored | {"rooms": rooms, "finish": finish, "arrows": "solid"}

    def example(self, labels: Words) -> Self:
        return type(self)(Lesson((within("plus", 8),)))


def _on_the_way(maze: FinishedMaze) -> list[Fork]:
    """Return the rooms that the right answers lead through, without the finish."""
    return [Rooms.of(maze).forks[cell] for cell in maze.solution[:-1]]


def _unasked_by_all(sheets: Sequence[Puzzle]) -> list[str]:
    """Return the written questions that lie on the way of none of these sheets."""
    first, *others = map(_unasked, sheets)
    return [name for key, name in first.items() if all(key in other for other in others)]


def _unasked(sheet: Puzzle) -> dict[tuple[str, str], str]:
    """Return each written question that is not on a sheet's way, by its text and its answer."""
    assert sheet.order.spec.maker
    written, maze = sheet.order.spec.maker.value.written, sheet.scored.maze
    asked = {(fork.asked.text, fork.answer) for fork in _on_the_way(maze)}
    known = {each[:2] for each in written}
    texts = (fork for fork in Rooms.of(maze).forks if fork.asked.text)
    if any((fork.asked.text, fork.answer) not in known for fork in texts):
        return {}  # It was locked as its file was read then.
    return {each[:2]: each.question or each.answer for each in written if each[:2] not in asked}


def _in_words(fork: Fork, labels: Words) -> Fork:
    doors = (d._replace(answer=worded_answer(fork.asked, d.answer, labels)) for d in fork.doors)
    return Fork(fork.asked, worded_answer(fork.asked, fork.answer, labels), tuple(doors))


def _giveaway(lesson: Lesson, forks: Sequence[Fork]) -> str | None:
    """Warn where a teacher's own wrong answers are nearly all shorter than the right ones."""
    own = {each.question for each in lesson.written if each.question and each.wrong}
    rooms = {fork.asked.text + fork.answer: fork for fork in forks if fork.asked.text in own}
    leans = [
        sum(longer_or_larger(fork.answer, door.answer) for door in fork.doors)
        for fork in rooms.values()
    ]
    if abs(sum(leans)) <= max(_TELLING_LEAD * len(leans), _BEYOND_CHANCE * len(leans) ** 0.5):
        return None
    lean, words = (1, "longer or larger") if sum(leans) > 0 else (-1, "shorter or smaller")
    return (
        f"the right answer is the {words} one in {leans.count(lean)} of {len(leans)} "
        f"questions, which gives it away. Add wrong answers that are {words}."
    )
