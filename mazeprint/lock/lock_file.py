"""What a lock holds. Whatever is wrong with one is found here, before any of it is used."""

import math
from collections import defaultdict
from collections.abc import Mapping
from functools import cache, cached_property
from itertools import chain
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, model_validator

from mazeprint.book.seeds import Seed
from mazeprint.config.book import CoverMazes, Rerolled
from mazeprint.config.design import PATHS, WALLS
from mazeprint.config.shape_choice import ShapeForm
from mazeprint.lock.settings import Settings
from mazeprint.maze.finished import FinishedMaze, Gate, Illustration, Patch
from mazeprint.puzzles.kinds.table import KINDS
from mazeprint.puzzles.places import Turns
from mazeprint.puzzles.puzzle import ScoredMaze
from mazeprint.score.metrics import PUBLISHED, Metrics
from mazeprint.support.geometry import Lines, pair_array, to_points

XY = tuple[float, float]


class _Stored(BaseModel):
    model_config = ConfigDict(defer_build=True)


class StoredSection(_Stored):
    id: str
    title: str
    key: str  # Its part of each maze's seed.
    settings: dict[str, Any]
    left_out: list[str]  # The settings that the config left to its template.
    printed: dict[str, str]

    def has(self, settings: Settings, left_out: list[str]) -> bool:
        """Whether it has these settings, but for any that neither config wrote."""
        keys = {*settings, *self.settings} - (set(self.left_out) & set(left_out))
        return all(settings.get(key) == self.settings.get(key) for key in keys)

    def has_seed(self, seed: str | None) -> bool:
        """Whether a section may have this `seed`. A plus sign only keeps two keys apart."""
        return seed is None or seed.rstrip("+") == self.key.partition(" ")[2].rstrip("+")


class StoredGate(_Stored):
    opening: tuple[XY, XY] | None
    outward: XY
    solves: bool

    def at(self, cell: int) -> Gate:
        ends = self.opening and (complex(*self.opening[0]), complex(*self.opening[1]))
        return Gate(cell, ends, complex(*self.outward), self.solves)


class StoredSearch(_Stored):
    effort: Annotated[float, Field(gt=0)]
    target: float | None
    rejected: dict[str, int]
    discarded: int


class StoredPatch(_Stored):
    rings: list[list[XY]]
    color: tuple[float, float, float]
    field: bool

    def restored(self) -> Patch:
        return Patch(_lines(self.rings), self.color, self.field)


class StoredArt(_Stored):
    grid: str
    patches: list[StoredPatch]
    lines: list[list[XY]]
    lanes: list[StoredPatch]
    body: list[list[XY]]
    seam_doors: list[XY]
    possible_doors: int

    def restored(self) -> Illustration:
        return Illustration(
            grid=self.grid,
            patches=tuple(patch.restored() for patch in self.patches),
            lines=_lines(self.lines),
            lanes=tuple(lane.restored() for lane in self.lanes),
            body=_lines(self.body),
            seam_doors=to_points(self.seam_doors),
            possible_doors=self.possible_doors,
        )


