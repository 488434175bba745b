"""Tells which of a book's sections or entries is which of its lock's, and gives each an id.

It never guesses. What it cannot tell stays unpaired, and the user is asked for an id.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, count
from typing import NamedTuple, TypeVar

from mazeprint.config.book import Book
from mazeprint.support.errors import KeyPath
from mazeprint.support.files import lasting_digest

Key = TypeVar("Key")
_Pairs = dict[int, int]  # An index in the lock, by the index in the book.
_HasItsSettings = Callable[[int, int], bool]  # Takes an index in the book, and one in the lock.
_MOST_LETTERS = 20  # Of a title, in an id.
_DIGITS = 4  # Of a digest, in an id.


class Item(NamedTuple):
    """A section or an entry, as far as pairing needs to know it."""

    id: str  # In the book, empty unless one is written.
    title: str
    details: Hashable  # The rest of what it says, apart from its settings.
    # In the book: equal for any that have the same settings, so that one answers for all.
    settings: str = ""


def pair(own: Sequence[Item], locked: Sequence[Item], has_its_settings: _HasItsSettings) -> _Pairs:
    """Pair the book's items with the lock's: by id, by title and settings, and by neighbours."""
    pairing = _Pairing(own, locked, has_its_settings)
    pairing.pair_by_id()
    pairing.pair_by_title_and_settings()
    pairing.pair_by_neighbours()
    return pairing.pairs


class _Pairing:
    """The pairs so far. Throughout, `n` is an index in the book, and `m` one in the lock."""

    def __init__(
        self, own: Sequence[Item], locked: Sequence[Item], has_its_settings: _HasItsSettings
    ) -> None:
        self.own, self.locked, self.has_its_settings = own, locked, has_its_settings
        self.pairs: _Pairs = {}
        self.taken = set[int]()
        self.in_doubt = set[int]()  # In the book.
        in_book, in_lock = (Counter(item.title for item in items) for items in (own, locked))
        # Such a title says which section is which, whatever else has changed.
        self.sole_titles = {t for t in in_book if t and in_book[t] == in_lock[t] == 1}

    def pair_by_id(self) -> None:
        in_the_lock = {item.id: m for m, item in enumerate(self.locked)}
        self._take(
            (n, in_the_lock[item.id]) for n, item in enumerate(self.own) if item.id in in_the_lock
        )

    def pair_by_title_and_settings(self) -> None:
        """Pair the items that have the title and the settings of a locked one."""
        # What is unchanged at either end is paired first. That tells which of two identical
        # sections has been changed, if either has.
        own, locked = list(range(len(self.own))), list(range(len(self.locked)))
        for end in 0, -1:
            while own and locked and self._is_unchanged(own[end], locked[end]):
                self._take([(own.pop(end), locked.pop(end))])
        by_title = _group_by(locked, lambda m: self.locked[m].title)
        twins = defaultdict[tuple[int, ...], list[int]](list)
        in_book = _group_by(own, lambda n: (self.own[n].title, self.own[n].settings))
        for (title, _), alike in in_book.items():
            in_the_lock = tuple(m for m in by_title[title] if self.has_its_settings(alike[0], m))
            twins[in_the_lock] = sorted(twins[in_the_lock] + alike)
        for in_the_lock in sorted(filter(None, twins), key=len):
            self._among_twins(twins[in_the_lock], in_the_lock, retitled=twins.get((), []))

    def pair_by_neighbours(self) -> None:
        """Pair the rest in order, where both sides have as many between the same neighbours."""
        left = (n for n, item in enumerate(self.own) if n in self.pairs or not item.id)
        own_runs = _unpaired_runs(left, self.pairs)
        locked_runs = _unpaired_runs(range(len(self.locked)), {m: m for m in self.taken})
        free = [list(chain(*runs.values())) for runs in (own_runs, locked_runs)]
        for neighbours, run in own_runs.items():
            in_the_lock = locked_runs.get(neighbours, [])
            if len(in_the_lock) == len(run) and self.in_doubt.isdisjoint(run):
                in_order = dict(zip(run, in_the_lock, strict=True))
                if not self._is_contradicted(in_order, *free):
                    self._take(in_order.items())

    def _among_twins(self, own: Sequence[int], locked: Sequence[int], retitled: list[int]) -> None:
        """Pair items of one title and the same settings, or else note that they are in doubt.

        `retitled` have no like in the lock.
        """
        # Ids have no part in whether twins can be told, so that an answer for one settles no other.
        in_book = Counter(self.own[n].details for n in own)
        in_lock = Counter(self.locked[m].details for m in locked)
        if in_book <= in_lock or in_lock <= in_book:  # They are only moved, added or deleted.
            free = _group_by(sorted(set(locked) - self.taken), lambda m: self.locked[m].details)
            left = [n for n in own if n not in self.pairs]
            left.sort(key=lambda n: bool(self.own[n].id))  # A new id marks a copy.
            for details, identical in _group_by(left, lambda n: self.own[n].details).items():
                self._take(zip(identical, free[details], strict=False))
        elif self.own[own[0]].title in self.sole_titles:
            self._take([(own[0], locked[0])])
        elif len(own) != len(locked) or self._is_contradicted(
            in_order := dict(zip(own, locked, strict=True)), [*own, *retitled], locked
        ):
            self.in_doubt.update(own)
        else:
            self._take(in_order.items())

    def _is_unchanged(self, n: int, m: int) -> bool:
        """Whether an item of the book says just what this locked one says."""
        own, locked = self.own[n], self.locked[m]
        says_the_same = own.title == locked.title and own.details == locked.details
        return says_the_same and own.id in ("", locked.id) and self.has_its_settings(n, m)

    def _is_contradicted(self, pairs: _Pairs, own: Iterable[int], locked: Iterable[int]) -> bool:
        """Whether some pair's items differ, while either is just like an item outside the pair."""
        changed = {n: m for n, m in pairs.items() if self.own[n].details != self.locked[m].details}
        same = {n: m for n, m in pairs.items() if n not in changed}
        in_book = _group_by(set(own) - same.keys(), lambda n: self.own[n].details)
        in_lock = _group_by(set(locked) - set(same.values()), lambda m: self.locked[m].details)
        return any(
            any(self.has_its_settings(n, other) for other in in_lock[self.own[n].details])
            or any(self.has_its_settings(other, m) for other in in_book[self.locked[m].details])
            for n, m in changed.items()
        )

    def _take(self, pairs: Iterable[tuple[int, int]]) -> None:
        """Keep each pair of which both are still free."""
        for n, m in pairs:
            if n not in self.pairs and m not in self.taken:
                self.pairs[n] = m
                self.taken.add(m)


