"""Compiles report.json: what was built, and where each maze stands on its page."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from mazeprint.book.feedback import question_file_lines, unasked_question_lines
from mazeprint.book.level_feedback import other_level_lines
from mazeprint.config.book import Book, Titles
from mazeprint.config.design import PATHS, WALLS
from mazeprint.config.difficulty import LEVELS
from mazeprint.config.document import read_document
from mazeprint.config.values import POINTS_PER
from mazeprint.drawing.items import WHITE, DrawnPage, Frame, Item, PdfPage, PrintFile, TextLine
from mazeprint.drawing.look import Look
from mazeprint.grids.blocked import tile_centre
from mazeprint.grids.grid import distances
from mazeprint.kinds.table import KINDS
from mazeprint.maze.finished import Bridge, FinishedMaze, Gate, Illustration
from mazeprint.maze.roads.network import road_points, verge_points
from mazeprint.output import names
from mazeprint.pages.cover.sheet import art_pixels, barcode_area, cover_panels
from mazeprint.pages.puzzle.names import titles_for
from mazeprint.puzzles.drawer import backing_color
from mazeprint.puzzles.puzzle import Puzzle, scale_of
from mazeprint.score.metrics import FORMULA
from mazeprint.shapes.tiles import WALL, Tiles
from mazeprint.support.errors import Problem
from mazeprint.support.geometry import Box
from mazeprint.user_pdfs.page import PICTURE_DPI

FORMAT = 1
_MOST_WALL_POINTS = 100
_OFF_A_BRIDGE = 0.2  # Cells.


class _View(NamedTuple):
    """One drawing of a maze, in PDF points from the page's lower left corner."""

    file: str
    print_file: PrintFile
    page: int
    frame: Frame
    legend: Sequence[Box] = ()

    def point(self, point: complex) -> list[float]:
        """Return a point of the maze as [x, y] on the PDF page, from its bottom left."""
        placed = self.frame.point(complex(point)) + self.print_file.pages[self.page - 1].corner
        return [round(placed.real, 2), round(self.print_file.height - placed.imag, 2)]

    def points(self, points: Iterable[complex]) -> list[list[float]]:
        """Return what `point` would for each of many, in a fraction of the time."""
        corner, frame = self.print_file.pages[self.page - 1].corner, self.frame
        placed = frame.origin + frame.scale * np.array(list(points), dtype=complex) + corner
        on_page = np.column_stack([placed.real, self.print_file.height - placed.imag])
        return list(on_page.round(2).tolist())

    def place(self, box: Box) -> dict[str, Any]:
        """Return the file, the page and the PDF coordinates of a box of the maze."""
        low, high = complex(box.left, box.bottom), complex(box.right, box.top)
        return {"file": self.file, "page": self.page, "box": self.point(low) + self.point(high)}


def report(
    print_files: list[PrintFile],
    puzzles: list[Puzzle],
    book: Book,
    look: Look,
    warnings: list[Problem],
) -> dict[str, Any]:
    """Return the contents of report.json for these drawn pages and their puzzles."""
    views, rows = dict[tuple[int, bool], _View](), dict[int, dict[str, Any]]()
    for print_file in print_files:
        for number, page in enumerate(print_file.pages, 1):
            view = partial(_View, names.pdf(book.stem, print_file.name), print_file, number)
            views |= {(at.number, at.is_key): view(at.frame, at.legend) for at in page.placements}
            rows |= {maze: view(Frame()).place(box) for maze, box in page.listed.items()}

    levels = _levels(puzzles)

    def facts_of(puzzle: Puzzle) -> dict[str, Any]:
        """Describe a puzzle, with its row in any list of answers."""
        number, row = puzzle.order.number, rows.get(puzzle.order.number)
        facts = _puzzle_facts(
            puzzle, views[number, False], views.get((number, True)), book.titles, look
        )
        facts["on_scale"] &= levels is not None
        return facts | {"listed": row and row | {"answer": puzzle.marks.listed_answer}}

    return {
        "format": FORMAT,
        "scale": FORMULA,
        "levels": levels,
        "other_levels": list(other_level_lines(book, puzzles)),
        "seed": book.seed,
        "pages": len(print_files[0].pages),
        "page_size": [round(side, 3) for side in book.config.page.sides],
        "bleed": book.config.page.bleed,
        "printer": _printer(book.config.printer.name, book.paper.name),
        "cover": next((_cover(book, each) for each in print_files if each.is_cover), None),
        "pdfs": _pdfs(print_files, book.stem, has_booklet=book.config.output.booklet),
        "own_pages": list(_own_pages(print_files[0].pages)),
        "class_lists": list(book.class_lists),
        "question_lists": question_file_lines(book, book.maze_section_indices),
        "unasked": list(unasked_question_lines(book.config.sections, puzzles)),
        "reminders": list(book.printer.reminders),
        "warnings": list(map(str, warnings)),
        "candidates_rejected": sum(puzzle.scored.discarded for puzzle in puzzles),
        "puzzles": list(map(facts_of, puzzles)),
    }


