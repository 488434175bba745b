"""What report.json claims of one maze, and where it says to look. None of it is taken as true."""

from typing import Annotated

from pydantic import BaseModel, Field, FiniteFloat

Point = tuple[FiniteFloat, FiniteFloat]
Bounds = tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat]  # Left, bottom, right, top.
Ring = Annotated[list[Point], Field(min_length=3)]
FileName = Annotated[str, Field(pattern=r"^[^/\\]+\.pdf$")]


class ClaimedGate(BaseModel, defer_build=True):
    label: str
    opening: tuple[Point, Point] | None
    inside: Point
    solves: bool
    mark_radius: FiniteFloat = 0


class ClaimedDrawing(BaseModel, defer_build=True):
    file: FileName
    page: int = Field(ge=1)
    box: Bounds


class ClaimedKey(ClaimedDrawing):
    line_color: tuple[int, int, int]
    line_weight: FiniteFloat


class ClaimedRow(ClaimedDrawing):
    answer: str


class ClaimedArt(BaseModel, defer_build=True):
    body: list[Ring]
    seam_doors: list[Point]
    possible_doors: int


class ClaimedCrossing(BaseModel, defer_build=True):
    middle: Point
    over: tuple[Point, Point]
    under: tuple[Point, Point]


class ClaimedRoads(BaseModel, defer_build=True):
    road_points: list[Point] = Field(min_length=1)
    verge_points: list[Point] = Field(min_length=1)
    width_mm: FiniteFloat = Field(0, ge=0, le=10_000)
    crossings: list[ClaimedCrossing] = []


class ClaimedPuzzle(BaseModel, defer_build=True):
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
    skin: str | None = None
    floor_points: list[Point] = []
    wall_points: list[Point] = []
    pockets: list[Point] = []
    art: ClaimedArt | None = None
    roads: ClaimedRoads | None = None
    called: str = ""
    listed: ClaimedRow | None = None
    question: str | None = None
    legend: list[Bounds] = []

    @property
    def key(self) -> ClaimedDrawing | None:
        """Return where the solution is drawn, or else where the answer is listed."""
        return self.solution or self.listed

    @property
    def gates(self) -> list[ClaimedGate]:
        return self.entrances + self.exits

    @property
    def crossings(self) -> list[ClaimedCrossing]:
        return self.roads.crossings if self.roads else []
