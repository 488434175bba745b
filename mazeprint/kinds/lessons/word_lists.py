"""Tells whether a made-up misspelling is unfit to print, being a real word or a rude one."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from heapq import nlargest
from itertools import chain
from typing import Any, NamedTuple

from mazeprint.config.document import read_document
from mazeprint.support.files import bundled

_COMMON_WORDS = 12_000
_SHORTEST_STEM = 2  # Letters.
_SHORTEST_SOUND_INSIDE = 4  # Letters. Shorter sounds stand inside every other word.

_Rewrites = tuple[tuple[re.Pattern[str], str], ...]


class _Gaps(NamedTuple):
    """What a language's dictionary lacks. real-words.yaml describes each part."""

    words: frozenset[str]
    variants: _Rewrites
    endings: tuple[tuple[str, tuple[str, ...]], ...]
    stems: _Rewrites


@cache
def word_file(name: str) -> Any:
    """Load one of the bundled files of words or spelling rules."""
    return read_document(bundled("words", name)).data


def is_right_spelling(spelling: str, word: str, language: str) -> bool:
    """Whether a changed spelling is a variant of the word, or has made another real word.

    Both are in small letters. In a phrase, only the words that changed are looked up.
    """
    if word in _variants(spelling, language):
        return True
    # The word may itself be the variant, of a spelling that is not listed either.
    if word not in _dictionary(language) and spelling in _variants(word, language):
        return True
    for changed in _new_parts(spelling, word, r"[\w']+"):
        # The dictionaries list "don't" whole, but "l'école" only as "école".
        pieces = _new_parts(changed, word, r"\w+") if "'" in changed else []
        if is_word(changed, language) or (pieces and all(is_word(p, language) for p in pieces)):
            return True
    return is_word(spelling, language)


def is_word(word: str, language: str) -> bool:
    """Whether a word in small letters is listed, or is a variant or a form of a listed one."""
    listed, extra = _dictionary(language), _dictionary_gaps(language).words
    return any(
        form in listed or form in extra
        for variant in _variants(word, language)
        for form in (variant, *_base_forms(variant, language))
    )


def common_words(language: str) -> list[str]:
    """Return the language's most used words, the commonest first."""
    counts = _dictionary(language)
    return nlargest(_COMMON_WORDS, counts, key=counts.__getitem__)


def _new_parts(spelling: str, word: str, part: str) -> list[str]:
    """Return the matches of a pattern in a spelling that the word does not have in that place."""
    new, old = re.findall(part, spelling), re.findall(part, word)
    if len(new) == len(old):
        return [one for one, before in zip(new, old, strict=True) if one != before]
    return [one for one in new if one not in old]


def _variants(word: str, language: str) -> list[str]:
    """Return the word, and the ways that another country or a reform might write it."""
    variants = [word]
    for pattern, replacement in _dictionary_gaps(language).variants:
        for match in pattern.finditer(word):
            variants.append(word[: match.start()] + match.expand(replacement) + word[match.end() :])
    return variants


def _base_forms(word: str, language: str) -> Iterator[str]:
    """Yield the infinitives and singulars of which the word could be a regular form."""
    gaps = _dictionary_gaps(language)
    for base_ending, endings in gaps.endings:
        for ending in endings:
            if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM:
                base = word.removesuffix(ending) + base_ending
                yield base
                yield from (pattern.sub(letters, base) for pattern, letters in gaps.stems)


@cache
def _dictionary(language: str) -> Mapping[str, int]:
    """Return how often each word is used. Loading takes up to a second, so it waits for a use."""
    from spellchecker import SpellChecker

    return SpellChecker(language=language).word_frequency.dictionary


@cache
def _dictionary_gaps(language: str) -> _Gaps:
    """Return the words, variants and endings that a language's dictionary lacks."""
    entry = word_file("real-words.yaml")[language]
    endings = [line.replace("_", "").split(":") for line in entry.get("endings", "").splitlines()]
    return _Gaps(
        words=frozenset(entry.get("words", "").split()),
        variants=_read_rewrites(entry.get("variants", "")),
        endings=tuple((base, tuple(forms.split())) for base, forms in endings),
        stems=_read_rewrites(entry.get("stems", "")),
    )


def _read_rewrites(lines: str) -> _Rewrites:
    """Read lines that each hold a pattern and its replacement, where `_` stands for nothing."""
    pairs = (line.split() for line in lines.splitlines())
    return tuple((re.compile(pattern), letters.replace("_", "")) for pattern, letters in pairs)


def adds_rudeness(spelling: str, word: str, language: str) -> bool:
    """Whether a spelling shows or sounds like something rude that the word itself does not hold.

    Both are in small letters. They are judged in their own language and in English.
    """
    return any(_adds_rudeness_in(spelling, word, one) for one in dict.fromkeys((language, "en")))


def _adds_rudeness_in(spelling: str, word: str, language: str) -> bool:
    """Whether a spelling shows or sounds like one of this language's rude words, unlike `word`."""
    anywhere, alone = _rude_words(language, "anywhere"), _rude_words(language, "alone")
    seen, seen_before = _bare_letters(spelling), _bare_letters(word)
    heard, heard_before = _sound(spelling, language), _sound(word, language)
    for rude, sound in anywhere.items():
        if rude in seen and seen.count(rude) > seen_before.count(rude):
            return True
        if sound in heard and sound not in heard_before and len(sound) >= _SHORTEST_SOUND_INSIDE:
            return True
    own_parts = re.findall(r"\w+", word)
    parts = [spelling, *(part for part in re.findall(r"\w+", spelling) if part not in own_parts)]
    sounds = [_sound(part, language) for part in parts]
    return any(
        sound in sounds and (rude not in seen_before or rude in (seen, seen_before))
        for rude, sound in chain(anywhere.items(), alone.items())
    )


def _bare_letters(text: str) -> str:
    """Return the bare letters, since no accent, space or hyphen hides a rude word."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", text)))


def _sound(text: str, language: str) -> str:
    """Return a rough sound, which the spellings that are read alike have in common."""
    sound = _bare_letters(text.replace("ç", "ss").replace("ñ", "ny"))
    for pattern, letters in _sound_rules(language):
        sound = pattern.sub(letters, sound)
    return sound


@cache
def _sound_rules(language: str) -> _Rewrites:
    """Return the rewrites that turn a language's spelling into a rough sound."""
    return _read_rewrites(word_file("rude.yaml")[language]["sounds"])


@cache
def _rude_words(language: str, where: str) -> dict[str, str]:
    """Return the sound of each word that is rude "anywhere" in a text, or only "alone"."""
    words = word_file("rude.yaml")[language][where].split()
    return {_bare_letters(rude): _sound(rude, language) for rude in words}