class StoredMaze(_Stored, extra="allow"):
    """A maze by itself. What its kind of puzzle adds is among the extra keys."""

    metrics: dict[str, Any] = {}
    search: StoredSearch
    cells: list[XY]
    passages: list[tuple[int, int]]
    under: list[tuple[int, int]] = []
    entrances: list[int]
    exits: list[int]
    solution: tuple[int, ...]
    other_routes: list[tuple[int, ...]]
    gates: list[StoredGate]
    doors: list[tuple[int, int, float, float]]
    walls: list[list[XY]]
    outline: list[list[XY]]
    ink: list[list[XY]]
    silhouette: list[list[XY]]
    tiles: tuple[str, ...]
    art: StoredArt | None = None

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        ends = self.entrances + self.exits
        if not (self.entrances and self.exits and self.solution and len(self.gates) == len(ends)):
            raise ValueError("a gate or the solution is missing")
        cells = {*chain(ends, self.solution, *self.passages, *self.under, *self.other_routes)}
        if min(cells) < 0 or max(cells) >= len(self.cells):
            raise ValueError("a cell is missing")
        self._of_kinds({})
        return self

    @property
    def gate_counts(self) -> tuple[int, int]:
        return len(self.entrances), len(self.exits)

    @property
    def known_metrics(self) -> dict[str, float]:
        """Those of today's metrics that it was stored with."""
        stored = self.metrics | {"solution_length": len(self.solution)}
        return {n: stored[n] for n in PUBLISHED if isinstance(stored.get(n), int | float)}

    def restored(self, blanks: Mapping[str, str] | None = None) -> ScoredMaze:
        """Return the maze, with the pupil's text in place of each of these blanks."""
        gates = tuple(map(StoredGate.at, self.gates, self.entrances + self.exits))
        maze = FinishedMaze(
            cells=to_points(self.cells),
            passages=pair_array(self.passages),
            under=pair_array(self.under),
            entrances=gates[: len(self.entrances)],
            exits=gates[len(self.entrances) :],
            routes=(self.solution, *self.other_routes),
            silhouette=_lines(self.silhouette),
            ink=_lines(self.ink),
            walls=_lines(self.walls),
            outline=_lines(self.outline),
            doors={(first, second): complex(x, y) for first, second, x, y in self.doors},
            tiles=self.tiles,
            art=self.art.restored() if self.art else None,
        )
        for kind, own in self._of_kinds(blanks or {}):
            maze = kind.restored(maze, own)
        search = self.search
        exact: dict[str, Any] = dict.fromkeys(PUBLISHED, math.nan) | self.known_metrics
        exact |= {"cells": len(self.cells), "effort": search.effort}
        return ScoredMaze(maze, Metrics(**exact), search.target, search.rejected, search.discarded)

    def _of_kinds(self, blanks: Mapping[str, str]) -> list[tuple[Any, Any]]:
        """Return each kind that has stored something here, with that in the kind's own type."""
        extra = self.model_extra or {}
        return [
            (kind, _adapter(type_).validate_python(with_texts(extra[key], blanks)))
            for kind in KINDS
            if kind.storage
            for key, type_ in [kind.storage]
            if key in extra
        ]


class StoredSetting(_Stored):
    form: ShapeForm
    shape: str
    grid: str


class StoredPictures(_Stored):
    name: str  # Of the theme or the template that dealt them. Empty for a file of the user's.
    start: str | None
    finish: str | None


class StoredStory(StoredPictures):
    captions: dict[str, str]
    ways: Annotated[str, Field(pattern=f"^({WALLS}|{PATHS})$")] | None


class StoredPlace(_Stored):
    turns: Turns | None  # None if they follow from the order of the lock's sections.
    mazes: Annotated[int, Field(ge=1)]
    id: str = ""  # These two only for an entry under `mazes`.
    reroll: int = 0


class StoredPuzzle(StoredMaze):
    """A maze that is one of the book's puzzles."""

    number: int
    level: str
    seed: str
    place: StoredPlace
    story: StoredSetting | None = None
    theme: StoredStory | None = None
    template: StoredPictures | None = None
    wording: str = ""
    name_drawn: str = ""
    earlier_name: str = ""

    @model_validator(mode="after")
    def _has_our_seed(self) -> Self:
        self.address  # noqa: B018
        return self

    @cached_property
    def address(self) -> Seed:
        return read_seed(self.seed)


class Lock(_Stored):
    seed: str
    volume: int = 1
    rerolled: list[Rerolled] = []
    sections: list[StoredSection]
    mazes: list[StoredPuzzle]
    cover: CoverMazes = CoverMazes()
    decorations: dict[str, StoredMaze | None] = {}
    unstored: list[str] = []  # The keys that `printed` lacks even where a section had them.
    file_has_names: bool = False  # The upgrade has taken them out, but only of what it read.

    @property
    def ids(self) -> set[str]:
        return {own.id for own in self.sections} | {own.place.id for own in self.mazes}

    @cached_property
    def places(self) -> Mapping[str, dict[int | str, StoredPuzzle]]:
        """By each section's key, a puzzle from each of its places, by the place's name."""
        places = defaultdict[str, dict[int | str, StoredPuzzle]](dict)
        for maze in self.mazes:
            places[maze.address.section].setdefault(maze.address.name, maze)
        return places


def read_seed(text: str) -> Seed:
    """Raises ValidationError if it is none of ours."""
    seed: Seed = _adapter(Seed).validate_json(text)
    return seed


def with_texts(value: Any, texts: Mapping[str, str]) -> Any:
    """Return plain data with each text that is one of these replaced."""
    if not texts:
        return value
    if isinstance(value, dict):
        return {key: with_texts(part, texts) for key, part in value.items()}
    if isinstance(value, list):
        return [with_texts(part, texts) for part in value]
    return texts.get(value, value) if isinstance(value, str) else value


@cache
def _adapter(type_: Any) -> TypeAdapter[Any]:
    return TypeAdapter(type_)


def _lines(lines: list[list[XY]]) -> Lines:
    return Lines.of(map(to_points, lines))
