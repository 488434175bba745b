"""The config's models, extended with a key for each kind of puzzle."""

from typing import Annotated, Any, Self

from pydantic import Field, create_model, model_validator

from mazeprint.book.groups import GROUPS, by_level
from mazeprint.book.section_rules import check_section
from mazeprint.config.fields import OneOrMore
from mazeprint.config.section import Section
from mazeprint.config.top_level import Config, Template
from mazeprint.kinds.table import KINDS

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
