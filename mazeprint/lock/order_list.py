"""A book together with the mazes that the lock beside its config holds for it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import shapely

from mazeprint.book.ordering import FromLock, orders_for
from mazeprint.config.book import Book, Rerolled
from mazeprint.config.difficulty import SizeRamp
from mazeprint.lock.lock_file import Lock, StoredPuzzle
from mazeprint.lock.pairing import ids_in
from mazeprint.lock.read_write import name_drawn, read_lock
from mazeprint.lock.sections import PairedSections
from mazeprint.lock.series import EarlierBook, earlier_books, locked_repeats
from mazeprint.lock.stories import KeptStories, is_set_alike, other_shapes
from mazeprint.lock.upgrade import with_earlier_names
from mazeprint.puzzles.places import Place
from mazeprint.puzzles.puzzle import Dealt, Order
from mazeprint.puzzles.spec import ScoredMaze
from mazeprint.support.errors import MazeprintError, Problem, plural, quoted

_MOST_LISTED = 8


@dataclass(frozen=True)
class OrderList:
    """A book's orders, and what its lock already holds for them."""

    book: Book  # If there is a lock, with the lock's seed in place of its own.
    orders: list[Order]
    kept: dict[int, ScoredMaze] = field(default_factory=dict)  # By the order's number.
    kept_decorations: dict[str, ScoredMaze | None] = field(default_factory=dict)  # By their ids.
    warnings: list[Problem] = field(default_factory=list)
    lock_warnings: list[Problem] = field(default_factory=list)  # Those that locking does not mend.
    unused: list[str] = field(default_factory=list)  # Names the lock's mazes that the book lacks.
    lock_has_names: bool = False  # Those of pupils.
    avoided: tuple[EarlierBook, ...] = ()


def lock_path(book: Book) -> Path | None:
    return book.document.path.with_name(f"{book.stem}.lock.json") if book.document.path else None


def order_list_for(book: Book) -> OrderList:
    """Raises MazeprintError if it cannot be told which of the lock's mazes the book wants."""
    path = lock_path(book)
    if path and path.exists():
        order_list = _locked_edition(book, path)
    else:
        book = replace(book, ids=ids_in(book, {}, ()))
        order_list = OrderList(book, orders_for(book))
    check_rerolls(order_list.book)
    avoided, warnings = earlier_books(book, path)
    warnings += locked_repeats(book, order_list.orders, order_list.kept, avoided)
    return replace(
        order_list,
        avoided=avoided,
        warnings=order_list.warnings + warnings,
        lock_warnings=order_list.lock_warnings + warnings,
    )


def _locked_edition(book: Book, path: Path) -> OrderList:
    lock, lasting = read_lock(path, book)
    _refuse_another_book(book, lock, path.name)
    book, renamed = with_earlier_names(replace(book, seed=lock.seed), lock, path.name)
    sections = PairedSections(book, lock, path.name)
    book = replace(book, section_seeds=sections.keys, ids=sections.ids, locked_cover=lock.cover)
    rerolled, idle = tied_rerolls(book, sections.places, lock)
    book = replace(book, rerolled=rerolled)
    orders = orders_for(book, FromLock(sections.places, dict(_kept_stories(sections))))
    stored = dict(_kept_mazes([o for o in orders if o.section in sections.unchanged], lock))
    new = [order for order in orders if order.number not in stored]
    if questions := list(sections.questions({order.section for order in new})):
        raise MazeprintError(*questions)
    lasting += [*renamed, *idle, *_ramps_as_locked(sections)]
    warnings = [*_new_mazes(sections, new), *other_shapes(book, orders, stored, path.name)]
    kept = (order for order in orders if order.number in stored)
    decorations = lock.decorations.items()
    return OrderList(
        book,
        [_as_locked(order, stored.get(order.number)) for order in orders],
        kept={
            order.number: stored[order.number].restored(dict(order.private_texts)) for order in kept
        },
        kept_decorations={id_: maze.restored() if maze else None for id_, maze in decorations},
        warnings=warnings + lasting,
        lock_warnings=lasting,
        unused=list(_unused(sections, stored.values())),
        lock_has_names=lock.file_has_names,
    )


def _refuse_another_book(book: Book, lock: Lock, name: str) -> None:
    if book.volume != lock.volume:
        key, theirs = "volume", f"volume {lock.volume}, and this is volume {book.volume}"
    elif book.seed_is_chosen and book.seed != lock.seed:
        key, theirs = "seed", f"the seed {quoted(lock.seed)}, and this is {quoted(book.seed)}"
    else:
        return
    message = (
        f"{key}: {name} has the mazes of {theirs}. To keep them, change it back. For another "
        f"book, copy the config to a new name, without the lock; or delete {name}."
    )
    raise MazeprintError(book.document.problem((key,), message))


