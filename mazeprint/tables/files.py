"""Opens a spreadsheet or a text file as tables."""

from functools import lru_cache
from itertools import groupby
from pathlib import Path

from mazeprint.support.contained import TooCostly, contained
from mazeprint.support.errors import MazeprintError, Problem, quoted, suggestion
from mazeprint.support.files import SPREADSHEETS, read_bytes, read_text, refuse_unless_text
from mazeprint.tables.markup import is_about_html, without_markup
from mazeprint.tables.number_formats import NumberMarks
from mazeprint.tables.spreadsheets import MAX_SHEET_CELLS, Cell, Sheet, sheets_in
from mazeprint.tables.table import Row, Table, refuse_too_many_rows, tidy
from mazeprint.tables.text_tables import table_in

MAX_SPREADSHEET_BYTES = 10_000_000
MAX_SPREADSHEET_SECONDS = 20
_INSTEAD_OF_TEXT = 'Name the spreadsheet itself (.xlsx), or save it again as "CSV UTF-8".'
_EMPTY = Cell("", "")


def read_tables(path: Path, marks: NumberMarks, *, has_sides: bool = False) -> list[Table]:
    """Return each visible sheet that holds anything, or a text file's one table."""
    if path.suffix.lower() not in SPREADSHEETS:
        refuse_unless_text(path, "Save the list as .xlsx, .csv or .txt.")
        return [table_in(read_text(path, fix=_INSTEAD_OF_TEXT), path, has_sides=has_sides)]
    try:
        sheets = _sheets(read_bytes(path, MAX_SPREADSHEET_BYTES), marks)
    except (TooCostly, ValueError):
        message = (
            "cannot be read as a spreadsheet: it is damaged, has a password, or is over the limit "
            f"of {MAX_SHEET_CELLS:,} cells, empty ones included. Copy the list into a new one."
        )
        raise MazeprintError(Problem(message, str(path))) from None
    return [_table_of(sheet, path, has_sides) for sheet in sheets if sheet.cells] or [
        Table(path, ())
    ]


def on_sheet(tables: list[Table], sheet: str) -> list[Table]:
    """Return the sheet of this name alone, or with no name, all of them."""
    chosen = [table for table in tables if sheet.casefold() in ("", table.sheet.casefold().strip())]
    if not chosen:
        sheets = [table.sheet for table in tables if table.sheet]
        fix = suggestion(sheet, sheets) if sheets else 'Remove "sheet".'
        raise tables[0].error(f"has no sheet {quoted(sheet)}. {fix}")
    return chosen


@lru_cache(maxsize=4)  # The studio loads a book at every keystroke.
def _sheets(data: bytes, marks: NumberMarks) -> list[Sheet]:
    return contained(sheets_in, data, marks, seconds=MAX_SPREADSHEET_SECONDS)


def _table_of(sheet: Sheet, path: Path, has_sides: bool) -> Table:
    refuse_too_many_rows(len({row for row, _ in sheet.cells}), path)
    is_plain = not has_sides or is_about_html(cell.shown for cell in sheet.cells.values())
    rows = []
    for row, places in groupby(sorted(sheet.cells), key=lambda place: place[0]):
        width, line = max(column for _, column in places) + 1, row + 1
        cells = [sheet.cells.get((row, column), _EMPTY) for column in range(width)]
        shown = [cell.shown if is_plain else without_markup(cell.shown) for cell in cells]
        own = Row(
            line,
            tidy(shown, path, line),
            tidy([cell.stored for cell in cells], path, line),
            is_bold=all(cell.is_bold for cell in cells if cell.shown),
            is_hidden=row in sheet.hidden_rows,
            unreadable={n: cell.unreadable for n, cell in enumerate(cells) if cell.unreadable},
        )
        rows += [own] if own.cells else []
    return Table(
        path, tuple(rows), sheet=sheet.name, hidden_columns=frozenset(sheet.hidden_columns)
    )
