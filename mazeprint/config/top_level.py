"""The keys at the top level of a config, and of a template."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from mazeprint.config.design import Design
from mazeprint.config.fields import File, OneOrMore, Text, name_or_file, whole
from mazeprint.config.labels import Labels
from mazeprint.config.names import Names
from mazeprint.config.publishing import Cover, Isbn, PrinterChoice
from mazeprint.config.section import MAX_MAZES, Section

MAX_VOLUME = 999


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
    volume: Annotated[int, whole(1, MAX_VOLUME)] | None = Field(
        None, description="Its number in a series. It is printed, and gives the book its own mazes."
    )
    avoid: Annotated[tuple[File, ...], OneOrMore(may_be_empty=True)] = Field(
        (), description="The locks of earlier volumes. None of their mazes comes again."
    )
    reroll: Annotated[
        tuple[Annotated[int, whole(1, MAX_MAZES)], ...], OneOrMore(may_be_empty=True)
    ] = Field(
        (), description="The printed numbers of mazes to replace. List one twice for a third."
    )
    language: Annotated[str | Path, name_or_file("languages")] = Field(
        "en", description="The language of the printed words, or a file of your own."
    )
    labels: Labels = Field(Labels.model_construct(), description="Replaces any printed word.")  # type: ignore[valid-type]
    template: Annotated[str | Path, name_or_file("templates")] = Field(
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
    sections: Annotated[tuple[Section, ...], OneOrMore()] = Field(
        description="The mazes, in runs with the same settings."
    )
