"""Settings and specs in JSON's types, for a lock to store and compare. The form may not change."""

from dataclasses import fields, is_dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

from mazeprint.config.fields import Model
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.shapes.shape import Shape
from mazeprint.support.files import lasting_digest


def plain_data(value: Any) -> Any:
    """Return any setting or spec in JSON's types. Files go by their content.

    A field at its default is left out, so that one added later changes no stored record. A value
    with a `locked_form` that is not None is stored as that.
    """
    if (own := getattr(value, "locked_form", None)) is not None:
        return {name: plain_data(part) for name, part in own.items()}
    if isinstance(value, ShapeChoice):
        value = Shape.read(value)
    if isinstance(value, Shape):
        return f"{value.form} {value.value}"
    if isinstance(value, Path):
        return lasting_digest(value)
    if isinstance(value, range | Fraction):
        return str(value)
    if isinstance(value, tuple):
        return list(map(plain_data, value))
    if isinstance(value, Model):
        defaults = {name: field.default for name, field in type(value).model_fields.items()}
    elif is_dataclass(value):
        defaults = {field.name: field.default for field in fields(value) if field.compare}
    else:
        return value
    changed = {n: getattr(value, n) for n, usual in defaults.items() if getattr(value, n) != usual}
    if isinstance(value, MazeSpec) and (maker := changed.pop("maker", None)):
        changed[maker.key] = maker.value
    return {name: plain_data(part) for name, part in changed.items()}
