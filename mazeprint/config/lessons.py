"""What a worksheet teaches: a question at the exits, or a trail along the solution."""

import re
from typing import Annotated, Self

from pydantic import Field, model_validator

from mazeprint.config.fields import Model, OneOrMore, Range, Text, whole

MAX_TRAIL = 60
OPERATIONS = ("times", "plus", "minus", "divided_by")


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
        return next((name for name in OPERATIONS if getattr(self, name)), None)

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        given = self.model_fields_set
        written = given == {"question", "answer", "wrong"} and all(
            (self.question, self.answer, *self.wrong)
        )
        if not written and not (self.operation and given - {"numbers"} == {self.operation}):
            raise ValueError(
                "give question, answer and wrong; or one of times, plus, minus and divided_by."
            )
        if written and len({self.answer, *self.wrong}) <= len(self.wrong):
            raise ValueError("two of the answers are the same. Make each different.")
        if len(self.wrong) > 25:
            raise ValueError("there may be at most 25 wrong answers. Remove some.")
        return self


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
        """The signs to collect, in their groups. A mark stays with its letter."""
        if self.text:
            return tuple(tuple(re.findall(".[\u0300-\u036f]*", word)) for word in self.text.split())
        last = self.start + 9 * self.step if self.end is None else self.end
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
