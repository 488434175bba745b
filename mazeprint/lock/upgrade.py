"""Brings a lock of format 1 or 2 to today's form. Nothing else knows those formats.

They were written when class lists and questions were read in another way, and may know a pupil as
"BirkeTom1", or a lesson by its 0.35 where we read 35%. The files have not changed, so the sheets
must not either. That is why the upgrade needs the book.

Today's lock holds no pupil's name. For such a pupil it holds a pattern such as "{2.0} {1.0}", which
says from which cells of the pupil's row, and which words there, the name was made.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, product
from statistics import fmean, linear_regression
from typing import Any

from pydantic import BaseModel

from mazeprint.book.groups import section_and_groups
from mazeprint.book.seeds import Seed, positions_after, pupil_digest
from mazeprint.config.book import Book, Rerolled
from mazeprint.config.difficulty import LEVELS
from mazeprint.config.document import Document
from mazeprint.config.pupil import Pupil, filler, first_name_in, identity_of
from mazeprint.config.theme import Theme
from mazeprint.kinds.follow.settings import rules_digest
from mazeprint.kinds.lessons.settings import Questions, lesson_digest
from mazeprint.lock.lock_file import (
    FORMAT,
    Lock,
    StoredPuzzle,
    StoredSection,
    StoredShape,
    read_seed,
)
from mazeprint.lock.pairing import new_id
from mazeprint.lock.settings import STYLE_KEYS, WORDING_KEYS, Settings
from mazeprint.puzzles.puzzle import MazesBefore, Order
from mazeprint.score.metrics import level_midpoint
from mazeprint.score.scale import USUAL_SCALE, Scale
from mazeprint.support.errors import KeyPath, Problem, quoted
from mazeprint.tables.answers import Written

_MOST_READINGS = 64  # Of one section. Each of its files may have been read either way round.
_RAMP_WITH_COUNT = 3  # Items: where it starts, where it ends, and the number of mazes.
# What the templates filled in, at a time when locks did not say what was left out.
_FROM_TEMPLATES: dict[str, list[Any]] = {
    "size": [None, [9, 9], [13, 15]],
    "difficulty": [None, ["easy"]],
}
_MAZE_DEFAULTS: dict[str, Any] = {"metrics": {}, "under": []}  # Keys that came later.
_AS_NOW = "{name}"  # The pattern of a name of which only the first name was read in another way.
_WORD = re.compile(r"[^\s,]+")
_WORD_OF_A_CELL = re.compile(r"\{(\d+)\.(\d+)\}")
_MOST_NAMESAKES = 9
_SLOPE_OF_ONE_LEVEL = 0.4  # Of a scale against the usual one, like the next. Most books had this.
_LEAST_SLOPE = 0.12

_Lessons = dict[str, tuple[str, KeyPath]]  # By an earlier digest: today's, and where it stands.


class _Old(BaseModel, extra="allow", defer_build=True):
    """Only what the upgrade reads is checked here. The rest passes through."""


class _OldSection(_Old):
    title: str
    key: str
    settings: dict[str, Any]
    left_out: list[str] | None = None
    printed: dict[str, str] | None = None


class _OldMaze(_Old):
    seed: str
    story: StoredShape | None = None
    wording: str = ""


class _OldLock(_Old):
    rerolled: list[Rerolled] = []
    sections: list[_OldSection]
    mazes: list[_OldMaze]
    decorations: dict[str, dict[str, Any] | None] = {}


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
        dict(
            section,
            id=new_id(section.title, section.key, ids),
            settings=_upgraded_settings(section.settings, lessons, changed),
            printed=section.printed or {},
            left_out=_likely_left_out(section) if section.left_out is None else section.left_out,
        )
        for section in old.sections
    ]
    warnings = [
        _kept_as_read_warning(book.document, keys, name, "these sheets") for keys in changed if book
    ]
    lacks_wording = any(section.printed is None for section in old.sections)
    content = dict(
        old,
        sections=sections,
        mazes=list(_upgraded_mazes(old, book)),
        decorations={id_: maze and _MAZE_DEFAULTS | maze for id_, maze in old.decorations.items()},
        unstored=[*STYLE_KEYS, *(WORDING_KEYS if lacks_wording else ())],
        file_has_names=any(read_seed(maze.seed).pupil for maze in old.mazes),
    )
    return content, list(dict.fromkeys(warnings))


def mazes_before(
    book: Book, lock: Lock, paired: Mapping[int, StoredSection], index: int
) -> dict[int | str, MazesBefore]:
    """Return how many mazes came before each of a paired section's locked ones, by name."""
    puzzles = lock.puzzles_by_name[paired[index].key]
    stored = {name: own.place.turns for name, own in puzzles.items() if own.place.turns}
    if len(stored) == len(puzzles):
        return stored
    # The old formats left that to the order of their sections, which needs them paired first.
    indices = {own.id: n for n, own in paired.items()}
    before = lock.sections[: lock.sections.index(paired[index])]
    earlier = [(indices.get(own.id), lock.count_of(own)) for own in before]
    return {own.name: own.before for own in positions_after(earlier, book, index, puzzles)} | stored


