"""Which stored section each of a book's sections is.

Only one with the same settings will do. Among those, titles decide, then whatever else a section
prints, and then order.
"""

from collections import defaultdict
from itertools import product
from typing import NamedTuple

from mazeprint.config.book import Book
from mazeprint.editions.lock_file import Lock
from mazeprint.editions.settings import left_out, printed_digests, section_settings
from mazeprint.puzzles.order import Order

Pair = tuple[int, int]  # A section's index in the book, and a section's place in the lock.


class Matching(NamedTuple):
    stored: dict[int, int]  # By the index in the book.
    rivals: dict[int, int]  # For a section in doubt, another stored one that it might be.


class _Likeness(NamedTuple):
    """Of two sections with the same settings. An earlier field outweighs all later ones."""

    title: bool
    printed: int  # How many of its caption, pictures, questions and the like are the same.
    position: bool  # The same place; or where sections were deleted, the same length.
    settings: bool  # The same even in what was left to the template.


def match_sections(book: Book, orders: list[Order], lock: Lock) -> Matching:
    likeness = _likenesses(book, orders, lock)
    # The sort is stable, so pairs that are as alike stay in order.
    stored = _first_come(sorted(likeness, key=likeness.__getitem__, reverse=True))
    rivals: dict[int, int] = {}
    for group in _groups(list(likeness)):
        by_title = {index: stored[index] for index, place in group if stored.get(index) == place}
        by_order = _first_come(group)
        if _titles_have_shifted(by_title, by_order, likeness):
            rivals |= {n: place for n, place in by_title.items() if likeness[n, place].title}
            stored = {n: place for n, place in stored.items() if n not in by_title} | by_order

    unused = sorted(set(range(len(lock.sections))) - set(stored.values()))
    for (index, place), other in product(stored.items(), unused):
        if likeness.get((index, other)) == likeness[index, place]:
            rivals.setdefault(index, other)
    return Matching(
        stored, {n: other for n, other in rivals.items() if stored.get(n, other) != other}
    )


def _likenesses(book: Book, orders: list[Order], lock: Lock) -> dict[Pair, _Likeness]:
    """For each pair with the same settings, in order."""
    sections, settings = book.config.sections, section_settings(book, orders)
    printed, lengths = list(map(printed_digests, sections)), lock.section_lengths()
    deleted, found = len(lock.sections) - len(settings), {}
    for (own_place, index), (place, old) in product(enumerate(settings), enumerate(lock.sections)):
        if old.has(settings[index], left_out(book, index)):
            is_in_place = deleted == 0 and own_place == place
            found[index, place] = _Likeness(
                title=book.titles.of_sections[index] == old.title != "",
                printed=len(printed[index].items() & (old.printed or {}).items()),
                position=is_in_place or (deleted > 0 and sections[index].count == lengths[old.key]),
                settings=settings[index] == old.settings,
            )
    return found


def _first_come(pairs: list[Pair]) -> dict[int, int]:
    stored, taken = dict[int, int](), set()
    for index, place in pairs:
        if index not in stored and place not in taken:
            stored[index] = place
            taken.add(place)
    return stored


def _groups(pairs: list[Pair]) -> list[list[Pair]]:
    """The pairs of the sections that have the same stored ones to choose from."""
    choices, groups = defaultdict(list), defaultdict(list)
    for index, place in pairs:
        choices[index].append(place)
    for index, place in pairs:
        groups[tuple(choices[index])].append((index, place))
    return list(groups.values())


def _titles_have_shifted(
    by_title: dict[int, int], by_order: dict[int, int], likeness: dict[Pair, _Likeness]
) -> bool:
    """As from Weeks 1 and 2 to Weeks 2 and 3, where titles would give Week 3 Week 1's mazes."""

    def printed(matching: dict[int, int]) -> int:
        return sum(likeness[pair].printed for pair in matching.items())

    places = list(by_title.values())
    titled = [place for index, place in by_title.items() if likeness[index, place].title]
    titles_keep_their_order = bool(titled) and titled == sorted(titled)
    others_jump_over_them = places != sorted(places)
    order_keeps_as_much = sorted(places) == list(by_order.values())
    return (
        titles_keep_their_order
        and others_jump_over_them
        and order_keeps_as_much
        and printed(by_order) >= printed(by_title)
    )
