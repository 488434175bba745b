"""The config's models, extended with a key for each kind of puzzle."""

from contextlib import suppress
from itertools import combinations, product
from typing import Annotated, Any, Self

from pydantic import Field, create_model, model_validator

from mazeprint.config.book import Config, Template
from mazeprint.config.fields import OneOrMore
from mazeprint.config.labels import ENGLISH
from mazeprint.config.section import Section
from mazeprint.config.validate import overlay
from mazeprint.puzzles.groups import GROUPS, by_level
from mazeprint.puzzles.kinds.kind import Kind
from mazeprint.puzzles.kinds.table import KINDS, kinds_in
from mazeprint.puzzles.tile_rules import check_tile_settings
from mazeprint.support.errors import Refusal, plural

PROSE_KEYS = [key for kind in KINDS for key in kind.prose_keys]
_BY_PRINTED_NUMBER = ' For a printed number, write "reroll" at the top level.'


def with_template(written: Section, defaults: Section) -> Section:
    """A kind that is drawn in its own way does not share a maze with one from the template."""
    for own, other in product(kinds_in(written), kinds_in(defaults)):
        if (own.ways or other.ways) and not _mix(own, other):
            defaults = defaults.model_copy(update={other.key: other.setting[1].default})
    return with_kind_defaults(overlay(written, defaults))


def with_groups(
    written: Section, defaults: Section
) -> tuple[Section, dict[str, tuple[Section, Section]]]:
    """The section in force; and each group's, as written and in force. All have as many mazes as
    the one with most, so that every pupil's sheets are numbered alike."""
    if written.insert:
        return written, {}
    own, groups = with_template(written, defaults), by_level(written)
    in_force = {level: with_template(section, defaults) for level, section in groups.items()}
    if not groups:
        return own, {}
    alike = {"count": max(section.count for section in (own, *in_force.values()))}
    pairs = {n: (groups[n], in_force[n].model_copy(update=alike)) for n in groups}
    return own.model_copy(update=alike), pairs


def _mix(first: type[Kind[Any]], second: type[Kind[Any]]) -> bool:
    if first is second or not (first.key and second.key):
        return True
    return first.key in second.mixes_with or second.key in first.mixes_with


def with_kind_defaults(written: Section) -> Section:
    for kind in kinds_in(written):
        written = kind.with_defaults(written)
    return written


def _check_gates(kind: type[Kind[Any]], written: Section) -> None:
    """A number of entrances or exits that the user wrote is never overruled in silence."""
    keys = sorted(written.model_fields_set & {"entrances", "exits"})
    if not keys:
        return
    with suppress(Refusal):  # The build deals again, and then reports it at its key.
        for key, dealt in product(keys, kind.deal(with_kind_defaults(written), "", ENGLISH)):
            needed = getattr(dealt.needs(), key)
            if needed and needed != len(getattr(written, key)):
                gates = plural(needed, key.removesuffix("s"))
                raise ValueError(f'"{kind.key}" needs {gates}. Remove "{key}".')


def _check_ways(kind: type[Kind[Any]], written: Section) -> None:
    style = written.style
    if "ways" in style.model_fields_set and kind.ways not in (None, style.ways):
        raise ValueError(f'"{kind.key}" is always drawn with {kind.ways}. Remove "ways".')


def _check_keys_agree(section: Section) -> None:
    keyed = [kind for kind in kinds_in(section) if kind.key]
    for first, second in combinations(keyed, 2):
        if not _mix(first, second):
            raise ValueError(
                f'"{first.key}" and "{second.key}" do not work together. Remove one of them.'
            )
    for kind in keyed:
        kind.check(section)
        _check_gates(kind, section)
        _check_ways(kind, section)
    check_tile_settings(section)


def _check_places(section: Section) -> None:
    count = max(with_kind_defaults(each).count for each in (section, *by_level(section).values()))
    if section.mazes and count != len(section.mazes):
        listed = plural(len(section.mazes), "maze")
        raise ValueError(f'"mazes" lists {listed}, but the rest makes {count}. Change one.')
    for key, places in ("reroll", section.reroll), ("nudge", [n.maze for n in section.nudge]):
        if max(places, default=0) > count:
            fix = _BY_PRINTED_NUMBER if key == "reroll" else ""
            raise ValueError(
                f"{key} counts within this section. Use a place from 1 to {count}.{fix}"
            )


class _SectionRules(Section):
    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        _check_keys_agree(self)
        for level, section in by_level(self).items():
            try:
                _check_keys_agree(section)
            except ValueError as error:
                raise ValueError(f"groups.{level}: {error}") from None
        _check_places(self)
        return self


class _TemplateRules(Template):
    @model_validator(mode="after")
    def _has_only_defaults(self) -> Self:
        if by_level(self.section):
            raise ValueError('"groups" belongs to a lesson. Move it to a section of the config.')
        if self.section.insert:
            raise ValueError('"insert" is no default. Move it to the sections of the config.')
        return self


def _with_kinds(model: Any, base: Any = None, **keys: Any) -> Any:
    """A subclass with these keys added or given new types. The schema names it as the model."""
    name = f"{model.__name__}WithKinds"
    return create_model(name, __base__=base or model, __doc__=model.__doc__, **keys)


SectionWithKinds = _with_kinds(
    Section, _SectionRules, **{kind.key: kind.setting for kind in KINDS if kind.key}, groups=GROUPS
)
ConfigWithKinds: type[Config] = _with_kinds(
    Config,
    sections=(
        Annotated[tuple[SectionWithKinds, ...], OneOrMore()],  # type: ignore[valid-type]
        Field(description=Config.model_fields["sections"].description),
    ),
)
TemplateWithKinds: type[Template] = _with_kinds(
    Template, _TemplateRules, section=(SectionWithKinds, SectionWithKinds.model_construct())
)
