"""Brings a lock of format 1 or 2 to today's form. Nothing else knows those formats.

They were written when class lists and questions were read in another way, and may know a pupil as
"BirkeTom1", or a lesson by its 0.35 where we read 35%. The files have not changed, so the sheets
must not either. That is why the upgrade needs the book.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, product
from typing import Any

from pydantic import BaseModel

from mazeprint.book.groups import section_and_groups
from mazeprint.book.seeds import Seed, pupil_digest
from mazeprint.config.book import Book, Rerolled
from mazeprint.config.pupil import Pupil, filler, first_name_in, identity_of
from mazeprint.kinds.follow.settings import rules_digest
from mazeprint.kinds.lessons.settings import Questions, lesson_digest
from mazeprint.lock.lock_file import FORMAT, Lock, StoredSetting, read_seed
from mazeprint.lock.pairing import new_id
from mazeprint.lock.settings import LOOKS, WORDS, Settings
from mazeprint.support.errors import KeyPath, Problem, quoted
from mazeprint.tables.answers import Written

_MOST_READINGS = 64  # Of one section. Each of its files may have been read either way round.
_RAMP_WITH_COUNT = 3  # Items: where it starts, where it ends, and the number of mazes.
# What the templates filled in, at a time when locks did not say what was left out.
_FROM_TEMPLATES: dict[str, list[Any]] = {
    "size": [None, [9, 9], [13, 15]],
    "difficulty": [None, ["easy"]],
}

_Lessons = dict[str, tuple[str, KeyPath]]  # By an earlier digest: today's, and where it stands.


class _Old(BaseModel, extra="allow", defer_build=True):
    """Only what the upgrade reads is checked here. The rest passes through."""

    def with_keys(self, **changes: Any) -> dict[str, Any]:
        return dict(self) | changes


class _OldSection(_Old):
    title: str
    key: str
    settings: dict[str, Any]
    left_out: list[str] | None = None
    printed: dict[str, str] | None = None


class _OldMaze(_Old):
    seed: str
    story: StoredSetting | None = None
    wording: str = ""


class _OldLock(_Old):
    rerolled: list[Rerolled] = []
    sections: list[_OldSection]
    mazes: list[_OldMaze]


def upgraded(
    content: dict[str, Any], book: Book | None, name: str
) -> tuple[dict[str, Any], list[Problem]]:
    """Return the content in today's format, and the warnings. `name` is the file's."""
    if content["format"] == FORMAT:
        return content, []
    old, lessons = _OldLock.model_validate(content), _lessons_read_anew(book) if book else {}
    ids = set[str]()
    changed: list[KeyPath] = []
    sections = [
        section.with_keys(
            id=new_id(section.title, section.key, ids),
            settings=_settings(section.settings, lessons, changed),
            printed=section.printed or {},
            left_out=_likely_left_out(section) if section.left_out is None else section.left_out,
        )
        for section in old.sections
    ]
    warnings = [kept_as_read(book, keys, name, "these sheets") for keys in changed if book]
    seeds = [read_seed(maze.seed) for maze in old.mazes]
    content = old.with_keys(
        sections=sections,
        mazes=_mazes(old, seeds, book),
        unstored=[*LOOKS, *(WORDS if any(own.printed is None for own in old.sections) else ())],
        file_has_names=any(seed.pupil for seed in seeds),
    )
    return content, list(dict.fromkeys(warnings))


def _likely_left_out(section: _OldSection) -> list[str]:
    return [key for key, values in _FROM_TEMPLATES.items() if section.settings.get(key) in values]


def _settings(old: Settings, lessons: _Lessons, changed: list[KeyPath]) -> Settings:
    """Return today's form of the settings, and add each lesson that is read anew to `changed`."""
    settings = dict(old)
    for key in "difficulty", "size":
        if isinstance(ramp := old.get(key), list) and len(ramp) == _RAMP_WITH_COUNT:
            settings[key] = ramp[:-1]
    if "follow" in old:
        settings["follow"] = rules_digest(old["follow"])
    if lesson := lessons.get(str(old.get("forks"))):
        settings["forks"], keys = lesson
        changed.append((*keys, "forks"))
    if isinstance(groups := old.get("groups"), dict):
        settings["groups"] = {
            level: _settings(own, lessons, changed) if isinstance(own, dict) else own
            for level, own in groups.items()
        }
    return settings


