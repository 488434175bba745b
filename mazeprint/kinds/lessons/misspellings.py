"""Gives each word of a spelling list wrong spellings, of the kinds that children make."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from mazeprint.kinds.lessons import word_lists
from mazeprint.support.errors import quoted
from mazeprint.tables.answers import Written

LANGUAGES = ("en", "de", "fr", "es", "it", "pt", "nl")

_RULES_FILE = "misspellings.yaml"
_MOST_MISSPELLINGS = 2  # Of one word. Those after them are less likely.
_MOSTLY = 0.75  # Of the words.
_OWN_FORM = "write its wrong spellings yourself, as in {answer: friend, wrong: freind}."
_MOST_LETTERS = 100  # No door holds more, and the work grows with the square of the length.
_MOST_SPELLINGS = 4
_MOST_FALLBACKS = 2
_MOST_PAIRED_MISTAKES = 6

# Costs are on the scale of misspellings.yaml, where 1 is the commonest kind of mistake.
_HIGHEST_LIKELY_COST = 4.0
_LIKELY_SPREAD = 1.8  # Beyond the likeliest spelling.
_FALLBACK_SPREAD = 0.5
_SECOND_MISTAKE_COST = 0.9
_UNSEEN_LETTERS_COST = 1.5
_SWAP_COST = 20.0  # Above every other mistake, however odd its letters are.

_LETTER_CLASSES = {
    "V": "[aeiouàáâãäèéêëìíîïòóôõöùúûüœ]",
    "C": "[bcçdfghjklmnñpqrsßtvwxz]",
}


def with_misspellings(words: Sequence[str], books_language: str) -> tuple[Written, ...]:
    """Turn words into spelling questions. Raise ValueError if one has no safe wrong spelling."""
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

    def known_word_share(language: str) -> float:
        return sum(word_lists.is_word(part, language) for part in parts) / len(parts)

    if books_language not in LANGUAGES or known_word_share(books_language) >= _MOSTLY:
        return books_language
    likeliest = max(LANGUAGES, key=known_word_share)
    return likeliest if known_word_share(likeliest) >= _MOSTLY else books_language


class _Rule(NamedTuple):
    """A pattern of letters, and what children write in its place."""

    cost: float
    pattern: re.Pattern[str]
    replacements: tuple[str, ...]


class _Mistake(NamedTuple):
    """The letters that a child writes in place of `word[start:end]`."""

    cost: float
    start: int
    end: int
    letters: str


def misspellings(word: str, language: str) -> tuple[str, ...]:
    """Return up to four wrong spellings, the likeliest first, or none if none is safe.

    Real words, accepted variants and rude ones are unsafe. Only `LANGUAGES` have any.
    """
    word = unicodedata.normalize("NFC", word.strip())
    if language not in LANGUAGES or not 2 <= sum(map(str.isalpha, word)) <= _MOST_LETTERS:
        return ()
    costs = _candidates(word, language)
    chosen: list[str] = []
    for wrong in sorted(costs, key=costs.__getitem__):
        if chosen and len(chosen) >= _most_wanted(costs[wrong], costs[chosen[0]]):
            break
        if _is_safe(wrong, word, language):
            chosen.append(wrong)
    return tuple(chosen)


def _most_wanted(cost: float, lowest_cost: float) -> int:
    """Return how long a list may grow by a spelling of this cost, so that none is padded."""
    if cost <= min(_HIGHEST_LIKELY_COST, lowest_cost + _LIKELY_SPREAD):
        return _MOST_SPELLINGS
    return _MOST_FALLBACKS if cost <= lowest_cost + _FALLBACK_SPREAD else 1


def _is_safe(wrong: str, word: str, language: str) -> bool:
    """Whether a spelling is certainly wrong, and fit to show to a child."""
    table = word_lists.word_file(_RULES_FILE)[language]
    if table.get("bare_capitals") and wrong == _without_accents_on_capitals(word):
        return False
    wrong, word = _in_small_letters(wrong), _in_small_letters(word)
    is_right = word_lists.is_right_spelling(wrong, word, language)
    return not is_right and not word_lists.adds_rudeness(wrong, word, language)


def _candidates(word: str, language: str) -> dict[str, float]:
    """Return the cost of each spelling that has one mistake, or two common ones."""
    plain = _in_small_letters(word)
    mistakes = sorted(_mistakes(plain, language), key=lambda mistake: mistake.cost)
    spellings = [(mistake.cost, _with_mistake(word, mistake)) for mistake in mistakes]
    common = [mistake for mistake in mistakes if mistake.cost <= _HIGHEST_LIKELY_COST]
    common = sorted(common[:_MOST_PAIRED_MISTAKES], key=lambda mistake: mistake.start)
    for first, second in combinations(common, 2):
        if first.end < second.start:
            both = _with_mistake(_with_mistake(word, second), first)
            spellings.append((first.cost + second.cost + _SECOND_MISTAKE_COST, both))
    costs: dict[str, float] = {}
    for cost, wrong in spellings:
        if wrong not in costs and not _is_unreadable(_in_small_letters(wrong), plain):
            costs[wrong] = cost + _oddness(_in_small_letters(wrong), plain, language)
    return costs


def _mistakes(plain: str, language: str) -> Iterator[_Mistake]:
    """Yield every change that the language's rules allow, and each readable swap of two letters."""
    for rule in _mistake_rules(language):
        for match in rule.pattern.finditer(plain):
            for place, replacement in enumerate(rule.replacements):
                cost = rule.cost + place / 2
                yield _Mistake(cost, match.start(), match.end(), match.expand(replacement))
    counts = _trigram_counts(language)
    for match in re.finditer(r"(?<=\w)(?=([a-z])([a-z]))", plain):
        swap = _Mistake(_SWAP_COST, match.start(), match.start() + 2, match[2] + match[1])
        if all(counts[trigram] for trigram in _trigrams(_with_mistake(plain, swap))):
            yield swap


