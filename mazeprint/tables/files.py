"""Opens a spreadsheet, a text file or pasted text as tables, finding the separator of a text."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from io import StringIO
from itertools import groupby
from pathlib import Path

from mazeprint.support.errors import MazeprintError, Problem, quoted, suggestion
from mazeprint.support.files import SPREADSHEETS, read_bytes, read_text, refuse_unless_text
from mazeprint.support.processes import TooCostly, contained
from mazeprint.tables.cell_formats import NumberMarks, is_about_html, without_markup
from mazeprint.tables.spreadsheets import MAX_SHEET_CELLS, Cell, Sheet, sheets_in
from mazeprint.tables.table import Row, Table, refuse_too_many_rows, tidy_cells

_MAX_SPREADSHEET_BYTES = 10_000_000
_MAX_SPREADSHEET_SECONDS = 20
_INSTEAD_OF_TEXT = 'Name the spreadsheet itself (.xlsx), or save it again as "CSV UTF-8".'
_EMPTY = Cell("", "")
_Line = tuple[int, list[str], str]  # Its number, its cells, and the line as it was typed.
_SEPARATORS = ";", ",", "|"  # Besides the tab.
# What people type between the two sides of a card, with how far each is to be believed.
_BETWEEN_SIDES = {
    r" ?(?:->|=>|→) ?": 0.95,
    r" ?= ?(?![?_ ]*$)": 0.95,
    r"(?<!\d) [-–—] | [-–—] (?!\d)": 0.95,
    r"(?<!\d ): |(?<=\?) (?=\w)": 0.8,
}
_IN_PROSE = 0.9  # A comma or a semicolon with a space after it may only be punctuation.
_FEWEST_CUT = 0.35  # Of the lines. With fewer it is a list of words, with commas in its title.
# Anki's lines of settings, and Excel's "sep=;".
_SETTING = re.compile(
    r"#(separator|html|columns|(?:tags|deck|notetype|guid)(?: column)?|if matches):(.*)"
    r"|\"?(sep)=(.)\"?",
    re.IGNORECASE,
)
_BULLET_AND_TAB = re.compile("(?m)^ *[•·▪◦\uf0b7\uf0a7]\t")  # As a word processor's list is pasted.
_MISSING_NUMBER = re.compile(r"[-+−×x*÷:] ?[?_□]|[?_□] ?[-+−×x*÷:] ?\d")  # As in 7 + ? = 15.
_SEPARATOR_NAMES = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "colon": ":",
    "space": " ",
}


def read_tables(path: Path, marks: NumberMarks, *, may_be_cards: bool = False) -> list[Table]:
    """Return each visible sheet that holds anything, or a text file's one table."""
    if path.suffix.lower() not in SPREADSHEETS:
        refuse_unless_text(path, "Save the list as .xlsx, .csv or .txt.")
        return [table_in(read_text(path, fix=_INSTEAD_OF_TEXT), path, may_be_cards=may_be_cards)]
    try:
        sheets = _read_sheets_in_another_process(read_bytes(path, _MAX_SPREADSHEET_BYTES), marks)
    except (TooCostly, ValueError):
        message = (
            "cannot be read as a spreadsheet: it is damaged, has a password, or is over the limit "
            f"of {MAX_SHEET_CELLS:,} cells, empty ones included. Copy the list into a new one."
        )
        raise MazeprintError(Problem(message, str(path))) from None
    tables = [_sheet_as_table(sheet, path, may_be_cards) for sheet in sheets if sheet.cells]
    return tables or [Table(path, ())]


def on_sheet(tables: list[Table], sheet: str) -> list[Table]:
    """Return only the table of the sheet with this name, or all of them if the name is empty."""
    chosen = [table for table in tables if sheet.casefold() in ("", table.sheet.casefold().strip())]
    if not chosen:
        sheets = [table.sheet for table in tables if table.sheet]
        fix = suggestion(sheet, sheets) if sheets else 'Remove "sheet".'
        raise tables[0].error(f"has no sheet {quoted(sheet)}. {fix}")
    return chosen


@lru_cache(maxsize=4)  # The studio loads a book at every keystroke.
def _read_sheets_in_another_process(data: bytes, marks: NumberMarks) -> list[Sheet]:
    return contained(sheets_in, data, marks, seconds=_MAX_SPREADSHEET_SECONDS)


def _sheet_as_table(sheet: Sheet, path: Path, may_be_cards: bool) -> Table:
    refuse_too_many_rows(len({row for row, _ in sheet.cells}), path)
    is_plain = not may_be_cards or is_about_html(cell.shown for cell in sheet.cells.values())
    rows = []
    for row, places in groupby(sorted(sheet.cells), key=lambda place: place[0]):
        width, line = max(column for _, column in places) + 1, row + 1
        cells = [sheet.cells.get((row, column), _EMPTY) for column in range(width)]
        shown = [cell.shown if is_plain else without_markup(cell.shown) for cell in cells]
        own = Row(
            line,
            tidy_cells(shown, path, line),
            tidy_cells([cell.stored for cell in cells], path, line),
            is_bold=all(cell.is_bold for cell in cells if cell.shown),
            is_hidden=row in sheet.hidden_rows,
            unreadable={n: cell.unreadable for n, cell in enumerate(cells) if cell.unreadable},
        )
        rows += [own] if own.cells else []
    hidden = frozenset(sheet.hidden_columns)
    return Table(path, tuple(rows), sheet=sheet.name, hidden_columns=hidden)