def _levels(puzzles: Sequence[Puzzle]) -> dict[str, Any] | None:
    """Describe a book's scale: its two ends, and where each level after beginner begins."""
    if not (scale := scale_of(puzzles)):
        return None
    edges = (round(edge, 2) for edge in scale.edges)
    return {
        "low": scale.low,
        "high": scale.high,
        "from": dict(zip(LEVELS[1:], edges, strict=True)),
        "locked": any(puzzle.order.is_locked and puzzle.order.suits_a_scale for puzzle in puzzles),
    }


def _floors(puzzle: Puzzle) -> str:
    if not all(kind.has_a_score for kind in puzzle.order.kinds):
        return "exempt"
    return "relaxed" if puzzle.scored.is_short_cut else "met"


def merge_paper_reports(facts: dict[str, Any], second: dict[str, Any] | None) -> dict[str, Any]:
    if second is None:
        return facts | {"also": None}
    pdfs, warnings = facts["pdfs"] | second["pdfs"], facts["warnings"] + second["warnings"]
    return facts | {"pdfs": pdfs, "warnings": warnings, "also": second}


def _own_pages(pages: Sequence[DrawnPage]) -> Iterator[dict[str, Any]]:
    """Describe each page made from a user's file, with any reason why it became a picture."""
    for number, page in enumerate(pages, 1):
        if page.source:
            reasons = (item.as_picture for item in page.items if isinstance(item, PdfPage))
            yield {
                "page": number,
                "file": page.source.path.name,
                "file_page": page.source.page,
                "as_picture": next(reasons, "") or None,
            }


def pages_as_pictures(report: dict[str, Any]) -> list[str]:
    """Return sentences that say which of the user's PDF pages a report has as pictures, and why."""
    pages = defaultdict[tuple[str, str], set[int]](set)
    for paper in filter(None, [report, report.get("also")]):
        for own in paper["own_pages"]:
            if own["as_picture"]:
                pages[own["file"], own["as_picture"]].add(own["file_page"])
    return [
        f"{file}, page {min(numbers)}: printed as a picture of {PICTURE_DPI} dpi, since it {why}."
        if len(numbers) == 1
        else f"{file}, pages {_as_ranges_text(numbers)}: printed as pictures of {PICTURE_DPI} dpi, "
        f"since each {why}."
        for (file, why), numbers in pages.items()
    ]


def _as_ranges_text(numbers: set[int]) -> str:
    grouped = groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])
    runs = ([number for _, number in run] for _, run in grouped)
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def _pdfs(print_files: list[PrintFile], stem: str, *, has_booklet: bool) -> dict[str, Any]:
    """Describe each PDF: how many lines of text each page has, or which book a booklet is of."""
    pdfs: dict[str, Any] = {
        names.pdf(stem, print_file.name): {
            "text_lines": [sum(map(_is_printed_text, page.items)) for page in print_file.pages]
        }
        for print_file in print_files
    }
    if has_booklet:
        pdfs[names.pdf(stem, "booklet")] = {"booklet_of": names.pdf(stem)}
    return pdfs


def _is_printed_text(item: Item) -> bool:
    return isinstance(item, TextLine) and any(map(str.isalnum, item.text))


def _printer(name: str | Path, paper: str) -> dict[str, Any]:
    """Describe the printer and the paper, with the rules if they are in the user's own file."""
    if isinstance(name, Path):
        return {"name": name.name, "paper": paper, "rules": read_document(name).data}
    return {"name": name, "paper": paper, "rules": None}


def _cover(book: Book, print_file: PrintFile) -> dict[str, Any]:
    """Describe the cover: its size, its barcode's area, and the pixels that art for it needs."""
    width, height = print_file.width, print_file.height
    box, panels = barcode_area(book), cover_panels(book, (width, height))
    return {
        "file": names.pdf(book.stem, print_file.name),
        "size": [round(width, 3), round(height, 3)],
        "spine": book.config.cover.spine,
        "barcode": [box.left, height - box.bottom, box.right, height - box.top],
        "own_back": book.config.cover.wrap is not None,
        "art_pixels": {key: list(art_pixels(area, book)) for key, area in panels.own_art.items()},
    }


