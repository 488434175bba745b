"""The config's models, extended with a key for each kind of puzzle."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, product
from typing import Annotated, Any, Self

from pydantic import Field, create_model, model_validator

from mazeprint.book.groups import GROUPS, by_level
from mazeprint.config.fields import OneOrMore
from mazeprint.config.labels import ENGLISH
from mazeprint.config.section import Section
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.config.top_level import Config, Template
from mazeprint.config.validate import overlay
from mazeprint.grids.catalogue import GRID_TYPES, TILES
from mazeprint.kinds.table import KINDS, can_mix, kinds_in
from mazeprint.puzzles.kind import Kind
from mazeprint.support.errors import Refusal, plural, quoted

PROSE_KEYS = [key for kind in KINDS for key in kind.prose_keys]


class _SectionRules(Section):
    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        check_section(self)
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


_BY_PRINTED_NUMBER = ' For a printed number, write "reroll" at the top level.'


def check_section(section: Section) -> None:
    """Raises ValueError, with the fix."""
    _check_keys_agree(section)
    for level, of_group in by_level(section).items():
        try:
            _check_keys_agree(of_group)
        except ValueError as error:
            raise ValueError(f"groups.{level}: {error}") from None
    _check_places(section)


def _check_keys_agree(section: Section) -> None:
    keyed = [kind for kind in kinds_in(section) if kind.key]
    for first, second in combinations(keyed, 2):
        if not can_mix(first, second):
            raise ValueError(
                f'"{first.key}" and "{second.key}" do not work together. Remove one of them.'
            )
    for kind in keyed:
        kind.check(section)
        _check_gates(kind, section)
        _check_ways(kind, section)
    check_tile_settings(section)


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


def check_tile_settings(section: Section) -> None:
    """Raises ValueError, with the fix."""
    from_tile_file = [choice.form == "tiles" for choice in section.shapes]
    if any(e.shape and e.shape.form == "tiles" and (e.size or e.grid) for e in section.mazes):
        raise ValueError("a tile file sets its own grid and size. Remove them from its entry.")
    idle = section.model_fields_set & {"size", "entrances", "exits", "grid"}
    if section.grid == (TILES,):
        idle.discard("grid")
    if section.size is None:
        idle.discard("size")
    if idle and all(from_tile_file):
        names = ", ".join(map(quoted, sorted(idle)))
        raise ValueError(f"a tile file sets its own grid, size and gates. Remove {names}.")
    if any(shape.is_art and TILES in grids for shape, grids in _shapes_and_grids(section)):
        raise ValueError('"art" needs walls, and tiles have none. Remove "grid", or use another.')
    is_blocked = any(from_tile_file) or any(GRID_TYPES[n].is_blocked for n in section.grids)
    if is_blocked and (set(section.algorithm) != {"runs"} or section.loops):
        raise ValueError('tile mazes take no "algorithm" or "loops". Use another grid.')


def _shapes_and_grids(section: Section) -> Iterator[tuple[ShapeChoice, tuple[str, ...]]]:
    """Each shape, with the grids that it may get."""
    yield from ((shape, section.grid) for shape in section.shape)
    for entry in section.mazes:
        for shape in [entry.shape] if entry.shape else section.shape:
            yield shape, (entry.grid,) if entry.grid else section.grid
