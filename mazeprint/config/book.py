"""The whole config, and the book that it describes once its template is applied."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from mazeprint.config.design import Design
from mazeprint.config.difficulty import Level
from mazeprint.config.document import Document
from mazeprint.config.fields import Model, OneOrMore, Text, name_or_file
from mazeprint.config.labels import Labels
from mazeprint.config.printer import Paper, Printer
from mazeprint.config.publishing import Cover, Isbn, PrinterChoice
from mazeprint.config.section import Section
from mazeprint.support.errors import KeyPath, MazeprintError, Refusal


class Template(Design):
    """A page design."""

    section: Section = Field(Section.model_construct(), description="Defaults for every section.")


class Name(Model):
    """One pupil, or a file of them."""

    shorthand = "name"

    name: Text = Field(description="A pupil's name, or a .txt or .csv file that lists them.")
    level: Level | None = Field(None, description="Overrides the difficulty for this pupil.")


@dataclass(frozen=True)
class Pupil:
    name: str
    level: str | float | None
    identity: str  # For seeds: differs between namesakes, and never depends on other pupils.
    distinct_name: str  # For the key: "Ava (2)".
    file: str | None
    line: int | None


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
    language: Annotated[str | Path, name_or_file("languages")] = Field(
        "en", description="The language of the printed words, or a file of your own."
    )
    labels: Labels = Field(Labels.model_construct(), description="Replaces any printed word.")  # type: ignore[valid-type]
    template: Annotated[str | Path, name_or_file("templates")] = Field(
        "book", description="The page design: a name, or a file of your own."
    )
    names: Annotated[tuple[Name, ...], OneOrMore()] = Field(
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


@dataclass(frozen=True)
class Book:
    """A checked config. Pass it to `build` or `generate`."""

    config: Config
    document: Document
    seed: str
    labels: Mapping[str, str]
    pupils: tuple[Pupil, ...]
    printer: Printer
    paper: Paper
    seed_is_chosen: bool  # As opposed to random, or taken from the title.
    section_keys: tuple[str, ...]  # What each section adds to the seed.

    @property
    def title(self) -> str:
        return self.config.title or self.labels["mazes"]

    @property
    def wants_cover(self) -> bool:
        asked = self.printer.commercial or "cover" in self.config.model_fields_set
        return asked and self.config.cover.wanted

    @property
    def stem(self) -> str:
        return self.document.path.stem if self.document.path else "mazes"

    @property
    def mazes_each(self) -> int:
        """The mazes that each pupil gets; with no pupils, all the book's."""
        return sum(section.count for section in self.config.sections)

    @contextmanager
    def blaming(self, section: int | None) -> Iterator[None]:
        """Turns a Refusal into an error at its line. A section's key is sought in this section."""
        try:
            yield
        except Refusal as refusal:
            raise self.refuse(refusal, section) from None

    def refuse(self, refusal: Refusal, section: int | None = None) -> MazeprintError:
        """The refusal as an error at the line of its key."""
        keys: KeyPath = (refusal.key,)
        if section is not None and refusal.key in type(self.config.sections[section]).model_fields:
            keys = ("sections", section, refusal.key)
        return MazeprintError(self.document.problem(keys, f"{refusal.key}: {refusal.message}"))