def _group_by(indices: Iterable[int], key: Callable[[int], Key]) -> defaultdict[Key, list[int]]:
    groups = defaultdict[Key, list[int]](list)
    for index in indices:
        groups[key(index)].append(index)
    return groups


def _unpaired_runs(
    indices: Iterable[int], paired: Mapping[int, int]
) -> dict[tuple[int | None, int | None], list[int]]:
    """Return each run of unpaired indices, by where its two neighbours stand in the lock."""
    runs, run = {}, list[int]()
    before: int | None = None
    for index in [*indices, None]:
        if index is not None and index not in paired:
            run.append(index)
            continue
        after = None if index is None else paired[index]
        if run:
            runs[before, after] = run
        before, run = after, []
    return runs


def ids_in(
    book: Book, locked: Mapping[KeyPath, str], reserved: Iterable[str]
) -> dict[KeyPath, str]:
    """Return the id of each section and entry: the one written, or the lock's, or a new one."""
    items = list(_sections_and_entries(book))
    taken = {*reserved, *(written for _, written, _ in items)}
    return {
        keys: written or locked.get(keys) or new_id(title, str(keys), taken)
        for keys, written, title in items
    }


def new_id(title: str, salt: str, taken: set[str]) -> str:
    """Return an id such as "week-1-3fa2", and add it to those that are taken."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    words = "-".join(re.findall(r"[a-z0-9]+", plain.lower()[:_MOST_LETTERS])) or "mazes"
    # The end, which comes from the salt, keeps it from being one that a user makes up.
    ids = (f"{words}-{lasting_digest(f'{attempt} {salt}')[:_DIGITS]}" for attempt in count())
    taken.add(free := next(id_ for id_ in ids if id_ not in taken))
    return free


def _sections_and_entries(book: Book) -> Iterator[tuple[KeyPath, str, str]]:
    """Yield the key path, the written id and the title of each section and entry."""
    for index in book.maze_section_indices:
        section = book.config.sections[index]
        yield ("sections", index), section.id, book.titles.of_sections[index]
        for n, entry in enumerate(section.mazes):
            yield ("sections", index, "mazes", n), entry.id, entry.caption or ""
