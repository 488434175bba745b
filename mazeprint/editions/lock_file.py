"""Reads a lock. Whatever is wrong with the file is found here, before any of it is used."""

import json
from collections import Counter
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from mazeprint.config.book import Rerolled
from mazeprint.config.shape_choice import ShapeForm
from mazeprint.editions.settings import Settings, likely_left_out
from mazeprint.editions.stored import NEWEST_FORMAT, checksum, place_in
from mazeprint.maze.finished import FinishedMaze, Gate, Illustration, Patch
from mazeprint.maze.forks.rooms import AnswerDoor, Asked, Fork
from mazeprint.puzzles.puzzle import ScoredMaze
from mazeprint.score.metrics import PUBLISHED, Metrics
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.files import read_text
from mazeprint.support.geometry import Lines, pair_array, to_points

MAX_LOCK_BYTES = 150_000_000
_DAMAGED = "is damaged. Restore it from a backup, or delete it to make new mazes."

XY = tuple[float, float]


class _Stored(BaseModel):
    model_config = ConfigDict(defer_build=True)


class StoredSection(_Stored):
    title: str
    key: str  # Its part of each maze's seed.
    settings: dict[str, Any]
    left_out: list[str] | None = None  # Those that the config did not write.
    printed: dict[str, str] | None = None  # The first release stored none.

    def has(self, settings: Settings, left_out: list[str]) -> bool:
        """Whether it has these settings, but for any that neither config wrote."""
        own = likely_left_out(self.settings) if self.left_out is None else self.left_out
        keys = {*settings, *self.settings} - (set(own) & set(left_out))
        ramp = self.settings.get("difficulty", [])
        if ramp[2:] == [1] and ramp[:2] == settings.get("difficulty", [])[:2]:
            keys.discard("difficulty")  # A ramp of one maze is the start of any longer one.
        return all(settings.get(key) == self.settings.get(key) for key in keys)


class StoredGate(_Stored):
    opening: tuple[XY, XY] | None
    outward: XY
    solves: bool

    def at(self, cell: int) -> Gate:
        ends = self.opening and (complex(*self.opening[0]), complex(*self.opening[1]))
        return Gate(cell, ends, complex(*self.outward), self.solves)


class StoredSearch(_Stored):
    effort: float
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


class StoredDoor(_Stored):
    answer: str
    to: int


class StoredRoom(_Stored):
    question: str = ""
    operation: str = ""
    terms: tuple[str, ...] = ()
    answer: str
    doors: list[StoredDoor]

    def restored(self) -> Fork:
        asked = Asked(self.question, self.operation, self.terms)
        return Fork(asked, self.answer, tuple(AnswerDoor(d.answer, d.to) for d in self.doors))


class StoredStory(_Stored):
    form: ShapeForm
    shape: str
    grid: str


class StoredMaze(_Stored):
    number: int | None = None  # None for a decoration, as is the level.
    level: str | None = None
    seed: str
    metrics: dict[str, int | float]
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
    picture: tuple[str, ...] = ()
    art: StoredArt | None = None
    story: StoredStory | None = None
    wording: str = ""
    earlier_name: bool = False
    rooms: list[StoredRoom] = []
    signs: tuple[tuple[str | None, ...], ...] = ()

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        has_its_gates = len(self.gates) == len(self.entrances + self.exits)
        if not has_its_gates or self.metrics.keys() != set(PUBLISHED):
            raise ValueError("a gate or a metric is missing")
        return self

    @property
    def section_key(self) -> str:
        return place_in(self.seed)[0]

    @property
    def gate_counts(self) -> tuple[int, int]:
        return len(self.entrances), len(self.exits)

    def restored(self) -> ScoredMaze:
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
            picture=self.picture,
            art=self.art.restored() if self.art else None,
            forks=tuple(room.restored() for room in self.rooms),
            signs=self.signs,
        )
        search = self.search
        exact: dict[str, Any] = self.metrics | {"cells": len(self.cells), "effort": search.effort}
        return ScoredMaze(maze, Metrics(**exact), search.target, search.rejected, search.discarded)


class Lock(_Stored):
    seed: str
    reader: int = 1
    volume: int = 1
    rerolled: list[Rerolled] = []
    sections: list[StoredSection]
    mazes: list[StoredMaze]
    decorations: dict[str, StoredMaze | None] = {}

    @model_validator(mode="after")
    def _has_our_seeds(self) -> Self:
        try:
            self.section_lengths()
        except (ValueError, TypeError):
            raise ValueError("a seed names no section") from None
        return self

    def section_lengths(self) -> Counter[str]:
        """The mazes that each pupil has in each section, by its key."""
        places = {place_in(maze.seed) for maze in self.mazes}
        return Counter(key for key, _ in places)


def read_lock(path: Path, if_damaged: str = _DAMAGED) -> Lock:
    damaged = MazeprintError(Problem(if_damaged, str(path)))
    text = read_text(path, MAX_LOCK_BYTES)
    try:
        content = json.loads(text)
    except (ValueError, RecursionError):
        raise damaged from None
    if not isinstance(content, dict) or not isinstance(content.get("format"), int | float):
        raise damaged
    if content["format"] > NEWEST_FORMAT:
        message = f"has format {content['format']}, from a newer mazeprint. Upgrade to read it."
        raise MazeprintError(Problem(message, str(path)))
    try:
        if content.pop("checksum", None) == checksum(content):
            return Lock.model_validate(content)
    except (ValidationError, RecursionError):
        pass
    raise damaged


def _lines(lines: list[list[XY]]) -> Lines:
    return Lines.of(map(to_points, lines))
