"""The settings that decide a section's mazes, as plain data for a lock to store and compare.

There is one for each field of MazeSpec, as the section has it, lists and all. One at its default
is left out, so that a setting added in a later release changes no stored record. Nothing else
about the form may change.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import fields, is_dataclass, replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from mazeprint.book.with_kinds import SectionWithKinds
from mazeprint.config.book import Book
from mazeprint.config.difficulty import FILL
from mazeprint.config.fields import Model
from mazeprint.config.section import Section
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.grids.catalogue import SUITED
from mazeprint.puzzles.kinds.table import KINDS, kinds_in
from mazeprint.puzzles.lessons.setting import Questions, lesson_of
from mazeprint.puzzles.spec import SPEC_KEYS
from mazeprint.shapes.shape import Shape
from mazeprint.support.errors import about
from mazeprint.support.files import lasting_digest
from mazeprint.tables.answers import Written

Settings = dict[str, Any]

# Where the config leaves these to its template, a locked maze outlasts a change of template.
_SUITED_TO_THE_READER = ("size", "difficulty")
# These tell sections of one title and the same settings apart.
WORDS = ("caption", "pictures", *(kind.key for kind in KINDS))
LOOKS = ("theme", "style", "per_page", "corridor", "reroll")


def section_settings(book: Book) -> dict[int, Settings]:
    settings = {}
    for index in book.maze_sections:
        own, groups = _changed_settings(book, index), book.groups[index]
        books = {level: book.for_group(index, level) for level in groups}
        by_level = {n: _changed_settings(each, index) for n, each in books.items()}
        differing = {level: theirs for level, theirs in by_level.items() if theirs != own}
        settings[index] = own | ({"groups": differing} if differing else {})
    return settings


def _changed_settings(book: Book, index: int) -> Settings:
    # A template's corridor is no setting of the section's: a lock outlasts the template.
    own = book.config.sections[index].model_copy(update={"corridor": book.written_corridor(index)})
    keys = next((kind.sole_keys for kind in kinds_in(own) if kind.sole_keys), SPEC_KEYS)
    with about(("sections", index)):
        written = {key: _setting(own, key) for key in keys}
    default = SectionWithKinds.model_construct()
    changed = {key: value for key, value in written.items() if value != _setting(default, key)}
    return changed | _picture_settings(book, index)


def _picture_settings(book: Book, index: int) -> Settings:
    """A photo decides no wall, but a maze is made for having one. And in such a kind, to write
    the usual difficulty is not the same as to leave it out."""
    kinds = (kind for kind in kinds_in(book.config.sections[index]) if kind.has_open_level)
    level = "set" if book.wrote("difficulty", index) else "open"
    return {f"{kind.key} level": level for kind in kinds}


def printed_digests(section: Section) -> dict[str, str]:
    """Return digests of what decides no maze, but tells two sections of one title apart."""
    keys = section.model_fields_set & {*WORDS, *LOOKS}
    return {
        key: lasting_digest(json.dumps(plain_data(getattr(section, key)), default=str))
        for key in sorted(keys)
    }


def left_out(book: Book, section: int) -> list[str]:
    return [key for key in _SUITED_TO_THE_READER if not book.wrote(key, section)]


def plain_data(value: Any) -> Any:
    """Any setting or spec in JSON's types. Files go by their content, and defaults are left out."""
    if isinstance(value, ShapeChoice):
        value = Shape.read(value)
    if isinstance(value, Shape):
        return f"{value.form} {value.value}"
    if isinstance(value, Questions) and value.file:
        return {"file": plain_data((value.file, value.as_given))}
    if isinstance(value, Path):
        return lasting_digest(value)
    if isinstance(value, range | Fraction):
        return str(value)
    if isinstance(value, tuple):
        return list(map(plain_data, value))
    if isinstance(value, Model):
        defaults = {name: field.default for name, field in type(value).model_fields.items()}
    elif is_dataclass(value):
        defaults = {field.name: field.default for field in fields(value) if field.compare}
    else:
        return value
    changed = [name for name, default in defaults.items() if getattr(value, name) != default]
    return {name: plain_data(getattr(value, name)) for name in changed}


def _setting(section: Section, key: str) -> Any:
    value = getattr(section, key)
    if value is not None and key in _OWN_FORMS:
        value = _OWN_FORMS[key](value, section)
    return plain_data(value)


def _ramp(ramp: Any, _: Section) -> tuple[Any, ...]:
    return (ramp.start,) if ramp.end in (None, ramp.start) else (ramp.start, ramp.end)


def _size(size: Any, section: Section) -> Any:
    """In a full page, the corridor decides the size."""
    return (size, round(section.corridor, 3)) if size == FILL else size


def lesson_digest(entries: Sequence[Questions], written: tuple[Written, ...] = ()) -> str:
    """Digest a lesson by the user's questions, wherever they are written; or by these instead."""
    given = written or tuple(item for entry in entries for item in entry.as_given)
    return lasting_digest(json.dumps(plain_data(replace(lesson_of(entries), written=given))))


def rules_digest(rules: Any) -> str:
    """Digest the plain data of `follow`, whose wrong signs may be the names of a whole class."""
    return lasting_digest(json.dumps(rules, sort_keys=True))


def _rules(rules: Any, _: Section) -> Any:
    """A rule's own wording is only printed."""
    unworded = tuple(rule.model_copy(update={"rule": ""}) for rule in rules)
    return rules and rules_digest(plain_data(unworded))


def _places(places: Any, _: Section) -> tuple[str | None, ...]:
    """A gate's label is only printed."""
    return tuple(place.at for place in places)


_OWN_FORMS: dict[str, Callable[[Any, Section], Any]] = {
    "algorithm": lambda names, _: names[0] if len(names) == 1 else names,
    "grid": lambda names, section: (SUITED,) if section.leaves_grid_to_art else names,
    "size": _size,
    "difficulty": _ramp,
    "entrances": _places,
    "exits": _places,
    "forks": lambda entries, _: entries and lesson_digest(entries),
    "follow": _rules,
    "file": lambda path, _: ShapeChoice("tiles", str(path)),
}
