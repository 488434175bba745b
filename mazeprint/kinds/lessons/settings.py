"""The questions under `quiz` and `forks`, as they are written in a config."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, PrivateAttr, ValidationInfo, model_validator

from mazeprint.config import values
from mazeprint.config.fields import Context, Many, Model, Parsed, Range, Switch, Text
from mazeprint.config.gates import MAX_GATES
from mazeprint.config.labels import ENGLISH, SUMS
from mazeprint.kinds.lessons.arithmetic import ADDING, Family, terms_to_hide, with_digits, within
from mazeprint.kinds.lessons.lesson import Lesson
from mazeprint.kinds.lessons.misspellings import with_misspellings
from mazeprint.puzzles.plain_data import plain_data
from mazeprint.support.errors import MazeprintError, quoted
from mazeprint.support.files import SPREADSHEETS, TEXT_TABLES, lasting_digest
from mazeprint.tables.answers import Written
from mazeprint.tables.cell_formats import NumberMarks
from mazeprint.tables.question_columns import Columns
from mazeprint.tables.question_list import QuestionList, read_questions

_LARGEST = 9_999  # Of the numbers that a setting may name.
_MOST_DIGITS = 4
_LEAST_BOUND = 5  # After "within".
_MOST_WORDS = 2  # In a phrase to spell that is written with no list around it.
_OF_SUMS = "numbers", "missing", "carrying", "remainders"
_OF_A_FILE = "columns", "sheet"
_FORMS = 'Write a number, "2, 5, 10", "2-5", "within 20" or "3 digits".'

_NUMBERS = {"type": ["string", "integer", "array"], "items": {"type": ["string", "integer"]}}


@dataclass(frozen=True)
class Bound:
    """A limit on sums that stands in place of a table's number: "within 20", or "3 digits"."""

    most: int = 0
    digits: int = 0


def _parse_operands(value: Any, _: Context) -> int | tuple[int, ...] | Bound:
    """Read what follows such as `times`: a number, a list or range of them, or a bound."""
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


def _parse_question_file(value: Any, context: Context) -> Path:
    """Return the path of a file of questions. Raise ValueError if the value names no file."""
    if "." not in values.text(value):
        raise ValueError(
            f"{quoted(value)} is no file. For sums, write {{times: 7}} or {{plus: within 20}}."
        )
    return context.file(value)


def _parse_words(value: Any, context: Context) -> tuple[str, ...] | Path:
    """Read a list of words, words with commas or lines between them, or the name of a file."""
    items = [values.text(item) for item in (value if isinstance(value, list | tuple) else [value])]
    if len(items) == 1 and items[0].lower().endswith((*TEXT_TABLES, *SPREADSHEETS)):
        return context.file(items[0])
    if len(items) == 1 and isinstance(value, str):
        typed = re.sub(r'[]"[]', "", items[0])  # As the studio shows a list.
        items = re.split(r" ?[,;\n] ?", typed)
        if len(items) == 1 and len(typed.split()) > _MOST_WORDS:
            raise ValueError(f"{quoted(typed)} may be one phrase or many words. Add commas.")
    if not any(items):
        raise ValueError("the list is empty. Give some words, such as [because, friend].")
    return tuple(dict.fromkeys(filter(None, items)))


Operands = Annotated[int | tuple[int, ...] | Bound, Parsed(_parse_operands, _NUMBERS)] | None
_A_FILE = Parsed(_parse_question_file, {"type": "string", "format": "file"})
_WORDS = Parsed(_parse_words, {"type": ["string", "array"], "items": {"type": "string"}})


