"""Keeps a lock good that is from a release which read class lists and questions in another way.

Such a lock knows a pupil as "BirkeTom1", and a lesson by its 0.35 where we read 35%. The files have
not changed, so its sheets must not either, nor a name that one of them spells.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, product
from typing import Any

from mazeprint.config.book import Book
from mazeprint.config.personal import first_name_in
from mazeprint.config.pupil import Pupil
from mazeprint.editions.lock_file import Lock
from mazeprint.editions.settings import lesson_digest
from mazeprint.editions.stored import READER
from mazeprint.puzzles.groups import versions_of
from mazeprint.puzzles.lessons.setting import Questions
from mazeprint.support.errors import KeyPath, Problem, quoted
from mazeprint.tables.written import Written

_MOST_READINGS = 64  # Of one section. Each of its files may have been read either way round.


def as_read_when_locked(book: Book, lock: Lock, name: str) -> tuple[Book, Lock, list[Problem]]:
    """Return the book with the lock's pupils, the lock with today's lessons, and the warnings."""
    lock, lessons = (lock, []) if lock.reader == READER else _with_todays_lessons(lock, book)
    book = replace(book, pupils=_pupils_as_locked(book.pupils, lock))
    kept: dict[KeyPath, str] = dict.fromkeys(lessons, "these sheets")
    if pupil := next((each for each in book.pupils if each.has_earlier_name), None):
        kept["names",] = f"pupils such as {quoted(pupil.name)}"
    fix = "For sheets that follow the summary, delete it."
    warnings = [
        book.document.problem(
            keys, f"{keys[-1]}: {name} keeps {what} as an earlier mazeprint read the list. {fix}"
        )
        for keys, what in kept.items()
    ]
    return book, lock, warnings


def _with_todays_lessons(lock: Lock, book: Book) -> tuple[Lock, list[KeyPath]]:
    """Put today's digest in place of each earlier one. Also return where those lessons stand."""
    lessons = {
        earlier: (lesson_digest(entries), keys)
        for index in book.maze_sections
        for keys, section in versions_of(book, index)
        if (entries := getattr(section, "forks", ()))
        for earlier in _earlier_digests(entries)
    }
    changed: list[KeyPath] = []

    def upgraded(settings: dict[str, Any]) -> dict[str, Any]:
        settings = dict(settings)
        if settings.get("forks") in lessons:
            settings["forks"], keys = lessons[settings["forks"]]
            changed.append((*keys, "forks"))
        if "groups" in settings:
            settings["groups"] = {level: upgraded(own) for level, own in settings["groups"].items()}
        return settings

    sections = [
        own.model_copy(update={"settings": upgraded(own.settings)}) for own in lock.sections
    ]
    return lock.model_copy(update={"sections": sections}), list(dict.fromkeys(changed))


def _earlier_digests(entries: Sequence[Questions]) -> Iterator[str]:
    """Yield each other digest that these questions may have had. None has a false sum."""
    today = lesson_digest(entries)
    for readings in islice(product(*map(_earlier_readings, entries)), _MOST_READINGS):
        written = tuple(item for reading in readings for item in reading)
        digest = lesson_digest(entries, written)
        if digest != today and not any(item.mistake() for item in written):
            yield digest


def _earlier_readings(entry: Questions) -> list[tuple[Written, ...]]:
    if entry.listed is None or entry.columns.names:
        return [entry.as_given]
    stored = entry.listed.as_stored
    return [stored, tuple(Written(item.answer, item.question, item.wrong) for item in stored)]


def _pupils_as_locked(pupils: Sequence[Pupil], lock: Lock) -> tuple[Pupil, ...]:
    """Give each pupil the name and level of the locked one that their row of the list gave."""
    earlier = (maze for maze in lock.mazes if lock.reader < READER or maze.earlier_name)
    locked = [each for each in dict.fromkeys(json.loads(m.seed)[2] for m in earlier) if each]
    known = {pupil.identity for pupil in pupils}
    gone = [identity for identity in locked if identity not in known]

    def as_locked(pupil: Pupil) -> Pupil:
        if pupil.identity in locked:
            return replace(pupil, first_name=first_name_in(pupil.name))
        for identity in gone:
            _, level, name = identity.split(" ", 2)
            was_unread = level == "None" and pupil.has_implied_level
            if _is_in(name, pupil.row) and (was_unread or level == str(pupil.level)):
                gone.remove(identity)
                own = replace(pupil, name=name, first_name=first_name_in(name), identity=identity)
                return replace(own, level=None) if was_unread else own
        return pupil

    pairs = zip(map(as_locked, pupils), pupils, strict=True)
    return tuple(replace(then, has_earlier_name=then != now) for then, now in pairs)


def _is_in(name: str, row: Sequence[str]) -> bool:
    """Whether a name is made of whole cells of a row. "Lee" is not of "Mia Lee"."""
    words, *cells = (set(text.replace(",", " ").split()) for text in (name, *row))
    return words == {word for cell in cells if cell <= words for word in cell}