def _mazes(old: _OldLock, seeds: Sequence[Seed], book: Book | None) -> list[dict[str, Any]]:
    places = _places(seeds, old.rerolled)
    pupils = _pupils_then(book.pupils if book else (), filter(None, (s.pupil for s in seeds)))
    mazes = []
    for maze, seed in zip(old.mazes, seeds, strict=True):
        pupil, earlier_name = pupils.get(seed.pupil or "", (None, ""))
        mazes.append(
            maze.with_keys(
                seed=str(seed.without_name()),
                place=places[seed.section, seed.name],
                story=_with_blank(maze.story, pupil, book),
                wording=maze.wording or "".join(str(seed.name).split()[1:-1]),
                earlier_name=earlier_name,
            )
        )
    return mazes


def _places(
    seeds: Sequence[Seed], rerolled: Sequence[Rerolled]
) -> dict[tuple[str, int | str], dict[str, Any]]:
    """Return what today's format says of each place, by its section's key and its name."""
    by_section = defaultdict[str, dict[int | str, int]](dict)
    for seed in seeds:
        rerolls = by_section[seed.section]
        rerolls[seed.name] = min(seed.rerolls, rerolls.get(seed.name, seed.rerolls))
    of_the_book, places = Counter(each[1:] for each in rerolled), {}
    for key, rerolls in by_section.items():
        ids = set[str]()
        for name, count in rerolls.items():
            entry = {"id": new_id("", str(name), ids), "reroll": count - of_the_book[key, name]}
            is_entry = isinstance(name, str)
            places[key, name] = {
                "turns": None,
                "mazes": len(rerolls),
                **(entry if is_entry else {}),
            }
    return places


def _with_blank(
    setting: StoredSetting | None, pupil: Pupil | None, book: Book | None
) -> StoredSetting | None:
    """Put back the blank in a shape that a story made of the pupil's name."""
    if not (setting and pupil and book and setting.form == "text"):
        return setting
    words = (story.shape.value for theme in book.themes.values() for story in theme.stories)
    typed = next((each for each in words if filler(pupil)(each) == setting.shape), setting.shape)
    return setting.model_copy(update={"shape": typed})


def _pupils_then(pupils: Sequence[Pupil], locked: Iterable[str]) -> dict[str, tuple[Pupil, str]]:
    """Return, by each locked identity, the pupil as their row was read then.

    With each comes the pattern of that name, or nothing if it is read no differently today.
    """
    identities, known = dict.fromkeys(locked), {pupil.identity for pupil in pupils}
    gone = [each for each in identities if each not in known and each.count(" ") > 1]
    found = {}
    for pupil in pupils:
        if pupil.identity in identities:
            is_alike = pupil.first_name == first_name_in(pupil.name)
            found[pupil.identity] = with_name(pupil, pupil.name), "" if is_alike else AS_NOW
            continue
        for identity in gone:
            _, level, name = identity.split(" ", 2)
            was_unread = level == "None" and pupil.has_implied_level
            if (was_unread or level == str(pupil.level)) and (own := pattern_of(name, pupil.row)):
                gone.remove(identity)
                found[identity] = with_name(pupil, name), own
                break
    return found


def _lessons_read_anew(book: Book) -> _Lessons:
    return {
        earlier: (lesson_digest(entries), keys)
        for index in book.maze_sections
        for keys, section in section_and_groups(book, index)
        if (entries := getattr(section, "forks", ()))
        for earlier in _earlier_digests(entries)
    }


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
