"""The setting `shape`: a name, words, art, or a file with a picture, tiles or a typed mask."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from mazeprint.config import values
from mazeprint.config.fields import SCALAR, Context, Parsed
from mazeprint.config.values import MAX_CELLS
from mazeprint.support.errors import quoted
from mazeprint.support.files import TEXT_TABLES, read_text

MAX_SHAPE_LETTERS = 40

# A "picture" is a file whose outline is filled. The maze runs through "own art", also a file.
ShapeForm = Literal["name", "text", "picture", "tiles", "art", "own art"]
ART_FORMS = "art", "own art"
_ART = {"anyOf": [{"table": "art"}, {"type": "string"}], "description": "A picture to run through."}
_WORDS_OR_ART = {
    "type": "object",
    "properties": {"text": SCALAR | {"description": "Words to fill."}, "art": _ART},
}
_SHAPE = {"anyOf": [{"table": "shapes"}, {"type": "string"}, _WORDS_OR_ART]}
MAX_TYPED_BYTES = 5 * MAX_CELLS


@dataclass(frozen=True)
class ShapeChoice:
    """A shape as the config names it."""

    form: ShapeForm
    value: str  # The name, the file's path, or the words.

    @property
    def is_file(self) -> bool:
        return self.form in ("picture", "tiles", "own art")

    @property
    def is_art(self) -> bool:
        return self.form in ART_FORMS


def _parse_shape(value: Any, context: Context) -> ShapeChoice:
    """Read the setting `shape`, and decide which form it has."""
    if isinstance(value, dict) and "art" in value:
        return _parse_art(value, context)
    if isinstance(value, dict) and "text" not in value:
        raise ValueError("write a picture as {art: owl}, or words as {text: LOVE}.")
    if isinstance(value, dict):
        return parse_text_shape(value)
    if "." in (typed := values.text(value)):
        path = context.file(value)
        is_tiles = is_typed_shape(path) and not is_mask(path)
        return ShapeChoice("tiles" if is_tiles else "picture", str(path))
    shapes = context.vocabulary("shapes")
    if (name := shapes.find(typed)) is None:
        if hint := shapes.hint(typed):
            raise ValueError(f"{quoted(typed)} is unknown. {hint}")
        raise ValueError(
            f"{quoted(typed)} is no built-in shape. For its letters, write "
            f"{{text: {quoted(typed)[1:-1]}}} or use --text. Or name a picture file, or see "
            '"mazeprint list shapes".'
        )
    return ShapeChoice("name", name)


def parse_text_shape(settings: dict[Any, Any]) -> ShapeChoice:
    words = values.text(settings.get("text") or "")
    if set(settings) != {"text"} or not 0 < len(words) <= MAX_SHAPE_LETTERS:
        raise ValueError(f"write words as {{text: LOVE}}, in 1 to {MAX_SHAPE_LETTERS} letters.")
    return ShapeChoice("text", words)


def _parse_art(settings: dict[Any, Any], context: Context) -> ShapeChoice:
    """Read `{art: owl}` as the choice of a picture from the library, or of the user's file."""
    if len(settings) > 1 or isinstance(settings["art"], list | dict | None):
        raise ValueError("write {art: owl}, or for several pictures [{art: owl}, {art: fox}].")
    if "." in (typed := values.text(settings["art"])):
        return ShapeChoice("own art", str(context.file(typed)))
    art = context.vocabulary("art")
    if name := art.find(typed):
        return ShapeChoice("art", name)
    advice = 'See "mazeprint list art", or name a picture file.'
    if too_fine := context.vocabulary("pictures").find(typed):
        cause = 'makes no good maze, and serves only under "pictures"'
        raise ValueError(f"{quoted(too_fine)} {cause}. {advice}")
    raise ValueError(f"{quoted(typed)} is not in the library. {art.hint(typed) or advice}")


ShapeSetting = Annotated[ShapeChoice, Parsed(_parse_shape, _SHAPE)]


def is_typed_shape(path: Path) -> bool:
    """Whether a shape's file is text, and so a mask or tiles, as opposed to a picture."""
    return path.suffix.lower() in TEXT_TABLES


def is_mask(path: Path) -> bool:
    """Whether a text file holds a mask: a full stop for each cell, and X for none."""
    return bool(mask_rows(read_text(path, MAX_TYPED_BYTES)))


def mask_rows(text: str) -> list[str]:
    """Return the rows of a typed mask, less any title, or [] if the text is no mask."""
    rows = re.sub(r'[^\S\n]|[,;"]', "", text).replace("…", "...").upper().split()
    if rows and re.search("[^X.]{3}", rows[0]) and "." in "".join(rows[1:]):
        del rows[0]
    return rows if re.fullmatch(r"X*\.[X.]*", "".join(rows)) else []
