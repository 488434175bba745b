"""A text file or a spreadsheet to rows of tidy cells."""

import csv
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from mazeprint.config import values
from mazeprint.support.contained import TooCostly, contained
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.files import SPREADSHEETS, read_bytes, read_text, refuse_unless_text
from mazeprint.support.spreadsheets import MAX_SHEET_CELLS, sheets_in

MAX_SPREADSHEET_BYTES, MAX_SPREADSHEET_SECONDS = 10_000_000, 5
MAX_ROWS, MAX_COLUMNS = 5_000, 700  # That are not empty.
_SEPARATORS = ";\t,"
_INSTEAD_OF_TEXT = 'Name the spreadsheet itself (.xlsx), or save it again as "CSV UTF-8".'


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]  # Up to the last that is not empty.
    typed: str = ""  # The whole row, in a text file.

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Table(NamedTuple):
    path: Path
    rows: list[Row]  # None is empty.
    separator: str = ""  # In a text file.
    sheet: str = ""  # In a spreadsheet, as is the next.
    last_line: int = 0

    def error(self, message: str, line: int | None = None) -> MazeprintError:
        return MazeprintError(Problem(message, str(self.path), line))


def read_tables(path: Path) -> list[Table]:
    """The sheets of a spreadsheet; or a text cut by each separator, the likeliest first."""
    if path.suffix.lower() in SPREADSHEETS:
        return _sheets(path)
    refuse_unless_text(path, "Save the list as .xlsx, .csv or .txt.")
    return tables_in(read_text(path, fix=_INSTEAD_OF_TEXT), path)


def tables_in(text: str, path: Path) -> list[Table]:
    """`path` is what messages call the text."""
    tables = [_cut(text, separator, path) for separator in _SEPARATORS]
    return sorted(tables, key=lambda table: -sum(len(row.cells) > 1 for row in table.rows))


def _cut(text: str, separator: str, path: Path) -> Table:
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True)
    lines, rows, line = text.split("\n"), [], 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                rows.append((line, cells, lines[line - 1]))
            line = reader.line_num + 1
    except csv.Error as error:
        message = f"cannot be read as a list ({error}). Close any open quotation mark."
        raise MazeprintError(Problem(message, str(path), line)) from None
    return Table(path, _rows(rows, path), separator)


def _sheets(path: Path) -> list[Table]:
    data = read_bytes(path, MAX_SPREADSHEET_BYTES)
    try:
        sheets = contained(sheets_in, data, seconds=MAX_SPREADSHEET_SECONDS)
    except (TooCostly, ValueError):
        message = (
            "cannot be read as a spreadsheet: it is damaged, has a password, or is over the limit "
            f"of {MAX_SHEET_CELLS:,} cells, empty ones included. Copy the list into a new one."
        )
        raise MazeprintError(Problem(message, str(path))) from None
    tables = []
    for name, lines in sheets.items():
        rows = [(line, cells, "") for line, cells in enumerate(lines, 1) if any(cells)]
        tables.append(Table(path, _rows(rows, path), sheet=name, last_line=len(lines)))
    return tables or [Table(path, [])]


def _rows(raw: list[tuple[int, list[str], str]], path: Path) -> list[Row]:
    if len(raw) > MAX_ROWS:
        message = f"is over the limit of {MAX_ROWS:,} rows. Copy the list into a new file."
        raise MazeprintError(Problem(message, str(path)))
    return [row for each in raw if (row := _row(*each, path)).cells]


def _row(line: int, cells: list[str], typed: str, path: Path) -> Row:
    if any(cells[MAX_COLUMNS:]):
        message = f"is over the limit of {MAX_COLUMNS} columns. Copy the list into a new file."
        raise MazeprintError(Problem(message, str(path), line))
    try:
        tidy = [
            values.text(cell[: values.MAX_TEXT]) if cell else "" for cell in cells[:MAX_COLUMNS]
        ]
    except ValueError as error:
        raise MazeprintError(Problem(str(error), str(path), line)) from None
    while tidy and not tidy[-1]:
        tidy.pop()
    return Row(line, tuple(tidy), typed)
