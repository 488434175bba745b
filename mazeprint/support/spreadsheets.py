"""A spreadsheet's cells as text. Call it through `contained`."""

from io import BytesIO

MAX_SHEET_CELLS = 1_000_000


def sheets_in(data: bytes) -> dict[str, list[list[str]] | None]:
    """The rows of each visible sheet, by its name; or None for one that is over the limit."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    sheets: dict[str, list[list[str]] | None] = {}
    try:
        workbook, cells = CalamineWorkbook.from_filelike(BytesIO(data)), 0
        for about in workbook.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible or about.typ != SheetTypeEnum.WorkSheet:
                continue
            sheet = workbook.get_sheet_by_name(about.name)
            last_row, last_column = sheet.end or (0, 0)
            if cells + (own := (last_row + 1) * (last_column + 1)) > MAX_SHEET_CELLS:
                sheets[about.name] = None
            elif sheet.end:
                rows = sheet.to_python(skip_empty_area=False)
                sheets[about.name] = [list(map(_as_shown, row)) for row in rows]
                cells += own
    except (CalamineError, OSError) as error:
        raise ValueError(error) from None
    return sheets


def _as_shown(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
