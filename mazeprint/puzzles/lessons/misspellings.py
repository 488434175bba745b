"""Wrong spellings of a word, of the kinds that children make."""

from functools import cache

LANGUAGES = ("en", "de", "fr", "es", "it", "pt", "nl")

_MOST_SPELLINGS = 4


def misspellings(word: str, language: str) -> tuple[str, ...]:
    """Return up to four wrong spellings, the likeliest first, or none if none is safe."""
    if language not in LANGUAGES:
        return ()
    inner = [at for at in range(1, len(word)) if word[at].isalpha()]
    doubled = [word[:at] + word[at] + word[at:] for at in inner]
    wrong = [one for one in dict.fromkeys(doubled) if one.lower() not in _dictionary(language)]
    return tuple(wrong[:_MOST_SPELLINGS])


@cache
def _dictionary(language: str) -> frozenset[str]:
    from spellchecker import SpellChecker

    return frozenset(SpellChecker(language=language).word_frequency.dictionary)
