"""A class list to pupils, with an account of what was read and what was left out."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from mazeprint.config.class_columns import (
    Columns,
    doubts_about,
    is_headed_level,
    level_columns,
    name_columns,
    role_column,
)
from mazeprint.config.class_words import LevelWords, has_word_for, is_an_adults_role, is_word_for
from mazeprint.config.difficulty import LEVELS, parse_level
from mazeprint.config.names import Name
from mazeprint.config.table import Row, Table, read_tables
from mazeprint.support.errors import Problem, plural, quoted, suggestion

MAX_NAMES = 1_000
_MOST_LISTED = 40  # Of the rows that were left out.
_SPREADSHEET_ERROR = re.compile(r"#(¡?[^\W\d][\w/]*[!?]|N/[AD]|NV|N/B|Н/Д)|Err:\d+")
_EMPTY = "empty, or an error such as #N/A"  # The library reads both alike.
_BULLET = re.compile(r"(\d{1,3}[.)]|[-*•]) +")


class Entry(NamedTuple):
    name: str
    level: str | float | None
    file: str | None = None
    line: int | None = None
    has_unheaded_level: bool = False


@dataclass
class ClassList:
    source: str  # Where the names are, in words.
    entries: list[Entry] = field(default_factory=list)
    left_out: dict[int, str] = field(default_factory=dict)  # What is on each such row.
    warnings: list[Problem] = field(default_factory=list)

    def __str__(self) -> str:
        """One line by which a teacher can tell that the list was understood."""
        first, last = (quoted(self.entries[end].name) for end in (0, -1))
        names = f"{first} to {last}" if len(self.entries) > 1 else first
        rows = [f"row {line} ({what})" for line, what in sorted(self.left_out.items())]
        if len(rows) > _MOST_LISTED:
            rows[_MOST_LISTED:] = [f"and {len(rows) - _MOST_LISTED:,} more"]
        left_out = f" Left out: {', '.join(rows)}." if rows else ""
        return f"{plural(len(self.entries), 'pupil')} from {self.source}: {names}.{left_out}"


def read_class_list(path: Path, choice: Name, labels: Mapping[str, str]) -> ClassList:
    return class_list_in(read_tables(path), choice, labels)


def class_list_in(tables: list[Table], choice: Name, labels: Mapping[str, str]) -> ClassList:
    words = LevelWords(labels)
    columns = name_columns(_on_sheet(tables, choice.sheet), choice.column, words)
    sheets = sum(bool(table.sheet and table.rows) for table in tables)
    return _PupilFinder(columns, choice, words, sheets).read()


def _on_sheet(tables: list[Table], sheet: str) -> list[Table]:
    chosen = [table for table in tables if sheet.casefold() in ("", table.sheet.casefold())]
    if not chosen:
        sheets = [table.sheet for table in tables if table.sheet]
        fix = suggestion(sheet, sheets) if sheets else 'Remove "sheet".'
        raise tables[0].error(f"has no sheet {quoted(sheet)}. {fix}")
    return chosen


class _PupilFinder:
    def __init__(self, columns: Columns, choice: Name, words: LevelWords, sheets: int) -> None:
        self.table, self.words = columns.table, words
        self.columns = columns = _with_commas_in_names(columns, words)
        levels = level_columns(columns, choice.level_column, words)
        self.level = levels[0] if len(levels) == 1 else None
        self.has_sure_levels = bool(choice.level_column) or (
            self.level is not None and is_headed_level(columns, self.level)
        )
        self.role = role_column(columns)
        self.found = ClassList(self._source(sheets))
        if len(levels) > 1:
            headings = " and ".join(map(columns.called, levels))
            self._warn(f'{headings} each hold levels, so none is used. Head one "Level".')
        for doubt in doubts_about(columns, choice.column):
            self._warn(doubt)

    def read(self) -> ClassList:
        table, found, heading = self.table, self.found, self.columns.heading
        found.left_out |= self._rows_outside_the_body()
        names = {row.line: self._name(row) for row in self.columns.body}
        if all(map(_BULLET.match, names.values())):
            names = {line: _BULLET.sub("", name, count=1) for line, name in names.items()}
        for row in self.columns.body:
            if what := self._as_no_pupil(row, names[row.line]):
                found.left_out[row.line] = what
            else:
                found.entries.append(self._entry(names[row.line], row))
            if len(found.entries) > MAX_NAMES:
                raise table.error(f"has over {MAX_NAMES:,} names. Split the list.")
        if not found.entries:
            raise table.error(f"has 0 names in {found.source}. Write one a row.")
        if heading is None:
            _refuse_a_title(found.entries, table)
        _refuse_ranks(found.entries, table)
        return found

    def _entry(self, name: str, row: Row) -> Entry:
        ends = (row.cell(self.columns.names[end]) for end in (0, -1))
        if self.table.sheet and not all(ends):
            self._warn(f"{quoted(name)} may be half a name: a cell is {_EMPTY}.", row.line)
        level = self._level(row)
        is_unheaded = level is not None and not self.has_sure_levels
        return Entry(name, level, str(self.table.path), row.line, is_unheaded)

    def _source(self, sheets: int) -> str:
        columns, source = self.columns, self.table.path.name
        if sheets > 1:
            source += f", sheet {quoted(self.table.sheet)} of {sheets}"
        source += f", column {' + '.join(map(columns.called, columns.names))}"
        return source if self.level is None else f"{source}, levels in {columns.called(self.level)}"

    def _rows_outside_the_body(self) -> dict[int, str]:
        start = self.columns.heading.line if self.columns.heading else 0
        rows = {row.line: _gist(row) for row in self.table.rows if row.line < start}
        filled = {row.line for row in self.table.rows}
        later = range(max(start, min(filled, default=0)) + 1, self.table.last_line + 1)
        return rows | {n: _EMPTY for n in later if n not in filled}

    def _name(self, row: Row) -> str:
        """A part is dropped if another holds it, as "Name" may hold "First name"."""
        parts = [" ".join(row.cell(column).split("\n")) for column in self.columns.names]
        if self.table.separator and any("\n" in row.cell(n) for n in self.columns.names):
            fix = "Close its quotation mark, or remove the break."
            raise self.table.error(f"a name runs over several lines. {fix}", row.line)
        words = [set(part.replace(",", " ").split()) for part in parts]
        return " ".join(
            part
            for part, own in zip(parts, words, strict=True)
            if own and not any(own < other for other in words)
        )

    def _as_no_pupil(self, row: Row, name: str) -> str | None:
        """What this row is instead, if it is none."""
        heading = self.columns.heading
        if error := next(filter(_SPREADSHEET_ERROR.fullmatch, name.split()), None):
            self._warn(
                f"{error} is a spreadsheet's error, so this row gets no maze. Mend it.", row.line
            )
            return quoted(name)
        if not name and self.level is not None and self.words.level_of(row.cell(self.level)):
            raise self.table.error(
                "this row has a level but no name. Add one, or delete it.", row.line
            )
        if not name and self.table.sheet:
            return f"{_gist(row)}, whose name is {_EMPTY}"
        if not name or (heading and row.cells == heading.cells):
            return _gist(row)
        role = "" if self.role is None else row.cell(self.role)
        if is_an_adults_role(role):
            return f"{quoted(name)}, {quoted(role)}"
        if is_word_for("no_name", name) or not any(map(str.isalpha, name)):
            return quoted(name)
        return None

    def _level(self, row: Row) -> str | float | None:
        if self.level is None or not (cell := row.cell(self.level)):
            return None
        try:
            return self.words.level_of(cell) or parse_level(cell)
        except ValueError as error:
            if self.has_sure_levels:
                raise self.table.error(f"level: {error}", row.line) from None
            self._warn(f"{quoted(cell)} is no level, so this pupil gets the usual one.", row.line)
            return None

    def _warn(self, message: str, line: int | None = None) -> None:
        self.found.warnings += self.table.error(message, line).problems


def _with_commas_in_names(columns: Columns, words: LevelWords) -> Columns:
    """A row that has more cells than there are headings may hold `Smith, Jo` with no quotes."""
    table, heading = columns.table, columns.heading
    if table.separator != "," or heading is None or len(columns.names) > 1:
        return columns
    (at,) = columns.names

    def mended(row: Row) -> Row:
        name, rest = row.cell(at), row.cell(at + 1)
        if (
            row.line <= heading.line
            or not (name and rest[:1].isalpha() and not rest[0].islower())
            or words.level_of(rest)
        ):
            return row
        is_spaced = f"{name}, {rest}" in row.typed and ", " not in heading.typed
        has_too_many = row.typed.count(",") > heading.typed.count(",")
        if has_too_many and (is_spaced or len(heading.cells) == 1):
            return row._replace(cells=(*row.cells[:at], f"{name}, {rest}", *row.cells[at + 2 :]))
        return row

    rows = table.rows
    for _ in range(2):  # Smith, Jo, Jr.
        rows = list(map(mended, rows))
    return replace(columns, table=table._replace(rows=rows))


def _refuse_a_title(entries: list[Entry], table: Table) -> None:
    """With no heading, nothing says where the names begin."""

    def is_like_a_title(name: str) -> bool:
        return has_word_for("title", name) or bool(re.search(r"\d|:$|^#", name))

    if len(entries) < 3:
        return
    first, second, third = (entry.line or 0 for entry in entries[:3])
    titled = [is_like_a_title(entry.name) for entry in entries]
    if second - first > third - second or (titled[0] and not all(titled)):
        fix = 'Delete it, or put a line that says "Name" above the first name.'
        raise table.error(f"{quoted(entries[0].name)} may be a title or a name. {fix}", first)


def _refuse_ranks(entries: list[Entry], table: Table) -> None:
    """Schools number their groups 1, 2, 3. As scores, those would all be the same easy maze."""
    numbered = [entry for entry in entries if isinstance(entry.level, float)]
    if numbered and all(float(entry.level or 0) <= len(LEVELS) for entry in numbered):
        message = f"level: numbers are scores, such as 30. Write one of: {', '.join(LEVELS)}."
        raise table.error(message, numbered[0].line)


def _gist(row: Row) -> str:
    return quoted(next(filter(None, row.cells)))
