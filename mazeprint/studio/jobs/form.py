"""The jobs behind the form of settings: to describe its controls, and to read pasted names.

The controls come from the config's schema, so a new key appears by itself.
templates/studio/controls.yaml only adds plainer words, and says which keys come first.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mazeprint.book.with_kinds import ConfigWithKinds
from mazeprint.config.document import read_document
from mazeprint.config.fields import Model, Schema, schema_with_tables
from mazeprint.config.labels import ENGLISH
from mazeprint.config.pupil import Name
from mazeprint.pipeline.load import tables
from mazeprint.shapes.art.library import words_for
from mazeprint.studio.jobs.pictures import PICTURED_TABLES, choices
from mazeprint.studio.kinds import kinds_for_the_page, wording_of_kinds
from mazeprint.studio.protocol import Tell, as_data
from mazeprint.studio.ready_pictures import url_of
from mazeprint.support.files import bundled
from mazeprint.tables.class_list import class_list_in
from mazeprint.tables.files import table_in

Control = dict[str, Any]  # As the type of that name in page/types.js.


def form(tell: Tell) -> None:
    """Send the description of the settings form, which is made from the config's models."""
    tell(form=form_of(ConfigWithKinds))


def form_of(model: type[Model]) -> dict[str, Any]:
    """Return the form for a config model: its controls, its tabs and its pictured choices."""
    wording = read_document(bundled("studio", "controls.yaml")).data
    schema = schema_with_tables(model)
    builder = _ControlBuilder(schema["$defs"], wording["controls"] | wording_of_kinds())
    return {
        "root": builder.control(schema, ()),
        "tabs": wording["tabs"],
        "commonInSection": wording["common_in_section"],
        "kinds": kinds_for_the_page(),
        "tables": {
            table: [_listed(table, name) for name in names]
            for table, names in choices().items()
            if table in PICTURED_TABLES
        },
    }


def _listed(table: str, name: str) -> dict[str, str | None]:
    """Return one pictured choice: its name, the words that find it, and its picture's address."""
    return {"name": name, "words": " ".join(words_for(name)), "image": url_of(table, name)}


class _ControlBuilder:
    def __init__(self, models: dict[str, Schema], wording: dict[str, dict[str, Any]]) -> None:
        self._models, self._wording, self._tables = models, wording, tables()

    def control(self, schema: Schema, keys: tuple[str, ...]) -> Control:
        """Return the control for the setting at these keys, with its label and help."""
        words = self._words_for(keys)
        return self._by_form(schema, keys) | {
            "key": keys[-1] if keys else "",
            "label": words.get("label") or _name_as_label(keys[-1] if keys else ""),
            "shows": words.get("shows"),
            "help": words.get("help", schema.get("description", "")),
        }

    def _by_form(self, schema: Schema, keys: tuple[str, ...]) -> Control:
        """Return the sort of control that suits a schema, such as a list, with its details."""
        forms, words = list(self._forms(schema)), self._words_for(keys)
        if listed := next((each for each in forms if each.get("type") == "array"), None):
            return {
                "kind": words.get("list", "list"),
                "options": _options([], words),
                "item": self.control(listed["items"], keys) | {"help": ""},
                "noun": words.get("noun", "one"),
                "mayBeNone": {"const": "none"} in forms,
                "mayBeCount": {"type": "integer"} in forms,
            }
        group = next((each for each in forms if "properties" in each), None)
        if group and "title" in group:
            return {"kind": "group", **self._fields(group, keys)}
        table = next((each["table"] for each in forms if "table" in each), None)
        is_open = len(forms) > 1  # It takes other values too, such as a file's name.
        if table in PICTURED_TABLES:
            options = _options([], words)
            return {"kind": "pictured", "table": table, "options": options, "isOpen": is_open}
        names = self._tables[table] if table else [n for f in forms for n in f.get("enum", [])]
        if names or "options" in words:
            return {
                "kind": "choice",
                "options": _options(list(map(str, names)), words),
                "isOpen": is_open,
                "other": words.get("other", "Something else"),
                "unset": words.get("unset", "Automatic"),
                **(self._fields(group, keys) if group else {}),
            }
        return _plain_control(forms[0], words)

    def _forms(self, schema: Schema) -> Iterator[Schema]:
        """Yield the ways in which a value may be written. A group takes in its shorthand."""
        if "$ref" in schema:
            schema = self._models[schema["$ref"].rpartition("/")[2]]
        first, *others = schema.get("anyOf", [schema])
        fields = others[0].get("properties", {}) if others else {}
        if shorthand := next((key for key in fields if fields[key] == first), None):
            yield others[0] | {"shorthand": shorthand}
        elif others:
            for each in first, *others:
                yield from self._forms(each)
        elif first.get("type") != "null":
            yield first

    def _fields(self, group: Schema, keys: tuple[str, ...]) -> Control:
        """Return the controls of a group's settings, its shorthand key and its required keys."""
        return {
            "fields": [self.control(own, (*keys, key)) for key, own in group["properties"].items()],
            "shorthand": group.get("shorthand"),
            "required": group.get("required", []),
        }

    def _words_for(self, keys: tuple[str, ...]) -> dict[str, Any]:
        """Return a setting's wording. That of `style.wall` holds for `sections.style.wall` too."""
        endings = (".".join(keys[start:]) for start in range(max(1, len(keys) - 1)))
        return next((self._wording[each] for each in endings if each in self._wording), {})


def _plain_control(form: Schema, words: dict[str, Any]) -> Control:
    """Return the control for a single value: a switch, a number, or some sort of text."""
    if form.get("type") == "boolean":
        return {"kind": "switch"}
    if form.get("type") in ("integer", "number"):
        limits = {"least": form.get("minimum"), "most": form.get("maximum")}
        return {"kind": "number", "isWhole": form["type"] == "integer", **limits}
    return {"kind": form.get("format") or words.get("kind", "text")}


def _options(names: list[str], words: dict[str, Any]) -> list[dict[str, str]]:
    """Return a choice's values and labels. Those in `words` come first, and may add to `names`."""
    labels = dict(words.get("options", []))
    labels |= {name: _name_as_label(name) for name in names if name not in labels}
    return [{"value": value, "label": label} for value, label in labels.items()]


def _name_as_label(name: str) -> str:
    return name.replace("_", " ").replace("-", " ").capitalize()


def pasted_names(tell: Tell, text: str) -> None:
    """Read pasted text as a class list, and send its pupils, skipped lines and warnings."""
    table = table_in(text, Path("the pasted names"))
    found = class_list_in([table], Name.model_construct(), ENGLISH)
    pupils = [
        {"name": entry.name, "level": entry.level, "firstName": entry.unusual_first_name}
        for entry in found.entries
    ]
    tell(
        understood={
            "pupils": pupils,
            "leftOut": [f"line {n}: {what}" for n, what in sorted(found.left_out.rows.items())],
            "warnings": as_data(found.warnings),
        }
    )