def _likely_left_out(section: _OldSection) -> list[str]:
    """Guess which settings an old section left to its template, from their values."""
    return [key for key, values in _FROM_TEMPLATES.items() if section.settings.get(key) in values]


def _upgraded_settings(old: Settings, lessons: _Lessons, changed: list[KeyPath]) -> Settings:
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
            level: _upgraded_settings(own, lessons, changed) if isinstance(own, dict) else own
            for level, own in groups.items()
        }
    return settings


def _upgraded_mazes(old: _OldLock, book: Book | None) -> Iterator[dict[str, Any]]:
    """Yield an old lock's mazes in today's form: with positions, and with no pupil's name."""
    seeds = [read_seed(maze.seed) for maze in old.mazes]
    positions = _positions(seeds, old.rerolled)
    pupils = _pupils_then(book.pupils if book else (), filter(None, (s.pupil for s in seeds)))
    themes = book.themes.values() if book else ()
    for maze, seed in zip(old.mazes, seeds, strict=True):
        pupil, earlier_name = pupils.get(seed.pupil or "", (None, ""))
        yield _MAZE_DEFAULTS | dict(
            maze,
            seed=str(seed.without_name()),
            place=positions[seed.section, seed.name],
            story=_with_name_blank(maze.story, pupil, themes),
            wording=maze.wording or "".join(str(seed.name).split()[1:-1]),
            earlier_name=earlier_name,
        )


def _positions(
    seeds: Sequence[Seed], rerolled: Sequence[Rerolled]
) -> dict[tuple[str, int | str], dict[str, Any]]:
    """Return the stored position of each maze, by its section's seed and its name."""
    by_section = defaultdict[str, dict[int | str, int]](dict)
    for seed in seeds:
        rerolls = by_section[seed.section]
        rerolls[seed.name] = min(seed.rerolls, rerolls.get(seed.name, seed.rerolls))
    of_the_book = Counter(each[1:] for each in rerolled)
    positions: dict[tuple[str, int | str], dict[str, Any]] = {}
    for section, rerolls in by_section.items():
        ids = set[str]()
        for name, count in rerolls.items():
            position = positions.setdefault((section, name), {"turns": None, "mazes": len(rerolls)})
            if isinstance(name, str):  # An entry's.
                position["id"] = new_id("", name, ids)
                position["reroll"] = count - of_the_book[section, name]
    return positions


def _with_name_blank(
    shape: StoredShape | None, pupil: Pupil | None, themes: Iterable[Theme]
) -> StoredShape | None:
    """Put "{name}" back into a shape of text that a story made of the pupil's name."""
    if not (shape and pupil and shape.form == "text"):
        return shape
    words = (story.shape.value for theme in themes for story in theme.stories)
    typed = next((each for each in words if filler(pupil)(each) == shape.shape), shape.shape)
    return shape.model_copy(update={"shape": typed})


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
            found[pupil.identity] = _with_name(pupil, pupil.name), "" if is_alike else _AS_NOW
            continue
        for identity in gone:
            _, level, name = identity.split(" ", 2)
            was_unread = level == "None" and pupil.has_implied_level
            if (was_unread or level == str(pupil.level)) and (own := _pattern_of(name, pupil.row)):
                gone.remove(identity)
                found[identity] = _with_name(pupil, name), own
                break
    return found


def _lessons_read_anew(book: Book) -> _Lessons:
    """Return, by each digest that a lesson may once have had, today's and where it is written."""
    return {
        earlier: (lesson_digest(entries), keys)
        for index in book.maze_section_indices
        for keys, section in section_and_groups(book, index)
        if (entries := getattr(section, "forks", ()))
        for earlier in _earlier_digests(entries)
    }


def _earlier_digests(entries: Sequence[Questions]) -> Iterator[str]:
    """Yield each other digest that these questions may have had. None has a false sum."""
    today = lesson_digest(entries)
    for readings in islice(product(*map(_earlier_question_lists, entries)), _MOST_READINGS):
        written = tuple(item for reading in readings for item in reading)
        digest = lesson_digest(entries, written)
        if digest != today and not any(item.mistake() for item in written):
            yield digest


