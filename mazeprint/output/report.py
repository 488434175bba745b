"""report.json: what was built."""

from copy import deepcopy
from pathlib import Path
from typing import Any

from mazeprint.book.feedback import question_file_lines, unasked_question_lines
from mazeprint.config.book import Book
from mazeprint.config.design import PATHS, WALLS
from mazeprint.config.document import read_document
from mazeprint.config.values import POINTS_PER
from mazeprint.drawing.items import (
    WHITE,
    DrawnPage,
    Frame,
    Item,
    PdfPage,
    Placement,
    PrintFile,
    Source,
    TextLine,
)
from mazeprint.drawing.look import Look
from mazeprint.grids.blocked import centre
from mazeprint.grids.graph import distances
from mazeprint.kinds.table import KINDS
from mazeprint.maze.finished import Bridge, FinishedMaze, Gate, Illustration
from mazeprint.maze.roads.network import road_points, verge_points
from mazeprint.output import names
from mazeprint.pages.cover.sheet import barcode_area, panels_of, pixels_for
from mazeprint.pages.puzzle.names import titles_for
from mazeprint.puzzles.drawer import backing_color
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.score.metrics import SCALE
from mazeprint.shapes.tiles import WALL, Tiles
from mazeprint.support.errors import Problem
from mazeprint.support.geometry import Box

FORMAT = 1


