"""The building blocks of the config's models, and the JSON Schema that they add up to."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    ValidationInfo,
    model_validator,
)
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import CoreSchema, core_schema

from mazeprint.config import values
from mazeprint.config.values import Vocabulary
from mazeprint.support.errors import closest, quoted
from mazeprint.support.files import OUTSIDE, is_off_limits

Schema = dict[str, Any]
SCALAR = {"type": ["string", "number", "boolean"]}
_COLOR = {"type": "string", "format": "color"}
_FILE = {"type": "string", "format": "file"}
_UNSEEN_SUFFIX = "WithKinds"  # Of a model's name. Users do not see it.
_PAPER = {"anyOf": [{"enum": list(values.PAPERS)}, {"type": "string"}]}


@dataclass(frozen=True)
class Context:
    """What parsing needs from outside: valid names, the file's folder and the book's words."""

    names: Mapping[str, Collection[str]]
    folder: Path
    labels: Mapping[str, str] | None = None  # None for a file that is no book.

    def vocabulary(self, table: str) -> Vocabulary:
        names = self.names[table]
        return names if isinstance(names, Vocabulary) else Vocabulary(names)

    def file(self, value: object) -> Path:
        """Return the path of a file that the user names. Raises ValueError if it is not there."""
        typed = values.text(value).replace("\\", "/")
        path = self.folder / typed
        if is_off_limits(path) or is_off_limits(path.parent):
            raise ValueError(f"{quoted(typed)} {OUTSIDE}")
        try:
            if path.is_file():
                return path
            nearby = [entry.name for entry in path.parent.iterdir()]
        except (OSError, ValueError):
            nearby = []
        meant = closest(path.name, nearby)
        fix = f'Did you mean "{meant}"?' if meant else "Paths start from this file's folder."
        raise ValueError(f"there is no file {quoted(typed)}. {fix}")


@dataclass(frozen=True, eq=False)
class Parsed:
    """Annotates a field with the function that reads it."""

    parse: Callable[[Any, Context], Any]
    schema: Schema

    def __get_pydantic_core_schema__(self, _: Any, __: GetCoreSchemaHandler) -> CoreSchema:
        def parse_with_context(value: Any, info: ValidationInfo) -> Any:
            # There is no context when our own code builds a model, such as for an example.
            return self.parse(value, info.context or Context({}, Path()))

        return core_schema.with_info_plain_validator_function(parse_with_context)

    def __get_pydantic_json_schema__(self, _: CoreSchema, __: GetJsonSchemaHandler) -> Schema:
        return dict(self.schema)


@dataclass(frozen=True, eq=False)
class OneOrMore:
    """Annotates a tuple that may be written as its only item."""

    may_be_empty: bool = False
    also: Schema | None = None  # Another form, which a validator turns into a list.

    def __get_pydantic_core_schema__(self, kind: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(self._as_list, handler(kind))

    def __get_pydantic_json_schema__(
        self, core: CoreSchema, handler: GetJsonSchemaHandler
    ) -> Schema:
        many = handler(core)
        others = [self.also, {"const": "none"} if self.may_be_empty else None]
        return {"anyOf": [many["items"], many, *filter(None, others)]}

    def _as_list(self, value: Any) -> list[Any]:
        """Wrap a single value in a list, read "none" as empty, and refuse a wrongly empty list."""
        if self.may_be_empty and isinstance(value, str) and value.lower() == "none":
            return []
        items = list(value) if isinstance(value, list | tuple) else [value]
        if not items and not self.may_be_empty:
            raise ValueError("the list is empty. Give at least one item.")
        return items


class Model(BaseModel):
    """A group of settings. A key with no value counts as left out."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    shorthand: ClassVar[str | None] = None  # The key that a bare value stands for.
    indivisible: ClassVar[bool] = False  # Replaces a template's value whole, not key by key.

    @classmethod
    def __get_pydantic_json_schema__(
        cls, core: CoreSchema, handler: GetJsonSchemaHandler
    ) -> Schema:
        schema = handler(core)
        settings = handler.resolve_ref_schema(schema)
        if cls.shorthand and "properties" in settings:
            bare = settings["properties"][cls.shorthand]
            whole = {"anyOf": [bare, dict(settings)], "description": settings["description"]}
            settings.clear()
            settings.update(whole)
        return schema

    @model_validator(mode="before")
    @classmethod
    def _as_mapping(cls, value: Any) -> Any:
        """Expand a bare value to its shorthand key, and drop the keys that have no value."""
        if isinstance(value, dict):
            known = {field.alias or name for name, field in cls.model_fields.items()}
            return {k: v for k, v in value.items() if v is not None or k not in known}
        if cls.shorthand and not isinstance(value, list):
            return {cls.shorthand: value}
        if cls.shorthand:
            raise ValueError(values.NOT_A_LIST)
        name, field = next(iter(cls.model_fields.items()))
        first = field.alias or name
        raise ValueError(f'expected settings written as "key: value", such as "{first}: ...".')