def table_in(text: str, path: Path, *, may_be_cards: bool = False) -> Table:
    """Read a text as a table, at the separator that it states or that fits it best."""
    # Flashcards may have "Hund - dog" for two cells, and their markup is taken out.
    settings, text = _settings_and_rest(_BULLET_AND_TAB.sub("• ", text))
    if stated := settings.get("separator") or settings.get("sep"):
        separator = _SEPARATOR_NAMES.get(stated.strip().lower(), stated[0])
        lines = _parse_csv(text, separator, path)
    else:
        splits = _possible_splits(text, path, may_be_cards)
        separator, lines = max(splits, key=lambda split: _separator_score(*split))
        if may_be_cards and sum(len(cells) > 1 for _, cells, _ in lines) < _FEWEST_CUT * len(lines):
            separator, lines = "\t", _parse_csv(text, "\t", path)
    if "columns" in settings:
        lines.insert(0, (1, settings["columns"].split(separator), ""))
    refuse_too_many_rows(len(lines), path)
    columns = (number for key, number in settings.items() if key.endswith(" column"))
    unread = {int(number) - 1 for number in columns if number.isdecimal()}
    is_plain = not may_be_cards or settings.get("html") == "false"
    is_plain = is_plain or is_about_html(cell for _, cells, _ in lines for cell in cells)
    rows = []
    for number, cells, typed in lines:
        shown = cells if is_plain else list(map(without_markup, cells))
        shown = ["" if column in unread else cell for column, cell in enumerate(shown)]
        tidied = tidy_cells(shown, path, number)
        row = Row(number, tidied, tidy_cells(cells, path, number), typed, len(cells))
        rows += [row] if row.cells else []
    is_flashcards = bool(settings.keys() - {"sep"}) and "columns" not in settings
    return Table(path, tuple(rows), separator, is_flashcards=is_flashcards)


def as_single_cells(table: Table) -> Table:
    """Return a text's table with each line as one cell, and not cut at its separator."""
    rows = (
        replace(row, cells=tidy_cells([row.typed], table.path, row.line)) if row.width > 1 else row
        for row in table.all_rows
    )
    return replace(table, all_rows=tuple(row for row in rows if row.cells))


def with_commas_in_text(table: Table) -> Table:
    """Rejoin cells cut at a comma in their text, as in `4,Smith, Jo,easy`, by its space."""
    if table.separator != ",":
        return table
    lines = (row.typed.replace(", ", "\0").replace("\n", " ") for row in table.all_rows)
    joined = [next(csv.reader([line])) for line in lines]
    width = max(map(len, joined), default=0)
    if 2 * sum(len(cells) > 1 for cells in joined) <= len(joined):
        return table

    def row_with_cells(row: Row, cells: list[str]) -> Row:
        whole = tidy_cells([cell.replace("\0", ", ") for cell in cells], table.path, row.line)
        return replace(row, cells=whole, stored=whole, width=len(cells))

    pairs = zip(table.all_rows, joined, strict=True)
    rows = (row_with_cells(row, cells) if row.width > width else row for row, cells in pairs)
    return replace(table, all_rows=tuple(row for row in rows if row.cells))


def _settings_and_rest(text: str) -> tuple[dict[str, str], str]:
    """Split Anki's or Excel's lines of settings off the top of a text, leaving them empty."""
    settings, lines = dict[str, str](), text.split("\n")
    for place, line in enumerate(lines):
        if found := _SETTING.fullmatch(line):
            settings[(found[1] or found[3]).lower()] = found[2] or found[4] or ""
            lines[place] = ""  # So that no line's number changes.
        elif line.strip() and not line.startswith("#"):
            break
    return settings, "\n".join(lines)


def _possible_splits(
    text: str, path: Path, may_be_cards: bool
) -> Iterator[tuple[str, list[_Line]]]:
    """Yield each separator with the lines as it splits them. On a tie the first one wins."""
    is_one_line = "\n" not in text.strip()
    if may_be_cards and is_one_line and text.count(";") > 1:  # Quizlet can end its rows so.
        text = text.replace(";", "\n")
    yield "\t", _parse_csv(text, "\t", path)
    for separator in _SEPARATORS:
        with suppress(MazeprintError):
            yield separator, _parse_csv(text, separator, path)
    typed = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    for between in _BETWEEN_SIDES if may_be_cards else ():
        yield between, [(n, _split_flashcard(line, between), line) for n, line in typed]


def _split_flashcard(line: str, between: str) -> list[str]:
    """Split a line once at this pattern, unless it is a sum such as 7 + ? = 15."""
    is_all_question = "=" in between and _MISSING_NUMBER.search(line)
    return [line] if is_all_question else re.split(between, line, maxsplit=1)


def _separator_score(separator: str, lines: list[_Line]) -> float:
    """Count the lines that a separator splits cleanly, the doubtful ones for less."""

    def weight(cells: list[str], typed: str) -> float:
        """Score how surely the separator splits one line, from 0 to 1."""
        cuts_a_quote = any(cell.count('"') % 2 and '"' in cell[0] + cell[-1] for cell in cells)
        if len(cells) < 2 or cuts_a_quote:
            return 0
        if separator in ",;" and typed.count(f"{separator} ") == typed.count(separator):
            return _IN_PROSE
        return _BETWEEN_SIDES.get(separator, 1)

    return sum(weight(cells, typed) for _, cells, typed in lines)


def _parse_csv(text: str, separator: str, path: Path) -> list[_Line]:
    """Split a text into its filled lines and their cells, as CSV with this separator."""
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=separator != " ")
    typed, lines, number = text.split("\n"), [], 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                lines.append((number, cells, "\n".join(typed[number - 1 : reader.line_num])))
            number = reader.line_num + 1
    except csv.Error as error:
        message = f"cannot be read as a list ({error}). Close any open quotation mark."
        raise MazeprintError(Problem(message, str(path), number)) from None
    return lines
