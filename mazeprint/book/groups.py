"""`groups:` gives each level of a class its own work in a section."""

from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import Field, create_model

from mazeprint.config.book import Book
from mazeprint.config.difficulty import LEVELS
from mazeprint.config.fields import Model
from mazeprint.config.pupil import Pupil
from mazeprint.config.section import Section
from mazeprint.kinds.table import KINDS
from mazeprint.score.metrics import level_of
from mazeprint.support.errors import KeyPath, Problem, Refusal, quoted

_LESSONS = {kind.key: kind.setting[0] for kind in KINDS if kind.is_a_lesson}
_TYPES = _LESSONS | {"caption": Section.model_fields["caption"].rebuild_annotation()}

_fields: dict[str, Any] = {
    key: (_TYPES[key], Field((), description="In place of the section's.")) for key in _TYPES
}
Group = create_model("Group", __base__=Model, __doc__="One level's own work.", **_fields)
_levels: dict[str, Any] = {
    level: (Group | None, Field(None, description=f'For pupils whose level is "{level}".'))
    for level in LEVELS
}
Groups = create_model("Groups", __base__=Model, __doc__="The work, by level.", **_levels)
GROUPS = (
    Groups,
    Field(Groups.model_construct(), description="Other questions or words for some levels."),
)


def by_level(section: Section) -> dict[str, Section]:
    """Return the section as each group gets it. A lesson of another kind replaces its own."""
    sections = {}
    for level, group in getattr(section, "groups", ()):
        if group is not None:
            own = {key: getattr(group, key) for key in group.model_fields_set}
            is_another_kind = any(not getattr(section, key) for key in own.keys() & _LESSONS)
            others = dict.fromkeys(_LESSONS if is_another_kind else (), ())
            sections[level] = section.model_copy(update=others | own)
    return sections


def group_of(book: Book, index: int, pupil: Pupil | None) -> str | None:
    """Return the level of the group whose work a pupil gets, or None for the section's own."""
    section = book.config.sections[index]
    groups, level = book.groups[index], _level_in(section, pupil)
    if level in groups:
        return level
    if any(any(_lessons(own)) for _, own in groups.values()) and not any(_lessons(section)):
        who = f'{pupil.unique_name} is "{level}"' if pupil else f'this section is "{level}"'
        message = f"{who}, and that level has no work. Add it, or give the section its own."
        raise book.error_for(Refusal("groups", message), index)
    return None


def section_and_groups(book: Book, index: int) -> Iterator[tuple[KeyPath, Section]]:
    """Yield a section and then each group's version of it, each with where it is written."""
    yield ("sections", index), book.config.sections[index]
    for level, (_, section) in book.groups[index].items():
        yield ("sections", index, "groups", level), section


def unreached_groups(book: Book) -> Iterator[Problem]:
    """Warn of each section in whose groups nobody is. A class need not have every level."""
    for index, groups in enumerate(book.groups):
        if groups and _pupil_levels(book.config.sections[index], book.pupils).isdisjoint(groups):
            levels = [level for level in LEVELS if level in groups]
            message = (
                f"groups: no pupil is {' or '.join(map(quoted, levels))}, so no one gets that "
                'work. Give the pupils their levels, in a class list\'s column "Level".'
            )
            yield book.document.problem(("sections", index, "groups", levels[0]), message)


def levels_passed_over(book: Book) -> Iterator[Problem]:
    """Warn of each level that gets the section's own work, though a group lies between the two."""
    for index, groups in enumerate(book.groups):
        section = book.config.sections[index]
        taught = {level for level, (_, own) in groups.items() if _lessons(own) != _lessons(section)}
        for level in sorted(_pupil_levels(section, book.pupils) - taught, key=LEVELS.index):
            low, high = sorted(map(LEVELS.index, (level, _level_in(section, None))))
            if passed := next((each for each in LEVELS[low + 1 : high] if each in taught), None):
                side = "harder" if level == LEVELS[low] else "easier"
                message = (
                    f'groups: "{level}" has no work of its own, so its pupils get the section\'s, '
                    f'which may be {side} than that of "{passed}". Give "{level}" a group too.'
                )
                yield book.document.problem(("sections", index, "groups", passed), message)


def _pupil_levels(section: Section, pupils: Sequence[Pupil]) -> set[str]:
    return {_level_in(section, pupil) for pupil in pupils} or {_level_in(section, None)}


def _level_in(section: Section, pupil: Pupil | None) -> str:
    """Return a pupil's level as a word. One with none has that at which the section starts."""
    usual = section.difficulty.start
    level = usual if pupil is None or pupil.level is None else pupil.level
    return level if isinstance(level, str) else level_of(level)


def _lessons(section: Section) -> list[Any]:
    """Return what a section has under the key of each kind that is a lesson."""
    return [getattr(section, key) for key in _LESSONS]
