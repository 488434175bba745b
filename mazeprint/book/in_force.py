"""A section as it is written to the one in force: with its template's and its kinds' defaults."""

from itertools import product

from mazeprint.book.groups import by_level
from mazeprint.config.section import Section
from mazeprint.config.validate import overlay
from mazeprint.kinds.table import can_mix, kinds_in


def with_groups(
    written: Section, defaults: Section
) -> tuple[Section, dict[str, tuple[Section, Section]]]:
    """The section in force; and each group's, as written and in force. All have as many mazes as
    the one with most, so that every pupil's sheets are numbered alike."""
    if written.insert:
        return written, {}
    own, groups = _with_template(written, defaults), by_level(written)
    if not groups:
        return own, {}
    in_force = {level: _with_template(section, defaults) for level, section in groups.items()}
    alike = {"count": max(section.count for section in (own, *in_force.values()))}
    pairs = {level: (groups[level], in_force[level].model_copy(update=alike)) for level in groups}
    return own.model_copy(update=alike), pairs


def _with_template(written: Section, defaults: Section) -> Section:
    """A kind that is drawn in its own way does not share a maze with one from the template."""
    for own, other in product(kinds_in(written), kinds_in(defaults)):
        if (own.ways or other.ways) and not can_mix(own, other):
            defaults = defaults.model_copy(update={other.key: other.setting[1].default})
    return with_kind_defaults(overlay(written, defaults))


def with_kind_defaults(written: Section) -> Section:
    for kind in kinds_in(written):
        written = kind.with_defaults(written)
    return written
