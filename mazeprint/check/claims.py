"""What report.json claims, and where it says to look. Nothing here is taken as true."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field, FiniteFloat, ValidationError

from mazeprint.kinds.table import reported_kind
from mazeprint.output import names
from mazeprint.proof.claims import Bounds, ClaimedPuzzle, FileName, Point
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.files import read_bytes

_MAX_REPORT_BYTES = 200_000_000


@dataclass(frozen=True)
class Finding:
    file: str
    page: int | None
    name: str  # A word or two, such as "leak".
    message: str  # What is wrong, and the fix.

    def __str__(self) -> str:
        page = f", page {self.page}" if self.page else ""
        return f"{self.file}{page}: {self.name}: {self.message}"


class ClaimedCover(BaseModel):
    file: FileName
    spine: FiniteFloat | None  # Only if the user gave it.
    barcode: Bounds
    own_back: bool = False  # The user's art, over which the printer sets its barcode.


class ClaimedPrinter(BaseModel):
    name: str
    paper: str
    rules: dict[str, Any] | None  # Of a printer file of the user's own.


class ClaimedPdf(BaseModel):
    text_lines: list[int] = []  # On each page.
    booklet_of: FileName | None = None


class ClaimedOwnPage(BaseModel):
    page: int
    file: str
    file_page: int | None


def _parse_claims_by_kind(entry: Any) -> ClaimedPuzzle:
    kind = reported_kind(entry.get("kind") if isinstance(entry, dict) else None)
    return kind.proof.claims.model_validate(entry)


class Report(BaseModel):
    format: Literal[1]
    pages: int
    page_size: Point  # As trimmed.
    bleed: bool = False
    printer: ClaimedPrinter
    cover: ClaimedCover | None
    pdfs: dict[FileName, ClaimedPdf] = {}
    own_pages: list[ClaimedOwnPage] = []
    puzzles: list[Annotated[ClaimedPuzzle, BeforeValidator(_parse_claims_by_kind)]] = Field(
        min_length=1
    )
    also: "Report | None" = None  # Of the same book on a second paper.

    @property
    def main_file(self) -> str:
        return self.puzzles[0].puzzle.file


def read_report(folder: Path) -> Report:
    """Read the report.json in a built folder, or raise an error that says what is wrong."""
    path = folder / names.REPORT
    if folder.is_file():
        message = f"is a file. Give the folder of its build, such as output/{folder.stem}."
        raise MazeprintError(Problem(message, str(folder)))
    try:
        return Report.model_validate_json(read_bytes(path, _MAX_REPORT_BYTES))
    except ValidationError:
        message = "is damaged, or from a newer mazeprint. Build the book again."
        raise MazeprintError(Problem(message, str(path))) from None
