"""Gives the lock's entries under `mazes` the names that they have in the book now.

A name changes with the entry's wording, and when the entry gains or loses a like one.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from mazeprint.config.book import Book, Rerolled
from mazeprint.editions.lock_file import Lock, StoredMaze
from mazeprint.editions.stored import Place, place_in, rerolls_in, seed_named
from mazeprint.puzzles.entries import sort_of, wording_in
from mazeprint.puzzles.order import Order


class _Look(NamedTuple):
    """All that tells an entry from the others, but for its place."""

    sort: str
    wording: str
    rerolls: int  # Without those of the book's own `reroll`, which follow the entry.


class _Entry(NamedTuple):
    section_key: str
    name: str
    look: _Look
    twins: int  # The entries of its section that have this look.
    position: tuple[int, int]  # In its section, and that section's length.
    rank: int  # Its position among those of its sort.


# What two entries of one sort must share to be the same, the surest first. Order breaks a tie.
_SIGNS: tuple[Callable[[_Entry], Hashable], ...] = (
    lambda entry: (entry.look, entry.twins),
    lambda entry: (entry.look, entry.position),
    lambda entry: (entry.look, entry.rank),
    lambda entry: entry.look,
    lambda entry: entry.look.wording,
    lambda entry: entry.look.rerolls,
    lambda entry: None,
)


def with_entries_renamed(lock: Lock, book: Book, orders: Sequence[Order]) -> Lock:
    """`orders` have the lock's keys."""
    tied = Counter((key, name) for _, key, name in lock.rerolled)
    stored = _entries((maze.seed, maze.wording, tied[place_in(maze.seed)]) for maze in lock.mazes)
    listed = book.new_rerolls
    wanted = _entries((order.spec.seed, order.wording, listed[order.shown]) for order in orders)
    names = _new_names(stored, wanted)

    def renamed(maze: StoredMaze) -> StoredMaze:
        name = names.get(place_in(maze.seed))
        return maze.model_copy(update={"seed": seed_named(name, maze.seed)}) if name else maze

    rerolled = [
        Rerolled(number, key, names.get((key, name), name)) for number, key, name in lock.rerolled
    ]
    return lock.model_copy(update={"mazes": list(map(renamed, lock.mazes)), "rerolled": rerolled})


def _entries(mazes: Iterable[tuple[str, str, int]]) -> list[_Entry]:
    """Each once, though every pupil has it. `mazes` has each one's seed, its wording, and how
    often the book's `reroll` names it."""
    looks: dict[tuple[str, str], _Look] = {}
    for seed, wording, listed in mazes:
        key, name = place_in(seed)
        if isinstance(name, str):  # A maze that is no entry has a number.
            rerolls = rerolls_in(seed) - listed
            looks[key, name] = _Look(sort_of(name), wording or wording_in(name), rerolls)
    twins = Counter((key, look) for (key, _), look in looks.items())
    lengths = Counter(key for key, _ in looks)
    entries, positions, ranks = [], Counter[str](), Counter[tuple[str, str]]()
    for (key, name), look in looks.items():
        position, rank = (positions[key], lengths[key]), ranks[key, look.sort]
        entries.append(_Entry(key, name, look, twins[key, look], position, rank))
        positions[key] += 1
        ranks[key, look.sort] += 1
    return entries


def _new_names(stored: list[_Entry], wanted: list[_Entry]) -> dict[Place, str]:
    pairs: dict[_Entry, _Entry] = {}
    for sign in _SIGNS:
        taken, free = set(pairs.values()), defaultdict[Hashable, deque[_Entry]](deque)
        for new in wanted:
            if new not in taken:
                free[new.section_key, new.look.sort, sign(new)].append(new)
        for old in stored:
            if old not in pairs and (same := free[old.section_key, old.look.sort, sign(old)]):
                pairs[old] = same.popleft()
    # One that has left the book gives up its name, which a twin may have now.
    return {
        (old.section_key, old.name): pairs[old].name if old in pairs else f"{old.name} gone"
        for old in stored
    }
