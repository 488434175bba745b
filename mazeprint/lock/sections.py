"""Which of a lock's sections and entries a book's are, and what to ask where that is in doubt."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator
from functools import cached_property
from itertools import count, islice

from mazeprint.book.appearance import Casting
from mazeprint.book.seeds import sort_of, wording_of
from mazeprint.config.book import Book
from mazeprint.lock.lock_file import Lock, StoredPuzzle, StoredSection
from mazeprint.lock.pairing import Item, ids_in, new_id, pair
from mazeprint.lock.settings import left_out, printed_digests, section_settings
from mazeprint.puzzles.places import Place, Turns, first_turns, places_from
from mazeprint.support.errors import KeyPath, Problem, plural, quoted

_MOST_OFFERED = 6


class PairedSections:
    """A book's sections beside its lock's. A section's `index` is that in the config."""

    def __init__(self, book: Book, lock: Lock, lock_name: str) -> None:
        self.book, self.lock, self.lock_name = book, lock, lock_name
        self.sections, self.settings = book.config.sections, section_settings(book)
        self.names = {index: Casting(book, index).names for index in book.maze_sections}
        indices, stored = book.maze_sections, lock.sections
        # What was not stored must be taken for unchanged, or an unchanged book would be in doubt.
        ignored = lock.unstored if len(indices) == len(stored) else []
        self.items = {index: self._own_item(index, ignored) for index in indices}
        pairs = pair(
            list(self.items.values()),
            [self._stored_item(own) for own in stored],
            lambda n, place: self._is_like(indices[n], stored[place]),
        )
        self.paired = {indices[n]: stored[place] for n, place in sorted(pairs.items())}
        # Only these keep their mazes.
        self.unchanged = {n: own for n, own in self.paired.items() if self._is_like(n, own)}
        self.puzzles = {index: self._paired_puzzles(index) for index in indices}

    @cached_property
    def keys(self) -> tuple[str, ...]:
        """What each section adds to its seeds. A new one must not repeat the lock's mazes."""
        taken, keys = {own.key for own in self.lock.sections}, []
        for index, key in enumerate(self.book.section_seeds):
            if (own := self.paired.get(index)) and own.has_seed(self.sections[index].seed):
                key = own.key
            elif key:
                key = _unlike(key, taken)
            keys.append(key)
        return tuple(keys)

    @cached_property
    def places(self) -> dict[int, list[Place]]:
        """A locked maze keeps its name and its turns. A new one gets turns that are free."""
        kept = {index: self._kept_places(index) for index in self.puzzles}
        turns = [(n, place.turns) for n, places in kept.items() for place in places.values()]
        themes = {n: self.book.in_section(n).config.theme for n in kept}
        in_the_book = _free(own.book for _, own in turns)
        in_theme = {
            theme: _free(own.theme for n, own in turns if themes[n] == theme)
            for theme in set(themes.values())
        }
        in_template = _free(own.template for n, own in turns if not self.book.wrote("pictures", n))
        places = defaultdict[int, list[Place]](list)
        for index, names in self.names.items():
            taken = {str(name) for name in self._stored_puzzles(index)}
            for n, name in enumerate(names):
                if not (place := kept[index].get(n)):
                    template = 0 if self.book.wrote("pictures", index) else next(in_template)
                    free = Turns(next(in_the_book), next(in_theme[themes[index]]), template)
                    name = _unlike(name, taken) if isinstance(name, str) else name
                    place = Place(name, free, len(names))
                places[index].append(place)
        return dict(places)

    @cached_property
    def ids(self) -> dict[KeyPath, str]:
        locked: dict[KeyPath, str] = {("sections", n): own.id for n, own in self.paired.items()}
        for index, puzzles in self.puzzles.items():
            locked |= {("sections", index, "mazes", n): own.place.id for n, own in puzzles.items()}
        return ids_in(self.book, locked, self.lock.ids)

    def questions(self, with_new_mazes: Collection[int]) -> Iterator[Problem]:
        """Ask about each of these sections, or its entries, that may be meant for locked mazes."""
        for index in sorted(with_new_mazes):
            own, paired = self.items[index], self.paired.get(index)
            if paired and index not in self.unchanged and self._has_its_settings(index, paired):
                yield self._about_its_seed(index)
            elif not own.id and (offers := self.offers(index)):
                keys: KeyPath = "sections", index
                yield self._question(keys, "section", own.title, offers, self._otherwise(index))
            elif index in self.unchanged:
                yield from self._about_its_entries(index)

    def offers(self, index: int) -> str:
        """Return the lines by which a section could take locked mazes that no other takes."""
        item = self.items[index]
        if not (alike := [own for own in self._untaken if self._is_like(index, own)]):
            return ""
        # Identical sections went in order, and this may be the one that was locked.
        alike += [own for n, own in self.unchanged.items() if n != index and self.items[n] == item]
        alike.sort(key=lambda own: own.title != item.title)
        return _offers((self._with_count(own), own.id) for own in alike)

    @cached_property
    def _untaken(self) -> list[StoredSection]:
        taken = {own.id for own in self.unchanged.values()}
        return [own for own in self.lock.sections if own.id not in taken]

    def called(self, stored: StoredSection) -> str:
        """Return what a message calls one of the lock's sections."""
        number = self.lock.sections.index(stored) + 1
        return f"section {number} ({quoted(stored.title)})" if stored.title else f"section {number}"

    def _with_count(self, stored: StoredSection) -> str:
        return f"its {self.called(stored)}, of {plural(len(self.lock.places[stored.key]), 'maze')}"

    def _about_its_seed(self, index: int) -> Problem:
        message = (
            f"seed: {self.lock_name} has this section's mazes from another seed. To keep them, "
            f'remove "seed". For new ones, give the section "id: {self._id_for_new(index)}".'
        )
        return self.book.problem(index, "seed", message)

    def _about_its_entries(self, index: int) -> Iterator[Problem]:
        paired, names = self.puzzles[index], self.names[index]
        taken = {puzzle.address.name for puzzle in paired.values()}
        free = [own for name, own in self._stored_puzzles(index).items() if name not in taken]
        for n, entry in enumerate(self.sections[index].mazes):
            alike = (own for own in free if _sort(own.address.name) == _sort(names[n]))
            if entry.id or n in paired:
                continue
            if offers := _offers((f"its maze {own.number}", own.place.id) for own in alike):
                keys = "sections", index, "mazes", n
                otherwise = f'To make a new one, write "id: {self.ids[keys]}".'
                yield self._question(keys, "entry", entry.caption or "", offers, otherwise)

    def _question(
        self, keys: KeyPath, noun: str, title: str, offers: str, otherwise: str
    ) -> Problem:
        message = (
            f"this {noun}{f' ({quoted(title)})' if title else ''} would get new mazes, but "
            f"{self.lock_name} has some with its settings that no {noun} takes. "
            f"{offers} {otherwise}"
        )
        return self.book.document.problem(keys, message)

    def _otherwise(self, index: int) -> str:
        """Return the line by which a section takes none of the mazes that it is offered."""
        if own := self.unchanged.get(index):
            return f'To keep its own, of {self.called(own)}, and add to them, write "id: {own.id}".'
        return f'To make new ones, write "id: {self._id_for_new(index)}".'

    def _id_for_new(self, index: int) -> str:
        if index not in self.paired:
            return self.ids["sections", index]
        taken = {*self.ids.values(), *self.lock.ids}
        return new_id(self.book.titles.of_sections[index], self.book.section_seeds[index], taken)

    def _has_its_settings(self, index: int, stored: StoredSection) -> bool:
        return stored.has(self.settings[index], left_out(self.book, index))

    def _is_like(self, index: int, stored: StoredSection) -> bool:
        return self._has_its_settings(index, stored) and stored.has_seed(self.sections[index].seed)

    def _own_item(self, index: int, ignored: Collection[str]) -> Item:
        section, names = self.sections[index], self.names[index]
        printed = {key: own for key, own in printed_digests(section).items() if key not in ignored}
        wordings = list(map(wording_of, section.mazes)) or [""] * section.count
        details = _details(printed, zip(names, wordings, strict=True))
        settings = repr((self.settings[index], left_out(self.book, index), section.seed))
        return Item(section.id, self.book.titles.of_sections[index], details, settings)

    def _stored_item(self, stored: StoredSection) -> Item:
        places = ((name, own.wording) for name, own in self.lock.places[stored.key].items())
        return Item(stored.id, stored.title, _details(stored.printed, places))

    def _stored_puzzles(self, index: int) -> dict[int | str, StoredPuzzle]:
        return self.lock.places[self.paired[index].key] if index in self.paired else {}

    def _paired_puzzles(self, index: int) -> dict[int, StoredPuzzle]:
        """Return a locked puzzle for each of the section's places that the lock has."""
        stored, names = self._stored_puzzles(index), self.names[index]
        if not (entries := self.sections[index].mazes):
            return {n: stored[n] for n in range(len(names)) if n in stored}
        puzzles = [own for name, own in stored.items() if isinstance(name, str)]

        def has_its_settings(n: int, place: int) -> bool:
            return _sort(names[n]) == _sort(puzzles[place].address.name)

        pairs = pair(
            [
                Item(entry.id, wording_of(entry), entry.reroll, _sort(name))
                for entry, name in zip(entries, names, strict=True)
            ],
            [Item(own.place.id, own.wording, own.place.reroll) for own in puzzles],
            has_its_settings,
        )
        return {n: puzzles[place] for n, place in pairs.items() if has_its_settings(n, place)}

    def _kept_places(self, index: int) -> dict[int, Place]:
        if not (puzzles := self.puzzles[index]):
            return {}
        in_order = self._places_in_locks_order(index)
        return {
            n: Place(
                own.address.name,
                own.place.turns or in_order[own.address.name].turns,
                own.place.mazes if index in self.unchanged else self.sections[index].count,
            )
            for n, own in puzzles.items()
        }

    def _places_in_locks_order(self, index: int) -> dict[int | str, Place]:
        """Return the places that the section had, where its turns were not stored."""
        if all(own.place.turns for own in self.puzzles[index].values()):
            return {}
        indices = {own.id: n for n, own in self.paired.items()}
        before = self.lock.sections[: self.lock.sections.index(self.paired[index])]
        earlier = [(indices.get(own.id), len(self.lock.places[own.key])) for own in before]
        places = places_from(first_turns(self.book, index, earlier), self._stored_puzzles(index))
        return {place.name: place for place in places}


def _offers(mazes: Iterable[tuple[str, str]]) -> str:
    """Return a sentence for each of the first few. `mazes` has what they are called, and an id."""
    first = list(islice(mazes, _MOST_OFFERED + 1))
    lines = [f'For {called}, write "id: {id_}".' for called, id_ in first[:_MOST_OFFERED]]
    return " ".join(lines + ["The lock lists more ids."] * (len(first) > _MOST_OFFERED))


def _details(printed: dict[str, str], places: Iterable[tuple[int | str, str]]) -> Hashable:
    return frozenset(printed.items()), tuple((_sort(name), wording) for name, wording in places)


def _sort(name: int | str) -> str:
    return sort_of(name) if isinstance(name, str) else ""


def _unlike(name: str, taken: set[str]) -> str:
    """Return the name with plus signs enough to make it new, and count it as taken."""
    while name in taken:
        name += "+"
    taken.add(name)
    return name


def _free(used: Iterable[int]) -> Iterator[int]:
    taken = set(used)
    return (turn for turn in count() if turn not in taken)
