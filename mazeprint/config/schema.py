"""The config's JSON Schema, for editors."""

from collections.abc import Collection, Mapping
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from mazeprint.config.fields import Model


def _public(name: str) -> str:
    """To a user, a model with the kinds' keys is simply that model."""
    return name.removesuffix("WithKinds")


class _WithoutDefaults(GenerateJsonSchema):
    """Defaults are held in parsed form, and a template may change them."""

    def normalize_name(self, name: str) -> str:
        return super().normalize_name(_public(name))

    def model_schema(self, schema: Any) -> Any:
        return super().model_schema(schema) | {"title": _public(schema["cls"].__name__)}

    def default_schema(self, schema: Any) -> Any:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def json_schema(model: type[Model], names: Mapping[str, Collection[str]]) -> dict[str, Any]:
    def with_names(node: Any) -> Any:
        if isinstance(node, list | tuple):
            return list(map(with_names, node))
        if not isinstance(node, dict):
            return node
        table = {"enum": list(names[node["table"]])} if "table" in node else {}
        return {key: with_names(value) for key, value in node.items() if key != "table"} | table

    return {"$schema": GenerateJsonSchema.schema_dialect, **with_names(schema_with_tables(model))}


def schema_with_tables(model: type[Model]) -> dict[str, Any]:
    """Where a value is a name from a table, it has `{"table": "shapes"}` in place of the names."""
    return model.model_json_schema(schema_generator=_WithoutDefaults)
