"""What report.json claims, and where it says to look. Nothing here is taken as true."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field, FiniteFloat, ValidationError

from mazeprint.output import names
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.files import read_bytes

_MAX_REPORT_BYTES = 200_000_000

Point = tuple[FiniteFloat, FiniteFloat]
Bounds = tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat]  # Left, bottom, right, top.
Ring = Annotated[list[Point], Field(min_length=3)]
FileName = Annotated[str, Field(pattern=r"^[^/\\]+\.pdf$")]


@dataclass(frozen=True)
class Finding:
    file: str
    page: int | None
    kind: str
    message: str  # What is wrong, and the fix.

    def __str__(self) -> str:
        return (
            f"{self.file}{f', page {self.page}' if self.page else ''}: {self.kind}: {self.message}"
        )


class ClaimedGate(BaseModel):
    label: str
    opening: tuple[Point, Point] | None
    inside: Point
    solves: bool
    mark_radius: FiniteFloat = 0


class ClaimedDrawing(BaseModel):
    file: FileName
    page: int = Field(ge=1)
    box: Bounds


class ClaimedKey(ClaimedDrawing):
    line_color: tuple[int, int, int]
    line_weight: FiniteFloat


class ClaimedRow(ClaimedDrawing):
    answer: str


class ClaimedArt(BaseModel):
    body: list[Ring]
    seam_doors: list[Point]
    possible_doors: int


class ClaimedCrossing(BaseModel):
    middle: Point
    over: tuple[Point, Point]
    under: tuple[Point, Point]


class ClaimedRoads(BaseModel):
    road_points: list[Point] = Field(min_length=1)
    verge_points: list[Point] = Field(min_length=1)
    width_mm: FiniteFloat = Field(0, ge=0, le=10_000)
    middle: list[Point] = []  # Of a road with no forks.
    crossings: list[ClaimedCrossing] = []


class ClaimedPhoto(BaseModel):
    darkness: list[Annotated[list[FiniteFloat], Field(min_length=24, max_length=24)]] = Field(
        min_length=24, max_length=24
    )


class ClaimedDoor(BaseModel):
    answer: str
    to: int | None


class ClaimedRoom(BaseModel):
    question: str
    answer: str
    box: Bounds
    doors: list[ClaimedDoor]


class ClaimedRule(BaseModel):
    divisor: int | None
    remainder: int
    right: list[str]


def _even_rows(rows: list[str]) -> list[str]:
    if len(set(map(len, rows))) != 1 or not rows[0]:
        raise ValueError("the rows differ")
    return rows


class ClaimedPuzzle(BaseModel):
    number: int
    kind: str = "maze"
    corridor_mm: FiniteFloat = Field(gt=0)
    outline: list[Ring]
    puzzle: ClaimedDrawing
    solution: ClaimedKey | None
    entrances: list[ClaimedGate] = Field(min_length=1)
    exits: list[ClaimedGate] = Field(min_length=1)
    connects: list[tuple[int, int]]
    scored_on: str = ""
    tinted: bool = False
    wall_points: list[Point] = []
    pockets: list[Point] = []
    art: ClaimedArt | None = None
    roads: ClaimedRoads | None = None
    picture: Annotated[list[str], AfterValidator(_even_rows)] | None = None
    photo: ClaimedPhoto | None = None
    called: str = ""
    listed: ClaimedRow | None = None
    question: str | None = None
    rooms: Annotated[list[ClaimedRoom], Field(min_length=1)] | None = None
    finish: Bounds | None = None
    arrows: Literal["solid", "outlined"] = "outlined"  # A report that does not say has those.
    signs: list[list[str | None]] | None = None
    route: list[tuple[int, int]] | None = None
    rule: ClaimedRule | None = None

    @property
    def key(self) -> ClaimedDrawing | None:
        return self.solution or self.listed

    @property
    def gates(self) -> list[ClaimedGate]:
        return self.entrances + self.exits

    @property
    def crossings(self) -> list[ClaimedCrossing]:
        return self.roads.crossings if self.roads else []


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


class Report(BaseModel):
    format: Literal[1]
    pages: int
    page_size: Point  # As trimmed.
    bleed: bool = False
    printer: ClaimedPrinter
    cover: ClaimedCover | None
    pdfs: dict[FileName, ClaimedPdf] = {}
    own_pages: list[ClaimedOwnPage] = []
    puzzles: list[ClaimedPuzzle] = Field(min_length=1)
    also: "Report | None" = None  # Of the same book on a second paper.

    @property
    def main_file(self) -> str:
        return self.puzzles[0].puzzle.file


def read_report(folder: Path) -> Report:
    path = folder / names.REPORT
    if folder.is_file():
        message = f"is a file. Give the folder of its build, such as output/{folder.stem}."
        raise MazeprintError(Problem(message, str(folder)))
    try:
        return Report.model_validate_json(read_bytes(path, _MAX_REPORT_BYTES))
    except ValidationError:
        message = "is damaged, or from a newer mazeprint. Build the book again."
        raise MazeprintError(Problem(message, str(path))) from None
