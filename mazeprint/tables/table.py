"""Rows of cells, as every sort of file is handed to the readers."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from string import ascii_uppercase

from mazeprint.config import values
from mazeprint.support.errors import MazeprintError, Problem, quoted

MAX_ROWS = 5_000  # That are not empty.
MAX_COLUMNS = 700
LETTERS = [first + second for first in ("", *ascii_uppercase) for second in ascii_uppercase]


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
        return self.cells[column] if column < len(self.cells) else ""

    def stored_cell(self, column: int) -> str:
        return self.stored[column] if column < len(self.stored) else ""

    def is_merged_from_above(self, column: int) -> bool:
        return bool(self.cell(column)) and not self.stored_cell(column)

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def gist(self) -> str:
        """The row's first text, by which a message names it."""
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
        """The rows that their author sees."""
        return [row for row in self.all_rows if not row.is_hidden]

    def problem(self, message: str, line: int | None = None) -> Problem:
        return Problem(message, str(self.path), line)

    def error(self, message: str, line: int | None = None) -> MazeprintError:
        return MazeprintError(self.problem(message, line))

    def require_readable(self, row: Row, columns: Iterable[int]) -> None:
        """Refuse a row in which one of these cells cannot be given as its author sees it."""
        for column in columns:
            if cause := row.unreadable.get(column):
                raise self.error(f"cell {LETTERS[column]}{row.line} {cause}", row.line)


def tidy(cells: list[str], path: Path, line: int) -> tuple[str, ...]:
    """Return the cells with no stray spaces, and with no empty ones at the end."""
    if any(cells[MAX_COLUMNS:]):
        message = f"is over the limit of {MAX_COLUMNS} columns. Copy the list into a new file."
        raise MazeprintError(Problem(message, str(path), line))
    try:
        texts = [cell and values.text(cell[: values.MAX_TEXT]) for cell in cells[:MAX_COLUMNS]]
    except ValueError as error:
        raise MazeprintError(Problem(str(error), str(path), line)) from None
    while texts and not texts[-1]:
        texts.pop()
    return tuple(texts)


def refuse_too_many_rows(count: int, path: Path) -> None:
    if count > MAX_ROWS:
        message = f"is over the limit of {MAX_ROWS:,} rows. Copy the list into a new file."
        raise MazeprintError(Problem(message, str(path)))
