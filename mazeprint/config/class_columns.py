"""Finds a class list's row of headings, and its columns of names and levels."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from mazeprint.config.class_words import LevelWords, is_word_for, meaning_of_heading
from mazeprint.config.table import Row, Table
from mazeprint.support.errors import quoted

_ROWS_TO_FIND_HEADINGS = 20
_LETTERS = [first + second for first in ("", *ascii_uppercase) for second in ascii_uppercase]
# The headings that together give a whole name, the best first.
_WHOLE_NAMES = (
    ("first", "last"),
    ("full",),
    ("first", "name"),
    ("name", "last"),
    ("name",),
    ("pupil", "last"),
    ("pupil",),
    ("first",),
)
HOW_TO_NAME_A_COLUMN = '"names: {name: FILE, column: B}", or --column B'


class Columns(NamedTuple):
    table: Table
    heading: Row | None
    names: tuple[int, ...]

    @property
    def body(self) -> list[Row]:
        return [row for row in self.table.rows if not self.heading or row.line > self.heading.line]

    @property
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
        found = (Columns(table, row, _headed(row, asked)) for row in rows)
        if first := next((c for c in (found if asked else _known_names(table)) if c.names), None):
            return first
    table = next((table for table in tables if table.rows), tables[0])
    if not asked:
        return _with_no_heading(table, words)
    if not all(letter.upper() in _LETTERS for letter in asked):
        raise table.error(_no_such_column(asked, table))
    rows = table.rows[:_ROWS_TO_FIND_HEADINGS]
    heading = next((row for row in rows if any(map(meaning_of_heading, row.cells))), None)
    return Columns(table, heading, tuple(_LETTERS.index(letter.upper()) for letter in asked))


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
    return headed_so[:1] or [n for n in columns.others if _holds_levels(columns.filled(n), words)]


def is_headed_level(columns: Columns, column: int) -> bool:
    return bool(columns.heading and meaning_of_heading(columns.heading.cell(column)) == "level")


def role_column(columns: Columns) -> int | None:
    """One that calls some people pupils, and others teachers, parents and the like."""
    for column in columns.others:
        cells = set(columns.filled(column))
        if all(any(is_word_for(role, cell) for cell in cells) for role in ("pupil", "adult")):
            return column
    return None


def _known_names(table: Table) -> Iterator[Columns]:
    """The best first: a line such as "Students, 24" may stand above the true headings."""
    rows = table.rows[:_ROWS_TO_FIND_HEADINGS]
    meanings = {row: list(map(meaning_of_heading, row.cells)) for row in rows}
    for row in sorted(rows, key=lambda row: set(meanings[row]) <= {None, "pupil"}):
        if sum(other.cells[-1] == row.cells[-1] for other in rows if other.cells != row.cells) > 1:
            continue  # As in "Ada, student": a role, and no heading.
        whole = next((parts for parts in _WHOLE_NAMES if set(parts) <= set(meanings[row])), ())
        yield Columns(table, row, tuple(map(meanings[row].index, whole)))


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
