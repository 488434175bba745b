"""report.json: what was built, and where it stands on the page."""

from dataclasses import astuple
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from mazeprint.config.book import Book
from mazeprint.config.design import PATHS, WALLS
from mazeprint.config.document import read_document
from mazeprint.config.values import POINTS_PER
from mazeprint.grids.blocked import centre
from mazeprint.grids.groups import Groups
from mazeprint.layout.cover.sheet import barcode_area, panels_of, pixels_for
from mazeprint.layout.items import WHITE, Frame, Item, Placement, TextLine, Volume
from mazeprint.layout.maze.floor import floor_color
from mazeprint.layout.maze.headings import titles_for
from mazeprint.layout.maze.key import line_weight
from mazeprint.layout.theme import Theme
from mazeprint.maze.finished import Bridge, FinishedMaze, Gate, Illustration, Shading
from mazeprint.maze.road_lines import line_along
from mazeprint.maze.road_samples import road_points, verge_points
from mazeprint.maze.solver import distances, graph_of
from mazeprint.output import names
from mazeprint.output.lesson_facts import lesson_facts
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.score.metrics import SCALE
from mazeprint.shapes.tiles import WALL, Tiles
from mazeprint.support.errors import Problem
from mazeprint.support.geometry import Box

FORMAT = 1
_MOST_WALL_POINTS = 100
_PHOTO_SAMPLES = 24, 24
_OFF_A_BRIDGE = 0.2  # Cells.


def report(
    volumes: list[Volume], puzzles: list[Puzzle], theme: Theme, warnings: list[Problem]
) -> dict[str, Any]:
    book = theme.book
    views = {
        (placement.number, placement.is_key): _View(
            names.pdf(book.stem, volume.name), volume, number, placement
        )
        for volume in volumes
        for number, page in enumerate(volume.pages, 1)
        for placement in page.placements
    }
    rows = {
        maze: _listed(names.pdf(book.stem, volume.name), volume, number, box)
        for volume in volumes
        for number, page in enumerate(volume.pages, 1)
        for maze, box in page.listed.items()
    }
    return {
        "format": FORMAT,
        "scale": SCALE,
        "seed": book.seed,
        "pages": len(volumes[0].pages),
        "page_size": [round(side, 3) for side in book.config.page.sides],
        "bleed": book.config.page.bleed,
        "printer": _printer(book),
        "cover": next((_cover(book, volume) for volume in volumes if volume.is_cover), None),
        "pdfs": _pdfs(volumes, book),
        "own_pages": [
            {"page": number, "file": page.source.path.name, "file_page": page.source.page}
            for number, page in enumerate(volumes[0].pages, 1)
            if page.source
        ],
        "class_lists": list(book.class_lists),
        "warnings": list(map(str, warnings)),
        "candidates_rejected": sum(puzzle.scored.discarded for puzzle in puzzles),
        "puzzles": [
            _puzzle(p, views[p.order.number, False], views.get((p.order.number, True)), theme)
            | {"listed": _with_answer(rows.get(p.order.number), p)}
            for p in puzzles
        ],
    }


def with_second_paper(facts: dict[str, Any], second: dict[str, Any] | None) -> dict[str, Any]:
    """`second` is the report of the same book on another paper."""
    if second is None:
        return facts | {"also": None}
    pdfs, warnings = facts["pdfs"] | second["pdfs"], facts["warnings"] + second["warnings"]
    return facts | {"pdfs": pdfs, "warnings": warnings, "also": second}


def _listed(file: str, volume: Volume, page: int, box: Box) -> dict[str, Any]:
    return _View(file, volume, page, Placement(0, True, Frame())).place(box)


def _with_answer(row: dict[str, Any] | None, puzzle: Puzzle) -> dict[str, Any] | None:
    return row and row | {"answer": puzzle.marks.listed_answer}


def _pdfs(volumes: list[Volume], book: Book) -> dict[str, Any]:
    pdfs: dict[str, Any] = {
        names.pdf(book.stem, volume.name): {
            "text_lines": [sum(map(_is_printed_text, page.items)) for page in volume.pages]
        }
        for volume in volumes
    }
    if book.config.output.booklet:
        pdfs[names.pdf(book.stem, "booklet")] = {"booklet_of": names.pdf(book.stem)}
    return pdfs


