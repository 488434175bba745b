"""The settings of a book that goes to a printer."""

import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from mazeprint.config import values
from mazeprint.config.fields import (
    SCALAR,
    Color,
    Context,
    File,
    Model,
    Parsed,
    Switch,
    Text,
    length,
    name_or_file,
)
from mazeprint.support.errors import quoted


class PrinterChoice(Model):
    """Who prints the book."""

    shorthand = "name"

    name: Annotated[str | Path, name_or_file("printers")] = Field(
        "home", description="home, kdp, lulu, ingramspark, or a file of your own."
    )
    paper: Text | None = Field(
        None, description="white, cream, or one of the printer's colour papers."
    )


class Cover(Model):
    """One wrap-around cover."""

    shorthand = "wanted"

    wanted: Switch = Field(True, description="false makes no cover; so does cover: false.")
    blurb: Text = Field("", description="The text on the back.")
    image: File | None = Field(None, description="For the front. Left out: a maze from the book.")
    color: Color | None = Field(None, description="The background. Left out: the accent colour.")
    spine: Annotated[float, length(0, 360)] | None = Field(
        None, description="The spine's width. Left out: from the page count and the paper."
    )


def _isbn(value: Any, _: Context) -> str:
    typed = re.sub(r"^ISBN(-1[03])?:? ?", "", values.text(value).upper())
    typed = re.sub("[‐‑‒–—−]", "-", typed)
    digits = re.sub("[- ]", "", typed)
    if digits.startswith("9790") and len(digits) == 13:
        raise ValueError(f"{quoted(value)} starts with 979-0, which is for sheet music. Check it.")
    if re.fullmatch(r"97[89][0-9]{10}", digits):
        is_valid = sum(int(digit) * (3 if n % 2 else 1) for n, digit in enumerate(digits)) % 10 == 0
    elif re.fullmatch(r"[0-9]{9}[0-9X]", digits):
        is_valid = (
            sum("0123456789X".index(digit) * (10 - n) for n, digit in enumerate(digits)) % 11 == 0
        )
    else:
        raise ValueError(f"{quoted(value)} is no ISBN. Give 13 digits that start with 978 or 979.")
    if not is_valid:
        raise ValueError(f"{quoted(value)} fails its check digit. Look for a mistyped digit.")
    return typed


Isbn = Annotated[str, Parsed(_isbn, SCALAR)]
