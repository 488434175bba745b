"""Puts the flat colours of the user's PDF in the book's inks."""

from collections.abc import Sequence
from typing import Any

from PIL import Image
from pypdf.generic import FloatObject

from mazeprint.output.inks import OPERATORS, Inks

_PARTS = {"/DeviceGray": 1, "/CalGray": 1, "/DeviceRGB": 3, "/CalRGB": 3, "/DeviceCMYK": 4}
GREY, CMYK = 1, 4


def recolored(steps: Sequence[Any], spaces: Any, inks: Inks) -> list[Any]:
    """Spot colours, patterns and gradients stay as they are, for the check to judge."""
    result, saved = [], []
    is_plain = {False: True, True: True}  # The space of fills, and of strokes.
    for operands, operator in steps:
        word, is_stroke = operator.decode("latin-1").lower(), operator.isupper()
        if operator == b"q":
            saved.append(dict(is_plain))
        elif operator == b"Q" and saved:
            is_plain = saved.pop()
        elif word == "cs":
            name = operands[0]
            is_plain[is_stroke] = parts_of(spaces.get(name, name)) is not None
            if is_plain[is_stroke]:  # To choose a space is to choose black.
                operands, operator = _setting([0], inks, is_stroke)
        elif word in OPERATORS.values() or (word in ("sc", "scn") and is_plain[is_stroke]):
            is_plain[is_stroke] = True
            if len(operands) in OPERATORS:
                operands, operator = _setting(operands, inks, is_stroke)
        result.append((operands, operator))
    return result


def parts_of(space: Any) -> int | None:
    """For grey, RGB or CMYK, with a profile or without."""
    space = space.get_object()
    if not isinstance(space, list):
        return _PARTS.get(space)
    return int(space[1].get_object()["/N"]) if space[0] == "/ICCBased" else _PARTS.get(space[0])


def _setting(operands: Sequence[Any], inks: Inks, is_stroke: bool) -> tuple[list[Any], bytes]:
    parts = tuple(min(1.0, max(0.0, float(part))) for part in operands)
    if len(parts) == CMYK and not any(parts[:3]):
        parts = (1 - parts[3],)
    if len(parts) == CMYK and not inks.color:
        pixel = Image.new("CMYK", (1, 1), tuple(round(255 * part) for part in parts))
        parts = (pixel.convert("L").tobytes()[0] / 255,)
    if len(parts) != CMYK:
        red, green, blue = parts * 3 if len(parts) == GREY else parts
        parts = inks.mix((red, green, blue))
    operator = OPERATORS[len(parts)].encode()
    return [
        FloatObject(round(part, 3)) for part in parts
    ], operator.upper() if is_stroke else operator
