"""The settings for where a maze's entrances and exits go, and which pictures stand at them."""

import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from mazeprint.config import values
from mazeprint.config.fields import Context, Many, ManyOrNone, Model, OneOrMore, Parsed, Text
from mazeprint.support.errors import quoted

MAX_GATES = 26
CENTER = "center"
PLACES = ("top", "top-right", "right", "bottom-right", "bottom", "bottom-left", "left", "top-left")
_SEE_THE_LIST = 'See "mazeprint list pictures", or name a picture file.'


def parse_picture(value: Any, context: Context, advice: str = _SEE_THE_LIST) -> str | Path:
    if "." in (typed := values.text(value)):
        return context.file(typed)
    pictures = context.vocabulary("pictures")
    if name := pictures.find(typed):
        return name
    raise ValueError(f"{quoted(typed)} is unknown. {pictures.hint(typed) or advice}")


def _parse_library_name(value: Any, context: Context) -> str:
    if "." in values.text(value):
        raise ValueError('this takes a name from "mazeprint list pictures", and not a file.')
    return str(parse_picture(value, context))


_PICTURE = Parsed(parse_picture, {"anyOf": [{"table": "pictures"}, {"type": "string"}]})
PictureChoice = Annotated[str | Path, _PICTURE]
PictureList = Many[PictureChoice]
PictureName = Annotated[str, Parsed(_parse_library_name, {"table": "pictures"})]
PictureNames = ManyOrNone[PictureName]


def _parse_gate_place(value: Any, _: Context) -> str:
    return values.choice(values.keyword(value).replace("centre", CENTER), (*PLACES, CENTER))


class Place(Model):
    """Where one gate goes."""

    shorthand = "at"

    at: Annotated[str, Parsed(_parse_gate_place, {"enum": [*PLACES, CENTER]})] | None = Field(
        None, description="A side, or the center. Left out: spread among the other gates."
    )
    label: Text | None = Field(None, description="What is printed beside the gate.")


def _expand_count(value: Any) -> Any:
    """Turn a count into that many gates with no place, and refuse too many gates."""
    if not isinstance(value, list | dict) and re.match(r"[-+.\d]", values.text(value)):
        return [{}] * values.whole(value, 1, MAX_GATES)
    if isinstance(value, list) and len(value) > MAX_GATES:
        raise ValueError(f"there may be at most {MAX_GATES}. Remove some.")
    return value


Places = Annotated[
    tuple[Place, ...], OneOrMore(also={"type": "integer"}), BeforeValidator(_expand_count)
]


class Pictures(Model):
    """Pictures at the gates."""

    start: PictureList = Field((), description="A picture's name or file, for each entrance.")
    finish: PictureList = Field((), description="A picture's name or file, for each exit.")


class PicturePair(Model):
    """The pictures at one maze's gates."""

    start: PictureChoice | None = Field(None, description="The picture at the entrance.")
    finish: PictureChoice | None = Field(None, description="The picture at the exit.")