def _is_printed_text(item: Item) -> bool:
    return isinstance(item, TextLine) and any(map(str.isalnum, item.text))


def _printer(book: Book) -> dict[str, Any]:
    name = book.config.printer.name
    if isinstance(name, Path):
        return {"name": name.name, "paper": book.paper.name, "rules": read_document(name).data}
    return {"name": name, "paper": book.paper.name, "rules": None}


def _cover(book: Book, volume: Volume) -> dict[str, Any]:
    box, panels = barcode_area(book), panels_of(book, (volume.width, volume.height))
    return {
        "file": names.pdf(book.stem, volume.name),
        "size": [round(volume.width, 3), round(volume.height, 3)],
        "spine": book.config.cover.spine,
        "barcode": [box.left, volume.height - box.bottom, box.right, volume.height - box.top],
        "own_back": book.config.cover.wrap is not None,
        "art_pixels": {key: list(pixels_for(area, book)) for key, area in panels.own_art.items()},
    }


def _connects(maze: FinishedMaze) -> list[list[int]]:
    """The pairs of an entrance and an exit that have a way between them."""
    if len(maze.routes) == 1:
        return [list(maze.true_pair)]
    graph = graph_of(len(maze.cells), maze.passages.tolist())
    steps = [distances(graph, [gate.cell]) for gate in maze.entrances]
    return [
        [i, j]
        for i, own in enumerate(steps)
        for j, gate in enumerate(maze.exits)
        if own[gate.cell] >= 0
    ]


