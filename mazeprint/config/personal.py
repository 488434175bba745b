"""Fills a pupil's name into a text."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from mazeprint.config.pupil import Pupil

Filler = Callable[[str], str]

BLANK_FOR_A_NAME = re.compile(r"\{(name|first[ _-]?name)\}", re.IGNORECASE)


def has_name(text: str) -> bool:
    return bool(BLANK_FOR_A_NAME.search(text))


def filler(pupil: Pupil | None, finish: Filler = str) -> Filler:
    """Return a function that fills in the name: {NAME} in capitals, and passed through `finish`."""

    def filled(blank: re.Match[str]) -> str:
        if pupil is None:
            return blank[0]
        own = pupil.name if blank[1].lower() == "name" else pupil.first_name
        return finish(own.upper() if blank[1].isupper() else own)

    return partial(BLANK_FOR_A_NAME.sub, filled)


def first_names_in(names: Sequence[str]) -> list[str]:
    """Return each name's first name. Where a class has its surnames in capitals, it is the rest."""
    rests = [" ".join(word for word in name.split() if not word.isupper()) for name in names]
    is_mixed = [
        bool(rest) and "," not in name and any(len(w) > 2 and w.isupper() for w in name.split())
        for name, rest in zip(names, rests, strict=True)
    ]
    if 2 * sum(is_mixed) <= len(names):
        return list(map(first_name_in, names))
    return [
        first_name_in(name if "," in name or not rest else re.sub(r"^([a-z]\S* )+", "", rest))
        for name, rest in zip(names, rests, strict=True)
    ]


def first_name_in(name: str) -> str:
    """Return "Jo" for "Jo Smith", and for "Smith, Jo"."""
    given = name.split(",")[1] if "," in name else name
    return next(iter(given.split()), name)
