"""A spreadsheet's cells as text. Call it through `contained`."""

from io import BytesIO

MAX_SHEET_CELLS = 1_000_000


def sheets_in(data: bytes) -> dict[str, list[list[str]]]:
    """The rows of each visible sheet, by its name. Raises ValueError."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    sheets: dict[str, list[list[str]]] = {}
    try:
        workbook, cells = CalamineWorkbook.from_filelike(BytesIO(data)), 0
        for about in workbook.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible or about.typ != SheetTypeEnum.WorkSheet:
                continue
            sheet = workbook.get_sheet_by_name(about.name)
            last_row, last_column = sheet.end or (0, 0)
            cells += (last_row + 1) * (last_column + 1)
            if cells > MAX_SHEET_CELLS:
                raise ValueError("too many cells")
            if sheet.end:
                rows = sheet.to_python(skip_empty_area=False)
                sheets[about.name] = [list(map(_as_shown, row)) for row in rows]
    except (CalamineError, OSError) as error:
        raise ValueError(error) from None
    return sheets


def _as_shown(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
