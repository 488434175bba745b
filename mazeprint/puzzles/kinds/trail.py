"""`trail:` lays letters or numbers in order along the solution, for the reader to collect."""

import re
from dataclasses import replace
from random import Random
from string import ascii_lowercase
from typing import Annotated, Self

from pydantic import Field, model_validator

from mazeprint.config.fields import Model, OneOrMore, Text, whole
from mazeprint.config.section import Section
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.kinds.kind import Kind, Needs, Words
from mazeprint.puzzles.printed import Blanks, CellSigns, Marks, Task, cells_with_room
from mazeprint.puzzles.spec import Demand, MazeSpec
from mazeprint.support.errors import Refusal

MAX_TRAIL = 60
_DEFAULT_NUMBERS = 10
_CELLS_A_SIGN = 1.5  # On the solution, whose two end cells hold none.
_UNFIT_LETTERS = "qwxm"  # Too wide or too rare to pass for one of the phrase's.

Term = Annotated[int, whole(-10_000, 10_000)]


class Trail(Model):
    """A phrase, or numbers to count through."""

    shorthand = "text"

    text: Text = Field("", description="The phrase whose letters lie along the solution.")
    start: Term = Field(1, alias="from", description="The first number.")
    step: Term = Field(1, description="What is added each time.")
    end: Term | None = Field(None, alias="to", description="The last number. Left out: the tenth.")

    @property
    def words(self) -> tuple[tuple[str, ...], ...]:
        """The signs to collect, in their groups. An accent stays with its letter."""
        if self.text:
            return tuple(tuple(re.findall(".[\u0300-\u036f]*", word)) for word in self.text.split())
        last = self.start + (_DEFAULT_NUMBERS - 1) * self.step if self.end is None else self.end
        numbers = range(self.start, last + (1 if self.step > 0 else -1), self.step)
        return tuple((str(number),) for number in numbers[: MAX_TRAIL + 1])

    @property
    def signs(self) -> list[str]:
        """Punctuation is printed among the blanks, and not hidden in the maze."""
        return [sign for word in self.words for sign in word if any(map(str.isalnum, sign))]

    @model_validator(mode="after")
    def _usable(self) -> Self:
        if "text" in self.model_fields_set and (len(self.model_fields_set) > 1 or not self.text):
            raise ValueError("give either a phrase, or from and step.")
        if self.step == 0 or not 2 <= len(self.signs) <= MAX_TRAIL:
            raise ValueError(f"a trail needs 2 to {MAX_TRAIL} letters or numbers. Change it.")
        return self


class TrailKind(Kind[Trail]):
    key = "trail"
    setting = (
        Annotated[tuple[Trail, ...], OneOrMore()],
        Field(
            (), description="A phrase or {from: 2, step: 2} along the solution. A list takes turns."
        ),
    )
    mixes_with = ("file", "quiz")
    prose_keys = ("trail",)

    @classmethod
    def check(cls, section: Section) -> None:
        if section.connect == "all":
            raise ValueError('a quiz or a trail needs a single way through. Remove "connect".')
        if section.loops:
            raise ValueError('a trail needs a single way through. Remove "loops".')

    def needs(self) -> Needs:
        cells = int(len(self.value.signs) * _CELLS_A_SIGN) + 2
        advice = f"needs a solution of {cells} cells, and no maze that was found has one."
        return Needs(demands=(Demand("solution_length", cells, self.key, advice),))

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        trail = self.value
        return replace(
            task,
            instruction=labels["trail_letters" if trail.text else "trail_numbers"],
            blanks=Blanks(trail.words, tuple(trail.signs), for_numbers=not trail.text),
            signs=tuple(dict.fromkeys(trail.signs + _distractors(trail))),
            facts=task.facts | {"trail": trail.signs},
        )

    def marks(
        self, marks: Marks, task: Task, maze: FinishedMaze, seed: str, labels: Words
    ) -> Marks:
        trail = self.value
        signs = CellSigns(_place_signs(trail, maze, Random(f"trail {seed}")), self.key)
        answer = trail.text or ", ".join(trail.signs)
        return replace(marks, signs=signs, answers=(*marks.answers, answer))

    def example(self, labels: Words) -> Self:
        return type(self)(Trail.model_validate("ABCD" if self.value.text else {"to": 4}))


def _place_signs(trail: Trail, maze: FinishedMaze, rng: Random) -> dict[int, str]:
    """The distractors lie as thickly as the true signs, so that neither gives the way away."""
    signs, roomy = trail.signs, cells_with_room(maze)
    way = [cell for cell in maze.solution[1:-1] if cell in roomy]
    if len(way) < len(signs):
        way = list(maze.solution[1:-1])
    if len(way) < len(signs):
        message = f"has {len(signs)} signs, and the solution room for {len(way)}. Shorten it."
        raise Refusal("trail", message)
    placed = {way[int((n + 0.5) * len(way) / len(signs))]: sign for n, sign in enumerate(signs)}
    barred = {*maze.solution, *(gate.cell for gate in maze.entrances + maze.exits)}
    elsewhere = sorted(roomy - barred)
    count = round(len(elsewhere) * len(signs) / len(way))
    pool = _distractors(trail)
    return placed | {cell: rng.choice(pool) for cell in sorted(rng.sample(elsewhere, count))}


def _distractors(trail: Trail) -> list[str]:
    signs = trail.signs
    if not trail.text:
        numbers = list(map(int, signs))
        lowest = min(numbers) - 1 if min(numbers) < 0 else min(numbers)
        between = [str(n) for n in range(lowest, max(numbers) + 2) if n not in numbers]
        return between if abs(trail.step) > 1 else signs
    if not all(sign.isascii() for sign in signs):
        return signs
    others = ascii_lowercase.upper() if trail.text.isupper() else ascii_lowercase
    return signs * 2 + [letter for letter in others if letter.lower() not in _UNFIT_LETTERS]
