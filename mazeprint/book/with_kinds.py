"""A section with its kinds of puzzle: their keys in the config's models, defaults and checks."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, product
from typing import Annotated, Any, Self

from pydantic import Field, create_model, model_validator

from mazeprint.book.groups import GROUPS, by_level
from mazeprint.config.fields import ManyOrNone, OneOrMore, one_of
from mazeprint.config.labels import ENGLISH
from mazeprint.config.section import Section
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.config.theme import SignPicture, Story, Theme
from mazeprint.config.top_level import Config, Template
from mazeprint.config.validate import overlay
from mazeprint.grids.catalogue import GRID_TYPES, TILES
from mazeprint.kinds.table import KINDS, can_mix, kinds_in
from mazeprint.puzzles.kind import Kind
from mazeprint.support.errors import Refusal, plural, quoted

PROSE_KEYS = [key for kind in KINDS for key in kind.prose_keys]
_BY_PRINTED_NUMBER = ' For a printed number, write "reroll" at the top level.'


class _SectionRules(Section):
    @model_validator(mode="after")
    def _check_with_its_groups(self) -> Self:
        """Raise ValueError, with the fix, if the keys of the section or of a group disagree."""
        _check_keys_agree(self)
        for level, of_group in by_level(self).items():
            try:
                _check_keys_agree(of_group)
            except ValueError as error:
                raise ValueError(f"groups.{level}: {error}") from None
        _check_maze_numbers(self)
        return self


class _TemplateRules(Template):
    @model_validator(mode="after")
    def _check_only_defaults(self) -> Self:
        """Raise ValueError if the template's section has `groups` or `insert`."""
        if by_level(self.section):
            raise ValueError('"groups" belongs to a lesson. Move it to a section of the config.')
        if self.section.insert:
            raise ValueError('"insert" is no default. Move it to the sections of the config.')
        return self


def _extended(model: Any, base: Any = None, **keys: Any) -> Any:
    """Return a subclass of a model with these keys added or retyped, and the same docstring."""
    name = f"{model.__name__}WithKinds"
    return create_model(name, __base__=base or model, __doc__=model.__doc__, **keys)


SectionWithKinds = _extended(
    Section, _SectionRules, **{kind.key: kind.setting for kind in KINDS if kind.key}, groups=GROUPS
)
ConfigWithKinds: type[Config] = _extended(
    Config,
    sections=(
        Annotated[tuple[SectionWithKinds, ...], OneOrMore()],  # type: ignore[valid-type]
        Field(description=Config.model_fields["sections"].description),
    ),
)
TemplateWithKinds: type[Template] = _extended(
    Template, _TemplateRules, section=(SectionWithKinds, SectionWithKinds.model_construct())
)
StoryWithKinds = _extended(
    Story, **{k.key: (Annotated[str, one_of(k.looks)] | None, None) for k in KINDS if k.looks}
)
ThemeWithKinds: type[Theme] = _extended(
    Theme,
    stories=(ManyOrNone[StoryWithKinds], ()),  # type: ignore[valid-type]
    **{kind.key: (ManyOrNone[SignPicture], ()) for kind in KINDS if kind.usual_pictures},
)


def with_defaults_and_groups(
    written: Section, defaults: Section
) -> tuple[Section, dict[str, tuple[Section, Section]]]:
    """Return a section with its defaults filled in, and each group's version without and with."""
    if written.insert:
        return written, {}
    own, groups = _with_template(written, defaults), by_level(written)
    if not groups:
        return own, {}
    filled = {level: _with_template(section, defaults) for level, section in groups.items()}
    # All get as many mazes as the one with most, so that all pupils' sheets are numbered alike.
    alike = {"count": max(section.count for section in (own, *filled.values()))}
    pairs = {level: (groups[level], filled[level].model_copy(update=alike)) for level in groups}
    return own.model_copy(update=alike), pairs


