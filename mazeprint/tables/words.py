"""Tells from its words what a heading or a cell means, by the lists under templates/words/."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache, lru_cache

from mazeprint.config.difficulty import LEVELS
from mazeprint.config.document import read_document
from mazeprint.support.files import bundled, bundled_names

LevelOf = Callable[[str], str | None]  # Gives the level that a text names, or None.
_WORD_FILES = "class-lists.yaml", "questions.yaml"
_YEAR = re.compile(r"\d\d?(st|nd|rd|th|e|º|[a-z])|[YP]\d")
_HEADINGS = (
    *("full", "surname_first", "preferred", "preferred_last"),
    *("first", "infix", "second_last", "last", "name", "level"),
)


def is_word_for(meaning: str, text: str) -> bool:
    return plain(text) in _words_by_meaning()[meaning]


def has_word_for(meaning: str, text: str) -> bool:
    return any(word in _words_by_meaning()[meaning] for word in plain(text).split())


def without_words_for(text: str, *meanings: str) -> str:
    """Return the text's plain words, less those in the lists for these meanings."""
    lists = [_words_by_meaning()[meaning] for meaning in meanings]
    return " ".join(word for word in plain(text).split() if not any(word in each for each in lists))


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Return only a text's words, in lower case and with no accents: "Prénom:" gives "prenom"."""
    spaced = unicodedata.normalize("NFKD", re.sub("(?<=[a-z])(?=[A-Z])", " ", text).casefold())
    letters = (c if c.isalpha() else " " for c in spaced if unicodedata.category(c)[0] != "M")
    return " ".join("".join(letters).split())


def level_finder(labels: Mapping[str, str]) -> LevelOf:
    """Return a function that knows the levels' names in every language and in these labels."""
    levels = _levels_by_word() | {plain(labels[level]): level for level in LEVELS}
    levels.pop("", None)
    return lambda text: levels.get(plain(text))


@cache
def _words_by_meaning() -> dict[str, set[str]]:
    files = (read_document(bundled("words", name)).data for name in _WORD_FILES)
    return {meaning: set(map(plain, words)) for file in files for meaning, words in file.items()}


@cache
def _levels_by_word() -> dict[str, str]:
    files = (bundled("languages", f"{name}.yaml") for name in bundled_names("languages"))
    languages = [read_document(file).data for file in files]
    others = {word: level for level in LEVELS for word in _words_by_meaning()[level]}
    return others | {plain(labels[level]): level for labels in languages for level in LEVELS}


def meaning_of_heading(text: str) -> str | None:
    """Return what a class list's heading stands for, such as "first" or "level", or None."""
    # "Student 1" is a name, and no heading.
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
    """Whether a text could be a name: it is no number, address, user name or single letter."""
    has_letters = len(plain(text)) > text.isascii()
    return has_letters and not text.islower() and not re.search(r"[\d@_]", text)


def is_a_title(text: str) -> bool:
    """Whether a text's words make it a title or a group's heading, such as "Blue group"."""
    is_marked = text.endswith(":") or text.startswith("# ")
    is_sure = has_word_for("title", _without_possible_names(text)) or has_word_for("color", text)
    return is_marked or (is_sure and has_word_for("title", text))


def is_no_name(text: str) -> bool:
    """Whether a text is surely no pupil's name, as "Class avg.", "Total: 24" and "Name" are not."""
    if meaning_of_heading(text) or not plain(text):
        return True
    sure_words = without_words_for(_without_possible_names(text), "pupil", "filler")
    return may_be_no_name(text) and bool(sure_words)


def may_be_no_name(text: str) -> bool:
    """Whether all of a text's words could be a gradebook's, even if one is also a name: "Max"."""
    words = without_words_for(text, "pupil", "filler")
    return bool(words) and not without_words_for(words, "no_name", "title")


def _without_possible_names(text: str) -> str:
    """Drop the words that are also names, such as "Page", unless the text has a digit or colon."""
    return text if re.search(r"[\d:]", text) else without_words_for(text, "also_a_name")


def is_an_adult(text: str) -> bool:
    """Whether a text names an adult, as "Mrs Pine" and "Tess Oak (teacher)" do."""
    first, *rest = text.split() or [""]
    role = re.search(r"^[^:]*:|\(.*\)$| [-–] .*", text)
    is_titled = bool(rest) and is_word_for("before_an_adult", first)
    return is_titled or has_word_for("adult", role[0] if role else "") or is_word_for("adult", text)


def first_name_after_surname(name: str, heading: str) -> str:
    """Return the words after the surname, under such a heading as "Surname and first name".

    Return "" where a comma or the capitals show where the surname ends.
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
    """Whether a text is a note such as "Printed: 3 May", or a sentence. "Ava 2" is a name."""
    return ":" in text or bool(re.search(r"\d\S*\d", text)) or len(text.split()) > 7


def is_a_year(cell: str) -> bool:
    """Whether a cell under "Level" is a school year, such as "Year 3", "3b" or "CM1"."""
    return has_word_for("year", cell) or bool(_YEAR.fullmatch(cell))


def blank_if_not_applicable(cell: str) -> str:
    return cell if plain(cell) and not is_word_for("nothing", cell) else ""


def is_id_heading(heading: str) -> bool:
    return is_word_for("id", without_words_for(heading, "pupil", "filler"))


def says_pupil_has_left(status: str) -> bool:
    words = plain(status).split()
    return bool(words) and is_word_for("gone", words[0]) and words[1:] != ["in"]
