"""The places of a section's mazes, which a lock keeps as they were wherever the section goes."""

from collections.abc import Iterable
from typing import NamedTuple

from mazeprint.config.book import Book

# A section's index, or None if the book no longer has it; and the number of its mazes.
EarlierSection = tuple[int | None, int]


class Turns(NamedTuple):
    """How many mazes come before one, in each of the things that run on through a book."""

    book: int  # The cover and the title page choose in this order.
    theme: int  # Only those of its theme, whose stories take turns.
    template: int  # Only those with the template's pictures.


class Place(NamedTuple):
    """One of a section's mazes. Each pupil has a maze of their own there."""

    name: int | str  # In its seed: its index in the section, or a name for its entry.
    turns: Turns
    mazes: int  # The section's count, by which a ramp rises and sums are dealt.


def first_turns(book: Book, index: int, earlier: Iterable[EarlierSection]) -> Turns:
    """Return the turns of a section's first maze, if it follows these sections."""
    theme, turns = book.in_section(index).config.theme, Turns(0, 0, 0)
    for other, count in earlier:
        has_its_theme = book.in_section(other).config.theme == theme
        has_own_pictures = other is not None and book.wrote("pictures", other)
        turns = Turns(
            turns.book + count,
            turns.theme + count * has_its_theme,
            turns.template + count * (not has_own_pictures),
        )
    return turns


def places_from(first: Turns, names: Iterable[int | str]) -> list[Place]:
    """Return a place for each name. An entry has the same story wherever it is in its section."""
    names = list(names)
    ranks = {name: rank for rank, name in enumerate(sorted(names))}
    return [
        Place(
            name, Turns(first.book + n, first.theme + ranks[name], first.template + n), len(names)
        )
        for n, name in enumerate(names)
    ]
