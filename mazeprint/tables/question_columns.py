"""Which column of a table of questions is which: as a user writes it, and as it is read."""

import re
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from mazeprint.config.fields import Model, OneOrMore, Text
from mazeprint.tables.block import Block, Column, in_yaml
from mazeprint.tables.table import Table

NONE = "none"

_Names = Annotated[tuple[Text, ...], OneOrMore(may_be_empty=True)]


class Columns(Model):
    """Which column of a file is which, each by its heading or its letter."""

    question: Text = Field("", description="The column of questions, or none.")
    answer: Text = Field("", description="The column of right answers, written out.")
    wrong: _Names = Field((), description="The columns of wrong answers, or none.")
    choices: _Names = Field((), description="The columns among which is the right answer.")
    position: Text = Field("", description="The column that gives the right choice as 2 or B.")
    spelling: Text = Field("", description="A column of words to spell, in place of all these.")

    @model_validator(mode="after")
    def _has_one_answer(self) -> Self:
        if self.answer and self.position:
            raise ValueError('"answer" and "position" both give the right answer. Remove one.')
        if self.spelling and len(self.model_fields_set) > 1:
            raise ValueError('"spelling" needs no other column. Remove the others.')
        return self

    @property
    def names(self) -> list[str]:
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
        return [*filter(None, [self.question]), self.answer, *self.wrong, *self.choices]

    @property
    def is_spelling(self) -> bool:
        return len(self.columns) == 1

    def as_setting(self, answer_key: str = "answer") -> str:
        """Write the `columns:` that asks for this reading."""
        name = self.block.name_for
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


def how_to_write(table: Table, setting: str) -> str:
    flag = re.sub(r"^columns: \{(.*)}$", r"\1", setting).replace('"', "'")
    line = f"{{file: {in_yaml(table.as_written)}, {setting}}}"
    return f'In place of the file\'s name, write {line} (or add --columns "{flag}")'
