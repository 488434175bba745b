"""The seed of one maze. It decides the maze, and it is how a lock finds it again."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

from mazeprint.config.section import MazeEntry
from mazeprint.shapes.shape import Shape
from mazeprint.support.files import lasting_digest


class Seed(NamedTuple):
    """Locks store this as text, so its form may not change."""

    book: str
    section: str  # The section's key.
    pupil: str | None
    name: int | str = 0  # Of its place in the section.
    rerolls: int = 0
    steps: int = 0  # By which it is nudged harder.

    def __str__(self) -> str:
        return json.dumps(self if self.steps else self[:-1])

    @property
    def of_its_section(self) -> str:
        """The seed for what all of a pupil's mazes in a section share."""
        return json.dumps([self.book, self.section, self.pupil])

    def without_name(self) -> Self:
        """Return it as it is stored, with a digest that differs from book to book for the pupil."""
        return self._replace(pupil=self.pupil and pupil_digest(self.book, self.pupil))


def pupil_digest(book_seed: str, identity: str) -> str:
    return lasting_digest(json.dumps([book_seed, identity]))


def entry_names(entries: Sequence[MazeEntry], settings: Sequence[tuple[Shape, str]]) -> list[str]:
    """`settings` has each one's shape and grid. A caption and pictures are part of a name only
    where nothing else tells two entries apart, so that new wording seldom changes a maze."""
    sorts = [
        _digest(shape.form, shape.value, grid, entry.size, entry.difficulty)
        for entry, (shape, grid) in zip(entries, settings, strict=True)
    ]
    totals, seen, names = Counter(sorts), Counter[str](), []
    for entry, sort in zip(entries, sorts, strict=True):
        name = sort if totals[sort] == 1 else f"{sort} {wording_of(entry)}"
        seen[name] += 1
        names.append(f"{name} {seen[name]}")
    return names


def sort_of(name: str) -> str:
    """The part of a name that stands for the maze's settings."""
    return name.partition(" ")[0]


def wording_of(entry: MazeEntry) -> str:
    pictures = dict(entry.pictures or {}).values()
    return _digest(entry.caption, *(p.name if isinstance(p, Path) else p for p in pictures))


def _digest(*parts: object) -> str:
    return lasting_digest(json.dumps(parts))