class Questions(Model):
    """Arithmetic, words to spell, one written question, or a file of them."""

    shorthand = "file"

    times: Operands = Field(
        None, description="Tables: 7, or 2, 5, 10, or 2-5. Or within 100, or 3 digits."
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
    carrying: Switch | None = Field(
        None, description="Whether every sum carries or borrows, or none does. Left out: some do."
    )
    remainders: Switch = Field(False, description="Every division leaves a remainder.")
    spelling: Annotated[tuple[str, ...] | Path, _WORDS] = Field(
        (), description="Words to tell from likely misspellings, or a file of them."
    )
    question: Text = Field("", description="A question of your own. Left out: Which is right?")
    answer: Text = Field("", description="Its right answer.")
    wrong: Many[Text] = Field(
        (), description="Its wrong answers. Left out: the answers to your other questions."
    )
    file: Annotated[Path, _A_FILE] | None = Field(
        None, description="A spreadsheet, .csv or .txt of questions and answers."
    )
    columns: Columns = Field(Columns.model_construct(), description="In a file: which is which.")
    sheet: Text = Field("", description="In a spreadsheet: the name of the sheet to read.")

    _listed: QuestionList | None = PrivateAttr(None)
    _written: tuple[Written, ...] = PrivateAttr(())

    @property
    def listed(self) -> QuestionList | None:
        """Return what was read from the entry's file, or None if it has no file."""
        return self._listed

    @property
    def written(self) -> tuple[Written, ...]:
        """Return the entry's written questions, with wrong spellings made for words to spell."""
        return self._written

    @property
    def as_given(self) -> tuple[Written, ...]:
        """Return the entry's written questions, with only what the user wrote."""
        if self._listed:
            return self._listed.written
        if isinstance(self.spelling, tuple) and self.spelling:
            return tuple(Written("", word) for word in self.spelling)
        return (Written(self.question, self.answer, self.wrong),) if self.answer else ()

    @property
    def locked_form(self) -> dict[str, object] | None:
        """Return what a lock knows a file of questions by: its content, and how that was read."""
        return {"file": (self.file, self.as_given)} if self.file else None

    def families(self) -> Iterator[Family]:
        """Yield a family of sums for each operation that the entry sets."""
        for operation in SUMS:
            if operands := getattr(self, operation):
                family = self._family_of_sums(operation, operands)
                if operation == "divided_by":
                    family = replace(family, has_remainders=self.remainders)
                elif operation in ADDING or not family.is_table:
                    family = replace(family, carrying=self.carrying)
                yield replace(family, hidden=terms_to_hide(family)) if self.missing else family

    def _family_of_sums(self, operation: str, operands: int | tuple[int, ...] | Bound) -> Family:
        if not isinstance(operands, Bound):
            listed = operands if isinstance(operands, tuple) else (operands,)
            return Family(operation, listed, self.numbers)
        if operands.digits:
            return with_digits(operation, operands.digits)
        return within(operation, operands.most)

    @model_validator(mode="after")
    def _read_and_check(self, info: ValidationInfo) -> Self:
        """Check the entry, read its file if it has one, and make any wrong spellings."""
        self._require_one_sort()
        self._require_possible_sums()
        context = info.context or Context({}, Path())
        labels, folder = context.labels or ENGLISH, context.folder
        marks = NumberMarks.from_sample(labels["number"])
        if path := self.file or (self.spelling if isinstance(self.spelling, Path) else None):
            try:
                self._listed = read_questions(
                    path, folder, self.columns, self.sheet, marks, only_words=bool(self.spelling)
                )
            except MazeprintError as error:
                raise ValueError(str(error)) from None
        self._written = self.as_given
        if self.spelling or (self._listed and self._listed.is_spelling):
            words = [each.answer for each in self.as_given]
            self._written = with_misspellings(words, labels["picture_names"])
        if self.answer and len({self.answer, *self.wrong}) <= len(self.wrong):
            raise ValueError("two of the answers are the same. Make each different.")
        if self.answer and (mistake := self._written[0].mistake(marks.decimal)):
            raise ValueError(mistake)
        if any(len(each.wrong) >= MAX_GATES for each in self.written):
            raise ValueError(f"there may be at most {MAX_GATES - 1} wrong answers. Remove some.")
        return self

    def _require_one_sort(self) -> None:
        """Raise ValueError unless the entry is just one of: a question, sums, spellings, a file."""
        is_off = {key for key in ("missing", "remainders") if not getattr(self, key)}
        given = self.model_fields_set - is_off
        is_written = {"answer"} < given <= {"question", "answer", "wrong"}
        is_written = is_written and all([self.question or self.wrong, self.answer, *self.wrong])
        is_arithmetic = given & set(SUMS) and given <= {*SUMS, *_OF_SUMS}
        has_a_file = self.file or isinstance(self.spelling, Path)
        is_a_list = given - set(_OF_A_FILE if has_a_file else ()) in ({"file"}, {"spelling"})
        if not (is_written or is_arithmetic or is_a_list):
            raise ValueError(
                "give question, answer and wrong; or any of times, plus, minus and divided_by; "
                "or spelling; or a file. To mix them, write a list."
            )

    def _require_possible_sums(self) -> None:
        """Raise ValueError if an option for sums has nothing to apply to, or leaves no sum."""
        families = list(self.families())
        if "numbers" in self.model_fields_set and not any(each.is_table for each in families):
            raise ValueError('"range" is for a table, such as "times: 7". Remove it.')
        if self.carrying is not None and all(each.carrying is None for each in families):
            raise ValueError(
                '"carrying" is for plus, minus and such as "times: 3 digits". Remove it.'
            )
        if self.remainders and not self.divided_by:
            raise ValueError('"remainders" is for division. Add such as "divided_by: 2-5".')
        if self.remainders and self.missing:
            raise ValueError('"remainders" and "missing" do not work together. Remove one.')
        if any(each.has_remainders and 1 in each.operands for each in families):
            raise ValueError('dividing by 1 leaves no remainder. Start "divided_by" from 2.')
        for family in families if self.carrying is not None or self.remainders else ():
            if family.is_empty:
                key = "remainders" if family.has_remainders else "carrying"
                raise ValueError(f'no such "{family.operation}" sum fits "{key}". Change one.')


def lesson_of(entries: Sequence[Questions]) -> Lesson:
    families = (family for entry in entries for family in entry.families())
    written = (each for entry in entries for each in entry.written)
    return Lesson(tuple(dict.fromkeys(families)), tuple(written))


def lesson_digest(entries: Sequence[Questions], written: tuple[Written, ...] = ()) -> str:
    """Digest these entries' sums and questions for a lock. `written` replaces the questions."""
    given = written or tuple(item for entry in entries for item in entry.as_given)
    return lasting_digest(json.dumps(plain_data(replace(lesson_of(entries), written=given))))


def require_wrong_answers(lesson: Lesson) -> None:
    """Raise ValueError if a question has no wrong answer, or one that is also listed as right."""
    right = {item[:2] for item in lesson.written if item.question}
    for question, _, wrong in lesson.written:
        if both := [text for text in wrong if (question, text) in right]:
            names = f"{quoted(both[0])} is both right and wrong for {quoted(question)}"
            raise ValueError(f"{names}. Remove one.")
    for item in lesson.written:
        if not (item.wrong or any(lesson.may_borrow(item, w.answer) for w in lesson.written)):
            raise ValueError(
                f"{quoted(item.question or item.answer)} has no wrong answer. "
                'Add "wrong", or more questions.'
            )