def _kept_stories(sections: PairedSections) -> Iterator[tuple[str, Dealt]]:
    """Yield what each maze of an unchanged section was dealt, with its stored seed."""
    by_key = {own.key: KeptStories(sections.book, n) for n, own in sections.unchanged.items()}
    for maze in sections.lock.mazes:
        if (stories := by_key.get(maze.address.section)) and (dealt := stories.of(maze)):
            yield maze.seed, dealt


def _kept_mazes(orders: Sequence[Order], lock: Lock) -> Iterator[tuple[int, StoredPuzzle]]:
    by_seed = {stored.seed: stored for stored in lock.mazes}
    for order in orders:
        stored = by_seed.get(order.stored_seed)
        if stored and _serves(stored, order):
            yield order.number, stored


def _serves(stored: StoredPuzzle, order: Order) -> bool:
    """Whether it has the order's shape, and gives what the order's kinds of puzzle need."""
    has_shape = is_set_alike(order, stored.story) and stored.name_drawn in ("", name_drawn(order))
    return has_shape and order.spec.is_met_by(stored.gate_counts, stored.known_metrics)


def _as_locked(order: Order, stored: StoredPuzzle | None) -> Order:
    """Give the order its maze's level and outline, though the template may now give others."""
    if stored is None:
        return order
    spec = order.spec
    if spec.shape.picture or spec.shape.is_art:
        rings = [shapely.make_valid(shapely.Polygon(ring)) for ring in stored.silhouette]
        spec = replace(spec, shape=replace(spec.shape, locked_outline=shapely.union_all(rings)))
    return replace(order, spec=spec, task=replace(order.task, level=stored.level), is_locked=True)


def _new_mazes(sections: PairedSections, new: Sequence[Order]) -> Iterator[Problem]:
    for index, count in sorted(Counter(order.section for order in new).items()):
        has_changed = index in sections.paired and index not in sections.unchanged
        cause = "with maze settings that are not in" if has_changed else "not in"
        message = (
            f"this section has {plural(count, 'maze')} {cause} {sections.lock_name}, made afresh. "
            'To store the change, lock the book again ("mazeprint lock").'
        )
        if index not in sections.paired and (offers := sections.offers(index)):
            message = f"{message} Or keep locked ones in their place. {offers}"
        yield sections.book.document.problem(("sections", index), message)


def _ramps_as_locked(sections: PairedSections) -> Iterator[Problem]:
    """Warn of each ramp whose count has changed, since it no longer rises evenly to its end."""
    for index, stored in sections.unchanged.items():
        section, mazes = sections.sections[index], len(sections.lock.places[stored.key])
        ramp = section.difficulty
        rises = ramp.end not in (None, ramp.start) or isinstance(section.size, SizeRamp)
        if rises and mazes not in (1, section.count):
            what = "stops short" if section.count < mazes else "goes on at its last level"
            message = (
                f"{sections.lock_name} keeps this ramp's {mazes} mazes as they were, so it {what}. "
                'For a whole new ramp, give the section a new "seed" and "id".'
            )
            yield sections.book.problem(index, "count", message)


def _unused(sections: PairedSections, kept: Iterable[StoredPuzzle]) -> Iterator[str]:
    seeds = {maze.seed for maze in kept}
    dropped = [maze for maze in sections.lock.mazes if maze.seed not in seeds]
    for section in sections.lock.sections:
        if numbers := [str(maze.number) for maze in dropped if maze.address.section == section.key]:
            listed = numbers if len(numbers) <= _MOST_LISTED else [*numbers[:2], "...", numbers[-1]]
            count = plural(len(numbers), "maze")
            yield f"{count} of {sections.called(section)}: no. {', '.join(listed)}"


def tied_rerolls(
    book: Book, of_sections: Mapping[int, Sequence[Place]], lock: Lock
) -> tuple[tuple[Rerolled, ...], list[Problem]]:
    """Return the lock's rerolls that are still listed, and the warnings."""
    in_order = ((book.section_seeds[n], own.name) for n in of_sections for own in of_sections[n])
    places = dict(enumerate(in_order, 1))
    new = [(key, name) for key, name in places.values() if name not in lock.places[key]]
    listed, tied, warnings = Counter(book.config.reroll), [], []
    for number, key, name in lock.rerolled:
        listed[number] -= 1
        if listed[number] < 0:
            continue
        if (key, name) in places.values():
            tied.append(Rerolled(number, key, name))
        elif places.get(number) not in new:  # To count it afresh would replace a locked maze.
            tied.append(Rerolled(number, key, name))
            message = f"reroll: the maze that was number {number} is gone. Remove that number."
            warnings.append(book.document.problem(("reroll",), message))
    return tuple(tied), warnings


def check_rerolls(book: Book) -> None:
    last = book.mazes_per_pupil
    if (number := max(book.new_rerolls, default=0)) > last:
        message = f"reroll: there is no maze {number}. Give a printed number up to {last}."
        raise MazeprintError(book.document.problem(("reroll",), message))
