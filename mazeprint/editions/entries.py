"""Gives the lock's entries under `mazes` the names that they have in the book now.

A name changes with the entry's wording, and when the entry gains or loses a like one.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from mazeprint.config.book import Rerolled
from mazeprint.editions.lock_file import Lock, StoredMaze
from mazeprint.editions.stored import Place, place_in, seed_at
from mazeprint.puzzles.entries import sort_of, wording_in
from mazeprint.puzzles.order import Order


class _Entry(NamedTuple):
    section_key: str
    name: str
    sort: str
    wording: str
    twins: int  # The entries of its section that have this sort and wording.
    position: int  # In its section.


# What two entries of one section must share to be the same, the surest first. Order breaks a tie.
_SIGNS: tuple[Callable[[_Entry], Hashable], ...] = (
    lambda entry: (entry.sort, entry.wording, entry.twins),
    lambda entry: (entry.sort, entry.wording, entry.position),
    lambda entry: (entry.sort, entry.wording),
    lambda entry: entry.sort,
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
    sections = defaultdict[str, dict[str, str]](dict)
    for seed, wording in seeds_and_wordings:
        key, name = place_in(seed)
        if isinstance(name, str):
            sections[key][name] = wording or wording_in(name)
    entries = []
    for key, wordings in sections.items():
        looks = [(sort_of(name), wording) for name, wording in wordings.items()]
        twins = Counter(looks)
        for position, (name, look) in enumerate(zip(wordings, looks, strict=True)):
            entries.append(_Entry(key, name, *look, twins[look], position))
    return entries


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
    # One that has left the book gives up its name, which a twin may have now.
    names = {old: pairs[old].name if old in pairs else f"{old.name} gone" for old in stored}
    return {(old.section_key, old.name): (old.section_key, name) for old, name in names.items()}
