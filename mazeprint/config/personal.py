"""Fills a pupil's name into a text."""

import re
from collections.abc import Callable
from functools import partial

Filler = Callable[[str], str]

BLANK_FOR_A_NAME = re.compile(r"\{(name|first[ _-]?name)\}", re.IGNORECASE)


def has_name(text: str) -> bool:
    return bool(BLANK_FOR_A_NAME.search(text))


def filler(name: str | None, finish: Filler = str) -> Filler:
    """{NAME} gives it in capitals, and `finish` gets it last. With None, nothing changes."""

    def filled(blank: re.Match[str]) -> str:
        if name is None:
            return blank[0]
        own = name if blank[1].lower() == "name" else _first_name(name)
        return finish(own.upper() if blank[1].isupper() else own)

    return partial(BLANK_FOR_A_NAME.sub, filled)


def _first_name(name: str) -> str:
    """Of "Jo Smith", or of "Smith, Jo"."""
    given = name.split(",")[1] if "," in name else name
    return next(iter(given.split()), name)
