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


_YEAR = re.compile(r"\d\d?(st|nd|rd|th|e|º|[a-z])|[YP]\d")
_HEADINGS = (
    *("full", "surname_first", "preferred", "preferred_last"),
    *("first", "infix", "second_last", "last", "name", "level"),
)


def meaning_of_heading(text: str) -> str | None:
    """Return one of _HEADINGS, or "pupil". "Student 1" is a name, and no heading."""
    remarked = re.split(r" ?[(\n]| [-–] ", text)[0]
    for part in (text, remarked, *text.split("/")):
        words = without_words_for(part, "filler")
        rest = without_words_for(words, "pupil")
        meaning = next((each for each in _HEADINGS if is_word_for(each, rest)), None)
        if digit := re.search(r"\d", part):
            if meaning == "last":  # Apellido 1, Apellido 2
                return "last" if digit[0] == "1" else "second_last"
        elif meaning or (words and not rest):
            return meaning or "pupil"
    return None


def is_like_a_name(text: str) -> bool:
    """Whether it is no number, address, user name or single letter."""
    has_letters = len(plain(text)) > text.isascii()
    return has_letters and not text.islower() and not re.search(r"[\d@_]", text)


def is_a_title(text: str) -> bool:
    """Whether its words make it a title or the heading of a group, such as "Blue group"."""
    is_marked = text.endswith(":") or text.startswith("# ")
    is_sure = has_word_for("title", _telling_words(text)) or has_word_for("color", text)
    return is_marked or (is_sure and has_word_for("title", text))


def is_no_name(text: str) -> bool:
    """Whether it is made only of words such as "Class avg.", "Total: 24" or "Name"."""
    if meaning_of_heading(text) or not plain(text):
        return True
    return may_be_no_name(text) and bool(without_words_for(_telling_words(text), "pupil", "filler"))


def may_be_no_name(text: str) -> bool:
    """Whether all its words could be a gradebook's, though some may be names, as "Max" is."""
    words = without_words_for(text, "pupil", "filler")
    return bool(words) and not without_words_for(words, "no_name", "title")


def _telling_words(text: str) -> str:
    """Return the words that are never names. With a number or a colon, "Page" is none either."""
    return text if re.search(r"[\d:]", text) else without_words_for(text, "also_a_name")


def is_an_adult(text: str) -> bool:
    """Whether it is such as "Mrs Pine", "Teacher: Tess Oak" or "Tess Oak (teacher)"."""
    first, *rest = text.split() or [""]
    role = re.search(r"^[^:]*:|\(.*\)$| [-–] .*", text)
    is_titled = bool(rest) and is_word_for("before_an_adult", first)
    return is_titled or has_word_for("adult", role[0] if role else "") or is_word_for("adult", text)


def first_name_after_surname(name: str, heading: str) -> str:
    """Return what follows the surname, under such a heading as "Surname and first name".

    Return nothing where a comma or the capitals show where the surname ends.
    """
    words = name.split()
    if "," in name or (not name.isupper() and any(len(w) > 1 and w.isupper() for w in words)):
        return ""
    for _ in range(2 if has_word_for("two_surnames", heading) else 1):
        while words[1:] and is_word_for("in_a_surname", words[0]):
            words.pop(0)
        words = words[1:] or words
    return " ".join(words)


def is_a_note(text: str) -> bool:
    """Whether it is such as "Printed: 3 May" or a whole sentence. "Ava 2" is a name."""
    return ":" in text or bool(re.search(r"\d\S*\d", text)) or len(text.split()) > 7


def is_a_year(cell: str) -> bool:
    """Whether a cell under "Level" is a school year, such as "Year 3", "3b" or "CM1"."""
    return has_word_for("year", cell) or bool(_YEAR.fullmatch(cell))


def unless_nothing(cell: str) -> str:
    """Return nothing for a cell such as "-" or "N/A"."""
    return cell if plain(cell) and not is_word_for("nothing", cell) else ""


def is_a_pupils_id(heading: str) -> bool:
    return is_word_for("id", without_words_for(heading, "pupil", "filler"))


def has_left(status: str) -> bool:
    """Whether a status is such as "Withdrawn 3 May". "Transferred in" is not."""
    words = plain(status).split()
    return bool(words) and is_word_for("gone", words[0]) and words[1:] != ["in"]