def _earlier_question_lists(entry: Questions) -> list[tuple[Written, ...]]:
    """Return each list of questions that an earlier release may have read from this entry."""
    if entry.listed is None or entry.columns.names:
        return [entry.as_given]
    stored = entry.listed.as_stored
    return [stored, tuple(Written(item.answer, item.question, item.wrong) for item in stored)]


def with_earlier_names(book: Book, lock: Lock, name: str) -> tuple[Book, list[Problem]]:
    """Return the book with the pupils as they were locked, and a warning if any differs."""
    patterns = {own.parsed_seed.pupil: own.earlier_name for own in lock.mazes if own.earlier_name}
    unchanged = {maze.parsed_seed.pupil for maze in lock.mazes} - patterns.keys()

    def as_locked(pupil: Pupil) -> Pupil:
        """Return the pupil with the name and level that the lock knows them by."""
        if pupil_digest(book.volume_seed, pupil.identity) not in unchanged:
            for then in _earlier_readings_of_row(pupil, sorted(set(patterns.values()))):
                digest = pupil_digest(book.volume_seed, then.identity)
                if patterns.get(digest) == then.earlier_name:
                    del patterns[digest]
                    return then
        return pupil

    pupils = tuple(map(as_locked, book.pupils))
    if not (kept := next((pupil for pupil in pupils if pupil.earlier_name), None)):
        return book, []
    what = f"pupils such as {quoted(kept.name)}"
    warning = _kept_as_read_warning(book.document, ("names",), name, what)
    return replace(book, pupils=pupils), [warning]


def _kept_as_read_warning(document: Document, keys: KeyPath, lock_name: str, what: str) -> Problem:
    """Return the warning that the lock keeps a list as an earlier mazeprint read it."""
    message = (
        f"{keys[-1]}: {lock_name} keeps {what} as an earlier mazeprint read the list. "
        "For sheets that follow the summary, delete it."
    )
    return document.problem(keys, message)


def _with_name(pupil: Pupil, name: str) -> Pupil:
    """Return the pupil with this name, and with the first name taken from it."""
    return replace(pupil, name=name, first_name=first_name_in(name))


def _pattern_of(name: str, row: Sequence[str]) -> str | None:
    """Return which words of the row make up a name, or None unless it is made of whole cells.

    "Lee" is not made of the cell "Mia Lee".
    """
    words = set(_WORD.findall(name))
    references = {
        word: f"{{{column}.{place}}}"
        for column, cell in reversed(list(enumerate(map(_WORD.findall, row))))
        if words.issuperset(cell)
        for place, word in enumerate(cell)
    }
    return _WORD.sub(lambda word: references[word[0]], name) if references.keys() == words else None


def _earlier_readings_of_row(pupil: Pupil, patterns: Sequence[str]) -> Iterator[Pupil]:
    """Yield each pupil that this one's row may have been read as."""
    words = {
        (str(column), str(place)): word
        for column, cell in enumerate(pupil.row)
        for place, word in enumerate(_WORD.findall(cell))
    }
    levels = [pupil.level, None] if pupil.has_implied_level else [pupil.level]
    for pattern, level, namesake in product(patterns, levels, range(1, _MOST_NAMESAKES + 1)):
        filled = _WORD_OF_A_CELL.sub(lambda found: words.get((found[1], found[2]), ""), pattern)
        name = pupil.name if pattern == _AS_NOW else filled
        identity = identity_of(name, level, namesake)
        yield replace(_with_name(pupil, name), level=level, identity=identity, earlier_name=pattern)


def scale_of_lock(lock: Lock, kept: Sequence[tuple[Order, StoredPuzzle]]) -> Scale:
    """Return a lock's scale. For one that has none, return the scale that these mazes fit best."""
    if lock.levels:
        return lock.levels
    # Where each maze lay on the usual scale by its word, and the score that it was aimed at.
    pairs = [
        (own.value if own.level == maze.level else level_midpoint(maze.level), maze.search.target)
        for own, maze in ((order.spec.difficulty, maze) for order, maze in kept)
        if maze.search.target is not None and maze.level in LEVELS
    ]
    if all(abs(value - target) < 1 for value, target in pairs):
        return USUAL_SCALE
    values, targets = zip(*pairs, strict=True)
    if len(set(values)) > 1:
        slope = linear_regression(values, targets).slope
    else:
        slope = min(_SLOPE_OF_ONE_LEVEL, fmean(targets) / max(1, fmean(values)))
    slope = max(_LEAST_SLOPE, slope)
    low = fmean(targets) - slope * fmean(values)
    return Scale(round(low, 1), round(low + slope * USUAL_SCALE.high, 1))
