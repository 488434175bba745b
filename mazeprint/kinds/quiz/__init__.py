"""`quiz:` puts a question above the maze and its answers at the exits. Only one can be reached."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import ClassVar, Self

from pydantic import Field

from mazeprint.config.fields import Many
from mazeprint.config.gates import CENTER, Place
from mazeprint.config.pupil import Filler
from mazeprint.config.section import Section
from mazeprint.kinds.lessons import AskingKind
from mazeprint.kinds.lessons.arithmetic import Sum
from mazeprint.kinds.lessons.lesson import Asked, Exercise, Lesson
from mazeprint.kinds.lessons.settings import Questions, require_wrong_answers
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
        Many[Questions],
        Field(
            (), description="Questions whose answers are at the exits: written out, or arithmetic."
        ),
    )
    proof = QuizProof

    @classmethod
    def check(cls, section: Section) -> None:
        """Raise ValueError if the questions clash with the section's count, exits or shape."""
        lesson, given, exits = cls.lesson(section), section.model_fields_set, section.exits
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
            raise ValueError(_wrong_count_message(section.count, most))
        answers = {1 + _wrong_answer_count(each, lesson) for each in written}
        unfit = any(place.label or place.at == CENTER for place in exits)
        has_one_each = answers == {len(exits)} if written else len(exits) >= 2
        if "exits" in given and (unfit or not has_one_each):
            raise ValueError('a quiz needs an exit in the outline for each answer. Remove "exits".')

    @classmethod
    def with_defaults(cls, section: Section) -> Section:
        """Set the count to the number of written questions, or give sums three exits."""
        if written := cls.lesson(section).written:
            return section.model_copy(update={"count": len(written)})
        if len(section.exits) == 1:
            exits = (Place.model_construct(),) * _USUAL_ANSWERS
            return section.model_copy(update={"exits": exits})
        return section

    @classmethod
    def deal(cls, section: Section, seed: str, labels: Words) -> Sequence[Self]:
        """Return one question for each maze: written ones in their order, or sums shuffled."""
        lesson, rng = cls.lesson(section), Random(seed)
        if lesson.written:
            wanted = [(each, _wrong_answer_count(each, lesson)) for each in lesson.written]
            return [cls(lesson.exercise(*each, rng)) for each in wanted]
        sums = lesson.different(section.count, rng)
        if section.count > len(sums):  # `check` has not seen a count that the template sets.
            raise Refusal("count", _wrong_count_message(section.count, len(sums)))
        wrong = len(section.exits) - 1
        return [cls(_in_words(lesson.exercise(sum_, wrong, rng), labels)) for sum_ in sums]

    def with_pupil_name(self, fill: Filler) -> Self:
        asked = self.value.asked
        return type(self)(self.value._replace(asked=asked._replace(text=fill(asked.text))))

    def needs(self) -> Needs:
        """Ask for an exit for each answer, right or wrong."""
        return Needs(exits=len(self.value.answers))

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        """Add the question above the maze, and its answers as the exits' labels."""
        return replace(
            task,
            instruction=labels["quiz"],
            question=Question(self.value.worded_with_a_blank(labels), self.key),
            exit_labels=self.value.answers,
            exits_are_answers=True,
            answer_length=task.answer_length + len(self.value.worded_for_the_key(labels)),
        )

    def example(self, labels: Words) -> Self:
        """Return an easy sum with two answers, for the how-to page."""
        return type(self)(Exercise(Asked.of(Sum("plus", 3, 2)), "5", ("6",)))

    def marks(
        self, marks: Marks, task: Task, maze: FinishedMaze, seed: str, labels: Words
    ) -> Marks:
        """Add the solved question to the key."""
        return replace(marks, answers=(self.value.worded_for_the_key(labels), *marks.answers))

    def facts(self, facts: Facts, puzzle: Puzzle, point: OnThePage, labels: Words) -> Facts:
        """Add to the report the question, and whether it is a sum."""
        asked = self.value.asked
        return facts | {"question": asked.printed_text(labels), "is_sum": bool(asked.operation)}


def _in_words(exercise: Exercise, labels: Words) -> Exercise:
    """Return the exercise with any remainders in its answers worded in the book's language."""
    right, *wrong = (exercise.asked.worded_answer(text, labels) for text in exercise.answers)
    return Exercise(exercise.asked, right, tuple(wrong))


def _wrong_answer_count(item: Written, lesson: Lesson) -> int:
    """Return how many wrong answers a question gets: its own, or up to two borrowed ones."""
    return len(item.wrong) or min(_USUAL_ANSWERS - 1, len(lesson.borrowed_by(item)))


def _wrong_count_message(count: int, questions: int) -> str:
    return f"count is {count}, but the quiz has {plural(questions, 'question')}. Change one."
