"""`trail:` lays letters or numbers in order along the solution, for the reader to collect."""

import re
from dataclasses import replace
from random import Random
from string import ascii_lowercase
from typing import Annotated, Any, Self

import regex
from pydantic import BeforeValidator, Field, model_validator

from mazeprint.config.fields import Model, OneOrMore, Text, whole
from mazeprint.config.section import Section
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.kinds.kind import Kind, Needs, Words
from mazeprint.puzzles.printed import Blanks, CellSigns, Marks, Task, cells_with_room
from mazeprint.puzzles.spec import Demand, MazeSpec
from mazeprint.support.errors import Refusal
from mazeprint.support.typeface import letters_in

MAX_TRAIL = 60
_DEFAULT_NUMBERS = 10
_CELLS_A_SIGN = 1.5  # On the solution, whose two end cells hold none.
_UNFIT_LETTERS = "qwxm"  # Too wide or too rare to pass for one of the phrase's.
_NUMBER = r"\d+(?:[.,:/]\d+)*"
_LETTER_OR_SHORT_NUMBER = regex.compile(r"(?<!\d)\d{2,3}(?!\d)|\X")
_TIMES = regex.compile(r"(?<=\d ?)[xX](?= ?\d)")
_PUNCTUATION = regex.compile(r"\p{P}")

Term = Annotated[int, whole(-10_000, 10_000)]


class Trail(Model):
    """A phrase, or numbers to count through."""

    shorthand = "text"

    text: Text = Field(
        "", description="The phrase, the numbers or the sum that lies along the solution."
    )
    start: Term = Field(1, alias="from", description="The first number.")
    step: Term = Field(
        1, description="What is added each time, or taken away to reach a lower last number."
    )
    end: Term | None = Field(None, alias="to", description="The last number. Left out: the tenth.")

    @property
    def is_numeric(self) -> bool:
        """Whether it counts, or is a row of numbers or a sum."""
        has_letters = any(map(str.isalpha, _TIMES.sub("", self.text)))
        return not self.text or (not has_letters and len(_numbers(self.text)) > 1)

    @property
    def words(self) -> tuple[tuple[str, ...], ...]:
        """What stands in the blanks, in its groups."""
        if not self.is_numeric:
            is_one_number = bool(re.fullmatch(_NUMBER, self.text))  # Such as a year, to spell out.
            spelled = letters_in if is_one_number else _LETTER_OR_SHORT_NUMBER.findall
            return tuple(tuple(spelled(word)) for word in self.text.split())
        if self.text:
            return tuple((sign,) for sign in _terms(self.text))
        step = -self.step if self.end is not None and self._leads_away(self.end) else self.step
        last = self.start + (_DEFAULT_NUMBERS - 1) * step if self.end is None else self.end
        numbers = range(self.start, last + (1 if step > 0 else -1), step)
        return tuple((str(number),) for number in numbers[: MAX_TRAIL + 1])

    @property
    def signs(self) -> list[str]:
        """Those to collect. Punctuation is printed among the blanks instead, unless in a sum."""
        signs = [sign for word in self.words for sign in word]
        operators = "-*/:·%()" if self.is_numeric and "=" in self.text else ""
        return [sign for sign in signs if sign in operators or not _PUNCTUATION.fullmatch(sign)]

    def _leads_away(self, end: int) -> bool:
        """From 20 to 0 in steps of 2 means counting down."""
        return self.step > 0 and end < self.start

    @model_validator(mode="after")
    def _usable(self) -> Self:
        if "text" in self.model_fields_set and (len(self.model_fields_set) > 1 or not self.text):
            raise ValueError("give either a phrase, or from and step.")
        if self.step == 0 or not 2 <= len(self.signs) <= MAX_TRAIL:
            raise ValueError(f"a trail needs 2 to {MAX_TRAIL} letters or numbers. Change it.")
        return self


def _numbers(text: str) -> list[str]:
    return [term for term in _terms(text) if term[-1].isdecimal()]


def _terms(text: str) -> list[str]:
    """Whole numbers, and the signs of a sum. With no spaces, "5,10,15" has commas between."""
    if not re.search(r"[\s;=+]", text):
        text = text.replace(",", " ")
    return regex.findall(rf"(?:(?<![\d)]\s*)[-−]|(?<=\s)[-−])?{_NUMBER}|(?![\s,;])\X", text)


def _as_one_row(value: Any) -> Any:
    """A list of bare numbers is one trail through them."""
    items = list(map(str, value)) if isinstance(value, list | tuple) else []
    is_row = len(items) > 1 and all(re.fullmatch(f"[-−]?{_NUMBER}", item) for item in items)
    return ", ".join(items) if is_row else value


class TrailKind(Kind[Trail]):
    key = "trail"
    setting = (
        Annotated[tuple[Trail, ...], OneOrMore(), BeforeValidator(_as_one_row)],
        Field(
            (),
            description="A phrase, numbers or {from: 2, step: 2} along the solution. A list "
            "takes turns, and with no count gives one maze each.",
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

    @classmethod
    def with_defaults(cls, section: Section) -> Section:
        """A file or a quiz has its own count."""
        if any(getattr(section, key) for key in cls.mixes_with):
            return section
        return cls.unless_set(section, count=len(cls.entries(section)))

    def needs(self) -> Needs:
        signs = self.value.signs
        # A symbol needs no space around it, so it adds little to what a locked maze must have.
        spaced = sum(any(map(str.isalnum, sign)) for sign in signs)
        cells = max(int(spaced * _CELLS_A_SIGN), len(signs)) + 2
        advice = f"needs a solution of {cells} cells, and no maze that was found has one."
        return Needs(demands=(Demand("solution_length", cells, self.key, advice),))

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        trail = self.value
        return replace(
            task,
            instruction=labels[
                "trail_numbers" if trail.is_numeric or trail.text.isdecimal() else "trail_letters"
            ],
            blanks=Blanks(trail.words, tuple(trail.signs), for_numbers=trail.is_numeric),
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
        return type(self)(Trail.model_validate({"to": 4} if self.value.is_numeric else "ABCD"))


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
    if trail.is_numeric and all(re.fullmatch(r"-?[0-9]{1,5}", sign) for sign in signs):
        numbers = set(map(int, signs))
        lowest = min(numbers) - 1 if min(numbers) < 0 else min(numbers)
        between = [str(n) for n in range(lowest, max(numbers) + 2) if n not in numbers]
        return between if max(numbers) - min(numbers) >= len(numbers) else signs
    if trail.is_numeric or not trail.text.isascii() or not any(map(str.isalpha, trail.text)):
        return signs
    others = ascii_lowercase.upper() if trail.text.isupper() else ascii_lowercase
    return signs * 2 + [letter for letter in others if letter.lower() not in _UNFIT_LETTERS]
