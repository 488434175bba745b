"""One maze as JSON and back, with all that it takes to draw it. The lock and the cache use it."""

import math
from collections.abc import Mapping, Sequence
from itertools import chain, islice
from typing import Annotated, Any, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, model_validator

from mazeprint.kinds.table import extra_classes
from mazeprint.maze.finished import Extra, FinishedMaze, Gate, Illustration, Patch
from mazeprint.puzzles.spec import ScoredMaze
from mazeprint.score.metrics import PUBLISHED, Metrics
from mazeprint.support.geometry import Lines, pair_array, to_points, to_xy

XY = tuple[float, float]


class Stored(BaseModel):
    model_config = ConfigDict(defer_build=True)


def stored_maze(scored: ScoredMaze, private: Sequence[tuple[str, str]] = ()) -> dict[str, Any]:
    """Return a maze in JSON's types. `private` pairs stand-ins with texts not to be stored."""
    keys = stored_with_arrays(scored, private)
    return {key: own.tolist() if isinstance(own, np.ndarray) else own for key, own in keys.items()}


def stored_with_arrays(
    scored: ScoredMaze, private: Sequence[tuple[str, str]] = ()
) -> dict[str, Any]:
    """Return a maze in JSON's types, but for two arrays that as lists take much memory."""
    maze = scored.maze
    return {
        "score": round(scored.metrics.score, 2),
        "metrics": scored.metrics.published(),
        "search": {
            "effort": round(scored.metrics.effort, 9),
            "target": scored.target,
            "rejected": scored.rejected,
            "discarded": scored.discarded,
            **({"short_cut": True} if scored.is_short_cut else {}),
        },
        "cells": to_xy(maze.cells),
        "passages": maze.passages,
        "under": maze.under.tolist(),
        "entrances": [gate.cell for gate in maze.entrances],
        "exits": [gate.cell for gate in maze.exits],
        "solution": list(maze.solution),
        "other_routes": list(map(list, maze.routes[1:])),
        "gates": list(map(_gate_as_json, maze.entrances + maze.exits)),
        "doors": [[*cells, door.real, door.imag] for cells, door in maze.doors.items()],
        "walls": _lines_as_json(maze.walls),
        "outline": _lines_as_json(maze.outline),
        "ink": _lines_as_json(maze.ink),
        "silhouette": _lines_as_json(maze.silhouette),
        "tiles": list(maze.tiles),
        **({"art": _art_as_json(maze.art)} if maze.art else {}),
        **_kinds_keys(maze, private),
    }


def _kinds_keys(maze: FinishedMaze, private: Sequence[tuple[str, str]]) -> dict[str, Any]:
    """Return the keys for what a kind has added to the maze, with its private texts replaced."""
    keys = {extra.key: extra.absent for extra in extra_classes() if extra.absent is not None}
    if maze.extra:
        stand_ins = {text: stand_in for stand_in, text in reversed(private)}
        keys[maze.extra.key] = _with_texts_replaced(maze.extra.stored(), stand_ins)
    return keys


def _art_as_json(art: Illustration) -> dict[str, Any]:
    return {
        "grid": art.grid,
        "patches": list(map(_patch_as_json, art.patches)),
        "lines": _lines_as_json(art.lines),
        "lanes": list(map(_patch_as_json, art.lanes)),
        "body": _lines_as_json(art.body),
        "seam_doors": to_xy(art.seam_doors).tolist(),
        "possible_doors": art.possible_doors,
    }


def _patch_as_json(patch: Patch) -> dict[str, Any]:
    return {
        "rings": _lines_as_json(patch.rings),
        "color": list(patch.color),
        "field": patch.is_field,
    }


def _gate_as_json(gate: Gate) -> dict[str, Any]:
    return {
        "opening": to_xy(gate.opening).tolist() if gate.opening else None,
        "outward": [gate.outward.real, gate.outward.imag],
        "solves": gate.solves,
    }


def _lines_as_json(lines: Lines) -> list[list[list[float]]]:
    points = iter(to_xy(lines.points).tolist())
    return [list(islice(points, length)) for length in lines.lengths.tolist()]


