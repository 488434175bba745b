"""Names the entries under `mazes` by what they hold, so that a maze moves with its entry.

Locks store these names within each seed, so their form may not change.
"""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from mazeprint.config.section import MazeEntry
from mazeprint.shapes.shape import Shape
from mazeprint.support.files import lasting_digest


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
