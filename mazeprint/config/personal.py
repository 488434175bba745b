"""Fills a pupil's name into a text."""

import re
from collections.abc import Callable

Filler = Callable[[str], str]

BLANK_FOR_A_NAME = re.compile(r"\{(name|first[ _-]?name)\}", re.IGNORECASE)


def has_name(text: str) -> bool:
    return bool(BLANK_FOR_A_NAME.search(text))


def with_name(text: str, name: str, finish: Filler = str) -> str:
    """{NAME} gives it in capitals. `finish` gets the name last."""

    def filled(blank: re.Match[str]) -> str:
        own = name if blank[1].lower() == "name" else _first_name(name)
        return finish(own.upper() if blank[1].isupper() else own)

    return BLANK_FOR_A_NAME.sub(filled, text)


def _first_name(name: str) -> str:
    """Of "Jo Smith", or of "Smith, Jo"."""
    given = name.split(",")[1] if "," in name else name
    return next(iter(given.split()), name)