class StoredGate(Stored):
    opening: tuple[XY, XY] | None
    outward: XY
    solves: bool

    def as_gate_at_cell(self, cell: int) -> Gate:
        ends = self.opening and (complex(*self.opening[0]), complex(*self.opening[1]))
        return Gate(cell, ends, complex(*self.outward), self.solves)


class StoredSearch(Stored):
    effort: Annotated[float, Field(gt=0)]
    target: float | None
    rejected: dict[str, int]
    discarded: int
    short_cut: bool = False


class StoredPatch(Stored):
    rings: list[list[XY]]
    color: tuple[float, float, float]
    field: bool

    def restored(self) -> Patch:
        return Patch(_lines_from_json(self.rings), self.color, self.field)


class StoredArt(Stored):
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
            lines=_lines_from_json(self.lines),
            lanes=tuple(lane.restored() for lane in self.lanes),
            body=_lines_from_json(self.body),
            seam_doors=to_points(self.seam_doors),
            possible_doors=self.possible_doors,
        )


class StoredMaze(Stored, extra="allow"):
    """A maze by itself. What its kind of puzzle adds is among the extra keys."""

    metrics: dict[str, Any]
    search: StoredSearch
    cells: list[XY]
    passages: list[tuple[int, int]]
    under: list[tuple[int, int]]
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
    def _check_whole(self) -> Self:
        """Fail validation if a gate, the solution, a cell or some of a kind's data is missing."""
        ends = self.entrances + self.exits
        if not (self.entrances and self.exits and self.solution and len(self.gates) == len(ends)):
            raise ValueError("a gate or the solution is missing")
        cells = {*chain(ends, self.solution, *self.passages, *self.under, *self.other_routes)}
        if min(cells) < 0 or max(cells) >= len(self.cells):
            raise ValueError("a cell is missing")
        self._extra({})
        return self

    @property
    def gate_counts(self) -> tuple[int, int]:
        return len(self.entrances), len(self.exits)

    @property
    def known_metrics(self) -> dict[str, float]:
        stored = self.metrics | {"solution_length": len(self.solution)}
        return {n: stored[n] for n in PUBLISHED if isinstance(stored.get(n), int | float)}

    def restored(self, private: Mapping[str, str] | None = None) -> ScoredMaze:
        """Return the maze, with the pupil's text in place of each of these stand-ins."""
        gates = tuple(map(StoredGate.as_gate_at_cell, self.gates, self.entrances + self.exits))
        maze = FinishedMaze(
            cells=to_points(self.cells),
            passages=pair_array(self.passages),
            under=pair_array(self.under),
            entrances=gates[: len(self.entrances)],
            exits=gates[len(self.entrances) :],
            routes=(self.solution, *self.other_routes),
            silhouette=_lines_from_json(self.silhouette),
            ink=_lines_from_json(self.ink),
            walls=_lines_from_json(self.walls),
            outline=_lines_from_json(self.outline),
            doors={(first, second): complex(x, y) for first, second, x, y in self.doors},
            tiles=self.tiles,
            art=self.art.restored() if self.art else None,
            extra=self._extra(private or {}),
        )
        search = self.search
        exact: dict[str, Any] = dict.fromkeys(PUBLISHED, math.nan) | self.known_metrics
        exact |= {"cells": len(self.cells), "effort": search.effort}
        found = search.target, search.rejected, search.discarded
        return ScoredMaze(maze, Metrics(**exact), *found, is_short_cut=search.short_cut)

    def _extra(self, private: Mapping[str, str]) -> Extra | None:
        """Return what a kind has added to this maze, with the pupil's texts put back."""
        keys = self.model_extra or {}
        for extra in extra_classes():
            if keys.get(extra.key, extra.absent) != extra.absent:
                return extra.restored(_with_texts_replaced(keys[extra.key], private))
        return None


def _with_texts_replaced(value: Any, texts: Mapping[str, str]) -> Any:
    if not texts:
        return value
    if isinstance(value, dict):
        return {key: _with_texts_replaced(part, texts) for key, part in value.items()}
    if isinstance(value, list):
        return [_with_texts_replaced(part, texts) for part in value]
    return texts.get(value, value) if isinstance(value, str) else value


def _lines_from_json(lines: list[list[XY]]) -> Lines:
    lengths = np.array([len(line) for line in lines], dtype=np.int64)
    return Lines(to_points([point for line in lines for point in line]), lengths)
