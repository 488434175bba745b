"""The pupils of a class set: the setting `names`, their first names, and {name} in a text."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BeforeValidator, Field, ValidationInfo, model_validator

from mazeprint.config import values
from mazeprint.config.difficulty import Level, parse_level
from mazeprint.config.fields import Context, Many, Model, Parsed, Text
from mazeprint.support.errors import quoted
from mazeprint.support.files import DOCUMENTS, SPREADSHEETS, TEXT_TABLES, is_off_limits

Filler = Callable[[str], str]
BLANK_FOR_A_NAME = re.compile(r"\{(name|first[ _-]?name)\}", re.IGNORECASE)
_LIST_SUFFIXES = (*TEXT_TABLES, *SPREADSHEETS)
_BETWEEN_NAMES = "\n", ";", "[,،、，]"  # The first that occurs is the one that separates.
_LAST_AND = re.compile(r"(?:^| )(?:and|und|et|&) ")
SCORES = "scores"


@dataclass(frozen=True)
class Pupil:
    name: str
    first_name: str
    level: str | float | None
    identity: str  # For seeds: differs between namesakes, and never depends on other pupils.
    place: int  # The place in the class, from 1.
    namesake: int  # 2 for the second pupil of this name.
    file: str | None
    line: int | None
    # These three are for a lock from a release that read the class list in another way.
    row: tuple[str, ...] = ()  # All the cells of the pupil's row.
    has_implied_level: bool = False  # The level is not in the pupil's own cell under "Level".
    earlier_name: str = ""  # The name's pattern, if the lock keeps the name and level that it read.
    # For a stand-in: each name of a real pupil, with the one to print instead.
    hidden_names: tuple[tuple[str, str], ...] = ()

    @property
    def unique_name(self) -> str:
        return self.name if self.namesake == 1 else f"{self.name} ({self.namesake})"


def identity_of(name: str, level: str | float | None, namesake: int) -> str:
    """Return a pupil's text for seeds. `namesake` is 2 for the second of this name and level."""
    return f"{namesake} {level} {name}"


class Sheet(NamedTuple):
    """One maze of one pupil or of the book, as a message names it."""

    shown: int  # The number printed on it.
    pupil: Pupil | None = None
    group: str | None = None  # The level whose settings it has, if that has any of its own.

    def __str__(self) -> str:
        whose = f" for {self.pupil.unique_name}" if self.pupil else ""
        return f"maze {self.shown}{whose}"


def has_name_blank(text: str) -> bool:
    return bool(BLANK_FOR_A_NAME.search(text))


def with_ellipsis_for_name(text: str) -> str:
    return BLANK_FOR_A_NAME.sub("…", text)


def filler(pupil: Pupil | None, finish: Filler = str) -> Filler:
    """Return a function that fills a pupil's name, passed through `finish`, into a text."""

    def name_for_placeholder(blank: re.Match[str]) -> str:
        if pupil is None:
            return blank[0]
        own = pupil.name if blank[1].lower() == "name" else pupil.first_name
        return finish(own.upper() if blank[1].isupper() else own)

    hidden = dict(pupil.hidden_names if pupil else ())
    return lambda text: hidden.get(text) or BLANK_FOR_A_NAME.sub(name_for_placeholder, text)


def first_names_in(names: Sequence[str]) -> list[str]:
    """Return the first name in each name, judging by how the whole class is written."""
    has_capitals = 2 * sum(map(_has_a_surname_in_capitals, names)) > len(names)
    # Where most have two names after the comma, the second is a middle name.
    given = [_after_the_comma(name) for name in names]
    has_middle_names = 2 * sum(" " in each for each in given) >= sum(map(bool, given))

    # Among first names alone, "Anna Lena" is one too, unless it tells two Annas apart.
    firsts = list(map(first_name_in, names))
    with_spaces = sum(" " in name for name in names)
    has_no_surnames = len(names) - with_spaces > 3 * with_spaces

    def first_name_of(name: str, after_the_comma: str) -> str:
        if after_the_comma and not has_middle_names:
            return after_the_comma
        if has_capitals and _has_a_surname_in_capitals(name):
            rest = " ".join(word for word in name.split() if not word.isupper())
            return re.sub(r"^([a-z]\S* )+", "", rest)
        first, _, second = name.partition(" ")
        is_double = has_no_surnames and len(second) > 1 and second.isalpha()
        return name if is_double and firsts.count(first) == 1 else first_name_in(name)

    return list(map(first_name_of, names, given))


