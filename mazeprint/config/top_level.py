"""The keys at the top level of a config or a template, with the printer, the cover and the ISBN."""

import re
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from mazeprint.config import fields, values
from mazeprint.config.design import Design
from mazeprint.config.fields import Color, File, Many, ManyOrNone, Model, Switch, Text
from mazeprint.config.labels import Labels
from mazeprint.config.pupil import Names
from mazeprint.config.section import MazeNumber, Section
from mazeprint.support.errors import quoted

MAX_BADGES = 3
_KEYS_HIDDEN_BY = {
    "wrap": {"front", "image", "maze"},
    "front": {"image", "maze"},
    "image": {"maze"},
}
_MAX_VOLUME = 999


class PrinterChoice(Model):
    """Who prints the book."""

    shorthand = "name"

    name: Annotated[str | Path, fields.name_or_file("printers")] = Field(
        "home", description="home, kdp, lulu, ingramspark, or a file of your own."
    )
    paper: Text | None = Field(
        None, description="white, cream, or one of the printer's colour papers."
    )


class Cover(Model):
    """One wrap-around cover."""

    shorthand = "wanted"

    wanted: Switch = Field(True, description="false makes no cover; so does cover: false.")
    layout: Annotated[str, fields.named("covers")] | None = Field(
        None, description="The design. Left out: the theme's, or with no theme, classic."
    )
    badges: ManyOrNone[Text] = Field(
        (), description="A few words each, such as Ages 4-8, or none. {count} is the mazes' number."
    )
    maze: MazeNumber | None = Field(
        None, description="The number of the maze on the front. Left out: the most striking."
    )
    blurb: Annotated[str, fields.passage(values.MAX_TEXT)] = Field(
        "", description="The text on the back. Two lines or more that start with - get bullets."
    )
    image: File | None = Field(None, description="For the front. Left out: a maze from the book.")
    front: File | None = Field(None, description="Your own art, which fills the whole front.")
    wrap: File | None = Field(None, description="Your own art, which fills back, spine and front.")
    text: Switch = Field(False, description="Sets the title and the other words over your own art.")
    color: Color | None = Field(
        None, description="The background. Left out: the theme's, or the accent colour."
    )
    spine: Annotated[float, fields.length(0, 360)] | None = Field(
        None, description="The spine's width. Left out: from the page count and the paper."
    )
    barcode: Switch = Field(
        True, description="false draws none from the ISBN. Only Lulu's covers get one."
    )

    @model_validator(mode="after")
    def _refuse_settings_that_would_not_print(self) -> Self:
        if len(self.badges) > MAX_BADGES:
            raise ValueError(f"there is room for {MAX_BADGES} badges. Remove some.")
        art = "wrap" if self.wrap else "front" if self.front else None
        if self.text and not art:
            raise ValueError('"text" is for your own art. Add "front" or "wrap", or remove it.')
        for key, hidden in _KEYS_HIDDEN_BY.items():
            if getattr(self, key) and (unused := sorted(self.model_fields_set & hidden)):
                raise ValueError(f'"{key}" takes the place of "{unused[0]}". Remove one of them.')
        words = {"badges", "blurb", "layout", "color"} if self.wrap else {"badges"}
        if art and not self.text and (unused := sorted(key for key in words if getattr(self, key))):
            raise ValueError(
                f'nothing is set over "{art}". Add "text: true", or remove "{unused[0]}".'
            )
        return self


def _parse_isbn(value: Any, _: fields.Context) -> str:
    typed = re.sub(r"^ISBN(-1[03])?:? ?", "", values.text(value).upper())
    typed = re.sub("[‐‑‒–—−]", "-", typed)
    digits = re.sub("[- ]", "", typed)
    if digits.startswith("9790") and len(digits) == 13:
        raise ValueError(f"{quoted(value)} starts with 979-0, which is for sheet music. Check it.")
    if re.fullmatch(r"97[89][0-9]{10}", digits):
        is_valid = sum(int(digit) * (3 if n % 2 else 1) for n, digit in enumerate(digits)) % 10 == 0
    elif re.fullmatch(r"[0-9]{9}[0-9X]", digits):
        total = sum("0123456789X".index(digit) * (10 - n) for n, digit in enumerate(digits))
        is_valid = total % 11 == 0
    else:
        raise ValueError(f"{quoted(value)} is no ISBN. Give 13 digits that start with 978 or 979.")
    if not is_valid:
        raise ValueError(f"{quoted(value)} fails its check digit. Look for a mistyped digit.")
    return typed


Isbn = Annotated[str, fields.Parsed(_parse_isbn, fields.SCALAR)]


class Template(Design):
    """A page design."""

    section: Section = Field(Section.model_construct(), description="Defaults for every section.")


class Config(Design):
    """A maze book or a stack of worksheets."""

    title: Text = Field("", description="The book's title.")
    subtitle: Text = Field("", description="A line under the title.")
    author: Text = Field("", description="Who made the book.")
    seed: Text = Field(
        "",
        description="Any text; the same seed gives the same mazes. Left out: the title. "
        "random: a new one each build.",
    )
    volume: Annotated[int, fields.whole(1, _MAX_VOLUME)] | None = Field(
        None, description="Its number in a series. It is printed, and gives the book its own mazes."
    )
    avoid: ManyOrNone[File] = Field(
        (), description="The locks of earlier volumes. None of their mazes comes again."
    )
    reroll: ManyOrNone[MazeNumber] = Field(
        (), description="The printed numbers of mazes to replace. List one twice for a third."
    )
    language: Annotated[str | Path, fields.name_or_file("languages")] = Field(
        "en", description="The language of the printed words, or a file of your own."
    )
    labels: Labels = Field(Labels.model_construct(), description="Replaces any printed word.")  # type: ignore[valid-type]
    template: Annotated[str | Path, fields.name_or_file("templates")] = Field(
        "book", description="The page design: a name, or a file of your own."
    )
    names: Names = Field(
        (), description="A class list, or its file. Each pupil gets their own mazes."
    )
    printer: PrinterChoice = Field(
        PrinterChoice.model_construct(), description="Who prints the book: a name, or with a paper."
    )
    isbn: Isbn = Field("", description="Checked, and printed on the copyright page.")
    copyright: Text = Field("", description="The copyright page's notice. Left out: the author's.")
    cover: Cover = Field(
        Cover.model_construct(), description="Made for every printer but home, unless it is false."
    )
    sections: Many[Section] = Field(description="The mazes, in runs with the same settings.")
