"""The rows and cells that every file is read into, and the block of data under their headings."""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from string import ascii_uppercase
from typing import TypeVar

from mazeprint.config import values
from mazeprint.support.errors import MazeprintError, Problem, plural, quoted

_MAX_ROWS = 5_000  # Empty ones are not counted.
_MAX_COLUMNS = 700
LETTERS = [first + second for first in ("", *ascii_uppercase) for second in ascii_uppercase]
_Reading = TypeVar("_Reading")
_ROWS_TO_FIND_HEADINGS = 30
SPREADSHEET_ERROR = re.compile(r"#(¡?[^\W\d][\w/]*[!?]|N/[AD]|NV|N/B|Н/Д)|Err:\d+")
_CLEAR_LEAD = 1.5  # The weight by which the best reading must beat the next.
_LARGEST_STEP = 3  # Between the numbers of two rows, as when some have been deleted.
_MOST_LISTED = 40  # Rows that a message lists as left out.
_MOST_HEADINGS = 12  # Headings that a message lists.


@dataclass(frozen=True)
class Row:
    """One row that is not empty."""

    line: int
    cells: tuple[str, ...]  # As their author sees them, up to the last that is filled.
    stored: tuple[str, ...] = ()  # As the file holds them: with no formats, and with any markup.
    typed: str = ""  # The whole line, in a text file.
    width: int = 0  # How many cells that line has, empty ones included.
    is_bold: bool = False
    is_hidden: bool = False
    unreadable: Mapping[int, str] = field(default_factory=dict)  # By column: the cause and the fix.

    def cell(self, column: int) -> str:
        """Return the text that is shown in this column, or "" beyond the row's end."""
        return self.cells[column] if column < len(self.cells) else ""

    def stored_cell(self, column: int) -> str:
        """Return the unformatted text that the file holds in this column, or ""."""
        return self.stored[column] if column < len(self.stored) else ""

    def is_merged_from_above(self, column: int) -> bool:
        return bool(self.cell(column)) and not self.stored_cell(column)

    @property
    def filled(self) -> list[str]:
        """Return the cells that are not empty."""
        return [cell for cell in self.cells if cell]

    @property
    def quoted_first_cell(self) -> str:
        return quoted(self.filled[0])


@dataclass(frozen=True)
class Table:
    """One sheet of a spreadsheet, or a text cut at its separator."""

    path: Path
    all_rows: tuple[Row, ...]  # Hidden ones too.
    separator: str = ""  # In a text file.
    sheet: str = ""  # In a spreadsheet.
    as_written: str = ""  # What the config calls its file. Pasted text has none.
    hidden_columns: frozenset[int] = frozenset()
    is_flashcards: bool = False  # The file says so itself, and its first two fields are the sides.

    @property
    def rows(self) -> list[Row]:
        """The rows that are not hidden."""
        return [row for row in self.all_rows if not row.is_hidden]

    @property
    def top_rows(self) -> list[Row]:
        """The first visible rows, among which any headings are sought."""
        return self.rows[:_ROWS_TO_FIND_HEADINGS]

    def row_with_headings(self, names: Sequence[str]) -> Row | None:
        """Find the row that has most of these headings, or None. A column's letter is ignored."""
        wanted = [name for name in names if name.upper() not in LETTERS or not name.isupper()]

        def count_wanted(row: Row) -> int:
            return sum(any(_is_same_heading(cell, name) for cell in row.cells) for name in wanted)

        rows = filter(count_wanted, self.top_rows)
        return max(rows, key=lambda row: (count_wanted(row), len(row.filled) > 1), default=None)

    def problem(self, message: str, line: int | None = None) -> Problem:
        return Problem(message, str(self.path), line)

    def error(self, message: str, line: int | None = None) -> MazeprintError:
        return MazeprintError(self.problem(message, line))

    def require_readable(self, row: Row, columns: Iterable[int]) -> None:
        """Refuse a row in which one of these cells cannot be given as its author sees it."""
        for column in columns:
            if cause := row.unreadable.get(column):
                raise self.error(f"cell {LETTERS[column]}{row.line} {cause}", row.line)


def tidy_cells(cells: list[str], path: Path, line: int) -> tuple[str, ...]:
    """Return the cells with no stray spaces, and with no empty ones at the end."""
    if any(cells[_MAX_COLUMNS:]):
        message = f"is over the limit of {_MAX_COLUMNS} columns. Copy the list into a new file."
        raise MazeprintError(Problem(message, str(path), line))
    try:
        texts = [cell and values.text(cell[: values.MAX_TEXT]) for cell in cells[:_MAX_COLUMNS]]
    except ValueError as error:
        raise MazeprintError(Problem(str(error), str(path), line)) from None
    while texts and not texts[-1]:
        texts.pop()
    return tuple(texts)


def refuse_too_many_rows(count: int, path: Path) -> None:
    if count > _MAX_ROWS:
        message = f"is over the limit of {_MAX_ROWS:,} rows. Copy the list into a new file."
        raise MazeprintError(Problem(message, str(path)))


