"""Reads the cells of .xlsx, .xls and .ods files as their author sees them.

Call it through `contained`: a small file can make these libraries use any amount of memory.
"""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, time
from io import BytesIO, StringIO
from itertools import pairwise, product
from typing import Any, NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile, is_zipfile

from mazeprint.tables import cell_formats
from mazeprint.tables.cell_formats import NumberMarks, lowered, raised

MAX_SHEET_CELLS = 1_000_000
_NO_RESULT = "has a formula with no result. Open the file in a spreadsheet, and save it again."
_SHIFTS = {"superscript": raised, "subscript": lowered}
_BOLD = 700  # A font's weight.
_SHORT_DATE = 14  # The number of the .xls format that each computer shows in its own way.


class Cell(NamedTuple):
    shown: str
    stored: str
    is_bold: bool = False
    unreadable: str = ""  # The cause and the fix, if `shown` is only a stand-in.


@dataclass
class Sheet:
    """One visible sheet. Its rows and columns count from 0."""

    name: str
    cells: dict[tuple[int, int], Cell] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)

    def put(self, row: int, column: int, cell: Cell) -> None:
        """Store a cell unless it is empty. Raises ValueError if it lies beyond the size limit."""
        if cell.shown or cell.unreadable:
            if (row + 1) * (column + 1) > MAX_SHEET_CELLS:
                raise ValueError("too many cells")
            self.cells[row, column] = cell

    def merge_down(self, rows: range, column: int) -> None:
        """Copy the text of a merged cell from its top row into each of its other rows."""
        if top := self.cells.get((rows[0], column)):
            for row in rows[1:]:
                self.put(row, column, top._replace(stored=""))


def sheets_in(data: bytes, marks: NumberMarks) -> list[Sheet]:
    """Read the visible sheets of an .xlsx, .xls or .ods file. Raises ValueError if it cannot."""
    warnings.simplefilter("ignore")
    try:
        if not is_zipfile(BytesIO(data)) or not data.startswith(b"PK"):
            return list(_read_xls_sheets(data, marks))
        archive = ZipFile(BytesIO(data))
        if "content.xml" in archive.namelist():
            return list(_OpenDocument(archive.read("content.xml")).read_visible_sheets())
        return list(_read_xlsx_sheets(data, marks))
    except Exception as error:  # A damaged file raises errors of every type.
        raise ValueError(error) from None


def _formatted_cell(value: object, code: str, marks: NumberMarks, is_bold: bool) -> Cell:
    """Make a Cell of a value, shown in the format `code`, or marked as unreadable."""
    is_a_day = isinstance(value, datetime) and value.time() == time()
    stored = str(value).removesuffix(" 00:00:00" if is_a_day else "")
    try:
        if isinstance(value, bool):
            return Cell(stored.upper(), stored, is_bold)
        if isinstance(value, int | float):
            shown = cell_formats.shown_number(value, code, marks)
            return Cell(shown, stored.removesuffix(".0"), is_bold)
        if isinstance(value, cell_formats.Moment):
            return Cell(cell_formats.shown_moment(value, code, marks), stored, is_bold)
    except cell_formats.UnknownFormat as unknown:
        return Cell(stored, stored, is_bold, str(unknown))
    return Cell(stored, stored, is_bold)


def _read_xlsx_sheets(data: bytes, marks: NumberMarks) -> Iterator[Sheet]:
    from openpyxl import load_workbook
    from openpyxl.cell.rich_text import CellRichText

    # One opening finds the filled cells and the formulas, and the other has their looks.
    written: Any = load_workbook(BytesIO(data), read_only=True)
    for own in load_workbook(BytesIO(data), data_only=True, rich_text=True).worksheets:
        if own.sheet_state != "visible":
            continue
        sheet = Sheet(own.title)
        written[own.title].reset_dimensions()
        filled = (c for row in written[own.title].iter_rows() for c in row if c.value is not None)
        for place in filled:
            source = own.cell(place.row, place.column)
            if source.value is None:  # A formula whose result is empty text has the type "str".
                is_missing = place.data_type == "f" and source.data_type not in ("s", "str")
                cell = Cell("=", "", unreadable=_NO_RESULT) if is_missing else Cell("", "")
            else:
                cell = _formatted_cell(
                    source.value, source.number_format, marks, bool(source.font.b)
                )
            if isinstance(source.value, CellRichText):
                cell = cell._replace(shown="".join(map(_rich_text_run, source.value)))
            sheet.put(place.row - 1, place.column - 1, cell)
        for merged in own.merged_cells.ranges:
            sheet.merge_down(range(merged.min_row - 1, merged.max_row), merged.min_col - 1)
        sheet.hidden_rows = {line - 1 for line, row in own.row_dimensions.items() if row.hidden}
        for columns in own.column_dimensions.values():
            if columns.hidden and columns.min and columns.max:
                sheet.hidden_columns.update(range(columns.min - 1, columns.max))
        yield sheet


def _rich_text_run(run: Any) -> str:
    """Return one run of an .xlsx cell's rich text, raised or lowered as its font says."""
    shift = "" if isinstance(run, str) else run.font.vertAlign
    return _SHIFTS.get(shift, str)(str(run))


