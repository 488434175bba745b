"""The setting `names`: pupils, and files that list them."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, ValidationInfo, model_validator

from mazeprint.config import values
from mazeprint.config.difficulty import Level, parse_level
from mazeprint.config.document import key_name
from mazeprint.config.fields import Context, Model, OneOrMore, Parsed, Text
from mazeprint.support.confinement import is_off_limits
from mazeprint.support.errors import quoted
from mazeprint.support.files import DOCUMENTS, SPREADSHEETS, TEXT_TABLES

_LISTS = (*TEXT_TABLES, *SPREADSHEETS)
_BETWEEN_NAMES = "\n", ";", "[,،、，]"  # The first that occurs is the one that separates.
_LAST_AND = re.compile(r"(?:^| )(?:and|und|et|&) ")
SCORES = "scores"


def _levels(value: Any, _: Context) -> str | tuple[tuple[str, str | float], ...]:
    if not isinstance(value, dict):
        typed = values.text(value).strip("{}")
        if typed.lower() == SCORES:
            return SCORES
        pairs = [re.split("[:=]", pair) for pair in typed.split(",")]
        if any(len(pair) != 2 for pair in pairs):
            raise ValueError('write such as {1: beginner, 2: medium}, or "scores".')
        value = {cell.strip('" '): level.strip('" ') for cell, level in pairs}
    return tuple((key_name(str(cell)), parse_level(level)) for cell, level in value.items())


Levels = Annotated[
    str | tuple[tuple[str, str | float], ...], Parsed(_levels, {"type": ["string", "object"]})
]


class Name(Model):
    """One pupil, or a file of them."""

    shorthand = "name"

    name: Text = Field(
        description="A pupil's name, or a spreadsheet, .csv or .txt that lists them."
    )
    level: Level | None = Field(None, description="Overrides the difficulty for this pupil.")
    first_name: Text = Field("", description="For {first_name}, if it is not the first word.")
    column: Annotated[tuple[Text, ...], OneOrMore()] = Field(
        (), description="In a file: the heading or letter of the names. A list is joined."
    )
    level_column: Text = Field(
        "", description="In a file: the heading or letter of the levels, or none."
    )
    levels: Levels = Field(
        (), description="In a file: the level for each of your own marks, or scores."
    )
    sheet: Text = Field("", description="In a spreadsheet: the name of the sheet to read.")

    @property
    def is_file(self) -> bool:
        return self.name.lower().endswith((*_LISTS, *DOCUMENTS))

    @model_validator(mode="after")
    def _has_columns_only_in_a_file(self) -> Self:
        idle = sorted(self.model_fields_set - {"name", "level", "first_name"})
        if self.first_name and self.is_file:
            raise ValueError('"first_name" is for one pupil. Give the file a column "First name".')
        if idle and not self.is_file:
            raise ValueError(f'"{idle[0]}" is for a file, and {quoted(self.name)} is none.')
        return self


def _apart(value: Any, info: ValidationInfo) -> Any:
    """Names that were typed in one line, as a list. An item of a list is never cut."""
    if not isinstance(value, str) or not info.context:
        return value
    return names_apart(value, info.context.folder)


def names_apart(value: str, folder: Path) -> str | list[str]:
    """As it is, if it is one name or a file's. Raises ValueError if that is in doubt."""
    typed = folder / value.strip().replace("\\", "/")
    if _is_a_file(typed) and typed.suffix:
        return value
    if meant := [end for end in _LISTS if _is_a_file(Path(f"{typed}{end}"))]:
        raise ValueError(
            f"did you mean the file {quoted(value + meant[0])}? Write its whole name, "
            f"or [{value}] for a pupil who is called that."
        )
    names = names_in(value)
    if names and "\n" not in value.strip():  # Ava, Ben and Clara
        names[-1:] = filter(None, _LAST_AND.split(names[-1]))
    return names or value


def names_in(line: str) -> list[str]:
    """Empty if nothing in it separates names."""
    between = next((mark for mark in _BETWEEN_NAMES if re.search(mark, line.strip())), None)
    return [name.strip() for name in re.split(between, line) if name.strip()] if between else []


def _is_a_file(path: Path) -> bool:
    with suppress(OSError, ValueError):  # Such as text that is too long for a file's name.
        return not is_off_limits(path) and path.is_file()
    return False


Names = Annotated[tuple[Name, ...], OneOrMore(), BeforeValidator(_apart)]