def _with_mistake(word: str, mistake: _Mistake) -> str:
    """Return the word with the mistake made, in the word's own capitals and apostrophes."""
    before, after = word[: mistake.start], word[mistake.end :]
    letters = mistake.letters.replace("'", "’") if "’" in word else mistake.letters
    if word.isupper():
        return before + letters.upper() + after
    if not word[mistake.start : mistake.start + 1].isupper():
        return before + letters + after
    if mistake.start == mistake.end:
        after = after[0].lower() + after[1:]
    rest = letters + after
    return before + rest[:1].upper() + rest[1:]


def _is_unreadable(wrong: str, word: str) -> bool:
    """Whether a mistake has left a letter three times running, or a word with no vowel."""
    faults = re.compile(r"(\w)\1\1|(?<![\w'])[b-df-hj-np-tv-xz]+(?![\w'])")
    return not wrong or len(faults.findall(wrong)) > len(faults.findall(word))


def _oddness(wrong: str, word: str, language: str) -> float:
    """Return a cost for the rarest run of three letters that the mistake has brought in."""
    counts, own = _trigram_counts(language), set(_trigrams(word))
    new = [counts[trigram] for trigram in _trigrams(wrong) if trigram not in own]
    return _UNSEEN_LETTERS_COST / (1 + min(new)) ** 0.5 if new else 0.0


def _trigrams(text: str) -> list[str]:
    """Return each run of three letters. Accents are left off, since losing one is never odd."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
    padded = f" {bare.replace('-', ' ')} "
    return [padded[at : at + 3] for at in range(len(padded) - 2)]


@cache
def _trigram_counts(language: str) -> Counter[str]:
    """Count how often each run of three letters occurs in a language's common words."""
    return Counter(_trigrams(" ".join(word_lists.common_words(language))))


def _in_small_letters(word: str) -> str:
    """Return the word in small letters and straight apostrophes, with its length unchanged."""
    return "".join(letter.lower()[0] for letter in word).replace("’", "'")


def _without_accents_on_capitals(word: str) -> str:
    return "".join(unicodedata.normalize("NFD", one)[0] if one.isupper() else one for one in word)


@cache
def _mistake_rules(language: str) -> tuple[_Rule, ...]:
    """Return a language's rules for making mistakes, and then those for all languages."""
    tables, rules = word_lists.word_file(_RULES_FILE), []
    for line in (tables[language]["rules"] + tables["fallbacks"]).splitlines():
        cost, pattern, *replacements = line.split()
        for name, letters in _LETTER_CLASSES.items():
            pattern = pattern.replace(name, letters)
        written = tuple(one.replace("_", "").replace("~", " ") for one in replacements)
        rules.append(_Rule(float(cost), re.compile(pattern.replace("~", " ")), written))
    return tuple(rules)
