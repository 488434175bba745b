"""Every word that mazeprint prints. The English file sets which labels there are."""

import re
from typing import Annotated, Any

from pydantic import Field, create_model

from mazeprint.config import values
from mazeprint.config.document import read_document
from mazeprint.config.fields import SCALAR, Context, Model, Parsed
from mazeprint.support.errors import quoted
from mazeprint.support.files import bundled

ENGLISH: dict[str, str] = read_document(bundled("languages", "en.yaml")).data
SUMS = ("times", "plus", "minus", "divided_by")  # The labels that word a sum.

_BLANK = re.compile(r"\{(\w+)\}")


def has_blank(label: str, name: str) -> bool:
    """Whether the label has a blank of this name to fill in, such as {answer}."""
    return name in _BLANK.findall(label)


def fill_in(label: str, **fields: object) -> str:
    """Fill in a label's placeholders. Braces in the values stay as they are."""
    return _BLANK.sub(lambda blank: str(fields[blank[1]]), label)


def around_answer(question: str) -> list[str]:
    """Split the user's question where its answer goes, which an ending of "= ?" marks."""
    return re.split(r"(?<== )\?", question) if question.endswith("= ?") else [question]


def _label_field(name: str, english: str) -> Any:
    """Return the type and the Field of one label, whose default is its English text."""

    def parse(value: Any, _: Context) -> str:
        """Read the user's wording of the label, and check its placeholders."""
        text = values.text(value)
        if unknown := set(_BLANK.findall(text)) - set(_BLANK.findall(english)):
            raise ValueError(f"{{{min(unknown)}}} is unknown here. Follow {quoted(english)}.")
        if name == "number" and not re.fullmatch(r"1\D?234[.,]5", text):
            raise ValueError('write 1234.5 as your spreadsheets show it, such as "1.234,5".')
        if name == "remainder" and not (has_blank(text, "answer") and has_blank(text, name)):
            raise ValueError(f"both numbers must be printed. Follow {quoted(english)}.")
        return "{answer}".join(around_answer(text)) if name in SUMS else text

    field = Field(english, description=f"In English: {english}")
    return Annotated[str, Parsed(parse, SCALAR)], field


Labels: type[Model] = create_model(
    "Labels",
    __base__=Model,
    __doc__="The printed words.",
    **{name: _label_field(name, english) for name, english in ENGLISH.items()},
)
