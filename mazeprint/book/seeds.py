"""How a maze is told from all others: its seed, and its name and position in its section.

The seed decides the maze, and a lock finds the maze by it. So no form here may change.
"""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, Self

from mazeprint.config.book import Book
from mazeprint.config.section import MazeEntry, Section
from mazeprint.puzzles.puzzle import MazesBefore, Position, ShapeAndGrid
from mazeprint.support.files import lasting_digest

# A section's index, or None if the book no longer has it; and the number of its mazes.
_EarlierSection = tuple[int | None, int]


class Seed(NamedTuple):
    """The parts of one maze's seed. Its text is what the search gets and what a lock stores."""

    book: str
    section: str  # The section's seed.
    pupil: str | None
    name: int | str = 0  # Of its position in the section.
    rerolls: int = 0
    steps: int = 0  # By which it is nudged harder.

    def __str__(self) -> str:
        """Return the seed's parts as a JSON list, without `steps` if that is zero."""
        return json.dumps(self if self.steps else self[:-1])

    @property
    def of_its_section(self) -> str:
        """Return the seed for what all of a pupil's mazes in this section share."""
        return json.dumps([self.book, self.section, self.pupil])

    def without_name(self) -> Self:
        """Return the seed as it is stored, with a digest in place of the pupil."""
        return self._replace(pupil=self.pupil and pupil_digest(self.book, self.pupil))


def pupil_digest(book_seed: str, identity: str) -> str:
    """Return what stands for a pupil in a stored seed. It differs from book to book."""
    return _digest(book_seed, identity)


def section_seeds(sections: Iterable[Section]) -> tuple[str, ...]:
    """Return what each section adds to its mazes' seeds, numbered in case it comes twice."""
    seen, seeds = Counter[str](), []
    for section in sections:
        own = section.title if section.seed is None else section.seed
        seen[own] += not section.insert  # Or an insert would change the mazes after it.
        seeds.append("" if section.insert else f"{seen[own]} {own}")
    return tuple(seeds)


def entry_names(entries: Sequence[MazeEntry], shapes: Sequence[ShapeAndGrid]) -> list[str]:
    """Name each entry under `mazes` by what it holds, so that its maze moves with it."""
    digests = [
        _digest(shape.form, shape.value, grid, entry.size, entry.difficulty)
        for entry, (shape, grid) in zip(entries, shapes, strict=True)
    ]
    totals, seen, names = Counter(digests), Counter[str](), []
    for entry, digest in zip(entries, digests, strict=True):
        # The wording counts only where nothing else does, so that new words seldom change a maze.
        name = digest if totals[digest] == 1 else f"{digest} {wording_digest(entry)}"
        seen[name] += 1
        names.append(f"{name} {seen[name]}")
    return names


def settings_part(name: int | str) -> str:
    """Return the part of an entry's name that stands for its settings. An index has none."""
    return name.partition(" ")[0] if isinstance(name, str) else ""


def wording_digest(entry: MazeEntry) -> str:
    """Return a digest of an entry's caption and the names of its pictures."""
    pictures = dict(entry.pictures or {}).values()
    return _digest(entry.caption, *(p.name if isinstance(p, Path) else p for p in pictures))


def positions_after(
    earlier: Iterable[_EarlierSection], book: Book, index: int, names: Collection[int | str]
) -> list[Position]:
    """Return a position for each named maze of a section, if it follows these earlier sections."""
    in_book = in_theme = in_template = 0
    for other, count in earlier:
        in_book += count
        if theme_name(book, other) == theme_name(book, index):
            in_theme += count
        if other is None or not book.wrote("pictures", other):
            in_template += count
    # By name, so that an entry has the same story wherever it is in its section.
    ranks = {name: rank for rank, name in enumerate(sorted(names), in_theme)}
    return [
        Position(name, MazesBefore(in_book + n, ranks[name], in_template + n), len(names))
        for n, name in enumerate(names)
    ]


def theme_name(book: Book, index: int | None) -> str | Path:
    return book.in_section(index).config.theme


def _digest(*parts: object) -> str:
    return lasting_digest(json.dumps(parts))
