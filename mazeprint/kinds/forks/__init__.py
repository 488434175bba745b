"""`forks:` is a page of rooms, each with a question and two doors. Right answers lead through."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import ClassVar, Self

from pydantic import Field

from mazeprint.config.design import WALLS
from mazeprint.config.fields import Many
from mazeprint.config.gates import CENTER
from mazeprint.config.pupil import Filler, Pupil
from mazeprint.config.section import Section
from mazeprint.config.values import Size
from mazeprint.kinds.forks.draw import RoomsBoard
from mazeprint.kinds.forks.make import ForksMaker, longer_or_larger
from mazeprint.kinds.forks.prove import RoomsProof
from mazeprint.kinds.forks.rooms import (
    FULL_LESSON,
    Room,
    Rooms,
    RoomWords,
    questions_wanted,
    room_boxes,
    room_layout,
    type_share,
)
from mazeprint.kinds.lessons import AskingKind
from mazeprint.kinds.lessons.arithmetic import within
from mazeprint.kinds.lessons.lesson import Lesson, Turn, joined_answers
from mazeprint.kinds.lessons.settings import Questions, lesson_digest, require_wrong_answers
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.kind import CARVING_KEYS, Facts, OnThePage, Words
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.puzzles.task import Marks, Question, Task
from mazeprint.support.errors import Refusal, Remedy, plural, quoted

_LEAST_TYPE_SHARE = 0.75
_TELLING_LEAD = 0.5  # Wins less losses, as a share of the questions, of a rule worth a warning.
_BEYOND_CHANCE = 2.5  # Standard deviations.
_MOST_NAMED = 12  # Of the questions that are left out.


class ForksKind(AskingKind[Lesson]):
    """A sheet of rooms that ask a lesson's questions. It has no walls to follow."""

    key = "forks"
    sample: ClassVar = {"forks": {"times": "2-5"}, "difficulty": "beginner"}
    setting = (
        Many[Questions],
        Field((), description="Rooms with a question each, and answers on their doors."),
    )
    maker = ForksMaker
    drawer = RoomsBoard()
    proof = RoomsProof
    ways = WALLS
    example_size = Size(3, 3)
    has_a_score = False
    is_on_the_scale = False
    takes_skins = False
    mixes_its_entries = True

    @classmethod
    def check(cls, section: Section) -> None:
        """Raise ValueError if the section has keys for carving, or a wrong answer is missing."""
        reason = "is a page of rooms, as many as its level needs"
        cls.refuse_keys(section, reason, *CARVING_KEYS, "size")
        require_wrong_answers(cls.lesson(section))

    @classmethod
    def deal(cls, section: Section, seed: str, labels: Words) -> Sequence[Self]:
        """Return the section's lesson: once, or once a sheet to share out its written questions."""
        lesson = cls.lesson(section)
        if not lesson.written:
            return [cls(lesson)]
        turns = (Turn(seed, sheet, section.count) for sheet in range(section.count))
        return [cls(replace(lesson, turn=turn)) for turn in turns]

    @classmethod
    def locked_setting(cls, section: Section) -> str:
        """Return a digest of the lesson, so that a lock notices when its questions change."""
        return lesson_digest(cls.entries(section))

    @classmethod
    def left_out(cls, puzzles: Sequence[Puzzle], section_name: str) -> str | None:
        """Return a line naming the written questions that no way asks, if there are any."""
        by_pupil = defaultdict[Pupil | None, list[Puzzle]](list)
        for puzzle in puzzles:
            by_pupil[puzzle.order.pupil].append(puzzle)
        # It speaks for the pupil who misses most.
        pupil, own = max(by_pupil.items(), key=lambda each: len(_unasked_by_all(each[1])))
        if not (left := _unasked_by_all(own)):
            return None
        named = [*map(quoted, left[:_MOST_NAMED]), *["..."] * (len(left) > _MOST_NAMED)]
        written = (sum(not room.asked.operation for room in _on_the_way(p.maze)) for p in own)
        sheets = len(own) + math.ceil(len(left) / max(1, min(written)))
        whose = f"no way of {pupil.unique_name} asks" if pupil else "no way asks"
        return (
            f"In section {section_name}, {whose} {len(left)} of the questions: "
            f'{", ".join(named)}. To ask them all, write "count: {sheets}".'
        )

    def with_pupil_name(self, fill: Filler) -> Self:
        written = (each._replace(question=fill(each.question)) for each in self.value.written)
        return type(self)(replace(self.value, written=tuple(written)))

    def private_texts(self, fill: Filler) -> Mapping[str, str]:
        """Return each question that holds the pupil's name, by the form in which it was typed."""
        questions = (each.question for each in self.value.written)
        return {typed: own for typed in questions if (own := fill(typed)) != typed}

    def spec(self, spec: MazeSpec) -> MazeSpec:
        """Return a spec for a sheet of rooms, entered at the top. Refuse a score to aim at."""
        rooms = self.spec_for_a_level(spec)
        return replace(rooms, size=spec.size, entrances=("top",), exits=(CENTER,))

    def check_size(self, spec: MazeSpec) -> None:
        """Raise Refusal if even the smallest grid of rooms would need too small a type."""
        if spec.space is None or type_share(spec.space) < _LEAST_TYPE_SHARE:
            longest = self.value.longest_written()
            cause = f" Shorten {quoted(longest)}; a question has more space than an answer."
            message = f"too few rooms fit on the page.{cause if longest else ''}"
            raise Refusal(self.key, message, Remedy.FEWER_TO_A_PAGE, Remedy.LARGER_PAGE)

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        """Add the instruction, and the longest questions and answers for the page to measure."""
        questions, answers = self.value.samples()
        if self.value.families:  # The first question is then a sum.
            answers = tuple(questions[0].worded_answer(answer, labels) for answer in answers)
        words = RoomWords(tuple(asked.worded_for_a_room(labels) for asked in questions), answers)
        answer_length = questions_wanted(spec) * (max(map(len, answers)) + len(", "))
        has_empty_rooms = "" in words.questions
        return replace(
            task,
            instruction=labels["forks"],
            question=Question(labels["which_is_right"], "labels") if has_empty_rooms else None,
            inner_labels=answers,
            extra=words,
            answer_length=answer_length,
        )

    def example(self, labels: Words) -> Self:
        """Return a lesson of small additions, for the how-to page."""
        return type(self)(Lesson((within("plus", 8),)))

    def marks(
        self, marks: Marks, task: Task, maze: FinishedMaze, seed: str, labels: Words
    ) -> Marks:
        """Word the rooms in the book's language, and add the answers on the way to the key."""
        rooms = Rooms.of(maze).rooms
        questions = tuple(room.asked.worded_for_a_room(labels) for room in rooms)
        worded = tuple(_in_words(room, labels) for room in rooms)
        answers = joined_answers([worded[cell].answer for cell in maze.solution[:-1]])
        return replace(marks, extra=Rooms(worded, questions), answers=(answers,))

    def warning(self, spec: MazeSpec, maze: FinishedMaze, score: float) -> str | None:
        """Warn of a likely mistyped sum, too few questions, or answers that are easy to guess."""
        asked = len(maze.solution) - 1
        for family in (each for each in self.value.families if each.looks_like_a_bound):
            operation, (number,) = family.operation, family.operands
            return (
                f'"{operation}: {number}" has {number} in every sum. For sums up to that, write '
                f'"within {number}". If it is meant, add a "range" other than 1-10.'
            )
        if (known := len(self.value.different(asked, Random(0)))) < asked / 2:
            return f"its way has {asked} rooms, and only {plural(known, 'question')}. Add more."
        if room_layout(spec).questions < min(FULL_LESSON, questions_wanted(spec)):
            return (
                f"the page holds a way of only {asked} questions. For more, use shorter ones, "
                "fewer mazes to a page or a larger page."
            )
        return _giveaway_warning(self.value, Rooms.of(maze).rooms)

    def facts(self, facts: Facts, puzzle: Puzzle, point: OnThePage, labels: Words) -> Facts:
        """Add to the report each room's question, answer, doors and box, and the finish's box."""
        *boxes, finish = (
            point(complex(box.left, box.bottom)) + point(complex(box.right, box.top))
            for box in room_boxes(puzzle.maze)
        )
        own = Rooms.of(puzzle.maze)
        rooms = [
            {
                "question": question,
                "answer": room.answer,
                "is_sum": bool(room.asked.operation),
                "doors": [
                    {"answer": door.answer, "to": door.to if door.to < len(boxes) else None}
                    for door in room.doors
                ],
                "box": box,
            }
            for room, question, box in zip(own.rooms, own.questions, boxes, strict=True)
        ]
        facts = facts | {"scored_on": "only route"}  # Wrong doors make its loops.
        return facts | {"rooms": rooms, "finish": finish, "arrows": "solid"}


