"""Which column of a table of questions is which, and how its answers point to the right choices."""

import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from string import ascii_lowercase
from typing import NamedTuple, Self

from pydantic import Field, model_validator

from mazeprint.config.fields import ManyOrNone, Model, Text
from mazeprint.support.errors import quoted
from mazeprint.tables.answers import is_right
from mazeprint.tables.table import Block, Column, Row, Table, in_yaml
from mazeprint.tables.words import plain

NONE = "none"
_NEARLY_ALL = 0.8  # Of the rows. A form that fits so many may be meant, with a typo.
_CHOICE_PREFIX = re.compile(r"\(?([a-f])[.):] +(?=\S)", re.IGNORECASE)  # As in "B) Paris".
# As in 2, B or Option 2.
_PLACE = re.compile(r"(?:\w{3,} ?)??\(?(\d|\b[a-f])(?:[.):]|\.0)?", re.IGNORECASE)
_FEW = 0.3  # Of the cells. In no more than these, a comma is likelier to be punctuation.
_ALIKE = 0.5  # The least likeness of each wrong answer in a list to the right one.
# What may stand between the wrong answers in one cell.
_SURE_MARKS = re.compile(r" ?[;|\n] ?")
_COMMA = re.compile(r", | / |(?<!\d),|,(?!\d)")  # "2,5" is one number.
_SLASH = re.compile(r"(?<=[^\W\d]{2})/(?=[^\W\d]{2})")
_BETWEEN_ANSWERS = _SURE_MARKS, _COMMA, _SLASH


class Columns(Model):
    """Which column of a file is which, each by its heading or its letter."""

    question: Text = Field("", description="The column of questions, or none.")
    answer: Text = Field("", description="The column of right answers, written out.")
    wrong: ManyOrNone[Text] = Field((), description="The columns of wrong answers, or none.")
    choices: ManyOrNone[Text] = Field(
        (), description="The columns among which is the right answer."
    )
    position: Text = Field("", description="The column that gives the right choice as 2 or B.")
    spelling: Text = Field("", description="A column of words to spell, in place of all these.")

    @model_validator(mode="after")
    def _refuse_conflicting_keys(self) -> Self:
        if self.answer and self.position:
            raise ValueError('"answer" and "position" both give the right answer. Remove one.')
        if self.spelling and len(self.model_fields_set) > 1:
            raise ValueError('"spelling" needs no other column. Remove the others.')
        return self

    @property
    def names(self) -> list[str]:
        """Every heading or letter that the user gave, less "none"."""
        names = self.question, self.answer, self.position, self.spelling, *self.wrong, *self.choices
        return [name for name in names if name and name.lower() != NONE]


class Reading(NamedTuple):
    """Which column is which. With an answer alone, it is a list of words to spell."""

    block: Block
    question: Column | None
    answer: Column
    wrong: tuple[Column, ...] = ()
    choices: tuple[Column, ...] = ()

    @property
    def columns(self) -> list[Column]:
        """All the columns that are read: question, answer, wrong answers and choices."""
        return [*filter(None, [self.question]), self.answer, *self.wrong, *self.choices]

    @property
    def is_spelling(self) -> bool:
        return len(self.columns) == 1

    def as_setting(self, answer_key: str = "answer") -> str:
        name = self.block.name_in_config
        if self.is_spelling:
            return f"columns: {{spelling: {name(self.answer)}}}"
        keys = {"question": name(self.question) if self.question else NONE}
        keys[answer_key] = name(self.answer)
        for key, columns in ("wrong", self.wrong), ("choices", self.choices):
            keys |= {key: f"[{', '.join(map(name, columns))}]"} if columns else {}
        return f"columns: {{{', '.join(f'{key}: {text}' for key, text in keys.items())}}}"

    def in_words(self) -> str:
        if self.is_spelling:
            return f"{self.answer.called} has words to spell"
        if self.question is None:
            return f"{self.answer.called} is right, with no question"
        return f"{self.question.called} asks and {self.answer.called} answers"


def setting_hint(table: Table, setting: str) -> str:
    flag = re.sub(r"^columns: \{(.*)}$", r"\1", setting).replace('"', "'")
    line = f"{{file: {in_yaml(table.as_written)}, {setting}}}"
    return f'In place of the file\'s name, write {line} (or add --columns "{flag}")'


class Choices(NamedTuple):
    """One row's question, its cell of the right answer, and its choices with any empty ones."""

    row: Row
    question: str
    given: str
    options: tuple[str, ...]


class AnswerForm(NamedTuple):
    """One way in which a column of answers may give the right choices: as text, or by place."""

    in_words: str
    places: Callable[[Choices], list[int]]  # The right choices' indices; empty if it does not fit.

    def right_choices(self, choices: Choices) -> list[str]:
        """Return the choices that a row's answer points to, or [] if this form does not fit."""
        places = self.places(choices)
        found = [choices.options[n] for n in places if 0 <= n < len(choices.options)]
        return found if len(found) == len(places) and all(found) else []


