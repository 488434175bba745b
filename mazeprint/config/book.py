"""The whole config, and the book that it describes once its template is applied."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from mazeprint.config.design import Design
from mazeprint.config.document import Document
from mazeprint.config.fields import OneOrMore, Text
from mazeprint.config.section import Section
from mazeprint.errors import MazeprintError, Refusal


class Template(Design):
    """A page design."""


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

    @property
    def stem(self) -> str:
        return self.document.path.stem if self.document.path else "mazes"

    def refuse(self, refusal: Refusal, section: int | None = None) -> MazeprintError:
        """The refusal as an error at the line of its key."""
        keys = (refusal.key,) if section is None else ("sections", section, refusal.key)
        return MazeprintError(self.document.problem(keys, f"{refusal.key}: {refusal.message}"))
