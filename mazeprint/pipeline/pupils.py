"""The config's `names` to pupils."""

from collections import Counter
from collections.abc import Mapping, Sequence

from mazeprint.config.document import Document
from mazeprint.config.fields import Context
from mazeprint.config.pupil import Name, Pupil, identity_of
from mazeprint.support.errors import MazeprintError, about
from mazeprint.tables.class_list import (
    MAX_NAMES,
    ClassList,
    Entry,
    read_class_list,
    with_first_names,
)


def read_names(
    names: Sequence[Name], document: Document, labels: Mapping[str, str]
) -> tuple[tuple[Pupil, ...], list[ClassList]]:
    """Also returns what was read: the list in each file, and one of all the names typed out."""
    entries, lists, typed = list[Entry](), list[ClassList](), ClassList('"names"')
    for index, item in enumerate(names):
        where = document.problem(("names", index), "")
        try:
            if item.is_file:
                with about(where.keys):
                    path = Context({}, document.folder).file(item.name)
                    lists.append(read_class_list(path, item, labels))
                listed = lists[-1].entries
                entries += [e._replace(level=item.level) if e.level is None else e for e in listed]
            else:
                name = " ".join(item.name.split())
                typed.entries.append(
                    Entry(name, item.level, where.file, where.line, item.first_name)
                )
                entries.append(typed.entries[-1])
            if len(entries) > MAX_NAMES or not entries[-1].name:
                raise ValueError(f"give 1 to {MAX_NAMES:,} names, none of them blank.")
        except ValueError as error:
            raise MazeprintError(document.problem(where.keys, f"names: {error}")) from None
    return _pupils(with_first_names(entries)), [each for each in (*lists, typed) if each.entries]


def _pupils(entries: list[Entry]) -> tuple[Pupil, ...]:
    pupils, alike, namesakes = [], Counter[object](), Counter[str]()
    for place, (name, level, file, line, first_name, row, is_implied) in enumerate(entries, 1):
        alike[name, level] += 1
        namesakes[name] += 1
        identity = identity_of(name, level, alike[name, level])
        namesake = namesakes[name]
        pupils.append(
            Pupil(name, first_name, level, identity, place, namesake, file, line, row, is_implied)
        )
    return tuple(pupils)
