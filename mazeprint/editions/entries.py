"""Gives the lock's entries under `mazes` the names that they have in the book now.

A name changes with the entry's wording, and when the entry gains or loses a like one.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from mazeprint.config.book import Rerolled
from mazeprint.editions.lock_file import Lock, StoredMaze
from mazeprint.editions.stored import Place, place_in, seed_at
from mazeprint.puzzles.entries import sort_of
from mazeprint.puzzles.order import Order


class _Entry(NamedTuple):
    section_key: str
    name: str
    wording: str


# What two entries of one section must share to be the same, the surest first. Order breaks a tie.
_SIGNS: tuple[Callable[[_Entry], Hashable], ...] = (
    lambda entry: entry.name,
    lambda entry: (sort_of(entry.name), entry.wording),
    lambda entry: sort_of(entry.name),
)


def with_entries_renamed(lock: Lock, orders: Sequence[Order]) -> Lock:
    """`orders` have the lock's keys."""
    stored = _entries((maze.seed, maze.wording) for maze in lock.mazes)
    wanted = _entries((order.spec.seed, order.wording) for order in orders)
    places = _new_places(stored, wanted)

    def renamed(maze: StoredMaze) -> StoredMaze:
        place = places.get(place_in(maze.seed))
        return maze.model_copy(update={"seed": seed_at(place, maze.seed)}) if place else maze

    rerolled = [
        Rerolled(number, *places.get((key, name), (key, name)))
        for number, key, name in lock.rerolled
    ]
    return lock.model_copy(update={"mazes": list(map(renamed, lock.mazes)), "rerolled": rerolled})


def _entries(seeds_and_wordings: Iterable[tuple[str, str]]) -> list[_Entry]:
    """Each once, though every pupil has it. A maze that is no entry has a number for its name."""
    places = ((*place_in(seed), wording) for seed, wording in seeds_and_wordings)
    entries = (_Entry(key, name, wording) for key, name, wording in places if isinstance(name, str))
    return list(dict.fromkeys(entries))


def _new_places(stored: list[_Entry], wanted: list[_Entry]) -> dict[Place, Place]:
    pairs: dict[_Entry, _Entry] = {}
    for sign in _SIGNS:
        taken, free = set(pairs.values()), defaultdict[Hashable, deque[_Entry]](deque)
        for entry in wanted:
            if entry not in taken:
                free[entry.section_key, sign(entry)].append(entry)
        for entry in stored:
            if entry not in pairs and (same := free[entry.section_key, sign(entry)]):
                pairs[entry] = same.popleft()
    return {(old.section_key, old.name): (new.section_key, new.name) for old, new in pairs.items()}
