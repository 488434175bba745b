"""The questions under `quiz` and `forks`, as they are written in a config."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from mazeprint.config import values
from mazeprint.config.fields import Context, Model, OneOrMore, Parsed, Range, Switch, Text
from mazeprint.config.gates import MAX_GATES
from mazeprint.config.labels import SUMS
from mazeprint.puzzles.lessons.arithmetic import Family, terms_to_hide, with_digits, within
from mazeprint.puzzles.lessons.lesson import Lesson, Written
from mazeprint.puzzles.lessons.question_file import QuestionFile, read_questions
from mazeprint.support.errors import MazeprintError, quoted

_LARGEST, _MOST_DIGITS = 9_999, 4
_LEAST_BOUND = 5
_FORMS = 'Write a number, "2, 5, 10", "2-5", "within 20" or "3 digits".'


@dataclass(frozen=True)
class Bound:
    """In place of a table's own number: "within 20", or "3 digits"."""

    most: int = 0
    digits: int = 0


def _operands(value: Any, _: Context) -> int | tuple[int, ...] | Bound:
    if isinstance(value, dict):
        raise ValueError(f"this takes no further keys. {_FORMS}")
    if isinstance(value, list | tuple):
        value = " ".join(map(values.text, value))
    typed = re.sub(r'[]"[]', "", values.text(value)).lower()  # As the studio shows a list.
    if bound := re.fullmatch(r"(?:within|up to|to) ?(.+)", typed):
        return Bound(most=values.whole(bound[1], _LEAST_BOUND, _LARGEST + 1))
    if bound := re.fullmatch(r"(\d+)[ -]?digits?", typed):
        return Bound(digits=values.whole(bound[1], 1, _MOST_DIGITS))
    if re.fullmatch(r"\+? ?\d*(\.\d*|,0*|,\d{3})? ?%?", typed):
        return values.whole(typed, 1, _LARGEST)
    numbers: list[int] = []
    for part in re.split(r"(?:[ ,;&]|and)+", re.sub(r" ?(-|–|\.\.|to) ?", "-", typed)):
        if not re.fullmatch(r"\d*(-\d+)?", part):
            raise ValueError(f"{quoted(value)} is not understood. {_FORMS}")
        numbers += values.span(part) if "-" in part else map(int, part.split())
    if not numbers or not 1 <= min(numbers) <= max(numbers) <= _LARGEST:
        raise ValueError(f"{quoted(value)} is out of range. Use 1 to {_LARGEST:,}.")
    return tuple(dict.fromkeys(numbers))


def _question_file(value: Any, context: Context) -> QuestionFile:
    if "." not in values.text(value):
        raise ValueError(
            f"{quoted(value)} is no file. For sums, write {{times: 7}} or {{plus: within 20}}."
        )
    try:
        return read_questions(context.file(value))
    except MazeprintError as error:
        raise ValueError(str(error)) from None


_NUMBERS = {"type": ["string", "integer", "array"], "items": {"type": ["string", "integer"]}}
Operands = Annotated[int | tuple[int, ...] | Bound, Parsed(_operands, _NUMBERS)] | None
_A_FILE = Parsed(_question_file, {"type": "string", "format": "file"})


class Questions(Model):
    """Arithmetic, one written question, or a file of them."""

    shorthand = "file"

    times: Operands = Field(
        None,
        description="Tables: 7, or 2, 5, 10, or 2-5. Or within 100, or 3 digits.",
    )
    plus: Operands = Field(
        None, description="within 20, or 3 digits; or numbers to add to each in the range."
    )
    minus: Operands = Field(
        None, description="Likewise. With numbers to take away, the answers are in the range."
    )
    divided_by: Operands = Field(None, description="Like times. The answers are in the range.")
    numbers: Range = Field(range(1, 11), alias="range", description="Such as 1-12. Left out: 1-10.")
    missing: Switch = Field(False, description="Asks for a missing number, as in 7 + ? = 15.")
    question: Text = Field("", description="A question of your own. Left out: Which is right?")
    answer: Text = Field("", description="Its right answer.")
    wrong: Annotated[tuple[Text, ...], OneOrMore()] = Field(
        (), description="Its wrong answers. Left out: the answers to your other questions."
    )
    file: Annotated[QuestionFile, _A_FILE] | None = Field(
        None, description="A spreadsheet or .csv, with the columns Question, Answer and Wrong."
    )

    @property
    def written(self) -> tuple[Written, ...]:
        if self.file:
            return self.file.written
        return (Written(self.question, self.answer, self.wrong),) if self.answer else ()

    def families(self) -> Iterator[Family]:
        for operation in SUMS:
            if operands := getattr(self, operation):
                family = self._family(operation, operands)
                yield replace(family, hidden=terms_to_hide(family)) if self.missing else family

    def _family(self, operation: str, operands: int | tuple[int, ...] | Bound) -> Family:
        if not isinstance(operands, Bound):
            listed = operands if isinstance(operands, tuple) else (operands,)
            return Family(operation, listed, self.numbers)
        if operands.digits:
            return with_digits(operation, operands.digits)
        return within(operation, operands.most)

    @model_validator(mode="after")
    def _is_of_one_sort(self) -> Self:
        given = self.model_fields_set - (set() if self.missing else {"missing"})
        is_written = {"answer"} < given <= {"question", "answer", "wrong"}
        is_written = is_written and all([self.question or self.wrong, self.answer, *self.wrong])
        is_arithmetic = given & set(SUMS) and given <= {*SUMS, "numbers", "missing"}
        if not (is_written or is_arithmetic or given == {"file"}):
            raise ValueError(
                "give question, answer and wrong; or any of times, plus, minus and divided_by; "
                "or a file."
            )
        if "numbers" in given and not any(family.is_table for family in self.families()):
            raise ValueError('"range" is for a table, such as "times: 7". Remove it.')
        if is_written and len({self.answer, *self.wrong}) <= len(self.wrong):
            raise ValueError("two of the answers are the same. Make each different.")
        if any(len(each.wrong) >= MAX_GATES for each in self.written):
            raise ValueError(f"there may be at most {MAX_GATES - 1} wrong answers. Remove some.")
        return self


def lesson_of(entries: Sequence[Questions]) -> Lesson:
    families = (family for entry in entries for family in entry.families())
    written = (each for entry in entries for each in entry.written)
    return Lesson(tuple(dict.fromkeys(families)), tuple(written))


def require_wrong_answers(lesson: Lesson) -> None:
    """Raises ValueError, with the fix."""
    for item in lesson.written:
        if not (item.wrong or lesson.borrowed_by(item)):
            raise ValueError(
                f"{quoted(item.question or item.answer)} has no wrong answer. "
                'Add "wrong", or more questions.'
            )
