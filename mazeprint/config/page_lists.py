"""What `front`, `back` and `insert` list: ready-made pages by name, and the user's own."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import (
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    ValidationInfo,
    model_validator,
)
from pydantic_core import CoreSchema, core_schema

from mazeprint.config import values
from mazeprint.config.fields import Context, Model, OneOrMore, Parsed, Schema, Text, passage
from mazeprint.support.errors import closest, quoted
from mazeprint.support.files import DOCUMENTS, SPREADSHEETS, TEXT_TABLES

READY_MADE = (
    *("title", "copyright", "belongs-to", "how-to", "contents"),
    *("progress", "certificate", "blank"),
)
MAX_PAGE_TEXT = 20_000
_NO_PAGES = {*DOCUMENTS, *SPREADSHEETS, *TEXT_TABLES, ".md", ".ppt", ".pptx"} - {".pdf"}


def _file(value: Any, context: Context) -> Path:
    path = context.file(value)
    if path.suffix.lower() in _NO_PAGES:
        raise ValueError(
            f'{quoted(path.name)} is no PDF or picture. Export it as a PDF, or use "text".'
        )
    return path


class OwnPage(Model):
    """A text, a picture, or the pages of a PDF."""

    title: Text = Field("", description="Its heading. A PDF's is only listed in the contents.")
    text: Annotated[str, passage(MAX_PAGE_TEXT)] = Field(
        "", description="A paragraph to a line. One that starts with - gets a bullet."
    )
    file: Annotated[Path, Parsed(_file, {"type": "string", "format": "file"})] | None = Field(
        None, description="A PDF or a picture."
    )

    @property
    def is_pdf(self) -> bool:
        return self.file is not None and self.file.suffix.lower() == ".pdf"

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if self.text and self.file:
            raise ValueError('a page has "text" or a "file". Give each an entry of its own.')
        if not (self.title or self.text or self.file):
            raise ValueError('this page is empty. Give it "text" or a "file", or write "blank".')
        return self


PageChoice = str | OwnPage


class _NameOrOwnPage:
    """Annotates a PageChoice. A file's name stands for a page with that file."""

    def __get_pydantic_core_schema__(self, _: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        own = handler.generate_schema(OwnPage)
        return core_schema.with_info_wrap_validator_function(self._read, own)

    def __get_pydantic_json_schema__(
        self, core: CoreSchema, handler: GetJsonSchemaHandler
    ) -> Schema:
        file = {"type": "string", "pattern": r"\.\w+$"}
        return {"anyOf": [{"enum": list(READY_MADE)}, file, handler(core)]}

    @staticmethod
    def _read(value: Any, as_own: Callable[[Any], OwnPage], _: ValidationInfo) -> PageChoice:
        if isinstance(value, dict):
            return as_own(value)
        word = values.keyword(value)
        if "." in word:
            return as_own({"file": value})
        if word not in READY_MADE and not closest(word, READY_MADE):
            raise ValueError(
                f"{quoted(value)} is unknown. Choose from: {', '.join(READY_MADE)}. "
                "For a page of your own, give a file's whole name, or {text: ...}."
            )
        return values.choice(value, READY_MADE)


PageList = Annotated[
    tuple[Annotated[PageChoice, _NameOrOwnPage()], ...], OneOrMore(may_be_empty=True)
]
