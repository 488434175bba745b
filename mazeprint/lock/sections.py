"""Which of a lock's sections and entries a book's are, and what each keeps from the lock."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator
from functools import cached_property
from itertools import count

from mazeprint.book.appearance import SectionShapes
from mazeprint.book.seeds import settings_part, theme_name, wording_digest
from mazeprint.config.book import Book
from mazeprint.lock.lock_file import Lock, StoredPuzzle, StoredSection
from mazeprint.lock.pairing import Item, ids_in, pair
from mazeprint.lock.settings import left_to_template, printed_digests, section_settings
from mazeprint.lock.upgrade import mazes_before
from mazeprint.puzzles.puzzle import MazesBefore, Position
from mazeprint.support.errors import KeyPath


class PairedSections:
    """A book's sections, paired with its lock's. A section's `index` is that in the config."""

    def __init__(self, book: Book, lock: Lock) -> None:
        """Pair the book's sections and puzzles with the lock's, and note the unchanged sections."""
        self.book, self.lock = book, lock
        self.sections, self.settings = book.config.sections, section_settings(book)
        indices, stored = book.maze_section_indices, lock.sections
        self.names = {n: SectionShapes(self.sections[n], n).maze_names() for n in indices}
        # What was not stored must be taken for unchanged, or an unchanged book would be in doubt.
        ignored = lock.unstored if len(indices) == len(stored) else []
        self.items = {index: self._own_item(index, ignored) for index in indices}
        pairs = pair(
            list(self.items.values()),
            [self._stored_section_as_item(own) for own in stored],
            lambda n, m: self._is_like(indices[n], stored[m]),
        )
        self.paired = {indices[n]: stored[m] for n, m in sorted(pairs.items())}
        # Only these keep their mazes.
        self.unchanged = {n: own for n, own in self.paired.items() if self._is_like(n, own)}
        self.puzzles = {index: self._paired_puzzles(index) for index in indices}

    def seeds(self) -> tuple[str, ...]:
        """Return each section's seed: the lock's, or else one that repeats none of the lock's."""
        taken, seeds = {own.key for own in self.lock.sections}, []
        for index, seed in enumerate(self.book.section_seeds):
            if (own := self.paired.get(index)) and own.has_seed(self.sections[index].seed):
                seed = own.key
            elif seed:
                seed = _made_unique(seed, taken)
            seeds.append(seed)
        return tuple(seeds)

    def positions(self) -> dict[int, list[Position]]:
        """Return each section's positions. A locked maze keeps its own; a new one's are free."""
        kept = {index: self._kept_positions(index) for index in self.puzzles}
        used = [(n, each.before) for n, positions in kept.items() for each in positions.values()]
        themes = {n: theme_name(self.book, n) for n in kept}
        in_the_book = _numbers_except(own.book for _, own in used)
        in_theme = {
            theme: _numbers_except(own.theme for n, own in used if themes[n] == theme)
            for theme in set(themes.values())
        }
        with_pictures = {n for n in kept if self.book.wrote("pictures", n)}
        in_template = _numbers_except(own.template for n, own in used if n not in with_pictures)
        positions = defaultdict[int, list[Position]](list)
        for index, names in self.names.items():
            taken = {str(name) for name in self._stored_puzzles(index)}
            for n, name in enumerate(names):
                if not (position := kept[index].get(n)):
                    template = 0 if index in with_pictures else next(in_template)
                    free = MazesBefore(next(in_the_book), next(in_theme[themes[index]]), template)
                    name = _made_unique(name, taken) if isinstance(name, str) else name
                    position = Position(name, free, len(names))
                positions[index].append(position)
        return dict(positions)

    @cached_property
    def ids(self) -> dict[KeyPath, str]:
        """Return the id of each section and entry: the one written, or the lock's, or a new one."""
        locked: dict[KeyPath, str] = {("sections", n): own.id for n, own in self.paired.items()}
        for index, puzzles in self.puzzles.items():
            locked |= {("sections", index, "mazes", n): own.place.id for n, own in puzzles.items()}
        return ids_in(self.book, locked, self.lock.ids)

    def differs_only_in_seed(self, index: int) -> bool:
        own = self.paired.get(index)
        return bool(own and index not in self.unchanged and self._has_its_settings(index, own))

    def possible_matches(self, index: int) -> list[StoredSection]:
        """Return the locked sections that one may be meant for, if any such is still free."""
        item, taken = self.items[index], {own.id for own in self.unchanged.values()}
        free = (own for own in self.lock.sections if own.id not in taken)
        if alike := [own for own in free if self._is_like(index, own)]:
            # Identical sections went in order, and this may be the one that was locked.
            others = self.unchanged.items()
            alike += [own for n, own in others if n != index and self.items[n] == item]
        return sorted(alike, key=lambda own: own.title != item.title)

    def possible_entry_matches(self, index: int, n: int) -> list[StoredPuzzle]:
        """Return the section's free locked mazes that have the settings of an unpaired entry."""
        paired, settings = self.puzzles[index], settings_part(self.names[index][n])
        if n in paired:
            return []
        taken = {puzzle.parsed_seed.name for puzzle in paired.values()}
        free = (own for name, own in self._stored_puzzles(index).items() if name not in taken)
        return [own for own in free if settings_part(own.parsed_seed.name) == settings]

    def _has_its_settings(self, index: int, stored: StoredSection) -> bool:
        """Whether a section has the maze settings of this locked one, whatever its seed."""
        return stored.has_settings(self.settings[index], left_to_template(self.book, index))

    def _is_like(self, index: int, stored: StoredSection) -> bool:
        """Whether a section has both the maze settings and the seed of this locked one."""
        return self._has_its_settings(index, stored) and stored.has_seed(self.sections[index].seed)

    def _own_item(self, index: int, ignored: Collection[str]) -> Item:
        """Describe one of the book's sections for pairing, without the `ignored` printed keys."""
        section, names = self.sections[index], self.names[index]
        printed = {key: own for key, own in printed_digests(section).items() if key not in ignored}
        wordings = list(map(wording_digest, section.mazes)) or [""] * section.count
        details = _details(printed, zip(names, wordings, strict=True))
        settings = repr((self.settings[index], left_to_template(self.book, index), section.seed))
        return Item(section.id, self.book.titles.of_sections[index], details, settings)

    def _stored_section_as_item(self, stored: StoredSection) -> Item:
        mazes = ((name, own.wording) for name, own in self.lock.puzzles_by_name[stored.key].items())
        return Item(stored.id, stored.title, _details(stored.printed, mazes))

    def _stored_puzzles(self, index: int) -> dict[int | str, StoredPuzzle]:
        """Return the puzzles of the locked section that this one is paired with, by name."""
        return self.lock.puzzles_by_name[self.paired[index].key] if index in self.paired else {}

    def _paired_puzzles(self, index: int) -> dict[int, StoredPuzzle]:
        """Return the locked puzzle for each of a section's mazes that the lock has, by index."""
        stored, names = self._stored_puzzles(index), self.names[index]
        if not (entries := self.sections[index].mazes):
            return {n: stored[n] for n in range(len(names)) if n in stored}
        puzzles = [own for name, own in stored.items() if isinstance(name, str)]

        def has_its_settings(n: int, m: int) -> bool:
            """Whether entry `n` has the shape, grid, size and difficulty of locked maze `m`."""
            return settings_part(names[n]) == settings_part(puzzles[m].parsed_seed.name)

        pairs = pair(
            [
                Item(entry.id, wording_digest(entry), entry.reroll, settings_part(name))
                for entry, name in zip(entries, names, strict=True)
            ],
            [Item(own.place.id, own.wording, own.place.reroll) for own in puzzles],
            has_its_settings,
        )
        return {n: puzzles[m] for n, m in pairs.items() if has_its_settings(n, m)}

    def _kept_positions(self, index: int) -> dict[int, Position]:
        """Return the locked position of each of a section's mazes that the lock has, by index."""
        if not (puzzles := self.puzzles[index]):
            return {}
        before = mazes_before(self.book, self.lock, self.paired, index)
        return {
            n: Position(
                own.parsed_seed.name,
                before[own.parsed_seed.name],
                own.place.mazes if index in self.unchanged else self.sections[index].count,
            )
            for n, own in puzzles.items()
        }


def _details(printed: dict[str, str], mazes: Iterable[tuple[int | str, str]]) -> Hashable:
    """Return a value by which to compare what two sections print, and their lists of mazes."""
    listed = tuple((settings_part(name), wording) for name, wording in mazes)
    return frozenset(printed.items()), listed


def _made_unique(name: str, taken: set[str]) -> str:
    """Return the name with enough plus signs to make it new, and add it to those taken."""
    while name in taken:
        name += "+"
    taken.add(name)
    return name


def _numbers_except(used: Iterable[int]) -> Iterator[int]:
    """Count up from 0, and pass over the numbers that are used."""
    taken = set(used)
    return (number for number in count() if number not in taken)
