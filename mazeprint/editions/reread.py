"""Upgrades a lock from a release that read class lists and files of questions in another way.

Such a lock knows a pupil as "BirkeTom1", and a lesson by its 0.35 where we read 35%. The files have
not changed, so its sheets must not either.
"""

import json
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import Any

from mazeprint.config.book import Book
from mazeprint.config.pupil import Pupil
from mazeprint.editions.lock_file import Lock, StoredMaze
from mazeprint.editions.settings import lesson_digest
from mazeprint.editions.stored import READER
from mazeprint.puzzles.groups import versions_of
from mazeprint.puzzles.lessons.setting import Questions
from mazeprint.support.errors import KeyPath, Problem
from mazeprint.tables.written import Written

_MOST_READINGS = 64  # Of one section. Each of its files may have been read either way round.


def as_read_today(lock: Lock, book: Book, name: str) -> tuple[Lock, list[Problem]]:
    """Return the lock with today's names for its pupils and its lessons, and what to warn of."""
    if lock.reader == READER:
        return lock, []
    lessons = {
        earlier: (lesson_digest(entries), keys)
        for index in book.maze_sections
        for keys, section in versions_of(book, index)
        if (entries := getattr(section, "forks", ()))
        for earlier in _earlier_digests(entries)
    }
    reread: list[KeyPath] = []

    def upgraded(settings: dict[str, Any]) -> dict[str, Any]:
        settings = dict(settings)
        if settings.get("forks") in lessons:
            settings["forks"], keys = lessons[settings["forks"]]
            reread.append((*keys, "forks"))
        if "groups" in settings:
            settings["groups"] = {level: upgraded(own) for level, own in settings["groups"].items()}
        return settings

    sections = [
        own.model_copy(update={"settings": upgraded(own.settings)}) for own in lock.sections
    ]
    identities = dict(_identities(lock, book.pupils))
    mazes = [_for_pupil(maze, identities) for maze in lock.mazes]
    message = (
        f"forks: {name} keeps these sheets as an earlier mazeprint read their file. "
        "For sheets that ask what the summary says, delete it."
    )
    warnings = [book.document.problem(keys, message) for keys in dict.fromkeys(reread)]
    return lock.model_copy(update={"sections": sections, "mazes": mazes}), warnings


def _earlier_digests(entries: Sequence[Questions]) -> Iterator[str]:
    """Yield each other digest that these questions may have had. None has a false sum."""
    today = lesson_digest(entries)
    for readings in islice(product(*map(_earlier_readings, entries)), _MOST_READINGS):
        written = tuple(item for reading in readings for item in reading)
        digest = lesson_digest(entries, written)
        if digest != today and not any(item.mistake for item in written):
            yield digest


def _earlier_readings(entry: Questions) -> list[tuple[Written, ...]]:
    if entry.listed is None or entry.columns.names:
        return [entry.as_given]
    stored = entry.listed.as_stored
    return [stored, tuple(Written(item.answer, item.question, item.wrong) for item in stored)]


def _identities(lock: Lock, pupils: Sequence[Pupil]) -> Iterator[tuple[str, str]]:
    """Pair each locked pupil who is gone with the one whose row of the list has that name."""
    locked = dict.fromkeys(json.loads(maze.seed)[2] for maze in lock.mazes)
    known = {pupil.identity for pupil in pupils}
    new = [pupil for pupil in pupils if pupil.identity not in locked and pupil.row]
    for identity in (each for each in locked if each and each not in known):
        _, level, name = identity.split(" ", 2)
        for pupil in new:
            has_the_name = _words(name) <= _words(" ".join(pupil.row))
            if has_the_name and level in (str(pupil.level), "None" * pupil.has_implied_level):
                new.remove(pupil)
                yield identity, pupil.identity
                break


def _words(text: str) -> set[str]:
    return set(text.replace(",", " ").split())


def _for_pupil(maze: StoredMaze, identities: dict[str, str]) -> StoredMaze:
    book_seed, section_key, identity, *rest = json.loads(maze.seed)
    if identity not in identities:
        return maze
    seed = json.dumps([book_seed, section_key, identities[identity], *rest])
    return maze.model_copy(update={"seed": seed})
