"""How a user names the picture to hide, in a config or a flag, and what the key calls it."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any

from mazeprint.config import values
from mazeprint.config.fields import SCALAR, Context, Parsed
from mazeprint.config.gates import parse_picture
from mazeprint.config.shape_choice import ShapeChoice, parse_text_shape
from mazeprint.config.values import Vocabulary, plain_word
from mazeprint.puzzles.kind import MazeCommand
from mazeprint.shapes.art.library import all_pictures, bundled_csv_rows, picture_names
from mazeprint.support.errors import MazeprintError, Problem

_MOST_LETTERS_UPRIGHT = 5  # In a word. A longer one is hidden on a landscape page.
_WORDS = {"type": "object", "properties": {"text": SCALAR | {"description": "Words to hide."}}}


def _parse_hidden(value: Any, context: Context) -> ShapeChoice:
    """Read one entry under `reveal`: a picture's name or file, or words as {text: HI}."""
    if isinstance(value, dict) and "text" in value:
        return parse_text_shape(value)
    if isinstance(value, dict) and set(value) != {"art"}:
        raise ValueError("write a picture's name or file, or words as {text: HI}.")
    typed = values.text(value["art"] if isinstance(value, dict) else value)
    advice = (
        f'See "mazeprint list reveal". For its letters, write {{text: {typed}}} or use '
        "--reveal-text."
    )
    known = context.vocabulary("pictures").find(typed) or context.vocabulary("reveal").find(typed)
    return shape_choice_of(known or parse_picture(typed, context, advice))


def shape_choice_of(picture: str | Path) -> ShapeChoice:
    return ShapeChoice("own art" if isinstance(picture, Path) else "art", str(picture))


_HIDDEN = Parsed(_parse_hidden, {"anyOf": [{"table": "reveal"}, {"type": "string"}, _WORDS]})
HiddenChoice = Annotated[ShapeChoice, _HIDDEN]


def apply_reveal_flags(command: MazeCommand) -> None:
    """Write a list of pictures, or the words of --reveal-text, into the section."""
    pictures, words = command.flags.get("reveal"), command.flags.get("reveal_text")
    if pictures and "," in pictures and not Path(pictures).is_file():
        command.section["reveal"] = pictures.split(",")
    if words is None:
        return
    if pictures is not None:
        raise MazeprintError(Problem("--reveal and --reveal-text differ. Remove one of them."))
    command.section["reveal"] = {"text": words}
    if any(len(word) > _MOST_LETTERS_UPRIGHT for word in words.split()):
        command.prefer_landscape()


@cache
def reveal_names() -> Vocabulary:
    """Return the library's pictures that show well when hidden, by name in any language."""
    rows = bundled_csv_rows("reveal.csv")
    translated = {plain_word(word): row["name"] for row in rows[::-1] for word in row.values()}
    return Vocabulary([row["name"] for row in rows], {**translated, **picture_names().aliases})


def picture_name_in(language: str, name: str) -> str:
    """Return a library picture's name in this language, or its emoji if that is not known."""
    own = next((row for row in bundled_csv_rows("reveal.csv") if row["name"] == name), {})
    english = name.replace("-", " ").capitalize() if language == "en" else ""
    return own.get(language) or english or all_pictures()[name].emoji
