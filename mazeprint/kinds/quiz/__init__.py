"""`quiz:` puts a question above the maze and its answers at the exits. Only one can be reached."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Annotated, ClassVar, Self

from pydantic import Field

from mazeprint.config.fields import OneOrMore
from mazeprint.config.gates import CENTER, Place
from mazeprint.config.pupil import Filler
from mazeprint.config.section import Section
from mazeprint.kinds.lessons import AskingKind
from mazeprint.kinds.lessons.arithmetic import Sum
from mazeprint.kinds.lessons.lesson import (
    Exercise,
    Lesson,
    as_asked,
    solved,
    with_a_line,
    worded,
    worded_answer,
)
from mazeprint.kinds.lessons.settings import Questions, lesson_of, require_wrong_answers
from mazeprint.kinds.quiz.prove import QuizProof
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.kind import Facts, Needs, OnThePage, Words
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.puzzles.task import Marks, Question, Task
from mazeprint.support.errors import Refusal, plural
from mazeprint.tables.answers import Written

_USUAL_ANSWERS = 3


class QuizKind(AskingKind[Exercise]):
    key = "quiz"
    sample: ClassVar = {"quiz": {"times": 7}, "size": 8}
    setting = (
        Annotated[tuple[Questions, ...], OneOrMore()],
        Field(
            (), description="Questions whose answers are at the exits: written out, or arithmetic."
        ),
    )
    proof = QuizProof

    @classmethod
    def check(cls, section: Section) -> None:
        lesson, given, exits = cls._lesson(section), section.model_fields_set, section.exits
        written = lesson.written
        if section.connect == "all":
            raise ValueError('a quiz or a trail needs a single way through. Remove "connect".')
        if any(shape.form == "tiles" for shape in section.shape):
            raise ValueError("a quiz sets the exits, and so does a tile file. Use another shape.")
        if written and lesson.families:
            raise ValueError(
                "written questions and arithmetic need a section each. Split this one."
            )
        require_wrong_answers(lesson)
        most = len(written or lesson.different(section.count, Random(0)))
        if "count" in given and not len(written) <= section.count <= most:
            raise ValueError(_wrong_count(section.count, most))
        answers = {1 + _wrong_ones(each, lesson) for each in written} or {max(2, len(exits))}
        unfit = any(place.label or place.at == CENTER for place in exits)
        if "exits" in given and (answers != {len(exits)} or unfit):
            raise ValueError('a quiz needs an exit in the outline for each answer. Remove "exits".')

    @classmethod
    def with_defaults(cls, section: Section) -> Section:
        if written := cls._lesson(section).written:
            return section.model_copy(update={"count": len(written)})
        if len(section.exits) == 1:
            exits = (Place.model_construct(),) * _USUAL_ANSWERS
            return section.model_copy(update={"exits": exits})
        return section

    @classmethod
    def deal(cls, section: Section, seed: str, labels: Words) -> Sequence[Self]:
        """Written questions keep their order, and sums are shuffled."""
        lesson, rng = cls._lesson(section), Random(seed)
        if lesson.written:
            wanted = [(each, _wrong_ones(each, lesson)) for each in lesson.written]
            return [cls(lesson.exercise(*each, rng)) for each in wanted]
        sums = lesson.different(section.count, rng)
        if section.count > len(sums):  # `check` has not seen a count that the template sets.
            raise Refusal("count", _wrong_count(section.count, len(sums)))
        wrong = len(section.exits) - 1
        return [cls(_in_words(lesson.exercise(sum_, wrong, rng), labels)) for sum_ in sums]

    def personal(self, fill: Filler) -> Self:
        asked = self.value.asked
        return type(self)(self.value._replace(asked=asked._replace(text=fill(asked.text))))

    def needs(self) -> Needs:
        return Needs(exits=1 + len(self.value.wrong))

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        asked, answers = self.value.asked, (self.value.answer, *self.value.wrong)
        return replace(
            task,
            instruction=labels["quiz"],
            question=Question(with_a_line(asked, answers, labels), self.key),
            exit_labels=answers,
            exits_are_answers=True,
            answer_length=task.answer_length + len(solved(asked, self.value.answer, labels)),
        )

    def marks(
        self, marks: Marks, task: Task, maze: FinishedMaze, seed: str, labels: Words
    ) -> Marks:
        answer = solved(self.value.asked, self.value.answer, labels)
        return replace(marks, answers=(answer, *marks.answers))

    def facts(self, facts: Facts, puzzle: Puzzle, point: OnThePage, labels: Words) -> Facts:
        asked = self.value.asked
        return facts | {"question": worded(asked, labels), "is_sum": bool(asked.operation)}

    def example(self, labels: Words) -> Self:
        return type(self)(Exercise(as_asked(Sum("plus", 3, 2)), "5", ("6",)))

    @classmethod
    def _lesson(cls, section: Section) -> Lesson:
        return lesson_of(cls.entries(section))


def _in_words(exercise: Exercise, labels: Words) -> Exercise:
    asked = exercise.asked
    right, *wrong = (
        worded_answer(asked, text, labels) for text in (exercise.answer, *exercise.wrong)
    )
    return Exercise(asked, right, tuple(wrong))


def _wrong_ones(item: Written, lesson: Lesson) -> int:
    return len(item.wrong) or min(_USUAL_ANSWERS - 1, len(lesson.borrowed_by(item)))


def _wrong_count(count: int, questions: int) -> str:
    return f"count is {count}, but the quiz has {plural(questions, 'question')}. Change one."
