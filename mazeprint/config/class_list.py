"""A class list, as a text editor or a spreadsheet saves it."""

import csv
import re
from collections.abc import Mapping
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from mazeprint.config import values
from mazeprint.config.difficulty import LEVELS, parse_level
from mazeprint.support.errors import MazeprintError, Problem, quoted
from mazeprint.support.files import read_text

MAX_NAMES = 1_000
_ROWS_TO_FIND_HEADINGS = 10

_HEADINGS = {
    "name": "name|names|full name|(pupil|student|child)s?( name)?|naam|nom|nombre|nome|schüler(in)?"
    "|élève|alumn[oa]|alunn[oa]|alun[oa]|leerling",
    "first": "(first|given) ?name|first|forename|vorname|voornaam|prénom",
    "last": "(last|family) ?name|last|surname|nachname|achternaam|apellidos?|cognome|sobrenome",
    "level": "(maze )?(level|difficulty)|niveau|stufe|schwierigkeit|nivel|nível|livello",
}
_FOOTER = re.compile(r"(total|sum|count)\b|\d+ (pupils|students|children)", re.IGNORECASE)
_BULLET = re.compile(r"(\d{1,3}[.)]|[-*•]) +")

Row = tuple[int, list[str]]  # Its line, and its cells.


class Entry(NamedTuple):
    name: str
    level: str | float | None
    file: str | None = None
    line: int | None = None


def read_class_list(path: Path, labels: Mapping[str, str]) -> list[Entry]:
    if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise _error(path, None, 'is a spreadsheet. Save it as "CSV UTF-8", and name that file.')
    text = read_text(path)
    tables = sorted((_rows(text, mark, path) for mark in ";\t,"), key=_cell_count, reverse=True)
    rows, columns = next(filter(None, map(_under_heading, tables)), None) or _plain(
        tables[0], text, path
    )
    in_own_words = {labels[level].lower(): level for level in LEVELS}
    entries = []
    for line, cells in rows:
        cell = {role: cells[n] if n < len(cells) else "" for role, n in columns.items()}
        name = " ".join(cell[role] for role in ("first", "name", "last") if cell.get(role))
        if "\n" in name:
            message = (
                "a name runs over several lines. Close its quotation mark, or remove the break."
            )
            raise _error(path, line - name.count("\n"), message)
        level = cell.get("level", "")
        if level and not name:
            raise _error(
                path, line, "this row has a level but no name. Add one, or delete the row."
            )
        try:
            parsed = parse_level(in_own_words.get(level.lower(), level)) if level else None
        except ValueError as error:
            raise _error(path, line, f"level: {error}") from None
        if name and (_FOOTER.match(name) or not any(map(str.isalpha, name))):
            raise _error(path, line, f"{quoted(name)} is no name. Correct it, or delete the row.")
        if name:
            entries.append(Entry(name, parsed, str(path), line))
    if not 0 < len(entries) <= MAX_NAMES:
        raise _error(
            path, None, f"has {len(entries):,} names. Give 1 to {MAX_NAMES:,}, one a line."
        )
    _refuse_ranks(entries, path)
    return entries


def _rows(text: str, delimiter: str, path: Path) -> list[Row]:
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows = []
    try:
        for cells in reader:
            if any(tidy := list(map(values.text, cells))):
                rows.append((reader.line_num, tidy))
    except (csv.Error, ValueError) as error:
        raise _error(path, reader.line_num, f"cannot be read as a list: {error}") from None
    return rows


def _cell_count(rows: list[Row]) -> int:
    return sum(len(cells) > 1 for _, cells in rows)


def _roles(cells: list[str]) -> dict[str, int]:
    words = [re.sub(r"[\s_-]+", " ", cell.lower()).strip(" :*#") for cell in cells]
    found = [
        (role, n)
        for role, pattern in _HEADINGS.items()
        for n, word in enumerate(words)
        if re.fullmatch(pattern, word)
    ]
    return dict(reversed(found))


def _under_heading(rows: list[Row]) -> tuple[list[Row], dict[str, int]] | None:
    for index, (_, cells) in enumerate(rows[:_ROWS_TO_FIND_HEADINGS]):
        columns = _roles(cells)
        if columns.keys() & {"name", "first"}:
            if {"name", "first", "last"} <= columns.keys():
                del columns["name"]
            return [row for row in rows[index + 1 :] if row[1] != cells], columns
    return None


def _plain(rows: list[Row], text: str, path: Path) -> tuple[list[Row], dict[str, int]]:
    """With no headings: a name a line, perhaps with a level after it."""
    if rows and _roles(rows[0][1]):
        raise _error(path, rows[0][0], 'has no column of names. Head one "Name" or "First name".')
    widths = {max(n for n, cell in enumerate(cells) if cell) + 1 for _, cells in rows}
    seconds = {cells[1].lower() for _, cells in rows if len(cells) > 1} - {""}
    if max(widths, default=1) > 2 or (seconds and not seconds & set(LEVELS)):
        if path.suffix.lower() != ".txt" or re.search("[;\t]", text):
            raise _error(
                path, rows[0][0], 'has several columns. Add a first row that heads one "Name".'
            )
        rows = _rows(text, "\t", path)  # A comma is part of a name: Smith, Jo.
    if all(_BULLET.match(cells[0]) for _, cells in rows):
        rows = [(line, [_BULLET.sub("", cells[0], count=1), *cells[1:]]) for line, cells in rows]
    if len(rows) > 2:
        titled = [
            bool(re.search(r"\d|:$|^#|\b(class|list|grade)\b", c[0].lower())) for _, c in rows
        ]
        set_apart = rows[1][0] - rows[0][0] > rows[2][0] - rows[1][0]
        if set_apart or (titled[0] and not all(titled)):
            fix = 'Delete it, or put a line that says "Name" above the first name.'
            raise _error(
                path, rows[0][0], f"{quoted(rows[0][1][0])} may be a title or a name. {fix}"
            )
    return rows, {"name": 0, "level": 1}


def _refuse_ranks(entries: list[Entry], path: Path) -> None:
    """Schools number their groups 1, 2, 3. As scores, those would all be the same easy maze."""
    numbered = [entry for entry in entries if isinstance(entry.level, float)]
    if numbered and all(float(entry.level or 0) <= len(LEVELS) for entry in numbered):
        message = f"level: numbers are scores from 0 to 100. Write one of: {', '.join(LEVELS)}."
        raise _error(path, numbered[0].line, message)


def _error(path: Path, line: int | None, message: str) -> MazeprintError:
    return MazeprintError(Problem(message, str(path), line))
