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

_BLANK = re.compile(r"\{(\w+)\}")


def fill_in(label: str, **fields: object) -> str:
    """In one pass, so that braces in what is filled in stay text."""
    return _BLANK.sub(lambda blank: str(fields[blank[1]]), label)


def _field(english: str) -> Any:
    def parse(value: Any, _: Context) -> str:
        if unknown := set(_BLANK.findall(text := values.text(value))) - set(
            _BLANK.findall(english)
        ):
            raise ValueError(f"{{{min(unknown)}}} is unknown here. Follow {quoted(english)}.")
        return text

    return Annotated[str, Parsed(parse, SCALAR)], Field(
        english, description=f"In English: {english}"
    )


Labels: type[Model] = create_model(
    "Labels",
    __base__=Model,
    __doc__="The printed words.",
    **{name: _field(english) for name, english in ENGLISH.items()},
)
