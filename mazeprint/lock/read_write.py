"""Writes the content of a lock, which is also that of mazes.json, and reads a lock's file."""

import hashlib
import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from mazeprint.book.decorations import Decoration, Decorations
from mazeprint.book.seeds import theme_name, wording_digest
from mazeprint.config.book import Book, CoverMazes, Rerolled
from mazeprint.config.document import Document
from mazeprint.lock.lock_file import FORMAT, Lock
from mazeprint.lock.settings import left_to_template, printed_digests, section_settings
from mazeprint.lock.stored_maze import stored_maze
from mazeprint.lock.stories import stored_picks
from mazeprint.lock.upgrade import upgraded
from mazeprint.puzzles.plain_data import plain_data
from mazeprint.puzzles.puzzle import Order, Puzzle, scale_of
from mazeprint.puzzles.spec import ScoredMaze
from mazeprint.score.metrics import FORMULA
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.files import lasting_digest, read_text

_MAX_LOCK_BYTES = 150_000_000
_DAMAGED = "is damaged. Restore it from a backup, or delete it to make new mazes."


def mazes_json(
    book: Book, puzzles: Sequence[Puzzle], decorations: Decorations, cover: CoverMazes
) -> dict[str, Any]:
    """Return the content of a lock or mazes.json. The book must be an OrderList's, with its ids."""
    settings, has_pupils = section_settings(book), bool(book.pupils)
    scale = scale_of(puzzles)
    content = {
        "format": FORMAT,
        "scale": FORMULA,
        "seed": book.seed,
        **({"volume": book.volume} if book.volume > 1 else {}),
        **({"levels": list(scale)} if scale else {}),
        **({"rerolled": _rerolled(book, [p.order for p in puzzles])} if book.config.reroll else {}),
        "sections": [
            {
                "id": book.ids["sections", index],
                "title": book.titles.of_sections[index],
                "key": book.section_seeds[index],
                "settings": settings[index],
                "left_out": left_to_template(book, index),
                "printed": printed_digests(book.config.sections[index]),
            }
            for index in book.maze_section_indices
        ],
        "mazes": [_stored_puzzle(puzzle.order, puzzle.scored, book) for puzzle in puzzles],
        "cover": {"maze": cover.maze, "seeds": list(cover.seeds)},
        "decorations": {
            decoration_id(own): maze and _stored_decoration(own.spec.seed, maze, has_pupils)
            for own, maze in decorations.items()
        },
    }
    return content | {"checksum": checksum(content)}


def drawn_name_warnings(orders: Iterable[Order], file: str, document: Document) -> list[Problem]:
    """Warn of each section whose mazes give a pupil's name away in this file."""
    message = (
        "these mazes are drawn from the pupils' names, so the names can be read from their shapes "
        f"in {file}. Share it only with those who may see the class list."
    )
    sections = sorted({order.section for order in orders if order.spec.drawn_shape.is_personal})
    return [document.problem(("sections", index), message) for index in sections]


def name_drawn(order: Order) -> str:
    """Return a digest of the words that a maze draws, if they hold its pupil's name."""
    seed, shape = order.spec.seed, order.spec.drawn_shape
    return lasting_digest(f"{seed} {shape.value}") if shape.is_personal else ""


def _stored_puzzle(order: Order, scored: ScoredMaze, book: Book) -> dict[str, Any]:
    """Return one puzzle as a lock stores it: its maze, seed, position and picks."""
    sections, position = book.config.sections, order.position
    stored = {
        "number": order.number,
        "level": order.level_for(scored.metrics),
        "place": {"turns": list(position.before), "mazes": position.section_count},
        "seed": order.stored_seed,
        **stored_maze(scored, order.private_texts),
        **stored_picks(order.picks, theme_name(book, order.section), book.config.template),
    }
    if order.asked_level != stored["level"]:
        stored["asked"] = order.asked_level
    if entries := sections[order.section].mazes:
        n = order.index_in_section
        id_ = book.ids["sections", order.section, "mazes", n]
        stored["place"] |= {"id": id_, "reroll": entries[n].reroll}
        stored["wording"] = wording_digest(entries[n])
    if digest := name_drawn(order):
        stored["name_drawn"] = digest
    if order.pupil and order.pupil.earlier_name:
        stored["earlier_name"] = order.pupil.earlier_name
    return stored


def _stored_decoration(seed: str, scored: ScoredMaze, has_pupils: bool) -> dict[str, Any]:
    """Return a decoration as a lock stores it. An ornament's seed would give a pupil away."""
    return {"seed": lasting_digest(seed) if has_pupils else seed, **stored_maze(scored)}


def _rerolled(book: Book, orders: Sequence[Order]) -> list[Rerolled]:
    """Return each number under the book's `reroll`, with the maze that it means."""
    mazes = {o.shown: (book.section_seeds[o.section], o.position.name) for o in orders}
    new = (Rerolled(number, *mazes[number]) for number in book.new_rerolls.elements())
    return [*book.rerolled, *new]


def decoration_id(decoration: Decoration) -> str:
    """Return the id under which a lock stores a decoration. It stands for all that decides it."""
    return f"{decoration.use} {checksum(plain_data(decoration))[:16]}"


def checksum(content: dict[str, Any]) -> str:
    """Return a hash of the values, which outlasts new spacing, or 1.0 saved as 1."""
    text = json.dumps(content, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(re.sub(r"\.0(?=[],}])", "", text).encode()).hexdigest()


def read_lock(
    path: Path, book: Book | None, if_damaged: str = _DAMAGED
) -> tuple[Lock, list[Problem]]:
    """Return the lock in today's form, and the warnings from upgrading it for this book."""
    damaged = MazeprintError(Problem(if_damaged, str(path)))
    text = read_text(path, _MAX_LOCK_BYTES)
    try:
        content = json.loads(text)
    except (ValueError, RecursionError):
        raise damaged from None
    if not isinstance(content, dict) or not isinstance(content.get("format"), int | float):
        raise damaged
    if content["format"] > FORMAT:
        message = f"has format {content['format']}, from a newer mazeprint. Upgrade to read it."
        raise MazeprintError(Problem(message, str(path)))
    try:
        if content.pop("checksum", None) == checksum(content):
            content, warnings = upgraded(content, book, path.name)
            return Lock.model_validate(content), warnings
    except (ValidationError, RecursionError):
        pass
    raise damaged
