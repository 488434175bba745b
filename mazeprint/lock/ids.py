"""Gives an id to each section and entry that has none written."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from itertools import count

from mazeprint.config.book import Book
from mazeprint.support.errors import KeyPath
from mazeprint.support.files import lasting_digest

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