def _places_matching_text(choices: Choices) -> list[int]:
    """Return the indices of the choices whose text is the answer, compared loosely if need be."""
    for form in (str, str.casefold, lambda text: _CHOICE_PREFIX.sub("", text, count=1).casefold()):
        given = form(choices.given)
        if found := [n for n, text in enumerate(choices.options) if form(text) == given]:
            return found
    return []


def _places_counted_from_one(choices: Choices) -> list[int]:
    """Read an answer such as "2", "B", "Option 2" or "1,3" as the indices of choices."""
    found = [_PLACE.fullmatch(part) for part in re.split(r" ?[,;&] ?| and ", choices.given)]
    marks = [each[1].lower() for each in found if each]
    places = [int(mark) - 1 if mark.isdecimal() else ascii_lowercase.index(mark) for mark in marks]
    return places if len(places) == len(found) else []


def _answer_places_if_zero_based(choices: Choices) -> list[int]:
    places = _places_counted_from_one(choices) if choices.given.isdecimal() else []
    return [place + 1 for place in places]


_WRITTEN_OUT = AnswerForm("is one of", _places_matching_text)
_BY_PLACE = AnswerForm("gives the answer's place among", _places_counted_from_one)
_FROM_ZERO = AnswerForm("gives the answer's place, from 0, among", _answer_places_if_zero_based)


def answers_in(cell: str, column: Column, answer: str, right: Column) -> list[str]:
    """Split a cell that lists several answers, at a mark that no right answer holds."""
    for mark in _BETWEEN_ANSWERS:
        parts = mark.split(cell)
        if len(parts) == 1 or right.share(mark.search):
            continue
        are_alike = all(SequenceMatcher(None, p, answer).ratio() >= _ALIKE for p in parts)
        is_usual = column.share(mark.search) > _FEW or not plain(cell)
        is_one_text = re.search(r"[()\[\]]|[.!?]$", cell) or mark is _SLASH
        if mark is _SURE_MARKS or are_alike or (is_usual and not is_one_text):
            return parts
    return [cell]


def without_labels(options: Sequence[str]) -> tuple[str, ...]:
    """Take "A) ", "B) " and so on off the choices, if each has its own in order."""
    prefixes = [_CHOICE_PREFIX.match(each) for each in options if each]
    labels = [prefix[1].lower() if prefix else "" for prefix in prefixes]
    if len(labels) > 1 and "".join(labels) == ascii_lowercase[: len(labels)]:
        return tuple(_CHOICE_PREFIX.sub("", each, count=1) for each in options)
    return tuple(options)


def answer_form_of(rows: Sequence[Choices], reading: Reading, asked: Columns) -> AnswerForm | None:
    """Decide whether answers are the choices' text or places. None if all choices are wrong."""
    forms = [_WRITTEN_OUT, _BY_PLACE, *[_FROM_ZERO] * any(row.given == "0" for row in rows)]
    fits = {form: sum(bool(form.right_choices(row)) for row in rows) for form in forms}
    if asked.position:
        return max(forms[1:], key=fits.__getitem__)
    if asked.answer and asked.choices and fits[_WRITTEN_OUT] == len(rows):
        return _WRITTEN_OUT
    best = max(forms, key=fits.__getitem__)
    verdicts = [is_right(row.question, row.given) for row in rows]
    are_sums = True in verdicts and False not in verdicts
    are_words = [
        re.search(r"[^\W\d]{2}", row.given) and not _places_counted_from_one(row) for row in rows
    ]
    are_no_places = 2 * sum(map(bool, are_words)) > len(rows)
    if not fits[_WRITTEN_OUT] and (are_sums or are_no_places or (asked.wrong and not fits[best])):
        return None
    likely = [form for form in forms if fits[form] >= _NEARLY_ALL * fits[best]]
    likely = [form for form in likely if not _makes_any_sum_wrong(form, rows)] or [best]
    for row in rows:
        if len({tuple(found) for form in likely if (found := form.right_choices(row))}) > 1:
            table, answers = reading.block.table, [form.right_choices(row) for form in likely]
            first, second, *_ = dict.fromkeys(quoted(found[0]) for found in answers if found)
            raise table.error(
                f"{quoted(row.given)} under {reading.answer.called} may be the answer itself or "
                f"its place among the choices: {first} or {second}. "
                f"{setting_hint(table, reading.as_setting('position'))} for places. "
                'For answers, write "answer" in place of "position".',
                row.row.line,
            )
    return max(likely, key=fits.__getitem__)


def _makes_any_sum_wrong(form: AnswerForm, rows: Sequence[Choices]) -> bool:
    return any(
        is_right(row.question, answer) is False
        for row in rows
        for answer in form.right_choices(row)
    )
