"""Keeps each number under a book's `reroll` to the maze that it meant when the book was locked."""

from collections import Counter
from collections.abc import Mapping, Sequence

from mazeprint.config.book import Book, Rerolled
from mazeprint.lock.lock_file import Lock
from mazeprint.puzzles.places import Place
from mazeprint.support.errors import MazeprintError, Problem


def tied_rerolls(
    book: Book, of_sections: Mapping[int, Sequence[Place]], lock: Lock
) -> tuple[tuple[Rerolled, ...], list[Problem]]:
    """Return the lock's rerolls that are still listed, and the warnings."""
    in_order = ((book.section_seeds[n], own.name) for n in of_sections for own in of_sections[n])
    places = dict(enumerate(in_order, 1))
    new = [(key, name) for key, name in places.values() if name not in lock.places[key]]
    listed, tied, warnings = Counter(book.config.reroll), [], []
    for number, key, name in lock.rerolled:
        listed[number] -= 1
        if listed[number] < 0:
            continue
        if (key, name) in places.values():
            tied.append(Rerolled(number, key, name))
        elif places.get(number) not in new:  # To count it afresh would replace a locked maze.
            tied.append(Rerolled(number, key, name))
            message = f"reroll: the maze that was number {number} is gone. Remove that number."
            warnings.append(book.document.problem(("reroll",), message))
    return tuple(tied), warnings


def check_rerolls(book: Book) -> None:
    last = book.mazes_per_pupil
    if (number := max(book.new_rerolls, default=0)) > last:
        message = f"reroll: there is no maze {number}. Give a printed number up to {last}."
        raise MazeprintError(book.document.problem(("reroll",), message))
