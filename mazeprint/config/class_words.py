"""What a heading or a cell means in a class list or a file of questions, by templates/words/."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache

from mazeprint.config.difficulty import LEVELS
from mazeprint.config.document import read_document
from mazeprint.support.files import bundled, bundled_names

_WORD_FILES = "class-lists.yaml", "questions.yaml"
_HEADINGS = "full", "first", "infix", "last", "name", "level"


def is_word_for(meaning: str, text: str) -> bool:
    return _plain(text) in _words()[meaning]


def has_word_for(meaning: str, text: str) -> bool:
    return any(word in _words()[meaning] for word in _plain(text).split())


def is_an_adults_role(text: str) -> bool:
    """Such as "Teacher" or "Student teacher". Any other role may be a pupil's."""
    return has_word_for("adult", text)


def meaning_of_heading(text: str) -> str | None:
    """One of _HEADINGS, or "pupil". With a digit it is no heading: "Student 1" is a name."""
    if any(map(str.isdecimal, text)):
        return None
    words = [word for word in _plain(text).split() if word not in _words()["filler"]]
    rest = " ".join(word for word in words if word not in _words()["pupil"])
    if words and not rest:
        return "pupil"
    return next((meaning for meaning in _HEADINGS if rest in _words()[meaning]), None)


class LevelWords:
    """The five levels in all our languages, and in the book's own words."""

    def __init__(self, labels: Mapping[str, str]) -> None:
        self._levels = _bundled_levels() | {_plain(labels[level]): level for level in LEVELS}
        self._levels.pop("", None)

    def level_of(self, text: str) -> str | None:
        return self._levels.get(_plain(text))


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    """Its words alone: "Prénom:" is "prenom", and "givenName" is "given name"."""
    spaced = unicodedata.normalize("NFKD", re.sub("(?<=[a-z])(?=[A-Z])", " ", text).casefold())
    letters = (c if c.isalpha() else " " for c in spaced if unicodedata.category(c)[0] != "M")
    return " ".join("".join(letters).split())


@cache
def _words() -> dict[str, set[str]]:
    files = (read_document(bundled("words", name)).data for name in _WORD_FILES)
    return {meaning: set(map(_plain, words)) for file in files for meaning, words in file.items()}


@cache
def _bundled_levels() -> dict[str, str]:
    files = (bundled("languages", f"{name}.yaml") for name in bundled_names("languages"))
    languages = [read_document(file).data for file in files]
    return {_plain(labels[level]): level for labels in languages for level in LEVELS}
