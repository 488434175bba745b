"""Finds a class list's row of headings, and its columns of names and levels."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from mazeprint.config.class_words import (
    LevelWords,
    has_word_for,
    is_an_adults_role,
    is_word_for,
    meaning_of_heading,
)
from mazeprint.config.table import Row, Table
from mazeprint.support.errors import quoted

_ROWS_TO_FIND_HEADINGS = 20
_LETTERS = [first + second for first in ("", *ascii_uppercase) for second in ascii_uppercase]
# The headings that together give a whole name, the best first.
_WHOLE_NAMES = (
    ("first", "infix", "last"),
    ("first", "last"),
    ("full",),
    ("first", "name"),
    ("name", "last"),
    ("pupil", "last"),
    ("pupil",),
    ("name",),
    ("first",),
    ("pupil's id",),
)
HOW_TO_NAME_A_COLUMN = '"names: {name: FILE, column: HEADING}", or --column HEADING'


@dataclass(frozen=True)
class Columns:
    table: Table
    heading: Row | None
    names: tuple[int, ...]

    @cached_property
    def body(self) -> list[Row]:
        return [row for row in self.table.rows if not self.heading or row.line > self.heading.line]

    @cached_property
    def others(self) -> list[int]:
        width = max((len(row.cells) for row in self.table.rows), default=0)
        return [column for column in range(width) if column not in self.names]

    def filled(self, column: int) -> list[str]:
        return [row.cells[column] for row in self.body if row.cell(column)]

    def called(self, column: int) -> str:
        heading = self.heading.cell(column) if self.heading else ""
        return quoted(heading) if heading else _LETTERS[column]


def name_columns(tables: Sequence[Table], asked: Sequence[str], words: LevelWords) -> Columns:
    """Under the headings that the user asked for, or under ones that we know, or under none."""
    for table in tables:
        rows = table.rows[:_ROWS_TO_FIND_HEADINGS]
        # Such rows may stand above the true headings, so they are tried last.
        unlikely = [
            row for row in rows if _is_a_label_and_value(row) or _is_split_below(row, table)
        ]
        for row in sorted(rows, key=unlikely.__contains__):
            if names := _headed(row, asked) if asked else _known_names(Columns(table, row, ())):
                return Columns(table, row, names)
    table = next((table for table in tables if table.rows), tables[0])
    if not asked:
        return _with_no_heading(table, words)
    if not all(letter.upper() in _LETTERS for letter in asked):
        raise table.error(_no_such_column(asked, table))
    rows = table.rows[:_ROWS_TO_FIND_HEADINGS]
    heading = next((row for row in rows if any(map(meaning_of_heading, row.cells))), None)
    return Columns(table, heading, tuple(_LETTERS.index(letter.upper()) for letter in asked))


def doubts_about(columns: Columns, asked: Sequence[str]) -> Iterator[str]:
    """Where the wrong cells may have been taken for names."""
    if asked and not columns.heading and columns.others and columns.body:
        first = quoted(columns.body[0].cell(columns.names[0]))
        yield f"{first} is read as a pupil. If it is a heading, give it in place of the letter."
    above = len(columns.table.rows) - len(columns.body) - 1
    if columns.heading and not columns.others and above > 1:
        yield (
            f"{columns.called(columns.names[0])} is read as the heading, so the {above} lines "
            'above it are left out. If they are pupils, put "Name" on the first line.'
        )
    if columns.heading and not asked and len(columns.names) == 1:
        for other in columns.others:
            meaning = meaning_of_heading(columns.heading.cell(other))
            if meaning in ("name", "pupil", "full") and _holds_names(columns.filled(other)):
                yield (
                    f"column {_LETTERS[other]}, {columns.called(other)}, also holds names, and is "
                    f"not read. To choose, write {HOW_TO_NAME_A_COLUMN}."
                )


def level_columns(columns: Columns, asked: str, words: LevelWords) -> list[int]:
    """The one asked for, or the one headed so, or else all that hold mostly level words."""
    if asked.lower() == "none":
        return []
    if asked:
        if columns.heading and (headed := _headed(columns.heading, [asked])):
            return list(headed)
        if asked.upper() not in _LETTERS:
            raise columns.table.error(_no_such_column([asked], columns.table))
        return [_LETTERS.index(asked.upper())]
    headed_so = [column for column in columns.others if is_headed_level(columns, column)]
    return headed_so[:1] or [n for n in columns.others if _is_of_levels(columns, n, words)]


def _is_of_levels(columns: Columns, column: int, words: LevelWords) -> bool:
    """Under some other heading, one level word may be a note or a size of shirt."""
    cells = columns.filled(column)
    levels = list(filter(None, map(words.level_of, cells)))
    is_headed = columns.heading and columns.heading.cell(column)
    is_convincing = not is_headed or len(set(levels)) > 1 or len(levels) == len(columns.body)
    return _holds_levels(cells, words) and is_convincing


def is_headed_level(columns: Columns, column: int) -> bool:
    return bool(columns.heading and meaning_of_heading(columns.heading.cell(column)) == "level")


def role_column(columns: Columns) -> int | None:
    """One that says who is a teacher, a parent or the like, among others who are not."""
    for column in columns.others:
        cells = columns.filled(column)
        adults = sum(map(is_an_adults_role, cells))
        pupils = sum(is_word_for("pupil", cell) for cell in cells)
        is_headed_so = columns.heading and is_word_for("role", columns.heading.cell(column))
        if 0 < adults < len(columns.body) and (is_headed_so or pupils >= adults):
            return column
    return None


def _is_a_label_and_value(row: Row) -> bool:
    """Such as "Name:, Mrs Oak" or "Students, 24"."""
    label, value = row.cell(0), row.cell(1)
    has_a_value = len(row.cells) == 2 and not meaning_of_heading(value)
    return has_a_value and (label.endswith(":") or value.isdecimal())


def _is_split_below(row: Row, table: Table) -> bool:
    """As a merged "Name" is, over "First" and "Last"."""
    below = next((other.cells for other in table.rows if other.line > row.line), ())
    return {"first", "last"} <= set(map(meaning_of_heading, below))


def _known_names(under: Columns) -> tuple[int, ...]:
    """The columns that make a whole name, if this row is the headings."""
    assert under.heading
    first_with: dict[str | None, int] = {}  # For each meaning. "Child's name" beats "Your name".
    cells = list(enumerate(under.heading.cells))
    for column, cell in sorted(cells, key=lambda each: not has_word_for("pupil", each[1])):
        meaning = meaning_of_heading(cell)
        if meaning == "pupil" and cell in under.filled(column)[:1]:
            continue  # As in "Ada, student": it is a role.
        is_of_ids = meaning == "pupil" and not _holds_names(under.filled(column))
        first_with.setdefault("pupil's id" if is_of_ids else meaning, column)
    whole = next((parts for parts in _WHOLE_NAMES if set(parts) <= first_with.keys()), ())
    return tuple(first_with[part] for part in whole)


def _holds_names(cells: list[str]) -> bool:
    """As opposed to numbers, addresses or user names."""
    names = [c for c in cells if not c.islower() and not re.search(r"[\d@]", c)]
    return 2 * len(names) > len(cells)


def _headed(row: Row, headings: Sequence[str]) -> tuple[int, ...]:
    cells, wanted = ([text.casefold() for text in texts] for texts in (row.cells, headings))
    return tuple(map(cells.index, wanted)) if set(wanted) <= set(cells) else ()


def _with_no_heading(table: Table, words: LevelWords) -> Columns:
    """The names are in the only column of words that are not levels."""
    whole = Columns(table, None, ())
    if table.rows and any(map(meaning_of_heading, table.rows[0].cells)):
        raise table.error(
            f'has no column of names. Head one "Name", or say which: {HOW_TO_NAME_A_COLUMN}.',
            table.rows[0].line,
        )
    worded = [
        column
        for column in whole.others
        if any(map(str.isalpha, "".join(cells := whole.filled(column))))
        and not _holds_levels(cells, words)
    ]
    if len(worded) <= 1:
        return Columns(table, None, tuple(worded) or (0,))
    if table.separator == "," and table.path.suffix.lower() == ".txt":  # Smith, Jo
        rows = [row._replace(cells=(", ".join(filter(None, row.cells)),)) for row in table.rows]
        return Columns(table._replace(rows=rows), None, (0,))
    raise table.error(
        'has several columns. Add a first row that heads one "Name", or say which has the names: '
        f"{HOW_TO_NAME_A_COLUMN}.",
        table.rows[0].line,
    )


def _holds_levels(cells: list[str], words: LevelWords) -> bool:
    levels = sum(bool(words.level_of(cell)) for cell in cells)
    return levels > 0 and 2 * levels >= len(cells)


def _no_such_column(asked: Sequence[str], table: Table) -> str:
    first_rows = table.rows[:_ROWS_TO_FIND_HEADINGS]
    widest = max((row.cells for row in first_rows), key=len, default=())
    return (
        f"has no column {' and '.join(map(quoted, asked))}. Give a letter, or a heading from: "
        f"{', '.join(map(quoted, filter(None, widest[:12])))}."
    )
