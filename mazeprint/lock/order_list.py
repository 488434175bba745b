"""A book's orders, together with the mazes that the lock beside its config holds for them."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import shapely

from mazeprint.book.ordering import FromLock, orders_for
from mazeprint.config.book import Book, Rerolled
from mazeprint.lock.lock_file import Lock, StoredPuzzle
from mazeprint.lock.messages import LockMessages
from mazeprint.lock.pairing import ids_in
from mazeprint.lock.read_write import name_drawn, read_lock
from mazeprint.lock.sections import PairedSections
from mazeprint.lock.series import EarlierVolume, earlier_volumes, locked_repeats
from mazeprint.lock.stories import (
    KeptStories,
    has_stored_shape,
    kept_look_warnings,
    other_theme_warnings,
)
from mazeprint.lock.upgrade import scale_of_lock, with_earlier_names
from mazeprint.puzzles.puzzle import Order, Picks, Position
from mazeprint.puzzles.spec import ScoredMaze
from mazeprint.score.scale import Scale
from mazeprint.support.errors import MazeprintError, Problem, quoted


@dataclass(frozen=True)
class OrderList:
    book: Book  # If there is a lock, with the lock's seed in place of its own.
    orders: list[Order]
    kept: dict[int, ScoredMaze] = field(default_factory=dict)  # By the order's number.
    kept_decorations: dict[str, ScoredMaze | None] = field(default_factory=dict)  # By their ids.
    warnings: list[Problem] = field(default_factory=list)
    lock_warnings: list[Problem] = field(default_factory=list)  # Those that locking does not mend.
    unused: list[str] = field(default_factory=list)  # Names the lock's mazes that the book lacks.
    lock_has_names: bool = False  # Those of pupils.
    avoided: tuple[EarlierVolume, ...] = ()
    scale: Scale | None = None  # The lock's, as long as it holds any maze that is on it.
    # Once the pages are planned: whether a new maze's markers would leave it too little room.
    is_squeezed: Callable[[Order, ScoredMaze], bool] = field(default=lambda order, scored: False)


def lock_path(config: Path | None) -> Path | None:
    return config.with_name(f"{config.stem}.lock.json") if config else None


def order_list_for(book: Book) -> OrderList:
    """Return a book's orders with their locked mazes. Raise MazeprintError if that is in doubt."""
    path = lock_path(book.document.path)
    if path and path.exists():
        order_list = _locked_order_list(book, path)
    else:
        book = replace(book, ids=ids_in(book, {}, ()))
        order_list = OrderList(book, orders_for(book))
    _check_rerolls(order_list.book)
    avoided, warnings = earlier_volumes(book.config.avoid, path, book.document)
    locked = ((o, order_list.kept[o.number]) for o in order_list.orders if o.is_locked)
    warnings += locked_repeats(locked, avoided, book.document)
    return replace(
        order_list,
        avoided=avoided,
        warnings=order_list.warnings + warnings,
        lock_warnings=order_list.lock_warnings + warnings,
    )


def _locked_order_list(book: Book, path: Path) -> OrderList:
    """Read the book's lock, and return the book's orders with the mazes that it holds for them."""
    lock, lasting = read_lock(path, book)
    _refuse_another_book(book, lock, path.name)
    book, renamed = with_earlier_names(replace(book, seed=lock.seed), lock, path.name)
    sections = PairedSections(book, lock)
    messages, positions = LockMessages(sections, path.name), sections.positions()
    book = replace(book, section_seeds=sections.seeds(), ids=sections.ids, locked_cover=lock.cover)
    rerolled, gone = _tied_rerolls(book, positions, lock)
    book = replace(book, rerolled=rerolled)
    orders = orders_for(book, FromLock(positions, dict(_kept_picks(sections))))
    stored = dict(_kept_mazes([o for o in orders if o.section in sections.unchanged], lock))
    new = [order for order in orders if order.number not in stored]
    if questions := list(messages.questions({order.section for order in new})):
        raise MazeprintError(*questions)
    lasting += [*renamed, *gone, *messages.ramp_warnings()]
    warnings = list(messages.new_maze_warnings(new))
    warnings += other_theme_warnings(book, orders, stored, path.name)
    warnings += kept_look_warnings(book, orders)
    private = {order.number: dict(order.private_texts) for order in orders}
    decorations = lock.decorations.items()
    on_a_scale = [(o, stored[o.number]) for o in orders if o.suits_a_scale and o.number in stored]
    return OrderList(
        book,
        [_as_locked(order, stored.get(order.number)) for order in orders],
        kept={number: maze.restored(private[number]) for number, maze in stored.items()},
        kept_decorations={id_: maze.restored() if maze else None for id_, maze in decorations},
        warnings=warnings + lasting,
        lock_warnings=lasting,
        unused=list(messages.unused_mazes(stored.values())),
        lock_has_names=lock.file_has_names,
        scale=scale_of_lock(lock, on_a_scale) if on_a_scale else None,
    )