def _on_the_way(maze: FinishedMaze) -> list[Room]:
    """Return the rooms that the right answers lead through, without the finish."""
    return [Rooms.of(maze).rooms[cell] for cell in maze.solution[:-1]]


def _unasked_by_all(sheets: Sequence[Puzzle]) -> list[str]:
    """Return the written questions that lie on the way of none of these sheets."""
    first, *others = map(_unasked, sheets)
    return [name for key, name in first.items() if all(key in other for other in others)]


def _unasked(sheet: Puzzle) -> dict[tuple[str, str], str]:
    """Return each written question that is not on a sheet's way, by its text and its answer."""
    assert sheet.order.spec.maker
    written, maze = sheet.order.spec.maker.value.written, sheet.scored.maze
    asked = {(room.asked.text, room.answer) for room in _on_the_way(maze)}
    known = {each[:2] for each in written}
    texts = (room for room in Rooms.of(maze).rooms if room.asked.text)
    if any((room.asked.text, room.answer) not in known for room in texts):
        return {}  # It was locked as its file was read then.
    return {each[:2]: each.question or each.answer for each in written if each[:2] not in asked}


def _in_words(room: Room, labels: Words) -> Room:
    """Return the room with any remainders in its answers worded in the book's language."""
    doors = (d._replace(answer=room.asked.worded_answer(d.answer, labels)) for d in room.doors)
    return Room(room.asked, room.asked.worded_answer(room.answer, labels), tuple(doors))


def _giveaway_warning(lesson: Lesson, rooms: Sequence[Room]) -> str | None:
    """Warn if a teacher's right answers are nearly all longer than the wrong ones, or shorter."""
    own = {each.question for each in lesson.written if each.question and each.wrong}
    distinct = {room.asked.text + room.answer: room for room in rooms if room.asked.text in own}
    leans = [
        sum(longer_or_larger(room.answer, door.answer) for door in room.doors)
        for room in distinct.values()
    ]
    if abs(sum(leans)) <= max(_TELLING_LEAD * len(leans), _BEYOND_CHANCE * len(leans) ** 0.5):
        return None
    lean, words = (1, "longer or larger") if sum(leans) > 0 else (-1, "shorter or smaller")
    return (
        f"the right answer is the {words} one in {leans.count(lean)} of {len(leans)} "
        f"questions, which gives it away. Add wrong answers that are {words}."
    )
