"""Looks up what a heading or a cell may mean, in the lists under templates/words/."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache

from mazeprint.config.difficulty import LEVELS
from mazeprint.config.document import read_document
from mazeprint.support.files import bundled, bundled_names

_WORD_FILES = "class-lists.yaml", "questions.yaml"


def is_word_for(meaning: str, text: str) -> bool:
    """Whether the whole text is in the list for this meaning."""
    return plain(text) in _lists()[meaning]


def has_word_for(meaning: str, text: str) -> bool:
    """Whether any word of the text is in the list for this meaning."""
    return any(word in _lists()[meaning] for word in plain(text).split())


def without_words_for(text: str, *meanings: str) -> str:
    """Return the text's plain words, less those in the lists for these meanings."""
    words = plain(text).split()
    return " ".join(w for w in words if not any(w in _lists()[meaning] for meaning in meanings))


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Return the words alone: "Prénom:" gives "prenom", and "givenName" gives "given name"."""
    spaced = unicodedata.normalize("NFKD", re.sub("(?<=[a-z])(?=[A-Z])", " ", text).casefold())
    letters = (c if c.isalpha() else " " for c in spaced if unicodedata.category(c)[0] != "M")
    return " ".join("".join(letters).split())


class LevelWords:
    """The five levels in all our languages, and in the book's own words."""

    def __init__(self, labels: Mapping[str, str]) -> None:
        self._levels = _bundled_levels() | {plain(labels[level]): level for level in LEVELS}
        self._levels.pop("", None)

    def level_of(self, text: str) -> str | None:
        return self._levels.get(plain(text))


@cache
def _lists() -> dict[str, set[str]]:
    files = (read_document(bundled("words", name)).data for name in _WORD_FILES)
    return {meaning: set(map(plain, words)) for file in files for meaning, words in file.items()}


@cache
def _bundled_levels() -> dict[str, str]:
    files = (bundled("languages", f"{name}.yaml") for name in bundled_names("languages"))
    languages = [read_document(file).data for file in files]
    others = {word: level for level in LEVELS for word in _lists()[level]}
    return others | {plain(labels[level]): level for labels in languages for level in LEVELS}
