"""A lock beside the config: which of its stored mazes this build can use."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from mazeprint.config.book import Book
from mazeprint.editions.settings import settings_of
from mazeprint.editions.stored import FORMAT, checksum, restore
from mazeprint.puzzles.limits import check_limits
from mazeprint.puzzles.order import Order, Puzzle
from mazeprint.puzzles.ordering import orders_for
from mazeprint.support.errors import MazeprintError, Problem, plural, quoted
from mazeprint.support.files import read_text

MAX_LOCK_BYTES = 150_000_000


@dataclass(frozen=True)
class Edition:
    """The book under its lock's seeds, with the puzzles that need not be made again."""

    book: Book
    orders: list[Order]
    kept: dict[int, Puzzle] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)


def lock_path(book: Book) -> Path | None:
    return book.document.path.with_name(f"{book.stem}.lock.json") if book.document.path else None


def edition_of(book: Book) -> Edition:
    orders = orders_for(book)
    check_limits(book, orders)
    path = lock_path(book)
    if path is None or not path.exists():
        return Edition(book, orders)
    try:
        return _under_lock(book, _read(path), path)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        message = "is damaged. Restore it from a backup, or delete it to make new mazes."
        raise MazeprintError(Problem(message, str(path))) from None


def _read(path: Path) -> dict[str, Any]:
    lock: dict[str, Any] = json.loads(read_text(path, MAX_LOCK_BYTES))
    if lock["format"] > FORMAT:
        message = f"has format {lock['format']}, from a newer mazeprint. Upgrade to read it."
        raise MazeprintError(Problem(message, str(path)))
    if lock.pop("checksum") != checksum(lock):
        raise ValueError
    return lock


def _under_lock(book: Book, lock: dict[str, Any], path: Path) -> Edition:
    warnings = []
    if book.seed_is_chosen and book.seed != lock["seed"]:
        message = f"{path.name} keeps the seed {quoted(lock['seed'])}. Delete it for new mazes."
        warnings.append(book.document.problem(("seed",), message))
    matched = _match(book, lock["sections"])
    keys = {index: section["key"] for index, section in matched.items()}
    book = replace(book, seed=lock["seed"], section_keys=_with_new_keys(book, keys))
    orders, stored = orders_for(book), {maze["seed"]: maze for maze in lock["mazes"]}
    kept = {}
    for order in orders:
        if order.section in matched and order.seed in stored:
            puzzle = restore(stored[order.seed], order)
            if _still_serves(puzzle):
                kept[order.number] = puzzle
    for index in range(len(book.config.sections)):
        if fresh := sum(order.section == index and order.number not in kept for order in orders):
            cause = "not in" if index in matched else "with maze settings that are not in"
            message = (
                f"this section has {plural(fresh, 'maze')} {cause} {path.name}, made afresh. "
                'Run "mazeprint lock" to store the change.'
            )
            warnings.append(book.document.problem(("sections", index), message))
    return Edition(book, orders, kept, warnings)


def _match(book: Book, stored: list[dict[str, Any]]) -> dict[int, dict[str, Any]]:
    """Sections with the same settings: first those with the same title, then renamed ones."""
    sections, left, matched = book.config.sections, list(stored), dict[int, dict[str, Any]]()
    settings = list(map(settings_of, sections))
    titles = {section.title for section in sections} - {""}
    tests: list[Callable[[int, dict[str, Any]], bool]] = [
        lambda index, old: old["title"] == sections[index].title,
        lambda index, old: old["title"] not in titles,
    ]
    for test in tests:
        for index in range(len(sections)):
            same = (old for old in left if old["settings"] == settings[index] and test(index, old))
            if index not in matched and (old := next(same, None)):
                matched[index] = old
                left.remove(old)
    return matched


def _with_new_keys(book: Book, keys: dict[int, str]) -> tuple[str, ...]:
    """A new section must not draw on the seeds that a renamed one has kept."""
    for index, key in enumerate(book.section_keys):
        while index not in keys and key in keys.values():
            key += "+"
        keys.setdefault(index, key)
    return tuple(keys[index] for index in sorted(keys))


def _still_serves(puzzle: Puzzle) -> bool:
    """A quiz may have gained an answer, or a trail some letters."""
    order, maze = puzzle.order, puzzle.maze
    if order.exit_labels and len(maze.exits) != len(order.kind.exits):
        return False
    return order.file is not None or len(maze.solution) >= order.kind.trail_cells
