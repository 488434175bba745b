"""Matches a book with the lock beside its config, to see which stored mazes it can use."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

import shapely

from mazeprint.config.book import Book
from mazeprint.editions.entries import with_entries_renamed
from mazeprint.editions.lock_file import Lock, StoredMaze, StoredSection, read_lock
from mazeprint.editions.matching import Matching, match_sections
from mazeprint.editions.reread import as_read_when_locked
from mazeprint.editions.rerolls import check_rerolls, tied_rerolls
from mazeprint.editions.series import EarlierBook, earlier_books, locked_repeats
from mazeprint.editions.stories import is_set_alike, locked_settings, other_shapes
from mazeprint.puzzles.order import Order
from mazeprint.puzzles.ordering import orders_for
from mazeprint.puzzles.puzzle import ScoredMaze
from mazeprint.support.errors import Problem, plural, quoted

_MOST_LISTED = 8


@dataclass(frozen=True)
class Edition:
    """A book's orders, and what its lock already holds for them."""

    book: Book  # If there is a lock, with the lock's seed in place of its own.
    orders: list[Order]
    kept: dict[int, ScoredMaze] = field(default_factory=dict)  # By the order's number.
    kept_decorations: dict[str, ScoredMaze | None] = field(default_factory=dict)  # By their ids.
    warnings: list[Problem] = field(default_factory=list)
    doubts: list[Problem] = field(default_factory=list)  # Warnings that outlast a new lock.
    unused: list[str] = field(default_factory=list)  # Names the lock's mazes that the book lacks.
    avoided: tuple[EarlierBook, ...] = ()


def lock_path(book: Book) -> Path | None:
    return book.document.path.with_name(f"{book.stem}.lock.json") if book.document.path else None


def edition_of(book: Book) -> Edition:
    orders = orders_for(book)
    path = lock_path(book)
    edition = Edition(book, orders)
    if path and path.exists():
        edition = _locked_edition(book, orders, read_lock(path), path.name)
    check_rerolls(edition.book)
    avoided, warnings = earlier_books(book, path)
    warnings += locked_repeats(book, edition.orders, edition.kept, avoided)
    return replace(
        edition,
        avoided=avoided,
        warnings=edition.warnings + warnings,
        doubts=edition.doubts + warnings,
    )


def _locked_edition(book: Book, orders: list[Order], lock: Lock, name: str) -> Edition:
    book, lock, reread = as_read_when_locked(book, lock, name)
    orders = orders_for(book) if reread else orders
    warnings = []
    if book.seed_is_chosen and book.seed != lock.seed:
        message = f"{name} keeps the seed {quoted(lock.seed)}. Delete it for new mazes."
        warnings.append(book.document.problem(("seed",), message))
    if book.volume != lock.volume:
        message = (
            f"{name} keeps the mazes of volume {lock.volume}. "
            "For a new volume, copy this config to another name."
        )
        warnings.append(book.document.problem(("volume",), message))
    matching = match_sections(book, orders, lock)
    matched = {index: lock.sections[place] for index, place in matching.stored.items()}
    warnings += _overruled_seeds(book, matched, name)
    doubts = [*_doubts(book, matching, lock, name), *reread]
    book = replace(
        book, seed=lock.seed, volume=lock.volume, section_keys=_section_keys(book, matched)
    )
    has_entries = any(section.mazes for section in book.config.sections)
    if has_entries or lock.rerolled:
        orders = orders_for(book)  # With the lock's keys.
    if has_entries:
        lock = with_entries_renamed(lock, book, orders)
    if lock.rerolled:
        rerolled, idle = tied_rerolls(book, orders, lock)
        book, doubts = replace(book, rerolled=rerolled), doubts + idle
    orders = orders_for(book, locked_settings(book, lock, matched))
    stored = dict(_kept_mazes([order for order in orders if order.section in matched], lock))
    orders = [_as_locked(order, stored.get(order.number)) for order in orders]
    kept = {number: maze.restored() for number, maze in stored.items()}
    for index in book.maze_sections:
        if fresh := sum(order.section == index and order.number not in kept for order in orders):
            cause = "not in" if index in matched else "with maze settings that are not in"
            message = (
                f"this section has {plural(fresh, 'maze')} {cause} {name}, made afresh. "
                'To store the change, lock the book again ("mazeprint lock").'
            )
            warnings.append(book.document.problem(("sections", index), message))
    warnings += other_shapes(book, orders, name)
    decorations = {id_: maze.restored() if maze else None for id_, maze in lock.decorations.items()}
    return Edition(
        book, orders, kept, decorations, warnings + doubts, doubts, _unused(lock, stored.values())
    )


