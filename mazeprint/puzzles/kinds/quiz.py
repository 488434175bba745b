"""`quiz:` puts a question above the maze and its answers at the exits. Only one can be reached."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from mazeprint.config.fields import Model, OneOrMore, Range, Text, whole
from mazeprint.config.gates import CENTER, MAX_GATES, Place
from mazeprint.config.labels import SUMS, around_answer, fill_in, has_blank
from mazeprint.config.section import Section
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.arithmetic import Sum
from mazeprint.puzzles.kinds.kind import Kind, Needs, Words
from mazeprint.puzzles.printed import Marks, Question, Task
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.support.errors import Refusal, plural

_ANSWERS_TO_A_SUM = 3

Operand = Annotated[int, whole(1, 1000)] | None


class Quiz(Model):
    """One written question, or a table of arithmetic."""

    question: Text = Field("", description="The question, printed above the maze.")
    answer: Text = Field("", description="The right answer, at the only exit that can be reached.")
    wrong: Annotated[tuple[Text, ...], OneOrMore()] = Field(
        (), description="The other exits' answers."
    )
    times: Operand = Field(None, description="Asks for this number times each in the range.")
    plus: Operand = Field(None, description="Asks for each number in the range plus this.")
    minus: Operand = Field(None, description="Takes this away; the answers are in the range.")
    divided_by: Operand = Field(None, description="Divides by this; the answers are in the range.")
    numbers: Range = Field(range(1, 11), alias="range", description="Such as 1-12. Left out: 1-10.")

    @property
    def operation(self) -> str | None:
        return next((name for name in SUMS if getattr(self, name)), None)

    @model_validator(mode="after")
    def _is_written_or_arithmetic(self) -> Self:
        given = self.model_fields_set
        texts = self.question, self.answer, *self.wrong
        written = given == {"question", "answer", "wrong"} and all(texts)
        if not written and not (self.operation and given - {"numbers"} == {self.operation}):
            raise ValueError(
                "give question, answer and wrong; or one of times, plus, minus and divided_by."
            )
        if written and len({self.answer, *self.wrong}) <= len(self.wrong):
            raise ValueError("two of the answers are the same. Make each different.")
        if len(self.wrong) >= MAX_GATES:
            raise ValueError(f"there may be at most {MAX_GATES - 1} wrong answers. Remove some.")
        return self


class QuizItem(NamedTuple):
    """One question, as it is printed."""

    question: str
    answer: str
    wrong: tuple[str, ...]
    solved: str  # What the key says.


class QuizKind(Kind[QuizItem]):
    key = "quiz"
    setting = (
        Annotated[tuple[Quiz, ...], OneOrMore()],
        Field(
            (), description="Questions whose answers are at the exits: written out, or arithmetic."
        ),
    )
    prose_keys = ("question",)

    @classmethod
    def check(cls, section: Section) -> None:
        quizzes, given, exits = cls.entries(section), section.model_fields_set, section.exits
        written = [quiz for quiz in quizzes if not quiz.operation]
        if section.connect == "all":
            raise ValueError('a quiz or a trail needs a single way through. Remove "connect".')
        if any(shape.form == "tiles" for shape in section.shape):
            raise ValueError("a quiz sets the exits, and so does a tile file. Use another shape.")
        if 0 < len(written) < len(quizzes):
            raise ValueError(
                "written questions and arithmetic need a section each. Split this one."
            )
        most = len(written or _sums(quizzes))
        if "count" in given and not len(written) <= section.count <= most:
            raise ValueError(_wrong_count(section.count, most))
        answers = {1 + len(quiz.wrong) for quiz in written} or {max(2, len(exits))}
        unfit = any(place.label or place.at == CENTER for place in exits)
        if "exits" in given and (answers != {len(exits)} or unfit):
            raise ValueError('a quiz needs an exit in the outline for each answer. Remove "exits".')

    @classmethod
    def with_defaults(cls, section: Section) -> Section:
        quizzes = cls.entries(section)
        if not quizzes[0].operation:
            return section.model_copy(update={"count": len(quizzes)})
        if len(section.exits) == 1:
            exits = (Place.model_construct(),) * _ANSWERS_TO_A_SUM
            return section.model_copy(update={"exits": exits})
        return section

    @classmethod
    def deal(cls, section: Section, seed: str, labels: Words) -> Sequence[Self]:
        """Written questions keep their order, and sums are shuffled."""
        quizzes, rng = cls.entries(section), Random(seed)
        if not quizzes[0].operation:
            return [cls(_written_item(quiz, labels, rng)) for quiz in quizzes]
        sums = _sums(quizzes)
        if section.count > len(sums):  # `check` has not seen a count that the template sets.
            raise Refusal("count", _wrong_count(section.count, len(sums)))
        rng.shuffle(sums)
        return [
            cls(_sum_item(sum_, sum_.wrong_answers(len(section.exits) - 1, sums, rng), labels))
            for sum_ in sums[: section.count]
        ]

    def needs(self) -> Needs:
        return Needs(exits=1 + len(self.value.wrong))

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        item = self.value
        return replace(
            task,
            instruction=labels["quiz"],
            question=Question(item.question, self.key),
            exit_labels=(item.answer, *item.wrong),
            exits_are_answers=True,
        )

    def marks(
        self, marks: Marks, task: Task, maze: FinishedMaze, seed: str, labels: Words
    ) -> Marks:
        return replace(marks, answers=(self.value.solved, *marks.answers))

    def example(self, labels: Words) -> Self:
        return type(self)(_sum_item(Sum("plus", 3, 2), [6], labels))


def _wrong_count(count: int, questions: int) -> str:
    return f"count is {count}, but the quiz has {plural(questions, 'question')}. Change one."


def _sums(quizzes: Sequence[Quiz]) -> list[Sum]:
    """Every different sum that the tables give."""
    sums = (
        Sum(quiz.operation, getattr(quiz, quiz.operation), number)
        for quiz in quizzes
        if quiz.operation
        for number in quiz.numbers
    )
    return list(dict.fromkeys(sums))


def _written_item(quiz: Quiz, labels: Words, rng: Random) -> QuizItem:
    pieces = around_answer(quiz.question)
    solved = quiz.answer.join(pieces) if len(pieces) > 1 else _answer_alone(quiz.answer, labels)
    wrong = tuple(rng.sample(quiz.wrong, len(quiz.wrong)))
    return QuizItem(quiz.question, quiz.answer, wrong, solved)


def _sum_item(sum_: Sum, wrong: list[int], labels: Words) -> QuizItem:
    label, (first, second, answer) = labels[sum_.operation], map(str, sum_.terms)
    question = fill_in(label, first=first, second=second, answer="?")
    if has_blank(label, "answer"):
        solved = fill_in(label, first=first, second=second, answer=answer)
    else:
        solved = _answer_alone(answer, labels)
    return QuizItem(question, answer, tuple(map(str, wrong)), solved)


def _answer_alone(answer: str, labels: Words) -> str:
    return fill_in(labels["answer"], answer=answer)