def _wall_points(maze: FinishedMaze) -> list[complex]:
    """A sample, spread evenly over the inner walls."""
    if maze.is_blocked:
        tiles = Tiles(maze.tiles)
        points = [centre(spot) for spot in tiles.find(WALL) if not tiles.on_edge(spot)]
    else:
        sample = maze.walls.every(1 + len(maze.walls) // _MOST_WALL_POINTS)
        points = [middle for line in sample for middle in ((line[1:] + line[:-1]) / 2).tolist()]
    return points[:: 1 + len(points) // _MOST_WALL_POINTS]


def _pockets(maze: FinishedMaze) -> list[complex]:
    """A point in each part that no gate leads to. Only a maze that the user drew can have one."""
    groups = Groups(len(maze.cells))
    for first, second in maze.passages.tolist():
        groups.join(first, second)
    gates = {gate.cell for gate in maze.entrances + maze.exits}
    return [maze.cells[part[0]] for part in groups.members() if gates.isdisjoint(part)]


class _View:
    """One drawing of a maze, in PDF points from the page's lower left corner."""

    def __init__(self, file: str, volume: Volume, page: int, placement: Placement) -> None:
        self.file, self.volume, self.page, self.frame = file, volume, page, placement.frame

    def point(self, point: complex) -> list[float]:
        placed = self.frame.point(complex(point)) + self.volume.pages[self.page - 1].corner
        return [round(placed.real, 2), round(self.volume.height - placed.imag, 2)]

    def place(self, box: Box) -> dict[str, Any]:
        corners = self.point(complex(box.left, box.bottom)) + self.point(
            complex(box.right, box.top)
        )
        return {"file": self.file, "page": self.page, "box": corners}


def _has_several_routes(maze: FinishedMaze) -> bool:
    """With only one, the passages form a tree for the true pair and one for each false gate."""
    trees = 1 + sum(not gate.solves for gate in maze.entrances + maze.exits)
    return len(maze.routes) > 1 or len(maze.passages) > len(maze.cells) - trees


def _puzzle(puzzle: Puzzle, view: _View, key: _View | None, theme: Theme) -> dict[str, Any]:
    order, task, maze, scored = puzzle.order, puzzle.order.task, puzzle.maze, puzzle.scored

    def gates(members: tuple[Gate, ...], labels: tuple[str, ...]) -> list[dict[str, Any]]:
        return [_gate(*pair, maze, view) for pair in zip(members, labels, strict=True)]

    return {
        "number": order.number,
        "shown": order.shown,
        "kind": order.kind,
        "section": titles_for(order, theme)[-1],
        "name": order.pupil.name if order.pupil else None,
        "called": str(order.sheet),
        "question": task.question.text if task.question else None,
        "caption": order.caption,
        "trail": None,  # Every puzzle has this key. The facts below may fill it in.
        "shape": str(order.spec.source),
        "grid": maze.art.grid if maze.art else order.spec.grid,
        "ways": PATHS if maze.roads else WALLS,
        "tinted": floor_color(puzzle, theme.for_section(order.section)) != WHITE,
        "cells": len(scored.maze.cells),
        "corridor_mm": round(view.frame.scale / POINTS_PER["mm"], 2),
        "level": task.level,
        "score": round(scored.metrics.score, 2),
        "target": None if scored.target is None else round(scored.target, 2),
        "scored_on": "shortest route" if _has_several_routes(maze) else "only route",
        "floors": "met",  # Unless the facts below say otherwise.
        "metrics": scored.metrics.published(),
        "rejected": dict(sorted(scored.rejected.items())),
        "puzzle": view.place(maze.box),
        "solution": _key(puzzle, key, theme.for_section(order.section)) if key else None,
        "outline": [list(map(view.point, ring)) for ring in maze.silhouette],
        "wall_points": list(map(view.point, _wall_points(maze))),
        "pockets": list(map(view.point, _pockets(maze))) if order.spec.file else [],
        "art": _art(maze.art, view) if maze.art and not maze.roads else None,
        "roads": _roads(maze, view, is_single=order.spec.road) if maze.roads else None,
        "picture": list(maze.picture) or None,
        "photo": _photo(maze.shading) if maze.shading else None,
        **lesson_facts(puzzle, view.point),
        "connects": _connects(maze),
        "entrances": gates(maze.entrances, task.entrance_labels),
        "exits": gates(maze.exits, puzzle.marks.exit_labels),
        **task.facts,
    }


def _art(art: Illustration, view: _View) -> dict[str, Any]:
    return {
        "body": [list(map(view.point, ring)) for ring in art.body],
        "seam_doors": list(map(view.point, art.seam_doors)),
        "possible_doors": art.possible_doors,
    }


def _photo(shading: Shading) -> dict[str, Any]:
    coarse = Image.fromarray(shading.darkness).resize(_PHOTO_SAMPLES, Image.Resampling.BOX)
    return {
        "cut": [round(side, 4) for side in astuple(shading.cut)],
        "darkness": np.asarray(coarse, dtype=float).round(2).tolist(),
    }


def _roads(maze: FinishedMaze, view: _View, *, is_single: bool) -> dict[str, Any]:
    assert maze.roads
    middle = line_along(maze, maze.solution) if is_single else []
    return {
        "width_mm": round(maze.roads.width * view.frame.scale / POINTS_PER["mm"], 2),
        "road_points": list(map(view.point, road_points(maze))),
        "verge_points": list(map(view.point, verge_points(maze))),
        "middle": list(map(view.point, middle)),
        "crossings": [_crossing(bridge, maze.roads.width, view) for bridge in maze.roads.bridges],
    }


def _crossing(bridge: Bridge, width: float, view: _View) -> dict[str, Any]:
    ends = -width / 2 - _OFF_A_BRIDGE, width / 2 + _OFF_A_BRIDGE
    return {
        "middle": view.point(bridge.middle),
        "over": [view.point(bridge.point(end, 0)) for end in ends],
        "under": [view.point(bridge.point(0, end)) for end in ends],
    }


def _gate(gate: Gate, label: str, maze: FinishedMaze, view: _View) -> dict[str, Any]:
    facts: dict[str, Any] = {
        "label": label,
        "opening": [view.point(end) for end in gate.opening] if gate.opening else None,
        "inside": view.point(maze.cells[gate.cell]),
        "solves": gate.solves,
    }
    if not gate.opening:
        facts["mark_radius"] = round(maze.clearances([gate.cell])[0] * view.frame.scale, 2)
    return facts


def _key(puzzle: Puzzle, view: _View, theme: Theme) -> dict[str, Any]:
    return view.place(puzzle.maze.box) | {
        "line_color": [round(255 * part) for part in theme.solution_color],
        "line_weight": round(line_weight(puzzle.maze, view.frame, theme), 2),
    }