def report(
    print_files: list[PrintFile], puzzles: list[Puzzle], look: Look, warnings: list[Problem]
) -> dict[str, Any]:
    book = look.book
    views = {
        (placement.number, placement.is_key): View(
            names.pdf(book.stem, print_file.name), print_file, number, placement
        )
        for print_file in print_files
        for number, page in enumerate(print_file.pages, 1)
        for placement in page.placements
    }
    rows = {
        maze: _listed(names.pdf(book.stem, print_file.name), print_file, number, box)
        for print_file in print_files
        for number, page in enumerate(print_file.pages, 1)
        for maze, box in page.listed.items()
    }
    return {
        "format": FORMAT,
        "scale": SCALE,
        "seed": book.seed,
        "pages": len(print_files[0].pages),
        "page_size": [round(side, 3) for side in book.config.page.sides],
        "bleed": book.config.page.bleed,
        "printer": _printer(book),
        "cover": next(
            (_cover(book, print_file) for print_file in print_files if print_file.is_cover), None
        ),
        "pdfs": _pdfs(print_files, book),
        "own_pages": [
            _own_page(number, page, page.source)
            for number, page in enumerate(print_files[0].pages, 1)
            if page.source
        ],
        "class_lists": list(book.class_lists),
        "question_lists": question_file_lines(book, book.maze_sections),
        "unasked": list(unasked_question_lines(book, puzzles)),
        "reminders": list(book.printer.reminders),
        "warnings": list(map(str, warnings)),
        "candidates_rejected": sum(puzzle.scored.discarded for puzzle in puzzles),
        "puzzles": [
            puzzle_facts(p, views[p.order.number, False], views.get((p.order.number, True)), look)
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


def _own_page(number: int, page: DrawnPage, source: Source) -> dict[str, Any]:
    reasons = (item.as_picture for item in page.items if isinstance(item, PdfPage))
    return {
        "page": number,
        "file": source.path.name,
        "file_page": source.page,
        "as_picture": next(reasons, "") or None,
    }


def _listed(file: str, print_file: PrintFile, page: int, box: Box) -> dict[str, Any]:
    return View(file, print_file, page, Placement(0, True, Frame())).place(box)


def _with_answer(row: dict[str, Any] | None, puzzle: Puzzle) -> dict[str, Any] | None:
    return row and row | {"answer": puzzle.marks.listed_answer}


def _pdfs(print_files: list[PrintFile], book: Book) -> dict[str, Any]:
    pdfs: dict[str, Any] = {
        names.pdf(book.stem, print_file.name): {
            "text_lines": [sum(map(_is_printed_text, page.items)) for page in print_file.pages]
        }
        for print_file in print_files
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


def _cover(book: Book, print_file: PrintFile) -> dict[str, Any]:
    box, panels = barcode_area(book), panels_of(book, (print_file.width, print_file.height))
    return {
        "file": names.pdf(book.stem, print_file.name),
        "size": [round(print_file.width, 3), round(print_file.height, 3)],
        "spine": book.config.cover.spine,
        "barcode": [
            box.left,
            print_file.height - box.bottom,
            box.right,
            print_file.height - box.top,
        ],
        "own_back": book.config.cover.wrap is not None,
        "art_pixels": {key: list(pixels_for(area, book)) for key, area in panels.own_art.items()},
    }


_MOST_WALL_POINTS = 100
_OFF_A_BRIDGE = 0.2  # Cells.


class View:
    """One drawing of a maze, in PDF points from the page's lower left corner."""

    def __init__(self, file: str, print_file: PrintFile, page: int, placement: Placement) -> None:
        self.file, self.print_file, self.page, self.frame = file, print_file, page, placement.frame

    def point(self, point: complex) -> list[float]:
        placed = self.frame.point(complex(point)) + self.print_file.pages[self.page - 1].corner
        return [round(placed.real, 2), round(self.print_file.height - placed.imag, 2)]

    def place(self, box: Box) -> dict[str, Any]:
        corners = self.point(complex(box.left, box.bottom)) + self.point(
            complex(box.right, box.top)
        )
        return {"file": self.file, "page": self.page, "box": corners}


def puzzle_facts(puzzle: Puzzle, view: View, key: View | None, look: Look) -> dict[str, Any]:
    order, task, maze, scored = puzzle.order, puzzle.order.task, puzzle.maze, puzzle.scored

    def gates(members: tuple[Gate, ...], labels: tuple[str, ...]) -> list[dict[str, Any]]:
        return [_gate(*pair, maze, view) for pair in zip(members, labels, strict=True)]

    facts = {
        "number": order.number,
        "shown": order.shown,
        "kind": order.kind,
        "section": titles_for(order, look)[-1],
        "name": order.pupil.name if order.pupil else None,
        "called": str(order.sheet),
        "question": task.question.text if task.question else None,
        "caption": order.caption,
        "shape": str(order.spec.source),
        "grid": maze.art.grid if maze.art else order.spec.grid,
        "ways": PATHS if maze.roads else WALLS,
        "tinted": backing_color(puzzle, look.for_section(order.section)) != WHITE,
        "cells": len(scored.maze.cells),
        "corridor_mm": round(view.frame.scale / POINTS_PER["mm"], 2),
        "level": task.level,
        "score": round(scored.metrics.score, 2),
        "target": None if scored.target is None else round(scored.target, 2),
        "scored_on": "shortest route" if _has_several_routes(maze) else "only route",
        "floors": "met",  # Unless its kind says otherwise.
        "metrics": scored.metrics.published(),
        "rejected": dict(sorted(scored.rejected.items())),
        "puzzle": view.place(maze.box),
        "solution": _key(puzzle, key, look.for_section(order.section)) if key else None,
        "outline": [list(map(view.point, ring)) for ring in maze.silhouette],
        "wall_points": list(map(view.point, _wall_points(maze))),
        "art": _art(maze.art, view) if maze.art and not maze.roads else None,
        "roads": _roads(maze, view) if maze.roads else None,
        "connects": _connects(maze),
        "entrances": gates(maze.entrances, task.entrance_labels),
        "exits": gates(maze.exits, puzzle.marks.exit_labels),
        **{key: deepcopy(value) for kind in KINDS for key, value in kind.usual_facts.items()},
    }
    for kind in order.kinds:
        facts = kind.facts(facts, puzzle, view.point, look.book.labels)
    return facts


def _connects(maze: FinishedMaze) -> list[list[int]]:
    """The pairs of an entrance and an exit that have a way between them."""
    if len(maze.routes) == 1:
        return [list(maze.true_pair)]
    graph = maze.graph()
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


def _has_several_routes(maze: FinishedMaze) -> bool:
    """With only one, the passages form a tree for the true pair and one for each false gate."""
    trees = 1 + sum(not gate.solves for gate in maze.entrances + maze.exits)
    return len(maze.routes) > 1 or len(maze.passages) > len(maze.cells) - trees


def _art(art: Illustration, view: View) -> dict[str, Any]:
    return {
        "body": [list(map(view.point, ring)) for ring in art.body],
        "seam_doors": list(map(view.point, art.seam_doors)),
        "possible_doors": art.possible_doors,
    }


def _roads(maze: FinishedMaze, view: View) -> dict[str, Any]:
    assert maze.roads
    return {
        "width_mm": round(maze.roads.width * view.frame.scale / POINTS_PER["mm"], 2),
        "road_points": list(map(view.point, road_points(maze))),
        "verge_points": list(map(view.point, verge_points(maze))),
        "middle": [],
        "crossings": [_crossing(bridge, maze.roads.width, view) for bridge in maze.roads.bridges],
    }


def _crossing(bridge: Bridge, width: float, view: View) -> dict[str, Any]:
    ends = -width / 2 - _OFF_A_BRIDGE, width / 2 + _OFF_A_BRIDGE
    return {
        "middle": view.point(bridge.middle),
        "over": [view.point(bridge.point(end, 0)) for end in ends],
        "under": [view.point(bridge.point(0, end)) for end in ends],
    }


def _gate(gate: Gate, label: str, maze: FinishedMaze, view: View) -> dict[str, Any]:
    facts: dict[str, Any] = {
        "label": label,
        "opening": [view.point(end) for end in gate.opening] if gate.opening else None,
        "inside": view.point(maze.cells[gate.cell]),
        "solves": gate.solves,
    }
    if not gate.opening:
        facts["mark_radius"] = round(maze.clearances([gate.cell])[0] * view.frame.scale, 2)
    return facts


def _key(puzzle: Puzzle, view: View, look: Look) -> dict[str, Any]:
    return view.place(puzzle.maze.box) | {
        "line_color": [round(255 * part) for part in look.solution_color],
        "line_weight": round(puzzle.order.drawer.line.weight(puzzle.maze, view.frame, look), 2),
    }
