"""Gives a pupil the name that their locked sheet has, if the list is now read in another way.

The lock holds no name. It holds a pattern such as "{2.0} {1.0}", which says from which cells of the
pupil's row, and which words there, the name was made.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from mazeprint.book.seeds import pupil_digest
from mazeprint.config.book import Book
from mazeprint.config.pupil import Pupil, first_name_in, identity_of
from mazeprint.lock.lock_file import Lock
from mazeprint.support.errors import KeyPath, Problem, quoted

AS_NOW = "{name}"  # The pattern of a name of which only the first name was read in another way.

_WORD = re.compile(r"[^\s,]+")
_BLANK = re.compile(r"\{(\d+)\.(\d+)\}")
_MOST_NAMESAKES = 9


def with_earlier_names(book: Book, lock: Lock, name: str) -> tuple[Book, list[Problem]]:
    """Return the book with the pupils as they were locked, and a warning if any differs."""
    patterns = {maze.address.pupil: maze.earlier_name for maze in lock.mazes if maze.earlier_name}
    unchanged = {maze.address.pupil for maze in lock.mazes} - patterns.keys()

    def as_locked(pupil: Pupil) -> Pupil:
        if pupil_digest(book.volume_seed, pupil.identity) not in unchanged:
            for then in _readings(pupil, sorted(set(patterns.values()))):
                digest = pupil_digest(book.volume_seed, then.identity)
                if patterns.get(digest) == then.earlier_name:
                    del patterns[digest]
                    return then
        return pupil

    pupils = tuple(map(as_locked, book.pupils))
    if not (kept := next((pupil for pupil in pupils if pupil.earlier_name), None)):
        return book, []
    warning = kept_as_read(book, ("names",), name, f"pupils such as {quoted(kept.name)}")
    return replace(book, pupils=pupils), [warning]


def kept_as_read(book: Book, keys: KeyPath, lock_name: str, what: str) -> Problem:
    message = (
        f"{keys[-1]}: {lock_name} keeps {what} as an earlier mazeprint read the list. "
        "For sheets that follow the summary, delete it."
    )
    return book.document.problem(keys, message)


def with_name(pupil: Pupil, name: str) -> Pupil:
    return replace(pupil, name=name, first_name=first_name_in(name))


def pattern_of(name: str, row: Sequence[str]) -> str | None:
    """Return None unless the name is made of whole cells of the row. "Lee" is not of "Mia Lee"."""
    words = set(_WORD.findall(name))
    blanks = {
        word: f"{{{column}.{place}}}"
        for column, cell in reversed(list(enumerate(map(_WORD.findall, row))))
        if words.issuperset(cell)
        for place, word in enumerate(cell)
    }
    return _WORD.sub(lambda word: blanks[word[0]], name) if blanks.keys() == words else None


def _readings(pupil: Pupil, patterns: Sequence[str]) -> Iterator[Pupil]:
    """Yield each pupil that this one's row may have been read as."""
    words = {
        (str(column), str(place)): word
        for column, cell in enumerate(pupil.row)
        for place, word in enumerate(_WORD.findall(cell))
    }
    levels = [pupil.level, None] if pupil.has_implied_level else [pupil.level]
    for pattern, level, namesake in product(patterns, levels, range(1, _MOST_NAMESAKES + 1)):
        filled = _BLANK.sub(lambda blank: words.get((blank[1], blank[2]), ""), pattern)
        name = pupil.name if pattern == AS_NOW else filled
        identity = identity_of(name, level, namesake)
        yield replace(with_name(pupil, name), level=level, identity=identity, earlier_name=pattern)