def one_of(choices: Iterable[str]) -> Parsed:
    known = list(choices)
    return Parsed(lambda value, _: values.choice(value, known), {"enum": known})


def named(table: str) -> Parsed:
    """Return a field parser that accepts any name in a table, such as that of the themes."""
    schema = {"table": table}
    return Parsed(lambda value, context: values.choice(value, context.names[table]), schema)


def name_or_file(table: str, *others: str) -> Parsed:

    def parse_name_or_path(value: Any, context: Context) -> str | Path:
        if "." in values.text(value):
            return context.file(value)
        return values.choice(value, [*context.names[table], *others])

    return Parsed(parse_name_or_path, {"anyOf": [{"table": table}, {"type": "string"}]})


def whole(low: int, high: int) -> Parsed:
    schema = {"type": "integer", "minimum": low, "maximum": high}
    return Parsed(lambda value, _: values.whole(value, low, high), schema)


def whole_among(*choices: int) -> Parsed:
    known = [str(choice) for choice in choices]
    return Parsed(lambda value, _: int(values.choice(value, known)), {"enum": list(choices)})


def number(low: float, high: float) -> Parsed:
    schema = {"type": "number", "minimum": low, "maximum": high}
    return Parsed(lambda value, _: values.number(value, low, high), schema)


def length(low: float, high: float) -> Parsed:
    """Return the annotation for a field that takes a length of `low` to `high` points."""
    schema = {"type": ["string", "number"], "format": "length", "examples": ["8mm", "0.5in", "2pt"]}
    return Parsed(lambda value, _: values.length(value, low, high), schema)


def passage(most: int) -> Parsed:
    """Return the annotation for a field that takes paragraphs, of `most` characters in all."""
    schema = {**SCALAR, "format": "prose"}
    return Parsed(lambda value, _: values.passage(value, most), schema)


_Item = TypeVar("_Item")
Many = Annotated[tuple[_Item, ...], OneOrMore()]  # A list, or its only item.
ManyOrNone = Annotated[tuple[_Item, ...], OneOrMore(may_be_empty=True)]  # Or the word "none".
Text = Annotated[str, Parsed(lambda value, _: values.text(value), SCALAR)]
Switch = Annotated[bool, Parsed(lambda value, _: values.switch(value), {"type": "boolean"})]
Length = Annotated[float, length(0, 720)]
GridName = Annotated[str, named("grids")]
Color = Annotated[values.Color, Parsed(lambda value, _: values.color(value), _COLOR)]
File = Annotated[Path, Parsed(lambda value, context: context.file(value), _FILE)]
Range = Annotated[range, Parsed(lambda value, _: values.span(value), {"type": "string"})]
PaperSize = Annotated[tuple[float, float], Parsed(lambda value, _: values.paper(value), _PAPER)]


class _WithoutDefaults(GenerateJsonSchema):
    """Writes a schema with no defaults: they are held parsed, and a template may change them."""

    def normalize_name(self, name: str) -> str:
        """Return a model's name for the schema's definitions, as users know it."""
        return super().normalize_name(name.removesuffix(_UNSEEN_SUFFIX))

    def model_schema(self, schema: Any) -> Any:
        """Return a model's schema, titled by the name that users know."""
        title = schema["cls"].__name__.removesuffix(_UNSEEN_SUFFIX)
        return super().model_schema(schema) | {"title": title}

    def default_schema(self, schema: Any) -> Any:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def json_schema(model: type[Model], names: Mapping[str, Collection[str]]) -> dict[str, Any]:

    def with_tables_expanded(node: Any) -> Any:
        if isinstance(node, list | tuple):
            return list(map(with_tables_expanded, node))
        if not isinstance(node, dict):
            return node
        rest = {key: with_tables_expanded(value) for key, value in node.items() if key != "table"}
        return rest | {"enum": list(names[node["table"]])} if "table" in node else rest

    schema = with_tables_expanded(schema_with_tables(model))
    return {"$schema": GenerateJsonSchema.schema_dialect, **schema}


def schema_with_tables(model: type[Model]) -> dict[str, Any]:
    """Return a model's JSON Schema, with `{"table": "shapes"}` in place of a table's names."""
    return model.model_json_schema(schema_generator=_WithoutDefaults)
