"""Turns a document into a model, reporting every mistake at once, and lays a model over another."""

from collections.abc import Collection, Mapping
from typing import Any, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from mazeprint.config.document import Document
from mazeprint.config.fields import Context, Model
from mazeprint.support.errors import KeyPath, MazeprintError, Problem, closest, quoted, suggestion

_MAX_PROBLEMS = 50
_KEYS_OF_A_SHAPE = {"art": "owl", "text": "LOVE"}  # Each with an example.
# What people write for a key, where its spelling is no guide.
_OTHER_WORDS = {
    "paper": "page",
    "paper_size": "page",
    "page_size": "page",
    "trim": "page",
    "level": "difficulty",
    "number": "count",
    "pupils": "names",
    "students": "names",
    "answers": "solutions",
    "font": "body_font",
    "typeface": "body_font",
}

M = TypeVar("M", bound=Model)


def validate(
    model: type[M],
    document: Document,
    names: Mapping[str, Collection[str]],
    labels: Mapping[str, str] | None = None,
) -> M:
    """Return the document as this model. Raises MazeprintError with all its mistakes."""
    problems = list(document.errors)
    try:
        data = {} if document.data is None else document.data
        result = model.model_validate(data, context=Context(names, document.folder, labels))
    except ValidationError as error:
        problems += [_problem(model, document, e) for e in error.errors()[:_MAX_PROBLEMS]]
    if problems:
        raise MazeprintError(*sorted(problems, key=lambda problem: problem.line or 0))
    return result


def overlay(model: M, defaults: Model) -> M:
    """Return the model with each field that it leaves unset taken from `defaults`."""
    update = {}
    for name in defaults.model_fields_set & type(model).model_fields.keys():
        own, other = getattr(model, name), getattr(defaults, name)
        if name not in model.model_fields_set:
            update[name] = other
        elif isinstance(own, Model) and not own.indivisible:
            update[name] = overlay(own, other)
    return model.model_copy(update=update)


def _nested_models_by_key(model: type[Model]) -> dict[str, type[Model] | None]:
    fields = model.model_fields.items()
    return {field.alias or name: _model_in_annotation(field.annotation) for name, field in fields}


def _model_in_annotation(annotation: Any) -> type[Model] | None:
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return annotation
    return next(filter(None, map(_model_in_annotation, get_args(annotation))), None)


def _problem(model: type[Model], document: Document, error: ErrorDetails) -> Problem:
    """Turn one of pydantic's errors into a problem at its line, in the user's words."""
    keys = error["loc"]
    typed = keys if error["type"] == "missing" else _path_as_written(keys, document.data)
    name = ".".join(key for key in typed if isinstance(key, str)).removeprefix("sections.")
    if error["type"] in ("extra_forbidden", "invalid_key"):
        message = _unknown_key_message(model, keys, has_value=error["input"] is not None)
    elif error["type"] == "missing":
        example = ', such as "sections: [{count: 5}]"' if keys == ("sections",) else ""
        message = f'"{name}" is missing. Add it{example}.'
    else:
        cause = error.get("ctx", {}).get("error", error["msg"])
        message = f"{name}: {cause}" if name else str(cause)
    return document.problem(keys, message)


def _path_as_written(keys: KeyPath, data: Any) -> KeyPath:
    """Cut a key path to what the user wrote: for `page: a4` that is page, and not page.size."""
    for depth, key in enumerate(keys):
        if isinstance(key, str) and not isinstance(data, dict):
            return keys[:depth]
        if isinstance(key, str) or isinstance(data, list | tuple):
            data = data[key]
    return keys


def _unknown_key_message(root: type[Model], keys: KeyPath, *, has_value: bool) -> str:
    model, word = root, str(keys[-1])
    for key in keys[:-1]:
        model = _nested_models_by_key(model).get(str(key)) or model
    known = _nested_models_by_key(model)
    homes = [key for key, inner in known.items() if inner and word in _nested_models_by_key(inner)]
    is_rest_of_a_text = "text" in known and not (has_value or closest(word, known))
    if ":" in word:
        fix = "Put a space after the colon."
    elif _OTHER_WORDS.get(word) in known:
        fix = f'Did you mean "{_OTHER_WORDS[word]}"?'
    elif word in _KEYS_OF_A_SHAPE and "shape" in known:
        fix = f'It belongs under "shape": write shape: {{{word}: {_KEYS_OF_A_SHAPE[word]}}}.'
    elif homes:
        fix = f'It belongs under "{homes[-1]}".'
    elif word in _nested_models_by_key(root):
        fix = "It belongs at the top level: remove the indentation."
    elif word[:1].isdigit() or word.count("_") > 1 or is_rest_of_a_text:
        fix = "Inside { }, put a value that holds a comma in quotes."
    else:
        fix = suggestion(word, known)
    return f"unknown key {quoted(word)}. {fix}"
