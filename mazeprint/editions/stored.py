"""Writes mazes.json and the lock: each maze, with all that it takes to draw it again."""

import hashlib
import json
import re
from collections.abc import Sequence
from typing import Any

from mazeprint.config.book import Book, Rerolled
from mazeprint.editions.settings import (
    TEMPLATE_SIZES,
    left_out,
    plain_data,
    printed_digests,
    section_settings,
)
from mazeprint.maze.finished import Gate, Illustration, Patch
from mazeprint.maze.forks.rooms import Fork
from mazeprint.puzzles.decorations import Decoration, Decorations
from mazeprint.puzzles.order import Order
from mazeprint.puzzles.puzzle import ScoredMaze
from mazeprint.score.metrics import SCALE
from mazeprint.support.geometry import Lines, to_xy

FORMAT, NEWEST_FORMAT = 1, 2
READER = 2  # Of tables. It rises whenever an unchanged file would be read in another way.
_KEYS_OF_FORMAT_2 = "weave", "reveal", "road", "forks", "follow"

Place = tuple[str, int | str]  # The key of a maze's section, and its name there.


def lock_format(book: Book, orders: Sequence[Order]) -> int:
    """A reader of format 1 gives some templates a size, and would not find their mazes again.
    It would also draw art without its picture, and knows no stories, entries, crossings,
    hidden pictures, single roads, rooms, signs or volumes."""
    if book.volume > 1 or book.config.reroll:
        return NEWEST_FORMAT
    if any(getattr(order.spec, key) for order in orders for key in _KEYS_OF_FORMAT_2):
        return NEWEST_FORMAT
    has_entries = any(section.mazes for section in book.config.sections) or any(book.groups)
    if has_entries or any(order.spec.shape.is_art or order.has_story_shape for order in orders):
        return NEWEST_FORMAT
    unsized = any(not book.wrote("size", n) for n in book.maze_sections)
    return NEWEST_FORMAT if unsized and book.config.template in TEMPLATE_SIZES else FORMAT


def mazes_json(
    book: Book,
    mazes: Sequence[tuple[Order, ScoredMaze]],
    decorations: Decorations,
    format_: int = FORMAT,
) -> dict[str, Any]:
    settings = section_settings(book, [order for order, _ in mazes])
    content = {
        "format": format_,
        "scale": SCALE,
        "reader": READER,
        "seed": book.seed,
        **({"volume": book.volume} if book.volume > 1 else {}),
        **({"rerolled": _rerolled(book, [o for o, _ in mazes])} if book.config.reroll else {}),
        "sections": [
            {
                "title": book.titles.of_sections[index],
                "key": book.section_keys[index],
                "settings": settings[index],
                "left_out": left_out(book, index),
                "printed": printed_digests(book.config.sections[index]),
            }
            for index in book.maze_sections
        ],
        "mazes": [
            {
                "number": order.number,
                "level": order.level_at(scored.metrics.score),
                **maze_json(scored, order.spec.seed),
                **({"story": _story(order)} if order.has_story_shape else {}),
                **({"wording": order.wording} if order.wording else {}),
                **({"earlier_name": True} if order.pupil and order.pupil.has_earlier_name else {}),
            }
            for order, scored in mazes
        ],
        "decorations": {
            decoration_id(decoration): scored and maze_json(scored, decoration.spec.seed)
            for decoration, scored in decorations.items()
        },
    }
    return content | {"checksum": checksum(content)}


def place_in(seed: str) -> Place:
    _, section_key, _, name, *_ = json.loads(seed)
    return section_key, name


def rerolls_in(seed: str) -> int:
    return int(json.loads(seed)[4])


def seed_named(name: str, seed: str) -> str:
    """The seed that the maze would have under another name in its section."""
    book_seed, section_key, pupil, _, *rest = json.loads(seed)
    return json.dumps([book_seed, section_key, pupil, name, *rest])


def _rerolled(book: Book, orders: Sequence[Order]) -> list[Rerolled]:
    places = {order.shown: place_in(order.spec.seed) for order in orders}
    new = (Rerolled(number, *places[number]) for number in book.new_rerolls.elements())
    return [*book.rerolled, *new]


def decoration_id(decoration: Decoration) -> str:
    """Stands for all that decides it."""
    return f"{decoration.use} {checksum(plain_data(decoration))[:16]}"


def checksum(content: dict[str, Any]) -> str:
    """Of the values, so that it outlasts a change of spacing or line endings, or 1.0 saved as 1."""
    text = json.dumps(content, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(re.sub(r"\.0(?=[],}])", "", text).encode()).hexdigest()


def maze_json(scored: ScoredMaze, seed: str) -> dict[str, Any]:
    maze = scored.maze
    return {
        "score": round(scored.metrics.score, 2),
        "metrics": scored.metrics.published(),
        "seed": seed,
        "search": {
            "effort": round(scored.metrics.effort, 9),
            "target": scored.target,
            "rejected": scored.rejected,
            "discarded": scored.discarded,
        },
        "cells": to_xy(maze.cells).tolist(),
        "passages": maze.passages.tolist(),
        "under": maze.under.tolist(),
        "entrances": [gate.cell for gate in maze.entrances],
        "exits": [gate.cell for gate in maze.exits],
        "solution": list(maze.solution),
        "other_routes": list(map(list, maze.routes[1:])),
        "gates": list(map(_gate, maze.entrances + maze.exits)),
        "doors": [[*cells, door.real, door.imag] for cells, door in maze.doors.items()],
        "walls": _lines(maze.walls),
        "outline": _lines(maze.outline),
        "ink": _lines(maze.ink),
        "silhouette": _lines(maze.silhouette),
        "tiles": list(maze.tiles),
        "picture": list(maze.picture),
        **({"art": _illustration(maze.art)} if maze.art else {}),
        **({"rooms": list(map(_room, maze.forks))} if maze.forks else {}),
        **({"signs": list(map(list, maze.signs))} if maze.signs else {}),
    }


def _story(order: Order) -> dict[str, str]:
    shape = order.spec.shape
    return {"form": shape.form, "shape": shape.value, "grid": order.spec.grid}


def _room(fork: Fork) -> dict[str, Any]:
    text, operation, terms = fork.asked
    asked = {"operation": operation, "terms": list(terms)} if operation else {"question": text}
    return asked | {"answer": fork.answer, "doors": [door._asdict() for door in fork.doors]}


def _illustration(art: Illustration) -> dict[str, Any]:
    return {
        "grid": art.grid,
        "patches": list(map(_patch, art.patches)),
        "lines": _lines(art.lines),
        "lanes": list(map(_patch, art.lanes)),
        "body": _lines(art.body),
        "seam_doors": to_xy(art.seam_doors).tolist(),
        "possible_doors": art.possible_doors,
    }


def _patch(patch: Patch) -> dict[str, Any]:
    return {"rings": _lines(patch.rings), "color": list(patch.color), "field": patch.is_field}


def _gate(gate: Gate) -> dict[str, Any]:
    return {
        "opening": to_xy(gate.opening).tolist() if gate.opening else None,
        "outward": [gate.outward.real, gate.outward.imag],
        "solves": gate.solves,
    }


def _lines(lines: Lines) -> list[list[list[float]]]:
    return [to_xy(line).tolist() for line in lines]