def _overruled_seeds(book: Book, matched: dict[int, StoredSection], name: str) -> Iterator[Problem]:
    for index, stored in matched.items():
        seed, kept = book.config.sections[index].seed, stored.key.partition(" ")[2]
        if seed is not None and seed.rstrip("+") != kept.rstrip("+"):
            message = f"{name} keeps this section's seed {quoted(kept)}. Delete it for new mazes."
            yield book.problem(index, "seed", message)


def _kept_mazes(orders: list[Order], lock: Lock) -> Iterator[tuple[int, StoredMaze]]:
    by_seed = {stored.seed: stored for stored in lock.mazes}
    for order in orders:
        stored = by_seed.get(order.spec.seed)
        is_alike = stored and is_set_alike(order, stored.story)
        if stored and is_alike and order.spec.is_met_by(stored.gate_counts, stored.metrics):
            yield order.number, stored


def _as_locked(order: Order, stored: StoredMaze | None) -> Order:
    """A maze keeps its level, though the template may now give another."""
    if stored is None:
        return order
    task = replace(order.task, level=stored.level or order.task.level)
    spec = order.spec
    if spec.shape.picture or spec.shape.is_art:
        rings = [shapely.make_valid(shapely.Polygon(ring)) for ring in stored.silhouette]
        spec = replace(spec, shape=replace(spec.shape, locked_outline=shapely.union_all(rings)))
    return replace(order, spec=spec, task=task, is_locked=True)


def _doubts(book: Book, matching: Matching, lock: Lock, name: str) -> Iterator[Problem]:
    for index, rival in matching.rivals.items():
        taken, other = (_called(lock, place) for place in (matching.stored[index], rival))
        message = (
            f"this section could be {taken} or {other} of {name}, which have the same settings. "
            f"By their order, it gets the mazes of {taken}. If that is wrong, go back to the old "
            "sections, give each a caption of its own, lock them, and make the change again."
        )
        yield book.document.problem(("sections", index), message)


def _called(lock: Lock, place: int) -> str:
    title = lock.sections[place].title
    return f"section {place + 1} ({quoted(title)})" if title else f"section {place + 1}"


def _unused(lock: Lock, kept: Iterable[StoredMaze]) -> list[str]:
    seeds, phrases = {maze.seed for maze in kept}, []
    dropped = [maze for maze in lock.mazes if maze.seed not in seeds]
    for place, section in enumerate(lock.sections):
        if numbers := [str(maze.number) for maze in dropped if maze.section_key == section.key]:
            listed = numbers if len(numbers) <= _MOST_LISTED else [*numbers[:2], "...", numbers[-1]]
            count = plural(len(numbers), "maze")
            phrases.append(f"{count} of {_called(lock, place)}: no. {', '.join(listed)}")
    return phrases


def _section_keys(book: Book, matched: dict[int, StoredSection]) -> tuple[str, ...]:
    """A matched section keeps its stored key. A new one must not take that key and its mazes."""
    keys = {index: section.key for index, section in matched.items()}
    for index, key in enumerate(book.section_keys):
        while index not in keys and key and key in keys.values():
            key += "+"
        keys.setdefault(index, key)
    return tuple(keys[index] for index in sorted(keys))