def _with_template(written: Section, defaults: Section) -> Section:
    """Return a section with the template's defaults filled in, and then those of its kinds."""
    for own, other in product(kinds_in(written), kinds_in(defaults)):
        # A kind that is drawn in its own way does not share a maze with one from the template.
        if (own.ways or other.ways) and not can_mix(own, other):
            defaults = defaults.model_copy(update={other.key: other.setting[1].default})
    return _with_kind_defaults(overlay(written, defaults))


def _with_kind_defaults(written: Section) -> Section:
    for kind in kinds_in(written):
        written = kind.with_defaults(written)
    return written


def _check_keys_agree(section: Section) -> None:
    """Raise ValueError if a section's kinds rule out each other or another of its keys."""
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
    _check_tile_settings(section)


def _check_gates(kind: type[Kind[Any]], written: Section) -> None:
    """Raise ValueError if the user wrote a number of gates other than the kind needs."""
    keys = sorted(written.model_fields_set & {"entrances", "exits"})
    if not keys:
        return
    with suppress(Refusal):  # The build deals again, and then reports it at its key.
        for key, dealt in product(keys, kind.deal(_with_kind_defaults(written), "", ENGLISH)):
            needed = getattr(dealt.needs(), key)
            if needed and needed != len(getattr(written, key)):
                gates = plural(needed, key.removesuffix("s"))
                raise ValueError(f'"{kind.key}" needs {gates}. Remove "{key}".')


def _check_ways(kind: type[Kind[Any]], written: Section) -> None:
    """Raise ValueError if the section's style has `ways` that this kind cannot be drawn with."""
    style = written.style
    if "ways" in style.model_fields_set and kind.ways not in (None, style.ways):
        raise ValueError(f'"{kind.key}" is always drawn with {kind.ways}. Remove "ways".')


def _check_maze_numbers(section: Section) -> None:
    """Raise ValueError if `mazes`, `reroll` or `nudge` does not fit the section's count."""
    count = max(_with_kind_defaults(each).count for each in (section, *by_level(section).values()))
    if section.mazes and count != len(section.mazes):
        listed = plural(len(section.mazes), "maze")
        raise ValueError(f'"mazes" lists {listed}, but the rest makes {count}. Change one.')
    for key, numbers in ("reroll", section.reroll), ("nudge", [n.maze for n in section.nudge]):
        if max(numbers, default=0) > count:
            fix = _BY_PRINTED_NUMBER if key == "reroll" else ""
            raise ValueError(
                f"{key} counts within this section. Use a place from 1 to {count}.{fix}"
            )


def _check_tile_settings(section: Section) -> None:
    """Raise ValueError if a section has settings that a tile file or the tiles grid rules out."""
    from_tile_file = [choice.form == "tiles" for choice in section.shapes]
    if any(e.shape and e.shape.form == "tiles" and (e.size or e.grid) for e in section.mazes):
        raise ValueError("a tile file sets its own grid and size. Remove them from its entry.")
    overruled = section.model_fields_set & {"size", "entrances", "exits", "grid"}
    if section.grid == (TILES,):
        overruled.discard("grid")
    if section.size is None:
        overruled.discard("size")
    if overruled and all(from_tile_file):
        names = ", ".join(map(quoted, sorted(overruled)))
        raise ValueError(f"a tile file sets its own grid, size and gates. Remove {names}.")
    if any(shape.is_art and TILES in grids for shape, grids in _each_shape_with_its_grids(section)):
        raise ValueError('"art" needs walls, and tiles have none. Remove "grid", or use another.')
    is_blocked = any(from_tile_file) or any(GRID_TYPES[n].is_blocked for n in section.grids)
    if is_blocked and (set(section.algorithm) != {"runs"} or section.loops):
        raise ValueError('tile mazes take no "algorithm" or "loops". Use another grid.')


def _each_shape_with_its_grids(section: Section) -> Iterator[tuple[ShapeChoice, tuple[str, ...]]]:
    yield from ((shape, section.grid) for shape in section.shape)
    for entry in section.mazes:
        for shape in [entry.shape] if entry.shape else section.shape:
            yield shape, (entry.grid,) if entry.grid else section.grid