def _refuse_another_book(book: Book, lock: Lock, name: str) -> None:
    """Raise MazeprintError if the lock is for another volume, or another seed than was chosen."""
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


def _kept_picks(sections: PairedSections) -> Iterator[tuple[str, Picks]]:
    """Yield the stored seed and the picks of each locked maze whose section is unchanged."""
    by_seed = {own.key: KeptStories(sections.book, n) for n, own in sections.unchanged.items()}
    for maze in sections.lock.mazes:
        if (stories := by_seed.get(maze.parsed_seed.section)) and (picks := stories.picks_of(maze)):
            yield maze.seed, picks


def _kept_mazes(orders: Sequence[Order], lock: Lock) -> Iterator[tuple[int, StoredPuzzle]]:
    """Yield each order's number and locked maze, if that still has the shape and gates it needs."""
    by_seed = {stored.seed: stored for stored in lock.mazes}
    for order in orders:
        if (
            (stored := by_seed.get(order.stored_seed))
            and has_stored_shape(order, stored.story)
            and stored.name_drawn in ("", name_drawn(order))
            and order.spec.is_met_by(stored.gate_counts, stored.known_metrics)
        ):
            yield order.number, stored


def _as_locked(order: Order, stored: StoredPuzzle | None) -> Order:
    """Give an order its locked maze's level and outline, though the template may give others."""
    if stored is None:
        return order
    spec = order.spec
    if spec.shape.picture or spec.shape.is_art:
        rings = [shapely.make_valid(shapely.Polygon(ring)) for ring in stored.silhouette]
        spec = replace(spec, shape=replace(spec.shape, locked_outline=shapely.union_all(rings)))
    task, asked = replace(order.task, level=stored.level), stored.asked or stored.level
    return replace(order, spec=spec, task=task, asked_level=asked, is_locked=True)


def _tied_rerolls(
    book: Book, positions: Mapping[int, Sequence[Position]], lock: Lock
) -> tuple[tuple[Rerolled, ...], list[Problem]]:
    """Tie each number under `reroll` to the maze it meant when locked, and warn of any gone."""
    in_order = ((book.section_seeds[n], own.name) for n in positions for own in positions[n])
    mazes = dict(enumerate(in_order, 1))
    new = [(seed, name) for seed, name in mazes.values() if name not in lock.puzzles_by_name[seed]]
    listed, tied, warnings = Counter(book.config.reroll), [], []
    for number, seed, name in lock.rerolled:
        listed[number] -= 1
        if listed[number] < 0:
            continue
        if (seed, name) in mazes.values():
            tied.append(Rerolled(number, seed, name))
        elif mazes.get(number) not in new:  # To count it afresh would replace a locked maze.
            tied.append(Rerolled(number, seed, name))
            message = f"reroll: the maze that was number {number} is gone. Remove that number."
            warnings.append(book.document.problem(("reroll",), message))
    return tuple(tied), warnings


def _check_rerolls(book: Book) -> None:
    """Raise MazeprintError if the book's `reroll` has a number beyond its last maze."""
    last = book.mazes_per_pupil
    if (number := max(book.new_rerolls, default=0)) > last:
        message = f"reroll: there is no maze {number}. Give a printed number up to {last}."
        raise MazeprintError(book.document.problem(("reroll",), message))
