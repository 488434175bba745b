"""The config's models, extended with the key of each kind of puzzle and the rules between keys."""

from contextlib import suppress
from itertools import combinations
from typing import Annotated, Any, Self

from pydantic import Field, create_model, model_validator

from mazeprint.config import book, section
from mazeprint.config.fields import OneOrMore
from mazeprint.config.labels import ENGLISH
from mazeprint.grids.catalogue import GRID_TYPES, TILES
from mazeprint.puzzles.kinds.kind import Kind
from mazeprint.puzzles.kinds.table import KINDS, kinds_in
from mazeprint.support.errors import Refusal, plural, quoted

PROSE_KEYS = [key for kind in KINDS for key in kind.prose_keys]


def with_kind_defaults(written: section.Section) -> section.Section:
    for kind in kinds_in(written):
        written = kind.with_defaults(written)
    return written


def _check_exits(kind: type[Kind[Any]], written: section.Section) -> None:
    """A number of exits that the user wrote is never overruled in silence."""
    with suppress(Refusal):  # The build deals again, and then reports it at its key.
        for dealt in kind.deal(with_kind_defaults(written), "", ENGLISH):
            if dealt.needs().exits not in (0, len(written.exits)):
                needed = plural(dealt.needs().exits, "exit")
                raise ValueError(f'"{kind.key}" needs {needed}. Remove "exits".')


class _SectionRules(section.Section):
    @model_validator(mode="after")
    def _kinds_fit(self) -> Self:
        keyed = [kind for kind in kinds_in(self) if kind.key]
        for first, second in combinations(keyed, 2):
            if first.key not in second.mixes_with and second.key not in first.mixes_with:
                raise ValueError(
                    f'"{first.key}" and "{second.key}" do not work together. Remove one of them.'
                )
        for kind in keyed:
            kind.check(self)
            if "exits" in self.model_fields_set:
                _check_exits(kind, self)
        count = with_kind_defaults(self).count
        if max(self.reroll, default=0) > count:
            raise ValueError(f"reroll counts within this section. Use a place from 1 to {count}.")
        return self

    @model_validator(mode="after")
    def _tiles_fit(self) -> Self:
        from_tile_file = [shape.form == "tiles" for shape in self.shape]
        idle = self.model_fields_set & {"size", "entrances", "exits", "grid"}
        if self.grid == (TILES,):
            idle.discard("grid")
        if idle and all(from_tile_file):
            names = ", ".join(map(quoted, sorted(idle)))
            raise ValueError(f"a tile file sets its own grid, size and gates. Remove {names}.")
        is_blocked = any(from_tile_file) or any(GRID_TYPES[name].is_blocked for name in self.grid)
        if is_blocked and (self.algorithm != "runs" or self.loops):
            raise ValueError('tile mazes take no "algorithm" or "loops". Use another grid.')
        return self


def _extended(model: Any, base: Any = None, **keys: Any) -> Any:
    """A model of the same name and description, with these keys added or given new types."""
    return create_model(model.__name__, __base__=base or model, __doc__=model.__doc__, **keys)


def _described_as(model: Any, key: str) -> str:
    return str(model.model_fields[key].description)


_KIND_KEYS = {kind.key: kind.setting for kind in KINDS if kind.key}
Section = _extended(section.Section, _SectionRules, **_KIND_KEYS)
Config: type[book.Config] = _extended(
    book.Config,
    sections=(
        Annotated[tuple[Section, ...], OneOrMore()],  # type: ignore[valid-type]
        Field(description=_described_as(book.Config, "sections")),
    ),
)
Template: type[book.Template] = _extended(
    book.Template,
    section=(
        Section,
        Field(Section.model_construct(), description=_described_as(book.Template, "section")),
    ),
)