def _puzzle_facts(
    puzzle: Puzzle, view: _View, key: _View | None, titles: Titles, look: Look
) -> dict[str, Any]:
    """Describe one puzzle: its names, its scores, and where its parts are printed."""
    order, task, maze, scored = puzzle.order, puzzle.order.task, puzzle.maze, puzzle.scored
    facts = {
        "number": order.number,
        "shown": order.shown,
        "kind": order.reported_kind,
        "section": titles_for(order, titles)[-1],
        "name": order.pupil.name if order.pupil else None,
        "called": str(order.sheet),
        "question": task.question.text if task.question else None,
        "caption": order.caption,
        "shape": str(order.spec.source),
        "grid": maze.art.grid if maze.art else order.spec.grid,
        "ways": PATHS if maze.roads else WALLS,
        "skin": order.skin.name if order.skin else None,
        "floor_points": view.points(road_points(maze)) if order.skin else [],
        "tinted": backing_color(puzzle, look.for_section(order.section)) != WHITE,
        "cells": len(scored.maze.cells),
        "corridor_mm": round(view.frame.scale / POINTS_PER["mm"], 2),
        "level": task.level,
        "on_scale": order.scale is not None,
        "score": round(scored.metrics.score, 2),
        "target": None if scored.target is None else round(scored.target, 2),
        "scored_on": "shortest route" if _has_several_routes(maze) else "only route",
        "floors": _floors(puzzle),
        "metrics": scored.metrics.published(),
        "rejected": dict(sorted(scored.rejected.items())),
        "puzzle": view.place(maze.box),
        "solution": _key(puzzle, key, look.for_section(order.section)) if key else None,
        "legend": [view._replace(frame=Frame()).place(box)["box"] for box in view.legend],
        "outline": list(map(view.points, maze.silhouette)),
        "wall_points": view.points(_wall_points(maze)),
        "art": _art(maze.art, view) if maze.art and not maze.roads else None,
        "roads": _roads(maze, view) if maze.roads else None,
        "connects": _connected_gate_pairs(maze),
        "entrances": list(_gates(maze.entrances, task.entrance_labels, maze, view)),
        "exits": list(_gates(maze.exits, puzzle.marks.exit_labels, maze, view)),
        **{key: deepcopy(value) for kind in KINDS for key, value in kind.usual_facts.items()},
    }
    for kind in order.kinds:
        facts = kind.facts(facts, puzzle, view.point, look.labels)
    return facts


def _connected_gate_pairs(maze: FinishedMaze) -> list[list[int]]:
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
    """Return a sample of points, spread evenly over the inner walls."""
    if maze.is_blocked:
        tiles = Tiles(maze.tiles)
        points = [tile_centre(spot) for spot in tiles.find(WALL) if not tiles.on_edge(spot)]
    else:
        sample = maze.walls.every_nth(1 + len(maze.walls) // _MOST_WALL_POINTS)
        points = [middle for line in sample for middle in ((line[1:] + line[:-1]) / 2).tolist()]
    return points[:: 1 + len(points) // _MOST_WALL_POINTS]


def _has_several_routes(maze: FinishedMaze) -> bool:
    # Without loops, it is one tree for the true pair of gates and one for each false gate.
    trees = 1 + sum(not gate.solves for gate in maze.entrances + maze.exits)
    return len(maze.routes) > 1 or len(maze.passages) > len(maze.cells) - trees


def _art(art: Illustration, view: _View) -> dict[str, Any]:
    """Describe an illustrated maze: the area that it covers, and the gaps in its bold lines."""
    return {
        "body": list(map(view.points, art.body)),
        "seam_doors": list(map(view.point, art.seam_doors)),
        "possible_doors": art.possible_doors,
    }


def _roads(maze: FinishedMaze, view: _View) -> dict[str, Any]:
    """Describe a maze's roads: their width, points on and beside them, and their crossings."""
    assert maze.roads
    return {
        "width_mm": round(maze.roads.width * view.frame.scale / POINTS_PER["mm"], 2),
        "road_points": view.points(road_points(maze)),
        "verge_points": view.points(verge_points(maze)),
        "middle": [],  # The format has this key for all roads. A kind may fill it in.
        "crossings": [_crossing(bridge, maze.roads.width, view) for bridge in maze.roads.bridges],
    }


def _crossing(bridge: Bridge, width: float, view: _View) -> dict[str, Any]:
    """Describe a bridge: its middle, and a point on each side along the upper and lower road."""
    ends = -width / 2 - _OFF_A_BRIDGE, width / 2 + _OFF_A_BRIDGE
    return {
        "middle": view.point(bridge.middle),
        "over": [view.point(bridge.point(end, 0)) for end in ends],
        "under": [view.point(bridge.point(0, end)) for end in ends],
    }


def _gates(
    gates: Sequence[Gate], labels: Sequence[str], maze: FinishedMaze, view: _View
) -> Iterator[dict[str, Any]]:
    """Describe each gate: its label, its opening, a point inside it, and whether it is true."""
    for gate, label in zip(gates, labels, strict=True):
        facts: dict[str, Any] = {
            "label": label,
            "opening": [view.point(end) for end in gate.opening] if gate.opening else None,
            "inside": view.point(maze.cells[gate.cell]),
            "solves": gate.solves,
        }
        if not gate.opening:
            facts["mark_radius"] = round(maze.clearances([gate.cell])[0] * view.frame.scale, 2)
        yield facts


def _key(puzzle: Puzzle, view: _View, look: Look) -> dict[str, Any]:
    """Describe a drawn solution: where it is, and the colour and weight of its line."""
    return view.place(puzzle.maze.box) | {
        "line_color": [round(255 * part) for part in look.solution_color],
        "line_weight": round(puzzle.order.drawer.line.weight(puzzle.maze, view.frame, look), 2),
    }