def _has_a_surname_in_capitals(name: str) -> bool:
    has_capitals = any(len(word) > 2 and word.isupper() for word in name.split())
    return has_capitals and not name.isupper() and "," not in name


def _after_the_comma(name: str) -> str:
    """Return the given names after a comma, less initials: "Mary Kate" for "Oak, Mary Kate J."."""
    return re.sub(r"( \w\.?| \(.*)+$", "", name.split(",")[1].strip()) if "," in name else ""


def first_name_in(name: str) -> str:
    """Return the first name in one name: "Jo" for "Jo Smith", and for "Smith, Jo"."""
    given = name.split(",")[1] if "," in name else name
    return next(iter(given.split()), name)


def _parse_levels(value: Any, _: Context) -> str | tuple[tuple[str, str | float], ...]:
    """Read the setting `levels`: pairs of a teacher's mark and its level, or "scores"."""
    if not isinstance(value, dict):
        typed = values.text(value).strip("{}")
        if typed.lower() == SCORES:
            return SCORES
        pairs = [re.split("[:=]", pair) for pair in typed.split(",")]
        if any(len(pair) != 2 for pair in pairs):
            raise ValueError('write such as {1: beginner, 2: medium}, or "scores".')
        value = {cell.strip('" '): level.strip('" ') for cell, level in pairs}
    return tuple((values.key_name(str(cell)), parse_level(level)) for cell, level in value.items())


Levels = Annotated[
    str | tuple[tuple[str, str | float], ...], Parsed(_parse_levels, {"type": ["string", "object"]})
]


class Name(Model):
    """One pupil, or a file of them."""

    shorthand = "name"

    name: Text = Field(
        description="A pupil's name, or a spreadsheet, .csv or .txt that lists them."
    )
    level: Level | None = Field(None, description="Overrides the difficulty for this pupil.")
    first_name: Text = Field("", description="For {first_name}, if it is not the first word.")
    column: Many[Text] = Field(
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
        """Whether `name` is the name of a file, by its ending, and not a pupil's."""
        return self.name.lower().endswith((*_LIST_SUFFIXES, *DOCUMENTS))

    @model_validator(mode="after")
    def _refuse_keys_that_do_not_apply(self) -> Self:
        unused = sorted(self.model_fields_set - {"name", "level", "first_name"})
        if self.first_name and self.is_file:
            raise ValueError('"first_name" is for one pupil. Give the file a column "First name".')
        if unused and not self.is_file:
            raise ValueError(f'"{unused[0]}" is for a file, and {quoted(self.name)} is none.')
        return self


def _split_if_one_line(value: Any, info: ValidationInfo) -> Any:
    """Split names that were typed in one line into a list. An item of a list is never cut."""
    if not isinstance(value, str) or not info.context:
        return value
    return split_names(value, info.context.folder)


def split_names(value: str, folder: Path) -> str | list[str]:
    """Split a text into names, unless it is one name or a file's. Raises ValueError if in doubt."""
    typed = folder / value.strip().replace("\\", "/")
    if _is_a_file(typed) and typed.suffix:
        return value
    if meant := [end for end in _LIST_SUFFIXES if _is_a_file(Path(f"{typed}{end}"))]:
        raise ValueError(
            f"did you mean the file {quoted(value + meant[0])}? Write its whole name, "
            f"or [{value}] for a pupil who is called that."
        )
    names = names_in(value)
    if names and "\n" not in value.strip():  # Ava, Ben and Clara
        names[-1:] = filter(None, _LAST_AND.split(names[-1]))
    return names or value


def names_in(line: str) -> list[str]:
    """Split a text at its line breaks, semicolons or commas. Return [] if it has none."""
    between = next((mark for mark in _BETWEEN_NAMES if re.search(mark, line.strip())), None)
    return [name.strip() for name in re.split(between, line) if name.strip()] if between else []


def _is_a_file(path: Path) -> bool:
    with suppress(OSError, ValueError):  # Such as text that is too long for a file's name.
        return not is_off_limits(path) and path.is_file()
    return False


Names = Annotated[Many[Name], BeforeValidator(_split_if_one_line)]
