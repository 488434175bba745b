"""The settings that decide a section's mazes, as plain data for a lock to store and compare.

There is one for each field of MazeSpec, and for each kind with a maker, as the section has it. One
at its default is left out, so that a setting added in a later release changes no stored record.
Nothing else about the form may change.
"""

import json
from typing import Any

from mazeprint.book.with_kinds import SectionWithKinds
from mazeprint.config.book import Book
from mazeprint.config.difficulty import FILL
from mazeprint.config.section import Section
from mazeprint.grids.catalogue import SUITED
from mazeprint.kinds.table import KINDS, kinds_in
from mazeprint.puzzles.plain_data import plain_data
from mazeprint.puzzles.spec import SPEC_KEYS
from mazeprint.support.errors import about
from mazeprint.support.files import lasting_digest

Settings = dict[str, Any]

# Where the config leaves these to its template, a locked maze outlasts a change of template.
_SUITED_TO_THE_READER = ("size", "difficulty")
# These tell sections of one title and the same settings apart.
WORDING_KEYS = ("caption", "pictures", *(kind.key for kind in KINDS))
STYLE_KEYS = ("theme", "style", "per_page", "corridor", "reroll")


def section_settings(book: Book) -> dict[int, Settings]:
    """Return the settings that decide each section's mazes, with its groups' where they differ."""
    settings = {}
    for index in book.maze_section_indices:
        own, groups = _changed_settings(book, index), book.groups[index]
        books = {level: book.for_group(index, level) for level in groups}
        by_level = {n: _changed_settings(each, index) for n, each in books.items()}
        differing = {level: theirs for level, theirs in by_level.items() if theirs != own}
        settings[index] = own | ({"groups": differing} if differing else {})
    return settings


def _changed_settings(book: Book, index: int) -> Settings:
    """Return those of a section's settings that decide its mazes and are not at their defaults."""
    # A template's corridor is no setting of the section's: a lock outlasts the template.
    own = book.config.sections[index].model_copy(update={"corridor": book.written_corridor(index)})
    kinds, default = kinds_in(own), SectionWithKinds.model_construct()
    keys = () if any(kind.decides_alone for kind in kinds) else SPEC_KEYS
    with about(("sections", index)):
        written = {key: _stored_value(own, key) for key in keys}
        of_makers = {kind.key: kind.locked_setting(own) for kind in kinds if kind.maker}
    changed = {key: value for key, value in written.items() if value != _stored_value(default, key)}
    # Where the level is open, to write the usual difficulty is not the same as to leave it out.
    level = "set" if book.wrote("difficulty", index) else "open"
    return changed | of_makers | {f"{k.key} level": level for k in kinds if k.has_open_level}


def printed_digests(section: Section) -> dict[str, str]:
    """Return digests of what decides no maze, but tells two sections of one title apart."""
    keys = section.model_fields_set & {*WORDING_KEYS, *STYLE_KEYS}
    return {
        key: lasting_digest(json.dumps(plain_data(getattr(section, key)), default=str))
        for key in sorted(keys)
    }


def left_to_template(book: Book, section: int) -> list[str]:
    """Return which of `size` and `difficulty` the config leaves out of this section."""
    return [key for key in _SUITED_TO_THE_READER if not book.wrote(key, section)]


def _stored_value(section: Section, key: str) -> Any:
    """Return a section's value for a key, in the form that a lock stores."""
    value = getattr(section, key)
    match key:
        case "algorithm" if len(value) == 1:
            value = value[0]
        case "grid" if section.leaves_grid_to_art:
            value = (SUITED,)
        case "size" if value == FILL:  # The corridor decides how many cells fill the page.
            value = FILL, round(section.corridor, 3)
        case "difficulty":
            value = (value.start,) if value.end in (None, value.start) else (value.start, value.end)
        case "entrances" | "exits":  # A gate's label is only printed.
            value = tuple(gate.at for gate in value)
    return plain_data(value)
