"""Which stored section each of a book's sections is: by settings, then by what it prints."""

from itertools import product
from typing import NamedTuple

from mazeprint.config.book import Book
from mazeprint.editions.lock_file import Lock
from mazeprint.editions.settings import left_out, printed_digests, section_settings
from mazeprint.puzzles.order import Order

Pair = tuple[int, int]  # A section's index in the book, and one in the lock.


class Matching(NamedTuple):
    stored: dict[int, int]  # By the index in the book.
    rivals: dict[int, int]  # For a section in doubt, another stored one that it might be.


class _Likeness(NamedTuple):
    """What tells sections of the same settings apart. The greater is the more alike."""

    title: bool
    printed: int  # How many of its caption, pictures, questions and the like are the same.
    length: bool


def match_sections(book: Book, orders: list[Order], lock: Lock) -> Matching:
    sections, settings = book.config.sections, section_settings(book, orders)
    printed = list(map(printed_digests, sections))
    likeness, lengths = dict[Pair, _Likeness](), lock.section_lengths()
    for (index, section), (place, old) in product(enumerate(sections), enumerate(lock.sections)):
        if old.has(settings[index], left_out(book, index)):
            likeness[index, place] = _Likeness(
                title=section.title == old.title != "",
                printed=len(printed[index].items() & old.printed.items()),
                length=section.count == lengths[old.key],
            )

    def preference(pair: Pair) -> tuple[object, ...]:
        index, place = pair
        is_in_place = index == place and len(sections) == len(lock.sections)
        return is_in_place, settings[index] == lock.sections[place].settings

    by_likeness = sorted(likeness, key=lambda p: (likeness[p], preference(p)), reverse=True)
    stored, rivals = _first_come(by_likeness), dict[int, int]()
    for group in _groups(list(likeness)):
        pairs = sorted(pair for pair in stored.items() if pair in group)
        in_order = _first_come(sorted(group))
        if len(in_order) == len(pairs) and _titles_have_shifted(pairs, in_order, likeness):
            rivals |= {n: place for n, place in pairs if likeness[n, place].title}
            stored = {n: place for n, place in stored.items() if (n, place) not in pairs} | in_order

    unused = set(range(len(lock.sections))) - set(stored.values())
    for (index, place), other in product(stored.items(), sorted(unused)):
        if likeness.get((index, other)) == likeness[index, place]:
            rivals.setdefault(index, other)
    return Matching(
        stored, {n: other for n, other in rivals.items() if stored.get(n, other) != other}
    )


def _first_come(pairs: list[Pair]) -> dict[int, int]:
    stored, taken = dict[int, int](), set()
    for index, place in pairs:
        if index not in stored and place not in taken:
            stored[index] = place
            taken.add(place)
    return stored


def _groups(pairs: list[Pair]) -> list[set[Pair]]:
    """The pairs of the sections that have the same stored ones to choose from."""
    choices: dict[int, list[int]] = {}
    for index, place in pairs:
        choices.setdefault(index, []).append(place)
    groups: dict[tuple[int, ...], set[Pair]] = {}
    for index, places in choices.items():
        groups.setdefault(tuple(places), set()).update((index, place) for place in places)
    return list(groups.values())


def _titles_have_shifted(
    pairs: list[Pair], in_order: dict[int, int], likeness: dict[Pair, _Likeness]
) -> bool:
    """As from Weeks 1 and 2 to Weeks 2 and 3: the titles that remain keep their order, yet to
    follow them would send mazes from one end to the other, and nothing else printed says so."""
    titled = [place for index, place in pairs if likeness[index, place].title]
    places = [place for _, place in pairs]
    by_title, by_order = (
        sum(likeness[pair].printed for pair in each) for each in (pairs, in_order.items())
    )
    have_crossed = bool(titled) and titled == sorted(titled) and places != sorted(places)
    return have_crossed and by_title <= by_order and set(in_order.values()) <= set(places)
