"""Turns a plain list of words into questions, each with its wrong spellings."""

from collections.abc import Sequence

from mazeprint.kinds.lessons.misspellings import LANGUAGES, misspellings
from mazeprint.kinds.lessons.real_words import is_word
from mazeprint.support.errors import quoted
from mazeprint.tables.answers import Written

_MOST_MISSPELLINGS = 2  # Of one word. Those after them are less likely.
_MOSTLY = 0.75  # Of the words.
_OWN_FORM = "write its wrong spellings yourself, as in {answer: friend, wrong: freind}."


def with_misspellings(words: Sequence[str], books_language: str) -> tuple[Written, ...]:
    """Raises ValueError, with the fix, for a word that has no safe wrong spelling."""
    language, listed = _language_of(words, books_language), set(map(str.casefold, words))
    if language not in LANGUAGES:
        raise ValueError(
            f"there is no dictionary for {quoted(language)}. For each word, {_OWN_FORM}"
        )
    written = []
    for word in words:
        wrong = [text for text in misspellings(word, language) if text.casefold() not in listed]
        if not wrong:
            raise ValueError(
                f"{quoted(word)} has no likely misspelling that is safe to print. "
                f"Take it out, and {_OWN_FORM}"
            )
        written.append(Written("", word, tuple(wrong[:_MOST_MISSPELLINGS])))
    return tuple(written)


def _language_of(words: Sequence[str], books_language: str) -> str:
    """Return the book's language, unless the words are of another, as in a French lesson."""
    parts = " ".join(words).lower().split()

    def share(language: str) -> float:
        return sum(is_word(part, language) for part in parts) / len(parts)

    if books_language not in LANGUAGES or share(books_language) >= _MOSTLY:
        return books_language
    likeliest = max(LANGUAGES, key=share)
    return likeliest if share(likeliest) >= _MOSTLY else books_language