@dataclass(frozen=True)
class Column:
    """One column of a block, which is weighed as a whole."""

    index: int
    heading: str
    cells: tuple[str, ...] = field(compare=False)  # Only those that are filled.
    rows: int  # How many rows the block has.
    is_hidden: bool = False

    def share(self, test: Callable[[str], object]) -> float:
        """Return the share of its filled cells that pass the test."""
        return sum(bool(test(cell)) for cell in self.cells) / max(1, len(self.cells))

    @property
    def fullness(self) -> float:
        return len(self.cells) / max(1, self.rows)

    @cached_property
    def variety(self) -> float:
        """The share of its cells that are distinct. It is low for a topic or a type."""
        return len(set(self.cells)) / max(1, len(self.cells))

    @cached_property
    def counts_up(self) -> bool:
        """Whether its cells are numbers that rise in small steps, as row numbers do."""
        found = [re.fullmatch(r"[Q#]?(\d{1,9})[.)]?", cell) for cell in self.cells]
        numbers = [int(number[1]) for number in found if number]
        steps = (after - before for before, after in pairwise(numbers))
        return 0 < len(numbers) == len(found) and all(0 <= n <= _LARGEST_STEP for n in steps)

    @property
    def called(self) -> str:
        """The column's name in a message: its heading in quotes, or else its letter."""
        return quoted(self.heading) if self.heading else LETTERS[self.index]


@dataclass(frozen=True)
class Block:
    """The rows of a table under its headings, or all its rows if it has none."""

    table: Table
    heading: Row | None
    first_line: int = 0  # Where the data starts, if notes stand between it and the headings.

    @cached_property
    def body(self) -> list[Row]:
        """The visible rows of data, below the headings."""
        return [row for row in self.table.rows if self.holds(row)]

    @cached_property
    def columns(self) -> list[Column]:
        rows = [*self.body, *filter(None, [self.heading])]
        return list(map(self.column, range(max((len(row.cells) for row in rows), default=0))))

    def holds(self, row: Row) -> bool:
        """Whether a row lies within the block's data, below its headings and any notes."""
        return row.line >= max(self.first_line, self.heading.line + 1 if self.heading else 0)

    def column(self, index: int) -> Column:
        heading = " ".join(self.heading.cell(index).split()) if self.heading else ""
        cells = tuple(row.cells[index] for row in self.body if row.cell(index))
        return Column(index, heading, cells, len(self.body), index in self.table.hidden_columns)

    def column_called(self, name: str) -> Column:
        """Find the column that the user names, by its heading or else by its letter."""
        for column in self.columns:
            if _is_same_heading(column.heading, name):
                return column
        if name.upper() in LETTERS[: len(self.columns)]:
            return self.columns[LETTERS.index(name.upper())]
        widest = max((row.filled for row in self.table.top_rows), key=len, default=[])
        headings = ", ".join(map(quoted, widest[:_MOST_HEADINGS]))
        fix = f"Give a letter, or a heading from: {headings}."
        raise self.table.error(f"has no column {quoted(name)}. {fix}")

    def name_in_config(self, column: Column) -> str:
        is_plain = re.fullmatch(r"\w[\w ]{0,24}", column.heading)
        if is_plain and self.column_called(column.heading) == column:
            return column.heading
        letter = LETTERS[column.index]
        return letter if self.column_called(letter) == column else in_yaml(column.heading)

    def is_after_a_gap(self, row: Row) -> bool:
        return row.line in self._lines_after_gaps

    @cached_property
    def _lines_after_gaps(self) -> set[int]:
        rows = self.table.all_rows
        return {b.line for a, b in pairwise(rows) if b.line > a.line + a.typed.count("\n") + 1}

    def source(self, sheets: int) -> str:
        """Return the file's name for a message, with the sheet's if it is one of several."""
        sheet = f", sheet {quoted(self.table.sheet)} of {sheets}" if sheets > 1 else ""
        return self.table.path.name + sheet

    def left_out(self) -> "LeftOut":
        """Return the first rows to report as unread: those hidden, or above the data."""
        lines = {self.heading.line} if self.heading and self.heading.stored else set()
        if self.heading and any(map(self.heading.is_merged_from_above, range(len(self.columns)))):
            lines.add(self.heading.line - 1)
        outside = (row for row in self.table.rows if not self.holds(row))
        above = (row for row in outside if row.line not in lines and row != self.heading)
        hidden = sum(row.is_hidden for row in self.table.all_rows)
        return LeftOut({row.line: row.quoted_first_cell for row in above}, hidden)


@dataclass
class LeftOut:
    """The rows of a table that were not read."""

    rows: dict[int, str] = field(default_factory=dict)  # What is on each line.
    hidden: int = 0

    def __str__(self) -> str:
        rows = [f"row {line} ({what})" for line, what in sorted(self.rows.items())]
        if len(rows) > _MOST_LISTED:
            rows[_MOST_LISTED:] = [f"and {len(rows) - _MOST_LISTED:,} more"]
        hidden = [plural(self.hidden, "hidden row")] if self.hidden else []
        return f" Left out: {', '.join(hidden + rows)}." if hidden or rows else ""


def best_readings(weighed: Iterable[tuple[float, _Reading]]) -> list[_Reading]:
    """Return the reading of most weight, and after it any that it does not clearly outweigh."""
    ranked = sorted(weighed, key=lambda each: -each[0])
    return [reading for weight, reading in ranked if weight > ranked[0][0] - _CLEAR_LEAD]


def _is_same_heading(first: str, second: str) -> bool:
    return first.casefold().split() == second.casefold().split()


def in_yaml(text: str) -> str:
    """Return a text as it must be written inside YAML's { }: bare if it can be, else quoted."""
    return text if re.fullmatch(r"\w[\w ./-]*", text) else json.dumps(text, ensure_ascii=False)