def _read_xls_sheets(data: bytes, marks: NumberMarks) -> Iterator[Sheet]:
    import xlrd

    book = xlrd.open_workbook(file_contents=data, formatting_info=True, logfile=StringIO())
    for own in (each for each in book.sheets() if not each.visibility):
        sheet = Sheet(own.name)
        for row, column in product(range(own.nrows), range(own.ncols)):
            if own.cell_value(row, column) != "":
                sheet.put(row, column, _read_xls_cell(book, own, row, column, marks))
        for top, bottom, left, _ in own.merged_cells:
            sheet.merge_down(range(top, bottom), left)
        sheet.hidden_rows = {n for n, row in own.rowinfo_map.items() if row.hidden}
        sheet.hidden_columns = {n for n, column in own.colinfo_map.items() if column.hidden}
        yield sheet


def _read_xls_cell(book: Any, sheet: Any, row: int, column: int, marks: NumberMarks) -> Cell:
    import xlrd

    source = sheet.cell(row, column)
    style, value = book.xf_list[source.xf_index], source.value
    code = book.format_map[style.format_key].format_str
    if source.ctype == xlrd.XL_CELL_DATE:
        value = xlrd.xldate_as_datetime(value, book.datemode)
        code = "mm-dd-yy" if style.format_key == _SHORT_DATE else code
    elif source.ctype == xlrd.XL_CELL_BOOLEAN:
        value = bool(value)
    elif source.ctype == xlrd.XL_CELL_ERROR:
        value = xlrd.error_text_from_code[value]
    cell = _formatted_cell(value, code, marks, book.font_list[style.font_index].weight >= _BOLD)
    runs = sheet.rich_text_runlist_map.get((row, column), [])
    shown = cell.shown[: runs[0][0]] if runs else cell.shown
    for (start, font), (end, _) in pairwise([*runs, (None, None)]):
        shift = {1: raised, 2: lowered}.get(book.font_list[font].escapement, str)
        shown += shift(cell.shown[start:end])
    return cell._replace(shown=shown)


class _OpenDocument:
    """An .ods file, which holds the text that each cell shows beside its value."""

    def __init__(self, content: bytes) -> None:
        self._root = ElementTree.fromstring(content)
        for element in self._root.iter():  # No two names that we read differ only in their prefix.
            element.tag = element.tag.rpartition("}")[2]
            element.attrib = {key.rpartition("}")[2]: text for key, text in element.items()}
        self._styles = {
            style.get("name"): {key: text for part in style for key, text in part.items()}
            for style in self._root.iter("style")
        }

    def read_visible_sheets(self) -> Iterator[Sheet]:
        for table in self._root.iter("table"):
            if self._style_property(table, "display") == "false":
                continue
            sheet = Sheet(table.get("name", ""))
            for columns, column in _with_index_ranges(table.iter("table-column"), "columns"):
                sheet.hidden_columns.update(columns if _is_hidden(column) else ())
            for rows, row in _with_index_ranges(table.iter("table-row"), "rows"):
                self._add_row_to_sheet(sheet, rows, row)
            yield sheet

    def _add_row_to_sheet(self, sheet: Sheet, rows: range, row: ElementTree.Element) -> None:
        for columns, source in _with_index_ranges(iter(row), "columns"):
            shown = "\n".join(map(self._text, source.findall("p"))) or source.get("value", "")
            if not shown or source.tag == "covered-table-cell":
                continue
            plain = "\n".join("".join(part.itertext()) for part in source.findall("p"))
            stored = source.get("value") or source.get("date-value") or plain
            cell = Cell(shown, stored, self._style_property(source, "font-weight") == "bold")
            for at_row, at_column in product(rows, columns):
                sheet.put(at_row, at_column, cell)
            spanned = int(source.get("number-rows-spanned", 1))
            sheet.merge_down(range(rows[0], rows[0] + spanned), columns[0])
            sheet.hidden_rows.update(rows if _is_hidden(row) else ())

    def _text(self, element: ElementTree.Element) -> str:
        """Return the text inside an element, with its superscripts and subscripts."""
        if element.tag in ("s", "tab", "line-break"):
            return "\n" if element.tag == "line-break" else " "
        text = (element.text or "") + "".join(self._text(e) + (e.tail or "") for e in element)
        position = (self._style_property(element, "text-position").split() or ["0%"])[0]
        if position == "0%":
            return text
        return lowered(text) if position.startswith(("sub", "-")) else raised(text)

    def _style_property(self, element: ElementTree.Element, key: str) -> str:
        return self._styles.get(element.get("style-name"), {}).get(key, "")


def _with_index_ranges(
    elements: Iterator[ElementTree.Element], unit: str
) -> Iterator[tuple[range, ElementTree.Element]]:
    start = 0
    for element in elements:
        places = range(start, start + int(element.get(f"number-{unit}-repeated", 1)))
        start = places.stop
        yield places, element


def _is_hidden(element: ElementTree.Element) -> bool:
    return element.get("visibility", "visible") != "visible"
