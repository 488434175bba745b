"""`forks:` is a page of rooms, each with a question and two doors. Right answers lead through."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field

from mazeprint.config.design import WALLS
from mazeprint.config.fields import OneOrMore
from mazeprint.config.gates import CENTER
from mazeprint.config.pupil import Filler
from mazeprint.config.section import Section
from mazeprint.config.values import Size
from mazeprint.maze.finished import FinishedMaze
from mazeprint.maze.forks.rooms import AnswerDoor, Asked, Fork
from mazeprint.puzzles.kinds.asking import AskingKind
from mazeprint.puzzles.kinds.kind import Words
from mazeprint.puzzles.lessons.arithmetic import within
from mazeprint.puzzles.lessons.dealing import longer_or_larger
from mazeprint.puzzles.lessons.floor_plan import floor_plan, type_share
from mazeprint.puzzles.lessons.lesson import Lesson, Turn
from mazeprint.puzzles.lessons.setting import Questions, lesson_of, require_wrong_answers
from mazeprint.puzzles.lessons.sheet_sizes import questions_wanted
from mazeprint.puzzles.lessons.wording import in_a_row, in_short, worded_answer
from mazeprint.puzzles.printed import Marks, Question, RoomWords, Task
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.support.errors import Refusal, Remedy, plural, quoted

_LEAST_TYPE_SHARE = 0.75
_FULL_LESSON = 10  # Questions. A page that holds fewer is worth a warning.
_TELLING_LEAD = 0.5  # Wins less losses, as a share of the questions, of a rule worth a warning.
_BEYOND_CHANCE = 2.5  # Standard deviations.


class _StoredDoor(BaseModel, defer_build=True):
    answer: str
    to: int


class _StoredRoom(BaseModel, defer_build=True):
    question: str = ""
    operation: str = ""
    terms: tuple[str, ...] = ()
    answer: str
    doors: list[_StoredDoor]

    def restored(self) -> Fork:
        asked = Asked(self.question, self.operation, self.terms)
        return Fork(asked, self.answer, tuple(AnswerDoor(d.answer, d.to) for d in self.doors))


class ForksKind(AskingKind[Lesson]):
    key = "forks"
    setting = (
        Annotated[tuple[Questions, ...], OneOrMore()],
        Field((), description="Rooms with a question each, and answers on their doors."),
    )
    ways = WALLS
    example_size = Size(3, 3)
    mixes_its_entries = True
    storage = "rooms", list[_StoredRoom]

    @classmethod
    def check(cls, section: Section) -> None:
        cls.refuse_carving_keys(section, "is a page of rooms, as many as its level needs", "size")
        require_wrong_answers(lesson_of(cls.entries(section)))

    @classmethod
    def deal(cls, section: Section, seed: str, labels: Words) -> Sequence[Self]:
        lesson = lesson_of(cls.entries(section))
        if not lesson.written:
            return [cls(lesson)]
        turns = (Turn(seed, sheet, section.count) for sheet in range(section.count))
        return [cls(replace(lesson, turn=turn)) for turn in turns]

    def personal(self, fill: Filler) -> Self:
        written = (each._replace(question=fill(each.question)) for each in self.value.written)
        return type(self)(replace(self.value, written=tuple(written)))

    def blanks(self, fill: Filler) -> Mapping[str, str]:
        questions = (each.question for each in self.value.written)
        return {typed: own for typed in questions if (own := fill(typed)) != typed}

    @classmethod
    def stored(cls, maze: FinishedMaze) -> list[dict[str, Any]] | None:
        return list(map(_stored_room, maze.forks)) or None

    @classmethod
    def restored(cls, maze: FinishedMaze, stored: list[_StoredRoom]) -> FinishedMaze:
        return replace(maze, forks=tuple(room.restored() for room in stored))

    def spec(self, spec: MazeSpec) -> MazeSpec:
        self.refuse_a_score(spec)
        difficulty = spec.difficulty.with_no_peers()
        rooms = MazeSpec(forks=self.value, size=spec.size, difficulty=difficulty, seed=spec.seed)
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
            room_words=words,
            answer_length=answer_length,
            facts=task.facts | {"floors": "exempt", "scored_on": "only route"},
        )

    def marks(
        self, marks: Marks, task: Task, maze: FinishedMaze, seed: str, labels: Words
    ) -> Marks:
        questions = tuple(in_short(fork.asked, labels) for fork in maze.forks)
        rooms = tuple(_in_words(fork, labels) for fork in maze.forks)
        answers = in_a_row([rooms[cell].answer for cell in maze.solution[:-1]])
        return replace(marks, room_questions=questions, rooms=rooms, answers=(answers,))

    def unasked(self, maze: FinishedMaze) -> Mapping[object, str]:
        way = (maze.forks[cell] for cell in maze.solution[:-1])
        asked = {(fork.asked.text, fork.answer) for fork in way}
        known = {each[:2] for each in self.value.written}
        if any(
            fork.asked.text and (fork.asked.text, fork.answer) not in known for fork in maze.forks
        ):
            return {}  # It was locked as its file was read then.
        left = (each for each in self.value.written if each[:2] not in asked)
        return {each[:2]: each.question or each.answer for each in left}

    def doubt(self, spec: MazeSpec, maze: FinishedMaze, score: float) -> str | None:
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
        return _giveaway(self.value, maze.forks)

    def example(self, labels: Words) -> Self:
        return type(self)(Lesson((within("plus", 8),)))


def _stored_room(fork: Fork) -> dict[str, Any]:
    text, operation, terms = fork.asked
    asked = {"operation": operation, "terms": list(terms)} if operation else {"question": text}
    return asked | {"answer": fork.answer, "doors": [door._asdict() for door in fork.doors]}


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
