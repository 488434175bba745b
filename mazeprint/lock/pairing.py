"""Pairs the sections of a book with those of its lock, or the entries of one section.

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
Pairs = dict[int, int]  # An index in the lock, by the index in the book.
HasItsSettings = Callable[[int, int], bool]  # Takes an index in the book, and one in the lock.


class Item(NamedTuple):
    """A section or an entry."""

    id: str  # In the book, empty unless one is written.
    title: str
    details: Hashable  # The rest of what it says, apart from its settings.
    # In the book: equal for any that have the same settings, so that one answers for all.
    settings: str = ""


def pair(own: Sequence[Item], locked: Sequence[Item], has_its_settings: HasItsSettings) -> Pairs:
    """Pair them by id, then by title and settings, and then by their neighbours."""
    pairing = _Pairing(own, locked, has_its_settings)
    pairing.by_id()
    pairing.by_title_and_settings()
    pairing.by_neighbours()
    return pairing.pairs


class _Pairing:
    def __init__(
        self, own: Sequence[Item], locked: Sequence[Item], has_its_settings: HasItsSettings
    ) -> None:
        self.own, self.locked, self.has_its_settings = own, locked, has_its_settings
        self.pairs: Pairs = {}
        self.taken = set[int]()
        self.in_doubt = set[int]()  # In the book.
        in_book, in_lock = (Counter(item.title for item in items) for items in (own, locked))
        # Such a title says which section is which, whatever else has changed.
        self.sole_titles = {t for t in in_book if t and in_book[t] == in_lock[t] == 1}

    def by_id(self) -> None:
        places = {item.id: place for place, item in enumerate(self.locked)}
        self._take((n, places[item.id]) for n, item in enumerate(self.own) if item.id in places)

    def by_title_and_settings(self) -> None:
        # What is unchanged at either end is paired first. That tells which of two identical
        # sections has been changed, if either has.
        own, locked = list(range(len(self.own))), list(range(len(self.locked)))
        for end in 0, -1:
            while own and locked and self._is_unchanged(own[end], locked[end]):
                self._take([(own.pop(end), locked.pop(end))])
        by_title = _grouped(locked, lambda place: self.locked[place].title)
        twins = defaultdict[tuple[int, ...], list[int]](list)
        in_book = _grouped(own, lambda n: (self.own[n].title, self.own[n].settings))
        for (title, _), alike in in_book.items():
            places = tuple(p for p in by_title[title] if self.has_its_settings(alike[0], p))
            twins[places] = sorted(twins[places] + alike)
        for places in sorted(filter(None, twins), key=len):
            self._among_twins(twins[places], places, retitled=twins.get((), []))

    def by_neighbours(self) -> None:
        left = (n for n, item in enumerate(self.own) if n in self.pairs or not item.id)
        own_runs = _runs(left, self.pairs)
        locked_runs = _runs(range(len(self.locked)), {place: place for place in self.taken})
        free = [list(chain(*runs.values())) for runs in (own_runs, locked_runs)]
        for neighbours, run in own_runs.items():
            places = locked_runs.get(neighbours, [])
            if len(places) == len(run) and self.in_doubt.isdisjoint(run):
                in_order = dict(zip(run, places, strict=True))
                if not self._is_contradicted(in_order, *free):
                    self._take(in_order.items())

    def _among_twins(self, own: Sequence[int], locked: Sequence[int], retitled: list[int]) -> None:
        """Pair those of one title and the same settings. `retitled` have no like in the lock.

        Ids have no part in whether they can be told, so that an answer for one settles no other.
        """
        in_book = Counter(self.own[n].details for n in own)
        in_lock = Counter(self.locked[place].details for place in locked)
        if in_book <= in_lock or in_lock <= in_book:  # They are only moved, added or deleted.
            free = _grouped(sorted(set(locked) - self.taken), lambda p: self.locked[p].details)
            left = [n for n in own if n not in self.pairs]
            left.sort(key=lambda n: bool(self.own[n].id))  # A new id marks a copy.
            for details, identical in _grouped(left, lambda n: self.own[n].details).items():
                self._take(zip(identical, free[details], strict=False))
        elif self.own[own[0]].title in self.sole_titles:
            self._take([(own[0], locked[0])])
        elif len(own) != len(locked) or self._is_contradicted(
            in_order := dict(zip(own, locked, strict=True)), [*own, *retitled], locked
        ):
            self.in_doubt.update(own)
        else:
            self._take(in_order.items())

    def _is_unchanged(self, n: int, place: int) -> bool:
        own, locked = self.own[n], self.locked[place]
        says_the_same = own.title == locked.title and own.details == locked.details
        return says_the_same and own.id in ("", locked.id) and self.has_its_settings(n, place)

    def _is_contradicted(self, pairs: Pairs, own: Iterable[int], locked: Iterable[int]) -> bool:
        """Whether two of these differ, and either is just like one of the others."""
        changed = {n: p for n, p in pairs.items() if self.own[n].details != self.locked[p].details}
        same = {n: place for n, place in pairs.items() if n not in changed}
        in_book = _grouped(set(own) - same.keys(), lambda n: self.own[n].details)
        in_lock = _grouped(set(locked) - set(same.values()), lambda p: self.locked[p].details)
        return any(
            any(self.has_its_settings(n, other) for other in in_lock[self.own[n].details])
            or any(self.has_its_settings(other, p) for other in in_book[self.locked[p].details])
            for n, p in changed.items()
        )

    def _take(self, pairs: Iterable[tuple[int, int]]) -> None:
        """Keep each pair of which both are still free."""
        for n, place in pairs:
            if n not in self.pairs and place not in self.taken:
                self.pairs[n] = place
                self.taken.add(place)


def _grouped(indices: Iterable[int], key: Callable[[int], Key]) -> defaultdict[Key, list[int]]:
    groups = defaultdict[Key, list[int]](list)
    for index in indices:
        groups[key(index)].append(index)
    return groups


def _runs(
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


_MOST_LETTERS = 20
_DIGITS = 4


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


def new_id(title: str, key: str, taken: set[str]) -> str:
    """Return an id such as "week-1-3fa2", and add it to those that are taken.

    Its end, which comes from `key`, keeps it from being one that a user makes up.
    """
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    words = "-".join(re.findall(r"[a-z0-9]+", plain.lower()[:_MOST_LETTERS])) or "mazes"
    ids = (f"{words}-{lasting_digest(f'{attempt} {key}')[:_DIGITS]}" for attempt in count())
    taken.add(free := next(id_ for id_ in ids if id_ not in taken))
    return free


def _sections_and_entries(book: Book) -> Iterator[tuple[KeyPath, str, str]]:
    """Yield where each stands, the id that is written there, and its title."""
    for index in book.maze_sections:
        section = book.config.sections[index]
        yield ("sections", index), section.id, book.titles.of_sections[index]
        for n, entry in enumerate(section.mazes):
            yield ("sections", index, "mazes", n), entry.id, entry.caption or ""
